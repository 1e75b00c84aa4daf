"""Makes the fixes that diagnostics carry, in an author's own files. All else in a file stays, byte for byte."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..api.writing import write
from ..base.diagnostics import Diagnostic, Reporter, Source
from ..packages.editing import apply_edits, edit_of
from ..packages.encodings import encoding_of, tidy
from ..packages.layout import YAML, workbook_and_sheet
from ..packages.yaml_files import read_yaml
from .rechecking import Outcome, Rechecker

# One fix can bring the next to light, as when a heading hid the lines under it. A cell takes one fix a round.
_MOST_ROUNDS = 200


class Change(NamedTuple):
    path: str
    line: int
    old: str
    new: str


class _File:
    """A file's text as it is being changed. Nothing is written until all is done."""

    def __init__(self, path: str) -> None:
        self.path, self.saved = path, Path(path).read_bytes()
        self.encoding = encoding_of(self.saved)
        self.text = self.saved.decode(self.encoding)
        self.changes: list[Change] = []

    def make(self, faults: Sequence[Diagnostic], delimiter: str | None) -> None:
        self.text, made = apply_edits(self.text, map(edit_of, faults), delimiter)
        self.changes += [Change(self.path, *each) for each in made]

    def make_readable(self) -> None:
        """YAML tells of one fault at a time, and the rest of the game is not needed to find the next."""
        while self.path.lower().endswith(YAML):
            reporter = Reporter(sys.maxsize)
            read_yaml(Source(self.path, tidy(self.text)), reporter)
            faults, before = [each for each in reporter.diagnostics if each.fix is not None], self.text
            self.make(faults, None)
            if self.text == before:
                return


def fix(rechecker: Rechecker) -> list[Change]:
    """Changes the files of the game or expansion that was named, and never those of what it builds on."""
    files: dict[str, _File] = {}
    for _ in range(_MOST_ROUNDS):
        outcome = rechecker.check({path: file.text for path, file in files.items()}, quick=True, limit=sys.maxsize)
        by_path: dict[str, list[Diagnostic]] = {}
        for found in _fixable(outcome):
            by_path.setdefault(found.path, []).append(found)
        if not by_path:
            break
        for path, faults in by_path.items():
            file = files[real] if (real := os.path.realpath(path)) in files else files.setdefault(real, _File(path))
            file.make(faults, outcome.delimiter_of(path, file.text))
            file.make_readable()
    for file in files.values():
        write(file.path, file.text, encoding=file.encoding)
    return [change for file in files.values() for change in sorted(file.changes, key=lambda change: change.line)]


def _fixable(outcome: Outcome) -> Iterator[Diagnostic]:
    for found in outcome.reporter.diagnostics:
        is_own = outcome.own_paths is None or found.path in outcome.own_paths
        if found.fix is not None and is_own and not workbook_and_sheet(found.path):
            yield found
