"""What a piece of code may read and write, with all the code that it may set off.

The answers err on the side of too much: a footprint may name something that is never touched, and never leaves out
something that is.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, assert_never

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, CardDef, FieldDef, VariableDef, ZoneDef
from ..model.game import Model, Routine
from ..model.symbols import DefinedValue, Phrase
from ..model.vocabulary import Function, Operation, Property
from ..model.walk import Node, limit_key, walk
from .inventory import Inventory
from .listeners import Listeners, PhaseHook, WatchHook, WindowHook


class Aspect(Enum):
    """The parts of a game's state that no package declares."""

    PLACES = auto()  # where cards lie. Writing this writes every zone, and the variables of the cards that move
    FACES = auto()  # what cards are
    ANY_CARD = auto()  # cards that are found wherever they lie, and so may be hidden ones
    SIGHT = auto()  # who has been shown which cards
    SEATS = auto()  # whose turn it is, and who is still in
    PHASES = auto()  # which are open
    RULES = auto()  # which are in force, and how much of their limits is used
    CHANCE = auto()
    OUTCOME = auto()


Part = ZoneDef | VariableDef | Aspect


class Footprint(NamedTuple):
    reads: frozenset[Part]
    writes: frozenset[Part]
    searches: bool  # It uses `distance` or `route`, which cost far more than other values.

    @property
    def is_public(self) -> bool:
        """Whether everyone could work it out, given that any card which is passed to it is in plain sight."""
        return not any(part is Aspect.ANY_CARD if isinstance(part, Aspect) else part.is_secret for part in self.reads)


class _Touch(NamedTuple):
    """What one node does by itself."""

    reads: Iterable[Part] = ()
    writes: Iterable[Part] = ()
    runs: Iterable[Routine] = ()
    searches: bool = False


class Footprints:
    def __init__(self, model: Model, inventory: Inventory, listeners: Listeners) -> None:
        self._model, self._inventory, self._listeners = model, inventory, listeners

    def of(self, routine: Routine) -> Footprint:
        return self._from(_Touch(runs=[routine]))

    def of_conditions(self, rules: Sequence[stmt.Rule]) -> Footprint:
        """That of testing whether these rules apply."""
        touches = [touch for rule in rules for touch in self._being_in_force(rule)]
        keys = [part for rule in rules if isinstance(rule, stmt.Reaction) for part in limit_key(rule)]
        tested = [*keys, *(condition for rule in rules for condition in rule.conditions)]
        return self._from(*touches, *map(self._touch, walk(tested)))

    def writes_only_variables(self, routine: Routine, but_not: Container[Part]) -> bool:
        """It stops at the first other thing that is written, so it is much quicker than a whole footprint."""
        written = (part for touch, counts in self._reached([_Touch(runs=[routine])]) if counts for part in touch.writes)
        return all(isinstance(part, VariableDef) and part not in but_not for part in written)

    def _from(self, *first: _Touch) -> Footprint:
        reads, writes, searches = set[Part](), set[Part](), False
        for touch, writes_count in self._reached(first):
            reads.update(touch.reads)
            writes.update(touch.writes if writes_count else ())
            searches = searches or touch.searches
        return Footprint(frozenset(reads), frozenset(writes), searches)

    def _reached(self, first: Iterable[_Touch]) -> Iterator[tuple[_Touch, bool]]:
        """Each touch comes with whether its writes count. What is done under `supposing` changes nothing."""
        pending, seen = [(touch, True) for touch in first], set[tuple[Routine, bool]]()
        for touch, writes_count in pending:
            yield touch, writes_count
            for routine in touch.runs:
                if (routine, writes_count) not in seen:
                    seen.add((routine, writes_count))
                    pending += [(each, writes_count) for each in self._being_in_force(routine)]
                    for node in self._inventory.nodes[routine]:
                        pending.append((self._touch(node), writes_count and not isinstance(node, expr.Supposing)))

    def _being_in_force(self, routine: Routine) -> Iterator[_Touch]:
        """Whether a card's rule applies depends on the zones that it may lie in, and on its `active`."""
        if not isinstance(routine, stmt.Rule):
            return
        counts_uses = isinstance(routine, stmt.Reaction) and routine.limit is not None
        yield _Touch([Aspect.RULES], [Aspect.RULES] if counts_uses else [])
        package, holder = self._model.package, routine.header.holder
        if routine.is_lasting:
            yield _Touch([Aspect.ANY_CARD])  # Its card, and any that it captured, may be anywhere by now.
        elif routine.while_in is not None:
            yield _Touch(routine.while_in)
        elif holder:
            of_type = (card for card in package.cards.values() if package.is_a(card.type, holder.name))
            cards = [holder] if isinstance(holder, CardDef) else of_type
            yield _Touch([package.zones[name] for card in cards for name in card.active_in])
            yield self._reading(package.fields[ACTIVE])

    def _reading(self, read: FieldDef | DefinedValue) -> _Touch:
        runs: list[Routine] = [*self._listeners.of(*self._listeners.modifier_hooks(read))]
        if isinstance(read, DefinedValue):
            runs.append(self._model.values[read])
        elif read.kind.base != "effect":
            runs += self._model.code_of(read)
        is_of_a_card = isinstance(read, FieldDef) or read.owner == "card"
        # In the code behind a card's field or value, `you` is the card's owner or else the current player.
        reads: list[Part] = [Aspect.PLACES, Aspect.SEATS] if is_of_a_card and runs else []
        if isinstance(read, FieldDef):
            reads += [Aspect.FACES, Aspect.ANY_CARD] if read.kind.single.base == "card" else [Aspect.FACES]
        return _Touch(reads, runs=runs)

    def _doing(self, event: expr.Event) -> _Touch:
        listening = self._listeners.of(*self._listeners.event_hooks(event))
        if isinstance(event, Phrase):
            return _Touch(runs=[self._model.phrases[event], *listening])
        writes = _written_by(event)
        return _Touch([*writes, Aspect.ANY_CARD] if event is Operation.DEAL else writes, writes, listening)

    def _touch(self, node: Node) -> _Touch:
        return self._value(node) if isinstance(node, expr.Value) else self._statement(node)

    def _value(self, node: expr.Expression) -> _Touch:
        match node:
            case expr.ReadZone():
                return _Touch([node.zone])
            case expr.ReadVariable():
                return _Touch([node.variable, Aspect.ANY_CARD] if node.kind.single.base == "card" else [node.variable])
            case expr.ReadField():
                return self._reading(node.field)
            case expr.ReadValue():
                return self._reading(node.definition)
            case expr.Supposing():
                return self._doing(node.call.event)
            case expr.ReadProperty():
                return _Touch(_read_by_property(node.property))
            case expr.Apply():
                return _Touch(_read_by_function(node.function))
            case expr.CardsIn():
                return _Touch([] if isinstance(node.zone, expr.ReadZone) else [Aspect.PLACES, Aspect.ANY_CARD])
            case expr.CardsInEach():
                return _Touch([Aspect.PLACES, Aspect.ANY_CARD])
            case expr.Exists():
                return _Touch([Aspect.PLACES] if node.value.kind.base == "zone" else [])
            case expr.FirstCopy() | expr.AllOfType():
                return _Touch([Aspect.ANY_CARD])
            case expr.IsType():
                return _Touch([Aspect.FACES])
            case expr.Players(group="winners"):
                return _Touch([Aspect.OUTCOME])
            case expr.CurrentPlayer() | expr.Players() | expr.Opponents():
                return _Touch([Aspect.SEATS])
            case expr.During():
                return _Touch([Aspect.PHASES])
            case expr.Constant() | expr.NamedFace() | expr.ListOf() | expr.ReadLocal() | expr.AsList():
                return _Touch()
            case expr.Not() | expr.Negate() | expr.Logic() | expr.Arithmetic() | expr.Compare() | expr.Conditional():
                return _Touch()
            case expr.Explain() | expr.Unmodified() | expr.With():
                return _Touch()
            case expr.Contains() | expr.Join() | expr.Without() | expr.Misfit():
                return _Touch()
            case expr.Where() | expr.Spread() | expr.Each() | expr.Rank() | expr.Search():
                return _Touch(searches=isinstance(node, expr.Search))
            case _:
                assert_never(node)

    def _statement(self, node: stmt.Statement) -> _Touch:
        model, listeners = self._model, self._listeners
        match node:
            case stmt.Do():
                return self._doing(node.call.event)
            case stmt.Assign(target=expr.ReadVariable(variable=variable)):
                return _Touch(writes=[variable])
            case stmt.Assign():
                return _Touch(writes=[Aspect.SEATS] if isinstance(node.target, expr.CurrentPlayer) else [])
            case stmt.Run():
                return _Touch(runs=model.code_of(node.effect.field))
            case stmt.CreatePending():
                return _Touch([Aspect.SIGHT], _written_by(Operation.CREATE))
            case stmt.RunPending():
                return _Touch([Aspect.PLACES, Aspect.ANY_CARD], _written_by(Operation.MOVE), model.pending.values())
            case stmt.Pick():
                return _Touch([Aspect.CHANCE], [Aspect.CHANCE])
            case stmt.Have():
                return _Touch([Aspect.SEATS])
            case stmt.AtOnce():
                return _Touch([Aspect.SEATS], runs=listeners.of(WatchHook()))
            case stmt.SitOut():
                return _Touch([Aspect.PHASES], [Aspect.SEATS])
            case stmt.RevealVariable():
                return _Touch([node.variable], [Aspect.SIGHT])
            case stmt.RevealWhether():
                return _Touch([Aspect.FACES, Aspect.PLACES], [Aspect.SIGHT])
            case stmt.InPhase():
                resets = [variable for variable, phase in model.resets.items() if phase is node.phase]
                hooks = PhaseHook("begins", node.phase), PhaseHook("ends", node.phase), WatchHook()
                return _Touch([], [Aspect.PHASES, Aspect.RULES, Aspect.SEATS, *resets], listeners.of(*hooks))
            case stmt.Lasting():
                return _Touch(writes=[Aspect.RULES])
            case stmt.EndPhase() | stmt.Cancel():
                return _Touch([Aspect.PHASES], [Aspect.PHASES])
            case stmt.Finish():
                return _Touch(writes=[Aspect.OUTCOME, Aspect.PHASES])
            case stmt.StartOver():
                return self._doing(model.start)._replace(writes=[*Aspect, *model.package.variables.values()])
            case stmt.ChooseOne() | stmt.ChooseSeveral() | stmt.Menu() | stmt.May():
                return _Touch(_READ_BY_ASKING, [Aspect.CHANCE], listeners.of(WatchHook()))
            case stmt.Offer():
                offered = listeners.of(WatchHook(), *map(WindowHook, model.with_included(node.windows)))
                return _Touch(
                    _READ_BY_ASKING, [Aspect.CHANCE, Aspect.SIGHT], [model.windows[node.windows[0]], *offered]
                )
            case stmt.Let() | stmt.ChangeArgument() | stmt.Say() | stmt.Stop():
                return _Touch()
            case stmt.If() | stmt.For() | stmt.While() | stmt.Repeat() | stmt.Secretly():
                return _Touch()
            case _:
                assert_never(node)


# Options show cards as the chooser sees them, and chance picks among those that look alike.
_READ_BY_ASKING = (Aspect.SEATS, Aspect.SIGHT, Aspect.PLACES, Aspect.FACES, Aspect.CHANCE)


def _written_by(operation: Operation) -> list[Part]:
    # A card that moves loses a borrowed face, and takes its rules in or out of force.
    moving: list[Part] = [Aspect.PLACES, Aspect.FACES, Aspect.SIGHT, Aspect.RULES]
    match operation:
        case Operation.MOVE | Operation.MOVE_UNDER | Operation.CREATE | Operation.CREATE_COPIES:
            return moving
        case Operation.SWAP | Operation.PASS_LEFT | Operation.PASS_RIGHT:
            return moving
        case Operation.DEAL:
            return [*moving, Aspect.CHANCE]
        case Operation.SHUFFLE:
            return [Aspect.PLACES, Aspect.SIGHT, Aspect.CHANCE]
        case Operation.REVEAL | Operation.REVEAL_TO | Operation.LOOK:
            return [Aspect.SIGHT]
        case Operation.TURN_INTO:
            return [Aspect.FACES, Aspect.RULES]
        case Operation.ROLL:
            return [Aspect.CHANCE]
        case Operation.LEAVE:
            return [Aspect.SEATS]
        case _:
            assert_never(operation)


def _read_by_property(read: Property) -> list[Part]:
    match read:
        case Property.NAME | Property.TEXT | Property.FACE | Property.BACK:
            return [Aspect.FACES]
        case Property.ZONE | Property.OWNER:
            return [Aspect.PLACES]
        case Property.BROUGHT_BY | Property.CREATED | Property.PENDING:
            return [Aspect.FACES]
        case Property.HOST | Property.SOURCE:
            return [Aspect.PLACES, Aspect.ANY_CARD]
        case Property.SEAT | Property.TEAM:
            return []
        case Property.TEAMMATES:
            return [Aspect.SEATS]
        case _:
            assert_never(read)


def _read_by_function(function: Function) -> list[Part]:
    match function:
        case Function.CARD | Function.COPIES:
            return [Aspect.ANY_CARD]
        case Function.COULD_BE:
            return [Aspect.FACES, Aspect.SIGHT]
        case Function.NEXT | Function.PREVIOUS:
            return [Aspect.SEATS]
        case Function.RESULT:
            return [Aspect.OUTCOME]
        case Function.COUNT | Function.ANY | Function.SUM | Function.SMALLEST | Function.LARGEST | Function.UNIQUE:
            return []
        case Function.SMALLER | Function.LARGER | Function.ABS | Function.RANGE | Function.POSITION | Function.SUBSETS:
            return []
        case Function.TOP | Function.TOP_FEW | Function.BOTTOM | Function.BOTTOM_FEW | Function.NTH:
            return []
        case _:
            assert_never(function)
