"""A report's figures as text, CSV and HTML. An author's text stays text in each."""

import csv
import io
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..base.json_types import JsonObject
from ..base.text import printable

CAUTION = (
    "Win rates by card are correlations: a seat that is winning may draw and use more. Flags are corrected for the "
    "number of cards (Holm, 5%). To test one card, use --trial."
)
MEANS = {
    "length": "Decisions in a game",
    "branching": "Options in a decision",
    "score": "Score",
    "spread": "Highest score less lowest",
}
_CARD_RATES = ("drawn", "wins_when_drawn", "used", "wins_when_used")
_BARS = 24


def percent(figure: JsonObject, sign: str = "") -> str:
    if figure["rate"] is None:
        return "-"
    return f"{figure['rate']:{sign}.1%} ({figure['low'] * 100:{sign}.1f} to {figure['high'] * 100:{sign}.1f})"


def average(figure: JsonObject) -> str:
    if not figure["n"]:
        return "-"
    return "{mean:,.1f} ({low:,.1f} to {high:,.1f}), from {min:,} to {max:,}".format_map(figure)


def headline(data: JsonObject) -> str:
    stopped = " Stopped early." * data["interrupted"]
    games = f"{data['games']:,} games of {data['players']} players, seed {data['seed']}"
    return f"{games}: {data['unfinished']:,} unfinished, {data['failed']:,} failed.{stopped}"


def trial_sentence(trial: JsonObject) -> str:
    finding = {"strong": "is stronger than", "weak": "is weaker than", None: "cannot be told apart from"}[trial["flag"]]
    change = percent(trial["difference"], "+").replace("%", " points")
    return f"{trial['card']} {finding} {trial['reference']}: the win rate changes by {change}."


def ranked(data: JsonObject) -> list[JsonObject]:
    """The cards that came up, best first."""

    def wins(card: JsonObject) -> float:
        return float(card["wins_when_drawn" if card["wins_when_drawn"]["n"] else "wins_when_used"]["rate"])

    return sorted((card for card in data["cards"] if card["p"] is not None), key=wins, reverse=True)


def _table(rows: list[list[str]]) -> list[str]:
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]


def as_text(data: JsonObject) -> str:
    lines = [f"{data['game']}, {headline(data)}", "Brackets give 95% intervals. A shared win is split.", ""]
    rows = [[f"Wins of seat {seat['seat'] + 1}", percent(seat["wins"])] for seat in data["seats"]]
    rows += [[f"Wins of each {bot['bot']}", percent(bot["wins"])] for bot in data["bots"]]
    lines += _table(rows + [[title, average(data[name])] for name, title in MEANS.items()])
    if trial := data["trial"]:
        rows = [[f"Wins with {trial[name]}", percent(trial[f"wins_with_{name}"])] for name in ("card", "reference")]
        return printable("\n".join([*lines, "", *_table(rows), trial_sentence(trial)]))
    rows = [["Card", "Drawn", "Wins when drawn", "Used", "Wins when used", ""]]
    rows += [
        [card["name"], *(percent(card[name]) for name in _CARD_RATES), card["flag"] or ""] for card in ranked(data)
    ]
    lines += ["", *_table(rows), "", textwrap.fill(CAUTION, 110)]
    if data["never_used"]:
        lines += ["", textwrap.fill(f"Never used: {', '.join(data['never_used'])}.", 110)]
    return printable("\n".join(lines))


def _records(data: JsonObject) -> Iterator[tuple[str, str, str, JsonObject, str | None]]:
    for name in ("games", "unfinished", "failed"):
        yield "run", data["game"], name, {"rate": data[name]}, None
    for seat in data["seats"]:
        yield "seat", str(seat["seat"] + 1), "wins", seat["wins"], None
    for bot in data["bots"]:
        yield "bot", bot["bot"], "wins", bot["wins"], None
    for name in MEANS:
        yield "run", data["game"], name, data[name] | {"rate": data[name]["mean"]}, None
    for card in data["cards"]:
        for name in _CARD_RATES:
            yield "card", card["name"], name, card[name], card["flag"]
    if trial := data["trial"]:
        for name in ("card", "reference"):
            yield "trial", trial[name], f"wins_with_{name}", trial[f"wins_with_{name}"], None
        yield "trial", trial["card"], "difference", trial["difference"], trial["flag"]


def as_csv(data: JsonObject) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["group", "name", "measure", "value", "low", "high", "n", "flag"])
    for group, name, measure, figure, flag in _records(data):
        # A spreadsheet would run a name such as `=1+1` as a formula.
        name = printable(f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name)
        writer.writerow([group, name, measure, *(figure.get(key) for key in ("rate", "low", "high", "n")), flag])
    return text.getvalue()


def bars(figure: JsonObject) -> list[tuple[int, int, int]]:
    """A histogram as at most `_BARS` bars of equal width: (first value, last value, count)."""
    if not figure["n"]:
        return []
    low, counts = figure["min"], Counter[int]()
    width = (figure["max"] - low) // _BARS + 1
    for value, count in figure["histogram"]:
        counts[(value - low) // width] += count
    return [(low + bar * width, low + (bar + 1) * width - 1, counts[bar]) for bar in range(max(counts) + 1)]


def as_html(data: JsonObject) -> str:
    import jinja2

    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_name("report.html.jinja").read_text("utf-8"))
    helpers = {function.__name__: function for function in (percent, average, headline, trial_sentence, ranked, bars)}
    return printable(template.render(data=data, caution=CAUTION, means=MEANS, **helpers))
