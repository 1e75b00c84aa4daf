"""Compiles the statements that ask: `choose`, `may` and `offer`."""

from collections import Counter

from ..engine.machine import PAUSE
from ..kinds import Kind
from ..language.terms import Template, Term, Window
from ..program import PICKABLE
from .statements import Statements
from .writer import row, slug


def _text(text: str) -> Template:
    return Template(text, [text], [])


class Choices(Statements):
    def _prompt(self, template: Template | None, default: str) -> str:
        """The arguments for a prompt: its site and its values."""
        template = template or _text(default)
        return f"{self.site('prompt', template)}, {row(self.values(template.values))}"

    def _do_choose(self, term: Term) -> None:
        form, chosen, prompt = term.data
        self.watch()
        you, this = self.values(term.args[:2])
        kind = term.args[2].kind.item
        assert kind
        site, name = PICKABLE.index(Kind(kind.base)), self.name(chosen)
        items = self.value(term.args[2])
        if form in ("single", "optional"):
            question = self._prompt(prompt, f"Choose {Kind(kind.base)}")
            self.call(f"ask_pick(m, {you}, {this}, {question}, {site}, {items}, (), {form == 'optional'})")
            self.line(f"{name} = {self.constant(kind.empty)} if m.result is None else m.result")
            got = "m.result is not None"
        else:
            left = self.temp(items)
            least, most = self._bounds(form, term.args[3:], left)
            self.line(f"{name} = ()")
            with self.nest("loop"):
                self.line(f"if len({name}) >= {most}: break")
                if form != "in_order":
                    forced = f"len({name}) + len({left}) <= {least} and {you} in m.ring and not m.ask_always"
                    self.line(f"if {forced}: {name} += {left}; m.journal.append({self.constant(PAUSE)}); break")
                question = self._prompt(prompt, f"Choose {kind.base}s, one at a time")
                self.call(f"ask_pick(m, {you}, {this}, {question}, {site}, {left}, {name}, len({name}) >= {least})")
                self.line("if m.result is None: break")
                self.line(f"{name} += (m.result,); {left} = without(m, {left}, (m.result,))")
            got = name
        if any(term.blocks):
            self.branches([lambda: got], term.blocks)

    def _bounds(self, form: str, given: tuple[Term, ...], items: str) -> tuple[str, str]:
        bounds = [self.temp(self.value(bound)) for bound in given] or [self.temp(f"len({items})")]
        return "0" if form in ("up_to", "any_number") else bounds[0], bounds[-1]

    def _do_menu(self, term: Term) -> None:
        prompt, entries = term.data
        self.watch()
        (you, this), offered, taken = self.values(term.args), self.temp("{}"), Counter[str]()
        for number, (label, guard) in enumerate(entries):
            taken[name := slug(label)] += 1
            site = self.site("menu", label, id=name if taken[name] == 1 else f"{name}~{taken[name]}")
            with self.nest("if", self.value(guard) if guard else "True"):
                self.line(f"{offered}[{site}, 0] = ({number}, (), {row(self.values(label.values))}, {site})")
        self.call(f"ask_menu(m, {you}, {this}, {self._prompt(prompt, 'Choose one')}, {offered})")
        number = self.temp("-1 if m.result is None else m.result[0]")
        for index, block in enumerate(term.blocks):
            with self.nest("if", f"{number} == {index if index < len(entries) else -1}"):
                self.statements(block)

    def _do_may(self, term: Term) -> None:
        self.watch()
        self.call(f"ask_may(m, {', '.join(self.values(term.args))}, {self._prompt(term.data, '')})")
        self.branches([lambda: "m.result"], term.blocks)

    def _do_offer(self, term: Term) -> None:
        """Goes round until all have passed in a row. Whoever acts is asked again first, unless nobody may pass."""
        windows, once, until = term.data
        players = self.temp(f"open_offer(m, {self.value(term.args[0])})")
        arguments = self.temp(row(self.values(term.args[1:])))
        turn, passes = self.temp("0"), self.temp("0")
        with self.nest("loop"):
            self.spend()
            self.watch()
            self.line(f"if {passes} >= len({players}): break")
            if until:
                self.line(f"if {self.value(until)}: break")
            seat = self.temp(f"{players}[{turn} % len({players})]")
            offered = self._gather(windows, seat, arguments)
            prompt = self._window_prompt(windows[0], seat, arguments)
            passing = "None" if until else f"({self._pass_site(windows[0])}, 0)"
            self.call(f"ask_action(m, {seat}, {prompt}, {offered}, {passing}, len({players}) == 1)")
            self.line(f"if m.result is None: {passes} += 1; {turn} += 1; continue")
            self.call("act(m, m.result)")
            if once:
                self.watch()
                self.line("break")
            else:
                self.line(f"{passes} = 0" + f"; {turn} += 1" * bool(until))

    def _gather(self, windows: list[Window], seat: str, arguments: str) -> str:
        offered = self.temp("{}")
        with self.nest("if", f"{seat} in m.ring"):
            for window in dict.fromkeys(included for window in windows for included in window.closure()):
                if (hook := self.hooks.get(("window", window))) is not None:
                    self.line(f"m.fuel -= len(A[{hook}])")
                    with self.nest("for", f"rule, card, holder, captured in A[{hook}]"):
                        gather = f"R[rule](m, {seat}, card, captured, {offered}, {arguments})"
                        self.line(f"if holder == {seat} or holder == -1: {gather}")
        return offered

    def _window_prompt(self, window: Window, seat: str, arguments: str) -> str:
        if window.prompt and window.prompt.values:
            assert window.routine
            self.line(f"{self.name(window.routine.you)} = {seat}")
            if window.params:
                self.line(f"{row([self.name(local) for local in window.routine.params])} = {arguments}")
        return self._prompt(window.prompt, window.name.replace("_", " ").capitalize())

    def _pass_site(self, window: Window) -> int:
        if window not in self.site_of:
            self.site_of[window] = self.site("pass", _text(window.passing), id="pass")
        return self.site_of[window]
