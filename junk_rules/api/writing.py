"""Writes a file in such a way that a crash leaves any older one whole."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from ..base.errors import SaveError


def write(path: str | os.PathLike[str], text: str | bytes, make_folders: bool = False, encoding: str = "utf-8") -> None:
    try:
        if make_folders:
            # If a file stands where a folder should, `obstacle` has better words for it.
            with suppress(FileExistsError, NotADirectoryError):
                Path(path).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text, encoding)
    except OSError as error:
        raise SaveError(f"{os.fspath(path) or 'The file'} cannot be written: {error.strerror or error}.") from error


def obstacle(path: str | os.PathLike[str]) -> str | None:
    """Why no file can be written at this path, as far as can be told without trying."""
    name = os.fspath(path)
    if not name:
        return "its name is empty"
    try:
        mode = os.stat(name).st_mode
    except ValueError:
        return "its name holds a character that a file's name cannot"
    except FileNotFoundError:
        if os.path.basename(name) in ("", os.curdir, os.pardir):
            return "that is the name of a folder, and not of a file"
        folder = os.path.dirname(os.path.realpath(name))
        return None if os.path.isdir(folder) else f"there is no folder {folder}"
    except NotADirectoryError:
        return "a part of its path is a file, and not a folder"
    except OSError as error:
        return error.strerror or str(error)
    if stat.S_ISDIR(mode):
        return "it is a folder, and not a file"
    # Writing replaces what was there, which would destroy a pipe or a device such as /dev/null.
    return None if stat.S_ISREG(mode) else "it is a pipe, a device or a socket, and not an ordinary file"


def write_atomically(path: str | os.PathLike[str], text: str | bytes, encoding: str = "utf-8") -> None:
    """A link stays a link, and the file that it leads to is replaced. Any OSError names `path`."""
    if reason := obstacle(path):
        raise OSError(errno.EINVAL, reason, os.fspath(path))
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(text if isinstance(text, bytes) else text.encode(encoding, "backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
