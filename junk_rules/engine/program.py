"""The compiled form of a game: immutable tables and functions that the engine runs and many states share."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..base.diagnostics import Snippet, Span
from ..model.declarations import CardDef, Package, VariableDef, ZoneDef
from ..model.kinds import CARD, FACE, FLAG, NUMBER, PLAYER, TEXT, ZONE, Kind

Routine = Callable[..., Any]
# A standing rule in force: (routine, this, you, captured values). `you` is -1 when the rule has no owner.
Entry = tuple[int, int, int, tuple[Any, ...]]

NOWHERE = 0  # the zone of "no card", and of the cards of seats that nobody took
# The first slots of Machine.vars. ASKED is the start of one count for each seat.
CURRENT, SERIAL, ASKED = range(3)
WATCHERS = 0  # the hook of every `as soon as` rule
GENERATED = "<rules>"


class Site(NamedTuple):
    """A place in the rules that makes text: an option, a prompt, a log line or a note.

    Its values are the targets, then whatever else the text mentions. A piece is literal text or a value's index.
    """

    role: str
    pieces: tuple[str | int, ...]
    kinds: tuple[Kind, ...] = ()
    targets: tuple[int, ...] = ()  # where each target stands among an action's arguments
    id: str = ""


PICKABLE = (CARD, PLAYER, NUMBER, TEXT, FACE, ZONE, FLAG)
FIXED_SITES = (
    *(Site(kind.base, (0,), (kind,), (0,), kind.base) for kind in PICKABLE),
    *(Site(word.lower(), (word,), id=word.lower()) for word in ("Done", "Yes", "No")),
)
PICK_CARD = 0
DONE, YES, NO = range(len(PICKABLE), len(FIXED_SITES))


class Face(NamedTuple):
    name: str
    back: str
    card: CardDef | None  # None for the blank that stands for a hidden card, and for "no card"


class Place(NamedTuple):
    """One zone on the table: a hand rather than hands."""

    zone: ZoneDef | None
    seat: int = -1
    host: int = -1


@dataclass(eq=False)
class Layout:
    """Where everything stands in a machine's lists. It is laid out for the largest table.

    Lists by face, card or seat have a spare last entry, and each run of zones or variables a spare one before it, so
    that reading through "none" (-1) gives an empty value with no test.
    """

    faces: list[Face] = field(default_factory=list)
    face_index: dict[CardDef, int] = field(default_factory=dict)
    blank: list[int] = field(default_factory=list)  # by face
    printed: list[int] = field(default_factory=list)  # by card: its face
    home: list[int] = field(default_factory=list)  # by card: its first zone
    places: list[Place] = field(default_factory=list)
    zone_base: dict[str, int] = field(default_factory=dict)
    card_zones: tuple[int, ...] = ()
    refill: dict[int, int] = field(default_factory=dict)
    remembered: list[int] = field(default_factory=list)  # the hidden zones whose known cards a view lists
    uncounted: list[int] = field(default_factory=list)
    unusual: list[bool] = field(default_factory=list)  # by zone: moving a card there needs a check
    # By zone: its share of a card's tag. A tag is a face plus this, so it holds nothing but what a seat sees.
    zone_tag: list[int] = field(default_factory=list)
    sight: list[list[int]] = field(default_factory=list)  # by seat and zone: the zone's tag, or -1 if hidden
    seen_tags: list[list[Any]] = field(default_factory=list)  # the same with None for -1, so that adding to it fails
    slots: dict[str, int] = field(default_factory=dict)  # by variable: its index in vars, or in a card's marks
    slot_owner: list[tuple[VariableDef | None, int]] = field(default_factory=list)
    vars: list[Any] = field(default_factory=list)
    marks: tuple[Any, ...] = ()
    card_variables: list[VariableDef] = field(default_factory=list)
    pointers: tuple[int, ...] = ()  # the slots of vars that hold a card or a list of cards


class PhaseInfo(NamedTuple):
    name: str
    slots: tuple[tuple[int, Any], ...]  # the variables that reset with it, and their defaults
    marks: tuple[int, ...]
    announced: bool


@dataclass(eq=False)
class Program:
    package: Package
    layout: Layout
    routines: list[Routine] = field(default_factory=list)
    titles: dict[int, tuple[str, Span]] = field(default_factory=dict)  # of generated routines
    catches: set[int] = field(default_factory=set)  # routines that act when a phase is left
    lines: dict[str, list[Span | None]] = field(default_factory=dict)  # by file and line of generated code
    sites: list[Site] = field(default_factory=lambda: list(FIXED_SITES))
    # The commonest keys are packed into one integer: their site's base, plus their one target if they have one.
    key_bases: list[int] = field(default_factory=lambda: [0])
    key_sites: list[int] = field(default_factory=lambda: [PICK_CARD])
    phases: list[PhaseInfo] = field(default_factory=list)
    start: int = 0
    active: list[tuple[Entry, ...]] = field(default_factory=list)  # by hook: the game's own rules
    # By face: for each zone's name, the (hook, routine) of every rule that applies there.
    standing: list[dict[str, tuple[tuple[int, int], ...]]] = field(default_factory=list)
    lively: list[bool] = field(default_factory=list)  # by face: moving it may change the rules in force
    ruled: list[bool] = field(default_factory=list)  # by zone: so may moving a card in or out, or it needs a check
    switched: set[int] = field(default_factory=set)  # rules that apply only while their card is `active`
    is_active: int = 0
    shows: list[int] = field(default_factory=list)
    invariants: list[tuple[str, int]] = field(default_factory=list)
    advice: dict[int, list[int]] = field(default_factory=dict)  # by site
    position: list[int] = field(default_factory=list)
    borrows_faces: bool = False
    secret_hooks: set[int] = field(default_factory=set)  # those that a modifier joins from a hidden zone
    scripts: dict[Snippet, int] = field(default_factory=dict)  # the code in scenarios
    sides: dict[Snippet, list[tuple[str, Kind, int]]] = field(default_factory=dict)  # the parts of each expectation

    def unpack(self, key: Any) -> tuple[Any, ...]:
        """An option's key as (site, ordinal, *targets, *captions)."""
        if type(key) is tuple:
            return key
        index = bisect_right(self.key_bases, key) - 1
        site = self.key_sites[index]
        return (site, 0, key - self.key_bases[index]) if self.sites[site].targets else (site, 0)
