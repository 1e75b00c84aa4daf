"""`play` and `replay` with deck lists, and the terminal's table with a stack."""

import json

import pytest

from tests.support import stack_toy

DECKS = {"bears": "3 Bear\n1 Bolt", "wolves": "3 Wolf\n1 Bolt"}
SCENARIOS = """\
format: 1
scenarios:
  - {name: with lists, players: [Ann, Bob], decks: [wolves, 5 Forest], unfinished: yes}
  - {name: with none, players: [Ann, Bob], place: {Ann.hand: King}, run: wait, unfinished: yes}
"""


@pytest.fixture
def toy(write):
    def write_game(main="have players: wait", rules='to spare:\n  create "Soldier" in field', game=stack_toy.GAME):
        files = stack_toy.files(main, rules, **DECKS) | {"scenarios/toy.yaml": SCENARIOS, "game.yaml": game}
        write(files, "toy")

    write({"mine.txt": "4 Forest", "bad.txt": "4 Forest\n1 Baer"})
    write_game()
    return write_game


def sizes_and_names(path):
    decks = json.loads(path.read_text("utf-8")).get("decks", ())
    return [(deck["name"], sum(copies for *_, copies in deck["cards"])) for deck in decks]


@pytest.mark.parametrize(
    ("flags", "decks"),
    [
        ("--players 2", [("bears", 4), ("wolves", 4)]),
        ("--deck mine.txt", [("mine", 4), ("wolves", 4), ("bears", 4)]),
        ("--deck WOLVES --deck random", [("wolves", 4), ("random", 4)]),
        ("--from 'with lists'", [("wolves", 4), ("", 5)]),
        ("--from 'with lists' --deck mine.txt", [("mine", 4), ("", 5)]),
        ("--from 'with none'", []),
        ("--from 'with none' --deck mine.txt", [("mine", 4), ("wolves", 4)]),
    ],
)
def test_decks_go_to_the_seats_in_order(cli, toy, tmp_path, flags, decks):
    assert cli(f"play toy {flags} --save game.json").status == 0
    assert sizes_and_names(tmp_path / "game.json") == decks


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("play toy --deck bad.txt", ["bad.txt:2:", "Did you mean `Bear`?"]),
        ("simulate toy --deck bears --deck bad.txt", ["bad.txt:2:", "Did you mean `Bear`?"]),
        ("play toy --deck baers", ["no deck or file", "Did you mean `bears`?"]),
        ("play toy --players 2" + " --deck bears" * 3, ["3 times", "only 2 seats"]),
        ("play kuhn --deck mine.txt", ["no deck lists"]),
        ("play --resume game.json --deck bears", ["its own decks"]),
    ],
)
def test_a_faulty_deck_stops_the_command_before_play(cli, toy, command, words):
    ran = cli(command)
    assert (ran.status, ran.out) == (2, "")
    assert all(each in ran.err for each in words)


def test_a_person_is_told_only_their_own_deck(cli, toy):
    played = cli("play toy --deck mine.txt --deck wolves --save game.json", "1\n").out
    assert "You play the deck mine, with 4 cards: 4 Forest." in played
    assert "wol" not in (played + cli("replay game.json").out + cli("replay game.json --seat 1").out).lower()
    assert "Bot 2 plays the deck wolves." in cli("replay game.json --seat 2").out
    assert "Bot 2 plays the deck wolves." in cli("replay game.json --trace").out


def test_at_one_keyboard_each_reads_their_own_deck(cli, toy):
    start, first, second = cli("play toy --bots human,human", "\n1\n\n").out.split("Hand the keyboard to")
    assert [("bears" in each, "wolves" in each) for each in (start, first, second)] == [(0, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize("flags", ["--bots random,random", "--players 2 --trace"])
def test_all_decks_are_told_where_nothing_is_kept_from_a_person(cli, toy, flags):
    assert "Bot 2 plays the deck wolves." in cli(f"play toy {flags}").out


@pytest.mark.parametrize("card", ["King", "Soldier", "Bear", "Wolf"])
def test_any_card_of_the_pool_or_pattern_can_be_given(cli, toy, card):
    ran = cli(f"play toy --players 2 --give {card} --trace-card {card} --save game.json", "1\n")
    assert f"{card} lies in `hand` of Player 1" in ran.out
    assert "of Bot 2" not in ran.out
    assert cli("replay game.json").status == 0


def test_a_given_card_that_no_hand_can_hold_goes_on_its_pile_or_into_play(cli, toy):
    toy(game=stack_toy.GAME.replace("seen_by: owner", "seen_by: owner, holds: spell"))
    out = cli("play toy --give King --give Soldier").out
    assert "King lies in `library` of Player 1." in out
    assert "Soldier lies in `field` of Player 1." in out


def test_the_table_shows_the_stack_from_the_top_and_whose_each_thing_is(cli, toy):
    toy("""
        fetch "Bear"
        create "Soldier" in field
        have opponents:
          move top(library where it is "Wolf") to current.field
          move top(library where it is "Bolt") to bottom(current.field).attached
          create "{you} gains {1 + 1} life" in stack: gain 2 life
        move top(library where it is "Bolt") to stack
        create "{you} waits" in triggers: stop
        wait
    """)
    table, looked = cli("play toy --players 2", "? stack\n").out.split("stack (2 in all)")
    lines = [" ".join(line.split()) for line in table.split("\n")]
    top = lines.index("Stack Bolt (Player 1's) <- top")
    assert lines[top + 1 : top + 3] == ['"Bot 2 gains 2 life" (Bot 2\'s)', 'Triggers "Player 1 waits" (Player 1\'s)']
    assert "field: Bear [Bolt (Bot 2's)], Soldier (created), Wolf (brought by Bot 2)" in " ".join(lines)
    assert '"Bot 2 gains 2 life" (Bot 2\'s)' in looked
