"""Finds the pictures that a package names. A name is an author's text, so it must never lead out of the package."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ..base.diagnostics import Reporter, Span
from ..base.text import join, nearest
from ..model.declarations import CardDef, Package
from .files import Layer

PICTURE_TYPES = {
    **{".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif"},
    **{".webp": "image/webp", ".avif": "image/avif", ".svg": "image/svg+xml"},
}


class Wanted(NamedTuple):
    """A picture, and where it is asked for."""

    name: str
    at: Span
    what: str  # such as "The art of Kite"


def art_of(card: CardDef) -> Wanted:
    return Wanted(card.art, card.places.get("art", card.at), f"The art of {card.name}")


def icons_of(package: Package) -> list[Wanted]:
    """Those of its look that are files."""
    return [Wanted(name, at, "An icon") for name, at in package.look.icon_files.items()]


def pictures_named_in(package: Package) -> list[str]:
    return [*dict.fromkeys([*(card.art for card in package.cards.values() if card.art), *package.look.icon_files])]


def find_picture(layers: Sequence[Layer], name: str) -> Path | None:
    """An expansion's comes before the game's."""
    inside = (path for folder, path in _places_for(layers, name) if path.is_relative_to(folder))
    return next((path for path in inside if path.suffix.lower() in PICTURE_TYPES and os.path.isfile(path)), None)


def find_or_report(layers: Sequence[Layer], wanted: Wanted, reporter: Reporter) -> Path | None:
    if found := find_picture(layers, wanted.name):
        return found
    own_layer, subject = [layers[wanted.at.layer]], f"{wanted.what}, `{wanted.name[:100]}`,"
    places = list(_places_for(own_layer, wanted.name))
    if PureWindowsPath(wanted.name).anchor or any(not path.is_relative_to(folder) for folder, path in places):
        hint = "Copy the picture into that folder, and name it from there, as in `art/kite.png`."
        reporter.add(wanted.at, "outside-art", f"{subject} lies outside the folder of its game or expansion.", hint)
    elif any(os.path.isfile(path) for _, path in places):
        hint = f"Its name must end in {join([*PICTURE_TYPES], 'or')}."
        reporter.add(wanted.at, "missing-art", f"{subject} is not a kind of picture that can be shown.", hint)
    else:
        reporter.add(wanted.at, "missing-art", f"{subject} is missing.", _hint(wanted.name, places))
    return None


def _places_for(layers: Sequence[Layer], name: str) -> Iterator[tuple[Path, Path]]:
    """Each layer's folder, and where the name leads from it once all links are followed."""
    for layer in reversed(layers):
        try:
            folder = Path(os.path.realpath(layer.folder))
            yield folder, Path(os.path.realpath(folder / name.replace("\\", "/")))
        except ValueError:  # The name has a character that no file's name can.
            return


def _hint(name: str, places: list[tuple[Path, Path]]) -> str:
    if "://" in name:
        return "Nothing is fetched from the web. Put the picture in the package's folder, and give the file's name."
    for folder, path in places:
        nearby = [each for place in {folder, folder / "art", path.parent} for each in _pictures_in(place)]
        if close := nearest(name, sorted(each.relative_to(folder).as_posix() for each in nearby), cutoff=0.75):
            return f"Did you mean `{close}`?"
    return "A picture is named from the folder of its game or expansion, as in `art/kite.png`."


def _pictures_in(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix.lower() in PICTURE_TYPES]
    except OSError:
        return []
