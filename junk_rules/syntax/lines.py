"""Prepares text for the grammar, character for character, so that every offset still points into the original.

Comments become spaces, the inside of quotes becomes filler, the rest goes to lower case with plain punctuation, and a
line that is indented under one with no closing colon is joined to it.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from ..base.text import TYPOGRAPHY

BROKEN = "\x00"
QUOTE_OR_COMMENT = re.compile(r'"[^"\n]*"|["“”„«][^"“”»\n]*["“”»]|#[^\n]*')
_PLAIN = TYPOGRAPHY | {ord(BROKEN): "\ufffd", ord("İ"): "i", ord("\r"): " "}
_LINE = re.compile(r"^([ \t]*)(\S(?:.*\S)?)", re.MULTILINE)
_DEFINITION, _ELSE = re.compile(r"(?:private +)?define\b"), re.compile(r"(?:then|else)\b")


class Line(NamedTuple):
    """A logical line. `first_end` is where its first physical line ends."""

    indent: int
    start: int
    first_end: int
    end: int


def _mask(found: re.Match[str]) -> str:
    return " " * len(found[0]) if found[0][0] == "#" else '"' + "-" * (len(found[0]) - 2) + '"'


def simplify(text: str) -> str:
    return QUOTE_OR_COMMENT.sub(_mask, text).translate(_PLAIN).lower()


def indenting_tab(text: str) -> int | None:
    found = re.search(r"^ *(\t)[ \t]*\S", text, re.MULTILINE) if "\t" in text else None
    return found.start(1) if found else None


def opens_block(text: str, line: Line) -> bool:
    return text[line.end - 1] == ":" and not text.startswith(("advise ", "always "), line.start)


def join_lines(text: str) -> tuple[str, list[Line]]:
    text = text.replace("\t", " ")
    lines: list[Line] = []
    is_in_a_definition = False
    for found in _LINE.finditer(text):
        indent, start, end = len(found[1]), found.start(2), found.end(2)
        is_in_a_definition = bool(_DEFINITION.match(text, start)) if indent == 0 else is_in_a_definition
        # A definition has no `if` with a block, so there an `else` can only be the rest of the line above.
        carries_on = text[start] in ")]" or (is_in_a_definition and _ELSE.match(text, start))
        if lines and not opens_block(text, lines[-1]) and (indent > lines[-1].indent or carries_on):
            lines[-1] = lines[-1]._replace(end=end)
        else:
            lines.append(Line(indent, start, end, end))
    pieces, done = [], 0
    for line in lines:
        if line.end != line.first_end:
            pieces += [text[done : line.start], text[line.start : line.end].replace("\n", " ")]
            done = line.end
    return "".join([*pieces, text[done:], "\n"]), lines


def misaligned(lines: list[Line]) -> int | None:
    """The index of the first line that is indented like none of the blocks around it."""
    levels = [0]
    for index, line in enumerate(lines):
        if line.indent > levels[-1] and index:
            levels.append(line.indent)
        while line.indent < levels[-1]:
            levels.pop()
        if line.indent != levels[-1]:
            return index
    return None


def definition_above(text: str, lines: list[Line], index: int) -> int | None:
    """The index of the `define ...:` in whose block a line stands, if it does."""
    top = next((above for above in range(index, -1, -1) if lines[above].indent == 0), index)
    return top if top != index and _DEFINITION.match(text, lines[top].start) and opens_block(text, lines[top]) else None


def block_under(lines: list[Line], index: int) -> list[Line]:
    return list(takewhile(lambda line: line.indent > lines[index].indent, lines[index + 1 :]))


def extent(text: str, lines: list[Line], index: int) -> int:
    """Where a line ends, with the block under it and any `else` that follows."""
    last = head = lines[index]
    for line in lines[index + 1 :]:
        if line.indent < head.indent or (line.indent == head.indent and not text.startswith("else", line.start)):
            break
        last = line
    return last.end
