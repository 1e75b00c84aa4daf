"""Builds the table as one seat knows it, from that seat's knowledge up. See schemas/view.schema.json."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from ..base import limits
from ..base.json_types import JsonObject
from ..engine.at_once import open_questions
from ..engine.driver import evaluate, has_begun
from ..engine.machine import Arguments, Machine, OpenPhase
from ..engine.players import is_sitting_out
from ..engine.sight import knows_variable
from ..engine.wording import face_name, plain, render, seen
from ..engine.zones import has_attachments
from ..model.declarations import BOX, VariableDef
from ..model.kinds import NONE, Kind, RuleValue
from .asked import question_view
from .blindfold import under_way_for
from .faces import allowed_faces, describe_faces
from .knowledge import Knowledge
from .options import Options
from .references import OWN_VARIABLES
from .values import Values
from .waiting import waiting_for


def seat_view(machine: Machine, knowledge: Knowledge, options: Options) -> JsonObject:
    """The table and the seat's question, but for that question's token."""
    view, question = table_view(machine, options.names, knowledge), open_questions(machine).get(knowledge.seat)
    asked = question and question_view(machine, question, options.names, knowledge, options.offered(question))
    result = machine.outcome and {"scores": list(machine.outcome.scores), "winners": list(machine.outcome.winners)}
    return {"format": limits.FORMAT, **view, "question": asked, "result": result}


def table_view(machine: Machine, names: Sequence[str], knowledge: Knowledge) -> JsonObject:
    program, seat = machine.program, knowledge.seat
    builder = _Builder(machine, names, knowledge)
    return {
        "game": program.package.name,
        "seat": None if seat == NONE else seat,
        "players": [builder.player(index, name) for index, name in enumerate(names)],
        "current": machine.current,
        "waiting_for": waiting_for(machine, seat),
        "phases": phases_seen(machine, seat),
        "settings": builder.variables(NONE, settings=True),
        "variables": builder.variables(NONE),
        **builder.secrets(NONE),
        "values": builder.values.of_game(),
        "zones": [
            builder.whole_zone(index)
            for index, (zone, owner, host) in enumerate(program.layout.table)
            if zone and host == NONE and owner < len(names) and zone.name != BOX
        ],
        "notes": _notes(builder.values.table, names, seat) if program.shows and has_begun(machine) else [],
    }


def phases_seen(machine: Machine, seat: int) -> list[str]:
    return [machine.program.phases[each.phase].name for each in under_way_for(machine, seat) if type(each) is OpenPhase]


def _notes(machine: Machine, names: Sequence[str], seat: int) -> list[str]:
    """The machine is one that has been blindfolded for the seat."""
    program, notes = machine.program, list[tuple[int, Arguments]]()
    for routine in program.shows:
        evaluate(machine, routine, seat, notes)
    return [
        render(program.layout, names, program.sites[site], values, machine.face.__getitem__) for site, values in notes
    ]


class _Builder:
    def __init__(self, machine: Machine, names: Sequence[str], knowledge: Knowledge) -> None:
        self.machine, self.names, self.knowledge, self.layout = machine, names, knowledge, machine.program.layout
        self.values = Values(machine, knowledge)
        # Each card with attachments, and the list that is to hold its zones. They may nest too deeply for recursion.
        self._hosts: list[tuple[int, list[JsonObject]]] = []

    def _value(self, kind: Kind, value: RuleValue, holder: Hashable) -> object:
        if kind.single.base not in ("card", "zone"):
            return plain(self.layout, kind, value)
        return plain(self.layout, kind, seen(self.layout, kind, value, partial(self.knowledge.face_held_by, holder)))

    def player(self, seat: int, name: str) -> JsonObject:
        entry: JsonObject = {"name": name, "playing": seat in self.machine.playing, "variables": self.variables(seat)}
        entry["values"] = self.values.of_player(seat)
        entry |= {"team": self.layout.team_of[seat]} if self.layout.teams else {}
        entry |= {"sitting_out": True} if is_sitting_out(self.machine, seat) else {}
        return entry | self.secrets(seat)

    def _slots_of(self, seat: int) -> Iterator[tuple[int, VariableDef]]:
        """A player's include those of their team."""
        team = self.layout.team_of[seat]
        for slot, (variable, holder) in enumerate(self.layout.slots):
            if variable and holder == (team if variable.by_team else seat):
                yield slot, variable

    def variables(self, seat: int, settings: bool = False) -> JsonObject:
        return {
            variable.name: self._value(variable.kind, self.machine.variables[slot], slot)
            for slot, variable in self._slots_of(seat)
            if variable.setting == settings and (slot not in self.layout.secret_slots or self._knows(slot))
        }

    def secrets(self, seat: int) -> JsonObject:
        """The key that names the variables which are left out, if there are any."""
        slots = self._slots_of(seat) if self.layout.secret_slots else ()
        names = [variable.name for slot, variable in slots if not self._knows(slot)]
        return {"secrets": names} if names else {}

    def _knows(self, slot: int) -> bool:
        return knows_variable(self.machine, self.knowledge.seat, slot)

    def whole_zone(self, index: int) -> JsonObject:
        zone = self._zone(index)
        while self._hosts:
            card, attached = self._hosts.pop()
            attached += [self._zone(place) for place in self.layout.places_on(card) if self.machine.zones[place]]
        return zone

    def _zone(self, index: int) -> JsonObject:
        zone, owner, _ = self.layout.places[index]
        assert zone
        cards, knowledge = self.machine.zones[index], self.knowledge
        visible = knowledge.sees[index]
        if zone.ordered:
            listed = [(card, self._card(card) | {"position": position}) for position, card in enumerate(cards, 1)]
        elif visible:
            listed = [(card, self._card(card)) for card in cards]
        elif index in knowledge.hands:
            known = [card for card in cards if card not in knowledge.pools and zone.remembered]
            known.sort(key=knowledge.place_among_the_known)
            listed = [(card, self._card(card)) for card in known]
        else:
            listed = self._pile(cards, zone.remembered, zone.counted)
        named = {card for card, _ in listed}
        unknown = Counter(self.layout.faces[self.machine.face[card]].back for card in cards if card not in named)
        entry: JsonObject = {
            "name": zone.name,
            "owner": None if owner == NONE else owner,
            "shown": zone.shown,
            "count": len(cards) if zone.counted or visible else None,
            "cards": [entry for _, entry in listed],
            "unknown": dict(sorted(unknown.items())) if zone.counted else {},
        }
        entry |= {"team": owner} if zone.by_team else {}
        if knowledge.hints and zone.counted:
            hinted = Counter(
                knowledge.place_in_hand(card) for card in cards if card not in named and card in knowledge.hints
            )
            entry |= (
                {"hints": [{"count": hinted[each]} | self._hint(*each) for each in sorted(hinted)]} if hinted else {}
            )
        return entry

    def _hint(self, blank: int, allowed: int) -> JsonObject:
        faces = allowed_faces(self.layout, blank, allowed)
        return {
            "could_be": [self.layout.faces[face].name for face in faces],
            "hint": describe_faces(self.machine.program, faces).words,
        }

    def _pile(self, cards: Sequence[int], remembered: bool, counted: bool) -> list[tuple[int, JsonObject]]:
        """In a pile that nobody counts, only the known cards at the very top are given."""
        listed = []
        for place, card in enumerate(reversed(cards), 1):
            is_known = card not in self.knowledge.pools
            is_hinted = not is_known and card in self.knowledge.hints
            if (remembered and (is_known or is_hinted)) or (counted and self._has_marks(card)):
                listed.append((card, self._card(card) | {"from_top": place}))
            elif not counted:
                break
        return listed[::-1]

    def _has_marks(self, card: int) -> bool:
        """Whether it has variables, and the seat knows that it is this card that has them."""
        return card in self.machine.card_variables and self.knowledge.references.loose_face(OWN_VARIABLES, card) is None

    def _card(self, card: int) -> JsonObject:
        layout, machine, knowledge = self.layout, self.machine, self.knowledge
        face = knowledge.face_of(card)
        name, back, _, _ = layout.faces[face]
        ref, values = knowledge.refs.of.get(card), self.values.of_card(card, face)
        entry: JsonObject = {"name": name, "back": back, "ref": ref, "values": values}
        if card in knowledge.hints:
            entry |= self._hint(layout.blank[machine.face[card]], knowledge.hints[card])
        if card in machine.card_variables and self._has_marks(card):
            held = enumerate(zip(layout.card_variables, machine.card_variables[card], strict=True))
            entry["variables"] = {
                found.name: self._value(found.kind, value, (card, index))
                for index, (found, value) in held
                if value != found.default
            }
        if card in machine.kept_owners:
            entry["owner"] = machine.kept_owners[card]
        if machine.provenance and self.knowledge.sees[machine.place[card]]:
            entry |= self._provenance(card)
        if layout.card_zones and has_attachments(machine, card):
            self._hosts.append((card, entry.setdefault("attached", [])))
        return entry

    def _provenance(self, card: int) -> JsonObject:
        """For a card in plain sight."""
        provenance, face = self.machine.provenance[card], self.machine.face[card]
        entry: JsonObject = {"brought_by": provenance.seat} if provenance.seat != NONE else {}
        entry |= {"created": True} if provenance.is_created else {}
        if provenance.is_pending:
            entry |= {"name": face_name(self.layout, self.names, face), "pending": self.layout.faces[face].name}
        return entry
