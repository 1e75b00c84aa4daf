"""Moves the weights by what each round of games has shown. It never changes a `Weights` that it has given out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..bots.trained.situation import aspects_of
from ..bots.trained.weights import Weights
from ..engine.program import Program
from .self_play import Lesson

# Adam (Kingma and Ba, 2015): the size of a step, and how much of the past is kept in the means of slopes and squares.
_STEP, _SLOPES_KEPT, _SQUARES_KEPT = 0.1, 0.8, 0.995
_FAINT = 0.3  # A slope that is usually smaller than this gets less than a whole step.
_SIGNS_KEPT = 0.995  # how much of the earlier rounds is kept, in fitting the signs


class Learner:
    def __init__(self, weights: Weights, program: Program) -> None:
        self.weights = weights.fitted_to(program)
        self._is_new, self._rounds = not weights.traits, 0
        self._width = len(aspects_of(program).names)
        self._slopes, self._squares = np.zeros_like(self.weights.table), np.zeros_like(self.weights.table)
        self._steps_taken = np.zeros((len(self._slopes), 1), np.float32)  # by trait
        signs, aspects = len(self.weights.signs), len(self.weights.aspects)
        self._sign_products, self._sign_results = np.zeros((signs, signs)), np.zeros(signs)
        self._first_sign_weights = self.weights.sign_weights
        # The many aspects of a situation all move a rating at once, so each takes a smaller step than "always" does.
        self._step_sizes = np.full(aspects, 0.2 * _STEP / aspects**0.5, np.float32)
        self._step_sizes[0] = _STEP

    def learn(self, lessons: Sequence[Lesson], part_done: float) -> None:
        """Steps get smaller towards the end of the training, so that the weights settle."""
        self.weights = replace(self.weights, games=self.weights.games + sum(each.games for each in lessons))
        lessons = [each for each in lessons if each.signs]
        if not lessons:
            return
        self._rounds += 1
        if self._rounds > 1 or not self._is_new:  # The very first round only shows how large things usually are.
            self._move_the_table(lessons, 1 - 0.95 * part_done)
            self._fit_the_signs(lessons)
        self._note_usual_sizes(lessons)

    def _note_usual_sizes(self, lessons: Sequence[Lesson]) -> None:
        """These are running means. "always", which is the first aspect, stays as it is."""
        share, varying = max(1 / self._rounds if self._is_new else 0, 0.01), slice(1, self._width)
        situations = np.concatenate([each for lesson in lessons for each in lesson.situations])[:, varying]
        usual, spread = self.weights.usual.copy(), self.weights.spread.copy()
        usual[varying] += share * (situations.mean(axis=0) - usual[varying])
        # The floor keeps an aspect that hardly ever varies from counting for much when it does.
        squares = ((situations - usual[varying]) ** 2).mean(axis=0) + 0.05
        spread[varying] = np.sqrt((1 - share) * spread[varying] ** 2 + share * squares)
        variance = float(np.var([each for lesson in lessons for each in lesson.achievements]))
        margin = ((1 - share) * self.weights.usual_margin**2 + share * variance) ** 0.5
        self.weights = replace(self.weights, usual=usual, spread=spread, usual_margin=max(1.0, margin))

    def _move_the_table(self, lessons: Sequence[Lesson], pace: float) -> None:
        traits = dict(self.weights.traits)
        rows_of = [[traits.setdefault(name, len(traits)) for name in each.traits] for each in lessons]
        table, self._slopes, self._squares, self._steps_taken = (
            np.pad(each, ((0, len(traits) - len(each)), (0, 0)))
            for each in (self.weights.table, self._slopes, self._squares, self._steps_taken)
        )
        slope = np.zeros_like(table)
        for rows, lesson in zip(rows_of, lessons, strict=True):
            slope[rows] += lesson.slope
        self._steps_taken += 1
        self._slopes += (1 - _SLOPES_KEPT) * (slope - self._slopes)
        self._squares += (1 - _SQUARES_KEPT) * (slope * slope - self._squares)
        usual_size = np.sqrt(self._squares / (1 - _SQUARES_KEPT**self._steps_taken)) + _FAINT
        table += self._slopes / usual_size * (self._step_sizes * pace)
        self.weights = replace(self.weights, traits=traits, table=table)

    def _fit_the_signs(self, lessons: Sequence[Lesson]) -> None:
        """By ridge regression, which keeps a weight near to where it began while the games say little about it."""
        signs = np.concatenate([each for lesson in lessons for each in lesson.signs]).astype(np.float64)
        results = np.concatenate([each for lesson in lessons for each in lesson.results])
        self._sign_products = _SIGNS_KEPT * self._sign_products + signs.T @ signs
        self._sign_results = _SIGNS_KEPT * self._sign_results + signs.T @ results
        if self._rounds < 20 or not self._rounds % 4:  # Solving is slow, and by then one round changes little.
            ridge = 0.001 * np.diag(self._sign_products) + 100
            pulled = self._sign_results + ridge * self._first_sign_weights
            fitted = np.linalg.solve(self._sign_products + np.diag(ridge), pulled)
            self.weights = replace(self.weights, sign_weights=fitted.astype(np.float32))
