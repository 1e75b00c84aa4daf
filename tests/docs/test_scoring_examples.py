"""The two worked examples in docs/sets.md, taken from the page and checked against published counts and RLCard."""

import json
import re
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest
from rlcard.games.limitholdem.utils import compare_hands

import junk_rules as jr
from tests.support.folders import ROOT

PAGE = ROOT / "docs" / "sets.md"
CRIBBAGE, POKER = "A hand of Cribbage", "The best five of seven in poker"
RANKS, SUITS = "A23456789TJQK", "cdhs"
DECK = [rank + suit for rank in RANKS for suit in SUITS]

GAME = """
format: 1
name: Example
players: {min: 1, max: 1}
zones:
  deck: {seen_by: everyone}
types:
  card:
    starts_in: deck
    fields: {suit: {one_of: [c, d, h, s]}, rank: number, points: number}
"""

# Steven S. Lumetta, "Amusing Cribbage Facts": how many of the 12,994,800 hands have each score from 0 to 29.
CRIBBAGE_COUNTS = [
    *(1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224),
    *(388740, 51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0),
    *(8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4),
]

# How many of the 2,598,960 hands are in each category, from a high card to a straight flush.
POKER_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]


def example(heading):
    return re.search(rf"^### {heading}\n.*?^```rules\n(.*?)^```", PAGE.read_text("utf-8"), re.M | re.S)[1]


@cache
def game_asking(heading, size, value):
    """A game in which the player picks some cards, `cs`, and is told the value."""
    ranks = {rank: number for number, rank in enumerate(RANKS, 1)} | ({"A": 14} if heading == POKER else {})
    cards = [{"name": c, "suit": c[1], "rank": ranks[c[0]], "points": min(ranks[c[0]], 10)} for c in DECK]
    play = f'to play the game:\n  choose {size} cs from deck\n  say "{{{value}}}"\n  finish with scores 0\n'
    files = {"game.yaml": GAME, "cards/deck.json": json.dumps({"cards": cards})}
    return jr.load(files | {"rules/example.rules": example(heading), "rules/game.rules": play})


def ask(heading, value, cards):
    state = game_asking(heading, len(cards), value).start(1, 0)
    for card in cards:
        state.choose(next(option for option in state.options if option.label == card))
    return next(entry.text for entry in state.log(0) if entry.event == "say")


@pytest.mark.parametrize("heading", [CRIBBAGE, POKER])
def test_an_example_is_at_most_12_lines_of_120_characters(heading):
    lines = [line for line in example(heading).splitlines() if line]
    assert len(lines) <= 12
    assert max(map(len, lines)) <= 120


# Cribbage


def hand_score(cards):
    """The last card is the starter."""
    return int(ask(CRIBBAGE, "hand_score(cs - last(cs), last(cs))", cards))


@pytest.mark.parametrize(
    ("cards", "score"),
    [
        ("5c 5d 5h Js 5s", 29),
        ("5c 5d 5h 5s Js", 28),  # The starter itself is not nobs.
        ("4c 4d 5h 6s 6c", 24),
        ("Ac Ad 2h 3s 3c", 16),
        ("Ac 2d 3h 4s 5c", 7),
        ("9c Td Jh Qs 2c", 4),
        ("Qc Kd Ah 2s 8c", 0),  # Aces are low.
        ("2c 4c 6c 8c Kc", 5),
        ("2c 4c 6c 8c Kd", 4),
        ("2c 4c 6c 8d Kc", 0),  # A flush needs all four cards of the hand.
        ("2c 4d 6h Js 8s", 1),
    ],
)
def test_a_known_hand_of_cribbage(cards, score):
    assert hand_score(cards.split()) == score


def test_no_hand_near_the_top_scores_19_or_25_to_27():
    rng, rich = Random(0), [card for card in DECK if card[0] in "456J"]
    scores = {hand_score(rng.sample(rich, 5)) for _ in range(300)}
    assert {17, 20, 21, 24} <= scores
    assert not scores & {19, 25, 26, 27}


def cribbage_classes():
    """Gives one hand for all those with the same ranks, flush and nobs, and how many they are."""
    hands, weights = {}, Counter()
    for held in combinations(DECK, 4):
        ranks, suits = "".join(card[0] for card in held), {card[1] for card in held}
        for starter in DECK:
            if starter not in held:
                key = ranks, starter[0], len(suits) == 1, suits == {starter[1]}, "J" + starter[1] in held
                hands.setdefault(key, (*held, starter))
                weights[key] += 1
    return [(hands[key], weight) for key, weight in weights.items()]


@pytest.mark.long
def test_all_hands_of_cribbage_have_the_published_scores():
    counts = Counter()
    for cards, weight in cribbage_classes():
        counts[hand_score(cards)] += weight
    assert counts.total() == 12_994_800
    assert [counts[score] for score in range(30)] == CRIBBAGE_COUNTS


# Poker


def rating(five):
    return tuple(map(int, re.findall(r"\d+", ask(POKER, "rating(cs)", five))))


def best_five(seven):
    return re.findall(r"\b[2-9TJQKA][cdhs]\b", ask(POKER, "best_five(cs)", seven))


def showdown(mine, board, yours):
    """Whether each of the two players wins or ties."""
    ratings = "rating(best_five(bottom(cs, 7)))", "rating(best_five(top(cs, 7)))"
    value = "if {0} > {1} then 1 else if {0} < {1} then 2 else 0".format(*ratings)
    return [[1, 1], [1, 0], [0, 1]][int(ask(POKER, value, [*mine, *board, *yours]))]


def test_the_pages_rating_is_right():
    assert f"`{list(rating(['Kc', '4c', 'Ah', 'Kd', '4s']))}`" in PAGE.read_text("utf-8")


def test_known_hands_of_poker_are_in_order():
    hands = [
        *("7c 5d 4h 3s 2c", "Qc Kd Ah 2s 3c", "2c 2d Ah Ks Qc", "3c 3d 2h 4s 5c", "3c 3d 2h 2s Ac", "4c 4d 2h 2s 3c"),
        *("2c 2d 2h 3s 4c", "Ac 2d 3h 4s 5c", "2c 3d 4h 5s 6c", "Tc Jd Qh Ks Ac", "2c 3c 4c 5c 7c", "2c 2d 2h As Ac"),
        *("3c 3d 3h 2s 2c", "2c 2d 2h 2s 3c", "Ac 2c 3c 4c 5c", "2c 3c 4c 5c 6c", "Tc Jc Qc Kc Ac"),
    ]
    assert all(low < high for low, high in pairwise(rating(hand.split()) for hand in hands))


@pytest.mark.parametrize(
    ("seven", "five"),
    [
        ("Ac 2d 3h 4s 5c Kd Kh", "Ac 2d 3h 4s 5c"),
        ("Ac 2d 3h 4s 5c 6d Kh", "2d 3h 4s 5c 6d"),
        ("9c 9d 6h 6s 3c 3d Qh", "9c 9d 6h 6s Qh"),
        ("4c 5c 6c 7c 8d Kc 2c", "4c 5c 6c 7c Kc"),
    ],
)
def test_the_best_five_of_a_known_seven(seven, five):
    assert best_five(seven.split()) == five.split()


@pytest.mark.parametrize("deals", [45, pytest.param(2000, marks=pytest.mark.long)])
def test_showdowns_agree_with_rlcard(deals):
    """Short decks make the rare categories common: one has few ranks, and one has two suits."""
    decks = [DECK, [card for card in DECK if card[0] in "A23456"], [card for card in DECK if card[1] in "cd"]]
    outcomes = set()
    for seed in range(deals):
        cards = Random(seed).sample(decks[seed % 3], 9)
        theirs = compare_hands([[card[::-1].upper() for card in seven] for seven in (cards[:7], cards[2:])])
        assert showdown(cards[:2], cards[2:7], cards[7:]) == theirs, cards
        outcomes.add(tuple(theirs))
    assert len(outcomes) == 3


def poker_classes():
    """Gives one hand for all those that tie, and how many they are."""
    for ranks in combinations_with_replacement(RANKS, 5):
        sizes = Counter(ranks).values()
        ways = prod(comb(4, size) for size in sizes)
        if len(sizes) == 5:
            yield [rank + "c" for rank in ranks], 4
            ways -= 4
        if ways:
            yield [rank + suit for rank, suit in zip(ranks, SUITS + SUITS[0], strict=True)], ways


@pytest.mark.long
def test_all_hands_of_poker_are_in_the_published_categories():
    rated = [(rating(five), weight) for five, weight in poker_classes()]
    assert len(rated) == len(dict(rated)) == 7462
    assert [sum(weight for found, weight in rated if found[0] == category) for category in range(9)] == POKER_COUNTS
