"""Which zones each card could ever come to, and which of its fields some rule could ever read.

Everything that can hold cards (a zone, a name, a variable, a result) has the set of all that could ever be in it. The
sets grow until no rule adds to any. They hold more than real play brings, and never less, so whatever is missing from
one truly cannot happen. Scenarios and advice count for nothing, since they are no part of play.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, BOX, CardDef, FieldDef
from ..model.game import Effect, Formula, Printed, Routine, WindowBody
from ..model.symbols import Local, Phrase
from ..model.vocabulary import Function, Operation, Property
from ..model.walk import blocks_of, contents, operands, per_item, statement_parts
from .card_sets import Bits, CardSets, Known, both
from .facts import Facts

# Beside names, variables and zones (by their names), these have sets. So has (event or window or value, position)
# for an argument, and (field, _READ) for the cards whose field is read.
_RESULT, _READ, _CHANGED = "result", "read", "changed"
_CREATING = (Operation.CREATE, Operation.CREATE_COPIES)
_PUTTING = (Operation.MOVE, Operation.MOVE_UNDER, Operation.DEAL, *_CREATING)
_SOURCES = "cards whose rules create pending effects"
_HANDLED = "cards and zones that built-in phrases are given"
_NAMED = "cards that rules pick out"
_DEALT_FROM = "zones that are dealt from"
_TURNED, _WORN = "cards that are turned into others", "faces that they are turned into"


class Way(NamedTuple):
    """A statement that moves cards, and the innermost condition that it stands under."""

    at: Span
    condition: expr.Expression | None


class Reach:
    def __init__(self, facts: Facts) -> None:
        self._model, self.sets = facts.model, CardSets(facts)
        self._of_kind = {"zone": self.sets.all_zones, "card": self.sets.all_cards, "face": self.sets.all_cards}
        self._turns_cards = Operation.TURN_INTO in facts.inventory.called
        self._bits: dict[object, Bits] = {}
        self._readers: dict[object, dict[Routine, None]] = defaultdict(dict)
        self._holders = self._holders_by_zone(facts)
        self._ways: dict[str, dict[stmt.Do, Way]] = {}
        self._fields_of: dict[Routine, FieldDef] = {}  # by effect or formula
        left_out = {*self._model.scripts.values(), *self._model.advice}
        self._waiting = [routine for routine in facts.inventory.nodes if routine not in left_out]
        self._is_waiting = set(self._waiting)
        self._reassigned = {
            node.target.local
            for nodes in facts.inventory.nodes.values()
            for node in nodes
            if isinstance(node, (stmt.Assign, stmt.ChangeArgument)) and isinstance(node.target, expr.ReadLocal)
        }
        self._invariants = {each.test for each in self._model.invariants}
        self._routine: Routine = self._model.phrases[self._model.start]  # the one that is being looked through
        self._lay_out()
        self._visit_all()

    def _visit_all(self) -> None:
        """The game's own code settles most sets. So that of single cards waits for it, and mostly needs one visit."""
        of_cards: list[Routine] = []
        while self._waiting or of_cards:
            woken, self._waiting = self._waiting, []
            of_cards += [each for each in woken if isinstance(each.header.holder, CardDef)]
            due = [each for each in woken if not isinstance(each.header.holder, CardDef)]
            if not due:
                due, of_cards = of_cards, []
            for routine in due:
                self._routine = routine
                self._is_waiting.discard(routine)
                self._visit(routine)

    # Answers

    def zones_of(self, card: CardDef) -> set[str]:
        bit = self.sets.card[card]
        return {name for name in self.sets.zone if self._cards_there(name) & bit}

    def is_read(self, field: FieldDef, card: CardDef) -> bool:
        return bool(self._bits.get((field, _READ), 0) & self.sets.card[card])

    def is_picked_out(self, card: CardDef) -> bool:
        """Whether a rule names the card or its type, chooses it, keeps it in a variable or reads a field of it."""
        return bool(self._bits.get(_NAMED, 0) & self.sets.card[card])

    def ways_into(self, zone: str) -> list[Way]:
        """The statements that name the zone, and put cards there."""
        return list(self._ways.get(zone, {}).values())

    def is_dealt_from(self, zone: str) -> bool:
        return bool(self._bits.get(_DEALT_FROM, 0) & self.sets.zone[zone])

    # The sets

    def _holders_by_zone(self, facts: Facts) -> dict[stmt.Rule, dict[str, Bits]]:
        """For each rule and zone: the cards that have the rule in force there."""
        found: dict[stmt.Rule, dict[str, Bits]] = {}
        for card, bit in self.sets.card.items():
            for rule, zones in facts.holders.rules_of(card).items():
                by_zone = found.setdefault(rule, {})
                for zone in zones:
                    by_zone[zone] = by_zone.get(zone, 0) | bit
        return found

    def _lay_out(self) -> None:
        brought = self._model.package.brought_zones
        for card, bit in self.sets.card.items():
            self._add(card.starts_in, bit if card.copies else 0)
            for zone in brought if self._model.package.is_brought(card) else ():  # A heading in a list can name any.
                self._add(zone.name, bit)
        for field, cards in self._model.printed.items():
            for card, value in cards.items():
                if isinstance(value, (Effect, Formula)):
                    self._add((value, "written on"), self.sets.card[card])
                    self._fields_of[value] = field
                else:
                    self._add((field, _RESULT), self.sets.of(_cards_in(value)))

    def _get(self, key: object) -> Bits:
        self._readers[key][self._routine] = None
        return self._bits.get(key, 0)

    def _add(self, key: object, bits: Bits) -> None:
        if not bits:
            return
        before = self._bits.get(key, 0)
        if (after := before | bits) != before:
            self._bits[key] = after if before else bits  # Sets can be large, so equal ones are shared.
            woken = [routine for routine in self._readers.get(key, ()) if routine not in self._is_waiting]
            self._waiting += woken
            self._is_waiting.update(woken)

    def _with_turned(self, bits: Bits) -> Bits:
        """Adds the faces that any of these cards could wear."""
        return bits | self._get(_WORN) if self._turns_cards and bits & self._get(_TURNED) else bits

    def _cards_in(self, zones: Bits) -> Bits:
        cards = 0
        for name in self.sets.zones_in(zones):
            cards |= self._cards_there(name)
        return cards

    def _pick_out(self, cards: Bits) -> Bits:
        if self._routine not in self._invariants:
            self._add(_NAMED, cards)
        return cards

    def _put(self, cards: Bits, zones: Bits) -> None:
        """What was taken for a face may be any card that could wear it."""
        cards |= self._get(_TURNED) if cards & self._get(_WORN) else 0
        for name in self.sets.zones_in(zones):
            self._add(name, cards & self.sets.of_type[self._model.package.zones[name].holds])

    def _pass(self, to: object, arguments: Sequence[Bits]) -> None:
        for position, bits in enumerate(arguments):
            self._add((to, position), bits)

    def _receive(self, source: object, names: Sequence[Local]) -> None:
        for position, name in enumerate(names):
            self._add(name, self._get((source, position)))

    # Routines

    def _visit(self, routine: Routine) -> None:
        this, known = routine.header.this, Known()
        if field := self._fields_of.get(routine):
            self._add(this, self._get((routine, "written on")) & (self._get((field, _READ)) | self._always_read(field)))
        elif isinstance(routine, stmt.Rule):
            for zone, cards in self._holders.get(routine, {}).items():
                self._add(this, cards & self._cards_there(zone))
            self._receive_arguments(routine)
            if not (routine.header.holder is None or routine.is_lasting or self._get(this)):
                return
            for name, items in routine.binders if isinstance(routine, (stmt.Action, stmt.Show)) else ():
                self._add(name, self._pick_out(self._value(items, known)))
            for condition in routine.conditions:
                self._value(condition, known)
                known = self._given(condition, True, known)
        elif isinstance(routine, WindowBody):
            self._receive("any window", routine.parameters)
        self._visit_contents(routine, known, field)

    def _always_read(self, field: FieldDef) -> Bits:
        """The engine itself reads `active`."""
        return self.sets.all_cards if field.name == ACTIVE else 0

    def _receive_arguments(self, rule: stmt.Rule) -> None:
        match rule:
            case stmt.Trigger(event=Operation()):
                for name in rule.arguments:
                    self._add(name, self._get(_HANDLED))
            case stmt.Trigger():
                self._receive(rule.event, rule.arguments)
            case stmt.Action():
                self._receive("any window", rule.arguments)
            case stmt.Modifier(target=FieldDef() as field):
                self._add(rule.arguments[0], self._get((field, _READ)) | self._always_read(field))
            case stmt.Modifier():
                self._receive(rule.target, rule.arguments)

    def _visit_contents(self, routine: Routine, known: Known, field: FieldDef | None) -> None:
        if isinstance(routine, Formula):
            self._add((field or routine, _RESULT), self._value(routine.value, known))
        elif isinstance(routine, stmt.Modifier):
            target = routine.target if isinstance(routine.target, FieldDef) else self._model.values[routine.target]
            self._add((target, _RESULT), self._value(routine.amount, known))
        else:
            for part in contents(routine):
                if isinstance(part, expr.Value):
                    self._value(part, known)
            if isinstance(routine, Effect | stmt.Reaction):
                self._block(routine.body, known)

    def _given(self, condition: expr.Expression, holds: bool, known: Known) -> Known:
        told = self.sets.told_by(condition, holds, partial(self._value, known=known))
        return both(known, {name: bits for name, bits in told.items() if name not in self._reassigned})

    # Statements

    def _block(self, block: stmt.Block, known: Known, condition: expr.Expression | None = None) -> None:
        for node in block:
            if isinstance(node, stmt.Do) and node.call.event in _PUTTING:
                target = node.call.arguments[-1]
                if isinstance(target, expr.ReadZone):
                    self._ways.setdefault(target.zone.name, {})[node] = Way(node.at, condition)
            if isinstance(node, stmt.If):
                known = self._branches(node, known)
                continue
            parts = [part for part in statement_parts(node) if isinstance(part, expr.Value)]
            # A hint is tried on every face, which picks none of them out.
            untold = node.faces if isinstance(node, stmt.RevealWhether) else None
            values = [0 if part is untold else self._value(part, known) for part in parts]
            self._statement(node, values)
            for inner in blocks_of(node):
                self._block(inner, known, condition)

    def _branches(self, node: stmt.If, known: Known) -> Known:
        """Gives what is known after it: if each branch stops, then that none was taken."""
        untaken = known
        for condition, body in node.branches:
            self._value(condition, untaken)
            self._block(body, self._given(condition, True, untaken), condition)
            untaken = self._given(condition, False, untaken)
        self._block(node.otherwise, untaken)
        return untaken if all(isinstance(body[-1], stmt.Stop) for _, body in node.branches) else known

    def _statement(self, node: stmt.Statement, values: list[Bits]) -> None:
        """`values` are those of its parts, in the order of `statement_parts`."""
        routine = self._routine
        match node:
            case stmt.Do():
                result = self._call(node.call, values[1], values[2:])
                self._add(node.result, result)
            case stmt.Let(local=name) | stmt.For(item=name):
                self._add(name, values[0])
            case stmt.Pick():
                self._add(node.result, self._pick_out(values[0]))
                self._add(node.weight and node.weight.it, values[0])
            case stmt.RevealWhether():
                self._add(node.test.it, values[2])
            case stmt.ChooseOne() | stmt.ChooseSeveral():
                self._add(node.chosen, self._pick_out(values[2]))
                self._add((test := per_item(node)) and test.it, values[2])
            case stmt.Assign(target=expr.ReadLocal(local=name)):
                self._add(name, values[1])
            case stmt.Assign(target=expr.ReadVariable(variable=variable)):
                self._add(variable, self._pick_out(values[1]))
            case stmt.ChangeArgument() if isinstance(routine, stmt.Trigger):
                self._add(node.target.local, values[1])
                self._add((routine.event, node.position, _CHANGED), values[1])
            case stmt.Stop(result=expr.Value()):
                replaced = routine.event if isinstance(routine, stmt.Trigger) else None
                self._add((replaced or routine, _RESULT), values[0])
            case stmt.Offer():
                self._pass("any window", values[: len(node.arguments)])
            case stmt.CreatePending():
                later = self._model.pending[node]
                self._add(_SOURCES, values[2])
                for name, bits in zip((later.header.this, *later.parameters), values[2:], strict=False):
                    self._add(name, bits)
            case stmt.Lasting():
                for rule in node.rules:
                    self._add(rule.header.this, values[1])
                    for outside, inside in rule.captures or ():
                        self._add(inside, self._get(outside))

    def _call(self, call: expr.Call, this: Bits, given: Sequence[Bits]) -> Bits:
        event = call.event
        arguments = [bits | self._get((event, position, _CHANGED)) for position, bits in enumerate(given)]
        result = self._get((event, _RESULT))  # of the rules that replace it
        if isinstance(event, Phrase):
            body = self._model.phrases[event]
            self._pass(event, arguments)
            for name, bits in zip((body.header.this, *body.parameters), (this, *arguments), strict=True):
                self._add(name, bits)
            return result | self._get((body, _RESULT))
        if event in (Operation.MOVE, Operation.MOVE_UNDER):
            self._put(*arguments)
        elif event in _CREATING:
            self._put(*arguments[1:])
            result |= arguments[1]
            for zone in self._model.package.zones.values():  # What is attached to a token may go to the box with it.
                self._put(self._get(zone.name) if zone.owner == "card" else 0, self.sets.zone[BOX])
        elif event is Operation.SWAP:
            self._put(self._cards_in(arguments[0]), arguments[1])
            self._put(self._cards_in(arguments[1]), arguments[0])
        elif event is Operation.DEAL:
            result |= self._deal(*arguments[1:])
        elif event is Operation.TURN_INTO:
            self._add(_TURNED, arguments[0])
            self._add(_WORN, arguments[1])
        for bits in (result, *arguments):
            self._add(_HANDLED, bits)
        return result

    def _deal(self, sources: Bits, targets: Bits) -> Bits:
        self._add(_DEALT_FROM, sources)
        for name in self.sets.zones_in(sources):
            if spare := self._model.package.zones[name].refill_from:
                self._put(self._get(spare), self.sets.zone[name])
        self._put(cards := self._cards_in(sources), targets)
        return cards

    # Values

    def _value(self, node: expr.Expression, known: Known) -> Bits:
        """The cards or zones that it could give. Any other value gives none."""
        kind = node.kind
        possible = self._of_kind.get((kind.single if kind.item else kind).base, 0)
        if type(node) is expr.ReadLocal:  # Half of all values are these, and most of those are `you`.
            return possible and possible & self._with_turned(self._get(node.local)) & known.get(node.local, -1)
        return self._any_value(node, known) & possible

    def _any_value(self, node: expr.Expression, known: Known) -> Bits:
        match node:
            case expr.Constant():
                return 0
            case expr.Logic():
                self._value(node.left, known)
                return self._value(node.right, self._given(node.left, node.operator == "and", known))
            case expr.Conditional():
                self._value(node.condition, known)
                then = self._value(node.then, self._given(node.condition, True, known))
                return then | self._value(node.otherwise, self._given(node.condition, False, known))
            case expr.Where():
                items = self._for_each(node.items, node.test, known)[0]
                return items & self._given(node.test.value, True, known).get(node.test.it, -1)
            case expr.Spread(member=inner) | expr.Each(body=inner):
                return self._for_each(node.items, inner, known)[1]
            case expr.With():
                return self._for_each(node.value, node.rest, known)[1]
            case expr.Rank():
                return self._for_each(node.items, node.key, known)[0]
            case expr.Search():
                start, steps = self._for_each(node.start, node.neighbours, known)
                self._add(node.neighbours.it, steps)
                return start | steps | self._value(node.goals, known)
        return self._from_operands(node, [self._value(part, known) for part in operands(node)])

    def _for_each(self, items: expr.Expression, inner: expr.PerItem, known: Known) -> tuple[Bits, Bits]:
        self._add(inner.it, bits := self._value(items, known))
        return bits, self._value(inner.value, known)

    def _from_operands(self, node: expr.Expression, values: list[Bits]) -> Bits:
        match node:
            case expr.ReadZone():
                return self.sets.zone[node.zone.name]
            case expr.CardsIn() | expr.CardsInEach():
                return self._cards_in(values[0])
            case expr.ReadVariable():
                return self._with_turned(self._get(node.variable))
            case expr.ReadField():
                self._add((node.field, _READ), self._pick_out(values[0]))
                return self._get((node.field, _RESULT))
            case expr.ReadValue():
                formula, is_a_member = self._model.values[node.definition], node.definition.owner in ("card", "player")
                self._pass(node.definition, values)
                for name, bits in zip(formula.parameters, values[:1] if is_a_member else values[1:], strict=True):
                    self._add(name, bits)
                return self._get((formula, _RESULT))
            case expr.ReadProperty(property=Property.ZONE):
                return sum(bit for name, bit in self.sets.zone.items() if self._cards_there(name) & values[0])
            case expr.ReadProperty(property=Property.HOST):
                on_cards = [zone for zone in self._model.package.zones.values() if zone.owner == "card"]
                return reduce(or_, [self.sets.of_type[zone.per] for zone in on_cards], 0)
            case expr.ReadProperty(property=Property.SOURCE):
                return self._get(_SOURCES)
            case expr.NamedFace():
                return self._pick_out(self.sets.card[node.card])
            case expr.AllOfType():
                return self._pick_out(self.sets.of_type[node.card_type.name])
            case expr.Apply(function=Function.CARD | Function.COPIES) if node.arguments[0].kind.base == "text":
                return self._pick_out(self.sets.all_cards)
            case expr.Apply(function=Function.COULD_BE):
                return self.sets.all_cards
            case expr.Without():
                return values[0]
            case expr.Supposing():
                self._call(node.call, values[1], values[2:-1])
                return values[-1]
        return reduce(or_, values, 0)

    def _cards_there(self, zone: str) -> Bits:
        return self._with_turned(self._get(zone)) & self.sets.of_type[self._model.package.zones[zone].holds]


def _cards_in(value: Printed) -> list[CardDef]:
    return [each for each in (value if isinstance(value, tuple) else (value,)) if isinstance(each, CardDef)]
