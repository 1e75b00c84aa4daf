"""Has the release play the games that tests/promises/frozen_games.py and tests/promises/corrections.py describe.

Run it as `python -m tests.release.freeze`. A file that is there already is left alone, since frozen files are never
edited.
"""

import json
import lzma

import junk_rules as jr
from tests.promises import corrections
from tests.promises.frozen_games import FOLDER, offer_digest, result_of
from tests.release.install import release_folder, release_games
from tests.release.workers import Worker

PROBES = FOLDER.parent / "probes"
# A file's name starts with that of its package. Then come the players, the bot, the seed and `ask_always`.
PLANS = {
    "clank": (3, "random", 1, False),
    "dominion": (3, "random", 1, False),
    "hearts": (4, "random", 1, False),
    "junking": (5, "random", 1, False),
    "junking.ask-always": (3, "random", 2, True),
    "kuhn": (2, "random", 1, False),
    "munchkin": (3, "greedy", 1, False),
    "chance": (3, "random", 1, False),
    "chance.ask-always": (3, "random", -(10**30), True),
    "ids": (3, "random", 1, False),
    "merging": (3, "random", 1, False),
    "ordering": (3, "random", 1, False),
}


def play(folder, players, bot, seed, ask_always):
    """This runs in the release."""
    state, chooser, offers = jr.load(folder).start(players, seed, ask_always=ask_always), jr.bot(bot, seed), []
    while not state.is_over:
        offers.append(offer_digest(state))
        state.choose(chooser.choose(state))
    return {"save": state.dumps(), "offers": offers, "result": result_of(state)}


def play_probe(name):
    """This runs in the release too."""
    probe = corrections.PROBES[name]
    game, *expansions = probe.layers
    state = probe.play(jr.load(game, expansions))
    return {"save": state.dumps(), "said": probe.outcome(state)}


def freeze():
    folders = release_games() | {path.name: path for path in PROBES.iterdir()}
    FOLDER.mkdir(exist_ok=True)
    with Worker(release_folder()) as release:
        for name, plan in PLANS.items():
            path = FOLDER / f"{name}.json.xz"
            if not path.exists():
                frozen = release.call(play, str(folders[name.split(".")[0]]), *plan)
                path.write_bytes(lzma.compress(json.dumps(frozen).encode()))
                print(f"{path.name}: {len(frozen['offers'])} decisions, {path.stat().st_size:,} bytes")
        corrections.FOLDER.mkdir(exist_ok=True)
        for name in corrections.PROBES:
            path = corrections.FOLDER / f"{name}.json"
            if not path.exists():
                frozen = release.call(play_probe, name)
                path.write_text(json.dumps(frozen) + "\n", "utf-8")
                print(f"{path.name}: {frozen['said']}")


if __name__ == "__main__":
    # A worker finds a function by the name of its module, which must not be `__main__`.
    from tests.release import freeze as this_module

    this_module.freeze()
