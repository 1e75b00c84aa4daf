"""Lowers values. Each gives an operand, after adding to the function any loops and branches that it needs."""

from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from ..engine import budget, creating, driver, leaving, players, values
from ..model import expressions as expr
from ..model.declarations import FieldDef
from ..model.expressions import Expression
from ..model.vocabulary import Function
from . import ir, loops, reads
from .code import Code
from .functions import lower_function
from .ir import Op, State

_ARITHMETIC = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.BOUNDED_MULTIPLY, "/": Op.DIVIDE, "mod": Op.MODULO}
_BOUNDED = _ARITHMETIC | {"+": Op.BOUNDED_ADD, "-": Op.BOUNDED_SUBTRACT}
_GROUPS: dict[str, ir.Operand] = {
    "players": State.PLAYING,
    "everyone": State.SEATS,
    "winners": ir.engine(players.winners),
}


def lower_value(code: Code, node: Expression) -> ir.Operand:
    code.unpaid_nodes += 1
    match node:
        case expr.ReadLocal():
            return code.read(node.local)
        case expr.Constant():
            return ir.Constant(node.value)
        case expr.ReadZone():
            return reads.place(code, node.zone, lower_if_any(code, node.owner))
        case expr.ReadVariable():
            return reads.variable(code, node.variable, lower_if_any(code, node.owner))
        case expr.ReadField():
            return _field(code, node)
        case expr.CardsIn():
            return reads.cards_in(lower_value(code, node.zone))
        case expr.Compare():
            return loops.compared(node.operator, node.left.kind, *lower_values(code, [node.left, node.right]))
        case expr.Apply():
            return lower_function(code, node, lower_value)
        case expr.ReadValue():
            return reads.value(code, node.definition, lower_values(code, [node.subject, *node.arguments]), lower_value)
        case expr.ReadProperty(subject=expr.FirstCopy(face=printed)) if code.layout.is_open_ended:
            return reads.built_in_field(code, node.property, ir.NONE, lower_value(code, printed))  # It may have no copy
        case expr.ReadProperty():
            return reads.built_in_field(code, node.property, lower_value(code, node.subject))
        case expr.IsType():
            subject = lower_value(code, node.subject)
            face = subject if node.subject.kind.base == "face" else reads.face_of(subject)
            return ir.item(code.assembly.is_of_type(node.card_type), face)
        case expr.Logic():
            return _logic(code, node)
        case expr.Not():
            return ir.op(Op.NOT, lower_value(code, node.value))
        case expr.Negate():
            return ir.op(Op.NEGATE, lower_value(code, node.value))
        case expr.Arithmetic():
            operation = (_BOUNDED if code.revision.sums_are_bounded else _ARITHMETIC)[node.operator]
            return ir.op(operation, *lower_values(code, [node.left, node.right]))
        case expr.AsList():
            return _as_list(code, node.item)
        case expr.Exists():
            return _exists(code, node.value)
        case expr.Misfit():
            words = ir.Constant(f"`{node.at.text}` is not of a kind that fits here.")
            return ir.helper(values.empty_or_fail, lower_value(code, node.value), ir.Constant(node.kind.empty), words)
        case expr.Contains():
            return _contains(code, node)
        case expr.NamedFace():
            return ir.Constant(code.layout.face_numbers[node.card])
        case expr.CurrentPlayer():
            return State.CURRENT
        case expr.Players():
            return _GROUPS[node.group]
        case expr.Opponents():
            return ir.engine(
                players.other_teams if code.layout.teams else players.opponents, lower_value(code, node.you)
            )
        case expr.During():
            depth = ir.engine(leaving.phase_depth, ir.Constant(code.assembly.phases[node.phase]))
            return ir.op(Op.UNEQUAL, depth, ir.NONE)
        case expr.AllOfType(what="cards") if code.layout.is_open_ended:
            return ir.engine(values.cards_in_play_with, code.assembly.is_of_type(node.card_type))
        case expr.AllOfType():
            faces = code.assembly.faces_of(node.card_type)
            return faces if node.what == "faces" else ir.engine(values.all_copies, faces)
        case expr.FirstCopy():
            return ir.engine(values.first_copy, lower_value(code, node.face))
        case expr.ListOf():
            return _written_list(code, node)
        case expr.Join():
            return _join(code, node)
        case expr.Without():
            return ir.engine(values.without, *lower_values(code, [node.left, node.right]))
        case expr.Conditional():
            return _conditional(code, node)
        case expr.Supposing():
            return _supposing(code, node)
        case expr.Where() | expr.Spread() | expr.Each() | expr.CardsInEach():
            return loops.collected(code, node, lower_value)
        case expr.Rank():
            return loops.ranked(code, node, lower_value)
        case expr.Search():
            return loops.searched(code, node, lower_value)
        case expr.With():
            code.set(code.variable(node.rest.it), lower_value(code, node.value))
            return lower_value(code, node.rest.value)
        case expr.Unmodified(read=expr.ReadField(card=expr.FirstCopy()) as read) if code.layout.is_open_ended:
            return _field(code, read, reads.unmodified_field)
        case expr.Unmodified():
            return reads.unmodified(code, node.read, lower_value)
        case expr.Explain():
            return reads.explanation(code, node.read, lower_value)
        case _:
            assert_never(node)


def lower_values(code: Code, nodes: Iterable[Expression]) -> list[ir.Operand]:
    return [lower_value(code, node) for node in nodes]


def lower_if_any(code: Code, node: Expression | None) -> ir.Operand | None:
    return None if node is None else lower_value(code, node)


def lower_passed(code: Code, call: expr.Call) -> list[ir.Operand]:
    return lower_values(code, [call.you, call.this, *call.arguments])


def new_list(items: Sequence[ir.Operand]) -> ir.Operand:
    """A long list that is written out costs no steps, so it is charged for, unless it is the same each time."""
    is_free = len(items) <= budget.SHORT or all(isinstance(item, ir.Constant) for item in items)
    return ir.list_of(items) if is_free else ir.engine(budget.made, ir.list_of(items))


def _field(
    code: Code, node: expr.ReadField, read: Callable[[Code, FieldDef, ir.Operand], ir.Operand] = reads.field
) -> ir.Operand:
    if isinstance(node.card, expr.FirstCopy) and code.facts.is_as_printed(node.field):
        return ir.item(code.assembly.printed(node.field), lower_value(code, node.card.face))
    if isinstance(node.card, expr.FirstCopy) and node.kind.single.base != "card":
        # A face has only what is printed on it if an open-ended game has no such card, or a seat has none in sight.
        face = code.reusable(lower_value(code, node.card.face))
        card, printed = code.temporary(ir.engine(values.first_copy, face)), code.assembly.printed(node.field)
        has_none = ir.op(Op.EQUAL, card, ir.NONE)
        if not code.layout.is_open_ended:
            has_none = ir.op(Op.AND, has_none, ir.engine(values.is_only_out_of_sight, face))
        return code.either(has_none, lambda: ir.item(printed, face), lambda: read(code, node.field, card))
    return read(code, node.field, lower_value(code, node.card))


def _as_list(code: Code, item: Expression) -> ir.Operand:
    value = code.reusable(lower_value(code, item))
    if not item.kind.can_be_none or value is ir.YOU:
        return ir.list_of([value])
    return ir.op(Op.IF_ELSE, ir.op(Op.UNEQUAL, value, ir.NONE), ir.list_of([value]), ir.EMPTY)


def _written_list(code: Code, node: expr.ListOf) -> ir.Operand:
    if not node.items or not node.kind.single.can_be_none:
        return new_list(lower_values(code, node.items))
    piles = [item.arguments[0] for item in node.items if isinstance(item, expr.Apply) and item.function is Function.TOP]
    if len(piles) == len(node.items) < 10:  # `[top(a), top(b)]` is common, and needs no search for `nothing`.
        return ir.op(Op.ADD, *(ir.op(Op.LAST_AS_LIST, pile) for pile in lower_values(code, piles)))
    items = code.temporary(new_list(lower_values(code, node.items)))
    return ir.op(Op.IF_ELSE, ir.op(Op.IN, ir.NONE, items), ir.helper(values.without_none, items), items)


def _exists(code: Code, value: Expression) -> ir.Operand:
    match value.kind.base:
        case "list":
            return loops.has_any(code, value, lower_value)
        case "zone":
            return ir.op(Op.HAS_ANY, reads.cards_in(lower_value(code, value)))
        case "effect":
            return ir.op(Op.NOT, ir.op(Op.IS_NONE, lower_value(code, value)))
    return ir.op(Op.UNEQUAL, lower_value(code, value), ir.NONE)


def _contains(code: Code, node: expr.Contains) -> ir.Operand:
    """Whether a card is in a zone is read from where the card lies, with no search."""
    if not isinstance(node.items, expr.CardsIn):
        items = code.reusable(lower_value(code, node.items))
        code.spend(ir.op(Op.DIVIDE, ir.op(Op.LENGTH, items), ir.Constant(16)), checked=False)
        item, is_long = (
            code.reusable(lower_value(code, node.item)),
            ir.op(Op.MORE, ir.op(Op.LENGTH, items), ir.Constant(budget.LONG)),
        )
        return ir.op(Op.IF_ELSE, is_long, ir.engine(values.is_among, item, items), ir.op(Op.IN, item, items))
    zone, card = node.items.zone, lower_value(code, node.item)
    if isinstance(zone, expr.ReadZone):
        return ir.op(Op.EQUAL, reads.place_of(card), lower_value(code, zone))
    # A zone that is a value may be nowhere, which is also where `nothing` lies.
    card = code.reusable(card)
    return ir.op(
        Op.AND, ir.op(Op.UNEQUAL, card, ir.NONE), ir.op(Op.EQUAL, reads.place_of(card), lower_value(code, zone))
    )


def _join(code: Code, node: expr.Join) -> ir.Operand:
    """A chain of them makes one list, and pays for it once, before it is made."""
    parts, first = [node.right], node.left
    while isinstance(first, expr.Join):
        parts.append(first.right)
        first = first.left
    lists = [code.reusable(each) for each in lower_values(code, [first, *reversed(parts)])]
    code.spend(ir.op(Op.ADD, *(ir.op(Op.LENGTH, each) for each in lists)))
    return code.temporary(ir.op(Op.ADD, *lists))


def _set_aside(code: Code, node: Expression) -> tuple[ir.Block, ir.Operand]:
    """A value, with the instructions that it needs kept apart: they are to run only if it is needed."""
    with code.into([]) as instructions:
        return instructions, lower_value(code, node)


def _logic(code: Code, node: expr.Logic) -> ir.Operand:
    left = lower_value(code, node.left)
    before_right, right = _set_aside(code, node.right)
    if not before_right:
        return ir.op(Op.AND if node.operator == "and" else Op.OR, left, right)
    result = code.temporary(left)
    with code.when(result if node.operator == "and" else ir.op(Op.NOT, result)):
        code.block += before_right
        code.set(result, right)
    return result


def _conditional(code: Code, node: expr.Conditional) -> ir.Operand:
    test = lower_value(code, node.condition)
    return code.either(test, lambda: lower_value(code, node.then), lambda: lower_value(code, node.otherwise))


def _supposing(code: Code, node: expr.Supposing) -> ir.Operand:
    routine = ir.Constant(code.assembly.event_routine(node.call.event))
    supposed = ir.Suppose(code.at, ir.engine(driver.suppose, routine, *lower_passed(code, node.call)), [])
    code.block.append(supposed)
    with code.into(supposed.body):
        found = code.temporary(lower_value(code, node.value))
    if code.facts.creation.creates and (base := node.kind.single.base) in ("card", "zone"):
        return code.temporary(ir.engine(creating.without_supposed_cards, found, ir.Constant(base == "zone")))
    return found
