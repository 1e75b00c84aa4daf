"""Warnings about rules that are well formed, but that give away a secret or can have no effect."""

from ..base.diagnostics import Reporter
from ..base.text import with_article
from ..model import statements as stmt
from ..model import vocabulary
from ..model.declarations import BOX, CardDef, Definition
from ..model.game import Model
from ..model.symbols import Phrase
from .facts import Facts


def warn_of_secrets(facts: Facts, reporter: Reporter) -> None:
    """These hold even if the game has errors elsewhere."""
    for leak in facts.secrecy.leaks.values():
        reporter.add(*leak)


def warn_of_idle_rules(facts: Facts, reporter: Reporter) -> None:
    """These are for a game with no errors, since whatever has an error is missing from the model."""
    for rule in facts.model.rules:
        _warn_if_never_in_force(rule, reporter)
        if isinstance(rule, stmt.Trigger):
            _warn_if_never_fired(facts, rule, reporter)
        elif isinstance(rule, stmt.Action):
            _warn_if_never_offered(facts, rule, reporter)
    for found in _unused(facts.model):
        reporter.add(found.at, "unused-name", f"`{found.name}` is never used.", "Use it, or take it out.")


def _warn_if_never_in_force(rule: stmt.Rule, reporter: Reporter) -> None:
    card = rule.header.holder
    if isinstance(card, CardDef) and rule.while_in is None and not card.active_in:
        message = f"This rule never applies, since {with_article(card.type)} is active in no zone."
        hint = "Give the card or its type `active_in`, or put the rule under `while in ZONE:`."
        reporter.add(rule.header.at, "never-fires", message, hint)


def _warn_if_never_fired(facts: Facts, rule: stmt.Trigger, reporter: Reporter) -> None:
    at, event = rule.header.at, rule.event
    if rule.header.holder is None and rule.subject == "opponents":
        reporter.add(at, "never-fires", "A rule of the game has no owner, and so no opponents.", "Write `players`.")
    if event not in facts.inventory.called and event is not facts.model.start:
        name = event.name if isinstance(event, Phrase) else vocabulary.phrase_of(event).heading
        reporter.add(at, "never-fires", f"This rule never fires, since no rule does `{name}`.")


def _warn_if_never_offered(facts: Facts, action: stmt.Action, reporter: Reporter) -> None:
    for window in action.windows:
        if window not in facts.inventory.offered:
            message = f"Nobody can take this action, since `{window.name}` is never offered."
            hint = f"Write `offer {window.name} to you` where it should be."
            reporter.add(action.header.at, "never-offered", message, hint)


def _unused(model: Model) -> list[Definition]:
    package = model.package
    in_data = {zone for card in package.cards.values() for zone in (card.starts_in, *card.active_in)}
    in_data |= {zone.refill_from for zone in package.zones.values() if zone.refill_from} | {BOX}
    defined: list[Definition] = [*model.values, *model.windows, *package.variables.values()]
    defined += [zone for zone in package.zones.values() if zone.name not in in_data]
    defined += [phrase for phrase in model.phrases if phrase is not model.start]
    return [found for found in defined if found not in model.mentioned]
