"""One figure as words. A figure that is fixed gets no interval."""

from ...base.json_types import JsonObject
from ...base.text import first_few, join

_MOST_NAMED = 6


def _with_interval(figure: JsonObject, key: str, form: str, scale: int = 1, unit: str = "") -> str:
    if figure[key] is None:
        return "-"
    value, low, high = (format(figure[name] * scale, form) for name in (key, "low", "high"))
    return f"{value}{unit}" if figure.get("fixed") else f"{value}{unit} ({low} to {high})"


def percent(figure: JsonObject) -> str:
    return _with_interval(figure, "rate", ".1f", 100, "%")


def wins_in_100(figure: JsonObject) -> str:
    """A difference between two rates."""
    return _with_interval(figure, "rate" if "rate" in figure else "mean", "+.1f", 100)


def points(figure: JsonObject, sign: str = "") -> str:
    return _with_interval(figure, "mean", f"{sign},.2f")


def average(figure: JsonObject) -> str:
    """Of a figure with a histogram."""
    if not figure["n"]:
        return "-"
    if figure["min"] == figure["max"]:
        return f"always {figure['min']:,}"
    return f"{_with_interval(figure, 'mean', ',.1f')}, from {figure['min']:,} to {figure['max']:,}"


def cell(figure: JsonObject) -> str:
    return points(figure) if "mean" in figure else percent(figure)


def change(figure: JsonObject) -> str:
    return points(figure, "+") if "mean" in figure else wins_in_100(figure)


def value_of(figure: JsonObject) -> float | None:
    value: float | None = figure["mean" if "mean" in figure else "rate"]
    return value


def some_of(names: list[str]) -> str:
    """The first few, and how many more there are."""
    return join(first_few(names, _MOST_NAMED) if len(names) > _MOST_NAMED + 1 else names)
