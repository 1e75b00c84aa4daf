"""Checks the use of a phrase that is an event: one of the game's own, or a built-in operation."""

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model import vocabulary
from ..model.kinds import NONE, NOTHING, NUMBER, Kind
from ..model.symbols import Phrase
from ..model.vocabulary import Command, Operation
from ..syntax import tree
from .fitting import AS_A_CONDITION, Fitted, as_kind, convert
from .members import is_defined
from .names import AnyPhrase
from .scope import CheckExpression, Scope


def meaning_of(phrase: AnyPhrase) -> Phrase | Operation | Command:
    return phrase if isinstance(phrase, Phrase) else phrase.meaning


def argument_kinds(event: expr.Event) -> list[Kind]:
    if isinstance(event, Operation):
        return vocabulary.argument_kinds(event)
    return [parameter.kind for parameter in event.parameters]


def is_article(scope: Scope, slot: tree.Expression, kind: Kind) -> bool:
    """Whether this is the `a` of `draw a card`, which stands for a number."""
    return isinstance(slot, tree.Name) and slot.text in ("a", "an") and kind == NUMBER and not is_defined(scope, slot)


def attempt_call(
    scope: Scope, at: Span, event: expr.Event, slots: list[tree.Expression], check: CheckExpression
) -> tuple[expr.Call, int]:
    """The call, and the cost of fitting its arguments."""
    arguments = []
    for slot, kind in zip(slots, argument_kinds(event), strict=True):
        value = expr.Constant(slot.at, NUMBER, 1) if is_article(scope, slot, kind) else check(scope, slot)
        arguments.append(convert(scope, value, kind) or Fitted(as_kind(scope, value, kind), AS_A_CONDITION))
    this = scope.read("this", at) if "this" in scope.locals else expr.Constant(at, NOTHING, NONE)
    call = expr.Call(at, event, scope.read("you", at), this, tuple(argument.value for argument in arguments))
    return call, sum(argument.cost for argument in arguments)
