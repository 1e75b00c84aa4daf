"""Judges how well a game will end for each seat, as a weighted sum of what is on the table.

It reads hidden cards too. Training uses it to tell a good turn from a bad one, and `mcts` to judge a sample. The
trained bot's own choices never depend on it.
"""

from functools import lru_cache
from typing import Any, cast

import numpy as np

from ...engine.machine import Machine
from ...engine.program import Program
from ...model.declarations import BOX
from ...model.kinds import NONE
from ..standings import (
    final_margins,
    margins,
    measure_of,
    scores_only_the_win,
    shares_of_the_win,
    signed_scores,
    standings,
)
from .printed import Floats, printed_in

_STALEMATE = -1.5  # the reward for a game that does not end. It must be worse than to lose, or a loser would stall
_WIN = 1.0
_MOST_FACES = 400  # In a game with more, single cards are too many and too rare to be signs.


def achievements(machine: Machine, rivalry: float) -> list[float]:
    """By seat, when play stops: its score less the others' mean, which counts wholly only with a `rivalry` of 1.

    Where the scores do not say how near it was, the standings do.
    """
    if scores_only_the_win(machine):
        figures = standings(machine)
        by_margin = margins(machine, figures)
    else:
        figures, by_margin = signed_scores(machine), final_margins(machine)
    return [(1 - rivalry) * own + rivalry * margin for own, margin in zip(figures, by_margin, strict=True)]


def needs_an_end(program: Program) -> bool:
    """Whether a game that is cut short cannot be judged. If its score counted, a bot would sit on its points."""
    measure = measure_of(program)
    return measure is None or measure.name == "score"


def rewards(machine: Machine, usual_margin: float, rivalry: float = 1.0) -> list[float]:
    """What prospects try to foretell, by seat. `usual_margin` is how far achievements stray from their mean."""
    if machine.question and needs_an_end(machine.program):
        return [_STALEMATE] * len(machine.seats)
    pairs = zip(achievements(machine, rivalry), shares_of_the_win(machine), strict=True)
    return [achieved / usual_margin + _WIN * share for achieved, share in pairs]


class Signs:
    """The numbers from which prospects are judged."""

    def __init__(self, program: Program) -> None:
        package, layout, self._printed = program.package, program.layout, printed_in(program)
        numbers = [each for each in package.variables.values() if each.kind.base in ("number", "flag")]
        numbers = [each for each in numbers if not each.setting and (not each.resets or each.outlasts_a_restart)]
        zones = [zone for zone in package.zones.values() if zone.name != BOX]
        own_numbers, shared_numbers = ([each for each in numbers if each.owner == who] for who in ("player", "game"))
        own_zones, shared_zones = ([each for each in zones if each.owner == who] for who in ("player", "game"))
        seats = range(package.player_counts[-1])
        self._own_slots = [[layout.slot_of(each, seat) for each in own_numbers] for seat in seats]
        self._own_places = [[layout.place_of(each, seat) for each in own_zones] for seat in seats]
        pointers = [(each, self._printed.about(each)) for each in package.variables.values() if each.owner == "player"]
        self._pointers = [
            ([layout.slot_of(each, seat) for seat in seats], self._printed.table[:, columns].tolist())
            for each, columns in pointers
            if columns
        ]
        self._slots = [layout.slot_of(each, NONE) for each in shared_numbers]
        self._places = [layout.place_of(each, NONE) for each in shared_zones]
        own = ["standing", "turn", "still in", *(each.name for each in own_numbers)]
        own += [f"cards in {each.name}" for each in own_zones]
        own += [f"{self._printed.names[column]} of {each.name}" for each, columns in pointers for column in columns]
        own += [f"all {name}" for name in self._printed.names]
        shared = ["always", "time", *(each.name for each in shared_numbers)]
        shared += [f"cards in {each.name}" for each in shared_zones]
        by_seat = [*(f"your {name}" for name in own), *(f"your lead in {name}" for name in own)]
        self.names = [*shared, *by_seat, *(f"{name}, by time" for name in by_seat)]
        self._is_face_up = [each.seen_by == "everyone" for each in own_zones]
        faces = layout.faces if len(layout.faces) <= _MOST_FACES else []
        self._cards = np.flatnonzero([face.card is not None for face in faces])
        self._faces = len(layout.faces)
        self.names += [
            f"your lead in {faces[each].name}, {how}" for how in ("hidden", "face up") for each in self._cards.tolist()
        ]

    def read(self, machine: Machine) -> Floats:
        """By seat and name."""
        variables, zones, face_of = machine.variables, machine.zones, machine.face.__getitem__
        rows, faces = list[list[Any]](), []
        for seat, standing in enumerate(standings(machine)):
            piles = [zones[place] for place in self._own_places[seat]]
            numbers = map(variables.__getitem__, self._own_slots[seat])
            rows.append([standing, seat == machine.current, seat in machine.playing, *numbers, *map(len, piles)])
            for slots, by_face in self._pointers:
                rows[-1] += by_face[face_of(cast(int, variables[slots[seat]]))]
            faces.append(tuple(sorted([face_of(card) for pile in piles for card in pile])))
        own = np.concatenate((rows, [self._printed.summary(each)[0] for each in faces]), axis=1, dtype=np.float32)
        lead = own - own.sum(axis=0) / len(own)
        time = np.log1p(machine.clock)  # The clock goes up with each phase, and with each rule that comes into force.
        shared: list[Any] = [
            1,
            time,
            *map(variables.__getitem__, self._slots),
            *(len(zones[place]) for place in self._places),
        ]
        parts = [shared] * len(own), own, lead, own * time, lead * time, self._leads_by_card(machine)
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def _leads_by_card(self, machine: Machine) -> Floats:
        """By seat: how many more of each card it has than the mean, first hidden and then face up."""
        seats = len(machine.seats)
        cells = [
            (2 * seat + is_face_up) * self._faces + machine.face[card]
            for seat in (machine.seats if len(self._cards) else ())
            for place, is_face_up in zip(self._own_places[seat], self._is_face_up, strict=True)
            for card in machine.zones[place]
        ]
        counts = np.bincount(np.array(cells, np.intp), minlength=2 * seats * self._faces).reshape(seats, 2, -1)
        held: Floats = counts.take(self._cards, axis=2).reshape(seats, -1).astype(np.float32)
        held -= held.sum(axis=0) / seats
        return held


@lru_cache(maxsize=16)
def signs_of(program: Program) -> Signs:
    return Signs(program)
