"""Reads a game's files. That is all that `load` needs of the pipeline, if the game has been compiled before."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from ..base.diagnostics import Reporter, TooManyFaultsError
from ..base.errors import PackageError, UsageError
from ..packages.files import ALL_SAVED, Layer, Origin, Unsaved, find_game, read_layer


@contextmanager
def strictly() -> Iterator[Reporter]:
    """A reporter whose errors become a PackageError."""
    reporter = Reporter()
    with suppress(TooManyFaultsError):
        yield reporter
    raise_any_errors(reporter)


def raise_any_errors(reporter: Reporter) -> None:
    if reporter.errors:
        raise PackageError([found for found in reporter.diagnostics if found.severity == "error"])


def read_layers(
    game: Origin, expansions: Iterable[Origin], reporter: Reporter, scenarios: bool, unsaved: Unsaved = ALL_SAVED
) -> list[Layer]:
    if isinstance(expansions, str | os.PathLike | Mapping):
        raise UsageError("`expansions` takes a list, even of one.")
    base = game if isinstance(game, Mapping) else find_game(game)
    return [read_layer(origin, reporter, scenarios, unsaved) for origin in (base, *expansions)]
