"""Writes an exported page into a folder or a zip. It replaces or removes only what an earlier export wrote."""

import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..api.writing import write
from ..base.errors import UsageError
from .engine import zipped
from .site import FOLDER, FRONT_PAGE

_LIST = f"{FOLDER}/exported-files.txt"
_OUR_MARK = b"junk-rules export"


def is_a_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip" and not target.is_dir()


def check_target(name: str) -> None:
    target = Path(name)
    if is_a_zip(target):
        _refuse_to_replace(target.parent, set() if _is_our_zip(target) else {target.name})
    elif not name or (not target.is_dir() and (os.path.lexists(target) or target.suffix.lower() in (".html", ".htm"))):
        raise UsageError(f"A page is many files, so --to takes a folder or a .zip, and `{name}` is neither.")
    else:
        _refuse_to_replace(target, {FRONT_PAGE} - _written_before(target))


def _is_our_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _OUR_MARK
    except (OSError, zipfile.BadZipFile):
        return False


def write_site(target: Path, files: Mapping[str, bytes]) -> None:
    """`check_target` must have passed it."""
    if is_a_zip(target):
        write(target, zipped(files, _OUR_MARK), make_folders=True)
    else:
        _write_folder(target, files)


def _write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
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
