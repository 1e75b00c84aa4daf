"""Explicit chance: its odds, and that all else works on a game that has it."""

import pickle
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from scipy.stats import chisquare

import junk_rules as jr
from tests.support import hidden, toy
from tests.support.games import GAMES, everything, load, usual_count, view

# Of the Axe, the Bow and two Rubies, the discard pile gets all but one card, and so refills the deck.
CHANCY = """
    shuffle deck
    deal 3 from deck to discard
    deal 2 from deck to row
    roll 3 as n
    pick from [card("Axe"), card("Bow"), card("Axe")] by it.cost as c
    say "{first(row)} {last(row)} {n} {c.face}"
"""


def explicit(main, **options):
    return toy.start(main, chance="explicit", **options)


def odds_of_each_ending(state, odds=Fraction(1)):
    if state.is_over:
        return Counter({toy.said(state)[-1]: odds})
    total = Counter()
    for option, share in state.chance_outcomes:
        child = state.clone()
        child.choose(option)
        total.update(odds_of_each_ending(child, odds * share))
    return total


def by_the_rules():
    """The row is any two of the four cards, in order. The Axe is picked by 3 + 3 against the Bow's 2."""
    cards, odds = ["Axe", "Bow", "Ruby", "Ruby"], Counter()
    for first, second in ((a, b) for a in range(4) for b in range(4) if a != b):
        for roll in (1, 2, 3):
            for picked, share in (("Axe", Fraction(6, 8)), ("Bow", Fraction(2, 8))):
                odds[f"{cards[first]} {cards[second]} {roll} {picked}"] += Fraction(1, 12) * Fraction(1, 3) * share
    return odds


def test_explicit_and_seeded_chance_have_the_odds_that_the_rules_give():
    expected = by_the_rules()
    assert odds_of_each_ending(explicit(CHANCY)) == expected
    game, games = jr.load(toy.files(CHANCY)), 6000
    seen = Counter(toy.said(game.start(seed=seed))[-1] for seed in range(games))
    assert seen.keys() == expected.keys()
    assert chisquare([seen[key] for key in expected], [float(games * each) for each in expected.values()]).pvalue > 0.01


def outcomes(state):
    return {option.label: odds for option, odds in state.chance_outcomes}


def take(state, *labels):
    for label in labels:
        state.choose(f"chance:{label}")
    return state


def test_a_shuffle_asks_for_its_cards_from_the_top_and_not_for_the_last():
    state = explicit('shuffle deck\nmay "Stop?": stop')
    assert (state.player, state.is_over, state.result, state.options, state.waiting) == (None, False, None, (), ())
    assert outcomes(state) == dict.fromkeys(["Axe", "Bow", "Ruby", "Ruby (2)"], Fraction(1, 4))
    assert state.prompt == "Shuffling deck: which is card 1 from the top?"
    take(state, "Bow", "Ruby (2)", "Axe")
    assert (state.player, state.chance_outcomes) == (0, [])
    assert state.evaluate("deck") == ["Ruby", "Axe", "Ruby", "Bow"]


def test_what_is_certain_is_not_asked():
    state = explicit('roll 1\npick from [card("Axe"), card("Axe")] as c\npick from [0, 5] by it as n\nsay "{c} {n}"')
    assert toy.said(state) == ["Axe 5"]


@pytest.mark.parametrize("taking", ["choose c from next(you).hand: move c to row", "offer one main to you"])
def test_chance_picks_among_hidden_cards_that_a_player_takes(taking):
    rules = 'window main\naction "Steal {c}" in main for c in next(you).hand: move c to row'
    state = explicit(f'move deck to next(you).hand\n{taking}\nsay "{{row}}"', rules=rules)
    if state.player is not None:
        state.choose(state.options[0])
    assert odds_of_each_ending(state) == {"Axe": Fraction(1, 4), "Bow": Fraction(1, 4), "Ruby": Fraction(1, 2)}


def test_answers_at_once_are_all_given_before_chance_is_asked():
    main = 'have players at once:\n  choose n from [2, 3]:\n    roll n as m\n    add m to gold\nmay "Stop?": stop'
    state = hidden.start(main, chance="explicit", players=2)
    hidden.answer(state, 1, "3")
    assert not state.chance_outcomes
    hidden.answer(state, 0, "2")
    assert [list(outcomes(state)), list(outcomes(take(state, "2")))] == [["1", "2"], ["1", "2", "3"]]
    assert take(state, "3").evaluate("players.gold") == [2, 3]
    assert jr.loads(state.dumps()).evaluate("players.gold") == [2, 3]


def test_seats_see_nothing_of_outcomes_until_the_next_question():
    state = explicit('may "Go?": say "go"\nshuffle deck\nroll 2\nmay "Stop?": stop')
    before = state.log(1)
    toy.pick(state, "Yes")
    shown = view(state, 1), state.log(1), state.information_key(1)
    for first in ("Axe", "Bow"):
        waiting = take(state.clone(), first, "Ruby")
        assert (view(waiting, 1), waiting.log(1), waiting.information_key(1)) == shown
    assert shown[1] == before


def test_undo_takes_back_one_thing_at_a_time():
    state, seen = explicit('shuffle deck\nmay "Go?": roll 2\nmay "Again?": stop\nmay "Last?": stop'), []
    for chosen in ("chance:Bow", "chance:Axe", "chance:Ruby", "yes", "chance:2", "no"):
        seen.append((state.prompt, outcomes(state), everything(state), state.information_key(0)))
        state.dumps()
        state.choose(chosen)
    for expected in reversed(seen):
        state.undo()
        for copy in (state, jr.loads(state.dumps())):
            assert (copy.prompt, outcomes(copy), everything(copy), copy.information_key(0)) == expected
    with pytest.raises(jr.IllegalChoice, match="no choice to take back"):
        state.undo()


def test_a_wrong_call_or_a_failing_rule_leaves_the_state_as_it_was():
    state = explicit("roll 2 as n\ngain 1 / (n - 1) gold")
    for call, error, words in (
        (lambda: state.choose("chance:3"), jr.IllegalChoice, "Their ids are: chance:1, chance:2"),
        (lambda: state.choose("chance:2", seat=0), jr.IllegalChoice, "Chance must choose"),
        (lambda: state.sample(0), jr.UsageError, "Chance must choose"),
        (lambda: state.choose("chance:1"), jr.RuleError, "divided by zero"),
        (lambda: explicit("roll 10001"), jr.RuleError, "at most 10,000 sides"),
        (lambda: toy.start("stop", chance="sometimes"), jr.UsageError, "`chance` is"),
    ):
        with pytest.raises(error, match=words):
            call()
    assert take(state, "2").evaluate("gold") == 1


def test_a_seeded_game_never_waits_for_chance():
    assert toy.start('shuffle deck\nmay "Stop?": stop').chance_outcomes == []


def test_a_sample_for_a_seat_that_is_not_asked_does_not_keep_the_true_outcomes():
    main = 'shuffle deck\ndeal 1 from deck to hand\nmay "Go?": pick from range(1, 4) as n\nmay "Stop?": stop'
    hands = []
    for top in ("Axe", "Bow"):
        state = take(explicit(main), top, "Ruby", "Ruby")
        take(toy.pick(state, "Yes"), "1" if top == "Axe" else "2")
        hands.append([state.sample(1, seed).evaluate("Ann.hand") for seed in range(12)])
    assert hands[0] == hands[1]
    assert {name for (name,) in hands[0]} == {"Axe", "Bow", "Ruby"}


def play(state, rng, questions):
    while questions and not state.is_over:
        if state.chance_outcomes:
            options, odds = zip(*state.chance_outcomes, strict=True)
            assert sum(odds) == 1
            state.choose(rng.choices(options, odds)[0])
        else:
            state.choose(rng.choice(state.options))
            questions -= 1
    return state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_any_game_has_copies_saves_samples_and_bots(name):
    state, rng = load(name).start(usual_count(name), chance="explicit"), Random(1)
    state.choose(state.chance_outcomes[-1][0] if state.chance_outcomes else state.options[0])
    for questions in (0, 1, 20):
        play(state, rng, questions)
        for copy in (state.clone(), jr.loads(state.dumps()), pickle.loads(pickle.dumps(state))):
            assert (copy.chance_outcomes, everything(copy)) == (state.chance_outcomes, everything(state))
        if state.player is not None:
            assert jr.bot("greedy", 1).choose(state) in state.options
            sample = pickle.loads(pickle.dumps(state.sample(state.player, 1)))
            assert sample.information_key(state.player) == state.information_key(state.player)
            play(sample, rng, 5)


def test_the_command_line_shows_such_a_save_and_does_not_play_it(cli, tmp_path):
    take(load("kuhn").start(chance="explicit"), "King").save(path := tmp_path / "kuhn.json")
    assert "The game waits for chance. Shuffling deck: which is card 2" in cli(f"replay {path}").out
    for command in (f"play --resume {path}", f"replay {path} --trace"):
        assert "explicit chance" in cli(command).err
