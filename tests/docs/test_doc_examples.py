"""Checks every rules and YAML example in the docs against a game, and runs the scenarios among them.

An example is seldom a whole game, so each is first made into a package or an expansion. `files_for` says how, and a
code block that it does not know fails the test.
"""

import re
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

import pytest
import yaml

import junk_rules as jr
from junk_rules.model import vocabulary
from tests.docs.manual import NAMES_A_FILE
from tests.support.folders import ROOT

MANUAL_GAME = ROOT / "tests/docs/manual_game"
MAIN_PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in ROOT.glob("docs/*.md"))]
GAME_PAGES = sorted(f"cards/{path.parent.name}/README.md" for path in ROOT.glob("cards/*/README.md"))

# The rules on these pages speak of no real game, so they are checked against the one in tests/docs/manual_game.
MANUAL_PAGES = ["docs/language.md", "docs/secrets.md", "docs/sets.md", "docs/playtesting.md"]

# How a line starts tells what it is. Any other line is a phrase if it starts as one does, and otherwise a value.
STANDING = r"(private|to|define|window|show|always|advise|before|after|instead of|as soon as|modify|action|while in) "
STATEMENT = r"(let|have|offer|for|while|repeat|phase|until|choose|may|if(?!.* then )) |secretly:|take turns "

# The page on packages shows a game called Delve without its rules. These are the least that its card needs.
DELVE_RULES = """
to play the game:
  phase turn:
    phase combat: stop
to gain (n: number) gold: add n to gold
"""

# The same for the page on decks.
DECKS_RULES = """
to play the game: stop
to gain (n: number) life: add n to life
to lose (n: number) life: subtract n from life
to summon (c: creature): move c to field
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
        named = NAMES_A_FILE.match(self.code)
        return named[1] if named else ""

    def has_key(self, key):
        return self.language == "yaml" and bool(re.search(rf"^{key}:", self.code, re.M))

    @property
    def lines(self):
        """Those that are neither empty nor only a comment."""
        return re.findall(r"^ *[^#\s].*", self.code, re.M)

    @property
    def is_bare(self):
        """Whether it is statements or values, which cannot stand in a rules file as they are."""
        return not re.match(STANDING, self.lines[0])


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


def decks_game(block, blocks):
    """The page's first two blocks declare it. The phrases and windows in its other blocks join it together."""
    start = "format: 1\nname: Example\nplayers: {min: 2, max: 2}\n"
    own = [each for each in blocks if each.page == block.page]
    game, cards = [each.code for each in own if each.language == "yaml"]
    files = {"game.yaml": start + game, "cards/a.yaml": cards, "rules/game.rules": DECKS_RULES}
    files |= {"decks/green.txt": next(each.code for each in own if each.language == "text")}
    for each in (each for each in own if each.language == "rules"):
        code = f"to try line_{each.line}:\n{indent(each.code, '  ')}" if each.is_bare else each.code
        files[f"rules/{each.line}.rules"] = code
    return files


def manual_game(blocks):
    """The examples build on one another, so all that can stand by themselves join the game together."""
    paths = [path for path in MANUAL_GAME.rglob("*") if path.suffix in (".yaml", ".rules")]
    files = {path.relative_to(MANUAL_GAME).as_posix(): path.read_text("utf-8") for path in paths}
    for block in blocks:
        if block.page in MANUAL_PAGES and block.language == "rules" and not block.is_bare:
            files |= manual_file(block)
    return files


def manual_file(block):
    """Rules that say `this` belong on a card, and others in a rules file. The file's name tells where the block is."""
    name = f"{Path(block.page).stem}-{block.line}"
    if re.search(r"\bthis\b", block.code):
        return {f"cards/{name}.yaml": card_with_rules(name, "monster", block.code)}
    return {f"rules/{name}.rules": block.code}


def is_statement(line, files):
    defined = re.findall(r"^(?:private )?to (\w+)", "\n".join(files.values()), re.M)
    built_in = [phrase.words[0] for phrase in vocabulary.PHRASES]
    return bool(re.match(STATEMENT, line)) or line.split()[0] in defined + built_in


def manual_game_with_bare(block, blocks):
    """Statements become the body of a phrase, or of a card's trigger if they say `this`. Each value gets a `let`."""
    files = manual_game(blocks)
    body = block.code
    if not is_statement(block.lines[0], files):
        body = "".join(f"let value_{number} = {line}\n" for number, line in enumerate(block.lines))
    heading = "after you play this:" if re.search(r"\bthis\b", body) else "to try the example:"
    return files | manual_file(block._replace(code=f"{heading}\n{indent(body, '  ')}"))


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
        case "docs/look.md", "yaml":
            return expansion("junking") | {"look.yaml": block.code}
        case "docs/secrets.md", "yaml":
            start = "format: 1\nname: Example\nplayers: {min: 2, max: 4}\n"
            return {"game.yaml": start + block.code, "rules/game.rules": "to play the game: stop"}
        case "docs/decks.md", "yaml" | "rules":
            return decks_game(block, blocks)
        case page, "rules" if page in MANUAL_PAGES:
            return manual_game_with_bare(block, blocks) if block.is_bare else manual_game(blocks)
    pytest.fail(f"No test knows how to check the block at {block}. Say in `files_for` which game it belongs to.")


# Checking a block


def errors_in(files):
    return errors_in_frozen(tuple(files.items()))


@cache
def errors_in_frozen(files):
    """Many of the manual's blocks are checked as the same package, so it is validated once."""
    return [found for found in jr.validate(dict(files)) if found.severity == "error"]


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
    if block.page == "docs/to-the-table.md" or (block.page, block.language) == ("docs/printing.md", "typst"):
        return True  # It validates that tutorial's files, and prints with that template.
    return block.page in MAIN_PAGES and block.language in ("python", "console", "sh") and not block.file_name


@pytest.fixture
def check(cli, write):
    def check_block(block, blocks):
        if block.language == "text" or is_checked_by_test_docs(block):
            return
        if block.language == "sh":
            check_commands(block, cli)
        elif block.language == "csv":
            sheet = {block.file_name: block.code}
            assert all(found.fix or found.severity == "warning" for found in jr.validate(sheet, game="junking"))
        elif block.language == "lua":
            assert re.search(r'cmd = { "junk-rules", "(\w+)" }', block.code)[1] in cli("--help").out
        elif " --fix\n" in console_after(block, blocks):
            write({block.file_name: block.code})
            assert cli(f"validate {block.file_name} --fix").out.endswith("No faults found.\n")
        elif block.has_key("repos"):
            check_pre_commit_hooks(block)
        else:
            check_against_a_game(block, blocks, cli, write)

    return check_block


@pytest.mark.parametrize("block", BLOCKS, ids=str)
@pytest.mark.slow
def test_example(block, check):
    check(block, BLOCKS)


@pytest.mark.parametrize("name", ["Slingshot", "Catapult"])
def test_the_architecture_page_may_show_an_old_card_or_a_new_one(name, check):
    code = first_block("README.md", "Slingshot").code.replace("Slingshot", name)
    check(Block("docs/architecture.md", 1, "yaml", code), BLOCKS)


# Showing that the checks can fail


def test_the_manual_game_needs_no_example_but_a_start():
    assert errors_in(manual_game([]) | {"rules/start.rules": "to play the game: stop\n"}) == []


def test_the_manual_game_cannot_define_what_an_example_defines():
    files = manual_game(BLOCKS) | {"rules/again.rules": "to gain (n: number) gold: add n to gold\n"}
    assert [error.code for error in errors_in(files)] == ["clash"]


@pytest.mark.parametrize(
    ("page", "right", "wrong", "complaint"),
    [
        ("docs/language.md", "from deck to hand", "from dekc to hand", "dekc"),
        ("docs/language.md", "move this to discard", "move this to dicard", "dicard"),
        ("docs/language.md", "gain count(cards) gold", "gain cards gold", "wrong-kind"),
        ("docs/language.md", "stop with drawn", "stop with darwn", "darwn"),
        ("docs/language.md", "roll 6 as die", "rol 6 as die", "error"),
        ("docs/language.md", "sum(opponents.worn.bonus)", "sum(opponents.worn)", "wrong-kind"),
        ("docs/language.md", "top(deck) is helm", "top(deck) is hlem", "hlem"),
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
