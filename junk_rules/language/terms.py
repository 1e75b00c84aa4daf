"""The checked tree: every name resolved, and every value with its kind. The compiler trusts it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..base.diagnostics import Snippet, Span
from ..model.declarations import CardDef, Definition, Package, ScenarioDef, TypeDef
from ..model.kinds import NOTHING, Kind
from ..model.vocabulary import Builtin
from .syntax import Node

# How secret a value is: known to all, worked out from cards that only `you` see, or from cards that you do not.
PUBLIC, YOURS, HIDDEN = range(3)
# What a rule listens to, such as ("before", phrase), ("ends", "turn"), ("by", value) or ("window", window).
Hook = tuple[str, Any]
Holder = CardDef | TypeDef | None


@dataclass(eq=False)
class Local:
    number: int
    kind: Kind
    secret: int = PUBLIC
    settable: bool = False
    argument: int | None = None  # in a `before` rule: which of the event's arguments it is


@dataclass(eq=False)
class Term:
    """A value or a statement. `op` names the compiler's method for it, and `blocks` holds nested statements."""

    op: str
    kind: Kind
    at: Span
    args: tuple[Term, ...] = ()
    data: Any = None
    blocks: tuple[list[Term], ...] = ()
    secret: int = PUBLIC


@dataclass(eq=False)
class Template:
    """Text with values in it. A piece is literal text or an index into `values`."""

    text: str
    pieces: list[str | int]
    values: list[Term]


@dataclass(eq=False)
class Routine:
    """Code with parameters, which becomes one function. `body` is statements; `value` is for a formula."""

    title: str
    at: Span
    you: Local
    this: Local
    holder: Holder = None
    params: list[Local] = field(default_factory=list)
    body: list[Term] = field(default_factory=list)
    value: Term | None = None
    result: Kind = NOTHING
    calls: set[Phrase] = field(default_factory=set)
    pauses: bool = False  # it asks, runs an effect or opens a phase itself
    reads: set[Local] = field(default_factory=set)


@dataclass(eq=False, kw_only=True)
class Symbol(Definition):
    node: Node | None = None
    params: list[tuple[str, Kind]] = field(default_factory=list)
    routine: Routine | None = None
    checking: bool = False


@dataclass(eq=False, kw_only=True)
class Phrase(Symbol):
    words: tuple[str, ...]  # `_` for a slot
    builtin: Builtin | None = None


@dataclass(eq=False, kw_only=True)
class Value(Symbol):
    """A `define`. `per` is "game", "player", "card", or "call" for one with parameters."""

    per: str


@dataclass(eq=False, kw_only=True)
class Window(Symbol):
    includes: list[Window] = field(default_factory=list)
    prompt: Template | None = None
    passing: str = "Pass"

    def closure(self) -> list[Window]:
        found = [self]
        for window in found:
            found += [other for other in window.includes if other not in found]
        return found


@dataclass(eq=False)
class Limit:
    times: int
    phase: str
    key: Term | None


@dataclass(eq=False)
class Rule:
    """A trigger, watcher, modifier, action or show."""

    what: str
    routine: Routine
    hooks: list[Hook] = field(default_factory=list)
    subject: str = "players"  # a trigger's: "you", "opponents" or "players"
    stand_in: Local | None = None  # a modifier's: whom `you` means when the rule has no owner
    binders: list[tuple[Local, Term]] = field(default_factory=list)
    tests: list[Term] = field(default_factory=list)
    limit: Limit | None = None
    label: Template | None = None
    zones: tuple[str, ...] | None = None  # from `while in`
    captured: list[Local] | None = None  # a lasting rule's
    switch_exempt: bool = False  # it modifies its own card's `active`


@dataclass(eq=False)
class Checked:
    package: Package
    phrases: list[Phrase] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    phases: list[str] = field(default_factory=list)
    start: Phrase | None = None
    rules: list[Rule] = field(default_factory=list)  # all but lasting ones
    hooks: dict[Hook, None] = field(default_factory=dict)  # everything that some rule listens to
    code: dict[Snippet, Routine] = field(default_factory=dict)  # of card fields and scenarios
    invariants: list[tuple[str, Routine]] = field(default_factory=list)
    advice: list[tuple[object, Routine]] = field(
        default_factory=list
    )  # for a label, a window's pass or (None) a position
    scenarios: list[ScenarioDef] = field(default_factory=list)


def walk(terms: Iterable[Term]) -> Iterator[Term]:
    for term in terms:
        yield term
        yield from walk(term.args)
        for block in term.blocks:
            yield from walk(block)
