"""What becomes a function. A unit is lowered once, and only if something refers to it."""

from dataclasses import dataclass

from ..model import statements as stmt
from ..model.expressions import Event, Expression
from ..model.game import Advice, Effect, Formula
from ..model.symbols import DefinedValue, Window


@dataclass(frozen=True)
class HeardEvent:
    """An event with the rules around it. It takes (you, this, *arguments), as the phrase itself does."""

    event: Event


@dataclass(frozen=True)
class Modified:
    """A field or a value with its modifiers applied. It takes (subject, *arguments)."""

    target: stmt.Modifiable


@dataclass(frozen=True)
class HasAny:
    """Whether a defined list has any item, which stops at the first. It takes what the definition does."""

    definition: DefinedValue


@dataclass(frozen=True)
class FieldFormula:
    """A card's formula for a field. It takes the card."""

    formula: Formula


@dataclass(frozen=True)
class IsActive:
    """Reads a card's `active`. It takes the card."""


@dataclass(frozen=True)
class Gathering:
    """Lists a seat's actions in some windows. It takes (you, the first window's values)."""

    windows: tuple[Window, ...]


@dataclass(frozen=True)
class ActionBody:
    """Carries out an action. The unit of the action itself adds its options to an offer."""

    action: stmt.Action


@dataclass(frozen=True)
class Query:
    """Any value of the model, for a tool that explains it. It takes the names that the value reads."""

    value: Expression


@dataclass(frozen=True)
class WithinLimit:
    """Whether a rule has a use left, for such a tool. It takes (you, this, captured), and the names in its key."""

    rule: stmt.Reaction


# An effect, a formula or advice takes (you, this, *parameters). A defined value, before its modifiers, takes
# (subject, *arguments). A rule takes (you, this, captured), and then what the engine passes to its sort of rule.
Unit = (
    Effect
    | Formula
    | Advice
    | DefinedValue
    | stmt.Rule
    | HeardEvent
    | Modified
    | HasAny
    | FieldFormula
    | IsActive
    | Gathering
    | ActionBody
    | Query
    | WithinLimit
)
