"""Compiles the built-in functions. Those with no code in the vocabulary have a method of their name here."""

from contextlib import ExitStack

from ..language.terms import Term
from .expressions import CHANGES, Expressions, is_fused


class Functions(Expressions):
    def _builtin(self, term: Term, *args: Term) -> str:
        builtin, you = term.data
        if not builtin.code:
            code: str = getattr(self, f"_{builtin.name}")(term, *args)
        else:
            code = builtin.code.format(
                *self.values(args), you=you and self.value(you), empty=self.constant(term.kind.empty)
            )
        return code

    def _count(self, term: Term, items: Term) -> str:
        if not is_fused(items):
            return f"len({self.value(items)})"
        total = self.temp("0")
        with self.each(items):
            self.line(f"{total} += 1")
        return total

    def _sum(self, term: Term, items: Term) -> str:
        if not is_fused(items):
            return f"sum(metered(m, {self.value(items)}))"
        total = self.temp("0")
        with self.each(items) as item:
            self.line(f"{total} += {item}")
        return total

    def _top(self, term: Term, items: Term, end: int = -1) -> str:
        listed = self.once(self.value(items))
        return f"({listed}[{end}] if {listed} else {self.constant(term.kind.empty)})"

    def _bottom(self, term: Term, items: Term) -> str:
        return self._top(term, items, 0)

    def keyed(self, items: str, key: Term) -> str:
        """The list of a value with `it` in it, for each of the items."""
        keys = self.temp("[]")
        with ExitStack() as stack:
            self._loop(stack, items, self.name(key.data))
            self.line(f"{keys}.append({self.value(key.args[0])})")
        return keys

    def _sorted(self, term: Term, items: Term, key: Term) -> str:
        listed = self.once(self.value(items))
        return f"by_keys({listed}, {self.keyed(listed, key)})"

    def _highest(self, term: Term, items: Term, key: Term, best: str = "max") -> str:
        listed = self.once(self.value(items))
        return f"extremes({listed}, {self.keyed(listed, key)}, {best})"

    def _lowest(self, term: Term, items: Term, key: Term) -> str:
        return self._highest(term, items, key, "min")

    def _card(self, term: Term, face: Term) -> str:
        return self._first_copy(term, face)

    def _faces(self, term: Term, card_type: Term) -> str:
        def faces() -> tuple[int, ...]:
            fits = zip(self._face_is(card_type.data), self.layout.faces, strict=True)
            return tuple(index for index, (fit, face) in enumerate(fits) if fit and face.card and face.card.copies)

        return self.shared(("faces", card_type.data), faces)

    def _every(self, term: Term, card_type: Term) -> str:
        return f"every(m, {self._faces(term, card_type)})"

    def _search(self, start: Term, goals: Term, neighbours: Term) -> str:
        """A breadth-first search, one ring of neighbours at a time. It gives a route, or None."""
        edge, wanted = self.temp(f"({self.value(start)},)"), self.temp(f"set(metered(m, {self.value(goals)}))")
        came_from = self.temp(f"dict.fromkeys({edge})")
        with self.nest("loop"):
            self.line(f"if not {edge} or not {wanted}.isdisjoint({edge}): break")
            self.spend()
            self.line(f"{edge} = step_out(m, {edge}, {self.keyed(edge, neighbours)}, {came_from})")
        return self.temp(f"trace_back({edge}, {wanted}, {came_from})")

    def _route(self, term: Term, *args: Term) -> str:
        return f"({self._search(*args)} or ())"

    def _distance(self, term: Term, *args: Term) -> str:
        found = self._search(*args)
        return f"(-1 if {found} is None else len({found}))"

    def _explain(self, term: Term, value: Term) -> str:
        args = [self.once(argument) for argument in self.values(value.args)]
        hooks = tuple(
            (change, self.hooks[change, value.data]) for change in CHANGES if (change, value.data) in self.hooks
        )
        return f"explain(m, {self.read_value(value.data, args, False)}, {self.constant(hooks)}, {', '.join(args)})"
