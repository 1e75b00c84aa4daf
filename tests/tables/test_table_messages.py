"""What people can ask of a table: choices, undo, a rematch and a save. And what a failing rule does to it."""

import pytest

import junk_rules as jr
from junk_rules.tables.match import Match
from junk_rules.tables.messages import Refused
from junk_rules.tables.opening import requested_opening, stored_opening
from tests.support.games import load
from tests.support.sitting import Sitting, toy_game

COUNTING = """
repeat 2 times:
  have players:
    choose n from [1, 2, 0] asking "Which?": say "{you} takes {6 / n}"
finish with scores it.seat
"""


def counting(*sitters, **options):
    return Sitting(toy_game(COUNTING), sitters or ["Ann", "Bob"], **options)


def played_out(table):
    while (seat := table.wait().asked()) is not None:
        table.click(seat, "1")
    return table


def test_a_choice_needs_the_seat_and_the_token_of_the_open_question():
    table = counting(watched=True)
    token = table.pages[0].view["question"]["token"]
    for seat, fields in (
        (1, {"token": token}),
        (None, {"token": token}),
        (0, {"token": "stale"}),
        (0, {"token": None}),
    ):
        with pytest.raises(Refused):
            table.send(seat, "choose", option="number:1", **fields)
    table.send(0, "choose", option="number:1", token=token)
    with pytest.raises(Refused, match="no longer on offer"):
        table.send(0, "choose", option="number:1", token=token)
    assert table.said() == ["Ann takes 6"]


@pytest.mark.parametrize("sort", ["show_all", "hold_bots", "deal", "step_back", "why", "trace", "sit", "scenario"])
def test_an_ordinary_table_knows_nothing_of_the_workbench(sort):
    with pytest.raises(Refused, match="knows no such message"):
        counting().send(0, sort, value=True, about="Axe", seat=1, name="x")


@pytest.mark.parametrize("value", [None, 1, True, [], {}, "sometimes", "rarely"])
def test_a_setting_must_be_one_that_the_table_has(value):
    """The toy has no `wake_on`, so `rarely` would pass the whole game away."""
    for sort in ("stopping", "pace"):
        with pytest.raises(Refused, match="should be one of"):
            counting().send(0, sort, value=value)


# Undo


def test_an_undo_waits_for_every_other_person_and_takes_back_what_came_after():
    table = counting("Ann", "Bob", "Cat").click(0, "1").click(1, "2")
    table.send(0, "propose", wish="undo")
    table.send(1, "vote", agree=True)
    assert table.said() == ["Ann takes 6", "Bob takes 3"]
    assert table.pages[1].status["proposal"] == {"wish": "undo", "by": 0, "undecided": [2], "refused_by": None}
    table.send(2, "vote", agree=True)
    assert (table.asked(), table.said(0), table.said(2), table.pages[2].status["proposal"]) == (0, [], [], None)


def test_one_refusal_ends_an_undo():
    table = counting("Ann", "Bob", "Cat").click(0, "1")
    table.send(0, "propose", wish="undo")
    table.send(1, "vote", agree=False)
    with pytest.raises(Refused, match="Nothing is being decided"):
        table.send(2, "vote", agree=True)
    assert (table.said(), table.pages[0].status["proposal"]["refused_by"]) == (["Ann takes 6"], 1)


def test_whoever_asks_for_an_undo_cannot_agree_for_the_others():
    table = counting().click(0, "1")
    table.send(0, "propose", wish="undo")
    table.send(0, "vote", agree=True)
    assert table.said() == ["Ann takes 6"]


def test_agreement_is_for_the_position_that_it_was_asked_in():
    table = counting().click(0, "1")
    table.send(0, "propose", wish="undo")
    table.click(1, "2")
    with pytest.raises(Refused):
        table.send(1, "vote", agree=True)
    assert len(table.said()) == 2


def test_among_bots_an_undo_is_at_once_and_takes_their_moves_back_too():
    table = Sitting(load("hearts"), ["Ann", "random", "random", "random"]).wait()
    for _ in range(3):
        table.click(0, table.labels(0)[0]).wait()
    before, log = table.labels(0), table.pages[0].log
    table.click(0, before[0]).wait().send(0, "propose", wish="undo")
    assert (table.labels(0), table.pages[0].log) == (before, log)


def test_there_is_no_undo_before_ones_first_choice_or_after_the_end():
    for table in (counting().click(0, "1"), played_out(counting())):
        assert not table.pages[1].status["may_undo"]
        with pytest.raises(Refused, match="no choice to take back"):
            table.send(1, "propose", wish="undo")


# The end


def test_a_save_is_given_only_once_the_game_is_over():
    table = counting(watched=True)
    with pytest.raises(Refused, match="every secret"):
        table.send(0, "save")
    assert jr.loads(played_out(table).send(None, "save")["text"]).result == jr.Result((1, 2), (1,))


def test_a_rematch_needs_the_end_and_everyone_and_deals_afresh():
    table = counting()
    with pytest.raises(Refused, match="not over"):
        table.send(0, "propose", wish="rematch")
    seed = played_out(table).table.match.opening.start.seed
    table.send(1, "propose", wish="rematch")
    assert table.state.is_over
    table.send(0, "vote", agree=True)
    assert (table.asked(), table.said(), table.pages[1].view["result"]) == (0, [], None)
    assert table.table.match.opening.start.seed != seed


# Failures


def test_a_rule_that_fails_for_a_person_changes_nothing_and_is_told_only_to_the_host():
    table = counting()
    with pytest.raises(Refused, match=r"^A rule of the game failed, and nothing has changed\. Choose"):
        table.click(0, "0")
    (failure,) = table.table.take_failures()
    assert "rules/toy.rules:4: A number was divided by zero" in failure.message
    assert jr.loads(failure.save).prompt == "Which?"
    assert table.click(0, "2").said() == ["Ann takes 3"]


def test_a_rule_that_fails_for_a_bot_stops_the_table_until_an_undo():
    game = toy_game('choose n from [0, 1] asking "Which?"\nhave next(you) choose m from [1, 2]: say "{0 * m / n}"')
    table = Sitting(game, ["Ann", "random"]).click(0, "0").wait()
    assert (table.pages[0].status["is_stuck"], len(table.table.take_failures())) == (True, 1)
    table.send(0, "propose", wish="undo")
    assert table.click(0, "1").wait().said() == ["0"]


def test_a_note_that_fails_is_left_out_and_play_goes_on():
    table = Sitting(toy_game(COUNTING, 'show "{1 / total}"'), ["Ann", "Bob"])
    assert (table.pages[0].view["notes"], len(table.table.take_failures())) == ([], 1)
    assert played_out(table).state.is_over


# Opening and storing


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({}, "`seats` should be a list"),
        ({"seats": ["Ann", "Bob"]}, "an object with a `name`"),
        ({"seats": [{"name": "Ann"}]}, "is for 2 players, not 1"),
        ({"seats": [{"name": "Ann"}, {"name": " ann "}]}, "a name of their own"),
        ({"seats": [{"name": "Ann"}, {"name": "x" * 31}]}, "1 to 30 characters"),
        ({"seats": [{"name": "Ann"}, {"name": "\x1b[2J"}]}, "no control characters"),
        ({"seats": [{"name": "Ann"}, {"name": "\ud800"}]}, "no control characters"),
        ({"seats": [{"name": "Ann"}, {"name": "Bob", "bot": "mcts:999999999"}]}, "`bot` should be one of"),
        ({"seats": [{"name": "Ann"}, {"name": "Bob", "deck": "4 Nonesuch"}]}, "Nonesuch"),
        ({"seats": [{"name": "Ann"}, {"name": "Bob", "deck": "README.md"}]}, "no deck called"),
        ({"seats": [{"name": "Ann"}, {"name": "Bob"}], "settings": {"speed": 1}}, "no setting called `speed`"),
    ],
    ids=ascii,
)
def test_a_wrong_request_for_a_table_says_what_is_wrong(request_, words):
    with pytest.raises(Refused, match=words):
        requested_opening(load("duel"), request_, 1)


def test_a_stored_game_that_leads_elsewhere_is_an_error_and_not_another_game():
    match = played_out(counting()).table.match
    assert Match(stored_opening(match.opening.game, match.opening.as_data()), match.steps).state.is_over
    with pytest.raises(jr.SaveError, match="at choice 1"):
        Match(match.opening, [match.steps[0]._replace(digest="another"), *match.steps[1:]])
