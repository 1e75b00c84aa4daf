"""A game is compiled once in a process, and the cache on disk is used only when it can be trusted."""

import gc
import os
import pickle
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import junk_rules as jr
from junk_rules.api import compiled, disk_cache
from junk_rules.api import game as game_module
from junk_rules.api.compiled import CompiledGames
from junk_rules.base.resources import PACKAGE, ROOT
from junk_rules.syntax import parser
from tests.programs import generate
from tests.support import toy
from tests.support.games import GAMES, play_on, usual_count, view

FAILING = 'may "Go?": set total to 1 / gold'
on_posix = pytest.mark.skipif(os.name != "posix", reason="It needs owners and modes.")


class Cache:
    """An empty cache on disk, and a count of the games that have been compiled."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.compiles, self._monkeypatch, build = folder, 0, monkeypatch, compiled.build_strictly

        def counted(*arguments):
            self.compiles += 1
            return build(*arguments)

        monkeypatch.setenv("JUNK_RULES_CACHE", str(folder))
        monkeypatch.setattr(compiled, "build_strictly", counted)
        monkeypatch.setattr(disk_cache, "_library", lambda: "this library")
        self.new_process()

    def new_process(self):
        self._monkeypatch.setattr(game_module, "_GAMES", CompiledGames(jr.Game))

    def entries(self):
        return sorted(self.folder.glob("*.junk-rules-cache"))

    def said_in_a_new_process(self, word):
        self.new_process()
        return toy.run(f'say "{word}"')


@pytest.fixture
def cache(tmp_path, monkeypatch):
    return Cache(tmp_path / "cache", monkeypatch)


# In one process


def test_a_save_shares_the_game_that_was_loaded(cache):
    game = jr.load("kuhn")
    assert jr.loads(game.start().dumps()).game is game
    assert pickle.loads(pickle.dumps(game)) is game
    assert cache.compiles == 1


def test_the_same_files_are_compiled_once_and_each_folder_keeps_its_own_messages(cache, write, tmp_path, monkeypatch):
    save = toy.start(FAILING).dumps()
    monkeypatch.setenv("JUNK_RULES_CACHE", "off")
    cache.new_process()
    cache.compiles = 0
    states = [jr.loads(save)]
    for folder in ("one", "other"):
        write(toy.files(FAILING), folder)
        states.append(jr.load(tmp_path / folder).start())
    for state, folder in zip(states, [Path(), tmp_path / "one", tmp_path / "other"], strict=True):
        with pytest.raises(jr.RuleError) as raised:
            state.choose("yes")
        assert (Path(raised.value.path), raised.value.line) == (folder / "rules/toy.rules", 2)
    assert cache.compiles == 1


def test_a_save_names_no_folder_if_its_files_lie_in_several(cache, write, tmp_path):
    for folder in ("one", "other"):
        write(toy.files(FAILING), folder)
        save = jr.load(tmp_path / folder).start().dumps()
    with pytest.raises(jr.RuleError) as raised:
        jr.loads(save).choose("yes")
    assert (raised.value.path, cache.compiles) == ("rules/toy.rules", 1)


def test_threads_that_load_at_once_compile_once(cache):
    together = threading.Barrier(6)
    with ThreadPoolExecutor(6) as threads:
        games = list(threads.map(lambda _: (together.wait(), jr.load("hearts"))[1], range(6)))
    assert (len(set(games)), cache.compiles) == (1, 1)


def test_faulty_files_fail_each_time_and_leave_no_entry(cache):
    for _ in range(2):
        with pytest.raises(jr.PackageError):
            jr.load(toy.files("fly away"))
    assert cache.entries() == []


@pytest.mark.parametrize("was_running", [True, False])
def test_the_collector_is_left_as_it_was(cache, was_running):
    (gc.enable if was_running else gc.disable)()
    try:
        jr.validate(toy.files())
        jr.load(toy.files())
        with pytest.raises(jr.PackageError):
            jr.load(toy.files("fly away"))
        assert gc.isenabled() == was_running
    finally:
        gc.enable()


# On disk


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_a_game_from_the_cache_plays_as_a_compiled_one(cache, name):
    def played():
        game = jr.load(name)
        state = play_on(game.start(usual_count(name), 3), seed=3)
        sample = None if state.is_over else view(state.sample(state.player, 1), None)
        return game.describe(), view(state, 0), state.log(1), sample, state.evaluate("count(players)")

    expected = played()
    cache.new_process()
    assert played() == expected
    assert cache.compiles == 1


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_game_from_the_cache_does_too(cache, seed):
    def played():
        try:
            state = play_on(jr.load(generate(seed, new_forms=bool(seed % 2))).start(seed=seed), seed)
            return view(state, 0), state.log(1)
        except jr.RuleError as error:
            return str(error)

    expected = played()
    cache.new_process()
    assert (played(), cache.compiles) == (expected, 1)


def test_an_edited_game_is_compiled_again(cache):
    assert [cache.said_in_a_new_process(word) for word in ("one", "two", "one")] == [["one"], ["two"], ["one"]]
    assert cache.compiles == 2


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


DAMAGES = {
    "emptied": lambda data, _: b"",
    "cut off": lambda data, _: data[:-100],
    "one bit changed": lambda data, _: data[:500] + bytes([data[500] ^ 1]) + data[501:],
    "another pickle": lambda _, trap: pickle.dumps(Planted(trap)),
    "another pickle behind the checksum": lambda data, trap: data[:32] + pickle.dumps(Planted(trap)),
}


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_a_damaged_entry_is_never_run_and_is_replaced(cache, damage, tmp_path):
    cache.said_in_a_new_process("one")
    (entry,) = cache.entries()
    entry.write_bytes(damage(entry.read_bytes(), tmp_path / "ran"))
    assert [cache.said_in_a_new_process("one") for _ in range(2)] == [["one"], ["one"]]
    assert (cache.compiles, (tmp_path / "ran").exists()) == (2, False)


def test_the_entry_of_another_game_is_not_taken(cache):
    cache.said_in_a_new_process("one")
    (first,) = cache.entries()
    cache.said_in_a_new_process("two")
    shutil.copy(first, *set(cache.entries()) - {first})
    assert (cache.said_in_a_new_process("two"), cache.compiles) == (["two"], 3)


@pytest.mark.parametrize(
    "change",
    [("junk_rules.api.disk_cache._library", lambda: "another"), ("sys.version", "3.99")],
    ids=["library", "Python"],
)
def test_the_entry_of_another_library_or_python_is_not_taken(cache, monkeypatch, change):
    cache.said_in_a_new_process("one")
    monkeypatch.setattr(*change)
    assert (cache.said_in_a_new_process("one"), cache.compiles) == (["one"], 2)


@on_posix
@pytest.mark.parametrize("exposure", ["folder", "entry", "owner"])
def test_what_someone_else_could_have_written_is_not_taken(cache, monkeypatch, exposure):
    cache.said_in_a_new_process("one")
    if exposure == "owner":
        monkeypatch.setattr(os, "geteuid", lambda: cache.folder.stat().st_uid + 1)
    else:
        (cache.folder if exposure == "folder" else cache.entries()[0]).chmod(0o777)
    assert (cache.said_in_a_new_process("one"), cache.compiles) == (["one"], 2)


@on_posix
@pytest.mark.parametrize("obstacle", [os.mkfifo, os.mkdir] if os.name == "posix" else [])
def test_a_game_loads_whatever_stands_in_place_of_its_entry(cache, obstacle):
    cache.said_in_a_new_process("one")
    (entry,) = cache.entries()
    entry.unlink()
    obstacle(entry)
    assert cache.said_in_a_new_process("one") == ["one"]


@pytest.mark.parametrize("setting", ["off", "a file/within"])
def test_a_game_loads_with_no_cache(cache, monkeypatch, tmp_path, setting):
    monkeypatch.chdir(tmp_path)
    Path("a file").touch()
    monkeypatch.setenv("JUNK_RULES_CACHE", setting)
    assert [cache.said_in_a_new_process("one") for _ in range(2)] == [["one"], ["one"]]
    assert (cache.compiles, os.listdir()) == (2, ["a file"])


@on_posix
def test_the_cache_may_be_given_as_under_the_home_folder(cache, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("JUNK_RULES_CACHE", "~/cache")
    cache.said_in_a_new_process("one")
    assert len(cache.entries()) == 1


@on_posix
@pytest.mark.parametrize(("added", "mode"), [(b"damage", 0o600), (b"", 0o666)])
def test_a_grammar_that_is_damaged_or_exposed_is_built_again(cache, added, mode):
    parser._lark.__wrapped__()
    grammar = cache.folder / f"grammar-{sys.implementation.cache_tag}"
    grammar.write_bytes(grammar.read_bytes() + added)
    grammar.chmod(mode)
    parser._lark.__wrapped__()
    assert (grammar.read_bytes().endswith(b"damage"), grammar.stat().st_mode & 0o777) == (False, 0o600)


def test_only_the_oldest_entries_are_dropped_and_no_other_file(cache, monkeypatch):
    monkeypatch.setattr(disk_cache, "_MOST_ENTRIES", 2)
    cache.said_in_a_new_process("one")
    (oldest,) = cache.entries()
    os.utime(oldest, (1, 1))
    (cache.folder / "notes.txt").touch()
    for word in ("two", "three"):
        cache.said_in_a_new_process(word)
    assert (len(cache.entries()), oldest.exists(), (cache.folder / "notes.txt").exists()) == (2, False, True)


def test_a_second_process_compiles_nothing_until_the_library_changes(tmp_path):
    library = tmp_path / "library"
    shutil.copytree(PACKAGE, library / "junk_rules")
    for name in ("grammars", "schemas") if ROOT != PACKAGE else ():
        shutil.copytree(ROOT / name, library / name, ignore=shutil.ignore_patterns("node_modules"))
    script = "import sys, junk_rules; junk_rules.load(sys.argv[1]).start(); print('junk_rules.compile' in sys.modules)"
    settings = os.environ | {"JUNK_RULES_CACHE": str(tmp_path / "cache")}

    def compiles():
        command = [sys.executable, "-c", script, ROOT / "cards/kuhn"]
        return subprocess.check_output(command, cwd=library, env=settings, text=True).strip() == "True"

    assert [compiles(), compiles()] == [True, False]
    with (library / "junk_rules/engine/zones.py").open("a") as file:
        file.write("\n")
    assert compiles()
