"""Two copies of a card are one option only while nothing singles out either."""

import pytest

from tests.reference.comparing import build, play_both
from tests.support.toy import card, files, labels, pick, run, said, start

MORE = "variables: {friend: {per: item, kind: card}, kept: {kind: cards}}"
RULES = """
window main
window pointing(c: card)
action "Take {c}" in main for c in row + hand where it is gem: say "{c = top(copies(c))}"
action "Take {d} for it" in pointing(c) for d in row + hand where it is gem: say "{d = c}"
to touch (c: card): stop
after you touch (c), once per turn for c: stop
to bless (c: card):
  until turn ends: modify c.cost by 1
to curse (c: card):
  until turn ends:
    after you gain a gold: move c to discard
to ask:
  choose c from row + hand where it is gem: say "{c = top(copies(c))}"
"""
ASKING = {"choose": "ask", "offer": "offer one main to you"}
SINGLING_OUT = {
    "a lasting modifier": "bless one",
    "a lasting trigger": "curse one",
    "a variable": "set target to one",
    "a list": "set kept to [one]",
    "how often a list has it": 'set kept to copies("Ruby") + one',
    "another card's variable": 'set card("Axe").friend to one',
    "a limit's key": "touch one",
    "modifiers that differ in number": 'for c in copies("Ruby") + one: bless c',
}


def game(lines, zone="row", rules="", cards=""):
    return f'move copies("Ruby") to {zone}\nlet one = top(copies("Ruby"))\n{lines}', RULES + rules, cards + MORE


def card_options(state):
    return [option for option in state.options if option.kind != "pass"]


@pytest.mark.parametrize("zone", ["row", "hand"])
@pytest.mark.parametrize("asking", ASKING.values(), ids=ASKING)
@pytest.mark.parametrize("line", SINGLING_OUT.values(), ids=SINGLING_OUT)
def test_a_copy_that_is_singled_out_is_an_option_of_its_own(line, asking, zone):
    parts = game(f"{line}\n{asking}", zone)
    answers = []
    for option in card_options(start(*parts)):
        state = start(*parts)
        state.choose(option.id)
        answers += said(state)
    assert answers == ["no", "yes"]
    assert play_both(build(files(*parts)), 2, seed=1).decisions == 1


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ('ask\nsay "{one.zone}"', ""),
        ("repeat 2 times:\n  touch top([]) if one = nothing\n  ask", ""),
        ("for c in [one]: ask", ""),
        ("offer one pointing(one) to you", ""),
        ("ask", "modify top(row).cost by 1"),
        ("ask", "define leader = top(row)\nmodify (c: gem).cost by 1 if c = leader"),
        ("poke one", "to poke (c: card): stop\nbefore you poke (c): ask"),
        ("poke one", "to poke (c: card): ask\nafter you poke (c): stop"),
        ('move card("Axe") to row\nturn card("Axe") into "Ruby"\nask', ""),
    ],
)
def test_names_in_use_places_and_borrowed_faces_single_out_a_copy(lines, rules):
    parts = game(lines, rules=rules)
    assert len(card_options(start(*parts))) == 2
    assert play_both(build(files(*parts)), 2, seed=1).decisions >= 1


@pytest.mark.parametrize(
    "lines",
    [
        "",
        'say "{one}"',
        "phase turn: bless one",
        "phase turn: touch one",
        "for c in row: bless c",
        "for c in row: touch c",
        "set kept to row",
        'for c in row:\n  say "{c}"\n  ask',
    ],
)
def test_copies_merge_where_nothing_treats_them_differently(lines):
    parts = game(f"{lines}\nask")
    assert start(*parts).is_over
    assert play_both(build(files(*parts)), 2, seed=1).decisions == 0


@pytest.mark.parametrize(("rule", "options"), [("modify this.cost by 1", 2), ("after turn ends: gain 1 gold", 0)])
def test_a_lasting_rule_singles_out_its_own_card_only_if_it_reads_it(rule, options):
    cards = f"- name: Potion\n  type: item\n  copies: 2\n  play: |\n    until turn ends:\n      {rule}\n"
    state = start('move copies("Potion") to row\nrun top(row).play\nchoose c from row', cards=cards)
    assert len(state.options) == options


def test_lasting_actions_that_read_their_cards_stay_apart():
    rules = 'window main\nto lend:\n  until turn ends:\n    action "Take it back" in main: say "{this}"'
    cards = "- {name: Cup, type: item, play: lend}\n- {name: Jug, type: item, play: lend}"
    main = 'run card("Cup").play\nrun card("Jug").play\noffer one main to you'
    assert run(main, rules, cards, ["Take it back (2)"]) == ["Jug"]


def test_a_watcher_that_has_fired_singles_out_its_card():
    cards = card("Scout", "as soon as this = target: set total to 1", 2)
    main = 'repeat 2 times: put "Scout" in play\nset target to top(table)\nchoose n from [1]\nset target to nothing\n'
    assert start(main + "choose c from table", cards=cards).is_over  # The latch has opened again by then.
    cards = card("Scout", "as soon as this = top(table): set total to 1", 2)
    assert len(start(main + "choose c from table", cards=cards).options) == 2


def test_what_singles_out_a_hidden_card_does_not_show():
    state = start('let one = top(deck)\nbless one\nshuffle deck\nmay choose c from deck\nsay "{one}"', RULES)
    assert labels(state) == ["a card", "Done"]


def test_a_choice_among_alike_copies_is_still_made_unasked_under_supposing():
    main = 'move copies("Ruby") to row\nsay "{count(row) supposing (drop one)}"'
    assert run(main, "to drop one:\n  choose c from row: move c to discard") == ["1"]


def test_a_split_option_means_the_same_in_a_sample():
    state = start(*game("bless one\nask"))
    assert said(pick(state.sample(0, seed=1), "Ruby (2)")) == said(pick(state, "Ruby (2)")) == ["yes"]
