"""What keeps a ref and what ends one, that refs tell a seat nothing, and what questions and logs say with them."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

import junk_rules as jr
from tests.release.as_released import log_args, without_later_keys
from tests.support import hidden, toy
from tests.support.games import GAMES, cards_in, positions, view
from tests.support.hidden import zone
from tests.support.toy import card, pick, start

WAIT = 'may "Go on?": say "on"'
every_game = pytest.mark.parametrize("name", GAMES)


def refs_of(state, seat, name):
    return [each["ref"] for each in cards_in(state.view(seat)) if each["name"] == name]


def before_and_after(first, then, seat=1, game=toy.GAME):
    """The refs that a seat has for the Axe after some rules, and after some more."""
    files = toy.files(f"shuffle deck\n{first}\n{WAIT}\n{then}\n{WAIT}") | {"game.yaml": game}
    state = jr.load(files).start(toy.NAMES, seed=1)
    return refs_of(state, seat, "Axe"), refs_of(pick(state, "No"), seat, "Axe")


AXE_IN_THE_ROW = 'move card("Axe") to row'


@pytest.mark.parametrize(
    "then",
    [
        "move row to table",
        "move row to next(you).hand",  # It is the watching seat's own.
        "move row to deck",
        "move row to deck\ndeal 1 from deck to discard",
        'move card("Bow") to table\nmove row to card("Bow").attached',
        "swap row with discard",
    ],
)
def test_a_ref_lasts_while_the_seat_can_follow_the_card(then):
    before, after = before_and_after(AXE_IN_THE_ROW, then)
    assert before == after != []


@pytest.mark.parametrize(
    "then",
    [
        'move row to deck\nshuffle deck\nmove card("Axe") to row',
        'move card("Bow") to row\nshuffle row',
        "move row to hand",
        "move row to hand\nmove hand to row",
        "swap row with hand\nswap row with hand",
        "move row to discard\nmove deck to table\ndeal 1 from deck to row\nmove row to hand",
    ],
)
def test_a_ref_ends_at_a_shuffle_and_in_anothers_hand(then):
    (before,), (after,) = before_and_after(AXE_IN_THE_ROW, then)
    assert after > before


def test_a_ref_ends_in_a_pile_that_nobody_may_remember():
    game = toy.GAME.replace("refill_from: discard}", "refill_from: discard, remembered: no}")
    (before,), (after,) = before_and_after(AXE_IN_THE_ROW, "move row to deck\ndeal 1 from deck to row", game=game)
    assert after > before


def test_no_ref_outlives_a_new_start():
    state = start(f"{AXE_IN_THE_ROW}\n{WAIT}\nstart over")
    before = {each["ref"] for each in cards_in(state.view(0))}
    assert before.isdisjoint(each["ref"] for each in cards_in(pick(state, "No").view(0)))


def test_twins_have_refs_of_their_own_and_so_do_their_options():
    state = start('move copies("Ruby") to row\nadd 1 to top(row).charge\nchoose c from row: move c to table\n' + WAIT)
    lying = [each["ref"] for each in zone(state, 0, "row")["cards"]]
    assert [option["targets"][0]["ref"] for option in state.view(0)["question"]["options"]] == lying
    assert len(set(lying)) == 2
    state.choose(state.options[1])
    assert [each["ref"] for each in zone(state, 0, "table", 0)["cards"]] == lying[1:]


def all_that_is_shown(state, seat):
    return view(state, seat), state.log(seat), state.information_key(seat)


@pytest.mark.parametrize("shown", ["first(hand)", "hand"], ids=["one twin is known", "both are"])
@pytest.mark.parametrize("deed", ["move {} to row", "reveal {}", "have next(you) look at {}"])
def test_nobody_can_tell_which_twin_came_from_a_hand(shown, deed):
    main = f'shuffle deck\nmove copies("Ruby") to hand\nreveal {shown}\n{WAIT}\n{deed}\n{WAIT}'
    one, other = (pick(start(main.format(which)), "No") for which in ("first(hand)", "last(hand)"))
    assert all_that_is_shown(one, 1) == all_that_is_shown(other, 1)


def test_new_refs_after_a_face_up_shuffle_do_not_tell_which_twin_is_which():
    main = f'move copies("Ruby") to row\nshuffle row\n{WAIT}'
    assert len({tuple(refs_of(start(main, seed=seed), 0, "Ruby")) for seed in range(8)}) == 1


def test_the_same_where_two_of_three_twins_are_known():
    main = (
        'shuffle deck\nmove copies("Gem") to hand\nreveal [nth(hand, {}), nth(hand, {})]\nmove nth(hand, {}) to row\n'
    )
    cards = "- {name: Gem, type: gem, copies: 3}"
    ways = [(*shown, played) for shown in permutations((1, 2, 3), 2) for played in (1, 2, 3)]
    shown = [all_that_is_shown(start(main.format(*way) + WAIT, cards=cards), 1) for way in ways]
    assert all(each == shown[0] for each in shown)


def test_the_order_of_a_hand_does_not_show_in_the_refs_of_its_cards():
    main = "shuffle deck\nmove deck to hand\nreveal hand\nshuffle hand\nmove hand to previous(you).hand\n" + WAIT
    known = set()
    for seed in range(8):
        cards = zone(start(main, seed=seed), 1, "hand", 2)["cards"]
        known.add(tuple((each["name"], each["ref"] - cards[0]["ref"]) for each in cards))
    assert known == {(("Axe", 0), ("Bow", 1), ("Ruby", 2), ("Ruby", 3))}


def test_a_hidden_card_in_an_ordered_zone_is_followed_until_a_shuffle():
    main = f"shuffle deck\ndeal 3 from deck to rack\nchoose c from rack: move c to row\n{WAIT}\nshuffle rack\n{WAIT}"
    state = hidden.start(main)
    refs = [each["ref"] for each in zone(state, 0, "rack", 0)["cards"]]
    assert [option["targets"][0]["ref"] for option in state.view(0)["question"]["options"]] == refs
    state.choose(state.options[1])
    assert [each["ref"] for each in zone(state, 0, "row")["cards"]] == [refs[1]]
    assert [each["ref"] for each in zone(state, 0, "rack", 0)["cards"]] == [refs[0], refs[2]]
    assert [each["ref"] for each in zone(pick(state, "No"), 0, "rack", 0)["cards"]] == [refs[2] + 1, refs[2] + 2]


def test_a_rule_that_finds_a_face_down_card_by_its_name_does_not_point_at_it():
    main = 'shuffle deck\nmove deck to rack\nlet c = card("R1")\nsay "{c}"\nhave next(you) look at c\n'
    main += "choose z from [row, c.on_it]: stop"
    game = hidden.GAME.replace("variables:", "  on_it: {per: card, seen_by: everyone}\nvariables:")
    shown = [all_that_is_shown(hidden.start(main, game=game, seed=seed), 0) for seed in range(6)]
    assert all(each == shown[0] for each in shown)


def test_a_card_that_chance_will_pick_has_no_ref():
    state = start("shuffle deck\nmove deck to next(you).hand\nmay choose c from next(you).hand: move c to row")
    assert state.view(0)["question"]["options"][0]["targets"] == [
        {"kind": "card", "value": "a card", "zone": "hand", "owner": 1, "ref": None}
    ]


@every_game
def test_in_any_game_a_ref_is_one_cards_and_never_comes_back(name):
    names, gone, last = {}, set(), set()
    for state in positions(name, seed=5, most=80):
        shown = state.view(1)
        refs = Counter(each["ref"] for each in cards_in(shown) if each["ref"])
        assert set(refs.values()) <= {1}
        assert gone.isdisjoint(refs)
        gone, last = gone | (last - refs.keys()), set(refs)
        machine, knowledge = state._machine, state._knowledge(1)
        for handle, ref in knowledge.refs.of.items():
            if knowledge.sees[machine.place[handle]] and handle not in machine.own_faces:
                assert names.setdefault(ref, machine.face[handle]) == machine.face[handle]
    assert names


@every_game
def test_worlds_that_look_the_same_without_the_new_keys_look_the_same_with_them(name):
    """Two samples are played on with the same answers, for as long as views and logs would not have told them apart."""

    def plainly(state, seat):
        return without_later_keys(view(state, seat)), [(entry.text, log_args(entry)) for entry in state.log(seat)]

    rng, compared = Random(1), 0
    for state in [each.clone() for each in positions(name, seed=6, most=90)][::9]:
        seat = state.player
        one, other = state.sample(seat, 1), state.sample(seat, 2)
        while not one.is_over and one.player == other.player and plainly(one, seat) == plainly(other, seat):
            assert all_that_is_shown(one, seat) == all_that_is_shown(other, seat)
            compared += 1
            if not (common := [each for each in one.options if each in other.options]) or compared % 12 == 0:
                break
            option = rng.choice(common)
            one.choose(option.id), other.choose(option.id)
    assert compared


# Questions


@pytest.mark.parametrize(
    ("choice", "bounds"),
    [
        ("choose c from row", (1, 1)),
        ("may choose c from row", (0, 1)),
        ("choose 2 cs from row", (2, 2)),
        ("choose up to 9 cs from row", (0, 4)),
        ("choose 1 to 3 cs from row", (1, 3)),
        ("choose any cs from row such that sum(cs.cost) = 5", (1, 2)),
        ('may "Well?"', (1, 1)),
    ],
)
def test_a_question_has_the_bounds_of_its_whole_choice(choice, bounds):
    question = start(f'move deck to row\n{choice}: say "done"').view(0)["question"]
    assert (question["min"], question["max"], question["window"]) == (*bounds, None)


def test_bounds_do_not_count_a_pile_that_nobody_counts():
    files = toy.files('shuffle deck\nchoose any cs from deck: say "done"')
    files["game.yaml"] = toy.GAME.replace("refill_from: discard}", "refill_from: discard, counted: no}")
    question = jr.load(files).start(seed=1).view(0)["question"]
    assert (question["min"], question["max"]) == (None, None)


WAND = """\
action "Wave {this} at {top(row)}" in main:
  gain 2 gold
  have next(you) choose one:
    "Take {top(row)}": move top(row) to table
    "Leave it": stop
"""


def with_a_wand(place):
    rules = WAND if place == "table" else "while in hand:\n" + "".join(f"  {line}\n" for line in WAND.splitlines())
    main = f'shuffle deck\nmove card("Wand") to {place}\n{AXE_IN_THE_ROW}\noffer main to you\n{WAIT}'
    return start(main, "window main", card("Wand", rules))


def test_an_option_and_a_question_say_which_card_they_come_from():
    state = with_a_wand("table")
    question = state.view(0)["question"]
    (wand,), (axe,) = refs_of(state, 0, "Wand"), refs_of(state, 0, "Axe")
    assert (question["window"], question["source"]) == ("main", None)
    assert [(each["source"], each["refs"]) for each in question["options"]] == [(wand, [wand, axe]), (None, [])]
    question = pick(state, "Wave Wand at Axe").view(1)["question"]
    (wand,), (axe,) = refs_of(state, 1, "Wand"), refs_of(state, 1, "Axe")
    assert question["source"] == wand
    assert [(each["source"], each["refs"]) for each in question["options"]] == [(wand, [axe]), (wand, [])]


def test_a_hidden_card_is_neither_a_source_nor_a_cause_to_the_others():
    state = pick(with_a_wand("hand"), "Wave Wand at Axe")
    assert state.view(1)["question"]["source"] is None
    assert {entry.args["cause"] for entry in state.log(1)} == {None}
    assert state.log(0)[-1].args["cause"]["name"] == "Wand"


def test_a_zone_on_a_card_is_known_by_that_cards_ref():
    main = f'{AXE_IN_THE_ROW}\nmove deck to card("Axe").attached\nchoose 2 cs from card("Axe").attached: stop'
    state = start(main.replace("\nchoose", '\nchoose z from [row, card("Axe").attached]: say "{z}"\nchoose'))
    (axe,), (bow,) = refs_of(state, 0, "Axe"), refs_of(state, 0, "Bow")
    assert state.log(0)[-1].args["target"] == {"name": "attached", "owner": None, "on": axe}
    assert [each["refs"] for each in state.view(0)["question"]["options"]] == [[], [axe]]
    target = pick(state, "row").view(0)["question"]["options"][0]["targets"][0]
    assert (target["ref"], target["on"]) == (bow, axe)


def test_a_question_has_the_refs_of_what_is_picked():
    state = start("move deck to row\nchoose any cs from row: stop")
    assert pick(state, "Bow").view(0)["question"]["picked_refs"] == refs_of(state, 0, "Bow")


def test_a_face_points_at_its_top_copy_on_the_table():
    state = start('move deck to row\nchoose f from faces(item): say "{f}"')
    tops = {each["name"]: each["ref"] for each in zone(state, 0, "row")["cards"]}
    assert {each["label"]: each["targets"][0]["ref"] for each in state.view(0)["question"]["options"]} == tops


# Logs


def test_each_entry_has_the_card_whose_rule_made_it():
    purse = card("Purse", 'after you gain (n: number) gold:\n  say "{this} jingles."\n  move card("Bow") to row')
    coin = card("Coin", 'action "Spend {this}" in main:\n  gain 1 gold\n  roll 6')
    main = f'put "Purse" in play\nput "Coin" in play\noffer one main to you\nsay "Over."\n{WAIT}'
    state = start(main, "window main", purse + coin)
    told, refs = len(state.log(1)), {each["name"]: each["ref"] for each in cards_in(state.view(1))}
    entries = pick(state, "Spend Coin").log(1, told)
    causes = [(entry.event, (entry.args["cause"] or {}).get("name")) for entry in entries]
    assert causes == [
        *(("action", "Coin"), ("set", "Coin"), ("say", "Purse")),
        *(("move", "Purse"), ("roll", "Coin"), ("say", None)),
    ]
    assert entries[2].args["cause"] == {"name": "Purse", "ref": refs["Purse"]}
    assert [entry.args["refs"] for entry in entries] == [[refs["Coin"]], [], [refs["Purse"]], [refs["Bow"]], [], []]


def test_a_move_out_of_sight_has_the_ref_that_the_card_had():
    state = start(f"shuffle deck\n{AXE_IN_THE_ROW}\n{WAIT}\nmove row to hand\ndeal 1 from deck to hand\n{WAIT}")
    before = refs_of(state, 1, "Axe")
    assert [entry.args["refs"] for entry in pick(state, "No").log(1)[-2:]] == [before, [None]]


def test_nothing_under_secretly_has_a_cause():
    spy = "- {name: Spy, rules: 'after players roll (n: number): add 1 to gold'}"
    main = f'move card("Spy") to table\nsecretly: roll 6\n{WAIT}\nroll 6\n{WAIT}'
    state = hidden.answer(hidden.start(main, cards=spy), 0, "No")
    assert [(entry.args["cause"] or {}).get("name") for entry in state.log(1) if entry.event == "set"] == [None, "Spy"]


def test_undos_are_counted_and_a_save_keeps_the_count():
    state = pick(start(f"{WAIT}\n{WAIT}"), "Yes")
    log = state.log(0)
    assert state.undos == 0
    state.undo()
    assert (state.undos, jr.loads(state.dumps()).undos, state.log(0)) == (1, 1, log[:-1])
