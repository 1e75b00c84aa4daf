"""Writes saves: a game's sources, how it started, and each choice with a digest of the public state before it."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from ..base import limits
from ..engine.driver import answer
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.wording import plain, seen
from ..model.declarations import Settings
from ..model.kinds import NONE
from ..packages.files import Layer
from ..seats.options import Options


class Start(NamedTuple):
    seed: int
    settings: Settings


class Choice(NamedTuple):
    option_id: str
    digest: str  # of the table before it


class Transcript:
    """Plays a game again to name its choices. It is kept, so that saving after each choice does not start afresh."""

    def __init__(self, first: Machine) -> None:
        self._machine = first.clone()
        self._choices: list[Choice] = []

    def catch_up(self, keys: Sequence[Key], options: Options) -> list[Choice]:
        machine = self._machine
        for key in keys[len(self._choices) :]:
            assert machine.question
            option_id = next(option.id for option in options.offered(machine.question) if option._key == key)
            self._choices.append(Choice(option_id, digest(machine)))
            answer(machine, key)
        return self._choices


def digest(machine: Machine) -> str:
    """It is made of names, never of the compiler's numbers, since the save format fixes it for good."""
    layout = machine.program.layout
    public, face, place = layout.sees[NONE], machine.face, machine.place

    def face_of(card: int) -> int:
        return face[card] if public[place[card]] else layout.blank[face[card]]

    zones = sorted(
        (
            zone.name,
            seat,
            layout.faces[face_of(host)].name if host != NONE else "",
            [layout.faces[face_of(card)].name for card in cards],
        )
        for (zone, seat, host), cards in zip(layout.places, machine.zones, strict=True)
        if cards and zone
    )
    variables = {
        f"{variable.name}.{seat}": plain(layout, variable.kind, seen(layout, variable.kind, value, face_of))
        for (variable, seat), value in zip(layout.slots, machine.variables, strict=True)
        if variable and seat < len(machine.seats)
    }
    return checksum([machine.question and machine.question.seat, machine.current, zones, variables])[:8]


def checksum(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def save_text(
    layers: Sequence[Layer],
    players: Sequence[str],
    start: Start,
    ask_always: bool,
    choices: Sequence[Choice],
    failing: str | None,
) -> str:
    data = {
        "format": limits.SAVE_FORMAT,
        "players": list(players),
        "settings": start.settings,
        "seed": str(start.seed),
        "ask_always": ask_always,
        "choices": choices,
        "failing": failing,
        "sources": [layer.files for layer in layers],
    }
    return json.dumps(data | {"checksum": checksum(data)}) + "\n"
