"""`tune`: at which value of a field is a card fair? Each value has a trial, and all share one control."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from ...api.game import Game
from ...base import limits
from ...base.errors import UsageError
from ...base.json_types import JsonObject
from ...base.text import identifier, suggest, with_article
from ...model.declarations import CardDef, Package
from ...model.kinds import NUMBER
from ..entrants import GivenBots
from ..pairings import GivenDeck
from ..plans import Plan, check_counts, make_plan
from ..reports.card_rows import COST_NAMES
from ..reports.report import Report
from ..reports.summary import heading
from ..reports.tuning_words import tuning_findings
from ..running import Progress, Runner, Study
from .arms import HARDLY
from .contests import Contest, arms_of, failures_of, play_contests
from .staging import Stage
from .trials import card_called
from .verdicts import differences

if TYPE_CHECKING:
    from concurrent.futures import Executor

_USUAL_VALUES, _MOST_VALUES = 7, 40


def tune(
    game: Game,
    card: str,
    field: str | None = None,
    values: Iterable[int] | None = None,
    *,
    reference: str | None = None,
    games: int = 200,
    players: int | None = None,
    bots: GivenBots = "greedy",
    seed: int | None = None,
    executor: Executor | None = None,
    settings: Mapping[str, object] | None = None,
    max_decisions: int = limits.DECISIONS,
    jobs: int | None = None,
    progress: Progress | None = None,
    decks: Sequence[GivenDeck] | None = None,
) -> Report:
    """Tries a card with each of these values in a field, and reports at which it is fair. The rest is as in `simulate`.

    By default the field is its cost or price, and the values span those of the game's cards of its type. `games` is
    the most pairs for each value.
    """
    plan = make_plan(game, players, bots, seed, settings, max_decisions, decks)
    return Tuning(plan, games, jobs, card, field, values, reference).conduct(executor, progress)


class Tuning(Study):
    def __init__(
        self,
        plan: Plan,
        budget: int,
        jobs: int | None,
        name: str,
        field: str | None,
        values: Iterable[int] | None,
        reference: str | None,
    ) -> None:
        super().__init__(jobs)
        check_counts(games=budget or 0)
        package, card = plan.game._program.package, card_called(plan, name)
        self._field, self._budget = _number_field(package, card, field), budget
        written = card.values.get(self._field, 0)
        self._written = written if isinstance(written, int) else None  # It may be a formula.
        tried = _usual_values(package, card, self._field) if values is None else _checked(values)
        self._stage = stage = Stage(plan, card, card_called(plan, reference) if reference else None)
        if not stage.rivals:
            why = "no card can stand in its place" if stage.route else "the game never brings it into play"
            raise UsageError(f"{card.name} cannot be tuned, since {why}." + " Name a reference." * bool(stage.route))
        control = stage.control()
        self._contests = {value: Contest(stage.arm({self._field: str(value)}), control) for value in tried}
        for contest in self._contests.values():
            contest.is_one_of_a_series = True

    def play(self, runner: Runner) -> None:
        play_contests(list(self._contests.values()), self._budget, runner)

    def report(self) -> Report:
        contests, stage = list(self._contests.values()), self._stage
        by_wins = all(each.reading.measure == "wins" and each.pairs.scores_only_the_win for each in contests)
        rows = [_row(value, contest, by_wins) for value, contest in self._contests.items()]
        tallies = [tally for arm in arms_of(contests) for tally in (arm.tally, *arm.pilots.values())]
        data = heading(stage.plan, tallies, self.interrupted) | {
            "kind": "tune",
            "card": stage.card.name,
            "field": self._field,
            "written": self._written,
            "reference": stage.reference,
            "left_out": stage.left_out,
            "judged_by": "wins" if by_wins else "margin",
            "values": rows,
            **_fair_value([row for row in rows if row["worth"]["n"] > 1]),
        }
        return Report(data | {"findings": tuning_findings(data)}, failures_of(contests))


def _number_field(package: Package, card: CardDef, written: str | None) -> str:
    numbers = [name for name in package.types[card.type].fields if package.fields[name].kind == NUMBER]
    if written is None:
        likely = [name for name in COST_NAMES if name in numbers][:1] or numbers
        if len(likely) != 1:
            hint = (
                f"Name a field, with --field. {suggest('', numbers)}" if numbers else "It has no other number either."
            )
            raise UsageError(f"{with_article(card.type).capitalize()} has no cost. {hint}".strip())
        return likely[0]
    if (name := identifier(str(written))) not in numbers:
        hint = suggest(name, numbers) or "It has none."
        raise UsageError(f"{with_article(card.type).capitalize()} has no number called `{written}`. {hint}")
    return name


def _checked(values: Iterable[int]) -> list[int]:
    listed = list(islice(values, _MOST_VALUES + 1)) if isinstance(values, Iterable) else [values]
    if not all(isinstance(each, Integral) for each in listed) or not 2 <= len(set(listed)) <= _MOST_VALUES:
        raise UsageError(f"Give from 2 to {_MOST_VALUES} different values to try, each a whole number.")
    return sorted(set(map(int, listed)))


def _usual_values(package: Package, card: CardDef, field: str) -> list[int]:
    """Evenly spaced, from the lowest that a card of its type has to a little past the highest."""
    found = [
        each.values.get(field, 0) for each in package.cards.values() if each.type == card.type and not each.at.layer
    ]
    numbers = [each for each in (*found, card.values.get(field, 0)) if isinstance(each, int)] or [0]
    low, high = min(numbers), max(numbers)
    high = max(high + (high - low + 1) // 2, low + 4)
    return sorted({round(low + (high - low) * step / (_USUAL_VALUES - 1)) for step in range(_USUAL_VALUES)})


def _row(value: int, contest: Contest, by_wins: bool) -> JsonObject:
    gap = contest.pairs.gap_in_wins() if by_wins else contest.pairs["margin"].difference()
    account = contest.card.account()
    row = {"value": value, "worth": gap.as_mean(), **differences(contest.pairs)}
    return row | {
        "way": account["way"],
        "used": account["used"],
        "is_hardly_used": contest.card.share("was_used") < HARDLY,
    }


class _Run(NamedTuple):
    """Neighbouring values that are given one worth."""

    worth: float
    length: int


def _steady(worths: list[float], sign: int) -> list[float]:
    """The nearest figures that only rise, or with -1 only fall (isotonic regression, by pooling adjacent violators)."""
    runs: list[_Run] = []
    for worth in worths:
        runs.append(_Run(worth, 1))
        while len(runs) > 1 and sign * runs[-2].worth > sign * runs[-1].worth:
            last, before = runs.pop(), runs.pop()
            length = last.length + before.length
            runs.append(_Run((last.worth * last.length + before.worth * before.length) / length, length))
    return [run.worth for run in runs for _ in range(run.length)]


def _crossing(values: list[int], worths: list[float]) -> float | None:
    """Where a line through these points is at 0."""
    for (one, its), (other, others) in pairwise(zip(values, worths, strict=True)):
        if its != others and min(its, others) <= 0 <= max(its, others):
            return round(one + (other - one) * its / (its - others), 1)
    return None


def _fair_value(rows: list[JsonObject]) -> JsonObject:
    values, worths = [row["value"] for row in rows], [row["worth"]["mean"] for row in rows]
    if len(rows) < 2:
        return {"fair_value": None, "could_be_fair": [], "trend": None}
    sign = min((1, -1), key=lambda each: sum((a - b) ** 2 for a, b in zip(worths, _steady(worths, each), strict=True)))
    steady = _steady(worths, sign)
    for row, worth in zip(rows, steady, strict=True):
        row["smoothed"] = round(worth, 3)
    reach = [(row["worth"]["high"] - row["worth"]["low"]) / 2 for row in rows]
    matters = abs(steady[-1] - steady[0]) > (reach[0] ** 2 + reach[-1] ** 2) ** 0.5
    # A card that nobody gets does no harm, but that is not to be fair.
    could = [row for row in rows if row["worth"]["low"] <= 0 <= row["worth"]["high"] and not row["is_hardly_used"]]
    fair = _crossing(values, steady)
    if fair is None and could:  # The line levels out close to 0. The first value at which it does so is taken.
        fair = max(could, key=lambda row: (abs(row["smoothed"]), sign * row["smoothed"] * row["value"]))["value"]
    elif fair is not None and not could and any(row["is_hardly_used"] for row in _around(rows, fair)):
        fair = None
    return {
        "fair_value": fair if matters else None,
        "could_be_fair": [row["value"] for row in could],
        "trend": ("rises" if sign > 0 else "falls") if matters else None,
    }


def _around(rows: list[JsonObject], value: float) -> list[JsonObject]:
    """The rows on either side of a value, unless they are so close that no other could be tried between them."""
    return next(
        [one, other] * (other["value"] - one["value"] > 1) for one, other in pairwise(rows) if value <= other["value"]
    )
