"""Reads JSON into the same tree as YAML, with positions. YAML's own parser refuses some JSON, such as tabs."""

import json
import re
from bisect import bisect_right
from itertools import accumulate

from ..base import limits
from ..base.diagnostics import Reporter, Run, Source
from ..base.text import identifier
from .nodes import Data, Items, Scalar, Table

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(rf'{_STRING}|[][{{}}]|[^][{{}}\s,:"]+')
_ESCAPE = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")
_MISTAKES = {
    "Expecting ',' delimiter": "A comma or a closing bracket is missing before this.",
    "Expecting ':' delimiter": "A colon is missing after this key.",
    "Expecting property name": "A key in double quotes should stand here. The last entry has no comma after it.",
    "Illegal trailing comma": "The last entry has no comma after it.",
    "Expecting value": "A value should stand here. Text needs double quotes, and the last item has no comma after it.",
    "Unterminated string": "These quotes are not closed.",
    "Invalid control character": "Text in JSON cannot hold a line break or a tab. Write `\\n` for a new line.",
    "Extra data": "The data has ended before this.",
}


def read_json(source: Source, reporter: Reporter) -> Data | None:
    try:
        json.loads(source.text, parse_int=str)
        return _Reader(source, reporter).read()
    except json.JSONDecodeError as error:
        plain = (words for start, words in _MISTAKES.items() if error.msg.startswith(start))
        reporter.add(source.point(error.lineno, error.colno), "json-syntax", next(plain, "JSON cannot read this."))
    except RecursionError:
        reporter.add(source.point(), "too-large", f"Lists and keys are nested over {limits.YAML_DEPTH} deep.")
    return None


class _Reader:
    """The text is known to be JSON, so commas and colons need no looking at."""

    def __init__(self, source: Source, reporter: Reporter) -> None:
        self.source, self.reporter, self.tokens = source, reporter, _TOKEN.finditer(source.text)
        self.line_starts = [0, *accumulate(len(line) + 1 for line in source.lines)]

    def read(self) -> Data:
        return self._node(next(self.tokens), 0)

    def _position(self, token: re.Match[str]) -> tuple[int, int]:
        line = bisect_right(self.line_starts, token.start())
        return line, token.start() - self.line_starts[line - 1] + 1

    def _node(self, token: re.Match[str], depth: int) -> Data:
        if token[0] not in ("[", "{"):
            return self._scalar(token)
        if depth >= limits.YAML_DEPTH:
            raise RecursionError
        at = self.source.point(*self._position(token))
        if token[0] == "[":
            items = Items(at)
            while (item := next(self.tokens))[0] != "]":
                items.append(self._node(item, depth + 1))
            return items
        table = Table(at)
        while (written := next(self.tokens))[0] != "}":
            key, value = self._scalar(written), self._node(next(self.tokens), depth + 1)
            if (name := identifier(key.text)) in table:
                message = f"`{key.text}` is already given on line {table.written[name].line}."
                self.reporter.add(key.at, "repeated-key", message, "Keep one of them.")
            elif name != "$schema":
                table[name], table.written[name] = value, key
        return table

    def _scalar(self, token: re.Match[str]) -> Scalar:
        (line, column), written = self._position(token), token[0]
        if not written.startswith('"'):
            return Scalar(self.source, "" if written in ("null", "NaN") else written, line, column)
        runs, saved = [Run(0, line, column + 1)], 0
        for escape in _ESCAPE.finditer(written):  # Each stands for one character.
            saved += len(escape[0]) - 1
            runs.append(Run(escape.end() - 1 - saved, line, column + escape.end()))
        text = json.loads(written).encode("utf-8", "replace").decode()  # An escape can spell half a character.
        return Scalar(self.source, text, line, column + 1, runs=runs if saved else (), style='"')
