"""What several commands share."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ..api.loading import locate, strictly
from ..api.writing import write
from ..base.errors import SaveError
from ..base.text import printable
from ..packages.files import Origin
from .streams import complain as complain  # Commands import it from here, beside `say`.

if TYPE_CHECKING:
    from ..playtest.invariants import Failure


def say(text: str = "") -> None:
    print(printable(text))


def game_named(args: Namespace) -> tuple[Origin, list[Origin]]:
    """The game and its expansions. GAME may itself be an expansion that names its game."""
    with strictly() as reporter:
        base, own = locate(args.game, None, reporter)
    assert base
    return base, [*own, *args.expansions]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def keep_failures(failures: Iterable["Failure"], folder: str) -> None:
    """Tells of each failure, even if its save cannot be written: the seed is enough to find it again."""
    for failure in failures:
        complain(f"A game of {counted(failure.players, 'player')} failed with seed {failure.seed}:\n{failure.message}")
        path = Path(folder, f"players-{failure.players}-seed-{failure.seed}.save.json")
        try:
            write(path, failure.save, make_folders=True)
        except SaveError as error:
            complain(f"{error} Choose another folder with --failures.\n")
        else:
            complain(f"See it with: junk-rules replay {path}\n")
