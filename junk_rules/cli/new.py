"""`junk-rules new`."""

import os
import shlex
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from ..api.game import load
from ..api.writing import write
from ..authoring.scaffold import new_cards, new_game, schema_text
from ..base.errors import UsageError
from ..base.resources import bundled_games
from ..packages.files import find_game
from .common import say


def run(args: Namespace) -> int:
    if args.what == "game":
        target = Path(args.to or args.name)
        files = {target / name: text for name, text in new_game(_title(args.name)).items()}
        where = shlex.quote(str(target) if target.is_absolute() else f"./{target}")
    else:
        folder, game, target = (
            find_game(args.name),
            load(args.name),
            Path(args.to or f"my_{find_game(args.name).resolve().name}_cards.yaml"),
        )
        if target.suffix not in (".yaml", ".yml"):
            raise UsageError("The name of a card file ends in .yaml.")
        bundled = folder in bundled_games().values()
        reference = folder.name if bundled else f"./{Path(os.path.relpath(folder, target.parent)).as_posix()}"
        schema = target.with_suffix(".schema.json")
        files = {target: new_cards(game, folder, reference, schema.name), schema: schema_text(game)}
        where = shlex.quote(str(target))
    if taken := [path for path in files if os.path.lexists(path)]:
        raise UsageError(f"{taken[0]} exists, so nothing was written. Choose another place with --to.")
    _write_all(files)
    for path in files:
        say(f"Wrote {path}")
    say("\nNext:\n" + "\n".join(f"  junk-rules {command} {where}" for command in ("validate", "test", "play")))
    return 0


def _title(folder: str) -> str:
    """A new game is named after its folder."""
    name = os.path.basename(os.path.realpath(folder))
    # Python keeps bytes that the locale cannot read as stand-ins, which a file cannot hold. They are mostly UTF-8.
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _write_all(files: dict[Path, str]) -> None:
    """Leaves none of the files if one cannot be written, since half a start would be in the way of the next try."""
    with ExitStack() as undo:
        for path, text in files.items():
            write(path, text, make_folders=True)
            undo.callback(path.unlink)
        undo.pop_all()
