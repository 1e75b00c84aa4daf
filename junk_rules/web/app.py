"""Every address that the server answers."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute

from ..packages.pictures import PICTURE_TYPES
from .guard import Guard, Site
from .lobby import Lobby
from .sockets import serve_page

STATIC = Path(__file__).parent / "static"
WORKBENCH = Path(__file__).parent / "workbench_page"
# Windows may have it on record that a script is plain text, so the system is not asked.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# An SVG can hold scripts, which would run if someone opened it on its own.
_POLICY_FOR_ART = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"}


def make_app(lobby: Lobby, site: Site, has_workbench: bool = False) -> Starlette:
    rooms = lobby.rooms

    @asynccontextmanager
    async def while_running(_app: Starlette) -> AsyncIterator[None]:
        rooms.start(rooms.keep_house())
        yield
        rooms.close()

    async def art(request: Request) -> Response:
        offering = lobby.offerings.get(request.path_params["game"])
        path = await asyncio.to_thread(offering.picture, request.path_params["name"]) if offering else None
        if not path:
            return PlainTextResponse("The game has no such picture.", 404)
        return FileResponse(path, media_type=PICTURE_TYPES[path.suffix.lower()], headers=_POLICY_FOR_ART)

    routes = [
        Route("/", _file(STATIC / "lobby.html")),
        Route("/table", _file(STATIC / "table.html")),
        Route("/games", lobby.list_games),
        Route("/tables", lobby.open_table, methods=["POST"]),
        Route("/art/{game}/{name:path}", art),
        WebSocketRoute("/socket", partial(serve_page, rooms)),
        *_files_in(STATIC),
        *(_files_in(WORKBENCH) if has_workbench else ()),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(Guard, site=site)], lifespan=while_running)
    app.router.redirect_slashes = False
    return app


def _files_in(folder: Path) -> Sequence[Route]:
    """Each has a route of its own, so no address can lead to any other file."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES.keys() - {".html"})
    return [Route(f"/{folder.name}/{path.relative_to(folder).as_posix()}", _file(path)) for path in paths]


def _file(path: Path) -> Callable[[Request], Awaitable[Response]]:
    async def send(_request: Request) -> Response:
        return FileResponse(path, media_type=_TYPES[path.suffix])

    return send
