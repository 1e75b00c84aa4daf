"""A report as CSV, with one figure to a row. An author's text stays text in it."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from ...base.json_types import JsonObject
from ...base.text import printable
from . import rows
from .figures import value_of
from .trial_words import EFFECTS

_CARD_FIGURES = ("drawn", "wins_when_drawn", "used", "wins_when_used", "score_when_drawn", "score_when_used")


class _Row(NamedTuple):
    group: str
    name: str
    measure: str
    figure: JsonObject
    flag: str | None = None


def as_csv(data: JsonObject) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["group", "name", "measure", "value", "low", "high", "n", "flag"])
    counts = [_Row("run", data["game"], name, {"rate": data[name]}) for name in ("games", "unfinished", "failed")]
    rest = {"tune": _tuning, "compare": _comparison}.get(data["kind"], _balance)(data)
    for group, name, measure, figure, flag in (*counts, *rest):
        # A spreadsheet would run a name such as `=1+1` as a formula.
        name = printable(f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name)
        writer.writerow(
            [group, name, measure, value_of(figure), *(figure.get(key) for key in ("low", "high", "n")), flag]
        )
    return text.getvalue()


def _balance(data: JsonObject) -> Iterator[_Row]:
    for group, named in rows.groups(data).items():
        for _, row in named:
            name = row[group] if group == "bot" else str(row[group] + 1)
            yield from (_Row(group, name, key, row[key]) for key in ("wins", "score") if key in row)
    for row in data.get("decks", ()):
        yield from (_Row("deck", row["deck"], key, row[key]) for key in ("wins", "score") if key in row)
    for row in data.get("pairings", ()):
        for key in filter(row.__contains__, ("wins", "score")):
            yield _Row("pairing", row["deck"], f"{key} against {row['against']}", row[key])
    for name in ("length", "branching", "score", "spread", "mean_score", "turns"):
        if name in data:
            yield _Row("run", data["game"], name, data[name])
    if data["lead"]:
        yield _Row("run", data["game"], "lead_changes", data["lead"]["changes"])
    for card in data["cards"]:
        yield from (_Row("card", card["name"], key, card[key], card["flag"]) for key in _CARD_FIGURES if key in card)
        if "of_its_decks" in card:
            yield _Row("card", card["name"], "of_its_decks", {"rate": card["of_its_decks"]}, card["flag"])
    for trial in data["trials"]:
        for by in dict.fromkeys(["wins", rows.measure(data)]):
            for name in ("card", "reference"):
                yield _Row("trial", trial[name], f"{by}_with_{name}", trial[f"{by}_with_{name}"])
            key = "difference" if by == "wins" else "score_difference"
            yield _Row("trial", trial["card"], key, trial[key], trial["flag"] if by == rows.measure(data) else None)
        yield _Row("trial", trial["card"], "margin_difference", trial["margin_difference"])
        yield _Row("trial", trial["card"], "verdict", {"rate": None, "n": trial["pairs"]}, trial["verdict"])


def _tuning(data: JsonObject) -> Iterator[_Row]:
    yield _Row("tune", data["card"], f"fair {data['field']}", {"rate": data["fair_value"]})
    for row in data["values"]:
        for key in ("margin_difference", "difference", "used"):
            yield _Row("tune", data["card"], f"{key} with {data['field']} {row['value']}", row[key])


def _comparison(data: JsonObject) -> Iterator[_Row]:
    effects = data["effects"]
    compared = [("run", data["game"], name, effects[name]) for name in EFFECTS]
    compared += [("seat", str(each["seat"] + 1), "wins", each) for each in effects["seats"]]
    compared += [
        ("card", card["name"], key, card[key]) for card in data["cards"] for key in ("used", "wins_when_drawn")
    ]
    for group, name, measure, row in compared:
        yield from (_Row(group, name, f"{version} {measure}", row[version]) for version in ("old", "new"))
        yield _Row(group, name, f"change in {measure}", row["difference"], "changed" if row["has_changed"] else None)
