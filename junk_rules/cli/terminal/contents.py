"""Words for the variables and zones of a view, as the terminal's table shows them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...base.json_types import JsonObject
from ...model.declarations import Package

MOST_NAMED = 8  # A zone with more kinds of card than this shows its size and top card, unless it is a supply of piles.


def spaced(name: str) -> str:
    return name.replace("_", " ")


def hints_of(zone: JsonObject) -> list[str]:
    """What has been told of the cards in a hand that the seat does not know."""
    return [f"{each['count']} with {each['hint']}" for each in zone.get("hints", ()) if _hint(each)]


def _hint(hinted: JsonObject) -> str:
    """A hint that rules nothing out is not worth its room."""
    hint: str = hinted.get("hint", "")
    return "" if hint == "any face" else hint


class Contents:
    def __init__(self, package: Package, names: Sequence[str]) -> None:
        self.package, self.names = package, names
        self._card_names = {card.name for card in package.cards.values()}

    def variables(self, holder: JsonObject, of_team: bool = False) -> str:
        """Those of a view, a player or a card. A player's entry has their team's too, and `of_team` picks which."""
        declared = self.package.variables
        parts = {
            name: self._value(name, value)
            for name, value in holder.get("variables", {}).items()
            if value
            or (type(value) is int and not self._is_idle(name))
            or (value is False and declared[name].is_secret)
        }
        parts |= {name: f"{spaced(name)} hidden" for name in holder.get("secrets", ())}
        return ", ".join(
            text for name, text in parts.items() if declared[name].shown and declared[name].by_team == of_team
        )

    def _value(self, name: str, value: Any) -> str:
        if value is False:
            return f"{spaced(name)} no"
        kind, items = self.package.variables[name].kind, value if isinstance(value, list) else [value]
        shown = [self.names[item] if (kind.item or kind).base == "player" else str(item) for item in items]
        return spaced(name) + ("" if value is True else f" {', '.join(shown)}")

    def _is_idle(self, name: str) -> bool:
        """Whether 0 is not worth showing. A secret 0, such as a bid, is as much news as any other number."""
        variable = self.package.variables[name]
        return variable.kind.base == "number" and variable.resets is not None and not variable.is_secret

    def zone(self, zone: JsonObject) -> str:
        if not zone["shown"] or zone["count"] == 0:
            return ""
        definition = self.package.zones[zone["name"]]
        size = "face down" if zone["count"] is None else f"{zone['count']} card{'s' * (zone['count'] != 1)}"
        if definition.ordered:
            return self._in_order(zone["cards"], size)
        if self.is_a_stack(zone):
            return self._as_a_stack(zone)
        kinds = Counter(self._card(card, zone["owner"]) for card in zone["cards"])
        listed = ", ".join(name if count == 1 else f"{name} x{count}" for name, count in kinds.items())
        if definition.seen_by != "everyone":
            is_shared = definition.by_team or definition.seen_by in ("team", "others")
            if is_shared and sum(map(self._is_known, zone["cards"])) == zone["count"]:
                return listed
            told = [f"known: {listed}"] * (0 < len(kinds) <= MOST_NAMED) + hints_of(zone)
            return f"{size} ({'; '.join(told)})" if told else size
        is_discards = any(other.refill_from == definition.name for other in self.package.zones.values())
        in_piles = zone["count"] > 3 * len(kinds)
        if len(kinds) > 2 and (
            is_discards or (len(kinds) > MOST_NAMED * (1 + (zone["owner"] is not None)) and not in_piles)
        ):
            return f"{size}, {self._card(zone['cards'][-1], zone['owner'])} on top"
        return listed

    def is_a_stack(self, zone: JsonObject) -> bool:
        """Whether things wait there to happen, so that their order matters."""
        definition = self.package.zones[zone["name"]]
        is_shared = definition.owner == "game" and definition.seen_by == "everyone"
        return (is_shared and definition.keeps_owner) or any("pending" in card for card in zone["cards"])

    def from_the_top(self, zone: JsonObject) -> list[str]:
        lines = [self._card(card, zone["owner"]) for card in reversed(zone["cards"])]
        return [f"{lines[0]} <- top", *lines[1:]] if lines[1:] else lines

    def _as_a_stack(self, zone: JsonObject) -> str:
        lines = self.from_the_top(zone)
        if len(lines) > MOST_NAMED + 1:
            lines[MOST_NAMED:] = [f"and {len(lines) - MOST_NAMED} more"]
        if self.package.zones[zone["name"]].owner == "card":
            return ", ".join(lines)
        margin = "  " * (zone["owner"] is not None)  # as the lines below a player's row have
        return "".join(f"\n{margin}{line}" for line in lines)

    def _in_order(self, cards: list[JsonObject], size: str) -> str:
        """Hints are long, so with any, each card has a line. A big zone lists only the cards with something to say."""
        if len(cards) > MOST_NAMED and len(told := [card for card in cards if self._card(card) != "?"]) < len(cards):
            return f"{size} ({', '.join(map(self.placed, told))})" if told else size
        if any(map(_hint, cards)):
            return "".join(f"\n  {self.placed(card)}" for card in cards)
        return ", ".join(map(self.placed, cards))

    def placed(self, card: JsonObject) -> str:
        """A card of an ordered zone, such as `#2 Ruby`."""
        return f"#{card['position']} {self._card(card)}"

    def _is_known(self, card: JsonObject) -> bool:
        return card["name"] in self._card_names or "pending" in card

    def _origin(self, card: JsonObject, holder: int | None) -> str:
        """Whose it is and where it is from, as far as that is not plain from whose zone it lies in."""
        is_pending, brought_by = "pending" in card, card.get("brought_by")
        owner = card.get("owner", brought_by if is_pending else holder)
        parts = [f"{self.names[owner]}'s"] if owner not in (None, holder) else []
        if card.get("created") and not is_pending:
            parts.append("created")
        elif owner is not None and brought_by is not None and brought_by != owner:
            parts.append(f"brought by {self.names[brought_by]}")
        return f" ({', '.join(parts)})" if parts else ""

    def _card(self, card: JsonObject, holder: int | None = None) -> str:
        name, is_known, is_placed = str(card["name"]), self._is_known(card), "position" in card
        if is_placed and not is_known:
            name = f"? {card['back']}".strip()
        name = (f'"{name}"' if "pending" in card else name) + self._origin(card, holder)
        extras = [self.variables(card), *(self.zone(zone) for zone in card.get("attached", ()))]
        # On a card that the seat sees in an ordered zone, the hint says how much its holder knows.
        if (hint := _hint(card)) and (is_placed or not is_known):
            extras.append(f"told: {hint}")
        return f"{name} [{'; '.join(filter(None, extras))}]" if any(extras) else name
