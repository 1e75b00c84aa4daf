"""`simulate`: many games among bots, or a trial of some cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ..api.game import Game
from ..base import limits
from ..base.errors import UsageError
from .entrants import GivenBots
from .experiments.trials import Trials
from .ledger import Ledger
from .pairings import GivenDeck
from .plans import Plan, check_counts, make_plan
from .reports.report import Report
from .reports.summary import summarise
from .running import Progress, Runner, Study

if TYPE_CHECKING:
    from concurrent.futures import Executor


def simulate(
    game: Game,
    games: int = 1000,
    players: int | None = None,
    bots: GivenBots = "greedy",
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    settings: Mapping[str, object] | None = None,
    max_decisions: int = limits.DECISIONS,
    jobs: int | None = None,
    trial: str | Sequence[str] | None = None,
    reference: str | None = None,
    progress: Progress | None = None,
    decks: Sequence[GivenDeck] | None = None,
) -> Report:
    """Has bots play, turning them one seat on for each game, and reports on balance.

    `bots` is one for all seats, or one for each; a bot object is copied afresh, with new chance, for each game. With no
    `executor` it uses `jobs` processes, by default one for each core. `progress` is called with the games done and the
    games in all. After Ctrl-C it returns the report so far. Any other exception, such as one from `progress`, is passed
    on with the text of that report as a note. `decks`, by default all of the game's lists, play each against each.

    `trial` names a card, or several, to give a verdict on. Each stops as soon as it has one, or after `games` pairs.
    """
    plan = make_plan(game, players, bots, seed, settings, max_decisions, decks)
    return simulation_of(plan, games, jobs, trial, reference).conduct(executor, progress)


def simulation_of(
    plan: Plan, games: int, jobs: int | None, trial: str | Sequence[str] | None, reference: str | None
) -> Study:
    check_counts(games=games or 0)
    if reference and not trial:
        raise UsageError("A reference card is for a trial. Name the card on trial too.")
    return Trials(plan, games, jobs, trial, reference) if trial else Simulation(plan, games, jobs)


class Simulation(Study):
    def __init__(self, plan: Plan, games: int, jobs: int | None) -> None:
        super().__init__(jobs)
        self._plan, self._ledger = plan, Ledger([plan], range(games))

    def play(self, runner: Runner) -> None:
        runner.play(self._ledger)

    def report(self) -> Report:
        tally = self._ledger.tallies[0]
        return Report(summarise(self._plan, tally, self.interrupted), [failure for _, failure in tally.failures])
