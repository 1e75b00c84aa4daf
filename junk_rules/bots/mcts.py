"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Each iteration plays a fresh sample. The tree branches on (seat, option), and a child's exploration term counts the
iterations in which it was on offer.

With a *guide*, which is another bot, the search asks only whether there is something better than what the guide would
do. Each option is played out by the guide on the same samples, and the worse half are dropped in each round
(sequential halving: Karnin, Koren and Somekh, 2013). A guide's playouts are too slow to grow a tree with.
"""

from contextlib import suppress
from math import ceil, inf, log, log2, sqrt
from random import Random
from statistics import fmean, stdev
from time import monotonic

from ..base.errors import RuleError, UsageError
from ..engine.driver import answer
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.program import Program
from ..seats.sampling import Dealer
from .built_in import BuiltIn, KnowledgeOf, RandomBot
from .playouts import LONGEST, Playout, final_rewards, with_twins_merged

_EXPLORATION = 0.5
_TO_OVERRULE = 1.5  # standard errors, by which an option must beat the guide's choice


class _Node:
    __slots__ = ("children", "offered", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[tuple[int, Key], _Node] = {}
        self.offered = self.visits = 0
        self.reward = 0.0

    def promise(self, spread: float) -> float:
        """`spread` is how far apart the best and the worst rewards lie."""
        return self.reward / self.visits + spread * _EXPLORATION * sqrt(log(self.offered) / self.visits)


class Mcts(BuiltIn):
    """With `turns`, a playout stops after so many, and the guide judges the table as it stands."""

    def __init__(
        self, rng: Random, iterations: int, name: str = "mcts", guide: BuiltIn | None = None, turns: int | None = None
    ) -> None:
        super().__init__(rng)
        self.iterations, self.name, self.guide, self.turns = iterations, name, guide, turns
        self.seconds = inf  # after which a search stops early. With a limit, a seed no longer fixes what it chooses
        self._lowest = self._highest = 0.0  # of the rewards in this search

    def check(self, program: Program) -> None:
        judge = self.guide or RandomBot(self.rng)
        judge.check(program)
        if self.turns and not judge.can_judge(program):
            raise UsageError(
                f"`{self.name}` cannot stop a playout, since nothing in {program.package.name} says who is ahead. "
                "Write `advise position`, or let a trained bot guide it."
            )

    def _rewards(self, machine: Machine) -> list[float]:
        return (self.guide or RandomBot(self.rng)).prospects(machine) if self.turns else final_rewards(machine)

    def key_for(self, machine: Machine, knowledge_of: KnowledgeOf) -> Key:
        assert machine.question
        seat, keys = machine.question.seat, list(machine.question.offered)
        if len(keys) == 1:
            return keys[0]
        dealer, deadline = Dealer(machine, knowledge_of(seat)), monotonic() + self.seconds
        if self.guide:
            return self._improve_on(
                self.guide.with_chance(self.rng).key_for(machine, knowledge_of), keys, dealer, deadline
            )
        root, for_playouts = _Node(), with_twins_merged(machine.program)
        is_unbounded = self.turns or machine.program.package.goal == "score"
        self._lowest, self._highest = (inf, -inf) if is_unbounded else (0, 1)
        for _ in range(self.iterations):
            self._iterate(root, dealer.deal_to_the_asked(self.rng), for_playouts)
            if monotonic() > deadline:
                break

        def merit(key: Key) -> tuple[int, float]:
            node = root.children.get((seat, key))
            return (node.visits, node.reward) if node else (0, 0)

        return max(keys, key=merit)

    def _iterate(self, root: _Node, machine: Machine, for_playouts: Program) -> None:
        path, node, program = list[tuple[int, _Node]](), root, machine.program
        playout = Playout(machine, self.rng, None, self.turns)
        with suppress(RuleError):  # A sample can be a position that the rules never reach. It counts as a draw.
            while (
                machine.question and len(path) < LONGEST and (node is root or node.visits) and not playout.is_to_stop()
            ):
                seat = machine.question.seat
                key, node = self._select(node, seat, list(machine.question.offered))
                path.append((seat, node))
                answer(machine, key)
            playout.play(LONGEST - len(path), for_playouts)
        machine.program = program
        rewards = self._rewards(machine)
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

    def _improve_on(self, advised: Key, keys: list[Key], dealer: Dealer, deadline: float) -> Key:
        """The guide's choice stays in to the end, as the one that the others are measured against."""
        others = [key for key in keys if key != advised]
        others = self.rng.sample(others, min(len(others), max(1, self.iterations // 8)))
        gains, rounds = {key: list[float]() for key in others}, ceil(log2(len(others))) + 1
        for _ in range(rounds):
            for _ in range(max(1, self.iterations // rounds // (len(others) + 1))):
                if monotonic() > deadline and gains[others[0]]:
                    break
                sample, seed = dealer.deal_to_the_asked(self.rng), self.rng.getrandbits(64)
                usual = self._played_out(sample, advised, seed)
                for key in others:
                    gains[key].append(self._played_out(sample, key, seed) - usual)
            others = sorted(others, key=lambda key: -fmean(gains[key]))[: ceil(len(others) / 2)]
        best = gains[others[0]]
        is_better = len(best) > 2 and fmean(best) > _TO_OVERRULE * stdev(best) / sqrt(len(best)) + 1e-6
        return others[0] if is_better else advised

    def _played_out(self, sample: Machine, key: Key, seed: int) -> float:
        assert self.guide and sample.question
        machine, seat, rng = sample.clone(), sample.question.seat, Random(seed)
        playout = Playout(machine, rng, self.guide.with_chance(rng), self.turns)
        with suppress(RuleError):
            if key in sample.question.offered:  # Where the rules let the options depend on a secret, it may not be.
                answer(machine, key)
            playout.play(LONGEST, machine.program)
        return self._rewards(machine)[seat]
