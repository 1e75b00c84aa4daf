"""Which values cannot fail. The compiler may work such a value out earlier than the rules say, or only in part."""

from ..model import expressions as expr
from ..model.symbols import DefinedValue
from ..model.vocabulary import Function
from ..model.walk import walk
from .facts import Facts

# Arithmetic is not among these, since it can divide by zero or pass the limit on numbers.
_SAFE = (
    *(expr.Constant, expr.NamedFace, expr.ReadLocal, expr.ReadVariable, expr.ReadZone, expr.CardsIn, expr.AsList),
    *(expr.CurrentPlayer, expr.Players, expr.Opponents, expr.During, expr.IsType, expr.Exists),
    *(expr.Not, expr.Logic, expr.Compare, expr.Conditional, expr.Contains, expr.Join, expr.Where),
)
_SAFE_FUNCTIONS = (
    *(Function.TOP, Function.TOP_FEW, Function.BOTTOM, Function.BOTTOM_FEW),
    *(Function.COUNT, Function.ANY, Function.COPIES),
)
# So many definitions may lie one behind another. That also rules out any that uses itself.
_DEEPEST = 3


class Failing:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._safe: dict[tuple[DefinedValue, int], bool] = {}  # by how many more may lie behind it

    def cannot_fail(self, value: expr.Expression, depth: int = _DEEPEST) -> bool:
        """It may still run out of steps."""
        return all(self._is_safe(node, depth) for node in walk([value]))

    def _is_safe(self, node: object, depth: int) -> bool:
        match node:
            case expr.Apply():
                return node.function in _SAFE_FUNCTIONS
            case expr.ReadField():
                return self._facts.is_as_printed(node.field)
            case expr.ReadValue(definition=definition) if depth and not self._facts.listeners.modify(definition):
                if (definition, depth) not in self._safe:
                    body = self._facts.model.values[definition].value
                    self._safe[definition, depth] = self.cannot_fail(body, depth - 1)
                return self._safe[definition, depth]
        return isinstance(node, _SAFE)
