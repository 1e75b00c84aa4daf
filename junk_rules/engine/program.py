"""The compiled form of a game: tables and functions that never change, and that many machines share."""

from collections.abc import Callable, Mapping, Sequence
from types import CodeType
from typing import Any, NamedTuple

from ..base.diagnostics import Snippet, Span
from ..base.nodes import frozen, read_only
from ..base.revisions import Revision
from ..model.declarations import Package, VariableDef
from ..model.kinds import CARD, FACE, FLAG, NUMBER, PLAYER, TEXT, ZONE, Kind, RuleValue
from ..model.look import Look, Panel
from ..model.symbols import Local, Window
from .keys import Keys
from .layout import Layout

# A routine takes the machine and then its own arguments. One that gives a value returns it. One that runs statements
# returns True if it has paused (see driver.py).
CompiledRoutine = Callable[..., Any]

# The hook of every `as soon as` rule. The compiler numbers the other hooks.
WATCHERS = 0


# What a lasting rule keeps from when it was made: a serial number, which keeps equal rules apart so that they stack,
# and the values. It goes into the journal with each action, and as a bare tuple the garbage collector passes over it.
Captured = tuple[int, tuple[RuleValue, ...]]
NOTHING_CAPTURED: Captured = (0, ())
# What makes a rule in force the same rule, whoever owns it and wherever its card lies: (rule, card, serial).
Identity = tuple[int, int, int]


@read_only
class RuleInForce:
    """A rule is two routines: at `rule` is its test, and next to it is its body. Both take (owner, card, captured)."""

    rule: int
    card: int  # NONE for a rule of the game
    owner: int  # NONE if it has none
    captured: Captured
    age: int  # `Machine.clock` when it came into force

    @property
    def identity(self) -> Identity:
        return self.rule, self.card, self.captured[0]

    @property
    def is_lasting(self) -> bool:
        return bool(self.captured[0])

    @property
    def captured_values(self) -> tuple[RuleValue, ...]:
        return self.captured[1]


class Site(NamedTuple):
    """A place in the rules that makes text: an option, a prompt, a log line or a note.

    Its values are its targets, then whatever else the text mentions. A piece is literal text, or the index of a value.
    """

    role: str  # "prompt", "say", "show", or else the `kind` of its options
    pieces: tuple[str | int, ...]
    kinds: tuple[Kind, ...] = ()  # of its values
    targets: tuple[int, ...] = ()  # where each target stands among an action's arguments
    id: str = ""
    at: Span | None = None  # of its label


# The sites that every game has: one for each kind of thing that can be chosen, and three words.
PICKABLE = (CARD, PLAYER, NUMBER, TEXT, FACE, ZONE, FLAG)
FIXED_SITES = (
    *(Site(kind.base, (0,), (kind,), (0,), kind.base) for kind in PICKABLE),
    *(Site(word.lower(), (word,), id=word.lower()) for word in ("Done", "Yes", "No")),
)
DONE, YES, NO = range(len(PICKABLE), len(FIXED_SITES))


@frozen
class PhaseInfo:
    name: str
    resets: frozenset[int]  # the slots that reset with it
    runs_of_defaults: Sequence[tuple[slice, Sequence[RuleValue]]]  # the same, as runs of neighbours with their defaults
    card_resets: tuple[int, ...]  # of the variables that cards have
    announced: bool


class Enrolment(NamedTuple):
    """A rule that a card brings into force, and the hook that it joins."""

    hook: int
    rule: int


class CardsKept(NamedTuple):
    """Which cards a lasting rule may read."""

    reads_this: bool
    captured: tuple[int, ...]  # the positions, among its captured values, of those that hold cards
    is_modifier: bool


class CardsNamed(NamedTuple):
    """Where a routine's frame has the cards that it may still read."""

    pause_position: int  # of the number of the pause
    by_pause: Mapping[int, tuple[int, ...]]  # the positions that hold a card or a list of cards


class HeldName(NamedTuple):
    """A name in a frame that its routine may still read."""

    position: int
    local: Local
    follows_face: bool  # It holds cards whose faces everyone knew, so in a sample it goes where those faces go.
    # While it holds the result of a choice or a pick that nothing has read: the position of its `Unread`.
    unread: int | None


class PausePoint(NamedTuple):
    """One of the places at which a routine can pause."""

    at: Span | None
    is_veiled: bool  # Whether the routine comes here may depend on a secret.
    is_always_asked: bool  # It is a choice, and whether that is forced depends on no secret.
    names: tuple[HeldName, ...]


class PausePoints(NamedTuple):
    position: int  # of the number of the pause, in a frame
    in_order: Sequence[PausePoint]  # The first has the number 1.


class Origin(NamedTuple):
    """Where a routine comes from, for messages. `lines` has the place in the rules of each line of its code."""

    title: str
    at: Span
    lines: Sequence[Span | None]


class Invariant(NamedTuple):
    text: str
    routine: int


@frozen
class CompiledValue:
    """A value that the look shows. Its routine takes (you, this), and gives None while it is not to be shown."""

    name: str
    kind: Kind
    routine: int
    reads_you: bool
    # If it is a plain field of the card: by face, what is printed there, or None for a formula.
    printed: Sequence[RuleValue] | None
    hooks: Sequence[int]  # of the modifiers of that field
    secret: VariableDef | None  # the secret variable that it is, of the game or of `you`
    explaining: int | None  # If a rule can modify it: a routine that takes the same, and gives its parts as text


class CompiledLook(NamedTuple):
    look: Look
    values: Mapping[Panel, Sequence[CompiledValue]]
    routine_sites: frozenset[int]  # of the options that are only housekeeping


@frozen
class Program:
    package: Package
    revision: Revision  # the package's
    layout: Layout
    keys: Keys
    sites: Sequence[Site]
    phases: Sequence[PhaseInfo]

    routines: Sequence[CompiledRoutine]
    start: int
    origins: Mapping[int, Origin]  # of the routines that an author wrote
    routine_numbers: Mapping[CodeType, int]  # for reading a traceback
    catching: frozenset[int]  # the routines that must act when a phase or an event is left early

    game_rules: Sequence[tuple[RuleInForce, ...]]  # by hook
    card_rules: Sequence[Mapping[str, tuple[Enrolment, ...]]]  # by face, then by the zone that they apply in
    switched: frozenset[int]  # the rules that apply only while their card is `active`
    is_active: int  # the routine that reads a card's `active`
    giving_results: frozenset[int]  # the `instead of` rules that have a `stop with`
    watching_each_player: frozenset[int]  # the `as soon as` rules that do so while they have no owner
    quiet_watchers: frozenset[int]  # those whose firing cannot change which others are due
    secret_hooks: frozenset[int]  # those that a modifier may join from a hidden zone
    # Most moves change no rule in force. One that does is of such a face, and to or from such a place.
    faces_with_rules: Sequence[bool]  # their own, or those of cards that may be attached to them
    zones_with_rules: frozenset[str]  # those in which some card has a rule in force
    places_needing_care: Sequence[bool]  # some rule applies there, or a move there must be checked
    changes_faces: bool  # whether the game is open-ended, or any rule uses `turn ... into`

    # What keeps secrets (see analysis/secrecy/)
    pause_points: Mapping[int, PausePoints]  # by routine
    # Those of them with a `HeldName` that follows a face, and those with one that may be unread.
    routines_following_faces: frozenset[int]
    routines_with_unread: frozenset[int]
    public_sites: frozenset[int]  # those for which it depends on no secret whether any of their options is on offer
    has_secret_blocks: bool  # whether any rule uses `secretly:`
    captures_following_faces: Mapping[int, tuple[int, ...]]  # by lasting rule or pending effect: positions
    # What can single out one copy of a card (see marks.py)
    # By site: the targets that are cards, by their places among its arguments.
    cards_in_moves: Sequence[tuple[int, ...]]
    cards_in_frames: Mapping[int, CardsNamed]  # by routine
    cards_in_lasting: Mapping[int, CardsKept]  # by rule
    cards_in_pending: Mapping[int, tuple[int, ...]]  # by routine: the captured values that hold cards
    cards_in_limits: Mapping[int, tuple[int, ...]]  # by a rule's body: the parts of its limit's key that hold cards
    actions_reading_this: frozenset[int]  # the bodies of lasting actions
    modified_by_place: Sequence[int]  # routines that take a card, and give one of its values

    shows: Sequence[int]
    look: CompiledLook
    invariants: Sequence[Invariant]
    advice: Mapping[int, Sequence[int]]  # by site
    # By each of those routines that reads only what is in plain sight: which of its arguments are cards.
    advice_in_sight: Mapping[int, tuple[int, ...]]
    gives_hints: bool  # whether any rule uses `reveal whether`
    position: Sequence[int]  # each `advise position`
    scripts: Mapping[Snippet, int]  # the code in scenarios
    offers: Mapping[int, tuple[Window, ...]]  # by the routine that gathers an offer's actions: its windows

    # Each takes the machine and a note (see probes.py). To observe a machine, give it a copy of its program with these.
    observers: tuple[Callable[[Any, Any], None], ...] = ()
