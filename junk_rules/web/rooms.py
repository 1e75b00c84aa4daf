"""Runs tables for the pages that are open at them.

All work on a table is done in a thread, one piece at a time, so a slow rule or bot holds up that table alone. Each
piece stores its changes before any page hears of them: whatever a page has been shown, a crash cannot take back.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from ..api.game import Game
from ..api.writing import write
from ..base.errors import JunkRulesError
from ..base.json_types import JsonObject
from ..packages.pictures import pictures_named_in
from ..tables.introduction import introduction
from ..tables.match import Match
from ..tables.messages import Refused
from ..tables.opening import stored_opening
from ..tables.table import Failure, Table
from .limits import Limits
from .pages import BROKEN_TABLE, TRY_AGAIN, Page, as_text
from .store import Place, Store, Stored, StoreError

log = logging.getLogger("junk_rules.serve")

# Is done to a table in its thread, and may give a reply for the page that asked.
Work = Callable[[Table], JsonObject | None]


class _Done(NamedTuple):
    texts: list[tuple[Page, str]]
    next_due: float | None


@lru_cache(maxsize=64)
def _introduction(game: Game, offering: str) -> str:
    names = pictures_named_in(game._program.package)
    pictures = {name: f"art/{offering}/{quote(name, safe='', errors='replace')}" for name in names}
    return as_text(introduction(game, pictures))


class Room:
    """One table, which is in memory only while it is in use, and its pages."""

    def __init__(self, rooms: "Rooms", table_id: int) -> None:
        self._rooms, self.table_id = rooms, table_id
        self.pages: list[Page] = []
        self.table: Table | None = None
        self.offering = ""
        self.last_used = time.monotonic()
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    async def run(self, work: Work | None = None, asker: Page | None = None) -> None:
        """Does the work and any moves that are due, and brings every page up to date."""
        async with self._lock:
            if self._timer:
                self._timer.cancel()
            loop, self._timer = asyncio.get_running_loop(), None
            try:
                done = await loop.run_in_executor(self._rooms.threads, self._in_a_thread, work, asker, [*self.pages])
            except Exception as error:
                self._give_up(error)
                return
            finally:
                self.last_used = time.monotonic()
            for page, text in done.texts:
                page.send(text)
            if done.next_due is not None:
                self._timer = loop.call_later(done.next_due - time.monotonic(), self.run_soon)

    def run_soon(self, work: Work | None = None) -> None:
        self._rooms.start(self.run(work))

    def _in_a_thread(self, work: Work | None, asker: Page | None, pages: Sequence[Page]) -> _Done:
        if not pages and work is None:  # Nobody is there to see a bot move.
            return _Done([], None)
        table = self.table = self.table or self._rooms.open(self)
        try:
            reply = work(table) if work else None
        except Refused as refusal:
            reply = {"type": "refused", "text": str(refusal)}
        table.present = {page.viewer.seat for page in pages}
        next_due = table.advance(time.monotonic())
        game = table.match.opening.game
        if changes := table.take_changes():
            self._rooms.store.change(self.table_id, game, changes)
        texts = []
        for page in pages:
            if page.knows_game is not game:
                page.knows_game = game
                texts.append((page, _introduction(game, self.offering)))
            if update := page.viewer.update(table):
                texts.append((page, as_text(update)))
        for failure in table.take_failures():
            self._rooms.report(self.table_id, failure)
        return _Done([*texts, (asker, as_text(reply))] if asker and reply else texts, next_due)

    def _give_up(self, error: Exception) -> None:
        """What is in memory may be ahead of what is stored, so the table must be read again."""
        log.error("Table %d: %s", self.table_id, error, exc_info=not isinstance(error, JunkRulesError))
        code = TRY_AGAIN if self.table or isinstance(error, StoreError) else BROKEN_TABLE
        self.table = None
        for page in self.pages:
            page.close(code)

    def drop_if_idle(self, since: float) -> bool:
        """Pages that are still open notice nothing, since the table is read again when it is next needed."""
        if self._lock.locked() or self._timer or self.last_used > since:
            return False
        self.table = None
        for page in self.pages:
            page.viewer.forget()
        return True


class Rooms:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.limits = store, limits
        self.by_id: dict[int, Room] = {}
        # A thread is made only when all the others are busy, so no table ever waits for another's.
        self.threads = ThreadPoolExecutor(limits.pages, thread_name_prefix="table")
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def enter(self, place: Place) -> tuple[Room, Page] | None:
        """None if too many pages are open."""
        room = self.by_id.get(place.table_id) or self.by_id.setdefault(place.table_id, Room(self, place.table_id))
        most = self.limits.spectators if place.seat is None else self.limits.pages_for_a_seat
        with_this_link = sum(page.link_is_for == place.seat for page in room.pages)
        if with_this_link >= most or sum(len(each.pages) for each in self.by_id.values()) >= self.limits.pages:
            return None
        room.pages.append(page := Page(place.seat, self.limits.updates_behind))
        return room, page

    def leave(self, room: Room, page: Page) -> None:
        room.pages.remove(page)
        if room.table:
            room.run_soon()

    def work_for(self, room: Room, page: Page, message: JsonObject) -> Work:
        return lambda table: table.receive(page.viewer.seat, message, time.monotonic())

    def open(self, room: Room) -> Table:
        stored = self.store.load(room.table_id)
        room.offering = stored.offering
        table = self.table_from(stored)
        table.take_up(stored.record)
        return table

    def table_from(self, stored: Stored) -> Table:
        return Table(
            Match(stored_opening(stored.game, stored.record["opening"]), stored.steps), tuple(stored.record["bots"])
        )

    def report(self, table_id: int, failure: Failure) -> None:
        path, where = self.store.path.with_name(f"failure-{table_id}.save.json"), ""
        if failure.save:
            try:
                write(path, failure.save)
                where = f"\n`junk-rules replay {path}` shows how it came to that."
            except JunkRulesError as error:
                where = f"\n{error}"
        log.error("Table %d: %s%s", table_id, failure.message, where)

    async def keep_house(self) -> None:
        """Runs for as long as the server does."""
        while True:
            await asyncio.sleep(self.limits.seconds_idle / 5)
            since = time.monotonic() - self.limits.seconds_idle
            for room in [*self.by_id.values()]:
                if room.drop_if_idle(since) and not room.pages:
                    del self.by_id[room.table_id]

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.threads.shutdown(cancel_futures=True)
        self.store.close()
