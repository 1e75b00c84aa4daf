"""Reads from a finished game's journal what became of the card on trial."""

from collections.abc import Iterable
from typing import NamedTuple

from ...engine import journal
from ...engine.in_force import owner
from ...engine.machine import Machine
from ...engine.program import Program
from ...model.kinds import NONE
from .delivery import Delivered


class Story(NamedTuple):
    seat: int  # on trial
    reached_it: bool  # whether it came into one of that seat's zones, or took effect for it
    was_used: bool  # by that seat
    had_a_chance: bool  # whether the seat was offered an action with it
    had_an_effect: bool  # for anyone
    fate: str


def story_of(machine: Machine, delivered: Delivered, had_a_chance: bool) -> Story:
    trail = _Trail(machine, delivered)
    for record in machine.records():
        trail.read(record)
    holders, users = trail.holders, trail.users
    if delivered.is_met and not holders and trail.turned_up_by is not None:  # It has done nothing, but it has been met.
        holders, users = [trail.turned_up_by], {trail.turned_up_by}
    seat = holders[0] if delivered.is_met and holders else delivered.seat
    was_used = seat in (users if _acts_on_cards(machine.program) else holders)
    fate = _fate(machine, trail.followed, seat) if seat in holders else "never reached the seat"
    return Story(seat, seat in holders, was_used, had_a_chance, trail.had_an_effect or bool(users), fate)


class _Trail:
    """Where the copies of the card have been, and who has used one, as far as the journal has been read."""

    def __init__(self, machine: Machine, delivered: Delivered) -> None:
        self._program, self._cards, self._seat_on_trial = machine.program, delivered.cards, delivered.seat
        self._faces = {machine.own_faces.get(card, machine.face[card]) for card in delivered.cards}
        self._printed = next((machine.program.layout.faces[face].card for face in self._faces), None)
        self._current = 0
        self.holders: list[int] = []  # each seat that got it or used it, in order
        self.users: set[int] = set()
        self.followed = max(delivered.cards, default=NONE)  # the copy whose fate is told: the first to reach the seat
        self.turned_up_by: int | None = None  # whose turn it was when it first came face up
        self.had_an_effect = False

    def read(self, record: journal.Record) -> None:
        if type(record) is journal.TurnPassed:
            self._current = record.seat
        elif type(record) is journal.LaidOut:
            for place, cards in enumerate(record.zones):
                self._arrive(place, cards)
        elif type(record) is journal.Caused and record.card in self._cards:
            self.had_an_effect = True
        for moved in journal.moves_in(record):
            self._arrive(moved.target, moved.cards)
        if (user := _user(self._program, record, self._cards, self._faces)) is not None:
            self.holders.append(user)
            self.users.add(user)

    def _arrive(self, place: int, cards: Iterable[int]) -> None:
        zone, seat, _ = self._program.layout.places[place]
        printed, copies = self._printed, self._cards.intersection(cards)
        if not (zone and printed and copies):
            return
        if self.turned_up_by is None and zone.name != printed.starts_in and zone.seen_by == "everyone":
            self.turned_up_by = self._current
        is_in_force = zone.name in printed.active_in
        self.had_an_effect |= bool(printed.rules) and is_in_force
        if seat == NONE:
            return
        if seat == self._seat_on_trial and seat not in self.holders:
            self.followed = max(copies)
        self.holders.append(seat)
        if is_in_force:
            self.users.add(seat)


def _user(program: Program, record: journal.Record, cards: frozenset[int], faces: set[int]) -> int | None:
    """Who has run an effect of the card, or taken an action of it or on it."""
    if type(record) is journal.Ran and record.card in cards:
        return record.seat
    if type(record) is journal.Acted:
        move, site = record.move, program.sites[record.move.site]
        wanted = {"card": cards, "face": faces}
        targets = zip(site.kinds, move.targets(site), strict=False)
        if move.card in cards or any(target in wanted.get(kind.base, ()) for kind, target in targets):
            return move.seat
    return None


def _acts_on_cards(program: Program) -> bool:
    """If no action does, a card does its work by being held or picked."""
    return any(kind.base in ("card", "face") for site in program.sites if site.role == "action" for kind in site.kinds)


def _fate(machine: Machine, card: int, seat: int) -> str:
    zone, whose = machine.program.layout.zone_names[machine.place[card]], owner(machine, card)
    if not zone:
        return "ceased to exist"
    of_whom = "the" if whose == NONE else "the seat's" if whose == seat else "another player's"
    return f"ended in {of_whom} {machine.program.look.look.zones[zone].label}"
