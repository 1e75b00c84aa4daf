"""Plays a few games with one set of weights in every seat, and gathers what there is to learn from them.

Each choice is to be made more likely if its seat's prospects rose more than was expected from that turn on, and less
likely if they fell.
"""

import time
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from ..api.game import Game
from ..api.saves import Start
from ..base.errors import RuleError
from ..bots.trained.policy import Policy, odds
from ..bots.trained.printed import Floats
from ..bots.trained.prospects import achievements, rewards, signs_of
from ..bots.trained.weights import Weights
from ..engine.driver import answer
from ..engine.machine import Machine
from ..model.declarations import Settings
from ..playtest.pairings import Contender
from .slopes import Choice, Slope, slope_by_option, slope_by_trait, surprises

_LONGEST_TURN = 40  # decisions, after which prospects are judged again though the turn has not passed
_MOST_FAILURES = 20  # in one task


class Course(NamedTuple):
    """What is played throughout one training."""

    game: Game
    players: int
    settings: Settings
    decks: tuple[Contender, ...]


class Task(NamedTuple):
    weights: Weights
    seed: int
    decisions: int  # Whole games are played until there have been so many,
    most_games: float  # or until there have been so many games.
    longest: int  # decisions in a game, after which it is cut short
    rivalry: float  # how much the others' scores count against a seat, from 0 to 1


@dataclass
class Lesson:
    """What came of a task."""

    games: int = 0
    unfinished: int = 0
    failures: list[str] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)  # in decisions, of the games that ended
    seconds: float = 0.0  # of processor time
    traits: list[str] = field(default_factory=list)
    slope: Floats = field(default_factory=lambda: np.zeros(0, np.float32))  # by trait and aspect
    achievements: list[float] = field(default_factory=list)
    situations: list[Floats] = field(default_factory=list)  # some from each game, as they were read
    signs: list[Floats] = field(default_factory=list)  # for each game: by seat at each turn, and by name
    results: list[Floats] = field(default_factory=list)  # what those should have added up to


def play_task(course: Course, task: Task) -> Lesson:
    began, lesson, rng, decisions = time.thread_time(), Lesson(), Random(task.seed), 0
    policy, slopes = Policy(task.weights, course.game._program), list[Slope]()
    while decisions < task.decisions and lesson.games < task.most_games and len(lesson.failures) < _MOST_FAILURES:
        lesson.games += 1
        try:
            machine = _begin(course, rng)
            choices, signs = _play(machine, policy, rng, task.longest)
        except RuleError as error:
            lesson.failures.append(str(error))
            continue
        decisions += 1 + len(choices)  # A game in which nobody is asked must count for something too.
        if machine.question:
            lesson.unfinished += 1
        else:
            lesson.lengths.append(sum(machine.times_asked))
        if choices:
            expected = signs @ policy.weights.sign_weights
            surprise = surprises(expected, rewards(machine, policy.weights.usual_margin, task.rivalry))
            slopes.append(slope_by_option(choices, surprise))
            lesson.achievements += achievements(machine, task.rivalry)
            lesson.signs.append(signs.reshape(-1, signs.shape[-1]))
            lesson.results.append((expected + surprise).ravel())
            lesson.situations.append(np.array([each.rated.raw for each in choices[rng.randrange(3) :: 3] or choices]))
    lesson.traits, lesson.slope = slope_by_trait(policy, slopes)
    lesson.seconds = time.thread_time() - began
    return lesson


def _begin(course: Course, rng: Random) -> Machine:
    game, seed = course.game, rng.getrandbits(48)
    seats = range(course.players) if course.decks else ()
    decks = tuple(rng.choice(course.decks).for_one_game(game._program.package, seat, seed) for seat in seats)
    return game._build.begin(game._names(course.players), Start(seed, course.settings, decks=decks), False)[1]


def _play(machine: Machine, policy: Policy, rng: Random, longest: int) -> tuple[list[Choice], Floats]:
    """It also gives the signs at the start of each turn: by turn, seat and name."""
    choices, signs, read_signs = list[Choice](), list[Floats](), signs_of(machine.program).read
    current, turn_began = None, 0
    for number in range(longest):
        if (question := machine.question) is None:
            break
        keys, taken = list(question.offered), 0
        if len(keys) > 1:
            if machine.current != current or number - turn_began >= _LONGEST_TURN:
                current, turn_began = machine.current, number
                signs.append(read_signs(machine))
                machine.journal.clear()  # Nothing reads it, and a long one keeps the garbage collector busy.
            rated = policy.rate(machine)
            chances = odds(rated.ratings)
            taken = rng.choices(range(len(keys)), chances)[0]
            choices.append(Choice(rated, len(signs) - 1, question.seat, taken, chances))
        answer(machine, keys[taken])
    return choices, np.array(signs)
