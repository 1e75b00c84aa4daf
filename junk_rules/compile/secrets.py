"""Lowers the statements that tell players something, and the block that keeps things from them."""

from ..engine import journal, sight
from ..model import expressions as expr
from ..model import statements as stmt
from . import ir, loops, reads
from .code import Code, LowerBlock
from .expressions import lower_if_any, lower_value, lower_values, new_list
from .ir import Op
from .phases import under_way


def lower_say(code: Code, node: stmt.Say) -> None:
    # The values come first, since a `supposing` among them empties the journal.
    said = code.temporary(new_list(lower_values(code, node.text.values)))
    audience = [code.temporary(lower_value(code, node.audience))] if node.audience else []
    site = ir.Constant(code.assembly.sites.of_text("say", node.text))
    code.record(ir.list_of([ir.Constant(journal.SAID), site, said, *audience]))


def lower_reveal_variable(code: Code, node: stmt.RevealVariable) -> None:
    slots = code.temporary(ir.op(Op.NEW_BUFFER))
    if node.owners:
        with loops.each_item(code, node.owners, lower_value) as seat:
            code.append(slots, reads.slot(code, node.variable, seat))
    else:
        code.append(slots, reads.slot(code, node.variable, None))
    code.do(ir.engine(sight.reveal_variable, slots, lower_if_any(code, node.audience) or ir.NULL))


def lower_reveal_whether(code: Code, node: stmt.RevealWhether) -> None:
    fitting = expr.Where(node.at, node.faces.kind, node.faces, node.test)
    code.do(ir.engine(sight.reveal_whether, *lower_values(code, [fitting, node.cards, node.you])))


def lower_secretly(code: Code, node: stmt.Secretly, lower_block: LowerBlock) -> None:
    code.end_line()
    with under_way(code, code.temporary(ir.engine(sight.begin_secrecy)), node.body) as caught:
        with caught():
            lower_block(code, node.body)
        code.do(ir.engine(sight.end_secrecy))
        code.end_line()
