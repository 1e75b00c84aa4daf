"""All the running state of one game, as plain data: integers, tuples and a stack of frames."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..base import limits
from .program import CURRENT, Entry, Program

# The first item of a journal record. Logs and knowledge are worked out from the journal when someone asks.
MOVED, SHUFFLED, SHOWN, SET, MARKED, ROLLED, SAID, ACTED, BEGAN, TURNED, LEFT, LAID, DEALT, RAN, PAUSED = range(15)
PAUSE = (PAUSED,)

Record = tuple[Any, ...]
Until = tuple[int, bool, int]  # (phase, whether its beginning rather than its end, whose; -1 for anyone's)
Frame = tuple[int, tuple[Any, ...]]
# (seat, prompt's site, {option key: answer}, prompt's values, this, what is picked so far, whether others may know who)
Question = tuple[int, int, dict[Any, Any], tuple[Any, ...], int, tuple[Any, ...], bool]


class Fault(Exception):
    """A rule did something impossible. The driver adds the place, and raises RuleError."""


def exhausted() -> Fault:
    return Fault(f"The rules ran for more than {limits.STEPS:,} steps with nobody to ask. Is there an endless loop?")


class Machine:
    """Lists and dicts are changed in place and copied by `clone`. Everything else is replaced, and so shared."""

    __slots__ = (
        *("program", "seats", "ring", "ask_always", "zones", "loc", "face", "copies", "vars", "marks", "borrowed"),
        *("peeks", "active", "lasting", "lit", "uses", "opened", "seed", "draws", "rigged", "stack", "question"),
        *("result", "thrown", "outcome", "fuel", "calls", "journal", "past"),
    )

    def __init__(self, program: Program, players: int) -> None:
        """An empty table. `zones.lay_out` puts the cards on it."""
        self.program = program
        self.seats = self.ring = tuple(range(players))  # ring: those still in, from the current player
        self.ask_always = False
        self.zones: list[tuple[int, ...]] = []  # bottom card first
        self.loc: list[int] = []
        self.face = program.layout.printed
        self.copies: list[tuple[int, ...]] = []  # by face: the cards printed with it
        self.vars = list(program.layout.vars)
        self.marks: dict[int, tuple[Any, ...]] = {}  # by card: its variables, if any was set
        self.borrowed: dict[int, int] = {}  # by card: its printed face, while it wears another
        self.peeks: dict[int, int] = {}  # by hidden card: a bit for each seat that may choose it by its face
        self.active = list(program.active)  # by hook: the rules in force
        self.lasting: tuple[tuple[Until, int, Entry], ...] = ()  # (until, hook, entry)
        self.lit: tuple[Entry, ...] = ()  # watchers whose condition held at the last look
        self.uses: dict[tuple[int, int, int, Any], int] = {}  # by (phase, rule, card, key)
        self.opened: tuple[tuple[int, Any], ...] = ()  # open phases and events; see events.py
        self.seed = b""
        self.draws = 0
        self.rigged: tuple[tuple[int, ...], tuple[Any, ...]] | None = None  # a scenario's dice and picks
        self.stack: list[Frame] = []
        self.question: Question | None = None
        self.result: Any = None  # an answer or a phrase's result, on its way to whoever asked
        self.thrown: int | None = None  # the depth being left, on its way to a resumed frame
        self.outcome: tuple[tuple[int, ...], tuple[int, ...]] | None = None
        self.fuel = limits.STEPS
        self.calls = 0
        self.journal: list[Record] = []
        self.past: Any = None  # older records, shared between clones: (past, records, how many in all)

    def clone(self) -> Machine:
        if self.journal:
            self.past, self.journal = (self.past, self.journal, self.recorded), []
        new = Machine.__new__(Machine)
        new.program = program = self.program
        new.seats = self.seats
        new.ring = self.ring
        new.ask_always = self.ask_always
        new.zones = self.zones.copy()
        new.loc = self.loc.copy()
        new.face = self.face.copy() if program.borrows_faces else self.face
        new.copies = self.copies
        new.vars = self.vars.copy()
        new.marks = self.marks.copy()
        new.borrowed = self.borrowed
        new.peeks = self.peeks
        new.active = self.active.copy()
        new.lasting = self.lasting
        new.lit = self.lit
        new.uses = self.uses.copy()
        new.opened = self.opened
        new.seed = self.seed
        new.draws = self.draws
        new.rigged = self.rigged
        new.stack = self.stack.copy()
        new.question = self.question
        new.result = new.thrown = None
        new.outcome = self.outcome
        new.fuel = limits.STEPS
        new.calls = 0
        new.journal = []
        new.past = self.past
        return new

    @property
    def current(self) -> int:
        seat: int = self.vars[CURRENT]
        return seat

    @property
    def recorded(self) -> int:
        return len(self.journal) + (self.past[2] if self.past else 0)

    def records(self, start: int = 0) -> Iterator[Record]:
        chunks, past = [self.journal], self.past
        while past and past[2] > start:
            chunks.append(past[1])
            past = past[0]
        skip = start - (past[2] if past else 0)
        for chunk in reversed(chunks):
            yield from chunk[skip:]
            skip = max(0, skip - len(chunk))

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise exhausted()

    def export(self) -> dict[str, Any]:
        """Everything but the program, flat enough for pickle."""
        data = {name: getattr(self, name) for name in self.__slots__ if name != "program"}
        return data | {"journal": list(self.records()), "past": None}

    @staticmethod
    def rebuild(program: Program, data: dict[str, Any]) -> Machine:
        machine = Machine.__new__(Machine)
        for name, value in (data | {"program": program}).items():
            setattr(machine, name, value)
        return machine
