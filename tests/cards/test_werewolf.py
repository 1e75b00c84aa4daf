"""In Werewolf each seat knows its own share of the secrets, and no more."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.support.games import faces_in, load, view

SEATS = range(7)
ATTACK, SEE = "Whom do you attack?", "Whose role do you see?"


def start(wolves, seer, **options):
    """The first seed's game that deals these roles. Were they placed, samples would mix them with those in the box."""
    wanted = ["Werewolf" if seat in wolves else "Seer" if seat == seer else "Villager" for seat in SEATS]
    games = (load("werewolf").start(7, seed, **options) for seed in range(5000))
    return next(state for state in games if roles(state) == wanted)


def roles(state):
    return [(faces_in(state, "role", seat) or faces_in(state, "graveyard", seat))[0] for seat in SEATS]


def holders(state, role):
    return tuple(seat for seat, held in enumerate(roles(state)) if held == role)


def point_at(state, target, seat=None):
    state.choose(f"player:{target}", seat=seat)


def told(state, seat):
    """All that a seat can get out of a state."""
    samples = [state.sample(seat, seed) for seed in range(2)]
    drawn = [(roles(sample), sample.player, sample.prompt, view(sample, seat)) for sample in samples]
    return view(state, seat), state.log(seat), drawn


def story(wolves, seer, ask_always):
    """What seat 0 is told at each step of two nights and a day, in which seats 5 and 6 die and the vote is tied."""
    state, rng, steps = start(wolves, seer, ask_always=ask_always), Random(str((wolves, seer))), []
    for victim in (5, 6):
        for step, prompt in enumerate([ATTACK, ATTACK, SEE]):
            assert state.prompt == prompt
            steps.append(told(state, 0))
            if step == 1:
                point_at(state, victim)
            else:
                state.choose(rng.choice(state.options))
        if victim == 5:
            for seat, target in {3: 4, 4: 6, 6: 0, 0: 1, 1: 2, 2: 3}.items():
                steps.append(told(state, 0))
                point_at(state, target, seat)
    return [*steps, told(state, 0)]


@pytest.mark.parametrize("ask_always", [False, True])
def test_a_villagers_views_logs_and_samples_are_the_same_whoever_the_wolves_and_the_seer_are(ask_always):
    suspects = range(1, 5)
    casts = [(wolves, seer) for wolves in combinations(suspects, 2) for seer in suspects if seer not in wolves]
    first, *others = (story(wolves, seer, ask_always) for wolves, seer in casts)
    assert first[0] == first[1] == first[2]  # Nor can a villager tell how far the night has got.
    for other in others:
        assert other == first


@pytest.mark.parametrize("answers", range(3))
def test_a_villagers_samples_at_night_ask_a_wolf_who_is_a_true_one_only_by_chance(answers):
    state, true_wolves = start(wolves=(2, 5), seer=3), 0
    for _ in range(answers):
        state.choose(state.options[0])
    packs = Counter()
    for seed in range(600):
        sample = state.sample(0, seed)
        assert sample.player in holders(sample, "Werewolf")
        packs[holders(sample, "Werewolf")] += 1
        true_wolves += sample.player in (2, 5)
    assert set(packs) == set(combinations(range(1, 7), 2))
    assert max(packs.values()) < 65  # 40 each, give or take 6
    assert 160 < true_wolves < 240  # The first wolf is in seat 2 or 5 in 5 of the 15 packs: 200, give or take 12.


def random_steps(seed):
    state, rng = load("werewolf").start(7, seed), Random(seed)
    while not state.is_over:
        yield state, (option := rng.choice(state.options))
        state.choose(option)


def test_a_wolfs_samples_keep_the_other_wolves_and_draw_the_seer_again():
    other_seers = 0
    for seed in range(8):
        for step, (state, _) in enumerate(random_steps(seed)):
            for wolf in holders(state, "Werewolf"):
                sample = state.sample(wolf, step)
                assert holders(sample, "Werewolf") == holders(state, "Werewolf")
                assert view(sample, wolf) == view(state, wolf)
                other_seers += holders(sample, "Seer") != holders(state, "Seer")
    assert other_seers > 50


def test_the_seers_samples_keep_what_the_seer_has_seen_and_draw_the_rest_again():
    other_packs = most_seen = 0
    for seed in range(12):
        seen = set()
        for step, (state, option) in enumerate(random_steps(seed)):
            (seer,) = holders(state, "Seer")
            sample = state.sample(seer, step)
            assert all(roles(sample)[seat] == roles(state)[seat] for seat in {seer, *seen})
            assert view(sample, seer) == view(state, seer)
            other_packs += holders(sample, "Werewolf") != holders(state, "Werewolf")
            most_seen = max(most_seen, len(seen))
            if state.prompt == SEE:
                seen.add(option.targets[0].value)
    assert other_packs > 50
    assert most_seen > 1


@pytest.mark.parametrize("players", range(5, 11))
def test_random_games_end_with_one_whole_side_winning(players):
    sides = set()
    for seed in range(60):
        state, rng = load("werewolf").start(players, seed), Random(seed)
        pack = {seat for seat in range(players) if faces_in(state, "role", seat) == ["Werewolf"]}
        for _ in range(players * (players + 4)):  # Every night takes a life.
            if not state.is_over:
                state.choose(rng.choice(state.options))
        assert set(state.result.winners) in (pack, set(range(players)) - pack)
        sides.add(set(state.result.winners) == pack)
    assert True in sides


def test_the_end_shows_every_role():
    state, rng = load("werewolf").start(7, 1), Random(1)
    while not state.is_over:
        state.choose(rng.choice(state.options))
    zones = [zone for zone in state.view(None)["zones"] if zone["name"] in ("role", "graveyard")]
    assert [card["name"] for zone in sorted(zones, key=lambda zone: zone["owner"]) for card in zone["cards"]] == roles(
        state
    )
