"""Finds the refs of the cards that a question and its options are about, for the seat that is asked."""

from collections.abc import Iterator
from operator import indexOf
from typing import Any

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.program import Site
from ..engine.questions import CARD_OF_RULE, Question
from ..engine.sight import is_hidden
from ..model.kinds import NONE, Kind, RuleValue, innermost_items
from .knowledge import Knowledge


class Pointer:
    def __init__(self, machine: Machine, knowledge: Knowledge, question: Question) -> None:
        self._machine, self._knowledge, self._question = machine, knowledge, question
        self._layout = machine.program.layout

    def source(self, card: int) -> int | None:
        """That a hidden card has a rule at all is a secret."""
        return None if is_hidden(self._machine, self._knowledge.seat, card) else self._card(card)

    def of_option(self, site: Site, answer: Any) -> tuple[int | None, list[JsonObject], list[int]]:
        """Its source, the keys that each of its targets gains, and the refs of all the cards that it is about."""
        is_left_to_chance = type(answer) is list
        first, source = answer[0] if is_left_to_chance else answer, self._question.card
        if site.role == "action":
            _, _, arguments, captions = first
            source, values = arguments[CARD_OF_RULE], [arguments[position] for position in site.targets]
        elif site.role == "menu":
            values, captions = [], (self._question.captions or {}).get(first, ())
        else:
            values, captions = [first] * len(site.targets), ()
        targets, refs = [], []
        for kind, value in zip(site.kinds, values, strict=False):
            targets.append(target := self._target(kind, value, is_left_to_chance))
            refs.append(target["ref"] or target.get("on"))
        for kind, value in zip(site.kinds[len(values) :], captions, strict=False) if captions else ():
            refs += self._named(kind, value)
        return None if source == NONE else self.source(source), targets, [*dict.fromkeys(filter(None, refs))]

    def of_picked(self, kind: Kind) -> list[int | None]:
        """A card that was picked by its back has none, as chance may have picked it."""
        is_placed = self._knowledge.position
        cards = [item if kind.base == "card" and isinstance(item, int) else NONE for item in self._question.picked]
        return [self._card(card) if is_placed(card) else self.source(card) for card in cards]

    def _target(self, kind: Kind, value: Any, is_left_to_chance: bool) -> JsonObject:
        if kind.base not in ("card", "zone"):
            return {"ref": self._face(value) if kind.base == "face" else None}
        is_any = kind.base == "zone" or (is_left_to_chance and is_hidden(self._machine, self._knowledge.seat, value))
        host = self._layout.places[value if kind.base == "zone" else self._machine.place[value]].host
        # A rule may have found a face-down host by its name, and to point at that would tell which card it is.
        return {"ref": None if is_any else self._card(value)} | ({} if host == NONE else {"on": self.source(host)})

    def _named(self, kind: Kind, value: RuleValue) -> Iterator[int | None]:
        if kind.single.base == "card":
            yield from (self.source(card) for card in innermost_items(value) if isinstance(card, int))

    def _card(self, card: int) -> int | None:
        """In another's hand, which of two twins it is would tell the order of that hand. So it is the older."""
        machine, refs = self._machine, self._knowledge.refs.of
        hand = self._knowledge.hands.get(machine.place[card])
        if hand is None:
            return refs.get(card)
        if is_hidden(machine, self._knowledge.seat, card):
            return None
        marks, copies = machine.card_variables, (each for each in hand if machine.face[each] == machine.face[card])
        return min((refs[each] for each in copies if each in refs and marks.get(each) == marks.get(card)), default=None)

    def _face(self, face: int) -> int | None:
        """A face is no one card. It stands for its top copy in the first face-up zone of the game's that has one."""
        machine, layout = self._machine, self._layout
        faces = machine.face
        for place in sorted({machine.place[card] for card in machine.copies[face] if faces[card] == face}):
            zone = layout.places[place].zone
            if zone and zone.owner == "game" and place != layout.box and layout.sees[NONE][place]:
                from_the_top = machine.zones[place][::-1]
                return self._card(from_the_top[indexOf(map(faces.__getitem__, from_the_top), face)])
        return None
