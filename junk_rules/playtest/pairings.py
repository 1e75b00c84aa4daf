"""Checks the decks that a simulation is given, names the row of each in the report, and says which meet in a game."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from ..base.errors import UsageError
from ..base.text import printable
from ..model.declarations import DeckList, Package
from ..packages.decks import RANDOM, deck_names, deck_of_host, random_deck

GivenDeck = str | Path | Mapping[str, int]


class Contender(NamedTuple):
    row: str  # its name in the report
    deck: DeckList | None  # None for a new random list in each game

    def for_one_game(self, package: Package, seat: int, seed: int) -> DeckList:
        return random_deck(package, seat, seed) if self.deck is None else self.deck


def enter_decks(package: Package, decks: Sequence[GivenDeck] | None) -> tuple[Contender, ...]:
    """By default, all of the game's lists. A deck that is given twice is entered once."""
    if decks is None:
        decks = (deck_names(package) or [RANDOM]) if package.brought_zones else []
    elif not package.brought_zones:
        raise UsageError(f"{package.name} has no deck lists: none of its zones is `brought`.")
    elif isinstance(decks, str | bytes) or not isinstance(decks, Sequence) or not decks:
        raise UsageError("`decks` is a list of one or more decks.")
    entered: dict[object, tuple[GivenDeck, DeckList | None, str]] = {}
    for number, given in enumerate(decks):
        read = deck_of_host(given, package, number, seed=0)
        deck = None if given == RANDOM and RANDOM not in package.deck_files else read
        identity = os.path.realpath(given) if isinstance(given, Path) else deck
        entered.setdefault(identity, (given, deck, read.name or f"deck {number + 1}"))
    rows = _rows([(given, name) for given, _, name in entered.values()])
    return tuple(Contender(row, deck) for row, (_, deck, _) in zip(rows, entered.values(), strict=True))


def _rows(named: list[tuple[GivenDeck, str]]) -> list[str]:
    """Where decks share a name, a file goes by its path. Any that would still read alike are numbered."""
    uses, rows = Counter(name for _, name in named), list[str]()
    for given, name in named:
        shown = printable(" ".join((str(given) if uses[name] > 1 and isinstance(given, Path) else name).split()))
        candidates = chain([shown], (f"{shown} #{number}" for number in count(2)))
        rows.append(next(row for row in candidates if row not in rows))
    return rows


def lineup(decks: Sequence[Contender], sides: int, number: int) -> list[Contender]:
    """The deck of each side in one game. A side is a team, or else a seat.

    A table is some decks in an order. It is played once from each seat, and then each of its decks gives way to the
    next in the list. When that has gone all the way round, the gaps between them change. So every table comes up in
    the end, and a run that stops sooner has still treated the decks alike. Too few decks go round the table again.
    """
    table, turn = divmod(number, sides)
    spacing, first = divmod(table, len(decks))
    gaps, unused = [0], list(range(1, len(decks)))
    while unused and len(gaps) < sides:
        spacing, index = divmod(spacing, len(unused))
        gaps.append(unused.pop(index))
    return [decks[(first + gaps[(side - turn) % sides % len(gaps)]) % len(decks)] for side in range(sides)]
