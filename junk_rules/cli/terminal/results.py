"""How a game came out, in words, for `play` and `replay`."""

from typing import NamedTuple

from ...api.game import State
from ...base.text import join


class Standing(NamedTuple):
    """That of a player, or in a game with teams, of a team."""

    name: str
    score: str
    points: int  # to sort by
    won: bool


def team_name(team: int, teams: int, players: list[str]) -> str:
    return "The team" if teams == 1 else f"Team {team + 1} ({join(players[team::teams])})"


def standings(state: State) -> list[Standing]:
    """In seat order. There are none if all share one score, and that is all there is to say."""
    result, players, teams = state.result, list(state.players), state.game._program.package.teams
    assert result
    if _has_one_score(state):
        return []
    found, sides = [], teams or len(players)
    for side in range(min(sides, len(players))):
        scores = result.scores[side::sides]
        each = ", ".join(f"{name} {score}" for name, score in zip(players[side::sides], scores, strict=True))
        name = team_name(side, teams, players) if teams else players[side]
        found.append(
            Standing(name, each if len(set(scores)) > 1 else str(scores[0]), sum(scores), side in result.winners)
        )
    return found


def verdict(state: State) -> str:
    """What the standings leave unsaid, if anything."""
    result = state.result
    assert result
    if _has_one_score(state):
        return f"The score is {result.scores[0]}." + " Everyone wins." * bool(result.winners)
    return "" if result.winners or state.game._program.package.goal == "score" else "Nobody wins."


def _has_one_score(state: State) -> bool:
    result = state.result
    assert result
    is_level = len(set(result.scores)) == 1 and len(result.winners) in (0, len(state.players))
    return is_level and state.game._program.package.goal == "score"
