"""Gets Pyodide, which is Python for browsers. This library holds no copy of it."""

import hashlib
import io
import json
import os
import tarfile
import urllib.request
import zlib
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

from ..api.writing import write
from ..base.cache_folder import private_folder
from ..base.errors import JunkRulesError, SaveError, UsageError

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"  # of its package on npm
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_PYTHON = "3.14."
_ARCHIVE = f"pyodide-{VERSION}.tgz"
_MOST_BYTES, _BYTES_AT_A_TIME, _SECONDS_TO_WAIT = 50_000_000, 1 << 16, 60


class FetchError(JunkRulesError):
    """Pyodide could not be fetched, or is not what it should be."""


def address() -> str:
    """The setting by which npm goes to a mirror holds here too."""
    registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    return f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/pyodide/-/{_ARCHIVE}"


def fetched(tell: Callable[[float], None]) -> dict[str, bytes]:
    """`tell` hears how much of a download is done, from 0 to 1. After the first, it comes from the cache."""
    folder = private_folder()
    with suppress(OSError):
        if folder and _is_genuine(archive := (folder / _ARCHIVE).read_bytes()):
            return _unpacked(archive)
    archive = _download(tell)
    if not _is_genuine(archive):
        raise FetchError(
            f"What came from {address()} is not Pyodide {VERSION}: its hash is wrong. Nothing was written."
        )
    if folder:
        with suppress(SaveError):
            write(folder / _ARCHIVE, archive)
    return _unpacked(archive)


def at_hand(path: Path) -> dict[str, bytes]:
    """From a folder, or an archive. Its hash is not checked, so any release for the same Python will do."""
    try:
        if path.is_dir():
            folder = next(
                (each for each in (path, path / "package", path / "pyodide") if (each / FILES[0]).is_file()), path
            )
            files = {name: (folder / name).read_bytes() for name in FILES if (folder / name).is_file()}
        else:
            files = _unpacked(path.read_bytes())
    except FileNotFoundError:
        raise UsageError(f"There is no file or folder called {path}.") from None
    except (tarfile.TarError, EOFError, zlib.error):
        files = {}
    how = f"Get it from {address()}"
    if missing := [name for name in FILES if name not in files]:
        raise UsageError(f"{path} is not Pyodide {VERSION}: it has no {missing[0]}. {how}")
    if not (python := _python_of(files)).startswith(_PYTHON):
        raise UsageError(f"{path} is not Pyodide {VERSION}: its Python is {python}, and not {_PYTHON[:-1]}. {how}")
    return files


def _python_of(files: dict[str, bytes]) -> str:
    try:
        return str(json.loads(files["pyodide-lock.json"])["info"]["python"])
    except (ValueError, LookupError, TypeError):
        return "unknown"


def _is_genuine(archive: bytes) -> bool:
    return hashlib.sha256(archive).hexdigest() == SHA256


def _download(tell: Callable[[float], None]) -> bytes:
    archive = bytearray()
    try:
        with urllib.request.urlopen(address(), timeout=_SECONDS_TO_WAIT) as response:
            size = response.length or _MOST_BYTES
            while len(archive) < _MOST_BYTES and (part := response.read(_BYTES_AT_A_TIME)):
                archive += part
                tell(len(archive) / size)
    except (OSError, HTTPException, ValueError) as error:
        problem = f"Pyodide could not be fetched from {address()}: {getattr(error, 'reason', error)}."
        raise FetchError(f"{problem} Try again, or download that file yourself and name it with --pyodide.") from None
    return bytes(archive)


def _unpacked(archive: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        wanted = (member for member in opened if member.isfile() and member.name.partition("/")[2] in FILES)
        return {member.name.partition("/")[2]: file.read() for member in wanted if (file := opened.extractfile(member))}
