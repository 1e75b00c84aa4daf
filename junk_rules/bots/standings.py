"""Who is ahead, and by how much: in the middle of a game, and at its end.

These read the true table. A bot may use them on a sample, or to learn from a game that is over.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.machine import Machine
from ..engine.program import Program
from ..model.kinds import NONE, NUMBER
from ..model.look import PLAYER_PANEL, SCORE_PANEL
from ..seats.values import value_if_any


class Measure(NamedTuple):
    """What tells how a player stands. It is the sum of these routines, each of which takes (you, this)."""

    name: str
    routines: tuple[int, ...]


@lru_cache(maxsize=64)
def measure_of(program: Program) -> Measure | None:
    """It is the first that a game has of these: a number called `score` that each player shows, the parts of the score
    that the look lists, `advise position`, and any number that each player shows.
    """
    shown = [Measure(each.name, (each.routine,)) for each in program.look.values[PLAYER_PANEL] if each.kind == NUMBER]
    if scores := [each for each in shown if each.name == "score"]:
        return scores[0]
    if parts := tuple(each.routine for each in program.look.values[SCORE_PANEL] if each.kind == NUMBER):
        return Measure("score", parts)
    if program.position:
        return Measure("position", tuple(program.position))
    return shown[0] if shown else None


def standings(machine: Machine) -> list[int]:
    """By seat. They are all 0 in a game that has no measure."""
    measure, table = measure_of(machine.program), machine.sharing_all()
    routines = measure.routines if measure else ()
    return [sum([value_if_any(table, each, seat, NONE) or 0 for each in routines]) for seat in machine.seats]


def margins(machine: Machine, figures: Sequence[float]) -> list[float]:
    """Each seat's figure less the mean of its opponents'. In a game that is played for a score, the figure itself."""
    if machine.program.package.goal == "score":
        return list(figures)
    team_of, found = machine.program.layout.team_of, []
    for seat, figure in enumerate(figures):
        theirs = [each for other, each in enumerate(figures) if team_of[other] != team_of[seat]]
        found.append(figure - sum(theirs) / len(theirs) if theirs else figure)
    return found


def final_margins(machine: Machine) -> list[float]:
    return margins(machine, signed_scores(machine))


def signed_scores(machine: Machine) -> list[int]:
    """Of a game that is over. Where the lowest score has won they are negated, so that higher is always better."""
    scores, winners = machine.outcome or ([0] * len(machine.seats), ())
    lowest_won = winners and all(scores[seat] == min(scores) for seat in winners)
    sign = -1 if lowest_won and machine.program.package.goal != "score" and min(scores) < max(scores) else 1
    return [sign * score for score in scores]


def scores_only_the_win(machine: Machine) -> bool:
    """Whether the scores of a game that is over say nothing but who has won."""
    return not machine.outcome or machine.outcome.scores == tuple(
        int(seat in machine.outcome.winners) for seat in machine.seats
    )


def shares_of_the_win(machine: Machine) -> list[float]:
    """By seat. Sides that tie share one win, and each player of a team has all of the team's share."""
    team_of = machine.program.layout.team_of
    winning = {team_of[seat] for seat in machine.outcome.winners} if machine.outcome else set()
    return [1 / len(winning) if team_of[seat] in winning else 0.0 for seat in machine.seats]
