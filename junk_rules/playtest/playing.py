"""Plays the games of a plan. One that fails is counted and saved, and does not stop the rest."""

import traceback
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import cast

from ..api.game import State
from ..base.errors import JunkRulesError
from ..bots import Bot
from ..bots.built_in import BuiltIn
from ..engine.keys import Key
from ..testing.invariants import Failure
from .counting import count_game
from .experiments.ways import Steering
from .leads import lead_watch_for
from .plans import Plan, Setup
from .quick_games import Decisions, play_quickly
from .tally import Tally


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.add(play_game(plan, number, save=tally.has_room))
    return tally


def play_game(plan: Plan, number: int, save: bool) -> Tally:
    """The tally of one game, whole or not at all. A save takes time, so a failure is kept only if `save` is set."""
    setup = Setup(plan, number)
    # A game that fails is played again, with a history from which to save it.
    with suppress(Exception):
        if all(each.is_built_in for each in plan.bots):
            state, bots, decisions = setup.begin(), cast(list[BuiltIn], setup.players()), _no_decisions(setup)
            play_quickly(state._machine, bots, plan.max_decisions, decisions)
            if result := state.result:
                return count_game(setup, state._machine, result, decisions)
            if not save:
                return _lost(setup, "unfinished")
    return _play_with_a_history(setup, save)


def _no_decisions(setup: Setup) -> Decisions:
    plan, delivered = setup.plan, setup.delivered
    steering = (
        Steering(plan.treatment, delivered) if plan.treatment and plan.treatment.is_steered and delivered else None
    )
    return Decisions(steering, lead_watch_for(plan, setup.number))


def _play_with_a_history(setup: Setup, save: bool) -> Tally:
    plan, state, choice = setup.plan, None, None
    try:
        players, decisions = setup.players(), _no_decisions(setup)
        state = setup.begin()
        for _ in range(plan.max_decisions):
            if (seat := state.player) is None:
                break
            choice = decisions.make(state._machine, partial(_key_from, players[seat], state, bool(decisions.steering)))
            state.choose(state._option_with(choice))
            choice = None
        if result := state.result:
            return count_game(setup, state._machine, result, decisions)
        how, message = "unfinished", f"The game has not ended after {plan.max_decisions:,} decisions."
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A user's bot may raise anything or call `sys.exit`, and must not stop the rest.
        how, message = "failed", _describe(error)
    return _lost(setup, how, _failure(setup, message, state, choice) if save else None)


def _key_from(bot: Bot, state: State, is_steered: bool) -> Key:
    try:
        return state._find(bot.choose(state))._key
    finally:
        if is_steered:  # The options that the state has kept may be those of a narrowed question.
            state._offered = None


def failed_game(plan: Plan, number: int, message: str) -> Tally:
    """The tally of a game that took its process down with it. Its choices are lost, so its save is of the start."""
    setup = Setup(plan, number)
    return _lost(setup, "failed", _failure(setup, message, None, None))


def _lost(setup: Setup, how: str, failure: Failure | None = None) -> Tally:
    failures = [(setup.number, failure)] if failure else []
    return Tally(Counter([("games",), (how,)]), failures, {setup.number: None} if setup.plan.keeps_outcomes else {})


def _describe(error: BaseException) -> str:
    if isinstance(error, JunkRulesError):
        with suppress(Exception):  # It may be of a bot's own subclass.
            return str(error)
    return "".join(traceback.format_exception(error, limit=-3)).strip()


def _failure(setup: Setup, message: str, state: State | None, choice: Key | None) -> Failure:
    """`choice` is the option that raised an error, if one did."""
    players, start = len(setup.seated), setup.start
    if state:
        try:
            failing = None if choice is None else state._option_with(choice).id
            return Failure(start.seed, players, message, state._save_text(failing))
        except Exception as error:  # Memory may have run out, or a bot may have damaged the state.
            message += f"\nThe save is of the game's start, since its choices could not be written: {error!r}"
    return Failure(start.seed, players, message, setup.plan.game._unstarted_save(players, start))
