"""`junk-rules new game NAME --like GAME`."""

import shlex

import pytest

import junk_rules as jr
from tests.support import stack_toy
from tests.support.games import GAMES, load


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_a_copy_of_a_bundled_game_is_sound_under_its_new_name(cli, tmp_path, name):
    assert cli(f"new game mine --like {name}").status == 0
    assert jr.validate("./mine") == []
    copy, original = jr.load("./mine"), load(name)
    assert (copy.name, copy.decks, len(copy.cards)) == ("mine", original.decks, len(original.cards))
    assert (
        (tmp_path / "mine/README.md").read_text("utf-8").startswith(f"# mine\n\nIt began as a copy of {original.name}")
    )
    if (tmp_path / "mine/example.yaml").exists():
        assert cli("show mine/example.yaml --find draw").status == 0
        assert "\ngame: .\n" in (tmp_path / "mine/example.yaml").read_text("utf-8")


def test_a_copy_passes_its_scenarios_and_random_games(cli):
    cli("new game mine --like duel")
    ran = cli("test mine --games 2")
    assert ran.status == 0
    assert f"{len(jr.run_scenarios('duel'))} passed" in ran.out


@pytest.mark.parametrize("written", ["Stack Toy  # a remark", '"Stack Toy"', "'Stack Toy'", ">\n  Stack Toy"])
@pytest.mark.parametrize("name", ["null", "It's #1, {really}"])
def test_only_the_name_changes(cli, write, tmp_path, written, name):
    write(stack_toy.files(green="4 Forest") | {"game.yaml": stack_toy.GAME.replace("Stack Toy", written)}, "toy")
    assert cli(f"new game {shlex.quote(name)} --like toy --to mine").status == 0
    assert jr.load("./mine").name == name
    assert (tmp_path / "mine/game.yaml").read_text("utf-8").endswith(stack_toy.GAME.partition("Stack Toy")[2])


def test_a_folders_art_and_licence_come_along_and_its_clutter_does_not(cli, write, tmp_path):
    cards = "- {name: Owl, type: spell, art: art/owl.png}\n- {name: Elk, type: spell, art: ../outside.png}\n"
    write(stack_toy.files(cards=cards) | {"LICENSE": "Mine", "art/owl.png": "", "a.save.json": "", ".git/x": ""}, "toy")
    write({"outside.png": ""})
    (tmp_path / "toy/art/owl.png").write_bytes(bytes(range(256)))
    assert cli("new game copies/mine --like toy").status == 0
    assert (tmp_path / "copies/mine/art/owl.png").read_bytes() == bytes(range(256))
    kept = {path.name for path in tmp_path.glob("copies/*")} | {path.name for path in tmp_path.glob("copies/mine/*")}
    assert kept == {"mine", "LICENSE", "README.md", "art", "cards", "cards.schema.json", "game.yaml", "rules"}


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("new game mine --like kunh", 2, "Did you mean `kuhn`?"),
        ("new cards kuhn --like kuhn", 2, "is for `new game`"),
        ("new game taken --like kuhn", 2, "exists, so nothing was written"),
        ("new game mine --like broken", 1, "toy.rules:2:"),
    ],
)
def test_a_wrong_call_writes_nothing(cli, write, tmp_path, command, status, words):
    write({"taken/README.md": "Mine"})
    write(stack_toy.files("juggle"), "broken")
    before = sorted(tmp_path.rglob("*"))
    ran = cli(command)
    assert (ran.status, sorted(tmp_path.rglob("*"))) == (status, before)
    assert words in ran.err
