"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). It uses no advice.

Each iteration plays a fresh sample. The tree branches on (seat, option), and a child's exploration term counts the
iterations in which it was on offer.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import repeat
from math import inf, log, sqrt
from random import Random
from time import monotonic

from ..api.game import State
from ..base.errors import RuleError
from ..engine.driver import answer, play_out
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.program import Program
from ..engine.questions import Offered, Policy
from ..seats.knowledge import Knowledge
from ..seats.options import Option
from ..seats.sampling import Dealer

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


def _with_twins_merged(program: Program) -> Program:
    """A random playout need not offer twins apart when a rule singles one out, and to look for that takes a pause."""
    return replace(program, revision=program.revision._replace(singled_out_cards_stay_apart=False))


def _at_random(machine: Machine, rng: Random, decisions: int) -> Policy:
    random, turns, forget = rng.random, repeat(True, decisions), machine.journal.clear

    def policy(_seat: int, offered: Offered) -> Key | None:
        forget()  # Nothing reads the journal of a playout, and a long one keeps the garbage collector busy.
        return [*offered][int(random() * len(offered))] if next(turns, False) else None

    return policy


class Mcts:
    def __init__(self, rng: Random, iterations: int, name: str = "mcts") -> None:
        self.rng, self.iterations, self.name = rng, iterations, name
        self.seconds = inf  # after which a search stops early. With a limit, a seed no longer fixes what it chooses
        self._lowest = self._highest = 0.0  # of the rewards in this search

    def choose(self, state: State) -> Option:
        return state._option_with(self.key_for(state._machine, state._knowledge))

    def key_for(self, machine: Machine, knowledge_of: Callable[[int], Knowledge]) -> Key:
        assert machine.question
        seat, keys = machine.question.seat, list(machine.question.offered)
        if len(keys) == 1:
            return keys[0]
        root, dealer = _Node(), Dealer(machine, knowledge_of(seat))
        self._lowest, self._highest = (inf, -inf) if machine.program.package.goal == "score" else (0, 1)
        for_playouts, deadline = _with_twins_merged(machine.program), monotonic() + self.seconds
        for _ in range(self.iterations):
            self._iterate(root, dealer.deal_to_the_asked(self.rng), for_playouts)
            if monotonic() > deadline:
                break

        def merit(key: Key) -> tuple[int, float]:
            node = root.children.get((seat, key))
            return (node.visits, node.reward) if node else (0, 0)

        return max(keys, key=merit)

    def _iterate(self, root: _Node, machine: Machine, for_playouts: Program) -> None:
        path, node = list[tuple[int, _Node]](), root
        with suppress(RuleError):  # A sample can be a position that the rules never reach. It counts as a draw.
            while machine.question and len(path) < _ROLLOUT and (node is root or node.visits):
                seat = machine.question.seat
                key, node = self._select(node, seat, list(machine.question.offered))
                path.append((seat, node))
                answer(machine, key)
            machine.program = for_playouts
            play_out(machine, _at_random(machine, self.rng, _ROLLOUT - len(path)))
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
