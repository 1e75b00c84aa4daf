"""Follows the package's advice.

An option that advice names is rated by it, on a table where hidden cards are blank. Any other is tried on a sample,
and rated by how much it raises `advise position`. Passing is worth 0 unless advice says otherwise.
"""

from collections.abc import Sequence
from random import Random

from ..api.game import State
from ..base.errors import RuleError
from ..engine.at_once import is_gathering, open_questions
from ..engine.driver import answer, evaluate
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.merging import first_of
from ..engine.program import Program
from ..engine.questions import Question, unpack_move
from ..model.kinds import NONE, RuleValue
from ..seats.blindfold import blindfold
from ..seats.knowledge import Knowledge
from ..seats.options import Option

_WIN = 10**18
# How many of its own follow-up questions the bot looks through, and how many positions in all for one option.
_DEPTH, _POSITIONS = 3, 40


def advised(machine: Machine, question: Question, knowledge: Knowledge | None = None) -> dict[Key, int]:
    """The ratings of the options that advice names."""
    masked = None
    ratings: dict[Key, int] = {}
    for key in question.offered:
        routines, arguments = advice_on(machine.program, question, key)
        for routine in routines:
            masked = masked or blindfold(machine, question.seat, knowledge)
            if (rating := evaluate(masked, routine, *arguments)) is not None:
                ratings[key] = ratings.get(key, 0) + rating
    return ratings


def advice_on(program: Program, question: Question, key: Key) -> tuple[Sequence[int], tuple[RuleValue, ...]]:
    """The routines that rate an option, and their arguments.

    Advice names an action, a menu item or a pass by its own label, and "Yes" or a pick by the question.
    """
    site = program.keys.site(key)
    role = program.sites[site].role
    routines = program.advice.get(site if role in ("action", "menu", "pass", "done", "no") else question.prompt, ())
    if not routines or role in ("menu", "pass", "yes"):
        return routines, (question.seat, question.card)
    choice = first_of(question.offered[key])
    if role != "action":
        return routines, (question.seat, question.card, choice)
    move = unpack_move(choice)
    return routines, (move.seat, move.card, *move.bound)


def standing(machine: Machine, seat: int) -> int:
    if machine.outcome and machine.program.package.goal == "score":
        return machine.outcome.scores[seat]
    if machine.outcome:
        return _WIN if seat in machine.outcome.winners else -_WIN
    return sum(evaluate(machine, routine, seat, NONE) for routine in machine.program.position)


class Greedy:
    name = "greedy"

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._budget = 0

    def choose(self, state: State) -> Option:
        machine, options = state._machine, state.options
        question, program = machine.question, machine.program
        assert question is not None
        seat = question.seat
        ratings = advised(machine, question, state._knowledge(seat)) if program.advice else {}
        open_keys = [option._key for option in options if option._key not in ratings and option.kind != "pass"]
        if open_keys and (program.position or not program.advice):
            sample = state.sample(seat, self.rng.getrandbits(64))._machine
            sample.hints = state._knowledge(seat).hints  # for `could_be`
            before = standing(sample, seat)
            for key in open_keys:
                self._budget = _POSITIONS
                ratings[key] = self._try(sample, key, seat, _DEPTH if program.position else 0, before) - before
        best = max(ratings.get(option._key, 0) for option in options)
        return self.rng.choice([option for option in options if ratings.get(option._key, 0) == best])

    def _answer_for_the_others(self, machine: Machine, seat: int) -> None:
        """An answer that is given at once does nothing until all are in. The others' are taken at random."""
        # Once the block has run, the seat has no answer waiting any more.
        while (
            is_gathering(machine)
            and machine.at_once
            and seat in machine.at_once.given
            and seat not in open_questions(machine)
        ):
            answer(machine, self.rng.choice(list(next(iter(open_questions(machine).values())).offered)))

    def _try(self, machine: Machine, key: Key, seat: int, depth: int, fallback: int) -> int:
        """The position after an option and the best answers to the questions that it puts to the same seat."""
        if not machine.question or key not in machine.question.offered:
            return fallback  # Where the rules let the options depend on a secret, a sample may lack this one.
        machine = machine.clone()
        self._budget -= 1
        try:
            was_at_once = is_gathering(machine)
            answer(machine, key)
            if was_at_once:
                self._answer_for_the_others(machine, seat)
        except RuleError:
            return fallback
        question, program = machine.question, machine.program
        if question and question.seat == seat and depth and self._budget > 0:
            keys = list(question.offered)
            if program.sites[program.keys.site(keys[0])].role not in ("action", "pass"):
                if ratings := advised(machine, question):
                    keys = [max(keys, key=lambda key: ratings.get(key, 0))]
                return max(self._try(machine, key, seat, depth - 1, fallback) for key in keys[:_POSITIONS])
        return standing(machine, seat)
