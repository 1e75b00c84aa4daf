"""Checks standing rules: triggers, watchers, modifiers and actions."""

from ..base.text import suggest
from ..model.declarations import Definition, FieldDef, VariableDef
from ..model.kinds import FACE, FLAG, NOTHING, NUMBER, PLAYER, UNKNOWN, Kind
from .context import Scope
from .phrases import is_event
from .statements import Statements
from .syntax import Node
from .terms import Holder, Limit, Local, Phrase, Rule, Term, Value

_SUBJECTS = ("you", "players", "opponents")


class Rules(Statements):
    def rule(self, node: Node, scope: Scope) -> Rule:
        """`scope` is that of the rule's own, fresh routine."""
        rule = Rule(node.tag, scope.routine)
        getattr(self, f"_{node.tag}_rule")(node, scope, rule)
        if guard := getattr(node, "guard", None):
            rule.tests.append(self.expect(guard, scope, FLAG))
        if limit := getattr(node, "limit", None):
            phase = "game" if limit.phase.text == "game" else self.phase_named(limit.phase)
            rule.limit = Limit(limit.times, phase or "", limit.key and self._limit_key(limit.key, scope))
        if body := getattr(node, "body", None):
            scope.routine.body = self.block(body, scope)
        self.checked.hooks.update(dict.fromkeys(rule.hooks))
        return rule

    def open_rule(self, node: Node, holder: Holder, has_this: bool) -> Scope:
        title = " ".join(node.at.text.split("\n")[0].rstrip(": ").split())
        return self.open_routine(f"`{title[:60]}`", node.at, holder, has_this)

    def lasting_rule(self, node: Node, scope: Scope) -> Rule | None:
        if node.tag in ("broken", "placed"):
            if node.tag == "placed":
                self.error(
                    node.at, "misplaced", "A lasting rule applies wherever its card goes.", "Leave out `while in`."
                )
            return None
        inner = self.open_rule(node, scope.routine.holder, True)
        # The rule gets its own copy of each name around it, as it stood when the rule was made.
        copies = {name: self._copy(found) for name, found in scope.names.items() if name not in ("you", "this")}
        inner.names |= copies
        rule = self.rule(node, inner)
        rule.captured = [
            local for local in copies.values() if isinstance(local, Local) and local in inner.routine.reads
        ]
        for name, local in copies.items():
            if local in rule.captured:
                self.read(scope, name, node.at)
        return rule

    def _copy(self, found: Local | Term) -> Local | Term:
        return Local(found.number, found.kind, found.secret) if isinstance(found, Local) else found

    def _limit_key(self, node: Node, scope: Scope) -> Term:
        if node.tag != "list":
            return self.storable(node, scope)
        return Term("list", UNKNOWN, node.at, tuple(self.storable(item, scope) for item in node.items))

    def _test(self, op: str, local: Local, node: Node, *others: Term, data: object = None) -> Term:
        return Term(op, FLAG, node.at, (Term("local", local.kind, node.at, data=local), *others), data)

    def _pattern(self, node: Node, local: Local, scope: Scope, tests: list[Term], binds: bool) -> None:
        """Matches an argument: a slot names it and may narrow it, and anything else must be equal to it or hold it."""
        if node.tag == "slot" or (binds and node.tag == "name" and node.text not in ("you", "this")):
            name = node.name if node.tag == "slot" else node
            if name.text in ("you", "this"):
                return self._pattern(name, local, scope, tests, False)
            if node.tag == "slot" and node.kind:
                self._narrow(node, local, tests)
            if self.allowed_name(name):
                scope.names[name.text] = local
            return None
        value = self.expression(node, scope)
        if local.kind.base in ("card", "face") and value.kind.base in ("text", "face"):
            argument = self.fit(Term("local", local.kind, node.at, data=local), FACE)
            tests.append(Term("arithmetic", FLAG, node.at, (argument, self.fit(value, FACE)), "="))
        elif local.kind.element and local.kind.element.base == value.kind.base:
            listed = self.listed(Term("local", local.kind, node.at, data=local))
            tests.append(Term("contains", FLAG, node.at, (value, listed)))
        elif value.kind.element and value.kind.element.base == local.kind.base:
            tests.append(self._test("contains", local, node, self.listed(value)))
        else:
            tests.append(self._test("arithmetic", local, node, self.fit(value, local.kind), data="="))
        return None

    def _narrow(self, slot: Node, local: Local, tests: list[Term]) -> None:
        kind = self.annotation(slot.kind)
        if self.distance(local.kind, kind) is None or (kind.item and kind != local.kind and kind.item.of != "card"):
            self.error(slot.at, "wrong-kind", f"This is always {local.kind}, so it cannot be narrowed to {kind}.")
            local.kind = UNKNOWN
        elif kind.base == "card" and kind.of != "card":
            tests.append(self._test("is_type", local, slot, data=kind.of))
            local.kind = kind

    # Triggers

    def _trigger_rule(self, node: Node, scope: Scope, rule: Rule) -> None:
        they = scope.names["they"] = self.local(PLAYER)
        scope.routine.params = [they]
        timing, event = node.timing.split()[0], node.event
        words = [term.text if term.tag == "name" else "" for term in event]
        if words[-1] in ("begins", "ends") and len(words) == 2 + (words[0] == "your"):
            rule.subject = "you" if len(words) == 3 else "players"
            if timing != "after":
                self.error(event[-1].at, "misplaced", "Rules run only after a phase begins or ends.", "Write `after`.")
            elif phase := self.phase_named(event[-2]):
                rule.hooks.append((words[-1], phase))
            return
        if words[0] in _SUBJECTS and len(words) > 1 and words[1]:
            rule.subject = words[0]
            matched = self.match(event[1:], lambda phrase, slots: self._event(phrase, slots, scope), longest_slot=1)
        else:
            hint = "Write `you`, `players` or `opponents` and a phrase, or `PHASE begins` or `PHASE ends`."
            matched = self.error(event[0].at, "syntax", "An event starts with who does it.", hint)
        if matched.op != "event":
            scope.names |= {term.name.text: self.local(UNKNOWN, settable=True) for term in event if term.tag == "slot"}
            return
        phrase, arguments, scope.names = matched.data
        rule.hooks.append((timing, phrase))
        rule.tests += matched.args
        scope.routine.params += arguments
        for index, local in enumerate(arguments):
            local.settable, local.argument = timing == "before", index
        if timing == "instead" and not phrase.builtin and self._gives_result(node):
            scope.routine.result = self.result_kind(phrase, node.at)
        elif timing == "instead" and phrase.builtin and phrase.builtin.gives == "number":
            scope.routine.result = NUMBER

    def _gives_result(self, node: Node) -> bool:
        if node.tag == "phrase":
            return [getattr(term, "text", "") for term in node.terms[:2]] == ["stop", "with"]
        return any(self._gives_result(child) for child in node.children())

    def _event(self, phrase: Phrase, slots: list[Node], scope: Scope) -> tuple[Term, int]:
        at, inner = scope.routine.at, scope.child()
        if not is_event(phrase):
            return self.error(at, "misplaced", f"Rules cannot listen to `{phrase.name}`.", "Wrap it in a phrase."), 0
        tests: list[Term] = []
        arguments, cost = [self.local(kind) for _, kind in phrase.params], 0
        for node, local, (_, kind) in zip(slots, arguments, phrase.params, strict=True):
            if self.is_article(node, kind, inner):
                tests.append(self._test("arithmetic", local, node, Term("constant", NUMBER, at, data=0), data=">"))
            else:
                self._pattern(node, local, inner, tests, False)
            cost += (self.distance(local.kind, kind) or 0) + 1000 * bool(kind.item)
        return Term("event", NOTHING, at, tuple(tests), (phrase, arguments, inner.names)), cost

    def _watcher_rule(self, node: Node, scope: Scope, rule: Rule) -> None:
        scope.routine.params = [self.local(PLAYER)]
        rule.hooks.append(("watch", None))
        rule.tests.append(self.expect(node.condition, scope, FLAG))

    # Modifiers

    def _modifier_rule(self, node: Node, scope: Scope, rule: Rule) -> None:
        found, patterns = self._modified(node.target, scope)
        if not isinstance(found, Value | FieldDef):
            if found:
                verb = "`set` or `add`" if isinstance(found, VariableDef) else "`move`"
                message = f"`{found.name}` is stored, and `modify` changes only values that are worked out."
                self.error(node.target.at, "read-only", message, f"Change it with {verb}.")
            scope.names |= {
                slot.name.text: self.local(UNKNOWN) for slot in node.target.children() if slot.tag == "slot"
            }
            return
        kind = found.kind if isinstance(found, FieldDef) else self.value_kind(found, node.at)
        params = [("", Kind("card"))] if isinstance(found, FieldDef) else found.params
        if isinstance(found, Value) and found.per in ("game", "call"):
            params, patterns = [("", PLAYER), *params], [None, *patterns]
        arguments = [self.local(kind) for _, kind in params]
        scope.routine.params = [self.local(kind), *arguments]
        rule.stand_in = next((local for local in reversed(arguments) if local.kind == PLAYER), None)
        for pattern, local, (name, _) in zip(patterns, arguments, params, strict=True):
            if pattern:
                text = pattern.text if pattern.tag == "name" else ""
                rule.stand_in = local if text == "you" and local.kind == PLAYER else rule.stand_in
                binds = node.target.tag == "call" and text == name and text not in scope.names
                self._pattern(pattern, local, scope, rule.tests, binds)
                rule.switch_exempt = text == "this" and found.name == "active"
        changeable = node.change == "to" or kind.base in ("number", "unknown") or (kind.item and node.change == "by")
        if kind.base in ("effect", "zone") or not changeable:
            message = f"`{found.name}` is {kind}, so it cannot be modified this way."
            self.error(node.target.at, "wrong-kind", message, "" if changeable else "Write `to`.")
            return
        scope.routine.value = self.expect(node.value, scope, kind)
        rule.hooks.append((node.change, found))

    def _modified(self, target: Node, scope: Scope) -> tuple[Definition | None, list[Node | None]]:
        """What a modifier changes, and the patterns for its subject or arguments."""
        if target.tag == "call":
            value = self.pick(target.at, self.values.get(("call", target.name.text), ()))
            if value and len(value.params) == len(target.arguments):
                return value, target.arguments
            if value:
                form = ", ".join(name for name, _ in value.params)
                self.error(
                    target.at, "wrong-count", f"`{value.name}` takes other values.", f"Write `{value.name}({form})`."
                )
            else:
                hint = suggest(target.name.text, [name for per, name in self.values if per == "call"])
                self.unknown(target.name, "unknown-name", f"There is no value called `{target.name.text}`.", hint)
            return None, []
        if target.tag == "field":
            subject = target.subject
            kind = self.annotation(subject.kind) if subject.tag == "slot" else self.expression(subject, scope).kind
            kind = kind.element or kind
            term = Term("local", Kind("card") if kind.base in ("text", "face") else kind, subject.at)
            term = self.dotted(term, target.name, target.at, scope)
        elif target.tag == "name":
            term, subject = self.name(target, scope), Node("name", target.at, text="you")
        else:
            term = Term("constant", NOTHING, target.at)
        if term.op in ("value", "field", "variable", "zone"):
            return term.data, [] if getattr(term.data, "per", "") == "game" else [subject]
        if term.kind != UNKNOWN:
            self.error(target.at, "read-only", "Only a card's field or a defined value can be modified.")
        return None, []

    # Actions

    def _action_rule(self, node: Node, scope: Scope, rule: Rule) -> None:
        for named in node.windows:
            window, given = self.window(named)
            if given and len(node.windows) > 1:
                self.error(named.at, "misplaced", "An action that reads a window's values takes only that window.")
            kinds = [kind for _, kind in window.params] if window else [UNKNOWN] * len(given)
            for pattern, kind in zip(given, kinds, strict=False):
                scope.routine.params.append(self.local(kind))
                self._pattern(pattern, scope.routine.params[-1], scope, rule.tests, True)
            if window:
                rule.hooks.append(("window", window))
        self.binders(node, scope, rule)
        rule.label = self.label(node.label, scope, scope.routine.params + [local for local, _ in rule.binders])

    def binders(self, node: Node, scope: Scope, rule: Rule) -> None:
        for binder in node.binders:
            items = self.items(self.expression(binder.items, scope))
            rule.binders.append((self.bind(scope, binder.name, items.kind.item or UNKNOWN, items.secret), items))
