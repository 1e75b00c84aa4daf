"""Players that know only what their seat knows."""

import re
from random import Random
from typing import Protocol

from ..api.game import State
from ..base.errors import UsageError
from ..base.extras import need_extra
from ..base.text import suggest
from ..seats.options import Option
from .built_in import BuiltIn, RandomBot
from .greedy import Greedy
from .mcts import Mcts

NAMES = ("random", "greedy", "mcts")  # those that need nothing more said
_COUNT = "[1-9][0-9]{0,8}"
_SEARCH = re.compile(rf"mcts(?::({_COUNT}))?(?::turns=({_COUNT}))?(?::(greedy|trained:.+))?", re.DOTALL)


class Bot(Protocol):
    """Anything with this method is a bot. A fair one reads only its options, its seat's view and log, and samples.

    It may also have a `name`, which tells it from others of its class in a report, and a method `reset(seed)`, which
    `simulate` calls before each game.
    """

    def choose(self, state: State) -> Option | str:
        """Gives one of `state.options`, or its id, and leaves the state as it is."""
        ...


def bot(name: str, seed: int | None = None) -> Bot:
    """`random`, `greedy`, `mcts`, or `trained:FILE` for a file from `train`.

    `mcts` may be followed by any of these, in this order: `:500` for that many playouts rather than 200, `:turns=4` to
    stop each after so many turns, and `:greedy` or `:trained:FILE` for the bot that plays them.
    """
    return _built_in(name, Random(seed))


def _built_in(name: str, rng: Random) -> BuiltIn:
    kind, _, rest = name.partition(":")
    if search := _SEARCH.fullmatch(name):
        iterations, turns, guide = search.groups()
        return Mcts(
            rng, int(iterations or 200), name, _built_in(guide, rng) if guide else None, int(turns or 0) or None
        )
    if name in NAMES:
        return Greedy(rng) if name == "greedy" else RandomBot(rng)
    if kind == "trained" and rest:
        need_extra("train", "A trained bot")
        from .trained.bot import Trained
        from .trained.files import read_weights

        return Trained(rng, read_weights(rest), name)
    hints = {
        "mcts": "Its parts go in this order, and each may be left out: mcts:200:turns=4:greedy.",
        "trained": "Name the file that `train` wrote, as in trained:my.bot.json.",
        "py": "That form is for the command line. In Python, give the object itself.",
    }
    raise UsageError(f"There is no bot called `{name}`. {hints.get(kind) or suggest(name, [*NAMES, 'trained:FILE'])}")
