"""`why`, traces and failed scenarios, with pool cards, tokens, pending effects, `such that` and `let` lines."""

import pytest

import junk_rules as jr
from tests.support import stack_toy

CARDS = """
- name: Owl
  type: creature
  rules: |
    after you gain (n) life:
      create "{this} hoots {n}" in stack: add n to life
- {name: Imp, type: creature, copies: 0, power: 1, rules: 'after you wait: gain 1 life'}
"""
DEFINITIONS = """
define spread(cs: cards):
  let powers = each(cs where it is creature, it.power)
  let low = min(powers)
  max(powers) - low
define is_wide(cs: cards):
  let gap = spread(cs)
  gap > 1
define weakest:
  let low = min(each(field where it is creature, it.power))
  field where it is creature and it.power = low
"""


def why(main, text):
    return str(stack_toy.start(f'{main}\nwait\ncreate "Imp" in field', DEFINITIONS, CARDS).why(text))


@pytest.mark.parametrize(
    ("main", "card", "words"),
    [
        ("", "Owl", "is in nobody's deck"),
        ("", "Imp", "has not been created"),
        ('create "Imp" in field\nmove field to box', "Imp", "has ceased to exist"),
    ],
)
def test_why_says_what_keeps_a_card_off_the_table(main, card, words):
    introduction, rule, reason = why(main, card).split("\n")
    assert introduction.endswith(f", and {words}.")
    assert (rule.split()[:2], reason.strip()) == (["no", "after"], f"it {words}")


def test_why_judges_a_token_as_any_card():
    assert "yes after you wait" in why('create "Imp" in field', "Imp")
    assert why("", "Imp.power") == "Imp has not been created, so it has no `power` now."
    assert why('create "Imp" in field\nmove field to box', "Imp.power") == "Imp.power is 1"


def test_why_tells_of_a_pending_effect_by_its_label_and_with_its_source():
    main = 'create "Owl" in field\ngain 2 life\ngain 3 life\nmove field to box'
    lines = why(main, "owl hoots 2").split("\n")
    assert lines[0] == '"Owl hoots 2" is a pending effect, and lies in `stack` (as Ann\'s), under 1 other.'
    assert lines[1].endswith("which has ceased to exist")
    assert lines[2:] == ["  When it is run, Ann does `add n to life`", "  `n` is 2"]
    assert '"Owl hoots 3" is a pending effect' in why(main, "Owl")
    with pytest.raises(jr.UsageError, match="Did you mean `Owl hoots"):
        why(main, "Owl hots 2")


def test_why_follows_let_lines():
    main = 'create "King" in field\nfetch "Bear"'
    lines = [line.strip() for line in why(main, "spread(field)").split("\n")]
    assert lines[0] == "spread(field) is 3"
    assert lines[1].startswith("3 from `max(powers) - low`")
    assert [line for line in lines if line.startswith("low is")] == ["low is 2, from `min(powers)`"]
    assert "`gap > 1` is true, as 3 > 1" in why(main, "is_wide(field)")
    assert "low is 2, from" in why(main, "weakest")


def scenario(cli, write, run, more="", flags="--trace"):
    lines = "\n      ".join(run)
    text = f"format: 1\nscenarios:\n  - name: A test\n    players: [Ann, Bob]\n    run: |\n      {lines}\n    {more}\n"
    write(stack_toy.files('create "Imp" in field', cards=CARDS) | {"scenarios/one.yaml": text}, "toy")
    return cli(f"test toy --games 0 {flags}")


CHOOSING = [
    *(f'create "{name}" in hand' for name in ("Bear", "Wolf", "King", "Soldier", "Imp")),
    "choose 2 cs from (hand where it is creature) such that sum(cs.power) <= TOTAL: move cs to field",
]


def choosing(total):
    return [line.replace("TOTAL", str(total)) for line in CHOOSING]


def test_a_trace_says_which_sets_may_be_chosen(cli, write):
    assert "such that `sum(cs.power) <= 2`, which allows (Soldier and Imp)" in scenario(cli, write, choosing(2)).out
    assert "which allows no set" in scenario(cli, write, choosing(1)).out


def test_a_failed_scenario_says_why_such_that_leaves_a_card_out(cli, write):
    out = scenario(cli, write, choosing(4), "choices: [King]", "").out
    assert "no set with King in it is allowed. For Bear and King, `sum(cs.power) <= 4` is false, as 7 > 4" in out
    assert "with the picks so far" in scenario(cli, write, choosing(4), "choices: [Bear, Wolf]", "").out


def test_a_trace_of_one_card_follows_its_pending_effects(cli, write):
    run = ['create "Owl" in field', "gain 1 life", "gain 2 life", "move top(stack) to box", "run top(stack)"]
    out = scenario(cli, write, run, flags="--trace-card Owl").out
    told = ["created in stack: Owl hoots 1", "Owl hoots 2: stack -> box", "Owl hoots 1 resolves", "Ann.life: 3 -> 4"]
    assert sorted(told, key=out.index) == told


def test_a_scenario_can_name_a_pending_effect_that_is_not_offered(cli, write):
    run = ['create "Owl" in field', *(f"gain {n} life" for n in (1, 2, 3)), "choose e from stack - top(stack): run e"]
    assert scenario(cli, write, run, "choices: [not_offered: Owl hoots 3, Owl hoots 1]").status == 0
    assert (
        "Owl hoots 3 lies in `stack` (as Ann's), and is not in"
        in scenario(cli, write, run, "choices: [Owl hoots 3]").out
    )


def test_a_failed_scenario_says_that_a_token_has_gone(cli, write):
    run = [
        'create 2 "Imp" in field',
        "move field to box",
        'create "Bear" in field',
        'create "Wolf" in field',
        "choose c from field: stop",
    ]
    assert "Imp has ceased to exist" in scenario(cli, write, run, "choices: [Imp]", "").out
