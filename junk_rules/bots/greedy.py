"""Follows the package's advice.

An option that advice names is rated by it, on a table where hidden cards are blank. Any other is tried on a sample,
and rated by how much it raises `advise position`. Passing is worth 0 unless advice says otherwise.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from ..base.errors import RuleError
from ..engine.at_once import is_gathering, open_questions
from ..engine.driver import answer, evaluate
from ..engine.keys import Key
from ..engine.layout import NOWHERE
from ..engine.machine import Machine
from ..engine.merging import first_of
from ..engine.program import Program
from ..engine.questions import CAPTURED, FIRST_BOUND, Question
from ..model.kinds import NONE
from ..seats.blindfold import Recall, blindfold
from ..seats.knowledge import Knowledge
from ..seats.sampling import Dealer
from .built_in import BuiltIn, KnowledgeOf

_WIN = 10**18
# How many of its own follow-up questions the bot looks through, and how many positions in all for one option.
_DEPTH, _POSITIONS = 3, 40


def advised(machine: Machine, question: Question, recall: Recall | None = None) -> dict[Key, int]:
    """The ratings of the options that advice names."""
    program, masked = machine.program, None
    ratings: dict[Key, int] = {}
    for key in question.offered:
        routines, arguments = advice_on(program, question, key)
        for routine in routines:
            if routine in program.advice_in_sight and _are_in_sight(
                machine, program.advice_in_sight[routine], arguments
            ):
                rating = evaluate(machine, routine, *arguments)
            else:
                masked = masked or blindfold(machine, question.seat, recall)
                rating = evaluate(masked, routine, *arguments)
            if rating is not None:
                ratings[key] = ratings[key] + rating if key in ratings else rating
    return ratings


def _are_in_sight(machine: Machine, positions: Sequence[int], arguments: tuple[Any, ...]) -> bool:
    """Whether the seat, which is the first argument, sees the cards at these positions."""
    for position in positions:
        place = machine.place[arguments[position]]
        if not machine.program.layout.sees[arguments[0]][place] and place != NOWHERE:
            return False
    return True


def advice_on(program: Program, question: Question, key: Key) -> tuple[Sequence[int], tuple[Any, ...]]:
    """The routines that rate an option, and their arguments.

    Advice names an action, a menu item or a pass by its own label, and "Yes" or a pick by the question.
    """
    choice = question.offered[key]
    if question.gathering != NONE and choice is not None:
        site, _, arguments, _ = choice[0] if type(choice) is list else choice
        return program.advice.get(site, ()), arguments[:CAPTURED] + arguments[FIRST_BOUND:]
    site = program.keys.site(key)
    role = program.sites[site].role
    routines = program.advice.get(site if role in ("menu", "pass", "done", "no") else question.prompt, ())
    if not routines or role in ("menu", "pass", "yes"):
        return routines, (question.seat, question.card)
    return routines, (question.seat, question.card, first_of(choice))


def standing(machine: Machine, seat: int) -> int:
    if machine.outcome and machine.program.package.goal == "score":
        return machine.outcome.scores[seat]
    if machine.outcome:
        return _WIN if seat in machine.outcome.winners else -_WIN
    return sum(evaluate(machine, routine, seat, NONE) for routine in machine.program.position)


class Greedy(BuiltIn):
    name = "greedy"

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._budget = 0

    def key_for(self, machine: Machine, knowledge_of: KnowledgeOf) -> Key:
        question, program = machine.question, machine.program
        assert question is not None
        seat, offered = question.seat, question.offered
        ratings = advised(machine, question, partial(knowledge_of, seat)) if program.advice else {}
        if len(ratings) < len(offered) and (program.position or not program.advice):
            unrated = [key for key in offered if key not in ratings]
            if tried := [key for key in unrated if program.sites[program.keys.site(key)].role != "pass"]:
                ratings |= self._gains(machine, knowledge_of(seat), tried)
        best, best_keys = None, []
        for key in offered:
            rating = ratings.get(key, 0)
            if best is None or rating > best:
                best, best_keys = rating, [key]
            elif rating == best:
                best_keys.append(key)
        return self.rng.choice(best_keys)

    def _gains(self, machine: Machine, knowledge: Knowledge, keys: list[Key]) -> dict[Key, int]:
        """By how much each option raises the seat's standing, in one sample."""
        sample = Dealer(machine, knowledge).deal_to_the_asked(Random(self.rng.getrandbits(64)))
        sample.hints = knowledge.hints  # for `could_be`
        before, depth, gains = standing(sample, knowledge.seat), _DEPTH if machine.program.position else 0, {}
        for key in keys:
            self._budget = _POSITIONS
            gains[key] = self._try(sample, key, knowledge.seat, depth, before) - before
        return gains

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
