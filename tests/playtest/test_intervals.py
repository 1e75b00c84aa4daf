"""Intervals are by game, and cover the truth as often as they say.

In the game here, one die sets how many questions there are, how wide they are and what all players score. So what
happens within one game is far from independent. Every true figure is worked out by listing all that can happen.
"""

from collections import Counter
from itertools import permutations, product
from random import Random
from statistics import fmean

import pytest
from scipy import stats

import junk_rules as jr
from junk_rules.playtest import statistics
from junk_rules.playtest.experiments import stopping
from junk_rules.playtest.experiments.pairs import Pairs
from tests.support.balance_toy import covers
from tests.support.games import load

POINTS = {"Gold": 3, "Tin": 1, "Clay": 0, "Gem": 2}
DECK = ["Gold", "Gold", "Tin", "Tin", "Clay"]
FILES = {
    "game.yaml": """\
format: 1
name: Lots
players: {min: 3, max: 3}
settings: {head_start: {default: 0, min: 0, max: 1}}
zones: {deck: {}, hand: {per: player, seen_by: owner}}
variables: {luck: {per: player}}
types: {card: {starts_in: deck, fields: {points: number}}}
""",
    "cards/a.yaml": "cards: [{name: Gold, points: 3, copies: 2}, {name: Tin, points: 1, copies: 2}, {name: Clay}]",
    "rules/a.rules": """\
to play the game:
  shuffle deck
  have players deal 1 from deck to hand
  roll 6 as mood
  repeat mood times:
    choose n from range(0, mood)
  add head_start to luck
  have players:
    roll 3 as pips
    add pips + mood to luck
  finish with scores sum(it.hand.points) + it.luck
""",
}
REPEATS = 2_000


def every_game(deals, head_start=0):
    """Each as the cards, the scores less the mood, and the shares of the win. All are as likely."""
    for cards, dice in product(deals, product((1, 2, 3), repeat=3)):
        scores = [
            POINTS[card] + pips + head_start * (seat == 0)
            for seat, (card, pips) in enumerate(zip(cards, dice, strict=True))
        ]
        yield cards, scores, [(score == max(scores)) / scores.count(max(scores)) for score in scores]


def wins_when_drawn(games, name):
    return fmean(share for cards, _, shares in games for card, share in zip(cards, shares, strict=True) if card == name)


def assert_coverage(hits):
    shares = {name: count / REPEATS for name, count in hits.items()}
    print(shares)
    assert {name: share for name, share in shares.items() if not 0.92 <= share <= 0.98} == {}


@pytest.mark.long
def test_the_intervals_of_a_report_cover_the_truth():
    game, games, hits = jr.load(FILES), list(every_game(permutations(DECK, 3))), Counter()
    for seed in range(REPEATS):
        data = jr.simulate(game, 90, bots=[jr.bot("random"), "random", "random"], seed=seed, jobs=1).to_dict()
        gold = data["cards"][0]
        checks = {
            "wins of a seat": (data["seats"][0]["wins"], 1 / 3),
            "wins of a bot with two seats": (data["bots"][1]["wins"], 1 / 3),
            "drawn": (gold["drawn"], 2 / 5),
            "wins when drawn": (gold["wins_when_drawn"], wins_when_drawn(games, "Gold")),
            "length": (data["length"], 3.5),
            "branching": (data["branching"], sum(mood * (mood + 1) for mood in range(1, 7)) / 21),
            "score": (data["score"], fmean(fmean(scores) for _, scores, _ in games) + 3.5),
            "spread": (data["spread"], fmean(max(scores) - min(scores) for _, scores, _ in games)),
        }
        hits.update({name: covers(*check) for name, check in checks.items()})
    assert_coverage(hits)


@pytest.mark.long
def test_the_intervals_of_a_trial_cover_the_truth_though_it_stops_when_it_likes():
    game, hits = jr.load(FILES, [{"a.yaml": "cards: [{name: Gem, points: 2}]"}]), Counter()
    wins, margins = [], []
    for peer in ("Gold", "Tin", "Clay"):
        rest = DECK.copy()
        rest.remove(peer)
        arms = [list(every_game((card, *others) for others in permutations(rest, 2))) for card in ("Gem", peer)]
        wins.append([fmean(shares[0] for _, _, shares in arm) for arm in arms])
        margins.append(POINTS["Gem"] - POINTS[peer])
    for seed in range(REPEATS):
        found = jr.simulate(game, 70, bots="random", seed=seed, jobs=1, trial="Gem").to_dict()["trial"]
        checks = {
            "wins with the card": (found["wins_with_card"], fmean(own for own, _ in wins)),
            "paired wins": (found["difference"], fmean(own - other for own, other in wins)),
            "paired margin": (found["margin_difference"], fmean(margins)),
        }
        hits.update({name: covers(*check) for name, check in checks.items()})
    assert_coverage(hits)


@pytest.mark.long
def test_the_intervals_of_a_comparison_cover_the_truth():
    old, new = (list(every_game(permutations(DECK, 3), head_start)) for head_start in (0, 1))
    game, hits = jr.load(FILES), Counter()
    for seed in range(REPEATS):
        data = jr.compare(game, new_settings={"head_start": 1}, games=100, bots="random", seed=seed, jobs=1).to_dict()
        spreads = [fmean(max(scores) - min(scores) for _, scores, _ in games) for games in (new, old)]
        checks = {
            "paired wins of a seat": (data["effects"]["seats"][0], fmean(shares[0] for _, _, shares in new) - 1 / 3),
            "paired mean": (data["effects"]["spread"], spreads[0] - spreads[1]),
            "paired wins when drawn": (
                data["cards"][1]["wins_when_drawn"],
                wins_when_drawn(new, "Tin") - wins_when_drawn(old, "Tin"),
            ),
        }
        hits.update({name: covers(row["difference"], truth) for name, (row, truth) in checks.items()})
    assert_coverage(hits)


@pytest.mark.long
def test_looking_again_and_again_flags_no_more_than_one_fair_card_in_twenty():
    rng, looks, flagged = Random(1), stopping.looks(400), 0
    for _ in range(2 * REPEATS):
        pairs = Pairs()
        pairs.scores_only_the_win = False
        for look in looks:
            while pairs.count < look:
                margins = rng.randint(-9, 9), rng.randint(-9, 9)
                pairs["margin"][margins] += 1
                pairs["wins"][margins[0] > 4, margins[1] > 4] += 1
                pairs.count += 1
            finding = stopping.read(pairs, len(looks), look == looks[-1], counts_if_small=True, has_wins=True).finding
            if finding != "open":
                break
        flagged += finding in ("strong", "weak")
    print(flagged / (2 * REPEATS))
    assert stats.binomtest(flagged, 2 * REPEATS, 0.05, alternative="greater").pvalue > 0.05


@pytest.mark.parametrize("freedom", [1, 2, 5, 9, 29, 500])
def test_students_t_agrees_with_scipy(freedom):
    for alpha in (0.05, 0.001) if freedom >= 9 else (0.05,):
        assert statistics.t_quantile(alpha, freedom) == pytest.approx(stats.t.isf(alpha / 2, freedom), rel=0.002)


def test_a_paired_difference_agrees_with_scipy():
    rng = Random(1)
    first = [rng.randint(0, 30) for _ in range(25)]
    second = [each + rng.randint(-3, 2) for each in first]
    ours, theirs = statistics.Paired(zip(first, second, strict=True)).difference(), stats.ttest_rel(first, second)
    assert ours.ends() == pytest.approx(theirs.confidence_interval(), abs=1e-3)
    assert ours.p_value == pytest.approx(theirs.pvalue, rel=0.05)


def test_values_that_are_alike_within_a_game_count_as_one():
    values = [3, -1, 4, 1, 5, 9, 2, 6]
    sums = statistics.Sums(
        *map(sum, zip(*(statistics.Sums.of_one_game(50, 50 * each) for each in values), strict=True))
    )
    assert sums.estimate().ends() == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval(), abs=1e-2)
    together, alone = statistics.rate_by_game({(4, 4): 30, (4, 0): 70}), statistics.rate(30, 100)
    assert (together["n"], together["low"]) == (400, pytest.approx(alone["low"], abs=0.001))


def test_a_figure_that_is_fixed_by_construction_has_no_interval():
    report = jr.simulate(load("hearts"), 30, bots="random", seed=1, jobs=1)
    data = report.to_dict()
    assert data["bots"][0]["wins"] == {"n": 120, "rate": 0.25, "low": 0.25, "high": 0.25, "fixed": True}
    assert "fixed" not in data["seats"][0]["wins"]
    kuhn = jr.simulate(load("kuhn"), 9, bots="random", seed=1, jobs=1)
    assert (kuhn.to_dict()["score"]["fixed"], kuhn.to_dict()["bots"][0]["wins"]["fixed"]) == (True, True)
    assert "always 2" in str(kuhn)
    assert "each random" not in str(kuhn)
