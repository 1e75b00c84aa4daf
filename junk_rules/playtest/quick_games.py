"""Plays a simulated game among built-in bots straight on its machine, with no options, no history and few pauses.

It is the very game that those bots would play through a `State`, which is how one that fails is played again.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import repeat

from ..bots import BuiltIn, RandomBot
from ..engine.driver import answer, play_out
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.questions import Offered
from ..seats.reading import KnowledgeReaders
from .cards_met import counts_picks


@dataclass
class Decisions:
    """What a report counts of a game's decisions."""

    widths: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))  # how many had so many options
    taken: set[tuple[int, Key]] = field(default_factory=set)  # by whom, and the option


def play_quickly(machine: Machine, bots: Sequence[BuiltIn], most_decisions: int) -> Decisions:
    if all(type(each) is RandomBot for each in bots):
        return _play_at_random(machine, bots, most_decisions)
    decisions, knowledge_of = Decisions(), partial(KnowledgeReaders(keeps_refs=False).of, machine)
    for _ in range(most_decisions):
        if (question := machine.question) is None:
            break
        key = bots[question.seat].key_for(machine, knowledge_of)
        decisions.widths[len(question.offered)] += 1
        decisions.taken.add((question.seat, key))
        answer(machine, key)
    return decisions


def _play_at_random(machine: Machine, bots: Sequence[BuiltIn], most_decisions: int) -> Decisions:
    decisions, turns = Decisions(), repeat(True, most_decisions)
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

    play_out(machine, policy)
    return decisions
