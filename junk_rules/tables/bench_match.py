"""A game on the workbench, in which an author can also deal any card at any question."""

import json
from collections.abc import Iterator

from ..api.game import State
from ..api.positions import SetUpError, place_midway
from ..base.diagnostics import Source
from ..base.errors import JunkRulesError, UsageError
from ..engine.machine import Machine
from ..model.kinds import NONE
from .match import Match, Step
from .opening import Opening

# It starts the `option` of a step that deals a card. No option's id starts so.
_DEAL = "!"


def deal_step(card: str, zone: str, owner: int | None) -> Step:
    return Step(NONE if owner is None else owner, _DEAL + json.dumps([card, zone]), was_clicked=False)


def dealt_in(step: Step) -> tuple[str, str] | None:
    """The names of the card and the zone, if the step deals one. The step's seat is the zone's owner."""
    if not step.option.startswith(_DEAL):
        return None
    card, zone = json.loads(step.option.removeprefix(_DEAL))
    return card, zone


def deal(machine: Machine, step: Step) -> None:
    """After an error, the machine is of no further use."""
    names, package = dealt_in(step), machine.program.package
    assert names
    zone = package.zones.get(names[1])
    if zone is None or zone.owner != ("game" if step.seat == NONE else "player"):
        raise UsageError(f"The table has no such zone as `{names[1]}`.")
    card = package.card_called(names[0], machine.program.layout.cards_in_use)
    if not zone.may_hold(package.types[card.type]):
        raise UsageError(f"`{zone.name}` cannot hold {card.name}.")
    try:
        name = Source("", card.name, card.at.layer).whole
        place_midway(machine, machine.program.layout.place_of(zone, step.seat), name, name)
    except SetUpError as error:
        raise UsageError(str(error)) from None


class BenchMatch(Match):
    def _play(self, step: Step, token: str | None = None) -> None:
        if not dealt_in(step):
            super()._play(step, token)
            return
        state, machine = self.state, self.state._machine.clone()
        deal(machine, step)
        self.state = State(state.game, state._build, state._options, machine, None, state._identity)

    def go_back_to(self, length: int) -> None:
        """A state cannot undo a deal, so the game is played again from its start."""
        identity, kept = self.state._identity, self.steps[:length]
        self.state, self.steps = self.opening.begin(), kept
        for step in kept:
            self._play(step)
        self.state._identity = identity._replace(undos=identity.undos + 1)

    def moments(self) -> Iterator[tuple[State, Step]]:
        """Each step, with the state before it. That is good only until the next is asked for."""
        again = BenchMatch(self.opening)
        for step in self.steps:
            yield again.state, step
            again._play(step)


def as_far_as_it_goes(opening: Opening, steps: list[Step]) -> BenchMatch:
    """For a game whose files have changed: it takes the same steps, up to the first that cannot be taken."""
    match = BenchMatch(opening)
    for step in steps:
        try:
            match.take(step)
        except JunkRulesError:
            break
    return match
