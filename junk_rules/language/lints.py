"""Warnings about rules that are well formed but can have no effect."""

from ..model.declarations import BOX, CardDef, Definition
from .context import Context
from .terms import Phrase, Rule, Window


def lint(context: Context) -> None:
    checked, package = context.checked, context.package
    for rule in checked.rules:
        _lint_rule(context, rule)
    zones = {zone for card in package.cards.values() for zone in (card.starts_in, *card.active_in)}
    zones |= {zone.refill_from for zone in package.zones.values() if zone.refill_from} | {BOX}
    names: list[Definition] = [*checked.values, *checked.windows, *package.variables.values()]
    names += [zone for zone in package.zones.values() if zone.name not in zones]
    unused = [found for found in names if found not in context.used]
    unused += [found for found in checked.phrases if found not in context.used and found is not checked.start]
    for found in unused:
        context.reporter.add(found.at, "unused-name", f"`{found.name}` is never used.", "Use it, or take it out.")


def _lint_rule(context: Context, rule: Rule) -> None:
    at, holder, warn = rule.routine.at, rule.routine.holder, context.reporter.add
    if isinstance(holder, CardDef) and rule.zones is None and not holder.active_in:
        message = f"This rule never applies, since a {holder.type} is active in no zone."
        warn(
            at, "never-fires", message, "Give the card or its type `active_in`, or put the rule under `while in ZONE:`."
        )
    if holder is None and rule.subject == "opponents":
        warn(at, "never-fires", "A rule of the game has no owner, and so no opponents.", "Write `players`.")
    for _, target in rule.hooks:
        if isinstance(target, Window) and ("offer", target) not in context.used:
            message = f"Nobody can take this action, since `{target.name}` is never offered."
            warn(at, "never-offered", message, f"Write `offer {target.name} to you` where it should be.")
        elif (
            isinstance(target, Phrase) and ("call", target) not in context.used and target is not context.checked.start
        ):
            warn(at, "never-fires", f"This rule never fires, since no rule does `{target.name}`.")
