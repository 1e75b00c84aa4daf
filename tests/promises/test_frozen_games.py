"""Format 1 fixes how options merge, the order of rules and options, ids and chance. Frozen games hold it to that."""

import json
import lzma
from collections import deque

import pytest

from junk_rules.analysis import order
from junk_rules.api import game
from junk_rules.api.compiled import CompiledGames
from junk_rules.base.errors import SaveError
from junk_rules.engine import chance, events, merging, zones
from junk_rules.model import statements
from tests.promises.frozen_games import FOLDER, FROZEN_GAMES, read, replay
from tests.support.games import FIRST_GAMES


@pytest.mark.parametrize("path", FROZEN_GAMES, ids=lambda path: path.name)
def test_a_frozen_game_plays_as_it_did(path):
    replay(path)


def test_every_game_of_the_first_release_and_probe_has_a_frozen_game():
    probes = [path.name for path in FOLDER.parent.glob("probes/*")]
    assert {path.name.split(".")[0] for path in FROZEN_GAMES} == {*FIRST_GAMES, *probes}


@pytest.mark.parametrize(("part", "complaint"), [("offers", "other options"), ("result", "The result is")])
def test_a_difference_is_noticed(tmp_path, part, complaint):
    frozen = read(FOLDER / "kuhn.json.xz")
    frozen[part] = frozen[part][::-1] if part == "offers" else {"scores": [0, 0], "winners": []}
    path = tmp_path / "edited.json.xz"
    path.write_bytes(lzma.compress(json.dumps(frozen).encode()))
    with pytest.raises(AssertionError, match=complaint):
        replay(path)


class LastInFirstOut(deque):
    popleft = deque.pop


def drawing_twice(machine, size, draw=chance._draw):
    draw(machine, size)
    return draw(machine, size)


def dropping_the_action(machine, offered, key, move):
    pass


def in_order_of_age(rules, current, seats):
    return tuple(rules)


def newest_first(rules, current, seats, by_seat=events._by_seat):
    return by_seat(rules[::-1], current, seats)


# For each of the four things that the format fixes: the frozen game that is about it, and ways to break it.
BREAKS = {
    "merging": {
        "every pair of cards merges": (merging, "twins", lambda machine, one, other: True),
        "no cards merge": (merging, "twins", lambda machine, one, other: one == other),
        "used limits are passed over": (merging, "uses_by_card", lambda machine, card: {}),
        "variables that hold a card are passed over": (merging, "_a_variable_tells_apart", lambda *_: False),
        "actions always merge": (merging, "add_action", dropping_the_action),
    },
    "ordering": {
        "seats do not count": (events, "_by_seat", in_order_of_age),
        "the newest rule is first": (events, "_by_seat", newest_first),
        "`times` comes before `by`": (statements, "CHANGES", ("to", "times", "by", "at least", "at most")),
        "a hidden hand is offered as it lies": (merging, "_in_public_order", lambda machine, offered: offered),
        "attached cards keep their age": (zones, "follow_host", lambda machine, host: None),
    },
    "ids": {
        "there are no suffixes": (order, "_numbered", lambda words, number: words),
        "suffixes start at 1": (order, "_numbered", lambda words, number: f"{words}~{number}"),
        "the tour is depth first": (order, "deque", LastInFirstOut),
    },
    "chance.ask-always": {
        "the counter skips": (chance, "_draw", drawing_twice),
        "a shuffle runs backwards": (zones, "shuffled", lambda machine, cards: chance.shuffled(machine, cards)[::-1]),
        "a roll is always 1": (chance, "below", lambda machine, bound, below=chance.below: below(machine, 1)),
        "the first hidden card is taken": (merging, "below", lambda machine, bound: chance.below(machine, 1)),
    },
}


@pytest.mark.parametrize(
    ("name", "patch"),
    [pytest.param(name, patch, id=title) for name, breaks in BREAKS.items() for title, patch in breaks.items()],
)
def test_a_break_is_caught(monkeypatch, name, patch):
    monkeypatch.setattr(
        game, "_GAMES", CompiledGames(game.Game)
    )  # so that the game is compiled with the break, and then forgotten
    monkeypatch.setenv("JUNK_RULES_CACHE", "off")
    monkeypatch.setattr(*patch)
    with pytest.raises((AssertionError, SaveError), match=r"other options|no longer plays|result is|does not replay"):
        replay(FOLDER / f"{name}.json.xz")
