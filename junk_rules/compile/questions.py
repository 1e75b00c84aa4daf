"""Lowers the statements that ask a player: `choose`, `may` and `offer`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, assert_never

from ..analysis.listeners import WatchHook
from ..analysis.singling import holds_cards
from ..engine import asking, journal, keys, players, probes, sets, sight, values, watchers
from ..engine.program import PICKABLE
from ..engine.questions import Move
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.kinds import Kind
from ..model.symbols import Window
from . import ir, loops, units
from .code import Code, LowerBlock
from .expressions import lower_value, lower_values
from .ir import Op, State

_NO_ANSWER = ir.op(Op.IS_NONE, State.RESULT)


def run_watchers(code: Code) -> None:
    """`as soon as` rules are looked at before each choice, after each action, and when a phase ends."""
    if code.facts.listeners.of(WatchHook()):
        code.wait_for(ir.engine(watchers.watch), only_if=code.assembly.in_force(WatchHook()))
        code.end_line_if_veiled(WatchHook())


def lower_captions(code: Code, seat: ir.Operand, nodes: Sequence[expr.Expression]) -> tuple[list[ir.Operand], ...]:
    """The values in an option's label: as they are, and as its chooser sees them."""
    real = [code.reusable(lower_value(code, node)) for node in nodes]
    return real, [
        ir.engine(sight.caption, seat, ir.Constant(node.kind), value)
        if node.kind.single.base in ("card", "zone") or node.kind.item
        else value
        for node, value in zip(nodes, real, strict=True)
    ]


def _prompt(code: Code, template: expr.Template | None, default: str) -> tuple[ir.Operand, ir.Operand]:
    """A question's site, and its values."""
    if template is None:
        return ir.Constant(code.assembly.sites.of_plain_prompt(default)), ir.EMPTY
    return ir.Constant(code.assembly.sites.of_text("prompt", template)), ir.list_of(lower_values(code, template.values))


def _branch(
    code: Code, condition: ir.Operand, node: stmt.ChooseOne | stmt.ChooseSeveral | stmt.May, lower: LowerBlock
) -> None:
    if node.body or node.otherwise:
        with code.when(condition) as otherwise:
            lower(code, node.body)
        with code.into(otherwise):
            lower(code, node.otherwise)


# Choosing


def lower_choose_one(code: Code, node: stmt.ChooseOne, lower_block: LowerBlock) -> None:
    run_watchers(code)
    kind = Kind(node.items.kind.single.base)
    you, this, items = lower_values(code, [node.you, node.this, node.items])
    prompt, site = _prompt(code, node.prompt, f"Choose {kind}"), ir.Constant(PICKABLE.index(kind))
    items = code.reusable(items) if node.chosen in code.facts.secrecy.held_unread else items
    code.keep_unread(node.chosen, you, items, ir.Constant(int(not node.optional or bool(node.body))), ir.ONE, ir.NULL)
    code.ask(ir.engine(asking.ask_pick, you, this, *prompt, site, items, ir.EMPTY, ir.Constant(node.optional)))
    code.set(code.variable(node.chosen), ir.op(Op.IF_ELSE, _NO_ANSWER, ir.Constant(kind.empty), State.RESULT))
    _branch(code, ir.op(Op.NOT, _NO_ANSWER), node, lower_block)


def lower_choose_several(code: Code, node: stmt.ChooseSeveral, lower_block: LowerBlock) -> None:
    """The player picks one thing at a time, and may stop once there are enough."""
    run_watchers(code)
    chosen, (you, this) = code.variable(node.chosen), lower_values(code, [node.you, node.this])
    picking = _Picking(node, you, this, chosen, code.temporary(lower_value(code, node.items)))
    least, most = _bounds(code, node, picking.left)
    code.set(chosen, ir.EMPTY)
    if node.such_that:
        candidates = ir.engine(sets.subsets, picking.left, least, most)
        _pick_a_set(code, picking, loops.those_that_pass(code, candidates, node.such_that, lower_value))
    else:
        _pick_any(code, picking, least, most)
    _branch(code, chosen, node, lower_block)


class _Picking(NamedTuple):
    """A choice of several that is under way."""

    node: stmt.ChooseSeveral
    you: ir.Operand
    this: ir.Operand
    chosen: ir.Variable
    left: ir.Variable


def _pick_any(code: Code, picking: _Picking, least: ir.Operand, most: ir.Variable) -> None:
    node, you, _, chosen, left = picking
    so_far = ir.op(Op.LENGTH, chosen)
    code.keep_unread(node.chosen, you, left, ir.op(Op.MAX, least, ir.ONE) if node.body else least, most, ir.NULL)
    if code.revision.empty_choices_are_asked:
        # With nothing to pick, the loop goes round once all the same: it ends the line, and may ask for "Done".
        with code.when(ir.op(Op.LESS, most, ir.ONE)):
            code.set(left, ir.EMPTY)
            code.set(most, ir.ONE)
    with code.loop():
        code.break_if(ir.op(Op.AT_LEAST, so_far, most))
        if node.amount != "all":  # There the order is what is chosen.
            needs_all = ir.op(Op.AT_MOST, ir.op(Op.ADD, so_far, ir.op(Op.LENGTH, left)), least)
            _take_unasked_if(code, picking, needs_all, left)
        may_stop = ir.op(Op.AT_LEAST, so_far, least)
        _pick_one(code, picking, lambda *pick: ir.engine(asking.ask_pick, *pick, least, most), may_stop)


def _pick_a_set(code: Code, picking: _Picking, lacking: ir.Variable) -> None:
    """`lacking` starts as the sets that are allowed. Only what can still complete one of them is offered."""
    node, you, _, _, left = picking
    code.keep_unread(node.chosen, you, left, ir.ZERO, ir.ZERO, ir.NULL, lacking)
    with code.loop():
        code.set(left, ir.engine(sets.still_useful, left, lacking))
        _take_unasked_if(code, picking, ir.op(Op.EQUAL, ir.op(Op.LENGTH, lacking), ir.ONE), ir.item(lacking, ir.ZERO))
        _pick_one(code, picking, partial(ir.engine, asking.ask_one_of_a_set, lacking), ir.op(Op.IN, ir.EMPTY, lacking))
        code.set(lacking, ir.engine(sets.after_picking, lacking, State.RESULT))


def _take_unasked_if(code: Code, picking: _Picking, is_forced: ir.Operand, rest: ir.Operand) -> None:
    is_in = ir.op(Op.IN, picking.you, State.PLAYING)
    with code.when(ir.op(Op.AND, is_forced, is_in, ir.op(Op.NOT, State.ASK_ALWAYS))):
        code.add_to(picking.chosen, rest)
        code.end_line()
        code.break_out()
    if code.assembly.is_probed:
        with code.when(ir.op(Op.AND, is_forced, is_in)):
            code.probe(probes.TakingAll)


def _pick_one(code: Code, picking: _Picking, ask: Callable[..., ir.Runtime], may_stop: ir.Operand) -> None:
    """`ask` takes the arguments of `ask_pick`. It leaves the loop if nothing is picked."""
    node, you, this, chosen, left = picking
    kind = Kind(node.items.kind.single.base)
    prompt, site = _prompt(code, node.prompt, f"Choose {kind.base}s, one at a time"), ir.Constant(PICKABLE.index(kind))
    code.ask(ask(you, this, *prompt, site, left, chosen, may_stop))
    code.break_if(_NO_ANSWER)
    code.add_to(chosen, ir.list_of([State.RESULT]))
    code.set(left, ir.engine(values.without, left, ir.list_of([State.RESULT])))


def _bounds(code: Code, node: stmt.ChooseSeveral, items: ir.Operand) -> tuple[ir.Operand, ir.Variable]:
    """The fewest and the most that may be chosen."""
    bounds = [code.temporary(lower_value(code, bound)) for bound in node.bounds] or [
        code.temporary(ir.op(Op.LENGTH, items))
    ]
    match node.amount:
        case "up to" | "any":
            return ir.ZERO, bounds[-1]
        case "exactly" | "between" | "all":
            return bounds[0], bounds[-1]
        case _:
            assert_never(node.amount)


def lower_menu(code: Code, node: stmt.Menu, lower_block: LowerBlock) -> None:
    run_watchers(code)
    you, this = lower_values(code, [node.you, node.this])
    offered = code.temporary(ir.op(Op.NEW_TABLE))
    names_cards = any(holds_cards(value.kind) for item in node.items for value in item.label.values)
    named = code.temporary(ir.op(Op.NEW_TABLE)) if names_cards else None
    for number, item in enumerate(node.items):
        with code.when(lower_value(code, item.guard) if item.guard else ir.TRUE):
            real, captions = lower_captions(code, you, item.label.values)
            if named:
                code.store(named, ir.Constant(number), ir.list_of(real))
            site = ir.Constant(code.assembly.sites.numbers[item.label])
            code.store(offered, ir.list_of(keys.key_fields(site, ir.ZERO, ir.list_of(captions))), ir.Constant(number))
    code.ask(
        ir.engine(asking.ask_menu, you, this, *_prompt(code, node.prompt, "Choose one"), offered, named or ir.NULL)
    )
    chosen = code.temporary(State.RESULT)
    for number, item in enumerate(node.items):
        with code.when(ir.op(Op.EQUAL, chosen, ir.Constant(number))):
            lower_block(code, item.body)
    if node.otherwise:
        with code.when(ir.op(Op.IS_NONE, chosen)):
            lower_block(code, node.otherwise)


def lower_may(code: Code, node: stmt.May, lower_block: LowerBlock) -> None:
    run_watchers(code)
    code.ask(ir.engine(asking.ask_menu, *lower_values(code, [node.you, node.this]), *_prompt(code, node.prompt, "")))
    _branch(code, State.RESULT, node, lower_block)


# Offering


class _Round(NamedTuple):
    """An offer to several players: who they are, how often it has moved on, and how many have passed in a row."""

    seats: ir.Variable
    moves_on: ir.Variable
    passes: ir.Variable


def lower_offer(code: Code, node: stmt.Offer) -> None:
    """Goes round until all have passed in a row. Whoever acts is asked again first, unless nobody may pass."""
    with code.when(State.SHOWN_TO):
        code.do(ir.engine(sight.close_hands))
    carried = [code.temporary(lower_value(code, value)) for value in node.arguments]
    cards = [variable for variable, value in zip(carried, node.arguments, strict=True) if holds_cards(value.kind)]
    code.cards_in_use = [*code.cards_in_use, *cards]
    arguments = code.temporary(ir.list_of(carried)) if carried else ir.EMPTY
    if node.actor:
        code.set(code.variable(node.actor), ir.NONE)
    if isinstance(node.players, expr.AsList):
        _offer_to_one(code, node, node.players.item, arguments)
    else:
        _offer_to_several(code, node, arguments)


def _offer_to_one(code: Code, node: stmt.Offer, player: expr.Expression, arguments: ir.Operand) -> None:
    seat = lower_value(code, player)
    seat = seat if seat is ir.YOU else code.temporary(seat)
    with code.loop():
        run_watchers(code)
        _offer_once(code, node, seat, arguments, None)
    if code.facts.inventory.asks_at_once:
        # A pass changes nothing, but it may be the last answer that the watchers were waiting for.
        run_watchers(code)


def _offer_to_several(code: Code, node: stmt.Offer, arguments: ir.Operand) -> None:
    asked = lower_value(code, node.players)
    seats = code.temporary(asked if asked is State.PLAYING else ir.engine(players.in_turn, asked))
    going_round, count = _Round(seats, code.temporary(ir.ZERO), code.temporary(ir.ZERO)), ir.op(Op.LENGTH, seats)
    with code.loop():
        run_watchers(code)
        code.break_if(ir.op(Op.AT_LEAST, going_round.passes, count))
        seat = code.temporary(ir.item(seats, ir.op(Op.MODULO, going_round.moves_on, count)))
        _offer_once(code, node, seat, arguments, going_round)
        if not node.once:
            code.set(going_round.passes, ir.ZERO)
            if node.until:
                code.add_to(going_round.moves_on, ir.ONE)


def _offer_once(
    code: Code, node: stmt.Offer, seat: ir.Operand, arguments: ir.Operand, going_round: _Round | None
) -> None:
    """One turn of an offer's loop. It goes on past its end only if the seat has acted."""
    if node.until:
        code.spend()
        code.break_if(lower_value(code, node.until))
    if node.as_long_as:
        code.break_if(ir.op(Op.NOT, lower_value(code, node.as_long_as)))
    code.end_line()
    _pass_if(code, ir.op(Op.NOT, ir.op(Op.IN, seat, State.PLAYING)), going_round)
    windows = code.facts.model.with_included(node.windows)
    gathering = code.assembly.routine(units.Gathering(windows))
    code.probe(probes.Offering, ir.Constant(windows), seat, arguments)
    offered = code.temporary(ir.invoke(gathering, seat, arguments))
    asks_anyway = code.revision.empty_choices_are_asked or not node.until
    _pass_if(code, ir.op(Op.NOT, ir.op(Op.OR, offered, State.ASK_ALWAYS) if asks_anyway else offered), going_round)
    prompt = _window_prompt(code, node.windows[0], seat, arguments)
    alone = ir.op(Op.EQUAL, ir.op(Op.LENGTH, going_round.seats), ir.ONE) if going_round else ir.TRUE
    sites = code.assembly.sites
    passing = ir.NULL if node.until else ir.Constant(sites.key_bases[sites.numbers[node.windows[0]]])
    code.ask(ir.engine(asking.ask_action, seat, *prompt, offered, alone, ir.Constant(gathering), arguments, passing))
    _pass_if(code, _NO_ANSWER, going_round)
    if node.actor:
        code.set(code.variable(node.actor), seat)
    _take_action(code)
    if node.once:
        run_watchers(code)
        code.break_out()


def _take_action(code: Code) -> None:
    move = code.temporary(State.RESULT)
    routine, arguments = (ir.item(move, ir.Constant(Move._fields.index(name))) for name in ("routine", "arguments"))
    code.record(ir.list_of([ir.Constant(journal.ACTED), move]))
    code.wait_for(ir.Invoke(routine, [ir.op(Op.SPREAD, arguments)]))


def _pass_if(code: Code, condition: ir.Operand, going_round: _Round | None) -> None:
    if going_round is None:
        code.break_if(condition)
        return
    with code.when(condition):
        code.add_to(going_round.passes, ir.ONE)
        code.add_to(going_round.moves_on, ir.ONE)
        code.block.append(ir.Continue(code.at))


def _window_prompt(
    code: Code, window: Window, seat: ir.Operand, arguments: ir.Operand
) -> tuple[ir.Operand, ir.Operand]:
    """A window's own words are worked out here, with the seat as `you`."""
    body = code.facts.model.windows[window]
    if body.prompt and body.prompt.values:
        code.set(code.variable(body.header.you), seat)
        code.unpack(code.variables(body.parameters), arguments)
    return _prompt(code, body.prompt, window.name.replace("_", " ").capitalize())
