"""Tokens, copies and pending effects, and what a card keeps as it moves."""

import pytest

import junk_rules as jr
from junk_rules.base import limits, schema
from tests.support import stack_toy, toy
from tests.support.stack_toy import run, start, zone


def card(name, rules, copies=1, card_type="creature"):
    return toy.card(name, rules, copies).replace("type: item", f"type: {card_type}")


def test_created_cards_are_cards_until_they_come_to_the_box():
    main = """
    create 2 "Soldier" in field as made
    create "Wolf" in next(you).field
    say "{made}, {every(creature) where it.created}, {sum(field.power)}, {top(made).brought_by}"
    move made to grave
    move top(grave) to box
    say "{grave}; {copies(top(made))}; {top(made) in box}; {top(made).power}; {top(made).owner}"
    move top(made) to field
    say "{field}"
    """
    assert run(main) == ["2 x Soldier, Wolf and 2 x Soldier, 2, Ann", "Soldier; Soldier; no; 1; nobody", "nothing"]


def test_a_created_card_has_its_rules_while_it_exists():
    main = 'create a "Banner" in field as made\nfetch "Bear"\nlet c = top(field)\nsay "{c.power}"\n'
    main += 'move made to box\nsay "{c.power}"'
    assert run(main, cards=card("Banner", "modify (c: creature).power by 4", copies=0)) == ["6", "2"]


def test_creating_is_an_event():
    rules = "before you create (n) (f) in (z): set n to n * 2"
    assert run('create "Soldier" in field\ncreate 2 "Bear" in field\nsay "{field}"', rules) == [
        "2 x Soldier and 4 x Bear"
    ]


def test_a_copy_has_the_face_and_nothing_else():
    main = """
    fetch "Bear"
    set top(field).counters to 3
    create 2 copies of top(field) in field
    create a copy of top(grave) in field
    say "{field}: {field.counters}, {field.created}"
    """
    assert run(main) == ["3 x Bear: 3, 0 and 0, no, yes and yes"]


def test_a_token_is_not_the_twin_of_a_real_card():
    state = start('fetch "Bear"\ncreate 2 "Bear" in field\nchoose c from field')
    assert toy.labels(state) == ["Bear", "Bear (2)"]


def test_created_cards_have_zones_of_their_own():
    main = """
    create 2 "Soldier" in field as made
    move top(library) to top(made).loot
    move top(library) to bottom(made).attached
    wait
    move top(made) to box
    say "{box}; {bottom(made).attached}; {bottom(made).loot}"
    """
    assert run(main, choices=["No"]) == ["Crown and Bolt; Bolt; nothing"]
    shown = zone(start(main), None, "field", 0)["cards"]
    assert [[each["name"] for each in soldier["attached"]] for soldier in shown] == [["attached"], ["loot"]]


@pytest.mark.parametrize("moving", ["move field to box", "for c in field: move c to box"])
def test_what_was_attached_to_a_token_takes_its_place_in_the_box(moving):
    main = f'create "Soldier" in field\nmove top(library) to top(field).loot\nfetch "Bear"\n{moving}\nsay "{{box}}"'
    assert run(main) == ["Crown, Bolt and Bear"]


def test_the_warnings_know_that_a_tokens_attachments_can_come_to_the_box():
    main = 'create "Soldier" in field\nmove top(library) to top(field).loot\nmove field to box\ngain 1 life'
    ghost = '- {name: Ghost, type: spell, rules: "while in box:\\n  after players gain (n) life: stop"}'
    assert not [each for each in jr.validate(stack_toy.files(main, cards=ghost)) if "Ghost" in each.message]


def test_a_watcher_that_supposes_a_new_card_is_tried_for_each_player():
    rules = 'to muster: create "Soldier" in stack\n'
    rules += 'as soon as (top(stack).brought_by.life supposing (muster)) > 0: say "{you}"'
    assert run("have next(you) gain 1 life\nwait", rules, choices=["No"]) == ["Bob"]


def test_a_variable_is_kept_between_its_zones_only():
    main = """
    fetch "Bear"
    let c = top(field)
    set c.counters to 2
    set c.damage to 1
    move c to next(you).field
    say "{c.counters} {c.damage} {c.owner} {c.brought_by}"
    move c to c.brought_by.grave
    say "{c.counters} {c.owner}"
    """
    assert run(main) == ["2 0 Bob Ann", "0 Ann"]


def test_an_attachment_stays_with_whoever_played_it():
    main = """
    have next(you) fetch "Wolf"
    let wolf = top(next(you).field)
    create "Leech" in hand
    move hand to stack
    say "{top(stack).owner}"
    move stack to wolf.attached
    have next(you) gain 1 life
    move wolf.attached to wolf.loot
    have next(you) gain 1 life
    """
    leech = card("Leech", 'while in attached or loot:\n  after players gain (n) life: say "{you}"', 0, "spell")
    assert run(main, cards=leech) == ["Ann", "Ann", "Bob"]


# Pending effects

STACKING = """
fetch "Bear"
let c = top(field)
for n in [1, 2]:
  create "{c} gains {you} {n} life" in triggers: gain n life
move c to grave
choose all ts from triggers asking "Which resolves last?": move ts to stack
wait
set current to next(current)
while stack: run top(stack)
say "{everyone.life}"
"""


def test_pending_effects_are_ordered_by_their_labels_and_run_with_the_names_as_they_stood():
    state = start(STACKING)
    assert toy.labels(state) == ["Bear gains Ann 1 life", "Bear gains Ann 2 life"]
    assert state.options[1].id == "card:Bear gains Player 1 2 life@triggers"
    toy.pick(state, "Bear gains Ann 2 life")
    view = state.view(1)
    assert not list(schema.errors("view", view))
    assert zone(state, 1, "stack")["cards"][0] | {"ref": 0} == {
        "ref": 0,
        "values": {},
        "name": "Bear gains Ann 2 life",
        "back": "",
        "brought_by": 0,
        "created": True,
        "pending": "... gains ... ... life",
    }
    told = [entry.text for entry in toy.pick(state, "No").log(1)]
    assert "New in triggers: Bear gains Ann 1 life" in told
    assert told[-5:-2] == ["Resolves: Bear gains Ann 1 life", "Ann's life: 1.", "Resolves: Bear gains Ann 2 life"]
    assert run(STACKING, choices=["Bear gains Ann 2 life", "No"]) == ["3 and 0"]


def test_pending_effects_never_merge():
    assert toy.labels(start('repeat 2 times:\n  create "Heal" in stack: stop\nchoose e from stack')) == [
        "Heal",
        "Heal (2)",
    ]


def test_a_pending_effect_can_be_countered_copied_and_can_ask():
    main = """
    create "Priest" in field
    gain 1 life
    gain 5 life
    have next(you):
      offer one answer to you
      create a copy of top(stack) in stack
    say "{stack.source} {stack.owner} {stack.pending}"
    while stack: run top(stack)
    """
    rules = 'window answer\naction "Counter {e}" in answer for e in stack: move e to box'
    priest = (
        'after you gain (n) life:\n  create "{this} prays for {n}" in stack:\n    may "Pray?": say "{you} {n} {this}"'
    )
    said = run(main, rules, card("Priest", priest, 0), ["Counter Priest prays for 5", "Yes", "Yes"])
    assert said == ["2 x Priest Ann and Bob yes and yes", "Bob 1 Priest", "Ann 1 Priest"]


def test_a_label_is_no_face_for_a_card():
    main = 'create "Heal" in stack as e: stop\nfetch "Bear"\ncreate e in hand\nturn top(field) into e\n'
    assert run(main + 'say "{hand} {field}"') == ["nothing Bear"]


def test_a_pending_effect_cannot_be_turned_into_a_card():
    main = 'create "Heal {1}" in stack as e: stop\nturn e into "Bear"\n'
    assert run(main + 'say "{e}, {e.name}"') == ["Heal 1, Heal ..."]


def test_every_card_lists_pending_effects_from_the_oldest_that_is_left():
    main = 'for n in [1, 2, 1]:\n  create "Heal {n}" in stack: stop\nmove top(stack) to box\n'
    assert run(main + 'say "{every(card) where it.pending}"') == ["Heal 1 and Heal 2"]


def test_no_hint_is_given_about_a_card_that_has_ceased_to_exist():
    main = 'create "Soldier" in box as s\n{}\nwait'
    hinted, plain = (start(main.format(line)) for line in ("reveal whether it is creature for s", "let n = 1"))
    assert hinted.log(1) == plain.log(1)


def test_an_effect_runs_once():
    main = 'create "Heal" in stack as e: gain 1 life\nrun e\nrun e\nrun top(stack)\ncreate a copy of e in stack\n'
    assert run(main + 'say "{life} {stack}"') == ["1 nothing"]


def test_a_game_may_leave_its_pending_effects_to_expansions():
    assert run('run top(stack)\nsay "done"') == ["done"]


def test_a_label_shows_a_hidden_card_by_its_back():
    state = start('move top(library) to hand\ncreate "Uses {top(hand)}" in stack: stop\nwait')
    assert zone(state, 1, "stack")["cards"][0]["name"] == "Uses a card"


def test_labels_that_name_each_other_stay_short():
    state = start('repeat 300 times:\n  create "Echo {top(stack)} {top(stack)}" in stack: stop\nwait')
    assert max(len(each["name"]) for each in zone(state, 0, "stack")["cards"]) < 200


def test_a_card_that_a_pending_effect_is_about_is_no_twin():
    main = 'create 2 "Soldier" in field\nlet c = top(field)\ncreate "Hit" in stack: move c to box\nchoose d from field'
    assert toy.labels(start(main)) == ["Soldier", "Soldier (2)"]


def test_start_over_takes_away_what_was_created():
    main = 'say "{field} {stack} {count(library)}"\nfetch "Bear"\n'
    main += 'create "Soldier" in field\ncreate "Heal" in stack: stop\n'
    assert run(main + 'may "Again?": start over', choices=["Yes", "No"]) == ["nothing nothing 4"] * 2


def test_a_card_that_is_only_supposed_to_be_created_cannot_be_named():
    main = """
    fetch "Bear"
    let c = top(field) supposing (muster)
    say "{c}; {field supposing (muster)}; {count(field) supposing (muster)}"
    say "{count(top(field).loot supposing (muster))}"
    """
    assert run(main, 'to muster: create 3 "Soldier" in field') == ["nothing; Bear; 4", "0"]


def test_undo_and_clones_do_not_share_what_is_created():
    state = start('may "Make?": create 3 "Soldier" in field\nwait')
    other = state.clone()
    assert zone(toy.pick(state, "Yes"), 0, "field", 0)["count"] == 3
    state.undo()
    assert toy.pick(state, "No").view(0)["zones"] == toy.pick(other, "No").view(0)["zones"]


@pytest.mark.parametrize(
    ("main", "words"),
    [
        ('while yes: create 50 "Soldier" in box', f"More than {limits.NEW_CARDS:,} cards"),
        ('create 100000000000 "Soldier" in field', f"More than {limits.NEW_CARDS:,} cards"),
        ('create "Heal" in stack: stop\nmove stack to hand', "must lie where everyone sees it"),
        ('create "Heal" in stack: stop\nrun top(library)', "Bolt is a card, and not a pending effect"),
        ('create "Soldier" in box as s\nmove top(library) to top(s).loot', "Soldier has ceased to exist"),
        ('create "Soldier" in nobody.field', "a zone of nobody"),
    ],
)
def test_what_cannot_be_done_is_an_error_with_its_line(main, words):
    with pytest.raises(jr.RuleError, match=words) as caught:
        start(main)
    assert caught.value.line == 1 + len(main.splitlines())


@pytest.mark.parametrize(
    ("main", "words"),
    [
        ('create "Heal" in hand: gain 1 life', "seen_by: everyone"),
        ('create "Solder" in field', "Did you mean `Soldier`"),
        ('let n = 1\ncreate "Heal" in stack: set n to 2', "cannot be changed"),
        ('run card("Bear")', "needs an effect"),
        ('say "{stack where it is pending}"', "it.pending"),
    ],
)
def test_mistakes(main, words):
    assert words in str(next(each for each in jr.validate(stack_toy.files(main)) if each.severity == "error"))


def test_a_games_own_phrase_called_create_still_works():
    rules = 'to create (t: text) in (z: zone): say "own {t}"'
    assert toy.run('create "x" in row\nif yes: create "y" in row', rules) == ["own x", "own y"]
