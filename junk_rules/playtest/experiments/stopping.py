"""When a trial has its answer.

To look at the figures again and again, and stop at the first that looks significant, would flag far more than one
fair card in twenty. So there are only a few looks, and they share that one chance in twenty: the last gets most of it,
and an earlier look stops only on very strong evidence (after Haybittle and Peto).
"""

from typing import Literal, NamedTuple

from ..statistics import ALPHA, Estimate, estimate
from .pairs import Pairs

_FIRST_LOOK, _GROWTH = 30, 1.5
# The shares of the chance of error: for the last look, for the others together, and for wins as a second measure.
_AT_THE_END, _EARLY, _BY_WINS = 0.8 * ALPHA, 0.15 * ALPHA, 0.05 * ALPHA
# A difference of less than this part of the margin's standard deviation is small. It is about 5 wins in 100.
_SMALL = 0.15
# At the end, bounds that are somewhat wider than that are still worth telling: so many times as wide, and in wins.
_WIDEST_FAIR, _WIDEST_FAIR_IN_WINS = 1.6, 0.1
_FEWEST_FOR_EARLY_FAIR = 100  # pairs. In fewer, a card whose effect is rare and large may not have shown it

Finding = Literal["strong", "weak", "fair", "open"]


def looks(budget: int) -> list[int]:
    """After how many pairs each look comes."""
    found = [_FIRST_LOOK]
    while found[-1] * _GROWTH**0.5 < budget:
        found.append(round(found[-1] * _GROWTH))
    return [*found[:-1], budget]


class Reading(NamedTuple):
    finding: Finding
    measure: Literal["margin", "wins"]  # what the finding rests on
    gap: Estimate  # in that measure
    small: float  # likewise


def read(pairs: Pairs, count_of_looks: int, is_last: bool, counts_if_small: bool, has_wins: bool) -> Reading:
    """With `counts_if_small`, any difference that is beyond doubt is a finding, unless it is surely small."""
    by_wins = has_wins and (pairs.scores_only_the_win or not any(map(any, pairs["margin"])))
    alpha = _AT_THE_END if is_last else _EARLY / max(1, count_of_looks - 1)
    wins = Reading("open", "wins", pairs.gap_in_wins(), _small(pairs, "wins"))
    main = wins if by_wins else Reading("open", "margin", pairs["margin"].difference(), _small(pairs, "margin"))
    second = [(wins, _BY_WINS / count_of_looks)] if has_wins and not by_wins else []
    for reading, chance in [(main, alpha), *second]:
        gap, small = reading.gap, reading.small
        if gap.excludes_zero(chance) and (abs(gap.value) > small or (counts_if_small and gap.furthest(chance) > small)):
            return reading._replace(finding="strong" if gap.value > 0 else "weak")
    if pairs.count < (_FIRST_LOOK if is_last else _FEWEST_FOR_EARLY_FAIR):
        return main
    is_narrow = main.gap.furthest() <= _WIDEST_FAIR * main.small if is_last else main.gap.furthest(alpha) <= main.small
    agrees = not has_wins or wins.gap.furthest() <= _WIDEST_FAIR_IN_WINS
    if is_narrow and agrees:
        return main._replace(finding="fair")
    if is_last and main.gap.excludes_zero(alpha):  # It is beyond doubt, and may well be large.
        return main._replace(finding="strong" if main.gap.value > 0 else "weak")
    return main


def _small(pairs: Pairs, measure: str) -> float:
    usual = estimate(pairs[measure].side(1))
    return float(_SMALL * usual.error * usual.games**0.5)


def pairs_needed(reading: Reading) -> int | None:
    """About how many would settle an open question, if the difference is what it now seems."""
    gap, small = reading.gap, reading.small
    room = max(abs(gap.value) if abs(gap.value) > small else 0, _WIDEST_FAIR * small - abs(gap.value))
    if gap.games < _FIRST_LOOK or room <= 0:
        return None
    return int(round(max(2 * gap.games, gap.games * (3 * gap.error / room) ** 2) + 49, -2))
