"""Where the grammar and compiled games are kept between runs. What lies there is run, so it must be private."""

import os
import stat
from pathlib import Path

import platformdirs

SETTING = "JUNK_RULES_CACHE"  # in the environment: another folder, or `off`


def private_folder() -> Path | None:
    """None if there is to be no cache, or if anyone but this user could write there."""
    chosen = os.environ.get(SETTING, "")
    if chosen.lower() == "off":
        return None
    try:
        folder = Path(chosen) if chosen else platformdirs.user_cache_path("junk_rules") / "private"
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
