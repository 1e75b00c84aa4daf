"""Takes apart again the options that have merged, where something singles out one of their cards.

It comes after `merging`, as a step of its own, because a name in a rule can single out a card. Those names can be read
only once every routine under way has paused and pushed its frame.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from . import budget
from .keys import Key
from .machine import Machine
from .marks import marks_of, may_mark_any, values_by_place
from .merging import first_of
from .questions import Offered, Question
from .sight import is_hidden


def split(machine: Machine, question: Question, merged: dict[Key, list[Any]]) -> None:
    """`merged` has, for each option, the answers that were merged into its first. New options follow their old one."""
    if not (machine.program.modified_by_place or may_mark_any(machine)):
        return
    cards = _cards_in_any(machine, question, merged)
    machine.work_left -= len(cards) * 3 * budget.CALLED
    marked = marks_of(machine, cards)
    if not marked and not machine.program.modified_by_place:
        return
    # Among hidden cards it is chance that picks, and what marks them is no business of the chooser's.
    marks = {
        card: (frozenset(Counter(marked.get(card, ())).items()), *values_by_place(machine, card))
        for card in cards
        if not is_hidden(machine, question.seat, card)
    }
    offered: Offered = {}
    for key, held in question.offered.items():
        kinds: dict[Hashable, list[Any]] = {}
        for answer in (first_of(held), *merged[key]) if key in merged else ():
            kinds.setdefault(tuple(map(marks.get, cards_of(machine, answer))), []).append(answer)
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


def cards_of(machine: Machine, answer: Any) -> Sequence[int]:
    """The card that is picked, or the cards that an action is about."""
    if isinstance(answer, int):
        return (answer,)
    site, _, arguments, _ = answer
    return [arguments[position] for position in machine.program.cards_in_moves[site]]


def _cards_in_any(machine: Machine, question: Question, merged: dict[Key, list[Any]]) -> set[int]:
    """`cards_of` every answer to an option that has merged. It is written out, since most questions come no further."""
    cards: set[int] = set()
    for key, later in merged.items():
        first = question.offered[key]
        for answer in (first[0] if type(first) is list else first, *later):
            if type(answer) is int:
                cards.add(answer)
            else:
                site, _, arguments, _ = answer
                for position in machine.program.cards_in_moves[site]:
                    cards.add(arguments[position])
    return cards


def _as_one(machine: Machine, seat: int, answers: list[Any]) -> Any:
    """The first of them, with any others that differ from it in a hidden card, for chance to pick among."""
    first = cards_of(machine, answers[0])

    def differs_unseen(answer: Any) -> bool:
        pairs = zip(first, cards_of(machine, answer), strict=True)
        return any(mine != theirs and is_hidden(machine, seat, mine) for theirs, mine in pairs)

    others = [answer for answer in answers[1:] if differs_unseen(answer)]
    return [answers[0], *others] if others else answers[0]


def hide_order_of_actions(machine: Machine, question: Question) -> None:
    """Sorts the options of each action that takes a card from out of sight. They came in the order of those cards."""
    keys, sees = machine.program.keys, machine.program.layout.sees[question.seat]
    first_of_site: dict[int, int] = {}
    unseen_sites = set()
    for key, answer in question.offered.items():
        first_of_site.setdefault(keys.site(key), len(first_of_site))
        if answer is not None and not all(sees[machine.place[card]] for card in cards_of(machine, first_of(answer))):
            unseen_sites.add(keys.site(key))

    def public_order(key: Key) -> tuple[int, object]:
        site, ordinal, parts = keys.unpack(key)
        return first_of_site[site], (parts, ordinal) if site in unseen_sites else ()

    if unseen_sites:
        question.offered = {key: question.offered[key] for key in sorted(question.offered, key=public_order)}
