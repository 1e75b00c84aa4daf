"""Lets a game gain a name that an expansion already has.

In that expansion the name goes on meaning the expansion's own. Everywhere else it means the game's, which is kept under
another key. It is the game's that gives way, so that the settings, zones and cards of an expansion keep the names by
which programs know them.
"""

from ..base.diagnostics import Reporter, Span
from ..model.declarations import Namespace, Package


def yields(package: Package, table: Namespace, name: str, new: Span, first: Span) -> bool:
    """Whether a clash is between the game and an expansion. If so it is noted, and the tables must be filled again."""
    if first.layer > 0 or new.layer == 0:
        return False
    package.yielded.setdefault((table, name), {}).setdefault(new.layer, new)
    return True


def warn_if_taken(package: Package, reporter: Reporter, table: Namespace, name: str, games_own: Span) -> None:
    for taken_at in package.yielded.get((table, name), {}).values():
        reporter.shadows(taken_at, f"`{taken_at.text.strip()}`", games_own, _HINTS.get(table, ""))


_HINTS = {
    "cards": "Both cards are in the game. To change the game's card, use `patch`.",
    "types": "The game's rules do not count your cards as of its type. If they should, take out your type. "
    "To add a field to the game's type, use `extend`.",
    "fields": "The game's rules do not read your field. To share the game's, give yours the same kind. "
    "To add words to the game's `one_of`, list its words too, or use `extend`.",
}
