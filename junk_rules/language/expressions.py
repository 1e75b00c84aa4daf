"""Checks expressions: operators, functions, filters and text with values in it."""

import re
from abc import abstractmethod

from ..base.diagnostics import Span
from ..base.text import fold, suggest
from ..model import vocabulary
from ..model.declarations import FieldDef
from ..model.kinds import CARDS, EFFECT, FACE, FLAG, NOTHING, NUMBER, TEXT, UNKNOWN, Kind, list_of
from ..model.vocabulary import Builtin
from .context import Scope
from .names import Names, builtin_kind
from .parser import parse
from .syntax import Node
from .terms import PUBLIC, Template, Term

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{\s*([^{}]*)\}|[{}]")


def _secret(*terms: Term) -> int:
    return max((term.secret for term in terms), default=PUBLIC)


class Expressions(Names):
    @abstractmethod
    def phrase_call(self, node: Node, scope: Scope) -> Term: ...

    def expression(self, node: Node, scope: Scope) -> Term:
        term: Term = getattr(self, f"_{node.tag}")(node, scope)
        return term

    def expect(self, node: Node, scope: Scope, kind: Kind) -> Term:
        term = self.expression(node, scope)
        return self.condition(term) if kind == FLAG else self.fit(term, kind)

    def storable(self, node: Node, scope: Scope, keep_zone: bool = False) -> Term:
        """A value that can be kept or shown: a zone becomes the cards now in it."""
        term = self.expression(node, scope)
        if term.kind == EFFECT:
            return self.error(term.at, "wrong-kind", "An effect can only be run.", f"Write `run {term.at.text}`.")
        return self.listed(term) if term.kind.base == "zone" and not keep_zone else term

    def _name(self, node: Node, scope: Scope) -> Term:
        return self.name(node, scope)

    def _number(self, node: Node, scope: Scope) -> Term:
        return Term("constant", NUMBER, node.at, data=node.value)

    def _text(self, node: Node, scope: Scope) -> Term:
        if re.search(r"\{.*\}", node.text) and fold(node.text) not in self.package.cards:
            hint = "Values in braces work in labels, questions, `say` and `show`."
            return self.error(node.at, "misplaced", "This text would keep its braces as they stand.", hint)
        return Term("constant", TEXT, node.at, data=node.text)

    def _group(self, node: Node, scope: Scope) -> Term:
        return self.expression(node.value, scope)

    def _broken(self, node: Node, scope: Scope) -> Term:
        return Term("constant", UNKNOWN, node.at)

    def _slot(self, node: Node, scope: Scope) -> Term:
        return self.error(node.at, "misplaced", "A name with a kind belongs in a definition, an event or a `modify`.")

    def _field(self, node: Node, scope: Scope) -> Term:
        return self.dotted(self.expression(node.subject, scope), node.name, node.at, scope)

    def _list(self, node: Node, scope: Scope) -> Term:
        items = [self.expression(item, scope) for item in node.items]
        texts = [item.data for item in items if item.op == "constant" and item.kind == TEXT]
        if len(texts) == len(items) and any(fold(text) in self.package.cards for text in texts):  # noqa: SIM102
            if not any(text.lower() in self.words for text in texts):
                items = [self.fit(item, FACE) for item in items]
        kind = items[0].kind if items else NOTHING
        for item in items:
            if item.kind.item or item.kind == EFFECT:
                return self.error(item.at, "wrong-kind", f"A list cannot hold {item.kind}.", "Join lists with `+`.")
            kind = self.common(Term("local", kind, node.items[0].at), item)[2]
        items = [self.fit(item, kind) for item in items]
        return Term(
            "list", UNKNOWN if kind == UNKNOWN else list_of(kind), node.at, tuple(items), secret=_secret(*items)
        )

    def _unary(self, node: Node, scope: Scope) -> Term:
        kind = FLAG if node.operator == "not" else NUMBER
        value = self.expect(node.value, scope, kind)
        if kind == NUMBER and value.op == "constant" and value.kind == NUMBER:
            return Term("constant", NUMBER, node.at, data=-value.data)
        return Term("unary", kind, node.at, (value,), node.operator, secret=value.secret)

    def _conditional(self, node: Node, scope: Scope) -> Term:
        test = self.expect(node.condition, scope, FLAG)
        then, otherwise, kind = self.common(self.expression(node.then, scope), self.expression(node.otherwise, scope))
        if kind == EFFECT:
            return self.error(node.at, "wrong-kind", "An effect can only be run.", "Use an `if` with a `run` under it.")
        return Term("conditional", kind, node.at, (test, then, otherwise), secret=_secret(test, then, otherwise))

    def _where(self, node: Node, scope: Scope) -> Term:
        items = self.items(self.expression(node.items, scope))
        it = self.local(items.kind.item or UNKNOWN, items.secret)
        test = self.expect(node.condition, scope.child(it=it), FLAG)
        narrowed = test.op == "is_type" and test.args[0].data is it and it.kind.base == "card"
        kind = (
            list_of(Kind("card", test.data))
            if narrowed and not self.package.is_a(it.kind.of, test.data)
            else items.kind
        )
        return Term("where", kind, node.at, (items, test), it, secret=items.secret)

    def _supposing(self, node: Node, scope: Scope) -> Term:
        value, call = self.storable(node.value, scope), self.phrase_call(node.phrase, scope)
        if call.op == "call" and not call.data.builtin and not node.phrase.result:
            return Term("supposing", value.kind, node.at, (value, call), secret=value.secret)
        if call.kind == UNKNOWN:
            return call
        return self.error(node.phrase.at, "misplaced", "`supposing` takes one of the game's own phrases, without `as`.")

    def _binary(self, node: Node, scope: Scope) -> Term:
        operator, at = node.operator, node.at
        if operator in ("is not", "not in"):
            test = self._is(node, scope) if operator == "is not" else self._in(node, scope)
            return Term("unary", FLAG, at, (test,), "not", secret=test.secret)
        if operator in ("is", "in"):
            return self._is(node, scope) if operator == "is" else self._in(node, scope)
        if operator in ("and", "or"):
            both = self.expect(node.left, scope, FLAG), self.expect(node.right, scope, FLAG)
            return Term("logic", FLAG, at, both, operator, secret=_secret(*both))
        left, right = self.expression(node.left, scope), self.expression(node.right, scope)
        if operator in ("=", "!="):
            return self._equal(left, right, at, operator)
        if operator in "+-" and (left.kind.element or left.kind.base in ("card", "player")):
            left = self.listed(left)
            left, right, kind = self.common(left, self.listed(right))
            op, kind = ("join", kind) if operator == "+" else ("without", left.kind)
            return Term(op, kind, at, (left, right), secret=_secret(left, right))
        if UNKNOWN in (left.kind, right.kind) and operator in "+-":
            return Term("constant", UNKNOWN, at)
        both = self.fit(left, NUMBER), self.fit(right, NUMBER)
        return Term("arithmetic", FLAG if operator[0] in "<>" else NUMBER, at, both, operator, secret=_secret(*both))

    def _equal(self, left: Term, right: Term, at: Span, operator: str = "=") -> Term:
        if bool(left.kind.element) != bool(right.kind.element) or EFFECT in (left.kind, right.kind):
            right = self.fit(right, left.kind) if right.kind.element else right
            left = self.fit(left, right.kind if right.kind != EFFECT else NUMBER)
        left, right, _ = self.common(left, right)
        return Term("arithmetic", FLAG, at, (left, right), operator, secret=_secret(left, right))

    def _is(self, node: Node, scope: Scope) -> Term:
        """A card against a type, a name or a face. For anything else `is` means `=`."""
        left = self.expression(node.left, scope)
        is_card = left.kind.base in ("card", "face", "unknown")
        if node.right.tag == "name" and node.right.text not in scope.names and is_card:
            if card_type := self.type_named(node.right):
                return Term("is_type", FLAG, node.at, (left,), card_type, secret=left.secret)
            name = node.right.text
            if name != "nothing" and not self.is_named(node.right, scope):
                return self.unknown(
                    node.right, "unknown-type", f"There is no card type called `{name}`.", self._is_hint(node)
                )
        right = self.expression(node.right, scope)
        if right.kind.item and not left.kind.element:
            hint = f"Write `{node.left.at.text} in {node.right.at.text}`."
            return self.error(node.at, "wrong-kind", "`is` compares with one thing, and this is a list.", hint)
        if is_card and right.kind.base in ("text", "face"):
            left, right = self.fit(left, FACE), self.fit(right, FACE)
        return self._equal(left, right, node.at)

    def _is_hint(self, node: Node) -> str:
        name, card = node.right.text, node.left.at.text
        for field in self.package.fields.values():
            if field.name == name and field.kind == FLAG:
                return f"Write `{card}.{name}`."
            if name in map(str.lower, field.kind.words):
                return f"Write `{card}.{field.name} is {name}`."
        if named := self.package.cards.get(name):
            return f'A card\'s name goes in quotes: "{named.name}".'
        return suggest(name, self.package.types)

    def _in(self, node: Node, scope: Scope) -> Term:
        left, right = self.expression(node.left, scope), self.expression(node.right, scope)
        if right.kind.item and right.kind.item.base == "zone" and left.kind.base != "zone":
            right = self.fit(right, CARDS)
        items = self.items(right)
        item = items.kind.item or UNKNOWN
        if item.base == "face" and left.kind.base == "text" and left.op != "constant":
            items = self.fit(items, list_of(TEXT))
        elif item.base == "card" and left.kind.base in ("text", "face"):
            left, items = self.fit(left, FACE), self.dotted(items, Node("name", node.at, text="face"), node.at, scope)
        elif item.base == "text" and items.op == "list" and (left.kind.words or left.kind.base in ("card", "face")):
            left = left if left.kind.words else self.fit(left, FACE)
            items = self.fit(items, list_of(left.kind if left.kind.words else FACE))
        elif item.base != "nothing":
            left = self.fit(left, Kind(item.base, words=item.words))
        return Term("contains", FLAG, node.at, (left, items), secret=_secret(left, items))

    def _call(self, node: Node, scope: Scope) -> Term:
        name, given = node.name.text, node.arguments
        if value := self.pick(node.name.at, self.values.get(("call", name), ())):
            if len(given) != len(value.params):
                return self._wrong_count(node, [", ".join(f"{name}: {kind.spelling}" for name, kind in value.params)])
            args = [self.expect(argument, scope, kind) for argument, (_, kind) in zip(given, value.params, strict=True)]
            you = self.read(scope, "you", node.at)
            return Term("value", self.value_kind(value, node.at), node.at, (you, *args), value, secret=_secret(*args))
        forms = [builtin for builtin in vocabulary.FUNCTIONS if builtin.name == name]
        for builtin in forms:
            if len(builtin.takes) == len(given):
                term = self.apply(builtin, given, node.at, scope)
                term.secret = PUBLIC if name in ("count", "any") and term.args[0].op == "cards" else term.secret
                return term
        if forms:
            return self._wrong_count(node, [", ".join(map(spoken, builtin.takes)) for builtin in forms])
        known = [builtin.name for builtin in vocabulary.FUNCTIONS] + [
            name for per, name in self.values if per == "call"
        ]
        return self.unknown(node.name, "unknown-name", f"There is no function called `{name}`.", suggest(name, known))

    def _wrong_count(self, node: Node, forms: list[str]) -> Term:
        hint = "Write " + " or ".join(f"`{node.name.text}({form})`" for form in forms) + "."
        return self.error(node.at, "wrong-count", f"`{node.name.text}` cannot take {len(node.arguments)} values.", hint)

    def apply(self, builtin: Builtin, given: list[Node], at: Span, scope: Scope) -> Term:
        """Checks a built-in's arguments against its signature in the vocabulary."""
        args: list[Term] = []
        item: Kind | None = None  # what T stands for
        for takes, node in zip(builtin.takes, given, strict=True):
            args.append(self._argument(takes, node, item, scope))
            if takes in ("T", "Ts") and item is None:
                item = args[-1].kind if takes == "T" else args[-1].kind.item or UNKNOWN
        match builtin.gives:
            case "T" | "Ts":
                assert item
                kind = item if builtin.gives == "T" or item == UNKNOWN else list_of(item)
            case "Us":
                kind = args[1].kind
            case "":
                kind = NOTHING
            case _:
                kind = builtin_kind(builtin.gives)
        if builtin.name in ("card", "copies", "every", "faces") and args[0].kind != UNKNOWN:
            single = Kind((kind.item or kind).base, args[0].kind.of)
            kind = list_of(single) if kind.item else single
        data = builtin, self.read(scope, "you", at)
        return Term("builtin", kind, at, tuple(args), data, secret=_secret(*args))

    def _argument(self, takes: str, node: Node, item: Kind | None, scope: Scope) -> Term:
        if takes.startswith("it:"):
            it = self.local(item or builtin_kind("player"))
            inner = scope.child(it=it)
            if takes == "it:U":
                body = self.listed(self.storable(node, inner))
            else:
                body = self.expect(node, inner, NUMBER if takes == "it:number" else list_of(it.kind))
            return Term("lambda", body.kind, node.at, (body,), it, secret=body.secret)
        match takes:
            case "T":
                term = self.storable(node, scope)
                return self.fit(term, NUMBER) if term.kind.item else term
            case "Ts":
                term = self.expression(node, scope)
                return self.fit(term, list_of(item)) if item and item != UNKNOWN else self.items(term)
            case "phase":
                phase = self.phase_named(node)
                return Term("phase_name", NUMBER if phase else UNKNOWN, node.at, data=phase)
            case "type":
                if node.tag == "name" and (name := self.type_named(node)):
                    return Term("constant", Kind("card", name), node.at, data=name)
                hint = suggest(node.at.text, self.package.types)
                return self.error(node.at, "unknown-type", f"There is no card type called `{node.at.text}`.", hint)
            case "card_name":
                return self.expect(node, scope, FACE)
            case "value":
                term = self.expect(node, scope, NUMBER)
                if term.op == "value" or isinstance(term.data, FieldDef) or term.kind == UNKNOWN:
                    return term
                return self.error(node.at, "wrong-kind", "Only a card's field or a defined value can be explained.")
            case "effect":
                return self.expect(node, scope, EFFECT)
        return self.expect(node, scope, builtin_kind(takes))

    def template(self, node: Node, scope: Scope, hidden_from: int | None = None) -> Template:
        """Checks text with {values}. Values at least as secret as `hidden_from` get a warning."""
        template, done = Template(node.text, [], []), 0
        snippet, start = node.at.snippet, node.at.start + 1
        for found in _PLACEHOLDER.finditer(node.text):
            template.pieces.append(node.text[done : found.start()])
            done = found.end()
            if found[0] in ("{{", "}}"):
                template.pieces.append(found[0][0])
            elif found[1] is None:
                at = Span(snippet, start + found.start(), start + found.end())
                self.error(at, "syntax", f"This `{found[0]}` has no partner.", "Write it twice to show a brace.")
            else:
                inside = Span(snippet, start + found.start(1), start + found.end(1))
                for parsed in parse(inside, "formula", self.reporter):
                    value = self.storable(parsed, scope)
                    self._warn_if_secret(value, hidden_from)
                    template.pieces.append(len(template.values))
                    template.values.append(value)
        template.pieces = [piece for piece in [*template.pieces, node.text[done:]] if piece != ""]
        return template

    def _warn_if_secret(self, value: Term, hidden_from: int | None) -> None:
        # The engine itself shows a card by its back to whoever cannot see it. It cannot do that for a derived value.
        if hidden_from is not None and value.secret >= hidden_from and (value.kind.item or value.kind).base != "card":
            message = f"This shows `{value.at.text}`, which comes from hidden cards."
            self.reporter.add(value.at, "shows-hidden", message, "Reveal the cards first, or leave it out.")


def spoken(takes: str) -> str:
    """A signature's word, as the docs and hints show it."""
    names = {"T": "value", "Ts": "list", "it:U": "value", "it:Ts": "list", "quoted": '"text"', "card_name": '"name"'}
    return names.get(takes) or takes.removeprefix("it:")
