"""Works out the label of a value, at one point of a routine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, assert_never

from ...base.diagnostics import Span
from ...model import expressions as expr
from ...model import statements as stmt
from ...model.declarations import Stored, TypeDef, ZoneDef
from ...model.game import Model, Routine
from ...model.kinds import PLAYER
from ...model.symbols import Local
from ...model.vocabulary import Function, Property
from ...model.walk import operands, walk
from ..listeners import Hook, Listeners
from .findings import Secrecy
from .labels import (
    NO_SECRET,
    PUBLIC,
    FaceDown,
    Known,
    Label,
    Lesson,
    Secret,
    Source,
    Strand,
    Who,
    chosen,
    hidden,
    joined,
    known_to,
    plain,
    secret,
    simplified,
    with_source,
)

_ENDS_OF_PILES = (Function.TOP, Function.TOP_FEW, Function.BOTTOM, Function.BOTTOM_FEW)
# Stand in a source for the owner of a zone or a variable: that of any player, and that which is no player's.
ANYONE, NO_OWNER = "anyone", "no owner"
# Ends a source that is only the top or the bottom of a pile.
END = "end"
_CURRENT = "current"


class Reading(NamedTuple):
    """A routine, with what is secret as it begins."""

    routine: Routine
    arguments: tuple[Label, ...] = ()
    is_secret: bool = False  # whether it runs under `secretly:`
    lessons: tuple[Lesson, ...] = ()  # what its caller has revealed of zones and variables
    face_down: frozenset[FaceDown] = frozenset()


class Summary(NamedTuple):
    """What a caller needs to know of one reading of a routine."""

    result: Label = PUBLIC
    lessons: tuple[Lesson, ...] = ()
    shown: frozenset[Local] = frozenset()  # the parameters whose secrets it gives away
    acts: bool = False  # whether it may do something that everyone sees
    asks: frozenset[Who] = frozenset()
    # Before it has acted: whom it may ask, and whether it may write in everyone's log.
    asks_first: frozenset[Who] = frozenset()
    tells_first: bool = False
    face_down: frozenset[FaceDown] = frozenset()


class Routines(Protocol):
    """What the reading of one routine needs from the survey of them all."""

    model: Model
    listeners: Listeners
    found: Secrecy
    unshuffled: frozenset[str]  # the face-down zones that cards start in, and that nothing shuffles
    has_twins: bool  # whether any card has copies

    def summary(self, reading: Reading) -> Summary: ...

    def behind(self, target: stmt.Modifiable, reader: Who) -> Secret:
        """What a field's formulas, and any modifiers, bring into its value."""
        ...

    def may_ask(self, routine: Routine) -> bool: ...

    def is_told_by_back(self, card_type: TypeDef) -> bool: ...

    def start_zones(self, cards: expr.Expression) -> Sequence[ZoneDef]: ...

    def hear(self, hook: Hook, arguments: tuple[Label, ...], is_secret: bool) -> bool:
        """Has the rules of a hook read in their turn, and gives whether any may ask."""
        ...

    def run(self, effect: expr.ReadField, is_secret: bool) -> bool:
        """The same for the effects that cards have for a field."""
        ...

    def run_pending(self, is_secret: bool) -> bool:
        """The same for every pending effect."""
        ...


class Passed(NamedTuple):
    """The values that a routine is given, and how each side speaks of the other's players."""

    parameters: Sequence[Local]
    values: Sequence[expr.Expression]
    labels: Sequence[Label]
    outer_name: dict[Who, Who]

    @property
    def inside(self) -> tuple[Label, ...]:
        return tuple(
            simplified(label, self.outer_name, name) for name, label in zip(self.parameters, self.labels, strict=True)
        )

    def outside(self, label: Label) -> Label:
        """A result as the caller sees it. What came from an argument is revealed when that argument is."""
        return (
            label
            if label is PUBLIC
            else label.with_strands([frozenset(map(self._outside, each)) for each in label.strands])
        )

    def _outside(self, strand: Strand) -> Strand:
        sources = {each for source in strand.sources for each in self.sources_outside(source)}
        for name, label in zip(self.parameters, self.labels, strict=True):
            if name in strand.sources:
                sources.update(source for strands in label.strands for each in strands for source in each.sources)
        knowers = frozenset(self.outer_name[who] for who in strand.knowers if who in self.outer_name)
        return Strand(strand.sort, knowers, frozenset(sources))

    def sources_outside(self, source: Source) -> list[Source]:
        if isinstance(source, tuple):
            return [(source[0], self._player_outside(source[1]), *source[2:])]
        return []

    def _player_outside(self, who: Who) -> Who:
        return (who[0], self._player_outside(who[1])) if isinstance(who, tuple) else self.outer_name.get(who, who)

    def lesson_inside(self, lesson: Lesson) -> list[Lesson]:
        """In each way that the routine can speak of it. It has no words for a player that it is not given."""
        if not (isinstance(lesson.subject, Stored) and lesson.subject.is_secret):
            return []
        assert isinstance(lesson.source, tuple)
        stored, whose, *part = lesson.source
        learners = [None] if lesson.learner is None else self._players_inside(lesson.learner)
        return [Lesson((stored, who, *part), learner) for who in self._players_inside(whose) for learner in learners]

    def _players_inside(self, who: Who) -> list[Who]:
        names = [inner for inner, outer in self.outer_name.items() if outer == who]
        if isinstance(who, tuple):  # such as `next(you)`
            return names + [(who[0], inner) for inner in self._players_inside(who[1])]
        return names + [who] * (who in (ANYONE, NO_OWNER, _CURRENT))


class Reader:
    """Reads the values of one routine. statements.py changes `known` as it goes."""

    def __init__(self, routines: Routines, routine: Routine, is_secret: bool) -> None:
        self.routines, self.routine, self.is_secret = routines, routine, is_secret
        self.known = Known()
        is_the_start = routine is routines.model.phrases.get(routines.model.start)
        self.you: Who = _CURRENT if is_the_start else routine.header.you
        self.same_player: dict[Local, Who] = {}  # for a `let` of a player, and the `you` of a `have` of one
        self.may_be_you: set[Local] = set()  # the names that stand for each of `players`
        self.taking_part: dict[str, Who] = {}  # by the words after a `have`: its `you`, who knows who they are

    def who(self, node: expr.Expression) -> Who:
        match node:
            case expr.AsList():
                return self.who(node.item)
            case expr.ReadLocal():
                return self.same_player.get(node.local, ANYONE if node.local.is_fleeting else node.local)
            case expr.CurrentPlayer():
                return _CURRENT
            case expr.ReadProperty(property=Property.OWNER, subject=expr.ReadLocal(local=name)) if (
                name is self.routine.header.this
            ):
                return self.routine.header.you
            case expr.Apply(function=Function.NEXT | Function.PREVIOUS):
                return node.function, self.who(node.arguments[0])
        return words_of(node.at)

    def passed(
        self, you: Local, caller: expr.Expression, parameters: Sequence[Local], values: Sequence[expr.Expression]
    ) -> Passed:
        players: dict[Who, Who] = {
            name: self.who(value) for name, value in zip(parameters, values, strict=True) if name.kind.base == "player"
        }
        return Passed(parameters, values, [self.label(value) for value in values], {you: self.who(caller), **players})

    def bind(self, name: Local, label: Label) -> None:
        known = self.known
        known.names[name] = (
            label if label is PUBLIC else label.with_strands([with_source(name, each) for each in label.strands])
        )
        known.exposed.pop(name, None)
        if name.kind.single.base == "card":
            face_up = self.routines.found.always_face_up
            face_up[name] = face_up.get(name, True) and not (label.faces or label.may_be_hidden or hidden(label.which))

    def label(self, node: expr.Expression) -> Label:
        label = self._label(node)
        if self.taking_part and label.which and (insider := self.taking_part.get(words_of(node.at))):
            return label._replace(which=known_to(insider, label.which))
        return label

    def _label(self, node: expr.Expression) -> Label:
        match node:
            case expr.ReadLocal():
                return self._name(node.local)
            case expr.Constant() | expr.CurrentPlayer() | expr.Players() | expr.NamedFace():
                return PUBLIC
            case expr.ReadZone():
                return self._zone(node, at_an_end=False)
            case expr.ReadVariable():
                owner = self.label(node.owner).which if node.owner else NO_SECRET
                label = plain(owner | self._stored(node.variable, node.owner))
                is_a_card = node.kind.single.base == "card"
                return label._replace(faces=self._faces_in(node), may_be_hidden=True) if is_a_card else label
            case expr.ReadField():
                card = self.label(node.card)
                return plain(card.which | card.faces | self.routines.behind(node.field, self.you))
            case expr.IsType():
                card = self.label(node.subject)
                is_plain = not card.faces or self.routines.is_told_by_back(node.card_type)
                return plain(card.which if is_plain else card.which | card.faces)
            case expr.ReadValue():
                return self._defined(node)
            case expr.ReadProperty():
                return self._property(node)
            case expr.Contains():
                item = self.label(node.item)
                return plain(item.which | item.places | self.label(node.items).which)
            case expr.Where():
                return self._filtered(node)
            case expr.Rank():
                items = self.label(node.items)
                return items.depending_on(self.for_each(items, node.key).which)
            case expr.Spread(member=inner) | expr.Each(body=inner):
                items = self.label(node.items)
                if isinstance(node.items, expr.Players):
                    self.may_be_you.add(inner.it)
                return self.for_each(items, inner).depending_on(items.which)
            case expr.With():
                value = self.label(node.value)
                if node.value.kind == PLAYER:
                    self.same_player[node.rest.it] = self.who(node.value)
                return self.for_each(value, node.rest).depending_on(value.which)
            case expr.Search():
                ends = joined([self.label(node.start), self.label(node.goals)])
                return joined([ends, self.for_each(ends, node.neighbours)])
            case expr.AllOfType(what="cards") | expr.Apply(function=Function.CARD | Function.COPIES):
                return self._found_anywhere(node)
            case expr.Apply(arguments=[expr.CardsIn(zone=expr.ReadZone() as pile), *rest]) if (
                node.function in _ENDS_OF_PILES
            ):
                return joined([self._zone(pile, at_an_end=True), *map(self.label, rest)])
            case expr.Supposing():
                return self.label(node.value)
            case expr.Apply() | expr.ListOf() | expr.AsList() | expr.CardsIn() | expr.CardsInEach() | expr.FirstCopy():
                return self._from_operands(node)
            case expr.Not() | expr.Negate() | expr.Logic() | expr.Arithmetic() | expr.Compare() | expr.Conditional():
                return self._from_operands(node)
            case expr.Exists() | expr.Join() | expr.Without() | expr.Misfit() | expr.Explain() | expr.Unmodified():
                return self._from_operands(node)
            case expr.Opponents() | expr.During() | expr.AllOfType():
                return self._from_operands(node)
            case _:
                assert_never(node)

    def _from_operands(self, node: expr.Expression) -> Label:
        label = joined([self.label(each) for each in operands(node)])
        return label if node.kind.single.base in ("card", "zone") else plain(label.which)

    def for_each(self, items: Label, inner: expr.PerItem) -> Label:
        self.known.names[inner.it] = items._replace(which=NO_SECRET) if items.which else items
        label = self.label(inner.value)
        del self.known.names[inner.it]
        return label

    def _filtered(self, node: expr.Where) -> Label:
        """To reveal the cards that pass a filter is not to reveal the rest. The same words stand for the same cards."""
        items = self.label(node.items)
        label = items.depending_on(self.for_each(items, node.test).which)
        for source in self.sources_of(node) if label.faces and self.known.lessons else ():
            label = label.with_strands([self.known.as_taught(with_source(source, each)) for each in label.strands])
        return label

    def _name(self, name: Local) -> Label:
        known = self.known
        if name in known.unread:
            known.unread -= {name}
        if name in known.exposed:
            self.routines.found.holds_secret(name, known.exposed.pop(name))
        return known.names.get(name, PUBLIC)

    def _zone(self, node: expr.ReadZone, at_an_end: bool) -> Label:
        """To see the top of a pile is not to see all of it, but the other way round it is."""
        owner = self.label(node.owner).which if node.owner else NO_SECRET
        if not node.zone.is_secret:
            return plain(owner)
        faces = self._stored(node.zone, node.owner, at_an_end)
        return Label(owner, faces, is_unshuffled=node.zone.name in self.routines.unshuffled)

    def _stored(self, found: Stored, owner: expr.Expression | None, at_an_end: bool = False) -> Secret:
        if not found.is_secret:
            return NO_SECRET
        who = self.who(owner) if owner else NO_OWNER
        is_yours = who == self.you or (isinstance(owner, expr.ReadLocal) and owner.local in self.may_be_you)
        # Which players are teammates cannot be told from the text, so `you` are taken to be one.
        knowers = {"owner": [who], "team": [who, self.you], "others": [self.you] * (not is_yours)}.get(
            found.seen_by, []
        )
        sources = [(found, each, *part) for each in (who, ANYONE) for part in [(), *[(END,)] * at_an_end]]
        return self.known.as_taught(secret("cards" if isinstance(found, ZoneDef) else "variable", knowers, *sources))

    def _faces_in(self, node: expr.ReadVariable) -> Secret:
        """If anyone knew the card that the variable was set to, that is taken to be its owner, or else `you`."""
        knower = self.who(node.owner) if node.owner and node.owner.kind.base == "player" else self.you
        found = [each for each in self.known.face_down if each.variable is node.variable]
        return NO_SECRET.union(*(secret("cards", [knower] * is_known, (held, ANYONE)) for held, is_known in found))

    def _property(self, node: expr.ReadProperty) -> Label:
        subject = self.label(node.subject)
        if node.property in (Property.NAME, Property.TEXT, Property.FACE, Property.CREATED):
            return plain(subject.which | subject.faces)
        if node.property in (Property.ZONE, Property.OWNER, Property.HOST):
            which = chosen(subject.which) | subject.places
            return (
                Label(which, subject.faces, may_be_hidden=True) if node.property is not Property.OWNER else plain(which)
            )
        return Label(subject.which, may_be_hidden=True) if node.property is Property.SOURCE else plain(subject.which)

    def _found_anywhere(self, node: expr.Expression) -> Label:
        which, zones = joined(map(self.label, operands(node))).which, self.routines.start_zones(node)
        is_dealt_out = any(zone.is_secret and zone.name not in self.routines.unshuffled for zone in zones)
        places = secret("cards", [self.you]) if is_dealt_out else NO_SECRET
        return Label(which, places=places, is_unshuffled=any(zone.name in self.routines.unshuffled for zone in zones))

    def _defined(self, node: expr.ReadValue) -> Label:
        formula, owner = self.routines.model.values.get(node.definition), node.definition.owner
        if formula is None:
            return PUBLIC
        values = node.arguments if owner in ("game", "call") else [node.subject]
        passed = self.passed(formula.header.you, node.subject, formula.parameters, values)
        if owner == "card":  # There `you` is the card's owner, who is most often the one who reads it.
            passed.outer_name[formula.header.you] = self.you
        result = passed.outside(self.routines.summary(Reading(formula, passed.inside)).result)
        if result is not PUBLIC:
            result = result.with_strands([self.known.as_taught(each) for each in result.strands])
        chosen_subject = passed.labels[0].which if owner == "player" else NO_SECRET
        return result.depending_on(chosen_subject | self.routines.behind(node.definition, self.you))

    def sources_of(self, node: expr.Expression) -> Iterator[Source]:
        """What is revealed if these cards are."""
        match node:
            case expr.ReadLocal():
                yield node.local
            case expr.ReadZone():
                yield node.zone, self.who(node.owner) if node.owner else NO_OWNER
            case expr.Apply(arguments=[expr.CardsIn(zone=expr.ReadZone() as pile), *_]) if (
                node.function in _ENDS_OF_PILES
            ):
                yield pile.zone, self.who(pile.owner) if pile.owner else NO_OWNER, END
            case expr.ReadVariable() if self._faces_in(node):
                yield node.variable, ANYONE
            case expr.Where():
                for source in self.sources_of(node.items):
                    yield *(source if isinstance(source, tuple) else (source, NO_OWNER)), words_of(node.test.value.at)
            case expr.ReadValue():
                yield from (source for strand in self.label(node).faces for source in strand.sources)
            case _:
                for part in operands(node):
                    if part.kind.single.base in ("card", "zone"):
                        yield from self.sources_of(part)


def names_in(values: Sequence[expr.Expression]) -> list[Local]:
    return [node.local for node in walk(values) if type(node) is expr.ReadLocal]


def words_of(at: Span) -> str:
    return " ".join(at.text.lower().split())
