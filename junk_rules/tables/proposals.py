"""An undo or a rematch, which happens once every person at the table has agreed."""

from dataclasses import dataclass
from typing import Literal, get_args

from ..base.json_types import JsonObject

Wish = Literal["undo", "rematch"]
WISHES: tuple[Wish, ...] = get_args(Wish)


@dataclass
class Proposal:
    wish: Wish
    by: int
    undecided: set[int]  # the seats that have yet to agree
    refused_by: int | None = None

    @property
    def is_open(self) -> bool:
        return self.refused_by is None

    def as_data(self) -> JsonObject:
        return {"wish": self.wish, "by": self.by, "undecided": sorted(self.undecided), "refused_by": self.refused_by}
