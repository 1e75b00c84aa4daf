"""What the tests that run on every bundled package share."""

import os
from functools import cache
from random import Random

import junk_rules as jr
from junk_rules.base.resources import bundled_games

GAMES = list(bundled_games())
FIRST_GAMES = ["clank", "dominion", "hearts", "junking", "kuhn", "munchkin"]  # those that release 1.0 had
load = cache(jr.load)


def usual_count(name):
    return min(load(name).player_counts, key=lambda count: abs(count - 3))


def positions(name, seed, most=150, **options):
    """Yields one random game's state at each question, up to `most`."""
    state, rng = load(name).start(usual_count(name), seed, **options), Random(seed)
    for _ in range(most):
        if state.is_over:
            return
        yield state
        state.choose(rng.choice(state.options))


def midgame(name, seed=1, decisions=40):
    """The last question within that many decisions."""
    for state in positions(name, seed, decisions):
        last = state.clone()
    return last


def play_on(state, seed, most=60):
    rng = Random(seed)
    for _ in range(most):
        if not state.is_over:
            state.choose(rng.choice(state.options))
    return state


def view(state, seat):
    """A view without its token, which differs from one game to the next, and after an undo."""
    shown = state.view(seat)
    if shown["question"]:
        del shown["question"]["token"]
    return shown


def cards_in(shown):
    """All those of a view, attached ones too."""
    zones = list(shown["zones"])
    for zone in zones:
        for card in zone["cards"]:
            yield card
            zones += card.get("attached", ())


def faces_in(state, zone, seat=0):
    """What a zone truly holds, whoever may see it."""
    m = state._machine
    layout = m.program.layout
    return [layout.faces[m.face[card]].name for card in m.zones[layout.first_place[zone] + seat]]


def everything(state):
    """All that any seat is shown."""
    seats = [None, *range(len(state.players))]
    return [(view(state, seat), state.log(seat)) for seat in seats]


def assert_snapshot(path, text):
    """`make snapshots` writes the files again. Read the difference before keeping it."""
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8")
