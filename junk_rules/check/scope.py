"""What the checker carries along: the game's context, the routine being checked, and the local names in sight."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Protocol

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model.declarations import CardDef
from ..model.game import Effect
from ..model.kinds import CARD, NOTHING, PLAYER, Kind
from ..model.statements import Block, Capture, CreatePending, Header, Holder
from ..model.symbols import DefinedValue, Local, Phrase, Window
from ..syntax import tree
from .faults import Faults
from .names import Names

# A name in sight means a local, or else a fixed value: a scenario's player, or `you` in `to play the game`.
Meaning = Local | expr.Constant | expr.CurrentPlayer
# What some code is. An item is what stands at the top of a rules file, or of the rules of a card.
Form = Literal["statement", "lasting rule", "item", "value"]


class Results(Protocol):
    """Nobody writes down what a definition gives, so its body is checked when that is first needed."""

    def of_value(self, value: DefinedValue, used_at: Span) -> Kind: ...

    def of_phrase(self, phrase: Phrase) -> Kind: ...


class Labelled(NamedTuple):
    """An option or a question that advice may name, and what that advice may read."""

    about: expr.Template | Window
    holder: Holder
    parameters: tuple[Local, ...]
    locals: dict[str, Local]
    all_names: frozenset[str] = frozenset()  # every local name where it is written, readable or not


class Site(NamedTuple):
    """A piece of code with the names that it can see, so that other wordings of it can be tried in its place."""

    at: Span
    form: Form
    scope: Scope
    kind: Kind = NOTHING  # of a value


@dataclass(frozen=True)
class Context:
    """What is the same throughout the checking of one game."""

    faults: Faults
    names: Names
    results: Results
    sites: list[Site]  # They are kept only from the first error on.
    labels: dict[str, list[Labelled]] = field(default_factory=dict)  # by their text as it is written
    pending: dict[CreatePending, Effect] = field(default_factory=dict)

    def open(self, title: str, at: Span, holder: Holder = None, has_this: bool = True) -> Scope:
        """The scope at the top of a new routine."""
        this = Kind("card", holder.type if isinstance(holder, CardDef) else holder.name) if holder else CARD
        header = Header(title, at, holder, Local("you", at, PLAYER), Local("this", at, this))
        return Scope(self, Draft(header), {"you": header.you, "this": header.this} if has_this else {"you": header.you})

    def open_rule(self, node: tree.Node, holder: Holder = None, has_this: bool = True) -> Scope:
        """A rule has no name, so its title is its first line."""
        line = " ".join(node.at.text.split("\n")[0].rstrip(": ").split())
        return self.open(f"`{line[:60]}`", node.at, holder, has_this)


@dataclass
class Draft:
    """What has been found out so far about the routine that is being checked."""

    header: Header
    result: Kind = NOTHING  # that of its first `stop with`
    read: set[Local] = field(default_factory=set)
    settable: set[Local] = field(default_factory=set)
    bound_names: set[str] = field(default_factory=set)  # even those whose blocks have ended
    names_at_its_label: frozenset[str] = frozenset()  # in advice: the local names around what it rates
    changeable_arguments: tuple[Local, ...] = ()  # in a `before` rule: the event's arguments
    replaces: expr.Event | None = None  # in an `instead of` rule whose result has not been settled by its event

    # For the lists that start as `[]`, each by where it is made (see rehearsing.py)
    learnt_kinds: dict[Span, Kind] = field(default_factory=dict)
    rehearsed: set[Span] = field(default_factory=set)
    must_stay_empty: set[Span] = field(default_factory=set)  # until they have learnt their kinds
    is_rehearsal: bool = False

    def kind_of(self, local: Local) -> Kind:
        return self.learnt_kinds.get(local.at, local.kind) if local.kind.item else local.kind


class Scope:
    __slots__ = ("context", "draft", "faults", "locals", "names")

    def __init__(self, context: Context, draft: Draft, in_sight: dict[str, Meaning]) -> None:
        self.context, self.draft, self.locals = context, draft, in_sight
        self.faults, self.names = context.faults, context.names

    def inner(self, *added: Local) -> Scope:
        """The scope of a block within this one. Names bound in it end with it."""
        return Scope(self.context, self.draft, self.locals | {local.name: local for local in added})

    def lend_names(self, inner: Scope) -> list[Capture]:
        """Gives the scope of code that will run later a copy of each name in sight here, which it cannot change."""
        inner.draft.is_rehearsal, inner.draft.must_stay_empty = self.draft.is_rehearsal, self.draft.must_stay_empty
        copies = []
        for name, found in self.locals.items():
            if name in ("you", "this"):
                continue
            inner.locals[name] = found
            if isinstance(found, Local):
                inner.locals[name] = copy = Local(name, found.at, self.draft.kind_of(found))
                copies.append(Capture(found, copy))
        return copies

    def note_site(self, at: Span, form: Form, kind: Kind = NOTHING) -> None:
        """To be called once the code there has been checked."""
        if self.faults.reporter.errors and not self.draft.is_rehearsal:
            self.context.sites.append(Site(at, form, self.inner(), kind))

    def bind(self, name: tree.Name, kind: Kind, settable: bool = False) -> Local:
        """A new local, in sight from here to the end of the block."""
        local = Local(name.text, name.at, kind)
        if self.names.allows(name):
            self.locals[name.text] = local
            self.draft.bound_names.add(name.text)
        if settable:
            self.draft.settable.add(local)
        return local

    def naming(self, name: tree.Name, kind: Kind) -> tuple[Scope, Local]:
        """The scope of one value in which a name of the author's stands where `it` might, and that name."""
        local = Local(name.text, name.at, kind, is_fleeting=True)
        return self.inner(local) if self.names.allows(name) else self, local

    def read(self, name: str, at: Span) -> expr.Expression:
        """Reads a name that is in sight."""
        found = self.locals[name]
        if not isinstance(found, Local):
            return replace(found, at=at)
        self.draft.read.add(found)
        read = expr.ReadLocal(at, self.draft.kind_of(found), found)
        is_guarded = read.kind.item == NOTHING and found.at in self.draft.must_stay_empty
        return expr.Misfit(at, read.kind, read) if is_guarded else read


# The functions that an outer module passes to an inner one, for the parts that nest.
CheckExpression = Callable[[Scope, tree.Expression], expr.Expression]
CheckBlock = Callable[[Scope, tree.Block | None], Block]
