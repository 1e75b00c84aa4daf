"""Checks advice for bots. Advice names the options that it rates by their label, as the rules spell it."""

from ..base.text import suggest
from ..model.declarations import CardDef, TypeDef
from ..model.expressions import Template
from ..model.game import Advice
from ..model.kinds import NUMBER
from ..model.statements import Holder
from ..model.symbols import Local, Window
from ..syntax import tree
from .expressions import check_as, check_condition
from .scope import Context, Scope


def check_advice(context: Context, node: tree.Advice, holder: Holder) -> list[Advice]:
    """It is checked once for each label that it fits, since each gives it other names to read."""
    label = node.label
    if isinstance(label, tree.Name):
        if label.text != "position" or holder:
            hint = 'Write `advise "Label":`, or in a rules file `advise position:`.'
            context.faults.error(label.at, "unknown-label", f"`{label.text}` cannot be advised on here.", hint)
        return [_rating(context.open_rule(node, has_this=False), node, (), None)]
    # Advice on a card is for that card's own options.
    places = [place for place in context.labels.get(label.text, ()) if holder in (None, place.holder)]
    if not places and isinstance(holder, TypeDef):
        # A type's default for a field is the code of whichever of its cards use it.
        is_a = context.names.package.is_a
        places = [
            each
            for each in context.labels.get(label.text, ())
            if (of := _type_of(each.holder)) and is_a(of, holder.name)
        ]
    # After any error, the label may well stand in something that could not be checked.
    if not places and not context.faults.reporter.errors:
        message = f'No option or question reads "{label.text}".'
        context.faults.error(label.at, "unknown-label", message, suggest(label.text, context.labels))
    advice = []
    for place in places:
        scope = context.open_rule(node, place.holder)
        scope.locals.update(place.locals)
        scope.draft.names_at_its_label = place.all_names
        advice.append(_rating(scope, node, place.parameters, place.about))
    return advice


def _type_of(holder: Holder) -> str | None:
    return None if holder is None else holder.type if isinstance(holder, CardDef) else holder.name


def _rating(scope: Scope, node: tree.Advice, parameters: tuple[Local, ...], about: Template | Window | None) -> Advice:
    rating = check_as(scope, node.value, NUMBER)
    return Advice(
        scope.draft.header, parameters, about, check_condition(scope, node.guard) if node.guard else None, rating
    )
