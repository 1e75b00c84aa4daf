"""Runs a designer's scenarios."""

import glob
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ..api.game import Game, State
from ..api.saves import Start
from ..base.diagnostics import Snippet, Span
from ..base.errors import RuleError
from ..base.text import fold, identifier, nearest
from ..engine.driver import begin, evaluate
from ..engine.layout import NOWHERE
from ..engine.machine import Fault, FixedChance, Machine
from ..engine.wording import describe
from ..engine.zones import move_one
from ..model.declarations import ScenarioDef, Step
from ..model.kinds import NONE
from ..seats.logs import Narrator
from ..seats.options import Option
from .invariants import misplaced_cards

_PASSES = 1000
_LOG_LINES = 40


@dataclass(frozen=True)
class Outcome:
    name: str
    failure: str = ""  # what went wrong, with what happened before it
    place: str = ""


class _FailedError(Exception):
    def __init__(self, at: Span, message: str) -> None:
        super().__init__(message)
        self.at = at


def run_scenario(game: Game, scenario: ScenarioDef) -> Outcome:
    run = _Run(game, scenario)
    try:
        run.play()
    except _FailedError as failure:
        return Outcome(scenario.name, f"{failure}\n{run.story()}", failure.at.place)
    except RuleError as error:
        return Outcome(scenario.name, f"{error}\n{run.story()}", scenario.at.place)
    return Outcome(scenario.name)


class _Run:
    def __init__(self, game: Game, scenario: ScenarioDef) -> None:
        self.game, self.scenario, self.program = game, scenario, game._program
        self.machine = game._table(len(scenario.players), Start(scenario.seed, scenario.settings))
        self.state: State | None = None
        self.told = 0  # how much of the log is set-up

    @property
    def now(self) -> Machine:
        return self.state._machine if self.state else self.machine

    def play(self) -> None:
        scenario, machine = self.scenario, self.machine
        self._prepare(scenario.setup)
        placed: set[int] = set()
        for zone, names in scenario.place:
            self._place(zone, names, placed)
        self._prepare(scenario.given)
        self.told = len(self._log())
        seats = {identifier(name): seat for seat, name in enumerate(scenario.players)}
        machine.fixed_chance = FixedChance(
            scenario.dice, tuple(seats.get(identifier(pick), fold(pick)) for pick in scenario.picks)
        )
        begin(machine, self.program.scripts[scenario.run] if scenario.run else self.program.start)
        self.state = state = State(self.game, self.game._seat(scenario.players), machine, None)
        for step in scenario.steps:
            self._step(state, step)
        if not scenario.unfinished:
            self._pass_until(state, None)
            if not state.is_over:
                raise _FailedError(scenario.at, "The script has no choice for the open question.")
        for left, what in zip(self.now.fixed_chance or (), ("dice", "picks"), strict=True):
            if left:
                raise _FailedError(scenario.at, f"{len(left)} of the fixed {what} were never used.")
        for condition in scenario.expect:
            self._expect(condition)
        if problem := misplaced_cards(self.now):
            raise _FailedError(scenario.at, problem)

    def _prepare(self, code: Snippet | None) -> None:
        if code:
            begin(self.machine, self.program.scripts[code])
            if self.machine.question:
                self.state = State(self.game, self.game._seat(self.scenario.players), self.machine, None)
                raise _FailedError(code.span, "These statements ask a question. Move them under `run`.")

    def _place(self, where: Snippet, names: Sequence[Snippet], placed: set[int]) -> None:
        machine, layout = self.machine, self.program.layout
        zone = evaluate(machine, self.program.scripts[where], machine.current, NONE)
        for name in reversed(names):
            named = self.program.package.card_at(name.text, name.span)
            assert named, "the checker has found every card that a scenario places"
            copies = machine.copies[layout.face_numbers[named]]
            free = [card for card in copies if card not in placed and machine.place[card] != NOWHERE]
            if not free:
                raise _FailedError(name.span, f"There are only {len(copies)} of {name.text}.")
            # The owner's own copies first, then those of nobody, and another player's only if need be.
            card = min(
                free,
                key=lambda card: {layout.places[zone].seat: 0, NONE: 1}.get(layout.places[machine.place[card]].seat, 2),
            )
            placed.add(card)
            try:
                move_one(machine, card, zone)
            except Fault as fault:
                raise _FailedError(where.span, fault.message) from None

    def _find(self, state: State, step: Step) -> Option | None:
        wanted = fold(step.value.text)
        matching = (option for option in state.options if wanted in (fold(option.label), fold(option.id)))
        return next(matching, None) if step.seat in (None, state.player) else None

    def _could_be_offered(self, label: str) -> bool:
        names = [face.name for face in self.program.layout.faces] + list(self.scenario.players)
        names += [zone.replace("_", " ") for zone in self.program.package.zones]
        words = (word for found in self.program.package.fields.values() for word in found.kind.words)
        # What follows a label in brackets may be there only to tell two options apart.
        wanted = {fold(label), fold(re.sub(r"( \(.*\))+$", "", label))}
        if wanted & set(map(fold, [*names, *words])) or re.fullmatch(r"-?\d+|.*'s .*|\S*:\S.*", label):
            return True
        return any(
            fnmatchcase(
                form, fold("".join(glob.escape(piece) if isinstance(piece, str) else "*" for piece in site.pieces))
            )
            for site in self.program.sites
            if site.role in ("action", "menu", "pass", "yes", "no", "done")
            for form in wanted
        )

    def _pass_until(self, state: State, step: Step | None) -> None:
        for _ in range(_PASSES if self.scenario.auto_pass else 0):
            passing = [option for option in state.options if option.kind == "pass"]
            if not passing or (step and self._find(state, step)):
                return
            state.choose(passing[0])

    def _step(self, state: State, step: Step) -> None:
        label, at = step.value.text, step.value.span
        if step.what == "expect":
            return self._expect(step.value)
        if step.what == "not_offered":
            if self._find(state, step):
                raise _FailedError(at, f"`{label}` is on offer.")
            if not self._could_be_offered(label):
                raise _FailedError(at, f"No option of this game ever reads `{label}`, so this checks nothing.")
            return None
        self._pass_until(state, step)
        option = self._find(state, step)
        if option is None:
            whose = "" if step.seat is None else f" to {state.players[step.seat]}"
            close = (
                nearest(label, [option.label for option in state.options])
                if step.seat in (None, state.player)
                else None
            )
            if not close and any(fold(label) in fold(line) for line in self._log()[self.told :][-5:]):
                raise _FailedError(
                    at, f"`{label}` is not on offer{whose}. An only option is taken unasked: leave it out."
                )
            if state.is_over:
                raise _FailedError(at, f"`{label}` is never offered{whose}: the rules ran to their end first.")
            raise _FailedError(
                at, f"`{label}` is not on offer{whose}." + (f" Did you mean `{close}`?" if close else "")
            )
        return state.choose(option) if step.what == "choose" else None

    def _expect(self, condition: Snippet) -> None:
        machine = self.now
        if not evaluate(machine, self.program.scripts[condition], machine.current, NONE):
            lines = [f"This does not hold: {condition.text.strip()}"]
            for side in self.program.sides.get(condition, ()):
                value = evaluate(machine, side.routine, machine.current, NONE)
                lines.append(f"  {side.text} is {describe(machine, self.scenario.players, side.kind, value)}")
            raise _FailedError(condition.span, "\n".join(lines))

    def _log(self) -> list[str]:
        return [entry.text for entry in Narrator(self.program, self.scenario.players, 0).catch_up(self.now)]

    def story(self) -> str:
        happened = self._log()[self.told :][-_LOG_LINES:] or ["Nothing."]
        lines = [f"What happened, as {self.scenario.players[0]} saw it:", *(f"  {line}" for line in happened)]
        if self.state and self.state.player is not None:
            lines.append(f"{self.state.players[self.state.player]} is asked: {self.state.prompt}")
            lines += [f"  - {option}" for option in self.state.options]
        return "\n".join(lines)
