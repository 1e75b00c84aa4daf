"""Lowers one unit to its function, or for a trigger, to its two."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from ..base.diagnostics import Span
from ..engine import players, probes
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Advice, Effect, Formula
from ..model.kinds import FLAG, NUMBER
from ..model.symbols import DefinedValue
from ..model.walk import free_names, walk
from . import actions, ir, rules, units
from .assembly import Assembly
from .code import Code
from .expressions import lower_value
from .ir import Op
from .operations import lower_heard_event
from .statements import lower_body


class Title(NamedTuple):
    """How a message speaks of a function."""

    text: str
    at: Span


class Lowered(NamedTuple):
    function: ir.Function
    title: Title | None  # None for one that only joins others together
    code: Code  # what it was lowered with


def lower_unit(assembly: Assembly, unit: units.Unit) -> Iterator[Lowered]:
    number, header = assembly.numbers[unit], _header_of(assembly, unit)
    title = Title(header.title, header.at) if header else None
    code = Code(assembly, header)
    match unit:
        case Effect():
            parameters = [ir.YOU, ir.THIS, *code.variables(unit.parameters)]
            lower_body(code, unit)
        case Formula():
            parameters = [ir.YOU, ir.THIS]
            _return_value(code, unit.value)
        case Advice():
            parameters = [ir.YOU, ir.THIS, *code.variables(unit.parameters)]
            _return_value(code, _guarded_rating(unit))
        case DefinedValue():
            parameters = _defined_value(code, unit)
        case units.HasAny():
            formula = assembly.model.values[unit.definition]
            parameters = [ir.YOU, *code.variables(formula.parameters)]
            _return_value(code, expr.Exists(formula.value.at, FLAG, formula.value))
        case units.FieldFormula():
            parameters = [ir.THIS]
            _return_formula(code, unit.formula, you=ir.engine(players.concerned, ir.THIS), card=ir.THIS)
        case stmt.Trigger() | stmt.PhaseTrigger() | stmt.Watcher():
            yield Lowered(code.finish(number, rules.lower_listener_test(code, unit, number + 1)), title, code)
            number, code = number + 1, Code(assembly, header)
            parameters = rules.listener_parameters(code, unit)
            rules.lower_reaction_body(code, unit, number)
        case stmt.Modifier():
            parameters = rules.lower_modifier(code, unit)
        case stmt.Show():
            parameters = rules.lower_show(code, unit)
        case stmt.Action():
            parameters = actions.lower_action_options(code, unit)
        case units.ActionBody():
            parameters = actions.lower_action_body(code, unit.action, number)
        case units.Gathering(windows=windows):
            parameters = actions.lower_gathering(code, windows)
            title = Title(f"the actions of `{windows[0].name}`", windows[0].at)
        case units.HeardEvent():
            parameters = lower_heard_event(code, unit.event)
        case units.Modified():
            parameters = rules.lower_modified(code, unit.target)
        case units.IsActive():
            parameters = [ir.THIS]
            code.return_(rules.is_active(code))
        case units.Query():
            parameters = code.variables(free_names([unit.value]))
            _return_value(code, unit.value)
        case units.WithinLimit():
            parameters = [*rules.RULE_PARAMETERS, *code.variables(rules.names_in_key(unit.rule))]
            code.return_(rules.is_within_limit(code, unit.rule, _body_number(assembly, unit.rule)))
        case _:
            assert_never(unit)
    yield Lowered(code.finish(number, parameters), title, code)


def _header_of(assembly: Assembly, unit: units.Unit) -> stmt.Header | None:
    if isinstance(unit, units.HeardEvent | units.Modified | units.IsActive | units.Gathering | units.Query):
        return None
    if isinstance(unit, units.WithinLimit):
        return unit.rule.header
    if isinstance(unit, DefinedValue | units.HasAny):
        return assembly.model.values[unit.definition if isinstance(unit, units.HasAny) else unit].header
    if isinstance(unit, units.FieldFormula):
        return unit.formula.header
    return unit.action.header if isinstance(unit, units.ActionBody) else unit.header


def _body_number(assembly: Assembly, rule: stmt.Reaction) -> int:
    return assembly.routine(units.ActionBody(rule)) if isinstance(rule, stmt.Action) else assembly.routine(rule) + 1


def _lower_result(code: Code, value: expr.Expression) -> ir.Operand:
    """It costs a step if it runs other code, which may run more in its turn. Its own loops count their own steps."""
    if any(map(code.facts.runs_other_code, walk([value]))):
        code.spend()
    return lower_value(code, value)


def _return_value(code: Code, value: expr.Expression) -> None:
    code.return_(_lower_result(code, value))


def _return_formula(code: Code, formula: Formula, you: ir.Operand | None = None, card: ir.Operand = ir.NONE) -> None:
    """The body of a `define` or a card's formula. Where `you` is no parameter, it is worked out only if read."""
    result = _lower_result(code, formula.value)
    if code.assembly.is_probed:
        result = code.temporary(result)
        code.probe(probes.WorkedOut, ir.Constant(formula), card, result)
    code.return_(result)
    if you and code.reads_you:
        code.block.insert(0, ir.Set(code.at, ir.YOU, you))


def _defined_value(code: Code, value: DefinedValue) -> list[ir.Variable]:
    formula = code.facts.model.values[value]
    parameters = code.variables(formula.parameters)
    match value.owner:
        case "game" | "call":
            _return_formula(code, formula)
            parameters = [ir.YOU, *parameters]
        case "player":
            _return_formula(code, formula, you=parameters[0])
        case "card":
            _return_formula(code, formula, you=ir.engine(players.concerned, parameters[0]))
        case _:
            assert_never(value.owner)
    if code.facts.is_costly(value) and not code.assembly.is_probed:
        _remember(code, code.assembly.numbers[value], parameters)
    return parameters


def _remember(code: Code, number: int, parameters: list[ir.Variable]) -> None:
    """Makes a value's function work it out only once, on a table that is only for reading.

    That pays only for a costly value. To look up any other costs about as much as to work it out again.
    """
    *working_out, returning = code.block
    assert isinstance(returning, ir.Return)
    assert returning.value
    has_memo = ir.op(Op.NOT, ir.op(Op.IS_NONE, ir.State.MEMO))
    code.block = []
    key = ir.list_of([ir.Constant(number), *parameters])
    code.return_if(ir.op(Op.AND, ir.State.MEMO, ir.op(Op.IN, key, ir.State.MEMO)), ir.item(ir.State.MEMO, key))
    code.block += working_out
    result = code.temporary(returning.value)
    with code.when(has_memo):
        code.store(ir.State.MEMO, key, result)
    code.return_(result)


def _guarded_rating(advice: Advice) -> expr.Expression:
    """Where its guard fails, advice on an option gives None, which is silence. Advice on the position adds 0."""
    if advice.guard is None:
        return advice.rating
    at = advice.header.at
    return expr.Conditional(
        at, NUMBER, advice.guard, advice.rating, expr.Constant(at, NUMBER, None if advice.about else 0)
    )
