"""Reads a CSV or TSV file as a card file: a row of headers, then one card a row."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ..base import limits
from ..base.diagnostics import Reporter, Source
from ..base.text import SPACES, identifier, read_number
from .nodes import Items, Scalar, Table

_TITLE_ROWS = 50


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=delimiter != "\t", strict=strict
    )


def _find_header(text: str) -> tuple[str, int] | None:
    """The delimiter and the row, counted from 1, that give a `name` column beside the most others."""
    found = []
    for delimiter in ",;\t|":
        try:
            for number, row in enumerate(islice(_rows(text, delimiter), _TITLE_ROWS), 1):
                if "name" in map(identifier, row):
                    found.append((len(row), delimiter, number))
                    break
        except csv.Error:
            continue
    return max(found, key=lambda option: option[0])[1:] if found else None


def headers_of(source: Source) -> set[str]:
    """The keys that head a sheet's columns. There are none if no row has a `name` column."""
    text = source.text.translate(SPACES)
    if header := _find_header(text):
        return set(map(identifier, next(islice(_rows(text, header[0]), header[1] - 1, None))))
    return set()


def read_sheet(source: Source, reporter: Reporter) -> Table | None:
    text = source.text.translate(SPACES)
    header = _find_header(text)
    if header is None:
        reporter.add(
            source.point(),
            "sheet-layout",
            "No row has a `name` column.",
            "Put headers above the cards: name, type, ...",
        )
        return None
    cards, number, cells = Items(source.point()), 0, 0
    headers: list[Scalar] = []
    try:
        for number, row in enumerate(_rows(_close_up(text, header[0]), header[0], strict=True), 1):
            scalars = [Scalar(source, cell.strip(), number, column, in_cell=True) for column, cell in enumerate(row, 1)]
            cells += len(row)
            if cells > limits.SHEET_CELLS:
                reporter.add(source.point(number), "too-large", f"This sheet has over {limits.SHEET_CELLS:,} cells.")
                return None
            if number == header[1]:
                headers = _headers(scalars, reporter)
            elif headers and (card := _card(headers, scalars, reporter)):
                cards.append(card)
    except csv.Error as error:
        hint = 'Put the whole cell in quotes, and write each quote inside it twice: "".'
        message = (
            "A cell in this row is too long."
            if "limit" in str(error)
            else "A quote in this row is not closed at the end of its cell."
        )
        reporter.add(Scalar(source, "", number + 1, in_cell=True).at, "sheet-layout", message, hint)
        return None
    table = Table(source.point())
    table["cards"] = cards
    return table


def _close_up(text: str, delimiter: str) -> str:
    """Takes out spaces after a cell's closing quote, which people type and CSV forbids."""
    parts = text.split('"')
    for index in range(2, len(parts), 2):
        if (rest := parts[index].lstrip(" "))[:1] in (delimiter, "\n") or index == len(parts) - 1:
            parts[index] = rest
    return '"'.join(parts)


def _headers(cells: list[Scalar], reporter: Reporter) -> list[Scalar]:
    seen: dict[str, Scalar] = {}
    for cell in cells:
        first = seen.setdefault(identifier(cell.text), cell)
        if cell.text and first is not cell:
            reporter.add(
                cell.at, "repeated-key", f"`{cell.text}` already heads column {first.column}.", "Keep one of them."
            )
    return cells


def _card(headers: list[Scalar], cells: list[Scalar], reporter: Reporter) -> Table | None:
    filled = [cell for cell in cells if cell.text]
    same = [identifier(cell.text) for cell in filled] == [identifier(cell.text) for cell in headers if cell.text]
    if not filled or same or re.match(r"#(?!\d)|```", filled[0].text):
        return None
    card = Table(filled[0].at)
    for cell in filled:
        header = headers[cell.column - 1] if cell.column <= len(headers) else None
        if header is None or not header.text:
            hint = "Give the column a header, or put quotes around a cell that holds a comma."
            reporter.add(cell.at, "sheet-layout", "This cell is in a column with no header.", hint)
            return None
        if header.text.startswith("#") or identifier(header.text) == "notes":
            cell.source.remarks[cell.line] = f"{cell.source.remarks.get(cell.line, '')} {cell.text} ;"
        if not header.text.startswith("#"):
            card[identifier(header.text)], card.written[identifier(header.text)] = cell, header
    figures = [cell for cell in filled if read_number(cell.text) is not None]
    if re.fullmatch(r"(grand |sub ?)?totals?:?", card.text("name").lower()) and len(figures) == len(filled) - 1:
        hint = "Take it out, or start its name with `#`. If it is a card, give it a `type`."
        reporter.add(card["name"].at, "sheet-layout", "This looks like a row of totals, and not a card.", hint)
        return None
    return card
