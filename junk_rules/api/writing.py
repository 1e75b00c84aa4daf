"""Writes a file in such a way that a crash leaves any older one whole."""

import os
import secrets
from pathlib import Path

from ..base.errors import SaveError


def write(path: str | os.PathLike[str], text: str) -> None:
    try:
        write_atomically(Path(path), text)
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {error.strerror or error}.") from error


def write_atomically(path: Path, text: str) -> None:
    path = path.resolve()
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            draft.chmod(path.stat().st_mode)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
