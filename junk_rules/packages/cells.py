"""Splits the text of a CSV or TSV file into cells, each with its place in the text, so that one can be rewritten."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple


class Cell(NamedTuple):
    text: str  # without its quotes, and without the spaces around it
    start: int
    end: int
    is_unclosed: bool = False  # It starts with a quote, and does not end with one.


@cache
def _pattern(delimiter: str) -> re.Pattern[str]:
    """People type spaces around a cell's quotes, which CSV forbids. A quote inside a bare cell is only an inch mark."""
    stop = re.escape(delimiter) + r"\n"
    spaces = "" if delimiter == "\t" else " *+"
    # Programs that write tabs often use no quoting at all, so there a cell may start with a quoted word.
    quoted_word = rf'(?!"[^"{stop}]*")' if delimiter == "\t" else ""
    quoted = rf'{spaces}"(?P<quoted>(?:[^"]++|"")*+)" *+(?![^{stop}])'
    return re.compile(rf'{quoted}|(?P<unclosed>{quoted_word}{spaces}")?[^{stop}]*')


def rows_of(text: str, delimiter: str) -> Iterator[list[Cell]]:
    match, offset = _pattern(delimiter).match, 0
    while offset < len(text):
        row = []
        while True:
            found = match(text, offset)
            assert found
            content = found[0] if found["quoted"] is None else found["quoted"].replace('""', '"')
            row.append(Cell(content.strip(), offset, found.end(), found["unclosed"] is not None))
            offset = found.end() + 1
            if text[offset - 1 : offset] != delimiter:
                break
        yield row


def as_cell(text: str, delimiter: str, was_quoted: bool) -> str:
    needs_quotes = was_quoted or any(character in text for character in (delimiter, '"', "\n"))
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text
