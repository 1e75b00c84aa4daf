"""Checks a whole package. It declares every name first, so that the order of files and lines never matters."""

from ..base.diagnostics import Reporter, Snippet, Span
from ..base.text import identifier, suggest
from ..model.declarations import CardDef, FieldDef, Package, ScenarioDef
from ..model.kinds import EFFECT, FLAG, NUMBER, PLAYER, UNKNOWN, ZONE, Kind
from .context import Labelled, Scope
from .declaring import Declaring
from .lints import lint
from .parser import parse
from .syntax import Node
from .terms import Checked, Holder, Phrase, Routine, Rule, Symbol, Term, Value, Window


def check(package: Package, reporter: Reporter, scenarios: bool = False) -> Checked:
    checker = Checker(package, reporter)
    checker.run(scenarios)
    return checker.checked


class Checker(Declaring):
    def __init__(self, package: Package, reporter: Reporter) -> None:
        super().__init__(package, reporter)
        self._needed: list[Symbol] = []
        self._scenario_code: dict[object, Routine] = {}

    def run(self, scenarios: bool) -> None:
        package, checked = self.package, self.checked
        files: list[tuple[Holder, Snippet]] = [(None, snippet) for snippet in package.rules]
        holders: list[Holder] = [*package.types.values(), *package.cards.values()]
        files += [(holder, holder.rules) for holder in holders if holder and holder.rules]
        items = [(holder, node) for holder, snippet in files for node in self._parse(snippet, "rules")]
        fields = self._parse_fields()
        for holder, node in items:
            self.declare(node, holder)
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
