"""Runs the examples in the README and the docs, and holds their lists to the code's."""

import re
from pathlib import Path

import pytest

import junk_rules as jr
from junk_rules.base import diagnostics, limits
from junk_rules.check.declaring import NO_PHRASE_STARTS
from junk_rules.cli.arguments import parser
from junk_rules.model import vocabulary
from junk_rules.model.declarations import RESERVED

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_examples(path, cli, write, capsys):
    """A block whose first line is `# NAME` is a file. A console block must print what it shows."""
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", path.read_text("utf-8"), re.M | re.S):
        if named := re.match(r"# (\S+\.\w+)\n", code):
            write({named[1]: code})
        elif language == "python":
            exec(code, {"__name__": "__main__"})
            capsys.readouterr()
        elif language == "console":
            for command, shown in re.findall(r"^\$ junk-rules (.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
                assert cli(command).out == shown
        elif language == "sh":
            for command in re.findall(r"^junk-rules ([^#\n]*)", code, re.M):
                assert parser().parse_args(re.findall(r'"[^"]*"|\S+', command))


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
