"""Runs the examples in the README and the docs, and holds their lists to the code's."""

import re

import pytest

import junk_rules as jr
from junk_rules.base import diagnostics, limits
from junk_rules.base.extras import EXTRAS
from junk_rules.check.declaring import NO_PHRASE_STARTS
from junk_rules.cli.arguments import parser
from junk_rules.exporting import pyodide
from junk_rules.model import vocabulary
from junk_rules.model.declarations import RESERVED
from tests.docs.manual import follow
from tests.support.exported import STAND_IN_PYODIDE
from tests.support.folders import ROOT
from tests.support.games import GAMES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
@pytest.mark.slow
def test_examples(path, cli, write, capsys, monkeypatch):
    monkeypatch.setattr(pyodide, "fetched", lambda tell: STAND_IN_PYODIDE)  # tests/browser has the real one.
    follow(path, cli, write, capsys)


def test_the_example_of_a_template_prints(cli, write):
    write({"plain.typ": re.search(r"```typst\n(.*?)```", page("printing.md"), re.S)[1]})
    assert cli("print junking --only helm --to a.pdf --template plain.typ --strict").status == 0


def test_the_front_page_lists_every_page_and_game_and_the_next_every_extra():
    linked = set(re.findall(r"\(([\w-]+\.md)", page("index.md")))
    assert linked | {"index.md", "README.md"} == {path.name for path in PAGES}
    assert sorted(re.findall(r"^\| `(\w+)`", page("index.md"), re.M)) == sorted(GAMES)
    assert sorted(re.findall(r"^\| `(\w+)`", page("installing.md"), re.M)) == sorted(EXTRAS)


def test_every_code_is_explained():
    assert set(re.findall(r"^\| `([\w-]+)`", page("diagnostics.md"), re.M)) == diagnostics.ERRORS | diagnostics.WARNINGS


def test_the_reserved_words_are_listed():
    names, starts = page("language.md").split("## Reserved words")[1].split("may not start with")
    assert set(re.findall(r"`(\w+)`", names)) == RESERVED
    assert set(re.findall(r"`(\w+)`", starts)) == NO_PHRASE_STARTS


def test_the_built_in_events_are_listed():
    sentence = page("language.md").split("so are the built-ins")[1].split(".")[0]
    events = [vocabulary.phrase_of(operation) for operation in vocabulary.Operation]
    assert {name.split()[0] for name in re.findall(r"`([^`]+)`", sentence)} == {event.words[0] for event in events}


def test_every_limit_flag_and_public_name_is_mentioned():
    assert [
        name for name, value in vars(limits).items() if name.isupper() and f"{value:,}" not in page("limits.md")
    ] == []
    assert [name for name in jr.__all__ if f"`{name}" not in page("library.md")] == []
    commands = parser()._subparsers._group_actions[0].choices
    flags = {flag for command in commands.values() for action in command._actions for flag in action.option_strings}
    assert [flag for flag in flags - {"-h"} if flag not in page("command-line.md")] == []
