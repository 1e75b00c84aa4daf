"""What several commands share."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ..api.loading import locate
from ..api.reading import strictly
from ..api.writing import write
from ..base.errors import SaveError, UsageError
from ..base.text import counted, printable
from ..packages.files import Origin
from .streams import complain as complain  # Commands import it from here, beside `say`.

if TYPE_CHECKING:
    from ..api.game import Game
    from ..testing.invariants import Failure


def say(text: str = "") -> None:
    print(printable(text))


def game_named(args: Namespace) -> tuple[Origin, list[Origin]]:
    """The game and its expansions. GAME may itself be an expansion that names its game."""
    with strictly() as reporter:
        base, own = locate(args.game, args.its_game, reporter)
    assert base
    if args.its_game and not own:
        hint = " Did you mean --games?" * args.its_game.isdecimal()
        raise UsageError(f"--game is for a file that does not name its game, and `{args.game}` is a game.{hint}")
    return base, [*own, *args.expansions]


def traced_cards(args: Namespace, game: "Game") -> list[str] | None:
    """The names of the cards that a trace keeps to. It is empty for a whole trace, and None for no trace."""
    package, in_use = game._program.package, game._program.layout.cards_in_use
    names = [package.card_called(name, in_use).name for name in args.trace_card]
    return names if names or args.trace else None


def save_failures(failures: Iterable["Failure"], folder: str) -> list[str]:
    """Gives what there is to say of each, even if its save cannot be written: the seed is enough to find it again."""
    messages, uses = [], Counter[str]()
    for failure in failures:
        stem = f"players-{failure.players}-seed-{failure.seed}"
        uses[stem] += 1  # The two runs of a trial share their seeds, so one seed can fail twice.
        path = Path(folder, f"{stem}.save.json" if uses[stem] == 1 else f"{stem}-{uses[stem]}.save.json")
        try:
            write(path, failure.save, make_folders=True)
            saved = f"See it with: junk-rules replay {path}"
        except SaveError as error:
            saved = f"It is not saved. {error} Choose another folder with --failures."
        heading = f"A game of {counted(failure.players, 'player')} failed with seed {failure.seed}:"
        messages.append(f"{heading}\n{failure.message}\n{saved}\n")
    return messages
