"""Fits a checked value to the kind that its place needs, by wrapping it in conversions, or says why it does not fit."""

from collections.abc import Iterable
from typing import NamedTuple

from ..base.diagnostics import Span
from ..base.text import fold, suggest
from ..model import expressions as expr
from ..model.expressions import Expression
from ..model.kinds import FLAG, NUMBER, NUMBERS, TEXT, UNKNOWN, Kind, list_of
from ..model.symbols import Local
from ..model.vocabulary import Function, Property
from .faults import invalid
from .scope import Scope

# What each way of fitting costs. Of two phrases with the same words, the one that costs less is meant. A card type
# costs one for each step up to the type that is wanted.
_MAY_BE_OF_THAT_TYPE = 100
_ZONE_AS_CARDS = 200
_OTHER_KIND = 500
AS_A_LIST = 1000
_OTHER_KIND_AS_A_LIST = 1500
AS_A_CONDITION = 2000


class Fitted(NamedTuple):
    value: Expression
    cost: int


def placeholder(kind: Kind, at: Span) -> Expression:
    """Some value of a kind, for asking what would become of it, or for going on after an error."""
    return expr.ReadLocal(at, kind, Local("", at, kind))


def constant_text(value: Expression) -> str | None:
    """The text, if this is text that is written out."""
    return value.value if isinstance(value, expr.Constant) and isinstance(value.value, str) else None


def distance(scope: Scope, have: Kind, want: Kind) -> int | None:
    """How loosely one kind stands for another with no conversion: 0 for exactly, None for not at all."""
    if have.is_unknown or want.is_unknown or (have.base == "nothing" and want.base in ("card", "player", "face")):
        return 0
    if have.base != want.base:
        return None
    if have.item and want.item:
        return 0 if have.item.base == "nothing" else distance(scope, have.item, want.item)
    lineage = scope.names.package.types[have.of].lineage
    if want.of in lineage:
        return lineage.index(want.of)
    return _MAY_BE_OF_THAT_TYPE if scope.names.related(have.of, want.of) else None


def convert(scope: Scope, value: Expression, want: Kind) -> Fitted | None:
    """The value as the wanted kind, or None if it cannot be."""
    if fitted := _convert_written(scope, value, want):
        return fitted
    have = value.kind
    if (cost := distance(scope, have, want)) is not None:
        return Fitted(value, cost)
    if have.base == "card" and want.base == "face" and scope.names.related(have.of, want.of):
        return Fitted(expr.ReadProperty(value.at, Kind("face", have.of), Property.FACE, value), _OTHER_KIND)
    return _convert_to_list(scope, value, want.item) if want.item else None


def _convert_written(scope: Scope, value: Expression, want: Kind) -> Fitted | None:
    """Text and lists that are written out take their meaning from where they stand."""
    at, text = value.at, constant_text(value)
    if text is not None and want.words:
        return Fitted(_one_of(scope, text, want, at), 0)
    if want.words and (word := _word_hidden_by_the_game(scope, value, want)):
        return Fitted(expr.Constant(at, want, word), 0)
    if text is not None and want.base == "face":
        card = scope.names.card(text, at)
        return Fitted(expr.NamedFace(at, Kind("face", card.type), card) if card else invalid(at), _OTHER_KIND)
    if isinstance(value, expr.NamedFace) and want == TEXT:
        return Fitted(expr.Constant(at, TEXT, value.card.written_name), _OTHER_KIND)
    if isinstance(value, expr.ListOf) and want.item:
        items = _convert_all(scope, value.items, want.item)
        return None if items is None else Fitted(expr.ListOf(at, want, items), 0)
    return None


def _word_hidden_by_the_game(scope: Scope, value: Expression, want: Kind) -> str | None:
    """In an expansion, a word of a `one_of` keeps its meaning where a name that the game has gained could not fit."""
    is_a_member = isinstance(value, (expr.ReadZone, expr.ReadVariable, expr.ReadValue))
    comes_first = value.at.layer > 0 and scope.names.package.revision.expansions_come_first
    if not comes_first or not is_a_member or value.kind.base in ("text", "unknown"):
        return None
    return next((word for word in want.words if word.lower() == value.at.text.lower()), None)


def _convert_all(scope: Scope, values: Iterable[Expression], want: Kind) -> tuple[Expression, ...] | None:
    converted = [convert(scope, value, want) for value in values]
    return tuple(each.value for each in converted if each) if all(converted) else None


def _one_of(scope: Scope, text: str, want: Kind, at: Span) -> Expression:
    for word in want.words:
        if fold(word) == fold(text):
            return expr.Constant(at, want, word)
    return scope.faults.error(at, "bad-value", f"`{text}` is not {want.spelling}.", suggest(text, want.words))


def _convert_to_list(scope: Scope, value: Expression, item: Kind) -> Fitted | None:
    have, as_list = value.kind, listed(value)
    if (cost := distance(scope, as_list.kind, list_of(item))) is not None:
        return Fitted(as_list, cost + (_ZONE_AS_CARDS if have.element else AS_A_LIST))
    if have.item and have.item.base == "zone" and item.base == "card":
        return Fitted(expr.CardsInEach(value.at, list_of(Kind("card", have.item.of)), value), AS_A_LIST)
    if not have.element and (single := convert(scope, value, item)):
        return Fitted(listed(single.value), _OTHER_KIND_AS_A_LIST)
    return None


def fit(scope: Scope, value: Expression, want: Kind, hint: str = "") -> Expression:
    """The value as the wanted kind, or an error."""
    if fitted := convert(scope, value, want):
        return fitted.value
    return _mismatch(scope, value, str(want), hint or _hint(value, want))


def _hint(value: Expression, want: Kind) -> str:
    have, written = value.kind, value.at.text
    if want.base == "number" and have.element:
        return f"Write `{'sum' if have.element.base == 'number' else 'count'}({written})` for a number."
    if want.base == "card" and have.element:
        return "Take one with `top(...)`, `choose c from ...` or `for c in ...`."
    if want.single.base == "card" and have.base == "text":
        return f"Write `card({written})` for the card, or `c is {written}` to test one."
    if want.base == "zone" and isinstance(value, expr.ReadLocal) and have.item:
        return "`let` keeps the cards that were in a zone, and not the zone. Pass the zone to a phrase."
    if (want.base, have.base) in (("zone", "player"), ("number", "card"), ("number", "player")):
        return f"Say which of its {'zones' if want.base == 'zone' else 'numbers'}: `{written}.NAME`."
    return ""


def _mismatch(scope: Scope, value: Expression, wanted: str, hint: str) -> Expression:
    written = " ".join(value.at.text.split())
    brief = written if len(written) < 50 else written[:47] + "..."
    return scope.faults.error(value.at, "wrong-kind", f"`{brief}` is {value.kind}, but this needs {wanted}.", hint)


def listed(value: Expression) -> Expression:
    """A zone as its cards, and a single value as a list."""
    kind = value.kind
    if kind.item or kind.is_unknown:
        return value
    if kind.element:
        return expr.CardsIn(value.at, list_of(kind.element), value)
    return expr.AsList(value.at, list_of(kind), value)


def as_items(scope: Scope, value: Expression) -> Expression:
    """Something to loop over."""
    if value.kind.base in ("list", "zone", "card", "player", "unknown"):
        return listed(value)
    hint = f"Write `range(1, {value.at.text})` for the numbers up to it." if value.kind.base == "number" else ""
    return _mismatch(scope, value, "a list or a zone", hint)


def item_kind(items: Expression) -> Kind:
    return items.kind.item or UNKNOWN


def as_condition(scope: Scope, value: Expression) -> Expression:
    """A card, player or effect holds if there is one, and a list if it has anything in it."""
    if value.kind.base in ("flag", "unknown"):
        return value
    if value.kind.base in ("list", "zone", "card", "player", "face", "effect"):
        return expr.Exists(value.at, FLAG, value)
    hint = f"Compare it, as in `{value.at.text} > 0`." if value.kind.base == "number" else ""
    return _mismatch(scope, value, "yes or no", hint)


def as_kind(scope: Scope, value: Expression, want: Kind) -> Expression:
    """Like `fit`, but where yes or no is wanted, any condition will do."""
    return as_condition(scope, value) if want.base == "flag" else fit(scope, value, want)


def as_rank(scope: Scope, value: Expression) -> Expression:
    """A number to sort by, or a list of numbers. `yes` is 1, and a word of a `one_of` is its place among them."""
    if value.kind == NUMBERS:
        return value
    if value.kind == FLAG:
        one, zero = (expr.Constant(value.at, NUMBER, number) for number in (1, 0))
        return expr.Conditional(value.at, NUMBER, value, one, zero)
    if not value.kind.words:
        return fit(scope, value, NUMBER)
    words = expr.Constant(value.at, list_of(value.kind), value.kind.words)
    return expr.Apply(value.at, NUMBER, Function.POSITION, (words, value))


def storable(scope: Scope, value: Expression, keep_zone: bool = False) -> Expression:
    """A value that can be kept or shown. A zone becomes the cards that are in it now."""
    if value.kind.base == "effect":
        return scope.faults.error(value.at, "wrong-kind", "An effect can only be run.", f"Write `run {value.at.text}`.")
    return listed(value) if value.kind.base == "zone" and not keep_zone else value


def unify(scope: Scope, one: Expression, other: Expression) -> tuple[Expression, Expression, Kind]:
    """Two values as one kind, and that kind: for comparing them, or for putting them in one list."""
    if one.kind.is_unknown or other.kind.is_unknown:
        return one, other, UNKNOWN
    if (kind := _wider(scope, one.kind, other.kind)) and not (one.kind.words or other.kind.words):
        return one, other, kind
    if one.kind.element or other.kind.element:
        one, other = listed(one), listed(other)
        if kind := _wider(scope, one.kind, other.kind):
            return one, other, kind
    first_gives_way = isinstance(one, expr.Constant) or other.kind.base == "face"
    if first_gives_way and (fitted := convert(scope, one, other.kind)):
        return fitted.value, other, other.kind
    return one, fit(scope, other, one.kind), one.kind


def _wider(scope: Scope, one: Kind, other: Kind) -> Kind | None:
    """The nearest kind that holds the values of both."""
    if one.item and other.item:
        if "nothing" in (one.item.base, other.item.base):
            return one if other.item.base == "nothing" else other
        item = _wider(scope, one.item, other.item)
        return item and list_of(item)
    for first, second in ((one, other), (other, one)):
        if first.base == "nothing" and second.can_be_none:
            return second
    if one.base != other.base:
        return None
    package = scope.names.package
    shared = next(name for name in package.types[one.of].lineage if package.is_a(other.of, name))
    return one if one == other else Kind(one.base, shared)
