"""One arm of a trial: the games in which one card, or its control, is delivered to a seat."""

from collections import Counter
from dataclasses import replace

from ...base.json_types import JsonObject
from ..plans import Plan
from ..seeds import derived
from ..statistics import Paired, estimate, rate
from ..tally import Outcome, Tally
from .delivery import Treatment, Way
from .stories import Story

# A card that is used in a smaller share of games than this has hardly been tested.
HARDLY = 0.25


class Arm:
    def __init__(self, plan: Plan, treatment: Treatment) -> None:
        self._plan, self.treatment = replace(plan, keeps_outcomes=True), treatment
        self.pilots: dict[Way, Tally] = {}
        self.tally = Tally()  # of the games that confirm. It has only the outcomes that have yet to be paired
        self._stories = Counter[Story]()

    @property
    def plan(self) -> Plan:
        return replace(self._plan, treatment=self.treatment)

    def pilot_plan(self, way: Way) -> Plan:
        """Its seeds are not those that confirm, so a way that was lucky in its pilot gains nothing by that."""
        return replace(self._plan, treatment=replace(self.treatment, way=way), seed=derived(self._plan.seed, "pilot"))

    def choose_a_way(self) -> None:
        """Of the ways that get the card used, the one that does best. The plainest stays unless clearly beaten."""
        ways = [way for way in self.pilots if _use(self.pilots[way]) >= HARDLY]
        best, *others = ways or sorted(self.pilots, key=lambda way: -_use(self.pilots[way])) or [Way.AS_ADVISED]
        for way in others if ways else ():
            paired, held = Paired(), self.pilots[best].outcomes
            for number, outcome in self.pilots[way].outcomes.items():
                if outcome and (other := held.get(number)):
                    paired[_margin(outcome), _margin(other)] += 1
            gain = Paired(dict(sorted(paired.items()))).difference()
            ends_as_often = _finished(self.pilots[way]) >= 0.9 * _finished(self.pilots[best])
            best = way if gain.value > gain.error and ends_as_often else best
        self.treatment = replace(self.treatment, way=best)

    def note(self, outcome: Outcome | None) -> None:
        if outcome and outcome.story:
            self._stories[outcome.story._replace(seat=0)] += 1

    def share(self, what: str) -> float:
        """Of its games, in which that field of the story holds."""
        return self._times(what) / max(1, self._stories.total())

    def _times(self, what: str) -> int:
        return sum(times for story, times in self._stories.items() if story._asdict()[what])

    @property
    def games_played(self) -> int:
        return self.tally.games + sum(each.games for each in self.pilots.values())

    def account(self) -> JsonObject:
        """How the card was played, and what became of it."""
        games, fates = self._stories.total(), Counter[str]()
        for story, times in sorted(self._stories.items()):
            fates[story.fate] += times
        pilots = [
            {"way": way.value, "used": round(_use(tally), 6), "margin": estimate(_margins(tally)).as_mean()}
            for way, tally in self.pilots.items()
        ]
        return {
            "way": self.treatment.way.value,
            "pilots": pilots,
            "used": rate(self._times("was_used"), games),
            "fates": [{"fate": fate, "share": round(times / games, 6)} for fate, times in fates.most_common()],
        }


def _margin(outcome: Outcome) -> float:
    assert outcome.story
    return outcome.margins[outcome.story.seat]


def _margins(pilot: Tally) -> Counter[float]:
    return Counter(sorted(_margin(each) for each in pilot.outcomes.values() if each))


def _finished(pilot: Tally) -> int:
    return sum(each is not None for each in pilot.outcomes.values())


def _use(pilot: Tally) -> float:
    used = sum(each.story.was_used for each in pilot.outcomes.values() if each and each.story)
    return used / max(1, len(pilot.outcomes))
