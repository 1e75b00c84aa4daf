"""Plays a scenario once, with its script read in one way.

A script may leave out a forced choice or name it. Where both would fit, an attempt is told which to assume, and
scenarios.py tries the other if that fails.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ..api.game import Game, State
from ..api.positions import SetUpError, copies_named, first_routine, place_midway, set_up, zone_called
from ..api.saves import Start
from ..base.diagnostics import Snippet, Span
from ..base.errors import RuleError
from ..base.text import fold, join, nearest, read_number
from ..engine import probes
from ..engine.at_once import put_first
from ..engine.driver import begin, evaluate
from ..engine.journal import Rolled
from ..engine.machine import Machine
from ..engine.questions import Question
from ..engine.sight import knows_variable
from ..explain.inspector import Observer
from ..explain.labels import could_be_offered, without_details
from ..explain.seeking import cards_named_by
from ..model.declarations import ScenarioDef, Step
from ..model.kinds import NONE
from ..seats.logs import Narrator
from ..seats.options import Option
from .invariants import misplaced_cards

# How many questions in a row are answered without the script.
_MOST_UNSCRIPTED = 1000
_MOST_FORCED = 100_000


class Follower(Protocol):
    """An observer that is also told of each answer, just before it is given."""

    def __call__(self, machine: Machine, note: probes.Note) -> None: ...

    def chose(self, state: State, option: Option, is_scripted: bool) -> None: ...


@dataclass
class FailedError(Exception):
    """`step` is the line of the script that failed, and `condition` the `expect` that did not hold."""

    at: Span | None  # None where the scenario as a whole is at fault
    message: str
    step: Step | None = None
    condition: Snippet | None = None


class Attempt:
    """Call `set_up`, and then `run`. After that, `failure` is None if the scenario passed.

    With `forks` of None, forced choices are made unasked, as in play. Otherwise they are put as questions, and each
    entry says whether the script names the next one that it could name. Past the last entry, it does.
    """

    def __init__(self, game: Game, scenario: ScenarioDef, forks: Sequence[bool] | None = None) -> None:
        self.game, self.scenario, self.inspector = game, scenario, game._build.inspector
        self.forks, self._puts_forced = list(forks or ()), forks is not None
        self.failure: FailedError | None = None
        self.near_misses: dict[Step, str] = {}  # for a step whose option came up: how that question was not its own
        self.progress = 0  # how many of its steps and checks have passed
        start = Start(scenario.seed, scenario.settings, decks=scenario.decks)
        self.machine = game._build.table(len(scenario.players), start)
        self.state = self._as_state()
        self._followers: Sequence[Follower] = ()
        self._placed: set[int] = set()
        self._set_up_records = self._set_up_lines = 0
        self._forks_met: dict[tuple[Question, Step], bool] = {}
        self._is_taking_all = False

    def _as_state(self) -> State:
        build = self.game._build
        return State(self.game, build, build.options(self.scenario.players), self.machine, None)

    def set_up(self, *observers: Observer) -> None:
        self.inspector.observe(self.machine, *observers)
        try:
            self._placed = set_up(self.machine, self.scenario)
        except SetUpError as error:
            self.failure = FailedError(error.at, str(error))
        except RuleError as error:
            self.failure = FailedError(None, str(error))
        else:
            self._set_up_records, self._set_up_lines = self.machine.recorded, len(self.log())

    def run(self, *followers: Follower, observers: Sequence[Observer] = ()) -> None:
        if self.failure:
            return
        self._followers = followers
        noting = [self._note] * self._puts_forced
        self.inspector.observe(self.machine, *observers, *followers, *noting)
        try:
            self._run()
        except FailedError as failure:
            self.failure = failure
        except SetUpError as error:
            self.failure = FailedError(error.at, str(error))
        except RuleError as error:
            self.failure = FailedError(None, str(error))

    def log(self) -> list[str]:
        """As the first player saw it, since the set-up."""
        narrator = Narrator(self.inspector.program, self.scenario.players, 0)
        return [entry.text for entry in narrator.catch_up(self.state._machine)][self._set_up_lines :]

    def _note(self, machine: Machine, note: probes.Note) -> None:
        if machine is self.machine and type(note) is probes.TakingAll and not machine.at_once:
            self._is_taking_all = True

    def _run(self) -> None:
        scenario, steps = self.scenario, self.scenario.steps
        self.machine.ask_always = self._puts_forced
        begin(self.machine, first_routine(self.inspector.program, scenario))
        self.state = self._as_state()
        for number, step in enumerate(steps):
            upcoming = next(filter(_is_about_a_question, steps[number:]), None)
            self._go_on(upcoming, passes=step is upcoming)
            self._take(step)
            self.progress += 1
        self._go_on(None, passes=not scenario.unfinished)
        if not scenario.unfinished and not self.state.is_over:
            raise FailedError(None, "The script has no choice for the open question.")
        self.progress += 1
        dice, picks, _ = self.machine.fixed_chance or ((), (), None)
        for left, what in ((dice, "dice"), (picks, "picks")):
            if left:
                raise FailedError(None, f"{len(left)} of the fixed {what} were never used.")
        for step in (*(Step(what="expect", value=each) for each in scenario.expect), *scenario.last_checks):
            self.progress += 1
            self._take(step)
        if problem := misplaced_cards(self.machine):
            raise FailedError(None, problem)

    # Questions that the script does not answer

    def _go_on(self, step: Step | None, passes: bool) -> None:
        """Answers forced questions, and passes if `auto_pass` allows, up to the question that a step is about."""
        passes_left = _MOST_UNSCRIPTED if passes and self.scenario.auto_pass else 0
        for _ in range(_MOST_FORCED):
            if step and step.seat != self.state.player and step.seat in self.state.waiting:  # They are asked at once.
                put_first(self.machine, step.seat)
                self.state = self._as_state()
            options = self.state.options
            if step and step.what not in ("asked", "place") and self._find(step) and not self._fits(step):
                self.near_misses.setdefault(step, self._wrong_question(step))
            if self._puts_forced and options and (len(options) == 1 or self._is_taking_all):
                if step and self._fits(step) and self._is_named_by(step):
                    return
                self._choose(options[0], is_scripted=False)
                continue
            passing = next((option for option in options if option.kind == "pass"), None)
            if passing is None or not passes_left or (step and self._fits(step)):
                return
            passes_left -= 1
            self._choose(passing, is_scripted=False)

    def _is_named_by(self, step: Step) -> bool:
        """Whether a step that fits the open forced question is meant for it, and not for a later one."""
        question = self.machine.question
        assert question
        if (question, step) not in self._forks_met:
            if len(self._forks_met) == len(self.forks):
                self.forks.append(True)
            self._forks_met[question, step] = self.forks[len(self._forks_met)]
        return self._forks_met[question, step]

    def _choose(self, option: Option, is_scripted: bool) -> None:
        for follower in self._followers:
            follower.chose(self.state, option, is_scripted)
        self._is_taking_all = False
        self.state.choose(option)

    # Steps

    def _fits(self, step: Step) -> bool:
        return not self._wrong_question(step) and (
            step.what in ("asked", "not_offered", "place") or bool(self._find(step))
        )

    def _find(self, step: Step) -> Option | None:
        wanted = fold(step.value.text)
        return next((option for option in self.state.options if wanted in (fold(option.label), fold(option.id))), None)

    def _wrong_question(self, step: Step) -> str:
        """How the open question differs from the one that a step names, if it does."""
        question, state = self.machine.question, self.state
        if question is None:
            return "The rules ran to their end first."
        if step.seat not in (None, question.seat):
            asked = [state.players[seat] for seat in state.waiting]
            return f"It is {join(asked)} who {'are' if asked[1:] else 'is'} asked."
        if step.prompt and fold(step.prompt.text) not in fold(state.prompt):
            return f'The prompt is "{state.prompt}", which does not hold "{step.prompt.text}".'
        if step.window:
            offered = () if question.gathering == NONE else self.inspector.program.offers[question.gathering]
            if fold(step.window.text) not in (window.name for window in offered):
                instead = f"What is open is `{offered[0].name}`" if offered else "The question is not an offer"
                return f"The window `{step.window.text}` is not open. {instead}."
        return ""

    def _take(self, step: Step) -> None:
        match step.what:
            case "choose" | "offered":
                option = self._offered(step)
                if step.what == "choose":
                    self._choose(option, is_scripted=True)
            case "not_offered":
                self._not_offered(step)
            case "asked":
                self._asked(step)
            case "expect":
                self._expect(step.value)
            case "seen_by":
                self._seen_by(step)
            case "rolls":
                self._rolls(step)
            case "place":
                self._place(step)

    def _place(self, step: Step) -> None:
        assert step.zone
        self._asked(step)
        place_midway(self.machine, zone_called(self.machine, self.scenario, step.zone), step.value, step.zone)
        self.state = self._as_state()

    def _offered(self, step: Step) -> Option:
        label, at, wrong, option = step.value.text, step.value.span, self._wrong_question(step), self._find(step)
        if option and not wrong:
            return option
        if (option and step.seat in (None, self.state.player)) or (not option and step in self.near_misses):
            wrong = wrong if option else self.near_misses[step]
            raise FailedError(at, f"`{label}` is offered, but not at such a question as the script names. {wrong}")
        whose = "" if step.seat is None else f" to {self.state.players[step.seat]}"
        if self.state.is_over:
            raise FailedError(at, f"`{label}` is never offered{whose}: {wrong.lower()}", step)
        close = self._label_like(label)
        hint = wrong or (f"Did you mean `{close}`?" if close else "")
        raise FailedError(at, f"`{label}` is not on offer{whose}. {hint}".strip(), step)

    def _label_like(self, label: str) -> str | None:
        labels = [option.label for option in self.state.options]
        return next((each for each in labels if fold(without_details(each)) == fold(label)), nearest(label, labels))

    def _not_offered(self, step: Step) -> None:
        label, at = step.value.text, step.value.span
        if step.names_its_question:
            self._asked(step)
        if self._find(step):
            raise FailedError(at, f"`{label}` is on offer.", step)
        if not could_be_offered(self.inspector.program, self.scenario.players, label):
            raise FailedError(at, f"No option of this game ever reads `{label}`, so this checks nothing.")
        close, package = self._label_like(label), self.inspector.model.package
        if (
            close
            and nearest(label, [close], cutoff=0.9)
            and cards_named_by(close, package)
            and not cards_named_by(label, package)
        ):
            raise FailedError(at, f"`{label}` names no card, so this checks nothing. Did you mean `{close}`?")

    def _asked(self, step: Step) -> None:
        if wrong := self._wrong_question(step):
            raise FailedError(step.value.span, f"This question is not asked. {wrong}")

    def _expect(self, condition: Snippet) -> None:
        if "could_be" in condition.text.lower():  # It is about what everyone has been told.
            self.machine.hints = dict(self.state._knowledge(NONE).hints)
        if not evaluate(self.machine, self.inspector.program.scripts[condition], self.machine.current, NONE):
            raise FailedError(condition.span, f"This does not hold: {condition.text.strip()}", condition=condition)

    def _seen_by(self, step: Step) -> None:
        viewers = self._viewers(step.value)
        if viewers != step.viewers:
            found, wanted = (
                join([self.scenario.players[seat] for seat in sorted(seats)]) or "nobody"
                for seats in (viewers, step.viewers)
            )
            raise FailedError(step.value.span, f"{step.value.text} is seen by {found}. It should be by {wanted}.")

    def _viewers(self, name: Snippet) -> set[int]:
        """For a card, it is about the copies that the scenario placed, or about any copy if it placed none."""
        machine = self.machine
        if secret := machine.program.package.secret_at(name, self.scenario.players):
            return {
                seat for seat in machine.seats if knows_variable(machine, seat, machine.program.layout.slot_of(*secret))
            }
        copies = copies_named(machine, name)
        cards = self._placed.intersection(copies) or set(copies)
        return {seat for seat in machine.seats if not cards <= self.state._knowledge(seat).pools.keys()}

    def _rolls(self, step: Step) -> None:
        rolls = sum(isinstance(record, Rolled) for record in self.machine.records(self._set_up_records))
        if rolls != read_number(step.value.text):
            dice = "1 die has" if rolls == 1 else f"{rolls} dice have"
            raise FailedError(step.value.span, f"{dice} been rolled, and not {step.value.text}.")


def _is_about_a_question(step: Step) -> bool:
    return step.what in ("choose", "offered", "asked") or (
        step.what in ("not_offered", "place") and step.names_its_question
    )
