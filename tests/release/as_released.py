"""The few calls that a later tree must make in its own way, to get what the release gave. This runs on either side."""

import json
import re
from importlib.util import find_spec

import junk_rules as jr

_IS_THE_RELEASE = find_spec("junk_rules.base") is None
LATER_WARNINGS = {
    *("unread-field", "never-active", "never-leaves-box", "no-effect"),
    *("reset-by-move", "inner-it", "declined-instead", "never-runs"),
    *("no-range", "offers-hidden", "holds-secret", "unseen-branch", "unshuffled-pick", "broken-board"),
    "shows-hidden",  # The release has it too, but now it follows a secret further.
}
LATER_BUILT_INS = {
    *("best", "first", "last", "position", "subsets", "groups", "unmodified"),
    *("brought_by", "created", "pending", "source"),
}
_LATER_VIEW_KEYS = {"ref", "refs", "values", "source", "window", "min", "max", "routine", "on", "picked_refs"}
_AUTHORS_KEYS = {"variables", "settings", "unknown"}


def wording(text):
    """A message or a hint without what has been reworded since: "a item" is now "an item", and a hint has grown."""
    return re.sub(r"\b([Aa])n\b", r"\1", text.partition(" This card gets its type at ")[0])


def load(package, expansions=()):
    """The game under revision 1, with none of the later corrections."""
    if _IS_THE_RELEASE:
        return jr.load(package, expansions)
    from junk_rules.api.game import from_layers
    from junk_rules.api.reading import read_layers, strictly
    from junk_rules.base.revisions import FIRST

    with strictly() as reporter:
        layers = read_layers(package, expansions, reporter, scenarios=False)
    return from_layers(layers, FIRST)


def undo_later_secrecy():
    """Some leaks in views and samples were mended with no revision, since no save depends on those.

    This brings them back, for the whole process, so that all else in views, samples and bots can be compared exactly.
    """
    if _IS_THE_RELEASE:
        return
    from junk_rules.base import limits
    from junk_rules.engine import in_force
    from junk_rules.seats import knowledge, redrawing, references, sampling

    def do_nothing(*_):
        pass

    def clear(dealer, machine):
        in_force.withdraw_all(machine, set(dealer.unseen))

    limits.SAMPLE_STEPS = 0
    references.References.lose = redrawing.redraw_unread = do_nothing
    redrawing.follow_faces_in_names = redrawing.follow_faces_in_lasting_rules = do_nothing
    sampling.Dealer.clear = clear
    knowledge.Knowledge.place_among_the_known = knowledge.Knowledge.face_of  # Twins kept the order of their hand.


def view(state, seat):
    """A token says nothing about the game, so it is left out. So is any other seat in `waiting_for`."""
    shown = state.view(seat)
    shown["waiting_for"] = seat is not None and shown["waiting_for"] == seat
    if shown["question"]:
        del shown["question"]["token"]
    return without_later_keys(shown)


def without_later_keys(part):
    """Of a view. The names of variables and of backs are an author's, so nothing is taken out from under those."""
    if isinstance(part, list):
        return [without_later_keys(item) for item in part]
    if not isinstance(part, dict):
        return part
    kept = {key: value for key, value in part.items() if key not in _LATER_VIEW_KEYS}
    return {key: value if key in _AUTHORS_KEYS else without_later_keys(value) for key, value in kept.items()}


def log_args(entry):
    kept = {key: value for key, value in entry.args.items() if key not in ("refs", "cause")}
    return {key: without_later_keys(value) for key, value in kept.items()}


def save(state):
    """The save in format 1, which has a digest of the public table before every choice."""
    if _IS_THE_RELEASE:
        return state.dumps()
    from junk_rules.api.digests import checksum, public_digest

    saved = json.loads(state.dumps())
    again = state.game.start(saved["players"], int(saved["seed"]), saved["settings"], ask_always=saved["ask_always"])
    for choice in saved["choices"]:
        choice[1] = public_digest(again._machine)
        again.choose(choice[0])
    keys = ["players", "settings", "seed", "ask_always", "choices", "failing", "sources"]
    data = {"format": 1} | {key: saved[key] for key in keys}
    return json.dumps(data | {"checksum": checksum(data)}) + "\n"
