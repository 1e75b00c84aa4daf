"""Puts together the files of an exported page."""

import hashlib
import html
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from ..base.diagnostics import Reporter
from ..base.resources import PACKAGE
from ..base.text import printable
from ..packages.layout import YAML
from ..packages.pictures import art_of, find_or_report, icons_of
from ..packages.yaml_files import check_for_the_plain_parser
from ..tables.opening import LONGEST_NAME
from ..web.offerings import Offering
from .engine import engine_zip, licences

FRONT_PAGE, FOLDER = "index.html", "table"  # All else is in that folder.
# The page's scripts keep the places that they have in this library, so that they find each other.
_PAGE, _STATIC = PACKAGE / "exporting/page", PACKAGE / "web/static"


def check(offering: Offering, reporter: Reporter) -> dict[str, Path]:
    """Reports what would not work in a browser, and gives the file of each picture."""
    game = offering.game
    for number, layer in enumerate(game._layers):
        for name, source in layer.sources(number):
            if name.lower().endswith(YAML):
                check_for_the_plain_parser(source, reporter)
    cards, package = game._program.layout.cards_in_use, game._program.package
    wanted = [*(art_of(card) for card in cards if card.art), *icons_of(package)]
    return {each.name: path for each in wanted if (path := find_or_report(game._layers, each, reporter))}


def site_files(offering: Offering, pictures: Mapping[str, Path], runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """By their paths in the site. `runtime` has Pyodide's files."""
    scripts = [
        path for folder in (_PAGE, _STATIC) for path in folder.rglob("*") if path.suffix in (".js", ".css", ".svg")
    ]
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in scripts}

    def add(name: str, contents: bytes) -> str:
        """Its name has its hash, so no browser takes an older one from its cache. Some hosts know .js and not .mjs."""
        folder, stem, suffix = Path(name).parent.name, Path(name).stem, Path(name).suffix.replace(".mjs", ".js")
        stored = f"{folder}/{stem}-{hashlib.sha256(contents).hexdigest()[:12]}{suffix}"
        files[stored] = contents
        return stored

    python = {
        name: add(f"python/{name}", contents) for name, contents in {**runtime, "engine.zip": engine_zip()}.items()
    }
    art = {name: add(f"art/picture{path.suffix.lower()}", path.read_bytes()) for name, path in pictures.items()}
    game = {
        "offering": offering.for_the_lobby(),
        "longest_name": LONGEST_NAME,
        "downloads": {name: {"path": stored, "bytes": len(files[stored])} for name, stored in python.items()},
        "pictures": {name: f"{FOLDER}/{stored}" for name, stored in art.items()},
        "revision": offering.game._program.revision.number,
        "sources": [layer.files for layer in offering.game._layers],
    }
    files |= {"game.json": json.dumps(game).encode(), "licences.txt": licences().encode()}
    front = Template((_PAGE / FRONT_PAGE).read_text("utf-8")).substitute(title=html.escape(printable(offering.title)))
    return {f"{FOLDER}/{name}": contents for name, contents in files.items()} | {FRONT_PAGE: front.encode()}
