"""Takes a package or an expansion that a program gives as a mapping: of files, or of a card file's own keys."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

from ..base import schema
from ..base.errors import UsageError
from ..base.text import identifier, nearest
from .encodings import tidy
from .layout import JSON, READABLE, YAML

DATA_FILE = "cards.json"


def as_files(given: Mapping[Any, Any]) -> dict[str, str]:
    """The keys of a card file, and slips for them, make one such file in JSON. Any other key names a file."""
    files, data, card_file_keys = {}, {}, schema.load("cards")["properties"]
    for key, value in given.items():
        name = os.fspath(key) if isinstance(key, os.PathLike) else str(key)
        is_near_a_key = not isinstance(value, str) and nearest(name, card_file_keys, 0.75)
        if identifier(name) in card_file_keys or (is_near_a_key and "." not in name):
            data[name] = value
        else:
            files[name] = _text_of(name, value)
    if data and DATA_FILE in files:
        raise UsageError(f"A mapping with the key `{next(iter(data))}` cannot also have a file called {DATA_FILE}.")
    return files | ({DATA_FILE: _as_json(data)} if data else {})


def _text_of(name: str, value: object) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, Mapping) and name.lower().endswith((*YAML, JSON)):
        return _as_json(value)
    if name.lower().endswith(READABLE):
        raise UsageError(f"The file {name} should be given as text, and not as {type(value).__name__}.")
    return ""


def _as_json(data: Mapping[Any, Any]) -> str:
    """The first card is on line 1, the second on line 2 and so on, so that a fault's line is the number of its row."""
    parts = []
    try:
        for key, value in sorted(data.items(), key=lambda entry: entry[0] != "cards"):
            plain = _plain(value)
            if isinstance(plain, list):
                parts.append(f"{_dumped(str(key))}: [" + ",\n".join(map(_dumped, plain)) + "]")
            else:
                parts.append(f"{_dumped(str(key))}: {_dumped(plain)}")
    except RecursionError:
        raise UsageError("This data is nested too deeply, or holds itself.") from None
    return "{" + ",\n".join(parts) + "}\n"


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _plain(value: Any) -> object:
    if isinstance(value, str):
        return tidy(value)
    if value is None or isinstance(value, bool | int):
        return value
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if hasattr(value, "columns"):
        raise UsageError('Give a data frame as a list of rows: `frame.to_dict("records")`.')
    if isinstance(value, bytes):
        raise UsageError("A card cannot hold bytes. Decode them first.")
    if isinstance(value, Iterable):
        return [_plain(item) for item in (sorted(value, key=str) if isinstance(value, set | frozenset) else value)]
    # Anything else is read from its text, as a cell would be. These are how data frames mark an empty cell.
    return None if str(value) in ("nan", "NaN", "NaT", "<NA>") else str(value)
