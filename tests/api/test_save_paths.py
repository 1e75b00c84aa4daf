"""A path that cannot hold a file gets an error with its cause, and nothing there is harmed."""

import os
import shutil
import stat
from pathlib import Path

import pytest

import junk_rules as jr
from tests.support import toy
from tests.support.games import load

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")

ODD = {
    "a folder": ("folder", "is a folder"),
    "this folder": (".", "is a folder"),
    "a name that ends in a slash": ("new/", "name of a folder"),
    "a missing folder": ("missing/a.json", "no folder"),
    "a file as a folder": ("file/a.json", "is a file"),
    "an empty name": ("", "empty"),
    "a long name": ("a" * 300, "too long"),
    "a long path": ("a/" * 3000 + "a", "too long"),
    "a NUL": ("a\0b", "character"),
    "a pipe": ("pipe", "a pipe"),
    "a link to a pipe": ("to-pipe", "a pipe"),
    "a link to a folder": ("to-folder", "is a folder"),
    "a link into a missing folder": ("to-missing", "no folder"),
    "a loop of links": ("loop", "links"),
}


@pytest.fixture
def unharmed(tmp_path, monkeypatch):
    """Lays out the odd things, and gives a check that they are as they were and that nothing has joined them."""
    monkeypatch.chdir(tmp_path)
    os.mkdir("folder")
    os.mkfifo("pipe")
    Path("file").write_text("mine")
    for link, target in {"to-pipe": "pipe", "to-folder": "folder", "to-missing": "missing/a", "loop": "loop"}.items():
        os.symlink(target, link)

    def listing():
        return {path: stat.S_IFMT(path.lstat().st_mode) for path in tmp_path.rglob("*")}, Path("file").read_text()

    before = listing()
    return lambda: listing() == before


@pytest.mark.parametrize("kind", ODD)
def test_the_library_refuses(unharmed, kind):
    path, cause = ODD[kind]
    with pytest.raises(jr.SaveError, match=cause):
        load("kuhn").start().save(path)
    assert unharmed()


@pytest.mark.parametrize("kind", ODD)
def test_play_refuses_before_the_game_starts(cli, unharmed, kind):
    path, cause = ODD[kind]
    ran = cli(f"play kuhn --save '{path}'")
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert unharmed()


def test_a_game_goes_on_after_saves_that_are_refused(cli, unharmed):
    tries = [f"save {path}\n" for path, _ in ODD.values() if path]
    ran = cli("play kuhn --seed 1", "".join(tries) + "1\n1\n")
    assert (ran.status, ran.err) == (0, "")
    assert " ".join(ran.out.split()).count("cannot be written") == len(tries)
    assert "The game is over" in ran.out
    assert unharmed()


@pytest.mark.parametrize("exists", [True, False])
def test_a_save_goes_through_a_link_and_keeps_it(tmp_path, exists):
    link, target, state = tmp_path / "link", tmp_path / "a.json", load("kuhn").start()
    link.symlink_to(target)
    if exists:
        target.write_text("old")
    state.save(link)
    assert link.is_symlink()
    assert target.read_text() == state.dumps()


def test_a_game_outlives_the_folder_of_its_save(cli, tmp_path, monkeypatch):
    def typing():
        shutil.rmtree(tmp_path / "saves")
        yield from ("1", "save kept.json", "quit")

    (tmp_path / "saves").mkdir()
    lines = typing()
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    ran = cli("play hearts --seed 1 --save saves/a.json")
    assert ran.status == 0
    assert "The game goes on" in " ".join(ran.out.split())
    assert jr.restore(tmp_path / "kept.json").log(0) != []


@pytest.mark.parametrize("path", ["folder", "", "a" * 300, "a\0b", "loop", "file/a"])
def test_a_save_that_cannot_be_opened_is_explained(unharmed, path):
    with pytest.raises(jr.SaveError, match="cannot be read"):
        jr.restore(path)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("game a --to file", "is a file"),
        ("game loop", "loop"),
        ("game a --to " + "a" * 300, "too long"),
        ("cards kuhn --to file/a.yaml", "is a file"),
        ("cards kuhn --to " + "a" * 248 + ".yaml", "too long"),  # Only the name of the schema beside it is too long.
    ],
)
def test_new_leaves_no_files_if_it_cannot_write_them_all(cli, unharmed, words, cause):
    ran = cli(f"new {words}")
    assert (ran.status, ran.out) == (1, "")
    assert cause in ran.err
    assert unharmed()


def test_a_failing_game_is_told_of_even_if_it_cannot_be_saved(cli, write):
    write(toy.files("gain 1 / gold gold") | {"taken": ""}, "toy")
    ran = cli("test toy --players 2 --failures toy/taken")
    assert ran.status == 1
    assert "divided by zero" in ran.err
    assert "Choose another folder" in ran.err
