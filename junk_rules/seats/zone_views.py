"""The zones of a view, and the cards in them."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import partial
from itertools import compress
from typing import Any

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.wording import face_name, plain, seen
from ..model.declarations import ZoneDef
from ..model.kinds import NONE, Kind, RuleValue
from .faces import allowed_faces, describe_faces
from .knowledge import Knowledge
from .references import OWN_VARIABLES
from .values import Values
from .view_tables import ViewTables


def value_as_known(knowledge: Knowledge, kind: Kind, value: RuleValue, holder: Hashable) -> object:
    """The JSON form of what a variable holds."""
    layout = knowledge.layout
    if kind.single.base in ("card", "zone"):
        value = seen(layout, kind, value, partial(knowledge.face_held_by, holder))
    return plain(layout, kind, value)


class ZoneViews:
    """For one view."""

    def __init__(
        self, machine: Machine, names: Sequence[str], knowledge: Knowledge, tables: ViewTables, values: Values
    ) -> None:
        self._machine, self._names, self._knowledge, self._tables = machine, names, knowledge, tables
        self._layout, self._values = machine.program.layout, values
        self._faces = tables.faces(frozenset(filter(values.table.in_force.__getitem__, tables.hooks)))
        on_cards = slice(len(self._layout.table), len(machine.zones))
        self._hosts = {each.host for each in compress(self._layout.places[on_cards], machine.zones[on_cards])}
        # Most cards have no more to them than a face and a ref.
        self._with_details = self._hosts.union(knowledge.hints, machine.card_variables, machine.kept_owners)
        # Each card with attachments, and the list that is to hold its zones. They may nest too deeply for recursion.
        self._unfilled: list[tuple[int, list[JsonObject]]] = []

    def of_the_table(self) -> list[JsonObject]:
        zones = self._zones(self._tables.places)
        while self._unfilled:
            card, attached = self._unfilled.pop()
            attached += self._zones(filter(self._machine.zones.__getitem__, self._layout.places_on(card)))
        return zones

    def _zones(self, places: Iterable[int]) -> list[JsonObject]:
        sees, cards_in, empty = self._knowledge.sees, self._machine.zones, self._tables.zones
        shown_as, ordered, uncounted = self._layout.shown_as, self._layout.ordered, self._layout.uncounted
        entries = []
        for place in places:
            entry = empty[shown_as[place]].copy()
            entry["cards"] = []
            entry["unknown"] = {}
            if cards := cards_in[place]:
                entry["count"] = len(cards)
                if place in ordered:
                    entry["cards"] = [each | {"position": number} for number, each in enumerate(self._cards(cards), 1)]
                elif sees[place]:
                    entry["cards"] = self._cards(cards)
                else:
                    self._fill_in_hidden(entry, place)
            if place in uncounted and not sees[place]:
                entry["count"] = None
            entries.append(entry)
        return entries

    def _fill_in_hidden(self, entry: JsonObject, place: int) -> None:
        knowledge, zone, cards = self._knowledge, self._layout.places[place].zone, self._machine.zones[place]
        assert zone
        details = self._with_details
        if all(map(knowledge.pools.__contains__, cards)) and (not details or details.isdisjoint(cards)):
            listed = []
        elif place in knowledge.hands:
            listed = [card for card in cards if card not in knowledge.pools and zone.remembered]
            listed.sort(key=knowledge.place_among_the_known)
            entry["cards"] = self._cards(listed)
        else:
            from_top = self._known_in_a_pile(cards, zone)
            listed = list(reversed(from_top))
            entry["cards"] = [
                each | {"from_top": from_top[card]} for card, each in zip(listed, self._cards(listed), strict=True)
            ]
        if zone.counted and len(listed) < len(cards):
            self._count(entry, set(cards).difference(listed) if listed else cards)

    def _known_in_a_pile(self, cards: Sequence[int], zone: ZoneDef) -> dict[int, int]:
        """Each with its place from the top. In a pile that nobody counts, only those at the very top are given."""
        found, knowledge = {}, self._knowledge
        for place, card in enumerate(reversed(cards), 1):
            is_known_or_hinted = card not in knowledge.pools or card in knowledge.hints
            if (zone.remembered and is_known_or_hinted) or (zone.counted and self._has_marks(card)):
                found[card] = place
            elif not zone.counted:
                break
        return found

    def _count(self, entry: JsonObject, unlisted: Collection[int]) -> None:
        """By back, and by hint."""
        knowledge, back, face = self._knowledge, self._tables.backs, self._machine.face
        if self._tables.has_one_back:
            entry["unknown"][back[0]] = len(unlisted)
        else:
            backs = list(map(back.__getitem__, map(face.__getitem__, unlisted)))
            is_all_one = backs.count(backs[0]) == len(backs)
            entry["unknown"] = {backs[0]: len(backs)} if is_all_one else dict(sorted(Counter(backs).items()))
        if knowledge.hints and (hinted := Counter(map(knowledge.place_in_hand, knowledge.hints.keys() & unlisted))):
            entry["hints"] = [{"count": hinted[each]} | self._hint(*each) for each in sorted(hinted)]

    def _hint(self, blank: int, allowed: int) -> JsonObject:
        faces = allowed_faces(self._layout, blank, allowed)
        return {
            "could_be": [self._layout.faces[face].name for face in faces],
            "hint": describe_faces(self._machine.program, faces).words,
        }

    def _has_marks(self, card: int) -> bool:
        """Whether it has variables, and the seat knows that it is this card that has them."""
        return (
            card in self._machine.card_variables and self._knowledge.references.loose_face(OWN_VARIABLES, card) is None
        )

    def _cards(self, cards: Sequence[int]) -> list[JsonObject]:
        knowledge, entries = self._knowledge, []
        shown_faces, refs = self._faces, knowledge.refs.of
        for card in cards:
            face = knowledge.face_of(card) if card in knowledge.pools else knowledge.face[card]
            shown = shown_faces[face]
            entry = shown.entry.copy()
            entry["ref"] = refs.get(card)
            entry["values"] = self._values.of_card(card, face, shown) if shown.to_work_out else shown.printed.copy()
            entries.append(entry)
        if self._machine.provenance or not self._with_details.isdisjoint(cards):
            for card, entry in zip(cards, entries, strict=True):
                self._add_details(card, entry)
        return entries

    def _add_details(self, card: int, entry: JsonObject) -> None:
        machine, knowledge = self._machine, self._knowledge
        if card in knowledge.hints:
            entry |= self._hint(self._layout.blank[machine.face[card]], knowledge.hints[card])
        if self._has_marks(card):
            entry["variables"] = self._variables(card)
        if card in machine.kept_owners:
            entry["owner"] = machine.kept_owners[card]
        if machine.provenance and knowledge.sees[machine.place[card]]:
            entry |= self._provenance(card)
        if card in self._hosts:
            self._unfilled.append((card, entry.setdefault("attached", [])))

    def _variables(self, card: int) -> JsonObject:
        held, defaults, found = self._machine.card_variables[card], self._layout.card_defaults, {}
        for name, index, kind in self._tables.card_variables:
            if (value := held[index]) != defaults[index]:
                found[name] = value if kind is None else self._value(kind, value, (card, index))
        return found

    def _value(self, kind: Kind, value: Any, holder: Hashable) -> object:
        """A board has lists of cards on each of its rooms. Those lie in plain sight, and go straight by their names."""
        machine = self._machine
        if kind.item and kind.item.base == "card" and not machine.provenance:
            sees, place, face, faces = self._knowledge.sees, machine.place, machine.face, self._layout.faces
            names = [faces[face[card]].name for card in value if sees[place[card]]]
            if len(names) == len(value):
                return names
        return value_as_known(self._knowledge, kind, value, holder)

    def _provenance(self, card: int) -> JsonObject:
        """For a card in plain sight."""
        provenance, face = self._machine.provenance[card], self._machine.face[card]
        entry: JsonObject = {"brought_by": provenance.seat} if provenance.seat != NONE else {}
        entry |= {"created": True} if provenance.is_created else {}
        if provenance.is_pending:
            entry |= {"name": face_name(self._layout, self._names, face), "pending": self._layout.faces[face].name}
        return entry
