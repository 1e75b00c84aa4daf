"""What has been counted of some games. Counts are whole numbers, so they add up the same in any order."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

from ..testing.invariants import Failure
from .experiments.stories import Story
from .statistics import Estimate, Sums

# One win. It divides evenly among up to 16 who tie.
WIN = 720_720
KEPT_FAILURES = 5
# What a figure is about, such as ("seat", 0) or ("drawn", "Axe").
Subject = tuple[str | int, ...]


class Outcome(NamedTuple):
    """One finished game, for an experiment that sets it beside another on the same seed."""

    wins: list[float]  # by seat
    margins: list[float]
    scores: tuple[int, ...]
    scores_only_the_win: bool
    turns: int
    decisions: int
    sides: int
    cards: Mapping[Subject, tuple[int, int]]  # for ("drawn", name) and ("used", name): how many sides, and their wins
    story: Story | None  # of the card on trial


@dataclass
class Tally:
    """`counts` is keyed by tuples: ("games",), ("length", 57) for a histogram, and those of the `record` methods."""

    counts: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    failures: list[tuple[int, Failure]] = field(default_factory=list)
    outcomes: dict[int, Outcome | None] = field(default_factory=dict)  # by number. None if it failed or did not end

    @property
    def games(self) -> int:
        return self.counts["games",]

    @property
    def has_room(self) -> bool:
        """Whether the failure of a later game would be kept."""
        return len(self.failures) < KEPT_FAILURES

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.outcomes |= other.outcomes
        if other.failures:
            self.failures = sorted(self.failures + other.failures, key=lambda pair: pair[0])[:KEPT_FAILURES]

    def record_wins(self, by_subject: Mapping[Subject, tuple[int, int]]) -> None:
        """For one game: how many sides each subject had, and what they won in all, in parts of `WIN`."""
        self.counts.update([("wins", *item) for item in by_subject.items()])

    def record_values(self, subject: Subject, count: int, total: int) -> None:
        """For one game: how many values it gave, and their total."""
        for name, amount in zip(Sums._fields, Sums.of_one_game(count, total), strict=True):
            self.counts[name, subject] = amount

    def record_score(self, subject: Subject, scores: list[int]) -> None:
        """One game gives one figure, the mean of these seats. It is counted in parts of `WIN`, which keeps it whole."""
        self.record_values(subject, 1, sum(scores) * WIN // len(scores))

    def wins(self) -> defaultdict[Subject, dict[tuple[int, float], int]]:
        """By subject: how many games had so many sides, with so many wins among them."""
        found = defaultdict[Subject, dict[tuple[int, float], int]](dict)
        counted = [(key[2], key[1], games) for key, games in self.counts.items() if key[0] == "wins"]
        for (sides, won), subject, games in sorted(counted, key=itemgetter(0)):  # Sums of fractions depend on order.
            found[subject][sides, won / WIN] = games
        return found

    def mean(self, subject: Subject, unit: int = 1) -> Estimate:
        return Sums(*(self.counts[name, subject] for name in Sums._fields)).estimate(unit)

    def mean_score(self, subject: Subject) -> Estimate:
        return self.mean(subject, WIN)

    def histogram(self, name: str) -> dict[int, int]:
        return dict(sorted((key[1], count) for key, count in self.counts.items() if key[0] == name))
