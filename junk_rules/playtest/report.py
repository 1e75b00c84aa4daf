"""The figures of a simulation."""

import copy

from ..base import limits
from ..base.json_types import JsonObject
from . import formats, statistics
from .invariants import Failure
from .tally import WIN, Plan, Tally


class Report:
    """What `simulate` found. `str(report)` is its text, and `to_dict` has every figure."""

    def __init__(self, data: JsonObject, failures: list[Failure]) -> None:
        self._data, self._failures = data, tuple(failures)

    @property
    def failures(self) -> tuple[Failure, ...]:
        """The first few games that failed or did not end. Each has `seed`, `players`, `message` and `save`."""
        return self._failures

    def to_dict(self) -> JsonObject:
        return copy.deepcopy(self._data)

    def to_csv(self) -> str:
        return formats.as_csv(self._data)

    def to_html(self) -> str:
        return formats.as_html(self._data)

    def __str__(self) -> str:
        return formats.as_text(self._data)


def win_rate(tally: Tally, *key: str | int) -> JsonObject:
    return statistics.rate(tally.counts[*key, "wins"] / WIN, tally.counts[*key, "games"])


def mean_score(tally: Tally, *key: str | int) -> JsonObject:
    count, total, squares = (tally.counts[*key, name] for name in ("scored", "points", "squares"))
    return statistics.mean_of_sums(count, total, squares, WIN)


def summarise(plan: Plan, tally: Tally, interrupted: bool) -> JsonObject:
    """The keys about teams and about the goal are there only for a game that has them."""
    package, counts, seats = plan.game._program.package, tally.counts, range(len(plan.bots))
    # Where there are teams, the first seats are one from each, and stand for them.
    sides, by_score = seats[: package.teams or None], package.goal == "score"
    side_games = sum(counts["seat", side, "games"] for side in sides)
    fair = sum(counts["seat", side, "wins"] for side in sides) / WIN / (side_games or 1)
    cards = _cards(plan, tally, side_games, fair)

    def row(group: str, name: str | int) -> JsonObject:
        score = {"score": mean_score(tally, group, name)} if by_score else {}
        return {group: name, "wins": win_rate(tally, group, name), **score}

    means = {name: statistics.mean(tally.histogram(name)) for name in ("length", "branching", "score", "spread")}
    if by_score:  # Those who play together score together, so their scores are not separate evidence.
        means["score"] |= {end: mean_score(tally, "table")[end] for end in ("low", "high")}
    teams = [row("team", team) | {"seats": list(seats[team :: package.teams])} for team in seats[: package.teams]]
    return {
        "format": limits.FORMAT,
        "game": plan.game.name,
        "players": len(seats),
        "seed": plan.seed,
        "settings": dict(plan.game.settings) | plan.settings,
        "games": counts["games",],
        "unfinished": counts["unfinished",],
        "failed": counts["failed",],
        "interrupted": interrupted,
        "fair_share": round(fair, 6),
        **({"goal": "score", "mean_score": mean_score(tally, "table")} if by_score else {}),
        **({"teams": teams} if teams else {}),
        "seats": [row("seat", seat) for seat in seats],
        "bots": [row("bot", name) for name in dict.fromkeys(each.row for each in plan.bots)],
        **means,
        "cards": cards,
        "never_used": [card["name"] for card in cards if not card["used"]["rate"]],
        "trial": None,
    }


def _cards(plan: Plan, tally: Tally, side_games: int, fair: float) -> list[JsonObject]:
    by_score, scores = plan.game._program.package.goal == "score", tally.histogram("score")
    counts, rows, tested, p_values = tally.counts, [], [], []
    for card in plan.game.cards:
        row: JsonObject = {"name": card.name, "type": card.type, "p": None, "flag": None}
        for what in ("drawn", "used"):
            row[what] = statistics.rate(counts[what, card.name, "games"], side_games)
            row[f"wins_when_{what}"] = win_rate(tally, what, card.name)
            if by_score:
                row[f"score_when_{what}"] = mean_score(tally, what, card.name)
        # Being drawn is nearer to chance than being used, so it is the one that is tested where there is any.
        what = "drawn" if counts["drawn", card.name, "games"] else "used"
        games = counts[what, card.name, "games"]
        if games and by_score:
            score = row[f"score_when_{what}"]
            tested.append((row, "strong" if score["mean"] > mean_score(tally, "table")["mean"] else "weak"))
            p_values.append(statistics.p_value_of_mean(score, scores))
        elif games:
            wins = counts[what, card.name, "wins"] / WIN
            tested.append((row, "strong" if wins > fair * games else "weak"))
            p_values.append(statistics.p_value(wins, games, fair))
        rows.append(row)
    for (row, side), adjusted in zip(tested, statistics.holm(p_values), strict=True):
        row["p"], row["flag"] = round(adjusted, 6), side if adjusted < statistics.ALPHA else None
    return rows
