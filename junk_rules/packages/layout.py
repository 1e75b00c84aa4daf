"""Which files of a folder are part of a game or an expansion."""

import os
import re
from pathlib import Path

from .encodings import glance

YAML, JSON, SHEETS, RULES = (".yaml", ".yml"), ".json", (".csv", ".tsv", ".xlsx"), ".rules"
READABLE = (*YAML, JSON, *SHEETS, RULES)
GAME_FILE, EXPANSION_FILE, LOOK_FILE = "game.yaml", "expansion.yaml", "look.yaml"
DECKS, FONTS = "decks", "fonts"
PACKAGE_FOLDERS = {"rules": (RULES,), "cards": (*YAML, JSON, *SHEETS), "scenarios": YAML}

# Editors, version control, file sharing and operating systems keep copies of an author's files in these folders.
# Any other folder is read, even a hidden one, since an author may keep cards there.
_LEFTOVER_FOLDERS = re.compile(
    r"""\.ipynb_checkpoints | \.virtual_documents | \.history | \.vscode | \.vs | \.vshistory | \.idea | nppBackup
    | \.git | \.hg | \.svn | \.bzr | \.stversions | \.dropbox\.cache | @eaDir
    | __MACOSX | \.AppleDouble | \.Trash(es|-\d+)? | \$RECYCLE\.BIN""",
    re.VERBOSE | re.IGNORECASE,
)
_A_LOOK = re.compile(
    r"""^(\{[^{]*)?["']?look["']? *:.*?\b(zones?|types?|players?|game|map|routine|words|score)["']? *:""",
    re.MULTILINE | re.DOTALL | re.IGNORECASE,
)
_SOME_CARDS = re.compile(r"^(cards|patch|remove):", re.MULTILINE)


def is_scenario_file(name: str) -> bool:
    return name.startswith("scenarios/")


def is_deck_file(name: str) -> bool:
    return name.startswith(f"{DECKS}/") and name.lower().endswith(".txt")


def deck_files_in(root: Path) -> list[Path]:
    found = {path.relative_to(root): path for path in (root / DECKS).rglob("*")}
    decks = [path for name, path in found.items() if is_deck_file(name.as_posix()) and not is_leftover(name)]
    return [path for path in decks if os.path.isfile(path) and not path.stem.lower().startswith("readme")]


def is_sheet(name: str) -> bool:
    """A sheet of a workbook is known as `cards.xlsx[Title]`."""
    return name.lower().endswith((*SHEETS, "]"))


def workbook_and_sheet(path: str) -> tuple[str, str] | None:
    found = re.fullmatch(r"(.*\.xlsx)\[(.*)\]", path, re.IGNORECASE | re.DOTALL)
    return (found[1], found[2]) if found else None


def file_of(path: str) -> str:
    """The workbook that a sheet is in. Any other path is that of a file already."""
    return (workbook_and_sheet(path) or (path,))[0]


def files_in(root: Path, scenarios: bool) -> list[Path]:
    """The files at the top and in the folders of a package, whether or not they are read."""
    folders = [name for name in PACKAGE_FOLDERS if scenarios or name != "scenarios"]
    found = [*(path for folder in folders for path in (root / folder).rglob("*")), *root.iterdir()]
    return [path for path in found if not is_leftover(path.relative_to(root)) and os.path.isfile(path)]


def is_read_with(root: Path, path: Path) -> bool:
    """Whether a file somewhere under `root` is one of those that are read when `root` is a game or an expansion."""
    inside = path.relative_to(root)
    if is_leftover(inside):
        return False
    if len(inside.parts) > 1:
        return is_deck_file(inside.as_posix()) or path.suffix.lower() in PACKAGE_FOLDERS.get(inside.parts[0], ())
    if os.path.isfile(root / GAME_FILE):
        return path.name == GAME_FILE or is_a_games_look(path)
    return path.suffix.lower() in READABLE


def is_a_games_look(path: Path) -> bool:
    """A look.yaml beside game.yaml may be an expansion, or some other program's, so it goes by what it holds."""
    if path.name != LOOK_FILE or not os.path.isfile(path.parent / GAME_FILE):
        return False
    text = glance(path).text
    return bool(_A_LOOK.search(text)) and not _SOME_CARDS.search(text)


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


def lies_beside(file: object, expansion: str | os.PathLike[str]) -> bool:
    """Whether `expansion` is an expansion.yaml, and `file` is that file or one that is read from beside it."""
    if not isinstance(file, str | os.PathLike) or Path(expansion).name != EXPANSION_FILE:
        return False
    return os.path.abspath(expansion_beside(file)) == os.path.abspath(expansion)
