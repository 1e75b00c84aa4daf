"""Tells what kind of thing belongs where the cursor is. It reads only the text, which is seldom valid while typing."""

import os
import re
from typing import Literal, NamedTuple

from ..model.declarations import Package
from ..packages.layout import GAME_FILE, RULES
from .declaring import Declaring, find_declaring

# What is being written: standing rules, statements, a value, the key of a card, or the value of a plain key.
Writing = Literal["rules", "statements", "value", "key", "data"]

_ENTRY = re.compile(r"([ -]*)(\w+):(?: +|$)")
_GENERAL: dict[str, Writing] = {"rules": "rules", "fallback_rules": "rules", "active_if": "value", "expect": "value"}
_GENERAL |= {"setup": "statements", "given": "statements", "run": "statements"}


class Cursor(NamedTuple):
    writing: Writing
    typed: str  # the part of its line before it, from where the code or the value starts
    key: str = ""  # in YAML, the key whose value it is in
    above: str = ""  # the code above it, as far as the key, the rule or the card that it is in
    declaring: Declaring | None = None  # in data, such as a zone's, whose keys are the same in every game


def find_cursor(path: str, before: str, package: Package) -> Cursor:
    """`before` is all the text of the file before the cursor."""
    *lines, line = before.split("\n")
    if path.lower().endswith(RULES):
        start = max((index for index, each in enumerate(lines) if each[:1].isalpha()), default=0)
        return Cursor("statements" if line[:1] == " " else "rules", line.lstrip(), above="\n".join(lines[start:]))
    found, own_depth = None, _indent(line)
    if entry := _ENTRY.match(line):
        found = Cursor(_kind(entry[2], package), line[entry.end() :].lstrip("'["), entry[2])
    # Rules can have lines that look like keys, such as `else:`, so the outermost key that holds code decides.
    depth, outermost = own_depth, ""
    for index in reversed(range(len(lines))):
        if not lines[index].strip() or _indent(lines[index]) >= depth:
            continue
        entry, depth, outermost = _ENTRY.match(lines[index]), _indent(lines[index]), lines[index]
        if entry and (writing := _kind(entry[2], package)) != "data":
            above = lines[index + 1 :]
            is_in_a_rule = writing == "rules" and any(each.strip() and _indent(each) < own_depth for each in above)
            found = Cursor("statements" if is_in_a_rule else writing, line.lstrip(" -"), entry[2], "\n".join(above))
        elif entry and lines[index][entry.end() :].startswith(("|", ">")):
            found = Cursor("data", line.lstrip(), entry[2])
    # A zone's or a variable's key is never code, even if some card has an effect of that name.
    is_data = not found or found.writing == "data" or outermost.startswith(("zones:", "variables:"))
    if is_data and (declaring := find_declaring(before, os.path.basename(path) == GAME_FILE)):
        return Cursor("data", re.split(r"[{,:\[] *", line)[-1].lstrip(), declaring.key or "", declaring=declaring)
    if found or not outermost.startswith(("cards:", "patch:")):
        return found or Cursor("data", line.lstrip(" -"))
    return Cursor("key", line.lstrip(" -"), above=re.split(r"\n *- ", before)[-1])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _kind(key: str, package: Package) -> Writing:
    modes = {each.fields.get(key.lower()) for each in package.types.values()}
    return _GENERAL.get(key) or ("statements" if "effect" in modes else "value" if "formula" in modes else "data")
