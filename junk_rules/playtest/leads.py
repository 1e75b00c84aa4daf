"""Follows who is ahead in a game. It looks once in each round, since within one, whoever has just moved seems ahead."""

from itertools import pairwise
from typing import Any

from ..bots.standings import measure_of, shares_of_the_win, standings
from ..engine.machine import Machine
from .plans import Plan
from .tally import WIN

_MOST_WATCHED = 400  # games
STAGES = 5  # A game is cut into so many parts, to say how often the leader at the end of each goes on to win.


class LeadWatch:
    def __init__(self) -> None:
        self.current: int | None = None  # whose turn it was at the last decision
        self._turns = -1
        self._leaders: list[int | None] = []  # after each round: a side, or None for a tie

    def turn_passed(self, machine: Machine) -> None:
        self.current, self._turns = machine.current, self._turns + 1
        if self._turns and not self._turns % len(machine.seats):
            self._leaders.append(_leader(machine))

    def counts(self, machine: Machine) -> list[tuple[Any, ...]]:
        """Keys for a tally, once the game is over."""
        shares, last = shares_of_the_win(machine), _leader(machine)
        if not self._leaders or not any(shares):
            return []
        leaders = [side for side in (*self._leaders, last) if side is not None]
        found: list[tuple[Any, ...]] = [("lead changes", sum(one != other for one, other in pairwise(leaders)))]
        rounds = [None, *self._leaders, last]
        for stage in range(1, STAGES + 1):
            side = rounds[min(len(rounds) - 1 - (stage < STAGES), round(stage * (len(rounds) - 1) / STAGES))]
            if side is not None:
                found.append(("wins", ("leader", stage), (1, round(shares[side] * WIN))))
        return found


def lead_watch_for(plan: Plan, number: int) -> LeadWatch | None:
    """Watching takes time, so only some games are watched: fewest of the random ones, which are quickest."""
    program = plan.game._program
    one_in = 7 if all(each.is_random for each in plan.bots) else 1
    is_wanted = not plan.keeps_outcomes and program.package.goal == "win" and measure_of(program)
    return LeadWatch() if is_wanted and not (number + 1) % one_in and number < _MOST_WATCHED * one_in else None


def _leader(machine: Machine) -> int | None:
    figures, team_of = standings(machine), machine.program.layout.team_of
    sides = {team_of[seat] for seat, figure in enumerate(figures) if figure == max(figures)}
    return sides.pop() if len(sides) == 1 else None
