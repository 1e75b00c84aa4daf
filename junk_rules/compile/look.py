"""Compiles the values that a look shows. It comes after all other code, so a look cannot change how a game plays."""

from collections.abc import Sequence
from typing import cast

from ..analysis.actions import local_read
from ..analysis.look import ShownValue, shown_values, whole_look, without_its_condition
from ..engine.program import CompiledLook, CompiledValue
from ..model import expressions as expr
from ..model.declarations import CardDef, FieldDef, VariableDef
from ..model.game import Formula
from ..model.kinds import NUMBER, PLAIN_BASES, TEXT, RuleValue
from ..model.symbols import Window
from ..model.walk import free_names
from .assembly import Assembly


def compile_look(assembly: Assembly) -> CompiledLook:
    """It only queues the routines, which must then be lowered."""
    model, shown = assembly.model, shown_values(assembly.facts)
    look = whole_look(model.package, shown)
    routine_sites = frozenset(
        site
        for label, site in assembly.sites.numbers.items()
        if (model.windows[label].passing if isinstance(label, Window) else label.text) in look.routine
    )
    values = {panel: [_compiled(assembly, each) for each in listed] for panel, listed in shown.items()}
    return CompiledLook(look, values, routine_sites)


def _compiled(assembly: Assembly, shown: ShownValue) -> CompiledValue:
    value, printed, hooks = shown.formula.value, None, []
    is_own_field = isinstance(value, expr.ReadField) and local_read(value.card) is shown.formula.header.this
    if isinstance(value, expr.ReadField) and is_own_field and value.kind.base in PLAIN_BASES:
        printed = _printed(assembly, value.field)
        hooks = [assembly.hooks[hook] for hook in assembly.facts.listeners.modifier_hooks(value.field)]
    routine, reads_you = assembly.routine(shown.formula), shown.formula.header.you in free_names([value])
    secret, explaining = _secret(shown.formula), _explaining(assembly, shown.formula)
    return CompiledValue(shown.look.name, value.kind, routine, reads_you, printed, hooks, secret, explaining)


def _explaining(assembly: Assembly, formula: Formula) -> int | None:
    read = without_its_condition(formula)
    if not isinstance(read, expr.ReadField | expr.ReadValue) or read.kind != NUMBER:
        return None
    if not assembly.facts.listeners.modify(read.field if isinstance(read, expr.ReadField) else read.definition):
        return None
    explained = assembly.table(formula, lambda: Formula(formula.header, (), expr.Explain(read.at, TEXT, read))).value
    return assembly.routine(cast(Formula, explained))  # Types that share a formula share this too.


def _printed(assembly: Assembly, field: FieldDef) -> Sequence[RuleValue]:
    written = assembly.model.printed[field]

    def entry(card: CardDef | None) -> RuleValue:
        return None if card and isinstance(written.get(card), Formula) else assembly.printed_on(card, field)

    return cast(Sequence[RuleValue], assembly.by_face(("shown", field), entry).value)


def _secret(formula: Formula) -> VariableDef | None:
    value = formula.value.then if isinstance(formula.value, expr.Conditional) else formula.value
    if isinstance(value, expr.ReadVariable) and value.variable.is_secret:
        return value.variable if value.owner is None or local_read(value.owner) is formula.header.you else None
    return None
