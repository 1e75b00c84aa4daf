"""Checks `name(...)`: a defined value with parameters, or a built-in function against its signature."""

from collections.abc import Sequence
from typing import Literal, assert_never

from ..base.diagnostics import Span
from ..base.text import suggest
from ..model import expressions as expr
from ..model import vocabulary
from ..model.expressions import Expression
from ..model.kinds import FACE, FLAG, NUMBER, NUMBERS, TEXT, UNKNOWN, Kind, list_of
from ..model.symbols import DefinedValue, Local
from ..model.vocabulary import Builtin, Form, Function, Shape
from ..syntax import tree
from .fitting import as_items, as_kind, as_rank, fit, item_kind, listed, placeholder, storable
from .scope import CheckExpression, Scope

_RANKINGS: dict[object, Literal["sorted", "highest", "lowest"]] = {
    Form.SORTED: "sorted",
    Form.HIGHEST: "highest",
    Form.LOWEST: "lowest",
    Form.BEST: "highest",
}


def check_call(scope: Scope, node: tree.Call, check: CheckExpression) -> Expression:
    name = node.name.text
    if value := scope.names.function(name, node.name.at):
        return _defined(scope, node, value, check)
    named = [builtin for builtin in vocabulary.FUNCTIONS if builtin.name == name]
    for builtin in named:
        breaks_ties = builtin.meaning in _RANKINGS and len(node.arguments) > len(builtin.takes)
        if len(builtin.takes) == len(node.arguments) or breaks_ties:
            if isinstance(builtin.meaning, Function):
                return _plain(scope, node, builtin.meaning, builtin, check)
            return _special(scope, node, builtin.meaning, check)
    if named:
        return _wrong_count(scope, node, [builtin.spoken_arguments for builtin in named])
    hint = suggest(name, [builtin.name for builtin in vocabulary.FUNCTIONS] + scope.names.function_names())
    return scope.faults.unknown(node.name, "unknown-name", f"There is no function called `{name}`.", hint)


def _wrong_count(scope: Scope, node: tree.Call, forms: Sequence[Sequence[str]]) -> Expression:
    name = node.name.text
    hint = "Write " + " or ".join(f"`{name}({', '.join(form)})`" for form in forms) + "."
    return scope.faults.error(node.at, "wrong-count", f"`{name}` cannot take {len(node.arguments)} values.", hint)


def _defined(scope: Scope, node: tree.Call, value: DefinedValue, check: CheckExpression) -> Expression:
    if len(node.arguments) != len(value.parameters):
        return _wrong_count(scope, node, [[f"{each.name}: {each.kind.spelling}" for each in value.parameters]])
    arguments = [
        as_kind(scope, check(scope, argument), parameter.kind)
        for argument, parameter in zip(node.arguments, value.parameters, strict=True)
    ]
    kind = scope.context.results.of_value(value, node.at)
    return expr.ReadValue(node.at, kind, value, scope.read("you", node.at), tuple(arguments))


def _plain(
    scope: Scope, node: tree.Call, function: Function, signature: Builtin[object], check: CheckExpression
) -> Expression:
    """Only the first argument can be of an open kind, and it settles the kind of the result."""
    arguments: list[Expression] = []
    for takes, argument in zip(signature.takes, node.arguments, strict=True):
        value = check(scope, argument)
        if takes is Shape.LIST:
            arguments.append(as_items(scope, value))
        elif takes is Shape.ITEM:
            arguments.append(fit(scope, value, item_kind(arguments[0])))
        else:
            arguments.append(fit(scope, value, takes if isinstance(takes, Kind) else FACE))
    first, gives = arguments[0], signature.gives
    if gives is Shape.SETS:
        gives = _sets_of(scope, first)
    elif not isinstance(gives, Kind):
        gives = item_kind(first) if gives is Shape.ITEM else _list_of(item_kind(first))
    elif signature.takes[0] is Shape.CARD_NAME and not first.kind.is_unknown:
        card = Kind("card", first.kind.of)
        gives = list_of(card) if gives.item else card
    return expr.Apply(node.at, gives, function, tuple(arguments))


def _list_of(item: Kind) -> Kind:
    return UNKNOWN if item.is_unknown else list_of(item)


def _sets_of(scope: Scope, items: Expression) -> Kind:
    if items.kind.is_of_sets:
        message, hint = "Sets cannot hold other sets.", "Join these into one list first, with `each(..., it)`."
        return scope.faults.error(items.at, "wrong-kind", message, hint).kind
    return _list_of(_list_of(item_kind(items)))


def ranking_key(scope: Scope, item: Kind, keys: Sequence[tree.Expression], check: CheckExpression) -> expr.PerItem:
    """Several keys make one list, in which the later ones break ties."""
    at = keys[0].at.through(keys[-1].at)
    it = Local("it", at, item, is_fleeting=True)
    values = tuple(as_rank(scope, check(scope.inner(it), key)) for key in keys)
    return expr.PerItem(it, expr.ListOf(at, NUMBERS, values) if values[1:] else values[0])


def _special(scope: Scope, node: tree.Call, form: Form, check: CheckExpression) -> Expression:
    at, first, last = node.at, node.arguments[0], node.arguments[-1]
    match form:
        case Form.EACH:
            items = as_items(scope, check(scope, first))
            it = Local("it", last.at, item_kind(items), is_fleeting=True)
            body = listed(storable(scope, check(scope.inner(it), last)))
            return expr.Each(at, body.kind, items, expr.PerItem(it, body))
        case Form.SORTED | Form.HIGHEST | Form.LOWEST | Form.BEST:
            items = as_items(scope, check(scope, first))
            key = ranking_key(scope, item_kind(items), node.arguments[1:], check)
            ranked = expr.Rank(at, _list_of(item_kind(items)), _RANKINGS[form], items, key)
            return expr.Apply(at, item_kind(items), Function.BOTTOM, (ranked,)) if form is Form.BEST else ranked
        case Form.GROUPS:
            items = as_items(scope, check(scope, first))
            it = Local("it", last.at, item_kind(items), is_fleeting=True)
            shared = storable(scope, check(scope.inner(it), last), keep_zone=True)
            return expr.Rank(at, _sets_of(scope, items), "groups", items, expr.PerItem(it, shared))
        case Form.DISTANCE | Form.ROUTE:
            return _search(scope, node, form is Form.ROUTE, check)
        case Form.EVERY | Form.FACES:
            return _all_of_type(scope, at, first, form is Form.FACES)
        case Form.DURING:
            phase = scope.names.phase(first)
            return expr.During(at, FLAG, phase) if phase else placeholder(FLAG, at)
        case Form.UNMODIFIED:
            return _unmodified(scope, at, storable(scope, check(scope, first), keep_zone=True))
        case Form.EXPLAIN:
            return _explain(scope, at, first.at, fit(scope, check(scope, first), NUMBER))
        case _:
            assert_never(form)


def per_item(scope: Scope, item: Kind, node: tree.Expression, want: Kind, check: CheckExpression) -> expr.PerItem:
    """A value of the wanted kind, in which `it` is an item."""
    it = Local("it", node.at, item, is_fleeting=True)
    return expr.PerItem(it, as_kind(scope, check(scope.inner(it), node), want))


def _search(scope: Scope, node: tree.Call, gives_route: bool, check: CheckExpression) -> Expression:
    start = storable(scope, check(scope, node.arguments[0]))
    if start.kind.item:
        start = fit(scope, start, NUMBER)  # A search starts from one place, so this is an error.
    goals = check(scope, node.arguments[1])
    goals = as_items(scope, goals) if start.kind.is_unknown else fit(scope, goals, list_of(start.kind))
    neighbours = per_item(scope, start.kind, node.arguments[2], list_of(start.kind), check)
    if gives_route:
        return expr.Search(node.at, _list_of(start.kind), "route", start, goals, neighbours)
    return expr.Search(node.at, NUMBER, "distance", start, goals, neighbours)


def _all_of_type(scope: Scope, at: Span, name: tree.Expression, faces: bool) -> Expression:
    card_type = scope.names.card_type(name.text, name.at) if isinstance(name, tree.Name) else None
    kind = list_of(Kind("face" if faces else "card", card_type.name if card_type else "card"))
    if card_type:
        return expr.AllOfType(at, kind, "faces" if faces else "cards", card_type)
    hint = suggest(name.at.text, scope.names.package.types)
    scope.faults.error(name.at, "unknown-type", f"There is no card type called `{name.at.text}`.", hint)
    return placeholder(kind, at)


def _unmodified(scope: Scope, at: Span, read: Expression) -> Expression:
    if isinstance(read, expr.ReadField | expr.ReadValue):
        return expr.Unmodified(at, read.kind, read)
    message = "`unmodified` takes one card's field, or a defined value."
    hint = "For several, write `each(cards, unmodified(it.NAME))`." * isinstance(read, expr.Spread)
    return read if read.kind.is_unknown else scope.faults.error(read.at, "wrong-kind", message, hint)


def _explain(scope: Scope, at: Span, argument_at: Span, read: Expression) -> Expression:
    if isinstance(read, expr.ReadField | expr.ReadValue):
        return expr.Explain(at, TEXT, read)
    if not read.kind.is_unknown:
        scope.faults.error(argument_at, "wrong-kind", "Only a card's field or a defined value can be explained.")
    return placeholder(TEXT, at)
