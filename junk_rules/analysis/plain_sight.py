"""Which advice reads only what its seat has in plain sight. A bot can work that out on the real table.

It errs on the side of the blindfold: what is not known here to be safe counts as unsafe.
"""

from collections.abc import Iterable

from ..model import expressions as expr
from ..model.declarations import ZoneDef
from ..model.game import Advice
from ..model.symbols import DefinedValue, Local
from ..model.vocabulary import Function, Property
from ..model.walk import operands
from .actions import local_read
from .facts import Facts

# These see no more than their operands do.
_BLIND = (
    *(expr.Constant, expr.NamedFace, expr.ReadLocal, expr.ListOf, expr.AsList, expr.With, expr.IsType),
    *(expr.Not, expr.Negate, expr.Logic, expr.Arithmetic, expr.Compare, expr.Conditional),
    *(expr.Contains, expr.Join, expr.Without, expr.Where, expr.Spread, expr.Each, expr.Rank),
    *(expr.CurrentPlayer, expr.Players, expr.Opponents),
)
_FINDING_CARDS = (Function.CARD, Function.COPIES, Function.COULD_BE)
# Values are followed this deep, through the definitions that they read, which keeps within Python's stack.
_DEEPEST = 100


class PlainSight:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._definitions: dict[tuple[DefinedValue, bool], bool] = {}  # by whether `you` is the seat in it
        self._depth = 0

    def suffices_for(self, advice: Advice) -> bool:
        """Given that any card which is passed to it is in plain sight too."""
        if any(each.kind.item and each.kind.single.base == "card" for each in advice.parameters):
            return False
        return self._all([advice.rating, *filter(None, [advice.guard])], advice.header.you)

    def _all(self, values: Iterable[expr.Expression], seat: Local | None) -> bool:
        """`seat` is the name that the seat goes by in them, if any."""
        self._depth += 1
        suffices = self._depth <= _DEEPEST and all(self._suffices(value, seat) for value in values)
        self._depth -= 1
        return suffices

    def _suffices(self, node: expr.Expression, seat: Local | None) -> bool:
        match node:
            case expr.Where(items=expr.Apply(function=Function.COPIES) as found) if self._keeps_those_seen(node, seat):
                return self._all([*found.arguments, node.test.value], seat)
            case expr.ReadField(card=card) if self._facts.is_as_printed(node.field):
                return self._suffices(card.face if isinstance(card, expr.FirstCopy) else card, seat)
            case expr.CardsIn(zone=expr.ReadZone() as zone):
                is_safe = _is_seen(zone.zone, zone.owner, seat)
            case expr.Exists(value=value):
                is_safe = value.kind.base != "zone" or self._suffices(expr.CardsIn(node.at, node.kind, value), seat)
            case expr.ReadZone():
                is_safe = True
            case expr.ReadVariable():
                is_safe = not node.variable.is_secret and node.kind.single.base != "card"
            case expr.ReadProperty():
                is_safe = node.property not in (Property.HOST, Property.SOURCE)
            case expr.Apply():
                is_safe = node.function not in _FINDING_CARDS
            case expr.AllOfType():
                is_safe = node.what == "faces"
            case expr.ReadValue():
                is_safe = self._definition(node.definition, seat is not None and local_read(node.subject) is seat)
            case _:
                is_safe = isinstance(node, _BLIND)
        return is_safe and self._all(operands(node), seat)

    def _keeps_those_seen(self, where: expr.Where, seat: Local | None) -> bool:
        """As `copies(f) where it in supply` does."""
        match where.test.value:
            case expr.Contains(item=item, items=expr.CardsIn(zone=expr.ReadZone() as zone)):
                return local_read(item) is where.test.it and _is_seen(zone.zone, zone.owner, seat)
        return False

    def _definition(self, definition: DefinedValue, is_the_seats: bool) -> bool:
        key = definition, is_the_seats
        if key not in self._definitions:
            self._definitions[key] = False  # This stands if it turns out to use itself.
            formula = self._facts.model.values[definition]
            seat = formula.header.you if is_the_seats else None
            is_modified = self._facts.listeners.modify(definition)
            self._definitions[key] = not is_modified and self._all([formula.value], seat)
        return self._definitions[key]


def _is_seen(zone: ZoneDef, owner: expr.Expression | None, seat: Local | None) -> bool:
    is_own = owner is not None and seat is not None and local_read(owner) is seat
    return zone.seen_by == "everyone" or (is_own and zone.seen_by in ("owner", "team"))
