"""One arm of a trial: the games in which one card, or its control, is delivered to a seat."""

from collections import Counter
from dataclasses import replace
from statistics import median_high

from ...base.json_types import JsonObject
from ..plans import Plan
from ..seeds import derived
from ..statistics import Paired, estimate, rate
from ..tally import Outcome, Tally
from .delivery import Landing, Treatment, Way
from .stories import Story

# A card that is used in a smaller share of games than this has hardly been tested.
HARDLY = 0.25
_CLEARLY = 1.25  # standard errors


class Arm:
    def __init__(self, plan: Plan, treatment: Treatment) -> None:
        self._plan, self.treatment = replace(plan, keeps_outcomes=True), treatment
        self.pilots: dict[Way, Tally] = {}
        self.tally = Tally()  # of the games that confirm. It has only the outcomes that have yet to be paired
        self.works_unplayed = False
        self._stories = Counter[Story]()

    @property
    def plan(self) -> Plan:
        return replace(self._plan, treatment=self.treatment)

    def pilot_plan(self, way: Way) -> Plan:
        """Its seeds are not those that confirm, so a way that was lucky in its pilot gains nothing by that."""
        return replace(self._plan, treatment=replace(self.treatment, way=way), seed=derived(self._plan.seed, "pilot"))

    def note_the_length(self) -> None:
        """Only a card that is dealt, and that has an action, can be held back."""
        games = [each for each in self.pilots[Way.AS_ADVISED].outcomes.values() if each and each.story]
        if self.treatment.route.landing in (Landing.DEALT, Landing.GIVEN) and any(
            each.story and each.story.had_a_chance for each in games
        ):
            self.treatment = replace(self.treatment, half_way=median_high(each.turns for each in games) // 2)

    def choose_a_way(self, must_be_forced: bool = False) -> None:
        """Of the ways that get the card used, the one that does best. The plainest stays unless clearly beaten."""
        uses = {
            way: _use(tally) for way, tally in self.pilots.items() if not (must_be_forced and way is Way.AS_ADVISED)
        }
        # There is room above HARDLY, so that a way that was lucky in its pilot does not fall below that later.
        enough = min(1.6 * HARDLY, 0.75 * max(uses.values(), default=0))
        best, *others = [way for way, use in uses.items() if use >= enough] or [Way.AS_ADVISED]
        for way in others:
            best = way if self._beats(way, best) else best
        self.treatment = replace(self.treatment, way=best)

    def _beats(self, way: Way, other: Way) -> bool:
        return _does_better(self.pilots[way], self.pilots[other])

    @property
    def is_forced_in_vain(self) -> bool:
        """Whether the bots are made to use the card only so that it is tested, and not since that does better."""
        return self.treatment.way is not Way.AS_ADVISED and not self._beats(self.treatment.way, Way.AS_ADVISED)

    @property
    def is_forced_to_its_harm(self) -> bool:
        return self.treatment.way is not Way.AS_ADVISED and self._beats(Way.AS_ADVISED, self.treatment.way)

    def leave_it_be_if_it_works_unplayed(self, control: "Arm") -> None:
        """Some cards score from the hand, and are lost by being played. Left alone, one beats its control."""
        its_own = control.pilots.get(Way.AS_ADVISED)
        if self.is_forced_to_its_harm and its_own and _does_better(self.pilots[Way.AS_ADVISED], its_own):
            self.treatment, self.works_unplayed = replace(self.treatment, way=Way.AS_ADVISED), True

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
            "is_forced_to_its_harm": self.is_forced_to_its_harm,
            "pilots": pilots,
            "used": rate(self._times("was_used"), games),
            "fates": [{"fate": fate, "share": round(times / games, 6)} for fate, times in fates.most_common()],
        }


def _does_better(ours: Tally, theirs: Tally) -> bool:
    """Of two pilots, which have the same seeds."""
    paired = Paired()
    for number, outcome in sorted(ours.outcomes.items()):
        if outcome and (its := theirs.outcomes.get(number)):
            paired[_margin(outcome), _margin(its)] += 1
    gain = paired.difference()
    return gain.value > _CLEARLY * gain.error and _finished(ours) >= 0.9 * _finished(theirs)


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
