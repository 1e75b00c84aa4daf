"""The command as a process: closed and broken streams, locales, and Ctrl-C while it starts."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import junk_rules as jr

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")

LIBRARY = Path(jr.__file__).parent.parent
COMMANDS = ["--help", "validate kuhn", "play kuhn --seed 1", "simulate kuhn --games 2 --jobs 2 --format csv", "parse -"]


@pytest.fixture
def run(tmp_path):
    """Runs Python with the words given. A shell sets up `streams`, such as `<&-` for a closed input."""

    def run_python(*words, streams="", variables=None, **options):
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b""}
        return subprocess.run(
            ["sh", "-c", f'exec "$@" {streams}', "sh", sys.executable, *words],
            cwd=tmp_path,
            env=inherited | {"PYTHONPATH": str(LIBRARY)} | (variables or {}),
            start_new_session=True,
            **pipes | options,
        )

    return run_python


@pytest.fixture
def command(run):
    return lambda line, **options: run("-m", "junk_rules", *line.split(), **options)


@pytest.fixture
def broken_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_runs_with_its_input_and_output_closed(command, line):
    ran = command(line, streams="<&- >&-")
    assert (ran.returncode, ran.stderr.strip()) == (0, b"")


def test_a_closed_error_stream_keeps_the_status_and_spares_the_output(command):
    ran = command("show nothing", streams="2>&-")
    assert (ran.returncode, ran.stdout) == (2, b"")


def test_a_game_is_saved_whole_with_every_stream_closed(command, tmp_path):
    assert command("play kuhn --save a.json", streams="<&- >&- 2>&-").returncode == 0
    assert not jr.restore(tmp_path / "a.json").is_over


@pytest.mark.parametrize("line", [*COMMANDS, "show dominion"])
def test_a_reader_that_has_gone_gets_no_message(command, broken_pipe, line):
    ran = command(line, stdout=broken_pipe)
    assert (ran.returncode, ran.stderr.strip()) == (1, b"")


@pytest.mark.parametrize("line", ["show nothing", "show"])
def test_a_broken_error_stream_keeps_the_status(command, broken_pipe, line):
    assert command(line, stderr=broken_pipe).returncode == 2


@pytest.mark.parametrize("line", ["validate kuhn", "play kuhn"])
def test_output_that_cannot_be_written_is_reported_once(command, write, line):
    write({"read-only": ""})
    ran = command(line, streams="1<read-only")
    assert (ran.returncode, ran.stderr) == (1, b"The output cannot be written: Bad file descriptor.\n")


def test_input_that_cannot_be_read_ends_a_game_and_is_an_error_for_parse(command):
    played, parsed = (command(line, streams="0>write-only") for line in ("play kuhn", "parse -"))
    assert (played.returncode, played.stderr, parsed.returncode) == (0, b"", 2)
    assert parsed.stderr.startswith(b"Standard input cannot be read")


ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.mark.parametrize(
    "variables", [ASCII, {"PYTHONIOENCODING": "cp1252"}, {"PYTHONIOENCODING": "utf-16"}], ids=["C", "cp1252", "utf-16"]
)
@pytest.mark.slow
def test_data_is_utf8_in_any_locale(command, write, variables):
    write({"a.yaml": "game: kuhn\ncards: [{name: Épée龍, copies: 40}]", "b.yaml": "game: kuhn\nÉpée龍: 1"})

    def printed(line, typed=""):
        return command(line, variables=variables, input=typed.encode()).stdout.decode("utf-8")

    assert "Épée龍" in printed("simulate a.yaml --games 4 --jobs 1 --seed 1 --format csv")
    assert "Épée龍" in printed("validate b.yaml --format github")
    assert "Épée龍" in json.loads(printed("validate b.yaml --format json"))[0]["message"]
    assert "Épée龍" in str(json.loads(printed("parse -", 'to rest: say "Épée龍"')))


def test_a_new_game_keeps_a_name_that_the_locale_cannot_read(command, tmp_path):
    assert command("new game Épée --to mine", variables=ASCII).returncode == 0
    assert jr.load(tmp_path / "mine").name == "Épée"


# This starts as the installed command does, and signals itself when it comes to import a certain module.
INTERRUPTED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

def directly(*_):
    signal.raise_signal(signal.SIGINT)

def in_a_clean_up():
    type("Dropped", (), {"__del__": directly})()

def while_a_class_is_made():
    type("Made", (), {"member": type("Member", (), {"__set_name__": directly})()})

class Finder:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            globals()[sys.argv[2]]()

sys.meta_path.insert(0, Finder())
from junk_rules.cli import main
sys.exit(main(["validate", "kuhn"]))
"""


@pytest.mark.parametrize("how", ["directly", "in_a_clean_up", "while_a_class_is_made"])
@pytest.mark.parametrize("module", ["argparse", "junk_rules.base.diagnostics", "lark"])
def test_ctrl_c_during_imports_is_quiet(run, module, how):
    ran = run("-c", INTERRUPTED, module, how)
    assert ran.returncode in (128 + signal.SIGINT, -signal.SIGINT)
    assert (ran.stdout, ran.stderr) == (b"", b"")


def test_nothing_else_is_imported_before_ctrl_c_can_be_caught(run):
    code = "import sys; old = set(sys.modules); import junk_rules.cli; print(*sorted(set(sys.modules) - old))"
    assert run("-S", "-c", code).stdout == b"junk_rules junk_rules.cli\n"


def test_every_public_name_is_found_on_first_use(run):
    code = "import junk_rules as jr; listed = dir(jr); jr.bots.NAMES; from junk_rules import *; "
    code += "print(*(name for name in jr.__all__ if name in listed and globals()[name].__name__ == name))"
    assert run("-c", code).stdout.decode().split() == jr.__all__
    assert not hasattr(jr, "lod")
