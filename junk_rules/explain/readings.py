"""Takes a field or a defined value apart: its base, and what each modifier in force makes of that."""

from typing import NamedTuple

from ..base.diagnostics import Span
from ..engine.driver import evaluate
from ..engine.machine import Arguments
from ..engine.players import concerned
from ..engine.program import RuleInForce
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, FieldDef
from ..model.game import Formula
from ..model.kinds import NONE, RuleValue
from ..model.symbols import DefinedValue
from ..model.walk import operands
from .moment import Moment, Names


class Base(NamedTuple):
    """A value before its modifiers. It comes from a formula, with these names, or else it is printed on a card."""

    value: RuleValue
    at: Span
    formula: expr.Expression | None
    names: Names


class Stage(NamedTuple):
    """One modifier's turn. It may have changed nothing."""

    rule: stmt.Modifier
    entry: RuleInForce
    before: RuleValue
    after: RuleValue


class Parts(NamedTuple):
    target: stmt.Modifiable
    arguments: Arguments  # the subject, and then any others
    base: Base
    stages: list[Stage]


def take_apart(moment: Moment, read: expr.ReadField | expr.ReadValue, names: Names) -> Parts | None:
    """For a number or a flag. It gives None if the subject has no such field or value, and so reads as empty."""
    arguments = tuple(moment.value(part, names) for part in operands(read))
    target = read.field if isinstance(read, expr.ReadField) else read.definition
    return parts_of(moment, target, arguments)


def with_lets(moment: Moment, read: expr.ReadValue, names: Names) -> Base | None:
    """For a value of any kind. It gives None unless its definition has `let` lines."""
    if not isinstance(moment.inspector.model.values[read.definition].value, expr.With):
        return None
    return _of_value(moment, read.definition, tuple(moment.value(part, names) for part in operands(read)))


def parts_of(moment: Moment, target: stmt.Modifiable, arguments: Arguments) -> Parts | None:
    subject = arguments[0]
    assert isinstance(subject, int)
    base = _of_field(moment, target, subject) if isinstance(target, FieldDef) else _of_value(moment, target, arguments)
    if base is None:
        return None
    inspector, value, stages = moment.inspector, base.value, []
    for hook in inspector.facts.listeners.modifier_hooks(target):
        for entry in moment.machine.in_force[inspector.queries.hooks[hook]]:
            rule = inspector.queries.rules[entry.rule]
            assert isinstance(rule, stmt.Modifier)
            after = evaluate(moment.machine, entry.rule, entry.owner, entry.card, entry.captured, value, *arguments)
            stages.append(Stage(rule, entry, value, after))
            value = after
    return Parts(target, arguments, base, stages)


def _of_field(moment: Moment, field: FieldDef, card: int) -> Base | None:
    model, found = moment.inspector.model, moment.definition(card)
    if found is None or field.name not in model.package.types[found.type].fields:
        return None
    printed = model.printed[field].get(found, True if field.name == ACTIVE else field.kind.empty)
    if isinstance(printed, Formula):
        return _of_formula(moment, printed, {printed.header.you: concerned(moment.machine, card)}, this=card)
    assert isinstance(printed, int)
    return Base(printed, found.places.get("active_if" if field.name == ACTIVE else field.name, found.at), None, {})


def _of_value(moment: Moment, value: DefinedValue, arguments: Arguments) -> Base | None:
    formula, subject = moment.inspector.model.values[value], arguments[0]
    assert isinstance(subject, int)
    if value.owner in ("game", "call"):
        names = dict(zip([formula.header.you, *formula.parameters], arguments, strict=True))
        return _of_formula(moment, formula, names)
    you = subject
    if value.owner == "card":
        found = moment.definition(subject)
        if found is None or not moment.inspector.model.package.is_a(found.type, value.parameters[0].kind.of):
            return None
        you = concerned(moment.machine, subject)
    if subject == NONE:
        return None
    return _of_formula(moment, formula, {formula.header.you: you, formula.parameters[0]: subject})


def _of_formula(moment: Moment, formula: Formula, names: Names, this: int = NONE) -> Base:
    names = {formula.header.this: this, **names}
    return Base(moment.value(formula.value, names), formula.value.at, formula.value, names)


def title(moment: Moment, target: stmt.Modifiable, arguments: Arguments) -> str:
    """Such as `Ann.strength`, `Axe.cost` and `bonus(Ann, Axe)`."""
    subject = arguments[0]
    assert isinstance(subject, int)
    if isinstance(target, FieldDef):
        return f"{moment.card_words(subject)}.{target.name}"
    given = arguments[1:] if target.owner in ("game", "call") else arguments
    words = [moment.words(name.kind, value) for name, value in zip(target.parameters, given, strict=True)]
    if target.owner in ("game", "call"):
        return target.name + f"({', '.join(words)})" * bool(words)
    return f"{words[0]}.{target.name}"


def source(moment: Moment, card: int) -> str:
    """Whose rule it is."""
    return "the game" if card == NONE else moment.card_words(card)
