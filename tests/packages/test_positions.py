"""A fault in a YAML value is shown where it stands in the file, however the value is quoted, escaped or folded."""

import random

import pytest
import yaml

import junk_rules as jr
from junk_rules.base.diagnostics import Reporter, Source
from junk_rules.packages import yaml_files
from tests.support import toy

CARD = "cards:\n  - name: Pick\n    type: item\n    "
# In each, `zork` is the one fault.
FAULTS = {
    "escaped quotes": CARD + r'play: "say \"a\" if zork = 1"',
    "doubled quotes": CARD + """play: 'say "it''s Bob''s" if zork = 1'""",
    "numbered escapes": CARD + r'play: "say \"\xe9\u00e9\U0001F600\/\" if zork = 1"',
    "an escaped line break": CARD + r'play: "gain 1 gold\ngain zork gold"',
    "inside a template": CARD + r'play: "say \"a {zork}\""',
    "folded with no quotes": CARD + "points: 1 +\n      2 +   \n\n          zork",
    "folded in single quotes": CARD + "points: '1 +\n      zork'",
    "folded in double quotes": CARD + 'points: "1 + \\\n      2 +\n      \\ zork"',
    "a folded block": CARD + "points: >\n\n      1 +\n      2 +\n        3 +\n      zork\n",
    "an anchor": CARD + "play: &mine gain zork gold",
    "an anchor above a block": CARD + "play: &mine # shared\n      |\n      gain zork gold\n",
    "a stated indentation": CARD + "points: |2\n         1 +\n      zork\n",
    "non-breaking spaces": CARD + "play: |\n\u00a0\u00a0\u00a0\u00a0\u00a0\u00a0gain zork gold\n",
    "a list with an escape": CARD + r'active_in: "t\x61ble, zork"',
    "a folded list": CARD + "active_in: table,\n      zork",
    "a list in a block": CARD + "active_in: |\n      table,\n      zork\n",
    "several of a card": 'scenarios:\n  - name: A\n    run: stop\n    place: {hand: ["2 \\xd7 zork"]}',
}


@pytest.fixture(params=[yaml_files._LOADER, yaml.SafeLoader], ids=["the usual parser", "the one in Python"])
def each_parser(request, monkeypatch):
    monkeypatch.setattr(yaml_files._Reader.read, "__defaults__", (request.param,))
    return request.param


def the_error(text):
    (found,) = [each for each in jr.validate({"a.yaml": text}, game=toy.files()) if each.severity == "error"]
    return found


def underlined(found):
    shown, marks = str(found).split("\n")[1:3]
    return shown[marks.index("^") : len(marks)]


@pytest.mark.parametrize("form", FAULTS)
def test_a_fault_is_placed_and_underlined(each_parser, form):
    found, before = the_error(FAULTS[form]), FAULTS[form].partition("zork")[0].split("\n")
    assert (found.line, found.column) == (len(before), len(before[-1]) + 1)
    assert underlined(found) == "zork"


def test_the_underline_covers_the_escapes_in_a_fault():
    assert underlined(the_error(CARD + r'play: "take \"z\x6frk\""')) == r"\"z\x6frk\""


def test_a_rule_that_fails_names_the_line_that_holds_it():
    card = CARD + r'play: "gain 0 gold\ngain 0 gold\ngain 1 / gold gold"'
    with pytest.raises(jr.RuleError) as caught:
        jr.load(toy.files("for c in deck: run c.play"), [{"a.yaml": card}]).start()
    assert (caught.value.path, caught.value.line) == ("a.yaml", 4)


SPACING = [" ", "  ", "\n    ", " \n      ", "\n\n    ", "\n  \n\n     "]
ESCAPES = ['\\"', "\\\\", "\\n", "\\t", "\\ ", "\\x21", "\\u0021", "\\U00000021", "\\\n    ", "\\\n\n    ", "\t", "'"]
STYLES = {
    "plain": ("", SPACING, ""),
    "single": ("'", [*SPACING, "''", "\\", '"', "\t"], "'"),
    "double": ('"', SPACING + ESCAPES, '"'),
    "literal": ("|\n    ", [*SPACING, "\\n", "''", "#"], ""),
    "folded": (">-\n\n    ", [*SPACING, "\\n", "''", "#", "\t"], ""),
}


@pytest.mark.parametrize("style", STYLES)
def test_every_letter_of_a_random_value_is_found_in_the_file(each_parser, style):
    opening, fillers, closing = STYLES[style]
    letters, rng = "ABCDEFGHé龍😀", random.Random(1)
    for _ in range(300):
        written = "".join(letter + "".join(rng.choices(fillers, k=rng.randrange(4))) for letter in letters) + "Z"
        anchor, ending = rng.choice(["", "&a "]), rng.choice(["", "\n", "\nnext: 1\n"])
        source = Source("a.yaml", f"key: {anchor}{opening}{written}{closing}{ending}")
        value = yaml_files.read_yaml(source, Reporter())["key"]
        positions = [value.position(value.text.index(letter)) for letter in letters + "Z"]
        assert "".join(source.lines[line - 1][column - 1] for line, column in positions) == letters + "Z", source.text
