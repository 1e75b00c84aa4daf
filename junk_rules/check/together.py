"""Checks the blocks that go round the table: `have players at once:` and `take turns until ...:`."""

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.kinds import FLAG, PLAYER, PLAYERS
from ..model.symbols import Local
from ..model.vocabulary import Function
from ..model.walk import blocks_of
from ..syntax import tree
from .declaring import TURN
from .expressions import check_as, check_condition
from .scope import CheckBlock, Scope

_CHOICES = (stmt.ChooseOne, stmt.ChooseSeveral, stmt.Menu, stmt.May)


def check_at_once(scope: Scope, node: tree.AtOnce, check_block: CheckBlock) -> stmt.AtOnce:
    players, you = check_as(scope, node.players, PLAYERS), Local("you", node.players.at, PLAYER)
    body = check_block(scope.inner(you), node.body)
    _first_deed(scope, body, None)
    return stmt.AtOnce(node.at, players, you, body)


def _first_deed(scope: Scope, block: stmt.Block, deed: Span | None) -> Span | None:
    """The first statement that may have changed something. It reports each choice that follows one."""
    for node in block:
        if isinstance(node, (*_CHOICES, stmt.Offer)) and deed:
            message = f"This cannot be asked at once, since it comes after `{deed.text.splitlines()[0].rstrip(': ')}`."
            hint = "Nothing may happen until all have answered. Put the choices first, or write a second `at once`."
            scope.faults.error(node.at, "misplaced", message, hint)
        elif isinstance(node, (*_CHOICES, stmt.If)):
            deed = next(filter(None, [_first_deed(scope, inner, deed) for inner in blocks_of(node)]), None)
        elif isinstance(node, (stmt.For, stmt.While, stmt.Repeat)):
            before, deed = deed, _first_deed(scope, node.body, deed)
            if deed and not before:  # Its second time round comes after that.
                _first_deed(scope, node.body, deed)
        elif not (
            isinstance(node, stmt.Let) or (isinstance(node, stmt.Assign) and type(node.target) is expr.ReadLocal)
        ):
            deed = deed or node.at
    return deed


def check_turns(scope: Scope, node: tree.Turns, check_block: CheckBlock) -> stmt.While:
    """It is short for this loop, in which `you` in the condition is the current player:

    while players and (current not in players or not CONDITION):
      if current in players:
        have current:
          phase turn: ...
      set current to next(current)
    """
    at, testing = node.at, scope.inner()
    current, players = expr.CurrentPlayer(at, PLAYER), expr.Players(at, PLAYERS, "players")
    testing.locals["you"] = current
    is_in, is_over = expr.Contains(at, FLAG, current, players), check_condition(testing, node.condition)
    goes_on = expr.Logic(at, FLAG, "or", expr.Not(at, FLAG, is_in), expr.Not(node.condition.at, FLAG, is_over))

    you = Local("you", at, PLAYER)
    inner = scope.inner(you)
    turn = stmt.InPhase(at, scope.names.phases[TURN], inner.read("you", at), check_block(inner, node.body))
    taking = stmt.Have(at, expr.AsList(at, PLAYERS, current), you, (turn,))
    passing_on = stmt.Assign(at, current, expr.Apply(at, PLAYER, Function.NEXT, (current,)))
    body = stmt.If(at, (stmt.Branch(is_in, (taking,)),), ()), passing_on
    return stmt.While(at, expr.Logic(at, FLAG, "and", expr.Exists(at, FLAG, players), goes_on), body)
