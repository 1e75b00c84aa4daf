"""Explicit chance: the rules run on a tape of outcomes that the host has chosen.

When the tape runs out, the run is dropped. The host is asked for one more outcome, and the rules run again from the
last question. So compiled code needs no way to pause for chance.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from ..model.kinds import Kind


class Draw(NamedTuple):
    """One thing that chance must settle. An outcome is the index of an item."""

    # "unseen" is for a choice among hidden cards, which the chooser could not tell apart.
    what: Literal["shuffle", "roll", "pick", "unseen"]
    items: Sequence[Any]
    kind: Kind
    weights: Sequence[int] | None = None
    placed: int = 0  # in a shuffle: how many cards lie above the one that is drawn now

    def after(self, outcome: int) -> "Draw":
        """The next card of a shuffle."""
        return self._replace(items=(*self.items[:outcome], *self.items[outcome + 1 :]), placed=self.placed + 1)


class TapeRanOut(Exception):
    def __init__(self, draw: Draw) -> None:
        super().__init__()
        self.draw = draw


Tape = Iterator[int]


def outcome_of(tape: Tape, draw: Draw) -> int:
    """What is certain takes nothing from the tape."""
    outcome = next(tape, None) if len(draw.items) > 1 else 0
    if outcome is None or outcome >= len(draw.items):
        raise TapeRanOut(draw)
    return outcome


def shuffled_by(tape: Tape, draw: Draw) -> list[int]:
    """The outcomes go from the top down. The cards are given bottom first."""
    from_the_top = []
    while draw.items:
        outcome = outcome_of(tape, draw)
        from_the_top.append(draw.items[outcome])
        draw = draw.after(outcome)
    return from_the_top[::-1]
