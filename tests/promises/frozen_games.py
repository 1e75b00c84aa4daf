"""Whole games that an earlier release played, which every later one must play in the same way.

Each file in frozen/format1/games/ is JSON, compressed with xz, with these keys:

- `save` is the text of the finished game's save. It holds the package, so later changes to a game do not matter here.
- `offers` has a digest of the ids and labels on offer at each decision, in order. A save digests only the public table.
- `result` has the scores and the winners.

tests/release/freeze.py made them. Beside the bundled games there are the packages in frozen/format1/probes/, each of
which reaches the corners of one thing that the format fixes.
"""

import hashlib
import json
import lzma
from pathlib import Path

import junk_rules as jr
from tests.release import as_released
from tests.support.folders import FROZEN_FOLDER

FOLDER = FROZEN_FOLDER / "format1/games"
FROZEN_GAMES = sorted(FOLDER.glob("*.json.xz"))


def read(path):
    return json.loads(lzma.decompress(Path(path).read_bytes()))


def replay(path):
    """Raises SaveError or AssertionError unless the game goes just as it did.

    `jr.load` reuses a game that it compiled lately. A test that breaks the compiler has to empty that cache first.
    """
    frozen = read(path)
    save = json.loads(frozen["save"])
    try:
        state = _start(save)
        for number, ((choice, _), expected) in enumerate(zip(save["choices"], frozen["offers"], strict=True), 1):
            assert offer_digest(state) == expected, f"Decision {number} has other options now: {state.options}"
            state.choose(choice)
    except jr.JunkRulesError as error:
        raise AssertionError(f"The game no longer plays: {error}") from error
    assert result_of(state) == frozen["result"], f"The result is {result_of(state)}, and not {frozen['result']}."
    # Opening the save checks the table before each choice.
    assert jr.loads(frozen["save"]).result == state.result


def _start(save):
    game = as_released.load(save["sources"][0], save["sources"][1:])
    return game.start(save["players"], int(save["seed"]), save["settings"], ask_always=save["ask_always"])


def offer_digest(state):
    offer = [state.player, [[option.id, option.label] for option in state.options]]
    return hashlib.sha256(json.dumps(offer).encode()).hexdigest()[:6]


def result_of(state):
    return state.result and {"scores": list(state.result.scores), "winners": list(state.result.winners)}
