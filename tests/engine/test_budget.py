"""Work and memory are bounded, each limit holds at its edge, and large jobs cost no more than they need.

Costs are counted in calls to Python functions, which unlike time are the same on every run.
"""

import pickle
import sys

import pytest

import junk_rules as jr
from junk_rules.base import limits
from tests.support import toy
from tests.support.games import everything
from tests.support.toy import card, labels, pick, run, said, start

LONG = "let xs = range(1, 20000)\nlet ys = range(1, 20000)\n"


@pytest.mark.parametrize(
    "line",
    [
        "let n = max(xs)",
        "let n = min(xs)",
        "let zs = top(xs, 19999)",
        "let zs = bottom(xs, 19999)",
        "let same = xs = ys",
        "let same = xs != ys",
        "let n = count(xs where it + 20000 in ys)",
        "set kept to xs\n  set kept to ys",
        'set card("Axe").tally to xs\n  set card("Axe").tally to ys',
        "note xs",
        'choose one:\n    "Take {xs}": stop if no',
        "\n  ".join(["add 0 to gold"] * 200),
    ],
    ids=lambda line: line[:30],
)
def test_work_that_costs_few_steps_is_bounded(monkeypatch, line):
    monkeypatch.setattr(limits, "WORK", 5_000_000)
    more = "variables: {kept: {kind: numbers}, tally: {per: item, kind: numbers}}"
    rules = "to note (ns: numbers): stop\nafter you note (ns), once per game for ns: stop"
    with pytest.raises(jr.RuleError, match="too much work") as caught:
        start(f"{LONG}while yes:\n  {line}", rules, more)
    assert caught.value.line >= 5


@pytest.mark.parametrize(
    "lines",
    [
        'while yes: say "{top(xs, 19999)}"',
        "while yes:\n  let zs = top(xs, 19999)\n  until turn ends: modify power by count(zs)",
        "keep xs",
        "while yes:\n" + '  say "again"\n' * 10,
        "while yes:\n  let zs = [" + "gold, " * 500 + 'gold]\n  say "{zs}"',
    ],
    ids=lambda lines: lines[:30],
)
def test_memory_that_is_kept_is_bounded(monkeypatch, lines):
    monkeypatch.setattr(limits, "MEMORY", 20_000_000)
    rules = 'define power = 0\nto keep (ns: numbers):\n  keep top(ns, count(ns) - 1)\n  say "{count(ns)}"'
    with pytest.raises(jr.RuleError, match="too much memory"):
        start(LONG + lines, rules)


def test_memory_that_is_let_go_does_not_count(monkeypatch):
    monkeypatch.setattr(limits, "MEMORY", 20_000_000)
    assert run(LONG + 'repeat 1000 times: add count(top(xs, 19999)) to total\nsay "{total}"') == ["19999000"]


def test_only_what_is_read_of_a_long_list_is_charged_for(monkeypatch):
    monkeypatch.setattr(limits, "WORK", 5_000_000)
    main = LONG + "let zs = range(0, 19999)\nrepeat 500 times: add 1 to total if xs != zs and xs = xs and 1 in xs\n"
    assert run(main + 'say "{total}"') == ["500"]


def test_each_question_has_the_whole_budget(monkeypatch):
    monkeypatch.setattr(limits, "WORK", 5_000_000)
    main = LONG + 'repeat 5 times:\n  may "Go?":\n    repeat 6 times: set total to max(xs)\nsay "{total}"'
    assert run(main, choices=["Yes"] * 5) == ["20000"]


def test_supposing_shares_the_budget(monkeypatch):
    monkeypatch.setattr(limits, "WORK", 5_000_000)
    with pytest.raises(jr.RuleError, match="too much work"):
        start(LONG + "while yes: let n = total supposing (weigh xs)", "to weigh (ns: numbers): set total to max(ns)")


def test_starting_over_without_end_names_its_line():
    with pytest.raises(jr.RuleError, match="steps") as caught:
        start("gain 1 gold\nstart over")
    assert (caught.value.path, caught.value.line) == ("rules/toy.rules", 3)


# Edges

MOST = limits.NUMBER
PAST_THE_LIMIT = ["{0} + 1", "-{0} - 1", "{0} * 2", "sum([{0}, 1])", "sum(each([{0}, 1], it))", "big({0})"]


@pytest.mark.parametrize("value", PAST_THE_LIMIT)
def test_no_number_passes_the_limit(value):
    rules = "define big(n: number) = n\nmodify big(n) by 1"
    with pytest.raises(jr.RuleError, match="grew past"):
        start(f"finish with scores {value.format(MOST)}", rules)
    if "*" not in value:
        assert abs(start(f"finish with scores {value.format(MOST - 1)}", rules).result.scores[0]) == MOST


def test_a_million_steps_are_allowed_and_no_more():
    assert start(f"repeat {limits.STEPS} times: let n = 1").is_over
    with pytest.raises(jr.RuleError, match="steps"):
        start(f"repeat {limits.STEPS + 1} times: let n = 1")


def test_ten_thousand_options_are_allowed_and_no_more():
    assert len(start(f"choose n from range(1, {limits.OPTIONS})").options) == limits.OPTIONS
    with pytest.raises(jr.RuleError, match="options"):
        start(f"may choose n from range(1, {limits.OPTIONS})")


@pytest.mark.parametrize(
    "rules",
    [
        "to sink (n: number): sink n - 1 if n > 1",
        "to sink (n: number): sink n - 1 if n > 1\nbefore you sink (n) if no: stop",
        "to sink (n: number): stop\nafter you sink (n) if n > 1: sink n - 1",
        "to sink (n: number): stop\nbefore you sink (n) if n > 1: sink n - 1",
    ],
)
def test_ten_thousand_phrases_and_rules_can_be_under_way(rules):
    assert run(f'sink {limits.FRAMES - 1}\nsay "done"', rules) == ["done"]
    with pytest.raises(jr.RuleError, match="10,000 deep"):
        start(f"sink {limits.FRAMES + 100}", rules)


@pytest.mark.parametrize(
    ("link", "last"),
    [("define v{} = v{} + 1\n", "define v{} = 0"), ("to v{}:\n  v{} as n\n  stop with n\n", "to v{}: stop with 0")],
)
def test_forty_definitions_may_wait_in_a_chain_and_no_more(link, last):
    def errors(waiting):
        rules = "".join(link.format(number, number + 1) for number in range(waiting)) + last.format(waiting)
        return [found.code for found in jr.validate(toy.files(rules=rules)) if found.severity == "error"]

    assert (errors(40), errors(41)) == ([], ["too-complex"])


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: f"let n = {'(' * depth}7{')' * depth}",
        lambda depth: f"let n = 7{' + gold' * depth}",
        lambda depth: f"let n = {'abs(' * depth}7{')' * depth}",
        lambda depth: (
            "let n = 0\n"
            + "".join(f"{' ' * level}if yes:\n" for level in range(depth // 2))
            + " " * (depth // 2)
            + "set n to 7"
        ),
    ],
)
def test_rules_can_nest_sixty_four_deep(nested):
    assert run(nested(64) + '\nsay "{n}"') == ["7"]
    with pytest.raises(jr.PackageError, match="nested at most 64 deep"):
        start(nested(70))


def test_a_game_can_start_and_be_sampled_with_twenty_thousand_rules_in_force():
    cards = card("Bell", "after players gain a gold: add 1 to total", 5000) + "  starts_in: hand\n  active_in: [hand]\n"
    state = jr.load(toy.files('may "Go?": gain 1 gold\nsay "{total}"', cards=cards)).start(4)
    assert said(pick(state.sample(0), "Yes")) == said(pick(state, "Yes")) == ["20000"]


# Costs


def calls_made(job):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        job()
    finally:
        sys.setprofile(None)
    return calls


def firing(rule, copies):
    main = 'move deck to table\nmay "Go?":\n  gain 1 gold\n  choose n from [1]\nsay "{total}"'
    return start(main, cards=card("Bell", rule, copies))


@pytest.mark.parametrize(
    "rule",
    [
        "as soon as gold = 1: add 1 to total",
        "before you gain a gold: add 1 to total",
        "after you gain a gold: add 1 to total",
        "after you gain a gold, once per turn: add 1 to total",
        "after you gain a gold:\n  add 1 to total\n  move this to discard",
    ],
)
def test_ten_times_the_rules_firing_together_cost_ten_times_as_much(rule):
    few, many = firing(rule, 100), firing(rule, 1000)
    assert calls_made(lambda: many.choose("yes")) < 12 * calls_made(lambda: few.choose("yes"))
    assert said(many) == ["1000"]


@pytest.mark.parametrize(
    "rule",
    [
        "as soon as gold + total > 0 and this.cost = 0: add 1 to total",
        "instead of you gain (n) gold:\n  add 1 to total\n  gain n gold",
    ],
)
def test_a_thousand_rules_that_bear_on_each_other_all_fire(rule):
    assert said(pick(firing(rule, 1000), "Yes")) == ["1000"]


@pytest.mark.parametrize("zone", ["row", "hand"])
def test_a_log_ten_times_as_long_costs_ten_times_as_much(zone):
    def cost(cards):
        main = f"shuffle deck\nwhile deck: deal 1 from deck to {zone}\nmove {zone} to discard"
        state = start(main, cards=f"- {{name: Pebble, type: item, copies: {cards}}}")
        return calls_made(lambda: state.log(1))

    assert cost(3000) < 12 * cost(300)


def long_game(decisions):
    state = start('while yes:\n  may "Go?": deal 1 from deck to discard\n  gain 1 gold')
    for _ in range(decisions):
        state.choose("yes")
    return state


def look(state):
    return everything(state), state.dumps()


@pytest.mark.parametrize("pickled", [False, True])
def test_undo_costs_no_more_late_in_a_game(pickled):
    def cost(decisions):
        state = pickle.loads(pickle.dumps(long_game(decisions))) if pickled else long_game(decisions)
        state.view(0), state.log(0)
        return calls_made(lambda: [(state.undo(), state.view(0), state.log(0, 10**9)) for _ in range(3)])

    assert cost(128 * 40 + 1) < 3 * cost(128 * 3 + 1)


def test_what_was_worked_out_before_an_undo_is_right_after_it():
    state = long_game(400)
    for steps_back in (1, 1, 130, 200):
        look(state)
        for _ in range(steps_back):
            state.undo()
        state.choose("no")
        assert look(state) == look(state.clone())
    assert labels(state) == ["Yes", "No"]
