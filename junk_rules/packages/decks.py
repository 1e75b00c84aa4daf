"""Settles which deck list each player brings: a package's own, a host's, or a random one."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from random import Random

from ..base import limits
from ..base.diagnostics import Reporter, Snippet, Source, TooManyFaultsError
from ..base.errors import UsageError
from ..base.text import fold, identifier, suggest
from ..model.declarations import CardDef, DeckList, Package, ZoneDef
from .deck_lists import as_deck, read_deck
from .encodings import decode, tidy

# The name for a list that is made up from the game's seed, unless the package has a list of that name.
RANDOM = "random"
_MOST_ERRORS = 20


def read_deck_files(sources: Sequence[Source], is_expanded: bool, package: Package, reporter: Reporter) -> None:
    """An expansion may rightly ban a card of one of the game's lists. That list then fails only when it is used."""
    for source in sources if package.brought_zones else ():
        name, may_be_banned = Path(source.path).stem, is_expanded and source.layer == 0
        own_reporter = Reporter(limit=sys.maxsize) if may_be_banned else reporter
        errors, key = own_reporter.errors, identifier(name)
        package.deck_files[key] = source.whole
        package.decks.pop(key, None)
        deck = read_deck(name, source.whole, package, own_reporter)
        if own_reporter.errors == errors:
            package.decks[key] = deck


def deck_in_text(text: Snippet, package: Package, reporter: Reporter, is_a_hosts: bool = False) -> DeckList:
    """The name of one of the package's lists, or a list written out."""
    key = identifier(text.text)
    if key in package.decks:
        return package.decks[key]
    if key in package.deck_files:
        return read_deck(text.text, package.deck_files[key], package, reporter)
    is_a_name = (
        len(text.text.split("\n")) == 1 and not any(map(str.isdigit, key)) and fold(text.text) not in package.cards
    )
    if key and is_a_name:
        hint = suggest(key, deck_names(package)) or "Give the list itself, with a line such as `4 Name` for each card."
        reporter.add(text.span, "illegal-deck", f"There is no deck called `{text.text[:100]}`.", hint)
        return DeckList("", ())
    return read_deck("", text, package, reporter, is_a_hosts)


def deck_names(package: Package) -> list[str]:
    return [deck.name for deck in package.decks.values()]


def decks_of_host(given: object, package: Package, players: int, seed: int) -> tuple[DeckList, ...]:
    """What a program gives to `start`."""
    if not package.brought_zones:
        raise UsageError(f"{package.name} has no deck lists: none of its zones is `brought`.")
    if isinstance(given, str | bytes) or not isinstance(given, Sequence):
        raise UsageError("`decks` is a list, with a deck for each player.")
    if len(given) != players:
        raise UsageError(f"`decks` needs one deck for each of the {players} players, and has {len(given)}.")
    return tuple(deck_of_host(each, package, seat, seed) for seat, each in enumerate(given))


def deck_of_host(given: object, package: Package, seat: int, seed: int) -> DeckList:
    if isinstance(given, DeckList):
        return given
    if given == RANDOM and RANDOM not in package.deck_files:
        return random_deck(package, seat, seed)
    reporter, source = Reporter(_MOST_ERRORS), _source_of(given, f"deck {seat + 1}")
    with suppress(TooManyFaultsError):
        if isinstance(given, str):
            deck = deck_in_text(source.whole, package, reporter, is_a_hosts=True)
        else:
            name = given.stem if isinstance(given, Path) else ""
            deck = read_deck(name, source.whole, package, reporter, is_a_hosts=True)
    if reporter.errors:
        raise UsageError("\n".join(map(str, reporter.diagnostics)))
    return deck


def _source_of(given: object, title: str) -> Source:
    """Text is never taken for the name of a file, since it may come from a stranger."""
    if isinstance(given, Path):
        return _read_file(given)
    if isinstance(given, Mapping):
        for name, count in given.items():
            if not isinstance(name, str) or type(count) is not int or not 0 <= count < 10**9:
                raise UsageError(
                    f"In {title}, each card's name needs a whole number from 0, and {name!r} has {count!r}."
                )
        given = "\n".join(f"{count} x {' '.join(name.split())}" for name, count in given.items())
    if not isinstance(given, str):
        raise UsageError("A deck is the name of a list, its text, a `Path`, or a mapping from names to counts.")
    if len(given) > limits.FILE_BYTES:
        raise UsageError(f"A deck list can have at most {limits.FILE_BYTES:,} characters.")
    return Source(title, tidy(given))


def _read_file(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise UsageError(f"{path} is larger than {limits.FILE_BYTES:,} bytes.")
        return Source(str(path), decode(data))
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not text in any encoding that can be read. Save it as UTF-8.") from None


def usual_decks(package: Package, players: int, seed: int) -> tuple[DeckList, ...]:
    """For when nobody says: the package's lists in turn, or if it has none, random ones."""
    if not package.brought_zones:
        return ()
    own = list(package.decks.values())
    return tuple(own[seat % len(own)] if own else random_deck(package, seat, seed) for seat in range(players))


def random_deck(package: Package, seat: int, seed: int, wanted: Sequence[CardDef] = ()) -> DeckList:
    """A legal list with the fewest cards. It has a copy of each `wanted` card of the pool, as far as there is room."""
    rng, held = Random(f"deck {seat} {seed}"), Counter[tuple[ZoneDef, CardDef]]()
    for zone in package.brought_zones:
        assert zone.brought
        first = [card for card in wanted if card.starts_in == zone.name][: zone.brought.most]
        held.update((zone, card) for card in first)
        cards = [card for card in _cards_for(package, zone) if card not in first or package.most_copies(card, zone) > 1]
        for size in range(len(first), zone.brought.fewest):
            if not cards:
                needs = f"`{zone.name}` needs {zone.brought.fewest} cards"
                raise UsageError(f"No deck is legal: {needs}, and only {size} can be brought.")
            card = cards[rng.randrange(len(cards))]
            held[zone, card] += 1
            if held[zone, card] == package.most_copies(card, zone):
                cards = [other for other in cards if other is not card]
    return as_deck(RANDOM, held)


@lru_cache(maxsize=32)
def _cards_for(package: Package, zone: ZoneDef) -> tuple[CardDef, ...]:
    """Each card is there once, and again for each copy in the package's own lists.

    Those show what a deck needs in order to play at all, such as the cards that pay for the others.
    """
    pool = [card for card in package.cards.values() if card.copies and card.starts_in == zone.name]
    entries = [entry for deck in package.decks.values() for entry in deck.entries if entry.zone == zone.name]
    listed = [package.cards[fold(entry.card)] for entry in entries for _ in range(entry.copies)]
    return (*pool, *(card for card in listed if card.starts_in == zone.name))
