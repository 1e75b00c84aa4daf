"""Deals with what spreadsheets, programs and YAML itself leave in a card that its author never meant as a value."""

from pathlib import Path

from ..base.diagnostics import Reporter
from ..base.text import fold, forms, identifier, nearest, read_flag
from ..model.declarations import LOOK_KEYS, Package
from .headers import meaning_of
from .layout import workbook_and_sheet
from .nodes import Data, Scalar, Table


def is_empty(row: Data) -> bool:
    cells = row.values() if isinstance(row, Table) else [row]
    return all(isinstance(cell, Scalar) and not cell.text.strip() for cell in cells)


def warn_of_lone_keys(card: Table, package: Package, reporter: Reporter) -> None:
    """A key with no value is passed over. In braces, it is most often the rest of a value that had a comma in it."""
    for key, value in card.items():
        if isinstance(value, Scalar) and not value.text and not value.style:
            written = card.written[key]
            message = f"YAML takes `{written.text}` for a key with no value, so it has no effect."
            if value.in_brackets:
                hint = "Inside `{}`, put quotes around a value that holds a comma, and a space after each colon."
                reporter.add(written.at, "misread", message, hint)
            elif not meaning_of(key, package.fields):
                reporter.add(written.at, "misread", message, "No card has such a key. Mend it, or take it out.")


def type_by_title(path: str, cards: list[Table], package: Package) -> None:
    """The cards of a sheet called Gems are gems, if no column gives their type."""
    title = (workbook_and_sheet(path) or ["", Path(path).stem])[1]
    named = sorted(forms(identifier(title)) & package.types.keys() - {"card"})
    if named and len(package.types) > 2 and not any(nearest("type", card, 0.75) for card in cards):
        for card in cards:
            place = card.at.position
            card["type"] = card.written["type"] = Scalar(card.at.snippet.source, named[0], *place, in_cell=True)


def drop_unticked(card: Table, package: Package) -> None:
    """In a sheet for several types, a column that a type lacks is often filled with 0 or an empty tick box."""
    card_type = package.types.get(identifier(card.text("type"))) if isinstance(card.get("type"), Scalar) else None
    for key, value in list(card.items()) if card_type and not package.yielded else ():
        is_of_another_type = card_type and key in package.fields and key not in (*card_type.fields, *LOOK_KEYS)
        if is_of_another_type and isinstance(value, Scalar) and read_flag(value.text) is False:
            del card[key]


def drop_nulls(card: Table, package: Package) -> None:
    """A card may still be called `null`, and so may a word of a `one_of`."""
    for key, value in list(card.items()):
        words = package.fields[key].kind.single.words if key in package.fields else ()
        if isinstance(value, Scalar) and value.is_null and key != "name" and value.text not in map(fold, words):
            del card[key]
