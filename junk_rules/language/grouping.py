"""Matches a flat row of terms to a phrase's words, and groups the terms of each slot into an expression."""

from collections.abc import Iterator, Sequence

from ..base.text import forms
from .syntax import Node

# Loosest first, as in the grammar.
_LEVELS = (
    ("where",),
    ("or",),
    ("and",),
    ("not",),
    ("=", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"),
    ("+", "-"),
    ("*", "/", "mod"),
)
_OPERATORS = {operator for level in _LEVELS for operator in level} | {"to", "for"}


def word_of(term: Node) -> str:
    return str(term.text) if term.tag in ("name", "symbol") else ""


class _Grouper:
    def __init__(self, terms: Sequence[Node]) -> None:
        self.terms, self.next = terms, 0

    def _take(self, operators: Sequence[str]) -> str | None:
        for size in (2, 1):
            ahead = self.terms[self.next : self.next + size]
            if len(ahead) == size and (operator := " ".join(map(word_of, ahead))) in operators:
                self.next += size
                return operator
        return None

    def level(self, depth: int) -> Node | None:
        if self.next == len(self.terms):
            return None
        first = self.terms[self.next]
        if depth == len(_LEVELS) or _LEVELS[depth] == ("not",):
            if operator := self._take(("-", "+") if depth == len(_LEVELS) else ("not",)):
                value = self.level(depth)
                if value is None or operator == "+":
                    return value
                return Node("unary", first.at.through(value.at), operator=operator, value=value)
            if depth < len(_LEVELS):
                return self.level(depth + 1)
            self.next += 1
            return None if word_of(first) in _OPERATORS else first
        left = self.level(depth + 1)
        while left and (operator := self._take(_LEVELS[depth])):
            right = self.level(depth + 1)
            if right is None:
                return None
            at = left.at.through(right.at)
            if operator == "where":
                left = Node("where", at, items=left, condition=right)
            else:
                left = Node("binary", at, operator=operator, left=left, right=right)
        return left


def group(terms: Sequence[Node]) -> Node | None:
    """The one expression that these terms make, if they make one."""
    if len(terms) == 1:
        return None if word_of(terms[0]) in _OPERATORS else terms[0]
    grouper = _Grouper(terms)
    found = grouper.level(0)
    return found if grouper.next == len(terms) else None


def readings(words: Sequence[str], terms: Sequence[Node], longest_slot: int | None = None) -> Iterator[list[Node]]:
    """Each way to read the terms as these words, as the expressions in its slots."""
    dead_ends: set[tuple[int, int]] = set()

    def rest(word: int, term: int) -> Iterator[list[Node]]:
        if word == len(words) or term == len(terms):
            if word == len(words) and term == len(terms):
                yield []
        elif words[word] != "_":
            if word_of(terms[term]) in forms(words[word]):
                yield from rest(word + 1, term + 1)
        elif (word, term) not in dead_ends:
            dead_ends.add((word, term))
            for end in range(term + 1, min(len(terms), term + (longest_slot or len(terms))) + 1):
                for tail in rest(word + 1, end):
                    if (slot := group(terms[term:end])) is None:
                        break
                    dead_ends.discard((word, term))
                    yield [slot, *tail]

    return rest(0, 0)
