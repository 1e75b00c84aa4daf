"""Checks blocks of statements."""

from functools import partial
from typing import assert_never

from ..model import statements as stmt
from ..model.kinds import NUMBER, PLAYER, PLAYERS
from ..model.symbols import Local
from ..syntax import tree
from .commands import check_phrase
from .expressions import check_as, check_condition, check_items, check_let_value
from .fitting import item_kind
from .pending import check_create
from .questions import check_choose, check_may, check_menu, check_offer
from .rehearsing import learn_kinds
from .rules import check_lasting_rule
from .scope import Scope
from .together import check_at_once, check_turns


def check_block(scope: Scope, nodes: tree.Block | None) -> stmt.Block:
    inner, block = scope.inner(), []
    for position, node in enumerate(nodes or (), 1):
        statement = check_statement(inner, node)
        inner.note_site(node.at, "statement")
        if statement:
            block.append(statement)
            if isinstance(statement, (stmt.Let, stmt.Do)):
                learn_kinds(inner, statement, partial(_check_from, nodes or [], position))
    return tuple(block)


def _check_from(nodes: tree.Block, position: int, scope: Scope) -> None:
    check_block(scope, nodes[position:])


def check_statement(scope: Scope, node: tree.Statement) -> stmt.Statement | None:
    """A name that the statement makes is added to the scope. It gives None if an error leaves nothing to keep."""
    match node:
        case tree.PhraseUse():
            return check_phrase(scope, node)
        case tree.If():
            return _if(scope, node)
        case tree.Let():
            return _let(scope, node)
        case tree.For():
            items, inner = check_items(scope, node.items), scope.inner()
            item = inner.bind(node.name, item_kind(items))
            return stmt.For(node.at, item, items, check_block(inner, node.body))
        case tree.While():
            return stmt.While(node.at, check_condition(scope, node.condition), check_block(scope, node.body))
        case tree.Repeat():
            return stmt.Repeat(node.at, check_as(scope, node.count, NUMBER), check_block(scope, node.body))
        case tree.Have():
            players, you = check_as(scope, node.players, PLAYERS), Local("you", node.players.at, PLAYER)
            return stmt.Have(node.at, players, you, check_block(scope.inner(you), node.body))
        case tree.AtOnce():
            return check_at_once(scope, node, check_block)
        case tree.Secretly():
            return stmt.Secretly(node.at, check_block(scope, node.body))
        case tree.Create():
            return check_create(scope, node, check_block)
        case tree.Turns():
            return check_turns(scope, node, check_block)
        case tree.Phase():
            phase = scope.names.phases[node.name.text]
            return stmt.InPhase(node.at, phase, scope.read("you", node.at), check_block(scope, node.body))
        case tree.Lasting():
            return _lasting(scope, node)
        case tree.Choose():
            return check_choose(scope, node, check_block)
        case tree.Menu():
            return check_menu(scope, node, check_block)
        case tree.May():
            return check_may(scope, node, check_block)
        case tree.Offer():
            return check_offer(scope, node)
        case tree.Broken():
            return None
        case _:
            assert_never(node)


def _if(scope: Scope, node: tree.If) -> stmt.If:
    conditions = [check_condition(scope, branch.condition) for branch in node.branches]
    branches = []
    for condition, branch in zip(conditions, node.branches, strict=True):
        branches.append(stmt.Branch(condition, check_block(scope, branch.body)))
    return stmt.If(node.at, tuple(branches), check_block(scope, node.otherwise))


def _let(scope: Scope, node: tree.Let) -> stmt.Let:
    value, kind = check_let_value(scope, node)
    return stmt.Let(node.at, scope.bind(node.name, kind, settable=True), value)


def _is_the_end_of_the_game(scope: Scope, ending: tree.Lasting | tree.Ending) -> bool:
    """`until game ends` waits for no phase, unless the package has one of that name."""
    is_named = isinstance(ending.phase, tree.Name) and ending.phase.text == "game"
    return is_named and ending.edge == "ends" and not ending.yours and "game" not in scope.names.phases


def _lasting(scope: Scope, node: tree.Lasting) -> stmt.Lasting | None:
    written: list[tree.Lasting | tree.Ending] = [node, *(node.other_endings or ())]
    written = [each for each in written if not _is_the_end_of_the_game(scope, each)]
    phases, rules = [scope.names.phase(each.phase) for each in written], []
    endings = [
        stmt.Ending(phase, each.edge, bool(each.yours)) for phase, each in zip(phases, written, strict=True) if phase
    ]
    for item in node.rules:
        if isinstance(item, tree.Placed):
            message = "A lasting rule applies wherever its card goes."
            scope.faults.error(item.at, "misplaced", message, "Leave out `while in`.")
        elif not isinstance(item, tree.Broken) and (rule := check_lasting_rule(scope, item, check_block)):
            rules.append(rule)
        scope.note_site(item.at, "lasting rule")
    you, this = scope.read("you", node.at), scope.read("this", node.at)
    return stmt.Lasting(node.at, tuple(dict.fromkeys(endings)), you, this, tuple(rules)) if all(phases) else None
