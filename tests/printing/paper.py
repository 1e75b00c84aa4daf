"""Reads printed pages with PDFium, which shares nothing with the program that made them. Lengths are in millimetres."""

import math
import struct
import zlib
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import yaml

POINT = 25.4 / 72
COLOURS = {"Ash": "#e01010", "Birch": "#10b010", "Cedar": "#1010e0", "Deal": "#e010e0", "Elm": "#10c0c0"}


def game(cards, look=None, fields=None, **more):
    """The files of a game that does nothing. Each name in COLOURS is also a type, with that colour."""
    types = {"card": {"starts_in": "deck", "fields": {"cost": "number", "play": "effect"} | (fields or {})}}
    types |= {name.lower(): {} for name in COLOURS}
    zones = {"deck": {}, "hand": {"per": "player", "seen_by": "owner"}}
    declared = {"format": 1, "name": "Grove", "players": {"min": 2, "max": 3}, "zones": zones, "types": types} | more
    colours = {name.lower(): {"colour": colour} for name, colour in COLOURS.items()}
    files = {
        "game.yaml": declared,
        "cards/cards.yaml": {"cards": [{"type": "ash"} | card for card in cards]},
        "look.yaml": {"look": {"types": colours} | (look or {})},
    }
    as_text = {
        name: yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10**6) for name, data in files.items()
    }
    return as_text | {"rules/game.rules": "to play the game: stop\n"}


def png(colour, side=8):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = zlib.compress((b"\0" + bytes.fromhex(colour[1:]) * side) * side)
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Page:
    DOTS = 14  # to a millimetre. A box may come out one dot too large on each side

    def __init__(self, page):
        self.page, self.size = page, tuple(length * POINT for length in page.get_size())
        self.words = page.get_textpage()
        self.text = " ".join(self.words.get_text_range().split())
        self._pixels = None

    @property
    def pixels(self):
        if self._pixels is None:
            self._pixels = self.page.render(self.DOTS * POINT, rev_byteorder=True).to_numpy()[:, :, :3].copy()
        return self._pixels

    def box_of(self, colour):
        """Around all that has this colour, or None."""
        red, green, blue = (self.pixels[:, :, index] == part for index, part in enumerate(bytes.fromhex(colour[1:])))
        near = red & green & blue
        rows, columns = (np.flatnonzero(near.sum(axis=axis) > self.DOTS) for axis in (1, 0))
        if not len(rows):
            return None
        return Box(*(edge / self.DOTS for edge in (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1)))

    def is_dark_near(self, x, y):
        row, column = round(y * self.DOTS), round(x * self.DOTS)
        return self.pixels[row - 2 : row + 3, column - 2 : column + 3].max(axis=2).min() < 110

    def _first_letter_of(self, text):
        return self.words.search(text, match_case=True).get_next()[0]

    def place_of(self, text):
        first = self._first_letter_of(text)
        boxes = [self.words.get_charbox(index) for index in (first, first + len(text) - 1)]
        x, y = (boxes[0][0] + boxes[1][2]) / 2, (boxes[0][1] + boxes[1][3]) / 2
        return x * POINT, self.size[1] - y * POINT

    def degrees_of(self, text):
        return round(math.degrees(pdfium.raw.FPDFText_GetCharAngle(self.words, self._first_letter_of(text)))) % 360

    def points_of(self, text):
        return pdfium.raw.FPDFText_GetFontSize(self.words, self._first_letter_of(text))

    def font_of(self, text):
        return self.words.get_textobj(self._first_letter_of(text)).get_font().get_base_name()


def pages(path):
    return [Page(page) for page in pdfium.PdfDocument(path.read_bytes())]


def text_of(path):
    return " ".join(page.text for page in pages(path))
