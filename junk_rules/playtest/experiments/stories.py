"""Reads from a finished game's journal what became of the card on trial."""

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
    layout, cards = machine.program.layout, delivered.cards
    faces = {machine.own_faces.get(card, machine.face[card]) for card in cards}
    printed = next((layout.faces[face].card for face in faces), None)
    holders: list[int] = []  # each seat that got it or used it, in order
    users, followed, had_an_effect = set[int](), max(cards, default=NONE), False
    current, turned_up_by = 0, None
    for record in machine.records():
        current = record.seat if type(record) is journal.TurnPassed else current
        laid_out = enumerate(record.zones) if type(record) is journal.LaidOut else ()
        for place, arrived in (*laid_out, *((moved.target, moved.cards) for moved in journal.moves_in(record))):
            zone, seat, _ = layout.places[place]
            if not (zone and printed) or cards.isdisjoint(arrived):
                continue
            if turned_up_by is None and zone.name != printed.starts_in and zone.seen_by == "everyone":
                turned_up_by = current
            had_an_effect |= bool(printed.rules) and zone.name in printed.active_in
            if seat != NONE:
                if seat == delivered.seat and seat not in holders:
                    followed = max(cards.intersection(arrived))
                holders.append(seat)
                if zone.name in printed.active_in:
                    users.add(seat)
        if (user := _user(machine.program, record, cards, faces)) is not None:
            holders.append(user)
            users.add(user)
        had_an_effect |= type(record) is journal.Caused and record.card in cards
    if delivered.is_met and not holders and turned_up_by is not None:  # It has done nothing, but it has been met.
        holders, users = [turned_up_by], {turned_up_by}
    seat = holders[0] if delivered.is_met and holders else delivered.seat
    was_used = seat in (users if _acts_on_cards(machine.program) else holders)
    fate = _fate(machine, followed, seat) if seat in holders else "never reached the seat"
    return Story(seat, seat in holders, was_used, had_a_chance, had_an_effect or bool(users), fate)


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
