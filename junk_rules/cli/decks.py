"""Reads `--deck`, and says who plays which deck."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from ..api.saves import Start
from ..authoring.deck_listing import deck_contents
from ..base.errors import UsageError
from ..base.text import identifier, suggest
from ..model.declarations import DeckList, Package, ScenarioDef
from ..packages.decks import RANDOM, deck_names, deck_of_host, usual_decks


def decks_named(words: Sequence[str], package: Package) -> list[str | Path]:
    """As with a bundled game, the name of a list wins, and `./x` is always a file."""
    if words and not package.brought_zones:
        raise UsageError(f"{package.name} has no deck lists, so leave out --deck.")
    found: list[str | Path] = []
    for word in words:
        if identifier(word) in (*package.deck_files, RANDOM):
            found.append(identifier(word))
        elif os.path.exists(word):
            found.append(Path(word))
        else:
            hint = suggest(word, [*deck_names(package), RANDOM])
            raise UsageError(f"There is no deck or file called `{word}`. {hint}".strip())
    return found


def decks_by_seat(
    words: Sequence[str], package: Package, players: int, seed: int, scenario: ScenarioDef | None
) -> tuple[DeckList, ...] | None:
    """The seats that are left over get the scenario's decks, or else the usual ones. None leaves it to the game."""
    named, stated = decks_named(words, package), scenario.decks if scenario else None
    if len(named) > players:
        raise UsageError(f"--deck is given {len(named)} times, and there are only {players} seats.")
    if not named:
        return stated or None
    given = [deck_of_host(each, package, seat, seed) for seat, each in enumerate(named)]
    return (*given, *(stated or usual_decks(package, players, seed))[len(given) :])


def who_plays_what(players: Sequence[str], start: Start | None, seats: Collection[int] | None = None) -> list[str]:
    """A list is a secret, so the caller says which seats may be told of. By default, all."""
    decks = enumerate((start and start.decks) or ())
    return [f"{players[seat]} plays {_name(deck)}." for seat, deck in decks if seats is None or seat in seats]


def own_deck(start: Start | None, seat: int) -> list[str]:
    """What a player knows of their own list, if the game has lists."""
    decks = (start and start.decks) or ()
    return [f"You play {_name(deck)}, with {deck_contents(deck)}" for deck in decks[seat : seat + 1]]


def _name(deck: DeckList) -> str:
    return "a random deck" if deck.name == RANDOM else f"the deck {deck.name}" if deck.name else "a deck with no name"
