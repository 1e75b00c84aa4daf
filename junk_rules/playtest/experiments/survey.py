"""Finds out, by setting up some games, how a card comes into play, and which cards can stand in its place."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from ...base.errors import RuleError, UsageError
from ...base.text import plural
from ...engine.driver import answer
from ...engine.in_force import owner
from ...engine.journal import Ran, moves_in
from ...engine.machine import Machine
from ...model.declarations import BOX, CardDef
from ...model.kinds import NONE
from ...testing.dealing import hand_for
from ..plans import Plan, Setup
from .delivery import Landing, Placing, Rival, Route, landings
from .variants import replaces_cards
from .ways import options_about

_SET_UPS = 300  # in which to see where a card can land
_GAMES, _DECISIONS = 6, 4_000  # of random play, in which to see what becomes of a card that is still face down
_FEWEST_PEERS, _MOST_PEERS = 3, 24


class Survey:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._package, self._players = plan, plan.game._program.package, len(plan.bots)

    def _placing(self, card: CardDef, landing: Landing) -> Placing:
        start = Setup(self._plan, 0).start._replace(seed=0)  # What is found must not depend on the run's seed.
        return Placing(self._plan.game, self._players, start, 0, landing, card.name, None, False)

    def _tables(self, placing: Placing, most: int = _SET_UPS) -> Iterator[tuple[Machine, frozenset[int]]]:
        """It leaves out set-ups that fail. The trial's own games will report those."""
        for seed in placing.seeds(most):
            with suppress(RuleError):
                yield placing.first_question(seed)

    def route_of(self, card: CardDef) -> Route | None:
        """None if the game never brings it into play, and no hand can hold it."""
        everyone, pile = tuple(range(self._players)), self._package.zones[card.starts_in]
        given = Route(Landing.GIVEN, everyone) if hand_for(self._package, card) else None
        if not card.copies:
            return given
        placing, seen, dealt_to = self._placing(card, Landing.BURIED), Counter[Landing](), set[int]()
        for machine, cards in self._tables(placing):
            for landing, seat in landings(machine, cards, card):
                # A card that was dealt and then thrown back lies face up, but is not on offer.
                was_thrown_back = landing is Landing.SHOWN and len(list(_moves_of(machine, max(cards), 0))) > 2
                seen[landing] += not was_thrown_back
                dealt_to |= {seat} if landing is Landing.DEALT else set()
            if len(dealt_to) == (1 if pile.owner == "player" else self._players):
                break
        # A position can take a card out of no player's pile but the first's. A deck list can leave it out of any.
        seats = (0,) if pile.owner == "player" and not pile.brought else everyone
        if dealt_to:
            return Route(Landing.DEALT, seats if pile.owner == "player" else tuple(sorted(dealt_to)))
        if seen[Landing.SHOWN] > 2 * seen[Landing.NEXT]:  # If it is rarer, the first turn has turned it up.
            return Route(Landing.SHOWN, seats)
        if not seen.total():
            return given
        route = Route(Landing.NEXT if seen[Landing.NEXT] else Landing.BURIED, seats)
        fates = self._fates(placing, route)
        if not fates and given:
            return given
        return route._replace(is_met=pile.owner != "player" and fates.count("waits") <= fates.count("is met") / 2)

    def _fates(self, placing: Placing, route: Route) -> list[str]:
        """For each of a few games in which the card is turned up: whether it "waits" for a taker, or "is met"."""
        arrivals = (each for each in self._tables(placing, 10 * _SET_UPS) if placing.has_arrived(*each, route))
        fates = [_fate(*each, Random(number)) for number, each in zip(range(_GAMES), arrivals, strict=False)]
        return list(filter(None, fates))

    def as_rival(self, card: CardDef, route: Route, other: CardDef) -> Rival:
        """For a reference that the user has named."""
        its_route = route if route.landing is Landing.GIVEN or self._can_take(other, route) else self.route_of(other)
        if its_route is None or (its_route.landing is Landing.GIVEN and not hand_for(self._package, other)):
            raise UsageError(f"{other.name} cannot come into play as {card.name} does. Name another reference.")
        if its_route.landing is Landing.DEALT and not set(route.seats) <= set(its_route.seats):
            raise UsageError(f"{other.name} is not dealt to the seats that {card.name} is. Name another reference.")
        stays = (
            self._both_belong(card, other) or self._is_always_brought_out(other) or self._is_always_brought_out(card)
        )
        return Rival(other.name, its_route, stays and route.landing is not Landing.GIVEN)

    def peers_of(self, card: CardDef, route: Route) -> tuple[list[Rival], str]:
        """The game's own cards of the nearest type that has a few, and what to call them."""
        package, peers, type_name = self._package, list[Rival](), card.type
        is_given = route.landing is Landing.GIVEN
        others = [each for each in package.cards.values() if each is not card and each.copies]
        others = [each for each in others if (is_given or each.starts_in == card.starts_in) and each.back == card.back]
        others = [each for each in others if not each.at.layer] or others
        if not self._is_always_brought_out(card):
            others = [each for each in others if not self._is_always_brought_out(each)]
        for type_name in package.types[card.type].lineage:
            alike = [each for each in others if package.is_a(each.type, type_name)]
            alike = Random(0).sample(alike, len(alike))
            peers = []
            for each in alike:
                if len(peers) < _MOST_PEERS and (hand_for(package, each) if is_given else self._can_take(each, route)):
                    stays = self._both_belong(card, each) or self._is_always_brought_out(card)
                    peers.append(Rival(each.name, route, stays and not is_given))
            if len(peers) >= _FEWEST_PEERS:
                break
        return sorted(peers, key=lambda each: each.name), plural(type_name.replace("_", " "))

    def _both_belong(self, card: CardDef, other: CardDef) -> bool:
        """Whether the game may need both cards, as a standard pack does. Then they only change places."""
        pile = self._package.zones[card.starts_in]
        if pile.owner == "player" or pile.name == BOX:
            return False
        return not (card.at.layer or other.at.layer) or replaces_cards(self._package, card)

    def _can_take(self, card: CardDef, route: Route) -> bool:
        if not card.copies:
            return False
        placing = self._placing(card, route.landing)
        return any(
            landing is route.landing
            for machine, cards in self._tables(placing)
            for landing, _ in landings(machine, cards, card)
        )

    def _is_always_brought_out(self, card: CardDef) -> bool:
        """Whether every set-up takes it out of the box."""
        if card.starts_in != BOX or not card.copies:
            return False
        tables = self._tables(self._placing(card, Landing.BURIED), 30)
        return all(landings(machine, cards, card) for machine, cards in tables)


def _fate(machine: Machine, cards: frozenset[int], rng: Random) -> str | None:
    """Plays on at random. A card waits if it comes to lie face up, and is then on offer or else does nothing."""
    layout, card = machine.program.layout, max(cards)
    first_place, recorded = machine.place[card], machine.recorded
    with suppress(RuleError):
        for _ in range(_DECISIONS):
            if machine.question is None or owner(machine, card) != NONE:
                break
            if layout.sees[NONE][machine.place[card]] and options_about(machine, [card], is_to_be_taken=True):
                return "waits"
            answer(machine, rng.choice(list(machine.question.offered)))
    places = [target for target in _moves_of(machine, card, recorded) if target != first_place]
    if not places:
        return None
    has_run = any(type(record) is Ran and record.card == card for record in machine.records(recorded))
    return "is met" if has_run or layout.places[places[0]].seat != NONE else "waits"


def _moves_of(machine: Machine, card: int, recorded: int) -> Iterator[int]:
    return (moved.target for record in machine.records(recorded) for moved in moves_in(record) if card in moved.cards)
