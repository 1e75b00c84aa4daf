"""At the end of a game, a view says what each score is made of."""

import pytest

import junk_rules as jr
from junk_rules.base.resources import bundled_games
from tests.support.games import GAMES, load, usual_count

WITH_PARTS = ["clank", "dominion", "gin_rummy", "hanabi", "hearts", "junking"]


def test_every_bundled_game_has_a_look():
    assert [name for name, folder in bundled_games().items() if not (folder / "look.yaml").is_file()] == []
    assert [name for name in GAMES if load(name).describe()["look"]["score"]["values"]] == WITH_PARTS


@pytest.mark.parametrize("name", WITH_PARTS)
@pytest.mark.parametrize("seed", range(3))
def test_the_parts_add_up_to_the_score_and_come_only_at_the_end(name, seed):
    state, bot = load(name).start(usual_count(name), seed), jr.bot("greedy", seed)
    assert "score_parts" not in state.view(0)
    while not state.is_over:
        state.choose(bot.choose(state))
    parts = state.view(None)["score_parts"]
    assert [sum(each.values()) for each in parts] == list(state.result.scores)
    assert state.view(0)["score_parts"] == parts
