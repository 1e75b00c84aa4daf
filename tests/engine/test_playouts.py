"""A policy that answers in place plays the very game that pausing does, which is held to the reference interpreter."""

from random import Random

import pytest

import junk_rules as jr
from junk_rules.engine.driver import answer, play_out
from tests.programs import generate
from tests.support import toy
from tests.support.games import GAMES, load, usual_count

MOST = 300  # decisions


def random_policy(seed, asked):
    rng = Random(seed)

    def policy(seat, offered):
        if len(asked) == MOST:
            return None
        asked.append((seat, list(offered)))
        return rng.choice(list(offered))

    return policy


def with_pauses(machine, policy):
    while machine.question and (key := policy(machine.question.seat, machine.question.offered)) is not None:
        answer(machine, key)


def outcome(play, state, seed):
    machine, asked = state._machine.clone(), []
    try:
        play(machine, random_policy(seed, asked))
    except jr.RuleError as error:
        return asked, error.message
    waiting = machine.question and list(machine.question.offered)
    table = machine.zones, machine.variables, machine.card_variables, machine.draws, machine.times_asked
    return asked, machine.entries(0), table, machine.outcome, waiting, machine.policy


def decisions_alike(state, seed):
    expected = outcome(with_pauses, state, seed)
    assert outcome(play_out, state, seed) == expected
    return len(expected[0])


def generated_games_alike(seeds):
    decisions = 0
    for seed in seeds:
        try:
            state = jr.load(generate(seed, new_forms=bool(seed % 2))).start(seed=seed, ask_always=seed % 5 == 0)
        except jr.RuleError:
            continue
        decisions += decisions_alike(state, seed)
    assert decisions > 10 * len(seeds)


@pytest.mark.parametrize("name", GAMES)
def test_a_playout_is_the_game_with_pauses(name):
    assert all(decisions_alike(load(name).start(usual_count(name), seed), seed) for seed in range(3))


@pytest.mark.slow
def test_a_playout_of_a_generated_game_is_too():
    generated_games_alike(range(30))


@pytest.mark.long
@pytest.mark.parametrize("first", range(100, 1100, 200))
def test_many_playouts_of_generated_games_are(first):
    generated_games_alike(range(first, first + 200))


def test_a_playout_seldom_pauses():
    pauses = []
    machine = toy.start('repeat 200 times:\n  may "Gain?": gain 1 gold')._machine

    def policy(_seat, offered):
        pauses.append(machine.question is not None)
        return next(iter(offered))

    play_out(machine, policy)
    assert pauses == [True] + [False] * 199


def test_each_answer_in_a_playout_lets_the_rules_run_for_as_long_again():
    """Each turn takes over a third of the steps that there are."""
    state = toy.start('repeat 4 times:\n  may "Go?": set total to count(range(1, 400000))')
    play_out(state._machine, lambda _seat, offered: next(iter(offered)))
    assert state.is_over


@pytest.mark.parametrize(
    ("name", "bots"),
    [
        *((name, bots) for name in GAMES for bots in ("random", "greedy") if (name, bots) != ("munchkin", "random")),
        ("kuhn", "mcts:10"),
        ("junking", "greedy,random,mcts:2"),
    ],
)
def test_built_in_bots_give_the_same_report_with_no_state(name, bots, monkeypatch):
    def report():
        return jr.simulate(load(name), 2, bots=bots, seed=5, jobs=1, max_decisions=3000).to_dict()

    with monkeypatch.context() as patch:
        patch.setattr("junk_rules.playtest.entrants.Entrant.is_built_in", False)
        expected = report()
    assert report() == expected


def test_a_quick_game_that_fails_is_saved_at_the_choice_that_failed():
    game = jr.load(
        toy.files('repeat 3 times:\n  may "Go?": gain 1 gold\n  else: gain 1 gold\nset total to 1 / (gold - 3)')
    )
    (failure,) = jr.simulate(game, 1, bots="random", seed=1, jobs=1).failures
    state = jr.loads(failure.save)
    assert "divided by zero" in failure.message
    assert state.evaluate("gold") == 2


def test_a_built_in_bot_with_a_choose_of_its_own_is_asked_through_it():
    game = jr.load(toy.files('repeat 20 times:\n  may "Go?": gain 1 gold\nfinish with scores it.gold'))
    always_no = jr.bot("random")
    always_no.choose = lambda _state: "no"
    assert jr.simulate(game, 3, bots=always_no, seed=1, jobs=1).to_dict()["score"]["max"] == 0
