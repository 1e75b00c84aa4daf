"""Puts pictures of cards in a folder, under names that any system takes, and never over an author's own picture."""

import re
import struct
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ..api.writing import write
from ..base.errors import UsageError
from .sizes import INCH
from .typesetter import DOTS_PER_INCH

_LONGEST_NAME = 50
_HEADER_BYTES = 33  # A PNG's signature and first chunk.
_OUR_MARK = b"Software\0junk-rules print"
_OF_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names for itself.


def write_pngs(folder: Path, titles: Sequence[str], pictures: Sequence[bytes]) -> None:
    paths = [folder / name for name in _file_names(titles)]
    if taken := next((path for path in paths if path.exists() and not _is_ours(path)), None):
        raise UsageError(f"{taken} is not a card that was printed before, so nothing was written. Choose another --to.")
    for path, picture in zip(paths, pictures, strict=True):
        write(path, _stamped(picture), make_folders=True)


def _file_names(titles: Sequence[str]) -> Iterator[str]:
    used = set[str]()
    for title in titles:
        letters = (each if unicodedata.category(each)[0] in "LMN" else " " for each in title.replace("'", ""))
        stem = "-".join(unicodedata.normalize("NFC", "".join(letters)).casefold().split())[:_LONGEST_NAME] or "card"
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        stem = next(each for each in stems if each not in used and not _OF_DEVICES.fullmatch(each))
        used.add(stem)
        yield f"{stem}.png"


def _stamped(picture: bytes) -> bytes:
    """With its resolution in the file, other programs give the card its true size."""
    dots_per_metre = round(DOTS_PER_INCH * 1000 / INCH)
    chunks = _chunk(b"tEXt", _OUR_MARK) + _chunk(b"pHYs", struct.pack(">IIB", dots_per_metre, dots_per_metre, 1))
    return picture[:_HEADER_BYTES] + chunks + picture[_HEADER_BYTES:]


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _OUR_MARK in file.read(_HEADER_BYTES + 100)
