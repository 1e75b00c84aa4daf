"""What is compared. RELEASE_SCALE=0.05 in the environment gives a twentieth of the games, programs and mutations."""

import math
import os
from itertools import count, islice

import yaml

from tests.programs import generate
from tests.release import recording
from tests.release.install import release_games
from tests.release.mutations import mutate
from tests.release.recording import Job

SCALE = float(os.environ.get("RELEASE_SCALE", "1"))
PROGRAMS, MUTATIONS = 2000, 3000
DECISIONS_IN_A_PROGRAM = 120

# Each way of playing is a bot and a value of `ask_always`.
WAYS = [("random", False), ("random", True), ("greedy", False), ("greedy", True)]
# How many games are played in each of those ways. Long games get fewer: random Munchkin takes some 10,000 decisions,
# and several times as many with `ask_always`.
GAMES = {
    "kuhn": [125, 125, 125, 125],
    "hearts": [175, 175, 175, 175],
    "junking": [100, 100, 100, 100],
    "dominion": [72, 54, 72, 54],
    "clank": [40, 24, 60, 36],
    "munchkin": [8, 3, 32, 16],
}


def scaled(number):
    return math.ceil(number * SCALE)


# The bundled games


def bundled_games():
    return [
        _game(name, players, settings, bot, ask_always, seed)
        for name, numbers in GAMES.items()
        for way, ((bot, ask_always), number) in enumerate(zip(WAYS, numbers, strict=True))
        for seed, (players, settings) in enumerate(islice(_tables(name), scaled(number)), 1000 * way)
    ]


def _game(name, players, settings, bot, ask_always, seed):
    how = {"players": players, "settings": settings, "bot": bot, "ask_always": ask_always, "seed": seed}
    return Job(f"{name} with {how}", recording.play, {"package": str(release_games()[name]), **how})


def _tables(name):
    """Yields each player count with each choice of settings, over and over. Both change from one to the next."""
    declared = yaml.safe_load((release_games()[name] / "game.yaml").read_text("utf-8"))
    counts = range(declared["players"]["min"], declared["players"]["max"] + 1)
    choices = [{}, *_other_settings(declared.get("settings", {}))]
    for shift in count():
        for index, players in enumerate(counts):
            yield players, choices[(index + shift) % len(choices)]


def _other_settings(settings):
    """Each word and flag, and each number at its edges, one setting at a time and leaving out the defaults."""
    for name, setting in settings.items():
        if "one_of" in setting:
            values = setting["one_of"]
        else:
            values = [False, True] if setting["kind"] == "flag" else [setting["min"], setting["max"]]
        yield from ({name: value} for value in values if value != setting.get("default", values[0]))


def descriptions(name):
    """All that the tools say about one bundled game."""
    folder = release_games()[name]
    package = {"package": str(folder)}
    yield Job(f"validating {name}", recording.diagnostics, package)
    yield Job(f"the environment of {name}", recording.action_names, package)
    yield _command("show", folder)
    yield _command("show", folder, "--format", "markdown")
    yield _command("schema", folder)
    yield _command("test", folder, "--games", "0")
    for path in sorted(folder.rglob("*.rules")):
        yield _command("parse", path)


def _command(*words):
    words = [str(word) for word in words]
    return Job(f"`junk-rules {' '.join(words)}`", recording.command, {"words": words})


# Generated programs


def program(seed):
    package, title = generate(seed), f"tests.programs.generate({seed})"
    # Three in four are played at random, which reaches more of the rules.
    how = {"bot": "random" if seed // 7 % 4 else "greedy", "ask_always": seed % 7 < 2, "seed": seed}
    fixed = {"package": package, "players": None, "settings": {}, "most": DECISIONS_IN_A_PROGRAM}
    yield Job(f"{title} with {how}", recording.play, fixed | how)
    yield Job(f"the environment of {title}", recording.action_names, {"package": package})
    yield Job(f"validating {title}", recording.diagnostics, {"package": package})


def mutation(seed):
    package, change = mutate(generate(seed), seed)
    return Job(f"validating tests.programs.generate({seed}) with {change}", recording.diagnostics, {"package": package})
