"""Whether a game's code could be nested too deeply for Python, which is the one fault that only compiling finds.

The estimates err far on the side of too deep. They are only to spare `validate` from compiling an ordinary game.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..analysis.facts import Facts
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.walk import Node, children, contents

# Python allows 20 loops and `try` blocks within each other, and 100 levels of indentation.
_MOST_LOOPS, _MOST_LEVELS = 16, 80
# Code with no more nodes than this has no room to nest, if those that hold no other are left out of the count.
_FEW_NODES, _FLAT = 8, frozenset([expr.ReadLocal, expr.Constant])
_LOOPING_VALUES = (expr.Where, expr.Spread, expr.Each, expr.CardsInEach, expr.Rank, expr.Search)
_BRANCHES = (stmt.If, stmt.Menu, stmt.May, stmt.ChooseOne)


class _Nesting(NamedTuple):
    loops: int
    levels: int


def may_be_too_deep(facts: Facts) -> bool:
    for routine, nodes in facts.inventory.nodes.items():
        if len(nodes) - sum(map(_FLAT.__contains__, map(type, nodes))) > _FEW_NODES:
            loops, levels = _of_parts(contents(routine))
            # Each of a rule's `for` names and conditions opens a block for all that follows.
            opened = len(routine.binders) if isinstance(routine, stmt.Action | stmt.Show) else 0
            tested = len(routine.conditions) if isinstance(routine, stmt.Rule) else 0
            if loops + opened > _MOST_LOOPS or levels + opened + tested > _MOST_LEVELS:
                return True
    return False


def _of_parts(parts: Sequence[Node]) -> _Nesting:
    """Statements follow one another. The loops of values may be fused, each within the one before."""
    fused = loops = levels = 0
    for part in parts:
        if not (inner := children(part)):
            continue
        within = _of_parts(inner)
        if isinstance(part, expr.Value):
            fused += within.loops + 2 * isinstance(part, _LOOPING_VALUES)
            levels = max(levels, within.levels + 2 + 2 * isinstance(part, _LOOPING_VALUES))
        else:
            own = 0 if isinstance(part, _BRANCHES) else 2 if isinstance(part, stmt.AtOnce) else 1
            loops = max(loops, within.loops + own)
            levels = max(levels, within.levels + 6)
    return _Nesting(max(fused, loops), max(levels, 3 * fused))
