"""Choices that several players make at once.

The rules pause at the top of the block, and answers are *gathered*. To find a seat's next question, its block is
*rehearsed* on a copy of the machine, with the answers that it has given so far. Nothing happens on the real table, so
the order in which answers arrive cannot matter. A seat is done when its rehearsal changes something, or ends.

Then the blocks *run* in seat order. Each question takes the answer that was given to it, if that is still on offer.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..base.errors import RuleError
from ..model.kinds import NONE
from . import journal
from .keys import Key
from .machine import AtOnce, Given, Machine, OpenBlock
from .merging import settle
from .questions import Question

# Runs a machine to its next question.
Run = Callable[[Machine], None]

_STEPS_IN_A_REHEARSAL = 20
# These may come before a question that is asked at once, since they change nothing on the table.
_HARMLESS = (journal.Paused, journal.Acted, journal.Ran, journal.Caused, journal.Veiled)


class AnswerOf(NamedTuple):
    """Stands in for a key, where the answer is not that of the first seat that owes one."""

    seat: int
    key: Key


# What a history holds for each choice.
Answer = Key | AnswerOf


class RehearsalOver(Exception):
    pass


# What generated code calls


def open_block(machine: Machine) -> int:
    """Gives its depth."""
    _stop_any_rehearsal(machine)
    machine.under_way += (OpenBlock(is_secret=False),)
    return len(machine.under_way) - 1


def start_gathering(machine: Machine, seats: tuple[int, ...]) -> bool:
    """It pauses with no question. The driver then calls `gather`."""
    machine.journal.append(journal.PAUSED)
    machine.at_once = AtOnce(
        "gathering", seats, {}, {}, NONE, bool(machine.at_once and holds_back_watchers(machine.at_once))
    )
    return True


def seats_to_run(machine: Machine) -> tuple[int, ...]:
    assert machine.at_once
    return machine.at_once.seats


def begin_turn(machine: Machine, seat: int) -> None:
    """The seat's block is about to run. What the one before it has left unused is dropped."""
    state = machine.at_once
    assert state
    machine.at_once = state._replace(
        seat=seat, given={each: kept for each, kept in state.given.items() if each != state.seat}
    )


def close_block(machine: Machine, outer: AtOnce | None) -> None:
    _stop_any_rehearsal(machine)
    machine.at_once = outer


def is_rehearsal(machine: Machine) -> bool:
    return machine.at_once is not None and machine.at_once.stage == "rehearsing"


def _stop_any_rehearsal(machine: Machine) -> None:
    if is_rehearsal(machine):
        raise RehearsalOver


def holds_back_watchers(state: AtOnce) -> bool:
    return state.stage == "rehearsing" or state.outer_has_answers or any(state.given.values())


# What the driver calls


def is_gathering(machine: Machine) -> bool:
    return machine.at_once is not None and machine.at_once.stage == "gathering"


def gather(machine: Machine, run: Run) -> bool:
    """Finds every seat's question afresh. It gives whether any seat owes an answer, and if not, the blocks may run."""
    state = machine.at_once
    assert state
    found = {seat: rehearse(machine, state, seat, run) for seat in state.seats}
    return _wait_for(machine, state._replace(questions={seat: each for seat, each in found.items() if each}))


def take(machine: Machine, key: Answer, run: Run) -> bool:
    """Keeps an answer. It gives whether any seat still owes one."""
    state = machine.at_once
    assert state
    seat, key = key if isinstance(key, AnswerOf) else (next(iter(state.questions)), key)
    question, questions = state.questions[seat], dict(state.questions)
    given = *state.given.get(seat, ()), Given(question.asker, key, question.offered[key])
    machine.times_asked[seat] += 1
    state = state._replace(given={**state.given, seat: given})
    if following := rehearse(machine, state, seat, run):
        questions[seat] = following
    else:
        del questions[seat]
    return _wait_for(machine, state._replace(questions=questions))


def _wait_for(machine: Machine, state: AtOnce) -> bool:
    machine.question = next(iter(state.questions.values()), None)
    machine.at_once = state if state.questions else state._replace(stage="running")
    return bool(state.questions)


def rehearse(machine: Machine, state: AtOnce, seat: int, run: Run) -> Question | None:
    """The seat's next question, if it has one."""
    machine.steps_left -= _STEPS_IN_A_REHEARSAL
    copy = machine.clone()
    copy.question, copy.at_once = None, AtOnce("rehearsing", (seat,), {seat: state.given.get(seat, ())}, {})
    copy.steps_left = machine.steps_left
    try:
        run(copy)
    except RuleError:  # If it fails on the real table too, that will be reported then.
        return None
    machine.steps_left = copy.steps_left
    if copy.question is None or copy.question.seat != seat or not _is_untouched(copy, machine):
        return None
    copy.question.asker = asker(copy)
    return copy.question


def asker(machine: Machine) -> tuple[int, int]:
    """Which statement of the rules has put the open question."""
    routine, arguments = machine.stack[-1]
    return routine, arguments[machine.program.pause_points[routine].position]


def _is_untouched(copy: Machine, machine: Machine) -> bool:
    return all(isinstance(record, _HARMLESS) for record in copy.records(machine.recorded)) and (
        copy.variables,
        copy.lasting,
        copy.draws,
    ) == (machine.variables, machine.lasting, machine.draws)


def answer_as_given(machine: Machine, question: Question) -> bool:
    """While a block runs or is rehearsed. It gives False if the question must really be put.

    The seat's later answers are then dropped too, since they may have followed from the one that it must give again.
    """
    state = machine.at_once
    assert state
    left = state.given.get(question.seat, ()) if question.seat == state.seat != NONE else ()
    if not left:
        return False
    key = still_on_offer(machine, question, left[0]) if left[0].asker == asker(machine) else None
    machine.at_once = state._replace(given={**state.given, state.seat: () if key is None else left[1:]})
    if key is None:
        return False
    draws = machine.draws
    machine.result, machine.question = settle(machine, question.offered[key]), None
    if state.stage == "rehearsing":
        machine.draws = draws  # To pick a card by its back changes nothing yet.
    return True


def still_on_offer(machine: Machine, question: Question, given: Given) -> Key | None:
    """The same thing, wherever it lies now, or else a twin of it. In an ordered zone no card has a twin."""
    if given.key in question.offered and question.offered[given.key] == given.answer:
        return given.key
    for key, answer in question.offered.items():
        if answer == given.answer and machine.program.keys.site(key) == machine.program.keys.site(given.key):
            return key
    number, _, parts = machine.program.keys.unpack(given.key)
    site = machine.program.sites[number]
    tags = [part for kind, part in zip(site.kinds, parts[: len(site.targets)], strict=False) if kind.base == "card"]
    is_by_position = any(map(machine.program.keys.position, tags))
    return given.key if given.key in question.offered and not is_by_position else None


# What hosts call


def open_questions(machine: Machine) -> dict[int, Question]:
    """By seat. The first is `machine.question`."""
    if machine.at_once and machine.at_once.questions:
        return dict(machine.at_once.questions)
    return {machine.question.seat: machine.question} if machine.question else {}


def put_first(machine: Machine, seat: int) -> None:
    """If the seat is one of several that owe an answer, its question becomes `machine.question`."""
    state = machine.at_once
    if state and seat in state.questions:
        _wait_for(machine, state._replace(questions={seat: state.questions[seat], **state.questions}))
