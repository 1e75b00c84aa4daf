"""Sets games side by side that were played on the same seeds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ...base.json_types import JsonObject
from ..statistics import ALPHA, Estimate, Paired, estimate, holm
from ..tally import Outcome, Subject

WHOLE_GAME = ("turns", "length", "score", "spread")
MOST_AT_ONCE = 1_000  # games of one plan, since their outcomes are kept until they are paired


class Pairs:
    """Only pairs in which both games came to an end are counted."""

    def __init__(self) -> None:
        self.figures = defaultdict[Subject, Paired](Paired)
        self.count = 0
        self.lost = Counter[tuple[bool, bool]]()  # by whether the first game did not end, and the second
        self.scores_only_the_win = True
        self.seats = 0

    def add(self, first: Outcome | None, second: Outcome | None) -> None:
        if first is None or second is None:
            self.lost[first is None, second is None] += 1
            return
        self.count, self.seats = self.count + 1, len(first.wins)
        self.scores_only_the_win &= first.scores_only_the_win and second.scores_only_the_win
        ours, theirs = _figures(first), _figures(second)
        for subject, value in ours.items():
            self.figures[subject][value, theirs[subject]] += 1

    def __getitem__(self, name: str) -> Paired:
        return self.figures[name,]

    def lost_by(self, which: int) -> int:
        """How many of the first games failed or did not end, or with 1, of the second."""
        return sum(times for lost, times in self.lost.items() if lost[which])

    def gap_in_wins(self) -> Estimate:
        return self["wins"].difference_of_rates()

    def effects(self, names: tuple[str, str], also: Sequence[JsonObject] = ()) -> JsonObject:
        """On the game as a whole. Each has the figures of the two versions under these names, and their difference.

        `has_changed` allows for how many figures are tested, and it is set on the rows of `also` too.
        """
        means, seats = dict[str, JsonObject](), list[JsonObject]()
        for name in WHOLE_GAME:
            paired = self[name]
            means[name] = {each: estimate(paired.side(which)).as_mean() for which, each in enumerate(names)}
            gap = paired.difference()
            means[name] |= {"difference": gap.as_mean(), "p": gap.p_value}
        for seat in range(self.seats):
            paired = self.figures["seat", seat]
            gap = paired.difference_of_rates()
            rates = {each: paired.rate(which) for which, each in enumerate(names)}
            seats.append({"seat": seat, **rates, "difference": gap.as_rate(), "p": gap.p_value})
        rows = [*means.values(), *seats, *also]
        for row, adjusted in zip(rows, holm([row["p"] for row in rows]), strict=True):
            row |= {"p": round(adjusted, 6), "has_changed": adjusted < ALPHA}
        return {**means, "seats": seats}


def _figures(outcome: Outcome) -> dict[Subject, float]:
    scores = outcome.scores
    whole = outcome.turns, outcome.decisions, sum(scores) / len(scores), max(scores) - min(scores)
    found: dict[Subject, float] = {(name,): value for name, value in zip(WHOLE_GAME, whole, strict=True)}
    found |= {("seat", seat): won for seat, won in enumerate(outcome.wins)}
    if story := outcome.story:
        found |= {("wins",): outcome.wins[story.seat], ("margin",): round(outcome.margins[story.seat], 6)}
    return found
