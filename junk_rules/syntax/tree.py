"""The syntax tree: what is written, with no name resolved.

Fields have the names and the order of the tree's JSON form, which schemas/rules.schema.json fixes.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from ..base.diagnostics import Span
from ..base.nodes import read_only

# A word that may be left out, such as `private`: True where it is written.
Mark = Literal[True] | None
Operator = Literal[
    "or", "and", "=", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not", "+", "-", "*", "/", "mod"
]


@read_only
class Node:
    """Beside its span, a node holds text, numbers, flags, other nodes and lists of nodes."""

    at: Span


def fields(node: Node) -> list[tuple[str, object]]:
    """A node's fields by name, without its span."""
    names: tuple[str, ...] = node.__match_args__
    return [(name, getattr(node, name)) for name in names[1:]]


def children(node: Node) -> list[Node]:
    found: list[Node] = []
    for _, value in fields(node):
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, list):
            found += value
    return found


@read_only
class Broken(Node):
    """Stands for a line that has been reported as unreadable, so that the rest can still be checked."""


# Values


@read_only
class Name(Node):
    """A word, in lower case."""

    text: str


@read_only
class Text(Node):
    """What stands between quotes."""

    text: str


@read_only
class Number(Node):
    """`3`."""

    value: int


@read_only
class Group(Node):
    """`(a)`, and `+a`."""

    value: Expression


@read_only
class ListOf(Node):
    """`[a, b]`."""

    items: Sequence[Expression]


@read_only
class Call(Node):
    """`count(hand)`."""

    name: Name
    arguments: Sequence[Expression]


@read_only
class Field(Node):
    """`c.cost`."""

    subject: Expression
    name: Name


@read_only
class Slot(Node):
    """`(c: helm)`, or `(c)`."""

    name: Name
    kind: Sequence[Name] | None


@read_only
class Unary(Node):
    """`not a`, `-a`."""

    operator: Literal["not", "-"]
    value: Expression


@read_only
class Binary(Node):
    """`a + b`, `a is not b`."""

    operator: Operator
    left: Expression
    right: Expression


@read_only
class Where(Node):
    """`hand where it is helm`, and with a name in place of `it`, `hand as c where c is helm`."""

    items: Expression
    name: Name | None
    condition: Expression


@read_only
class Conditional(Node):
    """`if a then b else c`."""

    condition: Expression
    then: Expression
    otherwise: Expression


@read_only
class Supposing(Node):
    """`winning supposing (seize c)`."""

    value: Expression
    phrase: PhraseUse


@read_only
class Working(Node):
    """In a definition: a `let` line, and the lines below it. The last of them is the value."""

    let: Let
    value: Expression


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
    | Working
    | Broken
)


@read_only
class Symbol(Node):
    """An operator such as `+` among the terms of a phrase, or the `, then` before a tie-breaker."""

    text: str


Term = Expression | Symbol


# Statements


@read_only
class PhraseUse(Node):
    """A flat row of terms. Which of them are words, and which are values, depends on the phrases that a game has."""

    terms: Sequence[Term]
    result: Name | None


@read_only
class Let(Node):
    """`let n = 3`."""

    name: Name
    value: Expression


@read_only
class Have(Node):
    """`have opponents ...`."""

    players: Expression
    body: Block


@read_only
class AtOnce(Node):
    """`have players at once:`."""

    players: Expression
    body: Block


@read_only
class Secretly(Node):
    """`secretly:`."""

    body: Block


@read_only
class Turns(Node):
    """`take turns until not deck:`."""

    condition: Expression
    body: Block


@read_only
class Create(Node):
    """`create "{this} heals you" in stack as e:`. With no block, `create` is a phrase."""

    label: Text
    zone: Expression
    result: Name | None
    body: Block


@read_only
class Offer(Node):
    """`offer one main to you until ... while ..., without passing as p`."""

    once: Mark
    windows: Sequence[Name | Call]
    players: Expression
    until: Expression | None
    as_long_as: Expression | None
    without_passing: Mark
    result: Name | None


@read_only
class Branch(Node):
    """An `if` or an `else if`, with its block."""

    condition: Expression
    body: Block


@read_only
class If(Node):
    """A chain of branches. A statement that ends in `if ...` is one too."""

    branches: Sequence[Branch]
    otherwise: Block | None


@read_only
class For(Node):
    """`for c in hand:`."""

    name: Name
    items: Expression
    body: Block


@read_only
class While(Node):
    """`while deck:`."""

    condition: Expression
    body: Block


@read_only
class Repeat(Node):
    """`repeat 3 times:`."""

    count: Expression
    body: Block


@read_only
class Phase(Node):
    """`phase turn:`."""

    name: Name
    body: Block


@read_only
class Ending(Node):
    """The `round ends` of `until your turn begins or round ends:`."""

    yours: Mark
    phase: Name
    edge: Literal["begins", "ends"]


@read_only
class Lasting(Node):
    """`until your turn ends:`."""

    yours: Mark
    phase: Name
    edge: Literal["begins", "ends"]
    other_endings: Sequence[Ending] | None
    rules: Sequence[Rule | Placed | Broken]


@read_only
class Exactly(Node):
    """The `3` of `choose 3 cs`."""

    most: Expression


@read_only
class UpTo(Node):
    """`up to 3`."""

    most: Expression


@read_only
class Between(Node):
    """`1 to 3`."""

    least: Expression
    most: Expression


@read_only
class AnyNumber(Node):
    """`any`."""


@read_only
class InOrder(Node):
    """`all`."""


Amount = Exactly | UpTo | Between | AnyNumber | InOrder


@read_only
class Choose(Node):
    """`choose c from hand`, in all its forms."""

    optional: bool
    amount: Amount | None
    name: Name
    items: Expression
    such_that: Expression | None
    asking: Text | None
    body: Block | None
    otherwise: Block | None


@read_only
class MenuItem(Node):
    """`"Heal" if damage > 0:`."""

    label: Text
    guard: Expression | None
    body: Block


@read_only
class Menu(Node):
    """`choose one:`."""

    asking: Text | None
    items: Sequence[MenuItem | Broken]
    otherwise: Block | None


@read_only
class May(Node):
    """`may "Draw?":`."""

    label: Text
    body: Block
    otherwise: Block | None


Statement = (
    PhraseUse
    | Let
    | Have
    | AtOnce
    | Secretly
    | Turns
    | Create
    | Offer
    | If
    | For
    | While
    | Repeat
    | Phase
    | Lasting
    | Choose
    | Menu
    | May
    | Broken
)
Block = Sequence[Statement]


# Standing rules


@read_only
class Binder(Node):
    """The `for c in row` of an action or a `show`."""

    name: Name
    items: Expression


@read_only
class Limit(Node):
    """`, once per turn for p`."""

    times: int
    phase: Name
    key: Expression | None


@read_only
class Trigger(Node):
    """`after you draw (n) cards:`."""

    timing: Literal["before", "after", "instead of"]
    event: Sequence[Name | Slot | Number | Text]
    guard: Expression | None
    limit: Limit | None
    body: Block


@read_only
class Watcher(Node):
    """`as soon as gold > 5:`."""

    condition: Expression
    limit: Limit | None
    body: Block


@read_only
class Modifier(Node):
    """`modify you.strength by 2`."""

    target: Expression
    change: Literal["to", "by", "times", "at least", "at most"]
    value: Expression
    guard: Expression | None


@read_only
class Action(Node):
    """`action "Buy {c}" in main for c in row:`."""

    label: Text
    windows: Sequence[Name | Call]
    binders: Sequence[Binder]
    guard: Expression | None
    limit: Limit | None
    body: Block


Rule = Trigger | Watcher | Modifier | Action


@read_only
class Placed(Node):
    """`while in hand:`."""

    zones: Sequence[Name]
    rules: Sequence[Rule | Placed | Broken]


# Definitions, and the rest of what may stand at the top of a file


@read_only
class Property(Node):
    """The `(p: player).strength` of a definition."""

    subject: Slot
    name: Name


@read_only
class Signature(Node):
    """The `bonus(p: player)` of a definition."""

    name: Name
    parameters: Sequence[Slot]


@read_only
class PhraseDef(Node):
    """`to gain (n: number) gold:`."""

    private: Mark
    pattern: Sequence[Name | Slot]
    body: Block


@read_only
class ValueDef(Node):
    """`define limit = 5`, and with the kind that it gives, `define limit: number = 5`."""

    private: Mark
    head: Name | Property | Signature
    kind: Sequence[Name] | None
    value: Expression


@read_only
class WindowDef(Node):
    """`window main asking "Your move"`."""

    private: Mark
    head: Name | Signature
    asking: Text | None
    passing: Text | None
    includes: Sequence[Name] | None


@read_only
class Show(Node):
    """`show "..." for p in players`."""

    label: Text
    binders: Sequence[Binder]
    guard: Expression | None


@read_only
class Always(Node):
    """`always "...": condition`."""

    label: Text
    value: Expression


@read_only
class Advice(Node):
    """`advise "Buy {c}": rating`, and `advise position: rating`."""

    label: Text | Name
    guard: Expression | None
    value: Expression


Definition = PhraseDef | ValueDef | WindowDef
Item = Definition | Rule | Placed | Show | Always | Advice | Broken
