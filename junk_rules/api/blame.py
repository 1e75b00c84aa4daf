"""Moves the errors that an expansion causes in a sound game's files to the expansion, where they can be mended."""

from collections.abc import Sequence

from ..base.diagnostics import Diagnostic, Reporter, Span
from ..packages.files import Layer


def errors_in_the_game(layers: Sequence[Layer], reporter: Reporter) -> list[Diagnostic]:
    if len(layers) == 1 or not reporter.errors:
        return []
    paths = {source.path for _, source in layers[0].sources(0)}
    paths -= {source.path for layer in layers[1:] for _, source in layer.sources(1)}  # Files in memory have no folder.
    return [found for found in reporter.diagnostics if found.severity == "error" and found.path in paths]


def blame_the_expansion(errors: list[Diagnostic], layers: Sequence[Layer], reporter: Reporter) -> None:
    """Gives one error for each change that is at fault."""
    by_cause: dict[Span, list[Diagnostic]] = {}
    anywhere = next(source for layer in layers[:0:-1] for _, source in layer.sources(1)).point()
    for error in errors:
        by_cause.setdefault(_cause(error, reporter) or anywhere, []).append(error)
    reporter.withdraw(errors)
    for at, (first, *others) in by_cause.items():
        what = "This expansion" if at is anywhere else "This change"
        places = f"{len(others) + 1} places, the first of them" if others else "one place,"
        hint = "" if at is anywhere else "To replace a card with one of another type, `remove` it and add a new one."
        message = f"{what} breaks the game in {places} at {first.path}:{first.line}: {first.message}"
        reporter.add(at, first.code, message, hint or first.hint)


def _cause(error: Diagnostic, reporter: Reporter) -> Span | None:
    """The patch of the nearest card above the error, or else any patch of a type."""
    above = [each for each in reporter.retyped if each[0].path == error.path and each[0].position[0] <= error.line]
    nearest = max(above, key=lambda each: each[0].position, default=next(iter(reporter.retyped), None))
    return nearest[1] if nearest else None
