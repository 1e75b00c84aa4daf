"""What the rules give names to.

A symbol is only a heading. Its body stands in the `Model`, so that rules can refer to each other, and to themselves,
though every node is frozen.
"""

from dataclasses import dataclass
from typing import Literal

from ..base.diagnostics import Span
from ..base.nodes import frozen
from .declarations import Definition, Owner
from .kinds import Kind

# What a defined value belongs to. "call" is for one with parameters in brackets.
ValueOwner = Owner | Literal["call"]


@frozen
class Local:
    """A name within one routine: `you`, `this`, `it`, a parameter, or one from `let`, `for`, `choose` or `as`.

    `kind` is the kind that it starts with. A read may know a narrower one, as after `(c: helm)` in an event.
    """

    name: str
    at: Span
    kind: Kind
    # It lasts only while one value is worked out: an `it`, a name in its place, or a `let` in a definition.
    is_fleeting: bool = False


def _in_brackets(parameters: tuple[Local, ...]) -> str:
    listed = ", ".join(f"{each.name}: {each.kind.spelling}" for each in parameters)
    return f"({listed})" if listed else ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Phrase(Definition):
    """`to gain (n: number) gold`."""

    words: tuple[str, ...]  # with `_` for each slot
    parameters: tuple[Local, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class DefinedValue(Definition):
    """`define (p: player).strength`. A player's or a card's value has that player or card as its one parameter."""

    owner: ValueOwner
    parameters: tuple[Local, ...]

    @property
    def heading(self) -> str:
        if self.owner in ("player", "card"):
            return f"{_in_brackets(self.parameters)}.{self.name}"
        return self.name + _in_brackets(self.parameters)


@dataclass(frozen=True, eq=False, kw_only=True)
class Window(Definition):
    """`window cursing(c: curse)`."""

    parameters: tuple[Local, ...]

    @property
    def heading(self) -> str:
        return self.name + _in_brackets(self.parameters)


@dataclass(frozen=True, eq=False, kw_only=True)
class Phase(Definition):
    """A phase is declared by use. Its place is that of the first `phase NAME:`."""
