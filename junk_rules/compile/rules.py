"""Lowers standing rules, other than actions. The shapes of their functions are what engine/events.py calls."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import assert_never

from ..analysis.listeners import hooks_of
from ..engine import players, probes, uses, values
from ..model import statements as stmt
from ..model.declarations import ACTIVE, FieldDef
from ..model.expressions import Expression
from ..model.kinds import Kind
from ..model.symbols import Local
from ..model.walk import free_names, limit_key
from . import ir, reads
from .code import Code
from .expressions import lower_value, lower_values
from .ir import Op
from .loops import each_item
from .statements import lower_body

# What the engine passes first to every rule in force.
RULE_PARAMETERS = (ir.YOU, ir.THIS, ir.CAPTURED)
Listener = stmt.Trigger | stmt.PhaseTrigger | stmt.Watcher
_SERIAL, _CAPTURED_VALUES = ir.item(ir.CAPTURED, ir.ZERO), ir.item(ir.CAPTURED, ir.ONE)


def unpack_captures(code: Code, rule: stmt.Rule) -> None:
    code.unpack(code.variables(capture.inside for capture in rule.captures or ()), _CAPTURED_VALUES)


def is_active(code: Code) -> ir.Operand:
    return reads.field(code, code.facts.model.package.fields[ACTIVE], ir.THIS)


@contextmanager
def provided(code: Code, conditions: Sequence[Expression]) -> Iterator[None]:
    """What is written inside the `with` runs only if they all hold."""
    with ExitStack() as inside:
        for condition in conditions:
            inside.enter_context(code.when(lower_value(code, condition)))
        yield


@contextmanager
def for_each_binding(code: Code, binders: Sequence[stmt.Binder]) -> Iterator[None]:
    with ExitStack() as inside:
        for item, items in binders:
            inside.enter_context(each_item(code, items, lower_value, code.variable(item)))
        yield


# Limits


def _counter(code: Code, rule: stmt.Reaction, limit: stmt.Limit, number: int) -> list[ir.Operand]:
    """What its uses are counted by: its own key, or else each making of it, each card, or each player."""
    card: ir.Operand = ir.NONE
    key: ir.Operand
    if limit.key is not None:
        key = ir.list_of(lower_values(code, limit.key))
        if any(part.kind.item for part in limit.key):
            key = ir.engine(uses.charge_for_key, key)
    elif rule.is_lasting:
        key = _SERIAL
    elif rule.header.holder:
        card, key = ir.THIS, ir.NULL
    else:
        key = ir.YOU
    return [ir.Constant(code.assembly.phases[limit.phase]) if limit.phase else ir.NONE, ir.Constant(number), card, key]


def names_in_key(rule: stmt.Reaction) -> list[Local]:
    """Those that the key of its limit reads, beside `you` and `this`."""
    return [name for name in free_names(limit_key(rule)) if name not in (rule.header.you, rule.header.this)]


def is_within_limit(code: Code, rule: stmt.Reaction, body_number: int) -> ir.Operand:
    if rule.limit is None:
        return ir.TRUE
    used = ir.engine(uses.times_used, *_counter(code, rule, rule.limit, body_number))
    return ir.op(Op.LESS, used, ir.Constant(rule.limit.times))


def lower_reaction_body(code: Code, rule: stmt.Reaction, number: int) -> None:
    unpack_captures(code, rule)
    if rule.limit:
        counter = _counter(code, rule, rule.limit, number)
        if rule in code.facts.secrecy.run_secretly:
            code.do(ir.engine(uses.count_maybe_secret_use, ir.YOU, *counter))
        else:
            code.do(ir.engine(uses.count_use, *counter))
    code.end_line_if_veiled(*hooks_of(rule))
    code.probe(probes.Fired, ir.Constant(rule), ir.YOU, ir.THIS)
    lower_body(code, rule)
    code.probe(probes.Returned)


# Triggers and watchers


def listener_parameters(code: Code, rule: Listener) -> list[ir.Variable]:
    """After the usual three come `they`, and the event's arguments."""
    they = code.new_variable() if isinstance(rule, stmt.Watcher) else code.variable(rule.they)
    return [*RULE_PARAMETERS, they, *code.variables(rule.arguments if isinstance(rule, stmt.Trigger) else ())]


def lower_listener_test(code: Code, rule: Listener, body_number: int) -> list[ir.Variable]:
    """Gives whether the rule applies. The engine itself asks whether its card is `active`."""
    parameters = listener_parameters(code, rule)
    they = parameters[len(RULE_PARAMETERS)]
    with code.when(ir.op(Op.EQUAL, ir.YOU, ir.NONE)):
        code.set(ir.YOU, they)
    if isinstance(rule, stmt.Trigger) and rule.subject == "opponents" and code.layout.teams:
        code.return_if(ir.op(Op.EQUAL, reads.team_of(code, ir.YOU), reads.team_of(code, they)), ir.FALSE)
    elif isinstance(rule, stmt.Trigger) and rule.subject != "players":
        code.return_if(ir.op(Op.UNEQUAL if rule.subject == "you" else Op.EQUAL, ir.YOU, they), ir.FALSE)
    elif isinstance(rule, stmt.PhaseTrigger) and rule.yours:
        code.return_if(ir.op(Op.UNEQUAL, ir.YOU, they), ir.FALSE)
    unpack_captures(code, rule)
    for condition in rule.conditions:
        code.return_if(ir.op(Op.NOT, lower_value(code, condition)), ir.FALSE)
    code.return_(is_within_limit(code, rule, body_number))
    return parameters


# Modifiers


def lower_modifier(code: Code, rule: stmt.Modifier) -> list[ir.Variable]:
    """Takes the value so far, with what it is the value of. Gives it changed, or as it was."""
    so_far, arguments = code.new_variable(), code.variables(rule.arguments)
    unpack_captures(code, rule)
    first_reading_you = len(code.block)
    for condition in rule.conditions:
        code.return_if(ir.op(Op.NOT, lower_value(code, condition)), so_far)
        first_reading_you = first_reading_you if code.reads_you else len(code.block)
    if code.facts.can_be_switched_off(rule):
        code.return_if(ir.op(Op.NOT, is_active(code)), so_far)
    adding = Op.BOUNDED_ADD if code.revision.sums_are_bounded and not rule.amount.kind.item else Op.ADD
    changed = _changed(rule.change, so_far, lower_value(code, rule.amount), adding)
    if code.assembly.is_probed:
        changed = code.temporary(changed)
        code.probe(probes.ModifierApplied, ir.Constant(rule), ir.THIS, ir.list_of(arguments), so_far, changed)
    code.return_(ir.engine(values.metered, changed) if rule.amount.kind.item else changed)
    if code.reads_you:
        stand_in = code.read(rule.stand_in) if rule.stand_in else ir.engine(players.concerned, arguments[0])
        has_no_owner = ir.op(Op.EQUAL, ir.YOU, ir.NONE)
        code.block.insert(first_reading_you, ir.If(code.at, has_no_owner, [ir.Set(code.at, ir.YOU, stand_in)], []))
    return [*RULE_PARAMETERS, so_far, *arguments]


def _changed(change: stmt.Change, value: ir.Operand, amount: ir.Operand, adding: Op) -> ir.Operand:
    match change:
        case "to":
            return amount
        case "by":
            return ir.op(adding, value, amount)
        case "times":
            return ir.op(Op.BOUNDED_MULTIPLY, value, amount)
        case "at least":
            return ir.op(Op.MAX, value, amount)
        case "at most":
            return ir.op(Op.MIN, value, amount)
        case _:
            assert_never(change)


@contextmanager
def for_each_rule(code: Code, rules: ir.Operand, checked: bool) -> Iterator[list[ir.Operand]]:
    """A loop over some rules in force. It gives each one's rule, card, owner and what it has captured."""
    each, rules = code.new_variable(), code.temporary(rules)
    with code.when(rules):
        code.spend(ir.op(Op.LENGTH, rules), checked)
        with code.for_each(each, rules):
            yield [ir.Part(each, name) for name in ("rule", "card", "owner", "captured")]


def lower_modified(code: Code, target: stmt.Modifiable) -> list[ir.Variable]:
    """Reads a field or a value, and passes it through each modifier that is in force."""
    if isinstance(target, FieldDef):
        arguments = [code.new_variable()]
        _return_empty_if_lacking(code, target, arguments[0], target.kind)
        value = code.temporary(reads.unmodified_field(code, target, arguments[0]))
    else:
        arguments = [code.new_variable() for _ in range(1 + (len(target.parameters) if target.owner == "call" else 0))]
        _return_empty_if_lacking(code, target, arguments[0], code.facts.model.values[target].value.kind)
        value = code.temporary(reads.unmodified_value(code, target, arguments, lower_value))
    code.probe(probes.Reading, ir.Constant(target), ir.list_of(arguments))
    for hook in code.facts.listeners.modifier_hooks(target):
        with for_each_rule(code, code.assembly.in_force(hook), checked=True) as (rule, card, owner, captured):
            code.set(value, ir.Invoke(rule, [owner, card, captured, value, *arguments]))
    code.return_(value)
    return arguments


def _return_empty_if_lacking(code: Code, target: stmt.Modifiable, subject: ir.Operand, kind: Kind) -> None:
    if (has := reads.has(code, target, subject)) is not ir.TRUE:
        code.return_if(ir.op(Op.NOT, has), ir.Constant(kind.empty))


def lower_show(code: Code, rule: stmt.Show) -> list[ir.Variable]:
    """Takes a buffer, and adds to it the site and the values of each line."""
    notes, site = code.new_variable(), ir.Constant(code.assembly.sites.of_text("show", rule.text))
    with for_each_binding(code, rule.binders), provided(code, rule.conditions):
        code.append(notes, ir.list_of([site, ir.list_of(lower_values(code, rule.text.values))]))
    return [ir.YOU, notes]
