"""Past each stated limit there is a clear refusal. They are tried in a process with its memory and CPU time capped."""

import json
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from tests.support import toy

resource = pytest.importorskip("resource")

ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)


def nested(opening, depth):
    return "to deep:\n" + "".join(f"{' ' * level}{opening}\n" for level in range(1, depth)) + " " * depth + "stop\n"


FILES = {
    "large.yaml": ("#" * 8_000_001, "larger than"),
    "aliases.yaml": (ALIASES, "aliases written out"),
    "long_aliases.yaml": (f"about: &a {'x' * 100_000}\nremove: [{'*a, ' * 1000}]", "aliases written out"),
    "deep.yaml": ("cards: " + "[" * 100_000, "nested over"),
    "copies.yaml": ("cards: [{name: X, type: item, copies: 99999999999999}]", "at most 100,000"),
    "default_copies.yaml": ("defaults: {copies: 99999999999999}\ncards: [{name: X, type: item}]", "over 100,000 cards"),
    "brackets.rules": ("define x = " + "(" * 50_000 + "1" + ")" * 50_000, "nested at most"),
    "sum.rules": ("define x = " + "1 + " * 20_000 + "1", "nested at most"),
    "digits.rules": ("define x = " + "9" * 100_000, "A number can be at most"),
    "blocks.rules": (nested("if yes:", 200), "nested at most"),
    "loops.rules": (nested("for p in players:", 25), "nested too deeply"),
    "words.rules": ("to x: gain " + "1 + " * 5_000 + "1 gold", "at most 60"),
    "slots.rules": (
        "to x " + "".join(f"(a{n}: number) " for n in range(18)) + "end: stop\nto y: x" + " - 1" * 29,
        "No phrase",
    ),
    "chain.rules": ("".join(f"define v{n} = v{n + 1}\n" for n in range(3000)) + "define v3000 = 1", "40 deep"),
    "faults.rules": ("".join(f"to p{n}: fly\n" for n in range(600)), "Checking stopped"),
    "cell.csv": ("name,type\n" + "x" * 200_000 + ",item", "at most 200"),
    "bomb.xlsx": (None, "unpacks to over"),
    "sparse.xlsx": (None, "cells"),
}

SCRIPT = """
import json, sys
import junk_rules as jr
from tests.support import toy
print(json.dumps({path: [found.message for found in jr.validate(path, game=toy.files())] for path in sys.argv[1:]}))
"""


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.mark.slow
def test_files_past_the_limits_are_refused(tmp_path):
    for name, (text, _) in FILES.items():
        (tmp_path / name).write_text(text or "")
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 50_000_001)
    book = openpyxl.Workbook()
    for row in range(1, 200):
        book.active.cell(row, 16_000, "x")
    book.save(tmp_path / "sparse.xlsx")
    paths = [str(tmp_path / name) for name in FILES]
    run = subprocess.run([sys.executable, "-c", SCRIPT, *paths], preexec_fn=cap, capture_output=True, text=True)
    assert run.stderr == ""
    messages = json.loads(run.stdout)
    assert {
        name: messages[str(tmp_path / name)][:3]
        for name, (_, cause) in FILES.items()
        if not any(cause in message for message in messages[str(tmp_path / name)])
    } == {}


def test_long_but_flat_rules_compile():
    branches = "if total = 0: stop\n" + "".join(
        f'else if total = {n}:\n  may "Go?": say "{n}"\n' for n in range(1, 400)
    )
    assert toy.run(f"set total to 399\ngain {' + '.join(['1'] * 25)} gold\n{branches}", choices=["Yes"]) == ["399"]


def test_loops_nest_as_deep_as_the_docs_say():
    loops = "".join(f"{' ' * level}for p in [you]:\n" for level in range(18))
    assert toy.run(f'{loops}{" " * 18}may "Go?": say "deep"', choices=["Yes"]) == ["deep"]


def test_a_chain_of_long_definitions_loads():
    filters = " where yes" * 7
    rules = "".join(f"define v{n} = v{n + 1}{filters}\n" for n in range(39)) + "define v39 = [1, 2]"
    assert toy.run('say "{count(v0)}"', rules) == ["2"]


def test_a_chain_of_phrases_with_lasting_rules_loads():
    link = "to p{0}:\n  until turn ends:\n    after you rest a turn:\n      p{1} as n\n  stop with 1\n"
    rules = "".join(link.format(n, n + 1) for n in range(38)) + "to p38: stop with 1"
    assert toy.run('p0 as n\nsay "{n}"', rules) == ["1"]


def test_supposing_can_nest_through_a_trigger():
    rules = """
        to sink (n: number): stop
        before players sink (n) if n > 0:
          let seen = total supposing (sink n - 1)
          set total to seen + 1
    """
    assert toy.run('sink 170\nsay "{total}"', rules) == ["170"]


def test_loading_leaves_the_recursion_limit_as_it_was():
    before = sys.getrecursionlimit()
    toy.run('say "{gold supposing (gain 41 gold)}"')
    assert sys.getrecursionlimit() == before
