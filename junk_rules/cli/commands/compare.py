"""`junk-rules compare`."""

import os
from argparse import Namespace
from contextlib import suppress
from typing import NamedTuple

from ...api.game import load
from ...api.loading import locate_with
from ...base.diagnostics import Reporter
from ...base.errors import UsageError
from ...packages.files import Origin, find_game
from ...playtest.experiments.comparing import Comparison
from ..common import game_named
from ..studies import carry_out, plan_for

_AS_IT_IS = "base"


class _Version(NamedTuple):
    game: Origin
    expansions: list[Origin]
    settings: list[tuple[str, str]]


def run(args: Namespace) -> int:
    if args.second is None:
        raise UsageError(f"Name the game and then both versions, as in `compare GAME {_AS_IT_IS} my-cards.yaml`.")
    base = _Version(*game_named(args), args.settings)
    first, second = _version(args.first, base), _version(args.second, base)
    old = plan_for(load(first.game, first.expansions), Namespace(**vars(args) | {"settings": first.settings}))
    alike = {"settings": second.settings, "seed": old.seed, "players": len(old.bots)}
    new = plan_for(load(second.game, second.expansions), Namespace(**vars(args) | alike))
    return carry_out(Comparison(old, new, args.games, args.jobs), args)


def _version(word: str, base: _Version) -> _Version:
    """What one word of the command line makes of the game. A file's name may hold `=`, so a file comes first."""
    if word == _AS_IT_IS:
        return base
    with suppress(UsageError):
        return base._replace(game=find_game(word))
    if os.path.exists(word):
        game, expansions = locate_with(word, base.game, base.expansions, Reporter())
        return base._replace(game=game or base.game, expansions=expansions)
    key, equals, value = word.partition("=")
    if not equals:
        raise UsageError(
            f"There is no file or folder called {word}. A version is an expansion, a KEY=VALUE, another copy of the "
            f"game, or `{_AS_IT_IS}` for the game as it is."
        )
    return base._replace(settings=[*base.settings, (key, value)])
