"""Any game as an OpenSpiel game, with explicit chance and perfect recall. It needs the `openspiel` extra.

Actions are numbered as in `junk_rules.pettingzoo`, so an option may take several. Importing this registers the name
`junk_rules`, and `pyspiel.load_game("junk_rules(game=NAME,players=2)")` then works too.
"""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from .base.extras import lack_of

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    raise ImportError(lack_of("openspiel", __name__)) from error

from .api.game import Game, State
from .base import limits
from .base.errors import UsageError
from .environments.episodes import Episode
from .environments.matches import Match, Reward, read_match
from .packages.decks import RANDOM
from .packages.files import Origin

__all__ = ["game"]

_DEFAULTS = {"game": "", "players": 0, "reward": "score", "zero_sum": False, "max_steps": limits.DECISIONS}
# OpenSpiel knows a game by a line of text. These are the matches that no such line can spell out, by a name that can.
_MATCHES: dict[str, Match] = {}


def game(
    game: Game | Origin,
    players: int | None = None,
    *,
    expansions: Iterable[Origin] = (),
    settings: Mapping[str, object] | None = None,
    decks: Sequence[str | Path | Mapping[str, int]] | None = None,
    reward: Reward = "score",
    zero_sum: bool = False,
    max_steps: int = limits.DECISIONS,
) -> "_Game":
    """A `pyspiel.Game`. Its returns are the scores, or with `reward="win"`, 1 for a winner and -1 for the others.

    `zero_sum` is your word that they always add up to 0, which some algorithms ask for. After `max_steps` actions,
    those of chance among them, a game is cut off with returns of 0.
    """
    expansions = list(expansions) if isinstance(expansions, list | tuple) else expansions
    match = read_match(game, players, expansions, settings, decks, reward)
    if RANDOM in (match.decks or ()):
        raise UsageError("An OpenSpiel game has the same decks each time, so none can be `random`.")
    is_plain = isinstance(game, str) and re.fullmatch(r"[a-z][\w./-]*", game) and not (expansions or settings or decks)
    return _game_of(match, str(game) if is_plain else None, zero_sum, max_steps)


def _game_of(match: Match, name: str | None, zero_sum: bool, max_steps: int) -> "_Game":
    if name is None:
        digest = hashlib.sha256(ascii((match.game._build.digest, *match[1:])).encode()).hexdigest()
        _MATCHES[name := f"match_{digest[:16]}"] = match
    chosen = name, match.players, match.reward, bool(zero_sum), max_steps
    return _Game(dict(zip(_DEFAULTS, chosen, strict=True)), match)


def _game_type(long_name: str, player_counts: range, is_zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name="junk_rules",
        long_name=long_name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if is_zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=player_counts[-1],
        min_num_players=player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
        default_loadable=False,
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any] | None = None, match: Match | None = None) -> None:
        chosen: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        match = match or _MATCHES.get(chosen["game"])
        match = match or read_match(chosen["game"], chosen["players"] or None, (), None, None, chosen["reward"])
        if not isinstance(chosen["max_steps"], int) or not 0 < chosen["max_steps"] < 10**9:
            raise UsageError("`max_steps` is a whole number from 1 to 999,999,999.")
        is_a_duel = match.reward == "win" and match.players == 2 and match.game._program.package.teams != 1
        is_zero_sum, bound = chosen["zero_sum"] or is_a_duel, float(1 if match.reward == "win" else limits.NUMBER)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(match.encoding.actions.names),
            max_chance_outcomes=max(limits.OPTIONS, match.game._program.layout.most_cards),
            num_players=match.players,
            min_utility=-bound,
            max_utility=bound,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=chosen["max_steps"],
        )
        super().__init__(_game_type(match.game.name, match.game.player_counts, is_zero_sum), info, chosen)
        self._chosen, self._first = chosen, Episode(match, match.start(0, "explicit"), chosen["max_steps"])

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        name = None if self._chosen["game"] in _MATCHES else self._chosen["game"]
        return _game_of, (self._first.match, name, self._chosen["zero_sum"], self._chosen["max_steps"])

    def new_initial_state(self) -> "_State":
        return _State(self, self._first)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, object] | None = None) -> "_Observer":
        if params:
            raise UsageError("An observer takes no parameters.")
        return _Observer(self._first.match, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, episode: Episode) -> None:
        super().__init__(game)
        self._episode = episode

    def __str__(self) -> str:
        return f"{self._episode.state!r} after [{self.history_str()}]"

    def unwrap(self) -> State:
        """A copy of the game as junk_rules has it, for its views, logs and labels."""
        return self._episode.state.clone()

    def current_player(self) -> Any:
        if self._episode.is_over:
            return pyspiel.PlayerId.TERMINAL
        player = self._episode.state.player
        return pyspiel.PlayerId.CHANCE if player is None else player

    def is_terminal(self) -> bool:
        return self._episode.is_over

    def _legal_actions(self, player: int) -> list[int]:
        return self._episode.spelling.next_actions if self._episode.spelling else []

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, float(odds)) for number, (_, odds) in enumerate(self._episode.state.chance_outcomes)]

    def _apply_action(self, action: int) -> None:
        self._episode = self._episode.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self._episode.words_for(action, is_chance=player == pyspiel.PlayerId.CHANCE)

    def returns(self) -> list[float]:
        return self._episode.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """It has no history."""
        return _State(self.get_game(), self._episode.sample(player, int(sampler() * 2**53)))


class _Observer:
    """With perfect recall it gives `information_key`. Without, it gives the view, as JSON and as numbers."""

    def __init__(self, match: Match, wanted: Any) -> None:
        if not wanted.public_info or wanted.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise UsageError("An observer sees what one seat does, or what a spectator does.")
        self._recalls, self._is_public = wanted.perfect_recall, wanted.private_info == pyspiel.PrivateInfoType.NONE
        has_numbers = not (self._recalls or self._is_public)
        self.tensor = np.zeros(match.encoding.size, np.float32) if has_numbers else None
        self.dict = {"observation": self.tensor} if has_numbers else {}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            episode = state._episode
            self.tensor.fill(0)
            for index, amount in episode.match.encoding.observe(episode.state, player, episode.spelling):
                self.tensor[index] += amount

    def string_from(self, state: _State, player: int) -> str:
        episode, seat = state._episode, None if self._is_public else player
        if self._recalls:
            return episode.state.information_key(seat) + episode.own_actions(seat)
        view = episode.state.view(seat)
        if view["question"]:
            del view["question"]["token"]
        return json.dumps(view) + episode.own_actions(seat)


pyspiel.register_game(_game_type("A card game written for junk_rules", range(1, 65), is_zero_sum=False), _Game)
