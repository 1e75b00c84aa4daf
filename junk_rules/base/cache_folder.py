"""Where the grammar and compiled games are kept between runs. What lies there is run, so it must be private."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

SETTING = "JUNK_RULES_CACHE"  # in the environment: another folder, or `off`


def private_folder() -> Path | None:
    """None if there is to be no cache, or if anyone but this user could write there."""
    chosen = os.environ.get(SETTING, "")
    if chosen.lower() == "off":
        return None
    try:
        folder = Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("junk_rules") / "private"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        found = folder.stat()
    except (OSError, RuntimeError, ValueError):  # There may be no home folder, or one that cannot be written.
        return None
    return folder if is_private(found) else None


def is_private(found: os.stat_result) -> bool:
    """Windows has neither of these marks. There the user's own folder for local data is private to begin with."""
    if not hasattr(os, "geteuid"):
        return True
    return found.st_uid == os.geteuid() and not found.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


@contextmanager
def vouched_for(path: Path) -> Iterator[Path]:
    """For a file in the folder that another library reads and writes. It is emptied unless it is as it was left."""
    seal = path.with_name(f"{path.name}.sha256")
    is_sound = all(each.is_file() and is_private(each.stat()) for each in (path, seal))
    if not (is_sound and seal.read_bytes() == _checksum(path)):
        for each in (path, seal):
            each.unlink(missing_ok=True)
            each.touch(mode=0o600)
    yield path
    if seal.read_bytes() != (checksum := _checksum(path)):
        seal.write_bytes(checksum)


def _checksum(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
