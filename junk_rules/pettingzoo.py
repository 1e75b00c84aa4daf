"""Any game as a PettingZoo AEC environment. It needs the `pettingzoo` extra.

A game's options cannot all be numbered in advance, so an option is spelt in parts: its rule, then each target's card,
zone, seat or digits. Each part is an action with a fixed number. An agent is asked only for parts in which its options
differ, so most decisions take one step.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError('junk_rules.pettingzoo needs an extra: pip install "junk-rules[pettingzoo]"') from error

from .api.game import Game, Result, load
from .base import limits
from .base.errors import IllegalChoice
from .environments.encoding import Actions, Observations
from .model.declarations import Settings
from .packages.decks import RANDOM, decks_of_host
from .packages.files import Origin
from .packages.values import read_settings
from .seats.options import Option

__all__ = ["env"]


def env(
    game: Game | Origin,
    players: int | None = None,
    *,
    expansions: Iterable[Origin] = (),
    settings: Mapping[str, object] | None = None,
    max_decisions: int = limits.DECISIONS,
    render_mode: str | None = None,
    decks: Sequence[str | Path | Mapping[str, int]] | None = None,
) -> "_Environment":
    """Agents are `player_0` and so on. At the end a winner gets 1 and the others -1, or all 0 if all or none win.

    Under `goal: score` each gets their score instead. `decks` has one for each seat, as in `Game.start`.
    A `random` one is drawn again at each reset.
    """
    loaded = game if isinstance(game, Game) else load(game, expansions)
    chosen = read_settings(loaded._program.package, settings or {})
    if players is None and isinstance(decks, list | tuple) and len(decks) in loaded.player_counts:
        players = len(decks)
    count = len(loaded._names(players))
    return _Environment(loaded, count, chosen, max_decisions, render_mode, _read_once(decks, loaded, count))


def _read_once(decks: Sequence[object] | None, game: Game, players: int) -> list[Any] | None:
    """So a faulty list is refused at once, and no file is read during training."""
    if decks is None:
        return None
    lists = decks_of_host(decks, game._program.package, players, seed=0)
    return [given if given == RANDOM else read for given, read in zip(decks, lists, strict=True)]


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: Game,
        players: int,
        settings: Settings,
        max_decisions: int,
        render_mode: str | None,
        decks: list[Any] | None,
    ) -> None:
        super().__init__()
        self.metadata = {"name": game.name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode, self._decks = render_mode, decks
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._game, self._settings, self._max_decisions, self._rng = game, settings, max_decisions, Random()
        self._actions, self._observations = Actions(game._program), Observations(game._build.inspector, players)
        self.action_names = tuple(self._actions.names)
        size, bound = len(self.action_names), float(limits.NUMBER)
        self.action_spaces = {agent: spaces.Discrete(size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(-bound, bound, (self._observations.size + size,), np.float32),
                    "action_mask": spaces.Box(0, 1, (size,), np.int8),
                }
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[object]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[object]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._state = self._game.start(
            len(self.possible_agents), self._rng.getrandbits(128), self._settings, decks=self._decks
        )
        self._decisions = 0
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._open_question()

    def _open_question(self) -> None:
        state = self._state
        self._open: list[tuple[list[int], Option]] = []
        self._spelt = 0
        if result := state.result:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = self._reward(result, seat)
                self.terminations[agent], self.infos[agent] = True, {"score": result.scores[seat]}
            self._accumulate_rewards()
        elif self._decisions >= self._max_decisions:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[state.player or 0]
            self._narrow([(self._actions.spell(option), option) for option in state.options])

    def _reward(self, result: Result, seat: int) -> float:
        package = self._game._program.package
        if package.goal == "score":
            return float(result.scores[seat])
        # One team plays against the game, so there it is no draw if all win or none do.
        is_decided = package.teams == 1 or 0 < len(result.winners) < len(self.agents)
        return float(is_decided * (1 if seat in result.winners else -1))

    def _narrow(self, candidates: list[tuple[list[int], Option]]) -> None:
        self._open = candidates
        while len(candidates) > 1 and len({parts[self._spelt] for parts, _ in candidates}) == 1:
            self._spelt += 1

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        left = [(parts, option) for parts, option in self._open if parts[self._spelt] == action]
        if not left:
            raise IllegalChoice(f"Action {action} is not in the mask.")
        if len(left) > 1:
            self._narrow(left)
            return
        self._state.choose(left[0][1])
        self._decisions += 1
        self._open_question()

    def observe(self, agent: str) -> dict[str, NDArray[np.float32 | np.int8]]:
        seat, size = self.possible_agents.index(agent), self._observations.size
        observation = np.zeros(size + len(self.action_names), np.float32)
        mask = np.zeros(len(self.action_names), np.int8)
        for index, amount in self._observations.encode(self._state.view(seat)):
            observation[index] += amount
        if seat == self._state.player and self._open:
            mask[[parts[self._spelt] for parts, _ in self._open]] = 1
            observation[[size + part for part in self._open[0][0][: self._spelt]]] = 1
        return {"observation": observation.clip(-float(limits.NUMBER), float(limits.NUMBER)), "action_mask": mask}

    def render(self) -> str | None:
        """The spectator's log."""
        return "\n".join(map(str, self._state.log(None))) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""
