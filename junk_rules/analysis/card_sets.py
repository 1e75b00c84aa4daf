"""Sets of cards and zones, as the bits of one number, and what a condition tells of a card that it tests."""

from collections.abc import Callable, Iterable, Iterator

from ..model import expressions as expr
from ..model.declarations import CardDef, FieldDef
from ..model.game import Formula
from ..model.kinds import FLAG
from ..model.symbols import Local
from ..model.vocabulary import Property
from .facts import Facts

Bits = int
# For some names: the only cards that each can be here.
Known = dict[Local, Bits]


class CardSets:
    """A card stands for all of its copies, and a zone for that of every player or card."""

    def __init__(self, facts: Facts) -> None:
        self._facts, package = facts, facts.model.package
        self.zone = {name: 1 << number for number, name in enumerate(package.zones)}
        self.card = {card: 1 << number for number, card in enumerate(package.cards.values(), len(self.zone))}
        self.all_zones = (1 << len(self.zone)) - 1
        self.all_cards = ((1 << len(self.card)) - 1) << len(self.zone)
        self.of_type = dict.fromkeys(package.types, 0)
        for card, bit in self.card.items():
            for name in package.types[card.type].lineage:
                self.of_type[name] |= bit
        self._being_followed: set[Formula] = set()
        self._giving: dict[FieldDef, Bits] = {}

    def of(self, cards: Iterable[CardDef]) -> Bits:
        return sum(self.card[card] for card in set(cards))

    def zones_in(self, bits: Bits) -> Iterator[str]:
        bits &= self.all_zones
        return (name for name, bit in self.zone.items() if bits & bit)

    def giving(self, field: FieldDef) -> Bits:
        """The cards on which a flag is printed as `yes`, or that have an effect."""
        if field not in self._giving:
            self._giving[field] = self.of(card for card, value in self._facts.model.printed[field].items() if value)
        return self._giving[field]

    def told_by(self, condition: expr.Expression, holds: bool, could_be: Callable[[expr.Expression], Bits]) -> Known:
        """What is known of the cards that a condition tests, once it has come out so."""
        tested, passing = condition, self.all_cards
        match condition:
            case expr.Not():
                return self.told_by(condition.value, not holds, could_be)
            case expr.Logic():
                left, right = (self.told_by(side, holds, could_be) for side in (condition.left, condition.right))
                if holds == (condition.operator == "and"):
                    return both(left, right)
                return {name: left[name] | right[name] for name in left.keys() & right.keys()}
            case expr.IsType():
                tested, passing = condition.subject, self.of_type[condition.card_type.name]
            case expr.ReadField() if condition.kind == FLAG and self._facts.is_as_printed(condition.field):
                tested, passing = condition.card, self.giving(condition.field)
            case expr.Exists(value=expr.ReadField() as read) if read.kind.base == "effect":
                tested, passing = read.card, self.giving(read.field)
            case expr.Compare(operator="=" | "!=") if holds == (condition.operator == "="):
                return _as_one_of(condition.left, condition.right, could_be)
            case expr.ReadValue() if not self._facts.listeners.modify(condition.definition):
                return self._told_by_definition(condition, holds, could_be)
            case expr.Contains() if holds:
                return _as_one_of(condition.item, condition.items, could_be)
        name = card_name_in(tested)
        return {name: passing if holds else self.all_cards & ~passing} if name else {}

    def _told_by_definition(
        self, read: expr.ReadValue, holds: bool, could_be: Callable[[expr.Expression], Bits]
    ) -> Known:
        """A card's value is `no` for a card of another type, whatever its definition says."""
        formula, is_a_member = self._facts.model.values[read.definition], read.definition.owner == "card"
        if formula in self._being_followed or (is_a_member and not holds):
            return {}
        self._being_followed.add(formula)
        inner = self.told_by(formula.value, holds, could_be)
        self._being_followed.discard(formula)
        passed = zip(formula.parameters, [read.subject] if is_a_member else read.arguments, strict=False)
        return {name: inner[own] for own, value in passed if own in inner and (name := card_name_in(value))}


def _as_one_of(tested: expr.Expression, others: expr.Expression, could_be: Callable[[expr.Expression], Bits]) -> Known:
    name = card_name_in(tested)
    return {name: could_be(others)} if name and others.kind.single.base in ("card", "face") else {}


def card_name_in(value: expr.Expression) -> Local | None:
    """The name of the card or the face that a value is, through any conversion."""
    match value:
        case expr.ReadLocal() if value.kind.base in ("card", "face"):
            return value.local
        case expr.ReadProperty(property=Property.FACE, subject=inner) | expr.FirstCopy(face=inner):
            return card_name_in(inner)
    return None


def both(one: Known, other: Known) -> Known:
    return one | {name: bits & one.get(name, bits) for name, bits in other.items()}
