"""`junk-rules new`."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from ..api.game import load
from ..authoring.scaffold import new_cards, new_game, schema_text
from ..base.errors import UsageError
from ..base.resources import bundled_games
from ..packages.files import find_game
from .common import say


def run(args: Namespace) -> int:
    if args.what == "game":
        target = Path(args.to or args.name)
        files = {target / name: text for name, text in new_game(Path(args.name).resolve().name).items()}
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
    if taken := [path for path in files if path.exists()]:
        raise UsageError(f"{taken[0]} exists, so nothing was written. Choose another place with --to.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        say(f"Wrote {path}")
    say("\nNext:\n" + "\n".join(f"  junk-rules {command} {where}" for command in ("validate", "test", "play")))
    return 0
