"""Taking turns, sitting out, actions that are a must, and passing zones round."""

import pytest

import junk_rules as jr
from tests.support import hidden
from tests.support.hidden import answer, log, start, truth, zone
from tests.support.toy import said


def test_turns_go_round_even_from_within_a_phrase():
    rules = """
        to go round:
          take turns until gold = 2:
            add 1 to gold
            say "{you}"
        after your turn ends: add 1 to tally
    """
    state = start('set current to next(you)\ngo round\nsay "{tally} turns, and now {you}"', rules)
    assert said(state) == ["Bob", "Cat", "Ann", "Bob", "Cat", "Ann", "6 turns, and now Bob"]


def test_turns_pass_over_whoever_is_out_and_end_when_all_are():
    assert said(start('leave the game\ntake turns until no:\n  say "{you}"\n  leave the game')) == ["Bob", "Cat"]


def test_a_games_own_phrases_may_start_with_the_same_words():
    rules = 'to take turns until (n: number): say "{n}"\nto secretly: say "own"\nto take a turn: say "turn"'
    assert said(start("take turns until 3\nsecretly\ntake a turn", rules)) == ["3", "own", "turn"]


def test_whoever_sits_out_comes_back_when_the_phase_ends():
    main = """
        phase round:
          have next(you) sit out until round ends
          phase round: stop_nothing
          may "Go?": say "{players}, and next {next(you)}"
        say "{players}"
    """
    state = start(main, "to stop_nothing: stop")
    assert state.view(None)["players"][1] | {"variables": 0, "secrets": 0} == {
        "values": {"gold": 0},
        "name": "Bob",
        "playing": False,
        "sitting_out": True,
        "variables": 0,
        "secrets": 0,
    }
    answer(state, 0, "Yes")
    assert log(state, None) == ["Bob sits out.", "Ann and Cat, and next Cat", "Bob is back in.", "Ann, Bob and Cat"]


def test_whoever_leaves_while_sitting_out_stays_out():
    main = 'phase round:\n  sit out until round ends\n  leave the game\nsay "{players}"'
    assert said(start(main)) == ["Bob and Cat"]


def test_an_offer_without_passing_and_who_acted():
    rules = 'window w\naction "Take {n}" in w for n in range(1, 2) if you is not current: add n to gold'
    main = (
        'offer one w to you, without passing as p\nsay "{p}"\noffer one w to players, without passing as q\nsay "{q}"'
    )
    state = start(main, rules)
    assert [option.label for option in state.options] == ["Take 1", "Take 2"]
    assert said(answer(state, 1, "Take 2")) == ["nobody", "Bob"]


@pytest.mark.parametrize(
    ("between", "power"),
    [("phase round: say 'x'", "0"), ("phase turn: say 'x'", "0"), ("have next(you) rest", "1")],
)
def test_a_lasting_rule_ends_with_the_first_of_its_endings(between, power):
    rules = "define power = 0\nto rest:\n  phase turn: stop\nto never:\n  phase round: stop"
    main = f'until your turn begins or round ends: modify power by 1\n{between}\nsay "{{power}}"'.replace("'", '"')
    assert said(start(main, rules))[-1] == power


DEAL = "shuffle deck\nhave players deal 2 from deck to hand\n"


@pytest.mark.parametrize(
    ("line", "came_from"),
    [
        ("swap hand with next(you).hand", [1, 0, 2]),
        ("pass every hand to the left", [2, 0, 1]),
        ("pass every hand to the right", [1, 2, 0]),
        ("have next(you) leave the game\npass every hand to the left", [2, 1, 0]),
        ("swap hand with hand", [0, 1, 2]),
    ],
)
def test_whole_zones_change_places(line, came_from):
    before, after = start(DEAL), start(DEAL + line)
    assert [truth(after, "hand", seat) for seat in range(3)] == [truth(before, "hand", seat) for seat in came_from]


def test_a_player_can_follow_a_hand_round_the_table():
    before, state = start(DEAL), start(DEAL + "repeat 2 times: pass every hand to the left")
    assert sorted(card["name"] for card in zone(state, 0, "hand", 2)["cards"]) == sorted(truth(before, "hand", 0))


def test_the_rules_of_swapped_cards_change_hands():
    card = "- {name: Bell, suit: red, rules: 'after you ring: say \"{you}\"'}"
    state = start(
        'move card("Bell") to table\nswap table with next(you).table\nhave players ring', "to ring: stop", card
    )
    assert said(state) == ["Bob"]


def test_only_a_players_zone_can_be_passed_round():
    with pytest.raises(jr.RuleError, match="Only a zone that each player has"):
        jr.load(hidden.files("pass every row to the left")).start()
