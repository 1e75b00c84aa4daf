"""The Makefile finds a virtual environment's programs on each system."""

import shutil
import subprocess

import pytest

from tests.support.folders import ROOT

TARGETS = [
    "play",
    "serve",
    "test",
    "browser",
    "test-slow",
    "test-long",
    "lint",
    "docs",
    "wheel",
    "benchmark",
    "snapshots",
]


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
@pytest.mark.parametrize(("system", "right", "wrong"), [("Windows_NT", "Scripts", "bin"), ("", "bin", "Scripts")])
def test_every_target_uses_the_systems_folder_of_programs(system, right, wrong):
    command = ["make", "--dry-run", "--always-make", f"OS={system}", *TARGETS]
    planned = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert f".venv/{right}/pytest" in planned
    assert f".venv/{wrong}" not in planned
