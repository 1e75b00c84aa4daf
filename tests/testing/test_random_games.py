"""The random games of `junk-rules test`, and its coverage."""

import pytest

from tests.support import toy

DRAW = "shuffle deck\ndeal 1 from deck to table\noffer main to you\nfinish with scores it.gold"
MAIN = 'window main\naction "Rest" in main, once per game: gain 1 gold\n'
FILLER = "- {name: Straw, type: item, copies: 500}\n"


def expansion(cards):
    return {"more.yaml": f"game: ./toy\ncards:\n{cards}"}


def test_an_expansions_card_gets_into_play_however_rare_it_is(cli, write):
    write(toy.files(DRAW, MAIN, FILLER), "toy")
    write(expansion(toy.card("Needle", 'action "Prick" in main: gain 1 / gold gold')))
    ran = cli("test more.yaml")
    assert ran.status == 1
    assert "divided by zero" in ran.err
    assert "each shuffle left these on top: Needle" in ran.err
    assert "divided by zero" in cli(ran.err.split("See it with: junk-rules ")[1].split("\n")[0]).err


def test_a_card_that_no_shuffle_brings_up_is_put_in_a_hand(cli, write):
    write(toy.files("offer main to you\nfinish with scores it.gold", MAIN), "toy")
    write(expansion(toy.card("Needle", 'while in hand:\n  action "Prick" in main: gain 1 / gold gold')))
    assert "The first player began with Needle" in cli("test more.yaml").err


def test_each_card_whose_rules_never_ran_is_named(cli, write):
    write(toy.files(DRAW, MAIN), "toy")
    boxed = "- {name: Relic, type: item, starts_in: box}\n"
    write(expansion(toy.card("Dud", "as soon as gold > 9: stop") + toy.card("Live", "as soon as yes: stop") + boxed))
    ran = cli("test more.yaml")
    assert ran.status == 0
    assert [line for line in ran.out.split("\n") if line.startswith("more.yaml")] == [
        "more.yaml:3: The rules of Dud never ran. Write a scenario for it, to see why.",
        "more.yaml:13: Relic never came into play by itself. No rule took it from `box` in the random games.",
    ]


def test_a_game_that_is_stuck_fails(cli, write):
    write(toy.files('while yes:\n  may "Again?": move top(deck) to row'), "toy")
    ran = cli("test toy --players 2")
    assert ran.status == 1
    assert "The game is stuck" in ran.err
    assert "Again?" in ran.err


def test_a_game_that_is_merely_long_is_left_off_once_one_has_ended(cli, write):
    deal = 'may "Deal?": deal 1 from deck to row\n  else: deal 1 from row to deck'
    main = f"repeat 2000 times:\n  shuffle deck + row\n  {deal}"
    write(toy.files(f"{main}\nfinish with scores 0", "", FILLER), "toy")
    ran = cli("test toy --players 2 --games 2")
    assert ran.status == 0
    assert "every invariant held in 2 random games. 1 was left off as long, but not stuck." in ran.out


def test_a_game_that_moves_on_and_never_ends_fails(cli, write):
    write(toy.files('while yes:\n  may "Again?": add 1 to gold'), "toy")
    assert "has not ended after 3,000 decisions" in cli("test toy --players 2 --max-decisions 3000").err


def test_advice_finishes_a_game_that_random_players_cannot(cli, write):
    main = (
        'while gold < 40:\n  add 1 to total\n  may "Save?": add 1 to gold\n  else: set gold to 0\nfinish with scores 0'
    )
    write(toy.files(main, 'advise "Save?": 1'), "toy")
    assert "2 players: 5 random games ended" in cli("test toy --players 2 --max-decisions 1000").out


RULES = "after you gain (n) gold:\n  if n > 5:\n    add 2 to skill\n  else:\n    add 1 to skill"
SCENARIO = (
    "scenarios:\n- {name: A, place: {player_1.table: Lamp}, run: 'repeat 3 times: gain 1 gold', expect: skill = 3}\n"
)


@pytest.fixture
def lamp(write):
    write(toy.files("deal 1 from deck to table\ngain 1 gold\nfinish with scores 0"), "toy")
    write(expansion(toy.card("Lamp", RULES) + SCENARIO))


def test_coverage_counts_each_line_in_scenarios_and_in_games(cli, lamp):
    assert cli("test more.yaml --players 2 --games 2 --coverage").out.split("more.yaml\n")[1].split("\n") == [
        "   line scenarios     games",
        "      7         3         2  after you gain (n) gold:",
        "      8         3         2  if n > 5:",
        "!     9         0         0  add 2 to skill",
        "     11         3         2  add 1 to skill",
        "Coverage: 3 of 4 lines ran. These did not:",
        "  more.yaml:9: add 2 to skill  [Lamp]",
        "",
    ]


def test_coverage_as_lcov(cli, lamp, tmp_path):
    assert cli("test more.yaml --games 0 --lcov out.info").status == 0
    lines = ["TN:", "SF:more.yaml", "DA:7,3", "DA:8,3", "DA:9,0", "DA:11,3", "LF:4", "LH:3", "end_of_record"]
    assert (tmp_path / "out.info").read_text().split() == lines
    assert cli("test more.yaml --lcov no/such/folder.info").status == 2
