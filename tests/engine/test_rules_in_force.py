"""A rule keeps its identity, its age and its latch as cards move, and ends when it should."""

import pytest

from tests.support.toy import card, labels, pick, run, start

LOOK = "choose n from [1]"  # Watchers are looked at before a choice, even one that is not asked.
EVERYWHERE = "  active_in: [table, row, attached]\n"
MOVES = {
    "another zone of its owner's": 'move card("Old") to card("Axe").attached',
    "away and back": 'move card("Old") to next(you).table\nmove card("Old") to table',
    "by way of a shared zone": 'move card("Old") to row\nmove card("Old") to table',
    "with its host": 'move card("Old") to card("Axe").attached\nmove card("Axe") to row\nmove card("Axe") to table',
}
every_move = pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)


def two_cards(rules):
    return "".join(card(name, rules.replace("NAME", name)) + EVERYWHERE for name in ("Old", "Young"))


def in_play(*lines):
    return "\n".join(['put "Axe" in play', 'put "Old" in play', 'put "Young" in play', *lines])


@every_move
@pytest.mark.parametrize("timing", ["before", "after"])
def test_a_rule_keeps_its_place_in_the_order(move, timing):
    assert run(in_play(move, "gain 1 gold"), cards=two_cards(f'{timing} you gain a gold: say "NAME"')) == [
        "Old",
        "Young",
    ]


@every_move
def test_the_newest_modifier_still_wins(move):
    cards = two_cards('modify motto to "NAME"')
    assert run(in_play(move, 'say "{motto}"'), 'define motto = "none"', cards) == ["Young"]


@every_move
def test_a_watcher_keeps_its_latch(move):
    assert run(in_play(LOOK, move, LOOK), cards=two_cards('as soon as gold = 0: say "NAME"')) == ["Old", "Young"]


def test_a_card_that_leaves_play_and_comes_back_is_new():
    main = in_play(LOOK, 'move card("Old") to hand', 'move card("Old") to table', LOOK, "gain 1 gold")
    cards = two_cards('as soon as total = 0: say "NAME fires"\nafter you gain a gold: say "NAME"')
    assert run(main, cards=cards) == ["Old fires", "Young fires", "Old fires", "Young", "Old"]


def test_a_used_limit_stays_with_a_card_that_leaves_play_or_changes_hands():
    main = """
        put "Bell" in play
        gain 1 gold
        move table to hand
        move hand to next(you).table
        gain 1 gold
    """
    assert run(main, cards=card("Bell", 'after players gain a gold, once per turn: say "rings"')) == ["rings"]


@pytest.mark.parametrize("timing", ["before", "after"])
def test_a_rule_that_changes_hands_while_it_waits_fires_once_for_its_new_owner(timing):
    rules = f"{timing} players gain a gold: move table to next(you).table"
    cards = card("Bell", f'{timing} players gain a gold: say "{{you}}"')
    assert run('put "Bell" in play\ngain 1 gold', rules, cards) == ["Bob"]


def test_a_replacement_on_an_attachment_applies_once_though_its_host_changes_hands():
    rule = "instead of players gain (n) gold:\n  move this.host to next(you).table\n  have they gain n * 2 gold"
    main = 'put "Axe" in play\nmove card("Doubler") to card("Axe").attached\ngain 1 gold\nsay "{gold}"'
    assert run(main, cards=card("Doubler", rule) + EVERYWHERE) == ["2"]


def test_rules_that_an_event_takes_away_fire_in_the_usual_order():
    cards = "".join(card(name, f'after players zap: say "{name}"') + EVERYWHERE for name in "ABCD")
    main = 'move card("D") to table\nfor f in ["A", "B", "C"]: move card(f) to row\nzap'
    rules = 'to zap: move [card("D"), card("B")] to discard\nafter players zap: say "game"'
    assert run(main, rules, cards) == ["game", "A", "B", "C", "D"]


# Watchers with no owner


@pytest.mark.parametrize(
    "condition", ["gold >= 5", "you.gold >= 5", "rich", "wealth(5)", "(total supposing (count your gold)) >= 5"]
)
def test_a_watcher_that_reads_you_latches_for_each_player(condition):
    rules = f"""
        define rich = gold >= 5
        define wealth(n: number) = gold >= n
        to count your gold: set total to gold
        as soon as {condition}: say "{{you}}"
    """
    main = f"""
        have opponents gain 5 gold
        {LOOK}
        set current to next(you)
        {LOOK}
        set gold to 0
        {LOOK}
        have players gain 5 gold
        {LOOK}
    """
    assert run(main, rules) == ["Bob", "Cat", "Bob", "Ann"]


@pytest.mark.parametrize("condition", ["total = 0", "calm", "(total supposing (idle)) = 0", "sum(players.gold) = 0"])
def test_a_watcher_that_does_not_read_you_fires_once(condition):
    rules = f'define calm = total = 0\nto idle: stop\nas soon as {condition}: say "{{you}}"'
    assert run(f"{LOOK}\nset current to next(you)\n{LOOK}", rules) == ["Ann"]


def test_a_card_in_a_shared_zone_watches_each_player_who_is_still_in():
    main = f'move card("Eye") to row\nhave next(you) leave the game\n{LOOK}'
    assert run(main, cards=card("Eye", 'as soon as gold = 0: say "{you}"') + EVERYWHERE) == ["Ann", "Cat"]


def test_a_watcher_does_not_fire_if_an_earlier_one_has_made_its_condition_false():
    cards = card("Greedy", 'as soon as total = 0:\n  say "mine"\n  add 1 to total', 3)
    assert run(f'repeat 3 times: put "Greedy" in play\n{LOOK}', cards=cards) == ["mine"]


def test_a_watcher_is_due_as_soon_as_an_earlier_one_has_changed_the_key_of_its_limit():
    rules = """
        as soon as gold = 1: add 1 to total
        as soon as skill = 0, once per game for total: say "second"
        as soon as gold = 1: say "third"
    """
    assert run(f"{LOOK}\n{LOOK}\ngain 1 gold\n{LOOK}", rules) == ["second", "second", "third"]


# Lasting rules

POWER = "define power = 0\nto boost:\n  until turn ends: modify power by 1"


def test_a_rule_made_in_an_inner_phase_ends_with_that_one():
    main = 'phase turn:\n  boost\n  phase turn:\n    boost\n    say "{power}"\n  say "{power}"\nsay "{power}"'
    assert run(main, POWER) == ["2", "1", "0"]


def test_a_rule_made_with_no_phase_open_lasts_through_all_of_the_next():
    assert run('boost\nphase turn:\n  rest a turn\n  say "{power}"\nsay "{power}"', POWER) == ["1", "0"]


def test_a_rule_can_last_until_the_game_ends_or_starts_over():
    main = """
        say "{power}"
        phase turn:
          until game ends: modify power by 1
          until game ends or turn ends: modify power by 10
          may "Look?": say "{power}"
        rest a turn
        say "{power}"
        add 1 to total
        start over if total < 2
    """
    assert run(main, "define power = 0", choices=["Yes", "Yes"]) == ["0", "11", "1"] * 2


def test_until_game_ends_means_the_phase_where_a_package_has_one_of_that_name():
    assert run('phase game:\n  until game ends: modify power by 1\nsay "{power}"', "define power = 0") == ["0"]


def test_a_rule_outlasts_a_phase_that_opens_while_its_own_is_ending():
    rules = POWER + '\nafter turn ends, once per game:\n  rest a turn\n  say "{power}"'
    assert run('phase turn: boost\nsay "{power}"', rules) == ["1", "0"]


def test_until_your_turn_ends_belongs_to_your_turn_and_not_to_one_within_it():
    main = """
        phase turn:
          have next(you):
            phase turn:
              have previous(you):
                until your turn ends: modify power by 1
          rest a turn
          say "{power}"
        say "{power}"
    """
    assert run(main, POWER) == ["1", "0"]


@pytest.mark.parametrize("edge", ["begins", "ends"])
def test_a_rule_that_waits_for_a_leavers_phase_ends_when_the_next_such_phase_opens(edge):
    main = f"""
        until your turn {edge}: modify power by 1
        have next(you) rest a turn
        leave the game
        say "{{power}}"
        have next(you):
          phase turn: say "{{power}}"
    """
    assert run(main, POWER) == ["1", "0"]


def test_a_leavers_cards_stay_where_they_are_with_their_rules_in_force():
    main = 'put "Bell" in play\nleave the game\nhave next(you) gain 1 gold\nsay "{table}"'
    assert run(main, cards=card("Bell", 'after opponents gain a gold: say "{you}"')) == ["Ann", "Bell"]


@pytest.mark.parametrize("leaving", ["stop if no", "end turn", 'may "Go?": end turn'])
def test_each_of_three_nested_phases_has_one_use_of_a_limit(leaving):
    rules = f"""
        after you gain (n) gold, once per turn: say "{{n}}"
        to nest (n: number):
          phase turn:
            gain n gold
            nest n + 1 if n < 3
            gain 10 * n gold
            {leaving}
    """
    assert run("nest 1", rules, choices=["Yes"] * 3 * ("may" in leaving)) == ["1", "2", "3"]


def test_per_game_counts_afresh_only_after_start_over():
    main = "phase game: gain 1 gold\nphase game: gain 1 gold\nadd 1 to total\nstart over if total < 2"
    assert run(main, 'after you gain a gold, once per game: say "{total}"') == ["0", "1"]


def test_a_lasting_action_in_two_windows_is_one_option():
    main = 'until turn ends:\n  action "Jump" in early or late or early: stop\noffer one early or late to you'
    state = start(main, "window early\nwindow late")
    assert labels(state) == ["Jump", "Pass"]
    assert pick(state, "Jump").is_over


# Reading through nothing


@pytest.mark.parametrize(
    ("read", "expected"),
    [
        ("none.cost", "0"),
        ("none.points", "0"),
        ("none.might", "0"),
        ("none.plain", "0"),
        ("none.active", "no"),
        ("none.uses", "0"),
        ("none.rivals", "nobody"),
        ("none.owner.power", "0"),
        ("nobody.brave", "no"),
        ("none.face.cost", "0"),
        ("explain(none.cost)", "0"),
        ("explain(nobody.power)", "0"),
        ("hex.cost", "0"),
        ("hex.sparkle", "0"),
        ("sum(deck.cost)", "23"),
    ],
)
def test_what_is_not_there_reads_as_empty(read, expected):
    rules = """
        define (c: card).might = 5
        define (c: card).plain = 5
        define (c: gem).sparkle = 5
        define (c: card).rivals = players
        define (p: player).power = gold + 3
        define (p: player).brave = yes
        modify (c: card).cost by 2
        modify (c: card).points at least 1
        modify (c: card).might by 1
        modify (c: card).active to yes
        modify (p: player).power by 1
    """
    cards = "- {name: Hex, type: curse}\nvariables: {uses: {per: item, default: 3}}"
    assert run(f'let none = top(row)\nlet hex = top(deck)\nsay "{{{read}}}"', rules, cards) == [expected]
