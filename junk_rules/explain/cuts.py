"""Finds what a rule that an `end` or a `cancel` leaves had left to do."""

from ..engine.probes import Spot
from ..model import statements as stmt
from ..model.game import Effect
from ..model.walk import blocks_of


def first_lost(spot: Spot, by_itself: bool) -> stmt.Statement | None:
    """The statement that would have come next, or the loop that would have gone on.

    A phrase of the game is meant to be left in this way, so only rules and the effects of cards count. With
    `by_itself`, the spot is the very `end` or `cancel`, which cuts off only what directly follows it.
    """
    if isinstance(spot.routine, Effect) and spot.routine.header.holder is None:
        return None
    path = _path_to(spot.statement, spot.routine.body)
    for block, inner in reversed(path[-1:] if by_itself else path):
        if isinstance(inner, (stmt.For, stmt.While, stmt.Repeat, stmt.Offer)):
            return inner
        if block[-1] is not inner:
            return block[block.index(inner) + 1]
    return None


def _path_to(wanted: stmt.Statement, block: stmt.Block) -> list[tuple[stmt.Block, stmt.Statement]]:
    """Each block around a statement, outermost first, with the statement in it that leads there."""
    for statement in block:
        if statement is wanted:
            return [(block, statement)]
        for inner in blocks_of(statement):
            if path := _path_to(wanted, inner):
                return [(block, statement), *path]
    return []
