"""Compiles phrases, the events around them, card fields and defined values."""

from functools import cached_property
from typing import Any

from ..base.diagnostics import Snippet
from ..base.text import fold
from ..language.names import builtin_kind
from ..language.terms import Phrase, Routine, Term, Value
from ..model.declarations import CardDef, FieldDef
from ..model.kinds import NONE
from .choices import Choices
from .code import Code, counts_calls, mentions
from .expressions import CHANGES, does_work, is_small
from .writer import row

# Phrases that cannot pause call each other on Python's own stack, at most this deep.
_PLAIN_DEPTH = 8


class Routines(Choices):
    def listened(self, phrase: Phrase) -> bool:
        return any((timing, phrase) in self.hooks for timing in ("before", "instead", "after"))

    @cached_property
    def _plain(self) -> set[Phrase]:
        plain: set[Phrase] = set()
        for _ in range(_PLAIN_DEPTH):
            plain |= {
                phrase
                for phrase in self.checked.phrases
                if phrase.routine
                and not phrase.routine.pauses
                and not any(
                    self.listened(other) or not (other.builtin or other in plain) for other in phrase.routine.calls
                )
            }
        return plain

    def may_pause(self, phrase: Phrase) -> bool:
        return self.listened(phrase) or phrase not in self._plain

    def phrase_index(self, phrase: Phrase) -> int:
        if self.listened(phrase):
            return self.index(("event", phrase), lambda index: self._write_event(index, phrase))
        assert phrase.routine
        return self.effect_index(phrase.routine)

    def effect_index(self, routine: Routine) -> int:
        def write(index: int) -> None:
            with self.function(index, ["you", "this", *map(self.name, routine.params)], routine):
                self.body(routine)

        return self.index(routine, write)

    def body(self, routine: Routine) -> None:
        self.statements(routine.body)
        if any(not phrase.builtin for phrase in routine.calls) and not counts_calls(self.block):
            with self.into([]) as counting:
                self.spend()
            self.block[:0] = counting
        if routine.result.base != "nothing":
            self.line(f"m.result = {self.constant(routine.result.empty)}")

    def _write_event(self, index: int, phrase: Phrase) -> None:
        """`before` rules, then one `instead` rule or the phrase itself, then `after` rules."""
        names = [self.temp() for _ in phrase.params]
        arguments = row(names)
        before, instead, after = (self.hooks.get((timing, phrase)) for timing in ("before", "instead", "after"))
        gives = (
            phrase.routine.result
            if phrase.routine
            else builtin_kind((phrase.builtin and phrase.builtin.gives) or "card")
        )
        empty = self.constant(gives.empty)
        with self.function(index, ["you", "this", *names], None):
            if before is not None:
                with self.nest("if", f"A[{before}]"):
                    self.call(f"run_before(m, {before}, you, {arguments})")
                    self.line(f"if m.result is None: m.result = {empty}; return")
                    self.line(f"{arguments} = m.result")
            if instead is not None:
                entry = self.temp(f"A[{instead}] and find_instead(m, {instead}, you, {arguments})")
                with self.nest("if", entry):
                    self.call(f"run_instead(m, {entry}, you, {arguments})")
                    self.line(f"m.result = m.result if {entry}[0] in RESULTS else {empty}; return")
            earlier = self.temp(f"A[{after}] and listeners(m, {after})") if after is not None else ""
            if phrase.builtin:
                self.line(f"m.result = {phrase.builtin.code.format(*names, you='you')}")
            else:
                assert phrase.routine
                code = f"r{self.effect_index(phrase.routine)}(m, {', '.join(['you', 'this', *names])})"
                (self.line if phrase in self._plain else self.call)(code)
            if after is not None:
                with self.nest("if", f"{earlier} or A[{after}]"):
                    result = self.temp("m.result" if gives.base != "nothing" else "None")
                    self.call(f"announce(m, {after}, {earlier}, you, {arguments})")
                    self.line(f"m.result = {result}")

    # Values

    def formula_index(self, routine: Routine, params: list[str], you: str = "") -> int:
        """A routine that gives a value. `you` is the code for `you`, if that is not a parameter."""

        def write(index: int) -> None:
            assert routine.value
            with self.function(index, params, routine):
                if does_work(routine.value):
                    self.spend()
                self.line(f"return {self.value(routine.value)}")
                self.supply_you(f"you = {you}" * bool(you))

        return self.index(routine, write)

    def supply_you(self, line: str) -> None:
        """Starts the function with a line that works out `you`, if it turned out to need it."""
        if line and mentions(self.block, "you"):
            self.block.insert(0, Code("line", line, self.at))

    def _inlined(self, routine: Routine, args: list[str], per: str) -> str:
        assert routine.value
        args, outer = [self.once(argument) for argument in args], self.names
        params = [routine.you, *routine.params] if per != "player" else routine.params
        self.names = {routine.you.number: args[0]} | {
            local.number: name for local, name in zip(params, args, strict=True)
        }
        code, self.names = self.value(routine.value), outer
        return code

    def read_value(self, found: Value | FieldDef, args: list[str], modified: bool = True) -> str:
        if modified and any((change, found) in self.hooks for change in CHANGES):
            index = self.index(("modified", found), lambda index: self._write_modified(index, found, len(args)))
            if isinstance(found, FieldDef) and not self._has_formulas(found):
                card = self.once(args[0])
                hooks = " or ".join(
                    f"A[{self.hooks[change, found]}]" for change in CHANGES if (change, found) in self.hooks
                )
                return f"(r{index}(m, {card}) if {hooks} else {self._read_field(found, card)})"
            return f"r{index}(m, {', '.join(args)})"
        if isinstance(found, FieldDef):
            return self._read_field(found, args[0])
        routine = found.routine
        assert routine and routine.value
        if found.per != "card" and is_small(routine.value):
            return self._inlined(routine, args, found.per)
        params = [f"v{local.number}" for local in routine.params]
        you = {"player": "{}", "card": "concerned(m, {})"}.get(found.per, "").format(*params)
        return f"r{self.formula_index(routine, params if you else ['you', *params], you)}(m, {', '.join(args)})"

    def _write_modified(self, index: int, found: Value | FieldDef, count: int) -> None:
        args = [self.temp() for _ in range(count)]
        with self.function(index, args, None):
            value = self.temp(self.read_value(found, args, modified=False))
            for change in CHANGES:
                if (hook := self.hooks.get((change, found))) is not None:
                    with self.nest("if", f"A[{hook}]"):
                        self.spend(f"len(A[{hook}])")
                        with self.nest("for", f"rule, card, holder, captured in A[{hook}]"):
                            self.line(f"{value} = R[rule](m, holder, card, captured, {value}, {', '.join(args)})")
            self.line(f"return {value}")

    def _table(self, field: FieldDef) -> str:
        return self.shared(field, lambda: tuple(self._printed(face.card, field) for face in self.layout.faces))

    def _formula_table(self, field: FieldDef) -> str:
        return self.shared(("formulas", field), lambda: self._formulas(field))

    def _has_formulas(self, field: FieldDef) -> bool:
        return self._formula_table(field) != "()"

    def is_printed(self, term: Term) -> bool:
        if term.op != "field" or (term.kind.item or term.kind).base == "card":
            return False
        return not self._has_formulas(term.data) and not any((change, term.data) in self.hooks for change in CHANGES)

    def _field(self, term: Term, card: Term) -> str:
        if card.op == "first_copy" and self.is_printed(term):
            return f"{self._table(term.data)}[{self.value(card.args[0])}]"
        return self.read_value(term.data, [self.value(card)])

    def _read_field(self, field: FieldDef, card: str) -> str:
        table, formulas = self._table(field), self._formula_table(field)
        if formulas != "()":
            card = self.once(card)
        code = f"{table}[FACE[{card}]]"
        if (field.kind.item or field.kind).base == "card":
            code = f"{'first_copies' if field.kind.item else 'first_copy'}(m, {code})"
        if formulas == "()":
            return code
        formula = self.temp(f"{formulas}[FACE[{card}]]")
        return f"(R[{formula}](m, {card}) if {formula} else {code})"

    def _code_of(self, card: CardDef | None, field: FieldDef) -> Routine | None:
        value = card and card.values.get(field.name)
        is_code = card and isinstance(value, Snippet) and self.package.types[card.type].fields[field.name] != "value"
        return self.checked.code[value] if is_code and isinstance(value, Snippet) else None

    def _formulas(self, field: FieldDef) -> tuple[int, ...]:
        routines = [self._code_of(face.card, field) for face in self.layout.faces]
        if field.kind.base == "effect" or not any(routines):
            return ()
        return tuple(
            self.formula_index(routine, ["this"], "concerned(m, this)") if routine else 0 for routine in routines
        )

    def _printed(self, card: CardDef | None, field: FieldDef) -> Any:
        """A field's value as it stands in the table: a card by its face, and an effect by its routine."""
        if routine := self._code_of(card, field):
            return self.effect_index(routine) if field.kind.base == "effect" else field.kind.empty
        if card is None or field.name not in card.values:
            return True if card and field.name == "active" else field.kind.empty
        value = card.values[field.name]
        if (field.kind.item or field.kind).base not in ("card", "face"):
            return value
        faces = [
            self.layout.face_index[self.package.cards[fold(name.text)]]
            for name in (value if field.kind.item else [value])
        ]
        return tuple(faces) if field.kind.item else faces[0] if faces else NONE
