"""The base install needs no extra and loads none, and whatever lacks one says how to add it."""

import re
import subprocess
import sys
import tomllib

import pytest

from junk_rules.base.extras import EXTRAS
from junk_rules.base.resources import ROOT
from tests.project.check_install import check_install

MODULES = sorted({module for modules in EXTRAS.values() for module in modules})


def python(script, folder):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=folder)


def test_the_extras_are_those_of_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(EXTRAS) == set(project["optional-dependencies"])


def test_the_library_and_the_usual_commands_load_no_extra(tmp_path):
    script = f"""
import sys, junk_rules as jr
from junk_rules.cli import main
names = [getattr(jr, name) for name in jr.__all__]
for command in "validate kuhn", "test kuhn", "show kuhn", "simulate kuhn --games 4 --trial King --report a.html":
    assert main(command.split()) == 0
sys.exit(str([name for name in {MODULES} if name in sys.modules]))
"""
    assert python(script, tmp_path).stderr == "[]\n"


@pytest.mark.parametrize(
    ("extra", "command"),
    [
        ("dask", "simulate kuhn --scheduler tcp://127.0.0.1:1"),
        ("lsp", "lsp"),
        ("print", "print kuhn --to a.pdf"),
        ("train", "train kuhn"),
        ("train", "play kuhn --bots trained:a.json"),
        ("web", "serve"),
    ],
)
def test_a_command_without_its_extra_says_how_to_add_it(cli, monkeypatch, extra, command):
    monkeypatch.setattr("junk_rules.base.extras.find_spec", lambda name: name != EXTRAS[extra][-1])
    ran = cli(command)
    assert ran.status == 2
    assert re.search(rf'{re.escape(sys.executable)}"? -m pip install "junk-rules\[{extra}\]"', ran.err)


@pytest.mark.parametrize(
    ("extra", "line"),
    [
        ("openspiel", "import junk_rules.openspiel"),
        ("pettingzoo", "import junk_rules.pettingzoo"),
        ("train", "import junk_rules as jr; jr.train(jr.load('kuhn'))"),
    ],
)
def test_so_does_the_library(tmp_path, extra, line):
    assert f'"junk-rules[{extra}]"' in python(f"import sys; sys.modules['numpy'] = None; {line}", tmp_path).stderr


@pytest.mark.long
@pytest.mark.parametrize("extras", [[], *([extra] for extra in EXTRAS)], ids=lambda extras: "".join(extras) or "none")
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_each_extra_works_by_itself_in_an_empty_environment(tmp_path, origin, extras):
    check_install(origin, extras, tmp_path)
