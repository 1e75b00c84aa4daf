"""The files that `export` writes, and how it gets Pyodide. tests/browser/test_exported.py plays them."""

import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
import zipfile

import pytest
import yaml

from junk_rules.base.diagnostics import Reporter
from junk_rules.base.resources import bundled_games
from junk_rules.exporting import pyodide
from junk_rules.exporting.engine import engine_zip
from junk_rules.packages.files import read_layer
from tests.printing import paper
from tests.support.exported import STAND_IN_PYODIDE, file_server


def archive_of(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, contents in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(contents)
            archive.addfile(member, io.BytesIO(contents))
    return packed.getvalue()


@pytest.fixture
def export(cli, write):
    write({name: contents.decode() for name, contents in STAND_IN_PYODIDE.items()}, "python")
    return lambda words: cli(f"export {words} --pyodide python")


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_page_has_every_file_that_it_names(export, write, tmp_path):
    title = '<b>&"$title'
    cards = [{"name": "Oak", "art": "art/an oak#1.PNG"}, {"name": "Elm", "art": "gone.png"}]
    write(paper.game(cards, name=title) | {"art/an oak#1.PNG": "picture", "art/unused.png": "other"}, "grove")
    ran = export("grove --to site --strict")
    assert ran.status == 1 and "The art of Elm, `gone.png`, is missing." in ran.out
    site = tmp_path / "site"
    front, game = (site / "index.html").read_text("utf-8"), json.loads((site / "table/game.json").read_bytes())
    assert "<title>&lt;b&gt;&amp;&quot;$title</title>" in front and "<b>" not in front
    assert set(re.findall(r'(?:href|src)="(.*?)"', front)) <= files_in(site)
    assert {f"table/{each['path']}" for each in game["downloads"].values()} <= files_in(site)
    [(name, path)] = game["pictures"].items()
    assert (name, (site / path).read_text()) == ("art/an oak#1.PNG", "picture")
    assert [name for name in files_in(site) if not re.fullmatch(r"[a-z][\w./-]*", name) or "/_" in name] == []
    assert str(tmp_path) not in json.dumps(game)


def test_a_second_export_replaces_only_what_the_first_wrote(export, write, tmp_path):
    write(paper.game([{"name": "Oak", "art": "a.png"}]) | {"a.png": "picture"}, "grove")
    write({"CNAME": "mine", "table/notes.txt": "mine", "../kept.txt": "mine"}, "site")
    assert export("grove --to site").status == 0
    listed = tmp_path / "site/table/exported-files.txt"
    listed.write_text(listed.read_text() + "CNAME\ntable/../../kept.txt\n")
    assert export("kuhn --to site").status == export("kuhn --to fresh").status == 0
    assert files_in(tmp_path / "site") == files_in(tmp_path / "fresh") | {"CNAME", "table/notes.txt"}
    assert (tmp_path / "kept.txt").exists()


@pytest.mark.parametrize("name", ["site", "site/index.html", "site/table/game.json"])
def test_a_file_of_the_authors_is_never_replaced(export, write, tmp_path, name):
    write({name: "mine"})
    assert export("kuhn --to site").status == 2
    assert (tmp_path / name).read_text() == "mine" and len(files_in(tmp_path / "site")) <= 1


def test_a_zip_has_the_same_files_and_replaces_only_an_earlier_one(export, write, tmp_path):
    write({"mine.zip": "mine"})
    targets = ("site", "site.zip", "site.zip", "mine.zip", "page.html")
    assert [export(f"kuhn --to {target}").status for target in targets] == [0, 0, 0, 2, 2]
    names = set(zipfile.ZipFile(tmp_path / "site.zip").namelist())
    assert names == files_in(tmp_path / "site") - {"table/exported-files.txt"}


def test_a_game_with_a_fault_is_not_exported(export, write, tmp_path):
    write({"mine.csv": "Name,Type\nHat,hlem\n"})
    ran = export("mine.csv --game junking --to site")
    assert ran.status == 1 and "mine.csv:2:2" in ran.err and not (tmp_path / "site").exists()


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="this computer has only the browser's parser")
def test_yaml_that_a_browser_cannot_read_is_refused(export, cli, write):
    write({"mine.yaml": "game: junking\ncards:\n  - name: Hat\n    type:\thelm\n"})
    assert cli("validate mine.yaml").status == 0
    assert export("mine.yaml --to site").err.startswith("mine.yaml:4:10: error: A browser cannot read this tab.")


@pytest.mark.slow
def test_the_packed_engine_plays_every_game_with_no_other_library(tmp_path):
    zipfile.ZipFile(io.BytesIO(engine_zip())).extractall(tmp_path)
    sources = [read_layer(folder, Reporter(), scenarios=False).files for folder in bundled_games().values()]
    program = """
import json, os, sys
sys.path.insert(0, ".")
os.environ["JUNK_RULES_CACHE"] = "off"
from junk_rules.tables.in_a_worker import Host
for files in json.load(sys.stdin):
    host = Host(json.dumps({"sources": [files], "revision": 2, "pictures": {}}))
    seats = [{"name": f"B{seat}", "bot": "greedy"} for seat in range(host._game.player_counts[0])]
    answer = json.loads(host.answer(json.dumps({"type": "start", "seats": seats, "pace": "instant"})))
    host.answer('{"type": "reasons"}')
    print(*(message["type"] for message in answer["messages"]))
"""
    command = [sys.executable, "-I", "-S", "-c", program]
    ran = subprocess.run(command, input=json.dumps(sources), cwd=tmp_path, capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", "game update\n" * len(sources))


# Pyodide


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """Gives the path of the archive that it serves, which is then taken to be the genuine one."""
    path, genuine = tmp_path / f"registry/pyodide/-/pyodide-{pyodide.VERSION}.tgz", archive_of(STAND_IN_PYODIDE)
    path.parent.mkdir(parents=True)
    path.write_bytes(genuine)
    monkeypatch.setattr(pyodide, "SHA256", hashlib.sha256(genuine).hexdigest())
    monkeypatch.setenv("JUNK_RULES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with file_server(tmp_path / "registry") as address:
        monkeypatch.setenv("npm_config_registry", address)
        yield path


def test_pyodide_is_fetched_once_and_again_if_the_cache_is_damaged(cli, registry, tmp_path):
    assert cli("export kuhn --to one").status == 0
    [wasm] = (tmp_path / "one").rglob("*.wasm")
    assert wasm.read_bytes() == b"pyodide.asm.wasm"
    registry.unlink()
    assert cli("export kuhn --to two").status == 0
    (tmp_path / "cache" / registry.name).write_bytes(b"damaged")
    ran = cli("export kuhn --to three")
    assert ran.status == 1 and "could not be fetched" in ran.err and "--pyodide" in ran.err


def test_an_archive_with_another_hash_is_refused(cli, registry, tmp_path):
    registry.write_bytes(archive_of(STAND_IN_PYODIDE | {"pyodide.mjs": b"other"}))
    ran = cli("export kuhn --to site")
    assert ran.status == 1 and "its hash is wrong" in ran.err
    assert not (tmp_path / "site").exists() and not (tmp_path / "cache" / registry.name).exists()


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        (archive_of(STAND_IN_PYODIDE), ""),
        (archive_of({"pyodide.mjs": b""}), "it has no pyodide.asm.mjs"),
        (
            archive_of(STAND_IN_PYODIDE | {"pyodide-lock.json": b'{"info": {"python": "3.12.1"}}'}),
            "its Python is 3.12.1",
        ),
        (archive_of(STAND_IN_PYODIDE)[:100], "is not Pyodide"),
        (b"words", "is not Pyodide"),
    ],
    ids=["whole", "part", "old", "cut", "other"],
)
def test_an_archive_at_hand(cli, tmp_path, contents, complaint):
    (tmp_path / "a.tgz").write_bytes(contents)
    ran = cli("export kuhn --to site --pyodide a.tgz")
    assert ran.status == 2 * bool(complaint) and complaint in ran.err
