"""Reads `--bots` for `play`."""

import re

from ...api.game import Game
from ...base.errors import UsageError
from ...base.text import suggest
from ...bots import NAMES, Bot, bot
from ...bots.built_in import BuiltIn
from ...bots.chance import fresh_copy
from ..own_bots import PREFIX, own_bot

HUMAN = "human"


def seats_from_names(names: tuple[str, ...]) -> str:
    return ",".join("greedy" if re.fullmatch(r"Bot \d+", name) else HUMAN for name in names)


def read_seats(bots: str, count: int) -> list[str]:
    kinds = [kind.strip() for kind in bots.split(",")]
    for kind in kinds:
        if kind.partition(":")[0] not in (HUMAN, *NAMES, "trained", "py"):
            raise UsageError(f"There is no bot called `{kind}`. {suggest(kind, (HUMAN, *NAMES))}")
    if len(kinds) not in (1, count):
        raise UsageError(f"--bots takes one name, or one for each of the {count} seats.")
    return kinds if len(kinds) == count > 1 else [HUMAN, *kinds * (count - 1)]


def bot_for_a_seat(name: str, game: Game, seed: int) -> Bot:
    if name.startswith(PREFIX):
        return fresh_copy(own_bot(name), seed)
    made = bot(name, seed)
    if isinstance(made, BuiltIn):
        made.check(game._program)
    return made
