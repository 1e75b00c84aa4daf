"""`junk-rules simulate` gives its report to every output that can be written, however the run ends."""

import csv
import io
import json
import os
import signal
import subprocess

import pytest

from junk_rules.cli import studies
from junk_rules.playtest.reports import page
from tests.support import toy
from tests.support.processes import LONG, needs_signals, running, script, wait_until

FAILING = 'roll 2 as d\nmay "Go?": gain 1 gold\ngain 1 / (d - 1) gold\nfinish with winners you'
COMMAND = ["simulate", "toy", "--games", "40", "--bots", "random", "--seed", "1", "--jobs", "2"]
needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def game_that_fails_half_the_time(write):
    write(toy.files(FAILING), "toy")


def run(folder, *more, **how):
    with running(folder, "-m", "junk_rules", *COMMAND, *more, **how) as program:
        out, err = program.communicate(timeout=LONG)
    assert "Traceback" not in (err or "")
    return program.returncode, out, err


def assert_files_are_written(folder):
    assert "40 games" in (folder / "a.html").read_text("utf-8")
    assert len(list((folder / "failures").iterdir())) == 5


@needs_signals
def test_a_full_disk_leaves_the_figures_the_failures_messages_and_the_older_page(tmp_path):
    import resource

    (tmp_path / "a.html").write_text("older")
    status, out, err = run(
        tmp_path,
        *("--report", "a.html", "--format", "json"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (status, json.loads(out)["games"]) == (1, 40)
    assert "a.html cannot be written: File too large" in err
    assert err.count("divided by zero") == err.count("It is not saved") == 5
    assert (tmp_path / "a.html").read_text() == "older"
    assert not list(tmp_path.rglob("*.tmp"))


def test_a_failures_folder_that_cannot_be_made_costs_nothing_else(cli, tmp_path):
    (tmp_path / "taken").write_text("")
    ran = cli(" ".join([*COMMAND, "--failures taken/under --report a.html"]))
    assert ran.status == 1
    assert ran.err.count("a part of its path is a file") == 5
    assert "40 games" in ran.out
    assert "40 games" in (tmp_path / "a.html").read_text("utf-8")


def test_a_page_that_cannot_be_written_is_a_fault_though_no_game_failed(cli, tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.setattr(page, "as_html", lambda data: (tmp_path / "gone").rmdir() or "page")
    ran = cli("simulate kuhn --games 9 --jobs 1 --report gone/a.html")
    assert (ran.status, "9 games" in ran.out, "a.html cannot be written" in ran.err) == (1, True, True)


def test_both_runs_of_a_trial_keep_their_saves(cli, tmp_path):
    ran = cli(" ".join([*COMMAND, "--trial Axe --reference Bow"]))
    assert ran.err.count("See it with") == len(list((tmp_path / "failures").iterdir())) == 10


@needs_signals
@needs_full_device
def test_figures_that_cannot_be_printed_go_to_the_standard_error(tmp_path):
    with open("/dev/full", "w") as full:
        status, _, err = run(tmp_path, stdout=full)
    assert status == 1
    assert "cannot be printed: No space left" in err
    assert "40 games" in err


@needs_signals
@needs_full_device
def test_a_full_standard_error_costs_nothing_else(tmp_path):
    with open("/dev/full", "w") as full:
        status, out, _ = run(tmp_path, "--report", "a.html", stderr=full)
    assert (status, "40 games" in out) == (1, True)
    assert_files_are_written(tmp_path)


@needs_signals
def test_the_files_are_written_though_the_reader_has_gone(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        assert run(tmp_path, "--report", "a.html", stdout=pipe, stderr=subprocess.STDOUT)[0] == 1
    assert_files_are_written(tmp_path)


@needs_signals
@pytest.mark.parametrize("closed", [(1,), (2,), (0, 1, 2)])
def test_the_files_are_written_though_standard_streams_are_closed(tmp_path, closed):
    def close():
        for number in closed:
            os.close(number)

    status, out, _ = run(tmp_path, "--report", "a.html", "--format", "json", preexec_fn=close)
    assert status == 1
    assert 1 in closed or json.loads(out)["games"] == 40
    assert_files_are_written(tmp_path)


@needs_signals
@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_csv_and_json_are_utf_8_in_any_locale(tmp_path, write, form, encoding):
    write({"toy/cards/more.yaml": "cards: [{name: Épée 剣, type: item}]"})
    _, out, _ = run(tmp_path, "--format", form, env=os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": encoding})
    rows = json.loads(out)["cards"] if form == "json" else csv.DictReader(io.StringIO(out))
    assert "Épée 剣" in [row["name"] for row in rows]


def endless(jobs, method="fork", before=""):
    """A run whose page appears as soon as a game has ended."""
    code = f"""
        from junk_rules.cli import main, studies
        studies._REWRITE = 0
        {before}
        sys.exit(main("simulate kuhn --games 999999999 --format json --report a.html --jobs {jobs}".split()))
    """
    return script(code, method)


@needs_signals
@pytest.mark.parametrize(
    ("name", "jobs", "method"),
    [
        ("SIGINT", 1, "fork"),
        ("SIGINT", 2, "spawn"),
        ("SIGTERM", 1, "fork"),
        ("SIGTERM", 2, "fork"),
        ("SIGHUP", 2, "fork"),
    ],
)
@pytest.mark.slow
def test_a_signal_to_stop_gives_the_report_so_far(tmp_path, name, jobs, method):
    with running(tmp_path, *endless(jobs, method)) as program:
        wait_until((tmp_path / "a.html").exists)
        os.killpg(program.pid, signal.Signals[name])
        out, err = program.communicate(timeout=LONG)
    data = json.loads(out)
    assert (program.returncode, err, data["interrupted"]) == (128 + signal.Signals[name], "", True)
    assert data["games"] == data["seats"][0]["wins"]["n"] == data["length"]["n"] > 0
    assert f"{data['games']:,} games" in (tmp_path / "a.html").read_text("utf-8")


@needs_signals
def test_ctrl_c_while_the_report_is_written_does_not_lose_it(tmp_path):
    before = "sync = os.fsync; os.fsync = lambda file: (os.kill(os.getpid(), signal.SIGINT), sync(file))"
    with running(tmp_path, *endless(2, before=before)) as program:
        out, err = program.communicate(timeout=LONG)
    assert (program.returncode, err) == (130, "")
    assert f"{json.loads(out)['games']:,} games" in (tmp_path / "a.html").read_text("utf-8")


@needs_signals
def test_a_hangup_that_is_ignored_stays_ignored(tmp_path):
    with running(tmp_path, *endless(2, before="signal.signal(signal.SIGHUP, signal.SIG_IGN)")) as program:
        wait_until((tmp_path / "a.html").exists)
        os.killpg(program.pid, signal.SIGHUP)
        os.killpg(program.pid, signal.SIGTERM)
        program.communicate(timeout=LONG)
    assert program.returncode == 128 + signal.SIGTERM


@needs_signals
def test_a_run_that_is_killed_leaves_its_page_so_far(tmp_path):
    with running(tmp_path, *endless(2)) as program:
        wait_until((tmp_path / "a.html").exists)
        program.kill()
        program.wait(LONG)
    assert "Stopped early" in (tmp_path / "a.html").read_text("utf-8")


def test_the_last_page_replaces_those_written_during_the_run(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(studies, "_REWRITE", 0)
    assert cli("simulate kuhn --games 3 --jobs 1 --report a.html").status == 0
    assert "Stopped early" not in (tmp_path / "a.html").read_text("utf-8")
