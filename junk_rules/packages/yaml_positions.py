"""Finds where each character of a YAML value stands in its file.

The parser says only where a value starts and ends. In between, the value and the file can differ: `\\"` and `''` are
two characters for one, and a folded line loses its line break and its indentation. Lines and columns count from 0 in
the parser's marks, and from 1 in the runs that this module gives.
"""

import re
from typing import Any

from ..base.diagnostics import Run

_ANCHOR_OR_TAG = re.compile(r"(?:(?:&[\w-]+|!\S+)(?:\s+|#.*)*)+")
# A fold starts with the first of the spaces that end a line. Saying so keeps a long row of spaces quick to search.
_FOLD = r"(?P<fold>(?:(?<![ \t])[ \t]+|(?<=\\[ \t])[ \t]+)?\n[ \t\n]*)"
_ESCAPE = r"(?P<joint>\\\n[ \t\n]*)|\\(?:x.{2}|u.{4}|U.{8}|.)"
_REWRITTEN = {'"': re.compile(f"{_ESCAPE}|{_FOLD}"), "'": re.compile(f"''|{_FOLD}"), "": re.compile(_FOLD)}


def runs_of(event: Any, lines: list[str]) -> list[Run]:
    """The runs of a scalar's text, of which the first is at offset 0. `lines` are those that the parser read."""
    start, end, style = event.start_mark, event.end_mark, event.style or ""
    quoted = style in ('"', "'")
    if start.line == end.line and end.column - start.column == len(event.value) + 2 * quoted:
        return [Run(0, start.line + 1, start.column + 1 + quoted)]  # Most values are written just as they read.
    written = _between(lines, start, end)
    anchor = _ANCHOR_OR_TAG.match(written) if event.anchor or event.tag else None
    skipped = (anchor.end() if anchor else 0) + quoted
    first = _after(Run(0, start.line + 1, start.column + 1), written[:skipped], 0)
    if style in ("|", ">"):
        return _block_runs(event.value, written[skipped:].split("\n")[1:], first.line + 1)
    return _flow_runs(written[skipped:], style, first)


def _between(lines: list[str], start: Any, end: Any) -> str:
    own = lines[start.line : end.line + 1] or [""]
    if len(own) == 1:
        return own[0][start.column : end.column if end.line == start.line else None]
    last = own[-1][: end.column] if end.line < len(lines) else own[-1]
    return "\n".join([own[0][start.column :], *own[1:-1], last])


def _after(run: Run, written: str, length: int) -> Run:
    """The run that follows, if this one is `written` in the file and gives `length` characters of the value."""
    breaks = written.count("\n")
    column = len(written) - written.rfind("\n") if breaks else run.column + len(written)
    return Run(run.offset + length, run.line + breaks, column)


def _flow_runs(written: str, style: str, first: Run) -> list[Run]:
    """For a value in quotes or in none. A new run starts after each escape and each fold."""
    runs, done = [first], 0
    for found in _REWRITTEN[style].finditer(written):
        empty_lines = found[0].count("\n") - 1
        # An empty line gives a line break. A fold with none gives a space, unless a `\` joins the two lines.
        length = empty_lines if found.lastgroup == "joint" else max(1, empty_lines)
        runs.append(_after(runs[-1], written[done : found.end()], found.start() - done + length))
        done = found.end()
    return runs


def _block_runs(value: str, body: list[str], first_line: int) -> list[Run]:
    """For the lines below a `|` or `>`. Each is in the value just as it was written, but for its indentation."""
    runs: list[Run] = []
    done = 0
    for number, line in enumerate(body, first_line):
        words = line.lstrip(" ")
        if words.strip() and (offset := value.find(words, done)) >= 0:
            # Spaces beyond the block's own indentation are part of the value, and start the run if they start a line.
            before = value[done:offset].rpartition("\n")
            kept = len(before[2]) if before[1] or not runs else 0
            runs.append(Run(offset - kept, number, len(line) - len(words) - kept + 1))
            done = offset + len(words)
    if not runs or runs[0].offset:
        runs.insert(0, Run(0, first_line, runs[0].column if runs else 1))
    return runs
