"""Shares out cards among groups of places, where each group can take only some of them.

Every way of doing so is to be as likely as any other. Where the groups nest or do not meet, it is enough to fill the
tightest first. Where they overlap, as when three players have each shown a void, the ways are counted.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, filterfalse
from math import comb
from random import Random
from typing import NamedTuple

from ..base import limits


class Group(NamedTuple):
    size: int
    candidates: list[int]
    as_a_set: frozenset[int]  # the same cards


# How many places each group has yet to fill.
_Needs = tuple[int, ...]


class _Step(NamedTuple):
    """One way to share out a class of cards: those that the same groups can take."""

    before: _Needs
    ways: int  # to come to `before`, and then to share out the class so


class Matcher:
    """The groups come tightest first."""

    def __init__(self, groups: Sequence[Group]) -> None:
        self.groups = groups
        self._classes: list[tuple[tuple[int, ...], list[int]]] = []
        self._counts = None
        pairs = combinations([group.as_a_set for group in groups], 2)
        if not all(tighter <= wider or tighter.isdisjoint(wider) for tighter, wider in pairs):
            takers: dict[int, tuple[int, ...]] = {}
            for index, group in enumerate(groups):
                takers.update({card: (*takers.get(card, ()), index) for card in group.candidates})
            classes: dict[tuple[int, ...], list[int]] = {}
            for card, indexes in takers.items():
                classes.setdefault(indexes, []).append(card)
            self._classes = sorted(classes.items(), key=lambda pair: (len(pair[0]), pair[0]))
            sizes = tuple((indexes, len(cards)) for indexes, cards in self._classes)
            self._counts = _count(sizes, tuple(group.size for group in groups), limits.SAMPLE_STEPS)

    def deal(self, rng: Random) -> list[list[int]] | None:
        """For each group, the cards that it gets. None if there is no way."""
        return self._fill_in_turn(rng) if self._counts is None else self._draw_by_counts(self._counts, rng)

    def _draw_by_counts(self, counts: Sequence[dict[_Needs, list[_Step]]], rng: Random) -> list[list[int]] | None:
        """From the last class back to the first, each step is taken as often as there are ways through it."""
        needs: _Needs = (0,) * len(self.groups)
        if needs not in counts[-1]:
            return None
        dealt: list[list[int]] = [[] for _ in self.groups]
        for (takers, cards), steps_to in zip(reversed(self._classes), reversed(counts), strict=True):
            point = rng.randrange(sum(step.ways for step in steps_to[needs]))
            for step in steps_to[needs]:
                if (point := point - step.ways) < 0:
                    break
            left = rng.sample(cards, len(cards))
            for index in takers:
                dealt[index] += [left.pop() for _ in range(step.before[index] - needs[index])]
            needs = step.before
        return dealt

    def _fill_in_turn(self, rng: Random) -> list[list[int]] | None:
        """If groups overlap, this still finds a way wherever there is one, but favours some."""
        holder: dict[int, int] = {}
        for index, (size, candidates, _) in enumerate(self.groups):
            free = list(filterfalse(holder.__contains__, candidates))
            holder.update(dict.fromkeys(rng.sample(free, size) if len(free) > size else free, index))
            for _ in range(size - len(free)):
                if not self._make_room(index, holder, rng):
                    return None
        dealt: list[list[int]] = [[] for _ in self.groups]
        for card, index in holder.items():
            dealt[index].append(card)
        return dealt

    def _make_room(self, needy: int, holder: dict[int, int], rng: Random) -> bool:
        """Finds one more card for a group, by a chain of groups that each give up one and take another."""
        gives: dict[int, tuple[int, int]] = {}
        queue = [needy]
        for group in queue:
            candidates = self.groups[group].candidates
            for card in rng.sample(candidates, len(candidates)):
                if card not in holder:
                    holder[card] = group
                    while group != needy:
                        card, group = gives[group]
                        holder[card] = group
                    return True
                if holder[card] != needy and holder[card] not in gives:
                    gives[holder[card]] = card, group
                    queue.append(holder[card])
        return False


@lru_cache(maxsize=16)
def _count(
    classes: tuple[tuple[tuple[int, ...], int], ...], sizes: _Needs, most_steps: int
) -> list[dict[_Needs, list[_Step]]] | None:
    """For each class, given as its takers and its size: the steps to each state that can follow it.

    It gives None if there are too many steps.
    """
    counts, ways_to, steps_left = [], {sizes: 1}, most_steps
    still_to_come = [sum(size for takers, size in classes if index in takers) for index in range(len(sizes))]
    for takers, size in classes:
        for index in takers:
            still_to_come[index] -= size
        steps_to: dict[_Needs, list[_Step]] = {}
        for before, ways in ways_to.items():
            for after, shares in _shares(size, takers, before, still_to_come):
                steps_to.setdefault(after, []).append(_Step(before, ways * shares))
                steps_left -= 1
                if steps_left < 0:
                    return None
        counts.append(steps_to)
        ways_to = {after: sum(step.ways for step in steps) for after, steps in steps_to.items()}
    return counts


def _shares(
    size: int, takers: Sequence[int], needs: _Needs, still_to_come: Sequence[int]
) -> Iterator[tuple[_Needs, int]]:
    """Each way to share out so many cards, as the needs that are left and the number of ways to choose the cards.

    A group takes no fewer than it must for later classes to be able to fill it, so no way is begun that cannot end.
    """
    fewest = [max(0, needs[index] - still_to_come[index]) for index in takers]
    pending = [(0, size, needs, 1)] if sum(fewest) <= size <= sum(needs[index] for index in takers) else []
    while pending:
        done, left, so_far, ways = pending.pop()
        if done == len(takers):
            yield so_far, ways
            continue
        index, room_later = takers[done], sum(needs[later] for later in takers[done + 1 :])
        for taken in range(max(fewest[done], left - room_later), min(needs[index], left - sum(fewest[done + 1 :])) + 1):
            after = (*so_far[:index], so_far[index] - taken, *so_far[index + 1 :])
            pending.append((done + 1, left - taken, after, ways * comb(left, taken)))
