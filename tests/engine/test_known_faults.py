"""Kinds of fault that other engines have shipped. Those about secrets and copies are in test_secrets.py."""

import pytest

import junk_rules as jr
from tests.support.toy import card, labels, pick, run, said, start


def test_two_cards_that_trigger_each_other_stop_with_both_named():
    cards = card("Ping", "after you gain (n) gold: rest") + card("Pong", "after you rest: gain 1 gold")
    state = start('put "Ping" in play\nput "Pong" in play\nmay "Go?": rest', "to rest: stop", cards)
    before = state.dumps(), state.view(0)
    with pytest.raises(jr.RuleError, match="In the loop: Ping and Pong") as caught:
        pick(state, "Yes")
    assert caught.value.path == "cards/toy.yaml"
    assert (state.dumps(), state.view(0)) == before
    assert pick(state, "No").is_over


def test_two_watchers_that_undo_each_other_stop_with_both_named():
    cards = card("Up", "as soon as gold = 0: set gold to 1") + card("Down", "as soon as gold = 1: set gold to 0")
    with pytest.raises(jr.RuleError, match="In the loop: Down and Up"):
        start('put "Up" in play\nput "Down" in play\nchoose n from [1]', cards=cards)


def test_a_long_finite_chain_completes():
    cards = card("Echo", "after you gain (n) gold if gold < 3000: gain 1 gold")
    assert run('put "Echo" in play\ngain 1 gold\nsay "{gold}"', cards=cards) == ["3000"]


def test_two_doublers_give_exactly_four_times():
    cards = card("Doubler", "instead of you gain (n) gold: gain n * 2 gold", 2)
    assert run('repeat 2 times: put "Doubler" in play\ngain 3 gold\ngain 1 gold\nsay "{gold}"', cards=cards) == ["16"]


def test_a_bonus_ends_the_moment_its_card_leaves_or_its_condition_fails():
    main = """
        repeat 2 times: put "Banner" in play
        say "{power}"
        move top(table) to discard
        say "{power}"
        gain 1 gold
        say "{power}"
    """
    cards = card("Banner", "modify you.power by 2 if gold = 0", 2)
    assert run(main, "define (p: player).power = 0", cards) == ["4", "2", "0"]


@pytest.mark.parametrize(("leaving", "times"), [("top(table)", 1), ("table", 2)])
def test_a_leaving_card_fires_once_alone_or_with_others(leaving, times):
    cards = card("Ghost", 'after you destroy this: say "{you}"', 2)
    main = f'repeat 2 times: put "Ghost" in play\ndestroy {leaving}\ndestroy discard'
    assert run(main, "to destroy (cs: cards): move cs to discard", cards) == ["Ann"] * times


def test_discarding_25_of_32_never_offers_more_than_33_options():
    cards = "".join(f"- {{name: Card {number}, type: item}}\n" for number in range(28))
    state = start('move deck to hand\nchoose 25 cs from hand: say "{count(cs)}"', cards=cards)
    while not state.is_over:
        assert len(state.options) <= 33
        state.choose(state.options[0])
    assert said(state) == ["25"]


@pytest.mark.parametrize(
    ("main", "rules", "message"),
    [
        ("while yes: add 0 to gold", "", "more than 1,000,000 steps"),
        ("loop", "to loop: loop", "more than 10,000 deep"),
        ("add 1 to gold\nwhile yes: set gold to gold * 10", "", "grew past"),
        ("gain 1 / gold gold", "", "divided by zero"),
        ("choose n from range(1, 20000)", "", "more than 10,000 options"),
        ("gain count(range(1, 10 * 1000000000)) gold", "", "steps"),
        ("let xs = [1]\nwhile yes: add xs to xs", "", "steps"),
        ("gain f(60) gold", "define f(n: number) = if n = 0 then 0 else f(n - 1) + f(n - 1)", "steps"),
        ("gain a gold", "define a = 1\ndefine b = a\nmodify a by b", "depends on itself: `"),
        ("move deck to nobody.hand", "", "zone of nobody"),
        ("move top(deck) to top(deck).attached", "", "attached to itself"),
        ("roll 0", "", "0 sides"),
        ("gain (gold supposing (toss)) gold", "to toss: roll 2", "must not ask anyone or use chance"),
    ],
)
def test_a_failing_rule_names_its_place_and_leaves_the_state_as_it_was(main, rules, message):
    state = start(
        'may "Go?":\n  gain 1 gold\n  gain -1 gold\n' + "".join(f"  {line}\n" for line in main.split("\n")), rules
    )
    before = state.view(0), state.log(0)
    with pytest.raises(jr.RuleError, match=message) as caught:
        pick(state, "Yes")
    assert caught.value.path == "rules/toy.rules"
    assert caught.value.line >= 5
    assert (state.view(0), state.log(0)) == before
    assert labels(state) == ["Yes", "No"]


def test_a_player_who_leaves_in_the_middle_of_an_action_is_not_asked_again():
    rules = """
        window main
        action "Quit" in main:
          leave the game
          choose n from [1, 2]: say "never"
          else: say "{you} is out"
    """
    state = pick(start('offer main to players\nsay "{players}"', rules), "Quit")
    assert state.player == 1
    assert said(pick(state, "Pass", "Pass")) == ["Ann is out", "Bob and Cat"]
