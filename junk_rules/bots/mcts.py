"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). It uses no advice.

Each iteration plays a fresh sample. The tree branches on (seat, option), and a child's exploration term counts the
iterations in which it was on offer.
"""

from math import inf, log, sqrt
from random import Random

from ..api.game import State
from ..base.errors import RuleError
from ..engine.driver import answer
from ..engine.keys import Key
from ..engine.machine import Machine
from ..seats.options import Option

_EXPLORATION = 0.5
_ROLLOUT = 2_000  # decisions, after which a game counts as a draw


class _Node:
    __slots__ = ("children", "offered", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int, Key], _Node] = {}
        self.offered = self.visits = 0
        self.reward = 0.0

    def promise(self, spread: float) -> float:
        """`spread` is how far apart the best and the worst rewards lie."""
        return self.reward / self.visits + spread * _EXPLORATION * sqrt(log(self.offered) / self.visits)


def _rewards(machine: Machine) -> list[float]:
    """Half for winning, and half for where the score lies between the lowest and the highest. Or else the score."""
    if machine.program.package.goal == "score":
        return list(machine.outcome.scores) if machine.outcome else [0] * len(machine.seats)
    if machine.outcome is None:
        return [1 / len(machine.seats)] * len(machine.seats)
    scores, winners = machine.outcome
    low, spread = min(scores), max(scores) - min(scores)
    return [
        ((seat in winners) / (len(winners) or 1) + ((score - low) / spread if spread else 0.5)) / 2
        for seat, score in enumerate(scores)
    ]


class Mcts:
    def __init__(self, rng: Random, iterations: int, name: str = "mcts") -> None:
        self.rng, self.iterations, self.name = rng, iterations, name
        self._lowest = self._highest = 0.0  # of the rewards in this search

    def choose(self, state: State) -> Option:
        options, seat = state.options, state.player
        if len(options) == 1 or seat is None:
            return options[0]
        root = _Node()
        self._lowest, self._highest = (inf, -inf) if state.game._program.package.goal == "score" else (0, 1)
        for _ in range(self.iterations):
            self._iterate(root, state.sample(seat, self.rng.getrandbits(64))._machine)

        def merit(option: Option) -> tuple[int, float]:
            node = root.children.get((seat, option._key))
            return (node.visits, node.reward) if node else (0, 0)

        return max(options, key=merit)

    def _iterate(self, root: _Node, machine: Machine) -> None:
        rng, path = self.rng, list[tuple[int, _Node]]()
        node: _Node | None = root
        try:
            for _ in range(_ROLLOUT):
                if machine.question is None:
                    break
                seat, keys = machine.question.seat, list(machine.question.offered)
                if node is None:
                    answer(machine, rng.choice(keys))
                    continue
                key, child = self._select(node, seat, keys)
                path.append((seat, child))
                node = child if child.visits else None
                answer(machine, key)
        except RuleError:
            pass  # A sample can be a position that the rules never reach. It counts as a draw.
        rewards = _rewards(machine)
        self._lowest, self._highest = min(self._lowest, *rewards), max(self._highest, *rewards)
        for seat, visited in path:
            visited.visits += 1
            visited.reward += rewards[seat]

    def _select(self, node: _Node, seat: int, keys: list[Key]) -> tuple[Key, _Node]:
        children, untried = node.children, []
        for key in keys:
            if child := children.get((seat, key)):
                child.offered += 1
            else:
                untried.append(key)
        if untried:
            key = self.rng.choice(untried)
            children[seat, key] = _Node()
            children[seat, key].offered = 1
        else:
            key = max(keys, key=lambda key: children[seat, key].promise(self._highest - self._lowest or 1))
        return key, children[seat, key]
