"""Lowers the reading of zones, variables, fields and defined values, once their subjects have been worked out."""

from collections.abc import Sequence
from typing import assert_never

from ..engine import in_force, values
from ..model import expressions as expr
from ..model.declarations import FieldDef, VariableDef, ZoneDef
from ..model.symbols import DefinedValue
from ..model.vocabulary import Property
from . import ir, units
from .code import Code, LowerValue
from .ir import Op, State


def face_of(card: ir.Operand) -> ir.Operand:
    return ir.item(State.FACE, card)


def place_of(card: ir.Operand) -> ir.Operand:
    return ir.item(State.PLACE, card)


def cards_in(place: ir.Operand) -> ir.Operand:
    return ir.item(State.ZONES, place)


def _offset(first: int, owner: ir.Operand | None) -> ir.Operand:
    return ir.Constant(first) if owner is None else ir.op(Op.ADD, ir.Constant(first), owner)


def place(code: Code, zone: ZoneDef, owner: ir.Operand | None) -> ir.Operand:
    return _offset(code.layout.first_place[zone.name], owner)


def slot(code: Code, variable: VariableDef, seat: ir.Operand | None) -> ir.Operand:
    return _offset(code.layout.first_slot[variable.name], seat)


def variable(code: Code, found: VariableDef, owner: ir.Operand | None) -> ir.Operand:
    if owner is None or found.owner != "card":
        return ir.item(State.VARIABLES, slot(code, found, owner))
    held = ir.op(Op.ITEM_OR, State.CARD_VARIABLES, owner, ir.Constant(code.layout.card_defaults))
    return ir.item(held, slot(code, found, None))


def built_in_field(code: Code, read: Property, subject: ir.Operand) -> ir.Operand:
    assembly, layout = code.assembly, code.layout
    match read:
        case Property.FACE:
            return face_of(subject)
        case Property.NAME:
            return ir.item(assembly.table(read, lambda: [face.name for face in layout.faces]), face_of(subject))
        case Property.BACK:
            return ir.item(assembly.table(read, lambda: [face.back for face in layout.faces]), face_of(subject))
        case Property.TEXT:
            return ir.item(assembly.by_face(read, lambda card: card.text if card else ""), face_of(subject))
        case Property.ZONE:
            return place_of(subject)
        case Property.OWNER:
            return ir.engine(in_force.owner, subject)
        case Property.HOST:
            return ir.item(assembly.table(read, lambda: [each.host for each in layout.places]), place_of(subject))
        case Property.SEAT:
            return ir.op(Op.ADD, subject, ir.ONE)
        case _:
            assert_never(read)


def field(code: Code, found: FieldDef, card: ir.Operand) -> ir.Operand:
    """With its modifiers."""
    hooks = code.facts.listeners.modifier_hooks(found) if code.facts.listeners.modify(found) else []
    if not hooks:
        return unmodified_field(code, found, card)
    modified = code.assembly.routine(units.Modified(found))
    if found in code.facts.fields_with_formulas:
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
    if code.facts.listeners.modify(found):
        return ir.invoke(code.assembly.routine(units.Modified(found)), *arguments)
    return unmodified_value(code, found, arguments, lower)


def unmodified_value(code: Code, found: DefinedValue, arguments: Sequence[ir.Operand], lower: LowerValue) -> ir.Operand:
    if found not in code.facts.short_values:
        return ir.invoke(code.assembly.routine(found), *arguments)
    formula = code.facts.model.values[found]
    subject, *rest = [code.reusable(argument) for argument in arguments]
    parameters = zip(formula.parameters, [subject] if found.owner == "player" else rest, strict=True)
    with code.in_place({formula.header.you: subject, **dict(parameters)}):
        return lower(code, formula.value)


def explanation(code: Code, read: expr.ReadField | expr.ReadValue, lower: LowerValue) -> ir.Operand:
    target: FieldDef | DefinedValue
    if isinstance(read, expr.ReadField):
        target, arguments = read.field, [code.reusable(lower(code, read.card))]
        base = unmodified_field(code, target, arguments[0])
    else:
        given = [lower(code, each) for each in (read.subject, *read.arguments)]
        target, arguments = read.definition, [code.reusable(each) for each in given]
        base = unmodified_value(code, target, arguments, lower)
    hooks = tuple((hook.change, code.assembly.hooks[hook]) for hook in code.facts.listeners.modifier_hooks(target))
    return ir.engine(values.explain, base, ir.Constant(hooks), *arguments)
