"""Words for deck lists, their limits, and how many of a card a game can have."""

from itertools import groupby

from ..model.declarations import CardDef, DeckList, Package, ZoneDef


def deck_contents(deck: DeckList) -> str:
    """Such as `4 cards: 3 Bear, 1 Bolt.` Where it fills several zones, each is named."""
    zones = {zone: list(entries) for zone, entries in groupby(deck.entries, key=lambda entry: entry.zone)}
    sentences = []
    for zone, entries in zones.items():
        size, where = sum(entry.copies for entry in entries), f" in `{zone}`" * (len(zones) > 1)
        cards = ", ".join(f"{entry.copies} {entry.card}" for entry in entries)
        sentences.append(f"{size} card{'s' * (size != 1)}{where}: {cards}.")
    return " ".join(sentences) or "no cards."


def deck_limits(zone: ZoneDef) -> str:
    assert zone.brought
    fewest, most, copies = zone.brought
    size = f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"
    return f"A deck list brings {size} cards" + f", with at most {copies:,} of each" * (copies < most) + "."


def copies_mark(package: Package, card: CardDef) -> str:
    """What follows a card's name in a list of all the cards. A limit is told only if it is the card's own."""
    if package.is_brought(card):
        return f" (at most {card.copies})" * ("copies" in card.places)
    return f" x{card.copies}" * (card.copies > 1) if card.copies else " (only created)"


def copies_rows(package: Package, card: CardDef) -> dict[str, object]:
    """For one card in full."""
    if not package.is_brought(card):
        return {"copies": card.copies or "none until a rule creates one"}
    counts = {
        deck.name: sum(entry.copies for entry in deck.entries if entry.card == card.name)
        for deck in package.decks.values()
    }
    return {
        "copies": f"at most {package.most_copies(card, package.zones[card.starts_in]):,} in a deck",
        "in decks": ", ".join(f"{name} ({count})" for name, count in counts.items() if count),
    }
