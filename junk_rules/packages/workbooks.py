"""Turns an XLSX workbook into CSV text, one for each sheet of cards, keeping every cell's row and column."""

import csv
import datetime
import io
import warnings
import zipfile
from typing import Any

from ..base import limits
from ..base.text import identifier


class WorkbookError(Exception):
    """Its arguments are a message and a hint."""

    def __init__(self, code: str, message: str, hint: str, sheet: str = "", row: int = 1, column: int = 1) -> None:
        super().__init__(message, hint)
        self.code, self.sheet, self.row, self.column = code, sheet, row, column


def read_workbook(data: bytes) -> dict[str, str]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
                raise WorkbookError(
                    "too-large", f"This workbook unpacks to over {limits.WORKBOOK_BYTES:,} bytes.", "Split it up."
                )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), True, data_only=only) for only in (True, False)
            )
            sheets = {sheet.title: (_rows(sheet), _rows(formulas[sheet.title])) for sheet in values.worksheets}
    except WorkbookError:
        raise
    except Exception as error:  # openpyxl passes on whatever zipfile and the XML parser raise
        raise WorkbookError(
            "unreadable-file", "This is not a workbook that can be read.", "Save it again as .xlsx."
        ) from error
    with_cards = [
        title for title, (rows, _) in sheets.items() if any("name" in map(identifier, map(str, row)) for row in rows)
    ]
    return {title: _to_csv(title, *sheets[title]) for title in with_cards or list(sheets)[:1]}


def _rows(sheet: Any) -> list[tuple[object, ...]]:
    sheet.reset_dimensions()  # the stated size is often wrong, and may be enormous
    rows, cells = [], 0
    for row in sheet.iter_rows(values_only=True):
        rows.append(row)
        cells += len(row) + 1
        if cells > limits.SHEET_CELLS:
            raise WorkbookError(
                "too-large", f"This sheet has over {limits.SHEET_CELLS:,} cells.", "Split it up.", sheet.title
            )
    return rows


def _to_csv(title: str, rows: list[tuple[object, ...]], formulas: list[tuple[object, ...]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    header = next((index for index, row in enumerate(rows) if "name" in map(identifier, map(str, row))), 0)
    for number, (row, written) in enumerate(zip(rows, formulas, strict=True), 1):
        for column, (value, formula) in enumerate(zip(row, written, strict=True), 1):
            if number > header and (problem := _misread(value, formula)):
                raise WorkbookError("bad-value", *problem, title, number, column)
        writer.writerow(["" if value is None else value for value in row])
        if text.tell() > limits.FILE_BYTES:
            raise WorkbookError(
                "too-large", f"This sheet holds over {limits.FILE_BYTES:,} characters.", "Split it up.", title
            )
    return text.getvalue()


def _misread(value: object, formula: object) -> tuple[str, str] | None:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return (
            f"The spreadsheet has turned this cell into a date or time ({value}).",
            "Format it as text, and type it again.",
        )
    if value is None and formula is not None:
        return "This formula has no saved result.", "Open the workbook in a spreadsheet program and save it."
    if value in ("#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!"):
        return f"This cell holds the spreadsheet's error {value}.", "Mend the formula, or format the cell as text."
    return None
