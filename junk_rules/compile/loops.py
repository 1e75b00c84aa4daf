"""Lowers the values that loop over lists.

Filters, `each` and dots over lists are fused: `count(players.hand where ...)` is two loops, and builds no list.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ..analysis.searches import follows_only_the_board
from ..engine import boards, sets, values
from ..model import expressions as expr
from ..model.expressions import Expression
from ..model.kinds import Kind
from ..model.walk import walk
from . import ir, reads, units
from .code import Code, LowerValue
from .ir import Op

_COMPARISONS = {"=": Op.EQUAL, "!=": Op.UNEQUAL, "<": Op.LESS, "<=": Op.AT_MOST, ">": Op.MORE, ">=": Op.AT_LEAST}


def compared(operator: str, kind: Kind, left: ir.Operand, right: ir.Operand) -> ir.Operand:
    """`kind` is that of the two operands."""
    if not kind.item:
        return ir.op(_COMPARISONS[operator], left, right)
    if operator not in ("=", "!="):
        return ir.op(_COMPARISONS[operator], ir.engine(values.metered, left), right)
    equal = ir.engine(values.are_equal, left, right)
    return equal if operator == "=" else ir.op(Op.NOT, equal)


def is_fused(items: Expression) -> bool:
    return isinstance(items, (expr.Where, expr.Spread, expr.Each, expr.CardsInEach))


@contextmanager
def each_item(
    code: Code, items: Expression, lower: LowerValue, name: ir.Variable | None = None
) -> Iterator[ir.Operand]:
    """What is written inside the `with` runs for each item. It gives the item, which is in `name` if there is one."""
    with ExitStack() as inside:
        item = _open(code, items, lower, name, inside)
        if name and name is not item:
            code.set(name, item)
        yield name or item


def _open(code: Code, items: Expression, lower: LowerValue, name: ir.Variable | None, inside: ExitStack) -> ir.Operand:
    """Enters the loops and the tests that lead to one item."""
    match items:
        case expr.Where():
            return _open_filter(code, items, lower, inside)
        case expr.Spread(items=outer, member=inner) | expr.Each(items=outer, body=inner):
            inside.enter_context(each_item(code, outer, lower, code.variable(inner.it)))
            return inside.enter_context(each_item(code, inner.value, lower, name))
        case expr.CardsInEach():
            place = inside.enter_context(each_item(code, items.zones, lower))
            return inside.enter_context(_loop(code, reads.cards_in(place), name))
        case expr.AsList():
            item = code.reusable(lower(code, items.item))
            if items.item.kind.can_be_none:
                inside.enter_context(code.when(ir.op(Op.UNEQUAL, item, ir.NONE)))
            return item
    return inside.enter_context(_loop(code, lower(code, items), name))


def _open_filter(code: Code, where: expr.Where, lower: LowerValue, inside: ExitStack) -> ir.Operand:
    test, it = where.test.value, code.variable(where.test.it)
    if isinstance(test, expr.Compare) and _is_worth_hoisting(code, test.right, where.test):
        right = code.temporary(lower(code, test.right))
        inside.enter_context(each_item(code, where.items, lower, it))
        inside.enter_context(code.when(compared(test.operator, test.left.kind, lower(code, test.left), right)))
    else:
        inside.enter_context(each_item(code, where.items, lower, it))
        inside.enter_context(code.when(lower(code, test)))
    return it


def _is_worth_hoisting(code: Code, value: Expression, test: expr.PerItem) -> bool:
    """Whether to read it once before the loop. It is then read even for an empty list, so it must never fail."""
    if isinstance(value, (expr.Constant, expr.ReadLocal)) or not code.assembly.cannot_fail(value):
        return False
    return not any(isinstance(node, expr.ReadLocal) and node.local is test.it for node in walk([value]))


@contextmanager
def _loop(code: Code, items: ir.Operand, name: ir.Variable | None) -> Iterator[ir.Variable]:
    """One loop alone ends soon enough, so only a loop within another tests whether the steps have run out."""
    items, item = code.reusable(items), name or code.new_variable()
    code.spend(ir.op(Op.LENGTH, items), checked=code.open_loops > 0)
    code.open_loops += 1
    with code.for_each(item, items):
        yield item
    code.open_loops -= 1


def collected(code: Code, items: Expression, lower: LowerValue) -> ir.Operand:
    """The list itself, for where nothing else will do."""
    found = code.temporary(ir.op(Op.NEW_BUFFER))
    with each_item(code, items, lower) as item:
        code.append(found, item)
    return code.temporary(ir.op(Op.AS_LIST, found))


def count(code: Code, items: Expression, lower: LowerValue) -> ir.Operand:
    if not is_fused(items):
        return ir.op(Op.LENGTH, lower(code, items))
    found = code.temporary(ir.ZERO)
    with each_item(code, items, lower):
        code.add_to(found, ir.ONE)
    return found


def total(code: Code, items: Expression, lower: LowerValue) -> ir.Operand:
    found = _unbounded_total(code, items, lower)
    return ir.op(Op.BOUNDED, found) if code.revision.sums_are_bounded else found


def _unbounded_total(code: Code, items: Expression, lower: LowerValue) -> ir.Operand:
    if not is_fused(items):
        return ir.op(Op.SUM, ir.engine(values.metered, lower(code, items)))
    found = code.temporary(ir.ZERO)
    with each_item(code, items, lower) as item:
        code.add_to(found, item)
    return found


def has_any(code: Code, items: Expression, lower: LowerValue) -> ir.Operand:
    if isinstance(items, expr.ReadValue) and _can_stop_at_the_first(code, items):
        return _definition_has_any(code, items, lower)
    if isinstance(items, expr.Join) and code.assembly.cannot_fail(items):
        left = has_any(code, items.left, lower)
        return code.either(left, lambda: ir.TRUE, lambda: has_any(code, items.right, lower))
    if not is_fused(items):
        return ir.op(Op.HAS_ANY, lower(code, items))
    found, loops_before = code.temporary(ir.FALSE), code.open_loops
    with each_item(code, items, lower):
        code.set(found, ir.TRUE)
        if code.open_loops > loops_before:
            code.break_out()
    return found


def _can_stop_at_the_first(code: Code, read: expr.ReadValue) -> bool:
    """Whether the rest of a defined list need not be made. An observer must hear of all of it."""
    definition = read.definition
    is_built = isinstance(code.facts.model.values[definition].value, (expr.Where, expr.Join))
    is_plain = definition.owner in ("game", "call") and not code.assembly.is_probed
    return is_built and is_plain and code.assembly.cannot_fail(read)


def _definition_has_any(code: Code, read: expr.ReadValue, lower: LowerValue) -> ir.Operand:
    arguments = [lower(code, each) for each in (read.subject, *read.arguments)]
    return ir.invoke(code.assembly.routine(units.HasAny(read.definition)), *arguments)


def for_each_value(code: Code, items: ir.Operand, per_item: expr.PerItem, lower: LowerValue) -> ir.Operand:
    """A buffer with the value of `per_item` for each of the items."""
    found = code.temporary(ir.op(Op.NEW_BUFFER))
    with _loop(code, items, code.variable(per_item.it)):
        code.append(found, lower(code, per_item.value))
    return found


def those_that_pass(code: Code, items: ir.Operand, test: expr.PerItem, lower: LowerValue) -> ir.Variable:
    found = code.temporary(ir.op(Op.NEW_BUFFER))
    with _loop(code, items, code.variable(test.it)) as item, code.when(lower(code, test.value)):
        code.append(found, item)
    return code.temporary(ir.op(Op.AS_LIST, found))


def ranked(code: Code, rank: expr.Rank, lower: LowerValue) -> ir.Operand:
    items = code.reusable(lower(code, rank.items))
    keys = for_each_value(code, items, rank.key, lower)
    if rank.key.value.kind.item:
        code.do(ir.engine(values.charge_for_keys, keys))
    if rank.how == "groups":
        return ir.helper(sets.grouped_by, items, keys)
    if rank.how == "sorted":
        return ir.helper(values.sorted_by, items, keys)
    return ir.helper(values.best_by, items, keys, ir.Constant(max if rank.how == "highest" else min))


def searched(code: Code, search: expr.Search, lower: LowerValue) -> ir.Operand:
    start = code.temporary(lower(code, search.start))
    goals = code.temporary(lower(code, search.goals))
    if not follows_only_the_board(search):
        return _search(code, search, start, goals, lower)
    key = code.temporary(ir.list_of([code.assembly.table(search, object), start, goals]))
    found = code.temporary(ir.engine(boards.earlier_search, key))
    with code.when(ir.op(Op.IS_NONE, found)):
        steps_left = code.temporary(ir.State.STEPS_LEFT)
        code.set(found, _search(code, search, start, goals, lower))
        code.do(ir.engine(boards.keep_search, key, found, steps_left))
    return found


def _search(code: Code, search: expr.Search, start: ir.Operand, goals: ir.Operand, lower: LowerValue) -> ir.Operand:
    state = code.temporary(ir.engine(values.Search, start, goals))
    with code.loop():
        edge = code.temporary(ir.helper(values.Search.open_edge, state))
        code.break_if(ir.op(Op.NOT, edge))
        code.spend()
        neighbours = for_each_value(code, edge, search.neighbours, lower)
        code.do(ir.helper(values.Search.step, state, ir.State.MACHINE, neighbours))
    return code.temporary(ir.helper(values.Search.route if search.gives == "route" else values.Search.distance, state))
