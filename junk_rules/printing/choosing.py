"""Which cards and boards are printed, and how many of each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..base.errors import UsageError
from ..base.text import fold, identifier, nearest
from ..model.declarations import CardDef, DeckList
from .boards import Board, boards_of
from .edition import Edition


class Choice(NamedTuple):
    copies: dict[CardDef, int]
    boards: list[Board]

    @property
    def is_empty(self) -> bool:
        return not (self.copies or self.boards)

    def keeping(self, wanted: set[CardDef]) -> "Choice":
        """A board is printed whole, if any of its places or links is wanted."""
        copies = {card: count for card, count in self.copies.items() if card in wanted}
        return Choice(copies, [board for board in self.boards if not wanted.isdisjoint(board.cards)])


def whole_game(edition: Edition, players: int) -> Choice:
    return Choice({card: _copies(edition, card, players) for card in edition.cards}, boards_of(edition))


def _copies(edition: Edition, card: CardDef, players: int) -> int:
    """A card that only rules create has no copies, and gets one."""
    return card.copies * sets_of(edition, card, players) or 1


def sets_of(edition: Edition, card: CardDef, players: int) -> int:
    """How many zones each start with its `copies`."""
    zone = edition.package.zones[card.starts_in]
    if zone.brought or zone.owner != "player":
        return 1
    return min(edition.package.teams, players) if zone.by_team else players


def in_decks(edition: Edition, decks: Sequence[DeckList]) -> Choice:
    copies = Counter[CardDef]()
    for entry in (entry for deck in decks for entry in deck.entries):
        copies[edition.package.cards[fold(entry.card)]] += entry.copies
    return Choice({card: copies[card] for card in edition.cards if copies[card]}, [])


def named(edition: Edition, words: Sequence[str]) -> dict[str, set[CardDef]]:
    """By name. Each word is the name of a card or of a type, or several such with commas between them."""
    found = {}
    for word in words:
        is_one_name = _called(edition, word) is not None or not word.strip(", ")
        for name in [word] if is_one_name else filter(None, map(str.strip, word.split(","))):
            if (cards := _called(edition, name)) is None:
                raise UsageError(_unknown(edition, name, word))
            found[name] = set(cards)
    return found


def _called(edition: Edition, word: str) -> list[CardDef] | None:
    package = edition.package
    if (card := package.cards.get(fold(word))) and card in edition.cards_in_use:
        return [card]
    labelled = (name for name, look in edition.look.types.items() if fold(look.label) == fold(word))
    name = identifier(word) if identifier(word) in package.types else next(labelled, None)
    return [card for card in edition.cards_in_use if package.is_a(card.type, name)] if name else None


def _unknown(edition: Edition, part: str, word: str) -> str:
    known = [*(card.name for card in edition.cards_in_use), *edition.package.types]
    close = nearest(word, known, cutoff=0.85) or nearest(part, known)
    return f"{edition.package.name} has no card or type called `{part}`." + f" Did you mean `{close}`?" * bool(close)
