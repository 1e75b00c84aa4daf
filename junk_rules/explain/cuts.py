"""Tells whether a rule that an `end` or a `cancel` leaves had anything left to do."""

from ..engine.probes import Spot
from ..model import statements as stmt
from ..model.game import Effect
from ..model.walk import blocks_of


def is_cut_short(spot: Spot, by_itself: bool) -> bool:
    """A phrase of the game is meant to be left in this way, so only rules and the effects of cards count.

    With `by_itself`, the statement is the very `end` or `cancel`, which cuts off only what directly follows it.
    """
    if isinstance(spot.routine, Effect) and spot.routine.header.holder is None:
        return False
    path = _path_to(spot.statement, spot.routine.body)
    if by_itself:
        path = path[-1:]
    loops = (stmt.For, stmt.While, stmt.Repeat, stmt.Offer)
    return any(block[-1] is not inner or (isinstance(inner, loops) and not by_itself) for block, inner in path)


def _path_to(wanted: stmt.Statement, block: stmt.Block) -> list[tuple[stmt.Block, stmt.Statement]]:
    """Each block around a statement, outermost first, with the statement in it that leads there."""
    for statement in block:
        if statement is wanted:
            return [(block, statement)]
        for inner in blocks_of(statement):
            if path := _path_to(wanted, inner):
                return [(block, statement), *path]
    return []
