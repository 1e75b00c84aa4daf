"""The tables by which the engine finds the cards that lasting rules, limits and modifiers single out."""

from ..analysis.singling import holds_cards, modified_by_place
from ..engine.program import CardsKept
from ..model import statements as stmt
from ..model.walk import limit_key
from . import units
from .assembly import Assembly


def cards_in_moves(assembly: Assembly) -> list[tuple[int, ...]]:
    return [
        tuple(position for position, kind in zip(site.targets, site.kinds, strict=False) if kind.base == "card")
        for site in assembly.sites.all
    ]


def cards_in_lasting(assembly: Assembly) -> dict[int, CardsKept]:
    found = {}
    for rule, number in assembly.numbers.items():
        if isinstance(rule, stmt.Rule) and rule.captures is not None:
            captured = tuple(index for index, each in enumerate(rule.captures) if holds_cards(each.inside.kind))
            reads_this = assembly.facts.passing.reads_this(rule)
            if reads_this or captured:
                found[number] = CardsKept(reads_this, captured, isinstance(rule, stmt.Modifier))
    return found


def cards_in_pending(assembly: Assembly) -> dict[int, tuple[int, ...]]:
    return {
        assembly.numbers[effect]: tuple(index for index, each in enumerate(effect.parameters) if holds_cards(each.kind))
        for effect in assembly.model.pending.values()
        if effect in assembly.numbers
    }


def cards_in_limits(assembly: Assembly) -> dict[int, tuple[int, ...]]:
    """Uses are counted by the number of a rule's body."""
    found = {}
    for unit, number in assembly.numbers.items():
        if isinstance(unit, units.ActionBody):
            key = limit_key(unit.action)
        elif isinstance(unit, (stmt.Trigger, stmt.PhaseTrigger, stmt.Watcher)):
            key, number = limit_key(unit), number + 1
        else:
            continue
        if positions := tuple(index for index, part in enumerate(key) if holds_cards(part.kind)):
            found[number] = positions
    return found


def actions_reading_this(assembly: Assembly) -> frozenset[int]:
    """The bodies of the lasting actions that are about the card that made them, though their labels may not show it."""
    bodies = [(unit.action, number) for unit, number in assembly.numbers.items() if isinstance(unit, units.ActionBody)]
    passing = assembly.facts.passing
    return frozenset(number for action, number in bodies if action.is_lasting and passing.reads_this(action))


def readers_of_values_by_place(assembly: Assembly) -> list[int]:
    """This queues units, so it must come before they are all lowered."""
    targets = modified_by_place(assembly.model, assembly.facts.inventory.rules())
    return [assembly.routine(units.Modified(target)) for target in targets]
