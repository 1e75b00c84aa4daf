"""Faults in an author's files, as data: where they are, what they are, and how to mend them."""

from __future__ import annotations

import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from . import limits
from .silencing import allowed_by, allowed_in_file, allowed_near
from .text import printable

WARNINGS = frozenset(
    {
        *("never-fires", "never-offered", "unused-name", "shows-hidden", "cut-at-comment", "shadows-name"),
        *(
            "may-not-fit",
            "unread-field",
            "never-active",
            "never-leaves-box",
            "no-effect",
            "broken-board",
            "reset-by-move",
        ),
        *("inner-it", "declined-instead", "never-runs", "left-out", "extra-column", "misread", "text-differs"),
        *("no-range", "offers-hidden", "holds-secret", "unseen-branch", "unshuffled-pick"),
        *("missing-art", "missing-character", "does-not-fit"),
    }
)
ERRORS = frozenset(
    {
        *("unreadable-file", "too-large", "yaml-syntax", "json-syntax", "repeated-key", "needs-block"),
        *("sheet-layout", "newer-format", "wrong-game", "missing-key", "unknown-key", "bad-value", "clash"),
        *("reserved-word", "syntax", "indentation", "too-complex", "misplaced", "private", "circle"),
        *("unknown-name", "unknown-card", "unknown-type", "unknown-zone", "unknown-field", "unknown-window"),
        *("unknown-phase", "unknown-phrase", "unknown-label", "ambiguous-phrase", "wrong-kind", "wrong-count"),
        *("read-only", "no-start", "illegal-deck", "outside-art", "not-for-browsers"),
    }
)


@dataclass(frozen=True)
class Diagnostic:
    """One fault. `line` and `column` count from 1; in a spreadsheet they are the row and the column.

    The fault ends just before `end_line` and `end_column`. `fix`, if there is one, is the text to put in its place.
    """

    path: str
    line: int
    column: int
    severity: str
    code: str
    message: str
    hint: str = ""
    end_line: int = field(default=0, compare=False)
    end_column: int = field(default=0, compare=False)
    fix: str | None = field(default=None, compare=False)
    _excerpt: tuple[int, str, int, int] = field(default=(0, "", 0, 0), repr=False, compare=False)

    def __str__(self) -> str:
        lines = [f"{self.path}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"]
        number, text, start, length = self._excerpt
        if text.strip():
            skipped = max(0, start - 100)
            text, start = text[skipped : start + 120], start - skipped
            marks = " " * _width(text[:start]) + "^" * max(1, _width(text[start : start + length]))
            lines += [f"{number:>5} | {text}", f"      | {marks}"]
        if self.hint:
            lines.append(f"      = {self.hint}")
        return printable("\n".join(lines))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


class Edit(NamedTuple):
    """New text for a stretch of a file, or for one cell of a sheet."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


class Doubt(NamedTuple):
    """What is wrong with a cell of a workbook. It matters only if the cell turns out to be part of a card."""

    code: str
    message: str
    hint: str


Doubts = dict[tuple[int, int], Doubt]  # by row and column


@dataclass(eq=False)
class Source:
    """A file's text. Layer 0 is the game, and each expansion has a layer of its own."""

    path: str
    text: str
    layer: int = 0
    remarks: dict[int, str] = field(default_factory=dict)  # of a sheet: by row, what its notes and `#` cells say
    doubts: Doubts = field(default_factory=dict)
    # Only a file that will be checked again and again has this. It keeps what has been read from it with no fault.
    memory: dict[str, Any] | None = None

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def may_silence(self) -> bool:
        return "allow" in self.text.lower()

    @cached_property
    def allowed_throughout(self) -> set[str]:
        """The codes of the warnings that the whole file silences."""
        return allowed_in_file(self.text)

    @cached_property
    def whole(self) -> Snippet:
        return Snippet(self, self.text)

    def point(self, line: int = 1, column: int = 1, length: int = 1) -> Span:
        return Span(Snippet(self, "", line, column), 0, length)


class Run(NamedTuple):
    """From `offset` on, a snippet's text is in its file just as it reads, starting at this line and column."""

    offset: int
    line: int
    column: int


@dataclass(eq=False)
class Snippet:
    """A piece of text that knows where it stands: a whole file, a YAML scalar or a spreadsheet cell."""

    source: Source
    text: str
    line: int = 1
    column: int = 1
    in_cell: bool = False
    runs: Sequence[Run] = ()  # Text needs these if escapes or folded lines make it differ from what the file holds.
    cut_from: Span | None = None  # An item of a list such as `a, b` asks the whole list where it stands.

    @cached_property
    def memory(self) -> dict[object, Any] | None:
        """As its source has, for what has been parsed from it."""
        return None if self.source.memory is None else {}

    @cached_property
    def _line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n")[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def locate(self, offset: int) -> tuple[int, int]:
        """The row and column within the snippet, from 0."""
        row = bisect_right(self._line_starts, offset) - 1
        return row, offset - self._line_starts[row]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column in the file of the character at this offset. All of a cell has one position."""
        if self.cut_from:
            return self.cut_from.snippet.position(self.cut_from.start + offset)
        if self.runs:
            run = self.runs[bisect_right(self.runs, offset, key=lambda run: run.offset) - 1]
            return run.line, run.column + offset - run.offset
        row, column = (0, 0) if self.in_cell else self.locate(offset)
        return self.line + row, self.column + column

    @property
    def span(self) -> Span:
        return Span(self, 0, len(self.text))


class Span(NamedTuple):
    snippet: Snippet
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.snippet.text[self.start : self.end]

    @property
    def path(self) -> str:
        return self.snippet.source.path

    @property
    def layer(self) -> int:
        return self.snippet.source.layer

    @property
    def position(self) -> tuple[int, int]:
        return self.snippet.position(self.start)

    @property
    def end_position(self) -> tuple[int, int]:
        """Just past its last character, or past its cell."""
        line, column = self.snippet.position(self.start + len(self.text.rstrip()) if self.text else self.end)
        return line, column + self.snippet.in_cell

    @property
    def place(self) -> str:
        return "{}:{}:{}".format(self.path, *self.position)

    def silences(self, code: str) -> bool:
        """Whether the author has said that a warning is not wanted here."""
        source, line = self.snippet.source, self.position[0]
        if not source.may_silence:
            return False
        if self.snippet.in_cell:
            row = self.snippet.locate(self.start)[0]
            allowed = allowed_near(self.snippet.text.split("\n"), row) | allowed_by(source.remarks.get(line, ""))
        else:
            allowed = allowed_near(source.lines, line - 1)
        return code in allowed or code in source.allowed_throughout

    def through(self, last: Span) -> Span:
        return Span(self.snippet, self.start, last.end)

    def excerpt(self) -> tuple[str, int, int]:
        """The line to show, and the start and length of the part to underline."""
        if self.snippet.in_cell:
            row, column = self.snippet.locate(self.start)
            return self.snippet.text.split("\n")[row], column, self.end - self.start
        (line, column), lines = self.position, self.snippet.source.lines
        text = lines[line - 1] if line <= len(lines) else ""
        last_line, end_column = self.snippet.position(self.end)
        return text, column - 1, (end_column if last_line == line else len(text) + 1) - column


def _diagnostic(at: Span, code: str, message: str, hint: str, fix: Edit | None) -> Diagnostic:
    """A diagnostic with a fix covers all that the fix replaces. Its excerpt still underlines the fault itself."""
    line, column, end_line, end_column = fix[:4] if fix else (*at.position, *at.end_position)
    severity = "warning" if code in WARNINGS else "error"
    text = fix.text if fix else None
    excerpt = (at.position[0], *at.excerpt())
    return Diagnostic(at.path, line, column, severity, code, message, hint, end_line, end_column, text, excerpt)


class TooManyFaultsError(Exception):
    """Stops checking once a reader could use no more."""


class Reporter:
    """Collects diagnostics, each once."""

    def __init__(self, limit: int | None = None) -> None:
        self._limit = limit or limits.DIAGNOSTICS
        self._found: dict[Diagnostic, Span] = {}
        self._shadowing: set[str] = set()
        self.errors = 0
        # Each patch that gives a card of the game another type: where the game has the card, and where the patch is.
        self.retyped: list[tuple[Span, Span]] = []
        # Words from lines that could not be read. They may have been defined there, so nobody calls them unknown.
        self.doubtful: set[str] = set()
        self.parsed: dict[object, Any] = {}  # by their text: the trees that have had no fault (see syntax/parser.py)

    def add(self, at: Span, code: str, message: str, hint: str = "", fix: Edit | None = None) -> None:
        assert code in ERRORS or code in WARNINGS, code
        if code in WARNINGS and (len(self._found) >= self._limit or at.silences(code)):
            return
        self.errors += code in ERRORS
        self._found[_diagnostic(at, code, message, hint, fix)] = at
        if self.errors == self._limit:
            stop = f"Checking stopped after {self._limit} errors."
            self._found[_diagnostic(at, "too-large", stop, "Mend these first.", None)] = at
            raise TooManyFaultsError

    def replace(
        self, errors: Sequence[Diagnostic], at: Span, code: str, message: str, hint: str, fix: Edit | None = None
    ) -> None:
        """Says some errors better, as one."""
        for error in errors:
            del self._found[error]
        self._found[_diagnostic(at, code, message, hint, fix)] = at

    @property
    def faults(self) -> list[tuple[Diagnostic, Span]]:
        """Each diagnostic with the text that it is about, in the order in which they were found."""
        return list(self._found.items())

    def add_for_first(self, places: Sequence[Span], code: str, message: str, hint: str) -> None:
        """One warning about several places. It stands at the first that does not silence it."""
        if at := next((at for at in places if not at.silences(code)), None):
            self.add(at, code, message, hint)

    def clash(self, at: Span, what: str, first: Span, hint: str = "Rename one of them.") -> None:
        self.add(at, "clash", f"{what} is already defined at {first.place}.", hint)

    def shadows(self, at: Span, what: str, games_own: Span, hint: str = "") -> None:
        message = f"The game has {what} too, at {games_own.place}. This expansion and the game each use their own."
        if at.place not in self._shadowing:  # A field can be declared on several of the game's types.
            self._shadowing.add(at.place)
            self.add(at, "shadows-name", message, hint or "If you need the game's here, rename yours.")

    def withdraw(self, errors: Sequence[Diagnostic]) -> None:
        for error in errors:
            del self._found[error]
        self.errors = sum(found.severity == "error" for found in self._found)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: (found.path, found.line, found.column))
