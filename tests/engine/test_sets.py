"""Sets of cards, and the values that rank, group and name things."""

import pytest

import junk_rules as jr
from tests.support import toy

# With the toy's own cards, the costs are 3, 2, 5, 5, 1 and 4.
CARDS = """\
- {name: Cap, type: item, cost: 1, colour: blue}
- {name: Dart, type: item, cost: 4, colour: red}
"""
DEAL = "move deck to hand\n"


def value(text, rules=""):
    return toy.run(f'{DEAL}let found = {text}\nsay "{{found}}"', rules, CARDS)[0]


def errors(main, rules=""):
    return [each for each in jr.validate(toy.files(main, rules, CARDS)) if each.severity == "error"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("count(subsets(hand, 2))", "15"),
        ("count(subsets(hand, 2, 5))", "56"),
        ("count(subsets(hand, -3, 99))", "64"),
        ("count(subsets(hand, 4, 3))", "0"),
        ("count(subsets(hand, 2, 5) where sum(it.cost) = 5)", "2"),
        ("each(subsets([1, 2, 3], 1, 2), sum(it))", "1, 2, 3, 3, 4 and 5"),
        ("each(groups(hand, it.colour), count(it))", "2, 2 and 2"),
        ("groups(hand, it.cost) where count(it) = 2", "2 x Ruby"),
        ("subsets([1, 2, 3], 2)", "(1 and 2), (1 and 3) and (2 and 3)"),
        ("[2, 3] in subsets([1, 2, 3], 2)", "yes"),
        ("hand as c where count(hand where it.cost = c.cost) > 1", "2 x Ruby"),
        ("each([1, 4], count(hand as c where c.cost > it))", "5 and 2"),
        ("best(hand, it.cost)", "Ruby"),
        ("best(hand, it.colour, -it.cost)", "Cap"),
        ("best(hand, it.colour is blue, it.cost)", "Bow"),
        ("best(row, it.cost)", "nothing"),
        ("best(subsets(hand, 2), -sum(it.cost))", "Bow and Cap"),
        ("highest(hand, it.cost mod 2, -it.cost)", "Cap"),
        ("each(sorted(hand where it.cost < 5, it.colour, it.cost), it.name)", "Axe, Dart, Cap and Bow"),
        ("[2, 13, 4] > [2, 12, 9] and [2] < [2, 0] and not [3] <= [2, 9]", "yes"),
        ("best(subsets(hand, 2), count(groups(it, it.colour)), sorted(it.cost, -it))", "Ruby and Dart"),
        ('card("Axe").colour < card("Bow").colour', "yes"),
        ('card("Bow").colour <= red', "no"),
        ("[first([7, 8, 9]), last([7, 8, 9]), position([7, 8, 9], 8), position([7], 8)]", "7, 9, 2 and 0"),
    ],
)
def test_values(text, expected):
    assert value(text, "") == expected


def test_a_definition_may_have_let_lines_and_use_itself_for_any_kind():
    rules = """
    define run_from(c: card): cards:
      let above = hand where it.cost = c.cost + 1
      let next_one = first(above)
      if above then c + run_from(next_one)
      else [c]
    define pairs_in(cs: cards): sets of cards = groups(cs, it.cost) where count(it) = 2
    define size_of(found: sets of cards) = count(each(found, it))
    """
    assert value('run_from(card("Bow"))', rules) == "Bow, Axe, Dart and Ruby"
    assert value("size_of(pairs_in(hand))", rules) == "2"


def test_a_value_can_be_read_before_its_modifiers():
    rules = "define (c: item).worth = c.cost * 2\nmodify (c: item).cost by 1\nmodify (c: item).worth by 100"
    reads = "[c.cost, unmodified(c.cost), c.worth, unmodified(c.worth), unmodified(top(row).worth)]"
    assert value(f'each([card("Axe")], {reads.replace("c.", "it.")})', rules) == "4, 3, 108, 8 and 0"


def test_a_definition_that_uses_itself_is_told_to_state_its_kind():
    found = errors("stop", "define rest(cs: cards) = if rest(cs - top(cs)) > 1 then cs else cs")
    assert "define rest(cs: cards): cards = " in found[0].hint


def test_only_picks_that_can_complete_a_set_are_offered():
    main = DEAL + 'choose 2 to 3 cs from hand such that sum(cs.cost) = 6: say "{cs}"'
    state = toy.start(main, cards=CARDS)
    # The sets are Ruby + Cap, Bow + Dart, and Axe + Bow + Cap.
    assert toy.labels(state) == ["Axe", "Bow", "Ruby", "Cap", "Dart"]
    assert toy.labels(toy.pick(state, "Cap")) == ["Axe", "Bow", "Ruby"]
    assert toy.said(toy.pick(state, "Axe")) == ["Cap, Axe and Bow"]


def test_done_is_offered_only_when_the_picks_make_a_set():
    main = DEAL + 'choose any cs from hand such that sum(cs.cost) >= 9: say "{cs}"'
    state = toy.start(main, cards=CARDS)
    assert "Done" not in toy.labels(state) + toy.labels(toy.pick(state, "Ruby"))
    assert toy.said(toy.pick(state, "Dart", "Done")) == ["Ruby and Dart"]


@pytest.mark.parametrize("amount", ["c", "2 c", "any c"])
def test_with_no_set_to_make_nothing_is_chosen(amount):
    main = DEAL + f'choose {amount} from hand such that count(c) > 9: say "some"\nelse: say "none"'
    assert toy.run(main, cards=CARDS) == ["none"]


def test_such_that_on_a_choice_of_one_is_a_filter():
    assert toy.labels(toy.start(DEAL + "choose c from hand such that c.cost < 3", cards=CARDS)) == ["Bow", "Cap"]


def test_equal_numbers_are_each_picked_once():
    assert toy.run('choose 3 ns from [1, 1, 2, 4] such that sum(ns) = 4: say "{ns}"') == ["1, 1 and 2"]


@pytest.mark.parametrize(
    "line",
    ["pick from (subsets(row, 2) where sum(it.cost) = 5) as cs", "choose 2 cs from row such that sum(cs.cost) = 5"],
)
def test_a_sample_draws_again_a_set_that_nothing_has_read(line):
    main = f'move deck to row\n{line}\nhave next(you) may "Go on?": gain 1 gold\n'
    state = toy.start(main + 'say "{sorted(cs, it.cost)}"', cards=CARDS)
    if state.player == 0:
        toy.pick(state, "Axe")
    said = {toy.said(toy.pick(state.sample(1, seed), "No"))[0] for seed in range(20)}
    assert said == {"Bow and Axe", "Cap and Dart"}


def test_later_scores_break_ties():
    main = "have players: set gold to 5\nset next(you).skill to 2\nset previous(you).gold to 4\n"
    result = toy.start(main + "set previous(you).skill to 9\nfinish with scores it.gold, then it.skill").result
    assert (result.scores, result.winners) == ((5, 5, 4), (1,))


@pytest.mark.parametrize(
    "line", ["let n = count(subsets(range(1, 40), 20))", "choose any ns from range(1, 18) such that ns"]
)
def test_too_many_sets_is_a_clear_error(line):
    with pytest.raises(jr.RuleError, match="more than 200,000 sets") as caught:
        toy.start(line)
    assert caught.value.line == 2


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("choose s from subsets(hand, 2)", "such that"),
        ("choose all cs from hand such that cs", "choose any"),
        ("let s = subsets(groups(hand, it.cost), 2)", "Sets cannot hold other sets"),
        ("move subsets(hand, 2) to row", "sets of cards"),
        ("gain 1 gold, then gain 2 gold", "only break ties"),
        ("move hand as c where c.cost > 1 to row", "brackets"),
        ('let b = card("Axe").colour < "green"', "red or blue"),
    ],
)
def test_mistakes(line, words):
    assert words in str(errors(line)[0])


def test_an_authors_own_name_that_is_out_of_sight_is_not_taken_for_the_function():
    (ended,), (bare,) = errors('if hand:\n  let best = 1\nsay "{best}"'), errors('say "{best}"')
    assert "lasts to the end of its block" in ended.hint
    assert "needs brackets" in bare.hint


def test_a_slip_early_in_a_definitions_heading_is_not_blamed_on_a_later_colon():
    (found,) = errors("stop", "define double,n: number) = n * 2")
    assert found.message.startswith("`,` cannot stand here")
