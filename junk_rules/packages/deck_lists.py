"""Reads a deck list as players keep it, and holds it to the game's limits."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..base.diagnostics import Reporter, Snippet, Span
from ..base.text import fold, forms, identifier, nearest, with_article
from ..model.declarations import CardDef, DeckEntry, DeckList, Package, ZoneDef
from .formats import HOW_TO_READ_IT, remark_of_a_newer_format, too_new

_BULLET = re.compile(r"[-*•]\s+")
# `4 Bolt`, `4x Bolt` and `4,Bolt`; then `Bolt x4`, `Bolt, 4` and `Bolt 4`; then `Bolt (4)`.
_COUNTED = (
    re.compile(r"(?P<count>\d{1,9})(?:\s?[x×]\s+|\s*[,;]\s*|\s+)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?:\s+[x×]\s?|\s*[,;:]\s*|\s+)(?P<count>\d{1,9})", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+\([x×]?(?P<count>\d{1,9})[x×]?\)", re.IGNORECASE),
)
# What other programs write after a name, such as `(M10) 146`.
_EDITION = re.compile(r"\s+[(\[](?![x×]?\d+[x×]?\))[^()\[\]]*[)\]](?:\s+[^\sx×]\S*)?$")
_MARKED_AS_A_HEADING = re.compile(r".*:|\[.*\]|[=*-]{2}.*")
_WITH_A_TOTAL = re.compile(r".*\(\d+\)")
_FOR_THE_DECK = ("deck", "main", "main_deck", "maindeck", "mainboard", "decklist", "deck_list", "cards")
_FOR_WHAT_IS_SET_ASIDE = ("sideboard", "side", "side_deck", "maybeboard", "maybe")


class Line(NamedTuple):
    """A line that names a card. `zone` is that of the heading above it, if it names one."""

    at: Span
    card: CardDef
    copies: int
    zone: ZoneDef | None


def read_deck(name: str, text: Snippet, package: Package, reporter: Reporter, is_a_hosts: bool = False) -> DeckList:
    """After an error it gives what could be read. A host's list may name the cards of any expansion."""
    if newer := remark_of_a_newer_format(text.text):
        reporter.add(Span(text, *newer.span(1)), "newer-format", too_new(newer[1]), HOW_TO_READ_IT)
        return DeckList(name, ())
    errors = reporter.errors
    lines = list(_Reader(package, reporter, is_a_hosts).lines(text))
    held = _held_to_limits(lines, package, reporter)
    for zone in package.brought_zones if reporter.errors == errors else ():
        _check_size(
            zone, sum(held[each] for each in held if each[0] is zone), lines[-1].at if lines else text.span, reporter
        )
    return as_deck(name, held)


def as_deck(name: str, held: Counter[tuple[ZoneDef, CardDef]]) -> DeckList:
    in_order = sorted(+held, key=lambda each: (each[0].name, fold(each[1].name)))
    return DeckList(name, tuple(DeckEntry(zone.name, card.name, held[zone, card]) for zone, card in in_order))


class _Reader:
    def __init__(self, package: Package, reporter: Reporter, is_a_hosts: bool) -> None:
        self._package, self._reporter, self._is_a_hosts = package, reporter, is_a_hosts
        self._zone: ZoneDef | None = None

    def lines(self, text: Snippet) -> Iterator[Line]:
        written = list(self._without_comments(text))
        for number, at in enumerate(written):
            name, count = self._split(at)
            if card := self._card(name, at):
                yield Line(at, card, 1 if count is None else count, self._zone)
            else:
                has_a_total, is_first = bool(_WITH_A_TOTAL.fullmatch(at.text)), number == 0 and len(written) > 1
                may_be_one = count is None or (has_a_total and not at.text[0].isdigit())
                if not (may_be_one and self._take_heading(at, name, is_likely=has_a_total or is_first)):
                    self._report_unknown(name, at)

    def _without_comments(self, text: Snippet) -> Iterator[Span]:
        for found in re.finditer(r"\S.*", text.text):
            line = found[0].rstrip()
            start = bullet.end() if (bullet := _BULLET.match(line)) else 0
            at = Span(text, found.start() + start, found.start() + len(line))
            # A name may have a `#` in it, so a comment starts at the last one that leaves a card before it.
            cuts = [each.start() for each in re.finditer(r"(?:^|\s)(?=#|//)", at.text)][:20]
            parts = [at, *(at._replace(end=at.start + len(at.text[:cut].rstrip())) for cut in reversed(cuts))]
            kept = next((part for part in parts if self._card(self._split(part)[0], part)), parts[-1])
            if kept.text:
                yield kept

    def _split(self, at: Span) -> tuple[str, int | None]:
        """The name and the count. A card may be called `10 of Cups`, so a line that is a name has no count."""
        text = at.text[:1000]
        readings = [(found["name"], int(found["count"])) for form in _COUNTED if (found := form.fullmatch(text))]
        tried: list[tuple[str, int | None]] = [(text, None), *readings]
        return next((each for each in tried if self._card(each[0], at)), tried[min(1, len(readings))])

    def _card(self, name: str, at: Span) -> CardDef | None:
        for spelling in (name, name.strip('"“”'), _EDITION.sub("", name)):
            found = self._package.cards.get(fold(spelling)) if self._is_a_hosts else self._package.card_at(spelling, at)
            if found:
                return found
        return None

    def _take_heading(self, at: Span, name: str, is_likely: bool) -> bool:
        """Whether the line is one. The name of a zone sends the cards below it there.

        A title, or words with a total after them, `is_likely` to be one unless it is nearly the name of a card.
        """
        package, words = self._package, identifier(re.sub(r"\(\d+\)|[^\w\s]", " ", at.text))
        zones = {zone.name: zone for zone in package.brought_zones}
        if words in zones or words in _FOR_THE_DECK:
            self._zone = zones.get(words)
        elif words in _FOR_WHAT_IS_SET_ASIDE:
            hint = "Take these cards out, or start their lines with `#`."
            self._reporter.add(at, "illegal-deck", f"{package.name} has no `{words}` to bring cards to.", hint)
        elif not _MARKED_AS_A_HEADING.fullmatch(at.text) and forms(words).isdisjoint(package.types):
            return is_likely and not nearest(name, self._names())
        return True

    def _names(self) -> Iterable[str]:
        return (card.name for card in self._package.cards.values() if self._package.is_brought(card))

    def _report_unknown(self, name: str, at: Span) -> None:
        if fold(name) not in self._reporter.doubtful:
            close = nearest(name, self._names())
            hint = "Write a count and a name, as in `4 Name`. End a heading with `:`, and start a remark with `#`."
            message = f"There is no card called `{name[:100]}`."
            self._reporter.add(at, "unknown-card", message, f"Did you mean `{close}`?" if close else hint)


def _held_to_limits(lines: list[Line], package: Package, reporter: Reporter) -> Counter[tuple[ZoneDef, CardDef]]:
    held, copies_so_far = Counter[tuple[ZoneDef, CardDef]](), Counter[CardDef]()
    for at, card, copies, heading in lines:
        zone = heading or package.zones[card.starts_in]
        copies_so_far[card] += copies
        if not package.is_brought(card):
            reason = f"it starts in `{card.starts_in}`" if card.copies else "it has `copies: 0`"
            reporter.add(at, "illegal-deck", f"A deck cannot have {card.name}, since {reason}.", "Take it out.")
        elif not zone.may_hold(package.types[card.type]):
            message = f"{card.name} is {with_article(card.type)}, which `{zone.name}` does not hold."
            reporter.add(at, "illegal-deck", message, f"Put it under the heading `{card.starts_in}:`.")
        elif (excess := copies_so_far[card] - (most := package.most_copies(card, zone))) > 0:
            message = f"A deck can have at most {most:,} of {card.name}, and this makes {copies_so_far[card]:,}."
            reporter.add(at, "illegal-deck", message, f"Take out {excess:,}.")
        else:
            held[zone, card] += copies
    return held


def _check_size(zone: ZoneDef, size: int, at: Span, reporter: Reporter) -> None:
    assert zone.brought
    fewest, most, _ = zone.brought
    if not fewest <= size <= most:
        bound = f"needs at least {fewest:,}" if size < fewest else f"takes at most {most:,}"
        hint = f"Add {fewest - size:,}." if size < fewest else f"Take out {size - most:,}."
        reporter.add(at, "illegal-deck", f"This list has {size:,} for `{zone.name}`, which {bound}.", hint)
