"""Compiles the statements that ask: `choose`, `may` and `offer`."""

from abc import abstractmethod
from collections import Counter

from ..base import limits
from ..engine.machine import ACTED, PAUSE
from ..engine.program import PICKABLE
from ..language.terms import Template, Term, Window
from ..model.kinds import Kind
from .code import ASKED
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
                key = row([str(site), "0", *self.captions(you, label.values)[1]])
                self.line(f"{offered}[{key}] = {number}")
        self.call(f"ask_menu(m, {you}, {this}, {self._prompt(prompt, 'Choose one')}, {offered})")
        chosen = self.temp("-1 if m.result is None else m.result")
        for index, block in enumerate(term.blocks):
            with self.nest("if", f"{chosen} == {index if index < len(entries) else -1}"):
                self.statements(block)

    def _do_may(self, term: Term) -> None:
        self.watch()
        self.call(f"ask_may(m, {', '.join(self.values(term.args))}, {self._prompt(term.data, '')})")
        self.branches([lambda: "m.result"], term.blocks)

    def captions(self, seat: str, terms: list[Term]) -> tuple[list[str], list[str]]:
        """A label's other values: as they are, and as the chooser sees them."""
        raw = [self.once(self.value(term)) for term in terms]
        return raw, [
            f"caption(m, {seat}, {self.constant(term.kind)}, {value})"
            if (term.kind.item or term.kind).base in ("card", "zone")
            else value
            for term, value in zip(terms, raw, strict=True)
        ]

    def _do_offer(self, term: Term) -> None:
        """Goes round until all have passed in a row. Whoever acts is asked again first, unless nobody may pass."""
        windows, once, until = term.data
        alone = term.args[0].op == "single"
        self.line("if m.peeks: close_hands(m)")
        arguments = self.once(row(self.values(term.args[1:])))
        if alone:
            seat, passed = self.once(self.value(term.args[0].args[0])), "break"
            seat = seat if seat == "you" else self.temp(seat)
        else:
            players, turn, passes = self.temp(f"in_turn(m, {self.value(term.args[0])})"), self.temp("0"), self.temp("0")
            passed = f"{passes} += 1; {turn} += 1; continue"
        with self.nest("loop"):
            self.watch()
            if not alone:
                self.line(f"if {passes} >= len({players}): break")
                seat = self.temp(f"{players}[{turn} % len({players})]")
            if until:
                self.spend()
                self.line(f"if {self.value(until)}: break")
            self.line(f"m.journal.append({self.constant(PAUSE)})")
            self.line(f"if {seat} not in m.ring: {passed}")
            offered = self.temp(f"r{self.gather_index(windows)}(m, {seat}, {arguments})")
            self.line(f"if not {offered}{'' if until else ' and not m.ask_always'}: {passed}")
            prompt = self._window_prompt(windows[0], seat, arguments)
            named = "True" if alone else f"len({players}) == 1"
            if until:
                self.call(f"ask_action(m, {seat}, {prompt}, {offered}, {named})")
            else:
                site, _, values = prompt.partition(", ")
                self.line(f"{offered}[{self.key_base(self._pass_site(windows[0]))}] = None")
                self.line(f"if len({offered}) > {limits.OPTIONS}: raise too_many()")
                self.line(f"m.question = ({seat}, {site}, {offered}, {values}, -1, (), {named} and {seat} == V[0])")
                self.call(ASKED)
                self.line(f"if m.result is None: {passed}")
            move = self.temp("m.result")
            self.line(f"m.journal.append(({ACTED}, {move}))")
            self.call(f"R[{move}[0]](m, *{move}[1])")
            if once:
                self.watch()
                self.line("break")
            elif not alone:
                self.line(f"{passes} = 0" + f"; {turn} += 1" * bool(until))

    @abstractmethod
    def gather_index(self, windows: list[Window]) -> int:
        """The routine that lists a seat's actions in these windows."""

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
