"""Turns an XLSX workbook into CSV text, one for each sheet, keeping every cell's row and column."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..base import limits
from ..base.diagnostics import Doubt, Doubts

_ERRORS = ("#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!")
_OPEN_AND_SAVE = "Open the workbook in a spreadsheet program, have it recalculate, and save it."
Rows = list[list[object]]


class WorkbookError(Exception):
    """Its arguments are a message and a hint."""

    def __init__(self, code: str, message: str, hint: str, sheet: str = "") -> None:
        super().__init__(message, hint)
        self.code, self.sheet = code, sheet


class Worksheet(NamedTuple):
    text: str
    doubts: Doubts


def read_workbook(data: bytes) -> dict[str, Worksheet]:
    """By title. A sheet whose title starts with `#` is not even read."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                message = f"This workbook unpacks to over {limits.WORKBOOK_BYTES:,} bytes."
                raise WorkbookError("too-large", message, "Split it up.")
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), True, data_only=only) for only in (True, False)
            )
            sheets = [sheet for sheet in values.worksheets if not sheet.title.lstrip().startswith("#")]
            return {sheet.title: _read(sheet, formulas[sheet.title], archive) for sheet in sheets}
    except WorkbookError:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile and the XML parser raise
        message = "This is not a workbook that can be read."
        raise WorkbookError("unreadable-file", message, "Save it again as .xlsx.") from error


def _read(sheet: Any, with_formulas: Any, archive: zipfile.ZipFile) -> Worksheet:
    rows: Rows = []
    doubts: Doubts = {}
    results = {}  # of the formulas, by row and column
    for number, (row, written) in enumerate(zip(_rows(sheet), _rows(with_formulas), strict=True), 1):
        # A spreadsheet shows 15 digits, and its sums can be off in the next.
        rows.append([float(f"{cell.value:.15g}") if isinstance(cell.value, float) else cell.value for cell in row])
        for column, (cell, as_written) in enumerate(zip(row, written, strict=True), 1):
            if as_written.data_type == "f":
                results[number, column] = cell.value
            if doubt := _misread(cell, as_written.data_type == "f"):
                doubts[number, column] = doubt
    if results and set(results.values()) == {0} and _awaits_calculation(archive):
        message = "The program that wrote this workbook did not work out its formulas, and put 0 for each."
        doubts |= dict.fromkeys(results, Doubt("misread", message, _OPEN_AND_SAVE))
    # openpyxl tells of merged cells only if it loads every cell of the stated size, which may be enormous.
    merged = re.findall(rb"<(?:\w+:)?mergeCell [^>]*?ref=.(\w+:\w+)", archive.read(sheet._worksheet_path))
    _spread([each.decode() for each in merged], rows, doubts)
    return Worksheet(_as_csv(sheet.title, rows), doubts)


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # the stated size is often wrong, and may be enormous
    cells = 0
    for row in sheet.iter_rows():
        cells += len(row) + 1
        if cells > limits.SHEET_CELLS:
            message = f"This sheet has over {limits.SHEET_CELLS:,} cells."
            raise WorkbookError("too-large", message, "Split it up.", sheet.title)
        yield row


def _misread(cell: Any, is_formula: bool) -> Doubt | None:
    value = cell.value
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        message = f"The spreadsheet has turned this cell into a date or time ({value})."
        return Doubt("bad-value", message, "Format it as text, and type it again.")
    # A formula that gives empty text has no value either, but it is marked as having given text.
    if value is None and is_formula and cell.data_type not in ("str", "s"):
        return Doubt("bad-value", "This formula has no saved result.", _OPEN_AND_SAVE)
    if value in _ERRORS:
        message = f"This cell holds the spreadsheet's error {value}."
        return Doubt("bad-value", message, "Mend the formula, or format the cell as text.")
    if isinstance(value, int | float) and re.search("%|^00+$", cell.number_format or ""):
        message = f"The spreadsheet shows this cell in the format {cell.number_format}, but it is read as {value}."
        return Doubt("misread", message, "Format it as text, and type it again.")
    return None


def _awaits_calculation(archive: zipfile.ZipFile) -> bool:
    name = "xl/workbook.xml"
    return name in archive.namelist() and bool(re.search(rb"fullCalcOnLoad=.(1|true)", archive.read(name)))


def _spread(merged: list[str], rows: Rows, doubts: Doubts) -> None:
    """A value that is merged down several rows is that of each. Merged across, it cannot be that of each column."""
    from openpyxl.utils.cell import range_boundaries

    has_content = [any(value is not None for value in row) for row in rows]
    budget = limits.SHEET_CELLS  # Ranges that overlap could otherwise take for ever.
    for cells in merged:
        column, top, last_column, bottom = (bound or 1 for bound in range_boundaries(cells))
        if top > len(rows) or column > len(rows[top - 1]) or (value := rows[top - 1][column - 1]) is None:
            continue
        if last_column > column:
            message = "This cell is merged with the one to its left, and is read as empty."
            doubts[top, column + 1] = Doubt("misread", message, "Unmerge them. If it is a heading, start it with `#`.")
            rows[top - 1] += [None] * (column + 1 - len(rows[top - 1]))
        for number in range(top + 1, min(bottom, len(rows)) + 1):
            if (budget := budget - 1 - max(0, column - len(rows[number - 1]))) < 0:
                raise WorkbookError("too-large", "This workbook has too many merged cells.", "Unmerge them.")
            if has_content[number - 1]:
                rows[number - 1] += [None] * (column - len(rows[number - 1]))
                rows[number - 1][column - 1] = value


def _as_csv(title: str, rows: Rows) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        writer.writerow(["" if value is None else value for value in row])
        if text.tell() > limits.FILE_BYTES:
            message = f"This sheet holds over {limits.FILE_BYTES:,} characters."
            raise WorkbookError("too-large", message, "Split it up.", title)
    return text.getvalue()
