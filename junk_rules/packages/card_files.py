"""Reads the card files of a package, whichever form each is in.

That takes two steps. What a file declares comes first, and its cards only once the game's fields are known, since those
decide what a header means.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..base.diagnostics import Reporter, Source
from ..base.text import fold, identifier
from ..model.declarations import Package
from . import tidying
from .headers import meaning_of, names_a_type, settle_keys
from .json_files import read_json
from .layout import JSON, LOOK_FILE, YAML, is_sheet, workbook_and_sheet
from .look_slips import report_slips
from .nodes import Data, Items, Scalar, Table
from .shapes import conform
from .sheets import find_header, read_sheet
from .strays import warn_of_sheet
from .yaml_files import read_yaml


@dataclass(eq=False)
class CardFile:
    source: Source
    top: Table  # It lacks its `cards` until `read_cards` has put them back.
    cards: Items | None
    is_bare: bool  # a sheet or a list, in which nothing says that the rows are cards


def read_data(source: Source, reporter: Reporter) -> Data | None:
    return read_json(source, reporter) if source.path.lower().endswith(JSON) else read_yaml(source, reporter)


def open_card_file(source: Source, reporter: Reporter) -> CardFile | None:
    if is_sheet(source.path):
        return CardFile(source, Table(source.point()), None, True)
    data = read_data(source, reporter)
    if isinstance(data, Items):
        return CardFile(source, Table(data.at), data, True)
    cards = None
    if isinstance(data, Table):
        for key in [key for key, value in data.items() if isinstance(value, Scalar) and value.is_null]:
            del data[key]
        report_slips(data.get("look"), reporter)
        cards = data.pop("cards") if isinstance(data.get("cards"), Items) else None
    top = conform(data, "look" if _is_only_a_look(source, data, cards) else "cards", reporter)
    return None if top is None else CardFile(source, top, cards, False)


def _is_only_a_look(source: Source, data: Data | None, cards: Items | None) -> bool:
    """Its own schema is the stricter, so `zones` that has slipped out from under `look` declares nothing."""
    has_a_look = os.path.basename(source.path) == LOOK_FILE and isinstance(data, Table) and "look" in data
    return has_a_look and cards is None and isinstance(data, Table) and not data.keys() & {"patch", "remove"}


def read_cards(files: Sequence[CardFile], package: Package, reporter: Reporter) -> list[Table]:
    """Gives each file whole, but for those that turn out to hold no cards of their own."""
    guests = [file for file in files if _may_hold_other_things(file, files, package)]
    for file in files:
        if file not in guests:
            _read(file, package, reporter)
    kept = list(files)
    for guest in guests:
        if why := _why_not_cards(guest, files, package):
            warn_of_sheet(guest.source, why, reporter)
            kept.remove(guest)
        else:
            _read(guest, package, reporter)
    return [file.top for file in kept]


def _rows(file: CardFile, package: Package, reporter: Reporter) -> Items | None:
    return read_sheet(file.source, package, reporter) if is_sheet(file.source.path) else file.cards


def _tables(items: Sequence[Data] | None) -> list[Table]:
    return [item for item in items or () if isinstance(item, Table)]


def _read(file: CardFile, package: Package, reporter: Reporter) -> None:
    rows, is_yaml = _rows(file, package, reporter), file.source.path.lower().endswith(YAML)
    for card in _tables([*(rows or ()), *file.top.listed("patch"), file.top.table("defaults")]) if is_yaml else ():
        if package.revision.null_is_empty:
            tidying.drop_nulls(card, package)
        tidying.warn_of_lone_keys(card, package, reporter)
    if rows is None:
        return
    if not is_yaml:
        rows[:] = [row for row in rows if not tidying.is_empty(row)]
    settle_keys(_tables(rows), package, reporter, keeps_extras=not is_yaml)
    if is_sheet(file.source.path):
        tidying.type_by_title(file.source.path, _tables(rows), package)
    for card in _tables(rows) if not is_yaml else ():
        tidying.drop_unticked(card, package)
    alone = Table(file.top.at)
    alone["cards"] = rows
    file.top.update(conform(alone, "cards", reporter) or {})


# A workbook may have a deck list or a change log among its sheets, and a folder may hold an export of its own cards.


def _may_hold_other_things(file: CardFile, files: Sequence[CardFile], package: Package) -> bool:
    """Whether it is JSON among other files, or a sheet with no `name` column in a workbook where another has one."""
    path = file.source.path
    if path.lower().endswith(JSON):
        return file.source.layer == 0 or any(other is not file for other in _beside(file, files))
    if not (names := workbook_and_sheet(path)) or _has_plain_names(file, package):
        return False
    sheets = [other for other in _beside(file, files) if other.source.path.startswith(f"{names[0]}[")]
    return any(_has_plain_names(other, package) for other in sheets)


def _beside(file: CardFile, files: Sequence[CardFile]) -> Iterator[CardFile]:
    return (other for other in files if other.source.layer == file.source.layer)


def _has_plain_names(sheet: CardFile, package: Package) -> bool:
    header = find_header(sheet.source.text, package.fields)
    return header is not None and "name" in map(identifier, header.cells)


def _why_not_cards(file: CardFile, files: Sequence[CardFile], package: Package) -> str | None:
    rows = _tables(_rows(file, package, Reporter(limit=sys.maxsize)))
    headers = {key: meaning[0] for row in rows for key in row if (meaning := meaning_of(key, package.fields))}
    values = [row[key] for row in rows for key in row if headers.get(key) == "name"]
    names = {fold(value.text) for value in values if isinstance(value, Scalar)}
    known = {fold(card.text("name")) for other in _beside(file, files) for card in other.top.listed("cards")}
    if names and 2 * len(names & known) >= len(names):
        return "it lists cards that are defined elsewhere"
    if not file.is_bare:
        return None
    if not names or set(headers.values()) <= {"name", "notes", "text"}:
        return "it gives no card a type, a count or a field"
    types = [key for key, meaning in headers.items() if meaning == "type"]
    if ("type" in headers or len(package.types) > 2) and not any(names_a_type(rows, key, package) for key in types):
        return "it gives no card a type of this game"
    return None
