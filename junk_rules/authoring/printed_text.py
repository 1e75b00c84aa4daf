"""Finds the cards whose printed text has a number that is nowhere in their rules or their fields."""

import re
from collections.abc import Iterator

from ..base.diagnostics import Reporter, Snippet, Span
from ..base.text import NUMBER_WORDS, fold, join
from ..model.declarations import CardDef, Package, Written

# `one` is left out, since it is more often no number: "one of your cards", "this one".
_WORDS = {word: number for word, number in NUMBER_WORDS.items() if number != 1} | {"twice": 2}
_NUMBER = re.compile(
    rf"(?<![\w#])(?:\d{{1,3}}(?:,\d{{3}})+|\d{{1,18}})(?!\d)|\b(?:{'|'.join(_WORDS)})\b", re.IGNORECASE
)
_LABEL_OR_COMMENT = re.compile(r'["“][^"”\n]*["”]|#.*')
# Rules say this with `count`, and need no number.
_ONE_FOR_EACH = re.compile(r"\b1(?= (?:\w+ ){0,2}(?:for each|for every|per)\b)")
# The face in `create 2 "Soldier" in field`. A card's text may well quote the numbers of what it creates.
_CREATED = re.compile(r'\bcreate\b[^"“\n]*["“]([^"”\n]+)["”]', re.IGNORECASE)
_ONE = re.compile(r"\b(?:an?|one|once)\b", re.IGNORECASE)


def warn_of_text_that_differs(package: Package, paths: frozenset[str] | None, reporter: Reporter) -> None:
    """It looks at the cards that these files give or change."""
    for card in package.cards.values():
        is_own = paths is None or any(at.path in paths for at in card.places.values())
        if card.is_removed or not (is_own and "text" in card.places):
            continue
        written = list(_written_on(card, package))
        created = [package.cards.get(fold(name)) for text in written for name in _CREATED.findall(text)]
        written += [text for other in created if other for text in _written_on(other, package)]
        at, known = card.places["text"], {number for text in written for number in _numbers(text)}
        printed = at.text.replace(card.written_name, " " * len(card.written_name))
        printed = _ONE_FOR_EACH.sub(" ", printed)
        missing = [found for found in _NUMBER.finditer(printed) if _value(found[0]) not in known]
        if missing:
            said = join(list(dict.fromkeys(f"`{found[0]}`" for found in missing)))
            has = join([str(number) for number in sorted(known - {0})]) or "no number"
            message = f"The text of {card.name} says {said}, but its rules and fields have {has}."
            place = Span(at.snippet, at.start + missing[0].start(), at.start + missing[0].end())
            reporter.add(place, "text-differs", message, "Check that the card does what it says.")


def _value(word: str) -> int:
    return _WORDS[word.lower()] if word.isalpha() else int(word.replace(",", ""))


def _numbers(text: str) -> Iterator[int]:
    """A label can drift from the rules just as the card's text can, so it does not count."""
    code = _LABEL_OR_COMMENT.sub("", text)
    yield from (_value(found[0]) for found in _NUMBER.finditer(code))
    if _ONE.search(code):
        yield 1


def _written_on(card: CardDef, package: Package) -> Iterator[str]:
    """Its fields and its rules, with those that it has from its types."""

    def texts(value: Written) -> Iterator[str]:
        if isinstance(value, tuple):
            yield from (text for item in value for text in texts(item))
        elif not isinstance(value, bool):
            yield value.text if isinstance(value, Snippet) else str(value)

    yield from texts(tuple(card.values.values()))
    yield from (rules.text for rules in (card.rules, *(each.rules for each in package.types_of(card))) if rules)
