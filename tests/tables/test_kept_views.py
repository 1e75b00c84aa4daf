"""The views that a table keeps while players pass are those that would be worked out afresh."""

from contextlib import suppress
from random import Random

import pytest

import junk_rules as jr
from junk_rules.tables.kept_views import KeptViews
from tests.programs import generate
from tests.support.games import GAMES, load, usual_count
from tests.support.sitting import toy_game


def views_kept_in(state, rng, most):
    """Holds every view to a new one, and gives how many were kept. A seat is not always there to look."""
    views, last, kept = KeptViews(), {}, 0
    for _ in range(most):
        for seat in [None, *range(len(state.players))]:
            if rng.random() < 0.9:
                view = views.view(state, state._knowledge(state._checked(seat)))
                assert view == state.view(seat)
                kept += view["zones"] is last.get(seat)
                last[seat] = view["zones"]
        if state.is_over:
            break
        seat = rng.choice(state.waiting)
        options = state.options_for(seat)
        passes = [option for option in options if option.kind == "pass"]
        state.choose(rng.choice([*options, *passes * len(options)]).id, seat=seat)
    return kept


@pytest.mark.parametrize("name", GAMES)
def test_in_each_bundled_game(name):
    kept = views_kept_in(load(name).start(usual_count(name), 1, ask_always=True), Random(1), 150)
    assert kept > 100 or name != "munchkin"


def test_in_a_game_whose_rules_run_out_after_an_answer_that_changes_nothing():
    state, views = toy_game("choose n from [1, 2]").start(2, 1), KeptViews()
    assert views.view(state, state._knowledge(0))["result"] is None
    state.choose(state.options[0])
    assert views.view(state, state._knowledge(0)) == state.view(0)
    assert state.view(0)["result"]


@pytest.mark.parametrize("seed", [*range(25), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(25, 300))])
def test_in_generated_games_with_secrets(seed):
    game = jr.load(generate(seed, new_forms=True))
    with suppress(jr.RuleError):  # Some have a line that fails on purpose.
        views_kept_in(game.start(game.player_counts[0], seed, ask_always=True), Random(seed), 60)
