"""Gin Rummy against OpenSpiel, and how well its advice plays.

OpenSpiel refuses two legal moves, which the package allows. `missed_knock` and `missed_layoffs` say just when.
"""

from collections import Counter
from random import Random

import pyspiel
import pytest
from pyspiel import gin_rummy

import junk_rules as jr
from tests.support.games import faces_in, load

UTILS, Phase = gin_rummy.GinRummyUtils(13, 4, 10), gin_rummy.Phase
UPCARD, STOCK = gin_rummy.DRAW_UPCARD_ACTION, gin_rummy.DRAW_STOCK_ACTION
PASS, KNOCK, FIRST_MELD = gin_rummy.PASS_ACTION, gin_rummy.KNOCK_ACTION, gin_rummy.MELD_ACTION_BASE
RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
CARDS = [f"{rank} of {suit}" for suit in ["Spades", "Clubs", "Diamonds", "Hearts"] for rank in RANKS]
ACTIONS = {"Take the upcard": UPCARD, "Draw from the stock": STOCK, "Pass": PASS, "Done": PASS, "Knock": KNOCK}
ACTIONS |= {verb + name: card for card, name in enumerate(CARDS) for verb in ["", "Discard ", "Lay off "]}
PROMPTS = {
    Phase.FIRST_UPCARD: "Will you take the first upcard?",
    Phase.DRAW: "Draw a card",
    Phase.DISCARD: "Discard a card, or knock",
    Phase.WALL: "Will you knock with the last upcard?",
}


# Our moves, as OpenSpiel's actions


def cards_in(state, zone, seat=0):
    return [ACTIONS[name] for name in faces_in(state, zone, seat)]


def after(state, option):
    state = state.clone()
    state.choose(option)
    return state


def melds_on_offer(state, option):
    """Tries the picks that "Lay down a meld" leads to, and gives a way to each meld."""
    seat, ways, tried = state.player, {}, set()
    hand = set(cards_in(state, "hand", seat))

    def explore(state, way):
        if meld := hand - set(cards_in(state, "hand", seat)):
            ways[FIRST_MELD + UTILS.meld_to_int(sorted(meld))] = way
            return
        for pick in state.options:
            if (labels := frozenset([*way, pick.label])) not in tried:
                tried.add(labels)
                explore(after(state, pick), [*way, pick.label])

    explore(after(state, option), [option.label])
    return ways


def moves_of(state):
    """The labels to choose for each action that is legal."""
    moves = {}
    for option in state.options:
        if option.label == "Lay down a meld":
            moves |= melds_on_offer(state, option)
        else:
            moves[ACTIONS[option.label]] = [option.label]
    return moves


def their_prompt(theirs):
    """What we ask where OpenSpiel now stands."""
    phase, seat = theirs.current_phase(), theirs.current_player()
    if phase == Phase.KNOCK and len(theirs.hands()[seat]) == 11:
        return "Discard a card to knock"
    if phase == Phase.LAYOFF and not theirs.finished_layoffs():
        return f"Lay off cards on Player {2 - seat}'s melds"
    if phase == Phase.FIRST_UPCARD and all(theirs.pass_on_first_upcard()):
        return None
    return PROMPTS.get(phase, "Lay down your melds")


# Where OpenSpiel differs


def without(hand, cards):
    return [card for card in hand if card not in cards]


def least(hand):
    """Unlike `min_deadwood`, this does not leave out one card of eleven."""
    return UTILS.total_card_value(without(hand, [card for meld in UTILS.best_meld_group(hand) for card in meld]))


def missed_knock(theirs):
    """OpenSpiel melds all eleven cards first and then discards, which is not always the best way to meld ten."""
    hand, phase = theirs.hands()[theirs.current_player()], theirs.current_phase()
    if phase not in (Phase.DISCARD, Phase.WALL) or KNOCK in theirs.legal_actions():
        return set()
    return {KNOCK} if UTILS.legal_discards([*hand, theirs.upcard()] if phase == Phase.WALL else hand, 10) else set()


def missed_layoffs(theirs):
    """OpenSpiel lets only two cards be laid off on each end of a run."""
    if theirs.current_phase() != Phase.LAYOFF or theirs.finished_layoffs():
        return set()
    seat, laid = theirs.current_player(), set(theirs.layoffs())
    melds = [UTILS.int_to_meld[meld] for meld in theirs.layed_melds()[1 - seat]]
    runs = [meld for meld in melds if UTILS.is_suit_meld(meld)]
    thirds = {
        end + 3 * step
        for run in runs
        for end, step in [(min(run), -1), (max(run), 1)]
        if {end + step, end + 2 * step} <= laid and (end + 3 * step) // 13 == end // 13
    }
    return thirds.intersection(theirs.hands()[seat]) - set(theirs.legal_actions())


# Playing both


def thrifty(theirs, rng, knock_at):
    """Lowers its deadwood, and knocks once that is down to `knock_at`. It lays down and lays off a little at random."""
    legal, hand, phase = theirs.legal_actions(), theirs.hands()[theirs.current_player()], theirs.current_phase()
    if phase == Phase.WALL or (KNOCK in legal and UTILS.min_deadwood(hand) <= knock_at):
        return legal[-1]
    if UPCARD in legal:
        return UPCARD if least([*hand, theirs.upcard()]) < least(hand) else legal[-1]
    if len(hand) == 11:
        return min(without(legal, [KNOCK]), key=lambda card: least(without(hand, [card])))
    return rng.choice(legal if rng.random() < 0.1 else without(legal, [PASS]) or legal)


def careless(theirs, rng, _):
    return rng.choice(theirs.legal_actions())


def grasping(theirs, rng, _):
    """Takes every upcard."""
    return UPCARD if UPCARD in theirs.legal_actions() else rng.choice(theirs.legal_actions())


def check_table(ours, theirs):
    for seat, hand in enumerate(theirs.hands()):
        assert sorted(cards_in(ours, "hand", seat)) == sorted(hand)
        deadwood = UTILS.total_card_value(hand) if any(theirs.knocked()) else least(hand)
        assert ours.view(seat)["notes"] == ([f"Your deadwood is {deadwood}."] if hand else [])
        if len(hand) < 11 and (not any(theirs.knocked()) or theirs.is_terminal()):
            assert deadwood == theirs.deadwood()[seat]


def ending(theirs):
    if not any(theirs.knocked()):
        return {PASS: "wall", UPCARD: "fifty upcards"}.get(theirs.history()[-1], "idle turns")
    knocker = theirs.knocked().index(True)
    score = theirs.returns()[knocker]
    return "gin" if theirs.deadwood()[knocker] == 0 else "knock" if score > 0 else "undercut" if score < 0 else "tie"


def play_both(seed, policy, seen):
    ours, theirs = load("gin_rummy").start(2, seed, ask_always=True), pyspiel.load_game("gin_rummy").new_initial_state()
    rng = Random(seed)
    knock_at = [rng.choice([10, 10, 4, 0, -1]) for _ in range(2)]
    deal = [*cards_in(ours, "hand", 0), *cards_in(ours, "hand", 1), *cards_in(ours, "discard")]
    deal += reversed(cards_in(ours, "stock"))
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            theirs.apply_action(deal.pop(0))
            continue
        seat, legal = theirs.current_player(), theirs.legal_actions()
        action = policy(theirs, rng, knock_at[seat])
        if (ours.player, ours.prompt) == (seat, their_prompt(theirs)):
            check_table(ours, theirs)
            moves, knocks, layoffs = moves_of(ours), missed_knock(theirs), missed_layoffs(theirs)
            assert set(moves) == {*legal, *knocks, *layoffs}
            for label in moves[action]:
                ours.choose(next(option for option in ours.options if option.label == label))
            seen.update({"moves": 1, "missed knocks": len(knocks), "missed lay-offs": len(layoffs)})
        else:  # We do not ask a player who can only pass, or only draw from the stock.
            assert legal in ([PASS], [STOCK])
        seen["knocks at the wall"] += (theirs.current_phase(), action) == (Phase.WALL, KNOCK)
        theirs.apply_action(action)
    assert list(ours.result.scores) == theirs.returns()
    check_table(ours, theirs)
    seen.update({ending(theirs): 1, "lay-offs": len(theirs.layoffs()), "melds": sum(map(len, theirs.layed_melds()))})


def play_many(games):
    seen = Counter()
    for seed in range(games):
        play_both(seed, {8: careless, 9: grasping}.get(seed % 10, thrifty), seen)
    return seen


def test_gin_rummy_has_open_spiels_legal_moves_deadwood_and_returns():
    seen = play_many(20)
    assert all(seen[what] for what in ["knock", "gin", "undercut", "lay-offs", "wall", "idle turns", "fifty upcards"])


@pytest.mark.long
def test_gin_rummy_has_open_spiels_legal_moves_deadwood_and_returns_in_500_games():
    seen = play_many(500)
    at_least = {"knock": 200, "gin": 10, "undercut": 30, "tie": 5, "lay-offs": 200, "knocks at the wall": 20}
    at_least |= {"wall": 20, "idle turns": 10, "fifty upcards": 10, "missed lay-offs": 1}
    assert all(seen[what] >= count for what, count in at_least.items()), seen


def test_a_knock_that_open_spiel_misses_is_allowed():
    """Two books leave 2, 2, 3, 4 and 4, and two runs leave 2, 2, 5 and 6. Only the runs allow a knock."""
    hand = UTILS.card_strings_to_card_ints(["2s", "5s", "6s", "3c", "4c", "5c", "6c", "2d", "4h", "5h", "6h"])
    theirs = pyspiel.load_game("gin_rummy").new_initial_state()
    for action in [*hand[:10], *without(range(52), hand)[:10], hand[10], UPCARD]:
        theirs.apply_action(action)
    position = {"place": {"player_1.hand": [CARDS[card] for card in hand]}, "run": "discard or knock"}
    assert missed_knock(theirs) == {KNOCK}
    assert set(moves_of(load("gin_rummy").start(2, 0, position=position))) == {*theirs.legal_actions(), KNOCK}


def test_greedy_knocks_and_beats_random():
    wins = 0
    for seed in range(10):
        state, seat = load("gin_rummy").start(2, seed), seed % 2
        bots = {seat: jr.bot("greedy", seed), 1 - seat: jr.bot("random", seed)}
        while not state.is_over:
            state.choose(bots[state.player].choose(state))
        wins += state.view(None)["variables"]["knocker"] == seat and state.result.scores[seat] > 0
    assert wins >= 8
