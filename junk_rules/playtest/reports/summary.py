"""The figures of a simulation."""

from collections.abc import Sequence
from itertools import permutations

from ...base import limits
from ...base.json_types import JsonObject
from ...base.text import fold
from ...bots.standings import measure_of
from .. import statistics
from ..leads import STAGES
from ..pairings import Contender
from ..plans import Plan
from ..tally import Subject, Tally
from .card_rows import Wins, card_rows, cost_field
from .findings import findings

# A measure of the lead is believed only if it names the winner of at least this share of games at their end.
_TRUE_TO_THE_END = 0.8


def heading(plan: Plan, tallies: Sequence[Tally], interrupted: bool) -> JsonObject:
    """What every kind of report starts with."""
    return {
        "format": limits.FORMAT,
        "kind": "simulate",
        "game": plan.game.name,
        "players": len(plan.bots),
        "seed": plan.seed,
        "settings": dict(plan.game.settings) | plan.settings,
        **{name: sum(each.counts[name,] for each in tallies) for name in ("games", "unfinished", "failed")},
        "interrupted": interrupted,
    }


def summarise(plan: Plan, tally: Tally, interrupted: bool, trials: Sequence[JsonObject] = ()) -> JsonObject:
    """The keys about teams, the goal and decks are there only for a game that has them."""
    package, wins, seats = plan.game._program.package, tally.wins(), range(len(plan.bots))
    # Where there are teams, the first seats are one from each, and stand for them.
    sides, by_score = seats[: package.teams or None], package.goal == "score"
    finished = tally.mean(("table",)).games
    won = sum(share * times for side in sides for (_, share), times in wins["seat", side].items())
    fair, bots = won / (finished * len(sides) or 1), list(dict.fromkeys(each.row for each in plan.bots))

    def figures(*subject: str | int, is_everyone: bool = False) -> JsonObject:
        rate = statistics.rate_by_game(wins[subject], is_fixed=is_everyone and len(wins[subject]) == 1)
        return {"wins": rate, **({"score": tally.mean_score(subject).as_mean()} if by_score else {})}

    teams = [
        {"team": team, **figures("team", team), "seats": list(seats[team :: package.teams])}
        for team in seats[: package.teams]
    ]
    decks = [
        {"deck": each.row, **figures("deck", each.row, is_everyone=len(plan.decks) == 1), **_listed(each)}
        for each in plan.decks
    ]
    pairings = [
        {"deck": deck, "against": other, **figures("pairing", deck, other)}
        for deck, other in permutations([each.row for each in plan.decks], 2)
        if wins["pairing", deck, other]
    ]
    cards = card_rows(plan, tally, wins, len(sides), fair)
    unused = [card["name"] for card in cards if not card["used"]["rate"]]
    absent = [name for name in unused if _was_never_brought(plan, tally, name)]
    data: JsonObject = heading(plan, [tally], interrupted) | {
        "fair_share": round(fair, 6),
        **({"goal": "score", "mean_score": tally.mean_score(("table",)).as_mean()} if by_score else {}),
        **({"teams": teams} if package.teams else {}),
        "seats": [{"seat": seat, **figures("seat", seat)} for seat in seats],
        "bots": [{"bot": name, **figures("bot", name, is_everyone=len(bots) == 1)} for name in bots],
        **({"decks": decks, "pairings": pairings} if plan.decks else {}),
        **_means(tally),
        "lead": _lead(plan, tally, wins),
        "cost_field": cost_field(package),
        "cards": cards,
        "never_used": [name for name in unused if name not in absent],
        **({"never_brought": absent} if plan.decks else {}),
        "trial": trials[0] if trials else None,
        "trials": list(trials),
    }
    if not by_score:
        _flag([(row, ("seat", row["seat"])) for row in data["seats"][: len(sides)]], wins, fair)
        _flag([(row, ("deck", row["deck"])) for row in decks], wins, fair)
    return data | {"findings": findings(data)}


def _flag(rows: list[tuple[JsonObject, Subject]], wins: Wins, fair: float) -> None:
    """Marks those that win more or less than a fair share, allowing for how many are tested."""
    p_values = [statistics.p_value_by_game(wins[subject], fair) if wins[subject] else 1.0 for _, subject in rows]
    for (row, _), adjusted in zip(rows, statistics.holm(p_values), strict=True):
        row["flag"] = None if adjusted >= statistics.ALPHA else "strong" if row["wins"]["rate"] > fair else "weak"


def _means(tally: Tally) -> JsonObject:
    """A game has many decisions and scores, and those of one game are not separate evidence."""
    by_game = {"branching": tally.mean(("branching",)), "score": tally.mean_score(("table",))}
    histograms = {name: tally.histogram(name) for name in ("length", "turns", "branching", "score", "spread")}
    return {
        name: statistics.with_histogram(by_game.get(name) or statistics.estimate(histogram), histogram)
        for name, histogram in histograms.items()
    }


def _lead(plan: Plan, tally: Tally, wins: Wins) -> JsonObject | None:
    measure, changes = measure_of(plan.game._program), tally.histogram("lead changes")
    parts: list[JsonObject] = [
        {"part": stage / STAGES, "wins": statistics.rate_by_game(wins["leader", stage])}
        for stage in range(1, STAGES + 1)
    ]
    *stages, end = parts
    if not (measure and any(each["wins"]["n"] for each in stages) and (end["wins"]["rate"] or 0) >= _TRUE_TO_THE_END):
        return None
    by_game = statistics.with_histogram(statistics.estimate(changes), changes)
    return {"by": measure.name, "changes": by_game, "leader_wins": stages}


def _listed(contender: Contender) -> JsonObject:
    """A random deck has no one list."""
    entries = contender.deck.entries if contender.deck else None
    return {"cards": entries and [{"zone": zone, "name": name, "copies": copies} for zone, name, copies in entries]}


def _was_never_brought(plan: Plan, tally: Tally, name: str) -> bool:
    package = plan.game._program.package
    return package.is_brought(package.cards[fold(name)]) and not tally.counts["brought", name]
