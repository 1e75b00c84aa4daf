"""A process that has imported one copy of the library, and calls functions on request."""

import os
import pickle
import subprocess
import sys

from tests.support.folders import ROOT


class Worker:
    """`folder` is the one that holds the `junk_rules` to use. Use a worker in a `with` block."""

    def __init__(self, folder):
        self._folder, self._process = folder, None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stop()

    def call(self, function, *arguments):
        """Calls a function of a module under tests/. Its arguments and result must be plain data."""
        self._process = self._process or self._start()
        try:
            pickle.dump((function, arguments), self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (EOFError, BrokenPipeError):
            self._stop()
            raise RuntimeError(f"The worker for {self._folder} has failed. Its traceback is on stderr.") from None

    def _start(self):
        settings = {
            # The library comes from the first folder, and `tests` from the second.
            "PYTHONPATH": os.pathsep.join([str(self._folder), str(ROOT)]),
            # Without this, Python would look in the current folder first.
            "PYTHONSAFEPATH": "1",
            # These keep the output the same from one run and one terminal to the next.
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "COLUMNS": "100",
        }
        command = [sys.executable, "-m", "tests.release.serve", self._folder]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | settings)

    def _stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None
