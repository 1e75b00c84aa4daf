"""Builds syntax nodes as Lark reduces each rule of the grammar. Lark's own trees are never made."""

from collections.abc import Callable, Iterable
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from lark import Token

from ..base.diagnostics import Span
from . import tree
from .grouping import THEN_BY
from .json_form import TAGS

# What Lark hands to a rule: its tokens, what its inner rules gave, and None for each optional part that is missing.
# Only the grammar says which is where.
Children = list[Any]

# The rules that give a list of their parts, and those that give their one part without the words around it.
_LISTS = (
    *("rules", "effect", "formula", "pattern", "annotation", "parameters", "includes", "event", "zones", "windows"),
    *("binders", "rule_block", "block", "branches", "items", "terms", "arguments", "outcomes", "other_endings"),
)
_WRAPPERS = (
    *("asking", "passing", "guard", "limit_key", "until", "as_long_as", "else", "result", "such_that", "item_name"),
    "last_line",
)
_LAYOUT_TOKENS = ("_NL", "_INDENT", "_DEDENT")


class Part(NamedTuple):
    """What a rule gives when that is not a node. It keeps a span, so that the node around it can work out its own."""

    value: object
    at: Span | None


class Builder:
    """All tokens are kept, so that a node's span covers its keywords. `text` is the span that is being parsed."""

    text: Span

    def callbacks(self) -> SimpleNamespace:
        """What Lark is to call for each rule. By default, a rule gives the node whose tag is the rule's name."""
        table: dict[str, Callable[[Children], object]] = {tag: partial(self._node, made) for made, tag in TAGS.items()}
        table |= dict.fromkeys(_LISTS, self._list)
        table |= dict.fromkeys(_WRAPPERS, self._unwrapped)
        table |= dict.fromkeys(("timing", "change", "edge"), self._words)
        table |= dict.fromkeys(("private", "one", "your", "without_passing"), self._mark)
        table |= {"name": self._name, "symbol": self._symbol, "callee": self._callee, "number": self._number}
        table |= {"text": self._text, "binary": self._binary, "unary": self._unary}
        table |= {"line": self._line, "limit": self._limit, "at_once": partial(self._have, tree.AtOnce)}
        table |= dict.fromkeys(("have", "have_block"), partial(self._have, tree.Have))
        table |= {"choose": self._choose, "may_choose": self._choose}
        return SimpleNamespace(**table)

    # Spans

    def _token_span(self, token: Token) -> Span:
        start = self.text.start + (token.start_pos or 0)
        return Span(self.text.snippet, start, start + len(token))

    def _ends(self, children: Iterable[Token | tree.Node | Part | None]) -> tuple[int, int] | None:
        """Where the first child that has any text starts and ends."""
        for child in children:
            if isinstance(child, Token):
                if child.type not in _LAYOUT_TOKENS:
                    start = self.text.start + (child.start_pos or 0)
                    return start, start + len(child)
            elif child is not None and (at := child.at):
                return at.start, at.end
        return None

    def _span_if_any(self, children: Children) -> Span | None:
        first, last = self._ends(children), self._ends(reversed(children))
        return Span(self.text.snippet, first[0], last[1]) if first and last else None

    def _span(self, children: Children) -> Span:
        at = self._span_if_any(children)
        assert at, "every node has a token"
        return at

    # Rules that give no node

    def _list(self, children: Children) -> Part:
        return Part(_values(children), self._span_if_any(children))

    def _unwrapped(self, children: Children) -> Part:
        return Part(_values(children)[0], self._span(children))

    def _words(self, children: Children) -> Part:
        return Part(" ".join(children), self._span(children))

    def _mark(self, children: Children) -> Part:
        return Part(True, self._span(children))

    # Rules that give a node

    def _node(self, made: type[tree.Node], children: Children) -> tree.Node:
        """The rule's parts are the node's fields, in order."""
        return made(self._span(children), *_values(children))

    def _name(self, children: Children) -> tree.Name:
        return tree.Name(self._token_span(children[0]), children[0].value)

    def _symbol(self, children: Children) -> tree.Symbol:
        token = children[0]
        return tree.Symbol(self._token_span(token), THEN_BY if token.type == "THEN_BY" else token.value)

    def _callee(self, children: Children) -> tree.Name:
        """The token is a name with the opening bracket that follows it."""
        at = self._token_span(children[0])
        return tree.Name(at._replace(end=at.end - 1), children[0].value[:-1])

    def _number(self, children: Children) -> tree.Number:
        # The schema refuses a large number. Cutting off digits keeps `int` from refusing a huge one first.
        return tree.Number(self._token_span(children[0]), int(children[0].lstrip("0")[:30] or "0"))

    def _text(self, children: Children) -> tree.Text:
        """The parser saw only filler between the quotes, so the text is taken from the file."""
        at = self._token_span(children[0])
        return tree.Text(at, at.text[1:-1])

    def _binary(self, children: Children) -> tree.Binary:
        operator = cast(tree.Operator, " ".join(" ".join(children[1:-1]).split()))
        return tree.Binary(self._span(children), operator, children[0], children[-1])

    def _unary(self, children: Children) -> tree.Unary:
        return tree.Unary(self._span(children), children[0].value, children[1])

    def _line(self, children: Children) -> tree.Statement:
        """A statement that ends in `if ...` becomes an `if` around the statement."""
        statement: tree.Statement = children[0]
        guard = _values(children)[1]
        if guard is None:
            return statement
        at = self._span(children)
        return tree.If(at, [tree.Branch(at, guard, [statement])], None)

    def _have(self, made: type[tree.Have | tree.AtOnce], children: Children) -> tree.Node:
        players, body = _values(children)
        return made(self._span(children), players, body if isinstance(body, list) else [body])

    def _limit(self, children: Children) -> tree.Limit:
        *number, phase, key = _values(children)
        times = number[0].value if number else 1 if children[1] == "once" else 2
        return tree.Limit(self._span(children), times, phase, key)

    def _choose(self, children: Children) -> tree.Choose:
        optional = children[0] == "may"
        # `may choose` has no place for an amount.
        amount, name, items, such_that, asking, *outcomes = _values([None, *children] if optional else children)
        body, otherwise = outcomes[0] if outcomes else (None, None)
        return tree.Choose(self._span(children), optional, amount, name, items, such_that, asking, body, otherwise)


def _values(children: Children) -> Children:
    return [child.value if type(child) is Part else child for child in children if type(child) is not Token]
