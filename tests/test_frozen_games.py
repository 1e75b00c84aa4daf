"""Format 1 fixes how options merge, the order of rules and options, ids and chance. Frozen games hold it to that."""

import json
import lzma

import pytest

from tests.frozen_games import FOLDER, FROZEN_GAMES, read, replay
from tests.games import GAMES


@pytest.mark.parametrize("path", FROZEN_GAMES, ids=lambda path: path.name)
def test_a_frozen_game_plays_as_it_did(path):
    replay(path)


def test_every_bundled_game_and_probe_has_a_frozen_game():
    probes = [path.name for path in FOLDER.parent.glob("probes/*")]
    assert {path.name.split(".")[0] for path in FROZEN_GAMES} == {*GAMES, *probes}


@pytest.mark.parametrize(("part", "complaint"), [("offers", "other options"), ("result", "The result is")])
def test_a_difference_is_noticed(tmp_path, part, complaint):
    frozen = read(FOLDER / "kuhn.json.xz")
    frozen[part] = frozen[part][::-1] if part == "offers" else {"scores": [0, 0], "winners": []}
    path = tmp_path / "edited.json.xz"
    path.write_bytes(lzma.compress(json.dumps(frozen).encode()))
    with pytest.raises(AssertionError, match=complaint):
        replay(path)
