"""Any package as an OpenSpiel game, under OpenSpiel's own tests and algorithms."""

import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability, get_all_states, ismcts, mcts

import junk_rules as jr
from junk_rules import openspiel
from tests.support import toy
from tests.support.games import GAMES

LONG_GAMES = ["clank", "dominion", "junking", "munchkin"]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.long] * (name in LONG_GAMES)) for name in GAMES]
)
@pytest.mark.slow
def test_openspiels_random_simulations(name):
    pyspiel.random_sim_test(openspiel.game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", LONG_GAMES)
@pytest.mark.slow
def test_the_same_on_a_long_game_that_is_cut_short(name):
    pyspiel.random_sim_test(openspiel.game(name, max_steps=230), num_sims=1, serialize=False, verbose=False)


def test_cfr_solves_kuhn_poker():
    game = openspiel.game("kuhn", players=2, zero_sum=True)
    solver = cfr.CFRPlusSolver(game)
    for _ in range(100):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    assert expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0] == pytest.approx(
        -1 / 18, abs=1e-3
    )
    assert exploitability.exploitability(game, policy) < 0.005


def test_kuhn_poker_has_the_tree_of_openspiels_own():
    def shape(game):
        states = get_all_states.get_all_states(game, include_chance_states=True).values()
        return sorted((state.current_player(), len(state.legal_actions()), state.returns()) for state in states)

    assert shape(openspiel.game("kuhn")) == shape(pyspiel.load_game("kuhn_poker"))


def play(state, choose, rng):
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(choose(state))
    return state


@pytest.mark.slow
def test_ismcts_plays_junking():
    game, rng = openspiel.game("junking", 2, settings={"games": 1}), Random(1)
    numbers = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, numbers), 10, max_simulations=4, random_state=numbers)
    searches = []

    def choose(state):
        searches.append(state.current_player() == 0)
        return bot.step(state) if searches[-1] else rng.choice(state.legal_actions())

    state = play(game.new_initial_state(), choose, rng)
    assert sum(searches) > 10
    assert state.returns() == list(state.unwrap().result.scores)


def test_a_decision_in_parts_is_recalled_by_its_own_seat_alone():
    rules = 'window main\naction "Give {c} to {p}" in main for c in row for p in opponents: move c to p.table'
    state = openspiel.game(
        toy.files("move deck to row\noffer one main to you, without passing", rules), 3
    ).new_initial_state()
    assert [state.action_to_string(each) for each in state.legal_actions()] == ["card: Axe", "card: Bow", "card: Ruby"]
    axe, bow = (state.child(state.string_to_action(f"card: {name}")) for name in ("Axe", "Bow"))
    assert [axe.information_state_string(seat) == bow.information_state_string(seat) for seat in (0, 1)] == [
        False,
        True,
    ]
    assert [axe.action_to_string(each) for each in axe.legal_actions()] == [
        "Give Axe to Player 2",
        "Give Axe to Player 3",
    ]
    sample = axe.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(0.0, 1.0))
    assert (sample.information_state_string(0), sample.legal_actions()) == (
        axe.information_state_string(0),
        axe.legal_actions(),
    )


def test_returns_for_a_win_and_for_a_game_that_is_cut_off():
    game = openspiel.game("kuhn", reward="win")
    assert game.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM
    assert sorted(play(game.new_initial_state(), lambda state: state.legal_actions()[-1], Random(1)).returns()) == [
        -1,
        1,
    ]
    cut_off = play(
        openspiel.game("kuhn", max_steps=3).new_initial_state(), lambda state: state.legal_actions()[0], Random(1)
    )
    assert (len(cut_off.history()), cut_off.returns()) == (3, [0, 0])


def test_a_game_loads_by_name_and_pickles():
    assert pyspiel.load_game("junk_rules(game=hearts,players=4)").num_players() == 4
    game = openspiel.game("duel", decks=["embers", "embers"])
    state = game.new_initial_state().child(0)
    assert str(pickle.loads(pickle.dumps(game))) == str(game)
    assert pickle.loads(pickle.dumps(state)).chance_outcomes() == state.chance_outcomes()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"reward": "points"}, "`reward` is"),
        ({"max_steps": 0}, "`max_steps` is"),
        ({"decks": ["random"] * 2}, "same decks"),
    ],
)
def test_a_wrong_argument(arguments, words):
    with pytest.raises(jr.UsageError, match=words):
        openspiel.game("duel", **arguments)
