"""Passes one keyboard between several people, so that none sees another's screen. tables/rounds.py says to whom."""

import sys
from typing import NamedTuple

from ...api.game import State
from ...tables.rounds import Round, only_private
from .table import Screen


def read_line(prompt: str) -> str:
    """Input that cannot be read, as when the terminal has gone, counts as input that has ended."""
    try:
        return input(prompt)
    except OSError:
        raise EOFError from None


class Whereabouts(NamedTuple):
    """Where the keyboard was at some choice, for an undo to put it back."""

    round: Round
    visits: int


class Keyboard:
    """With fewer than two people it does nothing."""

    def __init__(self, state: State, screen: Screen, people: list[int]) -> None:
        self._state, self._screen, self._people = state, screen, people if len(people) > 1 else []
        self._holder: int | None = None  # whose secrets may be on the screen
        self._round = Round()
        self._was_asked = False  # whether the first of the round has had a question put to them
        self._read = dict.fromkeys(people, 0)  # by seat: how much of their log has been on the screen
        self._visited: list[int] = []  # everyone whom a round has left, in order

    @property
    def is_going_round(self) -> bool:
        return bool(self._round.seats)

    def move_on(self) -> None:
        """Comes before each question, whoever answers it. It visits those whom the round reaches first."""
        while self._people:
            self._round = self._round.brought_up_to(self._state)
            if (leaving := self._round.seat_to_leave(self._state)) is None:
                return
            self._round = self._round.moved_on()
            if leaving in self._people:
                self._visit(leaving)
            self._was_asked = False

    def hand_to(self, seat: int) -> bool:
        """For a question. It gives whether the screen is a fresh one."""
        self._was_asked = bool(self._round.seats)
        self._read[seat] = len(self._state.log(seat))
        return self._hand_to(seat)

    def whereabouts(self) -> Whereabouts:
        return Whereabouts(self._round, len(self._visited))

    def has_gone_round(self, since: Whereabouts, seat: int) -> bool:
        """Whether a round has taken it to anyone but this seat. Everyone has seen that, whoever was asked."""
        return any(visited != seat for visited in self._visited[since.visits :])

    def go_back(self, to: Whereabouts) -> None:
        """After an undo. A round goes on from where it was, since to start afresh would tell of a secret answer."""
        self._round, self._was_asked = to.round, False
        self._read = {seat: min(read, len(self._state.log(seat))) for seat, read in self._read.items()}

    def clear(self) -> None:
        """Leaves nothing of the last person's: not in the scrollback, and not under the up arrow."""
        if self._holder is not None and self._screen.console.is_terminal:
            print("\x1b[2J\x1b[3J\x1b[H", end="", flush=True)
        if self._holder is not None and hasattr(readline := sys.modules.get("readline"), "clear_history"):
            readline.clear_history()  # type: ignore[union-attr]
        self._holder = None

    def _visit(self, seat: int) -> None:
        """Shows only what is for this person alone."""
        self._hand_to(seat)
        self._visited.append(seat)
        news = self._state.log(seat, self._read[seat]) if self._round.is_secret else []
        self._read[seat] += len(news)
        private = only_private(self._state, news)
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
