"""A page's connection. Its first message has the key from its link, and the rest are for its table."""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from ..base.json_types import JsonObject
from .limits import Allowance
from .pages import BAD_MESSAGE, NO_SUCH_LINK, TOO_MANY, TRY_AGAIN, Page, as_text
from .rooms import Room, Rooms
from .store import StoreError


class _ShutOut(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


async def serve_page(rooms: Rooms, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            room, page = await _let_in(rooms, socket)
        except _ShutOut as refusal:
            await socket.close(refusal.code)
            return
        sending = asyncio.create_task(_send_all(socket, page))
        try:
            await room.run()
            await _receive_all(rooms, room, page, socket)
        except _ShutOut as refusal:
            page.close(refusal.code)
            await sending
        finally:
            sending.cancel()
            rooms.leave(room, page)


async def _let_in(rooms: Rooms, socket: WebSocket) -> tuple[Room, Page]:
    try:
        key = (await asyncio.wait_for(_next_message(socket), rooms.limits.seconds_to_say_hello)).get("key")
        place = await asyncio.to_thread(rooms.store.find, key) if isinstance(key, str) else None
    except (TimeoutError, StoreError):
        raise _ShutOut(TRY_AGAIN) from None
    if place is None:
        raise _ShutOut(NO_SUCH_LINK)
    if entered := rooms.enter(place):
        return entered
    raise _ShutOut(TOO_MANY)


async def _next_message(socket: WebSocket) -> JsonObject:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(event.get("text") or ""), dict):
            return message
    raise _ShutOut(BAD_MESSAGE)


async def _receive_all(rooms: Rooms, room: Room, page: Page, socket: WebSocket) -> None:
    allowance = Allowance(rooms.limits.messages_a_second, rooms.limits.messages_in_a_burst)
    while True:
        message = await _next_message(socket)
        if allowance.take():
            await room.run(rooms.work_for(room, page, message), page)
        else:
            page.send(as_text({"type": "refused", "text": "That was too fast. Try again."}))


async def _send_all(socket: WebSocket, page: Page) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The second is for a socket that has closed meanwhile.
        while isinstance(item := await page.outbox.get(), str):
            await socket.send_text(item)
        await socket.close(item)
