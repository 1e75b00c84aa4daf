"""What several commands share."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ..api.loading import locate, strictly
from ..api.writing import write
from ..base.text import printable
from ..packages.files import Origin

if TYPE_CHECKING:
    from ..playtest.invariants import Failure


def say(text: str = "") -> None:
    print(printable(text))


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr)


def game_named(args: Namespace) -> tuple[Origin, list[Origin]]:
    """The game and its expansions. GAME may itself be an expansion that names its game."""
    with strictly() as reporter:
        base, own = locate(args.game, None, reporter)
    assert base
    return base, [*own, *args.expansions]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def keep_failures(failures: Iterable["Failure"], folder: str) -> None:
    for failure in failures:
        Path(folder).mkdir(parents=True, exist_ok=True)
        path = Path(folder, f"players-{failure.players}-seed-{failure.seed}.save.json")
        write(path, failure.save)
        complain(f"A game of {counted(failure.players, 'player')} failed with seed {failure.seed}:\n{failure.message}")
        complain(f"See it with: junk-rules replay {path}\n")
