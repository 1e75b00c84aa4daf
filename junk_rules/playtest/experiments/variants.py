"""The versions of a game that a trial plays."""

import re
from collections.abc import Collection, Iterator

from ...api.game import Game, from_layers
from ...base.diagnostics import Snippet
from ...base.text import fold
from ...model.declarations import ACTIVE, CardDef, Package, Written
from ...packages.variants import Changes, variant_layer


def varied(game: Game, changes: Changes) -> Game:
    return from_layers([*game._layers, variant_layer(changes)], game._program.package.revision) if changes else game


def replaces_cards(package: Package, card: CardDef) -> bool:
    """Whether the card's pile may need every card that it has: an expansion has taken some of the game's own out."""
    removed = (each for each in package.cards.values() if each.is_removed and not each.at.layer)
    return any(each.starts_in == card.starts_in for each in removed)


def untried(package: Package, tried: Collection[CardDef]) -> list[CardDef]:
    """The other cards of the tried cards' expansions, which might be broken themselves and so hide the answer.

    A card stays if a rule or a card that stays names it, if it names a tried card, or if its pile cannot do without it.
    """
    layers = {card.at.layer for card in tried} - {0}
    own_piles = {card.starts_in for card in package.cards.values() if card.copies and not card.at.layer}
    spare = [
        card
        for card in package.cards.values()
        if card.at.layer in layers and card.copies and card.starts_in in own_piles and card not in tried
    ]
    # A pool's cards are in a game only if a deck list has them.
    spare = [card for card in spare if not (package.is_brought(card) or replaces_cards(package, card))]
    spare = [card for card in spare if not any(_names(_code_of(card), each) for each in tried)]
    rules = [each.text for each in (*package.rules, *(each.rules for each in package.types.values())) if each]
    while True:
        staying = (card for card in package.cards.values() if card not in spare)
        code = "\n".join([*rules, *map(_code_of, staying)])
        still_spare = [card for card in spare if not _names(code, card)]
        if still_spare == spare:
            return spare
        spare = still_spare


def _code_of(card: CardDef) -> str:
    """A field that holds another card is given in quotes, as a rule would name it."""
    return "\n".join(f'"{text}"' for value in (card.rules, *card.values.values()) for text in _texts(value))


def _texts(value: Written | None) -> Iterator[str]:
    if isinstance(value, Snippet):
        yield value.text.strip()
    elif isinstance(value, tuple):
        for item in value:
            yield from _texts(item)


def _names(code: str, card: CardDef) -> bool:
    return bool(re.search(f'"{re.escape(fold(card.written_name))}"', fold(code)))


def without_its_rules(package: Package, card: CardDef) -> dict[str, str | None]:
    """What makes of a card its twin, which has the same numbers. It is empty if the card has no rules of its own."""
    card_type = package.types[card.type]
    own = [name for name in card_type.fields if name in card.own_keys and name != ACTIVE]
    effects = [name for name in own if card_type.fields[name] == "effect"]
    if not (effects or card.rules):
        return {}
    # A formula that is not shown is a condition of those rules, or advice on them.
    unseen = [name for name in own if card_type.fields[name] == "formula" and not package.fields[name].shown]
    gone: dict[str, str | None] = dict.fromkeys(["rules", *effects, *(set(unseen) - card_type.required)])
    return gone | {name: "stop" for name in effects if name in card_type.required}
