"""Checks the patterns by which a rule takes the arguments of an event, of a window or of a value that it modifies."""

from ..model import expressions as expr
from ..model.expressions import Expression
from ..model.kinds import FACE, FLAG, NUMBER, UNKNOWN, Kind
from ..model.symbols import Local
from ..syntax import tree
from .expressions import check_expression
from .fitting import distance, fit, listed
from .scope import Scope


class Patterns:
    """Collects a local for each argument, and the conditions that the patterns put on them."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.arguments: list[Local] = []
        self.conditions: list[Expression] = []

    def add(self, pattern: tree.Expression, kind: Kind, bare_name_binds: bool = False) -> Local:
        """A slot names its argument and may narrow it. Any other pattern is a value that the argument must match."""
        name = pattern.name if isinstance(pattern, tree.Slot) else pattern
        binds = bare_name_binds or isinstance(pattern, tree.Slot)
        if not (binds and isinstance(name, tree.Name) and name.text not in ("you", "this")):
            argument = self.add_unnamed(pattern, kind)
            self.conditions.append(self._matches(argument, name))
            return argument
        narrowed = self._narrowed(pattern, kind) if isinstance(pattern, tree.Slot) else None
        argument = self.scope.bind(name, narrowed or kind)
        self.arguments.append(argument)
        if narrowed and not narrowed.is_unknown:
            card_type = self.scope.names.package.types[narrowed.of]
            self.conditions.append(expr.IsType(pattern.at, FLAG, expr.ReadLocal(pattern.at, kind, argument), card_type))
        return argument

    def add_unnamed(self, node: tree.Node, kind: Kind) -> Local:
        """An argument that may be anything, and that the rule cannot read."""
        self.arguments.append(Local("", node.at, kind))
        return self.arguments[-1]

    def add_article(self, node: tree.Node) -> Local:
        """The `a` of `after you draw a card` matches any number from 1."""
        argument, at = self.add_unnamed(node, NUMBER), node.at
        self.conditions.append(
            expr.Compare(at, FLAG, ">", expr.ReadLocal(at, NUMBER, argument), expr.Constant(at, NUMBER, 0))
        )
        return argument

    def _narrowed(self, slot: tree.Slot, kind: Kind) -> Kind | None:
        """The card type that a slot asks for, or None if it takes all that comes. Only one card can be narrowed."""
        if not slot.kind:
            return None
        wanted = self.scope.names.kind(slot.kind)
        narrows_a_list = wanted.item is not None and wanted != kind and wanted.item.of != "card"
        if narrows_a_list or distance(self.scope, kind, wanted) is None:
            message = f"This is always {kind}, so it cannot be narrowed to {wanted}."
            self.scope.faults.error(slot.at, "wrong-kind", message)
            return UNKNOWN
        return wanted if wanted.base == "card" and wanted.of != "card" else None

    def _matches(self, local: Local, pattern: tree.Expression) -> Expression:
        """The two must be equal. Where only one of them is a list, it must hold the other."""
        scope, at = self.scope, pattern.at
        argument, value = expr.ReadLocal(at, local.kind, local), check_expression(scope, pattern)
        if local.kind.base in ("card", "face") and value.kind.base in ("text", "face"):
            return expr.Compare(at, FLAG, "=", fit(scope, argument, FACE), fit(scope, value, FACE))
        if local.kind.element and local.kind.element.base == value.kind.base:
            return expr.Contains(at, FLAG, value, listed(argument))
        if value.kind.element and value.kind.element.base == local.kind.base:
            return expr.Contains(at, FLAG, argument, listed(value))
        return expr.Compare(at, FLAG, "=", argument, fit(scope, value, local.kind))
