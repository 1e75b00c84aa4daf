"""Finds a package's files and reads them as text."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any

from ..base import limits
from ..base.diagnostics import Doubts, Reporter, Source
from ..base.errors import UsageError, check_path
from ..base.resources import bundled_games
from ..base.text import suggest
from . import strays
from .encodings import decode, encoding_of, glance, tidy, warn_if_garbled
from .layout import GAME_FILE, JSON, READABLE, deck_files_in, files_in, is_deck_file, is_read_with
from .mappings import as_files
from .sheets import find_header
from .workbooks import WorkbookError, read_workbook

Origin = str | os.PathLike[str] | Mapping[str, Any]
# The text that an editor has for some files, by their real paths. It is read in place of what they hold.
Unsaved = Mapping[str, str]
ALL_SAVED: Unsaved = MappingProxyType({})


@dataclass
class Layer:
    """The files of a game or of one expansion, by their names within it. `folder` is only for messages."""

    files: dict[str, str] = field(default_factory=dict)
    folder: str = ""
    doubts: dict[str, Doubts] = field(default_factory=dict)  # about the cells of each sheet of a workbook
    # For files that are checked again and again: each one's source, with all that has been read from it, by its path.
    kept: dict[str, Source] | None = None

    def sources(self, number: int) -> list[tuple[str, Source]]:
        return [(name, self._source(name, number)) for name in sorted(self.files)]

    def _source(self, name: str, number: int) -> Source:
        source = Source(os.path.join(self.folder, name), self.files[name], number, doubts=self.doubts.get(name, {}))
        if self.kept is None:
            return source
        old = self.kept.get(source.path)
        if old is None or (old.text, old.layer, old.doubts) != (source.text, number, source.doubts):
            source.memory, self.kept[source.path] = {}, source
        return self.kept[source.path]


def find_game(game: str | os.PathLike[str], near: Path | None = None) -> Path:
    """A bundled game's folder, or the folder named."""
    check_path(game)
    if isinstance(game, str) and (bundled := bundled_games().get(game.lower().rstrip("!"))):
        return bundled
    path = (near or Path()) / game
    folder = path.parent if path.name == GAME_FILE else path
    if os.path.isfile(folder / GAME_FILE):
        return Path(os.path.normpath(folder))
    if os.path.exists(path):
        raise UsageError(f"{path} is not a game: a game is a folder with a {GAME_FILE} in it.")
    if path.suffix.lower() in READABLE:
        raise UsageError(f"There is no file called {path}.")
    raise UsageError(
        f"There is no bundled game or folder called `{game}`. {suggest(str(game), bundled_games())}".strip()
    )


def read_layer(origin: Origin, reporter: Reporter, scenarios: bool = True, unsaved: Unsaved = ALL_SAVED) -> Layer:
    """Reads a folder, one file or a mapping. What it passes over that may hold cards gets a warning."""
    if isinstance(origin, Mapping):
        return _read_mapping(origin, reporter)
    if isinstance(origin, list | tuple):
        raise UsageError('Give rows of cards as {"cards": rows}.')
    check_path(origin)
    root = Path(origin)
    if not os.path.exists(root) and os.path.realpath(root) not in unsaved:
        raise UsageError(f"There is no file or folder called {root}.")
    if not root.is_dir() and root.suffix.lower() not in READABLE:
        kinds = ".yaml, .json, .csv, .tsv, .xlsx or .rules"
        raise UsageError(f"{root} is not a kind of file that holds cards: use {kinds}.")
    folder, paths = (root, _files_to_read(root, scenarios, reporter)) if root.is_dir() else (root.parent, [root])
    if root.is_dir():
        new = [Path(path) for path in unsaved if not os.path.exists(path)]
        inside = [root / path.relative_to(root.resolve()) for path in new if path.is_relative_to(root.resolve())]
        paths += [path for path in inside if is_read_with(root, path) and path.suffix.lower() in READABLE]
    layer = Layer(folder="" if folder == Path() else str(folder))
    names = {path.relative_to(folder).as_posix(): path for path in paths}
    texts = {
        name: unsaved[real] for name, path in names.items() if unsaved and (real := os.path.realpath(path)) in unsaved
    }
    sizes = {name: len(texts[name]) if name in texts else path.stat().st_size for name, path in names.items()}
    if _within_limits(layer.folder, sizes, reporter):
        for name, path in names.items():
            if name in texts:
                layer.files[name] = tidy(texts[name])
            else:
                _read_file(name, path, layer, reporter)
    if root.is_dir():
        layer.files |= _deck_files(root, unsaved)
    return layer


def _deck_files(root: Path, unsaved: Unsaved) -> dict[str, str]:
    """Nothing here is an error, since a package with no deck lists may keep any text in a folder of that name."""
    texts, room = {}, limits.PACKAGE_BYTES
    for path in sorted(deck_files_in(root))[: limits.PACKAGE_FILES]:
        real = os.path.realpath(path)
        text = tidy(unsaved[real] if real in unsaved else glance(path).text)
        if (room := room - len(text)) >= 0:
            texts[path.relative_to(root).as_posix()] = text
    return texts


def _read_mapping(origin: Mapping[str, Any], reporter: Reporter) -> Layer:
    files = as_files(origin)
    for name, text in list(files.items()):
        may_be_other_json = name.lower().endswith(JSON) and len(origin) > 1 and name in origin
        if is_deck_file(name):
            continue
        if not name.lower().endswith(READABLE):
            strays.warn_of_kind(Path(name), reporter)
            del files[name]
        elif may_be_other_json and not strays.holds_cards(Source(name, text), name.startswith("cards/"), reporter):
            del files[name]
    return Layer(files if _within_limits("", {name: len(text) for name, text in files.items()}, reporter) else {})


def _files_to_read(root: Path, scenarios: bool, reporter: Reporter) -> list[Path]:
    strays.warn_of_folders(root, reporter)
    found = []
    for path in files_in(root, scenarios):
        if not is_read_with(root, path):
            strays.warn_of_file(root, path, reporter)
        elif path.suffix.lower() != JSON or strays.holds_cards(glance(path), path.parent != root, reporter):
            found.append(path)
    return found


def _within_limits(folder: str, sizes: dict[str, int], reporter: Reporter) -> bool:
    problems = [
        (name, f"This file is larger than {limits.FILE_BYTES:,} bytes.")
        for name in sizes
        if sizes[name] > limits.FILE_BYTES
    ]
    if not problems and (len(sizes) > limits.PACKAGE_FILES or sum(sizes.values()) > limits.PACKAGE_BYTES):
        message = f"A package can have at most {limits.PACKAGE_FILES:,} files and {limits.PACKAGE_BYTES:,} bytes."
        problems.append((max(sizes, key=sizes.__getitem__), message))
    for name, message in problems:
        reporter.add(Source(os.path.join(folder, name), "").point(), "too-large", message, "Split it up.")
    return not problems


def _read_file(name: str, path: Path, layer: Layer, reporter: Reporter) -> None:
    source = Source(str(path), "")
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if path.suffix.lower() == ".xlsx":
            _read_sheets(name, path, data, layer, reporter)
        else:
            layer.files[name] = decode(data)
            warn_if_garbled(Source(str(path), layer.files[name]), encoding_of(data), reporter)
    except OSError as error:
        reporter.add(source.point(), "unreadable-file", f"This file cannot be read: {error.strerror}.")
    except UnicodeDecodeError as error:
        at = source.point(error.object.count(b"\n", 0, error.start) + 1)
        hint = "If it is a workbook, end its name in .xlsx." if error.object.startswith(b"PK") else "Save it as UTF-8."
        reporter.add(at, "unreadable-file", "This is not text in any encoding that can be read.", hint)
    except WorkbookError as error:
        at = Source(f"{path}[{error.sheet}]" if error.sheet else str(path), "").point()
        reporter.add(at, error.code, *error.args)


def _read_sheets(name: str, path: Path, data: bytes, layer: Layer, reporter: Reporter) -> None:
    """Each sheet with headers becomes a file of CSV text. If there is none, the first does, and is refused later."""
    sheets = read_workbook(data)
    filled = [title for title, sheet in sheets.items() if sheet.text.strip(',"\n ') or sheet.doubts]
    with_headers = [title for title in filled if find_header(sheets[title].text, ())] or (filled or [*sheets])[:1]
    for title, sheet in sheets.items():
        source = Source(f"{path}[{title}]", tidy(sheet.text))
        if title in with_headers:
            layer.files[f"{name}[{title}]"] = source.text
            layer.doubts |= {f"{name}[{title}]": sheet.doubts} if sheet.doubts else {}
            warn_if_garbled(source, "utf-8", reporter)
        elif title in filled:
            strays.warn_of_sheet(source, "it has no header for the cards' names", reporter)
