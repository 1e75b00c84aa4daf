"""Reads the comments with which an author silences warnings: `# allow: CODE` and `# allow in this file: CODE`."""

import re
from collections.abc import Sequence

_CODES = r"\s*:[ \t]*([\w-]+(?:[ \t]*,[ \t]*[\w-]+)*)"
_HERE = re.compile(r"\ballow" + _CODES, re.IGNORECASE)
_THROUGHOUT = re.compile(r"\ballow in this file" + _CODES, re.IGNORECASE)


def _codes(pattern: re.Pattern[str], text: str) -> set[str]:
    return {code.strip().lower() for found in pattern.findall(text) for code in found.split(",")}


def allowed_in_file(text: str) -> set[str]:
    return _codes(_THROUGHOUT, text)


def allowed_near(lines: Sequence[str], index: int) -> set[str]:
    """By a comment on this line, or on the lines of comment directly above it."""
    if index >= len(lines):
        return set()
    first = index
    while first > 0 and lines[first - 1].lstrip().startswith("#"):
        first -= 1
    return {code for line in lines[first : index + 1] for code in _codes(_HERE, line.partition("#")[2])}


def is_silencing(comment: str) -> bool:
    return bool(_HERE.search(comment) or _THROUGHOUT.search(comment))
