"""The figures of each card in a simulation."""

from collections import Counter
from collections.abc import Mapping

from ...base.json_types import JsonObject
from ...model.declarations import ACTIVE, CardDef, Package
from ...model.kinds import NUMBER
from .. import statistics
from ..plans import Plan
from ..tally import Subject, Tally

Wins = Mapping[Subject, statistics.Chances]

COST_NAMES = ("cost", "price")


def cost_field(package: Package) -> str | None:
    """What cards are set against: `cost` or `price`, or else the number that most cards have printed on them."""
    numbers = [
        name for name, field in package.fields.items() if field.kind == NUMBER and field.shown and name != ACTIVE
    ]
    cards = [card for card in package.cards.values() if not package.is_scenery(card)]
    uses = Counter(name for card in cards for name in numbers if type(card.values.get(name)) is int)
    return next((name for name in COST_NAMES if uses[name]), uses.most_common(1)[0][0] if uses else None)


def card_rows(plan: Plan, tally: Tally, wins: Wins, sides: int, fair: float) -> list[JsonObject]:
    program, games = plan.game._program, tally.mean(("table",)).games
    package, cost, rows, p_values = program.package, cost_field(program.package), list[JsonObject](), {}
    zones = package.zones.values()
    for card, written in zip(plan.game.cards, program.layout.cards_in_use, strict=True):
        row: JsonObject = {"name": card.name, "type": card.type, "text": card.text, "copies": card.copies}
        row["cost"] = card.fields[cost] if cost and type(card.fields.get(cost)) is int else None
        row["is_own"] = written.is_an_expansions
        home = package.zones[written.starts_in]
        is_everyones = bool(card.copies and home.owner == "player" and not home.brought)
        is_nobodys = not any(zone.owner == "player" and zone.may_hold(package.types[card.type]) for zone in zones)
        for what in ("drawn", "used"):
            is_settled = what == "drawn" and (is_everyones or is_nobodys)
            row[what] = _share_of_sides(wins[what, card.name], sides, games, is_settled)
            row[f"wins_when_{what}"] = statistics.rate_by_game(wins[what, card.name])
            if package.goal == "score":
                row[f"score_when_{what}"] = tally.mean_score((what, card.name)).as_mean()
        # Being drawn is nearer to chance than being used, so it is the one that is tested where it tells players apart.
        is_passed_round = row["drawn"]["rate"] == 1 and 0 < row["used"]["rate"] < 1 and home.owner != "player"
        subject = ("drawn" if wins["drawn", card.name] and not is_passed_round else "used", card.name)
        row |= {
            "p": None,
            "flag": None,
            "worth": None,
            "left_out": _why_left_out(package, written, row, subject, games),
        }
        if plan.decks:
            row["of_its_decks"] = round(_of_its_decks(plan, tally, wins, subject), 6) if wins[subject] else None
        if wins[subject]:
            row["worth"], p_value = _worth(package, tally, wins, row, subject, fair)
            row["p"] = 1.0
            if not row["left_out"]:
                p_values[len(rows)] = p_value
        rows.append(row)
    for index, adjusted in zip(p_values, statistics.holm(list(p_values.values())), strict=True):
        side = "strong" if rows[index]["worth"]["mean"] > 0 else "weak"
        rows[index] |= {"p": round(adjusted, 6), "flag": side if adjusted < statistics.ALPHA else None}
    return rows


def _share_of_sides(met: statistics.Chances, sides: int, games: int, is_settled: bool) -> JsonObject:
    """`is_settled` says that all sides have it from the start, or that none can."""
    by_game = Counter[tuple[int, float]]({(sides, 0): games - sum(met.values())})
    for (count, _), times in met.items():
        by_game[sides, count] += times
    return statistics.rate_by_game(+by_game, is_fixed=is_settled and len(+by_game) == 1)


def _why_left_out(package: Package, card: CardDef, row: JsonObject, subject: Subject, games: int) -> str | None:
    """Why its row would tell a designer nothing."""
    if package.is_scenery(card):
        return "part of the map"
    if not (row["drawn"]["rate"] or row["used"]["rate"]):
        return "never came up"
    times = row[f"wins_when_{subject[0]}"]["n"]
    if times < min(statistics.FEWEST_FOR_A_MEAN, games / 10) and not row["is_own"]:
        return "came up too seldom"
    return "everyone has it" if subject[0] == "drawn" and row["drawn"]["rate"] == 1 else None


def _worth(
    package: Package, tally: Tally, wins: Wins, row: JsonObject, subject: Subject, fair: float
) -> tuple[JsonObject, float]:
    """By how much those who had it did better than was to be expected, and how likely that is to be chance."""
    of_its_decks = row.get("of_its_decks")
    if package.goal == "score":
        figure, overall = row[f"score_when_{subject[0]}"], tally.mean_score(("table",)).value
        value, usual = figure["mean"], overall if of_its_decks is None else of_its_decks
        p_value = statistics.p_value_of_mean(figure | {"mean": value - usual + overall}, tally.histogram("score"))
    else:
        figure = row[f"wins_when_{subject[0]}"]
        value, usual = figure["rate"], fair if of_its_decks is None else min(of_its_decks, 1.0)
        p_value = statistics.p_value_by_game(wins[subject], usual)
    ends = {"mean": value, "low": figure["low"], "high": figure["high"]}
    return {"n": figure["n"], **{name: round(each - usual, 6) for name, each in ends.items()}}, p_value


def _of_its_decks(plan: Plan, tally: Tally, wins: Wins, subject: Subject) -> float:
    """What the decks in which a card came up make of all their games, each weighed by how often it did.

    A card is measured against this. Against a fair share, every card of a strong deck would be flagged.
    """
    total, chances = 0.0, 0
    for deck in plan.decks:
        if times := sum(sides * games for (sides, _), games in wins[*subject, "in deck", deck.row].items()):
            if plan.game._program.package.goal == "score":
                total += times * tally.mean_score(("deck", deck.row)).value
            else:
                total += times * statistics.rate_by_game(wins["deck", deck.row])["rate"]
            chances += times
    return total / chances
