"""Where the places and links of a board go. Lengths are in cells: the two nearest places are one cell apart.

A printed board must look like the one in the browser, so this follows web/static/js/map_geometry.js step by step.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

_MARGIN = 0.6
_MOST_CELLS = 40
_CLEARANCE = 0.42  # that a link keeps from a place which it does not join
_BENDS = (0, 0.5, -0.5, 0.9, -0.9, 1.3, -1.3)
_UNPLACED_IN_A_ROW = 8


class Point(NamedTuple):
    x: float
    y: float


def lay_out(given: Sequence[Point | None]) -> tuple[list[Point], Point]:
    """Gives each place, and the board's far corner. A place with no position goes in a row below the others."""
    known = [point for point in given if point]
    xs, ys = [point.x for point in known] or [0], [point.y for point in known] or [0]
    left, top = min(xs), min(ys)
    nearest = min(filter(None, (math.dist(*pair) for pair in combinations(known, 2))), default=None)
    cell = max(nearest, max(max(xs) - left, max(ys) - top) / _MOST_CELLS) if nearest else 1
    below, points, unplaced = (max(ys) - top) / cell + 1 if known else 0, [], 0
    for point in given:
        if point:
            points.append(Point((point.x - left) / cell + _MARGIN, (point.y - top) / cell + _MARGIN))
        else:
            row, column = divmod(unplaced, _UNPLACED_IN_A_ROW)
            points.append(Point(column + _MARGIN, below + row + _MARGIN))
            unplaced += 1
    return points, Point(max(point.x for point in points) + _MARGIN, max(point.y for point in points) + _MARGIN)


class Curve(NamedTuple):
    start: Point
    pull: Point
    end: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end) or 1

    def at(self, along: float) -> Point:
        """`along` runs from 0 to 1."""
        weights = (1 - along) ** 2, 2 * along * (1 - along), along**2
        x, y = (sum(weight * point[axis] for weight, point in zip(weights, self, strict=True)) for axis in (0, 1))
        return Point(x, y)

    def degrees_at(self, along: float) -> float:
        before, after = self.at(along - 0.01), self.at(along + 0.01)
        return math.degrees(math.atan2(after.y - before.y, after.x - before.x))


def curve_between(start: Point, end: Point, places: Sequence[Point], earlier: Sequence[Curve]) -> Curve:
    """The straightest curve that keeps clear of the other places, and whose middle is not that of an earlier link."""
    others = [place for place in places if place not in (start, end)]
    steps = math.ceil(math.dist(start, end) * 5) + 1

    def is_clear(curve: Curve) -> bool:
        points = [curve.at(step / steps) for step in range(steps)]
        return all(math.dist(other.at(0.5), curve.at(0.5)) > 0.2 for other in earlier) and all(
            min(point) > 0 and all(math.dist(place, point) > _CLEARANCE for place in others) for point in points
        )

    return next(filter(is_clear, (_bent(start, end, bend) for bend in _BENDS)), _bent(start, end, 0))


def _bent(start: Point, end: Point, bend: float) -> Curve:
    """`bend` is how far its middle lies from the straight line."""
    across = 2 * bend / (math.dist(start, end) or 1)
    pull = Point((start.x + end.x) / 2 + (start.y - end.y) * across, (start.y + end.y) / 2 + (end.x - start.x) * across)
    return Curve(start, pull, end)
