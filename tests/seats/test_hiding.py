"""What views, logs and options keep from a seat: variables, hints, looks, marks, and who is being asked."""

import json

import pytest

import junk_rules as jr
from junk_rules.base import schema
from tests.support import hidden, toy
from tests.support.games import view
from tests.support.hidden import answer, log, start, truth, zone

DEAL = "shuffle deck\nhave players deal 3 from deck to hand\n"
END = '\nmay "End?": stop'


def bids(state, seat):
    return [player["variables"].get("bid") for player in state.view(seat)["players"]]


def all_that_it_gets(state, seat):
    return json.dumps([view(state, seat), [(entry.text, entry.args) for entry in state.log(seat)]])


# Variables


def test_a_secret_variable_is_seen_by_its_owner_alone():
    state = start("set bid to 2" + END)
    assert [bids(state, seat) for seat in (0, 1, None)] == [[2, None, None], [None, 0, None], [None] * 3]
    assert (log(state, 0), log(state, 1)) == (["Ann's bid: 2."], [])
    assert (state.view(1)["players"][0]["secrets"], state.view(1)["secrets"]) == (["bid"], ["victim"])


def test_a_revealed_variable_stays_in_view_until_it_is_set():
    state = start('set bid to 2\nreveal bid to next(you)\nmay "Again?": set bid to 2' + END)
    assert [bids(state, seat)[0] for seat in range(3)] == [2, 2, None]
    assert (log(state, 1), log(state, 2)) == (["Shown to Bob: Ann's bid is 2."], ["Shown to Bob: Ann's bid."])
    assert bids(answer(state, 0, "Yes"), 1)[0] is None


def test_a_note_reads_a_secret_variable_as_its_default():
    state = start("set bid to 2" + END, 'show "{sum(players.bid)}"')
    assert [state.view(seat)["notes"] for seat in (0, 1)] == [["2"], ["0"]]


# Showing and telling


def test_cards_revealed_to_one_player():
    state = start(DEAL + "reveal hand to next(you)" + END)
    assert [len(zone(state, seat, "hand", 0)["cards"]) for seat in (1, 2)] == [3, 0]
    assert log(state, 2)[-1] == "Shown to Bob: 3 cards in Ann's hand."


def test_a_line_that_is_told_leaves_no_trace_for_the_others():
    main = "shuffle deck\ndeal 1 from deck to pile\n{}\ndeal 1 from deck to pile" + END
    state, without = start(main.format('tell next(you) "It is {top(pile)}."')), start(main.format("let n = 1"))
    assert f"It is {truth(state, 'pile')[0]}." in log(state, 1)
    assert all_that_it_gets(state, 2) == all_that_it_gets(without, 2)


NIGHT = """
    secretly:
      have {}:
        roll 6
        look at top(deck)
        reveal top(deck) to you
        phase plotting: offer one w to you
        choose p from players: set victim to p
    may "End?": stop
"""


def test_those_who_take_no_part_learn_nothing_of_a_secret_block():
    rules = 'window w\naction "Plot" in w, once per game: set bid to 1'
    seen = set()
    for who in ("nobody", "next(you)", "previous(you)"):
        state = start("shuffle deck\n" + NIGHT.replace("\n    ", "\n").format(who), rules, players=4)
        while state.prompt != "End?":
            assert state.view(2)["waiting_for"] is None
            assert (state.view(2)["phases"], log(state, 2)) == ([], ["Shuffled: deck."])
            state.choose(state.options[0])
        sample = state.sample(0, 1)._machine
        seen.add((all_that_it_gets(state, 2), repr((sample.shown_to, sample.limits_used, sample.variables))))
        assert who == "nobody" or len(log(state, 1) + log(state, 3)) > 5
    assert len(seen) == 1


def test_secrecy_ends_however_its_block_is_left():
    rules = "to plot:\n  secretly:\n    roll 1\n    stop"
    assert log(start("plot\nphase day:\n  secretly: end day\nroll 1", rules), 1) == ["Ann rolls 1."]


# Ordered zones and hints

RACKS = "shuffle deck\nhave players deal 3 from deck to rack\n"


def test_each_card_of_an_ordered_zone_is_an_option_by_its_place():
    state = start(RACKS + "choose c from rack: move c to row" + END)
    assert [(each.label, each.id, each.targets[0].position) for each in state.options][1] == (
        "card 2",
        "card:a card?@rack.0/2",
        2,
    )
    assert [card["name"] for card in zone(state, 0, "rack", 0)["cards"]] == ["a card"] * 3
    assert [card["name"] for card in zone(state, 1, "rack", 0)["cards"]] == truth(state, "rack")
    assert [card["name"] for card in zone(state, None, "rack", 0)["cards"]] == ["a card"] * 3
    second = truth(state, "rack")[1]
    assert truth(answer(state, 0, "card 2"), "row") == [second]


def test_the_log_tells_the_places_of_cards_in_an_ordered_zone():
    main = "offer one w to you\nmove top(rack) to the bottom of rack\nmove bottom(rack) to row" + END
    position = {"place": {"Ann.rack": ["G2", "R2", "R1"]}}  # from the top down
    state = answer(
        start(main, 'window w\naction "Tap {c}" in w for c in rack: stop', position=position), 0, "Tap card 2"
    )
    assert log(state, 0)[-3:] == [
        "Ann: Tap card 2",
        "card 3: Ann's rack -> Ann's rack",
        "G2 (card 1): Ann's rack -> row",
    ]
    assert (log(state, 1)[-3], state.log(1)[-1].args["positions"]) == ("Ann: Tap R2 (card 2)", [1])


def test_a_hint_narrows_the_cards_that_fit_and_those_that_do_not():
    position = {"place": {"Ann.rack": ["G2", "R2", "R1"]}}  # from the top down
    state = start(
        "reveal whether it.suit is red for rack\nreveal whether it.rank = 2 for rack" + END, position=position
    )
    assert log(state, 1)[-2:] == [
        "In Ann's rack, cards 1 and 2 have suit red.",
        "In Ann's rack, cards 2 and 3 have rank 2.",
    ]
    cards = zone(state, 0, "rack", 0)["cards"]
    assert [card["could_be"] for card in cards] == [["R1", "R3"], ["R2"], ["G2", "B2"]]
    assert [card["hint"] for card in cards] == ["suit red, rank 1 or 3", "R2", "rank 2, suit green or blue"]
    assert list(schema.errors("view", state.view(0))) == []


@pytest.mark.parametrize(("suit", "told"), [("blue", ["In Ann's hand, no card has suit blue."]), ("red", [])])
def test_of_a_hand_a_hint_tells_only_that_none_fit(suit, told):
    state = start(f"reveal whether it.suit is {suit} for hand" + END, position={"place": {"Ann.hand": ["R1", "G1"]}})
    assert [entry.text for entry in state.log(1) if entry.event == "hint"] == told
    assert [each["count"] for each in zone(state, 1, "hand", 0).get("hints", [])] == [2] * len(told)


def test_only_advice_and_notes_read_what_a_card_could_be():
    main = RACKS + "reveal whether it.rank = 1 for rack\n"
    state = start(main + END, 'show "{count(could_be(top(current.rack)))}"')
    assert {state.view(seat)["notes"][0] for seat in (0, 1, None)} == {
        "3" if truth(state, "rack")[-1][1] == "1" else "6"
    }
    with pytest.raises(jr.RuleError, match="only advice, notes and the like"):
        start(main + "let fs = could_be(top(rack))")


# Cards that can no longer be followed


@pytest.mark.parametrize(
    "marking",
    ['reveal deck\nset card("R1").hits to 1', 'set target to card("R1")', "shuffle deck\nset target to top(deck)"],
)
def test_a_mark_does_not_show_where_its_card_is_after_a_shuffle(marking):
    rules = 'show "{target.owner} {top(deck).hits} {target in deck}"'
    main = f"{marking}\nshuffle deck\nhave opponents deal 1 from deck to hand" + END
    assert len({all_that_it_gets(start(main, rules, seed=seed), 0) for seed in range(20)}) == 1


def test_a_mark_on_a_face_down_card_shows_until_then():
    state = start("shuffle deck\nset top(deck).hits to 1" + END)
    marked = {"name": "a card", "back": "", "ref": None, "values": {}, "variables": {"hits": 1}, "from_top": 1}
    assert zone(state, 1, "deck")["cards"] == [marked]


def test_blind_options_show_neither_a_used_limit_nor_the_order_of_a_hand():
    cards = toy.card("Bell", "while in hand:\n  after players gain (n) gold, once per game: let k = 1")
    cards += "- {name: Hex, type: curse}\n"
    rules = 'window w\naction "Steal {c}" in w for c in next(you).hand: stop'
    offered = set()
    for order in (("Bell", "Axe", "Hex"), ("Hex", "Axe", "Bell"), ("Axe", "Hex", "Bow")):
        taking = "".join(f'have next(you) take "{name}"\n' for name in order)
        state = toy.start(f"shuffle deck\n{taking}gain 1 gold\noffer one w to you", rules, cards)
        offered.add(tuple(option.id for option in state.options))
    assert offered == {("steal:a card?@hand.1", "steal:a Door card?@hand.1", "pass")}


# Who is being asked


@pytest.mark.parametrize(
    ("question", "named", "named_with_ask_always"),
    [
        ('may "Go?": stop', 0, 0),
        ("choose n from range(1, 3)", 0, 0),
        ("choose c from hand", 0, 0),
        ('choose p from opponents: have p may "Go?": stop', 0, 0),
        ("choose c from hand where it.rank < 9", None, 0),
        ('choose one:\n  "A": stop\n  "B" if sum(hand.rank) > 0: stop', None, 0),
        ('choose one:\n  "A": stop\n  "B" if sum(hand.rank) > 0: stop\n  "C": stop', 0, 0),
        ("offer open to you", 0, 0),
        ("offer guarded to you", None, 0),
        ('if sum(hand.rank) > 0:\n  may "Go?": stop', None, None),
        ("ask if sum(hand.rank) > 0", None, None),
        ('stop if sum(hand.rank) = 0\nmay "Go?": stop', None, None),
        ('if sum(hand.rank) > 0:\n  reveal hand\n  may "Go?": stop', 0, 0),
        ("have (players where sum(it.hand.rank) > 0) ask", None, None),
        ("ask", 0, 0),
    ],
)
def test_a_seat_is_named_only_if_its_being_asked_could_depend_on_nothing_hidden(question, named, named_with_ask_always):
    rules = """
        to ask:
          may "Go?": stop
        to ask_in_secret: ask if sum(hand.rank) > 0
        window open
        window guarded
        action "Play {c}" in open for c in hand: stop
        action "Play {c}" in guarded for c in hand if c.rank > 0: stop
    """
    question = question.replace(": have p may", ":\n  have p may")
    found = [start(DEAL + question, rules, ask_always=each).view(1)["waiting_for"] for each in (False, True)]
    assert found == [named, named_with_ask_always]


@pytest.mark.parametrize(
    "question",
    [
        "choose c from hand",
        "may choose c from hand",
        "choose any cs from hand",
        "choose (0) cs from deck",
        'choose one:\n  "A" if hand: stop',
        "offer one w to you, without passing",
    ],
)
def test_with_ask_always_a_player_with_nothing_to_pick_is_asked(question):
    main, rules = f'{question}\nsay "on"', 'window w\naction "A" in w if hand: stop'
    state = start(main, rules, ask_always=True)
    assert [option.label for option in state.options] == ["Done"]
    assert state.view(0)["question"]["picked"] == []
    assert log(answer(state, 0, "Done"), 0) == log(start(main, rules), 0) == ["on"]


@pytest.mark.parametrize(
    ("rule", "between"),
    [
        ('after players zap:\n      may "Zap?": let k = 1', "zap"),
        ('before players zap:\n      may "Zap?": let k = 1', "zap"),
        ('after storm begins:\n      may "Zap?": let k = 1', "phase storm: let k = 1"),
        ("modify you.power by 1", 'have opponents:\n  if power > 0:\n    may "Zap?": let k = 1'),
        ("modify you.power by 1", 'have (opponents where it.power > 0) may "Zap?": let k = 1'),
    ],
)
def test_lines_of_the_log_end_in_the_same_places_whether_or_not_a_hidden_card_asks(rule, between):
    card = f"- name: Trap\n  suit: red\n  rules: |\n    while in hand:\n      {rule.replace(chr(10), chr(10) + '  ')}\n"
    rules = "to zap: let k = 1\ndefine (p: player).power = 0"
    main = "shuffle deck\nhave next(you) deal 5 from deck to hand\n"
    main += f"deal 1 from deck to pile\n{between}\ndeal 1 from deck to pile"
    logs, were_asked = set(), set()
    for seed in range(12):
        state = start(main + END, rules, card, seed=seed)
        were_asked.add(state.player)
        while log(state, 0) and state.player != 0:
            answer(state, 1, "No")
        logs.add(tuple(log(state, 0)))
    assert (len(logs), were_asked) == (1, {0, 1})


def test_a_scenario_checks_who_sees_a_variable_and_what_a_hint_has_told():
    scenarios = """
defaults:
  players: [Ann, Bob, Cat]
  place: {Ann.rack: [R1]}
  run: |
    reveal bid to Bob
    reveal whether it.suit is red for rack
scenarios:
  - name: Sound
    seen_by: {Ann.bid: [Ann, Bob], victim: nobody}
    expect: count(could_be(top(Ann.rack))) = 3
  - {name: Unsound, seen_by: {Bob.bid: everyone}}
"""
    sound, unsound = jr.run_scenarios(hidden.files("stop") | {"scenarios/a.yaml": scenarios})
    assert sound.passed, sound.failure
    assert unsound.failure.startswith("Bob.bid is seen by Bob. It should be by Ann, Bob and Cat.")
