"""Resolves bare names and dotted fields to zones, variables, card fields and defined values."""

from abc import ABC, abstractmethod

from ..base.diagnostics import Span
from ..base.text import nearest, suggest
from ..model import vocabulary
from ..model.declarations import Definition, FieldDef, VariableDef, ZoneDef
from ..model.kinds import FLAG, NONE, NOTHING, PLAYER, TEXT, UNKNOWN, Kind, list_of, read_kind
from .context import Context, Scope
from .syntax import Node
from .terms import HIDDEN, PUBLIC, YOURS, Term, Value

_LITERALS = {"yes": (FLAG, True), "no": (FLAG, False), "nobody": (PLAYER, NONE), "nothing": (NOTHING, NONE)}
_NAMES = {builtin.name: builtin for builtin in vocabulary.NAMES}
_FIELDS = {(builtin.takes[0], builtin.name): builtin for builtin in vocabulary.CARD_FIELDS + vocabulary.PLAYER_FIELDS}
_ELSEWHERE = {
    "it": "`it` means each item after `where`, and in functions such as `each` and `sorted`.",
    "they": "`they` means who acts in a `before`, `after` or `instead of` rule.",
    "this": "`this` means a card in its own rules and in the phrases that they use. Pass the card as a parameter.",
    **{word: f"Write `{number}`." for number, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)},
    "empty": "Write `not hand` for a zone or list with nothing in it.",
    "true": "Write `yes`.",
    "false": "Write `no`.",
}


def builtin_kind(spelling: str) -> Kind:
    kind = read_kind([spelling], ())
    assert kind, spelling
    return kind


class Names(Context, ABC):
    @abstractmethod
    def value_kind(self, value: Value, at: Span) -> Kind:
        """Checks a `define` when it is first needed."""

    def member(self, per: str, name: str, at: Span) -> Definition | None:
        """The zone, variable, field or value of this name that the game, each player or each card has."""
        package = self.package
        stored = [
            found
            for found in (package.zones.get(name), package.variables.get(name))
            if found and (found.per if found.per in ("game", "player") else "card") == per
        ]
        field = package.fields.get(name) if per == "card" else None
        return self.pick(at, [*stored, field, *self.values.get((per, name), ())])

    def members(self, per: str, at: Span) -> list[str]:
        package = self.package
        stored: list[ZoneDef | VariableDef] = [*package.zones.values(), *package.variables.values()]
        found: list[Definition] = [
            each for each in stored if (each.per if each.per in ("game", "player") else "card") == per
        ]
        found += [value for (owner, _), values in self.values.items() if owner == per for value in values]
        found += package.fields.values() if per == "card" else ()
        return [each.name for each in found if self.sees(at, each)] + [name for of, name in _FIELDS if of == per]

    def is_named(self, node: Node, scope: Scope) -> bool:
        return node.text in scope.names or any(self.member(per, node.text, node.at) for per in ("game", "player"))

    def name(self, node: Node, scope: Scope) -> Term:
        name, at = node.text, node.at
        if name in scope.names:
            return self.read(scope, name, at)
        if name in _LITERALS:
            return Term("constant", _LITERALS[name][0], at, data=_LITERALS[name][1])
        if found := self.member("game", name, at) or self.member("player", name, at):
            return self.access(found, self.read(scope, "you", at), at, scope)
        if ("player", name) in _FIELDS:
            return self.dotted(self.read(scope, "you", at), node, at, scope)
        if name in self.words:
            return Term("constant", TEXT, at, data=self.words[name])
        if builtin := _NAMES.get(name):
            return Term("builtin", builtin_kind(builtin.gives), at, data=(builtin, self.read(scope, "you", at)))
        return self.unknown(node, "unknown-name", f"There is nothing called `{name}` here.", self._hint(node, scope))

    def _hint(self, node: Node, scope: Scope) -> str:
        name = node.text
        if name in _ELSEWHERE:
            return _ELSEWHERE[name]
        if name in self.members("card", node.at):
            return f"It belongs to a card. Say which: `{'it' if 'it' in scope.names else 'this'}.{name}`."
        if card_type := self.type_named(node):
            return f"It is a type. Test a card with `it is {card_type}`, or get them all with `every({card_type})`."
        if ("call", name) in self.values or any(name == builtin.name for builtin in vocabulary.FUNCTIONS):
            return f"It needs brackets right after it: `{name}(...)`."
        if card := self.package.cards.get(name):
            return f'A card\'s name goes in quotes: "{card.name}".'
        known = [*scope.names, *self.members("game", node.at), *self.members("player", node.at), *_NAMES, *self.words]
        close = nearest(name, known)
        return (
            f"Did you mean `{close}`?"
            if close
            else "A name from `let`, `choose` or `for` lasts to the end of its block."
        )

    def access(self, found: Definition, subject: Term, at: Span, scope: Scope) -> Term:
        """Reads a member of `subject`. For the game's own members the subject is `you`."""
        if isinstance(found, ZoneDef):
            yours = found.per == "player" and subject.data is scope.names["you"]
            secret = PUBLIC if found.seen_by == "everyone" else YOURS if found.seen_by == "owner" and yours else HIDDEN
            return Term("zone", Kind("zone", found.holds), at, (subject,), found, secret=secret)
        if isinstance(found, VariableDef):
            return Term("variable", found.kind, at, (subject,), found)
        if isinstance(found, FieldDef):
            return Term("field", found.kind, at, (subject,), found, secret=subject.secret)
        assert isinstance(found, Value)
        return Term("value", self.value_kind(found, at), at, (subject,), found, secret=subject.secret)

    def dotted(self, subject: Term, name: Node, at: Span, scope: Scope) -> Term:
        """`subject.name`. Over a list it gives one flat list."""
        if subject.kind.element:
            items = self.listed(subject)
            if subject.kind.element.base == "zone":
                items = self.fit(subject, list_of(Kind("card")))
            assert items.kind.item
            item = self.local(items.kind.item, items.secret)
            inner = self.dotted(Term("local", item.kind, subject.at, data=item, secret=item.secret), name, at, scope)
            if inner.kind == UNKNOWN:
                return inner
            if inner.kind.base == "effect":
                return self.error(
                    at, "wrong-kind", "Effects run one at a time.", f"Write `for c in ...: run c.{name.text}`."
                )
            if inner.op == "builtin" and inner.kind.base == "zone":  # Where each card lies, not what lies there.
                inner = Term("single", list_of(inner.kind), at, (inner,))
            inner = self.listed(inner)
            return Term("spread", inner.kind, at, (items, inner), item, secret=inner.secret)
        per = "card" if subject.kind.base == "face" else subject.kind.base
        if subject.kind == UNKNOWN:
            return subject
        if per not in ("card", "player"):
            return self.error(
                name.at, "unknown-field", f"`{subject.at.text}` is {subject.kind}, so it has no `{name.text}`."
            )
        if subject.kind.base == "face":
            return self._of_face(subject, name, at, scope)
        found = self.member(per, name.text, name.at)
        if found and self._has(subject.kind, found):
            return self.access(found, subject, at, scope)
        if builtin := _FIELDS.get((per, name.text)):
            kind = Kind("face", subject.kind.of) if builtin.gives == "face" else builtin_kind(builtin.gives)
            secret = subject.secret if builtin.name in ("name", "text", "face") else PUBLIC
            return Term("builtin", kind, at, (subject,), (builtin, None), secret=secret)
        others = [other for other in self.members(per, at) if other != name.text]
        message = f"{str(subject.kind).capitalize()} has no `{name.text}`."
        types = f"It is a field of: {', '.join(sorted(found.types))}." if isinstance(found, FieldDef) else ""
        if per == "player" and self.member("game", name.text, at):
            types = f"The game has one `{name.text}` in all. For one each, declare it with `per: player`."
        return self.unknown(name, "unknown-field", message, types or suggest(name.text, others))

    def _of_face(self, face: Term, name: Node, at: Span, scope: Scope) -> Term:
        """A face's name and fields are read from its first copy."""
        card = Term("first_copy", Kind("card", face.kind.of), face.at, (face,), secret=face.secret)
        if name.text in ("name", "text", "back") or name.text in self.package.fields:
            return self.dotted(card, name, at, scope)
        hint = suggest(name.text, self.package.fields)
        return self.unknown(name, "unknown-field", f"A face has no `{name.text}`, only what is printed.", hint)

    def _has(self, kind: Kind, found: Definition) -> bool:
        if kind.base == "player":
            return True
        if isinstance(found, FieldDef):
            return any(self.related(kind.of, declaring) for declaring in found.types)
        if isinstance(found, Value):
            return self.related(kind.of, found.params[0][1].of)
        assert isinstance(found, ZoneDef | VariableDef)
        return self.related(kind.of, found.per)
