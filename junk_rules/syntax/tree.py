"""The syntax tree: what is written, with no name resolved.

Fields have the names and the order of the tree's JSON form, which schemas/rules.schema.json fixes.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from ..base.diagnostics import Span
from ..base.frozen import frozen

# A word that may be left out, such as `private`: True where it is written.
Mark = Literal[True] | None
Operator = Literal[
    "or", "and", "=", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not", "+", "-", "*", "/", "mod"
]


@frozen
class Node:
    """Beside its span, a node holds text, numbers, flags, other nodes and lists of nodes."""

    at: Span


def fields(node: Node) -> Iterator[tuple[str, object]]:
    """A node's fields by name, without its span."""
    names: tuple[str, ...] = node.__match_args__
    return ((name, getattr(node, name)) for name in names[1:])


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for _, value in fields(node):
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, list):
            found += value
    return found


@frozen
class Broken(Node):
    """Stands for a line that has been reported as unreadable, so that the rest can still be checked."""


# Values


@frozen
class Name(Node):
    """A word, in lower case."""

    text: str


@frozen
class Text(Node):
    """What stands between quotes."""

    text: str


@frozen
class Number(Node):
    """`3`."""

    value: int


@frozen
class Group(Node):
    """`(a)`, and `+a`."""

    value: Expression


@frozen
class ListOf(Node):
    """`[a, b]`."""

    items: Sequence[Expression]


@frozen
class Call(Node):
    """`count(hand)`."""

    name: Name
    arguments: Sequence[Expression]


@frozen
class Field(Node):
    """`c.cost`."""

    subject: Expression
    name: Name


@frozen
class Slot(Node):
    """`(c: helm)`, or `(c)`."""

    name: Name
    kind: Sequence[Name] | None


@frozen
class Unary(Node):
    """`not a`, `-a`."""

    operator: Literal["not", "-"]
    value: Expression


@frozen
class Binary(Node):
    """`a + b`, `a is not b`."""

    operator: Operator
    left: Expression
    right: Expression


@frozen
class Where(Node):
    """`hand where it is helm`."""

    items: Expression
    condition: Expression


@frozen
class Conditional(Node):
    """`if a then b else c`."""

    condition: Expression
    then: Expression
    otherwise: Expression


@frozen
class Supposing(Node):
    """`winning supposing (seize c)`."""

    value: Expression
    phrase: Phrase


Expression = (
    Name
    | Text
    | Number
    | Group
    | ListOf
    | Call
    | Field
    | Slot
    | Unary
    | Binary
    | Where
    | Conditional
    | Supposing
    | Broken
)


@frozen
class Symbol(Node):
    """An operator such as `+` among the terms of a phrase."""

    text: str


Term = Expression | Symbol


# Statements


@frozen
class Phrase(Node):
    """A flat row of terms. Which of them are words, and which are values, depends on the phrases that a game has."""

    terms: Sequence[Term]
    result: Name | None


@frozen
class Let(Node):
    """`let n = 3`."""

    name: Name
    value: Expression


@frozen
class Have(Node):
    """`have opponents ...`."""

    players: Expression
    body: Block


@frozen
class Offer(Node):
    """`offer one main to you until ...`."""

    once: Mark
    windows: Sequence[Name | Call]
    players: Expression
    until: Expression | None


@frozen
class Branch(Node):
    """An `if` or an `else if`, with its block."""

    condition: Expression
    body: Block


@frozen
class If(Node):
    """A chain of branches. A statement that ends in `if ...` is one too."""

    branches: Sequence[Branch]
    otherwise: Block | None


@frozen
class For(Node):
    """`for c in hand:`."""

    name: Name
    items: Expression
    body: Block


@frozen
class While(Node):
    """`while deck:`."""

    condition: Expression
    body: Block


@frozen
class Repeat(Node):
    """`repeat 3 times:`."""

    count: Expression
    body: Block


@frozen
class Phase(Node):
    """`phase turn:`."""

    name: Name
    body: Block


@frozen
class Lasting(Node):
    """`until your turn ends:`."""

    yours: Mark
    phase: Name
    edge: Literal["begins", "ends"]
    rules: Sequence[Rule | Placed | Broken]


@frozen
class Exactly(Node):
    """The `3` of `choose 3 cs`."""

    most: Expression


@frozen
class UpTo(Node):
    """`up to 3`."""

    most: Expression


@frozen
class Between(Node):
    """`1 to 3`."""

    least: Expression
    most: Expression


@frozen
class AnyNumber(Node):
    """`any`."""


@frozen
class InOrder(Node):
    """`all`."""


Amount = Exactly | UpTo | Between | AnyNumber | InOrder


@frozen
class Choose(Node):
    """`choose c from hand`, in all its forms."""

    optional: bool
    amount: Amount | None
    name: Name
    items: Expression
    asking: Text | None
    body: Block | None
    otherwise: Block | None


@frozen
class MenuItem(Node):
    """`"Heal" if damage > 0:`."""

    label: Text
    guard: Expression | None
    body: Block


@frozen
class Menu(Node):
    """`choose one:`."""

    asking: Text | None
    items: Sequence[MenuItem | Broken]
    otherwise: Block | None


@frozen
class May(Node):
    """`may "Draw?":`."""

    label: Text
    body: Block
    otherwise: Block | None


Statement = Phrase | Let | Have | Offer | If | For | While | Repeat | Phase | Lasting | Choose | Menu | May | Broken
Block = Sequence[Statement]


# Standing rules


@frozen
class Binder(Node):
    """The `for c in row` of an action or a `show`."""

    name: Name
    items: Expression


@frozen
class Limit(Node):
    """`, once per turn for p`."""

    times: int
    phase: Name
    key: Expression | None


@frozen
class Trigger(Node):
    """`after you draw (n) cards:`."""

    timing: Literal["before", "after", "instead of"]
    event: Sequence[Name | Slot | Number | Text]
    guard: Expression | None
    limit: Limit | None
    body: Block


@frozen
class Watcher(Node):
    """`as soon as gold > 5:`."""

    condition: Expression
    limit: Limit | None
    body: Block


@frozen
class Modifier(Node):
    """`modify you.strength by 2`."""

    target: Expression
    change: Literal["to", "by", "times", "at least", "at most"]
    value: Expression
    guard: Expression | None


@frozen
class Action(Node):
    """`action "Buy {c}" in main for c in row:`."""

    label: Text
    windows: Sequence[Name | Call]
    binders: Sequence[Binder]
    guard: Expression | None
    limit: Limit | None
    body: Block


Rule = Trigger | Watcher | Modifier | Action


@frozen
class Placed(Node):
    """`while in hand:`."""

    zones: Sequence[Name]
    rules: Sequence[Rule | Placed | Broken]


# Definitions, and the rest of what may stand at the top of a file


@frozen
class Property(Node):
    """The `(p: player).strength` of a definition."""

    subject: Slot
    name: Name


@frozen
class Signature(Node):
    """The `bonus(p: player)` of a definition."""

    name: Name
    parameters: Sequence[Slot]


@frozen
class PhraseDef(Node):
    """`to gain (n: number) gold:`."""

    private: Mark
    pattern: Sequence[Name | Slot]
    body: Block


@frozen
class ValueDef(Node):
    """`define limit = 5`."""

    private: Mark
    head: Name | Property | Signature
    value: Expression


@frozen
class WindowDef(Node):
    """`window main asking "Your move"`."""

    private: Mark
    head: Name | Signature
    asking: Text | None
    passing: Text | None
    includes: Sequence[Name] | None


@frozen
class Show(Node):
    """`show "..." for p in players`."""

    label: Text
    binders: Sequence[Binder]
    guard: Expression | None


@frozen
class Always(Node):
    """`always "...": condition`."""

    label: Text
    value: Expression


@frozen
class Advice(Node):
    """`advise "Buy {c}": rating`, and `advise position: rating`."""

    label: Text | Name
    guard: Expression | None
    value: Expression


Definition = PhraseDef | ValueDef | WindowDef
Item = Definition | Rule | Placed | Show | Always | Advice | Broken
