"""Compiles statements other than choices: control flow, stores, calls and phases."""

import re
from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from ..base import limits
from ..engine.machine import RAN, SAID, SET
from ..engine.program import SERIAL, WATCHERS
from ..language.terms import Phrase, Routine, Rule, Term, walk
from ..model.kinds import NONE, NUMBER
from .code import Code, can_pause
from .functions import Functions
from .writer import row


def _is_one_liner(routine: Routine) -> bool:
    """Whether a phrase is worth writing out wherever it is used."""
    if len(routine.body) != 1 or len(list(walk(routine.body))) > 16:
        return False
    only = routine.body[0]
    return bool(only.op == "store" and only.args[0].op == "variable") or bool(only.op == "call" and only.data.builtin)


class Statements(Functions):
    # While phases are open in this routine: the outermost one's depth, and a flag and a place for a `stop` within.
    stopping: tuple[str, str, str] | None = None

    @abstractmethod
    def may_pause(self, phrase: Phrase) -> bool: ...

    @abstractmethod
    def listened(self, phrase: Phrase) -> bool: ...

    @abstractmethod
    def rule_index(self, rule: Rule) -> int: ...

    def statements(self, block: list[Term]) -> None:
        outer = self.at
        for term in block:
            self.at = term.at
            getattr(self, f"_do_{term.op}")(term)
        self.at = outer

    def watch(self) -> None:
        if ("watch", None) in self.checked.hooks:
            self.call(f"A[{WATCHERS}] and watch(m)")

    def _do_let(self, term: Term) -> None:
        self.line(f"{self.name(term.data)} = {self.value(term.args[0])}")

    def _do_keep(self, term: Term) -> None:
        inner = term.args[0]
        self.line(f"{self.name(term.data)} = {self._pick(inner) if inner.op == 'pick' else self._do_call(inner, True)}")

    def _do_call(self, term: Term, keep: bool = False) -> str:
        """Gives the code for the result."""
        phrase: Phrase = term.data
        if phrase.builtin and not self.listened(phrase):
            you, _, *args = term.args
            if phrase.words == ("move", "_", "to", "_") and args[0].op == "single":
                code = f"move_one(m, {self.value(args[0].args[0])}, {self.value(args[1])})"
            else:
                code = phrase.builtin.code.format(*self.values(args), you=self.value(you))
            if not keep:
                self.line(code)
            return code
        if not keep and not self.may_pause(phrase) and phrase.routine and _is_one_liner(phrase.routine):
            self._inline(phrase.routine, term)
            return ""
        code = f"r{self.phrase_index(phrase)}(m, {', '.join(self.values(term.args))})"
        (self.call if self.may_pause(phrase) else self.line)(code)
        return "m.result"

    def _inline(self, routine: Routine, call: Term) -> None:
        # A value is read before the phrase runs, so anything but a local or a constant is kept first.
        args = [code if re.fullmatch(r"-?\w+", code) else self.temp(code) for code in self.values(call.args)]
        params, outer = [routine.you, routine.this, *routine.params], self.names
        self.names = {local.number: name for local, name in zip(params, args, strict=True)}
        self.statements(routine.body)
        self.names = outer

    def _do_perform(self, term: Term) -> None:
        self.line(self._builtin(term, *term.args))

    def _pick(self, term: Term) -> str:
        items = self.once(self.value(term.args[0]))
        weights = self.keyed(items, term.args[1]) if term.args[1:] else "None"
        return f"pick(m, {items}, {weights}, {self.constant(term.kind)})"

    def _do_pick(self, term: Term) -> None:
        self.line(self._pick(term))

    def _do_run(self, term: Term) -> None:
        card = self.temp(self.value(term.args[0].args[0]))
        effect = self.temp(self.read_value(term.args[0].data, [card]))
        you = self.value(term.data[1])
        with self.nest("if", effect):
            self.line(f"m.journal.append(({RAN}, {you}, {card}))")
            self.call(f"R[{effect}](m, {you}, {card})")

    def _do_finish(self, term: Term) -> None:
        scores = next((self.keyed("m.seats", arg) for arg in term.args if arg.op == "lambda"), "None")
        winners = next((self.value(arg) for arg in term.args if arg.op != "lambda"), "None")
        self.line(f"finish(m, {scores}, {winners})")

    def _do_say(self, term: Term) -> None:
        self.line(f"m.journal.append(({SAID}, {self.site('say', term.data)}, {row(self.values(term.data.values))}))")

    def _do_store(self, term: Term) -> None:
        place, source = term.args
        value = self.once(self.value(source))
        if source.kind == NUMBER and source.op != "constant":
            self.line(f"if not -{limits.NUMBER} <= {value} <= {limits.NUMBER}: bounded({value})")
        if place.op == "local":
            self.line(f"{self.name(place.data)} = {value}")
            if place.data.argument is not None:
                self.line(f"change_argument(m, {place.data.argument}, {value})")
            return
        if place.op == "builtin":
            self.line(f"set_current(m, {value})")
            return
        variable, slot = place.data, str(self.layout.slots[place.data.name])
        if variable.per not in ("game", "player"):
            self.line(f"set_mark(m, {self.value(place.args[0])}, {slot}, {value})")
            return
        tests = []
        if variable.per == "player":
            seat = self.once(self.value(place.args[0]))
            tests, slot = [f"{seat} != {NONE}"] * (seat != "you"), self.temp(f"{slot} + {seat}")
        store = f"V[{slot}] = {value}"
        if variable.shown:
            tests.append(f"V[{slot}] != {value}")
            store = f"m.journal.append(({SET}, {slot}, {value})); {store}"
        self.line(f"if {' and '.join(tests)}: {store}" if tests else store)

    def _do_stop(self, term: Term) -> None:
        assert self.routine
        result = self.value(term.args[0]) if term.args else self.constant(self.routine.result.empty)
        if self.stopping:
            depth, stopped, kept = self.stopping
            self.line(f"{stopped} = True; {kept} = {result}; raise Leave({depth})")
        else:
            self.line("return" if self.routine.result.base == "nothing" else f"m.result = {result}; return")

    def branches(self, tests: list[Callable[[], str]], blocks: tuple[list[Term], ...]) -> None:
        """The first block whose test holds, or else the last. Long chains stay flat."""
        if len(tests) == 1:
            with self.nest("if", tests[0]()) as branch:
                self.statements(blocks[0])
            with self.into(branch.otherwise):
                self.statements(blocks[1])
            return
        undecided = self.temp("True")
        tests = [*tests, lambda: "True"]
        for test, block in zip(tests, blocks if blocks[-1] else blocks[:-1], strict=False):
            with self.nest("if", undecided), self.nest("if", test()):
                self.line(f"{undecided} = False")
                self.statements(block)

    def _do_if(self, term: Term) -> None:
        self.branches([partial(self.value, test) for test in term.args], term.blocks)

    def _loop_over(self, name: str, items: str, block: list[Term]) -> None:
        items = self.temp(items)
        with self.into([]) as body:
            self.spend()
            self.statements(block)
        if not can_pause(body):
            self.block.append(Code("for", f"{name} in {items}", self.at, body))
            return
        index = self.temp("0")
        with self.nest("loop"):
            self.line(f"if {index} >= len({items}): break")
            self.line(f"{name} = {items}[{index}]; {index} += 1")
            self.block += body

    def _do_for(self, term: Term) -> None:
        self._loop_over(self.name(term.data), self.value(term.args[0]), term.blocks[0])

    def _do_repeat(self, term: Term) -> None:
        left = self.temp(self.value(term.args[0]))
        with self.nest("loop"):
            self.line(f"if {left} < 1: break")
            self.line(f"{left} -= 1")
            self.spend()
            self.statements(term.blocks[0])

    def _do_have(self, term: Term) -> None:
        players, you = term.args[0], self.name(term.data)
        if players.op == "single":
            with self.each(players, you):
                self.statements(term.blocks[0])
        else:
            seats = self.value(players)
            self._loop_over(you, seats if seats == "m.ring" else f"in_seat_order(m, {seats})", term.blocks[0])

    def _do_while(self, term: Term) -> None:
        with self.nest("loop"):
            self.spend()
            self.line(f"if not {self.value(term.args[0])}: break")
            self.statements(term.blocks[0])

    def _announce(self, hook: tuple[str, str], you: str) -> None:
        if hook in self.hooks:
            self.call(f"A[{self.hooks[hook]}] and announce(m, {self.hooks[hook]}, (), {you}, ())")

    def _do_phase(self, term: Term) -> None:
        phase, you = self.phase(term.data), self.once(self.value(term.args[0]))
        depth = self.temp(f"open_phase(m, {phase}, {you})")
        leaving, outermost = self.temp(depth), self.stopping is None
        stops = outermost and any(inner.op == "stop" for inner in walk(term.blocks[0]))
        if stops:
            self.stopping = depth, self.temp("False"), self.temp("None")
        with self.nest("try", leaving):
            self._announce(("begins", term.data), you)
            self.statements(term.blocks[0])
        self.line(f"m.opened = m.opened[:{depth}]")
        serial = self.temp(f"V[{SERIAL}]")
        for step in (self.watch, lambda: self._announce(("ends", term.data), you)):
            with self.into([]) as body:
                step()
            if body:
                self.block.append(Code("try", leaving, self.at, body))
                self.line(f"m.opened = m.opened[:{depth}]")
        self.line(f"reset_phase(m, {phase}, {you}, {serial})")
        self.line(f"if {leaving} < {depth}: raise Leave({leaving})")
        if stops and self.stopping:
            (_, stopped, kept), self.stopping = self.stopping, None
            self.line(f"if {stopped}: m.result = {kept}; return")

    def _do_lasting(self, term: Term) -> None:
        (phase, begins, yours, rules), (you, this) = term.data, self.values(term.args)
        for rule in rules:
            hooks = row([str(self.hooks[hook]) for hook in rule.hooks])
            arguments = [
                f"({self.phase(phase)}, {begins}, {you if yours else NONE})",
                hooks,
                str(self.rule_index(rule)),
                this,
                you,
            ]
            self.line(f"add_lasting(m, {', '.join(arguments + [self.name(local) for local in rule.captured])})")
