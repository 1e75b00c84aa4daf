"""Works out from a game's choices which way each weight should move (REINFORCE: Williams, 1992)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..bots.trained.policy import Policy, Rated
from ..bots.trained.printed import Floats

# How much of the credit for what happens goes back past each round of turns (Schulman and others, 2016).
_CREDIT_KEPT = 0.85
_COST_OF_A_CHOICE = 0.001  # It keeps a bot from going round in circles.
# A pull towards taking all options alike. Without it, a card that is bad in a beginner's hands is never tried again.
_CURIOSITY = 0.005

Numbers = NDArray[np.intp]


class Choice(NamedTuple):
    rated: Rated
    turn: int
    seat: int
    taken: int  # its place among the options
    odds: list[float]


class Slope(NamedTuple):
    """For some options, or some traits: by aspect, which way the weight should go, and how strongly."""

    of: Numbers
    rows: Floats


def surprises(expected: Floats, rewards: Sequence[float]) -> Floats:
    """By turn and seat: how much better than was expected things went from then on. What is far off counts for less."""
    found: Floats = np.concatenate((expected[1:], [rewards]), dtype=np.float32) - expected
    kept = _CREDIT_KEPT ** (1 / len(rewards))
    for turn in reversed(range(len(found) - 1)):
        found[turn] += kept * found[turn + 1]
    return found


def slope_by_option(choices: Sequence[Choice], surprise: Floats) -> Slope:
    turns, seats = np.array([(each.turn, each.seat) for each in choices]).T
    made = np.zeros_like(surprise)
    np.add.at(made, (turns, seats), 1)
    credit = (surprise - _COST_OF_A_CHOICE * (made - made.mean()))[turns, seats]
    widths = np.array([len(each.odds) for each in choices])
    starts, choice_of = np.cumsum(widths) - widths, np.repeat(np.arange(len(choices)), widths)
    # From here on, each array has an entry for every option of every choice.
    chance = np.array([each for choice in choices for each in choice.odds], np.float32)
    chance /= np.add.reduceat(chance, starts)[choice_of]
    was_taken = np.zeros_like(chance)
    was_taken[starts + [each.taken for each in choices]] = 1
    push = credit[choice_of] * (was_taken - chance) + _CURIOSITY * (1 / widths[choice_of] - chance).astype(np.float32)
    situations = np.array([each.rated.situation for each in choices])[choice_of]
    aspects = np.concatenate((situations, np.concatenate([each.rated.beats for each in choices])), axis=1)
    return _added_up(np.array([option for each in choices for option in each.rated.options]), aspects * push[:, None])


def slope_by_trait(policy: Policy, slopes: Sequence[Slope]) -> tuple[list[str], Floats]:
    """It gives the traits' names, and a row for each."""
    by_option = np.zeros((len(policy.traits), len(policy.weights.aspects)), np.float32)
    for options, rows in slopes:
        by_option[options] += rows
    numbers: dict[str, int] = {}
    links = [
        (option, numbers.setdefault(name, len(numbers)), strength)
        for option, traits in enumerate(policy.traits)
        for name, strength in traits.strengths.items()
    ]
    if not links:
        return [], by_option
    options, traits_met, strengths = map(np.array, zip(*links, strict=True))
    return list(numbers), _added_up(traits_met, by_option[options] * strengths.astype(np.float32)[:, None]).rows


def _added_up(groups: Numbers, rows: Floats) -> Slope:
    """The sum of the rows of each group. NumPy does this much faster cell by cell than row by row."""
    found, group_of = np.unique(groups, return_inverse=True)
    sums, width = np.zeros((len(found), rows.shape[1]), np.float32), rows.shape[1]
    np.add.at(sums.ravel(), (group_of[:, None] * width + np.arange(width)).ravel(), rows.ravel())
    return Slope(found, sums)
