"""A package that validates raises nothing but RuleError, however little sense its rules make."""

import json
import pickle
from collections import Counter
from pathlib import PurePath
from random import Random

import pytest

import junk_rules as jr
from junk_rules.engine.failures import UNFORESEEN_MESSAGE
from tests.programs import ill_kinded
from tests.reference.comparing import build, play_both
from tests.support import toy
from tests.support.toy import pick, run, start

TRIALS_AT_A_TIME = 10


def accepted_trials(seed):
    """Takes out each line that has an error, until none has."""
    trials = {name: text.split("\n") for name, text in ill_kinded.trials(seed, TRIALS_AT_A_TIME).items()}
    while True:
        texts = {name: "\n".join(lines) for name, lines in trials.items()}
        errors = [found for found in jr.validate(ill_kinded.package(texts)) if found.severity == "error"]
        if not errors:
            return texts
        for name, line in {(PurePath(found.path).stem, found.line) for found in errors}:
            if name in trials and trials[name][line - 1].startswith(("define", "to ", "  let", "  repeat")):
                del trials[name]  # The rest cannot do without this line.
            elif name in trials:
                trials[name][line - 1] = ""


def ask_for_everything(state):
    for seat in (None, *range(len(state.players))):
        json.dumps([state.view(seat), [entry.args for entry in state.log(seat)]])
    if not state.is_over:
        jr.bot("greedy", 1).choose(state)


def play_trial(files, seed):
    """Gives how it ended."""
    rng = Random(seed)
    try:
        state = jr.load(files).start(3, seed)
        for _ in range(8):
            ask_for_everything(state)
            if not state.is_over:
                state.choose(rng.choice(state.options))
    except jr.RuleError as error:
        assert UNFORESEEN_MESSAGE not in error.message
        return "a RuleError"
    assert jr.loads(state.dumps()).log(0) == pickle.loads(pickle.dumps(state)).log(0)
    return "no error"


def play_trials(seeds):
    endings = Counter()
    for seed in seeds:
        for name, text in accepted_trials(seed).items():
            try:
                endings[play_trial(ill_kinded.package({name: text}), seed)] += 1
            except Exception as error:
                error.add_note(f"With seed {seed}:\n{text}")
                raise
    return endings


def test_ill_kinded_rules_that_validate_raise_only_rule_errors():
    endings = play_trials(range(10))
    assert endings["no error"] > 40


@pytest.mark.long
@pytest.mark.parametrize("first", range(100, 1100, 250))
def test_many_ill_kinded_rules_that_validate_raise_only_rule_errors(first):
    endings = play_trials(range(first, first + 250))
    assert endings["no error"] > 1000
    assert endings["a RuleError"] > 0


def warnings(main, rules=""):
    found = [each for each in jr.validate(toy.files(main, rules)) if each.code not in toy.IDLE]
    return [(each.code, each.line) for each in found]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('say "{xs}"; add 70 to xs', ["nothing", "70"]),
        ('say "{xs}"; add you to xs', ["nobody", "Ann"]),
        ('say "{top(xs)}"; set xs to [5, 6]', ["0", "6"]),
        ('for x in xs: say "{x.cost}"; add card("Axe") to xs', ["3"]),
        ('let ys = []; set ys to ys + xs; say "{ys}"; add 70 to xs', ["nothing", "70"]),
        ('until turn ends:;   after turn begins if xs: say "{xs}"; add 70 to xs; rest a turn', ["70"]),
    ],
)
def test_a_list_that_starts_empty_has_its_kind_above_the_line_that_fills_it(lines, expected):
    assert run("let xs = []\nrepeat 2 times:\n" + "".join(f"  {line}\n" for line in lines.split("; "))) == expected


def test_a_list_that_is_filled_only_from_itself_is_still_an_error():
    main = "let xs = []\nrepeat 2 times:\n  may choose x from xs\n  add x to xs"
    assert warnings(main) == [("wrong-kind", 4)]
    assert warnings(main + "\n  add 5 to xs") == []


def test_an_empty_result_of_a_phrase_learns_its_kind_in_the_same_way():
    main = 'start as xs\nrepeat 2 times:\n  say "{xs}"\n  add 70 to xs'
    assert run(main, "to start: stop with []") == ["nothing", "70"]


def test_a_line_that_fits_only_an_empty_list_gets_a_warning_and_fails_if_the_list_is_not_empty():
    main = 'let xs = []\nwhile yes:\n  move xs to discard\n  add 70 to xs\n  may "Again?": say "again"'
    assert warnings(main) == [("may-not-fit", 4)]
    with pytest.raises(jr.RuleError, match="`xs` is not of a kind that fits here") as caught:
        pick(start(main), "Yes")
    assert caught.value.line == 4
    assert "not of a kind" in play_both(build(toy.files(main)), 2, seed=1).error


def test_advice_on_a_label_beside_an_empty_list_counts_once():
    main = 'let xs = []\nadd 1 to xs\nmay "Go?": stop'
    assert len(build(toy.files(main, 'advise "Go?": 1')).model.advice) == 1


@pytest.mark.parametrize(
    ("rule", "use"),
    [
        ("instead of you deal (n) from (a) to (b): stop with 70", "deal 1 from deck to hand as got"),
        ("to find: stop with top(deck)\ninstead of you find: stops with 70", "find as got"),
        ("to find: stop with []\ninstead of you find: stop with [70]", "find as got"),
    ],
)
def test_a_replacement_with_the_wrong_kind_of_result_gets_a_warning_and_a_rule_error(rule, use):
    main = f'{use}\nsay "{{got}}"'
    assert [code for code, _ in warnings(main, rule)] == ["may-not-fit"]
    with pytest.raises(jr.RuleError, match="not of a kind that fits"):
        start(main, rule)


def test_a_replacement_of_deal_may_give_one_card():
    rule = 'instead of you deal (n) from (a) to (b): stop with card("Bow")'
    assert run('deal 1 from deck to hand as got\nsay "{count(got)} {got}"', rule) == ["1 Bow"]


def test_a_spectator_can_suppose_a_look():
    state = start('may "Go?": stop', 'to peek: look at deck\nshow "{count(deck) supposing (peek)}"')
    assert state.view(None)["notes"] == ["4"]


def test_a_view_holds_attachments_at_any_depth():
    main = """
        let last = top(deck)
        move last to row
        while deck:
          move top(deck) to last.attached
          set last to top(last.attached)
    """
    zone = start(main, cards="- {name: Link, type: item, copies: 696}").view(0)["zones"][2]
    depth, card = 1, zone["cards"][0]
    while "attached" in card:
        depth, card = depth + 1, card["attached"][0]["cards"][0]
    assert depth == 700


def test_a_fault_of_the_library_in_a_rule_still_gives_a_rule_error(monkeypatch):
    state = start('may "Go?": shuffle deck')
    monkeypatch.setattr("junk_rules.engine.zones.shuffled", lambda machine, cards: cards[99])
    with pytest.raises(jr.RuleError, match=f"{UNFORESEEN_MESSAGE} .IndexError") as caught:
        pick(state, "Yes")
    assert caught.value.line == 2


def test_advice_on_a_type_finds_a_label_in_that_types_default():
    more = """
        types:
          wand:
            fields: {zap: {kind: effect, default: 'may "Zap?": stop'}}
            rules: 'advise "Zap?": 1'
        cards: [{name: Wand, type: wand}]
    """
    state = jr.load(toy.files('run card("Wand").zap') | {"cards/more.yaml": more}).start()
    assert [jr.bot("greedy", seed).choose(state).label for seed in range(8)] == ["Yes"] * 8
