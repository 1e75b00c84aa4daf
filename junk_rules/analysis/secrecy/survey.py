"""Goes from routine to routine. A phrase or a value is read where it is used, and a rule or an effect in its turn."""

from collections import Counter, deque
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from ...model import expressions as expr
from ...model import statements as stmt
from ...model.declarations import BOX, FieldDef, TypeDef, ZoneDef
from ...model.game import Effect, Formula, Model, Routine, WindowBody
from ...model.symbols import Phrase
from ...model.vocabulary import Operation
from ...model.walk import Node, free_names, limit_key, walk
from ..holders import Holders
from ..inventory import Inventory
from ..listeners import Hook, Listeners, PhaseHook, WatchHook, hooks_of
from .calls import THEY, read_prevention
from .deeds import Deeds
from .findings import Secrecy
from .labels import NO_SECRET, PUBLIC, Label, Secret, Sort, Strand, Who, hidden, joined, secret, simplified
from .questions import read_action
from .statements import read_block
from .values import Reader, Reading, Summary

# Phrases within phrases are followed this deep on Python's own stack. Deeper ones are read apart from their callers.
_DEEPEST = 12
# A phrase is read for so many states in which callers leave the table. With no limit, they could double at each call.
_MOST_READINGS = 32
_ANY_PENDING = "any pending effect"


def survey(model: Model, inventory: Inventory, listeners: Listeners, holders: Holders, with_scripts: bool) -> Secrecy:
    """The model may have errors."""
    return _Survey(model, inventory, listeners, holders).read_all(with_scripts)


def _is_known_to_its_reader(code: Routine, strand: Strand) -> bool:
    """What a formula brings in is. So is a secret of a modifier's `you`, if it changes only that player's values."""
    if not isinstance(code, stmt.Modifier):
        return True
    header = code.header
    is_about_you = header.holder is None or not {header.you, header.this}.isdisjoint(free_names(code.conditions))
    return is_about_you and header.you in strand.knowers


class _Survey:
    def __init__(self, model: Model, inventory: Inventory, listeners: Listeners, holders: Holders) -> None:
        self.model, self.listeners, self.found = model, listeners, Secrecy()
        self._inventory, self._holders, cards = inventory, holders, model.package.cards.values()
        self.unshuffled = frozenset({card.starts_in for card in cards} - self._shuffled_or_seen())
        self.has_twins = not inventory.called.isdisjoint((Operation.CREATE, Operation.CREATE_COPIES)) or any(
            card.copies > 1 or model.package.zones[card.starts_in].owner != "game"
            for card in cards
            if card.starts_in in model.package.zones
        )
        self._summaries: dict[Reading, Summary] = {}
        self._waiting: deque[Reading] = deque()
        self._times_read = Counter[Routine]()
        self._queued: set[object] = set()
        self._behind: dict[stmt.Modifiable, set[tuple[Sort, bool]]] = {}  # with whether the reader knows
        self._start_zones: dict[str, list[ZoneDef]] = {}
        self._depth = 0

    def read_all(self, with_scripts: bool) -> Secrecy:
        model = self.model
        scripts = set(model.scripts.values())
        first = [model.phrases[model.start]] if model.start in model.phrases else []
        rest = [
            each for each in self._inventory.nodes if isinstance(each, Effect | stmt.Reaction) and each not in scripts
        ]
        read: set[Routine] = set()
        for routine in [*first, *rest]:
            if routine not in read:
                before = len(self._summaries)
                self._read_with_all_it_sets_off(routine)
                read.update(each.routine for each in islice(reversed(self._summaries), len(self._summaries) - before))
        # What a scenario gives away is no fault of the game's.
        leaks = dict(self.found.leaks)
        for script in dict.fromkeys(model.scripts.values()) if with_scripts else ():
            if isinstance(script, Effect):
                self._read_with_all_it_sets_off(script)
        self.found.leaks = leaks
        return self.found

    def _read_with_all_it_sets_off(self, routine: Routine) -> None:
        self._waiting.append(Reading(routine))
        while self._waiting:
            self.summary(self._waiting.popleft())

    # What the reading of one routine asks for

    def summary(self, reading: Reading) -> Summary:
        if all(label == PUBLIC for label in reading.arguments):
            reading = reading._replace(arguments=())
        if reading not in self._summaries:
            does_nothing = Summary(lessons=reading.lessons, face_down=reading.face_down)
            if self._depth > _DEEPEST:
                self._waiting.append(reading)
                return does_nothing
            if (reading.lessons or reading.face_down) and self._times_read[reading.routine] >= _MOST_READINGS:
                summary = self.summary(reading._replace(lessons=(), face_down=frozenset()))
                return summary._replace(lessons=reading.lessons + summary.lessons)
            self._times_read[reading.routine] += 1
            self._summaries[reading] = does_nothing  # It may use itself.
            self._depth += 1
            self._summaries[reading] = self._read(reading)
            self._depth -= 1
        return self._summaries[reading]

    def hear(self, hook: Hook, arguments: tuple[Label, ...], is_secret: bool) -> bool:
        if hook not in self.listeners.by_hook:
            return False
        if (hook, arguments, is_secret) not in self._queued:
            self._queued.add((hook, arguments, is_secret))
            self._waiting += [Reading(rule, arguments, is_secret) for rule in self.listeners.of(hook)]
        return hook in self._asking

    def run(self, effect: expr.ReadField, is_secret: bool) -> bool:
        if (effect.field, is_secret) not in self._queued:
            self._queued.add((effect.field, is_secret))
            self._waiting += [Reading(code, (), is_secret) for code in self.model.code_of(effect.field)]
        return effect.field in self._asking

    def run_pending(self, is_secret: bool) -> bool:
        if (_ANY_PENDING, is_secret) not in self._queued:
            self._queued.add((_ANY_PENDING, is_secret))
            self._waiting += [Reading(code, (), is_secret) for code in self.model.pending.values()]
        return _ANY_PENDING in self._asking

    def behind(self, target: stmt.Modifiable, reader: Who) -> Secret:
        """Whoever reads a value of their own, or of their own card, is taken to know what their own rules bring in."""
        if target not in self._behind:
            self._behind[target] = set()
            code: list[Routine] = [*self.listeners.of(*self.listeners.modifier_hooks(target))]
            code += self.model.code_of(target) if isinstance(target, FieldDef) and target.kind.base != "effect" else []
            self._behind[target] = {
                (strand.sort, _is_known_to_its_reader(each, strand))
                for each in code
                for strand in hidden(self.summary(Reading(each)).result.which)
            }
        return NO_SECRET.union(*(secret(sort, [reader] * is_own) for sort, is_own in self._behind[target]))

    def may_ask(self, routine: Routine) -> bool:
        return routine in self._asking

    def is_told_by_back(self, card_type: TypeDef) -> bool:
        return all(
            len({self.model.package.is_a(name, card_type.name) for name in names}) == 1 for names in self._types_by_back
        )

    def start_zones(self, cards: expr.Expression) -> Sequence[ZoneDef]:
        package = self.model.package
        if isinstance(cards, expr.Apply) and isinstance(face := cards.arguments[0], expr.NamedFace):
            return [zone] if (zone := package.zones.get(face.card.starts_in)) else []
        card_type = cards.kind.single.of
        if card_type not in self._start_zones:
            names = {card.starts_in for card in package.cards.values() if package.is_a(card.type, card_type)}
            self._start_zones[card_type] = [zone for name, zone in package.zones.items() if name in names]
        return self._start_zones[card_type]

    # One routine

    def _read(self, reading: Reading) -> Summary:
        routine, arguments, is_secret, lessons, face_down = reading
        reader = Reader(self, routine, is_secret)
        reader.known.lessons, reader.known.face_down = lessons, face_down
        reader.known.names[routine.header.this] = Label(may_be_hidden=True)
        if isinstance(routine, stmt.Rule):
            return self._read_rule(reader, routine, arguments)
        assert isinstance(routine, Effect | Formula | WindowBody)
        for name, label in zip(routine.parameters, arguments or [PUBLIC] * len(routine.parameters), strict=True):
            reader.bind(name, label)
        if isinstance(routine, Formula):
            return Summary(reader.label(routine.value))
        deeds = Deeds(reader, routine.parameters)
        if isinstance(routine, WindowBody):
            deeds.show_text(routine.prompt, routine.header.you)
        else:
            read_block(deeds, routine.body)
        return deeds.summary()

    def _read_rule(self, reader: Reader, rule: stmt.Rule, arguments: tuple[Label, ...]) -> Summary:
        deeds, you, is_hidden = Deeds(reader, ()), rule.header.you, rule in self._on_hidden_cards
        if reader.is_secret:
            self.found.run_secretly.add(rule)
            key = limit_key(rule) if isinstance(rule, stmt.Action) else ()
            if key and {you, rule.header.this}.isdisjoint(free_names(key)):
                self.found.shows_limit(key[0].at)
        if isinstance(rule, stmt.Trigger):
            deeds.heard_of = rule.arguments
            reader.same_player[rule.they] = you if rule.subject == "you" else rule.they
            doers: list[Who] = [reader.same_player[rule.they], *[you] * (rule.header.holder is None)]
            for name, label in zip(rule.arguments, arguments, strict=False):
                reader.bind(name, simplified(label, dict.fromkeys(doers, THEY), name))
        if isinstance(rule, stmt.Action):
            read_action(deeds, rule, is_hidden, read_block)
            return deeds.summary()
        in_force = secret("cards", [you], rule.header.this) if is_hidden else NO_SECRET
        reader.known.control = hidden(joined(map(reader.label, rule.conditions)).which) | in_force
        if isinstance(rule, stmt.Modifier):
            return Summary(reader.label(rule.amount).depending_on(reader.known.control))
        assert not isinstance(rule, stmt.Show)
        is_veiled = bool(reader.known.control)
        read_block(deeds, rule.body)
        if isinstance(rule, stmt.Trigger) and rule.timing == "instead of":
            read_prevention(deeds, rule.header.at)
        if is_veiled and deeds.asks_under_a_veil:
            self.found.veiled_hooks.update(hooks_of(rule))
        return deeds.summary()

    # Facts about the whole game

    def _shuffled_or_seen(self) -> set[str]:
        """Where what is shuffled is a name or a value, it could be any zone."""
        zones = self.model.package.zones
        found = {name for name, zone in zones.items() if zone.seen_by != "nobody" or zone.refill_from or zone.brought}
        for routine, events in self._inventory.calls.items():
            for node in self._inventory.nodes[routine] if Operation.SHUFFLE in events else ():
                if isinstance(node, stmt.Do) and node.call.event is Operation.SHUFFLE:
                    named = {each.zone.name for each in walk(node.call.arguments) if isinstance(each, expr.ReadZone)}
                    found |= named or zones.keys() - {BOX}
        return found

    @cached_property
    def _types_by_back(self) -> list[set[str]]:
        found: dict[str, set[str]] = {}
        for card in self.model.package.cards.values():
            found.setdefault(card.back, set()).add(card.type)
        return list(found.values())

    @cached_property
    def _on_hidden_cards(self) -> set[stmt.Rule]:
        """The rules that can be in force on a card that not everyone sees."""
        secret_zones = {name for name, zone in self.model.package.zones.items() if zone.is_secret}
        held = (each for card in self.model.package.cards.values() for each in self._holders.rules_of(card).items())
        return {rule for rule, zones in held if not secret_zones.isdisjoint(zones)}

    @cached_property
    def _asking(self) -> set[object]:
        """The routines, hooks and effect fields that may come to a question."""
        needed_by: dict[object, list[object]] = {}
        found: list[object] = []
        for routine, nodes in self._inventory.nodes.items():
            for node in nodes:
                if isinstance(node, expr.Value):
                    continue
                if isinstance(node, (stmt.ChooseOne, stmt.ChooseSeveral, stmt.Menu, stmt.May, stmt.Offer)):
                    found.append(routine)
                for part in self._set_off_by(node):
                    needed_by.setdefault(part, []).append(routine)
            needed_by.setdefault(routine, []).extend(hooks_of(routine) if isinstance(routine, stmt.Rule) else ())
        for field in self.model.printed:
            for code in self.model.code_of(field) if field.kind.base == "effect" else ():
                needed_by[code].append(field)
        for code in self.model.pending.values():
            needed_by[code].append(_ANY_PENDING)
        asking = set(found)
        for each in found:
            found += [other for other in dict.fromkeys(needed_by.get(each, ())) if other not in asking]
            asking.update(needed_by.get(each, ()))
        return asking

    def _set_off_by(self, node: Node) -> Sequence[object]:
        match node:
            case stmt.Do(call=expr.Call(event=event)):
                return [
                    *self.listeners.event_hooks(event),
                    self.model.phrases.get(event) if isinstance(event, Phrase) else None,
                ]
            case stmt.Run():
                return [node.effect.field]
            case stmt.RunPending():
                return [_ANY_PENDING]
            case stmt.InPhase():
                return [PhaseHook("begins", node.phase), PhaseHook("ends", node.phase), WatchHook()]
        return []
