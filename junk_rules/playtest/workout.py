"""A series of random games that is steered towards the cards whose rules have not run yet."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from ..api.game import Game
from ..api.saves import Start
from ..base.errors import RuleError
from ..base.json_types import JsonObject
from ..base.text import join
from ..engine.journal import moves_in
from ..engine.machine import Machine
from ..explain.coverage import Coverage
from ..model.declarations import BOX, CardDef, Package, Settings
from .dealing import favouring, hand_for
from .invariants import Failure, broken_invariant
from .leaks import look_for_leaks
from .random_games import Patience, Played, play_one

# How many cards one game favours. Many more would crowd out the cards that they are meant to meet.
_MOST_FAVOURED = 12
# Decisions in one game: so many are random, and a game that is still moving after so many is left off.
_RANDOM, _LONG = 300, 1500


class Round(NamedTuple):
    """How the games at one player count went."""

    failure: Failure | None
    ended: int
    left_off: int
    anyone_was_asked: bool


def cards_under_test(package: Package, is_expanded: bool) -> list[CardDef]:
    """With expansions, the cards that those add or patch."""
    cards = [card for card in package.cards.values() if card.copies]
    return [card for card in cards if not is_expanded or any(at.layer for at in (card.at, *card.places.values()))]


class Workout:
    """The game must have probes. `settled` names the cards that need no help, since scenarios have run all of them."""

    def __init__(self, game: Game, settings: Settings, most_decisions: int, settled: Collection[str]) -> None:
        self._game, self._package, self._settings = game, game._program.package, settings
        self._patience = Patience(most_decisions, _RANDOM, _LONG)
        self._is_expanded = len(game._layers) > 1
        self._cards = cards_under_test(self._package, self._is_expanded)
        self._settled = () if self._is_expanded else settled
        self._times_favoured = Counter[CardDef]()
        self._unmoved = set(self._cards) if self._is_expanded else set[CardDef]()
        self._any_has_ended = False
        self.coverage = Coverage(game._build.inspector)

    def play(self, players: int, seeds: range) -> Round:
        """Stops at the first failure."""
        games: list[Played] = []
        for seed in seeds:
            favoured, gifts = self._next_favoured()
            start = Start(seed, self._settings, self._position(players, seed, favoured, gifts))
            # Until some game has ended, nothing shows that any can. So the last of these is played out.
            is_last_hope = seed == seeds[-1] and not self._any_has_ended
            patience = self._patience._replace(long=self._patience.most + 1) if is_last_hope else self._patience
            games.append(play_one(self._game, players, start, patience, [self.coverage]))
            if machine := games[-1].machine:
                self._note_moves(machine, gifts)
            self._any_has_ended |= games[-1].is_over
            if failure := games[-1].failure:
                return Round(replace(failure, message=failure.message + _steering(start.position)), 0, 0, True)
        ended = sum(each.is_over for each in games)
        return Round(None, ended, len(games) - ended, any(each.decisions for each in games))

    def look_for_leaks(self, players: int, first_seed: int) -> Failure | None:
        """In games that are steered in the same way."""
        positions = ((seed, self._position(players, seed, *self._next_favoured())) for seed in count(first_seed))
        return look_for_leaks(self._game, players, (Start(seed, self._settings, each) for seed, each in positions))

    @property
    def never_moved(self) -> list[CardDef]:
        """The expansions' cards that stayed in the box or a face-down pile, unless they were put in a hand."""
        zones = self._package.zones
        return [card for card in self._cards if card in self._unmoved and zones[card.starts_in].seen_by == "nobody"]

    def _note_moves(self, machine: Machine, gifts: list[CardDef]) -> None:
        layout = machine.program.layout
        for record in chain.from_iterable(map(moves_in, machine.records())) if self._unmoved else ():
            if zone := layout.places[record.target].zone:
                for card in filter(
                    None, (layout.faces[machine.own_faces.get(each, machine.face[each])].card for each in record.cards)
                ):
                    if zone.name not in (card.starts_in, BOX) and card not in gifts:
                        self._unmoved.discard(card)

    def _next_favoured(self) -> tuple[list[CardDef], list[CardDef]]:
        """The cards take turns. One that no shuffle has brought into play is put in a hand on every second turn."""
        needy = {card for card in self._cards if card.name not in self._settled and self._needs_help(card)}
        waiting = [card for card in self._cards if card in needy or self._is_expanded]
        favoured = sorted(waiting, key=lambda card: (self._times_favoured[card], card not in needy))[:_MOST_FAVOURED]
        stubborn = [card for card in favoured if card in self._unmoved and self._times_favoured[card] % 2]
        gifts = [card for card in stubborn if card.starts_in != BOX and hand_for(self._package, card)]
        self._times_favoured.update(favoured)
        return favoured, gifts

    def _position(self, players: int, seed: int, favoured: list[CardDef], gifts: list[CardDef]) -> JsonObject | None:
        position = favouring(self._package, favoured, gifts, self._game._names(players)[0])
        return position if not gifts or self._can_start(players, seed, position) else favouring(self._package, favoured)

    def _needs_help(self, card: CardDef) -> bool:
        return card in self._unmoved or not self.coverage.has_run_all_of(card)

    def _can_start(self, players: int, seed: int, position: JsonObject | None) -> bool:
        """A game may rightly say that no hand holds such a card, or so many."""
        try:
            state = self._game._begin(self._game._names(players), Start(seed, self._settings, position), False)
            return not broken_invariant(state)
        except RuleError:
            return False


def _steering(position: JsonObject | None) -> str:
    if not position:
        return ""
    words = f"\nTo bring them into play, each shuffle left these on top: {join(position['on_top'])}."
    for names in position.get("place", {}).values():
        words += f" The first player began with {join(names)}."
    return words
