"""Runs a Python program apart from the tests, so that it can be signalled, and sees what it leaves running."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from textwrap import dedent

import psutil
import pytest

needs_signals = pytest.mark.skipif(os.name != "posix", reason="needs signals")
LONG = 120  # seconds after which a test gives up. None should come near it.

# The start of every script. `first_time()` is true once among all the processes.
PRELUDE = """
import json, multiprocessing, os, signal, subprocess, sys, threading, time
import junk_rules as jr

def first_time(name="happened"):
    try:
        open(name, "x").close()
    except FileExistsError:
        return False
    return True

def holds_jack(state):
    return state.view(state.player)["zones"][1 + state.player]["cards"][0]["name"] == "Jack"

def show(report):
    print(json.dumps(report.to_dict() | {"messages": [failure.message for failure in report.failures]}))

kuhn = jr.load("kuhn")
"""


def wait_until(condition):
    deadline = time.monotonic() + LONG
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def family_of(program):
    """The living processes that descend from the program, even those that it has orphaned."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if os.getsid(process.pid) == program.pid and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def _heed_signals():
    """The tests may themselves be run with some signals ignored, as under `nohup`."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def running(folder, *arguments, **how):
    """Gives the program. The block must see it end, and then all that it started must end too."""
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "preexec_fn": _heed_signals} | how
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, cwd=folder, encoding="utf-8", start_new_session=True, **how) as program:
        try:
            yield program
            wait_until(lambda: not family_of(program))
        finally:
            for process in family_of(program):
                with suppress(psutil.Error):
                    process.kill()


def script(code, method="fork"):
    """The arguments that run the code as a notebook does: from no file, so that no worker can import it."""
    return "-c", f"{PRELUDE}\nmultiprocessing.set_start_method({method!r})\n{dedent(code)}"


def reports(folder, *arguments):
    """Runs a program that must succeed. Gives each line that it prints, read as JSON, and its standard error."""
    with running(folder, *arguments) as program:
        out, err = program.communicate(timeout=LONG)
    assert program.returncode == 0, err
    assert "Traceback" not in err
    return [json.loads(line) for line in out.splitlines()], err
