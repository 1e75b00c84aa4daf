from textwrap import indent

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import junk_rules as jr
from junk_rules.environments.actions import Actions
from junk_rules.pettingzoo import env
from tests import secret_toy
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


def started(main, **options):
    table = env(secret_toy.files(main, **options), players=4)
    table.reset(seed=1)
    return table


def seen(table, seat):
    return table.observe(f"player_{seat}")["observation"].tobytes()


def who_can_tell(one, other):
    """The seats whose observations differ between two ways of setting up, which one game picks between."""
    main = f"if rounds = 1:\n  {one}\nelse:\n  {other}\n"
    main = f"shuffle deck\nphase round:\n{indent(main + secret_toy.WAIT, '  ')}"
    tables = [env(secret_toy.files(main), 4, settings={"rounds": rounds}) for rounds in (1, 2)]
    for table in tables:
        table.reset(seed=1)
    setting = tables[0].observation_names.index("variable rounds")
    views = [[np.delete(table.observe(agent)["observation"], setting) for table in tables] for agent in table.agents]
    return [seat for seat, pair in enumerate(views) if not np.array_equal(*pair)]


@pytest.mark.parametrize(
    ("one", "other", "seats"),
    [
        ("set bid to 1", "set bid to 2", [0]),
        ("reveal bid to next(you)", "reveal bid to you", [1]),
        ("add 1 to tricks", "add 1 to next(you).tricks", [0, 1, 2, 3]),
        ('move card("Axe") to stash', 'move card("Bow") to stash', [0, 2]),
        ('move [card("Axe"), card("Bow")] to rack', 'move [card("Bow"), card("Axe")] to rack', [1, 2, 3]),
        ("have next(you) sit out until round ends", "have next(you) leave the game", [0, 1, 2, 3]),
        *[
            (f'move card("Axe") to {zone}\n  reveal whether it is gem for {zone}', f'move card("Axe") to {zone}', seats)
            for zone, seats in (("rack", [0, 1, 2, 3]), ("hand", [1, 2, 3]))
        ],
    ],
)
def test_an_observation_differs_for_those_who_know(one, other, seats):
    assert who_can_tell(one, other) == seats


def test_unseen_cards_are_told_apart_by_position():
    table = started("shuffle deck\ndeal 3 from deck to rack\nchoose c from rack: move c to discard")
    mask = table.observe("player_0")["action_mask"]
    assert [table.action_names[index] for index in np.flatnonzero(mask)] == [f"position: {n}" for n in (1, 2, 3)]


def test_no_agent_observes_an_answer_at_once_and_the_reward_is_the_score():
    table = started(secret_toy.BIDDING + "finish with scores it.bid", goal="score")
    before = [seen(table, seat) for seat in (2, 3)]
    for bid in "5678":
        assert bid > "6" or [seen(table, seat) for seat in (2, 3)] == before
        table.step(table.action_names.index(f"digit: {bid}"))
    assert list(table.rewards.values()) == [5, 6, 7, 8]


@pytest.mark.parametrize(
    ("teams", "winners", "rewards"), [(2, "you", [1, -1, 1, -1]), (1, "you", [1] * 4), (1, "[]", [-1] * 4)]
)
def test_a_team_is_rewarded_as_one(teams, winners, rewards):
    assert list(started(f"finish with winners {winners}", teams=teams).rewards.values()) == rewards


@pytest.mark.parametrize(("name", "size"), [("kuhn", 37), ("dominion", 634)])
def test_a_game_with_no_such_secrets_has_no_room_for_them(name, size):
    table = env(name)
    assert table.observation_names.index(f"chosen so far: {table.action_names[0]}") == size
