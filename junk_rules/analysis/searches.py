"""Which searches give the same for as long as no variable of a card changes."""

from ..model import expressions as expr
from ..model.walk import Node, free_names, walk

_READING_NOTHING = (
    *(expr.Constant, expr.ReadLocal, expr.AsList, expr.Join, expr.Where, expr.Spread, expr.Each),
    *(expr.Not, expr.Logic, expr.Compare, expr.Conditional),
)


def follows_only_the_board(search: expr.Search) -> bool:
    """Given its start and its goals."""
    it, neighbours = search.neighbours.it, search.neighbours.value
    return all(map(_reads_only_the_board, walk([neighbours]))) and all(name is it for name in free_names([neighbours]))


def _reads_only_the_board(node: Node) -> bool:
    return node.variable.owner == "card" if isinstance(node, expr.ReadVariable) else isinstance(node, _READING_NOTHING)
