"""Finds which phrase a row of terms means.

Every reading of the terms as some phrase's words is checked with its errors held back, and the best one is kept. A
reading with no errors is better than one with some. Then an expansion's own phrase is better than the game's, and that
than a built-in one. Then more words are better than more slots, and a closer kind than a looser one. A tie is an error.
"""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from ..base.diagnostics import Span
from ..base.text import forms
from ..model.symbols import Phrase
from ..syntax import tree
from ..syntax.grouping import readings, word_of
from .faults import Problem
from .names import AnyPhrase, is_in_reach
from .scope import Scope

T = TypeVar("T")
# Checks one reading, given as what stands in each slot. It gives what the reading means, and the cost of fitting it.
Attempt = Callable[[AnyPhrase, list[tree.Expression]], tuple[T | None, int]]

_MOST_READINGS = 20  # of one phrase


class _Rank(NamedTuple):
    """The lowest is the best."""

    has_problems: bool
    is_builtin: bool  # So a built-in that is added later changes no game.
    is_the_games: bool  # So a phrase that the game gains later changes no expansion.
    words_negated: int  # So more words, and fewer slots, come first.
    problems: int
    cost: int


class _Reading(NamedTuple, Generic[T]):
    rank: _Rank
    phrase: AnyPhrase
    meaning: T | None
    problems: list[Problem]


def heading(phrase: AnyPhrase) -> str:
    return phrase.name if isinstance(phrase, Phrase) else phrase.heading


def best_reading(
    scope: Scope, terms: Sequence[tree.Term], attempt: Attempt[T], longest_slot: int | None = None
) -> T | None:
    """What the terms mean. It gives None after an error."""
    at, tried = terms[0].at.through(terms[-1].at), list[_Reading[T]]()
    for word in sorted(forms(word_of(terms[0]))):
        for phrase in scope.names.phrases.get(word, ()):
            if not isinstance(phrase, Phrase) or is_in_reach(at, phrase):
                for slots in islice(readings(phrase.words, terms, longest_slot), _MOST_READINGS):
                    tried.append(_try_reading(scope, at, phrase, slots, attempt))
    if not tried:
        _report_no_such_phrase(scope, terms, at)
        return None
    best, *others = sorted(tried, key=lambda reading: reading.rank)
    for problem in best.problems:
        scope.faults.error(*problem)
    if best.problems:
        return None
    doubtful = scope.faults.reporter.doubtful
    if others and others[0].rank == best.rank and not any(word_of(term) in doubtful for term in terms):
        message = f"This could mean {_with_place(best.phrase)} or {_with_place(others[0].phrase)}."
        scope.faults.error(at, "ambiguous-phrase", message, "Add brackets, or reword one of them.")
        return None
    return best.meaning


def _try_reading(
    scope: Scope, at: Span, phrase: AnyPhrase, slots: list[tree.Expression], attempt: Attempt[T]
) -> _Reading[T]:
    problems: list[Problem] = []
    with scope.faults.holding(problems):
        if isinstance(phrase, Phrase):
            scope.names.resolve(at, [phrase])
        meaning, cost = attempt(phrase, slots)
    is_builtin = not problems and not isinstance(phrase, Phrase)
    is_the_games = not problems and isinstance(phrase, Phrase) and phrase.at.layer != at.layer
    gives_way = is_the_games and scope.names.package.revision.expansions_come_first
    rank = _Rank(bool(problems), is_builtin, gives_way, len(slots) - len(phrase.words), len(problems), cost)
    return _Reading(rank, phrase, meaning, problems)


def _with_place(phrase: AnyPhrase) -> str:
    return f"`{heading(phrase)}` ({phrase.at.place if isinstance(phrase, Phrase) else 'built in:1:1'})"


def _report_no_such_phrase(scope: Scope, terms: Sequence[tree.Term], at: Span) -> None:
    """mending/ gives this error a better hint, once all the game's rules are known."""
    if not forms(word_of(terms[0])) & scope.faults.reporter.doubtful:
        message = f"No phrase reads `{' '.join(at.text.split())}`."
        scope.faults.error(at, "unknown-phrase", message, "`junk-rules show` lists the phrases.")
