"""Compiles a whole checked package, and links the functions into a `Program`."""

from typing import Any

from ..base.diagnostics import Reporter, Snippet
from ..base.text import identifier
from ..engine import chance, choices, driver, events, machine, values, zones
from ..engine.program import GENERATED, PhaseInfo, Program
from ..language.terms import Checked, Holder, Routine, Rule, Term
from ..model.declarations import TypeDef
from ..model.kinds import CARDS, Kind
from .rules import Rules

# Functions are compiled in batches, since Python's compiler needs much memory for one large text.
_BATCH = 200
_PYTHON = {function.__name__: function for function in (abs, dict, len, max, min, range, set, sum, tuple)}
_RUNTIME = {
    name: value
    for module in (chance, choices, driver, events, machine, values, zones)
    for name, value in vars(module).items()
    if getattr(value, "__module__", None) == module.__name__ and not name.startswith("_")
}


def compile_package(checked: Checked, reporter: Reporter) -> Program:
    return _Compiler(checked).build(reporter)


class _Compiler(Rules):
    def build(self, reporter: Reporter) -> Program:
        program, checked = self.program, self.checked
        assert checked.start
        self.constants["RESULTS"] = set()  # the `instead` rules that give their event a result
        program.start = self.phrase_index(checked.start)
        program.is_active = self.index("active", self._write_is_active)
        program.invariants = [(text, self.formula_index(routine, ["you"])) for text, routine in checked.invariants]
        program.phases = [self._phase_info(name) for name in checked.phases]
        self._index_rules()
        self._index_scenarios()
        for phrase in checked.phrases:
            self.phrase_index(phrase)
        self._drain()
        self._index_advice()
        self._drain()
        program.borrows_faces = any("borrow(" in text for function in self.functions for text, _ in function.lines)
        self._find_busy_places()
        self._link(reporter)
        return program

    def _find_busy_places(self) -> None:
        """Most moves change no rule in force. These tables let the engine tell which may."""
        program, package = self.program, self.package
        hosts = [zone.per for zone in package.zones.values() if zone.per not in ("game", "player")]
        can_host = [
            bool(face.card and any(package.is_a(face.card.type, host) for host in hosts)) for face in self.layout.faces
        ]
        program.lively = [bool(standing) or host for standing, host in zip(program.standing, can_host, strict=True)]
        ruled = {zone for standing in program.standing for zone in standing}
        anywhere = bool(hosts) or len(self.layout.printed) > zones.LARGE
        program.ruled = [anywhere or zone is None or zone.name in ruled for zone, _, _ in self.layout.places]

    def _drain(self) -> None:
        for write in self.pending:
            write()
        self.pending.clear()

    def _write_is_active(self, index: int) -> None:
        with self.function(index, ["this"], None):
            self.line(f"return {self.is_active()}")

    def _phase_info(self, name: str) -> PhaseInfo:
        layout = self.layout

        def resets(snippet: Snippet | None) -> bool:
            return snippet is not None and identifier(snippet.text) == name

        owners = enumerate(layout.slot_owner)
        slots = tuple(
            (slot, variable.default) for slot, (variable, _) in owners if variable and resets(variable.resets)
        )
        marks = tuple(index for index, variable in enumerate(layout.card_variables) if resets(variable.resets))
        return PhaseInfo(name, slots, marks, any(map(resets, self.package.wake_on)))

    def _index_rules(self) -> None:
        program = self.program
        program.active = [() for _ in self.hooks]
        held: dict[Holder, list[Rule]] = {}
        for rule in self.checked.rules:
            index = self.rule_index(rule)
            if rule.what == "show":
                program.shows.append(index)
            elif rule.routine.holder:
                held.setdefault(rule.routine.holder, []).append(rule)
            elif rule.what != "action":
                for hook in rule.hooks:
                    program.active[self.hooks[hook]] += ((index, -1, -1, ()),)
        for face in self.layout.faces:
            standing: dict[str, tuple[tuple[int, int], ...]] = {}
            if card := face.card:
                types: list[TypeDef] = [self.package.types[name] for name in self.package.types[card.type].lineage]
                holders: list[Holder] = [*reversed(types), card]
                for rule in (rule for holder in holders for rule in held.get(holder, ())):
                    pairs = tuple((self.hooks[hook], self.rule_index(rule)) for hook in dict.fromkeys(rule.hooks))
                    for zone in dict.fromkeys(card.active_in if rule.zones is None else rule.zones):
                        standing[zone] = standing.get(zone, ()) + pairs
                        if rule.what == "modifier" and self.package.zones[zone].seen_by != "everyone":
                            program.secret_hooks.add(pairs[0][0])
            program.standing.append(standing)

    def _index_scenarios(self) -> None:
        for scenario in self.checked.scenarios:
            code = [scenario.setup, scenario.given, scenario.run, *(zone for zone, _ in scenario.place)]
            for snippet in filter(None, code + scenario.conditions):
                routine = self.checked.code[snippet]
                index = self.formula_index(routine, ["you", "this"]) if routine.value else self.effect_index(routine)
                self.program.scripts[snippet] = index
                if routine.value and routine.value.op in ("arithmetic", "contains", "is_type", "unary", "present"):
                    sides = routine.value.args[0].args if routine.value.op == "unary" else routine.value.args
                    self.program.sides[snippet] = [self._side(routine, side) for side in sides if _worth_showing(side)]

    def _side(self, routine: Routine, side: Term) -> tuple[str, Kind, int]:
        """A part of an expectation, to show when it fails."""
        if side.kind.base == "zone" and side.op == "zone":
            side = Term("cards", CARDS, side.at, (side,))
        part = Routine(routine.title, routine.at, routine.you, routine.this, value=side)
        return side.at.text, side.kind, self.formula_index(part, ["you", "this"])

    def _index_advice(self) -> None:
        for target, routine in self.checked.advice:
            if target is None:
                self.program.position.append(self.formula_index(routine, ["you"]))
            elif target in self.site_of:
                params = ["you", "this", *(f"v{local.number}" for local in routine.params)]
                self.program.advice.setdefault(self.site_of[target], []).append(self.formula_index(routine, params))

    def _link(self, reporter: Reporter) -> None:
        program, layout = self.program, self.layout
        program.catches.update(events.CATCHING)
        tables = {"R": program.routines, "PLACES": layout.places, "MARKS": layout.marks}
        tables |= {"NAMES": [face.name for face in layout.faces], "BACKS": [face.back for face in layout.faces]}
        tables |= {"TEXTS": [face.card.text if face.card else "" for face in layout.faces], "SIGHT": layout.sight}
        namespace: dict[str, Any] = _RUNTIME | self.constants | tables | {"__builtins__": _PYTHON}
        for start in range(0, len(self.functions), _BATCH):
            lines = [line for function in self.functions[start : start + _BATCH] for line in function.lines]
            filename = f"{GENERATED}{start}"
            program.lines[filename] = spans = [None, *(at for _, at in lines)]
            try:
                exec(compile("\n".join(text for text, _ in lines), filename, "exec"), namespace)
            except (SyntaxError, RecursionError, MemoryError) as error:
                if isinstance(error, SyntaxError) and "too many" not in error.msg:
                    raise
                at = next(filter(None, spans[getattr(error, "lineno", None) or 1 :]), self.package.at)
                hint = "Move some of it into a phrase or a `define`."
                reporter.add(at, "too-complex", "Loops and blocks are nested too deeply here.", hint)
                return
        program.routines += [*events.RESUMABLE, *(namespace[f"r{index}"] for index in sorted(program.titles))]


def _worth_showing(side: Term) -> bool:
    return side.op not in ("constant", "face", "lambda") and side.kind.base != "effect"
