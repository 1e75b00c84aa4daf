"""What every part of the checker shares: the tables of names, scopes, errors, and fitting one kind to another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, TypeVar

from ..base.diagnostics import Reporter, Span
from ..base.text import fold, forms, nearest, suggest
from ..model.declarations import RESERVED, CardDef, Definition, Package, TypeDef
from ..model.kinds import BASIC, CARD, FACE, FLAG, NONE, PLAYER, TEXT, UNKNOWN, Kind, list_of, read_kind
from .syntax import Node
from .terms import Checked, Holder, Local, Phrase, Routine, Template, Term, Value, Window

D = TypeVar("D", bound=Definition)
Problem = tuple[Span, str, str, str]


@dataclass
class Scope:
    routine: Routine
    names: dict[str, Local | Term]

    def child(self, **names: Local) -> Scope:
        return Scope(self.routine, self.names | names)


class Labelled(NamedTuple):
    """An option or question that advice may name, and the names that the advice may then use."""

    target: Template | Window
    holder: Holder
    params: list[Local]
    names: dict[str, Local]


class Context:
    def __init__(self, package: Package, reporter: Reporter) -> None:
        self.package, self.reporter = package, reporter
        self.checked = Checked(package)
        self.phrases: dict[str, list[Phrase]] = {}  # by first word
        self.values: dict[tuple[str, str], list[Value]] = {}  # by (per, name)
        self.windows: dict[str, list[Window]] = {}
        self.used: set[object] = set()
        self.labelled: dict[str, list[Labelled]] = {}  # by the label's text
        kinds = [found.kind for found in package.fields.values()] + [found.kind for found in package.variables.values()]
        self.words = {word.lower(): word for kind in kinds for word in (kind.item or kind).words}
        self._numbers = count()
        self._held: list[Problem] | None = None
        self._related: dict[tuple[str, str], bool] = {}

    # Errors

    def error(self, at: Span, code: str, message: str, hint: str = "") -> Term:
        """Reports, and gives a term that fits anywhere."""
        if self._held is None:
            self.reporter.add(at, code, message, hint)
        else:
            self._held.append((at, code, message, hint))
        return Term("constant", UNKNOWN, at)

    def unknown(self, name: Node, code: str, message: str, hint: str) -> Term:
        if name.text in self.reporter.doubtful:
            return Term("constant", UNKNOWN, name.at)
        return self.error(name.at, code, message, hint)

    @contextmanager
    def holding(self, held: list[Problem] | None) -> Iterator[None]:
        """Collects errors in `held` while a reading is tried out. With None, errors are reported again."""
        outer, self._held = self._held, held
        try:
            yield
        finally:
            self._held = outer

    # Names

    def local(self, kind: Kind, secret: int = 0, settable: bool = False) -> Local:
        return Local(next(self._numbers), kind, secret, settable)

    def bind(self, scope: Scope, name: Node, kind: Kind, secret: int = 0, settable: bool = False) -> Local:
        local = self.local(kind, secret, settable)
        if self.allowed_name(name):
            scope.names[name.text] = local
        return local

    def allowed_name(self, name: Node) -> bool:
        if name.text in RESERVED:
            self.error(name.at, "reserved-word", f"`{name.text}` is a word of the language.", "Choose another name.")
        return name.text not in RESERVED

    def open_routine(self, title: str, at: Span, holder: Holder = None, has_this: bool = True) -> Scope:
        this = Kind("card", holder.name if isinstance(holder, TypeDef) else holder.type) if holder else CARD
        routine = Routine(title, at, self.local(PLAYER), self.local(this), holder)
        return Scope(routine, {"you": routine.you, "this": routine.this} if has_this else {"you": routine.you})

    def read(self, scope: Scope, name: str, at: Span) -> Term:
        found = scope.names[name]
        if isinstance(found, Term):
            return Term(found.op, found.kind, at, data=found.data)
        scope.routine.reads.add(found)
        return Term("local", found.kind, at, data=found, secret=found.secret)

    def sees(self, at: Span, found: Definition) -> bool:
        """A file sees its own package, and what is public in the game. The game's scenarios are part of the game."""
        return found.at.layer == at.layer or (found.at.layer == 0 and not found.private)

    def pick(self, at: Span, candidates: Iterable[D | None]) -> D | None:
        """The definition that a name means here, with an error if it is private."""
        known = [found for found in candidates if found and found.at.layer in (0, at.layer)]
        chosen = next((found for found in reversed(known) if self.sees(at, found)), None)
        if known and not chosen:
            chosen = known[0]
            self.error(at, "private", f"`{chosen.name}` is private to {self.package.name}.", "Use a public name.")
        self.used.add(chosen)
        return chosen

    def card_named(self, name: str, at: Span) -> CardDef | None:
        card = self.package.cards.get(fold(name))
        if card and card.at.layer in (0, at.layer):
            return card
        if card:
            hint = "Expansions do not see each other. Put both files in one folder, with an expansion.yaml."
            self.error(at, "unknown-card", f"`{name}` is a card of another expansion.", hint)
        elif fold(name) not in self.reporter.doubtful:
            close = nearest(name, (card.name for card in self.package.cards.values() if card.at.layer in (0, at.layer)))
            self.error(
                at, "unknown-card", f"There is no card called `{name}`.", f"Did you mean `{close}`?" if close else ""
            )
        return None

    def phase_named(self, name: Node) -> str | None:
        if name.tag == "name" and name.text in self.checked.phases:
            phase: str = name.text
            return phase
        if name.tag == "name":
            hint = suggest(name.text, self.checked.phases)
            self.unknown(name, "unknown-phase", f"There is no phase called `{name.text}`.", hint)
        else:
            self.error(name.at, "unknown-phase", "The name of a phase belongs here.", suggest("", self.checked.phases))
        return None

    def type_named(self, name: Node) -> str | None:
        return next((word for word in (name.text, *sorted(forms(name.text))) if word in self.package.types), None)

    def annotation(self, words: list[Node]) -> Kind:
        if kind := read_kind([word.text for word in words], self.package.types):
            return kind
        hint = suggest(words[-1].text, [*BASIC, *self.package.types])
        at = words[0].at.through(words[-1].at)
        return self.error(at, "unknown-type", f"There is no kind of value or card called `{at.text}`.", hint).kind

    # Kinds

    def related(self, one: str, other: str) -> bool:
        if (one, other) not in self._related:
            self._related[one, other] = self.package.related(one, other)
        return self._related[one, other]

    def distance(self, have: Kind, want: Kind) -> int | None:
        """How loosely one kind stands for another as it is: 0 for exactly, None for not at all."""
        if UNKNOWN in (have, want) or (have.base == "nothing" and want.base in ("card", "player", "face")):
            return 0
        if have.base != want.base:
            return None
        if have.item and want.item:
            return 0 if have.item.base == "nothing" else self.distance(have.item, want.item)
        lineage = self.package.types[have.of].lineage
        return lineage.index(want.of) if want.of in lineage else 100 if self.related(have.of, want.of) else None

    def convert(self, term: Term, want: Kind) -> tuple[Term, int] | None:
        """The term as the wanted kind, with a cost by which phrases are ranked."""
        have, at = term.kind, term.at
        if term.op == "constant" and have.base == "text":
            if want.words:
                return self._one_of(term, want), 0
            if want.base == "face":
                card = self.card_named(term.data, at)
                return Term("face", Kind("face", card.type) if card else UNKNOWN, at, data=card), 500
        if term.op == "face" and term.data and want == TEXT:
            return Term("constant", TEXT, at, data=term.data.name), 500
        if term.op == "list" and want.item and (items := self._each(term.args, want.item)) is not None:
            return Term("list", want, at, items, secret=term.secret), 0
        if (cost := self.distance(have, want)) is not None:
            return term, cost
        if have.base == "card" and want.base == "face" and self.related(have.of, want.of):
            return Term("face_of", Kind("face", have.of), at, (term,), secret=term.secret), 500
        if want.item:
            listed = self.listed(term)
            if (cost := self.distance(listed.kind, want)) is not None:
                return listed, cost + (200 if have.element else 1000)
            if have.item and have.item.base == "zone" and want.item.base == "card":
                return Term("flatten", list_of(Kind("card", have.item.of)), at, (term,), secret=term.secret), 1000
            if inner := not have.element and self.convert(term, want.item):
                return self.listed(inner[0]), 1500
        return None

    def _each(self, terms: Iterable[Term], want: Kind) -> tuple[Term, ...] | None:
        converted = [self.convert(term, want) for term in terms]
        return tuple(pair[0] for pair in converted if pair) if all(converted) else None

    def _one_of(self, term: Term, want: Kind) -> Term:
        for word in want.words:
            if fold(word) == fold(term.data):
                return Term("constant", want, term.at, data=word)
        return self.error(
            term.at, "bad-value", f"`{term.data}` is not {want.spelling}.", suggest(term.data, want.words)
        )

    def fit(self, term: Term, want: Kind) -> Term:
        if converted := self.convert(term, want):
            return converted[0]
        hint = ""
        if want.base == "number" and term.kind.element:
            hint = f"Write `{'sum' if term.kind.element.base == 'number' else 'count'}({term.at.text})` for a number."
        elif want.base == "card" and term.kind.element:
            hint = "Take one with `top(...)`, `choose c from ...` or `for c in ...`."
        elif (want.item or want).base == "card" and term.kind.base == "text":
            hint = f"Write `card({term.at.text})` for the card, or `c is {term.at.text}` to test one."
        elif want.base == "zone" and term.op == "local" and term.kind.item:
            hint = "`let` keeps the cards that were in a zone, and not the zone. Pass the zone to a phrase."
        elif (want.base, term.kind.base) in (("zone", "player"), ("number", "card"), ("number", "player")):
            hint = f"Say which of its {'zones' if want.base == 'zone' else 'numbers'}: `{term.at.text}.NAME`."
        return self.error(term.at, "wrong-kind", f"`{_brief(term)}` is {term.kind}, but this needs {want}.", hint)

    def listed(self, term: Term) -> Term:
        """A zone as its cards, and a single value as a list of one (or of none, for no card or nobody)."""
        kind = term.kind
        if kind.item or kind == UNKNOWN:
            return term
        return Term(
            "cards" if kind.element else "single", list_of(kind.element or kind), term.at, (term,), secret=term.secret
        )

    def items(self, term: Term) -> Term:
        """Something to loop over."""
        if term.kind.element or term.kind == UNKNOWN or term.kind.base in ("card", "player"):
            return self.listed(term)
        hint = f"Write `range(1, {term.at.text})` for the numbers up to it." if term.kind.base == "number" else ""
        return self.error(
            term.at, "wrong-kind", f"`{_brief(term)}` is {term.kind}, but this needs a list or a zone.", hint
        )

    def condition(self, term: Term) -> Term:
        """A card, player or effect holds if there is one, and a list if it has anything in it."""
        if term.kind.base in ("flag", "unknown"):
            return term
        if term.kind.element or term.kind.base in ("card", "player", "face", "effect"):
            return Term("present", FLAG, term.at, (term,), secret=term.secret)
        hint = f"Compare it, as in `{term.at.text} > 0`." if term.kind.base == "number" else ""
        return self.error(term.at, "wrong-kind", f"`{_brief(term)}` is {term.kind}, but this needs yes or no.", hint)

    def common(self, one: Term, other: Term) -> tuple[Term, Term, Kind]:
        """Two terms as one kind: for comparing them, or for putting them in one list."""
        if UNKNOWN in (one.kind, other.kind):
            return one, other, UNKNOWN
        if (kind := self._wider(one.kind, other.kind)) and not (one.kind.words or other.kind.words):
            return one, other, kind
        if one.kind.element or other.kind.element:
            one, other = self.listed(one), self.listed(other)
            if kind := self._wider(one.kind, other.kind):
                return one, other, kind
        if (one.op == "constant" or other.kind.base == FACE.base) and (converted := self.convert(one, other.kind)):
            return converted[0], other, other.kind
        return one, self.fit(other, one.kind), one.kind

    def _wider(self, one: Kind, other: Kind) -> Kind | None:
        if one.item and other.item:
            if "nothing" in (one.item.base, other.item.base):
                return one if other.item.base == "nothing" else other
            item = self._wider(one.item, other.item)
            return item and list_of(item)
        for first, second in ((one, other), (other, one)):
            if first.base == "nothing" and second.empty == NONE:
                return second
        if one.base != other.base:
            return None
        shared = next(name for name in self.package.types[one.of].lineage if self.package.is_a(other.of, name))
        return one if one == other else Kind(one.base, shared)


def _brief(term: Term) -> str:
    text = " ".join(term.at.text.split())
    return text if len(text) < 50 else text[:47] + "..."
