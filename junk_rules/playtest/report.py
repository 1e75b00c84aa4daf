"""The figures of a simulation."""

import copy
from itertools import permutations

from ..base import limits
from ..base.json_types import JsonObject
from ..base.text import fold
from . import formats, statistics
from .invariants import Failure
from .pairings import Contender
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
    """The keys about teams, the goal and decks are there only for a game that has them."""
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
    unused = [card["name"] for card in cards if not card["used"]["rate"]]
    absent = [name for name in unused if _was_never_brought(plan, tally, name)]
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
        **({"decks": [row("deck", deck.row) | _listed(deck) for deck in plan.decks]} if plan.decks else {}),
        **({"pairings": _pairings(plan, tally)} if plan.decks else {}),
        **means,
        "cards": cards,
        "never_used": [name for name in unused if name not in absent],
        **({"never_brought": absent} if plan.decks else {}),
        "trial": None,
    }


def _listed(contender: Contender) -> JsonObject:
    """A random deck has no one list."""
    entries = contender.deck.entries if contender.deck else None
    return {"cards": entries and [{"zone": zone, "name": name, "copies": copies} for zone, name, copies in entries]}


def _pairings(plan: Plan, tally: Tally) -> list[JsonObject]:
    """How each deck did at the tables where each other one was."""
    by_score, rows = plan.game._program.package.goal == "score", []
    for deck, other in permutations([each.row for each in plan.decks], 2):
        if tally.counts["pairing", deck, other, "games"]:
            score = {"score": mean_score(tally, "pairing", deck, other)} if by_score else {}
            rows.append({"deck": deck, "against": other, "wins": win_rate(tally, "pairing", deck, other), **score})
    return rows


def _was_never_brought(plan: Plan, tally: Tally, name: str) -> bool:
    package = plan.game._program.package
    return package.is_brought(package.cards[fold(name)]) and not tally.counts["brought", name]


def _of_its_decks(plan: Plan, tally: Tally, what: str, name: str) -> float:
    """What the decks in which a card came up make of all their games, each weighed by how often it did.

    A card is measured against this. Against a fair share, every card of a strong deck would be flagged.
    """
    counts, total, games = tally.counts, 0.0, 0
    gained, among = ("points", "scored") if plan.game._program.package.goal == "score" else ("wins", "games")
    for deck in plan.decks:
        if times := counts[f"{what} in deck", name, deck.row, "games"]:
            total += times * counts["deck", deck.row, gained] / WIN / counts["deck", deck.row, among]
            games += times
    return total / games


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
        expected = _of_its_decks(plan, tally, what, card.name) if games and plan.decks else None
        if plan.decks:
            row["of_its_decks"] = None if expected is None else round(expected, 6)
        if games and by_score:
            score, overall = row[f"score_when_{what}"], mean_score(tally, "table")["mean"]
            if expected is not None:
                score = score | {"mean": score["mean"] - expected + overall}
            tested.append((row, "strong" if score["mean"] > overall else "weak"))
            p_values.append(statistics.p_value_of_mean(score, scores))
        elif games:
            wins, usual = counts[what, card.name, "wins"] / WIN, fair if expected is None else min(expected, 1.0)
            tested.append((row, "strong" if wins > usual * games else "weak"))
            p_values.append(statistics.p_value(wins, games, usual))
        rows.append(row)
    for (row, side), adjusted in zip(tested, statistics.holm(p_values), strict=True):
        row["p"], row["flag"] = round(adjusted, 6), side if adjusted < statistics.ALPHA else None
    return rows
