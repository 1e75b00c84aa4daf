"""Lists the games on offer, and opens tables."""

import asyncio
import json
import secrets
import threading
from collections.abc import Mapping

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from ..base.errors import RuleError
from ..base.json_types import JsonObject
from ..tables.match import Match
from ..tables.messages import Refused, read_one_of
from ..tables.opening import LONGEST_NAME, requested_opening
from ..tables.table import Table
from ..tables.timing import PACES
from .limits import Allowance
from .offerings import Offering
from .pages import as_text
from .rooms import Rooms, log
from .store import StoreError

_MOST_ADDRESSES = 1000  # whose allowances are kept before the full ones are cleared out


class _TurnedDown(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, reason


class Lobby:
    def __init__(self, rooms: Rooms, offerings: Mapping[str, Offering]) -> None:
        self.rooms, self.offerings = rooms, offerings
        self._allowances: dict[str, Allowance] = {}  # by address
        self._adding = threading.Lock()

    def listing(self) -> JsonObject:
        return {"games": [each.for_the_lobby() for each in self.offerings.values()], "longest_name": LONGEST_NAME}

    async def list_games(self, _request: Request) -> Response:
        return JSONResponse(await asyncio.to_thread(self.listing))

    async def open_table(self, request: Request) -> Response:
        """It answers with the keys of the links. They are never given out again."""
        try:
            self._count(request.client.host if request.client else "")
            wanted = await self._read(request)
            keys = await asyncio.get_running_loop().run_in_executor(self.rooms.threads, self._open, wanted)
        except _TurnedDown as refusal:
            # The reason may quote what was sent, which need not be valid Unicode.
            return Response(as_text({"error": refusal.reason}), refusal.status, media_type="application/json")
        return JSONResponse(keys, 201)

    def _count(self, address: str) -> None:
        limits = self.rooms.limits
        if len(self._allowances) > _MOST_ADDRESSES:
            self._allowances = {each: kept for each, kept in self._allowances.items() if not kept.is_full()}
        if not self._allowances.setdefault(
            address, Allowance(limits.tables_a_minute / 60, limits.tables_in_a_burst)
        ).take():
            raise _TurnedDown(429, "Too many tables have been opened from here. Wait a minute.")

    async def _read(self, request: Request) -> JsonObject:
        body, most = bytearray(), self.rooms.limits.request_bytes
        if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            raise _TurnedDown(415, "Send JSON.")
        try:
            async for part in request.stream():
                body += part
                if len(body) > most:
                    raise _TurnedDown(413, f"A request can have at most {most:,} bytes.")
            wanted = json.loads(body)
        except (ValueError, RecursionError, ClientDisconnect):
            raise _TurnedDown(400, "This is not JSON.") from None
        if not isinstance(wanted, dict):
            raise _TurnedDown(400, "Send a JSON object.")
        return wanted

    def _open(self, wanted: JsonObject) -> JsonObject:
        try:
            offering = self.offerings[read_one_of(wanted, "game", self.offerings)]
            table = self.new_table(offering, wanted)
            table.pace = read_one_of(wanted, "pace", PACES) if "pace" in wanted else table.pace
            return self._add(offering, table)
        except Refused as refusal:
            raise _TurnedDown(400, str(refusal)) from None
        except (RuleError, StoreError) as error:
            log.error("A table could not be opened: %s", error)
            raise _TurnedDown(
                500, "This table could not be set up. Whoever runs the server has been told why."
            ) from None

    def new_table(self, offering: Offering, wanted: JsonObject) -> Table:
        """Nobody may choose the seed, since it tells every card."""
        opening, bots = requested_opening(offering.game, wanted, secrets.randbits(128))
        return Table(Match(opening), bots)

    def _add(self, offering: Offering, table: Table) -> JsonObject:
        store, limits = self.rooms.store, self.rooms.limits
        with self._adding:
            if not store.has_room(limits.tables, limits.days_kept):
                raise _TurnedDown(503, "This server has no room for another table.")
            keys = store.add(offering.name, table)
        seats = [{"name": name, "key": keys.get(seat)} for seat, name in enumerate(table.match.opening.players)]
        return {"title": offering.title, "seats": seats, "spectators": keys[None]}
