"""`junk-rules serve`: the browser table."""

import logging
import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import platformdirs

from ...api.restoring import read_file, replay
from ...base.errors import UsageError
from ...base.extras import need_extra
from ...base.resources import bundled_games
from ...base.text import printable
from ...tables.match import match_in
from ...tables.table import Table
from ..common import game_named, say
from ..terminal.seats import HUMAN, seats_from_names

if TYPE_CHECKING:
    from ...web.offerings import Offering
    from ...web.store import Store


def run(args: Namespace) -> int:
    need_extra("web", "`junk-rules serve`")
    from ...web.app import make_app
    from ...web.guard import Site, is_loopback
    from ...web.limits import Limits
    from ...web.lobby import Lobby
    from ...web.rooms import Rooms
    from ...web.serving import listen, serve
    from ...web.store import Store

    if args.workbench and (args.url or not is_loopback(args.host)):
        raise UsageError("The workbench shows secrets and writes files, so it cannot have another --host or a --url.")
    _check_url(args.url)
    offerings, limits = _offerings(args), Limits()
    saved = [_table_from(path) for path in args.resume]
    with listen(args.host, args.port) as listening:
        folder = Path(args.data) if args.data else platformdirs.user_data_path("junk_rules")
        # The workbench has a file of its own, so it can never open a table at which people play.
        store = Store(folder / ("workbench.sqlite" if args.workbench else "tables.sqlite"))
        if args.workbench:
            from ...web.workbench import BenchLobby, BenchRooms

            lobby: Lobby = BenchLobby(BenchRooms(store, limits, offerings), offerings)
        else:
            lobby = Lobby(Rooms(store, limits), offerings)
        address = _address(args, listening.getsockname()[1])
        for path, table in zip(args.resume, saved, strict=True):
            _add_saved(path, table, store, offerings, address)
        say(f"Tables are kept in {store.path}.")
        if args.url:
            say(f"The server listens on {args.host}, port {listening.getsockname()[1]}.")
        say(f"The {'workbench' if args.workbench else 'lobby'} is at {address}")
        if args.host in ("0.0.0.0", "::") and not args.url:
            say("From other computers, put this one's own address in place of localhost. Ctrl-C stops the server.")
        else:
            say("Ctrl-C stops the server.")
        sys.stdout.flush()
        _log_to_the_terminal()
        serve(make_app(lobby, Site(args.host, args.url), args.workbench), listening, limits)
    return 0


def _check_url(url: str | None) -> None:
    try:
        parts = urlsplit(url or "")
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if url is not None and not is_sound:
        raise UsageError(f"--url takes a whole address, such as https://cards.example.org, and not `{url}`.")


def _offerings(args: Namespace) -> dict[str, "Offering"]:
    from ...web.offerings import Offering, by_name

    if args.expansions and len(args.games) != 1:
        raise UsageError(
            "--with needs one GAME to add to. An expansion that names its game can stand for a GAME itself."
        )
    if args.its_game and not args.games:
        raise UsageError(f"--game is for a file that does not name its game. To offer a game: serve {args.its_game}")
    named = [game_named(Namespace(**vars(args), game=game)) for game in args.games or bundled_games()]
    return by_name(Offering(base, expansions) for base, expansions in named)


def _address(args: Namespace, port: int) -> str:
    if args.url:
        return f"{args.url.rstrip('/')}/"
    host = "localhost" if args.host in ("0.0.0.0", "::") else f"[{args.host}]" if ":" in args.host else args.host
    return f"http://{host}:{port}/"


def _table_from(path: str) -> Table:
    """As in `play`, a seat with a name such as `Bot 2` is a bot's."""
    save = read_file(path)
    if "chance" in save:
        raise UsageError(f"{path} has explicit chance, so only a program can play it on.")
    replay(save)  # This checks it.
    match = match_in(save)
    kinds = seats_from_names(match.opening.players).split(",")
    return Table(match, tuple(None if kind == HUMAN else kind for kind in kinds))


def _add_saved(path: str, table: Table, store: "Store", offerings: Mapping[str, "Offering"], address: str) -> None:
    """A save holds no pictures, so it takes those of a game on offer with the same name."""
    game, players, _, _ = table.match.opening
    offering = next((name for name, each in offerings.items() if each.game.name == game.name), "-")
    say(f"{path} is open. Its links are:")
    for seat, key in store.add(offering, table).items():
        say(f"  {'Spectators' if seat is None else players[seat]}: {address}table#{key}")


class _Printable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


def _log_to_the_terminal() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Printable("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
