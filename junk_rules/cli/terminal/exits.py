"""The ways out of a place on a game's board, as one seat's view has them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...api.cards import Card
from ...base.json_types import JsonObject
from ...base.text import join
from ...model.look import Look, ValueLook, panel_of
from .contents import Contents
from .notes import mention


class Exit(NamedTuple):
    to: str
    text: str
    facts: list[str]  # what a note must say of the link to count as telling it, such as `Toll 2`


class Board:
    """It has no places if the game's look has no `map`."""

    def __init__(self, look: Look, cards: Mapping[str, Card], contents: Contents, view: JsonObject) -> None:
        self._look, self._cards, self._contents, self._view = look, cards, contents, view
        self.places: dict[str, JsonObject] = {}
        self.links: list[JsonObject] = []
        if look.map is None:
            return
        for zone in view["zones"]:
            for card in zone["cards"] if look.zones[zone["name"]].lie == "map" else ():
                if self._is_a(card, look.map.places):
                    self.places[card["name"]] = card
                elif self._is_a(card, look.map.links):
                    self.links.append(card)

    def place_of(self, seat: int) -> str | None:
        """None if the pawn is off the board, or the view does not say where it is."""
        player, board = self._view["players"][seat], self._look.map
        place: str | None = player["variables"].get(board.pawn) if board and player["playing"] else None
        return place if place in self.places else None

    def about(self, place: str) -> str:
        """Its name and values, what lies there, and whose pawns other than the seat's own."""
        card, view = self.places[place], self._view
        values = ", ".join(_worded(label, value) for label, value in self._values(card) if value)
        others = [each["name"] for seat, each in enumerate(view["players"]) if self._is_another_in(seat, place)]
        there = [*filter(None, map(self._lying_in, card.get("attached", ()))), *others]
        return place + f" ({values})" * bool(values) + f", with {join(there)}" * bool(there)

    def exits(self, place: str) -> list[Exit]:
        return [each for link in self.links for each in self._exits_by(link, place)]

    def notes_that_tell(self, exits: list[Exit]) -> list[str]:
        """The view's notes on these exits, if there is one on each. A game's own words can say more than its values."""
        told = []
        for each in exits:
            fitting = [
                note
                for note in self._view["notes"]
                if each.facts and all(mention(note, words) is not None for words in (each.to, *each.facts))
            ]
            if not fitting:
                return []
            # A note that names the place late is more likely about a route that leads through it.
            told.append(min(fitting, key=lambda note: mention(note, each.to) or 0))
        return list(dict.fromkeys(told))

    def _exits_by(self, link: JsonObject, place: str) -> Iterator[Exit]:
        board = self._look.map
        assert board
        now = {**self._cards[link["name"]].fields, **link.get("values", {})}
        ends, is_one_way = list(now.get(board.joins) or ()), now.get(board.one_way)
        if place not in ends:
            return
        flag = next((each.label for each in self._value_looks(link) if each.name == board.one_way), None)
        values = [(label, value) for label, value in self._values(link) if label != flag]
        words = [_worded(label, value) for label, value in values if value]
        facts = [_worded(label, value) for label, value in values if type(value) is int] or list(words)
        words += filter(None, map(self._lying_in, link.get("attached", ())))
        for end in ends:
            if end != place and end in self.places:
                way = ["one-way" if place == ends[0] else "one-way against you"] if is_one_way else []
                terms = ", ".join(words + way)
                yield Exit(end, f"To {self.about(end)}" + f": {terms}" * bool(terms), facts)

    def _is_a(self, card: JsonObject, wanted: str | None) -> bool:
        known = self._cards.get(card["name"])
        return known is not None and wanted is not None and wanted in self._contents.package.types[known.type].lineage

    def _is_another_in(self, seat: int, place: str) -> bool:
        return seat != self._view["seat"] and self.place_of(seat) == place

    def _value_looks(self, card: JsonObject) -> Sequence[ValueLook]:
        return self._look.values[panel_of(self._cards[card["name"]].type)]

    def _values(self, card: JsonObject) -> list[tuple[str, Any]]:
        """With their labels. One of the look's words speaks for itself, like a flag."""
        now, words = card.get("values", {}), self._look.words
        values = [(each.label, now[each.name]) for each in self._value_looks(card) if each.name in now]
        return [
            (words[value.lower()].label, True) if isinstance(value, str) and value.lower() in words else (label, value)
            for label, value in values
        ]

    def _lying_in(self, zone: JsonObject) -> str:
        """Face-down cards go by their backs, where the view counts those."""
        if not (zone["shown"] and zone["unknown"] and all(zone["unknown"])) or zone["cards"]:
            return self._contents.zone(zone)
        return ", ".join(back + f" x{count}" * (count > 1) for back, count in zone["unknown"].items())


def _worded(label: str, value: Any) -> str:
    if value is True:
        return label
    return f"{label} {', '.join(map(str, value)) if isinstance(value, list) else value}"
