"""What is to be played. Game number n depends on the plan and n alone, so it is the same wherever it is played."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral

from ..api.game import Game, State
from ..api.saves import Start
from ..base.errors import UsageError
from ..bots import Bot
from ..model.declarations import Settings
from ..packages.values import read_settings
from .entrants import Entrant, GivenBots, seat_bots
from .experiments.delivery import Delivered, Treatment
from .pairings import Contender, GivenDeck, enter_decks, lineup
from .seeds import derived


@dataclass(frozen=True)
class Plan:
    """All that a worker needs. A game pickles as its sources, so workers need no files."""

    game: Game
    bots: tuple[Entrant, ...]  # by seat in game 0; each later game turns them one seat on
    seed: int
    settings: Settings
    max_decisions: int
    decks: tuple[Contender, ...] = ()
    keeps_outcomes: bool = False
    treatment: Treatment | None = None  # in a trial


def usual_count(game: Game) -> int:
    """Four players, or the nearest number that the game allows."""
    return min(game.player_counts, key=lambda players: abs(players - 4))


def check_counts(**counts: object) -> None:
    for name, count in counts.items():
        if count is not None and not (isinstance(count, Integral) and int(count) >= 1):
            raise UsageError(f"`{name}` must be at least 1, and a whole number.")


def make_plan(
    game: Game,
    players: int | None,
    bots: GivenBots,
    seed: int | None,
    settings: Mapping[str, object] | None,
    max_decisions: int,
    decks: Sequence[GivenDeck] | None,
) -> Plan:
    """Checks what a user has given."""
    if not isinstance(game, Game):
        raise UsageError("Give a game from `load`.")
    check_counts(max_decisions=max_decisions or 0)
    package, entrants = game._program.package, seat_bots(game, players, usual_count(game), bots)
    seed = secrets.randbelow(10**9) if seed is None else seed
    return Plan(
        game, entrants, seed, read_settings(package, settings or {}), max_decisions, enter_decks(package, decks)
    )


def seed_of(plan: Plan, number: int) -> int:
    return derived(plan.seed, number)


class Setup:
    """All about one game that follows from the plan and the game's number."""

    def __init__(self, plan: Plan, number: int) -> None:
        self.plan, self.number, self._seed = plan, number, seed_of(plan, number)
        seats = len(plan.bots)
        self.seated = [plan.bots[(seat - number) % seats] for seat in range(seats)]
        # The seat on trial changes with each game. Among unlike bots it does so more slowly, so that each bot has it.
        self._turn = number // (seats if len({each.row for each in plan.bots}) > 1 else 1)
        # The decks change more slowly still, so that each bot, and the seat on trial, has each of them in each seat.
        sides, slowed = (
            min(plan.game._program.package.teams or seats, seats),
            self._turn // (seats if plan.treatment else 1),
        )
        self.decks = lineup(plan.decks, sides, slowed) if plan.decks else []  # by side

    def players(self) -> list[Bot]:
        return [each.for_one_game(derived(self._seed, seat)) for seat, each in enumerate(self.seated)]

    def begin(self) -> State:
        return self.plan.game._begin(self.plan.game._names(len(self.seated)), self.start, ask_always=False)

    @property
    def start(self) -> Start:
        return self.delivered.start if self.delivered else self._plain_start

    @cached_property
    def delivered(self) -> Delivered | None:
        treatment = self.plan.treatment
        return treatment.deliver(self.plan.game, len(self.seated), self._plain_start, self._turn) if treatment else None

    @cached_property
    def _plain_start(self) -> Start:
        package, decks, seats = self.plan.game._program.package, self.decks, range(len(self.seated))
        lists = tuple(decks[seat % len(decks)].for_one_game(package, seat, self._seed) for seat in seats if decks)
        return Start(self._seed, self.plan.settings, decks=lists)
