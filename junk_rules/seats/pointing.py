"""Finds the refs of the cards that a question and its options are about, for the seat that is asked."""

from collections.abc import Iterator
from typing import Any

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.merging import first_of
from ..engine.program import Site
from ..engine.questions import Question, unpack_move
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
        first, count = first_of(answer), len(site.targets)
        values: list[RuleValue]
        if site.role == "action":
            move = unpack_move(first)
            source, values = move.card, [*move.targets(site), *move.captions]
        elif site.role == "menu":
            source, values = self._question.card, [*(self._question.captions or {}).get(first, ())]
        else:
            source, values = self._question.card, [first] * count
        is_left_to_chance = isinstance(answer, list)
        targets = [self._target(*pair, is_left_to_chance) for pair in zip(site.kinds, values[:count], strict=False)]
        named = [ref for pair in zip(site.kinds[count:], values[count:], strict=False) for ref in self._named(*pair)]
        pointed_at = [target["ref"] or target.get("on") for target in targets]
        return self.source(source), targets, [*dict.fromkeys(filter(None, [*pointed_at, *named]))]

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
        places = {machine.place[card] for card in machine.copies[face] if machine.face[card] == face}
        for place in sorted(places):
            zone = layout.places[place].zone
            if zone and zone.owner == "game" and place != layout.box and layout.sees[NONE][place]:
                return self._card(next(card for card in reversed(machine.zones[place]) if machine.face[card] == face))
        return None
