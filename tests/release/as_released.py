"""The few calls that a later tree must make in its own way, to get what the release gave. This runs on either side."""

import junk_rules as jr


def load(package):
    return jr.load(package)


def view(state, seat):
    """A token says nothing about the game, so it is left out."""
    shown = state.view(seat)
    if shown["question"]:
        del shown["question"]["token"]
    return shown


def save(state):
    return state.dumps()
