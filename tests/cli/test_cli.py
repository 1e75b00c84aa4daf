import json

import jsonschema
import pytest
import yaml

import junk_rules as jr
from junk_rules.base import schema
from junk_rules.base.resources import ROOT
from tests.support import toy
from tests.support.games import GAMES, midgame

BAD_CARD = "game: kuhn\ncards:\n  - {name: Ace, rank: high}\n"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "required"),
        ("play", "Name a game"),
        ("play junkin", "Did you mean `junking`"),
        ("play kuhn --players 3", "for 2 players"),
        ("play kuhn --bots human,mcts,mcts", "for 2 players"),
        ("play kuhn --bots clever", "no bot called"),
        ("validate nowhere.yaml", "nowhere.yaml"),
        ("simulate kuhn --games 0", "from 1"),
        ("simulate kuhn --set x", "KEY=VALUE"),
        ("simulate kuhn --trial Joker", "no card called"),
        ("simulate kuhn --report no/where.html", "folder that exists"),
        ("test kuhn --only zzz", "No scenario"),
        ("show kuhn Quen", "Did you mean `Queen`"),
        ("parse cards.yaml", ".rules"),
        ("play --sed 1 kuhn", "Did you mean --seed?"),
        ("--sed 1 play kuhn", "Did you mean --seed?"),
        ("--strict play kuhn", "unrecognized arguments: --strict"),
        ("play kuhn --seed", "--seed: expected one argument"),
        ("play kuhn --save --seed 1", "--save: expected one argument"),
        ("--seed 1", "required: COMMAND"),
        ("--seed 1 ply kuhn", "invalid choice: 'ply'"),
        ("schema kuhn hearts", "unrecognized arguments: hearts"),
        ("validate a\0.yaml", "NUL"),
    ],
)
def test_a_wrong_call_exits_with_2(cli, command, message):
    ran = cli(command)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_validate_has_three_formats(cli, write):
    write({"a,b.yaml": BAD_CARD})
    assert cli("validate a,b.yaml").status == 1
    (found,) = json.loads(cli("validate a,b.yaml --format json").out)
    assert found == {
        "path": "a,b.yaml",
        "line": 3,
        "column": 23,
        "severity": "error",
        "code": "bad-value",
        "message": "`rank` should be a whole number, not `high`.",
        "hint": "",
        "end_line": 3,
        "end_column": 27,
        "fix": None,
    }
    assert cli("validate a,b.yaml --format github").out.startswith(
        "::error file=a%2Cb.yaml,line=3,col=23,title=bad-value::"
    )


def test_warnings_are_faults_only_when_strict(cli, write):
    write({"a.yaml": "game: kuhn\nrules: |\n  to idle: stop\n"})
    assert [cli(f"validate a.yaml {flag}").status for flag in ("", "--strict")] == [0, 1]


def test_a_sheet_needs_to_be_told_its_game(cli, write):
    write({"a.csv": "name,rank\nAce,4\n"})
    assert "--game" in cli("validate a.csv").out
    assert cli("validate a.csv --game kuhn") == (0, "No faults found.\n", "")


def test_files_of_a_package_are_checked_with_it_once_as_the_pre_commit_hook_passes_them(cli, write):
    cli("new game mine")
    write({"mine/cards/more.yaml": "cards: [{name: Pebble}]"})
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    ran = cli(hook["entry"].removeprefix("junk-rules ") + " mine/game.yaml mine/cards/more.yaml mine/rules/game.rules")
    assert ran.out.count("[clash]") == 1
    assert "mine/cards/cards.yaml:5:11" in ran.out


def test_a_new_game_validates_passes_and_plays_and_is_never_overwritten(cli, tmp_path):
    assert cli("new game 'My: Game'").status == 0
    assert cli("validate 'My: Game' --strict").status == cli("test 'My: Game'").status == 0
    assert "The game is over" in cli("play 'My: Game' --seed 1", "1\n" * 30).out
    assert jr.load(tmp_path / "My: Game").name == "My: Game"
    assert cli("new game 'My: Game'").status == 2


@pytest.mark.parametrize("name", [*GAMES, "./mine"])
@pytest.mark.slow
def test_new_cards_validate_pass_and_fit_the_editors_schema(cli, tmp_path, name):
    cli("new game mine")
    assert cli(f"new cards {name} --to sub/more.yaml").status == 0
    assert cli("validate sub/more.yaml --strict").status == 0
    assert cli("test sub/more.yaml --games 0").out.endswith(" passed, 0 failed.\n")
    text, described = (
        (tmp_path / "sub/more.yaml").read_text(),
        json.loads((tmp_path / "sub/more.schema.json").read_text()),
    )
    assert "$schema=more.schema.json" in text
    jsonschema.validate(yaml.safe_load(text), described)
    assert described == json.loads(cli(f"schema {name}").out)


@pytest.mark.parametrize(
    "card", [{"pionts": 1}, {"element": "fire"}, {"type": "hat"}, {"type": "event", "stackable": True}]
)
def test_the_editors_schema_knows_the_games_fields(cli, card):
    check = jsonschema.Draft7Validator(json.loads(cli("schema junking").out)).is_valid
    assert check({"cards": [{"name": "Hat", "type": "helm", "points": 1, "stackable": "yes"}]})
    assert not check({"cards": [{"name": "Hat", "type": "helm"} | card]})


def test_show_lists_the_public_vocabulary_with_its_comments(cli):
    shown = cli("show hearts").out
    assert "The cards that you may play now." in shown
    assert "if_possible" not in shown
    assert "points" in cli("show hearts 'queen of spades'").out


def test_an_authors_text_stays_text_in_the_terminal_and_in_markdown(cli, write):
    write({"a.yaml": 'game: kuhn\ncards: [{name: "[red]<b>\\e[2J|", text: "\\e]0;x\\a", copies: 40}]'})
    for command in ("show kuhn", "play kuhn --seed 1", "simulate kuhn --games 9 --jobs 1"):
        shown = cli(f"{command} --with a.yaml", "? red\n").out
        assert "[red]<b>\ufffd[2J|" in shown
        assert "\x1b" not in shown
    assert "<b>" not in cli("show kuhn --with a.yaml --format markdown").out


def test_parse_prints_a_tree_that_fits_its_schema(cli):
    tree = json.loads(cli("parse -", "define x = 1 + 2\n").out)
    assert tree["items"][0]["value_def"]["value"]["binary"]["right"] == {"number": {"at": [1, 16], "value": 2}}
    for path in ROOT.glob("cards/*/rules/*.rules"):
        assert list(schema.errors("rules", json.loads(cli(f"parse {path}").out))) == []
    assert cli("parse -", "define x =").status == 1


def test_the_schemas_are_valid_json_schemas():
    for path in ROOT.glob("schemas/*.json"):
        jsonschema.Draft7Validator.check_schema(json.loads(path.read_text()))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"choices": ["Bet"]}, "no choice for the open question"),
        ({"choices": ["Bet", "Call", "Call"]}, "`Call` is never offered"),
        ({"choices": ["Bett"]}, "Did you mean `Bet`?"),
        ({"choices": [{"Player 2": "Bet"}]}, "not on offer to Player 2"),
        ({"choices": [{"not_offered": "Bet"}]}, "`Bet` is on offer"),
        ({"choices": [{"not_offered": "Raise"}]}, "checks nothing"),
        ({"expect": "player_1.stake = 3"}, "player_1.stake is 2"),
        ({"dice": [1]}, "never used"),
        ({"place": {"hand": ["2 x Jack"]}}, "only 1 of Jack"),
        ({"setup": "play the game"}, "ask a question"),
    ],
)
def test_a_failing_scenario_says_why_and_what_happened(cli, write, change, message):
    write(
        {"a.yaml": json.dumps({"game": "kuhn", "scenarios": [{"name": "Mine", "choices": ["Bet", "Call"]} | change]})}
    )
    ran = cli("test a.yaml --games 0")
    assert ran.status == 1
    assert message in ran.out
    assert "What happened" in ran.out
    assert ("  - Fold\n" in ran.out) == (change.get("choices") == ["Bet"])


@pytest.mark.parametrize("command", ["test", "simulate --bots random --jobs 1 --games 6"])
@pytest.mark.parametrize("main", ['may "Go?": gain 1 / gold gold\nelse: gain 1 / gold gold', "gain 1 / gold gold"])
def test_a_failing_game_is_written_as_a_save_that_replays_into_the_failure(cli, write, tmp_path, command, main):
    write(toy.files(main), "toy")
    assert cli(f"{command} toy").status == 1
    ran = cli(f"replay {next((tmp_path / 'failures').iterdir())}")
    assert ran.status == 1
    assert "divided by zero" in ran.err


def test_a_broken_invariant_fails_the_test(cli, write):
    write(toy.files("gain 1 gold\nfinish with winners you", 'always "nobody is rich": gold = 0'), "toy")
    assert "nobody is rich" in cli("test toy").err


def test_replay_shows_one_seats_log(cli, tmp_path):
    state = midgame("hearts")
    state.save(tmp_path / "a.json")
    for flag, seat in (("", None), ("--seat 2", 1)):
        shown = cli(f"replay a.json {flag}").out
        assert all(entry.text in shown for entry in state.log(seat))
    assert cli("replay missing.json").status == 1
