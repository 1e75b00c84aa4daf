"""Cards as a designer would write them work in the bundled games, and so do the forms that allow that."""

from pathlib import Path

import pytest

import junk_rules as jr
from tests.support import toy


def test_offer_while_keeps_the_pass_and_ends_between_actions():
    rules = 'window main\naction "Dig" in main:\n  add 1 to gold\n  may "Deeper?": say "deeper"'
    main = 'offer main to you while gold < 2\nsay "{gold}"'
    assert toy.run(main, rules, choices=["Dig", "No", "Dig", "Yes"]) == ["deeper", "2"]
    assert toy.run(main, rules, choices=["Dig", "No", "Pass"]) == ["1"]
    assert toy.run(f"set gold to 2\n{main}", rules) == ["2"]


def test_fallback_rules_serve_a_card_that_gives_the_field_and_has_no_other_action_there():
    types = """
types:
  spell:
    starts_in: hand
    active_in: [hand]
    fields:
      cast:
        kind: effect
        fallback_rules: |
          action "Cast {this}" in main: run this.cast
cards:
  - {name: Spark, type: spell, cast: gain 1 gold}
  - {name: Dud, type: spell}
  - {name: Blaze, type: spell, cast: gain 2 gold, rules: 'action "Hurl" in main: run this.cast'}
"""
    state = jr.load(toy.files("offer main to you", "window main") | {"cards/spells.yaml": types}).start()
    assert sorted(toy.labels(state)) == ["Cast Spark", "Hurl", "Pass"]


def extended(text, main):
    return toy.said(
        jr.load(toy.files("rest a turn"), [{"more.yaml": f"{text}\nrules: 'after turn ends: {main}'"}]).start()
    )


def test_an_expansion_adds_a_field_to_a_type_and_to_those_that_extend_it():
    text = "extend: {types: {item: {fields: {weight: {kind: number, default: 2}}}}}\npatch: [{name: Axe, weight: 9}]"
    assert extended(text, 'say "{sum(every(item).weight)}"') == [str(9 + 2 + 2 * 2)]


def test_an_expansion_adds_a_word_to_a_one_of():
    text = "extend: {types: {item: {fields: {colour: {one_of: [green]}}}}}\n"
    text += "cards: [{name: Fern, type: item, colour: green}]"
    assert extended(text, 'say "{count(deck where it.colour is green)} {count(deck where it.colour is red)}"') == [
        "1 1"
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("extend: {types: {itme: {fields: {weight: number}}}}", "unknown-type"),
        ("extend: {types: {item: {fields: {weight: {kind: number, required: yes}}}}}", "bad-value"),
        ("extend: {variables: {gold: {one_of: [lots]}}}", "wrong-kind"),
        ("extend: {settings: {board: {one_of: [side]}}}", "unknown-name"),
    ],
)
def test_a_wrong_extend(text, code):
    found = jr.validate(toy.files(), expansions=[{"more.yaml": text}])
    assert [(each.path, each.code) for each in found if each.severity == "error"] == [("more.yaml", code)]


@pytest.mark.parametrize("path", sorted((Path(__file__).parent / "traps").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_card_that_a_bundled_game_once_tripped_up(path):
    results = jr.run_scenarios(path)
    assert results
    assert [str(result) for result in results if not result.passed] == []
