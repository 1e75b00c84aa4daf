"""Checks the operators whose meaning depends on the kinds of their operands, and lists that are written out."""

from collections.abc import Sequence
from functools import reduce
from typing import Literal

from ..base.diagnostics import Span
from ..base.text import fold
from ..model import expressions as expr
from ..model.expressions import Expression
from ..model.kinds import CARDS, FACE, FLAG, NOTHING, NUMBER, NUMBERS, TEXT, UNKNOWN, Kind, list_of
from ..syntax import tree
from .faults import invalid
from .fitting import as_items, as_rank, constant_text, fit, item_kind, listed, placeholder, unify
from .members import read_dotted
from .scope import Scope


def plus_or_minus(
    scope: Scope, at: Span, operator: Literal["+", "-"], left: Expression, right: Expression
) -> Expression:
    """The left side decides whether this is about numbers or lists."""
    if left.kind.base in ("list", "zone", "card", "player"):
        left, right, kind = unify(scope, listed(left), listed(right))
        return expr.Join(at, kind, left, right) if operator == "+" else expr.Without(at, left.kind, left, right)
    if left.kind.is_unknown or right.kind.is_unknown:
        return invalid(at)
    return expr.Arithmetic(at, NUMBER, operator, fit(scope, left, NUMBER), fit(scope, right, NUMBER))


def equality(scope: Scope, at: Span, operator: Literal["=", "!="], left: Expression, right: Expression) -> Expression:
    has_effect = "effect" in (left.kind.base, right.kind.base)
    if has_effect or bool(left.kind.element) != bool(right.kind.element):
        # A list is not compared with one thing, nor an effect with anything. Fitting them gives the usual errors.
        right = fit(scope, right, left.kind) if right.kind.element else right
        left = fit(scope, left, NUMBER if right.kind.base == "effect" else right.kind)
    left, right, _ = unify(scope, left, right)
    return expr.Compare(at, FLAG, operator, left, right)


def order(
    scope: Scope, at: Span, operator: Literal["<", "<=", ">", ">="], left: Expression, right: Expression
) -> Expression:
    """Numbers are compared, and so are two words of one `one_of`, or two lists of numbers."""
    if left.kind == right.kind == NUMBERS:
        return expr.Compare(at, FLAG, operator, left, right)
    words = left.kind if left.kind.words else right.kind
    if words.words and all(side.kind == words or constant_text(side) is not None for side in (left, right)):
        left, right = fit(scope, left, words), fit(scope, right, words)
        return expr.Compare(at, FLAG, operator, as_rank(scope, left), as_rank(scope, right))
    return expr.Compare(at, FLAG, operator, fit(scope, left, NUMBER), fit(scope, right, NUMBER))


def membership(scope: Scope, at: Span, item: Expression, among: Expression) -> Expression:
    """`item in among`. A name is looked for among cards by their faces."""
    if among.kind.item and among.kind.item.base == "zone" and item.kind.base != "zone":
        among = fit(scope, among, CARDS)
    items = as_items(scope, among)
    held, sought = item_kind(items), item.kind
    if held.base == "face" and sought.base == "text" and not isinstance(item, expr.Constant):
        items = fit(scope, items, list_of(TEXT))
    elif held.base == "card" and sought.base in ("text", "face"):
        item, items = fit(scope, item, FACE), read_dotted(scope, items, tree.Name(at, "face"), items.at)
    elif held.base == "text" and isinstance(items, expr.ListOf) and sought.words:
        items = fit(scope, items, list_of(sought))
    elif held.base == "text" and isinstance(items, expr.ListOf) and sought.base in ("card", "face"):
        item, items = fit(scope, item, FACE), fit(scope, items, list_of(FACE))
    elif held.base != "nothing":
        item = fit(scope, item, held if held.item else Kind(held.base, words=held.words))
    return expr.Contains(at, FLAG, item, items)


def written_list(scope: Scope, node: tree.ListOf, items: Sequence[Expression]) -> Expression:
    """`[a, b]`, whose kind is the nearest that holds all of its items."""
    if _names_cards(scope, items):
        items = [fit(scope, item, FACE) for item in items]
    kind = items[0].kind if items else NOTHING
    for item in items:
        if item.kind.base in ("list", "effect"):
            return scope.faults.error(item.at, "wrong-kind", f"A list cannot hold {item.kind}.", "Join lists with `+`.")
        _, _, kind = unify(scope, placeholder(kind, node.items[0].at), item)
    fitted = tuple(fit(scope, item, kind) for item in items)
    if kind.item and scope.names.package.revision.written_lists_are_flat:
        # As in `[hand, top(deck)]`, where each item has become a list of cards.
        return reduce(lambda left, right: expr.Join(node.at, kind, left, right), fitted)
    return expr.ListOf(node.at, UNKNOWN if kind.is_unknown else list_of(kind), fitted)


def _names_cards(scope: Scope, items: Sequence[Expression]) -> bool:
    """Whether they are all text, with a card's name among them and no word of a `one_of`."""
    texts = [text for item in items if (text := constant_text(item)) is not None and item.kind == TEXT]
    return (
        len(texts) == len(items)
        and any(fold(text) in scope.names.package.cards for text in texts)
        and not any(text.lower() in scope.names.words for text in texts)
    )
