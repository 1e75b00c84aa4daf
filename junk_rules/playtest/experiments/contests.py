"""Plays arms against each other: pilots first, and then more and more pairs, until each contest has its answer."""

from collections.abc import Sequence

from ...testing.invariants import Failure
from ..ledger import Ledger
from ..running import Runner
from ..tally import KEPT_FAILURES
from . import stopping
from .arms import HARDLY, Arm
from .delivery import Way
from .pairs import MOST_AT_ONCE, Pairs

_PILOT = 30  # games for each way
_MOST_LOST = 0.2  # the share of pairs that may fail or not end. With more, those that are left prove nothing


class Contest:
    """A card against its control, and against its twin with no rules if it has one."""

    def __init__(self, card: Arm, control: Arm, twin: Arm | None = None, counts_if_small: bool = False) -> None:
        self.card, self.control, self.twin, self._counts_if_small = card, control, twin, counts_if_small
        self.pairs, self.twin_pairs = Pairs(), Pairs()
        self.has_wins = card.plan.game._program.package.goal == "win"
        self.is_settled = False
        self.is_one_of_a_series = False  # Such contests share a control, and each plays all its games.
        self.reading = stopping.read(self.pairs, 1, False, counts_if_small, self.has_wins)

    @property
    def arms(self) -> list[Arm]:
        return [self.card, self.control, *([self.twin] if self.twin else [])]

    @property
    def has_lost_too_many(self) -> bool:
        return self.pairs.lost.total() > _MOST_LOST * (self.pairs.count + self.pairs.lost.total())

    def pair_up(self) -> None:
        """Takes in the games that all its arms have played."""
        for number in sorted(set.intersection(*(set(arm.tally.outcomes) for arm in self.arms))):
            self.pairs.add(self.card.tally.outcomes[number], self.control.tally.outcomes[number])
            if self.twin:
                self.twin_pairs.add(self.card.tally.outcomes[number], self.twin.tally.outcomes[number])

    def look(self, count_of_looks: int, is_last: bool) -> None:
        self.reading = stopping.read(self.pairs, count_of_looks, is_last, self._counts_if_small, self.has_wins)
        # More games of a card that is not used would tell no more.
        is_unused = self.pairs.count >= 100 and self.card.share("was_used") < HARDLY / 2
        is_idle = is_unused and self.card.share("had_an_effect") < HARDLY and not self.card.works_unplayed
        has_an_answer = self.reading.finding != "open" or is_idle
        self.is_settled = is_last or self.has_lost_too_many or (has_an_answer and not self.is_one_of_a_series)


def arms_of(contests: Sequence[Contest]) -> list[Arm]:
    """Contests may share one."""
    return list(dict.fromkeys(arm for contest in contests for arm in contest.arms))


def play_contests(contests: Sequence[Contest], budget: int, runner: Runner) -> None:
    """`budget` is the most pairs for each."""
    if not contests:
        return
    _play_pilots(arms_of(contests), budget, runner)
    for contest in contests:
        if contest.is_one_of_a_series:
            continue
        contest.card.leave_it_be_if_it_works_unplayed(contest.control)
        # To be made to play a card may itself do harm, so then it is set against cards that are forced too.
        if contest.card.is_forced_in_vain:
            for arm in contest.arms[1:]:
                arm.choose_a_way(must_be_forced=True)
    looks, played = stopping.looks(budget), 0
    for look in looks:
        going = [each for each in contests if not each.is_settled]
        for first in range(played, look, MOST_AT_ONCE) if going else ():
            numbers = range(first, min(look, first + MOST_AT_ONCE))
            _play_pairs(going, numbers, budget - numbers.stop, runner, len(looks))
        for contest in going:
            contest.look(len(looks), is_last=look == budget)
        played = look


def _play_pilots(arms: list[Arm], budget: int, runner: Runner) -> None:
    """To play a card late, it must first be known how long a game is."""

    def play(tried: list[tuple[Arm, Way]]) -> None:
        ledger = Ledger([arm.pilot_plan(way) for arm, way in tried], range(min(_PILOT, budget // 4)))
        for (arm, way), tally in zip(tried, ledger.tallies, strict=True):
            arm.pilots[way] = tally
        runner.play(ledger, budget * len(arms))

    steered = [arm for arm in arms if arm.treatment.is_steered and budget >= 8]
    play([(arm, way) for arm in steered for way in Way if way is not Way.LATE])
    for arm in steered:
        arm.note_the_length()
    play([(arm, Way.LATE) for arm in steered if arm.treatment.half_way > 1])
    for arm in arms:
        arm.choose_a_way()


def _play_pairs(contests: list[Contest], numbers: range, still_to_come: int, runner: Runner, looks: int) -> None:
    arms = arms_of(contests)
    ledger = Ledger([arm.plan for arm in arms], numbers, [arm.tally for arm in arms])
    try:
        runner.play(ledger, still_to_come * len(arms))
    finally:
        for arm in arms:
            for outcome in arm.tally.outcomes.values():
                arm.note(outcome)
        for contest in contests:
            contest.pair_up()
            if ledger.left:  # It was stopped, and the figures so far are all that there will be.
                contest.look(looks, is_last=False)
        for arm in arms:
            arm.tally.outcomes.clear()


def failures_of(contests: Sequence[Contest]) -> list[Failure]:
    """The first few of each arm."""
    by_arm = [
        [each for tally in (arm.tally, *arm.pilots.values()) for each in tally.failures] for arm in arms_of(contests)
    ]
    return [failure for found in by_arm for _, failure in found[:KEPT_FAILURES]]
