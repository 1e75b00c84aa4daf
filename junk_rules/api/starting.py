"""Checks the arguments of `Game.start`."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from ..base.errors import UsageError
from ..model.declarations import Package
from ..packages.decks import decks_of_host
from ..packages.positions import as_data
from ..packages.scenarios import default_names
from ..packages.values import read_settings
from .saves import Start


def checked_start(
    package: Package,
    players: int | Sequence[str] | None,
    seed: int | None,
    settings: Mapping[str, object] | None,
    position: Mapping[str, object] | None,
    decks: Sequence[str | Path | Mapping[str, int]] | None,
    chance: str,
) -> tuple[tuple[str, ...], Start]:
    """Gives the players' names, and all else that a game starts from. A position gives what the arguments leave out."""
    if chance not in ("seeded", "explicit"):
        raise UsageError('`chance` is "seeded" or "explicit".')
    data = None
    if position is not None:
        data, stated = as_data(position), cast(Mapping[str, Any], position)
        players = stated.get("players") if players is None else players
        seed = stated.get("seed") if seed is None else seed
        settings = stated.get("settings") if settings is None else settings
        decks = stated.get("decks") if decks is None else decks
    if seed is not None and (not isinstance(seed, int) or abs(seed) >= 10**1000):
        raise UsageError("A seed is a whole number, of at most 1,000 digits.")
    if settings and not isinstance(settings, Mapping):
        raise UsageError("`settings` is a mapping from names to values.")
    chosen = read_settings(package, settings) if settings else {}
    if players is None and isinstance(decks, list | tuple) and len(decks) in package.player_counts:
        players = len(decks)
    names = checked_names(package, players)
    start = Start(secrets.randbits(128) if seed is None else int(seed), chosen, data or None)
    if decks is not None:
        start = start._replace(decks=decks_of_host(decks, package, len(names), start.seed))
    elif data and "run" in data:  # As in a scenario, it has only the cards that it asks for.
        start = start._replace(decks=())
    return names, start._replace(is_explicit=True) if chance == "explicit" else start


def checked_names(package: Package, players: int | Sequence[str] | None) -> tuple[str, ...]:
    """`players` is a count or names, and by default the fewest."""
    if isinstance(players, str) or not isinstance(players, int | Sequence | None):
        raise UsageError("`players` is a count, or a list of names.")
    given = package.player_counts[0] if players is None else players if isinstance(players, int) else tuple(players)
    if isinstance(given, tuple) and not all(isinstance(name, str) for name in given):
        raise UsageError("Each player needs a name of their own.")
    count = package.checked_player_count(given if isinstance(given, int) else len(given))
    if isinstance(given, int):
        return default_names(given)
    if len(set(given)) < count or not all(name.strip() for name in given):
        raise UsageError("Each player needs a name of their own.")
    return given
