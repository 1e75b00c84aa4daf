"""Each typical mistake gives one diagnostic, at the right place. Their wording is kept in a snapshot."""

import re
from pathlib import Path

import pytest

import junk_rules as jr
from tests.support import toy
from tests.support.folders import SNAPSHOTS
from tests.support.games import assert_snapshot

HERE = Path(__file__).parent
CASES = re.findall(
    r"^== (.*) \| (\w+) \| ([\w-]+)\n((?:(?!== ).*\n)*)", (HERE / "mistakes.txt").read_text("utf-8"), re.M
)
PATHS = {
    "rules": "rules/mine.rules",
    "card": "cards/mine.yaml",
    "csv": "cards/mine.csv",
    "scenario": "scenarios/mine.yaml",
    "game": "game.yaml",
    "expansion": "mine.yaml",
}
# It uses everything that the toy declares, so that the toy itself gets no warnings.
MAIN = "gain skill + total + rounds + target.charge + sum(every(item).cost) gold\n"
MAIN += 'put "Axe" in play\ntake "Bow"\nrest a turn\ncheat\nmove row to target.attached\ndeal 1 from deck to row'


def diagnose(kind, text):
    files = toy.files(MAIN, "private to cheat: stop")
    mine = {PATHS[kind]: text.replace("‸", "")}
    return jr.validate(files, expansions=[mine]) if kind == "expansion" else jr.validate(files | mine)


def whole(kind, text):
    return toy.GAME + text if kind == "game" else text


def test_there_are_at_least_60():
    assert len(CASES) >= 60
    assert diagnose("rules", "") == []


@pytest.mark.parametrize(("kind", "code", "text"), [case[1:] for case in CASES], ids=[case[0] for case in CASES])
def test_mistake(kind, code, text):
    text = whole(kind, text)
    before = text[: text.index("‸")].split("\n")
    column = before[-1].count(",") + 1 if kind == "csv" else len(before[-1]) + 1
    (found,) = diagnose(kind, text)
    assert (found.path, found.code) == (PATHS[kind], code)
    if found.fix is None:
        assert (found.line, found.column) == (len(before), column)
    else:
        assert (found.line, found.column) <= (len(before), column) <= (found.end_line, found.end_column)


def test_wording():
    shown = [f"== {name}\n{each}\n" for name, kind, _, text in CASES for each in diagnose(kind, whole(kind, text))]
    assert_snapshot(SNAPSHOTS / "mistakes.txt", "\n".join(shown))


def test_every_fault_is_reported_in_one_run():
    rules = "to a:\n  gain 1, gold\n  gain x gold\n  if gold == 1: stop\nto b: move hand to dicard"
    cards = "cards:\n  - {name: A, type: item, cost: x, copies: y}\n  - {name: B, type: item, play: fly}"
    found = jr.validate(toy.files(MAIN, "private to cheat: stop") | {"rules/a.rules": rules, "cards/a.yaml": cards})
    assert [(each.path[0], each.line) for each in found] == [
        ("c", 2),
        ("c", 2),
        ("c", 3),
        ("r", 2),
        ("r", 3),
        ("r", 4),
        ("r", 5),
    ]


def test_a_fault_in_a_supposed_phrase_is_not_blamed_on_a_built_in():
    rules = "to add (n: number) to (p: player): stop\nto x: let n = gold supposing (add nonsense to you)"
    assert [each.code for each in diagnose("rules", rules)] == ["unknown-name"]


def test_a_card_that_is_revealed_only_under_supposing_is_still_hidden():
    rules = "to expose (c: card): reveal c\nafter players rest a turn:\n  let c = top(deck)\n"
    rules += '  choose (gold supposing (expose c)) cs from row: say "{c.cost}"'
    assert [each.code for each in diagnose("rules", rules)] == ["shows-hidden"]


@pytest.mark.parametrize(("heading", "error"), [("to play the game)", "syntax"), ("to begin", "no-start")])
def test_a_secret_gets_its_warning_though_the_game_has_no_start(heading, error):
    rules = f'{heading}:\n  stop\n\nto peek: say "{{top(deck).cost}}"\n'
    found = jr.validate(toy.files() | {"rules/toy.rules": rules})
    assert sorted(each.code for each in found) == sorted([error, "shows-hidden"])


@pytest.mark.parametrize("name", ["[]", "[Axe]", "{first: Axe}", "x" * 300], ids=["empty", "list", "table", "long"])
@pytest.mark.parametrize("key", ["cards", "patch"])
def test_a_name_that_no_card_could_have_is_one_error(key, name):
    found = diagnose("card", f"{key}:\n  - name: {name}\n    type: item\n")
    assert [(each.line, each.column, each.code) for each in found] == [(2, 11, "bad-value")]


def test_a_name_that_is_too_long_is_one_error_in_a_sheet():
    found = diagnose("csv", f"name,type\n{'x' * 300},item\n")
    assert [(each.line, each.column, each.code) for each in found] == [(2, 1, "bad-value")]
