"""Likely slips in the forms for sets, created cards and deck lists."""

import pytest

import junk_rules as jr
from tests.support import stack_toy


def errors(main="stop", rules="", **changes):
    files = stack_toy.files(main, rules)
    for old, new in changes.get("game", {}).items():
        assert old in files["game.yaml"]
        files["game.yaml"] = files["game.yaml"].replace(old, new)
    return [each for each in jr.validate(files) if each.severity == "error"]


@pytest.mark.parametrize(
    ("slip", "mended"),
    [
        ('create two "Soldier" in field', 'create 2 "Soldier" in field'),
        ('create 2 "Soldier" tokens on field', 'create 2 "Soldier" in field'),
        ("create copy of top(field) in field", "create a copy of top(field) in field"),
        ('create "Heal" on stack: gain 1 life', 'create "Heal" in stack: gain 1 life'),
        ("choose 2 cs from hand so that cs: stop", "choose 2 cs from hand such that cs: stop"),
        ("finish with scores it.life then it.seat", "finish with scores it.life, then it.seat"),
        ("finish with scores it.life, it.seat", "finish with scores it.life, then it.seat"),
    ],
)
def test_a_slip_with_one_meaning_has_a_fix(slip, mended):
    (found,) = errors(slip)
    assert (found.hint, bool(found.fix)) == (f"Write `{mended}`.", True)


@pytest.mark.parametrize(
    ("main", "rules", "words"),
    [
        ('create "Heal": gain 1 life', "", "needs a zone to wait in"),
        ("stop", 'after you gain (n) life: create "Heal" in stack: stop', "needs a line of its own"),
        ('create "Heal" in stack\n  gain 1 life', "", "colon"),
        ("stop", "define size: count(hand) + 1", "define NAME = VALUE"),
        ("stop", "define size =\n  let n = 2\n  n + 1", "in place of `=`"),
        ("stop", "define size:\n  let n = 2", "last line"),
        ("stop", "define size:\n  let n = 2\n  stop with n", "last line"),
        ("stop", "define size:\n  n + 1\n  let n = 2", "last line"),
        ("stop", "define size:\n  let n = 2\n  if n > 1: 3", "then"),
        ("stop", "define size:\n  let n = 2 +\n  n", "ends too soon"),
    ],
)
def test_any_other_is_shown_the_form(main, rules, words):
    (found,) = errors(main, rules)
    assert words in found.message + found.hint


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("library: {per: player, ", "library: {", "per: player"),
        ("min: 4, max: 12", "min: 14, max: 12", "at least `min`"),
        ("most_copies", "max_copies", "most_copies"),
        ("kept_in: [field]", "kept_in: [feild]", "`field`"),
        ("life: {per: player}", "life: {per: player, kept_in: field}", "Only a card's variable"),
        ("grave: {per: player,", "grave: {per: player, keeps_owner: yes,", "zone of the game or of a card"),
    ],
)
def test_a_faulty_declaration(old, new, words):
    assert words in str(errors(game={old: new})[0])
