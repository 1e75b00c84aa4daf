"""Passes one keyboard between several people, so that none sees another's screen or learns who is asked in secret.

For an ordinary question it goes straight to whoever is asked. To do that under `secretly:` or at once would name them.
There it goes *round*, to each person who is still in, whether or not they are asked. Each new question has a round of
its own, even one that is for bots alone, so that the number of rounds does not tell where anyone sits.
"""

import sys
from collections.abc import Hashable
from typing import NamedTuple

from ..api.game import State
from ..engine.at_once import is_gathering
from ..engine.sight import is_secret
from .table import Screen


def read_line(prompt: str) -> str:
    """Input that cannot be read, as when the terminal has gone, counts as input that has ended."""
    try:
        return input(prompt)
    except OSError:
        raise EOFError from None


class Whereabouts(NamedTuple):
    """Where the keyboard was at some choice, for an undo to put it back."""

    round: tuple[int, ...]
    topic: Hashable
    is_secret: bool
    visits: int


class Keyboard:
    """With fewer than two people it does nothing."""

    def __init__(self, state: State, screen: Screen, people: list[int]) -> None:
        self._state, self._screen, self._people = state, screen, people if len(people) > 1 else []
        self._holder: int | None = None  # whose secrets may be on the screen
        self._round: list[int] = []  # the seats that it has yet to leave, bots among them. It is at the first
        self._topic: Hashable = None  # what the round is for
        self._is_secret = False  # whether the round is under `secretly:`
        self._was_asked = False  # whether the first of the round has had a question put to them
        self._read = dict.fromkeys(people, 0)  # by seat: how much of their log has been on the screen
        self._visited: list[int] = []  # everyone whom a round has left, in order

    @property
    def is_going_round(self) -> bool:
        return bool(self._round)

    def move_on(self, seat: int) -> None:
        """Comes before each question, whoever answers it. It visits those whom the round reaches first."""
        if not self._people:
            return
        topic, machine = self._topic_now(), self._state._machine
        follows_on = self._round[:1] == [seat] and not is_gathering(machine)
        if topic is None or not (follows_on or (topic == self._topic and seat in self._round)):
            self._go_round_to(None)
        if topic is not None:
            if not self._round:
                self._round = list(machine.playing if seat in machine.playing else machine.seats)
                self._topic, self._is_secret = topic, is_secret(machine)
            self._go_round_to(seat)

    def hand_to(self, seat: int) -> bool:
        """For a question. It gives whether the screen is a fresh one."""
        self._was_asked = bool(self._round)
        self._read[seat] = len(self._state.log(seat))
        return self._hand_to(seat)

    def whereabouts(self) -> Whereabouts:
        return Whereabouts(tuple(self._round), self._topic, self._is_secret, len(self._visited))

    def has_gone_round(self, since: Whereabouts, seat: int) -> bool:
        """Whether a round has taken it to anyone but this seat. Everyone has seen that, whoever was asked."""
        return any(visited != seat for visited in self._visited[since.visits :])

    def go_back(self, to: Whereabouts) -> None:
        """After an undo. A round goes on from where it was, since to start afresh would tell of a secret answer."""
        self._round, self._topic, self._is_secret, self._was_asked = list(to.round), to.topic, to.is_secret, False
        self._read = {seat: min(read, len(self._state.log(seat))) for seat, read in self._read.items()}

    def clear(self) -> None:
        """Leaves nothing of the last person's: not in the scrollback, and not under the up arrow."""
        if self._holder is not None and self._screen.console.is_terminal:
            print("\x1b[2J\x1b[3J\x1b[H", end="", flush=True)
        if self._holder is not None and hasattr(readline := sys.modules.get("readline"), "clear_history"):
            readline.clear_history()  # type: ignore[union-attr]
        self._holder = None

    def _topic_now(self) -> Hashable:
        """None for a question whose seat may be named."""
        machine = self._state._machine
        assert machine.question
        if is_gathering(machine):
            return "at once", machine.recorded  # Nothing is recorded until all have answered.
        return machine.question.prompt if is_secret(machine) else None

    def _go_round_to(self, seat: int | None) -> None:
        while self._round and self._round[0] != seat:
            if (leaving := self._round.pop(0)) in self._people:
                self._visit(leaving)
            self._was_asked = False

    def _visit(self, seat: int) -> None:
        """Shows only what is for this person alone. Public news would tell whether the round's questions are over."""
        self._hand_to(seat)
        self._visited.append(seat)
        news = self._state.log(seat, self._read[seat]) if self._is_secret else []
        self._read[seat] += len(news)
        public = {entry.text for entry in self._state.log(None)} if news else set()
        private = [entry for entry in news if entry.text not in public]
        if private or not self._was_asked:
            self._screen.log(private, brief=False)
            self._screen.say(f"Nothing {'more ' * self._was_asked}is asked of you now. Press Enter.", "bold")
            read_line("")
        self.clear()

    def _hand_to(self, seat: int) -> bool:
        if not self._people or seat == self._holder:
            return False
        self.clear()
        self._screen.say(f"Hand the keyboard to {self._state.players[seat]}, and press Enter.", "bold")
        read_line("")
        self._holder = seat
        return True
