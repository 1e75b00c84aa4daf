"""The charts of a report's page."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from markupsafe import Markup

from ...base.json_types import JsonObject
from . import rows
from .drawing import Chart, axis, named_axis
from .figures import percent, points, wins_in_100

_NOT_FOR_SALE = ("everyone has it", "part of the map")
_MOST_BARS = 32
_WIDE = {"width": 760, "height": 340}
_LETTER, _LINE = 6, 12  # about how much room a label takes


def rates(title: str, named: Sequence[tuple[str, JsonObject]], fair: float, flags: Sequence[str | None] = ()) -> Markup:
    """Bars with their intervals."""
    up = axis("Wins", [0, fair, *(figure["high"] or 0 for _, figure in named)], "{:.0%}")
    chart = Chart(named_axis(title, [name for name, _ in named]), up)
    for place, (name, figure) in enumerate(named):
        if figure["n"]:
            flag = flags[place] if place < len(flags) else None
            chart.bar(place - 0.3, place + 0.3, figure["rate"], f"{name}: {percent(figure)}", flag or "")
            chart.whisker(place, figure["low"], figure["high"], "ink")
    chart.level(fair)
    return chart.svg("; ".join(f"{name}: {percent(figure)}" for name, figure in named))


def wins_by_side(data: JsonObject) -> Markup:
    named = [(str(number), row["wins"]) for number, (_, row) in enumerate(rows.sides(data), 1)]
    flags = [seat.get("flag") for seat in data["seats"]]
    return rates("Team" if "teams" in data else "Seat", named, data["fair_share"], flags)


def leader_wins(data: JsonObject) -> Markup:
    named = [(f"{each['part']:.0%}", each["wins"]) for each in data["lead"]["leader_wins"]]
    return rates("How much of the game has been played", named, data["fair_share"])


def histogram(title: str, counts: Sequence[Sequence[int]], of: str = "Games") -> Markup:
    """`counts` has each value with how often it came up, in order."""
    low, bars = counts[0][0], Counter[int]()
    width = (counts[-1][0] - low) // _MOST_BARS + 1
    for value, count in counts:
        bars[low + (value - low) // width * width] += count
    across = axis(title, [low, max(bars) + width - 1], whole=True, margin=0.7)
    chart = Chart(across, axis(of, [0, *bars.values()], whole=True))
    for first, count in bars.items():
        span = f"{first:,}" if width == 1 else f"{first:,} to {first + width - 1:,}"
        chart.bar(first - 0.5, first + width - 0.5, count, f"{span}: {count:,}")
    return chart.svg(f"{of} by {title.lower()}, from {low:,} to {counts[-1][0]:,}")


def priced(data: JsonObject) -> list[JsonObject]:
    """The cards that have a cost, but for those that everyone starts with."""
    return [card for card in data["cards"] if card["cost"] is not None and card["left_out"] not in _NOT_FOR_SALE]


def cost_curve(data: JsonObject) -> Markup:
    """Each card counts once, since a pile of thirty would hide all the rest."""
    counts = sorted(Counter(card["cost"] for card in priced(data)).items())
    return histogram(rows.words(data["cost_field"]).capitalize(), counts, "Different cards")


def worth_by_cost(data: JsonObject) -> Markup:
    cards, by_score = [card for card in priced(data) if not card["left_out"]], rows.measure(data) == "score"
    scale, said = (1, lambda figure: points(figure, "+")) if by_score else (100, wins_in_100)
    costs = [card["cost"] for card in cards]
    room = max(0.6, (max(costs) - min(costs)) / 20)
    across = axis(rows.words(data["cost_field"]).capitalize(), costs, whole=True, margin=room)
    worths = [0, *(card["worth"]["mean"] * scale for card in cards)]
    chart = Chart(across, axis("Worth, in points" if by_score else "Worth, in wins in 100", worths, "{:,g}"), **_WIDE)
    chart.level(0)
    by_cost, rng, placed = defaultdict[int, list[JsonObject]](list), Random(0), []
    for card in cards:
        by_cost[card["cost"]].append(card["worth"])
    chart.line((cost, scale * _weighted_mean(by_cost[cost])) for cost in sorted(by_cost) if len(by_cost[cost]) > 2)
    for card in sorted(cards, key=lambda card: (card["is_own"], bool(card["flag"]))):
        at, worth = (
            card["cost"] + rng.uniform(-0.3, 0.3) * room,
            card["worth"],
        )  # Else cards of one cost would hide each other.
        kind = f"{card['flag'] or ''} {'own' * card['is_own']}"
        if card["is_own"] or card["flag"]:
            chart.whisker(at, worth["low"] * scale, worth["high"] * scale, kind)
            placed.append((chart.x(at), chart.y(worth["mean"] * scale), card["name"]))
        chart.dot(at, worth["mean"] * scale, f"{card['name']}: {said(worth)}", kind)
    _name_dots(chart, placed[::-1])
    return chart.svg(
        f"Each card's worth against its {rows.words(data['cost_field'])}. The table below has the same figures."
    )


def _weighted_mean(worths: list[JsonObject]) -> float:
    return float(sum(each["mean"] * each["n"] for each in worths) / sum(each["n"] for each in worths))


def _name_dots(chart: Chart, dots: list[tuple[float, float, str]]) -> None:
    """Each name goes to the right of its dot, or else to the left. One with no room is left to the dot's tooltip."""
    taken: list[tuple[float, float, float]] = []  # left, right and middle
    for x, y, name in dots:
        width = _LETTER * len(name)
        for left, anchor in ((x + 7, "start"), (x - 7 - width, "end")):
            is_free = all(
                left > right or left + width < other or abs(y - middle) > _LINE for other, right, middle in taken
            )
            if is_free and left > 50 and left + width < chart.width:
                chart.label(left if anchor == "start" else left + width, y + 4, name, anchor)
                taken.append((left, left + width, y))
                break


def tuning(data: JsonObject) -> Markup:
    tried, by_wins = [row for row in data["values"] if "smoothed" in row], data["judged_by"] == "wins"
    scale, values = 100 if by_wins else 1, [row["value"] for row in tried]
    across = axis(rows.words(data["field"]).capitalize(), values, whole=True, margin=(values[-1] - values[0]) / 15)
    ends = [0, *(row["worth"][end] * scale for row in tried for end in ("low", "high"))]
    chart = Chart(across, axis("Worth, in wins in 100" if by_wins else "Worth, in points", ends, "{:,g}"), **_WIDE)
    chart.level(0)
    chart.line((row["value"], row["smoothed"] * scale) for row in tried)
    for row in tried:
        worth = row["worth"]
        kind = "strong" if worth["low"] > 0 else "weak" if worth["high"] < 0 else ""
        chart.whisker(row["value"], worth["low"] * scale, worth["high"] * scale, kind)
        chart.dot(row["value"], worth["mean"] * scale, f"{row['value']}: {worth['mean'] * scale:+.1f}", kind)
    if data["fair_value"] is not None:
        chart.dot(data["fair_value"], 0, "Fair", "own hollow", 6)
        chart.label(chart.x(data["fair_value"]), chart.y(0) - 12, f"fair at {data['fair_value']:g}", "start")
    return chart.svg(f"What {data['card']} is worth with each value. The table below has the same figures.")
