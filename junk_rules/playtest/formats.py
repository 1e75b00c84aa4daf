"""A report's figures as text, CSV and HTML. An author's text stays text in each."""

import csv
import io
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..base.json_types import JsonObject
from ..base.text import join, printable

_CAUTION = (
    "{} by card are correlations: a seat that is winning may draw and use more.{} Flags are corrected for the "
    "number of cards (Holm, 5%). To test one card, use --trial."
)
_OF_DECKS = " A card is ranked and flagged against the decks in which it came up."
MEANS = {
    "length": "Decisions in a game",
    "branching": "Options in a decision",
    "score": "Score",
    "spread": "Highest score less lowest",
}
_CARD_FIGURES = ("drawn", "wins_when_drawn", "used", "wins_when_used", "score_when_drawn", "score_when_used")
_BARS = 24


def percent(figure: JsonObject, sign: str = "") -> str:
    if figure["rate"] is None:
        return "-"
    return f"{figure['rate']:{sign}.1%} ({figure['low'] * 100:{sign}.1f} to {figure['high'] * 100:{sign}.1f})"


def average(figure: JsonObject) -> str:
    if not figure["n"]:
        return "-"
    return "{mean:,.1f} ({low:,.1f} to {high:,.1f}), from {min:,} to {max:,}".format_map(figure)


def points(figure: JsonObject, sign: str = "") -> str:
    if figure["mean"] is None:
        return "-"
    return f"{figure['mean']:{sign},.2f} ({figure['low']:{sign},.2f} to {figure['high']:{sign},.2f})"


def measure(data: JsonObject) -> str:
    """What cards and trials are judged by. The keys of those figures start with it."""
    return "score" if data.get("goal") == "score" else "wins"


def caution(data: JsonObject) -> str:
    return _CAUTION.format("Scores" if measure(data) == "score" else "Win rates", _OF_DECKS * ("decks" in data))


def groups(data: JsonObject) -> dict[str, list[tuple[str, JsonObject]]]:
    """The rows by team, seat and bot, each with its name. Where there are teams, a seat's wins are its team's."""
    teams = [(f"team {team['team'] + 1} ({_seats(team['seats'])})", team) for team in data.get("teams", ())]
    seats = [(f"seat {seat['seat'] + 1}", seat) for seat in data["seats"]]
    return {"team": teams, "seat": seats, "bot": [(f"each {bot['bot']}", bot) for bot in data["bots"]]}


def _seats(seats: list[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {join([str(seat + 1) for seat in seats])}"


def win_rows(data: JsonObject) -> list[tuple[str, JsonObject]]:
    """There are none for a game that is played for a score and was never won."""
    rows = groups(data)
    shown = (rows["team"] or rows["seat"]) + rows["bot"] if measure(data) == "wins" or data["fair_share"] else []
    return [(f"Wins of {name}", row["wins"]) for name, row in shown]


def score_rows(data: JsonObject) -> list[tuple[str, JsonObject]]:
    """Where all had the same score in every game, the first row says it all."""
    if measure(data) != "score":
        return []
    shown = [pair for rows in groups(data).values() for pair in rows] if data["spread"]["max"] else []
    return [("Mean score in a game", data["mean_score"]), *((f"Score of {name}", row["score"]) for name, row in shown)]


def has_rival_decks(data: JsonObject) -> bool:
    """A deck that plays only itself wins its fair share, and that is no news."""
    return len(data.get("decks", ())) > 1


def deck_sentence(data: JsonObject) -> str:
    if not has_rival_decks(data):
        return f"Every seat plays {data['decks'][0]['deck']}."
    sides = len(data.get("teams") or data["seats"])
    return "A deck's figure against another is from the games in which both were at the table." * (sides > 2)


def pairing(data: JsonObject, deck: JsonObject, other: JsonObject) -> JsonObject | None:
    """The figure of one deck against another, if they met."""
    wanted = deck["deck"], other["deck"]
    return next((row[measure(data)] for row in data["pairings"] if (row["deck"], row["against"]) == wanted), None)


def of_its_decks(data: JsonObject, card: JsonObject) -> str:
    return format(card["of_its_decks"], ",.2f" if measure(data) == "score" else ".1%")


def headline(data: JsonObject) -> str:
    stopped = " Stopped early." * data["interrupted"]
    games = f"{data['games']:,} games of {data['players']} players, seed {data['seed']}"
    return f"{games}: {data['unfinished']:,} unfinished, {data['failed']:,} failed.{stopped}"


def trial_sentence(trial: JsonObject) -> str:
    finding = {"strong": "is stronger than", "weak": "is weaker than", None: "cannot be told apart from"}[trial["flag"]]
    if "score_difference" in trial:
        what, change = "score", points(trial["score_difference"], "+")
    else:
        what, change = "win rate", percent(trial["difference"], "+").replace("%", " points")
    return f"{trial['card']} {finding} {trial['reference']}: the {what} changes by {change}."


def ranked(data: JsonObject) -> list[JsonObject]:
    """The cards that came up, best first."""

    def merit(card: JsonObject) -> float:
        figure = card[f"{measure(data)}_when_{'drawn' if card['wins_when_drawn']['n'] else 'used'}"]
        return float(_value(figure) - card.get("of_its_decks", 0))

    return sorted((card for card in data["cards"] if card["p"] is not None), key=merit, reverse=True)


def _value(figure: JsonObject) -> Any:
    return figure["mean" if "mean" in figure else "rate"]


def _cell(figure: JsonObject) -> str:
    return points(figure) if "mean" in figure else percent(figure)


def _table(rows: list[list[str]]) -> list[str]:
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]


def _deck_lines(data: JsonObject) -> list[str]:
    """Each deck, and below it, how it did against each of the others."""
    by, rows = measure(data), [["Deck", "Played", measure(data).capitalize()]]
    for deck in data["decks"] if has_rival_decks(data) else ():
        rows.append([deck["deck"], f"{deck['wins']['n']:,}", _cell(deck[by])])
        for row in (row for row in data["pairings"] if row["deck"] == deck["deck"]):
            rows.append([f"- against {row['against']}", f"{row['wins']['n']:,}", _cell(row[by])])
    return ["", *(_table(rows) if rows[1:] else ()), *filter(None, [deck_sentence(data)])]


def as_text(data: JsonObject) -> str:
    sharing = "A win that teams share is split." if "teams" in data else "A shared win is split."
    lines = [f"{data['game']}, {headline(data)}", f"Brackets give 95% intervals. {sharing}", ""]
    rows = [[title, _cell(figure)] for title, figure in score_rows(data) + win_rows(data)]
    lines += _table(rows + [[title, average(data[name])] for name, title in MEANS.items()])
    lines += _deck_lines(data) if "decks" in data else []
    by, title = measure(data), measure(data).capitalize()
    if trial := data["trial"]:
        rows = [[f"{title} with {trial[name]}", _cell(trial[f"{by}_with_{name}"])] for name in ("card", "reference")]
        return printable("\n".join([*lines, "", *_table(rows), trial_sentence(trial)]))
    rows = [["Card", "Drawn", f"{title} when drawn", "Used", f"{title} when used", ""]]
    columns = ("drawn", f"{by}_when_drawn", "used", f"{by}_when_used")
    rows += [[card["name"], *(_cell(card[name]) for name in columns), card["flag"] or ""] for card in ranked(data)]
    if "decks" in data:
        for row, cell in zip(rows, ["Its decks", *(of_its_decks(data, card) for card in ranked(data))], strict=True):
            row.insert(3, cell)
    lines += ["", *_table(rows), "", textwrap.fill(caution(data), 110)]
    if data["never_used"]:
        lines += ["", textwrap.fill(f"Never used: {', '.join(data['never_used'])}.", 110)]
    if data.get("never_brought"):
        lines += ["", textwrap.fill(f"In no deck: {', '.join(data['never_brought'])}.", 110)]
    return printable("\n".join(lines))


def _records(data: JsonObject) -> Iterator[tuple[str, str, str, JsonObject, str | None]]:
    for name in ("games", "unfinished", "failed"):
        yield "run", data["game"], name, {"rate": data[name]}, None
    for group, rows in groups(data).items():
        for _, row in rows:
            name = row[group] if group == "bot" else str(row[group] + 1)
            yield from ((group, name, key, row[key], None) for key in ("wins", "score") if key in row)
    for row in data.get("decks", ()):
        yield from (("deck", row["deck"], key, row[key], None) for key in ("wins", "score") if key in row)
    for row in data.get("pairings", ()):
        for key in filter(row.__contains__, ("wins", "score")):
            yield "pairing", row["deck"], f"{key} against {row['against']}", row[key], None
    for name in (*MEANS, "mean_score"):
        if name in data:
            yield "run", data["game"], name, data[name], None
    for card in data["cards"]:
        yield from (("card", card["name"], key, card[key], card["flag"]) for key in _CARD_FIGURES if key in card)
        if "of_its_decks" in card:
            yield "card", card["name"], "of_its_decks", {"rate": card["of_its_decks"]}, card["flag"]
    if trial := data["trial"]:
        for by in dict.fromkeys(["wins", measure(data)]):
            for name in ("card", "reference"):
                yield "trial", trial[name], f"{by}_with_{name}", trial[f"{by}_with_{name}"], None
            key = "difference" if by == "wins" else "score_difference"
            yield "trial", trial["card"], key, trial[key], trial["flag"] if by == measure(data) else None


def as_csv(data: JsonObject) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["group", "name", "measure", "value", "low", "high", "n", "flag"])
    for group, name, what, figure, flag in _records(data):
        # A spreadsheet would run a name such as `=1+1` as a formula.
        name = printable(f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name)
        writer.writerow([group, name, what, _value(figure), *(figure.get(key) for key in ("low", "high", "n")), flag])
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
    helpers = (percent, average, points, headline, trial_sentence, ranked, bars, groups, score_rows, win_rows)
    of_decks = (has_rival_decks, deck_sentence, pairing, of_its_decks)
    named = {function.__name__: function for function in (*helpers, *of_decks)}
    by_score = measure(data) == "score"
    return printable(template.render(data=data, caution=caution(data), means=MEANS, by_score=by_score, **named))
