"""The open question, as the seat that is asked sees it."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.merging import first_of
from ..engine.program import Program
from ..engine.questions import Question
from ..engine.sight import caption, seen_face
from ..engine.wording import plain, render
from ..model.kinds import NONE
from .knowledge import Knowledge
from .options import Option, Target
from .pointing import Pointer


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
    machine: Machine, question: Question, names: Sequence[str], knowledge: Knowledge, options: Sequence[Option]
) -> JsonObject:
    """All but its token."""
    program, pointer = machine.program, Pointer(machine, knowledge, question)
    kinds = program.sites[program.keys.site(next(iter(question.offered)))].kinds if question.picked else ()
    picked = [caption(machine, question.seat, kinds[0], item) for item in question.picked]
    least, most = _bounds(machine, question, options)
    return {
        "prompt": prompt_text(machine, question, names),
        "source": pointer.source(question.card),
        "window": None if question.gathering == NONE else program.offers[question.gathering][0].name,
        "min": least,
        "max": most,
        "picked": [plain(program.layout, kinds[0], item) for item in picked],
        "picked_refs": pointer.of_picked(kinds[0]) if picked else [],
        "options": [_option_view(program, option, question.offered[option._key], pointer) for option in options],
    }


def _bounds(machine: Machine, question: Question, options: Sequence[Option]) -> tuple[int | None, int | None]:
    """How many things the whole choice can come to. That could give away the size of a pile that nobody counts."""
    if question.bounds is None:
        kinds = {option.kind for option in options}
        return int("done" not in kinds), int(kinds != {"done"})
    layout, answers = machine.program.layout, question.offered
    cards = [first_of(answers[option._key]) for option in options if option.kind == "card"]
    unseen = {machine.place[card] for card in cards if not layout.sees[question.seat][machine.place[card]]}
    least, most = question.bounds
    return (max(0, min(least, most)), max(0, most)) if unseen.isdisjoint(layout.uncounted) else (None, None)


def _option_view(program: Program, option: Option, answer: object, pointer: Pointer) -> JsonObject:
    site = program.keys.site(option._key)
    source, targets, refs = pointer.of_option(program.sites[site], answer)
    return {
        "id": option.id,
        "kind": option.kind,
        "label": option.label,
        "targets": list(map(_target_view, option.targets, targets)),
        "source": source,
        "refs": refs,
        "routine": site in program.look.routine_sites,
    }


def _target_view(target: Target, refs: JsonObject) -> JsonObject:
    entry = {"kind": target.kind, "value": target.value, "zone": target.zone, "owner": target.owner, **refs}
    return entry | {"position": target.position} if target.position else entry
