"""The open question, as the seat that is asked sees it."""

import hashlib
from collections.abc import Sequence
from functools import partial

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.questions import Question
from ..engine.sight import caption, seen_face
from ..engine.wording import plain, render
from .options import Option


def prompt_text(machine: Machine, question: Question, names: Sequence[str]) -> str:
    program, face_of = machine.program, partial(seen_face, machine, question.seat)
    return render(program.layout, names, program.sites[question.prompt], question.prompt_values, face_of)


def question_token(machine: Machine, question: Question, names: Sequence[str], options: Sequence[Option]) -> str:
    """It changes with each question put to a seat, and holds nothing that the seat does not know."""
    seat = question.seat
    asked = seat, machine.times_asked[seat], prompt_text(machine, question, names), [option.id for option in options]
    return hashlib.sha256(ascii(asked).encode()).hexdigest()[:16]


def question_view(machine: Machine, question: Question, names: Sequence[str], options: Sequence[Option]) -> JsonObject:
    program = machine.program
    kinds = program.sites[program.keys.site(next(iter(question.offered)))].kinds
    picked = [caption(machine, question.seat, kinds[0], item) for item in question.picked]
    return {
        "prompt": prompt_text(machine, question, names),
        "token": question_token(machine, question, names, options),
        "picked": [plain(program.layout, kinds[0], item) for item in picked],
        "options": [
            {
                "id": option.id,
                "kind": option.kind,
                "label": option.label,
                "targets": [
                    {"kind": to.kind, "value": to.value, "zone": to.zone, "owner": to.owner} for to in option.targets
                ],
            }
            for option in options
        ],
    }
