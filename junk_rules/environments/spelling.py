"""A question that is being answered one part at a time. Only the parts in which its options differ are asked for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..base.errors import IllegalChoice
from ..seats.options import Option
from .actions import Actions


class Spelling(NamedTuple):
    candidates: tuple[tuple[Sequence[int], Option], ...]  # the options that are still open, each with its parts
    settled: int  # how many parts they all share

    @staticmethod
    def of(actions: Actions, options: Sequence[Option]) -> Spelling:
        return _narrowed([(actions.spell(option), option) for option in options], 0)

    @property
    def so_far(self) -> Sequence[int]:
        return self.candidates[0][0][: self.settled]

    @property
    def next_actions(self) -> list[int]:
        return sorted({parts[self.settled] for parts, _ in self.candidates})

    def after(self, action: object) -> Spelling | Option:
        """The option, once only one is left."""
        left = [(parts, option) for parts, option in self.candidates if parts[self.settled] == action]
        if not left:
            raise IllegalChoice(f"Action {action} is not in the mask.")
        return left[0][1] if len(left) == 1 else _narrowed(left, self.settled)


def _narrowed(candidates: list[tuple[Sequence[int], Option]], settled: int) -> Spelling:
    while len(candidates) > 1 and len({parts[settled] for parts, _ in candidates}) == 1:
        settled += 1
    return Spelling(tuple(candidates), settled)
