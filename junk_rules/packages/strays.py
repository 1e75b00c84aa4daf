"""Warns of the files and sheets that are passed over, wherever an author may have meant them to be read.

These are never errors, since a package may well keep other things among its files.
"""

import json
import os
import re
from pathlib import Path

from ..base import schema
from ..base.diagnostics import Reporter, Source
from ..base.text import forms, identifier, join
from .encodings import glance
from .headers import heads_names
from .layout import GAME_FILE, JSON, LOOK_FILE, PACKAGE_FOLDERS, READABLE, RULES, YAML, files_in, workbook_and_sheet
from .sheets import find_header

# Pictures, fonts, sounds and documents are plainly for people, or for other programs.
_NO_DATA = re.compile(
    r"""\.(png|jpe?g|gif|svg|webp|bmp|tiff?|psd|xcf|ai|ico|pdf|[ot]tf|woff2?|mp[34]|wav|ogg|md|rst|html?|css)$
    | \.(py|pyc|ipynb|sh|js|typ|bak|orig|tmp|swp|lock|log)$ | ~$ | \.(schema|save)\.json$
    | ^(readme|licen[cs]e|copying|credits|notes|todo|changelog|makefile|thumbs\.db|desktop\.ini)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_OTHER_SHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".fods", ".numbers", ".gsheet")
_TO_SILENCE = "If it is not meant to be read, move it, or start its name with `.` or `~`."


def _warn(path: object, why: str, hint: str, reporter: Reporter) -> None:
    reporter.add(Source(str(path), "").point(), "left-out", f"This file is not read, since {why}.", hint)


def warn_of_sheet(source: Source, why: str, reporter: Reporter) -> None:
    """For a sheet of a workbook, or a JSON file, that turns out to hold no cards of its own."""
    if not (names := workbook_and_sheet(source.path)):
        _warn(source.path, why, _TO_SILENCE, reporter)
        return
    hint = f"If it holds cards, call their column `Name`. If not, rename it `#{names[1]}`."
    reporter.add(source.point(), "left-out", f"The sheet {names[1]} is left out, since {why}.", hint)


def warn_of_kind(path: Path, reporter: Reporter) -> None:
    if path.suffix.lower() in _OTHER_SHEETS:
        _warn(path, f"`{path.suffix}` is not a kind of sheet that can be", "Save it as .xlsx or .csv.", reporter)
    elif not _NO_DATA.search(path.name):
        _warn(path, f"its name does not end in one of {', '.join(READABLE)}", _TO_SILENCE, reporter)


def warn_of_file(root: Path, path: Path, reporter: Reporter) -> None:
    """For a file at the top of a package, or in one of its folders, that is not read from there."""
    suffix, is_at_the_top = path.suffix.lower(), path.parent == root
    if suffix not in READABLE:
        has_lost_its_ending = Path(path.stem).suffix.lower() in READABLE  # as Notepad saves cards.yaml.txt
        if not is_at_the_top or suffix in _OTHER_SHEETS or has_lost_its_ending:
            warn_of_kind(path, reporter)
    elif is_at_the_top and suffix in YAML and (why := _why_it_is_no_look(path)):
        keys = join(list(schema.load("look")["definitions"]["look"]["properties"]), "or")
        _warn(path, why, f"A {LOOK_FILE} has `look:` at its top, and below that, indented: {keys}.", reporter)
    elif not _NO_DATA.search(path.name) and (not is_at_the_top or _may_be_of_the_game(path)):
        home = "rules" if suffix == RULES else "cards"
        _warn(path, f"a `{suffix}` file is read from the folder {home}/", f"Move it there. {_TO_SILENCE}", reporter)


def _why_it_is_no_look(path: Path) -> str | None:
    """For a file beside game.yaml that seems meant as the game's look. One that names its game is an expansion."""
    keys = _top_keys(path)
    if keys & {"cards", "patch", "remove"}:
        return None
    if path.name == LOOK_FILE:
        return (
            "nothing under its `look:` is a key that a look has" if "look" in keys else "it has no `look:` at its top"
        )
    is_meant = "game" not in keys and ("look" in keys or path.stem.lower() in ("look", "looks"))
    return f"it is not called {LOOK_FILE}" if is_meant else None


def _top_keys(path: Path) -> set[str]:
    return set(re.findall(r"^(\w+):", glance(path).text, re.MULTILINE))


def _may_be_of_the_game(path: Path) -> bool:
    """A file beside game.yaml that names its game is an expansion, which is added only when it is asked for."""
    suffix = path.suffix.lower()
    if suffix in (RULES, ".xlsx"):
        return True
    if suffix in YAML:
        return _top_keys(path) & {"cards", "game"} == {"cards"}
    source = glance(path)
    if suffix == JSON:
        return '"game"' not in source.text and holds_cards(source, False, Reporter())
    header = find_header(source.text, ())
    return header is not None and len(header.cells) > 1 and "measure" not in header.cells  # as our own reports have


def warn_of_folders(root: Path, reporter: Reporter) -> None:
    """Such as `Cards/` or `rule/`."""
    for folder in root.iterdir():
        for name in forms(folder.name.lower()) & PACKAGE_FOLDERS.keys():
            is_the_same = os.path.isdir(root / name) and os.path.isdir(folder) and folder.samefile(root / name)
            is_a_package = os.path.isfile(folder / GAME_FILE)
            if os.path.isdir(folder) and not is_the_same and not is_a_package:
                for path in files_in(folder, False):
                    if path.suffix.lower() in PACKAGE_FOLDERS[name]:
                        _warn(path, f"its folder is not called {name}/", "Rename the folder.", reporter)


def holds_cards(source: Source, is_among_cards: bool, reporter: Reporter) -> bool:
    """Whether a JSON file that lies among others is a card file. One that is damaged counts, if it starts as one."""
    if _NO_DATA.search(os.path.basename(source.path)):
        return False
    try:
        data = json.loads(source.text, parse_int=str)
    except (ValueError, RecursionError):
        if re.match(r'\s*\{[^][{}]*"cards"\s*:\s*\[', source.text):
            return True
        data, why = None, "it is not valid JSON"
    else:
        why = "it has neither the key `cards` nor a list of cards with names"
    if isinstance(data, list) and any(isinstance(row, dict) and any(map(heads_names, row)) for row in data):
        return True
    if isinstance(data, dict):
        keys, known = set(map(identifier, data)) - {"$schema"}, schema.load("cards")["properties"].keys()
        if keys <= known and any(isinstance(data.get(key), list) for key in ("cards", "patch", "remove")):
            return True
        if "cards" in keys and keys - known:
            why, is_among_cards = f"a card file has no key `{min(keys - known)}`", is_among_cards or "games" not in keys
    if is_among_cards:
        _warn(source.path, why, _TO_SILENCE, reporter)
    return False
