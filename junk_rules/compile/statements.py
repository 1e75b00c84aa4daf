"""Lowers blocks of statements."""

from typing import assert_never

from ..analysis.singling import holds_cards
from ..engine import at_once, chance, driver, events, journal, leaving, phases, players, probes, sight, values
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Effect
from ..model.kinds import NUMBER
from ..model.symbols import Phrase
from ..model.walk import free_names, per_item, statement_parts
from . import ir, loops, pending, questions, reads, secrets
from .code import Code
from .expressions import lower_if_any, lower_value
from .ir import Op, State
from .operations import lower_do
from .phases import lower_lasting, lower_phase, lower_stop, under_way

# A number up to this size is surely within the limit. Python compares numbers of up to 30 bits much faster.
_SMALL = 10**9
_NODES_BETWEEN_CHARGES, _WORK_FOR_A_NODE = 64, 10
# A statement counts for so many beside its values. A `say` counts as a call, since it adds to the journal.
_NODES_IN_A_STATEMENT, _NODES_IN_A_CALL = 4, 16


def lower_body(code: Code, routine: Effect | stmt.Reaction) -> None:
    """The statements of a whole routine."""
    code.routine, code.result = routine, routine.result
    if code.revision.singled_out_cards_stay_apart and code.facts.may_pause.routine(routine):
        code.facts.names_in_use.survey(routine.body)
    lower_block(code, routine.body)
    # A routine that uses other phrases costs a step. One that waits for any is counted by the driver instead.
    uses_phrases = any(isinstance(event, Phrase) for event in code.facts.inventory.calls[routine])
    if uses_phrases and not any(isinstance(pause, ir.Await) for pause in ir.pauses_in(code.block)):
        code.block.insert(0, ir.Spend(code.at, ir.ONE, checked=True))
    if routine.result.base != "nothing":
        code.set_result(ir.Constant(routine.result.empty))


def lower_block(code: Code, block: stmt.Block) -> None:
    outer, secrecy = (code.at, code.cards_in_use, code.unread_in_use), code.facts.secrecy
    for statement in block:
        code.at, start = statement.at, len(code.block)
        code.cards_in_use = [*code.lists_looped_over, *code.variables(code.facts.names_in_use.at(statement))]
        code.unread_in_use = [kept for name, kept in code.unread.items() if statement.at in secrecy.held_unread[name]]
        if statement.at in secrecy.line_ends and code.revision.lines_end_alike:
            code.end_line()
        if code.assembly.is_probed:
            _probe(code, statement)
        if _may_be_told(statement):
            code.note_cause()
        _lower(code, statement)
        if isinstance(statement, (stmt.Do, stmt.Run, stmt.RunPending)):
            code.probe(probes.Returned)
        _pay_for_length(code, statement, start)
    code.at, code.cards_in_use, code.unread_in_use = outer


def _may_be_told(node: stmt.Statement) -> bool:
    """Whether it can make an entry in a log by itself. The built-in operations see to that for themselves."""
    if isinstance(node, stmt.Assign):
        target = node.target
        return (
            target.variable.shown if isinstance(target, expr.ReadVariable) else isinstance(target, expr.CurrentPlayer)
        )
    told = (stmt.Say, stmt.RevealVariable, stmt.RevealWhether, stmt.SitOut, stmt.CreatePending, stmt.RunPending)
    return isinstance(node, told)


def _probe(code: Code, statement: stmt.Statement) -> None:
    assert code.routine
    made_here = [statement.chosen] if isinstance(statement, (stmt.ChooseOne, stmt.ChooseSeveral)) else []
    made_here += [inner.it] if (inner := per_item(statement)) else []
    heading = [part for part in statement_parts(statement) if isinstance(part, expr.Value)]
    names = tuple(name for name in free_names(heading) if name not in made_here)
    spot = ir.Constant(probes.Spot(statement, code.routine, names))
    code.probe(probes.Reached, spot, ir.THIS, ir.list_of([code.read(name) for name in names]))


def _pay_for_length(code: Code, statement: stmt.Statement, start: int) -> None:
    """A turn of a loop is one step however long its body is, so long code is charged for as work, now and then."""
    code.unpaid_nodes += _NODES_IN_A_CALL if isinstance(statement, (stmt.Do, stmt.Say)) else _NODES_IN_A_STATEMENT
    if code.unpaid_nodes >= _NODES_BETWEEN_CHARGES:
        # Much of a very long statement may never run, since `and`, `or` and `else if` pass over parts of it.
        work = min(code.unpaid_nodes, 3 * _NODES_BETWEEN_CHARGES) * _WORK_FOR_A_NODE
        code.block.insert(start, ir.Charge(statement.at, work))
        code.unpaid_nodes = 0


def _lower(code: Code, node: stmt.Statement) -> None:
    match node:
        case stmt.Do():
            lower_do(code, node, lower_block)
        case stmt.If():
            _if(code, node)
        case stmt.Let():
            code.set(code.variable(node.local), lower_value(code, node.value))
        case stmt.Assign():
            _assign(code, node.target, _value_to_store(code, node.value))
        case stmt.ChangeArgument():
            value = _value_to_store(code, node.value)
            code.set(code.variable(node.target.local), value)
            code.do(ir.engine(events.change_argument, ir.Constant(node.position), value))
        case stmt.Pick():
            _pick(code, node)
        case stmt.Run():
            _run(code, node)
        case stmt.CreatePending():
            pending.lower_create_pending(code, node)
        case stmt.RunPending():
            pending.lower_run_pending(code, node)
        case stmt.Say():
            secrets.lower_say(code, node)
        case stmt.RevealVariable():
            secrets.lower_reveal_variable(code, node)
        case stmt.RevealWhether():
            secrets.lower_reveal_whether(code, node)
        case stmt.Secretly():
            secrets.lower_secretly(code, node, lower_block)
        case stmt.SitOut():
            phase = ir.Constant(code.assembly.phases[node.phase])
            code.do(ir.engine(phases.sit_out_until_end, phase, lower_value(code, node.you)))
        case stmt.AtOnce():
            _at_once(code, node)
        case stmt.For():
            of_cards = holds_cards(node.items.kind)
            _for(code, code.variable(node.item), lower_value(code, node.items), node.body, of_cards)
        case stmt.While():
            with code.loop():
                code.spend()
                code.break_if(ir.op(Op.NOT, lower_value(code, node.condition)))
                lower_block(code, node.body)
        case stmt.Repeat():
            _repeat(code, node)
        case stmt.Have():
            _have(code, node)
        case stmt.InPhase():
            lower_phase(code, node, lower_block)
        case stmt.Lasting():
            lower_lasting(code, node)
        case stmt.Stop():
            lower_stop(code, node)
        case stmt.EndPhase():
            code.do(ir.engine(leaving.end_phase, ir.Constant(code.assembly.phases[node.phase])))
        case stmt.Cancel():
            code.do(ir.engine(leaving.cancel))
        case stmt.StartOver():
            code.do(ir.engine(driver.start_over))
        case stmt.Finish():
            scores = loops.for_each_value(code, State.SEATS, node.scores, lower_value) if node.scores else ir.NULL
            code.do(ir.engine(driver.finish, scores, lower_if_any(code, node.winners) or ir.NULL))
        case stmt.ChooseOne():
            questions.lower_choose_one(code, node, lower_block)
        case stmt.ChooseSeveral():
            questions.lower_choose_several(code, node, lower_block)
        case stmt.Menu():
            questions.lower_menu(code, node, lower_block)
        case stmt.May():
            questions.lower_may(code, node, lower_block)
        case stmt.Offer():
            questions.lower_offer(code, node)
        case _:
            assert_never(node)


# Storing


def _value_to_store(code: Code, node: expr.Expression) -> ir.Operand:
    value = code.reusable(lower_value(code, node))
    is_a_bounded_sum = isinstance(node, expr.Arithmetic) and code.revision.sums_are_bounded
    if node.kind == NUMBER and not isinstance(node, expr.Constant) and not is_a_bounded_sum:
        too_high, too_low = ir.op(Op.MORE, value, ir.Constant(_SMALL)), ir.op(Op.LESS, value, ir.Constant(-_SMALL))
        with code.when(ir.op(Op.OR, too_high, too_low)):
            code.do(ir.helper(values.bounded, value))
    return value


def _assign(code: Code, target: expr.ReadLocal | expr.ReadVariable | expr.CurrentPlayer, value: ir.Operand) -> None:
    match target:
        case expr.ReadLocal():
            code.set(code.variable(target.local), value)
        case expr.CurrentPlayer():
            code.do(ir.engine(players.set_current, value))
        case expr.ReadVariable(variable=variable, owner=expr.Value() as card) if variable.owner == "card":
            code.do(
                ir.engine(values.set_card_variable, lower_value(code, card), reads.slot(code, variable, None), value)
            )
        case expr.ReadVariable():
            _set_variable(code, target, value)
        case _:
            assert_never(target)


def _set_variable(code: Code, target: expr.ReadVariable, value: ir.Operand) -> None:
    """Setting a variable of nobody does nothing. A change to one that is shown goes in the journal."""
    seat = code.reusable(lower_value(code, target.owner)) if target.owner else None
    slot = code.reusable(reads.slot(code, target.variable, seat))
    with code.when(ir.TRUE if seat is None or seat is ir.YOU else ir.op(Op.UNEQUAL, seat, ir.NONE)):
        if holds_cards(target.kind):
            code.record(ir.list_of([ir.Constant(journal.POINTED), slot, value]))
        if target.variable.is_secret:
            code.do(ir.engine(sight.set_secret, slot, value))
        elif target.variable.shown:
            with code.when(loops.compared("!=", target.kind, ir.item(State.VARIABLES, slot), value)):
                code.store(State.VARIABLES, slot, value)
                code.record(ir.list_of([ir.Constant(journal.VARIABLE_SET), slot, value]))
        else:
            code.store(State.VARIABLES, slot, value)


def _pick(code: Code, node: stmt.Pick) -> None:
    items = code.reusable(lower_value(code, node.items))
    weights = loops.for_each_value(code, items, node.weight, lower_value) if node.weight else ir.NULL
    picking = ir.engine(chance.pick, items, weights, ir.Constant(node.items.kind.item))
    if node.result:
        code.keep_unread(node.result, ir.NONE, items, ir.ONE, ir.ONE, weights)
        code.set(code.variable(node.result), picking)
    else:
        code.do(picking)


def _run(code: Code, node: stmt.Run) -> None:
    card = code.temporary(lower_value(code, node.effect.card))
    effect, you = code.temporary(reads.field(code, node.effect.field, card)), lower_value(code, node.you)
    with code.when(effect):
        code.record(ir.list_of([ir.Constant(journal.RAN), you, card]))
        code.wait_for(ir.Invoke(effect, [you, card]))


# Control


def _if(code: Code, node: stmt.If) -> None:
    if len(node.branches) == 1:
        with code.when(lower_value(code, node.branches[0].condition)) as otherwise:
            lower_block(code, node.branches[0].body)
        with code.into(otherwise):
            lower_block(code, node.otherwise)
        return
    # A flag keeps a chain of `else if` flat, however long it is.
    undecided = code.temporary(ir.TRUE)
    for condition, body in node.branches:
        with code.when(undecided), code.when(lower_value(code, condition)):
            code.set(undecided, ir.FALSE)
            lower_block(code, body)
    if node.otherwise:
        with code.when(undecided):
            lower_block(code, node.otherwise)


def _for(
    code: Code,
    item: ir.Variable,
    items: ir.Operand,
    block: stmt.Block,
    of_cards: bool = False,
    first: ir.Runtime | None = None,
) -> None:
    """`first` is done at the top of each time round."""
    items, outer_lists = code.temporary(items), code.lists_looped_over
    code.lists_looped_over = [*outer_lists, items] if of_cards else outer_lists
    with code.into([]) as body:
        code.spend()
        if first:
            code.do(first)
        lower_block(code, block)
    code.lists_looped_over = outer_lists
    if not ir.pauses_in(body):
        code.block.append(ir.ForEach(code.at, item, items, body))
        return
    # A loop that may pause keeps its own position, since that must go in a frame.
    position = code.temporary(ir.ZERO)
    with code.loop():
        code.break_if(ir.op(Op.AT_LEAST, position, ir.op(Op.LENGTH, items)))
        code.set(item, ir.item(items, position))
        code.add_to(position, ir.ONE)
        code.block += body


def _repeat(code: Code, node: stmt.Repeat) -> None:
    left = code.temporary(lower_value(code, node.times))
    with code.loop():
        code.break_if(ir.op(Op.LESS, left, ir.ONE))
        code.set(left, ir.op(Op.SUBTRACT, left, ir.ONE))
        code.spend()
        lower_block(code, node.body)


def _have(code: Code, node: stmt.Have) -> None:
    you = code.variable(node.you)
    if isinstance(node.players, expr.AsList):
        with loops.each_item(code, node.players, lower_value, you):
            lower_block(code, node.body)
        return
    seats = lower_value(code, node.players)
    _for(code, you, seats if seats is State.PLAYING else ir.engine(players.in_seat_order, seats), node.body)


def _at_once(code: Code, node: stmt.AtOnce) -> None:
    """The same code serves to rehearse one seat's block and to run them all (see engine/at_once.py)."""
    questions.run_watchers(code)
    you, seats = (
        code.variable(node.you),
        code.temporary(ir.engine(players.in_seat_order, lower_value(code, node.players))),
    )
    outer = code.temporary(State.AT_ONCE)
    with under_way(code, code.temporary(ir.engine(at_once.open_block)), node.body) as caught:
        with caught():
            code.wait_for(ir.engine(at_once.start_gathering, seats))
            _for(code, you, ir.engine(at_once.seats_to_run), node.body, first=ir.engine(at_once.begin_turn, you))
        code.do(ir.engine(at_once.close_block, outer))
