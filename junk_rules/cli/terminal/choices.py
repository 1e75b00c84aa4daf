"""Makes the choices at a terminal's table: a person's own, a bot's and those made for a person. It takes them back."""

from typing import NamedTuple

from ...api.game import State
from ...base.errors import RuleError
from ...seats.options import Option
from ...tables.passing import Stopping, automatic_answer
from ...testing.following import Shadow
from .keyboard import Keyboard, Whereabouts
from .reading import Bookmark, Reader

# After so many answers for people, with nobody asked, the next question is put. The rules may be going in a circle.
_MOST_IN_A_ROW = 1000


class _Own(NamedTuple):
    """A choice that a person made, and how things stood just before it."""

    seat: int
    made: int  # how many choices had been made here
    keyboard: Whereabouts
    bookmarks: dict[int, Bookmark]
    waiting: dict[int, int]


class Choices:
    def __init__(self, state: State, keyboard: Keyboard, readers: dict[int, Reader], stopping: Stopping) -> None:
        self._state, self._keyboard, self._readers = state, keyboard, readers
        self.trace: Shadow | None = None
        self.stopping = dict.fromkeys(readers, stopping)  # by seat
        self._waiting: dict[int, int] = {}  # by seat: the place in its log at which it asked not to be asked
        self._own: list[_Own] = []
        self._made = 0
        self._in_a_row = 0
        self.is_after_undo = False

    def make(self, option: Option | str) -> None:
        """For a bot. If a rule fails, nothing has changed."""
        if self.trace:
            self.trace.before_choice(self._state._find(option))
        self._state.choose(option)
        self._made += 1

    def make_own(self, seat: int, option: Option) -> None:
        bookmarks = {each: reader.bookmark() for each, reader in self._readers.items()}
        own = _Own(seat, self._made, self._keyboard.whereabouts(), bookmarks, dict(self._waiting))
        self.make(option)
        self._own.append(own)
        self._in_a_row, self.is_after_undo = 0, False

    def answer_for(self, seat: int) -> bool:
        """It gives False if the person must answer themselves."""
        option = None if self.is_after_undo or self._in_a_row >= _MOST_IN_A_ROW else self._automatic(seat)
        if option is None:
            return False
        reader = self._readers[seat]
        bookmark = reader.bookmark()
        reader.note_answer(option)
        try:
            self.make(option)
        except RuleError:  # They will be told if they take it themselves, and can then undo or save.
            reader.go_back(bookmark)
            return False
        self._in_a_row += 1
        return True

    def passing(self) -> Option | None:
        return next((option for option in self._state.options if option.kind == "pass"), None)

    def wait(self, seat: int, passing: Option) -> None:
        place = len(self._state.log(seat))
        self.make_own(seat, passing)
        self._waiting[seat] = place

    def obstacle_to_undo(self, seat: int) -> str | None:
        """It goes only by what everyone has seen, so that it reads the same whoever was asked in a round."""
        last = next((number for number in reversed(range(len(self._own))) if self._own[number].seat == seat), None)
        if last is None:
            return "You have no choice to take back."
        openly = [own.seat for own in self._own[last + 1 :] if not own.keyboard.round.seats]
        if openly:
            return f"{self._state.players[openly[-1]]} has chosen since your last choice, so it cannot be taken back."
        if self._keyboard.has_gone_round(self._own[last].keyboard, seat):
            return "Your last choice cannot be taken back: the keyboard has gone round, and others may have chosen."
        return None

    def undo(self) -> None:
        """Takes back the last choice that a person made, and all since."""
        own = self._own.pop()
        for _ in range(self._made - own.made):
            self._state.undo()
        if self.trace:
            self.trace.after_undo()
        self._keyboard.go_back(own.keyboard)
        for seat, bookmark in own.bookmarks.items():
            self._readers[seat].go_back(bookmark)
        self._waiting = {seat: place for seat, place in own.waiting.items() if seat != own.seat}
        self._made, self.is_after_undo = own.made, True

    def _automatic(self, seat: int) -> Option | None:
        if self._is_waiting(seat) and (passing := self.passing()):
            return passing
        # A round brings them the keyboard anyway, and to press only Enter would show that they had had no choice.
        return None if self._keyboard.is_going_round else automatic_answer(self._state, seat, self.stopping[seat])

    def _is_waiting(self, seat: int) -> bool:
        """Whether they have typed `wait`, and nothing has woken them."""
        if seat not in self._waiting:
            return False
        news = self._state.log(seat, self._waiting[seat])
        if self._state._machine.current == seat or any(
            entry.event == "phase" or (entry.event == "turn" and entry.args["player"] == seat) for entry in news
        ):
            del self._waiting[seat]
            return False
        self._waiting[seat] += len(news)
        return True
