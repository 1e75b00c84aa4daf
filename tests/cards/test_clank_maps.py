"""Both of Clank!'s boards can be read at the browser table: nothing on them is drawn over anything else.

Lengths are in cells, as on the page, where the two nearest rooms are one cell apart. `test_bundled_looks.py` checks
that no tunnels cross, and that the Depths lie below the other rooms.
"""

from functools import cache
from itertools import combinations
from math import dist
from typing import NamedTuple

import pytest

from tests.support.games import load

MOST_CELLS = (9.5, 9.0)  # wide and high, so that a board is legible in about 520 pixels
MARGIN = 0.6
CLEARANCE = 0.5  # of a tunnel from the middle of another room. Within 0.42, the page would bend it.
each_side = pytest.mark.parametrize("side", ["front", "back"])


class Box(NamedTuple):
    name: str
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other):
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2
            and abs(self.y - other.y) < (self.height + other.height) / 2
        )


@cache
def board(side):
    """The fields and the place of each room by its name, and the fields of each tunnel by its name."""
    cards = {card["name"]: card for card in load("clank").describe()["cards"]}
    [zone] = (zone for zone in load("clank").start(2, 0, {"board": side}).view(None)["zones"] if zone["name"] == "map")
    laid = [cards[card["name"]] for card in zone["cards"]]
    given = {card["name"]: (card["x"], card["y"]) for card in laid if card["type"] == "room"}
    cell = min(dist(*pair) for pair in combinations(given.values(), 2))
    places = {name: (x / cell, y / cell) for name, (x, y) in given.items()}
    tunnels = {card["name"]: card["fields"] for card in laid if card["type"] == "tunnel"}
    return {name: cards[name]["fields"] for name in places}, places, tunnels


def along(ends, share):
    return tuple(start + (end - start) * share for start, end in zip(*ends, strict=True))


def points_of(ends):
    return [along(ends, step / 200) for step in range(201)]


def boxes(side):
    """Each room, its tokens at the start, and each tunnel's badge, in about the sizes that the page gives them."""
    rooms, places, tunnels = board(side)
    for name, (x, y) in places.items():
        yield Box(name, x, y, 0.68, 0.6)
        if rooms[name]["minor_secrets"] or rooms[name]["idols"]:
            yield Box(name, x, y + 0.335, 0.68, 0.23)
        elif rooms[name]["major_secrets"] or rooms[name].get("prize"):
            yield Box(name, x, y + 0.335, 0.52, 0.23)
    for name, tunnel in tunnels.items():
        if rows := (tunnel["boots"] > 1) + (tunnel["monsters"] > 0) + tunnel["locked"]:
            ends = [places[room] for room in tunnel["joins"]]
            share = 0.42 if tunnel["one_way"] and dist(*ends) < 1.6 else 0.5
            yield Box(name, *along(ends, share), 0.38, 0.07 + 0.17 * rows)


@each_side
def test_the_board_is_compact(side):
    for numbers, most in zip(zip(*board(side)[1].values(), strict=True), MOST_CELLS, strict=True):
        assert round(max(numbers) - min(numbers) + 2 * MARGIN, 6) <= most


@each_side
def test_the_way_out_is_at_the_top(side):
    """On the back, the tunnel that wraps round the board must pass above it, or cross another."""
    rooms, places, _ = board(side)
    [way_out] = (places[name] for name in rooms if rooms[name]["outside"])
    assert way_out[1] - min(y for _, y in places.values()) <= {"front": 0, "back": 0.75}[side]


@each_side
def test_no_rooms_tokens_or_badges_overlap(side):
    pairs = combinations(boxes(side), 2)
    assert [(one.name, other.name) for one, other in pairs if one.name != other.name and one.overlaps(other)] == []


@each_side
def test_each_tunnel_keeps_clear_of_all_but_its_own_rooms_and_badge(side):
    _, places, tunnels = board(side)
    drawn = list(boxes(side))
    for name, tunnel in tunnels.items():
        own, points = {name, *tunnel["joins"]}, points_of([places[room] for room in tunnel["joins"]])
        for room in places.keys() - own:
            assert min(dist(places[room], point) for point in points) >= CLEARANCE, (name, room)
        line = [Box(name, *point, 0.06, 0.06) for point in points]
        assert [box.name for box in drawn if box.name not in own and any(map(box.overlaps, line))] == [], name
