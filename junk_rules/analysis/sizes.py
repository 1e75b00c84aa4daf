"""Which definitions are short.

A short definition counts as written out wherever it is used. Option ids depend on that (see `order`), so the package
format fixes what is short. The compiler inlines the same ones; to inline others, it would need a test of its own.
"""

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Effect, Formula
from ..model.vocabulary import Operation
from ..model.walk import Node, walk

_LONGEST_SHORT_VALUE, _LONGEST_SHORT_PHRASE = 15, 16
# Values that loop, or that run code which stands elsewhere.
_COSTLY = (expr.Where, expr.Spread, expr.Each, expr.CardsInEach, expr.Rank, expr.Search, expr.ReadValue, expr.Supposing)


def is_short_value(formula: Formula) -> bool:
    nodes = list(walk([formula.value]))
    return not any(isinstance(node, _COSTLY) for node in nodes) and sum(map(_weight, nodes)) <= _LONGEST_SHORT_VALUE


def is_short_phrase(effect: Effect) -> bool:
    """One statement, which sets a variable or does a built-in operation."""
    match effect.body:
        case [stmt.Assign(target=expr.ReadVariable())] | [stmt.Do(call=expr.Call(event=Operation()), result=None)]:
            return sum(map(_weight, walk(effect.body))) <= _LONGEST_SHORT_PHRASE
    return False


def _weight(node: Node) -> int:
    """Each node counts for one, and one more if it names a phase or a type, binds `it`, or is the game's own."""
    match node:
        case expr.During() | expr.AllOfType() | expr.Each() | expr.Rank() | expr.Search() | expr.Supposing():
            return 2
        case expr.ReadZone(owner=None) | expr.ReadVariable(owner=None):
            return 2
        case expr.Opponents():
            return 0  # Its `you` is counted in its place.
    return 1
