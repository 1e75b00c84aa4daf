"""A table on which rules can be read for one seat: `show` lines, values, and advice for bots."""

from collections.abc import Mapping
from itertools import takewhile

from ..engine.at_once import open_questions
from ..engine.in_force import withdraw_all
from ..engine.layout import NOWHERE, OF_NO_CARD
from ..engine.machine import Copies, Machine, OpenBlock, UnderWay
from ..engine.phases import end_lasting
from ..engine.sight import is_secret, knows_variable, was_shown
from ..model.kinds import NONE, innermost_items
from .knowledge import Knowledge
from .redrawing import forget_unseen_deeds, loose_references, repoint


class _VisibleCopies(Copies):
    """Stands for `Machine.copies`, so that naming a card does not find it in a hidden zone."""

    def __init__(self, copies: Copies, real: list[int], masked: list[int]) -> None:
        super().__init__(copies)
        self.real, self.masked = real, masked

    def __getitem__(self, face: int) -> tuple[int, ...]:
        return tuple([card for card in self.get(face, ()) if self.masked[card] == self.real[card]])


def blindfold(machine: Machine, seat: int, knowledge: Knowledge | None = None) -> Machine:
    """A copy for reading only, in which every card is blank unless the seat sees it, or has `knowledge` of it."""
    layout, masked, real = machine.program.layout, machine.clone(), machine.face
    sees, blank = layout.sees[seat], layout.blank
    masked.face = face = [
        own if sees[place] or place == NOWHERE else blank[own] for own, place in zip(real, machine.place, strict=True)
    ]
    is_in_use = len(machine.zones).__gt__  # The tables by place have room for cards that may never be created.
    for card, seats in machine.shown_to.items():
        if was_shown(seats, seat):
            face[card] = real[card]
    if knowledge:
        for place in takewhile(is_in_use, layout.remembered):
            for card in machine.zones[place]:
                if card not in knowledge.pools:
                    face[card] = real[card]
        for place in knowledge.hands:
            masked.zones[place] = tuple(
                sorted(machine.zones[place], key=lambda card: (face[card], knowledge.hints.get(card, 0)))
            )
        # Where such a card lies is just what the seat does not know, so it is nowhere.
        if knowledge.references.table:
            repoint(masked, dict.fromkeys(loose_references(masked, knowledge), NONE))
    if machine.provenance:
        pairs = zip(machine.provenance, face, real, strict=True)
        masked.provenance = [each if shown == own else OF_NO_CARD for each, shown, own in pairs]
    masked.hints = knowledge.hints if knowledge else {}
    for slot in layout.secret_slots:
        if not knows_variable(machine, seat, slot):
            masked.variables[slot] = layout.defaults[slot]
    masked.copies = _VisibleCopies(machine.copies, real, face)
    for hook in machine.program.secret_hooks:
        masked.in_force[hook] = tuple(rule for rule in machine.in_force[hook] if face[rule.card] == real[rule.card])
    for place in takewhile(is_in_use, layout.uncounted):
        if not sees[place]:
            masked.zones[place] = ()
    if machine.program.has_secret_blocks:
        masked.under_way = under_way_for(machine, seat)
        made_secretly = (each for each in masked.lasting if each.is_secret)
        end_lasting(masked, [each for each in made_secretly if seat == NONE or each.rule.owner != seat])
    return masked


class _CopiesByRef(_VisibleCopies):
    """In the order of their refs. That of their numbers would follow each copy through every shuffle."""

    def __init__(self, copies: Copies, real: list[int], masked: list[int], refs: Mapping[int, int]) -> None:
        super().__init__(copies, real, masked)
        self._refs, self._found = refs, dict[int, tuple[int, ...]]()

    def __getitem__(self, face: int) -> tuple[int, ...]:
        found = self._found.get(face)
        if found is None:
            found = super().__getitem__(face)
            if len(found) > 1:
                found = tuple(sorted(found, key=lambda card: self._refs.get(card, 0)))
            self._found[face] = found
        return found


def blindfold_for_a_view(machine: Machine, knowledge: Knowledge) -> Machine:
    masked = blindfold(machine, knowledge.seat, knowledge)
    masked.copies = _CopiesByRef(machine.copies, machine.face, masked.face, knowledge.refs.of)
    return masked


def under_way_for(machine: Machine, seat: int) -> tuple[UnderWay, ...]:
    """What has begun under `secretly:` is only for a seat that is asked in it."""
    if not is_secret(machine) or seat in open_questions(machine):
        return machine.under_way
    return machine.under_way[: machine.under_way.index(OpenBlock(is_secret=True))]


def blindfold_for_any_question(machine: Machine, knowledge: Knowledge) -> Machine:
    """For a value that the seat itself may have written, and so may be after a secret.

    It also hides what a package's own lines have no cause to read: how backs lie in a pile or a hand, which copy of a
    card is which, and what hidden cards would do if a phrase were supposed.
    """
    masked = blindfold(machine, knowledge.seat, knowledge)
    face, hidden = masked.face, {card for card, own in enumerate(machine.face) if masked.face[card] != own}
    withdraw_all(masked, hidden)
    forget_unseen_deeds(masked, knowledge.seat, dict.fromkeys(hidden))

    def all_that_is_known(card: int) -> tuple[int, int, str, list[bool]]:
        is_held = [card in innermost_items(masked.variables[slot]) for slot in masked.program.layout.card_slots]
        return face[card], knowledge.hints.get(card, 0), repr(masked.card_variables.get(card)), is_held

    for place, cards in enumerate(masked.zones):
        if place in knowledge.hands:
            masked.zones[place] = tuple(sorted(cards, key=all_that_is_known))
        elif cards and not knowledge.sees[place] and place not in masked.program.layout.ordered:
            unknown = iter(sorted((card for card in cards if card in hidden), key=face.__getitem__))
            masked.zones[place] = tuple(next(unknown) if card in hidden else card for card in cards)
    in_sight = [card for cards in masked.zones for card in cards if card not in hidden]
    masked.copies = Copies(dict.fromkeys(() if machine.provenance else machine.copies, ()))
    for card in in_sight:
        masked.copies[masked.own_faces.get(card, face[card])] += (card,)
    masked.seed, masked.draws, masked.fixed_chance = b"", 0, None
    return masked
