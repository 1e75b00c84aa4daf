"""What the server allows its guests. docs/hosting.md lists these for hosts."""

import time
from typing import NamedTuple


class Limits(NamedTuple):
    message_bytes: int = 4_096  # from a page
    request_bytes: int = 65_536  # to open a table, with its deck lists
    messages_a_second: float = 20  # for one page
    messages_in_a_burst: int = 60
    tables_a_minute: float = 10  # from one address
    tables_in_a_burst: int = 20
    tables: int = 1_000  # that are kept
    days_kept: float = 30  # at least, since a table's last move. After that it may make room for a new one
    pages_for_a_seat: int = 8
    spectators: int = 50  # at one table
    pages: int = 2_000  # that are open at once, at all tables
    updates_behind: int = 200  # that wait for a page, after which it must connect again
    seconds_to_say_hello: float = 10
    seconds_idle: float = 300  # after which a table is dropped from memory


class Allowance:
    """Lets through so many things at once, and then so many a second."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._time = float(burst), time.monotonic()

    def _top_up(self) -> None:
        now = time.monotonic()
        self._left, self._time = min(self._burst, self._left + (now - self._time) * self._a_second), now

    def take(self) -> bool:
        self._top_up()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def is_full(self) -> bool:
        self._top_up()
        return self._left >= self._burst
