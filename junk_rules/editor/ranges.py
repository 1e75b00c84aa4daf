"""Converts between our places in a file and the protocol's, which count from 0 in units that the editor chooses."""

import re
from bisect import bisect_right

from lsprotocol import types

from ..base.diagnostics import Edit, Span
from ..packages.editing import SavedText

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Document:
    def __init__(self, text: str, units: str, delimiter: str | None = None) -> None:
        self.text, self.saved = text, SavedText(text, delimiter)
        self._codec, self._unit = _CODECS[units]
        self._starts = [0, *(found.end() for found in re.finditer(r"\r\n|\r|\n", text))]

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, len(self._encoded(self._starts[line], offset)) // self._unit)

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._starts):
            return len(self.text)
        start, end = [*self._starts[position.line : position.line + 2], len(self.text)][:2]
        before = self._encoded(start, end)[: position.character * self._unit].decode(self._codec, "ignore")
        return start + len(before.rstrip("\r\n"))

    def _encoded(self, start: int, end: int) -> bytes:
        return self.text[start:end].encode(self._codec, "replace")

    def between(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def text_edit(self, edit: Edit) -> types.TextEdit:
        start, end, text = self.saved.replacement(edit)
        return types.TextEdit(self.between(start, end), text)

    def range_of(self, at: Span) -> types.Range:
        return self.text_edit(Edit(*at.position, *at.end_position, "")).range
