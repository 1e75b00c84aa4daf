"""Finds what singles out one copy of a card from another that looks the same and lies in the same place.

A *mark* is one thing that refers to a card: a variable, a lasting rule, a pending effect, a used limit, or a name in a
rule that is under way. Two copies are as good as each other only if their marks are equal.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from operator import itemgetter

from ..model.kinds import NONE, RuleValue, innermost_items
from . import budget
from .boards import held_by_cards
from .failures import FAILURES
from .machine import Machine
from .uses import counted_keys

# A card, or a list of cards, and what holds it.
_Reference = tuple[RuleValue, Hashable]

_THE_CARD = "the card"
_ROUTINE = itemgetter(0)  # of a frame


def may_mark_any(machine: Machine) -> bool:
    """A quick first look at all that `_references` reads."""
    program = machine.program
    if program.layout.card_slots or program.layout.card_variables_with_cards or program.cards_in_limits:
        return True
    if machine.own_faces or machine.latches or machine.pending or (machine.lasting and program.cards_in_lasting):
        return True
    machine.work_left -= len(machine.stack) * budget.VISITED
    return not program.cards_in_frames.keys().isdisjoint(map(_ROUTINE, machine.stack))


def marks_of(machine: Machine, cards: set[int]) -> dict[RuleValue, list[Hashable]]:
    """By card, for those of these that have any. The routines that are under way must all have pushed their frames."""
    marks: dict[RuleValue, list[Hashable]] = {}
    work = 0
    for held, mark in _references(machine, cards):
        items = innermost_items(held)
        work += budget.CALLED + len(items) * budget.COMPARED
        if not cards.isdisjoint(items):
            for card in filter(cards.__contains__, items):
                marks.setdefault(card, []).append(mark)
    budget.charge(machine, work)
    return marks


def _references(machine: Machine, cards: set[int]) -> Iterator[_Reference]:
    """All that refer to any of these cards, and others too."""
    program, layout = machine.program, machine.program.layout
    for slot in layout.card_slots:
        held = machine.variables[slot]
        if held if type(held) is tuple else held in cards:
            yield held, ("variable", slot)
    # A board may have such a variable on each of its rooms, so they are all ruled out at once if they can be.
    if layout.card_variables_with_cards and not cards.isdisjoint(held_by_cards(machine)):
        for variable in layout.card_variables_with_cards:
            for holder, values in machine.card_variables.items():
                yield values[variable], ("variable of a card", holder, variable)
    for card, face in machine.own_faces.items():
        yield card, ("own face", face)
    for (rule, card, serial), seats in machine.latches.items():
        if not serial:
            yield card, ("latch", rule, seats)
    if program.cards_in_limits:
        for rule, key, count in counted_keys(machine):
            for position in program.cards_in_limits.get(rule, ()):
                yield key[position], ("limit", rule, _without(key, position), count)
    if machine.lasting:
        yield from _in_lasting_rules(machine)
    for card, effect in machine.pending.items():
        yield machine.provenance[card].source, ("source", card)
        for position in program.cards_in_pending[effect.routine]:
            yield effect.captured[position], ("pending effect", card, position)
    machine.work_left -= (len(machine.stack) + len(layout.card_slots)) * budget.VISITED
    for depth, (routine, frame) in enumerate(machine.stack):
        if routine in program.cards_in_frames:
            named = program.cards_in_frames[routine]
            for position in named.by_pause.get(frame[named.pause_position], ()):
                yield frame[position], ("name", depth, position)


def _without(values: Sequence[RuleValue], position: int) -> Hashable:
    """The same for each card that could stand at that position. A list there is the same for all of its cards."""
    held = values[position]
    return *values[:position], held if isinstance(held, tuple) else _THE_CARD, *values[position + 1 :]


def _in_lasting_rules(machine: Machine) -> Iterator[_Reference]:
    """Copies that have had the same modifiers in the same order are alike again. Any other rule sets its card apart."""
    machine.work_left -= len(machine.lasting) * budget.VISITED
    modifiers_so_far = Counter[RuleValue]()
    for phase, until_begins, seat, opening, _, rule, _ in machine.lasting:
        if kept := machine.program.cards_in_lasting.get(rule.rule):
            values = (rule.card if kept.reads_this else NONE, *rule.captured_values)
            for position in [0] * kept.reads_this + [each + 1 for each in kept.captured]:
                if kept.is_modifier:
                    modifiers_so_far[values[position]] += 1
                    made = rule.rule, rule.owner, _without(values, position), phase, until_begins, seat, opening
                    yield values[position], ("modifier", made, modifiers_so_far[values[position]])
                else:
                    yield values[position], ("lasting rule", rule.age, position)


def values_by_place(machine: Machine, card: int) -> Iterable[object]:
    """The card's values, of those that some modifier changes by where a card lies, as `top(row).power` does."""
    steps_before = machine.steps_left
    for routine in machine.program.modified_by_place:
        try:
            yield machine.program.routines[routine](machine, card)
        except FAILURES:
            yield None  # No rule has asked for this value, so that it cannot be worked out is no rule's fault.
        steps, machine.steps_left = steps_before - machine.steps_left, steps_before
        budget.charge(machine, (1 + steps) * budget.CALLED)
