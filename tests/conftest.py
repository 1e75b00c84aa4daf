import io
import os
import shlex
import sys
import tempfile
from typing import NamedTuple

import pytest

from junk_rules.cli import main


def pytest_configure(config):
    """The tests have a cache of their own, which their worker processes inherit."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ["JUNK_RULES_CACHE"] = folder.name


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setattr("sys.path", [*sys.path])  # `--bots py:` adds the current folder to it.

    def run(command, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return Ran(main(shlex.split(command)), *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write_files(files, folder="."):
        for name, text in files.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")

    return write_files
