"""Makes the moves that no person makes, each when it is due."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from ..api.game import State
from ..bots import Bot, bot
from ..bots.mcts import Mcts
from ..engine.at_once import put_first
from ..seats.options import Option
from .match import Step
from .opening import Bots
from .passing import Stopping, automatic_answer
from .timing import Disguise, pause_after

SECONDS_TO_SEARCH = 1.5


class _Asked(NamedTuple):
    since: float
    disguise: float  # the seconds to wait, if the question is answered for the person


class Due(NamedTuple):
    time: float
    seat: int


class Autopilot:
    def __init__(self, bots: Bots, rng: Random) -> None:
        self._bots = [name and _bot_for_a_table(name, rng) for name in bots]
        self._disguises = [Disguise(rng) for _ in bots]
        self._asked: dict[int, _Asked] = {}  # by seat, for the open questions
        self._public_entries: int | None = None  # how many of a spectator's log have had their pause
        self._pause_ends = 0.0
        self.left_to_answer: int | None = None  # a seat that has just taken back its answer to the open question

    def start_afresh(self) -> None:
        """After anything but a step forward."""
        self._asked, self._public_entries, self._pause_ends, self.left_to_answer = {}, None, 0.0, None

    def note_step(self, state: State, step: Step, was_a_pass: bool, pace: str, now: float) -> None:
        asked = self._asked.pop(step.seat, None)
        if asked and step.was_clicked and was_a_pass:
            self._disguises[step.seat].note_own_pass(now - asked.since)
        if step.seat == self.left_to_answer:
            self.left_to_answer = None
        if self._public_entries is not None:
            news = state.log(None, self._public_entries)
            self._public_entries += len(news)
            self._pause_ends = max(self._pause_ends, now + pause_after(news, pace, step.was_clicked))

    def next_due(
        self, state: State, stopping: Sequence[Stopping], people: Collection[int], is_watched: bool, now: float
    ) -> Due | None:
        """`people` are the seats that no bot plays just now. None if the game waits only for their own answers."""
        if self._public_entries is None:
            self._public_entries = len(state.log(None))
        waiting, found = state.waiting, []
        self._asked = {seat: self._asked.get(seat) or _Asked(now, self._disguises[seat].delay()) for seat in waiting}
        for seat, asked in self._asked.items():
            if seat not in people:
                found.append(Due(self._pause_ends, seat))
            elif self.answers_for(state, seat, stopping[seat]):
                found.append(Due(max(self._pause_ends, asked.since + asked.disguise * is_watched), seat))
        return min(found, default=None)

    def answers_for(self, state: State, seat: int, stopping: Stopping) -> Option | None:
        """For a person who owes an answer."""
        return None if seat == self.left_to_answer else automatic_answer(state, seat, stopping)

    def bots_choice(self, state: State, seat: int) -> str:
        options, player = state.options_for(seat), self._bots[seat]
        if len(options) == 1:
            return options[0].id
        assert player
        chosen = player.choose(state if seat == state.player else _with_first_asked(state, seat))
        return chosen if isinstance(chosen, str) else chosen.id


def _bot_for_a_table(name: str, rng: Random) -> Bot:
    made = bot(name, rng.getrandbits(64))
    if isinstance(made, Mcts):
        made.seconds = SECONDS_TO_SEARCH
    return made


def _with_first_asked(state: State, seat: int) -> State:
    """A bot answers for `state.player`, and of those who are asked at once, that may be a person who is thinking."""
    machine = state._machine.clone()
    put_first(machine, seat)
    return State(state.game, state._build, state._options, machine, None)
