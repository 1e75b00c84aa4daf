"""What a worker runs: it reads pickled calls from standard input, and writes their results to standard output."""

import pickle
import sys
from pathlib import Path

import junk_rules
from tests.release import as_released


def main(folder):
    imported = Path(junk_rules.__file__).resolve().parent
    assert imported == Path(folder, "junk_rules").resolve(), f"The library came from {imported}, and not from {folder}."
    as_released.undo_later_secrecy()
    calls, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray `print` must not end up among the results.
    while calls.peek(1):
        function, arguments = pickle.load(calls)
        pickle.dump(function(*arguments), results)
        results.flush()


if __name__ == "__main__":
    main(sys.argv[1])
