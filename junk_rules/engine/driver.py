"""The interpreter's loop: it resumes frames until someone must choose or the game is over.

Routines call each other as plain Python functions. When one must ask, it pushes a frame and returns True, and so does
each of its callers on the way out. The driver later calls each again with its frame, innermost first.

After every `_CALLS_AT_A_TIME` calls they all do the same with no question. That keeps Python's own stack short,
however long a chain of rules grows.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from ..base import limits
from ..base.stack import more_stack
from ..model.kinds import NONE, RuleValue
from . import at_once, budget
from .asking import ask_again, confirm
from .failures import FAILURES, rule_error
from .keys import Key
from .laying_out import lay_out
from .leaving import Leave, StartedOver
from .machine import RATION, Fault, Machine, Outcome
from .merging import settle
from .questions import Policy

_CALLS_AT_A_TIME = 60


class WithChance(NamedTuple):
    """In a game with explicit chance: a choice, and all that has come up between it and the next question."""

    choice: at_once.Answer | None  # None for the start of the game
    outcomes: tuple[int, ...]
    ids: tuple[str, ...]  # of those outcomes, for a save


# What takes a game from one question to the next. A history is a list of these.
Decision = at_once.Answer | WithChance


class _Finished(Exception):
    pass


def finish(machine: Machine, scores: Sequence[int] | None, winners: Sequence[int] | None) -> None:
    """With no winners given, the highest scores win. With no scores given, each winner scores 1. A team wins as one."""
    if winners is None:
        assert scores is not None
        winners = [seat for seat in machine.seats if scores[seat] == max(scores)]
    team_of = machine.program.layout.team_of
    won = tuple(seat for seat in machine.seats if any(team_of[seat] == team_of[winner] for winner in winners))
    machine.outcome = Outcome(
        tuple(int(seat in won) for seat in machine.seats) if scores is None else tuple(scores), won
    )
    raise _Finished


def start_over(machine: Machine) -> None:
    raise StartedOver


def _restart(machine: Machine) -> None:
    layout = machine.program.layout
    machine.spend(100 + len(machine.place) + len(machine.zones))
    for slot, (variable, _) in enumerate(layout.slots):
        if variable and not variable.outlasts_a_restart:
            machine.variables[slot] = variable.default
    machine.current, machine.playing, machine.sitting_out, machine.at_once = 0, machine.seats, (), None
    machine.lasting, machine.latches, machine.under_way = (), {}, ()
    machine.limits_used, machine.limits_set_aside = {}, {}
    clock_before = machine.clock
    lay_out(machine)
    rebuilt = machine.clock - clock_before + len(layout.slots) + len(layout.faces) + len(machine.in_force)
    budget.charge(machine, rebuilt * budget.CALLED)
    machine.stack[:] = [(machine.program.start, (0, NONE))]


def begin(machine: Machine, routine: int) -> None:
    """Starts a phrase or an effect as the current player, and runs to the first question."""
    get_ready(machine, routine)
    run(machine)


def get_ready(machine: Machine, routine: int) -> None:
    """All of `begin` but the running."""
    machine.stack.append((routine, (machine.current, NONE)))
    machine.steps_left, machine.work_left, machine.meter = limits.STEPS, RATION, None


def has_begun(machine: Machine) -> bool:
    """False between `get_ready` and `run`."""
    return len(machine.stack) != 1 or machine.stack[0][1] != (machine.current, NONE)


def run(machine: Machine) -> None:
    answer(machine, None)


def answer(machine: Machine, key: Decision | None) -> None:
    """Takes the option with this key, which must be on offer, and runs to the next question. With None it just runs.

    After a RuleError or a `TapeRanOut` the machine is of no further use.
    """
    if type(key) is WithChance:
        machine.tape = iter(key.outcomes)
        answer(machine, key.choice)
        machine.tape = None
        return
    question = machine.question
    if question is not None and key is not None:
        machine.steps_left = limits.STEPS
        machine.work_left = RATION
        machine.meter = None
        if machine.at_once is None or machine.at_once.stage != "gathering":
            machine.times_asked[question.seat] += 1
            machine.result = chosen = question.offered[key]  # type: ignore[index]
            if type(chosen) is list:
                machine.result = settle(machine, chosen)
            machine.question = None
        elif at_once.take(machine, key, run):  # type: ignore[arg-type]
            return
    routines, stack = machine.program.routines, machine.stack
    machine.calls_left = _CALLS_AT_A_TIME
    try:
        while stack:
            routine, arguments = stack.pop()
            waiting = len(stack)
            try:
                if routines[routine](machine, *arguments):
                    if len(stack) > waiting + 1:  # The new frames came innermost first, and that one must be on top.
                        stack[waiting:] = stack[: waiting - 1 : -1] if waiting else stack[::-1]
                    question = machine.question
                    if question is None:
                        if not at_once.is_gathering(machine):
                            _allow_more_calls(machine)
                        elif at_once.gather(machine, run):
                            return
                    elif (machine.merged is None or confirm(machine, question)) and (
                        machine.at_once is None or not at_once.answer_as_given(machine, question)
                    ):
                        return
            except Leave as leave:
                _unwind(machine, leave.depth)
            except (_Finished, at_once.RehearsalOver):
                stack.clear()
                machine.under_way, machine.at_once = (), None
            except StartedOver:
                _restart(machine)
    except FAILURES as failure:
        raise rule_error(machine, failure) from None


def play_out(machine: Machine, policy: Policy) -> None:
    """Has a policy answer every question, until the game is over or the policy gives None.

    Most questions are then answered in place, with no pause. The game is the same as if each had been put. A policy
    that has given None is asked the same once more, and must give None again.
    """
    machine.policy = policy
    try:
        while (question := machine.question) and (key := policy(question.seat, question.offered)) is not None:
            answer(machine, key)
    finally:
        machine.policy = None


def offer_again(machine: Machine) -> None:
    """Gathers the actions of an open offer afresh, after a change to the table that no rule has made."""
    question = machine.question
    if question is None or question.gathering == NONE or machine.at_once:
        return
    try:
        ask_again(machine, question, evaluate(machine, question.gathering, question.seat, question.carried))
    except FAILURES as failure:
        raise rule_error(machine, failure) from None


def chooser_and_key(machine: Machine, step: Decision | None) -> tuple[int | None, Key | None]:
    """Of a step that is about to be taken. Both are None for the start of a game."""
    choice = step.choice if isinstance(step, WithChance) else step
    if isinstance(choice, at_once.AnswerOf):
        return choice
    return (machine.question.seat, choice) if machine.question else (None, None)


def _allow_more_calls(machine: Machine) -> None:
    machine.calls_left = _CALLS_AT_A_TIME
    machine.spend(_CALLS_AT_A_TIME)
    budget.charge(machine, _CALLS_AT_A_TIME * budget.CALLED)
    if len(machine.stack) > limits.FRAMES and _authored_frames(machine) > limits.FRAMES:
        raise Fault(f"Rules set each other off more than {limits.FRAMES:,} deep. Is there a loop?")


def _authored_frames(machine: Machine) -> int:
    """The phrases and rules under way. The stack also has the routines that join an event to its rules."""
    budget.charge(machine, len(machine.stack) * budget.VISITED)
    return sum(map(machine.program.origins.__contains__, map(itemgetter(0), machine.stack)))


def _unwind(machine: Machine, depth: int) -> None:
    """Drops paused routines down to one that must act on a `Leave`, which raises it again when it goes on."""
    stack = machine.stack
    while stack and stack[-1][0] not in machine.program.catching:
        stack.pop()
    machine.leaving = depth if stack else None


def evaluate(machine: Machine, routine: int, *arguments: object) -> Any:
    """Calls a routine that changes nothing, and gives its value."""
    machine.steps_left = limits.STEPS
    machine.work_left = RATION
    machine.meter = None
    try:
        return machine.program.routines[routine](machine, *arguments)
    except FAILURES as failure:
        raise rule_error(machine, failure) from None


def suppose(machine: Machine, routine: int, *arguments: RuleValue) -> Machine:
    """A copy of the machine on which a phrase has run."""
    machine.spend(20 + (len(machine.place) + len(machine.zones)) // 64)
    copied = (machine.variables, machine.card_variables, machine.in_force, machine.limits_used, machine.stack)
    budget.charge(machine, sum(map(len, copied)) * budget.HASHED)
    copy = machine.clone()
    copy.stack, copy.question, copy.at_once, copy.ask_always = [(routine, arguments)], None, None, False
    copy.steps_left, copy.work_left, copy.meter = machine.steps_left, machine.work_left, budget.meter_of(machine)
    with more_stack:  # The phrase may itself read something that supposes.
        run(copy)
    if copy.question or copy.draws != machine.draws:
        raise Fault("A phrase after `supposing` must not ask anyone or use chance.")
    return copy
