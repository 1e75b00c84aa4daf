"""When a table stops a person, when it answers for them, and how long its own moves take."""

from itertools import pairwise
from statistics import mean

import pytest

import junk_rules as jr
from junk_rules.tables.passing import automatic_answer
from tests.support.games import load
from tests.support.sitting import Sitting, toy_game

WINDOW = """
window main
action "Tidy" in main if gold = 0: stop
action "Throw {c}" in main for c in hand: move c to discard
"""


def offered_to_bob(holds, stopping="usually", seed=1, sitters=("Ann", "Bob")):
    """Ann's click leads to an offer to Bob, in her turn. Then she is told."""
    main = f'{holds}\nmay "Go?": offer main to opponents\nsay "Done"\nmay "Again?": stop'
    table = Sitting(toy_game(main, WINDOW, look="{routine: [Tidy]}"), sitters, seed)
    table.send(1, "stopping", value=stopping)
    return table.click(0, "Yes") if sitters[0] == "Ann" else table


NOTHING, HOUSEKEEPING, A_CARD = "set next(you).gold to 1", "set total to 0", 'have next(you) take "Axe"'


@pytest.mark.parametrize(
    ("holds", "stopped_by"), [(NOTHING, ["always"]), (HOUSEKEEPING, ["always"]), (A_CARD, ["always", "usually"])]
)
def test_out_of_turn_a_person_is_stopped_only_as_they_have_asked(holds, stopped_by):
    modes = ["always", "usually", "seldom"]
    assert [mode for mode in modes if offered_to_bob(holds, mode).wait().asked() == 1] == stopped_by


def test_in_their_own_turn_a_person_is_stopped_for_housekeeping():
    table = Sitting(toy_game("offer main to you", WINDOW, look="{routine: [Tidy]}"), ["Ann", "random"])
    assert (table.wait().asked(), table.labels(0)) == (0, ["Tidy", "Pass"])


def test_the_others_cannot_tell_by_what_they_hear_or_when_why_a_person_was_passed_over():
    def heard_by_ann(holds, stopping):
        updates = offered_to_bob(holds, stopping).wait().heard[0]
        return [(time, update["status"], update["view"].get("waiting_for")) for time, update in updates[1:]]

    with_nothing = heard_by_ann(NOTHING, "usually")
    assert with_nothing == heard_by_ann(HOUSEKEEPING, "usually") == heard_by_ann(A_CARD, "seldom")
    assert with_nothing[-1][0] >= 0.6


def test_a_pass_for_a_person_takes_as_long_as_their_own_have():
    game = toy_game('have next(you) take "Axe"\nrepeat 30 times:\n  offer main to opponents\n  say "Next"', WINDOW)

    def mean_seconds(own_seconds):
        table = Sitting(game, ["Ann", "Bob"])
        for _ in range(12):
            table.wait(own_seconds).click(1, "Pass")
        table.send(1, "stopping", value="seldom")
        times = [time for time, _ in table.wait().heard[0][-15:]]
        return mean(later - earlier for earlier, later in pairwise(times))

    assert 0.8 * 0.6 <= mean_seconds(0.6) <= 1.25 * 0.6
    assert 0.8 * 3 <= mean_seconds(3) <= 1.25 * 3


def test_among_bots_nobody_is_watching_so_a_pass_takes_no_time():
    game = toy_game('offer main to opponents\nsay "Done"', WINDOW, look="{routine: [Tidy]}")
    assert Sitting(game, ["random", "Bob"]).said(1) == ["Done"]
    assert Sitting(game, ["random", "Bob"], watched=True).said(1) == []


def test_an_undone_pass_is_not_made_again_at_once():
    table = offered_to_bob(HOUSEKEEPING, "always").click(1, "Pass")
    table.send(1, "stopping", value="usually")
    table.send(1, "propose", wish="undo")
    table.send(0, "vote", agree=True)
    assert table.wait().asked() == 1


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 1.6), ("normal", 0.8), ("instant", 0)])
def test_each_move_of_a_bot_stays_on_show(pace, seconds):
    game = toy_game("repeat 3 times:\n  choose c from row + [top(deck)]: move c to discard")
    table = Sitting(game, ["random", "Bob"], pace=pace).wait()
    times = [time for time, _ in table.heard[1]]
    assert times == pytest.approx([0, seconds, 2 * seconds] if seconds else [0])


def test_bots_answer_at_once_while_a_person_is_still_thinking():
    table = Sitting(load("goofspiel"), ["Ann", "greedy", "mcts"]).wait()
    assert table.state.waiting == (0,)


# Munchkin


def stops_for_each_turn(stopping, games=6):
    """Of the first of four seats. Each choice is the greedy bot's. With no `stopping`, every question stops it."""
    stops = turns = 0
    for seed in range(games):
        state, bot = load("munchkin").start(4, seed, ask_always=bool(stopping)), jr.bot("greedy", seed)
        while not state.is_over:
            answer = state.player == 0 and stopping and automatic_answer(state, 0, stopping)
            stops += state.player == 0 and not answer
            if answer and stopping == "usually":
                assert [each for each in state.view(0)["question"]["options"] if not each["routine"]] == [
                    each for each in state.view(0)["question"]["options"] if each["id"] == answer.id
                ]
            state.choose(answer or bot.choose(state))
        turns += sum(entry.event == "turn" and entry.args["player"] == 0 for entry in state.log(None))
    return stops / turns


@pytest.mark.long
def test_a_munchkin_seat_is_stopped_two_thirds_as_often_and_six_times_if_it_waits_for_a_fight():
    assert stops_for_each_turn("usually", 100) <= 2 / 3 * stops_for_each_turn(None, 100)
    assert stops_for_each_turn("rarely", 100) <= 6


@pytest.mark.parametrize(
    ("card", "run", "stopped_by"),
    [
        ("Duck of Doom", "offer any_time to Bob", ["always", "usually"]),
        ("Magic Missile", 'fight card("Harpies")', ["always", "usually", "seldom", "rarely"]),
        ("Ancient", 'fight card("Harpies")', ["always", "usually", "seldom", "rarely"]),
    ],
)
def test_a_curse_or_a_combat_card_is_passed_over_only_for_one_who_has_said_so(card, run, stopped_by):
    state = load("munchkin").start(
        ["Ann", "Bob", "Cat"], 1, ask_always=True, position={"place": {"Bob.hand": [card]}, "run": run}
    )
    while state.player != 1:
        state.choose("pass")
    assert any(card in option.label for option in state.options)
    assert [
        mode for mode in ("always", "usually", "seldom", "rarely") if not automatic_answer(state, 1, mode)
    ] == stopped_by
