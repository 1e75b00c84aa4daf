"""Finds the fix for a line of rules that has errors."""

import re
from typing import NamedTuple

from ..base.diagnostics import Span
from ..base.text import TYPOGRAPHY
from ..syntax.lines import QUOTE_OR_COMMENT
from .mender import OPENS_A_BLOCK, Lines, Mender, under, with_any_body
from .refused import RefusedLine
from .rewording import pattern
from .trials import Trial

_LONGEST_LINE = 400
_FIRST_MASK = 0xE000  # Unicode leaves the characters from here on for private use.
_LINE_BREAK = "\x1f"  # It stands for a break in a continued line, and counts as a space.


class Fix(NamedTuple):
    at: Span
    text: str
    is_whole: bool  # If not, the line still has an error afterwards.


class Masked:
    """A line with each text in quotes as one character, and with plain punctuation."""

    def __init__(self, written: str) -> None:
        self.hidden: list[str] = []
        self.breaks = re.findall(r"\s*\n\s*", written)
        self.text = re.sub(r"\s*\n\s*", _LINE_BREAK, QUOTE_OR_COMMENT.sub(self._hide, written).translate(TYPOGRAPHY))

    def _hide(self, found: re.Match[str]) -> str:
        self.hidden.append(found[0])
        return f'"{chr(_FIRST_MASK + len(self.hidden) - 1)}"'

    def restored(self, text: str) -> str:
        shown = {f'"{chr(_FIRST_MASK + index)}"': hidden for index, hidden in enumerate(self.hidden)}
        return re.sub(r'"[\ue000-\uf8ff]"', lambda found: shown.get(found[0], found[0]), text)


def find_fix(line: RefusedLine, trial: Trial) -> Fix | None:
    if line.first_part != line.at and (fix := _missing_colon(line, trial)):
        return fix
    masked = Masked(line.at.text)
    if len(masked.text) > _LONGEST_LINE or any(hidden.startswith("#") for hidden in masked.hidden):
        return None
    return _fix(line, line.at, masked, masked.text, trial)


def _missing_colon(line: RefusedLine, trial: Trial) -> Fix | None:
    """Without its colon, a heading runs on into the lines below it."""
    masked = Masked(line.first_part.text)
    below = line.simplified[line.first_part.end : line.at.end].split()[0]
    starts_a_statement = trial.verb(below) or OPENS_A_BLOCK.match(below) or below in ("let", "modify", "you")
    is_an_item = below.startswith('"') and pattern("choose one").match(masked.text)
    if not OPENS_A_BLOCK.match(masked.text) or not (starts_a_statement or is_an_item) or below in ("if", "for"):
        return None
    return _fix(line, line.first_part, masked, pattern(r",?(?: then)?$").sub("", masked.text, count=1) + ":", trial)


def _fix(line: RefusedLine, at: Span, masked: Masked, text: str, trial: Trial) -> Fix | None:
    form = trial.site.form
    is_else = pattern(r"(?:else|otherwise|elif|elsif|elseif)\b").match(text)
    if is_else and not pattern(r"(?:if|unless|else if|elif|may|choose)\b").match(line.above):
        return None

    def fits(lines: Lines) -> bool:
        if lines[-1].endswith(":") and len(lines) == 1:
            lines = with_any_body(lines[0][:-1])
        if is_else:
            lines = ["if yes: stop", *lines]
        elif text.startswith('"') and form == "statement":
            lines = under("choose one", lines)
        elif form == "lasting rule":
            lines = ["phase any: stop", *under("until any ends", lines)]
        return trial.accepts(masked.restored("\n".join(lines)).replace(_LINE_BREAK, " "))

    mender = Mender(trial)
    if form == "value":
        value = mender.value(text.removesuffix("."), lambda new: fits([new]))
        lines = [value] if value else None
    else:
        lines = mender.line(text, fits, is_rule=form != "statement")
    if lines is None and not trial.rivals and (stop := re.search(r"(?<=[\w)\"])[.!]$", text)):
        lines = [text[: stop.start()]]  # The full stop hides what else is wrong.
    if lines is None or [each.lower() for each in lines] == [masked.text.lower()]:
        return None
    line_break = masked.breaks[0] if masked.breaks and len(lines) == 1 else " "
    new = masked.restored(f"\n{' ' * line.indent}".join(lines)).replace(_LINE_BREAK, line_break)
    return Fix(at, new, fits(lines))
