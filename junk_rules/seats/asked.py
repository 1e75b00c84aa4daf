"""The open question, as the seat that is asked sees it."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.questions import Question
from ..engine.sight import caption, seen_face
from ..engine.wording import plain, render
from .options import Option, Target


class Identity(NamedTuple):
    """What keeps a game's tokens apart from those of any other game, and from its own before an undo."""

    game_id: str
    undos: int


def prompt_text(machine: Machine, question: Question, names: Sequence[str]) -> str:
    program, face_of = machine.program, partial(seen_face, machine, question.seat)
    return render(program.layout, names, program.sites[question.prompt], question.prompt_values, face_of)


def question_token(machine: Machine, question: Question, identity: Identity, options: Sequence[Option]) -> str:
    """It serves one question of one game. Nothing in it comes from the seed, or from what other seats were asked."""
    seat, prompt = question.seat, prompt_text(machine, question, ())
    asked = *identity, seat, machine.times_asked[seat], prompt, [option.id for option in options]
    return hashlib.sha256(ascii(asked).encode()).hexdigest()[:16]


def question_view(
    machine: Machine, question: Question, names: Sequence[str], identity: Identity, options: Sequence[Option]
) -> JsonObject:
    program = machine.program
    kinds = program.sites[program.keys.site(next(iter(question.offered)))].kinds
    picked = [caption(machine, question.seat, kinds[0], item) for item in question.picked]
    return {
        "prompt": prompt_text(machine, question, names),
        "token": question_token(machine, question, identity, options),
        "picked": [plain(program.layout, kinds[0], item) for item in picked],
        "options": [
            {
                "id": option.id,
                "kind": option.kind,
                "label": option.label,
                "targets": [_target_view(target) for target in option.targets],
            }
            for option in options
        ],
    }


def _target_view(target: Target) -> JsonObject:
    entry: JsonObject = {"kind": target.kind, "value": target.value, "zone": target.zone, "owner": target.owner}
    return entry | {"position": target.position} if target.position else entry
