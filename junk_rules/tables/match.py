"""One game at a table: its state, and the steps that led there, from which it can be stored and played again."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from ..api.digests import whole_digest
from ..api.restoring import game_of
from ..base.errors import JunkRulesError, SaveError
from ..base.json_types import JsonObject
from ..seats.asked import Identity
from .opening import Opening, stored_opening

_STEPS_BETWEEN_DIGESTS = 32


class Step(NamedTuple):
    seat: int
    option: str  # its id
    was_clicked: bool  # False for a bot's, and for one that was answered for a person
    digest: str = ""  # of the table before it. As in a save, only one step in so many has one


class Match:
    def __init__(self, opening: Opening, steps: Iterable[Step] = (), identity: Identity | None = None) -> None:
        """Raises SaveError if the steps do not lead where they once did."""
        self.opening, self.state, self.steps = opening, opening.begin(), list[Step]()
        for number, step in enumerate(steps, 1):
            try:
                if step.digest and step.digest != self.digest():
                    raise SaveError("The table is not as it was.")
                self._play(step)
            except JunkRulesError as error:
                raise SaveError(f"This game does not replay at choice {number} ({step.option}): {error}") from error
            self.steps.append(step)
        self.state._identity = identity or self.state._identity

    def take(self, step: Step, token: str | None = None) -> None:
        """After an error, all is as it was."""
        is_due = len(self.steps) % _STEPS_BETWEEN_DIGESTS == 0
        step = step._replace(digest=self.digest() if is_due else "")
        self._play(step, token)
        self.steps.append(step)

    def _play(self, step: Step, token: str | None = None) -> None:
        self.state.choose(step.option, seat=step.seat, token=token)

    def digest(self) -> str:
        return whole_digest(self.state._machine, self.state.options)

    def last_click_of(self, seat: int) -> int | None:
        """How many steps came before it."""
        numbers = range(len(self.steps) - 1, -1, -1)
        return next((each for each in numbers if self.steps[each].was_clicked and self.steps[each].seat == seat), None)

    def go_back_to(self, length: int) -> None:
        while len(self.steps) > length:
            self.state.undo()
            self.steps.pop()


def match_in(save: JsonObject, clicked: Container[int] = ()) -> Match:
    """`clicked` has the numbers of the steps that a person made, from 0. The caller must see that the save is sound."""
    match = Match(stored_opening(game_of(save), save))
    for number, (option, _digest, *seat) in enumerate(save["choices"]):
        match.take(Step(seat[0] if seat else match.state.waiting[0], option, number in clicked))
    return match
