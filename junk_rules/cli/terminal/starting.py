"""Starts the game that `play` asks for: a new one, one at a scenario's position, or one with some cards dealt."""

import secrets
from argparse import Namespace
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from ...api.game import State, load
from ...api.loading import load_built
from ...api.purposes import Purpose
from ...base.errors import UsageError
from ...base.json_types import JsonObject
from ...base.text import first_few, fold, identifier, join, nearest
from ...explain.moment import Moment
from ...explain.why import whereabouts
from ...model.declarations import CardDef, Package, ScenarioDef
from ...packages.files import Origin
from ...packages.positions import position_of
from ...playtest.plans import usual_count
from ...testing.dealing import favouring, hand_for, is_laid_out
from ..common import game_named
from ..decks import decks_by_seat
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
    usual = len(args.decks) if len(args.decks) > 1 and len(args.decks) in game.player_counts else usual_count(game)
    count = len(scenario.players) if scenario else args.players or (listed if listed > 1 else usual)
    seats = read_seats(args.bots or "greedy", count)
    names = [f"{'Player' if kind == HUMAN else 'Bot'} {seat + 1}" for seat, kind in enumerate(seats)]
    seed, settings, position = args.seed, dict(args.settings), JsonObject()
    if scenario:
        names, position = list(scenario.players), position_of(scenario)
        seed, settings = scenario.seed if seed is None else seed, scenario.settings | settings
    package, seed = game._program.package, secrets.randbits(128) if seed is None else seed
    # `start` also takes lists that have been read, though no program but ours has any.
    decks = cast(Any, decks_by_seat(args.decks, package, len(game._names(count)), seed, scenario))

    def start_with(extra: JsonObject | None) -> State:
        merged = _merged(position, extra or {})
        # In a scenario an author is asked even where they can only pass, since that is where they will type `why`.
        ask_always = seats.count(HUMAN) > 1 or scenario is not None
        return game.start(names, seed, settings, ask_always=ask_always, position=merged or None, decks=decks)

    notes = ["The scenario has a `run`, so play ends where that does."] * bool(scenario and scenario.run)
    if not args.give:
        return Started(start_with(None), seats, notes)
    seat = seats.index(HUMAN) if HUMAN in seats else 0
    cards = [package.card_called(name, game._program.layout.cards_in_use) for name in args.give]
    laid_out = [card for card in cards if is_laid_out(package, card)]
    placed = _placing(package, [card for card in cards if card not in laid_out], names[seat])
    gifts = [card for card in laid_out if hand_for(package, card)]
    # The game's own deal keeps hands at their proper size, so it has the first try, unless it would deal more copies.
    state = start_with(_merged(placed, favouring(package, laid_out) or {}))
    if any(_held(state, seat, card) != gifts.count(card) for card in gifts):
        dealt = favouring(package, [card for card in laid_out if card not in gifts], gifts, names[seat])
        state = start_with(_merged(placed, dealt or {}))
    return Started(state, seats, notes + _where_they_lie(state, seat, cards))


def _placing(package: Package, cards: Sequence[CardDef], player: str) -> JsonObject:
    """For cards of the pool and patterns. One that no hand can hold goes on top of its pile, or else into play."""
    place, on_top = dict[str, list[str]](), list[str]()
    for card in cards:
        hand = hand_for(package, card)
        homes = [package.zones[name] for name in ([card.starts_in] if card.copies else card.active_in)]
        zone = hand or next(
            (each for each in homes if each.owner != "card" and each.may_hold(package.types[card.type])), None
        )
        if zone is None:
            raise UsageError(f"No hand can hold {card.name}. Place it in a scenario, and start there with --from.")
        place.setdefault(f"{identifier(player)}." * (zone.owner == "player") + zone.name, []).append(card.name)
        on_top += [card.name] * (not hand)
    return {"place": place, "on_top": on_top}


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


def _where_they_lie(state: State, seat: int, cards: Sequence[CardDef]) -> list[str]:
    """It says nothing of the copies in others' decks."""
    moment = Moment(state._build.inspector, state._machine, state.players)
    package, in_use = moment.inspector.model.package, moment.layout.cards_in_use
    found = [package.card_called(name, in_use) for name in dict.fromkeys(card.name for card in cards)]
    return [f"{card.name} {whereabouts(moment, card, None if is_laid_out(package, card) else seat)}." for card in found]


def _scenario_called(text: str, base: Origin, expansions: Sequence[Origin]) -> ScenarioDef:
    """By its whole name, or by a part that only one has. The expansions' scenarios are looked through first."""
    scenarios = load_built(base, expansions, Purpose(thorough=True)).model.scenarios
    exact = [each for each in scenarios if fold(each.name) == fold(text)]
    matching = exact[-1:] or [each for each in scenarios if fold(text) in fold(each.name)]
    matching = [each for each in matching if each.at.layer > 0] or matching
    if len(matching) > 1:
        names = first_few([f"`{each.name}`" for each in matching], _MOST_NAMED)
        raise UsageError(f"Several scenarios have `{text}` in their names: {join(names)}.")
    if not matching:
        close = nearest(text, [each.name for each in scenarios])
        raise UsageError(f"No scenario's name holds `{text}`." + f" Did you mean `{close}`?" * bool(close))
    return matching[0]
