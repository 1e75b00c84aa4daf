"""The sizes of cards and of paper. Every length in this folder is in millimetres."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..base.errors import UsageError
from ..base.text import TYPOGRAPHY, identifier, join

INCH = 25.4
BLEED = INCH / 8


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} x {round(self.height, 2):g} mm"

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)


CARD_SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 89),
    "euro": Size(59, 92),
    "us": Size(56, 87),
    "mini-euro": Size(44, 68),
    "mini-us": Size(41, 63),
    "tarot": Size(70, 120),
    "square": Size(70, 70),
}
PAPER_SIZES = {
    "a4": Size(210, 297),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "legal": Size(8.5 * INCH, 14 * INCH),
}
A_PAGE_FOR_EACH_CARD = "card"  # in place of a size of paper

_SHORTEST, _LONGEST, _MOST_OFFSET = 20, 1000, 10
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
_UNIT = "|".join(_UNITS)
_SIZE = re.compile(rf"(\d{{1,4}}(?:[.,]\d+)?)({_UNIT})[x*](\d{{1,4}}(?:[.,]\d+)?)({_UNIT})")
_OFFSET = re.compile(r"([+-]?\d*\.?\d+)(?:mm)?,([+-]?\d*\.?\d+)(?:mm)?")


def read_size(text: str, named: Mapping[str, Size], flag: str) -> Size:
    """One of the names, or a width and a height such as `63x88` or `2.5x3.5in`."""
    if size := named.get(identifier(text).replace("_", "-")):
        return size
    found = _SIZE.fullmatch(_compact(text))
    if not found:
        raise UsageError(f"{flag} cannot be `{text}`. Give {join([*named], 'or')}, or a size such as 63x88 or 2x3.5in.")
    width, height = (float(number.replace(",", ".")) for number in (found[1], found[3]))
    size = Size(width * _UNITS[found[2] or found[4]], height * _UNITS[found[4] or found[2]])
    if min(size) < _SHORTEST or max(size) > _LONGEST:
        bounds = f"Each side must be from {_SHORTEST} to {_LONGEST:,} mm"
        raise UsageError(f"{flag} {text} is {size}. {bounds}. For inches, write them as in 2.5x3.5in.")
    return size


def read_offset(text: str) -> tuple[float, float]:
    found = _OFFSET.fullmatch(_compact(text))
    if not found or any(abs(float(each)) > _MOST_OFFSET for each in found.groups()):
        wanted = f"millimetres to the right and down, each from -{_MOST_OFFSET} to {_MOST_OFFSET}"
        raise UsageError(f"--offset cannot be `{text}`. Give {wanted}, as in 1.5,-0.5.")
    return float(found[1]), float(found[2])


def _compact(text: str) -> str:
    return "".join(text.translate(TYPOGRAPHY).lower().split())
