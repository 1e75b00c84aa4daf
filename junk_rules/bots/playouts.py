"""Plays a sample on, to its end or for a few turns, and says how well it went for each seat."""

from dataclasses import replace
from functools import partial
from itertools import repeat
from random import Random

from ..engine.driver import answer, play_out
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.program import Program
from ..engine.questions import Offered
from ..seats.reading import KnowledgeReaders
from .built_in import BuiltIn

LONGEST = 2_000  # decisions, after which a playout is given up


class Playout:
    """For one sample. With no `guide` it plays at random, and with no number of `turns`, to the end."""

    def __init__(self, machine: Machine, rng: Random, guide: BuiltIn | None, turns: int | None) -> None:
        self._machine, self._rng, self._guide = machine, rng, guide
        self._knowledge_of = partial(KnowledgeReaders(keeps_refs=False).of, machine) if guide else None
        self._current, self._turns_left = machine.current, turns

    def is_to_stop(self) -> bool:
        if self._turns_left is None:
            return False
        if self._machine.current != self._current:
            self._current, self._turns_left = self._machine.current, self._turns_left - 1
        return self._turns_left <= 0

    def guides_choice(self) -> Key:
        assert self._guide and self._knowledge_of
        return self._guide.key_for(self._machine, self._knowledge_of)

    def play(self, decisions: int, at_random_on: Program) -> None:
        machine = self._machine
        if self._guide:
            for _ in range(decisions):
                if machine.question is None or self.is_to_stop():
                    return
                answer(machine, self.guides_choice())
            return
        random, allowed, forget = self._rng.random, repeat(True, decisions), machine.journal.clear

        def policy(_seat: int, offered: Offered) -> Key | None:
            forget()  # Nothing reads the journal of a playout, and a long one keeps the garbage collector busy.
            return [*offered][int(random() * len(offered))] if next(allowed, False) else None

        machine.program = at_random_on
        if self._turns_left is None:
            play_out(machine, policy)
        else:
            play_out(machine, lambda seat, offered: None if self.is_to_stop() else policy(seat, offered))


def with_twins_merged(program: Program) -> Program:
    """A random playout need not offer twins apart when a rule singles one out, and to look for that takes a pause."""
    return replace(program, revision=program.revision._replace(singled_out_cards_stay_apart=False))


def final_rewards(machine: Machine) -> list[float]:
    """Half for winning, and half for where the score lies between the lowest and the highest. Or else the score.

    A game that has not ended counts as a draw.
    """
    if machine.program.package.goal == "score":
        return list(machine.outcome.scores) if machine.outcome else [0] * len(machine.seats)
    if machine.outcome is None:
        return [1 / len(machine.seats)] * len(machine.seats)
    scores, winners = machine.outcome
    low, spread = min(scores), max(scores) - min(scores)
    return [
        ((seat in winners) / (len(winners) or 1) + ((score - low) / spread if spread else 0.5)) / 2
        for seat, score in enumerate(scores)
    ]
