"""Matches a flat row of terms to a phrase's words, and groups the terms of each slot into an expression."""

from collections.abc import Iterator, Sequence
from typing import cast

from ..base.text import forms
from . import tree

# The operators by how tightly they bind, loosest first, as in the grammar.
_LEVELS = (
    ("where",),
    ("or",),
    ("and",),
    ("not",),
    ("=", "!=", "<", "<=", ">", ">=", "in", "not in", "is", "is not"),
    ("+", "-"),
    ("*", "/", "mod"),
)
THEN_BY = ", then"
_NEVER_A_VALUE = {operator for level in _LEVELS for operator in level} | {"to", "for"}


def word_of(term: tree.Node) -> str:
    """The text of a word or an operator, and nothing for any other term."""
    return term.text if isinstance(term, (tree.Name, tree.Symbol)) else ""


def split_at_then(terms: Sequence[tree.Term]) -> list[list[tree.Term]]:
    """The parts of `finish with scores a, then b`."""
    parts: list[list[tree.Term]] = [[]]
    for term in terms:
        if isinstance(term, tree.Symbol) and term.text == THEN_BY:
            parts.append([])
        else:
            parts[-1].append(term)
    return parts


def _as_value(term: tree.Term) -> tree.Expression | None:
    return None if isinstance(term, tree.Symbol) or word_of(term) in _NEVER_A_VALUE else term


class _Grouper:
    """A recursive-descent parser over terms. Each method gives None if the terms make no expression."""

    def __init__(self, terms: Sequence[tree.Term]) -> None:
        self.terms, self.next = terms, 0

    def expression(self, level: int = 0) -> tree.Expression | None:
        """The longest expression with no operator looser than those of this level."""
        if self.next == len(self.terms):
            return None
        if level == len(_LEVELS):
            return self._signed()
        return self._negated(level) if _LEVELS[level] == ("not",) else self._chain(level)

    def _take(self, operators: Sequence[str]) -> str | None:
        for size in (2, 1):
            ahead = self.terms[self.next : self.next + size]
            if len(ahead) == size and (operator := " ".join(map(word_of, ahead))) in operators:
                self.next += size
                return operator
        return None

    def _signed(self) -> tree.Expression | None:
        first = self.terms[self.next]
        if sign := self._take(("-", "+")):
            value = self.expression(len(_LEVELS))
            return tree.Unary(first.at.through(value.at), "-", value) if value and sign == "-" else value
        self.next += 1
        return _as_value(first)

    def _negated(self, level: int) -> tree.Expression | None:
        first = self.terms[self.next]
        if not self._take(("not",)):
            return self.expression(level + 1)
        value = self.expression(level)
        return value and tree.Unary(first.at.through(value.at), "not", value)

    def _chain(self, level: int) -> tree.Expression | None:
        left = self.expression(level + 1)
        while left and (operator := self._take(_LEVELS[level])):
            right = self.expression(level + 1)
            if right is None:
                return None
            at = left.at.through(right.at)
            if operator == "where":
                left = tree.Where(at, left, None, right)
            else:
                left = tree.Binary(at, cast(tree.Operator, operator), left, right)
        return left


def group(terms: Sequence[tree.Term]) -> tree.Expression | None:
    """The one expression that these terms make, if they make one."""
    if len(terms) == 1:
        return _as_value(terms[0])
    grouper = _Grouper(terms)
    found = grouper.expression()
    return found if grouper.next == len(terms) else None


def readings(
    words: Sequence[str], terms: Sequence[tree.Term], longest_slot: int | None = None
) -> Iterator[list[tree.Expression]]:
    """Each way to read the terms as these words, given as the expressions in the slots."""
    # A slot that led nowhere from some term is not tried from there again, so that many slots do not take for ever.
    dead_ends: set[tuple[int, int]] = set()

    def rest(word: int, term: int) -> Iterator[list[tree.Expression]]:
        if word == len(words) or term == len(terms):
            if word == len(words) and term == len(terms):
                yield []
        elif words[word] != "_":
            if word_of(terms[term]) in forms(words[word]):
                yield from rest(word + 1, term + 1)
        elif (word, term) not in dead_ends:
            dead_ends.add((word, term))
            furthest = min(len(terms), term + (longest_slot or len(terms)))
            # A slot at the end of the phrase must take all the terms that are left.
            for end in range(len(terms) if word + 1 == len(words) else term + 1, furthest + 1):
                for tail in rest(word + 1, end):
                    if (slot := group(terms[term:end])) is None:
                        break
                    dead_ends.discard((word, term))
                    yield [slot, *tail]

    return rest(0, 0)
