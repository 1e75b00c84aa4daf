"""A table on which rules can be read for one seat: `show` lines, and advice for bots."""

from itertools import takewhile

from ..engine.layout import NOWHERE, OF_NO_CARD
from ..engine.machine import Copies, Machine
from ..engine.sight import knows_variable, was_shown
from ..model.kinds import NONE
from .knowledge import Knowledge
from .redrawing import loose_references, repoint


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
    return masked
