"""The tree of a data file. Every scalar stays text until a schema or a field says what it is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..base.diagnostics import Snippet, Span


@dataclass(eq=False)
class Scalar(Snippet):
    folded: bool = False  # YAML joined lines that are too short to have been wrapped
    is_null: bool = False  # It is what a program writes in YAML for no value.
    comment: bool = False  # YAML took the rest of its line for a comment
    # How it is written, for whatever rewrites it: with a quote, `|`, `>` or none of these, and up to where.
    style: str = ""
    in_brackets: bool = False
    end: tuple[int, int] = (0, 0)

    @property
    def at(self) -> Span:
        return self.span

    def part(self, start: int, end: int) -> Scalar:
        """A piece of this text, which still knows where it stands."""
        whole = Span(self, start, end)
        return Scalar(self.source, whole.text, *whole.position, self.in_cell, cut_from=whole)


class Table(dict[str, Any]):
    """Keys are normalised, and `written` has each as the author wrote it."""

    def __init__(self, at: Span) -> None:
        super().__init__()
        self.at = at
        self.written: dict[str, Scalar] = {}
        self.extra: dict[str, str] = {}  # of a card: the columns that mean nothing to the game, by their headers
        self.damaged = False  # a faulty key was taken out, so a missing one is no news

    def text(self, key: str, default: str = "") -> str:
        found: Scalar | None = self.get(key)
        return found.text.strip() if found else default

    def table(self, key: str) -> Table:
        found = self.get(key)
        return found if isinstance(found, Table) else Table(self.at)

    def listed(self, key: str) -> list[Any]:
        """A list, of which a single item may be written alone."""
        found = self.get(key)
        return found if isinstance(found, list) else [] if found is None else [found]

    def over(self, defaults: Table) -> Table:
        merged = Table(self.at)
        merged.update(defaults | self)
        merged.written = defaults.written | self.written
        merged.extra = defaults.extra | self.extra
        merged.damaged = defaults.damaged or self.damaged
        return merged


class Items(list[Any]):
    def __init__(self, at: Span) -> None:
        super().__init__()
        self.at = at


Data = Scalar | Table | Items


def copied(node: Data) -> Data:
    """A tree that its readers can take apart with no harm to this one. The two share their scalars."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Items):
        items = Items(node.at)
        items += map(copied, node)
        return items
    table = Table(node.at)
    table.update((key, copied(value)) for key, value in node.items())
    table.written.update(node.written)
    return table
