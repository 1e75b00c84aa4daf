"""`compare`: two versions of a game, on the same seeds."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...api.game import Game
from ...base import limits
from ...base.errors import UsageError
from ...base.json_types import JsonObject
from .. import statistics
from ..entrants import GivenBots
from ..ledger import Ledger
from ..pairings import GivenDeck
from ..plans import Plan, check_counts, make_plan
from ..reports.comparison_words import comparison_findings
from ..reports.report import Report
from ..reports.summary import heading
from ..running import Progress, Runner, Study
from ..tally import WIN, Outcome, Subject, Tally
from .changes import changes_between
from .pairs import MOST_AT_ONCE, Pairs

if TYPE_CHECKING:
    from concurrent.futures import Executor

# For one pair of games: each one's chances and successes.
_Both = tuple[tuple[int, float], tuple[int, float]]


def compare(
    old: Game,
    new: Game | None = None,
    *,
    new_settings: Mapping[str, object] | None = None,
    games: int = 400,
    players: int | None = None,
    bots: GivenBots = "greedy",
    seed: int | None = None,
    executor: Executor | None = None,
    settings: Mapping[str, object] | None = None,
    max_decisions: int = limits.DECISIONS,
    jobs: int | None = None,
    progress: Progress | None = None,
    decks: Sequence[GivenDeck] | None = None,
) -> Report:
    """Plays each seed in both versions, and reports what changed. The rest is as in `simulate`.

    `new` is by default the same game. `settings` are for both, and `new_settings` are laid over them for the new one.
    """
    before = make_plan(old, players, bots, seed, settings, max_decisions, decks)
    changed = {**(settings or {}), **(new_settings or {})}
    after = make_plan(old if new is None else new, len(before.bots), bots, before.seed, changed, max_decisions, decks)
    return Comparison(before, after, games, jobs).conduct(executor, progress)


class Comparison(Study):
    def __init__(self, old: Plan, new: Plan, games: int, jobs: int | None) -> None:
        super().__init__(jobs)
        check_counts(games=games or 0)
        self._plans, self._games = [replace(each, keeps_outcomes=True) for each in (new, old)], games
        self._changes = changes_between(old, new)
        if not any(self._changes.values()):
            raise UsageError("The two versions are the same. One must have other cards, rules or settings.")
        names = [_cards_of(plan) for plan in self._plans]
        if old.game.name != new.game.name and not set(names[0]) & set(names[1]):
            raise UsageError(f"{old.game.name} and {new.game.name} are different games, and not two versions of one.")
        self._names = list(dict.fromkeys(names[0] + names[1]))
        self._tallies, self._pairs = [Tally(), Tally()], Pairs()
        self._use, self._wins = (defaultdict[str, Counter[_Both]](Counter) for _ in range(2))

    def play(self, runner: Runner) -> None:
        for first in range(0, self._games, MOST_AT_ONCE):
            numbers = range(first, min(self._games, first + MOST_AT_ONCE))
            ledger = Ledger(self._plans, numbers, self._tallies)
            runner.play(ledger, 2 * (self._games - numbers.stop))
            self._pair_up()

    def _pair_up(self) -> None:
        ours, theirs = (each.outcomes for each in self._tallies)
        for number in sorted(ours.keys() & theirs.keys()):
            new, old = ours.pop(number), theirs.pop(number)
            self._pairs.add(new, old)
            if new is None or old is None:
                continue
            for name in self._names:
                self._use[name][_use(new, name), _use(old, name)] += 1
                self._wins[name][_wins(new, ("drawn", name)), _wins(old, ("drawn", name))] += 1

    def report(self) -> Report:
        self._pair_up()
        cards: list[JsonObject] = [
            {"name": name, "used": _row(self._use[name]), "wins_when_drawn": _row(self._wins[name])}
            for name in self._use
        ]
        tested = [card[key] for card in cards for key in ("used", "wins_when_drawn") if card[key]["difference"]["n"]]
        effects = self._pairs.effects(("new", "old"), tested)
        new, old = self._plans
        data = heading(old, self._tallies, self.interrupted) | {
            "kind": "compare",
            "new_settings": dict(new.game.settings) | new.settings,
            "pairs": self._pairs.count,
            "lost": {"new": self._pairs.lost_by(0), "old": self._pairs.lost_by(1)},
            "changes": self._changes,
            "effects": effects,
            "cards": cards,
        }
        failures = [failure for tally in self._tallies for _, failure in tally.failures]
        return Report(data | {"findings": comparison_findings(data)}, failures)


def _cards_of(plan: Plan) -> list[str]:
    program = plan.game._program
    return [card.name for card in program.layout.cards_in_use if not program.package.is_scenery(card)]


def _use(outcome: Outcome, name: str) -> tuple[int, float]:
    return outcome.sides, outcome.cards.get(("used", name), (0, 0))[0]


def _wins(outcome: Outcome, subject: Subject) -> tuple[int, float]:
    sides, won = outcome.cards.get(subject, (0, 0))
    return sides, won / WIN


def _row(pairs: Counter[_Both]) -> JsonObject:
    row, gap = JsonObject(), statistics.difference_by_game(pairs)
    for which, name in enumerate(("new", "old")):
        games = Counter[tuple[int, float]]()
        for pair, times in pairs.items():
            games[pair[which]] += times if pair[which][0] else 0
        row[name] = statistics.rate_by_game(+games)
    return row | {"difference": gap.as_rate(), "p": gap.p_value, "has_changed": False}
