"""Checks values. Each gives a node of the model with its kind, or reports an error and gives one that fits anywhere."""

import re
from typing import assert_never

from ..base.diagnostics import Span
from ..base.text import fold, suggest
from ..model import expressions as expr
from ..model.expressions import Expression
from ..model.kinds import CARD, FACE, FLAG, NOTHING, NUMBER, TEXT, Kind, list_of
from ..model.symbols import Phrase
from ..model.vocabulary import Command
from ..syntax import tree
from . import operators
from .calls import attempt_call, meaning_of
from .faults import invalid
from .fitting import as_condition, as_items, as_kind, fit, item_kind, storable, unify
from .functions import check_call, per_item
from .matching import best_reading
from .members import is_defined, read_dotted, read_name
from .names import AnyPhrase
from .scope import Scope


def check_expression(scope: Scope, node: tree.Expression) -> Expression:
    match node:
        case tree.Name():
            return read_name(scope, node)
        case tree.Number():
            return expr.Constant(node.at, NUMBER, node.value)
        case tree.Field():
            return read_dotted(scope, check_expression(scope, node.subject), node.name, node.at)
        case tree.Binary():
            return _binary(scope, node)
        case tree.Call():
            return check_call(scope, node, check_expression)
        case tree.Text():
            return _text(scope, node)
        case tree.Group():
            return check_expression(scope, node.value)
        case tree.ListOf():
            return operators.written_list(scope, node, [check_expression(scope, item) for item in node.items])
        case tree.Unary():
            return _unary(scope, node)
        case tree.Where():
            return _where(scope, node)
        case tree.Conditional():
            return _conditional(scope, node)
        case tree.Supposing():
            return _supposing(scope, node)
        case tree.Working():
            return _working(scope, node)
        case tree.Slot():
            message = "A name with a kind belongs in a definition, an event or a `modify`."
            return scope.faults.error(node.at, "misplaced", message)
        case tree.Broken():
            return invalid(node.at)
        case _:
            assert_never(node)


def check_as(scope: Scope, node: tree.Expression, kind: Kind) -> Expression:
    return as_kind(scope, check_expression(scope, node), kind)


def check_condition(scope: Scope, node: tree.Expression) -> Expression:
    return as_condition(scope, check_expression(scope, node))


def check_items(scope: Scope, node: tree.Expression) -> Expression:
    return as_items(scope, check_expression(scope, node))


def check_storable(scope: Scope, node: tree.Expression, keep_zone: bool = False) -> Expression:
    return storable(scope, check_expression(scope, node), keep_zone)


def _text(scope: Scope, node: tree.Text) -> Expression:
    if re.search(r"\{.*\}", node.text) and fold(node.text) not in scope.names.package.cards:
        hint = "Values in braces work in labels, questions, `say` and `show`."
        return scope.faults.error(node.at, "misplaced", "This text would keep its braces as they stand.", hint)
    return expr.Constant(node.at, TEXT, node.text)


def _unary(scope: Scope, node: tree.Unary) -> Expression:
    value = check_expression(scope, node.value)
    if node.operator == "not":
        return expr.Not(node.at, FLAG, as_condition(scope, value))
    value = fit(scope, value, NUMBER)
    if isinstance(value, expr.Constant) and isinstance(value.value, int):
        return expr.Constant(node.at, NUMBER, -value.value)
    return expr.Negate(node.at, NUMBER, value)


def _where(scope: Scope, node: tree.Where) -> Expression:
    return filtered(scope, node.at, check_items(scope, node.items), node.name, node.condition)


def filtered(
    scope: Scope, at: Span, items: Expression, name: tree.Name | None, condition: tree.Expression
) -> Expression:
    """The items that pass a test, in which each is `it`, or has this name."""
    test = check_test(scope, item_kind(items), name, condition)
    return expr.Where(at, _narrowed(scope, test) or items.kind, items, test)


def check_test(scope: Scope, item: Kind, name: tree.Name | None, condition: tree.Expression) -> expr.PerItem:
    if name is None:
        return per_item(scope, item, condition, FLAG, check_expression)
    inner, each = scope.naming(name, item)
    return expr.PerItem(each, check_condition(inner, condition))


def check_let_value(scope: Scope, node: tree.Let) -> tuple[Expression, Kind]:
    """With the kind of its name. `let` takes a snapshot of a zone's cards, but `c.zone` stays the place."""
    names_a_place = isinstance(node.value, tree.Field) and node.value.name.text == "zone"
    value = check_storable(scope, node.value, keep_zone=names_a_place)
    return value, CARD if value.kind == NOTHING else value.kind


def _working(scope: Scope, node: tree.Working) -> Expression:
    value, kind = check_let_value(scope, node.let)
    inner, name = scope.naming(node.let.name, kind)
    rest = check_storable(inner, node.value, keep_zone=True)
    return expr.With(rest.at, rest.kind, value, expr.PerItem(name, rest))


def _narrowed(scope: Scope, test: expr.PerItem) -> Kind | None:
    """`hand where it is helm` is a list of helms."""
    match test.value:
        case expr.IsType(subject=expr.ReadLocal(local=local), card_type=wanted) if local is test.it:
            if local.kind.base == "card" and not scope.names.package.is_a(local.kind.of, wanted.name):
                return list_of(Kind("card", wanted.name))
    return None


def _conditional(scope: Scope, node: tree.Conditional) -> Expression:
    condition = check_condition(scope, node.condition)
    then, otherwise, kind = unify(scope, check_expression(scope, node.then), check_expression(scope, node.otherwise))
    if kind.base == "effect":
        hint = "Use an `if` with a `run` under it."
        return scope.faults.error(node.at, "wrong-kind", "An effect can only be run.", hint)
    return expr.Conditional(node.at, kind, condition, then, otherwise)


def _supposing(scope: Scope, node: tree.Supposing) -> Expression:
    def attempt(phrase: AnyPhrase, slots: list[tree.Expression]) -> tuple[expr.Call | Command, int]:
        meaning = meaning_of(phrase)
        if isinstance(meaning, Command):
            # No command can be supposed. Its slots are checked only to see whether it is what the author meant.
            for slot in () if meaning is Command.END else slots:
                check_expression(scope, slot)
            return meaning, 0
        return attempt_call(scope, node.phrase.at, meaning, slots, check_expression)

    value = check_storable(scope, node.value)
    call = best_reading(scope, node.phrase.terms, attempt)
    if call is None:
        return invalid(node.phrase.at)
    if isinstance(call, expr.Call) and isinstance(call.event, Phrase) and not node.phrase.result:
        return expr.Supposing(node.at, value.kind, value, call)
    message = "`supposing` takes one of the game's own phrases, without `as`."
    return scope.faults.error(node.phrase.at, "misplaced", message)


def _binary(scope: Scope, node: tree.Binary) -> Expression:
    at, operator = node.at, node.operator
    left = check_expression(scope, node.left)
    if operator == "and" or operator == "or":
        return expr.Logic(at, FLAG, operator, as_condition(scope, left), check_condition(scope, node.right))
    if operator == "is" or operator == "is not":
        test = _is(scope, node, left)
        return test if operator == "is" else expr.Not(at, FLAG, test)
    right = check_expression(scope, node.right)
    match operator:
        case "in" | "not in":
            test = operators.membership(scope, at, left, right)
            return test if operator == "in" else expr.Not(at, FLAG, test)
        case "=" | "!=":
            return operators.equality(scope, at, operator, left, right)
        case "+" | "-":
            return operators.plus_or_minus(scope, at, operator, left, right)
        case "*" | "/" | "mod":
            return expr.Arithmetic(at, NUMBER, operator, fit(scope, left, NUMBER), fit(scope, right, NUMBER))
        case "<" | "<=" | ">" | ">=":
            return operators.order(scope, at, operator, left, right)
        case _:
            assert_never(operator)


def _is(scope: Scope, node: tree.Binary, left: Expression) -> Expression:
    """A card is tested against a type, a name or a face. For anything else, `is` means `=`."""
    is_card, word = left.kind.base in ("card", "face", "unknown"), node.right
    if is_card and isinstance(word, tree.Name) and word.text not in scope.locals:
        if card_type := scope.names.card_type(word.text, word.at):
            return expr.IsType(node.at, FLAG, left, card_type)
        if word.text != "nothing" and not is_defined(scope, word):
            hint = _hint_for_is(scope, node.left.at.text, word.text)
            return scope.faults.unknown(word, "unknown-type", f"There is no card type called `{word.text}`.", hint)
    right = check_expression(scope, node.right)
    if right.kind.item and not left.kind.element:
        hint = f"Write `{node.left.at.text} in {node.right.at.text}`."
        return scope.faults.error(node.at, "wrong-kind", "`is` compares with one thing, and this is a list.", hint)
    if is_card and right.kind.base in ("text", "face"):
        left, right = fit(scope, left, FACE), fit(scope, right, FACE)
    return operators.equality(scope, node.at, "=", left, right)


def _hint_for_is(scope: Scope, card: str, word: str) -> str:
    package = scope.names.package
    if word in ("created", "pending"):
        return f"Write `{card}.{word}`."
    for field in package.fields.values():
        if field.name == word and field.kind == FLAG:
            return f"Write `{card}.{word}`."
        if word in map(str.lower, field.kind.words):
            return f"Write `{card}.{field.name} is {word}`."
    if named := package.cards.get(word):
        return f'A card\'s name goes in quotes: "{named.name}".'
    return suggest(word, package.types)
