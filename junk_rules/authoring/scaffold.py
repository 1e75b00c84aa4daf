"""The files that `junk-rules new` writes."""

import json
from pathlib import Path
from string import Template

from ..api.game import Game, load
from ..base.errors import UsageError
from ..model.declarations import BOX
from ..packages.layout import is_leftover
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


def new_cards(game: Game, folder: Path, reference: str, schema_name: str) -> str:
    """A card file for the game in `folder`, which the file will know as `reference`."""
    head = f"# yaml-language-server: $schema={schema_name}\nformat: 1\ngame: {_quoted(reference)}\n"
    if (folder / EXAMPLE).is_file():
        lines = (folder / EXAMPLE).read_text("utf-8-sig").splitlines(keepends=True)
        return head + "".join(line for line in lines if not line.startswith(("format:", "game:")))
    return head + _copy_of_a_card(game)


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
