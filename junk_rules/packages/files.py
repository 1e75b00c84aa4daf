"""Finds a package's files and reads them as text, however they were saved."""

import codecs
import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..base import limits
from ..base.diagnostics import Reporter, Source
from ..base.errors import UsageError, check_path
from ..base.resources import bundled_games
from ..base.text import suggest
from .workbooks import WorkbookError, read_workbook

YAML, SHEETS = (".yaml", ".yml"), (".csv", ".tsv", ".xlsx")
GAME_FILE, EXPANSION_FILE = "game.yaml", "expansion.yaml"
PACKAGE_FOLDERS = {"rules": (".rules",), "cards": YAML + SHEETS, "scenarios": YAML}
Origin = str | os.PathLike[str] | Mapping[str, str]

_MARKS = [(codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32")]
_MARKS += [(codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16")]

# Editors, version control, file sharing and operating systems keep copies of an author's files in these folders.
# Any other folder is read, even a hidden one, since an author may keep cards there.
_LEFTOVER_FOLDERS = re.compile(
    r"""\.ipynb_checkpoints | \.virtual_documents | \.history | \.vscode | \.vs | \.vshistory | \.idea | nppBackup
    | \.git | \.hg | \.svn | \.bzr | \.stversions | \.dropbox\.cache | @eaDir
    | __MACOSX | \.AppleDouble | \.Trash(es|-\d+)? | \$RECYCLE\.BIN""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass
class Layer:
    """The files of a game or of one expansion, by their names within it. `folder` is only for messages."""

    files: dict[str, str] = field(default_factory=dict)
    folder: str = ""

    def sources(self, number: int) -> list[tuple[str, Source]]:
        return [
            (name, Source(os.path.join(self.folder, name), self.files[name], number)) for name in sorted(self.files)
        ]


def is_scenario_file(name: str) -> bool:
    return name.startswith("scenarios/")


def tidy(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\u200b", ""))


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16 and UTF-32, and takes anything else for Windows-1252."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Windows-1252 text almost never holds a well-formed UTF-8 letter, so one that does is a damaged mixture.
        if encoding or not data.decode("utf-8", "ignore").isascii():
            raise
        text = data.decode("cp1252")
    if "\x00" in text:
        raise UnicodeDecodeError("utf-8", data, data.index(0), data.index(0) + 1, "not text")
    return tidy(text)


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
    raise UsageError(
        f"There is no bundled game or folder called `{game}`. {suggest(str(game), bundled_games())}".strip()
    )


def read_layer(origin: Origin, reporter: Reporter, scenarios: bool = True) -> Layer:
    """Reads a folder, one file or a mapping of names to text."""
    if isinstance(origin, Mapping):
        layer = Layer(
            {name: tidy(text) for name, text in origin.items() if name.lower().endswith((*YAML, *SHEETS, ".rules"))}
        )
        return (
            layer if _within_limits("", {name: len(text) for name, text in layer.files.items()}, reporter) else Layer()
        )
    check_path(origin)
    root = Path(origin)
    if not os.path.exists(root):
        raise UsageError(f"There is no file or folder called {root}.")
    folder, paths = (root, _list_folder(root, scenarios)) if root.is_dir() else (root.parent, [root])
    if not root.is_dir() and root.suffix.lower() not in (*YAML, *SHEETS, ".rules"):
        raise UsageError(f"{root} is not a kind of file that holds cards: use .yaml, .csv, .tsv, .xlsx or .rules.")
    layer = Layer(folder="" if folder == Path() else str(folder))
    names = {path.relative_to(folder).as_posix(): path for path in paths}
    if _within_limits(layer.folder, {name: path.stat().st_size for name, path in names.items()}, reporter):
        for name, path in names.items():
            layer.files |= _read_file(name, path, reporter)
    return layer


def _list_folder(root: Path, scenarios: bool) -> list[Path]:
    folders = [name for name in PACKAGE_FOLDERS if scenarios or name != "scenarios"]
    found = [path for folder in folders for path in (root / folder).rglob("*")]
    found += [root / GAME_FILE] if (root / GAME_FILE).is_file() else root.iterdir()
    return [path for path in found if is_read_with(root, path) and path.is_file()]


def is_read_with(root: Path, path: Path) -> bool:
    """Whether a file somewhere under `root` is one of those that are read when `root` is a game or an expansion."""
    inside = path.relative_to(root)
    if is_leftover(inside):
        return False
    if len(inside.parts) > 1:
        return path.suffix.lower() in PACKAGE_FOLDERS.get(inside.parts[0], ())
    if os.path.isfile(root / GAME_FILE):
        return path.name == GAME_FILE
    return path.suffix.lower() in (*YAML, *SHEETS, ".rules")


def is_leftover(path: Path) -> bool:
    """Whether a program left this file behind, as editors leave `.#cards.yaml` and `~$cards.xlsx` beside an open one.

    Only files on disk are asked about. A save or a mapping is read whole, whatever its files are called.
    """
    return path.name.startswith((".", "~")) or any(map(_LEFTOVER_FOLDERS.fullmatch, path.parent.parts))


def expansion_beside(path: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """The expansion.yaml that this file lies beside and is read with. Anything else is given back as it is."""
    folder = Path(path).parent
    if os.path.isfile(path) and os.path.isfile(folder / EXPANSION_FILE) and not os.path.isfile(folder / GAME_FILE):
        return folder / EXPANSION_FILE if is_read_with(folder, Path(path)) else path
    return path


def lies_beside(file: Origin, expansion: str | os.PathLike[str]) -> bool:
    """Whether `expansion` is an expansion.yaml, and `file` is that file or one that is read from beside it."""
    if isinstance(file, Mapping) or Path(expansion).name != EXPANSION_FILE:
        return False
    return os.path.abspath(expansion_beside(file)) == os.path.abspath(expansion)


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


def _read_file(name: str, path: Path, reporter: Reporter) -> dict[str, str]:
    """A workbook gives one CSV text for each sheet."""
    source = Source(str(path), "")
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if path.suffix.lower() == ".xlsx":
            return {f"{name}[{sheet}]": tidy(text) for sheet, text in read_workbook(data).items()}
        return {name: decode(data)}
    except OSError as error:
        reporter.add(source.point(), "unreadable-file", f"This file cannot be read: {error.strerror}.")
    except UnicodeDecodeError as error:
        at = source.point(error.object.count(b"\n", 0, error.start) + 1)
        reporter.add(at, "unreadable-file", "This is not text in any encoding that can be read.", "Save it as UTF-8.")
    except WorkbookError as error:
        at = Source(f"{path}[{error.sheet}]" if error.sheet else str(path), "").point(error.row, error.column)
        reporter.add(at, error.code, *error.args)
    return {}
