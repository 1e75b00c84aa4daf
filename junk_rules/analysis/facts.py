"""The answers of analysis for one game. Each is worked out when it is first asked for."""

from functools import cached_property

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, FieldDef
from ..model.game import Formula, Model
from ..model.symbols import DefinedValue, Phrase
from ..model.walk import Node
from .creation import Creation
from .footprints import Footprints
from .holders import Holders
from .inventory import Inventory
from .listeners import Listeners, WatchHook
from .passing import Passing
from .pauses import Pauses
from .secrecy.findings import Secrecy
from .secrecy.survey import survey
from .singling import NamesInUse
from .sizes import is_short_phrase, is_short_value


class Facts:
    def __init__(self, model: Model, with_scripts: bool = True) -> None:
        """`with_scripts` is whether the code of scenarios is to be compiled, for which its secrets must be followed."""
        self.model, self._with_scripts = model, with_scripts
        self.inventory = Inventory(model)
        self.listeners = Listeners(self.inventory.rules())

    @cached_property
    def holders(self) -> Holders:
        return Holders(self.model)

    @cached_property
    def creation(self) -> Creation:
        return Creation(self.model, self.inventory)

    @cached_property
    def may_pause(self) -> Pauses:
        return Pauses(self.model, self.inventory, self.listeners)

    @cached_property
    def footprints(self) -> Footprints:
        return Footprints(self.model, self.inventory, self.listeners)

    @cached_property
    def passing(self) -> Passing:
        return Passing(self.model, self.inventory, self.listeners)

    @cached_property
    def secrecy(self) -> Secrecy:
        return survey(self.model, self.inventory, self.listeners, self.holders, self._with_scripts)

    @cached_property
    def names_in_use(self) -> NamesInUse:
        return NamesInUse(self.passing)

    @cached_property
    def quiet_watchers(self) -> list[stmt.Rule]:
        """The `as soon as` rules whose firing can change the condition of none of them."""
        watchers = self.listeners.of(WatchHook())
        # To use up a limit changes the rule's own test.
        hopeful = [rule for rule in watchers if isinstance(rule, stmt.Watcher) and rule.limit is None]
        if not hopeful:
            return []
        watched = self.footprints.of_conditions(watchers).reads
        return [rule for rule in hopeful if self.footprints.writes_only_variables(rule, but_not=watched)]

    @cached_property
    def short_values(self) -> frozenset[DefinedValue]:
        """A card's value is never short, since `you` in it has to be worked out."""
        bodies = self.model.values.items()
        return frozenset(value for value, body in bodies if value.owner != "card" and is_short_value(body))

    def is_costly(self, value: DefinedValue) -> bool:
        """Whether it searches, or reads one that does, or runs other code in a loop."""
        body = self.model.values[value]
        nodes = self.inventory.nodes[body]
        loops = any(isinstance(node, (expr.Where, expr.Spread, expr.Each, expr.Rank)) for node in nodes)
        return (loops and any(map(self.runs_other_code, nodes))) or value in self._searching_values

    def runs_other_code(self, node: Node) -> bool:
        """Whether a value does so by itself: that of a definition, a formula, a modifier or a phrase."""
        if isinstance(node, expr.ReadField):
            return node.field in self.fields_with_formulas or self.listeners.modify(node.field)
        return isinstance(node, (expr.ReadValue, expr.Supposing))

    @cached_property
    def _searching_values(self) -> frozenset[DefinedValue]:
        readers: dict[DefinedValue, list[DefinedValue]] = {}
        pending = []
        for value, body in self.model.values.items():
            for node in self.inventory.nodes[body]:
                if isinstance(node, expr.ReadValue):
                    readers.setdefault(node.definition, []).append(value)
                elif isinstance(node, expr.Search):
                    pending.append(value)
        for value in pending:  # The list grows as it is read.
            pending += readers.pop(value, ())
        return frozenset(pending)

    @cached_property
    def short_phrases(self) -> frozenset[Phrase]:
        bodies = self.model.phrases.items()
        return frozenset(each for each, body in bodies if is_short_phrase(body) and not self.may_pause.event(each))

    @cached_property
    def fields_with_formulas(self) -> frozenset[FieldDef]:
        printed = self.model.printed.items()
        return frozenset(field for field, cards in printed if any(isinstance(each, Formula) for each in cards.values()))

    def is_as_printed(self, field: FieldDef) -> bool:
        """Whether the face alone settles it. A field that names a card does not, since which copy that is can vary."""
        varies = field in self.fields_with_formulas or self.listeners.modify(field)
        return not varies and field.kind.single.base != "card"

    def can_be_switched_off(self, rule: stmt.Rule) -> bool:
        """Whether the rule must ask its card's `active` before it applies."""
        if rule.while_in is not None or rule.is_lasting or (isinstance(rule, stmt.Modifier) and rule.sets_own_active):
            return False
        return rule.header.holder in self._switchable

    @cached_property
    def _switchable(self) -> set[stmt.Holder]:
        """The cards that are not always `active`, and their types."""
        package = self.model.package
        active = package.fields[ACTIVE]
        modified, printed = self.listeners.modify(active), self.model.printed[active]
        cards = [card for card in package.cards.values() if modified or printed.get(card, True) is not True]
        return {*cards, *(card_type for card in cards for card_type in package.types_of(card))}
