"""The colouring of rules keeps up with the language, and loses nothing. `make editor` tests it as editors run it."""

import html
import re

import pytest
import yaml
from markdown import markdown
from pygments.token import Comment, Error, Keyword, Name, Number, String, Text

from docs.colouring import GRAMMARS, RULES, GrammarLexer, lexer_for, on_page_content
from junk_rules.model.declarations import RESERVED
from tests.support.folders import ROOT

FILES = sorted([*ROOT.glob("cards/**/*.rules"), *ROOT.glob("cards/**/*.yaml")])


def words_in(pattern):
    """The words of a regular expression, without its escapes and flags."""
    return set(re.findall("[a-z]+", re.sub(r"\\.|\(\?i\)", " ", pattern)))


def patterns_in(rule):
    yield rule.get("match", "")
    for inner in rule.get("patterns", []):
        yield from patterns_in(inner)


def tokens(language, code):
    return list(lexer_for(language, code).get_tokens(code))


def block(language, code):
    return on_page_content(markdown(f"```{language}\n{code}\n```", extensions=["fenced_code"]))


def shown(page):
    return html.unescape(re.sub("<[^>]*>", "", page))


def test_the_coloured_words_are_the_parsers_keywords_and_the_reserved_words():
    grammar = re.sub("//.*", "", (ROOT / "grammars/rules.lark").read_text("utf-8"))
    keywords = set(re.findall('"([a-z]+)"', grammar))
    keywords |= {"secretly", "take", "turns", "create", "such", "that"}  # The grammar has patterns for these.
    rules = GRAMMARS[RULES]["repository"].values()
    assert {
        word for rule in rules for pattern in patterns_in(rule) for word in words_in(pattern)
    } == keywords | RESERVED


def test_every_bundled_file_is_lexed_whole_and_without_an_error():
    assert len(FILES) > 100
    for path in FILES:
        text = path.read_text("utf-8")
        lexer = lexer_for(path.suffix[1:], text)
        assert isinstance(lexer, GrammarLexer), path
        found = list(lexer.get_tokens(text))
        assert "".join(piece for _, piece in found) == text, path
        assert [piece for token, piece in found if token in Error] == [], path


def test_the_keys_of_every_bundled_yaml_file_are_those_that_yaml_finds():
    for path in ROOT.glob("cards/**/*.yaml"):
        text = path.read_text("utf-8")
        scanned = list(yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
        keys = [scanned[at + 1] for at, token in enumerate(scanned) if isinstance(token, yaml.KeyToken)]
        coloured = [piece for token, piece in tokens("yaml", text) if token is Name.Tag]
        assert coloured == [key.value for key in keys if key.plain], path


@pytest.mark.parametrize(
    ("language", "code", "piece", "token"),
    [
        ("rules", "AFTER you rest: stop", "AFTER", Keyword),
        ("rules", "have players at once:", "at once", Keyword),
        ("rules", "  secretly:", "secretly", Keyword),
        ("rules", "secretly pick a card", "secretly", Text),
        ("rules", "take turns until not deck: rest", "take turns until", Keyword),
        ("rules", "take turns", "take", Text),
        ("rules", 'create "Heal" in stack: rest', "create", Keyword),
        ("rules", 'create "Soldier" in field', "create", Text),
        ("rules", "choose 2 cs from hand such that cs", "such that", Keyword),
        ("rules", "offer one main to you, without passing", "without passing", Keyword),
        ("yaml", "format: 1\nuse: |\n  secretly:\n    rest", "secretly", Keyword),
        ("rules", "get 1 action", "action", Text),
        ("rules", "to wear (c: helm):", "wear", Name.Function),
        ("rules", "to wear (c: helm):", "helm", Name.Class),
        ("rules", 'say "if #1"', "if #1", String),
        ("rules", 'say "Pay {n + 2}"', "2", Number),
        ("rules", 'rest # "if"', '# "if"', Comment.Single),
        ("yaml", "cards:\n  - ability: |\n      let n = 1\n    cost: 2", "let", Keyword),
        ("yaml", "cards:\n  - ability: |\n      let n = 1\n    cost: 2", "cost", Name.Tag),
        ("yaml", "format: 1\nuse: move this to box", "to", Keyword),
        ("yaml", "# Above the mark\nformat: 1", "# Above the mark", Comment.Single),
        ("yaml", "- name: Lamp\n  use: let n = 1", "let", Keyword),
        ("python", "import junk_rules", "import", Keyword.Namespace),
    ],
)
def test_a_piece_gets_its_token(language, code, piece, token):
    assert (token, piece) in tokens(language, code)


@pytest.mark.parametrize(
    "code", ["format: 1\ntext: |\n  if you like", "steps:\n  - run: |\n      if true; then make; fi"]
)
def test_prose_and_other_programs_yaml_hold_no_keywords(code):
    assert [piece for token, piece in tokens("yaml", code) if token in Keyword] == []


@pytest.mark.parametrize(("language", "start"), [("rules", ""), ("yaml", "format: 1\nrules: |\n  "), ("unknown", "")])
def test_markup_in_a_label_stays_text(language, start):
    code = start + 'show "<b>{n}</b> &amp; </code></pre>" if n < 2'
    page = block(language, code)
    assert "<b>" not in page
    assert shown(page) == code + "\n"
    assert ('<span class="k">show</span>' in page) == (language != "unknown")
