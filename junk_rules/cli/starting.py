"""Starts the game that `play` asks for: a new one, one at a scenario's position, or one with some cards dealt."""

from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from ..api.game import State, load
from ..api.loading import Purpose, load_built
from ..base.errors import UsageError
from ..base.json_types import JsonObject
from ..base.text import fold, join, nearest
from ..explain.moment import Moment
from ..explain.why import whereabouts
from ..model.declarations import CardDef, ScenarioDef
from ..packages.files import Origin
from ..packages.positions import position_of
from ..playtest.dealing import favouring, hand_for
from ..playtest.simulation import usual_count
from .common import game_named
from .seats import HUMAN, read_seats

_MOST_NAMED = 5


class Started(NamedTuple):
    state: State
    seats: list[str]  # HUMAN, or a bot's name
    notes: list[str]


def start(args: Namespace) -> Started:
    base, expansions = game_named(args)
    game, listed = load(base, expansions), (args.bots or "").count(",") + 1
    scenario = _scenario_called(args.scenario, base, expansions) if args.scenario is not None else None
    if scenario and args.players:
        raise UsageError("A scenario has its own players.")
    count = len(scenario.players) if scenario else args.players or (listed if listed > 1 else usual_count(game))
    seats = read_seats(args.bots or "greedy", count)
    names = [f"{'Player' if kind == HUMAN else 'Bot'} {seat + 1}" for seat, kind in enumerate(seats)]
    seed, settings, position = args.seed, dict(args.settings), JsonObject()
    if scenario:
        names, position = list(scenario.players), position_of(scenario)
        seed, settings = scenario.seed if seed is None else seed, scenario.settings | settings

    def start_with(extra: JsonObject | None) -> State:
        merged = _merged(position, extra or {})
        # In a scenario an author is asked even where they can only pass, since that is where they will type `why`.
        ask_always = seats.count(HUMAN) > 1 or scenario is not None
        return game.start(names, seed, settings, ask_always=ask_always, position=merged or None)

    notes = ["The scenario has a `run`, so play ends where that does."] * bool(scenario and scenario.run)
    if not args.give:
        return Started(start_with(None), seats, notes)
    package, seat = game._program.package, seats.index(HUMAN) if HUMAN in seats else 0
    cards = [package.card_called(name) for name in args.give]
    gifts = [card for card in cards if hand_for(package, card)]
    # The game's own deal keeps hands at their proper size, so it has the first try, unless it would deal more copies.
    state = start_with(favouring(package, cards))
    if any(_held(state, seat, card) != gifts.count(card) for card in gifts):
        state = start_with(favouring(package, [card for card in cards if card not in gifts], gifts, names[seat]))
    return Started(state, seats, notes + _where_they_lie(state, cards))


def _merged(position: JsonObject, extra: JsonObject) -> JsonObject:
    place = dict(position.get("place", {}))
    for zone, names in extra.get("place", {}).items():
        written = next((each for each in place if fold(each) == zone), zone)
        place[written] = [*names, *place.get(written, [])]
    merged = position | {"place": place, "on_top": [*position.get("on_top", []), *extra.get("on_top", [])]}
    return {key: value for key, value in merged.items() if value}


def _held(state: State, seat: int, card: CardDef) -> int:
    """How many copies are in the seat's hand."""
    machine, layout = state._machine, state._machine.program.layout
    face = next(number for each, number in layout.face_numbers.items() if each.name == card.name)
    places = [layout.places[machine.place[copy]] for copy in machine.copies[face]]
    return sum(place.seat == seat and place.is_a_hand for place in places)


def _where_they_lie(state: State, cards: Sequence[CardDef]) -> list[str]:
    moment = Moment(state._build.inspector, state._machine, state.players)
    package = moment.inspector.model.package
    names = dict.fromkeys(card.name for card in cards)
    return [f"{name} {whereabouts(moment, package.card_called(name))}." for name in names]


def _scenario_called(text: str, base: Origin, expansions: Sequence[Origin]) -> ScenarioDef:
    """By its whole name, or by a part that only one has. The expansions' scenarios are looked through first."""
    scenarios = load_built(base, expansions, Purpose(thorough=True)).model.scenarios
    exact = [each for each in scenarios if fold(each.name) == fold(text)]
    matching = exact[-1:] or [each for each in scenarios if fold(text) in fold(each.name)]
    matching = [each for each in matching if each.at.layer > 0] or matching
    if len(matching) > 1:
        names = [f"`{each.name}`" for each in matching[:_MOST_NAMED]]
        more = [f"{len(matching) - len(names)} more"] * (len(matching) > len(names))
        raise UsageError(f"Several scenarios have `{text}` in their names: {join(names + more)}.")
    if not matching:
        close = nearest(text, [each.name for each in scenarios])
        raise UsageError(f"No scenario's name holds `{text}`." + f" Did you mean `{close}`?" * bool(close))
    return matching[0]
