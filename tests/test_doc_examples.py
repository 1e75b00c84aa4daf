"""Checks every rules and YAML example in the docs against a game, and runs the scenarios among them.

An example is seldom a whole game, so each is first made into a package or an expansion. `files_for` says how, and a
code block that it does not know fails the test.
"""

import re
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

import pytest
import yaml

import junk_rules as jr

ROOT = Path(__file__).parent.parent
MANUAL_GAME = ROOT / "tests" / "manual_game"
MAIN_PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]
GAME_PAGES = sorted(f"cards/{path.parent.name}/README.md" for path in ROOT.glob("cards/*/README.md"))

# The rules on these pages speak of no real game, so they are checked against the one in tests/manual_game.
MANUAL_PAGES = ["docs/language.md", "docs/playtesting.md"]

# The page on packages shows a game called Delve without its rules. These are the least that its card needs.
DELVE_RULES = """
to play the game:
  phase turn:
    phase combat: stop
to gain (n: number) gold: add n to gold
"""


# Reading the pages


class Block(NamedTuple):
    page: str
    line: int
    language: str
    code: str

    def __str__(self):
        return f"{self.page}:{self.line}"

    @property
    def file_name(self):
        """The tutorials name each file in a comment on its first line. Other blocks have no name."""
        named = re.match(r"# (\S+\.\w+)\n", self.code)
        return named[1] if named else ""

    def has_key(self, key):
        return self.language == "yaml" and bool(re.search(rf"^{key}:", self.code, re.M))


def blocks_in(page, text):
    """Finds every fenced block. Any fence but a plain one stays in the language's name, which no check then knows."""
    blocks = []
    for found in re.finditer(r"^([ \t>]*(?:`{3,}|~{3,}))([^\n]*)\n(.*?)(?:^\1|\Z)", text, re.M | re.S):
        fence, language, code = found.groups()
        line = text.count("\n", 0, found.start()) + 1
        blocks.append(Block(page, line, (fence + language).removeprefix("```"), code))
    return blocks


BLOCKS = [block for page in MAIN_PAGES + GAME_PAGES for block in blocks_in(page, (ROOT / page).read_text("utf-8"))]


def first_block(page, text):
    return next(block for block in BLOCKS if block.page == page and text in block.code)


# Making an example into a package or an expansion


def card_with_rules(name, card_type, rules, fields=""):
    keys = f"type: {card_type}\n{fields}rules: |\n{indent(rules, '  ')}"
    return f"cards:\n  - name: {name}\n{indent(keys, '    ')}"


def expansion(game, text=""):
    return {"expansion.yaml": f"game: {game}\n{text}"}


def junking_card(block):
    """The card may be one that JunKing has already. It then gets another name, so that the two do not clash."""
    code = block.code
    name = yaml.safe_load(code)[0]["name"]
    if name in [card.name for card in jr.load("junking").cards]:
        code = code.replace(name, f"Another {name}", 1)
    return expansion("junking", f"cards:\n{code}")


def junking_rules(block):
    return expansion("junking", card_with_rules("Example", "helm", block.code, "element: organic\npoints: 1\n"))


def kuhn_scenarios(block):
    return expansion("kuhn") | {"scenarios/example.yaml": block.code}


def tutorial_game(blocks):
    return {
        block.file_name.removeprefix("dare/"): block.code for block in blocks if block.file_name.startswith("dare/")
    }


def delve_game(block):
    """The block takes the place of the page's first game file or card file, whichever it is."""
    files = {
        "game.yaml": first_block(block.page, "\nplayers:").code,
        "cards/example.yaml": first_block(block.page, "\ncards:").code,
        "rules/game.rules": DELVE_RULES,
    }
    return files | {"game.yaml" if block.has_key("players") else "cards/example.yaml": block.code}


def manual_game(blocks):
    """The examples build on one another, so they all join the game together."""
    paths = [path for path in MANUAL_GAME.rglob("*") if path.suffix in (".yaml", ".rules")]
    files = {path.relative_to(MANUAL_GAME).as_posix(): path.read_text("utf-8") for path in paths}
    for block in blocks:
        if block.page in MANUAL_PAGES and block.language == "rules":
            files |= manual_file(block)
    return files


def manual_file(block):
    """Rules that say `this` belong on a card, and others in a rules file. The file's name tells where the block is."""
    name = f"{Path(block.page).stem}-{block.line}"
    if re.search(r"\bthis\b", block.code):
        return {f"cards/{name}.yaml": card_with_rules(name, "monster", block.code)}
    return {f"rules/{name}.rules": block.code}


def files_for(block, blocks):
    """Gives the files of a package or an expansion that holds the block, which is one of `blocks`."""
    if block.has_key("game"):
        return {"expansion.yaml": block.code}
    match block.page, block.language:
        case "README.md" | "docs/architecture.md", "yaml" if block.code.startswith("- name:"):
            return junking_card(block)
        case "docs/first-card.md", "rules":
            return junking_rules(block)
        case "docs/first-game.md", "yaml" | "rules" if block.file_name.startswith("dare/"):
            return tutorial_game(blocks)
        case "docs/packages.md", "yaml" if block.has_key("players") or block.has_key("cards"):
            return delve_game(block)
        case "docs/scenarios.md", "yaml" if block.has_key("scenarios"):
            return kuhn_scenarios(block)
        case page, "rules" if page in MANUAL_PAGES:
            return manual_game(blocks)
    pytest.fail(f"No test knows how to check the block at {block}. Say in `files_for` which game it belongs to.")


# Checking a block


def errors_in(files):
    return [found for found in jr.validate(files) if found.severity == "error"]


def console_after(block, blocks):
    """A tutorial may make a mistake on purpose. The console block that comes next then shows it."""
    later = [other for other in blocks if other.page == block.page and other.line > block.line]
    return later[0].code if block.file_name and later and later[0].language == "console" else ""


def errors_shown_after(block, blocks):
    error = rf"^{re.escape(block.file_name)}:\d+:\d+: error: (.*) \[[\w-]+\]$"
    return re.findall(error, console_after(block, blocks), re.M)


def check_against_a_game(block, blocks, cli, write):
    files = files_for(block, blocks)
    errors = errors_in(files)
    assert [error.message for error in errors] == errors_shown_after(block, blocks), "\n".join(map(str, errors))
    if block.has_key("scenarios") and "FAILED" not in console_after(block, blocks):
        write(files, "example")
        ran = cli("test ./example --games 0")
        assert re.fullmatch(r"Scenarios: [1-9]\d* passed, 0 failed\.\n", ran.out), ran.out + ran.err


def check_commands(block, cli):
    """A flag that does not exist stops each command before it runs. That flag must be the only complaint."""
    for command in re.findall(r"^junk-rules ([^#\n]*)", block.code, re.M):
        complaint = cli(f"{command} --no-such-flag").err
        assert complaint.endswith("unrecognized arguments: --no-such-flag\n"), complaint


def check_pre_commit_hooks(block):
    offered = [hook["id"] for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))]
    for repository in yaml.safe_load(block.code)["repos"]:
        for hook in repository["hooks"]:
            assert hook["id"] in offered


def is_checked_by_test_docs(block):
    """test_docs.py runs the programs and commands on the main pages, but it only saves a block that names a file."""
    return block.page in MAIN_PAGES and block.language in ("python", "console", "sh") and not block.file_name


@pytest.fixture
def check(cli, write):
    def check_block(block, blocks):
        if block.language == "text" or is_checked_by_test_docs(block):
            return
        if block.language == "sh":
            check_commands(block, cli)
        elif block.has_key("repos"):
            check_pre_commit_hooks(block)
        else:
            check_against_a_game(block, blocks, cli, write)

    return check_block


@pytest.mark.parametrize("block", BLOCKS, ids=str)
def test_example(block, check):
    check(block, BLOCKS)


@pytest.mark.parametrize("name", ["Slingshot", "Catapult"])
def test_the_architecture_page_may_show_an_old_card_or_a_new_one(name, check):
    code = first_block("README.md", "Slingshot").code.replace("Slingshot", name)
    check(Block("docs/architecture.md", 1, "yaml", code), BLOCKS)


# Showing that the checks can fail


def test_the_manual_game_needs_no_example():
    assert errors_in(manual_game([])) == []


def test_the_manual_game_cannot_define_what_an_example_defines():
    files = manual_game(BLOCKS) | {"rules/again.rules": "to gain (n: number) gold: add n to gold\n"}
    assert [error.code for error in errors_in(files)] == ["clash"]


@pytest.mark.parametrize(
    ("page", "right", "wrong", "complaint"),
    [
        ("docs/language.md", "from deck to hand", "from dekc to hand", "dekc"),
        ("docs/language.md", "move this to discard", "move this to dicard", "dicard"),
        ("docs/language.md", "gain count(cards) gold", "gain cards gold", "wrong-kind"),
        ("docs/playtesting.md", "End turn", "End trun", "End trun"),
        ("README.md", "from targets", "from tragets", "tragets"),
        ("docs/first-card.md", "c: mount", "c: muont", "muont"),
        ("docs/first-card.md", "have oponents", "have opponents", "oponents"),
        ("docs/first-game.md", "shuffle deck", "shuffle dekc", "dekc"),
        ("docs/packages.md", "starts_in: row", "starts_in: rwo", "rwo"),
        ("docs/packages.md", "add 1 to skill", "add 1 to skil", "skil"),
        ("docs/scenarios.md", "Bob.stake = 2", "Bob.stake = 3", "1 failed"),
        ("cards/clank/README.md", "type: companion", "type: compnion", "compnion"),
        ("cards/clank/README.md", "junk-rules play", "junk-rules paly", "paly"),
        ("docs/command-line.md", "junk-rules-validate", "junk-rules-check", "junk-rules-check"),
    ],
)
def test_a_mistake_in_an_example_fails(page, right, wrong, complaint, check):
    block = first_block(page, right)
    spoilt = block._replace(code=block.code.replace(right, wrong))
    with pytest.raises(AssertionError, match=complaint):
        check(spoilt, [spoilt if other == block else other for other in BLOCKS])


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("docs/limits.md", "```rules\nto rest: stop\n```\n"),
        ("docs/language.md", "```yaml\ncolour: red\n```\n"),
        ("docs/language.md", "```json\n{}\n```\n"),
        ("docs/language.md", "```\nto rest: stop\n```\n"),
        ("docs/language.md", "~~~rules\nto rest: stop\n~~~\n"),
        ("docs/language.md", "- In a list:\n  ```rules\n  to rest: stop\n  ```\n"),
        ("cards/kuhn/README.md", "```python\nprint(1)\n```\n"),
    ],
)
def test_a_block_that_no_test_knows_fails(page, text, check):
    [block] = blocks_in(page, text)
    with pytest.raises(pytest.fail.Exception, match="No test knows"):
        check(block, [*BLOCKS, block])
