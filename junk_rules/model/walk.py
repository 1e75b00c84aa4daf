"""Visits the nodes of the model, in the order in which they are written."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from . import expressions as expr
from . import statements as stmt
from .game import Advice, Effect, Formula, Routine, WindowBody
from .symbols import Local

Node = expr.Expression | stmt.Statement


# Half of all nodes are of these sorts.
_LEAVES = frozenset([expr.ReadLocal, expr.Constant])


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    """Each of these nodes, followed by all that lies within it. A lasting rule is a routine, and is not entered."""
    pending = list(reversed(nodes))
    while pending:
        node = pending.pop()
        yield node
        if type(node) not in _LEAVES and (inner := children(node)):
            pending += reversed(inner)


def children(node: Node) -> Sequence[Node]:
    if isinstance(node, expr.Value):
        return operands(node)
    return statement_parts(node)


def operands(node: expr.Expression) -> Sequence[expr.Expression]:
    """The values that a value is made of."""
    match node:
        case expr.ReadLocal() | expr.Constant():
            return ()
        case expr.ReadZone() | expr.ReadVariable():
            return (node.owner,) if node.owner else ()
        case expr.ReadField():
            return (node.card,)
        case expr.Compare() | expr.Logic() | expr.Arithmetic() | expr.Join() | expr.Without():
            return node.left, node.right
        case expr.CardsIn():
            return (node.zone,)
        case expr.AsList():
            return (node.item,)
        case expr.Apply():
            return node.arguments
        case expr.ReadValue():
            return node.subject, *node.arguments
        case expr.ReadProperty() | expr.IsType():
            return (node.subject,)
        case expr.Exists() | expr.Not() | expr.Negate() | expr.Misfit():
            return (node.value,)
        case expr.NamedFace() | expr.CurrentPlayer() | expr.Players() | expr.During() | expr.AllOfType():
            return ()
        case expr.ListOf():
            return node.items
        case expr.Opponents():
            return (node.you,)
        case expr.CardsInEach():
            return (node.zones,)
        case expr.FirstCopy():
            return (node.face,)
        case expr.Contains():
            return node.item, node.items
        case expr.Conditional():
            return node.condition, node.then, node.otherwise
        case expr.Supposing():
            return *_passed(node.call), node.value
        case expr.Where():
            return node.items, node.test.value
        case expr.Spread():
            return node.items, node.member.value
        case expr.Each():
            return node.items, node.body.value
        case expr.Rank():
            return node.items, node.key.value
        case expr.Search():
            return node.start, node.goals, node.neighbours.value
        case expr.With():
            return node.value, node.rest.value
        case expr.Explain() | expr.Unmodified():
            return (node.read,)
        case _:
            assert_never(node)


def statement_parts(node: stmt.Statement) -> Sequence[Node]:
    """The values and the statements that a statement is made of."""
    match node:
        case stmt.Do():
            return _passed(node.call)
        case stmt.If():
            return *(part for branch in node.branches for part in (branch.condition, *branch.body)), *node.otherwise
        case stmt.Assign() | stmt.ChangeArgument():
            return node.target, node.value
        case stmt.Let():
            return (node.value,)
        case stmt.Pick():
            return _given(node.items, node.weight.value if node.weight else None)
        case stmt.Run():
            return node.effect, node.you
        case stmt.CreatePending():
            return node.zone, node.you, node.this, *node.captured, *node.label.values
        case stmt.RunPending():
            return (node.card,)
        case stmt.Say():
            return *_given(node.audience), *node.text.values
        case stmt.RevealVariable():
            return _given(node.owners, node.audience)
        case stmt.RevealWhether():
            return node.faces, node.test.value, node.cards, node.you
        case stmt.SitOut():
            return (node.you,)
        case stmt.Secretly():
            return node.body
        case stmt.For():
            return node.items, *node.body
        case stmt.While():
            return node.condition, *node.body
        case stmt.Repeat():
            return node.times, *node.body
        case stmt.Have() | stmt.AtOnce():
            return node.players, *node.body
        case stmt.InPhase():
            return node.you, *node.body
        case stmt.Lasting():
            return node.you, node.this
        case stmt.Stop():
            return _given(node.result)
        case stmt.EndPhase() | stmt.Cancel() | stmt.StartOver():
            return ()
        case stmt.Finish():
            return _given(node.scores.value if node.scores else None, node.winners)
        case stmt.ChooseOne():
            return node.you, node.this, node.items, *_shown(node.prompt), *node.body, *node.otherwise
        case stmt.ChooseSeveral():
            test = [node.such_that.value] if node.such_that else []
            heading = node.you, node.this, node.items, *node.bounds, *test
            return *heading, *_shown(node.prompt), *node.body, *node.otherwise
        case stmt.Menu():
            heads = [part for item in node.items for part in (*_given(item.guard), *item.label.values)]
            bodies = [statement for item in node.items for statement in item.body]
            return node.you, node.this, *heads, *_shown(node.prompt), *bodies, *node.otherwise
        case stmt.May():
            return node.you, node.this, *node.prompt.values, *node.body, *node.otherwise
        case stmt.Offer():
            return *node.arguments, node.players, *_given(node.until, node.as_long_as)
        case _:
            assert_never(node)


def contents(routine: Routine) -> Sequence[Node]:
    """The values and statements that stand directly in a routine."""
    match routine:
        case Effect():
            return routine.body
        case Formula():
            return (routine.value,)
        case WindowBody():
            return _shown(routine.prompt)
        case Advice():
            return _given(routine.guard, routine.rating)
        case stmt.Trigger() | stmt.PhaseTrigger() | stmt.Watcher():
            return *routine.conditions, *limit_key(routine), *routine.body
        case stmt.Action():
            heading = (*_looped_over(routine.binders), *routine.conditions, *limit_key(routine), *routine.label.values)
            return *heading, *routine.body
        case stmt.Modifier():
            return *routine.conditions, routine.amount
        case stmt.Show():
            return *_looped_over(routine.binders), *routine.conditions, *routine.text.values
        case _:
            assert_never(routine)


def limit_key(rule: stmt.Reaction) -> tuple[expr.Expression, ...]:
    return (rule.limit and rule.limit.key) or ()


def _passed(call: expr.Call) -> tuple[expr.Expression, ...]:
    return call.you, call.this, *call.arguments


def _given(*values: expr.Expression | None) -> list[expr.Expression]:
    return [value for value in values if value]


def _shown(template: expr.Template | None) -> list[expr.Expression]:
    return template.values if template else []


def _looped_over(binders: Iterable[stmt.Binder]) -> list[expr.Expression]:
    return [binder.items for binder in binders]


def free_names(values: Sequence[expr.Expression]) -> tuple[Local, ...]:
    """The names that these values read, but for each `it` that they bind themselves."""
    nodes = list(walk(values))
    bound = {inner.it for node in nodes if (inner := per_item(node))}
    read = (node.local for node in nodes if isinstance(node, expr.ReadLocal))
    return tuple(dict.fromkeys(local for local in read if local not in bound))


def per_item(node: Node) -> expr.PerItem | None:
    """The part of a node that is worked out for each item of a list, if it has one."""
    match node:
        case expr.Where(test=inner) | expr.Spread(member=inner) | expr.Each(body=inner):
            return inner
        case expr.Rank(key=inner) | expr.Search(neighbours=inner) | expr.With(rest=inner):
            return inner
        case stmt.ChooseSeveral():
            return node.such_that
        case stmt.Pick():
            return node.weight
        case stmt.Finish():
            return node.scores
        case stmt.RevealWhether():
            return node.test
    return None


def blocks_of(node: stmt.Statement) -> list[stmt.Block]:
    """The blocks that stand directly in a statement."""
    match node:
        case stmt.If():
            return [*(branch.body for branch in node.branches), node.otherwise]
        case stmt.Menu():
            return [*(item.body for item in node.items), node.otherwise]
        case stmt.ChooseOne() | stmt.ChooseSeveral() | stmt.May():
            return [node.body, node.otherwise]
        case stmt.For() | stmt.While() | stmt.Repeat() | stmt.Have() | stmt.AtOnce() | stmt.Secretly() | stmt.InPhase():
            return [node.body]
    return []
