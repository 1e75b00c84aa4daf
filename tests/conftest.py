import compileall
import gc
import io
import os
import shlex
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest

import junk_rules
from junk_rules.cli import main


def pytest_configure(config):
    """The tests have a cache of their own, which their worker processes inherit."""
    if not hasattr(config, "workerinput"):
        # Many tests start Python. Where it writes no bytecode of itself, each would compile the whole library.
        compileall.compile_dir(Path(junk_rules.__file__).parent, quiet=1)
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ["JUNK_RULES_CACHE"] = folder.name


def pytest_collection_finish():
    """By now millions of objects are here to stay, and to search them again and again takes a tenth of the run."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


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
