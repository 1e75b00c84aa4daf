"""Turns new text for part of a value into an edit of its file, and makes such edits with no other change.

A value is not always in its file as it reads: a cell has quotes of its own, and YAML and JSON have escapes.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from ..base.diagnostics import Edit, Span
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


def apply_edits(written: str, edits: Iterable[Edit], delimiter: str | None = None) -> tuple[str, list[Edit]]:
    """Gives the new text, and the edits that were made: of those that overlap, only the first is.

    `written` is the file just as it was saved, and it keeps its own line ends. With `delimiter`, it is a sheet.
    """
    places = _Places(written)
    rows = list(rows_of(places.tidied.translate(SPACES), delimiter)) if delimiter else []
    pieces, made, done = [], [], 0
    for edit in sorted(edits):
        if delimiter:
            cell = rows[edit.line - 1][edit.column - 1]
            old = places.tidied[cell.start : cell.end]
            start, end = places.of_offset(cell.end - len(old.lstrip())), places.of_offset(cell.end)
            text = as_cell(edit.text, delimiter, old.lstrip().startswith('"'))
        else:
            start, end, text = places.of(edit.line, edit.column), places.of(edit.end_line, edit.end_column), edit.text
        if start >= done:
            pieces += [written[done:start], text.replace("\n", places.line_end)]
            made.append(edit)
            done = end
    return "".join([*pieces, written[done:]]), made


class _Places:
    """Finds where a place in the tidied text, which is what diagnostics count in, lies in the text as it was saved."""

    def __init__(self, written: str) -> None:
        parts = re.split(r"(\r\r\n|\r\n|\r|\n)", written)
        self.tidied, self.lines, self.line_end = tidy(written), parts[::2], parts[1] if len(parts) > 1 else "\n"
        self.starts = [0, *accumulate(map(len, parts))][::2]
        self.tidied_starts = [0, *accumulate(len(line) + 1 for line in self.tidied.split("\n"))]

    def of(self, line: int, column: int) -> int:
        text, index = self.lines[line - 1], column - 1
        if not text.isascii():
            index = bisect_right(range(len(text) + 1), index, key=lambda length: len(tidy(text[:length]))) - 1
        return self.starts[line - 1] + index

    def of_offset(self, offset: int) -> int:
        line = bisect_right(self.tidied_starts, offset)
        return self.of(line, offset - self.tidied_starts[line - 1] + 1)
