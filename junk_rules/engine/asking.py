"""Puts questions to players.

Each `ask_` function returns True after posting a question. Otherwise nobody had to be asked, and the answer is already
in `machine.result`. That is None where there was nothing to choose, or where the player has left the game.
"""

from collections.abc import Sequence
from typing import Any

from ..base import limits
from ..model.kinds import NONE
from .journal import PAUSED
from .keys import PICK_CARD, Key, key_fields
from .machine import Arguments, Fault, Machine
from .merging import card_options, other_options, settle
from .program import DONE, NO, YES
from .questions import Offered, Question
from .splitting import hide_order_of_actions, split

_DONE = key_fields(DONE, 0, ())
_YES_OR_NO: Offered = {key_fields(YES, 0, ()): True, key_fields(NO, 0, ()): False}


def _too_many() -> Fault:
    return Fault(f"This choice has more than {limits.OPTIONS:,} options.")


def _post(machine: Machine, question: Question) -> bool:
    count = len(question.offered)
    if count == 1 and not machine.ask_always and machine.merged is None:
        (answer,) = question.offered.values()
        machine.result = settle(machine, answer)
        return False
    if count > limits.OPTIONS:
        raise _too_many()
    machine.question = question
    return True


def asks_for_nothing(machine: Machine) -> bool:
    """Whether a player with nothing to choose is asked all the same, with "Done" as the only option."""
    return machine.ask_always and machine.program.revision.empty_choices_are_asked


def confirm(machine: Machine, question: Question) -> bool:
    """The driver calls this for a question in which options have merged, once every routine has paused for it."""
    merged, machine.merged, machine.question = machine.merged, None, None
    assert merged is not None
    if merged:
        split(machine, question, merged)
    if machine.offers_unseen and question.gathering != NONE:
        machine.offers_unseen = False
        hide_order_of_actions(machine, question)
    return _post(machine, question)


def ask_pick(
    machine: Machine,
    seat: int,
    card: int,
    prompt: int,
    values: Arguments,
    site: int,
    items: Sequence[int],
    picked: Arguments,
    may_stop: bool,
) -> bool:
    """Asks for one of the items, whose kind `site` gives. With `may_stop`, "Done" is on offer too."""
    machine.journal.append(PAUSED)
    count = len(items)
    machine.steps_left -= count
    if site != PICK_CARD:
        offered = other_options(machine, site, items)
    elif count == 1 and not may_stop and not machine.ask_always and seat in machine.playing and items[0] != NONE:
        machine.result = items[0]
        return False
    else:
        offered = machine.program.keys.by_tag(seat, items, machine.place, machine.face)
        if len(offered) < count:  # Some are hidden, or look alike.
            offered = card_options(machine, seat, items)
        elif 1 < count <= limits.OPTIONS and not may_stop and seat in machine.playing:  # This is the usual case.
            machine.question = Question(seat, prompt, values, offered, card, picked, True)
            return True
    if not (offered or (asks_for_nothing(machine) and not picked)) or seat not in machine.playing:
        machine.result = machine.merged = None
        return False
    if may_stop or not offered:
        offered[_DONE] = None
    return _post(machine, Question(seat, prompt, values, offered, card, picked, True))


def ask_one_of_several(machine: Machine, least: int, most: int, *pick: Any) -> bool:
    """`pick` are the arguments of `ask_pick`. The bounds are those of the whole choice."""
    if not ask_pick(machine, *pick):
        return False
    *_, items, picked, _ = pick
    assert machine.question
    most = max(0, min(most, len(picked) + len(items)))
    machine.question.bounds = max(0, min(least, most)), most
    return True


def ask_one_of_a_set(machine: Machine, lacking: Sequence[Arguments], *pick: Any) -> bool:
    """`lacking` has what each allowed set still lacks."""
    *_, picked, _ = pick
    sizes = set(map(len, lacking)) or {0}
    return ask_one_of_several(machine, len(picked) + min(sizes), len(picked) + max(sizes), *pick)


def ask_menu_about_cards(machine: Machine, captions: dict[int, Arguments], *menu: Any) -> bool:
    """`menu` are the arguments of `ask_menu`, and `captions` the values in each item's label."""
    if not ask_menu(machine, *menu):
        return False
    assert machine.question
    machine.question.captions = captions
    return True


def ask_menu(machine: Machine, seat: int, card: int, prompt: int, values: Arguments, offered: Offered) -> bool:
    machine.journal.append(PAUSED)
    if not (offered or asks_for_nothing(machine)) or seat not in machine.playing:
        machine.result = None
        return False
    return _post(machine, Question(seat, prompt, values, offered or {_DONE: None}, card, (), True))


def ask_may(machine: Machine, seat: int, card: int, prompt: int, values: Arguments) -> bool:
    return ask_menu(machine, seat, card, prompt, values, _YES_OR_NO)


def ask_action(
    machine: Machine,
    seat: int,
    prompt: int,
    values: Arguments,
    offered: Offered,
    alone: bool,
    gathering: int,
    carried: Arguments,
) -> bool:
    """Asks for one of the actions, with no pass. `alone` is whether the offer is to this seat only."""
    return _post(machine, Question(seat, prompt, values, offered or {_DONE: None}, NONE, (), alone, gathering, carried))


def ask_action_or_pass(
    machine: Machine,
    seat: int,
    prompt: int,
    values: Arguments,
    offered: Offered,
    alone: bool,
    gathering: int,
    carried: Arguments,
    passing: Key,
) -> bool:
    """To name a seat that is asked out of turn would show that it holds something to respond with."""
    offered[passing] = None
    if len(offered) > limits.OPTIONS:
        raise _too_many()
    names_seat = alone and seat == machine.current
    machine.question = Question(seat, prompt, values, offered, NONE, (), names_seat, gathering, carried)
    return True
