import pytest

import junk_rules as jr
from tests.support import toy

MAIN = 'for c in deck: run c.play\nsay "{deck} {sum(deck.cost)}"\nsay "no Bow" if "Bow" not in deck'
BASE = toy.files(MAIN, "private to tidy: stop")


def errors(*expansions):
    return [
        found
        for found in jr.validate(BASE, expansions=[{f"{index}.yaml": text} for index, text in enumerate(expansions)])
        if found.severity == "error"
    ]


def test_an_expansion_adds_patches_and_removes():
    expansion = """
        rules: |
          to tidy: say "my own tidy"
        variables: {luck: {default: 7}}
        types: {charm: {extends: item}}
        cards:
          - {name: Clover, type: charm, cost: 1, play: 'say "{luck}"'}
        patch:
          - {name: ruby, copies: 1, play: tidy}
        remove: [Bow]
    """
    game = jr.load(BASE, [{"more.yaml": expansion}])
    assert toy.said(game.start()) == ["my own tidy", "7", "Axe, Ruby and Clover 9", "no Bow"]
    assert [card.name for card in game.cards] == ["Axe", "Ruby", "Clover"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("cards: [{name: X, type: item}]", "cards: [{name: x, type: gem}]"),
        ("patch: [{name: Axe, cost: 1}]", "patch: [{name: Axe, cost: 2}]"),
        ("patch: [{name: Axe, copies: 2}]", "remove: [Axe]"),
        ("rules: 'to hum: stop'", "rules: 'to hum: stop'"),
        ("zones: {bag: {}}", "variables: {bag: {}}"),
    ],
)
def test_a_clash_gives_both_places(one, other):
    (found,) = errors(one, other)
    assert (found.code, found.path) == ("clash", "1.yaml")
    assert "0.yaml:1:" in found.message


def test_expansions_do_not_see_each_other():
    assert errors("rules: 'private to hum: stop'", "rules: 'private to hum: stop'") == []
    assert [found.code for found in errors("rules: 'to hum: stop'", "cards: [{name: X, type: item, play: hum}]")] == [
        "unknown-phrase"
    ]


def test_a_folder_is_an_expansion_and_its_own_scenarios_are_run(cli, write):
    scenario = "scenarios:\n  - {name: Ace, run: stop, expect: top(deck).rank = 4}"
    write({"expansion.yaml": "game: kuhn", "cards/ace.csv": "name,rank\nAce,4", "scenarios/ace.yaml": scenario}, "aces")
    assert cli("validate aces/cards/ace.csv").status == 0
    assert cli("test aces").out.startswith("Scenarios: 1 passed, 0 failed.")
    assert "is for kuhn" in cli("play hearts --with aces").err
