"""What scripts can say, and what a failed scenario says of itself."""

import json

import pytest

import junk_rules as jr
from tests.support import toy

WINDOWS = 'window main\nwindow night\naction "Rest" in main or night: stop\n'


def result(rules="", cards="", **keys):
    scenario = {"name": "Test", "players": ["Ann", "Bob"]} | keys
    files = toy.files("stop", WINDOWS + rules, cards) | {"scenarios/a.yaml": json.dumps({"scenarios": [scenario]})}
    [only] = jr.run_scenarios(files)
    return only


def failure(rules="", cards="", **keys):
    found = result(rules, cards, **keys)
    assert not found.passed
    return found.failure


# Forced choices

PICK = 'choose c from hand asking "Drop which?": move c to discard'


@pytest.mark.parametrize("hand", [["Axe"], ["Axe", "Bow"]])
def test_a_script_that_names_a_forced_choice_passes_when_it_becomes_a_real_one(hand):
    assert result(place={"Ann.hand": hand}, run=PICK, choices=["Axe"], expect='"Axe" in discard').passed


def test_a_forced_choice_may_be_left_out_beside_one_that_is_named():
    run = f'{PICK}\nhave Bob {PICK}\nmay "Go?": gain 1 gold'
    place = {"Ann.hand": "Ruby", "Bob.hand": "Ruby"}
    assert result(place=place, run=run, choices=[{"Bob": "Ruby"}, "Yes"], expect="gold = 1").passed


def test_a_label_that_fits_a_forced_choice_may_be_meant_for_a_later_real_one():
    run = f"{PICK}\nchoose n from [1]: gain n gold\nchoose n from [1, 2]: gain n gold"
    assert result(place={"Ann.hand": "Axe"}, run=run, choices=["Axe", "1"], expect="gold = 2").passed


@pytest.mark.parametrize("hand", [["Axe", "Bow"], ["Axe", "Bow", "Ruby"]])
def test_a_choice_of_all_that_there_is_may_be_named(hand):
    run = "choose 2 cs from hand: move cs to discard"
    assert result(place={"Ann.hand": hand}, run=run, choices=["Bow", "Axe"], expect="count(discard) = 2").passed


def test_a_pass_with_nothing_else_to_do_may_be_named():
    assert result(
        "window dawn", run="offer dawn to Bob\ngain 1 gold", choices=[{"Bob": "Pass"}], expect="gold = 1"
    ).passed


def test_a_check_before_a_named_forced_choice_is_made_before_it():
    choices = [{"expect": "not discard"}, "Axe", {"expect": "discard"}]
    assert result(place={"Ann.hand": "Axe"}, run=PICK, choices=choices).passed


def test_a_forced_choice_that_is_named_wrongly_fails():
    assert "Bow lies in `deck`, and is not in `hand`" in failure(place={"Ann.hand": "Axe"}, run=PICK, choices=["Bow"])


@pytest.mark.parametrize(
    ("step", "message"),
    [({"choose": "Axe", "prompt": "Keep"}, 'The prompt is "Drop which?"'), ({"Bob": "Axe"}, "It is Ann who is asked.")],
)
def test_a_forced_choice_whose_question_is_named_wrongly(step, message):
    assert message in failure(place={"Ann.hand": "Axe"}, run=PICK, choices=[step]).split("\n")[0]


def test_a_misspelt_card_in_not_offered_checks_nothing():
    keys = {"place": {"Ann.hand": "Ruby"}, "run": "offer main to Ann", "unfinished": True}
    sell = 'action "Sell off {c}" in main for c in hand: stop'
    assert "Did you mean `Sell off Ruby`?" in failure(sell, choices=[{"not_offered": "Sell off Rubyy"}], **keys)
    assert result(sell, choices=[{"not_offered": "Sell off Bow"}], **keys).passed


# Naming the question, and the other checks


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"choose": "Pass", "player": "Ann", "window": "main"}, ""),
        ({"choose": "Pass", "player": "Bob"}, "It is Ann who is asked."),
        ({"choose": "Pass", "window": "night"}, "The window `night` is not open. What is open is `main`."),
        ({"choose": "Pass", "prompt": "Dance"}, 'which does not hold "Dance"'),
        ({"player": "Bob"}, "This question is not asked."),
    ],
)
def test_a_step_can_name_its_question(step, message):
    found = result(run="offer main to Ann", choices=[step])
    assert found.passed == (not message)
    assert message in found.failure


def test_auto_pass_goes_on_to_the_named_window():
    choices = [{"choose": "Rest", "window": "night"}, {"expect": "gold = 1"}]
    assert result(run="offer main to Ann\ngain 1 gold\noffer night to Ann", choices=choices, auto_pass=True).passed


@pytest.mark.parametrize(
    ("run", "viewers"),
    [
        ("stop", "Ann"),
        ("reveal hand", "everyone"),
        ("have Bob look at Ann.hand", "Ann, Bob"),
        ("move hand to deck\nshuffle deck", "nobody"),
    ],
)
def test_who_sees_a_card(run, viewers):
    assert result(place={"Ann.hand": "Axe"}, run=run, seen_by={"Axe": viewers}).passed
    assert "It should be by Bob." in failure(place={"Ann.hand": "Axe"}, run=run, seen_by={"Axe": "Bob"})


def test_that_no_die_was_rolled():
    assert result(given="roll 6", run="stop", rolls=0).passed
    assert "1 die has been rolled, and not 0." in failure(run="roll 6", rolls=0)
    assert result(run='may "Roll?": roll 6', choices=[{"rolls": 0}, "Yes", {"rolls": 1}]).passed


def test_a_scenario_that_is_expected_to_fail(cli, write):
    assert result(run="stop", expect="gold = 1", expected_to_fail=True).passed
    assert "Take the mark away" in failure(run="stop", expect="gold = 0", expected_to_fail=True)
    write({"a.yaml": "game: kuhn\nscenarios: [{name: A, run: stop, expect: stake = 9, expected_to_fail: yes}]"})
    assert cli("test a.yaml --games 0")[:2] == (0, "Scenarios: 0 passed, 0 failed, 1 failed as expected.\n")


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"choices": [{"choose": "Pass", "window": "mian"}]}, "unknown-window"),
        ({"choices": [{"choose": "Pass", "player": "Cat"}]}, "bad-value"),
        ({"choices": [{"choose": "Pass", "promt": "Go"}]}, "unknown-key"),
        ({"seen_by": {"Axxe": "Ann"}}, "unknown-card"),
        ({"seen_by": {"Axe": "Cat"}}, "bad-value"),
        ({"rolls": "none"}, "bad-value"),
    ],
)
def test_a_mistake_in_a_script(keys, code):
    with pytest.raises(jr.PackageError) as raised:
        result(run="stop", **keys)
    assert [found.code for found in raised.value.diagnostics] == [code]


# The report

IN_PLAY = {"Ann.table": "Lamp"}


@pytest.mark.parametrize(
    ("rules", "place", "why"),
    [
        ('action "Rub" in night: stop', IN_PLAY, "the window `night` is not open (what is open is `main`)"),
        ('action "Rub" in main if gold > 1: stop', IN_PLAY, "`gold > 1` is false, as 0 < 1"),
        ('action "Rub" in main: stop', {"Ann.hand": "Lamp"}, "it lies in `hand` of Ann, and its rules apply only in"),
        ('action "Rub" in main: stop', {"Bob.table": "Lamp"}, "it is Bob's, and Ann is being asked"),
    ],
)
def test_why_the_scripted_action_was_not_offered(rules, place, why):
    text = failure("", toy.card("Lamp", rules), place=place, run="offer main to Ann", choices=["Rub"])
    assert f"(cards/toy.yaml:9)\n    {why}" in text.split("Why not:")[1]


def test_why_a_menu_item_or_a_card_was_not_offered():
    menu = 'choose one:\n  "Pay" if gold > 0: stop\n  "Beg": stop\n  "Run": stop'
    assert "`gold > 0` is false, as 0 = 0" in failure(run=menu, choices=["Pay"])
    pick = "move deck to row\nchoose c from row where it.cost > 2: stop"
    assert "for Bow, `it.cost > 2` is false, as 2 = 2" in failure(run=pick, choices=["Bow"])


def test_where_an_option_that_should_not_be_there_comes_from():
    cards = toy.card("Lamp", 'action "Rub" in main if gold < 1: stop')
    text = failure("", cards, place=IN_PLAY, run="offer main to Ann", choices=[{"not_offered": "Rub"}])
    assert "`gold < 1` is true, as 0 < 1 (cards/toy.yaml:9)" in text


def test_a_card_that_is_not_in_a_zone():
    assert "  Ann.hand is Bow\n" in failure(place={"Ann.hand": "Bow"}, run="stop", expect='"Axe" in Ann.hand')


def test_each_part_of_a_failed_expect():
    cards = toy.card("Lamp", "modify (c: gem).cost by 1")
    text = failure("", cards, place=IN_PLAY, run="gain 2 gold", expect='gold = 2 and card("Ruby").cost = 5')
    assert text.split("\n")[1:7] == [
        "  gold = 2 is yes",
        "    gold is 2",
        '  card("Ruby").cost = 5 is no',
        '    card("Ruby").cost is 6',
        "      5 as printed (cards/toy.yaml:4)",
        "      +1 by Lamp (cards/toy.yaml:9)",
    ]


@pytest.mark.parametrize(
    ("rule", "game_rules", "why"),
    [
        ("after you rest a turn", "", "nobody did `rest a turn`"),
        ("after opponents gain (n) gold", "", "it is for Ann's opponents, and this was Ann"),
        ("after you gain (n) gold if n > 2", "", "`n > 2` is false, as 2 = 2"),
        ("after you gain (n) gold", "instead of players gain (n) gold: stop", "was replaced by `instead of players"),
        ("after you gain (n) gold", "before players gain (n) gold: cancel", "was called off by `before players"),
        ("after turn ends", "", "no `turn` ended"),
    ],
)
def test_a_rule_that_never_fired(rule, game_rules, why):
    cards = toy.card("Lamp", f"{rule}: add 1 to skill")
    text = failure(game_rules, cards, place=IN_PLAY, run="gain 2 gold", expect="skill = 1")
    assert why in text.split(f"`{rule}` never fired (cards/toy.yaml:9)\n")[1].split("\n")[0]


def test_a_rule_that_was_cut_off_and_by_what():
    cards = toy.card("Lamp", "after you gain (n) gold:\n  roll 6\n  add 1 to total")
    rules = "after players roll (sides): end turn"
    text = failure(rules, cards, place=IN_PLAY, run="phase turn: gain 1 gold", expect="total = 1")
    cut = text.split("Cut off:\n")[1]
    assert "is cut off by `end turn`" in cut
    assert "(rules/toy.rules:6), and loses `add 1 to total`  [Lamp, cards/toy.yaml:11]" in cut


@pytest.mark.slow
def test_an_endless_loop_is_reported_like_any_failure():
    assert "endless loop" in failure(run="while yes: add 0 to gold", expect="yes")


def test_run_scenarios_finds_an_expansions_game_and_runs_only_its_scenarios(write, tmp_path):
    write({"a.yaml": "game: kuhn\nscenarios:\n  - name: Mine\n    run: stop\n    expect: stake = 2\n"})
    [found] = jr.run_scenarios(tmp_path / "a.yaml")
    assert (found.name, found.passed, found.path, found.line) == ("Mine", False, str(tmp_path / "a.yaml"), 5)
    assert "stake is 1" in str(found)


def test_run_scenarios_reads_a_file_with_the_expansion_that_it_lies_in(write, tmp_path):
    scenarios = "scenarios: [{name: A, run: rest, expect: stake = 2}]"
    write({"expansion.yaml": 'game: kuhn\nrules: "to rest: add 1 to stake"', "more.yaml": scenarios})
    assert [found.passed for found in jr.run_scenarios(tmp_path / "more.yaml")] == [True]


@pytest.mark.parametrize("path", [None, 3, "no-such-game", ["kuhn"]])
def test_run_scenarios_of_something_else(path):
    with pytest.raises(jr.UsageError):
        jr.run_scenarios(path)
