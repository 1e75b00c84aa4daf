"""Works out how much a set of weights likes each option on offer."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

import numpy as np

from ...engine.keys import Key
from ...engine.machine import Machine
from ...engine.program import Program
from ...model.kinds import NONE
from .printed import Floats
from .situation import Outlook, aspects_of
from .traits import Traits, traits_of
from .weights import Weights

_FURTHEST = 3.0  # An aspect counts as at most so many spreads from its mean.
_MOST_KEPT = 50_000  # options


class Rated(NamedTuple):
    """One decision. All but `ratings` is for learning from it."""

    ratings: list[float]  # by option on offer
    options: list[int]  # their numbers in `Policy.traits`
    raw: Floats  # the situation as it was read
    situation: Floats  # in spreads from the mean
    beats: Floats  # by option and comparison: 1 if its card has more, -1 if less, or else 0


_traits_of = lru_cache(maxsize=_MOST_KEPT)(traits_of)


class Policy:
    """For one game's program. It keeps what it has worked out about each option, so threads cannot share one."""

    def __init__(self, weights: Weights, program: Program) -> None:
        self.weights, self.program, self._aspects = weights.fitted_to(program), program, aspects_of(program)
        self._width = len(self._aspects.names)
        self._usual, self._spread = self.weights.usual[: self._width], self.weights.spread[: self._width]
        self._outlooks: dict[tuple[int, int], Outlook] = {}
        self._numbers: dict[tuple[int, int, int], dict[Key, int]] = {}
        self.traits: list[Traits] = []  # of each option that has been met
        # By option: the sum of its traits' weights, and then its card's amount for each comparison.
        self._rows = np.zeros((256, len(self.weights.aspects) + len(self._aspects.comparisons)), np.float32)

    def forget_if_full(self) -> None:
        if len(self.traits) > _MOST_KEPT:
            self._numbers, self.traits = {}, []

    def rate(self, machine: Machine) -> Rated:
        question = machine.question
        assert question
        seat, players, card = question.seat, len(machine.seats), question.card
        if (outlook := self._outlooks.get((players, seat))) is None:
            outlook = self._outlooks[players, seat] = Outlook(self.program, players, seat)
        asking = int(machine.face[card]) if self.program.layout.sees[seat][machine.place[card]] else NONE
        known = self._numbers.setdefault((seat, question.prompt, asking), {})
        try:
            options = [known[key] for key in question.offered]
        except KeyError:
            for key in question.offered:
                if key not in known:
                    known[key] = self._meet(_traits_of(self.program, seat, question.prompt, asking, key))
            options = [known[key] for key in question.offered]
        raw, to_beat = outlook.read(machine)
        situation = (raw - self._usual) / self._spread
        np.maximum(np.minimum(situation, _FURTHEST, out=situation), -_FURTHEST, out=situation)
        rows, width, end = self._rows.take(options, axis=0), self._width, len(self.weights.aspects)
        amounts = rows[:, end:]
        beats = np.subtract(amounts > to_beat, amounts < to_beat, dtype=np.float32)
        ratings = rows[:, :width].dot(situation) + np.add.reduce(rows[:, width:end] * beats, axis=1)
        return Rated(ratings.tolist(), options, raw, situation, beats)

    def _meet(self, traits: Traits) -> int:
        number, rows, end = len(self.traits), self.weights.traits, len(self.weights.aspects)
        if number == len(self._rows):
            self._rows = np.concatenate((self._rows, np.zeros_like(self._rows)))
        learnt = [name for name in traits.strengths if name in rows]
        strengths = np.array([traits.strengths[name] for name in learnt], np.float32)
        self._rows[number, :end] = strengths.dot(self.weights.table.take([rows[name] for name in learnt], axis=0))
        self._rows[number, end:] = self._aspects.compared[traits.face]
        self.traits.append(traits)
        return number


def odds(ratings: list[float], sharpness: float = 1.0) -> list[float]:
    """In proportion to how often each option is to be taken."""
    best = max(ratings)
    return [exp((rating - best) * sharpness) for rating in ratings]
