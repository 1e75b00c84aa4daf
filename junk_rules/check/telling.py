"""Checks the commands that tell players something: `say`, `tell`, and `reveal` of anything but cards."""

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.kinds import CARDS, FACES, FLAG, PLAYERS, Kind
from ..syntax import tree
from .expressions import check_as, check_expression
from .fitting import item_kind, listed
from .functions import per_item
from .scope import Scope
from .templates import check_template


def say_or_tell(scope: Scope, at: Span, slots: list[tree.Expression]) -> stmt.Say | None:
    *players, text = slots
    audience = check_as(scope, players[0], PLAYERS) if players else None
    if isinstance(text, tree.Text):
        return stmt.Say(at, check_template(scope, text), audience)
    word, start = ("tell", f"tell {players[0].at.text}") if players else ("say", "say")
    scope.faults.error(text.at, "wrong-kind", f"`{word}` takes text in quotes.", f'Write {start} "{{value}}".')
    return None


def reveal_variable(scope: Scope, at: Span, slots: list[tree.Expression]) -> stmt.RevealVariable | None:
    """It gives None, and reports nothing, unless what is revealed is a secret variable."""
    if not any(variable.is_secret for variable in scope.names.package.variables.values()):
        return None
    with scope.faults.holding([]):
        value = check_expression(scope, slots[0])
    owners = None
    if isinstance(value, expr.Spread) and value.items.kind == PLAYERS:
        owners, value = value.items, value.member.value
        value = value.item if isinstance(value, expr.AsList) else value
    if not (isinstance(value, expr.ReadVariable) and value.variable.is_secret):
        return None
    check_expression(scope, slots[0])  # Now its errors count.
    owners = owners or (value.owner and listed(value.owner))
    return stmt.RevealVariable(at, value.variable, owners, check_as(scope, slots[1], PLAYERS) if slots[1:] else None)


def reveal_whether(scope: Scope, at: Span, test: tree.Expression, among: tree.Expression) -> stmt.RevealWhether:
    cards = check_as(scope, among, CARDS)
    faces = expr.AllOfType(at, FACES, "faces", scope.names.package.types["card"])
    fits = per_item(scope, Kind("face", item_kind(cards).of), test, FLAG, check_expression)
    return stmt.RevealWhether(at, faces, fits, cards, scope.read("you", at))
