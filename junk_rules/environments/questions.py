"""The part of an observation that says what a seat is being asked."""

import zlib

from ..base.json_types import JsonObject
from ..engine.machine import Machine
from ..engine.program import Program
from ..engine.questions import Question
from ..engine.sight import caption, seen_face
from ..model.kinds import NONE, innermost_items
from .actions import pattern_of
from .vector import Amounts, Vector

_NUMBERS_IN_A_PROMPT, _BITS_FOR_WORDS = 4, 16


class QuestionPart:
    """A prompt goes by its words, so two that read the same do not show which line of the rules is asking."""

    def __init__(self, program: Program, players: int, vector: Vector) -> None:
        self._program, self._starts = program, vector.starts
        faces, seats = [face.name for face in program.layout.faces], [f"seat {seat}" for seat in range(players)]
        for pattern in dict.fromkeys(pattern_of(site) for site in program.sites if site.role == "prompt"):
            vector.reserve(("prompt", pattern), "question", [pattern or "(no words)"])
        for name in dict.fromkeys(windows[0].name for windows in program.offers.values()):
            vector.reserve(("window", name), "question's window", [name])
        vector.reserve("bounds", "question's picks", ["fewest", "most", "so far"])
        vector.reserve("source", "question's source", faces)
        vector.reserve("prompt's faces", "question names", faces)
        vector.reserve("prompt's seats", "question names", seats)
        vector.reserve("prompt's numbers", "question's number", [str(n + 1) for n in range(_NUMBERS_IN_A_PROMPT)])
        vector.reserve("prompt's words", "question's other words", [f"bit {n}" for n in range(_BITS_FOR_WORDS)])

    def encode(self, machine: Machine, question: Question, asked: JsonObject) -> Amounts:
        """`asked` is the question as the seat's view has it."""
        starts = self._starts
        yield starts["prompt", pattern_of(self._program.sites[question.prompt])], 1
        if asked["window"]:
            yield starts["window", asked["window"]], 1
        yield from enumerate((asked["min"] or 0, asked["max"] or 0, len(asked["picked"])), starts["bounds"])
        if asked["source"]:
            yield starts["source"] + int(seen_face(machine, question.seat, question.card)), 1
        yield from self._in_the_prompt(machine, question)

    def _in_the_prompt(self, machine: Machine, question: Question) -> Amounts:
        """What has no place of its own, such as a word, goes into a checksum."""
        starts, numbers, others = self._starts, list[int](), list[object]()
        for kind, value in zip(self._program.sites[question.prompt].kinds, question.prompt_values, strict=True):
            base = kind.single.base
            for item in innermost_items(caption(machine, question.seat, kind, value)):
                if isinstance(item, int) and base in ("card", "face", "player"):
                    if item != NONE:
                        yield starts["prompt's seats" if base == "player" else "prompt's faces"] + int(item), 1
                elif isinstance(item, int) and base in ("number", "flag") and len(numbers) < _NUMBERS_IN_A_PROMPT:
                    numbers.append(item)
                else:
                    others.append(item)
        yield from enumerate(numbers, starts["prompt's numbers"])
        checksum = zlib.crc32(ascii(others).encode()) if others else 0
        yield from ((starts["prompt's words"] + bit, checksum >> bit & 1) for bit in range(_BITS_FOR_WORDS))
