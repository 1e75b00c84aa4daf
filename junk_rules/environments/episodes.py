"""One game as a series of numbered actions, in which chance takes its turns too, as OpenSpiel wants it."""

from __future__ import annotations

from functools import cached_property

from ..api.game import State
from ..base.errors import IllegalChoice
from .matches import Match
from .spelling import Spelling


class Episode:
    """It never changes, so a copy of it is itself. `after` gives the next one."""

    def __init__(self, match: Match, state: State, steps_left: int, spelt: tuple[int, ...] = ()) -> None:
        self.match, self.state, self.steps_left = match, state, steps_left
        self.spelt = spelt  # the actions that have been taken towards the open question

    def __deepcopy__(self, memo: object) -> Episode:
        return self

    def __reduce__(self) -> tuple[type[Episode], tuple[object, ...]]:
        return Episode, (self.match, self.state, self.steps_left, self.spelt)

    @property
    def is_over(self) -> bool:
        return self.state.is_over or not self.steps_left

    @cached_property
    def spelling(self) -> Spelling | None:
        """None unless a player must choose."""
        if self.is_over or self.state.player is None:
            return None
        spelling = Spelling.of(self.match.encoding.actions, self.state.options)
        for action in self.spelt:
            following = spelling.after(action)
            assert isinstance(following, Spelling)
            spelling = following
        return spelling

    def after(self, action: int) -> Episode:
        if self.is_over:
            raise IllegalChoice("The game is over.")
        if self.spelling:
            reached = self.spelling.after(action)
        elif 0 <= action < len(outcomes := self.state.chance_outcomes):
            reached = outcomes[action][0]
        else:
            raise IllegalChoice(f"Chance has no outcome {action} here.")
        if isinstance(reached, Spelling):
            return Episode(self.match, self.state, self.steps_left - 1, (*self.spelt, action))
        state = self.state.clone()
        state._take_over_from(self.state)
        state.choose(reached)
        return Episode(self.match, state, self.steps_left - 1)

    def words_for(self, action: int, is_chance: bool) -> str:
        """The label of the option that it settles on, or else the name of the part."""
        if is_chance:
            outcomes = self.state.chance_outcomes
            return outcomes[action][0].label if 0 <= action < len(outcomes) else f"outcome {action}"
        reached = self.spelling.after(action) if self.spelling and action in self.spelling.next_actions else None
        is_a_part = reached is None or isinstance(reached, Spelling)
        return self.match.encoding.actions.names[action] if is_a_part else str(reached)

    def returns(self) -> list[float]:
        """All 0 until the end, and for a game that was cut off."""
        result = self.state.result
        return self.match.rewards(result) if result else [0.0] * self.match.players

    def sample(self, seat: int, seed: int) -> Episode:
        spelt = self.spelt if seat == self.state.player else ()
        return Episode(self.match, self.state.sample(seat, seed), self.steps_left, spelt)

    def own_actions(self, seat: int | None) -> str:
        """What goes after a seat's key or view while it is in the middle of an option."""
        return "".join(f" {action}" for action in self.spelt) if seat == self.state.player else ""
