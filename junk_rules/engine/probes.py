"""What a probed program tells its observers as it runs.

Only tools such as traces and coverage compile with probes. An ordinary program has none, and so pays nothing.
An observer may read the machine and clone it, and must not change it. It also hears of the copies on which a phrase
is supposed, and can tell those from the machine that it is following.
"""

from typing import NamedTuple

from ..base.nodes import frozen
from ..model import statements as stmt
from ..model.game import Effect, Formula
from ..model.kinds import RuleValue
from ..model.symbols import Local, Window
from .machine import Arguments, Machine
from .program import RuleInForce


@frozen
class Spot:
    """A statement, the routine that it stands in, and the names that it reads before any block of its own."""

    statement: stmt.Statement
    routine: Effect | stmt.Reaction
    reads: tuple[Local, ...]


class Reached(NamedTuple):
    """A statement is about to run. `values` are those of the names that it reads."""

    spot: Spot
    card: int
    values: Arguments


class Returned(NamedTuple):
    """What was begun last has come to its end: a phrase, a `run`, the rules of a hook, or a rule that fired."""


class Hearing(NamedTuple):
    """The rules of one hook are about to be tried. `rules` are all that are written for it, in force or not."""

    hook: int
    rules: tuple[stmt.Rule, ...]
    they: int
    arguments: Arguments
    earlier: tuple[RuleInForce, ...]  # for `after` rules: those that were listening as the event began


class Fired(NamedTuple):
    """The body of a rule or an action is about to run."""

    rule: stmt.Reaction
    you: int
    card: int


class Offering(NamedTuple):
    """A seat's actions are about to be gathered. `carried` are the first window's values."""

    windows: tuple[Window, ...]
    seat: int
    carried: Arguments


class TakingAll(NamedTuple):
    """The next question is part of a choice of several in which all must be taken. Only `ask_always` puts it."""


class Reading(NamedTuple):
    """A value that some rule modifies is about to be worked out, for this subject and these arguments."""

    target: stmt.Modifiable
    arguments: Arguments


class ModifierApplied(NamedTuple):
    rule: stmt.Modifier
    card: int
    arguments: Arguments
    before: RuleValue
    after: RuleValue


class WorkedOut(NamedTuple):
    """A `define`, or a card's formula, has given a value. The card is NONE for a `define`."""

    formula: Formula
    card: int
    value: RuleValue


Note = Reached | Returned | Hearing | Fired | Offering | TakingAll | Reading | ModifierApplied | WorkedOut


def notify(machine: Machine, note: Note) -> None:
    for observer in machine.program.observers:
        observer(machine, note)
