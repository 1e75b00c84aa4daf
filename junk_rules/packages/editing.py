"""Turns new text for part of a value into an edit of its file, and makes such edits with no other change.

A value is not always in its file as it reads: a cell has quotes of its own, and YAML and JSON have escapes.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ..base.diagnostics import Diagnostic, Edit, Span
from ..base.text import SPACES
from .cells import as_cell, rows_of
from .encodings import tidy
from .nodes import Scalar

# With any of these in it, a value with no quotes means something else to YAML.
_NEEDS_QUOTES = re.compile(r"""\n|: |:$| \#|^[-?] |^[][{},&*!|>'"%@`\#]""")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[][{},?]")


def edit_for(at: Span, text: str) -> Edit | None:
    """The edit after which the span reads as this text. There is none where that cannot be done safely."""
    scalar = at.snippet
    if scalar.cut_from:
        whole = scalar.cut_from
        is_one_item = not re.search("[,;]", text)
        return (
            edit_for(Span(whole.snippet, whole.start + at.start, whole.start + at.end), text) if is_one_item else None
        )
    place, value = (*at.position, *scalar.position(at.end)), scalar.text[: at.start] + text + scalar.text[at.end :]
    if scalar.in_cell:
        return Edit(scalar.line, scalar.column, scalar.line, scalar.column + 1, value)
    if not isinstance(scalar, Scalar):
        return Edit(*place, text)
    if scalar.style == "|":
        margin = " " * (place[1] - 1 - scalar.locate(at.start)[1])
        return Edit(*place, text.replace("\n", "\n" + margin))
    if scalar.style == '"':
        return Edit(*place, json.dumps(text, ensure_ascii=False)[1:-1])
    if scalar.style == ">":
        return None if "\n" in text else Edit(*place, text)
    if scalar.style == "'" and "\n" not in text:
        return Edit(*place, text.replace("'", "''"))
    if not _NEEDS_QUOTES.search(value) and not (scalar.in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(value)):
        return Edit(*place, text)
    return Edit(scalar.line, scalar.column - len(scalar.style), *scalar.end, _written_anew(scalar, value))


def _written_anew(scalar: Scalar, value: str) -> str:
    if scalar.in_brackets:
        return json.dumps(value, ensure_ascii=False)
    line = scalar.source.lines[scalar.line - 1]
    margin = " " * (len(line) - len(line.lstrip(" -")) + 2)
    return "|" + "".join(f"\n{margin}{part}" for part in value.rstrip().split("\n"))


def edit_of(fault: Diagnostic) -> Edit:
    """The place of a fault, with its fix if it has one."""
    return Edit(fault.line, fault.column, fault.end_line, fault.end_column, fault.fix or "")


class Made(NamedTuple):
    """An edit that was made: its line, what stood there, and what does now."""

    line: int
    old: str
    new: str


def apply_edits(text: str, edits: Iterable[Edit], delimiter: str | None = None) -> tuple[str, list[Made]]:
    """Of edits that overlap, only the first is made."""
    saved, pieces, made, done = SavedText(text, delimiter), [], [], 0
    for edit in sorted(edits):
        start, end, new = saved.replacement(edit)
        if start >= done:
            before = "" if delimiter else text[saved.offset(edit.line, 1) : start]
            after = "" if delimiter else text[end : saved.end_of(edit.end_line)]
            made.append(Made(edit.line, tidy(before + text[start:end] + after), tidy(before + new + after)))
            pieces += [text[done:start], new]
            done = end
    return "".join([*pieces, text[done:]]), made


class SavedText:
    """A file just as it was saved. Diagnostics count in its tidied text, and this finds their places in it.

    With `delimiter` it is a sheet, and their lines and columns are those of its cells.
    """

    def __init__(self, text: str, delimiter: str | None = None) -> None:
        parts = re.split(r"(\r\r\n|\r\n|\r|\n)", text)
        self.text, self._delimiter, self._tidied = text, delimiter, tidy(text)
        self._lines, self._line_end = parts[::2], parts[1] if len(parts) > 1 else "\n"
        self._starts = [0, *accumulate(map(len, parts))][::2]
        self._tidied_starts = [0, *accumulate(len(line) + 1 for line in self._tidied.split("\n"))]
        self._rows = list(rows_of(self._tidied.translate(SPACES), delimiter)) if delimiter else []

    def offset(self, line: int, column: int) -> int:
        if line > len(self._lines):
            return len(self.text)
        text, index = self._lines[line - 1], column - 1
        if not text.isascii():
            index = bisect_right(range(len(text) + 1), index, key=lambda length: len(tidy(text[:length]))) - 1
        return self._starts[line - 1] + min(index, len(text))

    def end_of(self, line: int) -> int:
        return self.offset(line, len(self.text) + 1)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column in the tidied text."""
        line = bisect_right(self._starts, offset)
        return line, len(tidy(self.text[self._starts[line - 1] : offset])) + 1

    def replacement(self, edit: Edit) -> tuple[int, int, str]:
        """Where an edit starts and ends here, and its text with this file's own line ends."""
        line, column, end_line, end_column, new = edit
        if self._delimiter and line <= len(self._rows) and column <= len(self._rows[line - 1]):
            cell = self._rows[line - 1][column - 1]
            old = self._tidied[cell.start : cell.end].lstrip()
            (line, column), (end_line, end_column) = map(self._tidied_position, (cell.end - len(old), cell.end))
            new = as_cell(new, self._delimiter, old.startswith('"'))
        return self.offset(line, column), self.offset(end_line, end_column), new.replace("\n", self._line_end)

    def _tidied_position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._tidied_starts, offset)
        return line, offset - self._tidied_starts[line - 1] + 1
