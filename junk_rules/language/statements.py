"""Checks statements: blocks, loops, choices, offers and phases."""

from abc import abstractmethod
from collections.abc import Sequence

from ..base.diagnostics import Span
from ..base.text import suggest
from ..model.kinds import CARD, FLAG, NOTHING, NUMBER, PLAYER, PLAYERS, UNKNOWN, list_of
from .context import Labelled, Scope
from .phrases import Phrases
from .syntax import Node
from .terms import HIDDEN, Local, Rule, Template, Term, Window


class Statements(Phrases):
    @abstractmethod
    def lasting_rule(self, node: Node, scope: Scope) -> Rule | None: ...

    def block(self, nodes: list[Node] | None, scope: Scope) -> list[Term]:
        scope = scope.child()
        return [getattr(self, f"_do_{node.tag}")(node, scope) for node in nodes or ()]

    def label(self, node: Node, scope: Scope, params: Sequence[Local] = ()) -> Template:
        """The text of an option or a question. Advice on it may read `params`."""
        template = self.template(node, scope, HIDDEN)
        names = {name: found for name, found in scope.names.items() if isinstance(found, Local) and found in params}
        self.labelled.setdefault(node.text, []).append(Labelled(template, scope.routine.holder, list(params), names))
        return template

    def window(self, node: Node) -> tuple[Window | None, list[Node]]:
        """The window that `name` or `name(arguments)` means, and the arguments."""
        name, arguments = (node.name, node.arguments) if node.tag == "call" else (node, [])
        window = self.pick(name.at, self.windows.get(name.text, ()))
        if window is None:
            hint = suggest(name.text, [other for other, found in self.windows.items() if self.sees(node.at, found[0])])
            self.unknown(name, "unknown-window", f"There is no window called `{name.text}`.", hint)
        elif arguments and len(arguments) != len(window.params):
            self._window_needs(window, node)
            return None, arguments
        return window, arguments

    def _window_needs(self, window: Window, node: Node) -> None:
        form = f"{window.name}({', '.join(name for name, _ in window.params)})" if window.params else window.name
        self.error(
            node.at,
            "wrong-count",
            f"The window `{window.name}` carries {len(window.params)} values.",
            f"Write `{form}`.",
        )

    def _asker(self, at: Span, scope: Scope) -> tuple[Term, Term]:
        scope.routine.pauses = True
        return self.read(scope, "you", at), self.read(scope, "this", at)

    def _do_broken(self, node: Node, scope: Scope) -> Term:
        return Term("broken", NOTHING, node.at)

    def _do_phrase(self, node: Node, scope: Scope) -> Term:
        term = self.phrase_call(node, scope)
        if not node.result:
            return term
        kind = term.kind
        if kind == NOTHING:
            hint = "A phrase gives a result with `stop with VALUE`."
            kind = self.error(node.result.at, "wrong-kind", "This phrase gives no result to name.", hint).kind
        return Term("keep", NOTHING, node.at, (term,), self.bind(scope, node.result, kind, settable=True))

    def _do_let(self, node: Node, scope: Scope) -> Term:
        names_a_place = node.value.tag == "field" and node.value.name.text == "zone"
        value = self.storable(node.value, scope, keep_zone=names_a_place)
        kind = CARD if value.kind == NOTHING else value.kind
        return Term("let", NOTHING, node.at, (value,), self.bind(scope, node.name, kind, value.secret, True))

    def _do_if(self, node: Node, scope: Scope) -> Term:
        tests = tuple(self.expect(branch.condition, scope, FLAG) for branch in node.branches)
        bodies = [branch.body for branch in node.branches] + [node.otherwise]
        return Term("if", NOTHING, node.at, tests, blocks=tuple(self.block(body, scope) for body in bodies))

    def _do_for(self, node: Node, scope: Scope) -> Term:
        items, inner = self.items(self.expression(node.items, scope)), scope.child()
        item = self.bind(inner, node.name, items.kind.item or UNKNOWN, items.secret)
        return Term("for", NOTHING, node.at, (items,), item, (self.block(node.body, inner),))

    def _do_while(self, node: Node, scope: Scope) -> Term:
        test = self.expect(node.condition, scope, FLAG)
        return Term("while", NOTHING, node.at, (test,), blocks=(self.block(node.body, scope),))

    def _do_repeat(self, node: Node, scope: Scope) -> Term:
        count = self.expect(node.count, scope, NUMBER)
        return Term("repeat", NOTHING, node.at, (count,), blocks=(self.block(node.body, scope),))

    def _do_have(self, node: Node, scope: Scope) -> Term:
        players, you = self.expect(node.players, scope, PLAYERS), self.local(PLAYER)
        return Term("have", NOTHING, node.at, (players,), you, (self.block(node.body, scope.child(you=you)),))

    def _do_phase(self, node: Node, scope: Scope) -> Term:
        return Term(
            "phase", NOTHING, node.at, self._asker(node.at, scope), node.name.text, (self.block(node.body, scope),)
        )

    def _do_lasting(self, node: Node, scope: Scope) -> Term:
        phase = self.phase_named(node.phase)
        rules = [rule for item in node.rules if (rule := self.lasting_rule(item, scope))]
        args = self.read(scope, "you", node.at), self.read(scope, "this", node.at)
        return Term("lasting", NOTHING, node.at, args, (phase, node.edge == "begins", bool(node.yours), rules))

    def _do_choose(self, node: Node, scope: Scope) -> Term:
        items = self.items(self.expression(node.items, scope))
        item = items.kind.item or UNKNOWN
        if item == NOTHING:
            item = self.error(items.at, "wrong-kind", "There is never anything in this list to choose.").kind
        it = self.local(item)
        prompt = self.label(node.asking, scope.child(it=it), [it]) if node.asking else None
        if prompt and not node.amount:
            self.labelled[prompt.text][-1].names[node.name.text] = it
        if it in scope.routine.reads:
            self.error(node.asking.at, "unknown-name", "A question is asked before there is an `it`.")
        amount = node.amount
        bounds = [self.expect(bound, scope, NUMBER) for bound in (amount.children() if amount else ())]
        inner = scope if node.body is None else scope.child()
        kind = list_of(item) if amount and item != UNKNOWN else item
        chosen = self.bind(inner, node.name, kind, items.secret, settable=True)
        form = amount.tag if amount else "optional" if node.optional else "single"
        blocks = self.block(node.body, inner), self.block(node.otherwise, scope)
        return Term(
            "choose", NOTHING, node.at, (*self._asker(node.at, scope), items, *bounds), (form, chosen, prompt), blocks
        )

    def _do_menu(self, node: Node, scope: Scope) -> Term:
        items = [item for item in node.items if item.tag == "item"]
        prompt = self.template(node.asking, scope, HIDDEN) if node.asking else None
        entries = [
            (self.label(item.label, scope), item.guard and self.expect(item.guard, scope, FLAG)) for item in items
        ]
        blocks = tuple(self.block(body, scope) for body in [*(item.body for item in items), node.otherwise])
        return Term("menu", NOTHING, node.at, self._asker(node.at, scope), (prompt, entries), blocks)

    def _do_may(self, node: Node, scope: Scope) -> Term:
        prompt = self.label(node.label, scope)
        blocks = self.block(node.body, scope), self.block(node.otherwise, scope)
        return Term("may", NOTHING, node.at, self._asker(node.at, scope), prompt, blocks)

    def _do_offer(self, node: Node, scope: Scope) -> Term:
        windows: list[Window] = []
        args: list[Term] = []
        for named in node.windows:
            window, given = self.window(named)
            if window is None:
                continue
            if window.params and not given:
                self._window_needs(window, named)
            elif given and windows:
                self.error(named.at, "misplaced", "Only the first window of an offer can carry values.")
            args += [self.expect(value, scope, kind) for value, (_, kind) in zip(given, window.params, strict=False)]
            windows.append(window)
            self.used.update(("offer", included) for included in window.closure())
        players = self.expect(node.players, scope, PLAYERS)
        until = node.until and self.expect(node.until, scope, FLAG)
        scope.routine.pauses = True
        return Term("offer", NOTHING, node.at, (players, *args), (windows, bool(node.once), until))
