"""Times rivals in turn within one run, since the same code varies widely from one minute to the next."""

import statistics
import subprocess
import sys
import time
from itertools import count

ROUNDS, SECONDS = 9, 0.3


def _rates(work, seeds):
    """`work(seed)` gives how many decisions it made. Gives calls and decisions for each second of CPU time."""
    calls = decisions = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        decisions += work(next(seeds)) or 0
        calls += 1
    return calls / spent, decisions / spent


def race(ours, theirs, by):
    """The median ratio of `by` (0: calls, 1: decisions) over the rounds, and each side's median rates."""
    seeds = count(), count()
    rounds = [(_rates(ours, seeds[0]), _rates(theirs, seeds[1])) for _ in range(ROUNDS + 1)][1:]
    medians = [[statistics.median(each[side][what] for each in rounds) for what in (0, 1)] for side in (0, 1)]
    return statistics.median(mine[by] / other[by] for mine, other in rounds), *medians


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*cells):
    row(*cells)
    row(*["---"] * len(cells))


# A process's peak memory starts at that of its parent, so a small one stands in between.
_LAUNCHER = """
import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""


def measure(arguments):
    """CPU seconds and peak memory in MB of `python ARGUMENTS`."""
    return tuple(map(float, subprocess.check_output([sys.executable, "-c", _LAUNCHER, *arguments]).split()))


def compare(work, against, most, one, other, rounds, memory=False):
    pairs = [(measure(one), measure(other)) for _ in range(rounds)]
    for what, unit in ((0, "s"), (1, "MB"))[: 1 + memory]:
        ours, theirs = (statistics.median(pair[side][what] for pair in pairs) for side in (0, 1))
        row(work, f"{ours:.2f} {unit}", f"{against}: {theirs:.2f} {unit}", f"**{ours / theirs:.1f}x**", most)
