"""Which code a game's play can come to, as against that which only advises bots or writes notes."""

from collections.abc import Iterable

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE
from ..model.game import Advice, Formula, Routine
from ..model.symbols import Phrase
from ..model.walk import Node, walk
from .facts import Facts


def only_for_bots_and_notes(facts: Facts) -> set[Routine]:
    """Advice, `show` lines and the values of a look, with the formulas and phrases that nothing but they use."""
    model = facts.model
    asides: list[Routine] = [each for each in facts.inventory.nodes if isinstance(each, (Advice, stmt.Show))]
    asides += model.look_values.values()
    in_play: list[Routine] = [rule for rule in model.rules if not isinstance(rule, stmt.Show)]
    in_play += [model.phrases[model.start], *model.windows.values(), *model.code_of(model.package.fields[ACTIVE])]
    in_play += [invariant.test for invariant in model.invariants]
    return _reached(facts, asides) - _reached(facts, in_play) - set(model.look_values.values())


def _nodes(facts: Facts, routine: Routine) -> Iterable[Node]:
    """The values of a look are not in the inventory."""
    nodes = facts.inventory.nodes
    return walk([routine.value]) if isinstance(routine, Formula) and routine not in nodes else nodes[routine]


_USING = (expr.ReadField, expr.ReadValue, stmt.Do, expr.Supposing, stmt.Lasting, stmt.CreatePending)


def _reached(facts: Facts, first: list[Routine]) -> set[Routine]:
    model, reached, fields_read = facts.model, set(first), set[object]()
    pending = list(first)
    while pending:
        for node in _nodes(facts, pending.pop()):
            if not isinstance(node, _USING):
                continue
            used: list[Routine] = []
            if isinstance(node, expr.ReadField) and node.field not in fields_read:
                fields_read.add(node.field)
                used += model.code_of(node.field)
            elif isinstance(node, expr.ReadValue):
                used.append(model.values[node.definition])
            elif isinstance(node, (stmt.Do, expr.Supposing)) and isinstance(node.call.event, Phrase):
                used.append(model.phrases[node.call.event])
            elif isinstance(node, stmt.Lasting):
                used += node.rules
            elif isinstance(node, stmt.CreatePending):
                used.append(model.pending[node])
            pending += [each for each in used if each not in reached]
            reached.update(used)
    return reached
