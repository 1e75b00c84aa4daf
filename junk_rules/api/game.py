"""A compiled game, from which any number of states start."""

from __future__ import annotations

import hashlib
import json
import secrets
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from ..base.diagnostics import Snippet
from ..base.errors import UsageError
from ..engine.driver import begin
from ..engine.machine import Machine
from ..engine.program import Program
from ..engine.zones import lay_out
from ..model.declarations import CardDef
from ..packages.files import Layer, Origin
from ..packages.scenarios import default_names
from ..packages.values import read_settings
from ..seats.options import Options
from .loading import build, read_layers, strictly
from .state import Start, State

_KEPT = 32
_GAMES: dict[str, Game] = {}
_LOCK = threading.Lock()


@dataclass(frozen=True, eq=False)
class Card:
    """A card's definition. In `fields`, a formula or an effect is its text, and another card is its name."""

    name: str
    type: str
    copies: int
    text: str
    fields: Mapping[str, Any]


class Game:
    """Get one from `load`. It is immutable, and threads can share it."""

    def __init__(self, program: Program, layers: list[Layer]) -> None:
        self._program, self._layers, self._digest = program, layers, _digest(layers)
        self._cards: tuple[Card, ...] | None = None
        self._tables: dict[int, Machine] = {}
        self._options: dict[int | tuple[str, ...], Options] = {}

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return from_layers, (self._layers,)

    @property
    def name(self) -> str:
        return self._program.package.name

    @property
    def player_counts(self) -> range:
        return self._program.package.player_counts

    @property
    def settings(self) -> Mapping[str, Any]:
        """Each setting's default."""
        variables = self._program.package.variables.values()
        return MappingProxyType({variable.name: variable.default for variable in variables if variable.setting})

    @property
    def cards(self) -> tuple[Card, ...]:
        if self._cards is None:
            self._cards = tuple(self._describe(card) for card in self._program.package.cards.values() if card.copies)
        return self._cards

    def _describe(self, card: CardDef) -> Card:
        package, fields = self._program.package, {}
        for name in package.types[card.type].fields:
            kind = package.fields[name].kind
            if name != "active":
                fields[name] = _as_written(card.values.get(name, None if kind.empty == -1 else kind.empty))
        code = [
            f"{name}: {fields[name]}"
            for name, mode in package.types[card.type].fields.items()
            if mode == "effect" and fields[name] and card.values[name].source is not package.at.snippet.source
        ]
        written = "\n".join(code + ([card.rules.text.strip()] if card.rules else []))
        return Card(card.name, card.type, card.copies, card.text or written, MappingProxyType(fields))

    def start(
        self,
        players: int | Sequence[str] | None = None,
        seed: int | None = None,
        settings: Mapping[str, Any] | None = None,
        *,
        ask_always: bool = False,
    ) -> State:
        """Starts a game and runs it to its first question.

        `players` is a count or names, by default the fewest. Leave out `seed` in a real game: a player can work out a
        small one from their hand. With `ask_always`, forced choices are asked too, so being asked gives nothing away.
        """
        if seed is not None and (not isinstance(seed, int) or abs(seed) >= 10**1000):
            raise UsageError("A seed is a whole number, of at most 1,000 digits.")
        chosen = read_settings(self._program.package, settings) if settings else {}
        options, start = self._seat(players), Start(secrets.randbits(128) if seed is None else int(seed), chosen)
        machine = self._table(len(options.names), start)
        machine.ask_always = ask_always
        begin(machine, self._program.start)
        return State(self, options, machine, start)

    def _seat(self, players: int | Sequence[str] | None) -> Options:
        counts = self.player_counts
        if isinstance(players, str) or not isinstance(players, int | Sequence | None):
            raise UsageError("`players` is a count, or a list of names.")
        key = counts[0] if players is None else players if isinstance(players, int) else tuple(players)
        if (options := self._options.get(key)) is None:
            count = key if isinstance(key, int) else len(key)
            if count not in counts:
                allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
                raise UsageError(f"{self.name} is for {allowed} players, not {count}.")
            names = default_names(key) if isinstance(key, int) else key
            if len(set(names)) < count or not all(isinstance(name, str) and name.strip() for name in names):
                raise UsageError("Each player needs a name of their own.")
            if len(self._options) >= _KEPT:
                self._options = {}
            options = self._options[key] = Options(self._program, self._digest, names)
        return options

    def _table(self, players: int, start: Start) -> Machine:
        """A machine with the cards laid out, on which nothing has run."""
        if players not in self._tables:
            table = Machine(self._program, players)
            lay_out(table)
            self._tables[players] = table.clone()  # A clone has an empty journal, so cloning it changes nothing.
        machine = self._tables[players].clone()
        machine.seed = f"{start.seed}:".encode()
        for name, value in start.settings.items():
            machine.vars[self._program.layout.slots[name]] = value
        return machine


def _as_written(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_as_written, value))
    return value.text.strip() if isinstance(value, Snippet) else value


def _digest(layers: list[Layer]) -> str:
    return hashlib.sha256(json.dumps([layer.files for layer in layers], sort_keys=True).encode()).hexdigest()


def from_layers(layers: list[Layer]) -> Game:
    """Compiles the files, unless the same ones were compiled lately."""
    key = _digest(layers) + "".join(layer.folder for layer in layers)
    if (game := _GAMES.get(key)) is None:
        with strictly() as reporter:
            built = build(layers, reporter)
        assert built
        game = Game(built[1], layers)
    with _LOCK:
        _GAMES.pop(key, None)
        _GAMES[key] = game
        if len(_GAMES) > _KEPT:
            del _GAMES[next(iter(_GAMES))]
    return game


def load(game: Origin, expansions: Iterable[Origin] = ()) -> Game:
    """Loads a bundled game by name, a folder, or a mapping of file names to text. An expansion may be a single file."""
    with strictly() as reporter:
        layers = read_layers(game, expansions, reporter, scenarios=False)
    return from_layers(layers)
