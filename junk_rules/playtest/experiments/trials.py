"""`--trial`: is a card stronger or weaker than those that could be in its place? docs/trials.md has the method."""

from collections.abc import Sequence

from ...base.errors import UsageError
from ...model.declarations import CardDef
from ..plans import Plan
from ..reports.report import Report
from ..reports.summary import summarise
from ..running import Runner, Study
from ..tally import Tally
from .contests import Contest, failures_of, play_contests
from .staging import Stage
from .verdicts import verdict_on


def card_called(plan: Plan, name: object) -> CardDef:
    if not isinstance(name, str):
        raise UsageError("A card is given by its name.")
    return plan.game._program.package.card_called(name, plan.game._program.layout.cards_in_use)


class Trials(Study):
    """Each card has a trial of its own, which comes out the same whatever others are in the run."""

    def __init__(
        self, plan: Plan, budget: int, jobs: int | None, names: str | Sequence[str], reference: str | None
    ) -> None:
        super().__init__(jobs)
        listed = names if isinstance(names, Sequence) and not isinstance(names, str) else [names]
        cards = dict.fromkeys(card_called(plan, name) for name in listed)
        other = card_called(plan, reference) if reference else None
        self._plan, self._budget = plan, budget
        self._stages = [Stage(plan, card, other) for card in cards]
        self._contests = {
            stage: Contest(stage.arm(), stage.control(), stage.twin(), counts_if_small=stage.has_a_reference)
            for stage in self._stages
            if stage.route
        }

    def play(self, runner: Runner) -> None:
        play_contests(list(self._contests.values()), self._budget, runner)

    def report(self) -> Report:
        """Its general figures are those of the games with the first card."""
        first = self._contests.get(self._stages[0])
        trials = [verdict_on(stage, self._contests.get(stage), self.interrupted) for stage in self._stages]
        data = summarise(self._stages[0].plan, first.card.tally if first else Tally(), self.interrupted, trials)
        return Report(data, failures_of(list(self._contests.values())))
