"""A series of random games that is steered towards the cards whose rules have not run yet."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ..api.game import Game
from ..api.saves import Start
from ..base.errors import RuleError
from ..base.text import join
from ..engine.journal import Created, moves_in
from ..engine.machine import Machine
from ..explain.coverage import Coverage
from ..model.declarations import BOX, CardDef, DeckList, Settings
from .dealing import contents_of, favouring, hand_for
from .deck_steering import DeckSteering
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


def cards_under_test(game: Game) -> list[CardDef]:
    """With expansions, the cards that those add or patch."""
    cards, is_expanded = game._program.layout.cards_in_use, len(game._layers) > 1
    return [card for card in cards if not is_expanded or card.is_an_expansions]


class Workout:
    """The game must have probes. `settled` names the cards that need no help, since scenarios have run all of them."""

    def __init__(self, game: Game, settings: Settings, most_decisions: int, settled: Collection[str]) -> None:
        self._game, self._package, self._settings = game, game._program.package, settings
        self._patience = Patience(most_decisions, _RANDOM, _LONG)
        self._is_expanded = len(game._layers) > 1
        self._cards = cards_under_test(game)
        self._settled = () if self._is_expanded else settled
        self._times_favoured = Counter[CardDef]()
        pool = set(filter(self._package.is_brought, self._cards))
        self._unmoved = set(self._cards) if self._is_expanded else pool.copy()
        self._never_brought = pool
        self._decks = DeckSteering(self._package) if self._package.brought_zones else None
        self._any_has_ended = False
        self.coverage = Coverage(game._build.inspector)

    def play(self, players: int, seeds: range) -> Round:
        """Stops at the first failure."""
        games: list[Played] = []
        for seed in seeds:
            start, gifts = self._next_start(players, seed)
            self._never_brought -= self._brought_in(start.decks or ())
            # Until some game has ended, nothing shows that any can. So the last of these is played out.
            is_last_hope = seed == seeds[-1] and not self._any_has_ended
            patience = self._patience._replace(long=self._patience.most + 1) if is_last_hope else self._patience
            games.append(play_one(self._game, players, start, patience, [self.coverage]))
            if machine := games[-1].machine:
                self._note_moves(machine, gifts)
            self._any_has_ended |= games[-1].is_over
            if failure := games[-1].failure:
                return Round(replace(failure, message=failure.message + _steering(start)), 0, 0, True)
        ended = sum(each.is_over for each in games)
        return Round(None, ended, len(games) - ended, any(each.decisions for each in games))

    def look_for_leaks(self, players: int, first_seed: int) -> Failure | None:
        """In games that are steered in the same way."""
        return look_for_leaks(self._game, players, (self._next_start(players, seed)[0] for seed in count(first_seed)))

    @property
    def never_brought(self) -> list[CardDef]:
        """The cards of the pool for which there were too few games."""
        return [card for card in self._cards if card in self._never_brought]

    @property
    def never_moved(self) -> list[CardDef]:
        """The expansions' cards that stayed in the box or a face-down pile, unless they were put in a hand.

        For a pattern, that is never to have been created.
        """
        zones, unmoved = self._package.zones, self._unmoved - self._never_brought if self._is_expanded else set()
        return [
            card
            for card in self._cards
            if card in unmoved and (not card.copies or zones[card.starts_in].seen_by == "nobody")
        ]

    def _note_moves(self, machine: Machine, gifts: list[CardDef]) -> None:
        layout = machine.program.layout
        for record in machine.records() if self._unmoved else ():
            if type(record) is Created and (made := layout.faces[record.face].card) and made not in gifts:
                self._unmoved.discard(made)
            for moved in moves_in(record):
                zone = layout.places[moved.target].zone
                for each in moved.cards:
                    card = layout.faces[machine.own_faces.get(each, machine.face[each])].card
                    if zone and card and zone.name not in (card.starts_in, BOX) and card not in gifts:
                        self._unmoved.discard(card)

    def _next_start(self, players: int, seed: int) -> tuple[Start, list[CardDef]]:
        """It also gives the cards that are put in a hand."""
        package, steering = self._package, self._decks
        cards, most = [card for card in self._cards if card.copies], _MOST_FAVOURED  # Only a rule brings in a pattern.
        decks = steering.next_own(players) if steering else ()
        if decks:
            brought = self._brought_in(decks)
            cards = [card for card in cards if card in brought or not package.is_brought(card)]
        elif steering:
            most = min(most, steering.room) * players
        favoured, gifts = self._next_favoured(cards, most)
        if steering and not decks:
            decks = steering.random_with(favoured, players, seed)
        start = Start(seed, self._settings, favouring(package, favoured, gifts, self._game._names(players)[0]), decks)
        if gifts and not self._can_start(players, start):
            start = start._replace(position=favouring(package, favoured))
        return start, gifts

    def _brought_in(self, decks: Iterable[DeckList]) -> set[CardDef]:
        return {card for deck in decks for _, card in contents_of(self._package, deck)}

    def _next_favoured(self, cards: list[CardDef], most: int) -> tuple[list[CardDef], list[CardDef]]:
        """The cards take turns. One that no shuffle has brought into play is put in a hand on every second turn."""
        needy = set(filter(self._needs_help, cards))
        waiting = [card for card in cards if card in needy or self._is_expanded]
        favoured = sorted(waiting, key=lambda card: (self._times_favoured[card], card not in needy))[:most]
        stubborn = [card for card in favoured if card in self._unmoved and self._times_favoured[card] % 2]
        gifts = [card for card in stubborn if card.starts_in != BOX and hand_for(self._package, card)]
        self._times_favoured.update(favoured)
        return favoured, gifts

    def _needs_help(self, card: CardDef) -> bool:
        return card in self._unmoved or not (card.name in self._settled or self.coverage.has_run_all_of(card))

    def _can_start(self, players: int, start: Start) -> bool:
        """A game may rightly say that no hand holds such a card, or so many."""
        try:
            state = self._game._begin(self._game._names(players), start, False)
            return not broken_invariant(state)
        except RuleError:
            return False


def _steering(start: Start) -> str:
    position = start.position
    words = f"\nThe decks, by seat: {join([deck.name for deck in start.decks])}." if start.decks else ""
    if not position:
        return words
    words += f"\nTo bring them into play, each shuffle left these on top: {join(position['on_top'])}."
    for names in position.get("place", {}).values():
        words += f" The first player began with {join(names)}."
    return words
