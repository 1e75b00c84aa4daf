"""Reads `--bots` for `play`."""

import re

from ..base.errors import UsageError
from ..base.text import suggest
from ..bots import NAMES

HUMAN = "human"


def seats_from_names(names: tuple[str, ...]) -> str:
    return ",".join("greedy" if re.fullmatch(r"Bot \d+", name) else HUMAN for name in names)


def read_seats(bots: str, count: int) -> list[str]:
    kinds = [kind.strip() for kind in bots.split(",")]
    for kind in kinds:
        if kind.partition(":")[0] not in (HUMAN, *NAMES):
            raise UsageError(f"There is no bot called `{kind}`. {suggest(kind, (HUMAN, *NAMES))}")
    if len(kinds) not in (1, count):
        raise UsageError(f"--bots takes one name, or one for each of the {count} seats.")
    return kinds if len(kinds) == count > 1 else [HUMAN, *kinds * (count - 1)]
