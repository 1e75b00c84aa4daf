"""The lowest version that pyproject.toml allows of each dependency is one that works."""

import os
import re
import subprocess
import sys
import tomllib

import pytest

from tests.project.environments import new_environment
from tests.support.folders import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
REQUIREMENTS = [*PROJECT["dependencies"], *(each for extra in EXTRAS.values() for each in extra)]
# Between them, these use every dependency.
TESTS = ["cli", "files", "mistakes", "pettingzoo", "play", "positions", "saves", "serve", "simulate", "streams"]
TESTS += ["report", "training", "print_cards", "export"]
TOOLS = ["pytest", "scipy", "pypdfium2"]  # Only the tests need these, in any version that fits.


def test_every_dependency_states_its_lowest_version():
    assert [each for each in REQUIREMENTS if not re.fullmatch(r"[\w\[\]-]+>=[\d.]+", each)] == []


@pytest.mark.long
@pytest.mark.skipif(
    PROJECT["requires-python"] != ">={}.{}".format(*sys.version_info),
    reason="the oldest releases have wheels only for the oldest Python",
)
def test_the_lowest_versions_work(tmp_path):
    python = new_environment(tmp_path / "venv") / "python"
    lowest = [each.replace(">=", "==") for each in REQUIREMENTS]
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "PYTEST_"))}
    files = [next(ROOT.glob(f"tests/*/test_{name}.py")) for name in TESTS]
    for command in (
        ["pip", "install", "--quiet", f"{ROOT}[{','.join(EXTRAS)}]", *lowest, *TOOLS],
        ["pytest", "-q", "-m", "not long and not browser", f"--basetemp={tmp_path / 'tests'}", *files],
    ):
        ran = subprocess.run([python, "-m", *command], cwd=ROOT, env=variables, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
