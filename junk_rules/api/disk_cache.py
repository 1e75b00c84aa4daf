"""Keeps frozen programs on disk, so that the next process need not compile the same files.

An entry is named after all that it was made from: the game's files, this library's files, and this Python. It starts
with a checksum of that name and its contents. So one that is stale, damaged or out of place is never thawed. Whatever
goes wrong here, the game is simply compiled.
"""

import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..base import limits
from ..base.cache_folder import is_private, private_folder
from ..base.resources import PACKAGE, ROOT

_SUFFIX = ".junk-rules-cache"
_MOST_ENTRIES, _MOST_BYTES = 100, 200_000_000
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_IMPORTED = time.time_ns()


def _files_under(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(folder):
        if not entry.is_dir():
            yield entry
        elif entry.name not in ("__pycache__", "cards"):
            yield from _files_under(entry.path)


@cache
def _library() -> str | None:
    """What tells this copy of the library from any other. None if it has changed since it was imported."""
    folders = {str(PACKAGE)} | {str(ROOT / name) for name in ("grammars", "schemas") if ROOT != PACKAGE}
    found = [(entry.path, entry.stat()) for folder in folders for entry in _files_under(folder)]
    if not found or any(each.st_ctime_ns > _IMPORTED for _, each in found):
        return None
    return repr(sorted((path, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for path, each in found))


def _entry(files_digest: str) -> Path | None:
    folder = private_folder()
    if folder is None or (library := _library()) is None:
        return None
    bounds = [(name, value) for name, value in vars(limits).items() if name.isupper()]
    made_from = ascii((files_digest, library, bounds, sys.version, sys.flags.optimize))
    return folder / (hashlib.sha256(made_from.encode()).hexdigest() + _SUFFIX)


def _checksum(entry: Path, frozen: bytes) -> bytes:
    return hashlib.sha256(entry.name.encode() + frozen).digest()


def is_in_use() -> bool:
    return private_folder() is not None and _library() is not None


def fetch(files_digest: str) -> bytes | None:
    with suppress(OSError):
        entry = _entry(files_digest)
        if entry is None or not entry.is_file():  # To open a pipe would wait for ever.
            return None
        with entry.open("rb") as file:
            found = os.fstat(file.fileno())
            if not is_private(found) or found.st_size > _MOST_BYTES:
                return None
            checksum, frozen = file.read(_CHECKSUM_BYTES), file.read()
        if checksum == _checksum(entry, frozen):
            with suppress(OSError):
                os.utime(entry)  # Those that have gone unused the longest are dropped first.
            return frozen
    return None


def store(files_digest: str, frozen: bytes) -> None:
    """Other processes see the old entry or the new one, and never a part of it."""
    with suppress(OSError):
        if entry := _entry(files_digest):
            handle, draft = tempfile.mkstemp(_SUFFIX, dir=entry.parent)
            with open(handle, "wb") as file:
                file.write(_checksum(entry, frozen) + frozen)
            os.replace(draft, entry)
            _drop_the_oldest(entry.parent)


def _drop_the_oldest(folder: Path) -> None:
    """A draft that a crash has left behind goes in its turn."""
    entries = sorted(((path.stat(), path) for path in folder.glob(f"*{_SUFFIX}")), key=lambda pair: -pair[0].st_mtime)
    size = 0
    for number, (found, path) in enumerate(entries):
        size += found.st_size
        if number >= _MOST_ENTRIES or size > _MOST_BYTES:
            path.unlink()
