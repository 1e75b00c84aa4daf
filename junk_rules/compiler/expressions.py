"""Compiles values. Each gives a Python expression, after writing any loops that it needs.

Filters, maps and dotted paths are fused: `count(players.hand where ...)` is two loops and builds no list.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from ..engine.program import CURRENT
from ..language.terms import Local, Phrase, Term, Value, walk
from ..model.declarations import FieldDef
from ..model.kinds import FLAG, NONE
from .code import REFRESH, Code
from .writer import Writer, row

_OPERATORS = {"=": "==", "/": "//", "mod": "%"}
_FUSED = ("where", "spread", "flatten")
CHANGES = ("to", "by", "times", "at least", "at most")


def is_fused(term: Term) -> bool:
    return term.op in _FUSED or (term.op == "builtin" and term.data[0].name == "each")


class Expressions(Writer, ABC):
    loops = 0  # how many loops of one expression are open

    @abstractmethod
    def read_value(self, found: Value | FieldDef, args: list[str], modified: bool = True) -> str: ...

    @abstractmethod
    def phrase_index(self, phrase: Phrase) -> int: ...

    @abstractmethod
    def is_printed(self, term: Term) -> bool:
        """Whether this reads a field that is always just what the card's file says."""

    def value(self, term: Term) -> str:
        if is_fused(term):
            found = self.temp("[]")
            with self.each(term) as item:
                self.line(f"{found}.append({item})")
            return self.temp(f"tuple({found})")
        code: str = getattr(self, f"_{term.op}")(term, *term.args)
        return code

    def values(self, terms: tuple[Term, ...] | list[Term]) -> list[str]:
        return [self.value(term) for term in terms]

    def aside(self, term: Term) -> tuple[list[Code], str]:
        """A value, with the code before it kept apart: it is to run only if the value is needed."""
        with self.into([]) as before:
            return before, self.value(term)

    @contextmanager
    def each(self, term: Term, name: str | None = None) -> Iterator[str]:
        """Runs the code written inside for each item of a list. Gives the item's name."""
        with ExitStack() as stack:
            if term.op == "where":
                test = self._hoist(term.args[1], term.data)
                item = stack.enter_context(self.each(term.args[0], self.name(term.data)))
                stack.enter_context(self.nest("if", self.value(test)))
            elif term.op == "flatten":
                item = self._loop(stack, f"Z[{stack.enter_context(self.each(term.args[0]))}]", name)
            elif is_fused(term):
                it, inner = (
                    (term.data, term.args[1]) if term.op == "spread" else (term.args[1].data, term.args[1].args[0])
                )
                stack.enter_context(self.each(term.args[0], self.name(it)))
                item = stack.enter_context(self.each(inner, name))
            elif term.op == "single":
                item = self.once(self.value(term.args[0]))
                if term.args[0].kind.empty == NONE:
                    stack.enter_context(self.nest("if", f"{item} != -1"))
            else:
                item = self._loop(stack, self.value(term), name)
            if name and name != item:
                self.line(f"{name} = {item}")
            yield name or item

    def _hoist(self, test: Term, it: Local) -> Term:
        """Reads before a filter's loop the side of a comparison that is the same for every item, and cannot fail."""
        if test.op != "arithmetic" or test.kind != FLAG:
            return test
        fixed = test.args[1]
        if not fixed.args or not self._cannot_fail(fixed) or any(part.data is it for part in walk([fixed])):
            return test
        return replace(test, args=(test.args[0], Term("code", fixed.kind, fixed.at, data=self.temp(self.value(fixed)))))

    def _cannot_fail(self, term: Term, depth: int = 0) -> bool:
        if term.op == "value":
            plain = depth < 3 and not any((change, term.data) in self.hooks for change in CHANGES)
            safe = plain and self._cannot_fail(term.data.routine.value, depth + 1)
        else:
            pile_end = term.op == "builtin" and term.data[0].name in ("top", "bottom")
            safe = term.op in ("local", "variable", "constant", "zone", "cards") or pile_end or self.is_printed(term)
        return safe and all(self._cannot_fail(inner, depth) for inner in term.args)

    def _code(self, term: Term) -> str:
        return str(term.data)

    def _loop(self, stack: ExitStack, items: str, name: str | None) -> str:
        items, item = self.once(items), name or self.temp()
        if self.loops:
            self.spend(f"len({items})")
        else:
            self.line(f"m.fuel -= len({items})")
        stack.enter_context(self.nest("for", f"{item} in {items}"))
        self.loops += 1
        stack.callback(lambda: setattr(self, "loops", self.loops - 1))
        return item

    def _constant(self, term: Term) -> str:
        return self.constant(term.data)

    def _current(self, term: Term) -> str:
        return f"V[{CURRENT}]"

    def _local(self, term: Term) -> str:
        return self.name(term.data)

    def _phase_name(self, term: Term) -> str:
        return str(self.phase(term.data))

    def _face(self, term: Term) -> str:
        return str(self.layout.face_index[term.data])

    def _face_of(self, term: Term, card: Term) -> str:
        return f"FACE[{self.value(card)}]"

    def _first_copy(self, term: Term, face: Term) -> str:
        return f"first_copy(m, {self.value(face)})"

    def _zone(self, term: Term, subject: Term) -> str:
        base = self.layout.zone_base[term.data.name]
        return str(base) if term.data.per == "game" else f"({base} + {self.value(subject)})"

    def _cards(self, term: Term, zone: Term) -> str:
        return f"Z[{self.value(zone)}]"

    def _single(self, term: Term, item: Term) -> str:
        value = self.once(self.value(item))
        return f"(({value},) if {value} != -1 else ())" if item.kind.empty == NONE and value != "you" else f"({value},)"

    def _list(self, term: Term, *items: Term) -> str:
        if not items or not term.kind.item or term.kind.item.empty != NONE:
            return row(self.values(items))
        if len(items) < 10 and all(item.op == "builtin" and item.data[0].name == "top" for item in items):
            return f"({' + '.join(f'{self.value(item.args[0])}[-1:]' for item in items)})"
        values = self.temp(row(self.values(items)))
        return f"(present({values}) if -1 in {values} else {values})"

    def _variable(self, term: Term, subject: Term) -> str:
        slot = self.layout.slots[term.data.name]
        if term.data.per in ("game", "player"):
            return f"V[{slot}]" if term.data.per == "game" else f"V[{slot} + {self.value(subject)}]"
        return f"m.marks.get({self.value(subject)}, MARKS)[{slot}]"

    def _value(self, term: Term, *args: Term) -> str:
        return self.read_value(term.data, self.values(args))

    def _present(self, term: Term, inner: Term) -> str:
        if inner.kind.element:
            return self._any(term, Term("cards", inner.kind, term.at, (inner,)) if inner.kind.base == "zone" else inner)
        return f"({self.value(inner)} {'is not None' if inner.kind.base == 'effect' else '!= -1'})"

    def _is_type(self, term: Term, card: Term) -> str:
        table = self.shared(("is", term.data), lambda: tuple(self._face_is(term.data)))
        return f"{table}[{self.value(card)}]" if card.kind.base == "face" else f"{table}[FACE[{self.value(card)}]]"

    def _face_is(self, card_type: str) -> list[bool]:
        return [bool(face.card and self.package.is_a(face.card.type, card_type)) for face in self.layout.faces]

    def _contains(self, term: Term, item: Term, items: Term) -> str:
        if items.op == "cards" and items.args[0].op == "zone":
            return f"(LOC[{self.value(item)}] == {self.value(items.args[0])})"
        if items.op == "cards":
            card = self.once(self.value(item))
            return f"({card} != -1 and LOC[{card}] == {self.value(items.args[0])})"
        listed = self.once(self.value(items))
        self.line(f"m.fuel -= len({listed}) >> 4")
        return f"({self.value(item)} in {listed})"

    def _unary(self, term: Term, inner: Term) -> str:
        return f"({term.data} {self.value(inner)})"

    def _arithmetic(self, term: Term, left: Term, right: Term) -> str:
        code = f"({self.value(left)} {_OPERATORS.get(term.data, term.data)} {self.value(right)})"
        return f"bounded{code}" if term.data == "*" else code

    def _join(self, term: Term, left: Term, right: Term) -> str:
        parts = [right]
        while left.op == "join":
            left, right = left.args
            parts.insert(0, right)
        joined = self.temp(" + ".join(self.values([left, *parts])))
        self.spend(f"len({joined})")
        return joined

    def _without(self, term: Term, left: Term, right: Term) -> str:
        return f"without(m, {self.value(left)}, {self.value(right)})"

    def _logic(self, term: Term, left: Term, right: Term) -> str:
        first = self.value(left)
        before, second = self.aside(right)
        if not before:
            return f"({first} {term.data} {second})"
        result = self.temp(first)
        with self.nest("if", result if term.data == "and" else f"not {result}"):
            self.block += before
            self.line(f"{result} = {second}")
        return result

    def _conditional(self, term: Term, test: Term, then: Term, otherwise: Term) -> str:
        condition, (before_then, first), (before_else, second) = (
            self.value(test),
            self.aside(then),
            self.aside(otherwise),
        )
        if not before_then and not before_else:
            return f"({first} if {condition} else {second})"
        result = self.temp()
        with self.nest("if", condition) as branch:
            self.block += [*before_then, Code("line", f"{result} = {first}", self.at)]
            branch.otherwise += [*before_else, Code("line", f"{result} = {second}", self.at)]
        return result

    def _supposing(self, term: Term, value: Term, call: Term) -> str:
        arguments, real = ", ".join(self.values(call.args)), self.temp("m")
        self.line(f"m = suppose(m, {self.phrase_index(call.data)}, {arguments})")
        self.line(REFRESH)
        result = self.temp(self.value(value))
        self.line(f"{real}.fuel = m.fuel; m = {real}; {real} = None")
        self.line(REFRESH)
        return result

    def _any(self, term: Term, items: Term) -> str:
        if not is_fused(items):
            return f"({self.value(items)} != ())"
        found, loops = self.temp("False"), self.loops
        with self.each(items):
            self.line(f"{found} = True" + "; break" * (self.loops > loops))
        return found


def does_work(term: Term) -> bool:
    """Whether a value loops or reads other values, and so must count its steps."""
    return any(inner.op in (*_FUSED, "value", "field", "lambda", "supposing") for inner in walk([term]))


def is_small(term: Term) -> bool:
    """Whether a defined value is worth writing out wherever it is read."""
    parts = list(walk([term]))
    return len(parts) < 16 and not any(part.op in (*_FUSED, "value", "lambda", "supposing") for part in parts)
