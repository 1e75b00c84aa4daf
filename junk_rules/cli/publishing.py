"""How `print` and `export` report faults."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from ..api.loading import validate
from ..api.reading import raise_any_errors
from ..base.diagnostics import Diagnostic, Reporter
from ..base.text import counted
from .common import say

# Of the warnings of `validate`, these mean that a card is missing from the game, or is not as its author wrote it.
_ABOUT_WHAT_IS_THERE = ("left-out", "misread", "cut-at-comment", "never-leaves-box", "broken-board")


def new_reporter() -> Reporter:
    """It has no limit, since each card with a fault must be named."""
    return Reporter(limit=sys.maxsize)


def tell_warnings(reporter: Reporter, args: Namespace) -> list[Diagnostic]:
    """Gives those that it has told. Any errors become a PackageError instead."""
    raise_any_errors(reporter)
    of_the_files = validate(args.game, game=args.its_game, expansions=args.expansions)
    warnings = [*(found for found in of_the_files if found.code in _ABOUT_WHAT_IS_THERE), *reporter.diagnostics]
    for found in warnings:
        say(f"{found}\n")
    return warnings


def tell_outcome(sentence: str, warnings: Sequence[object], args: Namespace) -> int:
    """Gives the exit status."""
    say(sentence + f" {counted(len(warnings), 'warning')}." * bool(warnings))
    return 1 if warnings and args.strict else 0
