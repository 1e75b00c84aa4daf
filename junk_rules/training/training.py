"""One training, from its arguments to its file. In each round all workers play with the same weights."""

import os
import time
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from math import inf
from numbers import Real
from random import Random
from statistics import median_high

from threadpoolctl import threadpool_limits

from ..api.game import Game
from ..api.writing import obstacle
from ..base import limits
from ..base.errors import UsageError, check_path
from ..base.text import fold
from ..bots.trained.bot import Trained
from ..bots.trained.files import read_weights, write_weights
from ..bots.trained.prospects import needs_an_end
from ..bots.trained.weights import Weights
from ..playtest.pairings import GivenDeck
from ..playtest.plans import check_counts, make_plan
from ..playtest.running import Progress, check_executor, job_count
from ..playtest.seeds import derived
from ..playtest.workers.interruptions import Interruptions
from .learner import Learner
from .self_play import Course, Lesson, Task
from .workers import Workers

_USUAL_SECONDS = 180
_ROUND = 1_000  # decisions, among all workers. Each plays at least one game
# Decisions in a game: at first, and at most. Where a game can be judged as it stands, twice the first will do.
_FIRST_LONGEST, _LONGEST = 1_000, 20_000
_REWRITE = 30.0  # seconds between writings of the file, so that little is lost if the process is killed
_Path = str | os.PathLike[str]


class Training:
    def __init__(
        self,
        game: Game,
        to: _Path | None,
        seconds: float | None,
        games: int | None,
        resume: _Path | None,
        players: int | None,
        seed: int | None,
        settings: Mapping[str, object] | None,
        jobs: int | None,
        decks: Sequence[GivenDeck] | None,
    ) -> None:
        check_counts(games=games, jobs=jobs)
        if seconds is not None and not (isinstance(seconds, Real) and 0 < float(seconds) < inf):
            raise UsageError("`seconds` must be a number above 0.")
        plan = make_plan(game, players, "random", seed, settings, limits.DECISIONS, decks)
        weights = Weights.blank(game.name) if resume is None else read_weights(resume)
        if fold(weights.game) != fold(game.name):
            raise UsageError(f"{resume} was trained on {weights.game}, not {game.name}.")
        if to is not None:
            _check_target(to, resume)
        self._course, self.seed = Course(game, len(plan.bots), plan.settings, plan.decks), plan.seed
        self._learner, self._to, self._jobs = Learner(weights, game._program), to, jobs
        self._most_games = games or inf
        self._most_seconds = seconds or (inf if games else _USUAL_SECONDS)
        self.games = self.unfinished = self.failed = 0
        self.first_failure = ""
        self.seconds = 0.0  # of processor time
        self.was_stopped = False
        self._longest, self._lengths = _FIRST_LONGEST, deque[int](maxlen=100)

    @property
    def players(self) -> int:
        return self._course.players

    @property
    def part_done(self) -> float:
        return min(1.0, max(self.games / self._most_games, self.seconds / self._most_seconds))

    def bot(self) -> Trained:
        return Trained(Random(), self._learner.weights)

    def run(self, executor: Executor | None, progress: Progress | None, interruptions: Interruptions) -> None:
        """However it ends, what has been learnt is written."""
        check_executor(executor)
        workers, written = Workers(self._course, executor, job_count(self._jobs), interruptions), time.monotonic()
        self.was_stopped = True
        try:
            # NumPy's own threads gain nothing on sums as small as these, and would take the workers' cores.
            with suppress(KeyboardInterrupt), threadpool_limits(1), closing(workers):
                while self.part_done < 1:
                    self._play_a_round(workers)
                    if progress:
                        interruptions.allow_during(progress, self.games, self._likely_games())
                    if time.monotonic() - written > _REWRITE:
                        written = self._write()
                self.was_stopped = False
        finally:
            self._write()
        if interruptions.error and not isinstance(interruptions.error, KeyboardInterrupt):
            raise interruptions.error

    def _likely_games(self) -> int:
        """In all, at the pace so far. On Windows the first round may be too short for the clock to show."""
        return round(self.games / max(self.part_done, 1e-6))

    def _play_a_round(self, workers: Workers) -> None:
        weights, count = self._learner.weights, int(min(workers.count, self._most_games - self.games))
        games_each = (self._most_games - self.games) // count if self._most_games < inf else inf
        seeds = [derived(self.seed, self.games, number) for number in range(count)]
        # A beginner is rewarded partly for its score alone, or it would be content with nobody scoring. That must
        # stop, or the seats would settle into a long and friendly game that no real opponent plays.
        rivalry = min(1.0, 0.5 + 2 * self.part_done) if weights.games == self.games else 1.0
        sizes = _ROUND // count + 1, games_each, self._longest
        lessons = workers.play([Task(weights, seed, *sizes, rivalry) for seed in seeds])
        began = time.thread_time()
        self._note(lessons)
        self._learner.learn(lessons, self.part_done)
        self.seconds += time.thread_time() - began + sum(each.seconds for each in lessons)

    def _note(self, lessons: list[Lesson]) -> None:
        self.games += sum(each.games for each in lessons)
        self.unfinished += sum(each.unfinished for each in lessons)
        self._lengths.extend(length for each in lessons for length in each.lengths)
        # A game is cut short at twice the usual length, since a bot that knows nothing may wander for ever.
        wanted = max(200, 2 * median_high(self._lengths)) if self._lengths else 2 * self._longest
        self._longest = min(wanted, _LONGEST if needs_an_end(self._course.game._program) else 2 * _FIRST_LONGEST)
        failures = [message for each in lessons for message in each.failures]
        self.failed, self.first_failure = self.failed + len(failures), self.first_failure or "".join(failures[:1])
        if self.failed == self.games >= min(20, self._most_games):
            raise UsageError(
                f"Every game has failed, so there is nothing to learn from. The first:\n{self.first_failure}"
            )

    def _write(self) -> float:
        if self._to is not None and self.games > self.failed:
            write_weights(self._to, self._learner.weights)
        return time.monotonic()


def _check_target(to: _Path, resume: _Path | None) -> None:
    check_path(to)
    if reason := obstacle(to):
        raise UsageError(f"The bot cannot be written to `{to}`: {reason}.")
    if os.path.exists(to) and not (resume is not None and os.path.samefile(to, resume)):
        raise UsageError(f"{to} exists. To go on training it, name it with --resume. Or else choose another name.")
