"""How an explanation quotes an author's text, and says where it stands."""

import os

from ..base.diagnostics import Span
from ..base.resources import ROOT
from ..model import statements as stmt

_BUNDLED = f"{ROOT / 'cards'}{os.sep}"
_LONGEST_QUOTE, _LONGEST_LINE = 90, 110


def quoted(at: Span) -> str:
    """A value as it is written, on one line."""
    return _shortened(" ".join(at.text.split()))


def heading(at: Span) -> str:
    """The first line of a rule or of a statement, as it is written."""
    return _shortened(" ".join(at.text.strip().split("\n")[0].rstrip(": ").split()))


def heading_of(rule: stmt.Rule) -> str:
    """Without any statement that follows on the same line."""
    at = rule.header.at
    body = rule.body if isinstance(rule, stmt.Reaction) else ()
    return heading(at._replace(end=min([at.end, *(each.at.start for each in body if each.at.start > at.start)])))


def _shortened(text: str) -> str:
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[: _LONGEST_QUOTE - 3]}...`"


def line_of(at: Span) -> int:
    """The line of its first word. A block of code in a card file may start with empty lines."""
    return at.snippet.position(at.start + len(at.text) - len(at.text.lstrip()))[0]


def place(at: Span) -> str:
    return f"{short_path(at.path)}:{line_of(at)}"


def short_path(path: str) -> str:
    """A bundled game's files go by the game's name, wherever they are installed."""
    return path.removeprefix(_BUNDLED)


def below(reason: str) -> str:
    """A reason as indented lines. A long one has a line for each definition that it follows."""
    steps = reason.split(", as at ") if len(reason) > _LONGEST_LINE else [reason]
    return "  " + ", as\n    at ".join(steps)
