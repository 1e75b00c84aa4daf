"""What the code being written may name and do."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .plan import SUPPOSING, TOP, Plan, local_name


class Name(NamedTuple):
    kind: str
    settable: bool = False


@dataclass
class Scope:
    plan: Plan
    names: dict = field(default_factory=dict)
    holder: str = ""  # The card or type whose code this is.
    rank: int = TOP  # It may start events below this rank.
    reads: int = TOP  # It may read values below this rank.
    quiet: bool = False  # It may run under `supposing`, so it must not ask or use chance.
    result: str = ""  # The kind that `stop with` takes here.
    room: int = 2  # How many more blocks may open inside this one.
    loops: int = 0  # How many loops of statements are open.
    depth: int = 2  # How much deeper an expression may nest.
    filters: int = 0  # How many loops of one expression are open.
    quoted: bool = False  # It stands in the braces of a text, where no quotes can.

    @property
    def rng(self):
        return self.plan.rng

    def chance(self, share):
        return self.rng.random() < share

    def weighted(self, table):
        """Picks a key of the table, each as likely as its weight."""
        return self.rng.choices(list(table), list(table.values()))[0]

    def but(self, **changes):
        """A scope within this one. Names that it binds do not reach back."""
        return replace(self, **{"names": dict(self.names)} | changes)

    def under(self, event):
        """The scope of an event's own code, or of a rule that listens to it."""
        reads = SUPPOSING if event.quiet else TOP
        return self.but(rank=min(self.rank, event.rank), quiet=event.quiet, reads=reads)

    def bind(self, kind, settable=False):
        name = local_name(self.rng, kind)
        self.names[name] = Name(kind, settable)
        return name

    def named(self, kind):
        return [name for name, found in self.names.items() if found.kind == kind]

    def may_start(self, event):
        return event.rank < self.rank and (event.quiet or not self.quiet)

    def startable(self, what):
        return [event for event in self.plan.all(what) if self.may_start(event)]

    def note_label(self, label, names=()):
        """Remembers a label, with the names that advice on it may read."""
        self.plan.labels.setdefault(label, []).append((self.holder, dict(names)))


def routine(plan, **changes):
    """The scope in which a phrase, an effect or a rule starts."""
    return Scope(plan, {"this": Name("card")}, **changes)
