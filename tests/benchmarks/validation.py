"""How long `junk-rules validate` takes as a whole process, and how it grows with the number of cards."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import junk_rules
from tests.benchmarks.timing import head, row

VALIDATE = ["-m", "junk_rules", "validate"]
CARD = """\
  - name: Card {0}
    type: helm
    points: {1}
    text: Hoard this to draw. Number {0}.
    ability: |
      hoard this
      draw {1} cards if count(hand) < {0}
    rules: |
      after opponents play (c: mount) if c.points > {1}: draw 1 card
"""


def measure(arguments):
    """CPU seconds and peak memory in MB."""
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare(work, against, most, one, other, rounds, memory=False):
    pairs = [(measure(one), measure(other)) for _ in range(rounds)]
    for what, unit in ((0, "s"), (1, "MB"))[: 1 + memory]:
        ours, theirs = (statistics.median(pair[side][what] for pair in pairs) for side in (0, 1))
        row(work, f"{ours:.2f} {unit}", f"{against}: {theirs:.2f} {unit}", f"**{ours / theirs:.1f}x**", most)


def main():
    head("Validating", "Takes", "Against", "Ratio", "At most")
    compileall.compile_dir(Path(junk_rules.__file__).parent, quiet=1)  # as pip does for an installed package
    measure([*VALIDATE, "kuhn"])  # fills the grammar's cache
    imports = ["-c", "import lark, jsonschema, yaml"]
    compare(
        "Munchkin, with its scenarios", "importing lark, jsonschema and yaml", "8x", [*VALIDATE, "munchkin"], imports, 7
    )
    with tempfile.TemporaryDirectory() as folder:
        for count in (10_000, 1_000):
            cards = "".join(CARD.format(number, number % 5) for number in range(count))
            Path(folder, f"{count}.yaml").write_text(f"game: junking\ncards:\n{cards}")
        commands = ([*VALIDATE, f"{folder}/{count}.yaml"] for count in (10_000, 1_000))
        compare("10,000 cards", "1,000 cards", "12x", *commands, 3, memory=True)
