"""Checks a whole package. It declares every name first, so that the order of files and lines never matters."""

from .. import vocabulary
from ..definitions import CardDef, Definition, FieldDef, Package, ScenarioDef
from ..diagnostics import Reporter, Snippet, Source, Span
from ..kinds import EFFECT, FLAG, NUMBER, PLAYER, UNKNOWN, ZONE, Kind
from ..text import forms, identifier, suggest
from .advice import Advice
from .context import Labelled, Scope
from .expressions import spoken
from .lints import lint
from .names import builtin_kind
from .parser import parse
from .phrases import is_event
from .syntax import Node
from .terms import Checked, Holder, Phrase, Routine, Rule, Symbol, Term, Value, Window

# Words that start a statement or a rule, or that may follow the player after `have`.
NO_PHRASE_STARTS = frozenset(
    {
        *("if", "else", "for", "while", "repeat", "phase", "until", "choose", "may", "have", "offer", "let", "to"),
        *("private", "define", "window", "show", "always", "advise", "before", "after", "instead", "as", "modify"),
        *("action", "and", "or", "not", "in", "is", "mod", "where", "then", "supposing", "by", "times", "at", "from"),
        *("asking", "passing", "includes", "per", "ends", "begins"),
    }
)
START = ("play", "the", "game")
_BUILT_IN = Source("built in", "").point()


def check(package: Package, reporter: Reporter, scenarios: bool = False) -> Checked:
    checker = Checker(package, reporter)
    checker.run(scenarios)
    return checker.checked


def builtin_phrase(builtin: vocabulary.Builtin) -> Phrase:
    slots, words = iter(builtin.takes), tuple(builtin.name.split())
    name = " ".join(f"({spoken(next(slots))})" if word == "_" else word for word in words)
    phrase = Phrase(name=name, at=_BUILT_IN, words=words, builtin=builtin)
    phrase.params = [("", builtin_kind(takes)) for takes in builtin.takes] if is_event(phrase) else []
    return phrase


def _comment_above(at: Span) -> str:
    lines = at.snippet.text[max(0, at.start - 2000) : at.start].split("\n")[:-1]
    comment: list[str] = []
    while lines and lines[-1].lstrip().startswith("#"):
        comment.insert(0, lines.pop().strip().lstrip("#").strip())
    return " ".join(comment)


class Checker(Advice):
    def __init__(self, package: Package, reporter: Reporter) -> None:
        super().__init__(package, reporter)
        self._needed: list[Symbol] = []
        self._scenario_code: dict[object, Routine] = {}
        for builtin in vocabulary.PHRASES:
            phrase = builtin_phrase(builtin)
            self.phrases.setdefault(phrase.words[0], []).append(phrase)

    def run(self, scenarios: bool) -> None:
        package, checked = self.package, self.checked
        files: list[tuple[Holder, Snippet]] = [(None, snippet) for snippet in package.rules]
        holders: list[Holder] = [*package.types.values(), *package.cards.values()]
        files += [(holder, holder.rules) for holder in holders if holder and holder.rules]
        items = [(holder, node) for holder, snippet in files for node in self._parse(snippet, "rules")]
        fields = self._parse_fields()
        for holder, node in items:
            self._declare(node, holder)
        for window in checked.windows:
            self._check_window(window)
        for symbol in (*checked.values, *checked.phrases):
            self._check_symbol(symbol)
        for card, field, snippet, nodes in fields:
            self._check_code(snippet, nodes, field.kind, self.open_routine(f"`{field.name}`", snippet.span, card))
        for holder, node in items:
            self._check_item(node, holder)
        for holder, node in items:
            if node.tag == "advice":
                self.advice(node, holder)
        self._check_data()
        if scenarios:
            checked.scenarios = package.scenarios
            for scenario in package.scenarios:
                self._check_scenario(scenario)
            if not self.reporter.errors:
                lint(self)

    def _parse(self, snippet: Snippet, start: str) -> list[Node]:
        nodes = parse(snippet.span, start, self.reporter)
        pending = list(nodes) if "phase" in snippet.text.lower() else []
        for node in pending:
            pending += node.children()
            if node.tag == "phase" and node.name.text not in self.checked.phases:
                self.checked.phases.append(node.name.text)
        return nodes

    def _parse_fields(self) -> list[tuple[Holder, FieldDef, Snippet, list[Node]]]:
        """Code that several cards have from one place is checked once, for the nearest type that they share."""
        users: dict[tuple[Snippet, str], list[CardDef]] = {}
        for card in self.package.cards.values():
            modes = self.package.types[card.type].fields
            for name, value in card.values.items():
                if isinstance(value, Snippet) and modes[name] != "value":
                    users.setdefault((value, name), []).append(card)
        found: list[tuple[Holder, FieldDef, Snippet, list[Node]]] = []
        for (snippet, name), cards in users.items():
            field, types = self.package.fields[name], {card.type for card in cards}
            lineage = self.package.types[cards[0].type].lineage
            shared = next(name for name in lineage if all(self.package.is_a(other, name) for other in types))
            nodes = self._parse(snippet, "effect" if field.kind.base == "effect" else "formula")
            found.append((cards[0] if len(cards) == 1 else self.package.types[shared], field, snippet, nodes))
        return found

    # Declaring

    def _declare(self, node: Node, holder: Holder) -> None:
        if node.tag not in ("phrase_def", "value_def", "window_def"):
            return
        symbol: Symbol = getattr(self, f"_declare_{node.tag}")(node)
        symbol.node, symbol.private, symbol.about = node, bool(node.private) or bool(holder), _comment_above(node.at)

    def _parameters(self, slots: list[Node]) -> list[tuple[str, Kind]]:
        params: list[tuple[str, Kind]] = []
        for slot in slots:
            name = slot.name.text
            if not slot.kind:
                self.error(slot.at, "syntax", f"Say what kind of value `{name}` is.", f"Write `({name}: number)`, say.")
            if name in dict(params):
                self.error(slot.at, "clash", f"There are two parameters called `{name}`.", "Rename one of them.")
            self.allowed_name(slot.name)
            params.append((name, self.annotation(slot.kind) if slot.kind else UNKNOWN))
        return params

    def _clashes(self, node: Node, symbol: Symbol, others: list[Definition | None]) -> bool:
        for other in others:
            if other and (other.at.layer == node.at.layer or not (other.private or (node.private and other.at.layer))):
                self.reporter.clash(symbol.at, f"`{symbol.name}`", other.at)
                return True
        return False

    def _declare_phrase_def(self, node: Node) -> Phrase:
        pattern = node.pattern
        at, words = pattern[0].at.through(pattern[-1].at), tuple(getattr(part, "text", "_") for part in pattern)
        params = self._parameters([part for part in pattern if part.tag == "slot"])
        phrase = Phrase(name=" ".join(at.text.split()), at=at, words=words, params=params)
        for part in pattern:
            if part.tag == "name" and (part.text == "_" or (part is pattern[0] and part.text in NO_PHRASE_STARTS)):
                self.error(part.at, "reserved-word", f"A phrase cannot use `{part.text}` here.", "Choose another word.")
                self.reporter.doubtful.add(words[0])
                return phrase
        same: list[Definition | None] = [
            other
            for word in sorted(forms(words[0]))
            for other in self.phrases.get(word, ())
            if not other.builtin
            and [kind for _, kind in other.params] == [kind for _, kind in params]
            and len(other.words) == len(words)
            and all(mine in forms(theirs) for mine, theirs in zip(words, other.words, strict=True))
        ]
        if not self._clashes(node, phrase, same):
            self.phrases.setdefault(words[0], []).append(phrase)
            self.checked.phrases.append(phrase)
            if words == START and at.layer == 0:
                self.checked.start = phrase
        return phrase

    def _declare_value_def(self, node: Node) -> Value:
        head = node.head
        name = head if head.tag == "name" else head.name
        params = self._parameters([head.subject] if head.tag == "property" else getattr(head, "parameters", []))
        per = {"name": "game", "signature": "call"}.get(head.tag) or params[0][1].base
        value = Value(name=name.text, at=name.at, per=per, params=params)
        if per not in ("game", "call", "player", "card"):
            if per != "unknown":
                self.error(head.subject.at, "wrong-kind", "Only players and cards can have values of their own.")
            self.reporter.doubtful.add(name.text)
            return value
        package, bare = self.package, per in ("game", "player")
        stored = [package.zones.get(name.text), package.variables.get(name.text)] if per != "call" else []
        others: list[Definition | None] = [
            found for found in stored if found and (found.per in ("game", "player")) == bare
        ]
        others += [
            other for of in (("game", "player") if bare else (per,)) for other in self.values.get((of, name.text), ())
        ]
        others.append(package.fields.get(name.text) if per == "card" else None)
        if self.allowed_name(name) and not self._clashes(node, value, others):
            self.values.setdefault((per, name.text), []).append(value)
            self.checked.values.append(value)
        return value

    def _declare_window_def(self, node: Node) -> Window:
        name = node.head if node.head.tag == "name" else node.head.name
        window = Window(name=name.text, at=name.at, params=self._parameters(getattr(node.head, "parameters", [])))
        if not self._clashes(node, window, [*self.windows.get(name.text, ())]):
            self.windows.setdefault(name.text, []).append(window)
            self.checked.windows.append(window)
        return window

    # Checking

    def _open_symbol(self, symbol: Symbol) -> Scope:
        scope = self.open_routine(f"`{symbol.name}`", symbol.at, has_this=isinstance(symbol, Phrase))
        if symbol is self.checked.start:
            scope.names["you"] = Term("current", PLAYER, symbol.at)
        for name, kind in symbol.params:
            scope.names[name] = local = self.local(kind, settable=True)
            scope.routine.params.append(local)
        return scope

    def _check_window(self, window: Window) -> None:
        node, scope = window.node, self._open_symbol(window)
        assert node
        window.routine = scope.routine
        window.prompt = node.asking and self.template(node.asking, scope)
        window.passing = node.passing.text if node.passing else window.passing
        self.labelled.setdefault(window.passing, []).append(Labelled(window, None, [], {}))
        for name in node.includes or ():
            other, _ = self.window(name)
            if other and other.params:
                self.error(name.at, "misplaced", "A window that carries values cannot be included in another.")
            elif other:
                window.includes.append(other)

    def _check_symbol(self, symbol: Symbol) -> Routine | None:
        """Gives None while the symbol is being checked: it needs itself."""
        if symbol.routine or symbol.checking:
            return symbol.routine
        assert symbol.node
        scope, symbol.checking = self._open_symbol(symbol), True
        routine = scope.routine
        self._needed.append(symbol)
        with self.holding(None):
            if len(self._needed) > 40:
                self.error(
                    symbol.at,
                    "too-complex",
                    "Definitions build on later ones more than 40 deep.",
                    "Define this one earlier.",
                )
                routine.result = UNKNOWN
            elif isinstance(symbol, Value):
                routine.value = self.storable(symbol.node.value, scope, keep_zone=True)
                routine.result = routine.value.kind
                if ("recursive", symbol) in self.used:
                    routine.value = self.fit(routine.value, NUMBER)
            else:
                routine.body = self.block(symbol.node.body, scope)
                if ("recursive", symbol) in self.used and routine.result not in (NUMBER, UNKNOWN):
                    self.error(symbol.at, "wrong-kind", "A phrase that uses its own result must give a number.")
        self._needed.pop()
        symbol.routine = routine
        return routine

    def result_kind(self, phrase: Phrase, at: Span) -> Kind:
        return self._kind_of(phrase)

    def _kind_of(self, symbol: Symbol) -> Kind:
        if routine := self._check_symbol(symbol):
            return routine.result
        self.used.add(("recursive", symbol))
        return NUMBER

    def value_kind(self, value: Value, at: Span) -> Kind:
        if value.checking and not value.routine:
            circle = self._needed[self._needed.index(value) :]
            if not any(symbol.params for symbol in circle):
                names = " -> ".join(symbol.name for symbol in [*circle, value])
                return self.error(at, "circle", f"`{value.name}` depends on itself: {names}.").kind
        return self._kind_of(value)

    def _check_code(self, snippet: Snippet, nodes: list[Node], kind: Kind, scope: Scope) -> None:
        if kind.base == "effect":
            scope.routine.body = self.block(nodes, scope)
        elif nodes:
            scope.routine.value = self.expect(nodes[0], scope, kind)
        self.checked.code[snippet] = scope.routine

    def _check_item(self, node: Node, holder: Holder, zones: tuple[str, ...] | None = None) -> None:
        if node.tag == "placed":
            if holder is None or zones is not None:
                self.error(node.at, "misplaced", "`while in` belongs at the top of a card's or a type's rules.")
            for rule_node in node.rules:
                self._check_item(rule_node, holder, tuple(filter(None, map(self._zone_named, node.zones))))
        elif node.tag in ("trigger", "watcher", "modifier", "action"):
            scope = self.open_rule(node, holder, True)
            rule = self.rule(node, scope)
            rule.zones = zones
            self.checked.rules.append(rule)
        elif node.tag in ("show", "always") and holder:
            self.error(node.at, "misplaced", f"`{node.tag}` belongs in a rules file, and not on a card.")
        elif node.tag == "show":
            scope = self.open_rule(node, None, False)
            rule = Rule("show", scope.routine)
            self.binders(node, scope, rule)
            rule.tests = [self.expect(node.guard, scope, FLAG)] if node.guard else []
            rule.label = self.template(node.label, scope)
            self.checked.rules.append(rule)
        elif node.tag == "always":
            scope = self.open_rule(node, None, False)
            scope.routine.value = self.expect(node.value, scope, FLAG)
            self.checked.invariants.append((node.label.text, scope.routine))

    def _zone_named(self, name: Node) -> str:
        if zone := self.pick(name.at, [self.package.zones.get(name.text)]):
            return zone.name
        self.unknown(
            name, "unknown-zone", f"There is no zone called `{name.text}`.", suggest(name.text, self.package.zones)
        )
        return ""

    def _check_data(self) -> None:
        package = self.package
        named = [variable.resets for variable in package.variables.values()] + [*package.wake_on]
        for phase in named:
            if phase and phase.text != "never":
                self.phase_named(Node("name", phase.span, text=identifier(phase.text)))
        if not self.checked.start and "play" not in self.reporter.doubtful:
            hint = "Write `to play the game:` in a file under rules/."
            self.error(package.at, "no-start", "The game has no phrase to start from.", hint)

    def _check_scenario(self, scenario: ScenarioDef) -> None:
        code = [(snippet, EFFECT) for snippet in (scenario.setup, scenario.given, scenario.run) if snippet]
        code += [(zone, ZONE) for zone, _ in scenario.place]
        code += [(condition, FLAG) for condition in scenario.conditions]
        for snippet, kind in code:
            # Scenarios repeat themselves, and the same text for the same players means the same.
            same = (snippet.text, kind, scenario.players, snippet.source)
            if same not in self._scenario_code:
                scope = self.open_routine("the scenario", snippet.span)
                for seat, name in enumerate(scenario.players):
                    scope.names[identifier(name)] = Term("constant", PLAYER, snippet.span, data=seat)
                errors = self.reporter.errors
                self._check_code(snippet, self._parse(snippet, "effect" if kind == EFFECT else "formula"), kind, scope)
                if self.reporter.errors > errors:
                    continue
                self._scenario_code[same] = scope.routine
            self.checked.code[snippet] = self._scenario_code[same]
        for _, names in scenario.place:
            for card in names:
                self.card_named(card.text, card.span)
