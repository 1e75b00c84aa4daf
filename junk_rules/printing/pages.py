"""Lays cards and boards out on pages. templates/pages.typ only puts each thing where this says."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..base.errors import UsageError
from .boards import Board
from .sizes import BLEED, Size

_MARGIN = 6  # which a printer may not reach
_BOARD_MARGIN = 12
_MARK_GAP, _MARK_LENGTH, _CROSS_ARM = 1, 4, 1.5
# A board's nearest places are this far apart: at least enough for a pawn, and more if its sheets have room.
_SMALLEST_CELL, _LARGEST_CELL = 28, 45
_BOARD_HEAD = 24  # for its name and its legend
_NARROWEST_BOARD = 120

Kind = Literal["front", "back", "board"]
Line = tuple[float, float, float, float]  # from one point to another


class Piece(NamedTuple):
    """A thing on a page. Its place and size are those of what is left once it is cut out."""

    kind: Kind
    number: int  # in the list of its kind
    x: float
    y: float
    width: float
    height: float
    bleed: float
    degrees: int = 0  # by which it is turned, clockwise
    # For a board: its whole size, and how far into it this piece starts.
    whole: Size | None = None
    skipped: tuple[float, float] = (0, 0)


class Page(NamedTuple):
    size: Size
    pieces: Sequence[Piece] = ()
    marks: Sequence[Line] = ()
    caption: str = ""
    bleed: float = 0  # that lies around `size`, which is then the PDF's TrimBox


class Sheets(NamedTuple):
    """How cards are to be printed."""

    card: Size
    paper: Size | None  # None for a page that is just one card
    bleed: float = 0
    has_marks: bool = True
    has_backs: bool = False
    offset: tuple[float, float] = (0, 0)  # of the backs, as they are seen


def page_for(kind: Kind, number: int, size: Size, bleed: float = 0, is_bleed_seen: bool = False) -> Page:
    """One thing alone. A picture has no TrimBox, so there the bleed must be part of the page."""
    if is_bleed_seen:
        whole = Size(size.width + 2 * bleed, size.height + 2 * bleed)
        return Page(whole, [Piece(kind, number, bleed, bleed, *size, bleed, whole=size)])
    return Page(size, [Piece(kind, number, 0, 0, *size, bleed, whole=size)], bleed=bleed)


def pages_of_cards(cards: Sequence[tuple[int, int]], sheets: Sheets) -> Iterator[Page]:
    """Each card is the numbers of its front and of its back. A page of backs follows that of their fronts."""
    paper = sheets.paper
    if paper is None:
        for front, back in cards:
            yield page_for("front", front, sheets.card, sheets.bleed)
            yield from [page_for("back", back, sheets.card, sheets.bleed)] * sheets.has_backs
        return
    spots = _spots(sheets, paper)
    batches = [cards[first : first + len(spots)] for first in range(0, len(cards), len(spots))]
    for count, batch in enumerate(batches, 1):
        fronts = [spot._replace(number=front) for spot, (front, _) in zip(spots, batch, strict=False)]
        marks = [*_marks_around(fronts), *_crosses_on(fronts)] if sheets.has_marks else []
        yield Page(paper, fronts, marks, f"Sheet {count} of {len(batches)}. Print at actual size.")
        if sheets.has_backs:
            backs = [_behind(front, back, paper, sheets.offset) for front, (_, back) in zip(fronts, batch, strict=True)]
            yield Page(paper, backs, list(_marks_around(backs)) if sheets.has_marks else [])


def _spots(sheets: Sheets, paper: Size) -> list[Piece]:
    """Cards lie on their side if more of them fit that way."""
    upright, turned = _grid(sheets.card, sheets.bleed, paper, 0), _grid(sheets.card.turned, sheets.bleed, paper, 90)
    if not (upright or turned):
        problem = f"A card of {sheets.card} does not fit on paper of {paper}, with margins of {_MARGIN} mm."
        raise UsageError(f"{problem} Choose a larger --paper, or `--paper card` for pages of the card's own size.")
    return max(upright, turned, key=len)


def _grid(card: Size, bleed: float, paper: Size, degrees: int) -> list[Piece]:
    def starts(length: float, room: float) -> list[float]:
        step = length + 2 * bleed
        count = math.floor((room - 2 * _MARGIN) / step)
        return [(room - count * step) / 2 + number * step + bleed for number in range(count)]

    columns, rows = starts(card.width, paper.width), starts(card.height, paper.height)
    return [Piece("front", 0, x, y, *card, bleed, degrees) for y in rows for x in columns]


def _behind(front: Piece, back: int, paper: Size, offset: tuple[float, float]) -> Piece:
    """The sheet is turned over like the page of a book, so left and right change places."""
    x, y = paper.width - front.x - front.width + offset[0], front.y + offset[1]
    return front._replace(kind="back", number=back, x=x, y=y, degrees=-front.degrees)


def _corners(pieces: Sequence[Piece]) -> list[tuple[float, float]]:
    corners = [(x, y) for each in pieces for x in (each.x, each.x + each.width) for y in (each.y, each.y + each.height)]
    return sorted({(round(x, 4), round(y, 4)) for x, y in corners})


def _marks_around(pieces: Sequence[Piece]) -> Iterator[Line]:
    """In the margins, at both ends of each cut."""
    xs, ys = (sorted(set(each)) for each in zip(*_corners(pieces), strict=True))
    near, far = pieces[0].bleed + _MARK_GAP, pieces[0].bleed + _MARK_GAP + _MARK_LENGTH
    for x in xs:
        yield from [(x, ys[0] - far, x, ys[0] - near), (x, ys[-1] + near, x, ys[-1] + far)]
    for y in ys:
        yield from [(xs[0] - far, y, xs[0] - near, y), (xs[-1] + near, y, xs[-1] + far, y)]


def _crosses_on(pieces: Sequence[Piece]) -> Iterator[Line]:
    """The first cut takes the margins away, with their marks. These stay, on each corner of each card."""
    for x, y in _corners(pieces):
        yield from [(x - _CROSS_ARM, y, x + _CROSS_ARM, y), (x, y - _CROSS_ARM, x, y + _CROSS_ARM)]


def board_size(board: Board, cell: float = _SMALLEST_CELL) -> Size:
    across, down = board.drawing["cells"]
    return Size(max(across * cell, _NARROWEST_BOARD), down * cell + _BOARD_HEAD)


def pages_of_a_board(number: int, board: Board, sheets: Sheets) -> Iterator[Page]:
    """One that is larger than the paper comes in pieces, to be cut out and joined."""
    paper = sheets.paper
    if paper is None:
        page = page_for("board", number, board_size(board), sheets.bleed)
        yield from [page, *[Page(page.size, bleed=page.bleed)] * sheets.has_backs]
        return
    room = Size(*(max(length - 2 * _BOARD_MARGIN, length / 2) for length in paper))
    columns, rows = (math.ceil(length / most) for length, most in zip(board_size(board), room, strict=True))
    across, down = board.drawing["cells"]
    whole = board_size(
        board, min(_LARGEST_CELL, columns * room.width / across, (rows * room.height - _BOARD_HEAD) / down)
    )
    part = Size(whole.width / columns, whole.height / rows)
    x, y = (paper.width - part.width) / 2, (paper.height - part.height) / 2
    for row in range(rows):
        for column in range(columns):
            skipped = column * part.width, row * part.height
            piece = Piece("board", number, x, y, *part, BLEED, whole=whole, skipped=skipped)
            caption = f"{board.name}. Row {row + 1} of {rows}, column {column + 1} of {columns}."
            yield Page(paper, [piece], list(_marks_around([piece])) if sheets.has_marks else [], caption)
            yield from [Page(paper)] * sheets.has_backs
