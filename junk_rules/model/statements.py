"""The statements and the standing rules of the language, one class for each construct.

They share a module because each holds the other: a rule has statements, and `until turn ends:` has rules.
"""

from __future__ import annotations

from dataclasses import field
from typing import Literal, NamedTuple

from ..base.diagnostics import Span
from ..base.nodes import frozen
from .declarations import CardDef, FieldDef, TypeDef, VariableDef, ZoneDef
from .expressions import (
    Call,
    CurrentPlayer,
    Event,
    Expression,
    PerItem,
    ReadField,
    ReadLocal,
    ReadVariable,
    Template,
)
from .kinds import Kind
from .symbols import DefinedValue, Local, Phase, Window

# The card or type on which some code is written. None is the game itself.
Holder = CardDef | TypeDef | None
Timing = Literal["before", "instead of", "after"]
Edge = Literal["begins", "ends"]
Change = Literal["to", "by", "times", "at least", "at most"]
# The order in which modifiers apply.
CHANGES: tuple[Change, ...] = ("to", "by", "times", "at least", "at most")
Modifiable = FieldDef | DefinedValue


@frozen
class _Statement:
    """What every statement has: where it is written."""

    at: Span


# Doing things


@frozen
class Do(_Statement):
    """`draw 2 cards as drawn`: a phrase of the game, or a built-in operation."""

    call: Call
    result: Local | None


@frozen
class Let(_Statement):
    """`let n = count(hand)`."""

    local: Local
    value: Expression


@frozen
class Assign(_Statement):
    """`set gold to 3`. `add` and `subtract` are this too, with the sum as the value."""

    target: ReadLocal | ReadVariable | CurrentPlayer
    value: Expression


@frozen
class ChangeArgument(_Statement):
    """`set n to 3` in a `before` rule, where `n` is the event's argument at `position`. The event sees the change."""

    target: ReadLocal
    position: int
    value: Expression


@frozen
class Pick(_Statement):
    """`pick from hand by it.cost as c`."""

    items: Expression
    weight: PerItem | None
    result: Local | None


@frozen
class Run(_Statement):
    """`run c.ability`."""

    effect: ReadField
    you: Expression


@frozen
class CreatePending(_Statement):
    """`create "{this} heals you" in stack:`. Its block is in `Model.pending`, and is given `captured`."""

    label: Template
    zone: Expression
    you: Expression
    this: Expression
    captured: tuple[Expression, ...]
    result: Local | None


@frozen
class RunPending(_Statement):
    """`run top(stack)`."""

    card: Expression


@frozen
class Say(_Statement):
    """`say "..."`, and with an audience, `tell wolves "..."`."""

    text: Template
    audience: Expression | None = None


@frozen
class RevealVariable(_Statement):
    """`reveal players.bid`. `owners` is None for a variable of the game, and `audience` is None for everyone."""

    variable: VariableDef
    owners: Expression | None
    audience: Expression | None


@frozen
class RevealWhether(_Statement):
    """`reveal whether it.rank = 3 for p.hand`. `it` is each face in the game, so the test cannot read a hidden card."""

    faces: Expression
    test: PerItem
    cards: Expression
    you: Expression


@frozen
class SitOut(_Statement):
    """`sit out until round ends`."""

    phase: Phase
    you: Expression


# Control


class Branch(NamedTuple):
    condition: Expression
    body: Block


@frozen
class If(_Statement):
    """`if`, with each `else if` as a further branch."""

    branches: tuple[Branch, ...]
    otherwise: Block


@frozen
class For(_Statement):
    """`for c in hand:`."""

    item: Local
    items: Expression
    body: Block


@frozen
class While(_Statement):
    """`while deck:`."""

    condition: Expression
    body: Block


@frozen
class Repeat(_Statement):
    """`repeat 3 times:`."""

    times: Expression
    body: Block


@frozen
class Have(_Statement):
    """`have opponents:`. Within the body, `you` is each of them in turn."""

    players: Expression
    you: Local
    body: Block


@frozen
class AtOnce(_Statement):
    """`have players at once:`. All make their choices first, and then the body runs for each as `you`."""

    players: Expression
    you: Local
    body: Block


@frozen
class Secretly(_Statement):
    """`secretly:`."""

    body: Block


@frozen
class InPhase(_Statement):
    """`phase turn:`."""

    phase: Phase
    you: Expression
    body: Block


class Ending(NamedTuple):
    """`turn ends`. With `yours`, it waits for a phase that you open."""

    phase: Phase
    edge: Edge
    yours: bool


@frozen
class Lasting(_Statement):
    """`until turn ends:`, which brings rules into force until the first of its endings.

    `until game ends:` has none.
    """

    endings: tuple[Ending, ...]
    you: Expression
    this: Expression
    rules: tuple[Rule, ...]


# Leaving early


@frozen
class Stop(_Statement):
    """`stop`, and `stop with 3`."""

    result: Expression | None


@frozen
class EndPhase(_Statement):
    """`end turn`."""

    phase: Phase


@frozen
class Cancel(_Statement):
    """`cancel`."""


@frozen
class StartOver(_Statement):
    """`start over`."""


@frozen
class Finish(_Statement):
    """`finish with scores it.points and winners best`. At least one of the two is given."""

    scores: PerItem | None
    winners: Expression | None


# Asking


@frozen
class _Question(_Statement):
    """`you` is who is asked, and `this` is the card that advice on the question may read."""

    you: Expression
    this: Expression


@frozen
class ChooseOne(_Question):
    """`choose c from hand`, and with `optional`, `may choose c from hand`."""

    optional: bool
    chosen: Local
    items: Expression
    prompt: Template | None
    body: Block
    otherwise: Block


@frozen
class ChooseSeveral(_Question):
    """`choose up to 3 cs from hand`, and the other forms that give a list.

    `bounds` holds the numbers that are written: two for "between", none for "any" and "all", and otherwise one.
    In `such_that`, `it` is each set of items that might be chosen.
    """

    amount: Literal["exactly", "up to", "between", "any", "all"]
    bounds: tuple[Expression, ...]
    chosen: Local
    items: Expression
    prompt: Template | None
    body: Block
    otherwise: Block
    such_that: PerItem | None = None


class MenuItem(NamedTuple):
    label: Template
    guard: Expression | None
    body: Block


@frozen
class Menu(_Question):
    """`choose one:`."""

    prompt: Template | None
    items: tuple[MenuItem, ...]
    otherwise: Block


@frozen
class May(_Question):
    """`may "Draw a card?":`."""

    prompt: Template
    body: Block
    otherwise: Block


@frozen
class Offer(_Statement):
    """`offer main to players`. `arguments` are the values that the first window carries."""

    windows: tuple[Window, ...]
    arguments: tuple[Expression, ...]
    players: Expression
    once: bool
    until: Expression | None
    as_long_as: Expression | None  # its `while`, which ends it as `until` does, but lets players pass
    actor: Local | None  # the name after `as`, for who acted last


Statement = (
    Do
    | Let
    | Assign
    | ChangeArgument
    | Pick
    | Run
    | CreatePending
    | RunPending
    | Say
    | RevealVariable
    | RevealWhether
    | SitOut
    | If
    | For
    | While
    | Repeat
    | Have
    | AtOnce
    | Secretly
    | InPhase
    | Lasting
    | Stop
    | EndPhase
    | Cancel
    | StartOver
    | Finish
    | ChooseOne
    | ChooseSeveral
    | Menu
    | May
    | Offer
)
# The line after one of these never runs.
Leaving = Stop | EndPhase | Cancel | StartOver | Finish
Block = tuple[Statement, ...]


# Standing rules


@frozen
class Header:
    """What any piece of code with names of its own starts from. `title` is how a message speaks of it."""

    title: str
    at: Span
    holder: Holder
    you: Local
    this: Local


class Capture(NamedTuple):
    """A name around a lasting rule, and the rule's own copy of it as it stood when the rule was made."""

    outside: Local
    inside: Local


class Binder(NamedTuple):
    """`for c in row`, in an action or a `show`."""

    item: Local
    items: Expression


class Limit(NamedTuple):
    """`once per turn for [you, p]`. With no phase it never resets, and with no key it counts for each card."""

    times: int
    phase: Phase | None
    key: tuple[Expression, ...] | None


@frozen
class _Rule:
    """What every rule has. `conditions` are what its patterns ask for, and then its `if`."""

    header: Header
    conditions: tuple[Expression, ...]
    # The zones of its `while in`, or None where the card's `active_in` applies.
    while_in: tuple[ZoneDef, ...] | None = field(default=None, kw_only=True)
    while_at: Span | None = field(default=None, kw_only=True)
    # None unless it is a lasting rule.
    captures: tuple[Capture, ...] | None = field(default=None, kw_only=True)
    # The field among whose `fallback_rules` it stands, if any (see analysis/holders.py).
    fallback_for: FieldDef | None = field(default=None, kw_only=True)

    @property
    def is_lasting(self) -> bool:
        return self.captures is not None


@frozen
class _Reaction(_Rule):
    """A rule that runs statements. `result` is the kind that its `stop with` gives."""

    limit: Limit | None
    body: Block
    result: Kind


@frozen
class Trigger(_Reaction):
    """`after opponents play (c: helm):`. `subject` is who must do it, and `they` is who did."""

    timing: Timing
    subject: Literal["you", "opponents", "players"]
    event: Event
    they: Local
    arguments: tuple[Local, ...]


@frozen
class PhaseTrigger(_Reaction):
    """`after your turn ends:`. `they` is who opened the phase."""

    yours: bool
    phase: Phase
    edge: Edge
    they: Local


@frozen
class Watcher(_Reaction):
    """`as soon as gold > 5:`. What it watches is its one condition."""


@frozen
class Action(_Reaction):
    """`action "Buy {c}" in main for c in row:`. `arguments` are the window's values, if it reads them."""

    label: Template
    windows: tuple[Window, ...]
    arguments: tuple[Local, ...]
    binders: tuple[Binder, ...]


@frozen
class Modifier(_Rule):
    """`modify you.strength by 2`.

    `arguments` are the subject and the arguments of the value that is being read. If the rule has no owner, `you` is
    `stand_in`, or failing that the player whom the subject concerns.
    """

    target: Modifiable
    arguments: tuple[Local, ...]
    stand_in: Local | None
    change: Change
    amount: Expression
    sets_own_active: bool  # `modify this.active`, which must apply even while its card is not active


@frozen
class Show(_Rule):
    """`show "{p} has {p.gold}" for p in players`."""

    text: Template
    binders: tuple[Binder, ...]


Reaction = Trigger | PhaseTrigger | Watcher | Action
Rule = Reaction | Modifier | Show
