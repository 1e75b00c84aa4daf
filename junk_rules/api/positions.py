"""Sets up the table as a scenario or a starting position says."""

import re
from collections.abc import Sequence

from ..base.diagnostics import Snippet, Span
from ..base.text import fold, identifier, nearest
from ..engine.creating import add_cards
from ..engine.driver import begin, evaluate, offer_again
from ..engine.in_force import owner
from ..engine.journal import Caused, Shuffled
from ..engine.layout import NOWHERE, Provenance
from ..engine.machine import Fault, FixedChance, Machine
from ..engine.program import Program
from ..engine.zones import move_one
from ..model.declarations import ScenarioDef
from ..model.kinds import NONE


class SetUpError(Exception):
    """The table cannot be set up so."""

    def __init__(self, at: Span, message: str) -> None:
        super().__init__(message)
        self.at = at


def needs_compiling(program: Program, position: ScenarioDef) -> bool:
    """Most positions only put cards in zones that they name outright."""
    return bool(position.effects) or any(_plain_zone(program, position, zone) is None for zone in position.zones)


def _plain_zone(program: Program, position: ScenarioDef, written: Snippet) -> int | None:
    """The place that `deck` or `Ann.hand` means. It gives None for anything else, which is left to the checker."""
    found = re.fullmatch(r"(?:(\w+)\.)?(\w+)", written.text.strip().lower())
    zone = found and program.package.zones.get(program.package.key("zones", found[2], written.span))
    if not found or not zone or zone.private or zone.owner != ("player" if found[1] else "game"):
        return None
    seats = [identifier(name) for name in position.players]
    if found[1] and found[1] not in seats:
        return None
    return program.layout.place_of(zone, seats.index(found[1]) if found[1] else NONE)


def set_up(machine: Machine, position: ScenarioDef) -> set[int]:
    """Does all that comes before `run`, on a table with its cards laid out. It gives the cards that were placed."""
    layout, placed = machine.program.layout, set[int]()
    on_top = frozenset(card for name in position.on_top for card in copies_named(machine, name))
    machine.fixed_chance = FixedChance((), (), on_top) if on_top else None
    for place in range(len(machine.zones)):
        if place != layout.box:
            _hide_order(machine, place)
    _prepare(machine, position.setup)
    for zone, names in position.place:
        _place(machine, zone_called(machine, position, zone), names, zone, placed)
    _prepare(machine, position.given)
    seats = {identifier(name): seat for seat, name in enumerate(position.players)}
    picks = tuple(seats.get(identifier(pick), fold(pick)) for pick in position.picks)
    machine.fixed_chance = FixedChance(position.dice, picks, on_top) if position.dice or picks or on_top else None
    return placed


def first_routine(program: Program, position: ScenarioDef | None) -> int:
    return program.scripts[position.run] if position and position.run else program.start


def copies_named(machine: Machine, name: Snippet) -> list[int]:
    package = machine.program.package
    card = package.card_at(name.text, name.span)
    if card is None:
        close = nearest(name.text, (each.name for each in package.cards.values()))
        raise SetUpError(
            name.span, f"There is no card called `{name.text}`." + f" Did you mean `{close}`?" * bool(close)
        )
    return [
        each for each in machine.copies[machine.program.layout.face_numbers[card]] if machine.place[each] != NOWHERE
    ]


def _hide_order(machine: Machine, place: int) -> None:
    """Players know how the cards are laid out. This notes a shuffle, and moves nothing, so that they lose track.

    Otherwise everyone could tell which card had been put in a hand.
    """
    if len(machine.zones[place]) > 1 and not machine.program.layout.sees[NONE][place]:
        machine.journal.append(Shuffled(machine.zones[place], place, machine.zones[place]))


def _prepare(machine: Machine, code: Snippet | None) -> None:
    if code:
        begin(machine, machine.program.scripts[code])
        if machine.question:
            raise SetUpError(code.span, "These statements ask a question. Move them under `run`.")


def zone_called(machine: Machine, position: ScenarioDef, where: Snippet) -> int:
    program = machine.program
    is_compiled = where in program.scripts
    place = (
        evaluate(machine, program.scripts[where], machine.current, NONE)
        if is_compiled
        else _plain_zone(program, position, where)
    )
    assert isinstance(place, int)
    return place


def place_midway(machine: Machine, zone: int, name: Snippet, where: Snippet) -> None:
    """While a question is open. No rule hears of it, and an offer is made again for the table as it now is."""
    copies, there = copies_named(machine, name), set(machine.zones[zone])
    if copies and there.issuperset(copies) and not _provenance_of_a_new(machine, name, zone):
        raise SetUpError(name.span, f"All the copies of {name.text} are already there.")
    if machine.cause != NONE:  # Otherwise the log would put the move down to the card whose rule ran last.
        machine.cause = NONE
        machine.journal.append(Caused(NONE))
    _place(machine, zone, [name], where, there)
    offer_again(machine)


def _place(machine: Machine, zone: int, names: Sequence[Snippet], where: Snippet, placed: set[int]) -> None:
    """It takes no card that is among those `placed`, and adds to them the ones that it takes."""
    program, places = machine.program, machine.program.layout.places
    # The owner's own copies first, then those of nobody, and another player's only if need be.
    preference = {places[zone].seat: 0, NONE: 1}
    for name in reversed(names):
        copies = copies_named(machine, name)
        free = [card for card in copies if card not in placed]
        if provenance := _provenance_of_a_new(machine, name, zone):
            free = [card for card in free if machine.provenance[card] == provenance and not provenance.is_created]
            if not free:
                placed.update(_put_new(machine, where, name, zone, provenance))
                continue
        if not free:
            raise SetUpError(name.span, f"There are only {len(copies)} of {name.text}.")
        card = min(free, key=lambda card: preference.get(places[machine.place[card]].seat, 2))
        placed.add(card)
        if machine.place[card] == program.layout.box:
            _hide_order(machine, machine.place[card])
        try:
            move_one(machine, card, zone)
        except Fault as fault:
            raise SetUpError(where.span, fault.message) from None


def _provenance_of_a_new(machine: Machine, name: Snippet, place: int) -> Provenance | None:
    """A card for deck lists, or a pattern, can be placed even if the game has none. It is the place's owner's."""
    package, layout = machine.program.package, machine.program.layout
    card, (_, seat, host) = package.card_at(name.text, name.span), layout.places[place]
    assert card
    seat = owner(machine, host) if host != NONE else seat
    seat = machine.current if seat == NONE else seat
    if package.is_brought(card):
        return Provenance(seat, layout.first_place[card.starts_in] + seat)
    return Provenance(seat, NOWHERE, is_created=True) if not card.copies and card in layout.cards_in_use else None


def _put_new(machine: Machine, where: Snippet, name: Snippet, place: int, provenance: Provenance) -> tuple[int, ...]:
    card = machine.program.package.card_at(name.text, name.span)
    assert card
    try:
        return add_cards(machine, 1, machine.program.layout.face_numbers[card], place, provenance)
    except Fault as fault:
        raise SetUpError(where.span, fault.message) from None
