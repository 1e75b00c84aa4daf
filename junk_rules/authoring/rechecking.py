"""Checks one game or expansion again and again while its files change, for `validate --fix` and for editors."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..api.loading import Examined, check_that_it_compiles, examine, locate_with
from ..api.purposes import TO_VALIDATE
from ..api.reading import read_layers
from ..base.collecting import collector_paused
from ..base.diagnostics import Reporter, Source, TooManyFaultsError
from ..packages.encodings import tidy
from ..packages.files import ALL_SAVED, Layer, Origin, Unsaved
from ..packages.layout import file_of, is_scenario_file, is_sheet
from ..packages.sheets import find_header


class Outcome(NamedTuple):
    reporter: Reporter
    examined: Examined | None = None
    # The files of the game or expansion that was named. It is None if no others were read.
    own_paths: frozenset[str] | None = None

    def delimiter_of(self, path: str, text: str) -> str | None:
        """What stood between the cells of a sheet when it was read. Any other file has none."""
        fields = self.examined.model.package.fields if self.examined else ()
        header = find_header(tidy(text), fields) if is_sheet(path) else None
        return header.delimiter if header else None


class Rechecker:
    """It reads and parses only the files whose text has changed since the last time."""

    def __init__(self, path: str, game: str | None = None, expansions: Sequence[Origin] = ()) -> None:
        self.path, self.game, self.expansions = path, game, expansions
        self.files_read: set[str] = set()  # by their real paths
        self._kept: dict[str, Source] = {}

    def check(self, unsaved: Unsaved = ALL_SAVED, quick: bool = False, limit: int | None = None) -> Outcome:
        """`unsaved` has text to take for what some files hold, by their real paths.

        A quick check never compiles, and looks neither for leaks nor for cards that can never work. For an expansion,
        it also passes over the scenarios of the game.
        """
        reporter = Reporter(limit)
        with suppress(TooManyFaultsError), collector_paused:
            base, expansions = locate_with(self.path, self.game, self.expansions, reporter, unsaved)
            if base is not None:
                layers = read_layers(base, expansions, reporter, True, unsaved)
                own = layers[0] if all(each in self.expansions for each in expansions) else layers[-1]
                own_paths = frozenset(os.path.join(own.folder, name) for name in own.files)
                return Outcome(reporter, self._check(layers, reporter, quick), own_paths)
        return Outcome(reporter)

    def _check(self, layers: list[Layer], reporter: Reporter, quick: bool) -> Examined | None:
        for layer in layers:
            layer.kept, folder = self._kept, os.path.realpath(layer.folder)
            self.files_read.update(file_of(os.path.join(folder, name)) for name in layer.files)
        if is_partial := quick and len(layers) > 1:
            layers[0].files = {name: text for name, text in layers[0].files.items() if not is_scenario_file(name)}
        examined = examine(layers, reporter, TO_VALIDATE._replace(hurried=quick))
        if is_partial:
            # What only those scenarios use now looks unused.
            reporter.withdraw([found for found, at in reporter.faults if found.code == "unused-name" and not at.layer])
        if examined and not quick:
            check_that_it_compiles(layers, examined, reporter)
        return examined
