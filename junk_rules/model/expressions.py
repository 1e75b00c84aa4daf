"""The values of the language, one class for each construct.

Working out a value changes nothing and asks nobody. Every conversion is a node of its own, so an operand always has
the kind that its parent needs.
"""

from __future__ import annotations

from typing import Literal

from ..base.diagnostics import Span
from ..base.nodes import frozen
from .declarations import CardDef, FieldDef, TypeDef, VariableDef, ZoneDef
from .kinds import Kind, RuleValue
from .symbols import DefinedValue, Local, Phase, Phrase
from .vocabulary import Function, Operation, Property

# What rules can listen to.
Event = Phrase | Operation


@frozen
class Value:
    """What every value has: where it is written, and its kind."""

    at: Span
    kind: Kind


# Parts of values and of statements


@frozen
class PerItem:
    """A value that is worked out for each item of a list, with the item as `it`."""

    it: Local
    value: Expression


@frozen
class Call:
    """A use of a phrase: `draw 2 cards`. The phrase runs with the caller's `you` and `this`."""

    at: Span
    event: Event
    you: Expression
    this: Expression
    arguments: tuple[Expression, ...]


@frozen
class Template:
    """Text with values in it: `"Buy {c}"`. `text` is as the author wrote it."""

    at: Span
    text: str
    pieces: tuple[str | Expression, ...]

    @property
    def values(self) -> list[Expression]:
        return [piece for piece in self.pieces if not isinstance(piece, str)]


# Values that are written out


@frozen
class Constant(Value):
    """`3`, `yes`, `"Door"`, `nobody`. With the unknown kind, it stands in for a value that has an error."""

    value: RuleValue


@frozen
class NamedFace(Value):
    """`"Ace"`, where a face is needed."""

    card: CardDef


@frozen
class ListOf(Value):
    """`[a, b]`. Any item that is `nothing` or `nobody` is left out."""

    items: tuple[Expression, ...]


# Reading the table


@frozen
class ReadLocal(Value):
    """`you`, `it`, `c`."""

    local: Local


@frozen
class CurrentPlayer(Value):
    """`current`, and `you` in `to play the game`."""


@frozen
class Players(Value):
    """`players`, `everyone`, `winners`."""

    group: Literal["players", "everyone", "winners"]


@frozen
class Opponents(Value):
    """`opponents`."""

    you: Expression


@frozen
class ReadZone(Value):
    """`p.hand`, as a place. `owner` is the player or card that has it, and None for a zone of the game."""

    zone: ZoneDef
    owner: Expression | None


@frozen
class ReadVariable(Value):
    """`p.gold`. `owner` is the player or card that has it, and None for a variable of the game."""

    variable: VariableDef
    owner: Expression | None


@frozen
class ReadField(Value):
    """`c.cost`, after any modifiers."""

    field: FieldDef
    card: Expression


@frozen
class ReadValue(Value):
    """`p.strength` or `bonus(p, c)`, after any modifiers.

    `subject` is the player or card whose value it is. For any other value it is `you`.
    """

    definition: DefinedValue
    subject: Expression
    arguments: tuple[Expression, ...]


@frozen
class ReadProperty(Value):
    """`c.owner`, and the other built-in fields."""

    property: Property
    subject: Expression


@frozen
class During(Value):
    """`during(combat)`."""

    phase: Phase


@frozen
class AllOfType(Value):
    """`every(helm)` and `faces(helm)`."""

    what: Literal["cards", "faces"]
    card_type: TypeDef


# Conversions


@frozen
class CardsIn(Value):
    """A zone as the list of its cards."""

    zone: Expression


@frozen
class CardsInEach(Value):
    """A list of zones as one list of all their cards."""

    zones: Expression


@frozen
class AsList(Value):
    """A single value as a list of one, or `nothing` and `nobody` as a list of none."""

    item: Expression


@frozen
class FirstCopy(Value):
    """A face as a card, so that `f.cost` can be read."""

    face: Expression


@frozen
class Exists(Value):
    """A list, zone, card, face, player or effect as a condition: whether there is any."""

    value: Expression


@frozen
class Misfit(Value):
    """A value that is not of the kind which its place needs. An empty list will do anywhere, and all else fails.

    It stands only where the checker has given the warning `may-not-fit`.
    """

    value: Expression


# Operators


@frozen
class Not(Value):
    """`not a`."""

    value: Expression


@frozen
class Negate(Value):
    """`-a`."""

    value: Expression


@frozen
class Logic(Value):
    """`a and b`, `a or b`. The right side is worked out only if it is needed."""

    operator: Literal["and", "or"]
    left: Expression
    right: Expression


@frozen
class Arithmetic(Value):
    """`a + b` and the like, on numbers."""

    operator: Literal["+", "-", "*", "/", "mod"]
    left: Expression
    right: Expression


@frozen
class Compare(Value):
    """`a < b` and the like on numbers or lists of numbers, and `=` and `!=` on any kind."""

    operator: Literal["=", "!=", "<", "<=", ">", ">="]
    left: Expression
    right: Expression


@frozen
class IsType(Value):
    """`c is helm`, of a card or a face."""

    subject: Expression
    card_type: TypeDef


@frozen
class Contains(Value):
    """`c in hand`."""

    item: Expression
    items: Expression


@frozen
class Join(Value):
    """`xs + ys`."""

    left: Expression
    right: Expression


@frozen
class Without(Value):
    """`xs - ys`. Each item on the right takes out one equal item."""

    left: Expression
    right: Expression


@frozen
class Conditional(Value):
    """`if a then b else c`."""

    condition: Expression
    then: Expression
    otherwise: Expression


@frozen
class Supposing(Value):
    """`winning supposing (seize c)`: the value on a copy of the table, on which the phrase has run."""

    value: Expression
    call: Call


# Functions, and loops over lists


@frozen
class Apply(Value):
    """`count(hand)`, and the other built-in functions of plain values."""

    function: Function
    arguments: tuple[Expression, ...]


@frozen
class Where(Value):
    """`hand where it.cost > 2`."""

    items: Expression
    test: PerItem


@frozen
class Spread(Value):
    """`players.hand`: a dot over a list. Each item gives a list, and these are joined."""

    items: Expression
    member: PerItem


@frozen
class Each(Value):
    """`each(hand, it.cost * 2)`. Each item gives a list, and these are joined."""

    items: Expression
    body: PerItem


@frozen
class Rank(Value):
    """`sorted(hand, it.cost)`, `highest(...)`, `lowest(...)` and `groups(...)`.

    But for `groups`, a key is a number, or a list in which the later ones break ties. Its items are such keys too.
    """

    how: Literal["sorted", "highest", "lowest", "groups"]
    items: Expression
    key: PerItem


@frozen
class Search(Value):
    """`distance(start, goals, it.exits)` and `route(...)`: a breadth-first search."""

    gives: Literal["distance", "route"]
    start: Expression
    goals: Expression
    neighbours: PerItem


@frozen
class With(Value):
    """A `let` line in a definition, whose name is the `it` of `rest`. Its span is the definition's last line."""

    value: Expression
    rest: PerItem


@frozen
class Explain(Value):
    """`explain(p.strength)`."""

    read: ReadField | ReadValue


@frozen
class Unmodified(Value):
    """`unmodified(c.power)`."""

    read: ReadField | ReadValue


Expression = (
    Constant
    | NamedFace
    | ListOf
    | ReadLocal
    | CurrentPlayer
    | Players
    | Opponents
    | ReadZone
    | ReadVariable
    | ReadField
    | ReadValue
    | ReadProperty
    | During
    | AllOfType
    | CardsIn
    | CardsInEach
    | AsList
    | FirstCopy
    | Exists
    | Misfit
    | Not
    | Negate
    | Logic
    | Arithmetic
    | Compare
    | IsType
    | Contains
    | Join
    | Without
    | Conditional
    | Supposing
    | Apply
    | Where
    | Spread
    | Each
    | Rank
    | Search
    | With
    | Explain
    | Unmodified
)
