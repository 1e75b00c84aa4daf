"""Workers that die, hang or cannot start, and signals to their parent. Every test also looks for stray processes."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import junk_rules as jr
from junk_rules.playtest import running as runners
from junk_rules.playtest.workers import pool
from tests.support.games import load
from tests.support.processes import LONG, needs_signals, reports, running, script, wait_until

pytestmark = needs_signals

# A bot does MISHAP in one game. The run is then repeated in one process, where it does not.
ONCE = """
from junk_rules.playtest.workers import pool, processes
pool._PATIENCE, processes._LONGEST_PAUSE = SECONDS, 1

def freeze_in_mid_message():
    def half(connection, data):
        os.write(connection.fileno(), bytes([0, 0, 1, 0, 7]))
        os.kill(os.getpid(), signal.SIGSTOP)
    multiprocessing.connection.Connection._send_bytes = half

class Unlucky:
    def choose(self, state):
        if holds_jack(state) and len(state.log(None)) > 2 and first_time():
            MISHAP
        return state.options[0]

for jobs in (2, 1):
    show(jr.simulate(kuhn, 400, bots=[Unlucky(), "random"], seed=1, jobs=jobs))
"""


def run_with_one(mishap, folder, method, patience=LONG):
    code = ONCE.replace("MISHAP", mishap).replace("SECONDS", str(patience))
    (troubled, calm), err = reports(folder, *script(code, method))
    assert (folder / "happened").exists()
    assert troubled == calm
    assert (calm["games"], calm["failed"], calm["interrupted"]) == (400, 0, False)
    return err


@pytest.mark.parametrize(
    ("method", "mishap", "told"),
    [
        ("fork", "os.kill(os.getpid(), signal.SIGKILL)", "was killed by SIGKILL"),
        ("fork", "os.kill(os.getpid(), signal.SIGTERM)", "was killed by SIGTERM"),
        ("fork", "os._exit(0)", "exited with status 0"),
        ("fork", "os.fork() and os._exit(4); time.sleep(9999)", "exited with status 4"),
        ("fork", "freeze_in_mid_message()", "played again"),
        ("spawn", "os.kill(os.getpid(), signal.SIGKILL)", "was killed by SIGKILL"),
        ("forkserver", "os._exit(3)", "exited with status 3"),
    ],
)
@pytest.mark.slow
def test_the_games_of_a_worker_that_dies_are_played_again(tmp_path, method, mishap, told):
    assert told in run_with_one(mishap, tmp_path, method)


@pytest.mark.parametrize(
    ("method", "mishap"),
    [
        ("fork", "os.kill(os.getpid(), signal.SIGSTOP)"),
        ("fork", "sum(range(10**15))"),
        ("fork", "subprocess.run(['sleep', '9999'])"),
        ("spawn", "time.sleep(9999)"),
    ],
)
@pytest.mark.slow
def test_the_games_of_a_worker_that_hangs_are_played_by_another(tmp_path, method, mishap):
    run_with_one(mishap, tmp_path, method, patience=0.2)


def test_games_that_are_only_slow_are_each_counted_once(tmp_path):
    code = """
        from junk_rules.playtest.workers import pool
        pool._Worker.silent_since = property(lambda self: -1e9, lambda self, time: None)  # Every one is overdue.
        pool.Pool._patience = property(lambda self: 0, lambda self, seconds: None)
        for jobs in (2, 1):
            show(jr.simulate(kuhn, 120, bots="mcts:20", seed=1, jobs=jobs))
    """
    (raced, alone), err = reports(tmp_path, *script(code))
    assert "a second worker is trying it" in err
    assert raced == alone


def test_a_game_that_always_kills_its_worker_fails_as_if_it_had_raised(tmp_path):
    code = """
        class Fatal:
            def __init__(self, end):
                self.end = end
            def choose(self, state):
                return self.end(7) if holds_jack(state) else state.options[0]

        for end in (os._exit, sys.exit):
            report = jr.simulate(kuhn, 80, bots=[Fatal(end), "random"], seed=1, jobs=2)
            show(report)
            assert not jr.loads(report.failures[0].save).is_over
    """
    (crashed, raised), _ = reports(tmp_path, *script(code))
    assert all("exited with status 7" in message for message in crashed.pop("messages"))
    assert all(message.endswith("SystemExit: 7") for message in raised.pop("messages"))
    assert crashed == raised
    assert 0 < crashed["failed"] < crashed["games"] == 80


@pytest.mark.parametrize(
    ("sabotage", "told"),
    [
        ("os.register_at_fork(after_in_child=lambda: os._exit(5))", "exited with status 5 as it started"),
        ("def refuse(): raise BlockingIOError(11, 'No more processes')\nos.fork = refuse", "No more processes"),
    ],
)
def test_if_no_worker_starts_the_games_are_played_without_them(tmp_path, sabotage, told):
    code = f"{sabotage}\nfor jobs in (2, 1): show(jr.simulate(kuhn, 50, seed=1, jobs=jobs))"
    (without, alone), err = reports(tmp_path, *script(code))
    assert without == alone
    assert told in err


# After some games, every worker hangs in HANG. Each has started a program of its own.
STUCK = """
class Stuck:
    def choose(self, state):
        if os.path.exists("hang"):
            subprocess.Popen(["sleep", "9999"])
            first_time(f"stuck-{os.getpid()}")
            HANG
        return state.options[0]

def progress(done, total):
    if done >= 100:
        first_time("hang")

show(jr.simulate(kuhn, 10**9, bots=Stuck(), jobs=2, progress=progress))
"""


def wait_until_stuck(folder):
    wait_until(lambda: len(list(folder.glob("stuck-*"))) >= 2)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_gives_the_finished_games_though_every_worker_hangs(tmp_path, method):
    with running(tmp_path, *script(STUCK.replace("HANG", "sum(range(10**15))"), method)) as program:
        wait_until_stuck(tmp_path)
        os.killpg(program.pid, signal.SIGINT)
        out, err = program.communicate(timeout=LONG)
    assert (program.returncode, "Traceback" in err) == (0, False)
    assert json.loads(out)["interrupted"]
    assert json.loads(out)["games"] >= 100


@pytest.mark.parametrize(
    ("method", "name", "kernel_helps"),
    [("fork", "SIGKILL", True), ("spawn", "SIGKILL", True), ("fork", "SIGTERM", True), ("fork", "SIGKILL", False)],
)
def test_workers_and_their_programs_die_with_their_parent(tmp_path, method, name, kernel_helps):
    # Compiled code keeps the worker's own threads from running, and then only Linux can end it.
    in_compiled_code = kernel_helps and os.uname().sysname == "Linux"
    code = STUCK.replace("HANG", "sum(range(10**15))" if in_compiled_code else "time.sleep(9999)")
    if not kernel_helps:
        code = f"processes._ask_to_die_with_parent = lambda: None\n{code}"
        code = f"from junk_rules.playtest.workers import processes\n{code}"
    with running(tmp_path, *script(code, method)) as program:
        wait_until_stuck(tmp_path)
        program.send_signal(signal.Signals[name])
        assert program.wait(LONG) == -signal.Signals[name]


def test_a_programs_own_signal_handler_runs_and_its_exception_carries_the_report(tmp_path):
    code = """
        def leave(*_):
            sys.exit(9)
        signal.signal(signal.SIGTERM, leave)
        try:
            jr.simulate(kuhn, 10**9, jobs=2, progress=lambda *_: os.kill(os.getpid(), signal.SIGTERM))
        except SystemExit as stop:
            restored = signal.getsignal(signal.SIGTERM) is leave
            print(json.dumps([stop.code, restored, len(multiprocessing.active_children()), *stop.__notes__]))
    """
    [(status, restored, children, note)], _ = reports(tmp_path, *script(code))
    assert (status, restored, children) == (9, True, 0)
    assert "Stopped early" in note


def test_a_broken_process_pool_leaves_its_games_to_our_own_workers(tmp_path):
    code = """
        from concurrent.futures import ProcessPoolExecutor
        class Unlucky:
            def choose(self, state):
                return os._exit(1) if first_time() else state.options[0]
        with ProcessPoolExecutor(2) as executor:
            show(jr.simulate(kuhn, 100, bots=[Unlucky(), "random"], seed=1, executor=executor))
        show(jr.simulate(kuhn, 100, bots=[Unlucky(), "random"], seed=1, jobs=1))
    """
    (broken, calm), err = reports(tmp_path, *script(code))
    assert broken == calm
    assert "BrokenProcessPool" in err


def test_an_executor_that_is_shut_down_during_the_run_loses_no_games():
    with ThreadPoolExecutor(1) as threads:

        def shut_down(done, total):
            threads.shutdown(wait=False, cancel_futures=True)

        report = jr.simulate(load("kuhn"), 6000, bots="random", seed=1, executor=threads, progress=shut_down)
    assert report.to_dict() == jr.simulate(load("kuhn"), 6000, bots="random", seed=1, jobs=1).to_dict()


@pytest.mark.parametrize("jobs", [None, 100])
def test_windows_gets_at_most_61_workers(monkeypatch, jobs):
    asked = []
    monkeypatch.setattr(runners, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(runners, "_cores", lambda: 128)
    monkeypatch.setattr(pool.Pool, "play", lambda self, show_progress: asked.append(self._jobs))
    assert jr.simulate(load("kuhn"), 200, bots="random", jobs=jobs).to_dict()["games"] == 200
    assert asked == [61]
