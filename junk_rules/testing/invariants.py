"""What must hold whenever a player is asked, in any game."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress

from ..api.game import State
from ..engine.driver import evaluate
from ..engine.machine import Machine
from ..engine.program import Program
from ..model.declarations import VariableDef, ZoneDef
from ..model.kinds import NONE, NUMBER


@dataclass(frozen=True)
class Failure:
    """A game that went wrong, and the text of a save that shows it."""

    seed: int
    players: int
    message: str
    save: str


def misplaced_cards(machine: Machine) -> str:
    if sorted(chain.from_iterable(machine.zones)) != sorted(chain.from_iterable(machine.copies.whole().values())):
        return "A card is lost or doubled."
    if any(set(map(machine.place.__getitem__, cards)) != {zone} for zone, cards in enumerate(machine.zones) if cards):
        return "A card is not in the zone that it is recorded in."
    return ""


@lru_cache(maxsize=256)
def _barred_faces(program: Program, zone: ZoneDef) -> frozenset[int]:
    lineages = {face: program.package.types[card.type].lineage for card, face in program.layout.face_numbers.items()}
    return frozenset(
        face
        for face, lineage in lineages.items()
        if zone.holds not in lineage or any(name in lineage for name in zone.never_holds)
    )


def _out_of_range(machine: Machine) -> str:
    for slot, variable in _bounded_slots(machine.program):
        value = machine.variables[slot]
        assert isinstance(value, int)
        if variable.minimum is not None and value < variable.minimum:
            return f"`{variable.name}` is {value}, which is below its `min`."
        if variable.maximum is not None and value > variable.maximum:
            return f"`{variable.name}` is {value}, which is above its `max`."
    return ""


@lru_cache(maxsize=32)
def _bounded_slots(program: Program) -> list[tuple[int, VariableDef]]:
    numbers = [(slot, each) for slot, (each, _) in enumerate(program.layout.slots) if each and each.kind == NUMBER]
    return [(slot, each) for slot, each in numbers if (each.minimum, each.maximum) != (None, None)]


def broken_invariant(state: State) -> str:
    machine = state._machine
    program, options = machine.program, state.options
    if problem := misplaced_cards(machine):
        return problem
    if not state.is_over and (not options or state.player not in machine.playing):
        return "A question has no options, or is put to a player who has left."
    if len({option.id for option in options}) < len(options) or len({option.label for option in options}) < len(
        options
    ):
        return "Two options have the same id or label."
    for place, cards in compress(
        zip(program.layout.places, machine.zones, strict=False), () if state.is_over else machine.zones
    ):
        if place.zone and (
            barred := _barred_faces(program, place.zone).intersection(map(machine.face.__getitem__, cards))
        ):
            name = program.layout.faces[min(barred)].name
            return f"{name} is in `{place.zone.name}`, which is declared never to hold it."
    if problem := _out_of_range(machine):
        return problem
    for text, routine in program.invariants:
        if not evaluate(machine, routine, machine.current, NONE):
            return f'It does not always hold that "{text}".'
    if state.is_over and machine.outcome is None:
        return "`play the game` ran to its end with no `finish`."
    return ""
