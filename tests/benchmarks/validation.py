"""How long `junk-rules validate` takes as a whole process, and how it grows with the number of cards."""

import compileall
import tempfile
from pathlib import Path

import junk_rules
from tests.benchmarks.timing import compare, head, measure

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
