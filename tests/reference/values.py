"""Works out expressions."""

import operator
from functools import cache, partial
from typing import NamedTuple

from junk_rules.base.limits import NUMBER
from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.model.declarations import ACTIVE, FieldDef
from junk_rules.model.game import Formula
from junk_rules.model.vocabulary import Function, Property
from junk_rules.model.walk import contents, walk
from tests.reference import sets
from tests.reference.ordering import rank
from tests.reference.origins import Origin, minds_origins, possible_faces
from tests.reference.table import NOWHERE, Fault, Opened, Place, Table, empty, exists

_OPERATORS = {"+": lambda left, right: bounded(left + right), "-": lambda left, right: bounded(left - right)}
_OPERATORS |= {"/": operator.floordiv, "mod": operator.mod}
_OPERATORS |= {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
_OPERATORS |= {">": operator.gt, ">=": operator.ge, "*": lambda left, right: bounded(left * right)}


class Scope(NamedTuple):
    """The table, and the values of the local names. `suppose` runs a phrase on a copy of a table."""

    table: Table
    locals: dict
    suppose: object
    # What singles out cards (see marks.py). Each of these is a function that gives some cards or lists of cards.
    naming: tuple = ()  # for all that is under way
    named_outside: tuple = ()  # for all but the statement at hand
    ahead: tuple = ()  # the parts of this routine that may run after the block at hand, each with names to leave out

    def open(self, header, you, this=None, names=(), values=()):
        """The scope at the top of another routine."""
        locals_ = {header.you: you, header.this: this, **dict(zip(names, values, strict=True))}
        return self._replace(locals=locals_, named_outside=self.naming, ahead=())

    def also_naming(self, cards):
        return self._replace(naming=(*self.naming, lambda: cards))

    def open_rule(self, entry, you, names=(), values=()):
        inner = self.open(entry.rule.header, you, entry.card, names, values)
        inner.locals.update(zip([each.inside for each in entry.rule.captures or ()], entry.captured, strict=True))
        return inner

    def value(self, node):
        return _value(self, node)

    def values(self, nodes):
        return tuple(_value(self, node) for node in nodes)

    def holds(self, conditions):
        return all(_value(self, condition) for condition in conditions)

    def for_item(self, per_item, item):
        return _value(self._replace(locals=self.locals | {per_item.it: item}), per_item.value)


def bounded(number):
    if abs(number) > NUMBER:
        raise Fault(f"A number grew past {NUMBER:,}.")
    return number


def _value(scope, node):
    table, value = scope.table, scope.value
    table.nodes_run.add(type(node))
    match node:
        case expr.Constant():
            return None if node.kind.base in ("nothing", "player") and node.value == -1 else node.value
        case expr.NamedFace():
            return node.card
        case expr.ListOf():
            return tuple(item for item in scope.values(node.items) if item is not None)
        case expr.ReadLocal():
            return scope.locals[node.local]
        case expr.CurrentPlayer():
            return table.current
        case expr.Players(group="winners"):
            return table.outcome[1] if table.outcome else ()
        case expr.Players():
            return table.seats if node.group == "everyone" else table.playing()
        case expr.Opponents():
            you = value(node.you)
            return tuple(seat for seat in _others(table, you) if table.team(seat) != table.team(you))
        case expr.ReadZone():
            return Place(node.zone, table.holder(node.zone, node.owner and value(node.owner)))
        case expr.ReadVariable():
            return table.variable(node.variable, node.owner and value(node.owner))
        case expr.ReadField(card=expr.FirstCopy(face=face)) if _face_settles(table.model, node.field):
            return _printed(table, node.field, value(face))
        case expr.ReadField(card=expr.FirstCopy(face=face)) if minds_origins(table.model):
            return _field_of_face(scope, node.field, value(face))
        case expr.ReadField() | expr.ReadValue():
            return read(scope, *_what_is_read(scope, node))
        case expr.ReadProperty(subject=expr.FirstCopy(face=face)) if minds_origins(table.model):
            return _property(table, node.property, None, value(face))
        case expr.ReadProperty():
            subject = value(node.subject)
            return _property(table, node.property, subject, table.face.get(subject))
        case expr.During():
            return any(isinstance(each, Opened) and each.phase is node.phase for each in table.under_way)
        case expr.AllOfType(what="faces"):
            return tuple(face for face in possible_faces(table.model) if table.is_a(face, node.card_type.name))
        case expr.AllOfType():
            faces = sorted(dict.fromkeys(table.printed[card] for card in sorted(table.place)), key=partial(rank, table))
            return tuple(card for face in faces if table.is_a(face, node.card_type.name) for card in table.copies(face))
        case expr.CardsIn():
            return table.cards_in(value(node.zone))
        case expr.CardsInEach():
            return tuple(card for place in value(node.zones) for card in table.cards_in(place))
        case expr.AsList():
            return () if (item := value(node.item)) is None else (item,)
        case expr.FirstCopy():
            return _first_copy(table, value(node.face))
        case expr.Exists():
            found = value(node.value)
            return (table.cards_in(found) if node.value.kind.base == "zone" else found) not in (None, ())
        case expr.Misfit():
            if value(node.value) != ():
                raise Fault(f"`{node.at.text}` is not of a kind that fits here.")
            return empty(node.kind)
        case expr.Not():
            return not value(node.value)
        case expr.Negate():
            return -value(node.value)
        case expr.Logic(operator="and"):
            return value(node.left) and value(node.right)
        case expr.Logic():
            return value(node.left) or value(node.right)
        case expr.Arithmetic() | expr.Compare():
            left, right = value(node.left), value(node.right)
            if node.operator in ("/", "mod") and right == 0:
                raise Fault("A number was divided by zero.")
            return _OPERATORS[node.operator](left, right)
        case expr.IsType():
            subject = value(node.subject)
            return table.is_a(
                subject if node.subject.kind.base == "face" else table.face.get(subject), node.card_type.name
            )
        case expr.Contains():
            return value(node.item) in value(node.items)
        case expr.Join():
            return value(node.left) + value(node.right)
        case expr.Without():
            return without(value(node.left), value(node.right))
        case expr.Conditional():
            return value(node.then if value(node.condition) else node.otherwise)
        case expr.Supposing():
            return _if_real(table, node.kind, scope._replace(table=scope.suppose(scope, node.call)).value(node.value))
        case expr.Apply():
            table.nodes_run.add(node.function)
            return _function(table, node, *scope.values(node.arguments))
        case expr.Where():
            return tuple(item for item in value(node.items) if scope.for_item(node.test, item))
        case expr.Spread(items=items, member=inner) | expr.Each(items=items, body=inner):
            return tuple(part for item in value(items) for part in scope.for_item(inner, item))
        case expr.Rank():
            return _ranked(node.how, [(item, scope.for_item(node.key, item)) for item in value(node.items)])
        case expr.Search():
            route = _route(value(node.start), value(node.goals), lambda item: scope.for_item(node.neighbours, item))
            return route or () if node.gives == "route" else -1 if route is None else len(route)
        case expr.With():
            return scope.for_item(node.rest, value(node.value))
        case expr.Unmodified():
            return _unmodified(scope, node.read)
        case expr.Explain():
            return _explanation(scope, *_what_is_read(scope, node.read))
    raise NotImplementedError(node)


def _if_real(table, kind, found):
    """A card that was created under `supposing` is no card outside it."""
    if kind.item:
        items = [_if_real(table, kind.item, item) for item in found]
        return tuple(item for item in items if item is not None)
    if kind.base == "zone" and exists(found) and found.zone.owner == "card":
        return found if found.owner in table.origin else NOWHERE
    return None if kind.base == "card" and found not in table.origin else found


def _others(table, you):
    """From your left. Nobody has everyone for an opponent, with the last seat first."""
    seats = table.seats
    around = seats[-1:] + seats[:-1] if you is None else seats[you + 1 :] + seats[:you]
    return tuple(seat for seat in around if seat not in table.left)


def without(items, unwanted):
    kept = list(items)
    for item in unwanted:
        if item in kept:
            kept.remove(item)
    return tuple(kept)


def _first_copy(table, face):
    return next(iter(table.copies(face)), None)


def _field_of_face(scope, field, face):
    """Where cards are brought or created, a face may have no card. It then has only what is printed on it."""
    card = _first_copy(scope.table, face)
    if card is not None or field.kind.single.base == "card":
        return read(scope, field, (card,))
    written = _printed(scope.table, field, face)
    return empty(field.kind) if isinstance(written, Formula) else written


def _property(table, which, subject, face):
    table.nodes_run.add(which)
    origin = table.origin.get(subject, Origin())
    match which:
        case Property.NAME:
            return face.written_name if face else "nothing"
        case Property.TEXT:
            return face.text if face else ""
        case Property.BACK:
            return face.back if face else ""
        case Property.FACE:
            return face
        case Property.ZONE:
            return table.place_of(subject)
        case Property.OWNER:
            return table.owner(subject)
        case Property.HOST:
            return table.host(subject)
        case Property.BROUGHT_BY:
            return origin.seat
        case Property.CREATED:
            return origin.is_created
        case Property.PENDING:
            return origin.is_pending
        case Property.SOURCE:
            return origin.source
        case Property.SEAT:
            return 0 if subject is None else subject + 1
        case Property.TEAM:
            return 0 if subject is None else table.team(subject) + 1
        case Property.TEAMMATES:
            return tuple(seat for seat in _others(table, subject) if table.team(seat) == table.team(subject))
    raise NotImplementedError(which)


def _function(table, node, first, second=None, third=None):
    match node.function:
        case Function.COUNT:
            return len(first)
        case Function.ANY:
            return len(first) > 0
        case Function.SUM:
            return bounded(sum(first))
        case Function.SMALLEST:
            return min(first, default=0)
        case Function.LARGEST:
            return max(first, default=0)
        case Function.SMALLER:
            return min(first, second)
        case Function.LARGER:
            return max(first, second)
        case Function.ABS:
            return abs(first)
        case Function.RANGE:
            return tuple(range(first, second + 1))
        case Function.TOP:
            return first[-1] if first else empty(node.kind)
        case Function.BOTTOM:
            return first[0] if first else empty(node.kind)
        case Function.TOP_FEW:
            return first[max(0, len(first) - second) :]
        case Function.BOTTOM_FEW:
            return first[: max(0, second)]
        case Function.NTH:
            return first[second - 1] if 1 <= second <= len(first) else empty(node.kind)
        case Function.POSITION:
            return first.index(second) + 1 if second in first else 0
        case Function.SUBSETS:
            return sets.subsets(first, second, second if third is None else third)
        case Function.UNIQUE:
            return tuple(dict.fromkeys(first))
        case Function.NEXT | Function.PREVIOUS:
            step, seats = 1 if node.function is Function.NEXT else -1, len(table.seats)
            around = [] if first is None else [(first + step * far) % seats for far in range(1, seats + 1)]
            return next((seat for seat in around if seat not in table.left), None)
        case Function.RESULT:
            return table.outcome[0][first] if table.outcome and first is not None else 0
        case Function.CARD:
            return _first_copy(table, first)
        case Function.COPIES:
            return table.copies(first)
        case Function.COULD_BE:
            return () if first is None else _could_be(table, first)
    raise NotImplementedError(node.function)


def _could_be(table, card):
    if table.origin[card].is_pending:
        return ()
    faces = [face for face in possible_faces(table.model) if face.back == table.face[card].back]
    return tuple(face for face in faces if face in table.hinted.get(card, faces))


def _ranked(how, pairs):
    if how == "groups":
        return sets.groups(pairs)
    if how == "sorted":
        return tuple(item for item, _ in sorted(pairs, key=lambda pair: pair[1]))
    best = (max if how == "highest" else min)((key for _, key in pairs), default=0)
    return tuple(item for item, key in pairs if key == best)


def _route(start, goals, neighbours):
    """The first shortest way, without the start, or None."""
    ways, reached = [(start,)], {start}
    for way in ways:
        if way[-1] in goals:
            return way[1:]
        for step in neighbours(way[-1]):
            if step not in reached:
                reached.add(step)
                ways.append((*way, step))
    return None


# Fields, defined values and their modifiers


def _what_is_read(scope, node):
    if isinstance(node, expr.ReadField):
        return node.field, scope.values([node.card])
    return node.definition, scope.values([node.subject, *node.arguments])


def read(scope, target, arguments):
    """A field or a defined value, after its modifiers. The first argument is its subject."""
    return _stages(scope, target, arguments)[-1][1]


def is_switched_on(scope, entry):
    rule = entry.rule
    always = entry.card is None or entry.serial or rule.while_in is not None
    return always or read(scope, scope.table.package.fields[ACTIVE], (entry.card,))


def _printed(table, field, face):
    written = table.model.printed[field].get(face)
    if written is None:
        return True if face and field.name == ACTIVE else empty(field.kind)
    if isinstance(written, Formula) or field.kind.single.base != "card":
        return written
    cards = [_first_copy(table, each) for each in (written if field.kind.item else [written])]
    return tuple(card for card in cards if card is not None) if field.kind.item else cards[0]


def _base(scope, target, arguments):
    table, subject = scope.table, arguments[0]
    if isinstance(target, FieldDef):
        written = _printed(table, target, table.face.get(subject))
        if not isinstance(written, Formula):
            return written
        return scope.open(written.header, table.concerned(subject), subject).value(written.value)
    formula = table.model.values[target]
    you = table.concerned(subject) if target.owner == "card" else subject
    values = arguments if target.owner in ("player", "card") else arguments[1:]
    return scope.open(formula.header, you, None, formula.parameters, values).value(formula.value)


def _lacks(table, target, subject):
    face = table.face.get(subject)
    if isinstance(target, FieldDef):
        return face is None or target.name not in table.package.types[face.type].fields
    if target.owner == "card":
        return not table.is_a(face, target.parameters[0].kind.of)
    return target.owner == "player" and subject is None


def _stages(scope, target, arguments):
    """The base, and then each modifier that applies with the value after it."""
    if _lacks(scope.table, target, arguments[0]):
        kind = target.kind if isinstance(target, FieldDef) else scope.table.model.values[target].value.kind
        return [(None, empty(kind))]
    stages = [(None, _base(scope, target, arguments))]
    for change in ("to", "by", "times", "at least", "at most"):
        for entry in scope.table.in_force:
            rule = entry.rule
            if isinstance(rule, stmt.Modifier) and rule.target is target and rule.change == change:
                inner = scope.open_rule(entry, entry.owner, rule.arguments, arguments)
                if entry.owner is None:
                    stand_in = inner.locals[rule.stand_in] if rule.stand_in else scope.table.concerned(arguments[0])
                    inner.locals[rule.header.you] = stand_in
                if inner.holds(rule.conditions) and (rule.sets_own_active or is_switched_on(scope, entry)):
                    scope.table.nodes_run.add(stmt.Modifier)
                    stages.append((entry, _changed(change, stages[-1][1], inner.value(rule.amount))))
    return stages


def _changed(change, value, amount):
    if change == "to":
        return amount
    adding = operator.add if isinstance(value, tuple) else _OPERATORS["+"]
    return {"by": adding, "times": _OPERATORS["*"], "at least": max, "at most": min}[change](value, amount)


def _unmodified(scope, node):
    target, arguments = _what_is_read(scope, node)
    is_of_a_face = isinstance(node, expr.ReadField) and isinstance(node.card, expr.FirstCopy)
    if is_of_a_face and arguments[0] is None and minds_origins(scope.table.model):
        return scope.value(node)  # With no copy it is as printed.
    return empty(node.kind) if _lacks(scope.table, target, arguments[0]) else _base(scope, target, arguments)


def _explanation(scope, target, arguments):
    (_, before), *stages = _stages(scope, target, arguments)
    parts = [str(before)]
    for entry, after in stages:
        if after != before:
            ways = {"by": f"{after - before:+}", "times": f"x{after // (before or 1)}"}
            card = "" if entry.card is None else f" {scope.table.face[entry.card].name}"
            parts.append(ways.get(entry.rule.change, f"={after}") + card)
        before = after
    return ", ".join(parts)


@cache
def all_rules(model):
    """With the lasting ones."""
    routines = model.routines()
    for routine in routines:
        routines += [rule for node in walk(contents(routine)) if isinstance(node, stmt.Lasting) for rule in node.rules]
    return [routine for routine in routines if isinstance(routine, stmt.Rule)]


@cache
def _face_settles(model, field):
    """A face's field is read from its first copy, unless nothing but the face could have a say in it."""
    modified = any(isinstance(rule, stmt.Modifier) and rule.target is field for rule in all_rules(model))
    has_formulas = any(isinstance(written, Formula) for written in model.printed[field].values())
    return not modified and not has_formulas and field.kind.single.base != "card"
