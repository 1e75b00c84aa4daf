"""Compiles standing rules. The shapes of their routines are what engine/events.py and engine/choices.py call."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property

from ..language.terms import HIDDEN, Holder, Local, Rule, Template, Term, Window, walk
from ..model.declarations import CardDef
from ..model.kinds import CARD, Kind
from .expressions import CHANGES
from .routines import Routines
from .writer import local_of, row, slug

_ENTRY = ["you", "this", "captured"]
_CHANGES = {
    "to": "{1}",
    "by": "{0} + {1}",
    "times": "bounded({0} * {1})",
    "at least": "max({0}, {1})",
    "at most": "min({0}, {1})",
}


class Rules(Routines):
    def rule_index(self, rule: Rule) -> int:
        write = self._write_trigger if rule.what == "watcher" else getattr(self, f"_write_{rule.what}")
        return self.index(rule, lambda index: write(index, rule), 2 if rule.routine.body else 1)

    @cached_property
    def _switchable(self) -> set[Holder]:
        """The cards and types whose rules `active` may switch off."""
        cards = self.package.cards.values()
        modified = any((change, self.package.fields["active"]) in self.hooks for change in CHANGES)
        found: list[CardDef] = [card for card in cards if modified or card.values.get("active", True) is not True]
        return {*found, *(self.package.types[name] for card in found for name in self.package.types[card.type].lineage)}

    def _switched(self, rule: Rule) -> bool:
        standing = rule.zones is None and rule.captured is None and not rule.switch_exempt
        return standing and rule.routine.holder in self._switchable

    def is_active(self) -> str:
        return self.read_value(self.package.fields["active"], ["this"])

    def _unpack(self, rule: Rule) -> None:
        if rule.captured:
            self.line(f"_, {', '.join(map(self.name, rule.captured))} = captured")

    @contextmanager
    def _provided(self, tests: list[Term]) -> Iterator[None]:
        with ExitStack() as stack:
            for test in tests:
                stack.enter_context(self.nest("if", self.value(test)))
            yield

    def _limit_key(self, index: int, rule: Rule) -> str:
        """Counts are for each card, or for each player in a rule of the game, unless the limit has its own key."""
        assert rule.limit
        if rule.limit.key:
            card, key = "-1", self.value(rule.limit.key)
        elif rule.captured is not None:
            card, key = "-1", "captured[0]"
        else:
            card, key = ("this", "0") if rule.routine.holder else ("-1", "you")
        return f"({self.phase(rule.limit.phase)}, {index}, {card}, {key})"

    def _within_limit(self, index: int, rule: Rule) -> str:
        return f"m.uses.get({self._limit_key(index, rule)}, 0) < {rule.limit.times}" if rule.limit else "True"

    def _write_body(self, index: int, rule: Rule, params: list[str]) -> None:
        with self.function(index + 1, _ENTRY + params, rule.routine):
            self._unpack(rule)
            if rule.limit:
                key = self.temp(self._limit_key(index, rule))
                self.line(f"m.uses[{key}] = m.uses.get({key}, 0) + 1")
            self.body(rule.routine)

    def _write_trigger(self, index: int, rule: Rule) -> None:
        params = [self.name(local) for local in rule.routine.params]
        with self.function(index, _ENTRY + params, rule.routine):
            self.line(f"if you == -1: you = {params[0]}")
            if rule.subject != "players":
                self.line(f"if you {'!=' if rule.subject == 'you' else '=='} {params[0]}: return False")
            self._unpack(rule)
            for test in rule.tests:
                self.line(f"if not {self.value(test)}: return False")
            self.line(f"return {self._within_limit(index, rule)}")
        self._write_body(index, rule, params)
        if self._switched(rule):
            self.program.switched.add(index)
        if rule.routine.result.base != "nothing":
            self.constants["RESULTS"].add(index)

    def _write_modifier(self, index: int, rule: Rule) -> None:
        routine = rule.routine
        assert routine.value
        value, *args = params = [self.name(local) for local in routine.params]
        with self.function(index, _ENTRY + params, routine):
            self._unpack(rule)
            for test in rule.tests:
                self.line(f"if not {self.value(test)}: return {value}")
            if self._switched(rule):
                self.line(f"if not {self.is_active()}: return {value}")
            changed = _CHANGES[rule.hooks[0][0]].format(value, self.value(routine.value))
            self.line(f"return metered(m, {changed})" if routine.value.kind.item else f"return {changed}")
            stand_in = self.name(rule.stand_in) if rule.stand_in else f"concerned(m, {args[0]})"
            self.supply_you(f"if you == -1: you = {stand_in}")

    def gather_index(self, windows: list[Window]) -> int:
        """The game's own actions are written into the routine, and those of cards are found through the hooks."""
        closure = tuple(dict.fromkeys(included for window in windows for included in window.closure()))

        def write(index: int) -> None:
            own = [rule for rule in self.checked.rules if rule.what == "action" and not rule.routine.holder]
            with self.function(index, ["you", "arguments"], None):
                self.line("offered = {}; this = -1; captured = ()")
                for window in closure:
                    for rule in [rule for rule in own if ("window", window) in rule.hooks]:
                        own.remove(rule)
                        self.names = {rule.routine.you.number: "you", rule.routine.this.number: "this"}
                        self.at = rule.routine.at
                        self._add_options(self.rule_index(rule), rule)
                for window in closure:
                    self._gather_from_cards(window)
                self.line("return offered")
            self.program.titles[index] = (f"the actions of `{windows[0].name}`", windows[0].at)

        return self.index(("gather", closure), write)

    def _gather_from_cards(self, window: Window) -> None:
        if (hook := self.hooks.get(("window", window))) is not None:
            with self.nest("if", f"A[{hook}]"):
                self.line(f"m.fuel -= len(A[{hook}])")
                with self.nest("for", f"rule, card, holder, captured in A[{hook}]"):
                    self.line("if holder == you or holder == -1: R[rule](m, you, card, captured, offered, arguments)")

    def _write_action(self, index: int, rule: Rule) -> None:
        """The first routine adds the action's options to an offer, and the second carries one out."""
        with self.function(index, [*_ENTRY, "offered", "arguments"], rule.routine):
            if rule.routine.holder or rule.captured is not None:
                self._unpack(rule)
                self._add_options(index, rule)
        self._write_body(index, rule, [self.name(local) for local in _parameters(rule)])

    def _add_options(self, index: int, rule: Rule) -> None:
        routine, params = rule.routine, [self.name(local) for local in _parameters(rule)]
        if rule not in self._sites:
            self._sites[rule] = self._action_site(rule, _parameters(rule))
        site, targets, extras = self._sites[rule]
        early, late = _split_tests(rule)
        with ExitStack() as stack:
            if routine.params:
                self.line(f"{row(params[: len(routine.params)])} = arguments")
            stack.enter_context(self._provided(early))
            if self._switched(rule):
                stack.enter_context(self.nest("if", self.is_active()))
            if rule.limit and not rule.limit.key:
                stack.enter_context(self.nest("if", self._within_limit(index, rule)))
            for local, items in rule.binders:
                stack.enter_context(self.each(items, self.name(local)))
            stack.enter_context(self._provided(late))
            if rule.limit and rule.limit.key:
                stack.enter_context(self.nest("if", self._within_limit(index, rule)))
            raw, captions = self.captions("you", extras)
            parts = [self._target(rule, local) for local in targets]
            if not extras and [local.kind.base for local in targets] in ([], ["card"], ["face"], ["player"]):
                key = self.once(" + ".join([str(self.key_base(site)), *parts]))
            else:
                key = self.temp(row([str(site), "0", *parts, *captions]))
            move = f"({index + 1}, {row(_ENTRY + params)}, {row(raw)}, {site})"
            self.line(f"if {key} in offered: add_action(m, offered, {key}, {move})")
            self.line(f"else: offered[{key}] = {move}")

    def _target(self, rule: Rule, local: Local) -> str:
        """The code for a target's part of a key. A card from a zone that the chooser always sees needs no test."""
        items = dict(rule.binders).get(local)
        source = items.args[0] if items and items.op == "cards" and items.secret != HIDDEN else None
        if source and source.op == "zone" and local_of(source.args[0]) is rule.routine.you:
            faces = len(self.layout.faces)
            seat = f" + you * {faces}" if source.data.per == "player" else ""
            return f"{self.layout.zone_base[source.data.name] * faces}{seat} + FACE[{self.name(local)}]"
        card = "(place + FACE[{0}] if (place := SIGHT[you][LOC[{0}]]) > 0 else tag(m, you, {0}))"
        return {"card": card, "zone": "zone_key(m, {0})"}.get(local.kind.base, "{0}").format(self.name(local))

    @cached_property
    def _sites(self) -> dict[Rule, tuple[int, list[Local], list[Term]]]:
        return {}

    def _action_site(self, rule: Rule, locals_: list[Local]) -> tuple[int, list[Local], list[Term]]:
        """Gives the site, the action's targets, and the other values in its label."""
        routine, label = rule.routine, rule.label
        assert label
        names_this = any(local_of(value) is routine.this for value in label.values)
        has_this = bool(routine.holder) if rule.captured is None else names_this
        targets = [routine.this] * has_this + [local for local, _ in rule.binders]
        extras = [value for value in label.values if local_of(value) not in targets]
        order: list[object] = [*targets, *extras]
        pieces = [
            piece
            if isinstance(piece, str)
            else order.index(label.values[piece] if label.values[piece] in extras else label.values[piece].data)
            for piece in label.pieces
        ]
        kinds: list[Kind] = [CARD if local is routine.this else local.kind for local in targets]
        places = tuple(1 if local is routine.this else len(_ENTRY) + locals_.index(local) for local in targets)
        site = self.site(
            "action",
            Template(label.text, pieces, []),
            kinds + [value.kind for value in extras],
            targets=places,
            id=self._action_id(slug(label), routine.holder if rule.captured is None else None),
        )
        self.site_of[label] = site
        return site, targets, extras

    @cached_property
    def _action_ids(self) -> dict[str, dict[Holder, int]]:
        return {}

    def _action_id(self, name: str, holder: Holder) -> str:
        """Actions of different cards may share a name, since the card is part of an option's id."""
        taken = self._action_ids.setdefault(name, {})
        if isinstance(holder, CardDef):
            number = taken[holder] = max(taken.get(holder, 0), taken.get(None, 0)) + 1
        else:
            number = taken[None] = max(taken.values(), default=0) + 1
        return name if number == 1 else f"{name}~{number}"

    def _write_show(self, index: int, rule: Rule) -> None:
        assert rule.label
        with self.function(index, ["you", "notes"], rule.routine), ExitStack() as stack:
            for local, items in rule.binders:
                stack.enter_context(self.each(items, self.name(local)))
            stack.enter_context(self._provided(rule.tests))
            self.line(f"notes.append(({self.site('show', rule.label)}, {row(self.values(rule.label.values))}))")


def _parameters(action: Rule) -> list[Local]:
    return [*action.routine.params, *(local for local, _ in action.binders)]


def _split_tests(rule: Rule) -> tuple[list[Term], list[Term]]:
    """The leading parts of an action's condition that need no binder are tested once, before the loops."""
    parts, pending = [], rule.tests[::-1]
    while pending:
        test = pending.pop()
        if test.op == "logic" and test.data == "and":
            pending += test.args[::-1]
        else:
            parts.append(test)
    bound = [local for local, _ in rule.binders]
    uses = (index for index, part in enumerate(parts) if any(local_of(term) in bound for term in walk([part])))
    first = next(uses, len(parts))
    return parts[:first], parts[first:]
