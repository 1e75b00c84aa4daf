"""Flags may stand anywhere in a command line, and none is dropped in silence."""

from itertools import combinations_with_replacement

import pytest

from junk_rules.cli.arguments import parser
from junk_rules.cli.command_line import read_command_line

# Each has a command's words, and two flags.
CALLS = [
    (["play", "kuhn"], ["--seed", "-1"], ["--bots=human,mcts"]),
    (["play"], ["--resume", "play"], ["--save=my game.json"]),
    (["validate", "a.yaml", "b c.yaml", "test"], ["--strict"], ["--game", "show"]),
    (["test", "kuhn"], ["--only", "- a b"], ["--set", "a=b=c"]),
    (["simulate", "kuhn"], ["--games", "3"], ["--format", "csv"]),
    (["new", "cards", "kuhn"], ["--to", "a.yaml"], []),
    (["show", "hearts", "queen", "-1", "spades"], ["--with", "a.yaml"], ["--format", "markdown"]),
    (["schema", "kuhn"], ["--with", "a.yaml"], ["--with", "b.yaml"]),
    (["parse", "-"], [], []),
    (["replay", "a.json"], ["--seat", "1"], []),
]


@pytest.mark.parametrize(("words", "first", "second"), CALLS, ids=[" ".join(call[0]) for call in CALLS])
def test_flags_mean_the_same_wherever_they_stand(capsys, words, first, second):
    expected = parser().parse_args([*words, *first, *second])
    for one, other in combinations_with_replacement(range(len(words) + 1), 2):
        assert read_command_line([*words[:one], *first, *words[one:other], *second, *words[other:]]) == expected
    assert capsys.readouterr().err == ""


def test_no_word_is_a_flag_after_two_dashes():
    args = read_command_line(["validate", "a.yaml", "--game", "kuhn", "--", "-b.yaml", "--strict"])
    assert (args.paths, args.its_game, args.strict) == (["a.yaml", "-b.yaml", "--strict"], "kuhn", False)


def test_a_flag_has_a_value_in_every_command_or_in_none():
    """Flags are told from other words before the command is known."""
    commands = parser()._subparsers._group_actions[0].choices.values()
    shapes = {(flag, action.nargs) for each in commands for action in each._actions for flag in action.option_strings}
    assert len(shapes) == len(dict(shapes))
    assert set(dict(shapes).values()) == {None, 0}


@pytest.mark.parametrize(
    ("command", "shown"), [("--help", "Card games as data"), ("play kuhn -h", "--bots"), ("--version", "junk-rules ")]
)
def test_help_and_the_version_are_printed(cli, command, shown):
    ran = cli(command)
    assert ran.status == 0
    assert shown in ran.out


@pytest.mark.parametrize(
    ("line", "name", "value", "warning"),
    [
        ("play kuhn --seed 1 --seed=2", "seed", 2, "--seed is given more than once. Using `2`, and not `1`."),
        ("--only a test kuhn --only b --only c", "only", "c", "Using `c`, and not `a` or `b`."),
        ("validate a --format json --format text", "format", "text", "not `json`"),
        ("play x --set A=1 --set a=2 --set A=3", "settings", [("A", "3")], "--set a is given more than once"),
    ],
)
def test_a_flag_that_is_overridden_is_named(capsys, line, name, value, warning):
    assert vars(read_command_line(line.split()))[name] == value
    assert warning in capsys.readouterr().err


def test_repeats_that_lose_nothing_get_no_warning(capsys):
    line = "--with a --set x=1 play kuhn --with b --set y=2 --seed 1 --seed 1"
    args = read_command_line(line.split())
    assert (args.expansions, args.settings, args.seed) == (["a", "b"], [("x", "1"), ("y", "2")], 1)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "command",
    ["validate", "show", "schema", "test --games 0", "simulate --games 2 --jobs 1", "play --bots random,random"],
)
def test_each_command_takes_a_sheet_with_its_game(cli, write, command):
    write({"more.csv": "name,rank\nAce,4\n"})
    assert cli(f"{command} more.csv --game kuhn").status == 0
    assert "pass --game" in "".join(cli(f"{command} more.csv")[1:])


def test_game_is_not_passed_over_where_games_was_meant(cli):
    ran = cli("simulate kuhn --game 20")
    assert (ran.status, "Did you mean --games?" in ran.err) == (2, True)
