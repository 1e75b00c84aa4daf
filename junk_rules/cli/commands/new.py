"""`junk-rules new`."""

import os
import shlex
from argparse import Namespace
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from ...api.game import load
from ...api.writing import write
from ...authoring.copying import game_like
from ...authoring.scaffold import new_cards, new_game, new_sheet, schema_text
from ...base.errors import UsageError
from ...base.resources import PACKAGE, bundled_games
from ...packages.files import find_game
from ..common import say


def run(args: Namespace) -> int:
    commands: list[str] = []
    files: dict[Path, str | bytes]
    if args.like is not None and args.what != "game":
        raise UsageError("--like is for `new game`.")
    if args.what == "game":
        target = Path(args.to or args.name)
        title = _title(args.name)
        made: Mapping[str, str | bytes] = (
            new_game(title) if args.like is None else game_like(find_game(args.like), title)
        )
        files = {target / name: text for name, text in made.items()}
        where = shlex.quote(str(target) if target.is_absolute() else f"./{target}")
    elif args.what == "template":
        target = Path(args.to or args.name)
        target = target if target.suffix.lower() == ".typ" else Path(f"{target}.typ")
        files = {target: (PACKAGE / "printing/templates/card.typ").read_text("utf-8")}
        commands = [f"print GAME --to cards.pdf --template {shlex.quote(str(target))}"]
    else:
        folder, game, target = (
            find_game(args.name),
            load(args.name),
            Path(args.to or f"my_{find_game(args.name).resolve().name}_cards.yaml"),
        )
        if target.suffix.lower() not in (".yaml", ".yml", ".csv"):
            raise UsageError("The name of a new card file ends in .yaml or .csv.")
        bundled = folder in bundled_games().values()
        reference = folder.name if bundled else f"./{Path(os.path.relpath(folder, target.parent)).as_posix()}"
        schema, where = target.with_suffix(".schema.json"), shlex.quote(str(target))
        if target.suffix.lower() == ".csv":
            files, name = {target: new_sheet(game, folder)}, shlex.quote(args.name)
            commands = [f"validate {where} --game {name}", f"test {name} --with {where}", f"play {name} --with {where}"]
        else:
            files = {target: new_cards(game, folder, reference, schema.name), schema: schema_text(game)}
    if taken := [path for path in files if os.path.lexists(path)]:
        raise UsageError(f"{taken[0]} exists, so nothing was written. Choose another place with --to.")
    _write_all(files)
    for path in files:
        say(f"Wrote {path}")
    commands = commands or [f"{command} {where}" for command in ("validate", "test", "play")]
    say("\nNext:\n" + "\n".join(f"  junk-rules {command}" for command in commands))
    return 0


def _title(folder: str) -> str:
    """A new game is named after its folder."""
    name = os.path.basename(os.path.realpath(folder))
    # Python keeps bytes that the locale cannot read as stand-ins, which a file cannot hold. They are mostly UTF-8.
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _write_all(files: dict[Path, str | bytes]) -> None:
    """Leaves none of the files if one cannot be written, since half a start would be in the way of the next try."""
    with ExitStack() as undo:
        for path, text in files.items():
            write(path, text, make_folders=True)
            undo.callback(path.unlink)
        undo.pop_all()
