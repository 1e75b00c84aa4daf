"""Checks standing rules. Each is a routine of its own, and is given the scope at the top of that routine.

A rule whose heading has an error gives None, but its condition and its body are still checked.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from ..model import statements as stmt
from ..model.expressions import Expression
from ..model.kinds import PLAYER, UNKNOWN, Kind
from ..model.symbols import Local, Window
from ..syntax import tree
from .expressions import check_condition, check_items, check_storable
from .fitting import item_kind
from .modifiers import check_modification
from .patterns import Patterns
from .scope import CheckBlock, Scope
from .templates import check_label, check_template
from .triggers import Occurrence, PhaseEdge, check_event


class _Common(NamedTuple):
    """The fields that every rule with statements starts with."""

    header: stmt.Header
    conditions: tuple[Expression, ...]
    limit: stmt.Limit | None
    body: stmt.Block
    result: Kind


def check_rule(scope: Scope, node: tree.Rule, check_block: CheckBlock) -> stmt.Rule | None:
    match node:
        case tree.Trigger():
            return _trigger(scope, node, check_block)
        case tree.Watcher():
            return stmt.Watcher(*_common(scope, node, [check_condition(scope, node.condition)], check_block))
        case tree.Modifier():
            return _modifier(scope, node)
        case tree.Action():
            return _action(scope, node, check_block)
        case _:
            assert_never(node)


def check_lasting_rule(outer: Scope, node: tree.Rule, check_block: CheckBlock) -> stmt.Rule | None:
    """The rule sees a copy of each name around it, which it cannot change. It captures those that it reads."""
    scope = outer.context.open_rule(node, outer.draft.header.holder)
    copies = outer.lend_names(scope)
    rule = check_rule(scope, node, check_block)
    captures = tuple(capture for capture in copies if capture.inside in scope.draft.read)
    outer.draft.read.update(capture.outside for capture in captures)
    return rule and replace(rule, captures=captures)


def check_show(scope: Scope, node: tree.Show) -> stmt.Show:
    binders, conditions = _binders(scope, node.binders), _guard(scope, node.guard)
    return stmt.Show(scope.draft.header, conditions, check_template(scope, node.label), binders)


def _common(
    scope: Scope,
    node: tree.Trigger | tree.Watcher | tree.Action,
    conditions: Sequence[Expression],
    check_block: CheckBlock,
) -> _Common:
    guard = () if isinstance(node, tree.Watcher) else _guard(scope, node.guard)
    limit = _limit(scope, node.limit) if node.limit else None
    body = check_block(scope, node.body)
    return _Common(scope.draft.header, (*conditions, *guard), limit, body, scope.draft.result)


def _guard(scope: Scope, guard: tree.Expression | None) -> tuple[Expression, ...]:
    return (check_condition(scope, guard),) if guard else ()


def _limit(scope: Scope, node: tree.Limit) -> stmt.Limit:
    phase = scope.names.phase_for_ever("game") if node.phase.text == "game" else scope.names.phase(node.phase)
    if node.key is None:
        return stmt.Limit(node.times, phase, None)
    # The parts of a key, unlike the items of a list, may be of different kinds.
    parts = node.key.items if isinstance(node.key, tree.ListOf) else [node.key]
    return stmt.Limit(node.times, phase, tuple(check_storable(scope, part) for part in parts))


def _binders(scope: Scope, nodes: Sequence[tree.Binder]) -> tuple[stmt.Binder, ...]:
    binders = []
    for node in nodes:
        items = check_items(scope, node.items)
        binders.append(stmt.Binder(scope.bind(node.name, item_kind(items)), items))
    return tuple(binders)


def _trigger(scope: Scope, node: tree.Trigger, check_block: CheckBlock) -> stmt.Rule | None:
    scope.locals["they"] = they = Local("they", node.event[0].at, PLAYER)
    heard = check_event(scope, node)
    common = _common(scope, node, heard.patterns.conditions if isinstance(heard, Occurrence) else (), check_block)
    match heard:
        case Occurrence(subject, event, patterns):
            return stmt.Trigger(*common, node.timing, subject, event, they, tuple(patterns.arguments))
        case PhaseEdge(yours, phase, edge):
            return stmt.PhaseTrigger(*common, yours, phase, edge, they)
    return None


def _modifier(scope: Scope, node: tree.Modifier) -> stmt.Modifier | None:
    heading, guard = check_modification(scope, node), _guard(scope, node.guard)
    return heading and stmt.Modifier(
        header=scope.draft.header,
        conditions=(*heading.patterns.conditions, *guard),
        target=heading.target,
        arguments=tuple(heading.patterns.arguments),
        stand_in=heading.stand_in,
        change=node.change,
        amount=heading.amount,
        sets_own_active=heading.sets_own_active,
    )


def _action(scope: Scope, node: tree.Action, check_block: CheckBlock) -> stmt.Action:
    patterns, windows = Patterns(scope), list[Window]()
    for named in node.windows:
        window, given = scope.names.window(named)
        if given and len(node.windows) > 1:
            scope.faults.error(named.at, "misplaced", "An action that reads a window's values takes only that window.")
        for place, pattern in enumerate(given):
            patterns.add(pattern, window.parameters[place].kind if window else UNKNOWN, bare_name_binds=True)
        if window:
            windows.append(window)
    binders = _binders(scope, node.binders)
    label = check_label(scope, node.label, [*patterns.arguments, *(binder.item for binder in binders)])
    common = _common(scope, node, patterns.conditions, check_block)
    return stmt.Action(*common, label, tuple(windows), tuple(patterns.arguments), binders)
