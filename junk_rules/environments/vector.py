"""The layout of a vector of numbers, in which each has a name of its own."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

# Pairs of a place in the vector and an amount to add there.
Amounts = Iterator[tuple[int, float]]


class Vector:
    def __init__(self) -> None:
        self.size, self.starts = 0, dict[Hashable, int]()
        self._parts: list[tuple[str, Sequence[str]]] = []

    def reserve(self, key: Hashable, title: str, labels: Sequence[str] = ("",)) -> None:
        """One number for each label."""
        if labels:
            self.starts[key] = self.size
            self.size += len(labels)
            self._parts.append((title, labels))

    def names(self) -> tuple[str, ...]:
        return distinct(f"{title}: {label}" if label else title for title, labels in self._parts for label in labels)


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """The first of several that read the same stays as it is, and the others get a number."""
    listed, times = list(names), Counter[str]()
    taken = set(listed)
    for index, name in enumerate(listed):
        times[name] += 1
        if times[name] > 1:
            while (numbered := f"{name} ({times[name]})") in taken:
                times[name] += 1
            listed[index] = numbered
            taken.add(numbered)
    return tuple(listed)
