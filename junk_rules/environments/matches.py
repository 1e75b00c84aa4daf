"""What every episode of an environment starts from, and what its end is worth."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ..api.game import Game, Result, State, load
from ..base.errors import UsageError
from ..model.declarations import Settings
from ..packages.decks import RANDOM, decks_of_host
from ..packages.files import Origin
from ..packages.values import read_settings
from .encoding import Encoding, encoding_of

Reward = Literal["win", "score"]


class Match(NamedTuple):
    """It can be pickled."""

    game: Game
    players: int
    settings: Settings
    decks: list[Any] | None
    reward: Reward

    @property
    def encoding(self) -> Encoding:
        return encoding_of(self.game, self.players)

    def start(self, seed: int | None, chance: Literal["seeded", "explicit"] = "seeded") -> State:
        return self.game.start(self.players, seed, self.settings, decks=self.decks, chance=chance)

    def rewards(self, result: Result) -> list[float]:
        """By seat. For `win` it is 1 or -1, and 0 for all in a draw."""
        if self.reward == "score":
            return [float(score) for score in result.scores]
        # One team plays against the game, so there it is no draw if all win or none do.
        is_decided = self.game._program.package.teams == 1 or 0 < len(result.winners) < self.players
        return [float(is_decided * (1 if seat in result.winners else -1)) for seat in range(self.players)]


def read_match(
    game: Game | Origin,
    players: int | None,
    expansions: Iterable[Origin],
    settings: Mapping[str, object] | None,
    decks: Sequence[object] | None,
    reward: Reward | None,
) -> Match:
    """Whatever is wrong is refused now, and no file is read later. With no `reward`, the game's `goal` decides."""
    if reward not in ("win", "score", None):
        raise UsageError('`reward` is "win" or "score".')
    loaded = game if isinstance(game, Game) else load(game, expansions)
    package = loaded._program.package
    chosen = read_settings(package, settings or {})
    if players is None and isinstance(decks, list | tuple) and len(decks) in loaded.player_counts:
        players = len(decks)
    count, lists = len(loaded._names(players)), None
    if decks is not None:
        pairs = zip(decks, decks_of_host(decks, package, count, seed=0), strict=True)
        lists = [given if given == RANDOM else read for given, read in pairs]
    return Match(loaded, count, chosen, lists, reward or package.goal)
