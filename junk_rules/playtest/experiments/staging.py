"""Works out the arms of a trial of one card."""

from contextlib import suppress
from dataclasses import replace

from ...api.cards import describe_card
from ...base.errors import PackageError, UsageError
from ...base.text import fold
from ...model.declarations import CardDef
from ..plans import Plan
from ..reports.trial_words import NO_CARD
from .arms import Arm
from .delivery import Rival, Treatment
from .survey import Survey
from .variants import untried, varied, without_its_rules


class Stage:
    """If `route` is None, the card cannot be tried, and there are no arms."""

    def __init__(self, plan: Plan, card: CardDef, reference: CardDef | None) -> None:
        if card is reference:
            raise UsageError(f"{card.name} cannot be its own reference. Name another card, or none.")
        package = plan.game._program.package
        self.card, self.has_a_reference = card, reference is not None
        self.text = describe_card(package, card).text
        self.left_out = [each.name for each in untried(package, [card, *filter(None, [reference])])]
        self._whole, self._changes = plan, {name: {"copies": "0"} for name in self.left_out}
        self.plan = replace(plan, game=varied(plan.game, self._changes))
        cards, survey = self.plan.game._program.package.cards, Survey(self.plan)
        tried = cards[fold(card.name)]
        self.route, self.is_scenery = survey.route_of(tried), package.is_scenery(card)
        self.rivals: list[Rival] = []
        self.reference = reference.name if reference else NO_CARD
        if self.route and reference:
            self.rivals = [survey.as_rival(tried, self.route, cards[fold(reference.name)])]
        elif self.route and not self.is_scenery:
            self.rivals, kind = survey.peers_of(tried, self.route)
            self.reference = f"the game's other {kind}" if self.rivals else self.reference
        self._twin = without_its_rules(package, card)
        # With nothing to put in its place, the control is its twin if it has one.
        self._twin_is_control = bool(self._twin and not self.rivals and self._twin_arm())
        self.reference = "its twin with no rules" if self._twin_is_control else self.reference

    def arm(self, changes: dict[str, str | None] | None = None) -> Arm:
        """With the card, or with these changes to it."""
        assert self.route
        game = varied(self._whole.game, {**self._changes, self.card.name: changes}) if changes else self.plan.game
        treatment = Treatment(self.card.name, self.route, tuple(self.rivals), is_steered=not self.is_scenery)
        return Arm(replace(self.plan, game=game), treatment)

    def control(self) -> Arm:
        twin = self._twin_arm() if self._twin_is_control else None
        return twin or Arm(self.plan, replace(self.arm().treatment, is_control=True))

    def twin(self) -> Arm | None:
        return None if self._twin_is_control or self.has_a_reference else self._twin_arm()

    def _twin_arm(self) -> Arm | None:
        with suppress(PackageError):  # Other rules may need something that the card's own define.
            return self.arm(self._twin) if self._twin and self.route else None
        return None
