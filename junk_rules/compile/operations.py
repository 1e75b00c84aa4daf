"""Lowers the use of a phrase or of a built-in operation, and the function that runs the rules around an event."""

from collections.abc import Sequence
from typing import assert_never

from ..analysis.creation import names_the_face
from ..analysis.listeners import EventHook, Hook
from ..analysis.singling import holds_cards
from ..engine import chance, creating, events, players, probes, sight, zones
from ..model import expressions as expr
from ..model import statements as stmt
from ..model import vocabulary
from ..model.kinds import Kind
from ..model.symbols import Phrase
from ..model.vocabulary import Operation
from . import ir
from .code import Code, LowerBlock
from .expressions import lower_passed, lower_value, lower_values
from .ir import Op, State


def lower_do(code: Code, node: stmt.Do, lower_block: LowerBlock) -> None:
    call, facts = node.call, code.facts
    if isinstance(call.event, Operation) and not facts.listeners.hear(call.event):
        code.note_cause()
        performed = _direct_operation(code, call.event, call)
        if node.result:
            code.set(code.variable(node.result), performed)
        else:
            code.do(performed)
    elif isinstance(call.event, Phrase) and call.event in code.assembly.inlined_phrases and not node.result:
        _inline(code, call.event, call, lower_block)
    else:
        invoked = ir.invoke(code.assembly.event_routine(call.event), *lower_passed(code, call))
        _call(code, invoked, facts.may_pause.event(call.event))
        if node.result:
            code.set(code.variable(node.result), State.RESULT)


def _call(code: Code, call: ir.Invoke, may_pause: bool) -> None:
    if may_pause:
        code.wait_for(call)
    else:
        code.do(call)


def _inline(code: Code, phrase: Phrase, call: expr.Call, lower_block: LowerBlock) -> None:
    """The arguments are read before the phrase runs, so any that it might change are kept first."""
    effect = code.facts.model.phrases[phrase]
    passed = [
        each if isinstance(each, ir.Variable | ir.Constant) else code.temporary(each)
        for each in lower_passed(code, call)
    ]
    with code.in_place(dict(zip([effect.header.you, effect.header.this, *effect.parameters], passed, strict=True))):
        lower_block(code, effect.body)


def _direct_operation(code: Code, operation: Operation, call: expr.Call) -> ir.Runtime:
    if operation is Operation.MOVE and isinstance(cards := call.arguments[0], expr.AsList):
        return ir.engine(zones.move_one, *lower_values(code, [cards.item, call.arguments[1]]))
    if operation is Operation.MOVE and isinstance(cards := call.arguments[0], expr.CardsIn):
        return ir.engine(zones.move_all, *lower_values(code, [cards.zone, call.arguments[1]]))
    arguments = lower_values(code, call.arguments)
    is_named = operation is Operation.CREATE and names_the_face(call)
    return _engine_call(operation, lower_value(code, call.you), arguments, is_named)


def _engine_call(operation: Operation, you: ir.Operand, arguments: Sequence[ir.Operand], is_named: bool) -> ir.Runtime:
    """`is_named` is whether the rules name outright any face that is created."""
    match operation:
        case Operation.MOVE:
            return ir.engine(zones.move, *arguments)
        case Operation.MOVE_UNDER:
            return ir.engine(zones.move_under, *arguments)
        case Operation.DEAL:
            return ir.engine(zones.deal, *arguments)
        case Operation.SHUFFLE:
            return ir.engine(zones.shuffle, *arguments)
        case Operation.REVEAL:
            return ir.engine(sight.reveal, *arguments, ir.NULL, you)
        case Operation.REVEAL_TO:
            return ir.engine(sight.reveal, *arguments, you)
        case Operation.SWAP:
            return ir.engine(zones.swap, *arguments)
        case Operation.PASS_LEFT | Operation.PASS_RIGHT:
            return ir.engine(zones.pass_round, *arguments, ir.Constant(1 if operation is Operation.PASS_LEFT else -1))
        case Operation.LOOK:
            return ir.engine(sight.reveal, *arguments, ir.list_of([you]), you)
        case Operation.TURN_INTO:
            return ir.engine(zones.turn_into, *arguments)
        case Operation.CREATE:
            return ir.engine(creating.create, *arguments, you, ir.Constant(is_named))
        case Operation.CREATE_COPIES:
            return ir.engine(creating.create_copies, *arguments, you)
        case Operation.ROLL:
            return ir.engine(chance.roll, *arguments, you)
        case Operation.LEAVE:
            return ir.engine(players.leave_game, you)
        case _:
            assert_never(operation)


def lower_heard_event(code: Code, event: expr.Event) -> list[ir.Variable]:
    """The `before` rules, then one `instead of` rule, or else the phrase itself and the `after` rules.

    It gives the function's parameters.
    """
    code.counts_calls = False  # All that it waits for are phrases and rules.
    if isinstance(event, Phrase):
        kinds, result = [each.kind for each in event.parameters], code.facts.model.phrases[event].result
    else:
        kinds, result = vocabulary.argument_kinds(event), vocabulary.result_kind(event)
    arguments, no_result = [code.new_variable() for _ in kinds], ir.Constant(result.empty)
    # The event singles out its cards for as long as more of it is still to come.
    cards = [argument for argument, kind in zip(arguments, kinds, strict=True) if holds_cards(kind)]
    hooks = {hook.timing: hook for hook in code.facts.listeners.event_hooks(event)}
    if "before" in hooks:
        code.cards_in_use = cards
        _before(code, hooks["before"], arguments, no_result)
    code.cards_in_use = ()
    if "instead of" in hooks:
        _instead(code, hooks["instead of"], arguments, no_result)
    if "after" in hooks:
        code.cards_in_use = cards
        _perform_then_after(code, hooks["after"], arguments, result)
    else:
        _perform(code, event, arguments)
    return [ir.YOU, ir.THIS, *arguments]


def _number(code: Code, hook: EventHook) -> ir.Constant:
    return ir.Constant(code.assembly.hooks[hook])


def _before(code: Code, hook: EventHook, arguments: list[ir.Variable], no_result: ir.Operand) -> None:
    probe_hook(code, hook, ir.YOU, ir.list_of(arguments))
    with code.when(code.assembly.in_force(hook)) as nobody_listens:
        code.wait_for(ir.engine(events.run_before, _number(code, hook), ir.YOU, ir.list_of(arguments)))
        code.probe(probes.Returned)
        with code.when(ir.op(Op.IS_NONE, State.RESULT)):  # It was cancelled.
            code.set_result(no_result)
            code.return_()
        code.unpack(arguments, State.RESULT)
    with code.into(nobody_listens):
        code.probe(probes.Returned)
    code.end_line_if_veiled(hook)


def _instead(code: Code, hook: EventHook, arguments: list[ir.Variable], no_result: ir.Operand) -> None:
    finding = ir.engine(events.find_instead, _number(code, hook), ir.YOU, ir.list_of(arguments))
    probe_hook(code, hook, ir.YOU, ir.list_of(arguments))
    rule = code.temporary(ir.op(Op.AND, code.assembly.in_force(hook), finding))
    with code.when(rule):
        code.wait_for(ir.engine(events.run_instead, rule, ir.YOU, ir.list_of(arguments), no_result))
        code.probe(probes.Returned)
        code.return_()
    code.probe(probes.Returned)
    code.end_line_if_veiled(hook)


def _perform(code: Code, event: expr.Event, arguments: list[ir.Variable]) -> None:
    if isinstance(event, Operation):
        code.note_cause()
        code.set_result(_engine_call(event, ir.YOU, arguments, code.facts.creation.always_names_the_face))
    else:
        body = code.assembly.routine(code.facts.model.phrases[event])
        _call(code, ir.invoke(body, ir.YOU, ir.THIS, *arguments), code.facts.may_pause.body(event))


def _perform_then_after(code: Code, hook: EventHook, arguments: list[ir.Variable], kind: Kind) -> None:
    """A rule fires even if the event takes its card out of play, so those that listen are noted beforehand."""
    in_force = code.assembly.in_force(hook)
    earlier = code.temporary(ir.op(Op.AND, in_force, ir.engine(events.listening, _number(code, hook))))
    _perform(code, hook.event, arguments)
    probe_hook(code, hook, ir.YOU, ir.list_of(arguments), earlier)
    with code.when(ir.op(Op.OR, earlier, in_force)):
        result = code.temporary(State.RESULT) if kind.base != "nothing" else None
        if result and holds_cards(kind):
            code.cards_in_use = [*code.cards_in_use, result]
        code.wait_for(ir.engine(events.run_after, _number(code, hook), earlier, ir.YOU, ir.list_of(arguments)))
        if result:
            code.set_result(result)
    code.probe(probes.Returned)
    code.end_line_if_veiled(hook)


def probe_hook(code: Code, hook: Hook, they: ir.Operand, arguments: ir.Operand, earlier: ir.Operand = ir.EMPTY) -> None:
    """It must be followed by a `Returned` once the hook's rules have run."""
    rules = ir.Constant(tuple(code.facts.listeners.of(hook)))
    code.probe(probes.Hearing, ir.Constant(code.assembly.hooks[hook]), rules, they, arguments, earlier)
