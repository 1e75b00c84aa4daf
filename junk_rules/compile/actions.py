"""Lowers actions: gathering their options for an offer, and carrying one out."""

from contextlib import ExitStack

from ..analysis import actions
from ..analysis.listeners import WindowHook
from ..engine import keys, merging
from ..engine.program import NOTHING_CAPTURED
from ..engine.questions import pack_move
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ZoneDef
from ..model.symbols import Local, Window
from . import ir, reads, rules, units
from .code import Code
from .ir import Op
from .questions import lower_captions
from .sites import bound_names


def lower_gathering(code: Code, windows: tuple[Window, ...]) -> list[ir.Variable]:
    """Gives a seat's options. The game's own actions are written out here, and others are found through their hooks."""
    arguments, offered = code.new_variable(), code.temporary(ir.op(Op.NEW_TABLE))
    code.set(ir.THIS, ir.NONE)
    code.set(ir.CAPTURED, ir.Constant(NOTHING_CAPTURED))
    for action in actions.own_actions(code.facts.model, windows):
        code.at = action.header.at
        with code.in_place({action.header.you: ir.YOU, action.header.this: ir.THIS}):
            _add_options(code, action, offered, arguments)
    for position, hook in enumerate(map(WindowHook, windows)):
        if hook in code.assembly.hooks:
            with rules.for_each_rule(code, code.assembly.in_force(hook), checked=False) as fields:
                rule, card, owner, captured = fields
                is_offered = ir.op(Op.OR, ir.op(Op.EQUAL, owner, ir.YOU), ir.op(Op.EQUAL, owner, ir.NONE))
                if gathered := _gathered_already(code, hook, windows[:position]):
                    is_offered = ir.op(Op.AND, is_offered, ir.op(Op.NOT, ir.op(Op.IN, rule, ir.Constant(gathered))))
                with code.when(is_offered):
                    code.do(ir.Invoke(rule, [ir.YOU, card, captured, offered, arguments]))
    code.return_(offered)
    return [ir.YOU, arguments]


def _gathered_already(code: Code, hook: WindowHook, earlier: tuple[Window, ...]) -> frozenset[int]:
    """The actions of this hook that are in one of the earlier windows too."""
    if not code.revision.actions_are_gathered_once:
        return frozenset()
    return frozenset(
        code.assembly.routine(rule)
        for rule in code.facts.listeners.of(hook)
        if isinstance(rule, stmt.Action) and not actions.is_the_games_own(rule) and set(rule.windows) & set(earlier)
    )


def lower_action_options(code: Code, action: stmt.Action) -> list[ir.Variable]:
    """For an action on a card, or a lasting one. Takes the options so far, and the window's values."""
    offered, arguments = code.new_variable(), code.new_variable()
    rules.unpack_captures(code, action)
    _add_options(code, action, offered, arguments)
    return [*rules.RULE_PARAMETERS, offered, arguments]


def lower_action_body(code: Code, action: stmt.Action, number: int) -> list[ir.Variable]:
    parameters = _arguments(code, action)
    code.counts_calls = any(isinstance(node, stmt.Offer) for node in code.facts.inventory.nodes[action])
    rules.lower_reaction_body(code, action, number)
    return parameters


def _arguments(code: Code, action: stmt.Action) -> list[ir.Variable]:
    return [*rules.RULE_PARAMETERS, *code.variables(bound_names(action))]


def _add_options(code: Code, action: stmt.Action, offered: ir.Variable, window_values: ir.Variable) -> None:
    """Whatever needs no `for` name is tested before the loops."""
    body = code.assembly.routine(units.ActionBody(action))
    early, late = actions.split_conditions(action)
    code.unpack(code.variables(action.arguments), window_values)
    with ExitStack() as inside:
        inside.enter_context(rules.provided(code, early))
        if code.facts.can_be_switched_off(action):
            inside.enter_context(code.when(rules.is_active(code)))
        if action.limit and action.limit.key is None:
            inside.enter_context(code.when(rules.is_within_limit(code, action, body)))
        inside.enter_context(rules.for_each_binding(code, action.binders))
        inside.enter_context(rules.provided(code, late))
        if action.limit and action.limit.key is not None:
            inside.enter_context(code.when(rules.is_within_limit(code, action, body)))
        _add_option(code, action, body, offered)


def _add_option(code: Code, action: stmt.Action, body: int, offered: ir.Variable) -> None:
    sites = code.assembly.sites
    site = sites.numbers[action.label]
    captions, seen_captions = lower_captions(code, ir.YOU, actions.captions(action))
    targets = [_as_part_of_key(code, action, target) for target in actions.targets(action)]
    if site in sites.key_bases:
        base = ir.Constant(sites.key_bases[site])
        key = code.reusable(ir.op(Op.ADD, base, *targets) if targets else base)
    else:
        key = code.temporary(
            ir.list_of(keys.key_fields(ir.Constant(site), ir.ZERO, ir.list_of([*targets, *seen_captions])))
        )
    arguments = ir.list_of(_arguments(code, action))
    move = ir.list_of(pack_move(ir.Constant(site), ir.Constant(body), arguments, ir.list_of(captions)))
    if isinstance(key, ir.Constant) and not action.binders and actions.is_the_games_own(action):
        code.store(offered, key, move)  # It is gathered once, so nothing can have taken its key.
        return
    with code.when(ir.op(Op.IN, key, offered)) as key_is_free:
        code.do(ir.engine(merging.add_action, offered, key, move))
    with code.into(key_is_free):
        code.store(offered, key, move)


def _as_part_of_key(code: Code, action: stmt.Action, target: Local) -> ir.Operand:
    value = code.read(target)
    if target.kind.base != "card":
        return ir.item(ir.Constant(code.layout.shown_as), value) if target.kind.base == "zone" else value
    keys, layout = code.assembly.keys, code.layout
    if zone := _zone_in_sight(action, target):
        seats = range(len(layout.team_of) - 1)
        by_seat = code.assembly.table(
            ("tags", zone), lambda: [keys.tag(layout.place_of(zone, seat), 0) for seat in seats]
        )
        return ir.op(Op.ADD, ir.item(by_seat, ir.YOU), reads.face_of(value))
    # Most other targets are in sight too, and then a table saves a call.
    for_place = code.temporary(ir.item(ir.item(ir.Constant(keys.in_sight), ir.YOU), reads.place_of(value)))
    in_sight = ir.op(Op.ADD, for_place, reads.face_of(value))
    return ir.op(Op.IF_ELSE, ir.op(Op.IS_NONE, for_place), ir.engine(merging.target_tag, ir.YOU, value), in_sight)


def _zone_in_sight(action: stmt.Action, target: Local) -> ZoneDef | None:
    """The zone that it comes from, if that is one of the game's or of the chooser's that the chooser sees."""
    items = dict(action.binders).get(target)
    while isinstance(items, expr.Where):
        items = items.items
    match items:
        case expr.CardsIn(zone=expr.ReadZone(zone=zone, owner=owner)):
            is_seen = zone.seen_by not in ("nobody", "others") and not zone.ordered
            return zone if is_seen and (owner is None or actions.local_read(owner) is action.header.you) else None
    return None
