"""One game's actions and observations as numbers, whose meaning is fixed for one version of its package."""

from functools import cached_property, lru_cache

from ..api.game import Game, State
from ..engine.at_once import open_questions
from .actions import Actions
from .questions import QuestionPart
from .spelling import Spelling
from .table import TablePart
from .values import ValuesPart
from .vector import Amounts, Vector


class Encoding:
    """It never changes, so environments share it."""

    def __init__(self, game: Game, players: int) -> None:
        self.actions, self._vector = Actions(game._program), Vector()
        self._table = TablePart(game._build.inspector, players, self._vector)
        self._vector.reserve("spelt", "chosen so far", self.actions.names)
        self._question = QuestionPart(game._program, players, self._vector)
        self._values = ValuesPart(game._program, players, self._vector)
        self.size = self._vector.size

    @cached_property
    def observation_names(self) -> tuple[str, ...]:
        return self._vector.names()

    def observe(self, state: State, seat: int, spelling: Spelling | None) -> Amounts:
        """`spelling` is that of `state.player`."""
        view = state.view(seat)
        yield from self._table.encode(view)
        yield from self._values.encode(view)
        if view["question"]:
            yield from self._question.encode(state._machine, open_questions(state._machine)[seat], view["question"])
        if spelling and seat == state.player:
            yield from ((self._vector.starts["spelt"] + part, 1) for part in set(spelling.so_far))


@lru_cache(maxsize=16)
def encoding_of(game: Game, players: int) -> Encoding:
    return Encoding(game, players)
