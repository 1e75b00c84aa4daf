"""Finds the phrases, values and example cards that are nearest to some words.

A word counts for more the rarer it is, and for more in a name than in a description. A game's cards pair printed text
with rules, so a card whose text is like the words also speaks for whatever its rules use.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..base.diagnostics import Snippet
from ..base.text import NUMBER_WORDS, forms, nearest
from ..check.names import Names
from ..model.declarations import CardDef, Definition, Package
from .catalogue import Entry, Sort, catalogue
from .terms import terms_of

_IN_A_DESCRIPTION = 0.7  # what a word counts for there, beside 1 in a name
_FOR_THE_VERB = 0.15  # more for a phrase that starts as the words do
_FOR_ALL_THE_WORDS = 0.4  # more for what has them all, and much less than that for what has some
_FOR_A_STRAY_WORD = 0.12  # less for each word of a name that was not asked for
_FOR_AN_EXAMPLE = 0.3  # more for what the nearest cards use
_FOR_A_NUMBER = 0.05  # more for a phrase that takes a number just if the words have one
_LEAST_SCORE = 0.2
_MOST_WORDS = 60
_A_NUMBER = re.compile(rf"\b(?:\d+|an?|{'|'.join(NUMBER_WORDS)})\b", re.IGNORECASE)


class Example(NamedTuple):
    card: CardDef
    sentence: str  # the one in its text that is nearest
    code: list[str]  # the lines of its rules or of its effect that are nearest
    score: float

    @property
    def is_close(self) -> bool:
        return self.score >= 0.8 and bool(self.code)


class Match(NamedTuple):
    entry: Entry
    score: float
    terms: frozenset[str]  # those that were asked for, and that it has


class Findings(NamedTuple):
    matches: list[Match]  # the nearest first
    cards: list[Example]

    def leaders(self) -> list[Entry]:
        """The nearest, what comes close in other words, and what is nearest to the words that those leave out."""
        chosen = self.matches[:1]
        for match in self.matches[1:]:
            is_new = all(match.entry.words[0] != other.entry.words[0] for other in chosen)
            if is_new and len(chosen) < 2 and match.score >= 0.7 * chosen[0].score:
                chosen.append(match)
        covered = frozenset[str]().union(*(match.terms for match in chosen))
        chosen += [match for match in self.matches if match.terms - covered][:1]
        return [match.entry for match in chosen]

    def nearest(self, most: int) -> list[Entry]:
        near = [match.entry for match in self.matches if match.score >= 0.4 * self.matches[0].score]
        shown = list(dict.fromkeys([*self.leaders(), *near]))[:most]
        return [match.entry for match in self.matches if match.entry in shown]


class _Sentence(NamedTuple):
    card: CardDef
    text: str
    terms: frozenset[str]


def code_on(card: CardDef, package: Package) -> dict[str, Snippet]:
    """By key: the effects, formulas and rules that the card itself gives."""
    modes = package.types[card.type].fields
    found = {key: value for key, value in card.values.items() if isinstance(value, Snippet) and modes[key] != "value"}
    found = {key: value for key, value in found.items() if key in card.own_keys}
    return found | ({"rules": card.rules} if card.rules else {})


class Finder:
    def __init__(
        self, package: Package, definitions: Iterable[Definition], layer: int | None, without: Collection[Snippet] = ()
    ) -> None:
        """It finds what a file of this layer can use, or with None all that is public. `without` is faulty code."""

        def is_in_sight(found: Definition) -> bool:
            return found.at.layer == layer or (not found.private and (layer is None or found.at.layer == 0))

        stored = [*package.zones.values(), *package.variables.values(), *package.fields.values()]
        self.package = package
        self.entries = [
            (entry, terms_of(" ".join(entry.words)), set(terms_of(f"{entry.title} {entry.about}")))
            for entry in catalogue(package, filter(is_in_sight, [*definitions, *stored]))
        ]
        self.sentences = [
            _Sentence(card, text, frozenset(terms_of(text)))
            for card in filter(is_in_sight, package.cards.values())
            if card.text and not any(code in without for code in code_on(card, package).values())
            for text in re.split(r"(?<=[.:;])\s+|(?<=!)\s+(?=[A-Z])", card.text)
        ]
        uses = Counter(term for _, _, terms in self.entries for term in terms)
        uses.update(term for terms in {sentence.terms for sentence in self.sentences} for term in terms)
        size = len(self.entries) + len(self.sentences)
        self.rarity = {term: math.log(1 + size / count) for term, count in uses.items()}

    @classmethod
    def of_names(cls, names: Names, layer: int, without: Collection[Snippet]) -> Finder:
        tables: list[Iterable[object]] = [*names.phrases.values(), *names.values.values(), *names.windows.values()]
        definitions = [found for table in tables for found in table if isinstance(found, Definition)]
        return cls(names.package, definitions, layer, without)

    def find(self, text: str, sort: Sort) -> Findings:
        asked, has_a_number = self._asked(text), bool(_A_NUMBER.search(text))
        cards = self._examples(asked)
        close = [(set(re.findall(r"\w+", " ".join(each.code).lower())), each.score) for each in cards[:3]]
        matches = []
        for entry, name, described in self.entries:
            if entry.sort == sort and (terms := frozenset(described & asked.keys())):
                votes = [score for used, score in close if all(forms(word) & used for word in entry.words)]
                score = _likeness(asked, name, terms) + _FOR_AN_EXAMPLE * max(votes, default=0) ** 2
                score += _FOR_A_NUMBER * (has_a_number == ("number)" in entry.title))
                matches.append(Match(entry, score * entry.weight, terms))
        matches.sort(key=lambda match: -match.score)
        return Findings([match for match in matches if match.score >= _LEAST_SCORE], cards)

    def _asked(self, text: str) -> dict[str, float]:
        """Each term with its share of the whole. A word that the game lacks may be a slip for one that it has."""
        terms = [
            term if term in self.rarity else nearest(term, self.rarity, 0.75) for term in terms_of(text)[:_MOST_WORDS]
        ]
        weights = {term: self.rarity[term] for term in terms if term}
        whole = sum(weights.values()) + terms.count(None)
        return {term: weight / whole for term, weight in weights.items()}

    def _examples(self, asked: dict[str, float]) -> list[Example]:
        best: dict[CardDef, tuple[float, str]] = {}
        for card, text, terms in self.sentences:
            if shared := terms & asked.keys():
                # A long sentence has many words by chance.
                score = sum(asked[term] for term in sorted(shared)) * (0.6 + 0.4 * len(shared) / len(terms))
                best[card] = max(best.get(card, (0, "")), (score, text))
        examples: list[Example] = []
        for card, (score, text) in sorted(best.items(), key=lambda found: -found[1][0]):
            if score < 2 * _LEAST_SCORE or len(examples) == 10:
                break
            if code := [snippet.text for snippet in code_on(card, self.package).values()]:
                terms = frozenset(terms_of(text))
                shared_terms, nearest_code = max((len(terms.intersection(terms_of(each))), each) for each in code)
                # A card may do in a field what this sentence says, and something else in its rules.
                is_about_it = shared_terms or text == card.text
                examples.append(Example(card, text, nearest_code.strip().split("\n") if is_about_it else [], score))
        return sorted(examples, key=lambda example: (not example.code, -round(example.score, 1), len(example.code)))


def _likeness(asked: dict[str, float], name: tuple[str, ...], shared: frozenset[str]) -> float:
    found = sum(share * (1 if term in name else _IN_A_DESCRIPTION) for term, share in asked.items() if term in shared)
    starts_alike = bool(name) and name[0] == next(iter(asked))
    strays = len(set(name) - asked.keys()) if shared.intersection(name) else 1
    found += _FOR_ALL_THE_WORDS * sum(share for term, share in asked.items() if term in shared) ** 2
    return found + _FOR_THE_VERB * starts_alike - _FOR_A_STRAY_WORD * strays
