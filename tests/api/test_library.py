import pickle

import pytest

import junk_rules as jr
from tests.support.games import everything, load, midgame, play_on
from tests.support.toy import files, labels, pick, start


def test_a_game_describes_its_cards():
    game = jr.load(
        files(cards="- {name: No, type: item, points: gold + 1, play: gain 1 gold}\n- {name: 007, type: curse}")
    )
    assert [card.name for card in game.cards] == ["Axe", "Bow", "Ruby", "No", "007"]
    assert dict(game.cards[3].fields) == {"cost": 0, "points": "gold + 1", "play": "gain 1 gold", "colour": ""}
    assert game.cards[3].text == "play: gain 1 gold"
    assert (game.cards[2].type, game.cards[2].copies) == ("gem", 2)
    assert (game.player_counts, dict(game.settings)) == (range(2, 5), {"rounds": 1})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: jr.load("harts"), "Did you mean `hearts`"),
        (lambda: jr.load("hearts", "cards.yaml"), "takes a list"),
        (lambda: jr.load("hearts", ["nowhere.yaml"]), "no file or folder"),
        (lambda: load("hearts").start(3), "for 4 players, not 3"),
        (lambda: load("kuhn").start(["A", "A"]), "name of their own"),
        (lambda: load("kuhn").start("AB"), "list of names"),
        (lambda: load("kuhn").start(seed="x"), "whole number"),
        (lambda: load("hearts").start(settings={"pasing": "left"}), "Did you mean `passing`"),
        (lambda: load("hearts").start(settings={"passing": "up"}), "random, none, left, across or right"),
        (lambda: jr.load(files()).start(settings={"rounds": 4}), "from 1 up to 3"),
        (lambda: load("kuhn").start().view(2), "from 0 to 1"),
        (lambda: load("kuhn").start().save(None), "not None"),
        (lambda: jr.restore(None), "not None"),
        (lambda: jr.load(None), "not None"),
        (lambda: jr.load("kuhn", [None]), "not None"),
        (lambda: jr.validate(None), "not None"),
        (lambda: jr.loads(None), "text of a save"),
        (lambda: load("kuhn").start().sample(2), "A seat is a number"),
        (lambda: jr.bot("gready"), "Did you mean `greedy`"),
    ],
)
def test_a_wrong_call_is_explained(call, message):
    with pytest.raises(jr.UsageError, match=message):
        call()


@pytest.mark.parametrize("wrong", ["nonsense", None, 0, ["x"]])
def test_an_illegal_option_changes_nothing(wrong):
    state = midgame("hearts")
    before = everything(state)
    with pytest.raises(jr.IllegalChoice, match="not one of the options"):
        state.choose(wrong)
    assert everything(state) == before


def test_an_option_of_another_game_or_moment_is_refused():
    state = load("kuhn").start(seed=1)
    bet = state.options[1]
    with pytest.raises(jr.IllegalChoice):
        state.choose(midgame("hearts").options[0])
    state.choose(bet)
    with pytest.raises(jr.IllegalChoice):
        state.choose(bet)
    assert str(bet) == "Bet"
    with pytest.raises(jr.IllegalChoice, match="over"):
        play_on(state, 1).choose("fold")
    assert (state.player, state.options, state.prompt) == (None, (), "")


def test_a_server_refuses_the_wrong_seat_and_a_repeated_click():
    state = start('repeat 3 times:\n  may "Again?": stop if no')
    token = state.view(0)["question"]["token"]
    assert state.view(1)["question"] is None
    with pytest.raises(jr.IllegalChoice, match="Seat 1"):
        state.choose("yes", seat=1, token=token)
    state.choose("yes", seat=0, token=token)
    with pytest.raises(jr.IllegalChoice, match="answered already"):
        state.choose("yes", seat=0, token=token)
    jr.loads(state.dumps()).choose("yes", seat=0, token=state.view(0)["question"]["token"])


def test_options_have_kinds_and_targets():
    rules = 'window main\naction "Give {c} to {p}" in main for c in hand for p in opponents: move c to p.hand'
    give, _, passing = start('take "Axe"\noffer main to you', rules).options
    assert (give.id, give.kind, str(give)) == ("give-to:Axe@hand.0,1", "action", "Give Axe to Bob")
    assert give.targets == (jr.Target("card", "Axe", "hand", 0), jr.Target("player", 1))
    assert (passing.id, passing.kind, passing.targets) == ("pass", "pass", ())


def test_options_that_differ_only_in_their_labels_have_ids_of_their_own():
    rules = 'window main\naction "Use {c.charge}" in main for c in row: say "{c.charge}"'
    state = start("move deck where it is gem to row\nset top(row).charge to 2\noffer one main to you", rules)
    assert [option.id for option in state.options] == ["use:Ruby@row", "use:Ruby@row#2", "pass"]
    state.choose("use:Ruby@row#2")
    assert state.log(0)[-1].text == "2"


def test_ask_always_asks_forced_choices_and_empty_offers():
    state = start("choose n from [1]\noffer main to opponents", "window main", ask_always=True)
    assert labels(state) == ["1"]
    assert (labels(pick(state, "1")), state.player) == (["Pass"], 1)
    assert pick(state, "Pass", "Pass").is_over


def test_log_entries_carry_their_facts():
    entry = start("move top(deck) to table").log(None)[0]
    assert (entry.event, entry.text) == ("move", "Ruby: deck -> Ann's table")
    assert entry.args == {
        "cards": ["Ruby"],
        "source": {"name": "deck", "owner": None},
        "target": {"name": "table", "owner": 0},
        "refs": [4],  # Nobody has shuffled, and it is the fourth of the cards.
        "cause": None,
    }


@pytest.mark.parametrize("main", ["gain 1 / 0 gold", "gain one gold"])
def test_errors_pickle(main):
    with pytest.raises(jr.JunkRulesError) as caught:
        start(main)
    again = pickle.loads(pickle.dumps(caught.value))
    assert (str(again), vars(again)) == (str(caught.value), vars(caught.value))


def test_an_authors_text_never_enters_generated_code(monkeypatch):
    from junk_rules.compile import python

    compiled = []
    monkeypatch.setattr(
        python, "compile", lambda text, *rest: compiled.append(text) or compile(text, *rest), raising=False
    )
    cards = '- {name: "zz\'); import os #", type: item, text: zz, play: \'say "zz {this.name}"\'}'
    state = start('let zz = "zz"\nphase zz:\n  zz top(deck)', "to zz (zz: card): run zz.play", cards)
    assert compiled
    assert "zz" not in "".join(compiled)
    assert state.log(0)[-1].text == "zz zz'); import os #"
