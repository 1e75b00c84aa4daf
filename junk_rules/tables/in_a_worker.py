"""Runs the table of an exported page. exporting/page/worker.js calls it, inside the player's own browser."""

import json
import secrets
import time

from ..api.restoring import game_of, read
from ..base.errors import JunkRulesError, SaveError
from ..base.json_types import JsonObject
from .introduction import introduction
from .match import Match, match_in
from .messages import Refused, read_one_of
from .one_screen import OneScreen
from .opening import requested_opening
from .timing import PACES
from .viewers import Viewer

KEPT_FORMAT = 1  # of what the browser keeps between visits


class Host:
    """`exported` is the text of the page's game.json."""

    def __init__(self, exported: str) -> None:
        self._exported = json.loads(exported)
        self._game = game_of(self._exported)
        self._table: OneScreen | None = None
        self._viewer: Viewer | None = None
        self._stand_in: JsonObject | None = None  # the one that the page has

    def answer(self, request: str) -> str:
        """Takes a message from the page, or `{"type": "tick"}` once the time to wait is over.

        It gives `messages` for the page, the seconds to `wait` or null, and if it has changed, the text to `keep`.
        The page keeps that before it shows anything, so that a reload never takes back what has been seen.
        """
        now, earlier = time.monotonic(), self._table
        try:
            replies = self._act_on(json.loads(request), now)
        except (Refused, JunkRulesError) as error:
            replies = [{"type": "refused", "text": str(error)}]
        if (table := self._table) is None:
            return json.dumps({"messages": replies, "wait": None})
        due = table.advance(now)
        found: JsonObject = {"wait": None if due is None else max(0, due - time.monotonic())}
        if table.take_changes() or table is not earlier:
            found["keep"] = _as_kept(table)
        opening = [] if table is earlier else [self._introduction(table)]
        return json.dumps(found | {"messages": [*opening, *self._what_is_shown(table), *replies]})

    def _act_on(self, message: JsonObject, now: float) -> list[JsonObject]:
        table, sort = self._table, message["type"]
        if sort == "start":
            opening, bots = requested_opening(self._game, message, secrets.randbits(128))
            self._open(OneScreen(Match(opening), bots, read_one_of(message, "pace", PACES)))
        elif sort == "resume":
            self._open(_as_it_was(message["kept"]))
        elif table and sort != "tick":
            if message.get("wish") == "rematch" and self._is_outdated(table):
                raise Refused("This page has a newer version of the game. Choose New game in the menu.")
            reply = table.receive(table.showing.seat, message, now)
            return [reply] if reply else []
        return []

    def _open(self, table: OneScreen) -> None:
        self._table, self._viewer, self._stand_in = table, None, None

    def _is_outdated(self, table: OneScreen) -> bool:
        return table.match.opening.game._build.digest != self._game._build.digest

    def _introduction(self, table: OneScreen) -> JsonObject:
        return introduction(table.match.opening.game, self._exported["pictures"]) | {
            "outdated": self._is_outdated(table)
        }

    def _what_is_shown(self, table: OneScreen) -> list[JsonObject]:
        earlier, self._stand_in = self._stand_in, table.stand_in()
        if self._stand_in:
            self._viewer = None
            return [self._stand_in] if self._stand_in != earlier else []
        if self._viewer is None or self._viewer.seat != table.showing.seat:
            self._viewer = Viewer(table.showing.seat)
        update = self._viewer.update(table)
        return [update] if update else []


def _as_kept(table: OneScreen) -> str:
    """A save holds the game's files, so a game goes on as it began, even once the page has a newer version."""
    clicked = [number for number, step in enumerate(table.match.steps) if step.was_clicked]
    own = {"bots": table.bots, "stopping": table.stopping, "pace": table.pace, "clicked": clicked}
    return json.dumps({"format": KEPT_FORMAT, "save": table.match.state.dumps(), **own})


def _as_it_was(text: str) -> OneScreen:
    try:
        kept = json.loads(text)
        if kept["format"] > KEPT_FORMAT:
            raise SaveError("A newer version of this page kept it.")
        save = read(kept["save"])
        match = match_in(save, set(kept["clicked"]))
        if match.digest() != save["last_digest"]:
            raise SaveError("The table is not as it was.")
        table = OneScreen(match, tuple(kept["bots"]))
        table.take_up(kept | save)
    except (ValueError, LookupError, TypeError):
        raise SaveError("What this browser kept of it is damaged.") from None
    return table
