"""Checks the making and the running of pending effects."""

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import BOX
from ..model.game import Effect
from ..model.kinds import CARD, EFFECT, ZONE
from ..syntax import tree
from .expressions import check_as, check_expression
from .fitting import fit
from .scope import CheckBlock, Scope
from .templates import check_template


def check_create(scope: Scope, node: tree.Create, check_block: CheckBlock) -> stmt.CreatePending:
    """The block is a routine of its own. Like a lasting rule, it keeps the names around it that it reads."""
    label, zone = check_template(scope, node.label), check_as(scope, node.zone, ZONE)
    if isinstance(zone, expr.ReadZone) and zone.zone.is_secret:
        message = f"A pending effect must lie where everyone sees it, and `{zone.zone.name}` is hidden."
        hint = "Name another zone." if zone.zone.name == BOX else "Give that zone `seen_by: everyone`."
        scope.faults.error(zone.at, "misplaced", message, hint)
    later = scope.context.open(f'the pending effect "{label.text[:60]}"', node.at, scope.draft.header.holder)
    copies = scope.lend_names(later)
    body = check_block(later, node.body)
    captures = [capture for capture in copies if capture.inside in later.draft.read]
    you, this = scope.read("you", node.at), scope.read("this", node.at)
    captured = tuple(scope.read(capture.outside.name, node.at) for capture in captures)
    result = scope.bind(node.result, CARD, settable=True) if node.result else None
    statement = stmt.CreatePending(node.at, label, zone, you, this, captured, result)
    if not scope.draft.is_rehearsal:
        parameters = tuple(capture.inside for capture in captures)
        scope.context.pending[statement] = Effect(later.draft.header, parameters, body, later.draft.result)
    return statement


def check_run(scope: Scope, at: Span, slot: tree.Expression) -> stmt.Run | stmt.RunPending | None:
    """A value that is known to be of some card type is no pending effect, so there a field has been left out."""
    value = check_expression(scope, slot)
    if value.kind == CARD and scope.names.has_pending_effects:
        return stmt.RunPending(at, value)
    effect = fit(scope, value, EFFECT)
    return stmt.Run(at, effect, scope.read("you", at)) if isinstance(effect, expr.ReadField) else None
