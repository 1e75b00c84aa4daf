"""Any game as a PettingZoo AEC environment. It needs the `pettingzoo` extra.

A game's options cannot all be numbered in advance, so an option is spelt in parts: its rule, then each target's card,
zone, seat or digits. Each part is an action with a fixed number. An agent is asked only for parts in which its options
differ, so most decisions take one step.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random

from .base.extras import lack_of

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError(lack_of("pettingzoo", __name__)) from error

from .api.game import Game
from .base import limits
from .base.errors import UsageError
from .bots import Bot, bot
from .bots.chance import fresh_copy
from .environments.matches import Match, Reward, read_match
from .environments.spelling import Spelling
from .packages.files import Origin

__all__ = ["env"]

Opponents = str | Bot | Mapping[int, str | Bot]

# An episode must begin with a question for an agent. So many games are started in search of one that has any.
_MOST_STARTS = 100


def env(
    game: Game | Origin,
    players: int | None = None,
    *,
    expansions: Iterable[Origin] = (),
    settings: Mapping[str, object] | None = None,
    max_decisions: int = limits.DECISIONS,
    render_mode: str | None = None,
    decks: Sequence[str | Path | Mapping[str, int]] | None = None,
    reward: Reward | None = None,
    opponents: Opponents | None = None,
) -> "_Environment":
    """Agents are `player_0` and so on, by seat.

    With `reward="win"` a winner gets 1 at the end and the others -1, or all 0 if all or none win. With "score" each
    gets their score. The default is the game's own `goal`. `opponents` is a bot, or its name, for every seat but the
    first, or else a mapping from seats to bots. Those seats are then no agents. `decks` has one for each seat, as in
    `Game.start`, and a `random` one is drawn again at each reset.
    """
    match = read_match(game, players, expansions, settings, decks, reward)
    return _Environment(match, _bots_by_seat(opponents, match.players), max_decisions, render_mode)


def _bots_by_seat(opponents: Opponents | None, players: int) -> dict[int, Bot]:
    if opponents is None:
        return {}
    given = opponents if isinstance(opponents, Mapping) else dict.fromkeys(range(1, players), opponents)
    if not all(isinstance(seat, int) and 0 <= seat < players for seat in given):
        raise UsageError(f"In `opponents`, a seat is a number from 0 to {players - 1}.")
    if len(given) == players:
        raise UsageError("`opponents` must leave a seat for an agent.")
    bots = {seat: bot(each) if isinstance(each, str) else each for seat, each in given.items()}
    if any(isinstance(each, type) or not callable(getattr(each, "choose", None)) for each in bots.values()):
        raise UsageError("`opponents` is a bot, a bot's name, or a mapping from seats to those.")
    return bots


class _Environment(AECEnv):  # type: ignore[misc]
    """All that it holds can be pickled, in the middle of a game too."""

    def __init__(self, match: Match, opponents: Mapping[int, Bot], max_decisions: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": match.game.name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode, self._match, self._opponents, self._max_decisions = (
            render_mode,
            match,
            opponents,
            max_decisions,
        )
        self._seats = {f"player_{seat}": seat for seat in range(match.players) if seat not in opponents}
        self.possible_agents = list(self._seats)
        # Until it is given a seed it has no generator, so that its copies do not all play the same games.
        self._seeded: Random | None = None
        self.action_names = match.encoding.actions.names
        size, bound = len(self.action_names), float(limits.NUMBER)
        self.action_spaces = {agent: spaces.Discrete(size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(-bound, bound, (match.encoding.size,), np.float32),
                    "action_mask": spaces.Box(0, 1, (size,), np.int8),
                }
            )
            for agent in self.possible_agents
        }

    @property
    def observation_names(self) -> tuple[str, ...]:
        """One for each number of an observation."""
        return self._match.encoding.observation_names

    def observation_space(self, agent: str) -> spaces.Space[object]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[object]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeded = Random(int(seed))
        rng = self._seeded or Random()
        for _ in range(_MOST_STARTS if self._opponents else 1):
            self._state, self._decisions = self._match.start(rng.getrandbits(128)), 0
            self._bots = {seat: fresh_copy(each, rng.getrandbits(64)) for seat, each in self._opponents.items()}
            self._let_bots_play()
            if not self._state.is_over:
                break
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._open_question()

    def _let_bots_play(self) -> None:
        state = self._state
        while state.player in self._bots and self._decisions < self._max_decisions:
            state.choose(self._bots[state.player].choose(state))
            self._decisions += 1

    def _open_question(self) -> None:
        state = self._state
        self._spelling: Spelling | None = None
        if result := state.result:
            rewards = self._match.rewards(result)
            for agent, seat in self._seats.items():
                self.rewards[agent] = rewards[seat]
                self.terminations[agent], self.infos[agent] = True, {"score": result.scores[seat]}
            self._accumulate_rewards()
        elif self._decisions >= self._max_decisions:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = f"player_{state.player}"
            self._spelling = Spelling.of(self._match.encoding.actions, state.options)

    def step(self, action: int | None) -> None:
        if self._spelling is None:
            self._was_dead_step(action)
            return
        reached = self._spelling.after(action)
        if isinstance(reached, Spelling):
            self._spelling = reached
            return
        self._state.choose(reached)
        self._decisions += 1
        self._let_bots_play()
        self._open_question()

    def observe(self, agent: str) -> dict[str, NDArray[np.float32 | np.int8]]:
        seat, encoding = self._seats[agent], self._match.encoding
        observation, mask = np.zeros(encoding.size, np.float32), np.zeros(len(self.action_names), np.int8)
        for index, amount in encoding.observe(self._state, seat, self._spelling):
            observation[index] += amount
        if self._spelling and seat == self._state.player:
            mask[self._spelling.next_actions] = 1
        return {"observation": observation.clip(-float(limits.NUMBER), float(limits.NUMBER)), "action_mask": mask}

    def render(self) -> str | None:
        """The spectator's log."""
        return "\n".join(map(str, self._state.log(None))) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""
