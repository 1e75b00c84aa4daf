"""Intervals and tests. All intervals are at 95%."""

from collections.abc import Mapping
from math import hypot, sqrt
from statistics import NormalDist

from ..base.json_types import JsonObject

ALPHA = 0.05
FEWEST_FOR_A_MEAN = 10  # games. With fewer, the normal approximation is too rough to flag anything by
_Z = NormalDist().inv_cdf(1 - ALPHA / 2)


def rate(successes: float, trials: int) -> JsonObject:
    """A proportion with Wilson's score interval."""
    if not trials:
        return {"n": 0, "rate": None, "low": None, "high": None}
    share, spread = successes / trials, _Z * _Z / trials
    middle, half = share + spread / 2, _Z * sqrt(share * (1 - share) / trials + spread / (4 * trials))
    low, high = max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))
    return {"n": trials, "rate": round(share, 6), "low": round(low, 6), "high": round(high, 6)}


def mean(histogram: Mapping[int, int]) -> JsonObject:
    """A mean with its normal interval, and the histogram that it comes from."""
    count = sum(histogram.values())
    if not count:
        return {"n": 0, "mean": None, "low": None, "high": None, "min": None, "max": None, "histogram": []}
    average = sum(value * times for value, times in histogram.items()) / count
    variance = sum((value - average) ** 2 * times for value, times in histogram.items()) / max(1, count - 1)
    half = _Z * sqrt(variance / count)
    figures = {"mean": round(average, 3), "low": round(average - half, 3), "high": round(average + half, 3)}
    return {
        "n": count,
        **figures,
        "min": min(histogram),
        "max": max(histogram),
        "histogram": [list(pair) for pair in histogram.items()],
    }


def mean_of_sums(count: int, total: int, squares: int, unit: int) -> JsonObject:
    """A mean with its normal interval, from the sum of some figures and of their squares. `unit` of them make 1."""
    if not count:
        return {"n": 0, "mean": None, "low": None, "high": None}
    variance = (count * squares - total * total) / (count * max(1, count - 1) * unit * unit)
    average, half = total / (count * unit), _Z * sqrt(variance / count)
    return {"n": count, "mean": round(average, 3), "low": round(average - half, 3), "high": round(average + half, 3)}


def p_value_of_mean(part: JsonObject, whole: Mapping[int, int]) -> float:
    """Two-sided, that the figures behind a mean were taken by chance from this histogram."""
    count = sum(whole.values())
    average = sum(value * times for value, times in whole.items()) / count
    variance = sum((value - average) ** 2 * times for value, times in whole.items()) / count
    if part["n"] < FEWEST_FOR_A_MEAN or not variance:
        return 1.0
    return 2 * NormalDist().cdf(-abs(part["mean"] - average) / sqrt(variance / part["n"]))


def difference_of_means(one: JsonObject, other: JsonObject) -> JsonObject:
    """One mean less another, with its normal interval."""
    if not (one["n"] and other["n"]):
        return {"mean": None, "low": None, "high": None}
    gap, half = one["mean"] - other["mean"], hypot(one["high"] - one["mean"], other["high"] - other["mean"])
    return {"mean": round(gap, 3), "low": round(gap - half, 3), "high": round(gap + half, 3)}


def p_value(successes: float, trials: int, expected: float) -> float:
    """Two-sided, that the true rate is `expected`. The normal approximation has a continuity correction."""
    deviation = sqrt(trials * expected * (1 - expected))
    if deviation**2 < 2:  # too few games for the approximation to mean anything
        return 1.0
    return 2 * NormalDist().cdf(-max(0.0, abs(successes - trials * expected) - 0.5) / deviation)


def holm(p_values: list[float]) -> list[float]:
    """P-values adjusted for their number by Holm's step-down method, in the order given."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[index] = max(floor, min(1.0, p_values[index] * (len(p_values) - rank)))
    return adjusted


def difference(one: JsonObject, other: JsonObject) -> JsonObject:
    """One rate less another, with Newcombe's interval from their Wilson intervals."""
    if not (one["n"] and other["n"]):
        return {"rate": None, "low": None, "high": None}
    gap = one["rate"] - other["rate"]
    low = gap - sqrt((one["rate"] - one["low"]) ** 2 + (other["high"] - other["rate"]) ** 2)
    high = gap + sqrt((one["high"] - one["rate"]) ** 2 + (other["rate"] - other["low"]) ** 2)
    return {"rate": round(gap, 6), "low": round(low, 6), "high": round(high, 6)}
