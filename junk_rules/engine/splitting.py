"""Takes apart again the options that have merged, where something singles out one of their cards.

It comes after `merging`, as a step of its own, because a name in a rule can single out a card. Those names can be read
only once every routine under way has paused and pushed its frame.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from ..model.kinds import NONE
from . import budget
from .keys import Key
from .machine import Machine
from .marks import marks_of, values_by_place
from .merging import first_of
from .questions import Offered, Question, unpack_move
from .sight import seen_face


def split(machine: Machine, question: Question, merged: dict[Key, list[Any]]) -> None:
    """`merged` has, for each option, the answers that were merged into its first. New options follow their old one."""
    groups = {key: [first_of(question.offered[key]), *later] for key, later in merged.items()}
    cards = {card for answers in groups.values() for answer in answers for card in _cards(machine, answer)}
    budget.charge(machine, len(cards) * 3 * budget.CALLED)
    marked = marks_of(machine, cards)
    if not marked and not machine.program.modified_by_place:
        return
    # Among hidden cards it is chance that picks, and what marks them is no business of the chooser's.
    marks = {
        card: (frozenset(Counter(marked.get(card, ())).items()), *values_by_place(machine, card))
        for card in cards
        if not _is_hidden(machine, question.seat, card)
    }
    offered: Offered = {}
    for key, held in question.offered.items():
        kinds: dict[Hashable, list[Any]] = {}
        for answer in groups.get(key, ()):
            kinds.setdefault(tuple(map(marks.get, _cards(machine, answer))), []).append(answer)
        if len(kinds) < 2:
            offered[key] = held
            continue
        first, *others = kinds.values()
        offered[key] = _as_one(machine, question.seat, first)
        free = key
        for answers in others:
            while free in offered or free in question.offered:
                free = machine.program.keys.next_ordinal(free)
            offered[free] = _as_one(machine, question.seat, answers)
    question.offered = offered


def _cards(machine: Machine, answer: Any) -> Sequence[int]:
    """The card that is picked, or the cards that an action is about."""
    if isinstance(answer, int):
        return (answer,)
    move = unpack_move(answer)
    site = machine.program.sites[move.site]
    targets = zip(site.targets, site.kinds, strict=False)
    return [move.arguments[position] for position, kind in targets if kind.base == "card"]


def _is_hidden(machine: Machine, seat: int, card: int) -> bool:
    return card != NONE and seen_face(machine, seat, card) != machine.face[card]


def _as_one(machine: Machine, seat: int, answers: list[Any]) -> Any:
    """The first of them, with any others that differ from it in a hidden card, for chance to pick among."""
    first = _cards(machine, answers[0])

    def differs_unseen(answer: Any) -> bool:
        pairs = zip(first, _cards(machine, answer), strict=True)
        return any(mine != theirs and _is_hidden(machine, seat, mine) for theirs, mine in pairs)

    others = [answer for answer in answers[1:] if differs_unseen(answer)]
    return [answers[0], *others] if others else answers[0]
