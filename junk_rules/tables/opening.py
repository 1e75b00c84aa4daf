"""How a table's game begins: as a lobby asks, or as it was stored."""

from __future__ import annotations

import json
import secrets
from typing import NamedTuple

from ..api.game import Game, State
from ..api.restoring import start_of
from ..api.saves import Save, Start
from ..base.errors import UsageError
from ..base.json_types import JsonObject
from ..base.text import identifier, printable
from ..bots import NAMES
from ..packages.decks import decks_of_host
from ..packages.values import read_settings
from .messages import Refused, read, read_if_given, read_one_of

LONGEST_NAME = 30
Bots = tuple[str | None, ...]  # by seat: a bot's name, or None for a person


class Opening(NamedTuple):
    game: Game
    players: tuple[str, ...]
    start: Start
    # Everyone is asked even where they have no choice, so that the game waits alike whatever they hold.
    ask_always: bool = True

    def begin(self) -> State:
        return self.game._begin(self.players, self.start, self.ask_always)

    def with_a_new_seed(self) -> Opening:
        return self._replace(start=self.start._replace(seed=secrets.randbits(128)))

    def as_data(self) -> JsonObject:
        """A save of it, with no sources."""
        revision = self.game._program.package.revision
        data: JsonObject = json.loads(Save([], revision, self.players, self.start, self.ask_always).text())
        return data


def stored_opening(game: Game, data: JsonObject) -> Opening:
    return Opening(game, game._names(data["players"]), start_of(data, game), bool(data["ask_always"]))


def requested_opening(game: Game, request: JsonObject, seed: int) -> tuple[Opening, Bots]:
    """`request` has `seats`, each with a `name` and perhaps a `bot` and a `deck`, and it may have `settings`."""
    seats = read(request, "seats", list)
    if not all(type(seat) is dict for seat in seats):
        raise Refused("Each seat should be an object with a `name`.")
    names, package = [_name(seat) for seat in seats], game._program.package
    if len(set(map(identifier, names))) < len(names):
        raise Refused("Each player needs a name of their own.")
    bots = tuple(None if seat.get("bot") is None else read_one_of(seat, "bot", NAMES) for seat in seats)
    lists = [read_if_given(seat, "deck", str) for seat in seats]
    try:
        players = game._names(names)
        start = Start(seed, read_settings(package, read_if_given(request, "settings", dict) or {}))
        start = start.with_decks(package, len(players))
        if any(lists):
            usual = start.decks or [None] * len(lists)
            given = [own or other for own, other in zip(lists, usual, strict=True)]
            start = start._replace(decks=decks_of_host(given, package, len(players), seed))
    except UsageError as error:
        raise Refused(str(error)) from None
    return Opening(game, players, start), bots


def _name(seat: JsonObject) -> str:
    name = " ".join(read(seat, "name", str).split())
    if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
        raise Refused(f"A player's name has 1 to {LONGEST_NAME} characters, and no control characters.")
    return name
