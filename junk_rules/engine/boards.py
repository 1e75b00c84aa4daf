"""Fills in a machine's `Board`. A map is laid out once and read at every turn, so what follows from it is kept."""

from collections.abc import Hashable, Iterable
from itertools import chain
from operator import itemgetter
from typing import Any

from ..model.kinds import NONE, RuleValue
from . import budget
from .machine import Machine

_MOST_SEARCHES_KEPT, _LONGEST_SEARCH_KEPT = 2000, 1000


def held_by_cards(machine: Machine) -> frozenset[int]:
    """All the cards that the variables of cards hold."""
    board = machine.board
    if board.held is None:
        layout, mentioned = machine.program.layout, list[int]()
        for variable in layout.card_variables_with_cards:
            held: Iterable[Any] = map(itemgetter(variable), machine.card_variables.values())
            mentioned += chain.from_iterable(held) if layout.card_variables[variable].kind.item else held
            machine.work_left -= (len(machine.card_variables) + len(mentioned)) * budget.RANKED
        board.held = frozenset(mentioned)
    return board.held


def places_of_the_board(machine: Machine) -> tuple[int, ...]:
    """Where the cards lie that have variables or are held by one. "No card" is among them, to make it a tuple."""
    board = machine.board
    if board.places_of_all is None:
        board.places_of_all = itemgetter(NONE, NONE, *held_by_cards(machine).union(machine.card_variables))
    return board.places_of_all(machine.place)


def earlier_search(machine: Machine, search: Hashable) -> RuleValue:
    """What it found, or None. It costs as many steps as it did then, so no limit depends on who has searched before."""
    searches = machine.board.searches
    if searches is None or (earlier := searches.get(search)) is None:
        return None
    found, steps = earlier
    machine.spend(steps)
    return found


def keep_search(machine: Machine, search: Hashable, found: RuleValue, steps_left_before: int) -> None:
    board, steps = machine.board, steps_left_before - machine.steps_left
    if board.searches is None or len(board.searches) >= _MOST_SEARCHES_KEPT:
        board.searches = {}
    if steps <= _LONGEST_SEARCH_KEPT:  # Its goals and its route are no longer than its steps, so this bounds memory.
        board.searches[search] = found, steps
