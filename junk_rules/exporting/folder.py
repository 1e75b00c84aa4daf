"""Writes an exported page into a folder. It replaces or removes only the files that an earlier export wrote."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..api.writing import write
from ..base.errors import UsageError
from .site import FOLDER, FRONT_PAGE

_LIST = f"{FOLDER}/exported-files.txt"


def check_folder(folder: Path) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"{folder} is a file. --to takes a folder, for the many files of a page.")
    _refuse_to_replace(folder, {FRONT_PAGE} - _written_before(folder))


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    earlier = _written_before(folder)
    _refuse_to_replace(folder, files.keys() - earlier)
    # The list comes first, so that an export which is cut short does not stand in the way of the next.
    _write_list(folder, earlier | files.keys())
    for name, contents in files.items():
        if not (os.path.isfile(folder / name) and (folder / name).read_bytes() == contents):
            write(folder / name, contents, make_folders=True)
    for name in earlier - files.keys():
        with suppress(FileNotFoundError):
            (folder / name).unlink()
    _write_list(folder, set(files))


def _refuse_to_replace(folder: Path, names: set[str]) -> None:
    if taken := sorted(name for name in names if os.path.lexists(folder / name)):
        raise UsageError(
            f"{folder / taken[0]} is not from an earlier export, so nothing was written. Choose another --to."
        )


def _written_before(folder: Path) -> set[str]:
    """A list that has been edited cannot lead to any file outside the page's own folder."""
    try:
        names = (folder / _LIST).read_text("utf-8").splitlines()
        inside = folder.resolve() / FOLDER
        return {name for name in names if name == FRONT_PAGE or inside in (folder / name).resolve().parents}
    except (OSError, ValueError):
        return set()


def _write_list(folder: Path, names: set[str]) -> None:
    write(folder / _LIST, "".join(f"{name}\n" for name in sorted(names)), make_folders=True)
