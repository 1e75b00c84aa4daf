"""Plays a simulated game among built-in bots straight on its machine, with no options, no history and few pauses.

It is the very game that those bots would play through a `State`, which is how one that fails is played again.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import repeat

from ..bots.built_in import BuiltIn, RandomBot
from ..engine.driver import answer, play_out
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.questions import Offered
from ..seats.reading import KnowledgeReaders
from .cards_met import counts_picks
from .experiments.ways import Steering
from .leads import LeadWatch


@dataclass
class Decisions:
    """All that goes on around a game's decisions: the steering of a trial, and what a report counts."""

    steering: Steering | None = None
    lead_watch: LeadWatch | None = None
    widths: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))  # how many had so many options
    taken: set[tuple[int, Key]] = field(default_factory=set)  # by whom, and the option

    def make(self, machine: Machine, ask_the_bot: Callable[[], Key]) -> Key:
        question = machine.question
        assert question
        if self.lead_watch and self.lead_watch.current != machine.current:
            self.lead_watch.turn_passed(machine)
        key = self.steering.decide(machine, ask_the_bot) if self.steering else ask_the_bot()
        self.widths[len(question.offered)] += 1
        self.taken.add((question.seat, key))
        return key


def play_quickly(machine: Machine, bots: Sequence[BuiltIn], most_decisions: int, decisions: Decisions) -> None:
    if all(type(each) is RandomBot for each in bots) and not decisions.steering:
        _play_at_random(machine, bots, most_decisions, decisions)
        return
    knowledge_of = partial(KnowledgeReaders(keeps_refs=False).of, machine)
    askers = [partial(each.key_for, machine, knowledge_of) for each in bots]
    for _ in range(most_decisions):
        if (question := machine.question) is None:
            break
        answer(machine, decisions.make(machine, askers[question.seat]))


def _play_at_random(machine: Machine, bots: Sequence[BuiltIn], most_decisions: int, decisions: Decisions) -> None:
    turns = repeat(True, most_decisions)
    widths, random_bits = decisions.widths, [each.rng.getrandbits for each in bots]
    taken = decisions.taken if counts_picks(machine.program) else None

    def policy(seat: int, offered: Offered) -> Key | None:
        if not next(turns, False):
            return None
        width = len(offered)
        widths[width] += 1
        while (index := random_bits[seat](width.bit_length())) >= width:  # This is just what `Random.choice` does.
            pass
        key = [*offered][index]
        if taken is not None:
            taken.add((seat, key))
        return key

    def watchful_policy(seat: int, offered: Offered) -> Key | None:
        if watch and watch.current != machine.current:
            watch.turn_passed(machine)
        return policy(seat, offered)

    watch = decisions.lead_watch
    play_out(machine, watchful_policy if watch else policy)
