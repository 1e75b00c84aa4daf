"""The keys of game.yaml, and of the zones and variables in any file, as the game's schema describes them."""

import re
from typing import NamedTuple

from ..base import schema
from ..base.json_types import JsonObject

_IN_ANY_FILE = ("zones", "variables")
_KEY = re.compile(r" *(\w+):(?: +|$)")


class Declaring(NamedTuple):
    """The cursor in a mapping whose keys the schema lists."""

    keys: dict[str, JsonObject]  # each with its schema
    key: str | None  # the one whose value is being written, or None if a key is


def find_declaring(before: str, is_the_game_file: bool) -> Declaring | None:
    """`before` is all the text of the file before the cursor."""
    *lines, line = before.split("\n")
    path, depth = list[str](), _indent(line)
    for above in reversed(lines):
        if above.strip()[:1] not in ("", "#") and _indent(above) < depth:
            if not (entry := _KEY.match(above)):
                return None
            path, depth = [entry[1], *path], _indent(above)
    # On its own line, each `{` leads into a mapping, and a comma within it to the next key.
    *opened, last = line.split("{")
    for part in opened:
        if not (entry := _KEY.match(part.rpartition(",")[2])):
            return None
        path.append(entry[1])
    if "}" in last or "#" in last or not (is_the_game_file or (path and path[0] in _IN_ANY_FILE)):
        return None
    entry = _KEY.match(last.rpartition(",")[2] if opened else last)
    keys = _keys_at(path)
    return Declaring(keys, entry[1] if entry else None) if keys else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _keys_at(path: list[str]) -> dict[str, JsonObject]:
    part = schema.load("game")
    for key in path:
        inner = part.get("properties", {}).get(key) or part.get("additionalProperties")
        if not isinstance(inner, dict):
            return {}
        part = schema.resolve("game", inner)
    return {key: schema.resolve("game", inner) for key, inner in part.get("properties", {}).items()}


def words_for(key: JsonObject) -> list[str]:
    """The values that a key may have, if they can be listed."""
    return ["yes", "no"] if key.get("type") == "boolean" else [str(word) for word in key.get("enum", ())]


def key_about(key: JsonObject) -> str:
    words = words_for(key) if "enum" in key else []
    return (str(key.get("description", "")) + f" One of: {', '.join(words)}." * bool(words)).strip()
