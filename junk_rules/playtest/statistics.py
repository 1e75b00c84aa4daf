"""Intervals and tests. The unit of evidence is a game: what happens within one is never taken as independent.

A figure is ready for JSON, with the `low` and `high` of its 95% interval. One that is the same in every game has no
interval: both ends are the figure itself, and it is marked `fixed`.
"""

from collections import Counter
from collections.abc import Mapping
from math import pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

from ..base.json_types import JsonObject

ALPHA = 0.05
FEWEST_FOR_A_MEAN = 10  # games. With fewer, an interval is too rough to flag anything by
_FEWEST_FOR_FIXED = 30  # games. In fewer, a rate may be the same in all by chance
_Z = NormalDist().inv_cdf(1 - ALPHA / 2)

# How many games gave each value.
Histogram = Mapping[float, int] | Mapping[int, int]
# How many games had so many chances (seats, say), and so many successes among them.
Chances = Mapping[tuple[int, float], int]


def t_quantile(alpha: float, freedom: int) -> float:
    """How many standard errors an interval reaches to each side, by Student's t (Abramowitz and Stegun, 26.7.5)."""
    if freedom <= 1:
        return tan(pi * (1 - alpha) / 2)
    if freedom == 2:
        return (1 - alpha) * sqrt(2 / (alpha * (2 - alpha)))
    z = NormalDist().inv_cdf(1 - alpha / 2)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


class Estimate(NamedTuple):
    value: float
    error: float  # its standard error
    games: int

    def ends(self, alpha: float = ALPHA) -> tuple[float, float]:
        reach = t_quantile(alpha, self.games - 1) * self.error
        return self.value - reach, self.value + reach

    def furthest(self, alpha: float = ALPHA) -> float:
        """How far from 0 it could be."""
        return max(map(abs, self.ends(alpha)))

    def excludes_zero(self, alpha: float = ALPHA) -> bool:
        low, high = self.ends(alpha)
        return self.games >= FEWEST_FOR_A_MEAN and (low > 1e-9 or high < -1e-9)

    @property
    def p_value(self) -> float:
        """Two-sided, that it is truly 0."""
        if self.games < FEWEST_FOR_A_MEAN or not self.value:
            return 1.0
        if not self.error:
            return 0.0
        t, freedom = abs(self.value) / self.error, self.games - 1
        return 2 * NormalDist().cdf(-t * (1 - 1 / (4 * freedom)) / sqrt(1 + t * t / (2 * freedom)))  # 26.7.8

    def as_mean(self) -> JsonObject:
        return self._as("mean", 3) | ({"fixed": True} if self.games and self.error < 1e-9 else {})

    def as_rate(self) -> JsonObject:
        """For a difference between two rates."""
        figure = self._as("rate", 6)
        return figure | {"low": max(-1.0, figure["low"]), "high": min(1.0, figure["high"])} if self.games else figure

    def _as(self, name: str, digits: int) -> JsonObject:
        values = [round(each, digits) + 0.0 if self.games else None for each in (self.value, *self.ends())]
        return {"n": self.games, **dict(zip((name, "low", "high"), values, strict=True))}


NO_ESTIMATE = Estimate(0.0, 0.0, 0)


def estimate(histogram: Histogram) -> Estimate:
    """Of the mean, where each game gives one value."""
    games = sum(histogram.values())
    if not games:
        return NO_ESTIMATE
    average = sum(value * times for value, times in histogram.items()) / games
    squares = sum((value - average) ** 2 * times for value, times in histogram.items())
    return Estimate(average, sqrt(squares / max(1, games - 1) / games), games)


class Sums(NamedTuple):
    """Over games that each give several values: of how many there are, of their total, and of the products of those."""

    games: int
    values: int
    total: int
    values_squared: int
    values_by_total: int
    total_squared: int

    @staticmethod
    def of_one_game(count: int, total: int) -> "Sums":
        return Sums(1, count, total, count * count, count * total, total * total)

    def estimate(self, unit: int = 1) -> Estimate:
        """Of the mean of all the values, `unit` of which make 1. The sums are whole, so nothing is lost in rounding."""
        games, count, total = self[:3]
        if not count:
            return NO_ESTIMATE
        squares = (
            self.total_squared * count**2 - 2 * total * count * self.values_by_total + total**2 * self.values_squared
        )
        return Estimate(total / count / unit, sqrt(squares * games / max(1, games - 1) / count**4) / unit, games)


def with_histogram(mean: Estimate, histogram: Mapping[int, int]) -> JsonObject:
    ends = {"min": min(histogram, default=None), "max": max(histogram, default=None)}
    pairs = [list(pair) for pair in histogram.items()]
    return mean.as_mean() | {"n": sum(histogram.values()), **ends, "histogram": pairs}


def rate(successes: float, trials: float) -> JsonObject:
    """A proportion of independent trials, with Wilson's score interval."""
    if not trials:
        return {"n": 0, "rate": None, "low": None, "high": None}
    share, spread = successes / trials, _Z * _Z / trials
    middle, half = share + spread / 2, _Z * sqrt(max(0, share * (1 - share)) / trials + spread / (4 * trials))
    low, high = max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))
    return {"n": trials, "rate": round(share, 6), "low": round(low, 6), "high": round(high, 6)}


class _Share(NamedTuple):
    value: float
    chances: int
    worth: float  # how many independent trials would be as good evidence (Kish's effective size)
    is_fixed: bool


def _share(games: Chances) -> _Share:
    chances, played = sum(count * times for (count, _), times in games.items()), sum(games.values())
    value = sum(successes * times for (_, successes), times in games.items()) / chances
    squares = sum((successes - value * count) ** 2 * times for (count, successes), times in games.items())
    if not 1e-9 < value < 1 - 1e-9 or squares < 1e-9:
        return _Share(value, chances, played, 1e-9 < value < 1 - 1e-9 and played >= _FEWEST_FOR_FIXED)
    # Where few games differ from the rest, they understate how much games can. So one more such game is supposed.
    squares += 1 if chances > played else 0
    return _Share(value, chances, value * (1 - value) * chances**2 / squares, False)


def rate_by_game(games: Chances, is_fixed: bool = False) -> JsonObject:
    """A proportion, where one game may give several chances. `is_fixed` says that the rules leave it no choice."""
    if not any(count for count, _ in games):
        return rate(0, 0)
    share = _share(games)
    figure = rate(share.value * share.worth, share.worth) | {"n": share.chances}
    return (
        figure | {"low": figure["rate"], "high": figure["rate"], "fixed": True}
        if is_fixed or share.is_fixed
        else figure
    )


def p_value_by_game(games: Chances, expected: float) -> float:
    share = _share(games)
    return p_value(share.value * share.worth, share.worth, expected)


def p_value(successes: float, trials: float, expected: float) -> float:
    """Two-sided, that the true rate is `expected`. The normal approximation has a continuity correction."""
    deviation = sqrt(max(0, trials * expected * (1 - expected)))
    if deviation**2 < 2:  # too few games for the approximation to mean anything
        return 1.0
    return 2 * NormalDist().cdf(-max(0.0, abs(successes - trials * expected) - 0.5) / deviation)


def p_value_of_mean(part: JsonObject, whole: Mapping[int, int]) -> float:
    """Two-sided, that the figures behind a mean were taken by chance from this histogram."""
    count = sum(whole.values())
    average = sum(value * times for value, times in whole.items()) / count
    variance = sum((value - average) ** 2 * times for value, times in whole.items()) / count
    if part["n"] < FEWEST_FOR_A_MEAN or not variance:
        return 1.0
    return 2 * NormalDist().cdf(-abs(part["mean"] - average) / sqrt(variance / part["n"]))


def holm(p_values: list[float]) -> list[float]:
    """P-values adjusted for their number by Holm's step-down method, in the order given."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[index] = max(floor, min(1.0, p_values[index] * (len(p_values) - rank)))
    return adjusted


class Paired(Counter[tuple[float, float]]):
    """How many pairs of games, each pair on one seed, gave each two values."""

    def side(self, which: int) -> Counter[float]:
        values = Counter[float]()
        for pair, times in self.items():
            values[pair[which]] += times
        return values

    def difference(self) -> Estimate:
        """The first less the second."""
        gaps = Counter[float]()
        for (first, second), times in self.items():
            gaps[first - second] += times
        return estimate(gaps)

    def difference_of_rates(self) -> Estimate:
        """A few pairs in which nothing differed do not prove that nothing can, so one that does is supposed."""
        found = self.difference()
        return found._replace(error=sqrt(found.error**2 + 1 / found.games**2)) if found.games else found

    def rate(self, which: int) -> JsonObject:
        return rate_by_game({(1, value): times for value, times in self.side(which).items()})


def difference_by_game(pairs: Mapping[tuple[tuple[int, float], tuple[int, float]], int]) -> Estimate:
    """One rate less another, where each game of a pair gives its own chances and successes."""
    chances = [sum(pair[which][0] * times for pair, times in pairs.items()) for which in (0, 1)]
    if not all(chances):
        return NO_ESTIMATE
    rates = [sum(pair[which][1] * times for pair, times in pairs.items()) / chances[which] for which in (0, 1)]
    squares = 1 / min(chances) ** 2  # as in `Paired.difference_of_rates`
    for pair, times in pairs.items():
        first, second = ((won - rates[which] * count) / chances[which] for which, (count, won) in enumerate(pair))
        squares += (first - second) ** 2 * times
    games = min(sum(times for pair, times in pairs.items() if pair[which][0]) for which in (0, 1))
    return Estimate(rates[0] - rates[1], sqrt(squares), games)
