"""A report as text for a terminal. An author's text stays text in it."""

import textwrap
from collections.abc import Iterable

from ...base.json_types import JsonObject
from ...base.text import printable
from . import rows
from .comparison_words import card_effect_rows, effect_rows, written_changes
from .figures import average, cell, change, percent
from .tuning_words import worth

_WIDTH = 110


def as_text(data: JsonObject) -> str:
    body = {"tune": _tuning, "compare": _comparison}.get(data["kind"], _trials if data.get("trials") else _balance)
    parts = [[f"{data['game']}, {rows.headline(data)}"], *body(data)]
    return printable("\n\n".join("\n".join(lines) for lines in parts if lines))


def _points(sentences: Iterable[str], mark: str = "- ") -> list[str]:
    indents = {"initial_indent": mark, "subsequent_indent": " " * len(mark)}
    return [textwrap.fill(each, _WIDTH, break_on_hyphens=False, **indents) for each in sentences if each]  # type: ignore[arg-type]


def _table(cells: list[list[str]]) -> list[str]:
    cells = [[" ".join(each.split()) for each in row] for row in cells]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(each.ljust(width) for each, width in zip(row, widths, strict=True)).rstrip() for row in cells]


def _balance(data: JsonObject) -> list[list[str]]:
    figures = [[title, cell(figure)] for title, figure in rows.score_rows(data) + rows.win_rows(data)]
    figures += [[title, average(figure)] for title, figure in rows.mean_rows(data)]
    sharing = "A win that teams share is split." if "teams" in data else "A shared win is split."
    unused = ", ".join(card["name"] for card in rows.never_used(data))
    absent = ", ".join(data.get("never_brought", ()))
    return [
        _points(data["findings"]),
        [f"Brackets give 95% intervals. {sharing}", *_table(figures)],
        _decks(data) if "decks" in data else [],
        _cards(data),
        _points([f"{rows.caution(data)} {rows.left_out_sentence(data)}"], ""),
        _points([unused and f"Never used: {unused}.", absent and f"In no deck: {absent}."], ""),
    ]


def _decks(data: JsonObject) -> list[str]:
    """Each deck, and below it, how it did against each of the others."""
    by, cells = rows.measure(data), [["Deck", "Played", rows.measure(data).capitalize()]]
    for deck in data["decks"] if rows.has_rival_decks(data) else ():
        cells.append([deck["deck"], f"{deck['wins']['n']:,}", cell(deck[by])])
        for row in (row for row in data["pairings"] if row["deck"] == deck["deck"]):
            cells.append([f"- against {row['against']}", f"{row['wins']['n']:,}", cell(row[by])])
    return [*(_table(cells) if cells[1:] else ()), *filter(None, [rows.deck_sentence(data)])]


def _cards(data: JsonObject) -> list[str]:
    by, cards = rows.measure(data), rows.ranked(data)
    columns = ("drawn", f"{by}_when_drawn", "used", f"{by}_when_used")
    cells = [["Card", "Drawn", f"{by.capitalize()} when drawn", "Used", f"{by.capitalize()} when used", ""]]
    for card in cards:
        marks = ", ".join(filter(None, [card["flag"], card["is_own"] and "yours"]))
        cells.append([card["name"], *(cell(card[name]) for name in columns), marks])
    if "decks" in data:
        for row, each in zip(cells, ["Its decks", *(rows.of_its_decks(data, card) for card in cards)], strict=True):
            row.insert(3, each)
    return _table(cells) if cards else []


def _trials(data: JsonObject) -> list[list[str]]:
    each = [_points(trial["sentences"][:1], "") + _points(trial["sentences"][1:]) for trial in data["trials"]]
    verdicts = _table([[trial["card"], trial["verdict"]] for trial in data["trials"]]) if each[1:] else []
    return [verdicts, *each, ["Brackets give 95% intervals."] * any(trial["pairs"] for trial in data["trials"])]


def _tuning(data: JsonObject) -> list[list[str]]:
    unit = "wins in 100" if data["judged_by"] == "wins" else "points"
    cells = [[rows.words(data["field"]).capitalize(), f"Worth, in {unit}", "Used", "weaker"]]
    reach = max([abs(row["worth"][end] or 0) for row in data["values"] for end in ("low", "high")]) or 1
    table = _table(cells + [[str(row["value"]), worth(data, row), percent(row["used"]), ""] for row in data["values"]])
    margin = table[0].index("weaker")
    plot = [f"{'weaker':<15}|{'stronger':>15}", *(_bar(row["worth"], reach) for row in data["values"])]
    lines = [f"{line[:margin]:<{margin}}{bar}".rstrip() for line, bar in zip(table, plot, strict=True)]
    return [_points(data["findings"]), lines, [f"Worth is against {data['reference']}. Brackets give 95% intervals."]]


def _bar(figure: JsonObject, reach: float, half: int = 15) -> str:
    """An interval, on a line that has 0 in its middle."""
    line = [*" " * half, "|", *" " * half]
    if figure["n"] > 1:
        low, middle, high = (half + round(figure[name] / reach * half) for name in ("low", "mean", "high"))
        line[low : high + 1] = ["+" if place == half else "-" for place in range(low, high + 1)]
        line[middle] = "o"
    return "".join(line)


def _comparison(data: JsonObject) -> list[list[str]]:
    cells = [["", "Old", "New", "Change", ""]]
    for title, row in effect_rows(data["effects"]) + card_effect_rows(data):
        cells.append(
            [title, cell(row["old"]), cell(row["new"]), change(row["difference"]), "changed" * row["has_changed"]]
        )
    return [
        ["What was edited:", *_points(written_changes(data))],
        ["What that did:", *_points(data["findings"])],
        _table(cells),
        ["Brackets give 95% intervals. A rate's change is in 100. `changed` allows for how many figures were tested."],
    ]
