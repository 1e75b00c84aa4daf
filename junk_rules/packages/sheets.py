"""Reads a CSV or TSV file, or a sheet of a workbook, as a card file: a row of headers, then one card a row."""

import re
from collections.abc import Collection
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..base import limits
from ..base.diagnostics import Doubt, Reporter, Source
from ..base.text import SPACES, identifier, read_number
from ..model.declarations import Package
from .cells import rows_of
from .headers import heads_names, is_a_count, meaning_of
from .nodes import Items, Scalar, Table

TITLE_ROWS = 50
_REMARK = re.compile(r"#(?!\d)|```")
_COLOUR = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
# What a spreadsheet shows in a cell when it has no value to show.
_NO_VALUE = re.compile(r"#(?:N/A|[A-Z/0_]+[!?]|GETTING_DATA|#{3,})|Err:\d{3}|Loading\.\.\.")
_FORMULA = re.compile(r"=(?:[A-Z.]+\(|\$?[A-Z]{1,2}\$?\d).*", re.DOTALL)
# Where a formula may stand, these would be worked out as sums.
_DATE_OR_RANGE = re.compile(r"\d+([-/])\d+(?:\1\d+)?")
_IN_BRACKETS = re.compile(r"\(\d+\)")  # as accountants write a number below 0
_SHORT_DATE = re.compile(r"\d\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:-\d+)?")
_FOR_PEOPLE = ("text", "flavor", "art", "notes")


class HeaderRow(NamedTuple):
    delimiter: str
    number: int  # from 1
    cells: list[str]


def find_header(text: str, fields: Collection[str]) -> HeaderRow | None:
    """The row with a column for the names, and with the most headers that the game knows."""
    text, found = text.translate(SPACES), []
    for delimiter in ",;\t|":
        for number, row in enumerate(islice(rows_of(text, delimiter), TITLE_ROWS), 1):
            if any(0 < len(cell.text) < 40 and heads_names(cell.text, fields) for cell in row):
                found.append(HeaderRow(delimiter, number, [cell.text for cell in row]))

    def likelihood(row: HeaderRow) -> tuple[int, ...]:
        meanings = [meaning_of(cell, fields) for cell in row.cells if cell and not cell.startswith("#")]
        known = [meaning for meaning in meanings if meaning]
        # Such a row wins over a title or a table of notes, whatever words those use.
        if ("name", 0) in known and all(meaning and not meaning[1] for meaning in meanings):
            return 1, -row.number, len(row.cells)
        spelling = min((distance for key, distance in known if key == "name"), default=0)
        return 0, len(known), -spelling, -row.number, len(row.cells)

    return max(found, key=likelihood, default=None)


def read_sheet(source: Source, package: Package, reporter: Reporter) -> Items | None:
    """The cards have their headers as keys, just as those are written."""
    header = find_header(source.text, package.fields)
    if header is None:
        message = f"None of the first {TITLE_ROWS} rows has a header for the cards' names."
        hint = "Put a row of headers above the cards, and call that column `Name`."
        reporter.add(source.point(), "sheet-layout", message, hint)
        return None
    rows = _read_rows(source, header.delimiter, reporter)
    if rows is None:
        return None
    sheet = _Sheet(header.delimiter, rows[header.number - 1 :], package, reporter)
    for row in rows[: header.number - 1]:
        sheet.warn_if_a_card(row)
    cards = Items(source.point())
    cards += sheet.cards()
    return cards


def _read_rows(source: Source, delimiter: str, reporter: Reporter) -> list[list[Scalar]] | None:
    rows, size = [], 0
    source.remarks.clear()
    for number, row in enumerate(rows_of(source.text.translate(SPACES), delimiter), 1):
        rows.append([Scalar(source, cell.text, number, column, in_cell=True) for column, cell in enumerate(row, 1)])
        size += len(row)
        if size > limits.SHEET_CELLS:
            reporter.add(source.point(number), "too-large", f"This sheet has over {limits.SHEET_CELLS:,} cells.")
            return None
        if unclosed := [scalar for scalar, cell in zip(rows[-1], row, strict=True) if cell.is_unclosed]:
            hint = 'Put the whole cell in quotes, and write each quote inside it twice: "".'
            reporter.add(unclosed[0].at, "sheet-layout", "This cell starts with a quote, and ends with none.", hint)
            return None
    return rows


def _is_filled(cell: Scalar) -> bool:
    """A cell of a workbook may have no text and still not be empty, as when its formula has no result."""
    return bool(cell.text) or (cell.line, cell.column) in cell.source.doubts


class _Sheet:
    def __init__(self, delimiter: str, rows: list[list[Scalar]], package: Package, reporter: Reporter) -> None:
        """The first of the rows is that of the headers."""
        headers, self.rows, self.delimiter = rows[0], rows[1:], delimiter
        self.headers, self.package, self.reporter = headers, package, reporter
        self.spellings = [identifier(header.text) for header in headers if header.text]
        self.left_out = {header.column for header in headers if header.text.startswith("#")}
        self._find_the_count()
        meanings = {header.column: meaning_of(header.text, package.fields) for header in headers}
        # By column: the key of each that has one.
        self.keys = {column: found[0] for column, found in meanings.items() if found and column not in self.left_out}
        self._check_headers()

    def _find_the_count(self) -> None:
        """`# of copies` starts as a remark does. To take it for one would give one copy of each card."""
        counts = [header for header in self.headers if is_a_count(header.text) or self._is_a_bare_count(header)]
        counts = [header for header in counts if identifier(header.text) not in self.package.fields]
        counts.sort(key=lambda header: header.text == "#")
        if not counts or any(header.column not in self.left_out for header in counts):
            return
        header = counts[0]
        numbers = self._numbers_under(header)
        is_marked = not re.match(r"#\s*(of|in|per)\b", header.text, re.IGNORECASE)
        if numbers and None not in numbers and not is_marked and self.package.revision.count_headers_are_no_remarks:
            self.left_out.remove(header.column)
        elif any(numbers) or (None in numbers and not is_marked):
            message = f"`{header.text}` starts with `#`, so this column is left out, and each card has one copy."
            self.reporter.add(header.at, "left-out", message, "To use these numbers, call the column `copies`.")

    def _numbers_under(self, header: Scalar) -> list[int | None]:
        """With None for each filled cell that is no number."""
        rows = (row for row in self.rows if len(row) >= header.column and not row[0].text.startswith("# "))
        texts = (row[header.column - 1].text for row in rows)
        return [read_number(text) for text in texts if text and text != header.text]

    def _is_a_bare_count(self, header: Scalar) -> bool:
        """A column headed `#` may number the rows. If it does, no number comes twice."""
        numbers = self._numbers_under(header) if header.text == "#" else []
        return len(set(numbers)) < len(numbers)

    def _check_headers(self) -> None:
        seen: dict[str, Scalar] = {}
        for header in self.headers:
            first = seen.setdefault(identifier(header.text), header)
            if header.text and header.column not in self.left_out and first is not header:
                message = f"`{header.text}` already heads column {first.column}."
                self.reporter.add(header.at, "repeated-key", message, "Keep one of them.")

    def _cell(self, row: list[Scalar], key: str) -> Scalar | None:
        return next((cell for cell in row if cell.text and self.keys.get(cell.column) == key), None)

    def warn_if_a_card(self, row: list[Scalar]) -> None:
        """Sorting a whole sheet can put cards above its headers, where titles stand."""
        name = self._cell(row, "name")
        others = [cell.text for cell in row if cell is not name and cell.column in self.keys]
        fits = any(read_number(text) is not None or identifier(text) in self.package.types for text in others)
        if name and fits and not _REMARK.match(next(cell.text for cell in row if cell.text)):
            message = f"This row looks like a card, but it is above the headers in row {self.headers[0].line}."
            hint = "It is left out. Move it below them, or start it with `#`."
            self.reporter.add(name.at, "left-out", message, hint)

    def cards(self) -> list[Table]:
        cards = []
        for row in self.rows:
            filled = list(filter(_is_filled, row))
            repeats_the_headers = [identifier(cell.text) for cell in filled] == self.spellings
            if filled and not repeats_the_headers and not self._is_remark(filled) and (card := self._card(filled)):
                cards.append(card)
        bare = [card for card in cards if len(card) == 1]
        if len(cards) > 2 * len(bare) and all(len(card) != 2 for card in cards):
            for card in bare:
                message = "This row has only one cell, and is read as a card."
                self.reporter.add(card.at, "misread", message, "If it is a heading, start it with `#`.")
        return cards

    def _is_remark(self, filled: list[Scalar]) -> bool:
        """Where a `#` may belong to the cell's own text, the row is never left out without a word."""
        first, name = filled[0], self._cell(filled, "name")
        doubt = first.source.doubts.get((first.line, first.column))
        if not _REMARK.match(first.text) or (doubt and doubt.code == "bad-value"):
            return False
        key = self.keys.get(first.column)
        field = self.package.fields.get(key or "")
        holds_any_text = not key or key in _FOR_PEOPLE or bool(field and field.kind.single.base == "text")
        if holds_any_text and _COLOUR.fullmatch(first.text) and self.package.revision.colours_are_no_remarks:
            return False
        may_be_text = first.column in self.left_out or (holds_any_text and re.match(r"#\w", first.text))
        if _NO_VALUE.fullmatch(first.text) or (name and may_be_text and not name.text.startswith("#")):
            message = f"This row is left out, since it starts with `{first.text[:40]}`."
            hint = "If that is meant, start its name with `#`. If not, mend the cell or move its column to the right."
            self.reporter.add(first.at, "left-out", message, hint)
        return True

    def _card(self, filled: list[Scalar]) -> Table | None:
        card = Table(filled[0].at)
        for cell in filled:
            if cell.column > len(self.headers):
                if not cell.text:
                    continue
                hint = "Give the column a header, or put quotes around a cell that holds a comma."
                self.reporter.add(cell.at, "sheet-layout", "This cell is in a column with no header.", hint)
                return None
            header, key = self.headers[cell.column - 1], self.keys.get(cell.column)
            if cell.column in self.left_out or key == "notes":
                cell.source.remarks[cell.line] = f"{cell.source.remarks.get(cell.line, '')} {cell.text} ;"
            elif key and (doubt := self._doubt_about(cell, key)):
                self.reporter.add(cell.at, *doubt)
                if doubt.code == "bad-value":
                    return None
            if cell.text and cell.column not in self.left_out:
                header.text = header.text or f"column {cell.column}"
                card[identifier(header.text)], card.written[identifier(header.text)] = cell, header
        return None if self._is_totals(filled) else card

    def _is_totals(self, filled: list[Scalar]) -> bool:
        name, figures = self._cell(filled, "name"), [cell for cell in filled if read_number(cell.text) is not None]
        if name and re.fullmatch(r"(grand |sub ?)?totals?:?", name.text.lower()) and len(figures) == len(filled) - 1:
            hint = "Take it out, or start its name with `#`. If it is a card, give it a `type`."
            self.reporter.add(name.at, "sheet-layout", "This looks like a row of totals, and not a card.", hint)
            return True
        return False

    def _doubt_about(self, cell: Scalar, key: str) -> Doubt | None:
        text, field = cell.text, self.package.fields.get(key)
        if doubt := cell.source.doubts.get((cell.line, cell.column)):
            return doubt
        if _NO_VALUE.fullmatch(text):
            message = f"`{text}` is what a spreadsheet shows when it has no value."
            return Doubt("misread", message, "Mend the cell, and save the file again.")
        if _FORMULA.fullmatch(text):
            return Doubt("misread", "This cell holds a formula, and not its result.", "Save the file with its values.")
        if _SHORT_DATE.fullmatch(text) or (field and field.kind.base == "number" and _DATE_OR_RANGE.fullmatch(text)):
            message = f"`{text}` looks like a date or a range."
            return Doubt("misread", message, "Type what was meant. For a sum, put spaces around its sign.")
        if field and field.kind.base == "number" and _IN_BRACKETS.fullmatch(text):
            return Doubt("misread", f"`{text}` may be meant as -{text[1:-1]}.", "Write the number without brackets.")
        if any(map(partial(self._looks_like_a_row, cell.column), text.split("\n")[1:])):
            message = "The lines of this cell look like rows, which a stray quote has made part of it."
            return Doubt("misread", message, "Take out the quote at its start, or close it on the same line.")
        return None

    def _looks_like_a_row(self, column: int, line: str) -> bool:
        is_prose = f"{self.delimiter} " in line or "(" in line or line.startswith(" ")
        return line.count(self.delimiter) >= max(1, column - 1) and not is_prose
