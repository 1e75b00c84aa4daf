"""Checks the formulas in a look, and the labels that it calls routine."""

from ..base.text import suggest
from ..model import expressions as expr
from ..model.game import Formula
from ..model.look import Panel, WrittenLook, WrittenValue
from ..syntax import tree
from ..syntax.parser import parse_formula
from .expressions import check_condition, check_expression
from .fitting import storable
from .scope import Context


def check_look(context: Context) -> dict[tuple[Panel, str], Formula]:
    """By panel and name. Each gives None while its condition does not hold."""
    look = context.names.package.look
    for label in look.routine:
        # After any error, the label may well stand in something that could not be checked.
        if label.text not in context.labels and not context.faults.reporter.errors:
            # It is no error, since an expansion may have replaced the rule that had this label.
            message = f'No option reads "{label.text}", so to call it routine has no effect.'
            context.faults.warn(label.span, "no-effect", message, suggest(label.text, context.labels))
    for panel, values in look.values.items():
        for written in values.values():
            if not written.shown and (written.printed or not _is_written_elsewhere(look, panel, written)):
                _formula(context, panel, written)  # This is only to find its faults.
    return {
        (panel, name): _formula(context, panel, written)
        for panel, values in look.values.items()
        for name, written in values.items()
        if written.shown
    }


def _is_written_elsewhere(look: WrittenLook, panel: Panel, written: WrittenValue) -> bool:
    """Whether it may be a value that a look has made up, and so is no name of the game's."""
    return written.replaces_another or any(
        written.look.name in look.values[other] for other in look.values.keys() - {panel}
    )


def _formula(context: Context, panel: Panel, written: WrittenValue) -> Formula:
    owner, type_name = panel
    holder = context.names.package.types[type_name] if owner == "card" else None
    scope = context.open(f"the value `{written.look.name}`", written.at, holder, has_this=holder is not None)
    reporter = context.faults.reporter
    parsed = parse_formula(written.formula.span, reporter) if written.formula else _of_its_name(panel, written)
    value = check_expression(scope, parsed)
    if value.kind.single.base == "effect":
        hint = "Take it out. What players read of an effect is the card's `text`."
        value = context.faults.error(value.at, "wrong-kind", "An effect has no value to show.", hint)
    value = storable(scope, value)
    if written.condition:
        condition = check_condition(scope, parse_formula(written.condition.span, reporter))
        value = expr.Conditional(value.at, value.kind, condition, value, expr.Constant(value.at, value.kind, None))
    return Formula(scope.draft.header, (), value)


def _of_its_name(panel: Panel, written: WrittenValue) -> tree.Expression:
    """`this.cost` for a card, `you.gold` for a player or a score, and the bare name for the game."""
    at, name = written.at, tree.Name(written.at, written.look.name)
    return name if panel[0] == "game" else tree.Field(at, tree.Name(at, "this" if panel[0] == "card" else "you"), name)
