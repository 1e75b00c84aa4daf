"""One page that is open at a table, as the server knows it."""

import asyncio
import json

from ..api.game import Game
from ..base.json_types import JsonObject
from ..tables.viewers import Viewer

# Why a page is shut out. After the first it connects again by itself, and after the others it does not.
TRY_AGAIN, NO_SUCH_LINK, TOO_MANY, BROKEN_TABLE, BAD_MESSAGE = 4000, 4001, 4002, 4003, 4004


def as_text(message: JsonObject) -> str:
    return json.dumps(message, separators=(",", ":"), check_circular=False)


class Page:
    def __init__(self, seat: int | None, most_behind: int) -> None:
        self.viewer = Viewer(seat)
        self.link_is_for = seat  # On the workbench, its viewer may move to another.
        self.knows_game: Game | None = None  # the one whose description it has
        self.outbox = asyncio.Queue[str | int]()  # texts to send, and last of all perhaps a code to close with
        self._most_behind, self._is_closing = most_behind, False

    def send(self, text: str) -> None:
        """It never waits, so a page on a slow line holds up nobody else."""
        if self.outbox.qsize() >= self._most_behind:
            self.close(TRY_AGAIN)
        elif not self._is_closing:
            self.outbox.put_nowait(text)

    def close(self, code: int) -> None:
        if not self._is_closing:
            self._is_closing = True
            self.outbox.put_nowait(code)
