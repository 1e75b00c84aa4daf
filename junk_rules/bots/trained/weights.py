"""All that a trained bot has learnt. Everything goes by name, so that it still serves after the cards have changed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...engine.program import Program
from .printed import Floats, kept_apart
from .prospects import signs_of
from .situation import aspects_of


@dataclass(eq=False)
class Weights:
    game: str
    aspects: list[str]  # the names of the numbers of a situation, and then of the comparisons
    usual: Floats  # by aspect: its mean in training
    spread: Floats  # by aspect: how far it strays from that
    traits: dict[str, int]  # the row of each in `table`
    table: Floats  # by trait and aspect
    signs: list[str]
    sign_weights: Floats  # They give a seat's prospects.
    usual_margin: float = 1.0  # see prospects.py
    games: int = 0  # that it has learnt from

    @staticmethod
    def blank(game: str) -> "Weights":
        nothing = np.zeros(0, np.float32)
        return Weights(game, [], nothing, nothing, {}, np.zeros((0, 0), np.float32), [], nothing)

    def fitted_to(self, program: Program) -> "Weights":
        """With just the aspects and signs that this game has, in its order. One that is new counts for nothing."""
        aspects = kept_apart([*aspects_of(program).names, *aspects_of(program).comparisons])
        signs = kept_apart(signs_of(program).names)
        if (aspects, signs) == (self.aspects, self.signs):
            return self
        return replace(
            self,
            aspects=aspects,
            usual=_by_name(self.usual, self.aspects, aspects, 0),
            spread=_by_name(self.spread, self.aspects, aspects, 1),
            table=_by_name(self.table, self.aspects, aspects, 0),
            signs=signs,
            sign_weights=_by_name(self.sign_weights, self.signs, signs, 0),
        )


def _by_name(values: Floats, names: Sequence[str], wanted: Sequence[str], otherwise: float) -> Floats:
    """The last axis of `values` goes by `names`, and that of the result by `wanted`."""
    columns = {name: column for column, name in enumerate(names)}
    padded = np.concatenate((values, np.full((*values.shape[:-1], 1), otherwise, np.float32)), axis=-1)
    return padded.take([columns.get(name, -1) for name in wanted], axis=-1)
