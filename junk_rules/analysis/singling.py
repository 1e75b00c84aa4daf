"""What in the rules can single out one copy of a card from another. Options merge only where nothing does.

Which options there are is a part of what a save replays, so the package format fixes these answers. They must not
depend on how the rules happen to be compiled.
"""

from collections.abc import Iterable, Sequence

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import FieldDef
from ..model.game import Model
from ..model.kinds import Kind
from ..model.symbols import DefinedValue, Local
from ..model.vocabulary import Function
from ..model.walk import Node, blocks_of, children, walk
from .passing import Passing

_BY_PLACE = (Function.TOP, Function.TOP_FEW, Function.BOTTOM, Function.BOTTOM_FEW, Function.NTH, Function.CARD)

Names = frozenset[Local]


def holds_cards(kind: Kind) -> bool:
    return kind.single.base == "card"


class NamesInUse:
    """For each statement: the names that hold cards, and that its routine may still read once it has begun.

    A name may still be read if it is made before the statement, and is read in one of these: the statement's own
    blocks, the statements after it in any block around it, or any part of a loop around it that the name outlasts.
    """

    def __init__(self, passing: Passing) -> None:
        self._passing = passing
        self._at: dict[stmt.Statement, Names] = {}
        self._read_from_outside: dict[stmt.Statement, Names] = {}

    def survey(self, block: stmt.Block, later: Names = frozenset()) -> None:
        """`later` are the names that may be read after the block."""
        for statement in reversed(block):
            later -= _made_by(statement)
            self._at[statement] = in_use = later | self._read_within(statement) | self._read_by(_read_again(statement))
            is_a_loop = isinstance(statement, (stmt.For, stmt.While, stmt.Repeat, stmt.Have, stmt.AtOnce))
            for inner in blocks_of(statement):
                self.survey(inner, in_use if is_a_loop else later)
            later |= self._read_by_statement(statement)

    def at(self, statement: stmt.Statement) -> Sequence[Local]:
        """Its routine must have been surveyed. They come in the order in which they are written."""
        return sorted(self._at.get(statement, ()), key=lambda local: (local.at.start, local.name))

    def _read_by(self, nodes: Iterable[Node]) -> Names:
        """A name such as `it` lasts only while its value is worked out, so it is left out."""
        reads = self._passing.real_reads(nodes)
        return frozenset(read.local for read in reads if holds_cards(read.kind) and not read.local.is_fleeting)

    def _read_within(self, statement: stmt.Statement) -> Names:
        """The names from outside a statement that its blocks read."""
        found: Names = frozenset()
        for block in blocks_of(statement):
            later: Names = frozenset()
            for inner in reversed(block):
                later = later - _made_by(inner) | self._read_by_statement(inner)
            found |= later
        return found - _made_by(statement)

    def _read_by_statement(self, statement: stmt.Statement) -> Names:
        """The names from outside it that it reads anywhere."""
        if statement not in self._read_from_outside:
            values = walk([part for part in children(statement) if isinstance(part, expr.Value)])
            read = self._read_by([statement, *values])
            if isinstance(statement, stmt.Lasting):
                captures = (capture for rule in statement.rules for capture in rule.captures or ())
                read |= {outside for outside, inside in captures if holds_cards(inside.kind)}
            self._read_from_outside[statement] = read | self._read_within(statement)
        return self._read_from_outside[statement]


def _made_by(statement: stmt.Statement) -> Names:
    match statement:
        case stmt.Let(local=name) | stmt.For(item=name) | stmt.ChooseOne(chosen=name) | stmt.ChooseSeveral(chosen=name):
            return frozenset([name])
        case stmt.Do(result=Local() as name) | stmt.Pick(result=Local() as name):
            return frozenset([name])
        case stmt.CreatePending(result=Local() as name):
            return frozenset([name])
    return frozenset()


def _read_again(statement: stmt.Statement) -> Iterable[Node]:
    """The condition that a statement tests each time round."""
    match statement:
        case stmt.While(condition=condition) | stmt.Offer(until=expr.Value() as condition):
            return walk([condition])
    return ()


def modified_by_place(model: Model, rules: Iterable[stmt.Rule]) -> list[stmt.Modifiable]:
    """The fields and values of cards that some modifier may change for one copy alone, as `top(row).power` does."""
    found: dict[stmt.Modifiable, None] = {}
    for rule in rules:
        if isinstance(rule, stmt.Modifier) and (isinstance(rule.target, FieldDef) or rule.target.owner == "card"):
            nodes = _with_definitions(model, [*rule.conditions, rule.amount])
            if any(map(_takes_a_card_by_place, nodes)):
                found[rule.target] = None
    return list(found)


def _with_definitions(model: Model, values: Sequence[expr.Expression]) -> list[Node]:
    nodes, seen = list(walk(values)), set[DefinedValue]()
    for node in nodes:
        if isinstance(node, expr.ReadValue) and node.definition not in seen:
            seen.add(node.definition)
            nodes += walk([model.values[node.definition].value])
    return nodes


def _takes_a_card_by_place(node: Node) -> bool:
    """A field that names a card gives its first copy, as `card("Ace")` does."""
    is_by_place = isinstance(node, expr.ReadField) or (isinstance(node, expr.Apply) and node.function in _BY_PLACE)
    return is_by_place and isinstance(node, expr.Value) and holds_cards(node.kind)
