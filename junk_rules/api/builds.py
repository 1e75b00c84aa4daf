"""One build of a game's files, and the other builds of the same files that tools ask for now and then."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..base.diagnostics import Diagnostic
from ..base.errors import PackageError, UsageError
from ..base.json_types import JsonObject
from ..base.revisions import Revision
from ..engine.driver import get_ready, run
from ..engine.laying_out import bring, lay_out
from ..engine.machine import Fault, Machine
from ..engine.program import Program
from ..model.declarations import DeckList, ScenarioDef
from ..packages.files import Layer
from ..packages.positions import as_text, read_position
from ..seats.options import Options, SharedOptions
from .positions import SetUpError, first_routine, needs_compiling, set_up
from .purposes import TO_PLAY, Purpose
from .reading import strictly
from .saves import Start

if TYPE_CHECKING:
    from ..explain.inspector import Inspector
    from .loading import Built

# Of each build's lists of players' names, of its tables, and of its other builds.
_MOST_KEPT = 32
_MOST_POSITIONS = 256  # A trial starts its games from a few positions for each card that it is compared with.

# Sets observers on a new game's machine, before anything has run on it.
Watch = Callable[["Inspector", Machine, Sequence[str]], None]


class Thawed(NamedTuple):
    """A program that has come from a cache, with no model."""

    layers: list[Layer]
    program: Program


def digest_of(layers: list[Layer], revision: Revision) -> str:
    files = [layer.files for layer in layers]
    return hashlib.sha256(json.dumps([revision, files], sort_keys=True).encode()).hexdigest()


def build_strictly(layers: list[Layer], revision: Revision, purpose: Purpose) -> Built:
    from .loading import build  # It brings in the checker and the compiler, which a game from the cache never needs.

    with strictly() as reporter:
        built = build(layers, reporter, purpose, revision)
    assert built
    return built


def _in_words(found: Diagnostic) -> str:
    """A hint on how to lay out YAML is of no use to a program."""
    is_about_yaml = any(mark in found.hint for mark in ("`- `", ": |`"))
    return found.message if is_about_yaml else f"{found.message} {found.hint}".strip()


class Build:
    """A program, with what has been made ready to start games of it. Threads can share one."""

    def __init__(self, built: Built | Thawed, purpose: Purpose = TO_PLAY) -> None:
        self.program, self.layers, self.purpose = built.program, built.layers, purpose
        self.digest = digest_of(self.layers, self.program.revision)
        # An inspector holds the whole model, which play has no use for.
        self._inspector = built.inspector if purpose.probed and not isinstance(built, Thawed) else None
        self._tables: dict[tuple[int, tuple[DeckList, ...]], Machine] = {}  # by the number of players, and their decks
        self._shared_options = SharedOptions(self.program, self.digest + repr(purpose))
        self._options: dict[tuple[str, ...], Options] = {}
        self._others: dict[Purpose, Build] = {}
        self._positions: dict[str, tuple[Build, ScenarioDef | None]] = {}  # by text

    @property
    def inspector(self) -> Inspector:
        """Building the same files again gives the same program, so it can explain this one's machines."""
        if self._inspector is None:
            self._inspector = build_strictly(self.layers, self.program.revision, self.purpose).inspector
        return self._inspector

    def rebuilt(self, purpose: Purpose) -> Build:
        if purpose == self.purpose:
            return self
        if (other := self._others.get(purpose)) is None:
            other = Build(build_strictly(self.layers, self.program.revision, purpose), purpose)
            self._others = {**(self._others if len(self._others) < _MOST_KEPT else {}), purpose: other}
        return other

    def options(self, names: tuple[str, ...]) -> Options:
        if (options := self._options.get(names)) is None:
            if len(self._options) >= _MOST_KEPT:
                self._options = {}
            options = self._options[names] = Options(self._shared_options, names)
        return options

    def table(self, players: int, start: Start) -> Machine:
        """A machine with the cards laid out, on which nothing has run."""
        decks = start.with_decks(self.program.package, players).decks or ()
        if (table := self._tables.get((players, decks))) is None:
            table = self._laid_out(players, decks)
            self._tables = {**(self._tables if len(self._tables) < _MOST_KEPT else {}), (players, decks): table}
        machine = table.clone()
        machine.seed = f"{start.seed}:".encode()
        for name, value in start.settings.items():
            machine.variables[self.program.layout.first_slot[name]] = value
        return machine

    def _laid_out(self, players: int, decks: Sequence[DeckList]) -> Machine:
        table = Machine(self.program, players)
        if self.program.layout.is_open_ended:
            try:
                bring(table, decks)
            except Fault:
                raise UsageError(
                    f"These decks have more than the {self.program.layout.most_cards:,} cards that a game can."
                ) from None
        lay_out(table)
        return table.clone()  # A clone has an empty journal, so cloning it changes nothing.

    def for_position(self, position: JsonObject | None, names: Sequence[str]) -> tuple[Build, ScenarioDef | None]:
        """The build that can start from a position, and the position as that build has read it.

        A position may use the private names of the game or of any one expansion, so each is tried, from the last.
        """
        if not position:
            return self, None
        text, errors = as_text(position, names), []
        if known := self._positions.get(text):
            return known
        for layer in reversed(range(len(self.layers))):
            try:
                found = self._for_position(text, layer)
                kept = self._positions if len(self._positions) < _MOST_POSITIONS else {}
                self._positions = {**kept, text: found} if found[0] is self else kept
                return found
            except PackageError as error:
                errors.append([_in_words(found) for found in error.diagnostics])
        raise UsageError("\n".join(f"In the position: {message}" for message in min(errors, key=len)))

    def _for_position(self, text: str, layer: int) -> tuple[Build, ScenarioDef | None]:
        with strictly() as reporter:
            read = read_position(text, layer, self.program.package, reporter)
        if read and needs_compiling(self.program, read):
            other = self.rebuilt(self.purpose._replace(scripts="position", position=(text, layer)))
            return other, other.program.package.scenarios[0]
        return self, read

    def begin(
        self, names: tuple[str, ...], start: Start, ask_always: bool, watch: Watch | None = None
    ) -> tuple[Build, Machine]:
        """Runs a new game to its first question. It also gives the build that the game is of."""
        actual, machine = self.get_ready(names, start, ask_always, watch)
        run(machine)
        return actual, machine

    def get_ready(
        self, names: tuple[str, ...], start: Start, ask_always: bool, watch: Watch | None = None
    ) -> tuple[Build, Machine]:
        """All of `begin` but the running."""
        actual, position = self.for_position(start.position, names)
        machine = actual.table(len(names), start)
        if watch:
            watch(actual.inspector, machine, names)
        if position:
            try:
                set_up(machine, position)
            except SetUpError as error:
                raise UsageError(f"In the position: {error}") from None
        machine.ask_always = ask_always
        get_ready(machine, first_routine(actual.program, position))
        return actual, machine
