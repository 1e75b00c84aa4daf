"""Games kept in a repository: the pre-commit hook, annotations for GitHub, and the copies that programs leave."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml

import junk_rules as jr
from tests.packages.test_files import workbook
from tests.support import toy
from tests.support.folders import ROOT

(HOOK,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
BAD_CARDS, BAD_SHEET = "cards: [{name: Ace, rank: high}]\n", "name,rank\nAce,high\n"
EXPANSION = {"more/expansion.yaml": "game: kuhn\n"}


@pytest.fixture
def hook(cli):
    """Runs the hook as pre-commit does on a commit of these files, and gives the files in which it found errors."""

    def run(names, args=""):
        passed = [name for name in names if re.search(HOOK["files"], name)]
        ran = cli(f"{HOOK['entry'].removeprefix('junk-rules ')} --format json {args} {shlex.join(passed)}")
        faulty = {Path(found["path"]).as_posix() for found in json.loads(ran.out) if found["severity"] == "error"}
        assert ran.status == bool(faulty)
        return faulty

    return run


def test_the_hook_checks_the_file_that_new_cards_writes(cli, hook, tmp_path):
    cli("new cards junking")
    names, path = [path.name for path in tmp_path.iterdir()], tmp_path / "my_junking_cards.yaml"
    assert hook(names) == set()
    path.write_text(path.read_text("utf-8").replace("points: 2", "points: two"), "utf-8")
    assert hook(names) == {path.name}


OURS = {
    "anywhere/Mine.YML": "game: kuhn\n" + BAD_CARDS,
    "misspelt-game.yaml": "game: kunh\ncards: []\n",
    "misspelt-key.yaml": "game: kuhn\ncrads: []\n",
    "no-game.yaml": "format: 1\ncards: []\n",
    "only-rules.yaml": "Game: kuhn\nrules: |\n  to rest: zork\n",
    "not-yaml.yaml": "game: kuhn # mine\nrules: [\n",
    "one-line.yaml": '{"game": "kuhn", "cards": [{"name": "Ace", "rank": "high"}]}',
    "more/beside.yaml": BAD_CARDS,
    "more/beside.csv": BAD_SHEET,
    "more/beside.rules": "to rest: zork\n",
    "more/cards/deep/.mine/a.tsv": BAD_SHEET,
    "more/scenarios/a.yml": "scenarios: 3\n",
    "toy/game.yaml": "name: [\n",
    "toy/cards/a.yaml": "cards: [\n",
    "alone/expansion.yaml": BAD_CARDS,
}


@pytest.mark.parametrize("name", OURS)
def test_the_hook_finds_a_fault_in_a_file_of_ours(hook, write, name):
    write(toy.files(), "toy")
    write(EXPANSION | {name: OURS[name]})
    assert hook([name]) == {name}


UNRELATED = {
    ".github/workflows/game.yaml": "name: Game\non: push\njobs: {}\n",
    ".pre-commit-config.yaml": "repos: []\n",
    "mkdocs.yml": "site_name: !ENV NAME\n",
    "deploy/expansion.yaml": "kind: Volume\n---\nkind: Claim\n",
    "site/cards/front.yaml": "cards: [{type: weather}]\n",
    "site/cards/people.csv": "name,email\nAnn,a\n",
    "load/scenarios/spike.yaml": "scenarios: {spike: 3}\n",
    "udev/rules/usb.rules": 'ACTION=="add"\n',
    "chess.yaml": "game: chess\nsettings: {clock: 5}\n",
    "scores.yaml": "game: hearts\nwinner: Ann\n",
    "list.yaml": "- 1\n",
    "empty.yaml": "",
    "binary.yaml": "\0\1\2",
    "broken.xlsx": "no workbook",
    "toy/notes.yaml": "todo: [art]\n",
    "toy/scenarios/results.csv": "won,lost\n",
    "toy/cards/.ipynb_checkpoints/a-checkpoint.yaml": "game: kuhn\n" + BAD_CARDS,
    "more/.ipynb_checkpoints/expansion-checkpoint.yaml": "game: kuhn\n" + BAD_CARDS,
    "more/docs/site.yaml": "title: More\n",
}


def test_the_hook_passes_over_other_files(cli, hook, write):
    write(toy.files(), "toy")
    write(EXPANSION | UNRELATED)
    assert hook([*UNRELATED, *EXPANSION, "toy/game.yaml"]) == set()
    assert cli(f"validate --skip-unrelated {shlex.join(UNRELATED)}").out.startswith("None of these files")
    assert cli("validate mkdocs.yml").status == 1
    assert cli("validate --skip-unrelated missing.yaml").status == 2


def test_the_hook_checks_loose_files_when_it_is_told_their_game(hook, write):
    ours = {"a.csv": BAD_SHEET, "b.yaml": BAD_CARDS, "c.rules": "to rest: zork\n", "cards/d.csv": "nmae\nAce\n"}
    others = {"people.csv": "name,email\nAnn,a\n", "mkdocs.yml": "site_name: Mine\n"}
    write(ours | others)
    assert hook(ours | others) == set()
    assert hook(ours | others, "--game kuhn") == set(ours)


def test_a_file_beside_an_expansion_is_checked_with_it_once(cli, write, tmp_path):
    write({"more/expansion.yaml": "game: kuhn\ncards: [{name: Ace}]\n", "more/z.yaml": "game: kuhn\nremove: [Ace]\n"})
    write({"more/b.yaml": "game: kuhn\ncards: [{name: Ten}]\n"})
    assert jr.validate(tmp_path / "more/z.yaml") == []
    assert cli("validate more/z.yaml more/b.yaml --with more/expansion.yaml") == (0, "No faults found.\n", "")
    assert "Ace" not in cli("show more/b.yaml").out


def annotation(cli, line):
    return re.fullmatch(r"::error file=(.*),line=\d+,col=\d+,title=[\w-]+::(.*)\n", cli(line).out).groups()


@pytest.mark.parametrize("cell", ["high", "=1+1"], ids=["a bad value", "a cell that cannot be read"])
@pytest.mark.parametrize("name", ["more/cards/a.xlsx", "more/[old] a.XLSX"])
def test_an_annotation_names_the_workbook_and_tells_of_the_cell(cli, write, tmp_path, monkeypatch, name, cell):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    write(EXPANSION | {name: ""})
    (tmp_path / name).write_bytes(workbook([], [["Title"], ["name", "rank"], ["Ace", cell]]))
    path, message = annotation(cli, "validate more --format github")
    assert path == name
    assert message.startswith("Sheet Sheet1, row 3, column 2: ")


def test_an_annotation_counts_its_path_from_the_top_of_the_repository(cli, write, tmp_path, monkeypatch):
    write(EXPANSION | {"more/a.csv": BAD_SHEET})
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir(tmp_path / "more")
    assert annotation(cli, "validate . --format github")[0] == "more/a.csv"


LEFTOVERS = [
    *("cards/.ipynb_checkpoints/toy-checkpoint.yaml", "cards/deep/.history/cards/toy_20250101120000.yaml"),
    *("cards/.stversions/toy~20250101-120000.yaml", "cards/__MACOSX/toy.yaml", "cards/.Trash-1000/files/toy.yaml"),
    *("cards/$Recycle.Bin/toy.yaml", "cards/.#toy.yaml", "cards/._toy.yaml", "cards/~$toy.xlsx", "cards/toy.yaml~"),
    *("rules/.ipynb_checkpoints/toy-checkpoint.rules", "scenarios/.ipynb_checkpoints/a-checkpoint.yaml"),
]


def test_the_copies_that_programs_leave_are_not_read(write, tmp_path):
    write(toy.files())
    clean = jr.validate(tmp_path), json.loads(jr.load(tmp_path).start().dumps())["sources"]
    write(dict.fromkeys(LEFTOVERS, "not: [valid"))
    assert (jr.validate(tmp_path), json.loads(jr.load(tmp_path).start().dumps())["sources"]) == clean


@pytest.mark.parametrize("folder", [".drafts", ".git-lore", "history", "backup", "~old"])
def test_cards_in_any_other_folder_are_read(write, tmp_path, folder):
    write(toy.files() | {f"cards/{folder}/a.yaml": "cards: [{name: Pick, type: item}]"})
    assert "Pick" in [card.name for card in jr.load(tmp_path).cards]


def test_a_game_may_itself_lie_in_an_editors_folder(write, tmp_path):
    write(toy.files(), ".history/toy")
    assert len(jr.load(tmp_path / ".history/toy").cards) == 3


def test_a_save_opens_with_every_file_that_it_holds():
    files = toy.files() | {"cards/.ipynb_checkpoints/a.yaml": "cards: [{name: Pick, type: item}]"}
    saved = jr.load(files).start(seed=1).dumps()
    assert "Pick" in [card.name for card in jr.loads(saved).game.cards]
    assert jr.loads(saved).dumps() == saved
