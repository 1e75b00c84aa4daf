"""What must hold whenever a player is asked, in any game, and random games that check it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress
from random import Random

from ..api.game import Game, State
from ..base.errors import RuleError
from ..engine.driver import evaluate
from ..engine.machine import Machine
from ..engine.program import Program
from ..model.declarations import Settings, ZoneDef
from ..model.kinds import NONE


@dataclass(frozen=True)
class Failure:
    """A game that went wrong, and the text of a save that shows it."""

    seed: int
    players: int
    message: str
    save: str


def misplaced_cards(machine: Machine) -> str:
    if sorted(chain.from_iterable(machine.zones)) != sorted(chain.from_iterable(machine.copies)):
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
        zip(program.layout.places, machine.zones, strict=True), () if state.is_over else machine.zones
    ):
        if place.zone and (
            barred := _barred_faces(program, place.zone).intersection(map(machine.face.__getitem__, cards))
        ):
            name = program.layout.faces[min(barred)].name
            return f"{name} is in `{place.zone.name}`, which is declared never to hold it."
    for text, routine in program.invariants:
        if not evaluate(machine, routine, machine.current, NONE):
            return f'It does not always hold that "{text}".'
    if state.is_over and machine.outcome is None:
        return "`play the game` ran to its end with no `finish`."
    return ""


def check_game(game: Game, players: int, seed: int, settings: Settings, max_decisions: int) -> Failure | None:
    """Plays one game at random, checking every invariant at every question."""
    rng, failing = Random(f"bot {seed}"), None
    try:
        state = game.start(players, seed, settings)
    except RuleError as error:
        return Failure(seed, players, str(error), game._unstarted_save(players, seed, settings))
    try:
        for _ in range(max_decisions + 1):
            if (problem := broken_invariant(state)) or state.is_over:
                break
            failing = rng.choice(state.options)
            state.choose(failing)
            failing = None
        else:
            problem = f"The game has not ended after {max_decisions:,} decisions."
    except RuleError as error:
        problem = str(error)
    return Failure(seed, players, problem, state._save_text(failing.id if failing else None)) if problem else None
