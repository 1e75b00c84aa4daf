"""What the functions of one program share: the numbers of routines, hooks and phases, and the tables by face."""

from collections import deque
from collections.abc import Callable, Hashable

from ..analysis.facts import Facts
from ..analysis.failing import Failing
from ..analysis.listeners import Hook, WatchHook
from ..analysis.order import option_ids
from ..engine.keys import Keys
from ..engine.program import WATCHERS
from ..engine.watchers import WATCH
from ..model import statements as stmt
from ..model.declarations import ACTIVE, CardDef, FieldDef, TypeDef
from ..model.expressions import Event
from ..model.game import Effect, Formula, Printed
from ..model.kinds import RuleValue
from ..model.symbols import Phrase
from . import ir, units
from .layout import lay_out
from .sites import Sites


class Assembly:
    def __init__(self, facts: Facts, with_scenarios: bool, is_probed: bool) -> None:
        self.facts, self.model, self.is_probed = facts, facts.model, is_probed
        self.revision = self.model.package.revision
        # Short code is written out where it is used, unless an observer is to hear of it.
        self.inlined_phrases = frozenset() if is_probed else facts.short_phrases
        self.inlined_values = frozenset() if is_probed else facts.short_values
        self.cannot_fail = Failing(facts).cannot_fail
        self.layout = lay_out(facts)
        self.keys = Keys(self.layout)
        self.sites = Sites(self.model, self.keys, option_ids(facts, with_scenarios))
        self.phases = {phase: number for number, phase in enumerate(self.model.phases)}
        self.hooks: dict[Hook, int] = {WatchHook(): WATCHERS}
        for hook in facts.listeners.by_hook:
            self.hooks.setdefault(hook, len(self.hooks))
        self.numbers: dict[units.Unit, int] = {}
        self.to_lower: deque[units.Unit] = deque()
        self._next_number = WATCH + 1  # The engine's own routines come first.
        self._tables: dict[Hashable, ir.Constant] = {}

    def routine(self, unit: units.Unit) -> int:
        """The number of a unit's function. The first time that it is asked for, the unit is queued to be lowered."""
        if unit not in self.numbers:
            self.numbers[unit] = self._next_number
            # The engine finds the body of such a rule next to its test.
            self._next_number += 2 if isinstance(unit, (stmt.Trigger, stmt.PhaseTrigger, stmt.Watcher)) else 1
            self.to_lower.append(unit)
        return self.numbers[unit]

    def event_routine(self, event: Event) -> int:
        """What to call in order to do a phrase. An event that no rule listens to costs nothing."""
        if isinstance(event, Phrase) and not self.facts.listeners.hear(event):
            return self.routine(self.model.phrases[event])
        return self.routine(units.HeardEvent(event))

    def in_force(self, hook: Hook) -> ir.Operand:
        return ir.item(ir.State.IN_FORCE, ir.Constant(self.hooks[hook]))

    # Tables

    def table(self, key: Hashable, make: Callable[[], object]) -> ir.Constant:
        """A constant that is made only once."""
        if key not in self._tables:
            self._tables[key] = ir.Constant(make())
        return self._tables[key]

    def by_face(self, key: Hashable, entry: Callable[[CardDef | None], object]) -> ir.Constant:
        """A table with an entry for each face. A blank, and "no card", have the entry for None."""
        return self.table(key, lambda: tuple(entry(face.card) for face in self.layout.faces))

    def is_of_type(self, card_type: TypeDef) -> ir.Constant:
        is_a = self.model.package.is_a
        return self.by_face(("is", card_type), lambda card: card is not None and is_a(card.type, card_type.name))

    def has_field(self, field: FieldDef) -> ir.Constant:
        types = self.model.package.types
        return self.by_face(("has", field), lambda card: card is not None and field.name in types[card.type].fields)

    def faces_of(self, card_type: TypeDef) -> ir.Constant:
        def faces() -> tuple[int, ...]:
            numbers, is_a = self.layout.face_numbers, self.model.package.is_a
            return tuple(numbers[card] for card in self.layout.cards_in_use if is_a(card.type, card_type.name))

        return self.table(("faces", card_type), faces)

    def printed(self, field: FieldDef) -> ir.Constant:
        """What each face has for a field. Another card is given by its face, and an effect by its routine."""
        return self.by_face(field, lambda card: self.printed_on(card, field))

    def printed_on(self, card: CardDef | None, field: FieldDef) -> RuleValue:
        written = self.model.printed[field].get(card) if card else None
        if written is None or isinstance(written, Formula):
            return True if card and written is None and field.name == ACTIVE else field.kind.empty
        return self._at_run_time(written)

    def _at_run_time(self, written: Printed) -> RuleValue:
        if isinstance(written, tuple):
            return tuple(map(self._at_run_time, written))
        if isinstance(written, Effect | Formula):
            return self.routine(written)
        return self.layout.face_numbers[written] if isinstance(written, CardDef) else written

    def formulas(self, field: FieldDef) -> ir.Constant:
        """The routine of each face's formula for a field, or 0 where it has none."""

        def entry(card: CardDef | None) -> int:
            written = self.model.printed[field].get(card) if card else None
            return self.routine(units.FieldFormula(written)) if isinstance(written, Formula) else 0

        return self.by_face(("formulas", field), entry)
