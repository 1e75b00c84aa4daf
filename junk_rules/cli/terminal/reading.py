"""One person's log, with the choices that were made for them, and how much of it they have been shown."""

from itertools import dropwhile
from typing import NamedTuple

from ...api.game import State
from ...seats.logs import LogEntry
from ...seats.options import Option

# The events of the entries that the terminal adds.
PASSED, FORCED = "passed", "forced"


class Bookmark(NamedTuple):
    entries: int
    taken: int


class Reader:
    def __init__(self, state: State, seat: int | None) -> None:
        self._state, self._seat = state, seat
        self._entries: list[LogEntry] = []
        self._taken = 0  # how many of them are from the game's own log
        self._read = 0
        self.has_begun = False  # whether they have been shown a screen

    def everything(self) -> list[LogEntry]:
        news = self._state.log(self._seat, self._taken)
        self._entries += news
        self._taken += len(news)
        return self._entries

    def news(self) -> list[LogEntry]:
        """What they have yet to be shown, which then counts as shown. The first deal goes without saying."""
        news = self.everything()[self._read :]
        if not self.has_begun:
            news = list(dropwhile(lambda entry: entry.event in ("move", "shuffle", "set"), news))
        self._read, self.has_begun = len(self._entries), True
        return news

    def note_answer(self, option: Option) -> None:
        """Comes just before the open question is answered for them."""
        prompt, is_a_pass = self._state.prompt, option.kind in ("pass", "done")
        asked = prompt if prompt.endswith(("?", ".", "!", ":")) else f"{prompt}:"
        text = f"({'For you' if is_a_pass else 'Your only option'}) {asked} {option.label}"
        self.everything().append(LogEntry(text, PASSED if is_a_pass else FORCED, {}))

    def bookmark(self) -> Bookmark:
        return Bookmark(len(self._entries), self._taken)

    def go_back(self, bookmark: Bookmark) -> None:
        del self._entries[bookmark.entries :]
        self._taken, self._read = bookmark.taken, min(self._read, bookmark.entries)
