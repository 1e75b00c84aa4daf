"""Compiles the values that a look shows. It comes after all other code, so a look cannot change how a game plays."""

from ..analysis.actions import local_read
from ..analysis.look import ShownValue, shown_values, whole_look
from ..engine.program import CompiledLook, CompiledValue
from ..model import expressions as expr
from ..model.declarations import VariableDef
from ..model.game import Formula
from ..model.symbols import Window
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
    value, printed = shown.formula.value, None
    if isinstance(value, expr.ReadField) and local_read(value.card) is shown.formula.header.this:
        is_plain = value.kind.base in ("number", "flag", "text")
        printed = value.field.name if is_plain and not assembly.facts.listeners.modify(value.field) else None
    return CompiledValue(shown.look.name, value.kind, assembly.routine(shown.formula), printed, _secret(shown.formula))


def _secret(formula: Formula) -> VariableDef | None:
    value = formula.value.then if isinstance(formula.value, expr.Conditional) else formula.value
    if isinstance(value, expr.ReadVariable) and value.variable.is_secret:
        return value.variable if value.owner is None or local_read(value.owner) is formula.header.you else None
    return None
