"""Starting positions that get particular cards into play."""

from collections import Counter
from collections.abc import Sequence

from ..base.json_types import JsonObject
from ..base.text import fold, identifier
from ..model.declarations import CardDef, DeckList, Package, ZoneDef


def hand_for(package: Package, card: CardDef) -> ZoneDef | None:
    """The game's first zone that only its owner sees, if that can hold the card."""
    hand = next((zone for zone in package.zones.values() if zone.seen_by == "owner" and not zone.private), None)
    if hand is None or not package.is_a(card.type, hand.holds):
        return None
    return None if any(package.is_a(card.type, name) for name in hand.never_holds) else hand


def favouring(
    package: Package, on_top: Sequence[CardDef], in_hand: Sequence[CardDef] = (), player: str = ""
) -> JsonObject | None:
    """Some cards come to the top of each shuffle, and others start in a hand, which must be able to hold them."""
    position: JsonObject = {"on_top": [card.name for card in on_top]} if on_top else {}
    if in_hand:
        hand = hand_for(package, in_hand[0])
        assert hand
        position["place"] = {f"{identifier(player)}.{hand.name}": [card.name for card in in_hand]}
    return position or None


def is_laid_out(package: Package, card: CardDef) -> bool:
    """Whether every game has it. If not, it is there only if it is brought, created or placed."""
    return bool(card.copies) and not package.is_brought(card)


def contents_of(package: Package, deck: DeckList) -> Counter[tuple[ZoneDef, CardDef]]:
    return Counter({(package.zones[zone], package.cards[fold(name)]): copies for zone, name, copies in deck.entries})
