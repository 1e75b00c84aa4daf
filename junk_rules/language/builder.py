"""Builds syntax nodes as Lark reduces each rule of the grammar. Lark's own trees are never made."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lark import Token

from ..base.diagnostics import Snippet, Span
from .syntax import Node

# The fields of each node, in the grammar's order.
_FIELDS = {
    name: fields.split()
    for name, fields in {
        "phrase_def": "private pattern body",
        "value_def": "private head value",
        "window_def": "private head asking passing includes",
        "show": "label binders guard",
        "always": "label value",
        "advice": "label guard value",
        "slot": "name kind",
        "property": "subject name",
        "signature": "name parameters",
        "trigger": "timing event guard limit body",
        "watcher": "condition limit body",
        "modifier": "target change value guard",
        "action": "label windows binders guard limit body",
        "placed": "zones rules",
        "binder": "name items",
        "let": "name value",
        "offer": "once windows players until",
        "if": "branches otherwise",
        "branch": "condition body",
        "for": "name items body",
        "while": "condition body",
        "repeat": "count body",
        "phase": "name body",
        "lasting": "yours phase edge rules",
        "menu": "asking items otherwise",
        "item": "label guard body",
        "may": "label body otherwise",
        "exactly": "most",
        "up_to": "most",
        "between": "least most",
        "any_number": "",
        "in_order": "",
        "phrase": "terms result",
        "supposing": "value phrase",
        "conditional": "condition then otherwise",
        "where": "items condition",
        "field": "subject name",
        "call": "name arguments",
        "list": "items",
        "broken": "",
    }.items()
}
_LISTS = {
    *("rules", "effect", "formula", "pattern", "annotation", "parameters", "includes", "event", "zones", "windows"),
    *("binders", "rule_block", "block", "branches", "items", "terms", "arguments", "outcomes"),
}
_WRAPPERS = {"asking", "passing", "guard", "limit_key", "until", "else", "result"}


class _Part(NamedTuple):
    """What a rule gives when that is not a node."""

    value: Any
    at: Span | None


class Builder:
    """Lark looks up a method for each rule. All tokens are kept, so that a node's span covers its keywords."""

    snippet: Snippet
    offset = 0

    def __getattr__(self, rule: str) -> Callable[[list[Any]], Any]:
        if rule in _FIELDS:
            return lambda children: self._node(rule, children)
        if rule in _LISTS:
            return lambda children: _Part(_values(children), self._span(children))
        if rule in _WRAPPERS:
            return lambda children: _Part(_values(children)[0], self._span(children))
        if rule in ("timing", "change", "edge"):
            return lambda children: _Part(" ".join(children), self._span(children))
        if rule in ("private", "one", "your"):
            return lambda children: _Part(True, self._span(children))
        raise AttributeError(rule)

    def _token(self, token: Any, trim: int = 0) -> Span:
        return Span(self.snippet, self.offset + token.start_pos, self.offset + token.end_pos - trim)

    def _edge(self, child: Any) -> Span | None:
        if type(child) is Token:
            return None if child.type in ("_NL", "_INDENT", "_DEDENT") else self._token(child)
        return None if child is None else child.at

    def _span(self, children: list[Any]) -> Any:
        first = next(filter(None, map(self._edge, children)), None)
        return first and first.through(next(filter(None, map(self._edge, reversed(children)))))

    def _node(self, rule: str, children: list[Any]) -> Node:
        return Node(rule, self._span(children), **dict(zip(_FIELDS[rule], _values(children), strict=True)))

    def name(self, children: list[Any]) -> Node:
        return Node("name", self._token(children[0]), text=children[0].value)

    def symbol(self, children: list[Any]) -> Node:
        return Node("symbol", self._token(children[0]), text=children[0].value)

    def callee(self, children: list[Any]) -> Node:
        return Node("name", self._token(children[0], 1), text=children[0].value[:-1])

    def number(self, children: list[Any]) -> Node:
        # The schema refuses a large number. This keeps `int` from refusing a huge one first.
        return Node("number", self._token(children[0]), value=int(children[0].lstrip("0")[:30] or "0"))

    def text(self, children: list[Any]) -> Node:
        at = self._token(children[0])
        return Node("text", at, text=at.text[1:-1])

    def group(self, children: list[Any]) -> Node:
        inner: Node = children[1]
        return Node("group", self._span(children), value=inner)

    def binary(self, children: list[Any]) -> Node:
        operator = " ".join(" ".join(children[1:-1]).split())
        return Node("binary", self._span(children), operator=operator, left=children[0], right=children[-1])

    def unary(self, children: list[Any]) -> Node:
        return Node("unary", self._span(children), operator=str(children[0]), value=children[1])

    def line(self, children: list[Any]) -> Node:
        statement: Node = children[0]
        guard = _values(children)[1]
        if guard is None:
            return statement
        at = self._span(children)
        return Node("if", at, branches=[Node("branch", at, condition=guard, body=[statement])], otherwise=None)

    def have(self, children: list[Any]) -> Node:
        players, body = _values(children)
        return Node("have", self._span(children), players=players, body=body if type(body) is list else [body])

    have_block = have

    def limit(self, children: list[Any]) -> Node:
        *times, phase, key = _values(children)
        count = times[0].value if times else 1 if children[1] == "once" else 2
        return Node("limit", self._span(children), times=count, phase=phase, key=key)

    def choose(self, children: list[Any]) -> Node:
        optional = children[0] == "may"
        amount, name, items, asking, *outcomes = _values([None] * optional + children)
        body, otherwise = outcomes[0] if outcomes else (None, None)
        fields = {"amount": amount, "name": name, "items": items, "asking": asking}
        return Node("choose", self._span(children), optional=optional, **fields, body=body, otherwise=otherwise)

    may_choose = choose


def _values(children: list[Any]) -> list[Any]:
    return [child.value if type(child) is _Part else child for child in children if type(child) is not Token]
