"""Has the release write a save in mid-game, and checks that the tree carries on from it in the same way.

Only what the save format fixes is compared: who is asked, the ids, the table's digests and the result. So this still
holds after a later release rewords a log or adds to a view.
"""

import json
from random import Random

import junk_rules as jr
from tests.release import as_released


def write_save(how):
    """This runs in the release. It plays a whole game, and then saves it as it stood at a random decision."""
    game, chooser = jr.load(how["package"]), jr.bot(how["bot"], how["seed"])
    state = game.start(how["players"], how["seed"], how["settings"], ask_always=how["ask_always"])
    early, choices = state.clone(), []
    while not state.is_over:
        choices.append(chooser.choose(state).id)
        state.choose(choices[-1])
    stop = Random(how["seed"]).randint(0, max(0, len(choices) - 1))
    for choice in choices[:stop]:
        early.choose(choice)
    return {"text": early.dumps(), "position": _position(early), "rest": choices[stop:], "ending": _ending(state)}


def assert_carries_on(written):
    state = jr.loads(written["text"])
    assert _position(state) == written["position"], f"It opens at {_position(state)}, not {written['position']}."
    for choice in written["rest"]:
        state.choose(choice)
    ending = _ending(state)
    for part, expected in written["ending"].items():
        assert ending[part] == expected, f"The game ends with other {part}."


def _position(state):
    return {"player": state.player, "ids": [option.id for option in state.options]}


def _ending(state):
    assert state.is_over, "The game goes on after its last choice."
    # Each choice in a save of format 1 has a digest of the table before it.
    tables = json.loads(as_released.save(state))["choices"]
    return {"tables": tables, "scores": state.result.scores, "winners": state.result.winners}
