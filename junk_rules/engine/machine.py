"""All the running state of one game, as plain data."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal, NamedTuple

from ..base import limits
from ..model.kinds import NONE, RuleValue
from .journal import Archive, Entry, Record, as_record
from .keys import Key
from .layout import Provenance
from .program import Identity, Program, RuleInForce
from .questions import Policy, Question
from .tape import Tape

Arguments = tuple[RuleValue, ...]
# A routine that has paused: its number, and the arguments with which it goes on. Frames are pushed at every question,
# so they are bare tuples. driver.py says how they are used.
Frame = tuple[int, tuple[Any, ...]]

Limit = tuple[int, int, int, RuleValue]  # see uses.py
Uses = dict[Limit, int]

# How much work may be done between two audits (see budget.py).
RATION = 1_000_000


class Fault(Exception):
    """A rule did something impossible. The driver adds the place, and raises RuleError."""

    def __init__(self, message: str, looping_cards: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.message, self.looping_cards = message, looping_cards


def out_of_steps(looping_cards: tuple[int, ...] = ()) -> Fault:
    message = f"The rules ran for more than {limits.STEPS:,} steps with nobody to ask. Is there an endless loop?"
    return Fault(message, looping_cards)


@dataclass(slots=True, eq=False)
class PendingEvent:
    """An event whose `before` rules are running, with its arguments as they have left them so far."""

    arguments: Arguments


class OpenPhase:
    """`phases.open_phase` fills in its fields, which takes a quarter of the time of an `__init__`."""

    __slots__ = ("opening", "phase", "seat")

    phase: int
    seat: int  # who opened it
    opening: int  # `Machine.clock` as it opened, which tells it from every other time that this phase is open


class OpenBlock(NamedTuple):
    """A `secretly:` or an `at once:`. It is under way so that it is closed however it is left."""

    is_secret: bool


# What can be under way: an open phase or block, a pending event, or an `instead of` rule that is running.
UnderWay = OpenPhase | OpenBlock | PendingEvent | RuleInForce


class Absence(NamedTuple):
    """A player who sits out. `opening` is that of the phase to whose end, or NONE if that has yet to open."""

    seat: int
    phase: int
    opening: int


class Given(NamedTuple):
    """An answer that was given at once, and that has yet to take effect."""

    asker: tuple[int, int]  # the routine that asked, and the number of its pause
    key: Key
    answer: Any  # what lay behind that key


class AtOnce(NamedTuple):
    """An `at once:` that is under way (see at_once.py)."""

    stage: Literal["gathering", "rehearsing", "running"]
    seats: tuple[int, ...]
    given: Mapping[int, tuple[Given, ...]]  # by seat
    questions: Mapping[int, Question]  # while gathering: the open one of each seat that owes an answer
    seat: int = NONE  # whose block is running
    outer_has_answers: bool = False  # whether it stands within another, whose answers have not all taken effect


class LastingRule(NamedTuple):
    """A rule in force, and the beginning or end of a phase that takes it out. `seat` is NONE for anyone's phase."""

    phase: int
    until_begins: bool
    seat: int
    opening: int  # of the open phase that it will end with, or NONE while it waits for one
    hook: int
    rule: RuleInForce
    is_secret: bool  # It was made under `secretly:`.


class FixedChance(NamedTuple):
    """What a scenario says that the next rolls and picks will be. A pick is a seat, or the words for a thing."""

    dice: tuple[int, ...]
    picks: tuple[int | str, ...]
    on_top: frozenset[int] = frozenset()  # the cards that every shuffle leaves on top of the others


class Outcome(NamedTuple):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Meter:
    """The work and the memory that have been used since the last question (see budget.py)."""

    first_record: int
    work: int = 0
    lists: list[Sized] = field(default_factory=list)  # the long ones that have been made, and may be in use
    bytes_kept: int = 0  # in those, at the last sweep
    bytes_since_sweep: int = 0


class Copies(dict[int, tuple[int, ...]]):
    """By face: the cards that are printed with it. A face with none has no entry, so a large pool costs nothing."""

    __slots__ = ()

    def __missing__(self, face: int) -> tuple[int, ...]:
        return ()

    def whole(self) -> Copies:
        """For any use but to look up one face. Those of a sample, or of a blindfolded table, are filled in as asked."""
        return self


class Board:
    """What has been worked out from the variables of cards, which is how a game keeps a map (see boards.py).

    Clones share it. Whatever changes `Machine.card_variables` must give the machine a new one.
    """

    held: frozenset[int] | None = None
    places_of_all: Callable[[Sequence[int]], tuple[int, ...]] | None = None
    searches: dict[Hashable, tuple[RuleValue, int]] | None = None


class Pending(NamedTuple):
    """What a pending effect will run. The routine takes (you, its source, *captured)."""

    routine: int
    you: int
    captured: Arguments


class Machine:
    """A list or a dict is changed in place, and `clone` copies it. All else is replaced whole, so clones share it."""

    __slots__ = (
        *("program", "seats", "playing", "current", "times_asked", "ask_always", "sitting_out"),
        *("revealed", "hints", "forgotten", "secret_uses", "at_once"),
        *("zones", "place", "face", "copies", "own_faces", "shown_to", "variables", "card_variables"),
        *("provenance", "pending", "kept_owners", "board"),
        *("in_force", "lasting", "clock", "latches", "limits_used", "limits_set_aside", "under_way"),
        *("seed", "draws", "fixed_chance", "tape"),
        *("stack", "question", "policy", "merged", "offers_unseen", "result", "leaving", "outcome"),
        *("steps_left", "work_left", "meter", "calls_left", "memo", "cause", "journal", "archive"),
    )

    def __init__(self, program: Program, players: int) -> None:
        """An empty table. `zones.lay_out` puts the cards on it."""
        self.program = program

        # The players
        self.seats = tuple(range(players))
        self.playing = self.seats  # those who are still in, from the current player on
        self.sitting_out: tuple[Absence, ...] = ()
        self.current = 0
        self.times_asked = [0] * players
        self.ask_always = False

        # The table
        self.zones: list[tuple[int, ...]] = []  # by place: its cards, bottom first
        self.place: list[int] = []  # by card
        self.face = program.layout.printed  # by card. Clones share it unless a rule could change it
        self.copies = Copies()
        self.provenance: list[Provenance] = []  # by card, and only in an open-ended game
        self.pending: Mapping[int, Pending] = {}  # by card
        self.kept_owners: Mapping[int, int] = {}  # by card, in a zone with `keeps_owner`
        self.own_faces: Mapping[int, int] = {}  # by card, while it wears another's
        self.shown_to: Mapping[int, int] = {}  # by hidden card: a bit for each seat that may choose it by its face
        self.variables = list(program.layout.defaults)
        self.card_variables: dict[int, tuple[RuleValue, ...]] = {}  # by card, unless all have their defaults
        self.board = Board()
        self.revealed: Mapping[int, int] = {}  # by the slot of a secret variable: a bit for each seat that was shown it
        self.hints: Mapping[int, int] | None = None  # only on a table that is read for one seat (see seats/hints.py)

        # The rules
        self.in_force = list(program.game_rules)  # by hook, oldest first
        self.lasting: tuple[LastingRule, ...] = ()
        self.forgotten: frozenset[int] = (
            frozenset()
        )  # in a sample: the ages of the rules of cards that were dealt again
        self.clock = 0  # It goes up as each rule comes into force and as each phase opens.
        self.latches: Mapping[Identity, int] = {}  # by watcher: a bit for each seat (see watchers.py)
        self.limits_used: Uses = {}
        self.secret_uses: Mapping[Limit, tuple[int, ...]] = {}  # who made those of them that were under `secretly:`
        self.limits_set_aside: Mapping[int, Uses] = {}  # an outer phase's, by the opening of the one within it
        self.under_way: tuple[UnderWay, ...] = ()  # outermost first

        # Chance
        self.seed = b""
        self.draws = 0
        self.fixed_chance: FixedChance | None = None
        self.tape: Tape | None = None  # only while it runs with explicit chance. A clone goes by the seed

        # Running
        self.stack: list[Frame] = []
        self.question: Question | None = None
        self.policy: Policy | None = None  # only during `driver.play_out`
        self.at_once: AtOnce | None = None
        self.merged: dict[Key, list[Any]] | None = None  # on its way from merging.py to splitting.py
        self.offers_unseen = False  # likewise: whether an action is about a card that its player does not see
        self.result: Any = None  # an answer or a phrase's result, on its way to whoever asked
        self.leaving: int | None = None  # the depth that is being left, on its way to a routine that had paused
        self.outcome: Outcome | None = None
        self.steps_left = limits.STEPS
        self.work_left = RATION
        self.meter: Meter | None = None
        self.calls_left = 0
        self.memo: dict[Hashable, RuleValue] | None = None  # only on a table for reading: the costly values so far

        # The past
        self.cause = NONE  # the card of the last `Caused`
        self.journal: list[Entry] = []
        self.archive: Archive | None = None

    def clone(self) -> Machine:
        if self.journal:
            self.archive = Archive(self.archive, self.journal[:], self.recorded)
            self.journal.clear()  # It stays the same list, since seats/rerunning.py may be listening to it.
        new = self.sharing_all()
        new.times_asked = self.times_asked.copy()
        new.zones = self.zones.copy()
        new.place = self.place.copy()
        if self.program.changes_faces:
            new.face, new.provenance = self.face.copy(), self.provenance.copy()
        new.variables = self.variables.copy()
        new.card_variables = self.card_variables.copy()
        new.in_force = self.in_force.copy()
        new.limits_used = self.limits_used.copy()
        new.stack = self.stack.copy()
        new.archive = self.archive
        return new

    def sharing_all(self) -> Machine:
        """Another machine with the very same lists, and no past. Until those are replaced, it is only for reading."""
        new = Machine.__new__(Machine)
        new.program = self.program
        new.seats = self.seats
        new.playing = self.playing
        new.sitting_out = self.sitting_out
        new.current = self.current
        new.times_asked = self.times_asked
        new.ask_always = self.ask_always
        new.zones = self.zones
        new.place = self.place
        new.face = self.face
        new.provenance = self.provenance
        new.pending = self.pending
        new.kept_owners = self.kept_owners
        new.copies = self.copies
        new.own_faces = self.own_faces
        new.shown_to = self.shown_to
        new.variables = self.variables
        new.card_variables = self.card_variables
        new.board = self.board
        new.revealed = self.revealed
        new.hints = self.hints
        new.forgotten = self.forgotten
        new.at_once = self.at_once
        new.in_force = self.in_force
        new.lasting = self.lasting
        new.clock = self.clock
        new.latches = self.latches
        new.limits_used = self.limits_used
        new.secret_uses = self.secret_uses
        new.limits_set_aside = self.limits_set_aside
        new.under_way = self.under_way
        new.seed = self.seed
        new.draws = self.draws
        new.fixed_chance = self.fixed_chance
        new.stack = self.stack
        new.question = self.question
        new.result = new.leaving = new.merged = new.meter = new.tape = new.policy = new.memo = None
        new.offers_unseen = False
        new.outcome = self.outcome
        new.steps_left = limits.STEPS
        new.work_left = RATION
        new.calls_left = 0
        new.cause = self.cause
        new.journal = []
        new.archive = None
        return new

    @property
    def recorded(self) -> int:
        return len(self.journal) + (self.archive.total if self.archive else 0)

    def records(self, start: int = 0) -> Iterator[Record]:
        """All that has happened, from record number `start` on."""
        return map(as_record, self.entries(start))

    def entries(self, start: int) -> list[Entry]:
        archived = self.archive.total if self.archive else 0
        if start >= archived:
            return self.journal[start - archived :]
        chunks, archive = [self.journal], self.archive
        while archive and archive.total > start:
            chunks.append(archive.entries)
            archive = archive.earlier
        chunks[-1] = chunks[-1][start - (archive.total if archive else 0) :]
        return list(chain.from_iterable(reversed(chunks)))

    def spend(self, steps: int) -> None:
        """Where work is small, the engine only subtracts from `steps_left`, and leaves the test to the next loop."""
        self.steps_left -= steps
        if self.steps_left < 0:
            raise out_of_steps()

    def export(self) -> dict[str, object]:
        """Everything but the program and the past, for pickle."""
        kept = [name for name in self.__slots__ if name not in ("program", "journal", "archive")]
        return {name: getattr(self, name) for name in kept} | {"meter": None, "board": Board()}

    @staticmethod
    def rebuild(program: Program, data: Mapping[str, object], archive: Archive) -> Machine:
        machine = Machine.__new__(Machine)
        machine.program, machine.journal, machine.archive = program, [], archive
        for name, value in data.items():
            setattr(machine, name, value)
        return machine
