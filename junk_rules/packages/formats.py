"""The version that a file states, where that is newer than this release can read."""

import re

from ..base import limits

# A deck list and a template have no keys, so they state their format in a remark.
_REMARK = re.compile(r"^[ \t]*(?:#|//)[ \t]*format:[ \t]*(\d{1,9})[ \t\r]*$", re.MULTILINE | re.IGNORECASE | re.ASCII)
HOW_TO_READ_IT = "Upgrade junk-rules."


def too_new(stated: str) -> str:
    return f"This file is in format {stated}, and this release reads up to {limits.FORMAT}."


def remark_of_a_newer_format(text: str) -> re.Match[str] | None:
    """Its first group is the number."""
    return next((found for found in _REMARK.finditer(text) if int(found[1]) > limits.FORMAT), None)
