"""Writes saves: a game's sources, how it started, and each choice with a digest of the public state before it."""

from __future__ import annotations

import hashlib
import json
import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..base import limits
from ..base.errors import SaveError
from ..engine.driver import answer
from ..engine.machine import Machine
from ..engine.wording import plain, seen
from ..model.kinds import NONE

if TYPE_CHECKING:
    from .game import Game
    from .state import State


def digest(m: Machine) -> str:
    """It is made of names, never of the compiler's numbers, since the save format fixes it for good."""
    layout = m.program.layout
    public = layout.sight[NONE]

    def face_of(card: int) -> int:
        return m.face[card] if public[m.loc[card]] >= 0 else layout.blank[m.face[card]]

    zones = sorted(
        (
            zone.name,
            seat,
            layout.faces[face_of(host)].name if host != NONE else "",
            [layout.faces[face_of(card)].name for card in cards],
        )
        for (zone, seat, host), cards in zip(layout.places, m.zones, strict=True)
        if cards and zone
    )
    variables = {
        f"{variable.name}.{seat}": plain(layout, variable.kind, seen(layout, variable.kind, value, face_of))
        for (variable, seat), value in zip(layout.slot_owner, m.vars, strict=True)
        if variable and seat < len(m.seats)
    }
    return checksum([m.question and m.question[0], m.current, zones, variables])[:8]


def checksum(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def dumps(state: State, failing: str | None = None) -> str:
    if state._start is None:
        raise SaveError("A sample has no past, so it cannot be saved. It can be pickled.")
    first, keys = state._history()
    # The replay is kept, so that saving after every choice does not start from the beginning each time.
    machine, choices = state._kept().pop("save", None) or (first.clone(), list[list[str]]())
    for key in keys[len(choices) :]:
        assert machine.question
        name = next(option.id for option in state._options.offered(machine.question) if option._key == key)
        choices.append([name, digest(machine)])
        answer(machine, key)
    state._kept()["save"] = machine, choices
    return _text(state.game, state.players, *state._start, machine.ask_always, choices, failing)


def unstarted(game: Game, players: int, seed: int, settings: dict[str, Any]) -> str:
    """The save of a game that fails before its first question."""
    return _text(game, game._seat(players).names, seed, settings, False, [], None)


def _text(
    game: Game,
    players: Sequence[str],
    seed: int,
    settings: dict[str, Any],
    ask_always: bool,
    choices: list[list[str]],
    failing: str | None,
) -> str:
    data = {
        "format": limits.SAVE_FORMAT,
        "players": list(players),
        "settings": settings,
        "seed": str(seed),
        "ask_always": ask_always,
        "choices": choices,
        "failing": failing,
        "sources": [layer.files for layer in game._layers],
    }
    return json.dumps(data | {"checksum": checksum(data)}) + "\n"


def write(path: str | os.PathLike[str], text: str) -> None:
    try:
        write_atomically(Path(path), text)
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {error.strerror or error}.") from error


def write_atomically(path: Path, text: str) -> None:
    path = path.resolve()
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            draft.chmod(path.stat().st_mode)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
