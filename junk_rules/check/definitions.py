"""Checks the bodies of phrases, values and windows.

A body is checked when its result is first needed, which may be in the middle of another. So the order of files and
lines never matters. A definition that needs its own result is taken to give the kind that it states, or else a
number, and is then held to that.
"""

from dataclasses import replace

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model.game import Effect, Formula, WindowBody
from ..model.kinds import NUMBER, PLAYER, UNKNOWN, Kind
from ..model.symbols import DefinedValue, Phrase, Window
from ..syntax import tree
from .expressions import check_storable
from .faults import invalid
from .fitting import as_kind, fit
from .names import Names
from .scope import Context, Labelled, Scope, Site
from .statements import check_block
from .templates import check_template

_LONGEST_CHAIN = 40


class Definitions:
    """It holds each body from when it is declared, and answers for `scope.Results`."""

    def __init__(self, names: Names, sites: list[Site]) -> None:
        self.context = Context(names.faults, names, self, sites)
        self.written_phrases: dict[Phrase, tree.Block] = {}
        self.written_values: dict[DefinedValue, tree.ValueDef] = {}
        self.written_windows: dict[Window, tree.WindowDef] = {}
        self.phrases: dict[Phrase, Effect] = {}
        self.values: dict[DefinedValue, Formula] = {}
        self._results: dict[Phrase | DefinedValue, Kind] = {}
        self._stated: dict[Phrase | DefinedValue, Kind] = {}
        self._under_way: list[Phrase | DefinedValue] = []  # each waits for the result of the next
        self._recursive: set[Phrase | DefinedValue] = set()

    def of_phrase(self, phrase: Phrase) -> Kind:
        return self.result_of(phrase)

    def of_value(self, value: DefinedValue, used_at: Span) -> Kind:
        if value in self._under_way:
            circle = self._under_way[self._under_way.index(value) :]
            # With a parameter somewhere in the circle, it may come to an end.
            if not any(symbol.parameters for symbol in circle):
                path = " -> ".join(symbol.name for symbol in [*circle, value])
                return self.context.faults.error(used_at, "circle", f"`{value.name}` depends on itself: {path}.").kind
        return self.result_of(value)

    def result_of(self, symbol: Phrase | DefinedValue) -> Kind:
        """Checks the body, unless that is done or under way."""
        if symbol in self._under_way:
            self._recursive.add(symbol)
            return self._stated.get(symbol, NUMBER)
        if symbol not in self._results:
            self._under_way.append(symbol)
            # Its errors are its own, and do not count against a reading that happens to need it.
            with self.context.faults.holding(None):
                self._results[symbol] = self._phrase(symbol) if isinstance(symbol, Phrase) else self._value(symbol)
            self._under_way.pop()
        return self._results[symbol]

    def _is_too_deep(self, symbol: Phrase | DefinedValue) -> bool:
        waiting = len(self._under_way) - 1  # all but this one
        if waiting > _LONGEST_CHAIN:
            message = f"Definitions build on later ones more than {_LONGEST_CHAIN} deep."
            self.context.faults.error(symbol.at, "too-complex", message, "Define this one earlier.")
        return waiting > _LONGEST_CHAIN

    def _open(self, symbol: Phrase | DefinedValue | Window) -> Scope:
        scope = self.context.open(f"`{symbol.name}`", symbol.at, has_this=isinstance(symbol, Phrase))
        scope.locals.update((parameter.name, parameter) for parameter in symbol.parameters)
        scope.draft.settable.update(symbol.parameters)
        return scope

    def _phrase(self, phrase: Phrase) -> Kind:
        scope, too_deep = self._open(phrase), self._is_too_deep(phrase)
        if phrase is self.context.names.start:
            scope.locals["you"] = expr.CurrentPlayer(phrase.at, PLAYER)
        body = () if too_deep else check_block(scope, self.written_phrases[phrase])
        result = UNKNOWN if too_deep else scope.draft.result
        if phrase in self._recursive and result not in (NUMBER, UNKNOWN):
            scope.faults.error(phrase.at, "wrong-kind", "A phrase that uses its own result must give a number.")
        self.phrases[phrase] = Effect(scope.draft.header, phrase.parameters, body, result)
        return result

    def _value(self, symbol: DefinedValue) -> Kind:
        scope, written = self._open(symbol), self.written_values[symbol]
        if written.kind:
            self._stated[symbol] = scope.names.kind(written.kind)
        too_deep = self._is_too_deep(symbol)
        value = invalid(symbol.at) if too_deep else check_storable(scope, written.value, keep_zone=True)
        if written.kind:
            value = replace(as_kind(scope, value, self._stated[symbol]), kind=self._stated[symbol])
        fitted = self._as_a_number(scope, symbol, value) if symbol in self._recursive and not written.kind else value
        self.values[symbol] = Formula(scope.draft.header, symbol.parameters, fitted)
        return value.kind

    def _as_a_number(self, scope: Scope, symbol: DefinedValue, value: expr.Expression) -> expr.Expression:
        hint = f"It uses itself, so say what it gives: `define {symbol.heading}: {value.kind.spelling} = ...`."
        return fit(scope, value, NUMBER, hint)

    def check_window(self, window: Window) -> WindowBody:
        scope, node = self._open(window), self.written_windows[window]
        prompt = check_template(scope, node.asking) if node.asking else None
        passing = node.passing.text if node.passing else "Pass"
        self.context.labels.setdefault(passing, []).append(Labelled(window, None, (), {}))
        includes = []
        for name in node.includes or ():
            other, _ = scope.names.window(name)
            if other and other.parameters:
                scope.faults.error(name.at, "misplaced", "A window that carries values cannot be included in another.")
            elif other:
                includes.append(other)
        return WindowBody(scope.draft.header, window.parameters, prompt, passing, tuple(includes))
