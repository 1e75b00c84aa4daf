"""Tells of the pending effects that are waiting: whose each is, where it comes from, and what it has kept."""

from collections.abc import Iterator

from ..base.text import fold
from ..model.kinds import NONE
from .moment import Moment
from .places import heading, place
from .readings import source


def pending_called(moment: Moment, label: str) -> list[int]:
    return [effect for effect in moment.machine.pending if fold(moment.card_words(effect)) == fold(label)]


def pending_from(moment: Moment, cards: list[int]) -> list[int]:
    return [effect for effect in moment.machine.pending if moment.machine.provenance[effect].source in cards]


def of_pending(moment: Moment, effect: int) -> Iterator[str]:
    machine, model = moment.machine, moment.inspector.model
    label, (_, you, captured) = moment.layout.faces[machine.face[effect]].label, machine.pending[effect]
    made = next(each for each in model.pending if each.label is label)
    pile, card = machine.zones[machine.place[effect]], machine.provenance[effect].source
    above = len(pile) - 1 - pile.index(effect)
    depth = f"under {above} other{'s' * (above > 1)}" if above else "on top"
    yield f'"{moment.card_words(effect)}" is a pending effect, and lies in {moment.where(effect)}, {depth}.'
    is_gone = card != NONE and moment.has_ceased(card)
    yield f"  It comes from {source(moment, card)} ({place(made.at)})" + ", which has ceased to exist" * is_gone
    block = model.pending[made]
    yield f"  When it is run, {moment.player_words(you)} does {heading(block.body[0].at)}" + " and more" * bool(
        block.body[1:]
    )
    for name, value in zip(block.parameters, captured, strict=True):
        yield f"  `{name.name}` is {moment.words(name.kind, value)}"
