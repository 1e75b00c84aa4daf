"""Teams, and playing for a score."""

import pytest

import junk_rules as jr
from tests.support import hidden
from tests.support.hidden import log, zone

GAME = hidden.GAME.replace(
    "zones:\n", "teams: 2\nzones:\n  stash: {per: team, seen_by: team}\n  sleeve: {per: player, seen_by: team}\n"
).replace("variables:\n", "variables:\n  tricks: {per: team}\n  signal: {per: team, seen_by: team, min: 0, max: 9}\n")


def start(main, rules="", cards=""):
    return hidden.start(main, rules, cards, GAME, players=4)


def errors(game, main="stop"):
    return [each.message for each in jr.validate(hidden.files(main, game=game)) if each.severity == "error"]


def test_seats_alternate():
    state = start('have players say "{you}, of team {team}: with {teammates}, against {opponents}"')
    assert log(state, None)[:2] == [
        "Ann, of team 1: with Cat, against Bob and Dan",
        "Bob, of team 2: with Dan, against Cat and Ann",
    ]
    assert [player["team"] for player in state.view(None)["players"]] == [0, 1, 0, 1]


def test_a_team_shares_its_variables_and_wins_as_one():
    state = start("add 1 to tricks\nhave teammates add 2 to tricks\nfinish with scores it.tricks and winners you")
    assert log(state, None) == ["Ann and Cat's tricks: 1.", "Ann and Cat's tricks: 3."]
    assert (state.result.scores, state.result.winners) == ((3, 0, 3, 0), (0, 2))


def test_only_a_team_sees_what_is_the_teams():
    state = start(
        "shuffle deck\nhave teammates:\n  deal 1 from deck to stash\n  deal 1 from deck to sleeve\n  set signal to 4"
    )
    seats = (0, 1, 2, 3, None)
    for name, owner in (("stash", 0), ("sleeve", 2)):
        assert [len(zone(state, seat, name, owner)["cards"]) for seat in seats] == [1, 0, 1, 0, 0]
    assert [state.view(seat)["players"][2]["variables"].get("signal") for seat in seats] == [4, None, 4, None, None]


def test_a_teams_cards_are_revealed_once():
    assert (
        log(start("deal 1 from deck to stash\nreveal players.stash"), 1)[-1] == "Ann reveals B3 in Ann and Cat's stash."
    )


def test_a_trigger_on_opponents_passes_over_teammates():
    card = "- {name: Bell, suit: red, rules: 'after opponents ring: say \"{they}\"'}"
    state = start('move card("Bell") to table\nhave players ring', "to ring: stop", card)
    assert [entry.text for entry in state.log(None) if entry.event == "say"] == ["Bob", "Dan"]


def test_a_position_puts_cards_in_a_teams_zone_through_any_of_its_players():
    state = hidden.start('may "Go?": stop', game=GAME, players=4, position={"place": {"Dan.stash": ["R1"]}})
    assert [card["name"] for card in zone(state, 1, "stash", 1)["cards"]] == ["R1"]


@pytest.mark.parametrize(
    ("game", "main", "message"),
    [
        (GAME.replace("teams: 2\n", ""), "stop", "This game has no teams."),
        (GAME.replace("teams: 2", "teams: 3"), "stop", "There cannot be 3 teams with as few players as 2."),
        (hidden.GAME, "have teammates stop", "There is no `teammates`, since this game has no teams."),
        (
            hidden.GAME.replace("{per: card}", "{per: card, seen_by: nobody}"),
            "stop",
            "A card's variable is seen by everyone.",
        ),
        (
            hidden.GAME.replace("{shown: no}", "{seen_by: others}"),
            "stop",
            "Only a variable that each player has can be seen by the others.",
        ),
        (hidden.GAME.replace("min: 0", "min: 4"), "stop", "`max` must be at least `min`."),
    ],
)
def test_a_wrong_declaration_is_explained(game, main, message):
    assert errors(game, main)[0] == message


def test_a_packages_own_type_and_word_called_team_keep_their_meanings():
    game = (
        hidden.GAME.replace("variables:\n", "variables:\n  morale: {per: team}\n  mode: {one_of: [solo, team]}\n")
        + "  team: {}\n"
    )
    files = hidden.files(
        'set mode to team\nset card("Reds").morale to 2\nsay "{mode} {card(\'Reds\').morale}"'.replace(
            "{card('Reds').morale}", "{sum(every(team).morale)}"
        ),
        game=game,
    )
    files["cards/all.yaml"] = "cards: [{name: Reds, type: team}]"
    assert log(jr.load(files).start(), None)[-1] == "team 2"


def test_mcts_goes_for_the_score_in_a_game_that_nobody_wins():
    main = """
        repeat 2 times:
          have players choose n from range(0, 3): add n to tally
        finish with scores tally and winners []
    """
    for goal, best in (("goal: score\n", True), ("", False)):
        state, bot = hidden.start(main, game=hidden.GAME + goal, players=2), jr.bot("mcts:300", seed=1)
        while not state.is_over:
            state.choose(bot.choose(state))
        assert (state.result.scores == (12, 12), state.result.winners) == (best, ())
