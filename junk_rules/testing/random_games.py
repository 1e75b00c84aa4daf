"""Plays games at random under the invariants, and tells one that is merely long from one that is stuck."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..api.game import Game, State
from ..api.saves import Start
from ..base.errors import RuleError
from ..bots.greedy import Greedy
from ..engine.layout import NOWHERE
from ..engine.machine import Machine
from ..explain.inspector import Inspector, Observer
from ..seats.options import Option
from .invariants import Failure, broken_invariant


class Patience(NamedTuple):
    """Numbers of decisions. Random players may never finish a sound game, so after `random` the game's advice plays."""

    most: int  # A game that has not ended by now fails.
    random: int
    long: int  # A game whose cards are still finding new places is left off here.


# A game is looked into after so many decisions with no new position, and is stuck after so many more at random.
_SUSPECT, _STUCK = 300, 20_000


class Played(NamedTuple):
    failure: Failure | None
    decisions: int = 0
    is_over: bool = False
    machine: Machine | None = None  # as it was left


class _Progress:
    """When the game last came to something that it had not been in before."""

    def __init__(self) -> None:
        self._layouts: set[int] = set()
        self._positions: set[int] = set()
        self.since_new_layout = self.since_new_position = 0

    def note(self, machine: Machine) -> None:
        # What has ceased to exist is left out, or each pending effect in a loop would seem to be news.
        layout = hash(tuple(filter(NOWHERE.__ne__, machine.place) if machine.provenance else machine.place))
        position = hash((layout, *machine.variables, *machine.card_variables.items()))
        self.since_new_layout = self.since_new_layout + 1 if layout in self._layouts else 0
        self.since_new_position = self.since_new_position + 1 if position in self._positions else 0
        self._layouts.add(layout)
        self._positions.add(position)


def play_one(game: Game, players: int, start: Start, patience: Patience, observers: Sequence[Observer] = ()) -> Played:
    """Checks every invariant at every question."""

    def watch(inspector: Inspector, machine: Machine, _: Sequence[str]) -> None:
        inspector.observe(machine, *observers)

    try:
        state = game._begin(game._names(players), start, False, watch if observers else None)
    except RuleError as error:
        return Played(Failure(start.seed, players, str(error), game._unstarted_save(players, start)))
    rng, progress, failing, decisions = Random(f"bot {start.seed}"), _Progress(), None, 0
    is_advised = bool(game._program.advice or game._program.position)
    try:
        while not (problem := broken_invariant(state)) and not state.is_over:
            progress.note(state._machine)
            if problem := _overdue(state, decisions, progress, patience):
                break
            if decisions >= patience.long and progress.since_new_layout < _SUSPECT:
                break
            if is_advised and decisions >= patience.random and progress.since_new_position < _SUSPECT:
                failing = _advised_choice(state, rng)
            else:
                failing = rng.choice(state.options)
            state.choose(failing)
            failing, decisions = None, decisions + 1
    except RuleError as error:
        problem = str(error)
    if problem:
        return Played(Failure(start.seed, players, problem, state._save_text(failing.id if failing else None)))
    return Played(None, decisions, state.is_over, state._machine)


def _overdue(state: State, decisions: int, progress: _Progress, patience: Patience) -> str:
    if progress.since_new_position >= _STUCK:
        assert state.player is not None
        return (
            f"The game is stuck: no card or variable has come to anything new in {_STUCK:,} decisions.\n"
            f"{state.players[state.player]} is asked: {state.prompt}"
        )
    return f"The game has not ended after {patience.most:,} decisions." if decisions >= patience.most else ""


def _advised_choice(state: State, rng: Random) -> Option:
    """What the bot tries out has not happened, so no observer hears of it."""
    machine = state._machine
    observed, machine.program = machine.program, state._build.program
    try:
        return Greedy(rng).choose(state)
    finally:
        machine.program = observed
