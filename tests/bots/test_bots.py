import pytest

import junk_rules as jr
from tests.support import toy
from tests.support.games import GAMES, everything, midgame


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("kind", ["random", "greedy", "mcts:3"])
def test_a_bot_chooses_the_same_whatever_is_hidden_and_changes_nothing(name, kind):
    for decisions in (2, 30):
        state = midgame(name, decisions=decisions)
        before = everything(state)
        choice = jr.bot(kind, 1).choose(state)
        assert choice in state.options
        assert everything(state) == before
        assert all(jr.bot(kind, 1).choose(state.sample(state.player, seed)) == choice for seed in range(3))


GUESS = """
    shuffle deck
    choose f from faces(item) asking "Guess":
      gain 1 gold if top(deck) is f
    finish with scores it.gold
"""


@pytest.mark.parametrize("advice", ['advise "Guess": if top(deck) is it then 1 else 0', "advise position: gold"])
def test_advice_cannot_read_hidden_cards(advice):
    right = 0
    for seed in range(60):
        state = toy.start(GUESS, advice, seed=seed)
        state.choose(jr.bot("greedy", seed).choose(state))
        right += state.result.scores[0]
    assert 8 < right < 35  # A third or so by chance, and 60 by peeking.


def test_greedy_follows_labels_and_tries_what_advice_is_silent_on():
    rules = """
        window main
        action "Take {n}" in main for n in range(1, 3): gain n gold
        action "Haggle" in main:
          choose n from [-5, 4]: gain n gold
        advise "Take {n}" if n < 3: n * rounds * rounds
        advise position: gold
    """
    for rounds, best in ((1, "Haggle"), (2, "Take 2")):
        state = toy.start('offer one main to you\nhave next(you) may "More?": stop', rules, settings={"rounds": rounds})
        assert jr.bot("greedy", 1).choose(state).label == best


def test_mcts_calls_with_the_king():
    for seed in range(12):
        state = jr.load("kuhn").start(2, seed)
        state.choose("bet")
        card = state.view(1)["zones"][2]["cards"][0]["name"]
        if card == "King":
            assert jr.bot("mcts", seed).choose(state).label == "Call"


def test_advice_reads_what_its_seat_remembers():
    main = "shuffle deck\nlook at top(deck)\nhave next(you) deal 1 from deck to hand\n"
    main += 'choose f from faces(item) asking "Guess"'
    for seed in range(8):
        state = toy.start(main, 'advise "Guess": count(opponents.hand where it is f)', seed=seed)
        assert jr.bot("greedy", seed).choose(state).label == state.log(1)[-1].args["cards"][0]
