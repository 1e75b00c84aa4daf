"""Lowers the reading of zones, variables, fields and defined values, once their subjects have been worked out."""

from collections.abc import Sequence
from typing import assert_never

from ..engine import creating, in_force, players, values
from ..engine.layout import Provenance
from ..model import expressions as expr
from ..model.declarations import FieldDef, Stored, VariableDef, ZoneDef
from ..model.symbols import DefinedValue
from ..model.vocabulary import Property
from ..model.walk import operands
from . import ir, units
from .code import Code, LowerValue
from .ir import Op, State


def face_of(card: ir.Operand) -> ir.Operand:
    return ir.item(State.FACE, card)


def place_of(card: ir.Operand) -> ir.Operand:
    return ir.item(State.PLACE, card)


def cards_in(place: ir.Operand) -> ir.Operand:
    return ir.item(State.ZONES, place)


def team_of(code: Code, seat: ir.Operand) -> ir.Operand:
    return ir.item(ir.Constant(code.layout.team_of), seat)


def _offset(code: Code, found: Stored, first: int, owner: ir.Operand | None) -> ir.Operand:
    if owner is None:
        return ir.Constant(first)
    return ir.op(Op.ADD, ir.Constant(first), team_of(code, owner) if found.by_team else owner)


def place(code: Code, zone: ZoneDef, owner: ir.Operand | None) -> ir.Operand:
    if owner and zone.owner == "card" and code.layout.card_zones > 1:
        owner = ir.op(Op.MULTIPLY, owner, ir.Constant(code.layout.card_zones))
    return _offset(code, zone, code.layout.first_place[zone.name], owner)


def slot(code: Code, variable: VariableDef, seat: ir.Operand | None) -> ir.Operand:
    return _offset(code, variable, code.layout.first_slot[variable.name], seat)


def variable(code: Code, found: VariableDef, owner: ir.Operand | None) -> ir.Operand:
    if owner is None or found.owner != "card":
        return ir.item(State.VARIABLES, slot(code, found, owner))
    is_guarded = code.revision.nothing_reads_as_empty and found.default != found.kind.empty
    owner = code.reusable(owner) if is_guarded else owner
    held = ir.op(Op.ITEM_OR, State.CARD_VARIABLES, owner, ir.Constant(code.layout.card_defaults))
    read = ir.item(held, slot(code, found, None))
    return (
        ir.op(Op.IF_ELSE, ir.op(Op.EQUAL, owner, ir.NONE), ir.Constant(found.kind.empty), read) if is_guarded else read
    )


def _provenance(card: ir.Operand, part: str) -> ir.Operand:
    return ir.item(ir.item(State.PROVENANCE, card), ir.Constant(Provenance._fields.index(part)))


def built_in_field(code: Code, read: Property, subject: ir.Operand, face: ir.Operand | None = None) -> ir.Operand:
    """`face` is the subject's, if that is known already."""
    assembly, layout, face = code.assembly, code.layout, face or face_of(subject)
    match read:
        case Property.FACE:
            return face
        case Property.NAME:
            names = assembly.table(
                read, lambda: [each.card.written_name if each.card else each.name for each in layout.faces]
            )
            return ir.item(names, face)
        case Property.BACK:
            return ir.item(assembly.table(read, lambda: [each.back for each in layout.faces]), face)
        case Property.TEXT:
            return ir.item(assembly.by_face(read, lambda card: card.text if card else ""), face)
        case Property.ZONE:
            return place_of(subject)
        case Property.OWNER if not (layout.card_zones or layout.keeps_owners):
            return ir.item(ir.Constant(layout.owners), place_of(subject))
        case Property.OWNER:
            return ir.engine(in_force.owner, subject)
        case Property.HOST:
            return ir.item(assembly.table(read, lambda: [each.host for each in layout.places]), place_of(subject))
        case Property.BROUGHT_BY | Property.CREATED | Property.PENDING | Property.SOURCE if not layout.is_open_ended:
            # Only a host's question or a look can read these here. Any rule that did would make the game open-ended.
            if read is Property.BROUGHT_BY:
                return ir.helper(creating.fail_for_no_record)
            return ir.NONE if read is Property.SOURCE else ir.FALSE
        case Property.BROUGHT_BY:
            return _provenance(subject, "seat")
        case Property.CREATED:
            return _provenance(subject, "is_created")
        case Property.PENDING:
            return _provenance(subject, "is_pending")
        case Property.SOURCE:
            return _provenance(subject, "source")
        case Property.SEAT:
            return ir.op(Op.ADD, subject, ir.ONE)
        case Property.TEAM:
            return ir.op(Op.ADD, team_of(code, subject), ir.ONE)
        case Property.TEAMMATES:
            return ir.engine(players.teammates, subject)
        case _:
            assert_never(read)


def field(code: Code, found: FieldDef, card: ir.Operand) -> ir.Operand:
    """With its modifiers."""
    hooks = code.facts.listeners.modifier_hooks(found) if code.facts.listeners.modify(found) else []
    if not hooks:
        return unmodified_field(code, found, card)
    modified = code.assembly.routine(units.Modified(found))
    if found in code.facts.fields_with_formulas or code.assembly.is_probed:
        return ir.invoke(modified, card)
    # Most of the time no modifier is in force, and then no call is needed.
    card, any_in_force = code.reusable(card), ir.op(Op.OR, *map(code.assembly.in_force, hooks))
    return ir.op(Op.IF_ELSE, any_in_force, ir.invoke(modified, card), unmodified_field(code, found, card))


def unmodified_field(code: Code, found: FieldDef, card: ir.Operand) -> ir.Operand:
    has_formulas = found in code.facts.fields_with_formulas
    card = code.reusable(card) if has_formulas else card
    printed = ir.item(code.assembly.printed(found), face_of(card))
    if found.kind.single.base == "card":
        printed = ir.engine(values.first_copies if found.kind.item else values.first_copy, printed)
    if not has_formulas:
        return printed
    formula = code.temporary(ir.item(code.assembly.formulas(found), face_of(card)))
    return ir.op(Op.IF_ELSE, formula, ir.Invoke(formula, [card]), printed)


def value(code: Code, found: DefinedValue, arguments: Sequence[ir.Operand], lower: LowerValue) -> ir.Operand:
    """With its modifiers. The first argument is its subject."""
    if not code.facts.listeners.modify(found):
        return _value_if_it_has_one(code, found, arguments, lower)
    modified = code.assembly.routine(units.Modified(found))
    if found not in code.assembly.inlined_values:
        return ir.invoke(modified, *arguments)
    # As with a field, no call is needed while no modifier is in force.
    kept, hooks = [code.reusable(each) for each in arguments], code.facts.listeners.modifier_hooks(found)
    any_in_force = ir.op(Op.OR, *map(code.assembly.in_force, hooks))
    return code.either(
        any_in_force, lambda: ir.invoke(modified, *kept), lambda: _value_if_it_has_one(code, found, kept, lower)
    )


def _value_if_it_has_one(
    code: Code, found: DefinedValue, arguments: Sequence[ir.Operand], lower: LowerValue
) -> ir.Operand:
    if found.owner in ("game", "call") or not code.revision.nothing_reads_as_empty:
        return unmodified_value(code, found, arguments, lower)
    subject, empty = code.reusable(arguments[0]), ir.Constant(code.facts.model.values[found].value.kind.empty)
    return code.either(
        has(code, found, subject), lambda: unmodified_value(code, found, [subject], lower), lambda: empty
    )


def has(code: Code, found: FieldDef | DefinedValue, subject: ir.Operand) -> ir.Operand:
    """Whether the subject has this field or value at all. If not, reading it gives an empty value."""
    assembly = code.assembly
    if not code.revision.nothing_reads_as_empty:
        return ir.TRUE
    if isinstance(found, FieldDef):
        return ir.item(assembly.has_field(found), face_of(subject))
    if found.owner in ("game", "call"):
        return ir.TRUE
    card_type = found.parameters[0].kind.of
    if card_type == "card":  # That goes for a player's value too.
        return ir.op(Op.UNEQUAL, subject, ir.NONE)
    return ir.item(assembly.is_of_type(assembly.model.package.types[card_type]), face_of(subject))


def unmodified_value(code: Code, found: DefinedValue, arguments: Sequence[ir.Operand], lower: LowerValue) -> ir.Operand:
    if found not in code.assembly.inlined_values:
        return ir.invoke(code.assembly.routine(found), *arguments)
    formula = code.facts.model.values[found]
    subject, *rest = [code.reusable(argument) for argument in arguments]
    parameters = zip(formula.parameters, [subject] if found.owner == "player" else rest, strict=True)
    with code.in_place({formula.header.you: subject, **dict(parameters)}):
        return lower(code, formula.value)


def _before_modifiers(
    code: Code, target: FieldDef | DefinedValue, arguments: Sequence[ir.Operand], lower: LowerValue
) -> ir.Operand:
    if isinstance(target, FieldDef):
        return unmodified_field(code, target, arguments[0])
    return unmodified_value(code, target, arguments, lower)


def unmodified(code: Code, read: expr.ReadField | expr.ReadValue, lower: LowerValue) -> ir.Operand:
    target = read.field if isinstance(read, expr.ReadField) else read.definition
    arguments, empty = [code.reusable(lower(code, each)) for each in operands(read)], ir.Constant(read.kind.empty)
    has_it = has(code, target, arguments[0])
    return code.either(has_it, lambda: _before_modifiers(code, target, arguments, lower), lambda: empty)


def explanation(code: Code, read: expr.ReadField | expr.ReadValue, lower: LowerValue) -> ir.Operand:
    target = read.field if isinstance(read, expr.ReadField) else read.definition
    arguments = [code.reusable(lower(code, each)) for each in operands(read)]
    hooks = tuple((hook.change, code.assembly.hooks[hook]) for hook in code.facts.listeners.modifier_hooks(target))

    def explained() -> ir.Operand:
        base = _before_modifiers(code, target, arguments, lower)
        return ir.engine(values.explain, base, ir.Constant(hooks), *arguments)

    return code.either(has(code, target, arguments[0]), explained, lambda: ir.Constant("0"))
