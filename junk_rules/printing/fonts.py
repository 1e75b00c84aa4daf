"""The fonts that cards are set in: those that are asked for, typst's own, a package's, and any on the computer."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import typst

from ..base.errors import UsageError
from ..base.text import fold, nearest
from ..packages.files import Layer
from ..packages.layout import FONTS, is_leftover

_USUAL = "Libertinus Serif"  # It comes with typst.
_KINDS = (".ttf", ".otf", ".ttc", ".otc")
# Such fonts have digits and spaces too, and would be used for those if they came first.
_OF_SYMBOLS = re.compile("emoji|symbol|icon|awesome|dingbat", re.IGNORECASE)


class Fonts(NamedTuple):
    book: typst.Fonts
    families: list[str]  # in the order in which they are tried


def gather_fonts(given: Sequence[str], layers: Sequence[Layer], folder: Path) -> Fonts:
    """Each of `given` is a file, a folder, or the name of an installed font. Files are copied into `folder`."""
    folder.mkdir()
    families: list[str] = []
    for word in given:
        if not os.path.exists(word):
            families.append(_installed(word))
            continue
        paths = list(_files_in(Path(word))) if os.path.isdir(word) else [Path(word)]
        if not paths:
            raise UsageError(f"{word} has no font in it. Fonts are .ttf or .otf files.")
        families += [family for path in paths for family in _copy(path, folder)]
    # A package's only fill gaps. Otherwise an expansion's cards, and their backs, would stand out from its game's.
    families.append(_USUAL)
    for layer in reversed(layers):
        own = (path for path in _files_in(Path(layer.folder, FONTS)) if _is_inside(path, layer))
        families += [family for path in own for family in _copy(path, folder)]
    in_order = sorted(dict.fromkeys(families), key=lambda family: bool(_OF_SYMBOLS.search(family)))
    return Fonts(typst.Fonts(font_paths=[str(folder)]), in_order)


def _files_in(folder: Path) -> Iterator[Path]:
    found = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in _KINDS and path.is_file())
    return (path for path in found if not is_leftover(path.relative_to(folder)))


def _is_inside(path: Path, layer: Layer) -> bool:
    return path.resolve().is_relative_to(os.path.realpath(layer.folder))


def _copy(path: Path, folder: Path) -> list[str]:
    """Each goes in a folder of its own, since typst tells only what a whole folder holds."""
    own = folder / str(len(os.listdir(folder)))
    own.mkdir()
    shutil.copyfile(path, own / "font.ttf")
    families = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[str(own)]).families()
    if not families:
        raise UsageError(f"{path} is not a font that can be read. Fonts are .ttf or .otf files.")
    return families


def _installed(name: str) -> str:
    families = typst.Fonts().families()
    if found := next((family for family in families if fold(family) == fold(name)), None):
        return found
    close = nearest(name, families)
    raise UsageError(f"There is no file or installed font called `{name}`." + f" Did you mean `{close}`?" * bool(close))
