"""Likely slips in the forms for secrets and turns, and what `show` says of a game that has them."""

import pytest

import junk_rules as jr
from tests.support import secret_toy

BODY = "\n  gain 1 gold\n  gain 2 gold"


def errors(main):
    found = jr.validate(secret_toy.files(main, 'window main\naction "Hum" in main: stop'))
    return [each for each in found if each.severity == "error"]


@pytest.mark.parametrize(
    ("slip", "mended"),
    [
        ("secretly" + BODY, "secretly:"),
        ("in secret:" + BODY, "secretly:"),
        ("have players simultaneously:" + BODY, "have players at once:"),
        ("have players at the same time:" + BODY, "have players at once:"),
        ("players at once:" + BODY, "have players at once:"),
        ("have players where gold > 1 at once:" + BODY, "have (players where gold > 1) at once:"),
        ("offer one main to you without passing", "offer one main to you, without passing"),
        ("offer one main to you as p, without passing", "offer one main to you, without passing as p"),
        ("take turns until not deck" + BODY, "take turns until not deck:"),
        ("take turns while deck:" + BODY, "take turns until not deck:"),
        ("swap hand and table", "swap hand with table"),
    ],
)
def test_a_slip_with_one_meaning_has_a_fix(slip, mended):
    (found,) = errors(slip)
    assert (found.hint, bool(found.fix)) == (f"Write `{mended}`.", True)


@pytest.mark.parametrize(
    ("slip", "message", "hint"),
    [
        ("secretly gain 1 gold", "No phrase reads", "`secretly:` on a line of its own"),
        ("secretly\n  if gold > 0: stop", "cannot stand here", "`secretly:` on a line of its own"),
        ("have players where gold > 1:" + BODY, "`where` cannot stand here", "Put brackets around the players"),
        ("at once:" + BODY, "`at once` needs `have`", "`have players at once:`"),
        ("have at once:" + BODY, "`at once` needs `have`", "`have players at once:`"),
        ("take turns:" + BODY, "`take turns` needs `until`", "`take turns until not deck:`"),
        ("take turns until:" + BODY, "A condition should come", "`take turns until not deck:`"),
        ("until turn or round ends: modify you.gold by 1", "`or` cannot stand here", "its own `ends`"),
    ],
)
def test_any_other_is_shown_the_form(slip, message, hint):
    (found,) = errors(slip)
    assert message in found.message
    assert hint in found.hint


def test_show_tells_of_teams_the_goal_order_and_ranges(cli, write):
    write(secret_toy.files("stop", goal="score"), "toy")
    out = cli("show toy").out
    wanted = ["teams: 2", "goal: score", "Per player, seen by others, ordered.", "seen by owner, from 0 to 9."]
    assert [text for text in wanted if text not in out] == []
    assert "have players at once:" in cli("show toy --find 'choose simultaneously'").out
