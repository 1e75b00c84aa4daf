import pickle
from random import Random
from textwrap import indent

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

import junk_rules as jr
from junk_rules.environments.actions import Actions
from junk_rules.pettingzoo import env
from tests.support import secret_toy
from tests.support.games import GAMES, load, positions


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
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


def differing(one, other):
    pairs = zip(
        one.observation_names, *(table.observe("player_0")["observation"] for table in (one, other)), strict=True
    )
    return [name for name, first, second in pairs if first != second and name != "variable rounds"]


def asked_one_of(first, second):
    main = f"move deck to discard\nif rounds = 1:\n  {first}: stop\nelse:\n  {second}: stop"
    tables = [env(secret_toy.files(main), 4, settings={"rounds": rounds}) for rounds in (1, 2)]
    for table in tables:
        table.reset(seed=1)
    return differing(*tables)


def test_the_question_is_in_the_observation():
    keep, lose = (f'choose c from discard asking "{verb} which?"' for verb in ("Keep", "Lose"))
    assert sorted(asked_one_of(keep, lose)) == ["question: Keep which?", "question: Lose which?"]
    assert asked_one_of(keep, keep) == []
    assert asked_one_of('may "Pay {1}?"', 'may "Pay {2}?"') == ["question's number: 1"]
    assert asked_one_of('may "Help {you}?"', 'may "Help {next(you)}?"') == [
        "question names: seat 0",
        "question names: seat 1",
    ]
    assert asked_one_of(*(f"choose up to {most} cs from discard" for most in (1, 2))) == ["question's picks: most"]


@pytest.mark.parametrize("name", GAMES)
def test_every_action_and_every_part_of_an_observation_has_a_name_of_its_own(name):
    table = env(name)
    assert len(set(table.action_names)) == table.action_space("player_0").n
    assert len(set(table.observation_names)) == table.observation_space("player_0")["observation"].shape[0]


def test_the_names_of_an_observation_say_what_is_there():
    table = env("munchkin", 3)
    table.reset(seed=1)
    found, view = (
        dict(zip(table.observation_names, table.observe("player_1")["observation"], strict=True)),
        table._state.view(1),
    )
    hand = next(zone for zone in view["zones"] if (zone["name"], zone["owner"]) == ("hand", 1))
    assert (found["observer: seat 1"], found["value strength of seat 2"], found["zone hand of seat 1: count"]) == (
        1,
        1,
        8,
    )
    assert all(found[f"zone hand of seat 1: {card['name']}"] for card in hand["cards"])


def play_out(table, rng):
    """Gives each agent's reward, and all that was observed."""
    rewards, observed = {}, []
    for agent in table.agent_iter():
        observation, rewards[agent], terminated, truncated, _ = table.last()
        observed.append(observation["observation"].tobytes())
        table.step(None if terminated or truncated else rng.choice(np.flatnonzero(observation["action_mask"])))
    return rewards, observed


@pytest.mark.parametrize(("reward", "paid"), [("score", 2), ("win", 1), (None, 1)])
def test_the_reward_may_be_the_score(reward, paid):
    table = env("kuhn", reward=reward)
    table.reset(seed=1)
    for label in ("menu: Bet", "menu: Call"):
        table.step(table.action_names.index(label))
    assert sorted(table.rewards.values()) == [-paid, paid]


class Folder:
    def choose(self, state):
        return state.options[0]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_bots_play_the_other_seats():
    table = env("kuhn", reward="score", opponents=Folder())
    table.reset(seed=1)
    table.step(table.action_names.index("menu: Bet"))
    assert (table.possible_agents, table.rewards) == (["player_0"], {"player_0": 1})
    assert env("hearts", opponents={0: "greedy", 2: "random"}).possible_agents == ["player_1", "player_3"]
    for opponents in ("greedy", {0: "random", 1: "greedy"}):
        api_test(env("hearts", opponents=opponents), num_cycles=30)
        seed_test(lambda opponents=opponents: env("hearts", opponents=opponents), num_cycles=30)


def test_a_game_in_which_no_agent_is_asked_is_dealt_again():
    table = env(secret_toy.files('roll 4 as n\nif n = 1:\n  may "Well?": stop'), 4, opponents="random")
    for seed in range(10):
        table.reset(seed=seed)
        assert table.observe("player_0")["action_mask"].sum() == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"reward": "points"}, "`reward` is"),
        ({"opponents": "gredy"}, "Did you mean `greedy`"),
        ({"opponents": {2: "greedy"}}, "a seat is a number from 0 to 1"),
        ({"opponents": {0: "greedy", 1: "greedy"}}, "leave a seat"),
        ({"opponents": ["greedy"]}, "a mapping from seats"),
        ({"opponents": Folder}, "is a bot"),
    ],
)
def test_a_wrong_argument(options, words):
    with pytest.raises(jr.UsageError, match=words):
        env("kuhn", **options)


def test_an_environment_pickles_in_the_middle_of_a_game():
    table = env("junking", 3, settings={"games": 1}, opponents={2: "random"})
    table.reset(seed=1)
    for _ in range(9):
        table.step(np.argmax(table.last()[0]["action_mask"]))
    assert play_out(pickle.loads(pickle.dumps(table)), Random(1)) == play_out(table, Random(1))


@pytest.mark.parametrize("processes", [0, 2])
def test_it_runs_under_supersuits_vectoriser_and_its_copies_play_different_games(processes):
    supersuit = pytest.importorskip("supersuit")
    one = supersuit.pettingzoo_env_to_vec_env_v1(turn_based_aec_to_parallel(env("hearts", opponents="random")))
    many = supersuit.concat_vec_envs_v1(one, 4, num_cpus=processes, base_class="gymnasium")
    observations, ended = many.reset()[0], 0
    assert len({row.tobytes() for row in observations["observation"]}) == 4
    for _ in range(20):
        observations, _, terminated, _, _ = many.step(np.argmax(observations["action_mask"], axis=1))
        ended += terminated.sum()
    many.close()
    assert ended >= 4


def test_it_runs_under_supersuits_vectoriser_for_turns():
    many = pytest.importorskip("supersuit").vectorize_aec_env_v0(env("kuhn"), 3)
    many.reset(seed=1)
    paid = 0
    for _ in range(10):
        many.step([np.argmax(each["action_mask"]) for each in many.observe(many.agent_selection)])
        paid += np.abs(many.rewards["player_0"]).sum()
    assert paid >= 3
