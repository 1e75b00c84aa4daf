"""Tables in the server's memory and in its database, with no network."""

import asyncio
import json
import time

import pytest

from junk_rules.tables.match import Match
from junk_rules.tables.opening import requested_opening
from junk_rules.tables.table import Table
from junk_rules.web import store as store_module
from junk_rules.web.limits import Limits
from junk_rules.web.pages import TRY_AGAIN, Page
from junk_rules.web.rooms import Rooms
from junk_rules.web.store import Store, StoreError
from tests.support.games import load
from tests.support.serving import Mirror, seats_for


@pytest.fixture
def rooms(tmp_path):
    made = Rooms(Store(tmp_path / "tables.sqlite"), Limits(seconds_idle=0.01))
    yield made
    made.close()


def add_table(rooms):
    opening, bots = requested_opening(load("hearts"), {"seats": seats_for(["Ann", *["random"] * 3])}, 1)
    return rooms.store.add("hearts", Table(Match(opening), bots, "instant"))[0]


class Ann(Mirror):
    def __init__(self, rooms, key):
        super().__init__()
        self.rooms, (self.room, self.page), self.closed_with = rooms, rooms.enter(rooms.store.find(key)), None

    async def run(self, message=None):
        await self.room.run(message and self.rooms.work_for(self.room, self.page, message), self.page)
        while not self.page.outbox.empty():
            if isinstance(item := self.page.outbox.get_nowait(), int):
                self.closed_with = item
            elif (message := json.loads(item))["type"] != "game":
                self.take_in(message)
        return self

    async def choose(self):
        question = self.view["question"]
        await self.run({"type": "choose", "option": question["options"][0]["id"], "token": question["token"]})


def test_an_idle_table_is_dropped_from_memory_and_its_page_plays_on(rooms):
    async def play():
        ann = await Ann(rooms, add_table(rooms)).run()
        await ann.choose()
        assert not ann.room.drop_if_idle(since=time.monotonic() - 300)
        rooms.start(rooms.keep_house())
        while ann.room.table:
            await asyncio.sleep(0.01)
        await ann.choose()
        assert len(ann.view["question"]["picked"]) == 2
        rooms.leave(ann.room, ann.page)
        while rooms.by_id:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(play(), 60))


def test_a_move_that_cannot_be_stored_is_not_acknowledged(rooms, monkeypatch):
    def full_disk(*_):
        raise StoreError("The disk is full.")

    async def play():
        key = add_table(rooms)
        ann = await Ann(rooms, key).run()
        with monkeypatch.context() as patch:
            patch.setattr(Store, "change", full_disk)
            await ann.choose()
        assert (ann.view["question"]["picked"], ann.closed_with) == ([], TRY_AGAIN)
        assert (await Ann(rooms, key).run()).view == ann.view

    asyncio.run(play())


def test_a_page_that_falls_behind_must_connect_again():
    page = Page(0, most_behind=2)
    for text in "abcd":
        page.send(text)
    assert [page.outbox.get_nowait() for _ in range(page.outbox.qsize())] == ["a", "b", TRY_AGAIN]


def test_only_a_table_that_has_long_been_left_makes_room(rooms, monkeypatch):
    today = store_module._today()
    old = add_table(rooms)
    monkeypatch.setattr(store_module, "_today", lambda: today + 30)
    recent = add_table(rooms)
    assert not rooms.store.has_room(2, days_kept=30)
    monkeypatch.setattr(store_module, "_today", lambda: today + 31)
    assert rooms.store.has_room(2, days_kept=30)
    assert (rooms.store.find(old), rooms.store.find(recent).seat) == (None, 0)
