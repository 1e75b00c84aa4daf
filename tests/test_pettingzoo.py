import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import junk_rules as jr
from junk_rules.environments.encoding import Actions
from junk_rules.pettingzoo import env
from tests.games import GAMES, load, positions


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests(name):
    api_test(env(name), num_cycles=150)
    seed_test(lambda: env(name), num_cycles=150)


@pytest.mark.parametrize("name", GAMES)
def test_every_option_has_a_spelling_of_its_own_that_never_changes(name):
    actions, spellings = Actions(load(name)._program), {}
    for state in positions(name, seed=1, most=400):
        spelt = [tuple(actions.spell(option)) for option in state.options]
        assert len(set(spelt)) == len(spelt)
        for option, parts in zip(state.options, spelt, strict=True):
            assert spellings.setdefault(parts, option.id) == option.id


def test_observations_hide_the_other_hand_and_rewards_go_to_the_winner():
    table, seen = env("kuhn"), set()
    for seed in range(40):
        table.reset(seed=seed)
        seen.add(table.observe("player_0")["observation"].tobytes())
    assert len(seen) == 3
    assert not table.observe("player_1")["action_mask"].any()
    with pytest.raises(jr.IllegalChoice):
        table.step(int(np.argmin(table.observe("player_0")["action_mask"])))
    for label in ("menu: Bet", "menu: Fold"):
        table.step(table.action_names.index(label))
    assert table.rewards == {"player_0": 1, "player_1": -1}
