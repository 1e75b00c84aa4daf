"""Which questions a table answers for a person, so that they are stopped only where they may want to act."""

from typing import Literal, get_args

from ..api.game import State
from ..engine.at_once import open_questions
from ..seats.options import Option
from ..seats.views import phases_seen

# When a person wants to be stopped.
#   always: at every question, even one with a single option
#   usually: at each step of their own turn, and wherever else they could do anything but housekeeping
#   seldom: the same, but in the turns of others only during a phase of the game's `wake_on`
#   rarely: only during such a phase, even in their own turn
# A question that cannot be passed always stops them, unless it has a single option.
Stopping = Literal["always", "usually", "seldom", "rarely"]
STOPPINGS: tuple[Stopping, ...] = get_args(Stopping)


def stoppings_in(state: State) -> tuple[Stopping, ...]:
    """With nothing in `wake_on`, `rarely` would pass to the end of the game."""
    can_wake = any(phase.announced for phase in state._machine.program.phases)
    return tuple(each for each in STOPPINGS if can_wake or each != "rarely")


def automatic_answer(state: State, seat: int, stopping: Stopping) -> Option | None:
    """For a seat that owes an answer. None if the person must give it themselves."""
    options = state.options_for(seat)
    if stopping == "always":
        return None
    if len(options) == 1:
        return options[0]
    passing = next((option for option in options if option.kind == "pass"), None)
    is_dozing = stopping == "rarely" or (stopping == "seldom" and state._machine.current != seat)
    if passing and is_dozing and not _is_awake(state, seat):
        return passing
    if passing is None or _is_a_step_of_their_turn(state, seat):
        return None
    return passing if all(option is passing or _is_routine(state, option) for option in options) else None


def _is_a_step_of_their_turn(state: State, seat: int) -> bool:
    """That is when they will do their housekeeping. An offer that goes round the table is no such step."""
    return state._machine.current == seat and open_questions(state._machine)[seat].names_seat


def _is_awake(state: State, seat: int) -> bool:
    waking = {phase.name for phase in state._machine.program.phases if phase.announced}
    return not waking.isdisjoint(phases_seen(state._machine, seat))


def _is_routine(state: State, option: Option) -> bool:
    program = state._machine.program
    return program.keys.site(option._key) in program.look.routine_sites
