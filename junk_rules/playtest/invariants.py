"""What must hold whenever a player is asked, in any game, and random games that check it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress
from random import Random
from typing import Any

from ..api.game import Game
from ..api.saves import dumps, unstarted
from ..api.state import State
from ..base.errors import RuleError
from ..engine.driver import evaluate
from ..engine.machine import Machine
from ..engine.program import Program
from ..model.declarations import ZoneDef


@dataclass(frozen=True)
class Failure:
    """A game that went wrong, and the text of a save that shows it."""

    seed: int
    players: int
    message: str
    save: str


def misplaced_cards(m: Machine) -> str:
    if sorted(chain.from_iterable(m.zones)) != sorted(chain.from_iterable(m.copies)):
        return "A card is lost or doubled."
    if any(set(map(m.loc.__getitem__, cards)) != {zone} for zone, cards in enumerate(m.zones) if cards):
        return "A card is not in the zone that it is recorded in."
    return ""


@lru_cache(maxsize=256)
def _barred_faces(program: Program, zone: ZoneDef) -> frozenset[int]:
    lineages = {face: program.package.types[card.type].lineage for card, face in program.layout.face_index.items()}
    return frozenset(
        face
        for face, lineage in lineages.items()
        if zone.holds not in lineage or any(name in lineage for name in zone.never_holds)
    )


def broken_invariant(state: State) -> str:
    m = state._machine
    program, options = m.program, state.options
    if problem := misplaced_cards(m):
        return problem
    if not state.is_over and (not options or state.player not in m.ring):
        return "A question has no options, or is put to a player who has left."
    if len({option.id for option in options}) < len(options) or len({option.label for option in options}) < len(
        options
    ):
        return "Two options have the same id or label."
    for place, cards in compress(zip(program.layout.places, m.zones, strict=True), () if state.is_over else m.zones):
        if place.zone and (barred := _barred_faces(program, place.zone).intersection(map(m.face.__getitem__, cards))):
            name = program.layout.faces[min(barred)].name
            return f"{name} is in `{place.zone.name}`, which is declared never to hold it."
    for text, routine in program.invariants:
        if not evaluate(m, routine, m.current):
            return f'It does not always hold that "{text}".'
    if state.is_over and m.outcome is None:
        return "`play the game` ran to its end with no `finish`."
    return ""


def check_game(game: Game, players: int, seed: int, settings: dict[str, Any], max_decisions: int) -> Failure | None:
    """Plays one game at random, checking every invariant at every question."""
    rng, failing = Random(f"bot {seed}"), None
    try:
        state = game.start(players, seed, settings)
    except RuleError as error:
        return Failure(seed, players, str(error), unstarted(game, players, seed, settings))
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
    return Failure(seed, players, problem, dumps(state, failing.id if failing else None)) if problem else None
