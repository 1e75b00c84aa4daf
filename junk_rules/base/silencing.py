"""Reads the comments with which an author silences warnings: `# allow: CODE` and `# allow in this file: CODE`."""

import re
from collections.abc import Sequence

from .text import TYPOGRAPHY

_CODES = r" *: *([\w-]+(?: *, *[\w-]+)*)"
_HERE = re.compile(r"\ballow" + _CODES, re.IGNORECASE)
_THROUGHOUT = re.compile(r"\ballow +in +this +file" + _CODES, re.IGNORECASE)


def _codes(pattern: re.Pattern[str], text: str) -> set[str]:
    as_typed = text.translate(TYPOGRAPHY).replace("\t", " ")
    return {code.strip().lower() for found in pattern.findall(as_typed) for code in found.split(",")}


def allowed_in_file(text: str) -> set[str]:
    return _codes(_THROUGHOUT, text)


def allowed_by(remark: str) -> set[str]:
    return _codes(_HERE, remark)


def allowed_near(lines: Sequence[str], index: int) -> set[str]:
    """By a comment on or directly above this line, or any line that it is indented under, such as a rule's first."""
    codes, indent, is_near = set[str](), None, False
    for line in reversed(lines[: index + 1]):
        text = line.lstrip()
        if not text.startswith("#"):
            depth = len(line) - len(text)
            is_near = bool(text) and (indent is None or depth < indent)
            indent = depth if is_near else indent
        elif indent is None:
            is_near = True
        if is_near:
            codes |= allowed_by(line.partition("#")[2])
        elif indent == 0:
            break
    return codes


def is_silencing(comment: str) -> bool:
    return bool(allowed_by(comment) or allowed_in_file(comment))
