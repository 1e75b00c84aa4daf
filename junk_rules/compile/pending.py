"""Lowers the making and the running of pending effects."""

from ..engine import creating
from ..engine.machine import Pending
from ..model import statements as stmt
from . import ir
from .code import Code
from .expressions import lower_value, lower_values


def lower_create_pending(code: Code, node: stmt.CreatePending) -> None:
    routine = ir.Constant(code.assembly.routine(code.facts.model.pending[node]))
    place, you, this, *captured = lower_values(code, [node.zone, node.you, node.this, *node.captured])
    face, values = ir.Constant(code.layout.pending_faces[node.label]), lower_values(code, node.label.values)
    effect = ir.helper(Pending, routine, you, ir.list_of(captured))
    making = ir.engine(creating.create_pending, face, ir.list_of(values), place, this, effect)
    if node.result:
        code.set(code.variable(node.result), making)
    else:
        code.do(making)


def lower_run_pending(code: Code, node: stmt.RunPending) -> None:
    taken = code.temporary(ir.engine(creating.take_to_run, lower_value(code, node.card)))
    with code.when(taken):
        code.wait_for(ir.Invoke(ir.item(taken, ir.ZERO), [ir.op(ir.Op.SPREAD, ir.item(taken, ir.ONE))]))
