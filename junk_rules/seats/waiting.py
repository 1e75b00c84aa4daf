"""Whom a view may name as the seat that the game waits for."""

from collections.abc import Iterator

from ..engine.at_once import open_questions
from ..engine.machine import Frame, Machine
from ..engine.program import PausePoint, Program
from ..engine.questions import Question


def pause_point(program: Program, frame: Frame) -> PausePoint | None:
    """None for the engine's own routines, and for one that has not begun."""
    routine, arguments = frame
    points = program.pause_points.get(routine)
    number = arguments[points.position] if points and len(arguments) > points.position else 0
    return points.in_order[number - 1] if points and number else None


def pause_points(machine: Machine) -> Iterator[PausePoint]:
    """Innermost first."""
    return filter(None, (pause_point(machine.program, frame) for frame in reversed(machine.stack)))


def waiting_for(machine: Machine, seat: int) -> int | None:
    """Another seat is named only if its being asked could depend on nothing hidden."""
    question = machine.question
    if seat in open_questions(machine):
        return seat
    if question is None or machine.at_once or not question.names_seat:
        return None
    points = list(pause_points(machine))
    if any(point.is_veiled for point in points):
        return None
    return (
        question.seat
        if machine.ask_always or points[0].is_always_asked or _has_a_public_choice(machine, question)
        else None
    )


def _has_a_public_choice(machine: Machine, question: Question) -> bool:
    """Whether it would have had two options, whatever is hidden. Those of one action may merge, and count as one."""
    program = machine.program
    return len(program.public_sites.intersection(map(program.keys.site, question.offered))) > 1
