"""Lowers the built-in functions of plain values."""

from typing import assert_never

from ..engine import players, sets, sight, values
from ..model import expressions as expr
from ..model.vocabulary import Function
from . import ir, loops
from .code import Code, LowerValue
from .ir import Op


def lower_function(code: Code, node: expr.Apply, lower: LowerValue) -> ir.Operand:
    def arguments() -> list[ir.Operand]:
        return [lower(code, argument) for argument in node.arguments]

    empty = ir.Constant(node.kind.empty)
    match node.function:
        case Function.COUNT:
            return loops.count(code, node.arguments[0], lower)
        case Function.ANY:
            return loops.has_any(code, node.arguments[0], lower)
        case Function.SUM:
            return loops.total(code, node.arguments[0], lower)
        case Function.TOP | Function.BOTTOM:
            items, end = code.reusable(*arguments()), ir.Constant(-1 if node.function is Function.TOP else 0)
            return ir.op(Op.IF_ELSE, items, ir.item(items, end), empty)
        case Function.TOP_FEW:
            return ir.engine(values.top_few, *arguments())
        case Function.BOTTOM_FEW:
            return ir.engine(values.bottom_few, *arguments())
        case Function.NTH:
            return ir.helper(values.nth, *arguments(), empty)
        case Function.SMALLEST:
            return ir.engine(values.extreme, *arguments(), ir.Constant(min))
        case Function.LARGEST:
            return ir.engine(values.extreme, *arguments(), ir.Constant(max))
        case Function.SMALLER:
            return ir.op(Op.MIN, *arguments())
        case Function.LARGER:
            return ir.op(Op.MAX, *arguments())
        case Function.ABS:
            return ir.op(Op.ABS, *arguments())
        case Function.RANGE:
            return ir.engine(values.numbers_between, *arguments())
        case Function.POSITION:
            return ir.engine(values.position, *arguments())
        case Function.SUBSETS:
            return ir.engine(sets.subsets, *arguments())
        case Function.UNIQUE:
            return ir.engine(values.unique, *arguments())
        case Function.NEXT | Function.PREVIOUS:
            return ir.engine(players.neighbour, *arguments(), ir.Constant(1 if node.function is Function.NEXT else -1))
        case Function.RESULT:
            return ir.engine(players.final_score, *arguments())
        case Function.CARD:
            return ir.engine(values.first_copy, *arguments())
        case Function.COPIES:
            return ir.item(ir.State.COPIES, *arguments())
        case Function.COULD_BE:
            return ir.engine(
                sight.could_be, *arguments(), code.assembly.faces_of(code.facts.model.package.types["card"])
            )
        case _:
            assert_never(node.function)
