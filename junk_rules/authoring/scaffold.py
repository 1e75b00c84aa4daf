"""The files that `junk-rules new` writes."""

import csv
import io
import json
from pathlib import Path
from string import Template

from ..api.game import Game, load
from ..base.diagnostics import Reporter, Source
from ..base.errors import PackageError, UsageError
from ..base.text import identifier, read_number
from ..model.declarations import ACTIVE, BOX
from ..packages.layout import is_leftover
from ..packages.nodes import Data, Items, Scalar, Table
from ..packages.yaml_files import read_yaml
from .editor_schema import editor_schema

_NEW_GAME = Path(__file__).with_name("new_game")
EXAMPLE = "example.yaml"


def schema_text(game: Game) -> str:
    return json.dumps(editor_schema(game._program.package), indent=2) + "\n"


def new_game(name: str) -> dict[str, str]:
    files = {
        path.relative_to(_NEW_GAME).as_posix(): Template(path.read_text("utf-8")).substitute(
            name=name, quoted_name=_quoted(name)
        )
        for path in sorted(_NEW_GAME.rglob("*"))
        if path.is_file() and not is_leftover(path.relative_to(_NEW_GAME))
    }
    return files | {"cards.schema.json": schema_text(load(files))}


def readme(name: str, origin: str) -> str:
    """That of a new game, with a paragraph on where it comes from below its title."""
    title, _, rest = Template((_NEW_GAME / "README.md").read_text("utf-8")).substitute(name=name).partition("\n\n")
    return f"{title}\n\n{origin}\n\n{rest}"


def new_cards(game: Game, folder: Path, reference: str, schema_name: str) -> str:
    """A card file for the game in `folder`, which the file will know as `reference`."""
    head = f"# yaml-language-server: $schema={schema_name}\nformat: 1\ngame: {_quoted(reference)}\n"
    if (folder / EXAMPLE).is_file():
        lines = (folder / EXAMPLE).read_text("utf-8-sig").splitlines(keepends=True)
        return head + "".join(line for line in lines if not line.startswith(("format:", "game:")))
    return head + _copy_of_a_card(game)


def new_sheet(game: Game, folder: Path) -> str:
    """The same cards as `new_cards` gives, as CSV, with a column for each field of their types."""
    text = new_cards(game, folder, "", "")
    reporter, package = Reporter(), game._program.package
    example = read_yaml(Source(EXAMPLE, text), reporter)
    if not isinstance(example, Table):
        raise PackageError(reporter.diagnostics)
    cards = [card.over(example.table("defaults")) for card in example.listed("cards") if isinstance(card, Table)]
    types = [package.types[name] for card in cards if (name := identifier(card.text("type"))) in package.types]
    keys = ["name", "type", "copies", "text", *(key for card in cards for key in card)]
    keys = list(dict.fromkeys([*keys, *(name for each in types for name in each.fields if name != ACTIVE), "rules"]))
    rows = [[_cell(card[key]) if key in card else "" for key in keys] for card in cards]
    if "starts_in" in keys and any(card.text("starts_in") == BOX for card in cards):
        rows.append(["# Empty a card's starts_in cell to put it in the game. # allow in this file: never-leaves-box"])
    sheet = io.StringIO()
    csv.writer(sheet).writerows([keys, *rows])
    return "\ufeff" + sheet.getvalue()  # Without this mark, Excel does not read the file as UTF-8.


def _cell(value: Data) -> str:
    """A spreadsheet would take text that starts with a sign for a formula. A space stops that, and is not read back."""
    text = (
        value.text.strip()
        if isinstance(value, Scalar)
        else "; ".join(map(_cell, value))
        if isinstance(value, Items)
        else ""
    )
    return f" {text}" if text.startswith(("=", "+", "-", "@")) and read_number(text) is None else text


def _quoted(text: str) -> str:
    return text if text.isidentifier() else json.dumps(text, ensure_ascii=False)


def _copy_of_a_card(game: Game) -> str:
    """For a game with no example of its own: a twin of its first card, which stays in the box until it is ready."""
    if not game.cards:
        raise UsageError(f"{game.name} has no card to start from.")
    card = game.cards[0]
    fields = "".join(
        f"    {name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in card.fields.items() if value
    )
    return f"""
cards:
  - name: My Card  # allow: never-leaves-box
    type: {card.type}
    starts_in: {BOX}  # Take this line out to put the card in the game.
{fields}
scenarios:
  - name: My Card is a {card.type}
    run: stop
    expect: card("My Card") is {card.type}
"""
