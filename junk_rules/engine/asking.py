"""Puts questions to players.

Each `ask_` function returns True after posting a question. Otherwise the answer was forced or a policy gave it, and it
is already in `machine.result`. That is None where there was nothing to choose, or the player has left the game.
"""

from collections.abc import Sequence
from copy import copy
from typing import Any

from ..base import limits
from ..model.kinds import NONE
from .journal import PAUSED
from .keys import PICK_CARD, Key, key_fields
from .machine import RATION, Arguments, Fault, Machine
from .merging import card_options, other_options, settle
from .program import DONE, NO, YES
from .questions import Offered, Policy, Question
from .splitting import hide_order_of_actions, split

_DONE = key_fields(DONE, 0, ())
_YES_OR_NO: Offered = {key_fields(YES, 0, ()): True, key_fields(NO, 0, ()): False}


def _answer_in_place(machine: Machine, policy: Policy, seat: int, offered: Offered) -> bool:
    """A policy must wait while options have merged or several seats are asked, since both need the routines' frames."""
    if machine.merged is not None or machine.at_once is not None or len(offered) > limits.OPTIONS:
        return False
    key = policy(seat, offered)
    if key is None:
        return False
    machine.steps_left = limits.STEPS  # From here on, this is as in `driver.answer`.
    machine.work_left = RATION
    machine.meter = None
    machine.times_asked[seat] += 1
    machine.result = chosen = offered[key]
    if type(chosen) is list:
        machine.result = settle(machine, chosen)
    return True


def _choice(seat: int, card: int, prompt: int, values: Arguments, offered: Offered) -> Question:
    """A question that is not an `offer`."""
    if len(offered) > limits.OPTIONS:
        raise _too_many()
    question = Question()
    question.seat = seat
    question.prompt = prompt
    question.prompt_values = values
    question.offered = offered
    question.names_seat = True
    question.card = card
    question.gathering = NONE
    question.picked = question.carried = ()
    question.bounds = question.captions = None
    return question


def _too_many() -> Fault:
    return Fault(f"This choice has more than {limits.OPTIONS:,} options.")


def _take_if_forced(machine: Machine, only: Offered) -> bool:
    """For a question with one option. It gives whether that has been taken."""
    if machine.ask_always or machine.merged is not None:
        return False
    (answer,) = only.values()
    machine.result = settle(machine, answer)
    return True


def asks_for_nothing(machine: Machine) -> bool:
    """Whether a player with nothing to choose is asked all the same, with "Done" as the only option."""
    return machine.ask_always and machine.program.revision.empty_choices_are_asked


def confirm(machine: Machine, question: Question, even_if_forced: bool = False) -> bool:
    """The driver calls this for a question in which options have merged, once every routine has paused for it."""
    merged, machine.merged, machine.question = machine.merged, None, None
    assert merged is not None
    if merged:
        split(machine, question, merged)
    if machine.offers_unseen and question.gathering != NONE:
        machine.offers_unseen = False
        hide_order_of_actions(machine, question)
    if len(question.offered) == 1 and not even_if_forced and _take_if_forced(machine, question.offered):
        return False
    if len(question.offered) > limits.OPTIONS:
        raise _too_many()
    machine.question = question
    return True


def ask_again(machine: Machine, earlier: Question, actions: Offered) -> None:
    """Replaces the actions of an offer that is open. It stays open even if that leaves one option."""
    question = machine.question = copy(earlier)
    passing = {key: None for key, answer in earlier.offered.items() if answer is None and key != _DONE}
    question.offered = actions | passing or {_DONE: None}
    if machine.merged is not None:
        confirm(machine, question, even_if_forced=True)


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
    least: int | None = None,
    most: int = 0,
) -> bool:
    """Asks for one of the items, whose kind `site` gives. With `may_stop`, "Done" is on offer too.

    In a choice of several, `least` and `most` are the bounds of the whole choice.
    """
    machine.journal.append(PAUSED)
    count = len(items)
    machine.steps_left -= count
    if site != PICK_CARD:
        offered = other_options(machine, site, items)
    elif count == 1 and not may_stop and not machine.ask_always and seat in machine.playing and items[0] != NONE:
        machine.result = items[0]
        return False
    else:
        offered = card_options(machine, seat, items)
    if not (offered or (asks_for_nothing(machine) and not picked)) or seat not in machine.playing:
        machine.result = machine.merged = None
        return False
    if may_stop or not offered:
        offered[_DONE] = None
    if len(offered) == 1 and _take_if_forced(machine, offered):
        return False
    if machine.policy and _answer_in_place(machine, machine.policy, seat, offered):
        return False
    machine.question = question = _choice(seat, card, prompt, values, offered)
    if least is not None:
        question.picked, question.bounds = picked, (least, most if most < len(picked) + count else len(picked) + count)
    return True


def ask_one_of_a_set(machine: Machine, lacking: Sequence[Arguments], *pick: Any) -> bool:
    """`lacking` has what each allowed set still lacks, and `pick` are the arguments of `ask_pick` up to its bounds."""
    *_, picked, _ = pick
    sizes = set(map(len, lacking)) or {0}
    with_bounds: tuple[Any, ...] = (*pick, len(picked) + min(sizes), len(picked) + max(sizes))
    return ask_pick(machine, *with_bounds)


def ask_menu(
    machine: Machine,
    seat: int,
    card: int,
    prompt: int,
    values: Arguments,
    offered: Offered = _YES_OR_NO,
    captions: dict[int, Arguments] | None = None,
) -> bool:
    """With no options given, it asks for yes or no. `captions` has the values in each item's label."""
    machine.journal.append(PAUSED)
    if not (offered or asks_for_nothing(machine)) or seat not in machine.playing:
        machine.result = None
        return False
    offered = offered or {_DONE: None}
    if len(offered) == 1 and _take_if_forced(machine, offered):
        return False
    if machine.policy and _answer_in_place(machine, machine.policy, seat, offered):
        return False
    machine.question = question = _choice(seat, card, prompt, values, offered)
    question.captions = captions
    return True


def ask_action(
    machine: Machine,
    seat: int,
    prompt: int,
    values: Arguments,
    offered: Offered,
    alone: bool,
    gathering: int,
    carried: Arguments,
    passing: Key | None,
) -> bool:
    """Asks for one of the actions, or for the pass if there is one. `alone` is whether the offer is to this seat only.

    To name a seat that may pass out of turn would show that it holds something to respond with.
    """
    if passing is not None:
        offered[passing] = None
    else:
        offered = offered or {_DONE: None}
        if len(offered) == 1 and _take_if_forced(machine, offered):
            return False
    if machine.policy and _answer_in_place(machine, machine.policy, seat, offered):
        return False
    if len(offered) > limits.OPTIONS:
        raise _too_many()
    machine.question = question = Question()
    question.seat = seat
    question.prompt = prompt
    question.prompt_values = values
    question.offered = offered
    question.names_seat = alone and (seat == machine.current or passing is None)
    question.card = NONE
    question.picked = ()
    question.gathering = gathering
    question.carried = carried
    question.bounds = question.captions = None
    return True
