"""Writes saves: a game's sources, how it started, each choice, and digests of the table along the way."""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ..base import limits
from ..base.errors import SaveError
from ..base.json_types import JsonObject
from ..base.revisions import Revision
from ..engine.at_once import open_questions
from ..engine.driver import Decision, WithChance, answer, chooser_and_key
from ..engine.machine import Machine
from ..model.declarations import DeckList, Package, Settings
from ..packages.decks import usual_decks
from ..packages.files import Layer
from ..seats.asked import Identity
from ..seats.options import Options
from .digests import checksum, whole_digest

# A digest reads the whole table, so only one choice in so many has one. The last position always does.
_CHOICES_BETWEEN_DIGESTS = 32


class Start(NamedTuple):
    seed: int
    settings: Settings
    position: JsonObject | None = None
    decks: tuple[DeckList, ...] | None = None  # by seat. None is for the game's usual ones
    is_explicit: bool = False  # whether the host says what comes up, in place of the seed

    def with_decks(self, package: Package, players: int) -> Start:
        return self if self.decks is not None else self._replace(decks=usual_decks(package, players, self.seed))


class Choice(NamedTuple):
    option_id: str
    digest: str  # of the table before it, or "" if none was taken there
    seat: int | None = None  # only where several owed an answer, and this was not the first of them


class Save(NamedTuple):
    layers: Sequence[Layer]
    revision: Revision
    players: Sequence[str]
    start: Start
    ask_always: bool = False
    choices: Sequence[Choice] = ()
    last_digest: str | None = None  # None for a game that failed before its first question
    identity: Identity | None = None  # None in a report, which must come out the same on every run
    failing: str | None = None  # the id of a next choice that raised an error

    def text(self) -> str:
        data: JsonObject = {
            "format": limits.SAVE_FORMAT,
            "revision": self.revision.number,
            "game_id": self.identity and self.identity.game_id,
            "undos": self.identity.undos if self.identity else 0,
            "players": list(self.players),
            "settings": self.start.settings,
            "seed": str(self.start.seed),
            "ask_always": self.ask_always,
            "choices": [choice[: 2 if choice.seat is None else 3] for choice in self.choices],
            "last_digest": self.last_digest,
            "failing": self.failing,
            "sources": [layer.files for layer in self.layers],
        }
        data |= {"position": self.start.position} if self.start.position else {}
        data |= {"chance": "explicit"} if self.start.is_explicit else {}
        if self.start.decks:
            data["decks"] = [{"name": deck.name, "cards": deck.entries} for deck in self.start.decks]
        text = json.dumps(data | {"checksum": checksum(data)}) + "\n"
        if len(text) > limits.SAVE_BYTES:
            raise SaveError(f"This game's save would have over {limits.SAVE_BYTES:,} bytes, and could not be opened.")
        return text


class Transcript:
    """Plays a game again to name its choices. It is kept, so that saving after each choice does not start afresh."""

    def __init__(self, first: Machine) -> None:
        self._machine = first.clone()
        self._choices: list[list[Choice]] = []  # for each decision

    def catch_up(self, decisions: Sequence[Decision], options: Options) -> list[Choice]:
        for decision in decisions[len(self._choices) :]:
            is_due = len(self._choices) % _CHOICES_BETWEEN_DIGESTS == 0
            self._choices.append(choices_in(self._machine, decision, options, with_digest=is_due))
            answer(self._machine, decision)
            self._machine.journal.clear()  # Nothing reads it, and the game has its own.
        return list(chain.from_iterable(self._choices))

    def go_back(self, decisions: int, machine: Machine) -> None:
        """After an undo, which has left this many decisions and this machine."""
        if decisions < len(self._choices):
            del self._choices[decisions:]
            self._machine = machine.clone()


def choices_in(machine: Machine, decision: Decision, options: Options, with_digest: bool = False) -> list[Choice]:
    """A player's choice, and then any outcomes of explicit chance."""
    outcomes = [Choice(name, "") for name in decision.ids] if isinstance(decision, WithChance) else []
    seat, key = chooser_and_key(machine, decision)
    if seat is None or machine.question is None:
        return outcomes
    digest = whole_digest(machine, options.offered(machine.question)) if with_digest else ""
    name = options.id_of(open_questions(machine)[seat], key)
    return [Choice(name, digest, None if seat == machine.question.seat else seat), *outcomes]
