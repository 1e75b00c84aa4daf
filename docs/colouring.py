"""MkDocs hooks that colour the site's code blocks with Pygments, when the site is built.

Rules and card files are lexed with the TextMate grammars that editors use, so the two never differ.
"""

import html
import json
import re
from functools import cache
from pathlib import Path

from mkdocs.structure.files import File
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Literal, Name, Number, Operator, Punctuation, String, Text
from pygments.util import ClassNotFound

RULES, RULES_IN_YAML = "source.junk-rules", "source.junk-rules.in-yaml"
GRAMMARS = {
    grammar["scopeName"]: grammar
    for path in Path(__file__).parent.parent.glob("grammars/*.tmLanguage.json")
    for grammar in [json.loads(path.read_text("utf-8"))]
}
# A scope takes the token of the first entry that it starts with.
TOKENS = {
    "comment": Comment.Single,
    "constant.character": String.Escape,
    "constant.language": Name.Builtin,
    "constant.numeric": Number,
    "entity.name.function": Name.Function,
    "entity.name.tag": Name.Tag,
    "entity.name.type": Name.Class,
    "keyword.control.flow.block-scalar": Punctuation,
    "keyword.operator.symbol": Operator,
    "keyword": Keyword,
    "meta": Text,
    "punctuation.definition.template-expression": String.Interpol,
    "punctuation": Punctuation,
    "storage": Keyword.Declaration,
    "string.unquoted": Literal.Scalar.Plain,
    "string": String,
    "variable.language": Name.Builtin.Pseudo,
    "variable.other": Name,
    "variable.parameter": Name.Variable,
}
STYLESHEET = "css/colouring.css"
CODE_BLOCK = re.compile(r'<pre><code class="language-([\w-]+)">(.*?)</code></pre>', re.DOTALL)


def token_of(scope, around):
    return next(token for start, token in TOKENS.items() if scope.startswith(start)) if scope else around


@cache
def compiled(pattern):
    r"""Python has no `\G`. The grammars need it only where an editor's own YAML grammar has taken the indentation."""
    return re.compile(pattern.replace(r"\G", "^"))


def rules_in(parent, scope):
    """The rules that apply inside another, with includes followed. Each comes with the scope of its grammar."""
    for rule in parent.get("patterns", []):
        if "include" in rule:
            other, _, key = rule["include"].partition("#")
            grammar = GRAMMARS[other or scope]
            included = [grammar["repository"][key]] if key else grammar["patterns"]
            yield from rules_in({"patterns": included}, other or scope)
        elif "match" in rule or "begin" in rule:
            yield rule, scope
        else:
            yield from rules_in(rule, scope)


def lex_match(found, captures, scope, token):
    """The tokens of one match. Its captures must not lie inside each other."""
    line, done = found.string, found.start()
    for number, capture in captures.items():
        start, stop = found.span(int(number))
        if start < stop:
            yield token, line[done:start]
            inside = (list(rules_in(capture, scope)), token_of(capture.get("name"), token), None)
            yield from lex_line(line[:stop], start, [inside])
            done = stop
    yield token, line[done : found.end()]


def lex_line(line, done, regions):
    """The tokens of a line from an offset. Each open region is its rules, its token and the pattern that ends it."""
    while done < len(line):
        rules, token, end = regions[-1]
        tries = [(end.search(line, done), None, None)] if end else []
        tries += [(compiled(rule.get("match") or rule["begin"]).search(line, done), rule, at) for rule, at in rules]
        matches = [entry for entry in tries if entry[0]]
        if not matches:
            yield token, line[done:]
            return
        found, rule, scope = min(matches, key=lambda entry: entry[0].start())
        yield token, line[done : found.start()]
        if rule is None:
            yield token, found[0]
            regions.pop()
        else:
            token = token_of(rule.get("name"), token)
            yield from lex_match(found, rule.get("captures") or rule.get("beginCaptures", {}), scope, token)
            if "begin" in rule:
                regions.append(
                    (list(rules_in(rule, scope)), token_of(rule.get("contentName"), token), end_of(rule, found))
                )
        done = found.end()


def end_of(rule, begun):
    """A region's `end` may quote the groups of its `begin`."""
    return compiled(re.sub(r"\\([1-9])", lambda group: re.escape(begun[int(group[1])] or ""), rule["end"]))


class GrammarLexer(Lexer):
    """Lexes with a TextMate grammar. It knows only the parts of that format which the two grammars use."""

    def __init__(self, start, scope):
        super().__init__(stripnl=False, ensurenl=False)
        self.rules = list(rules_in(start, scope))

    def get_tokens_unprocessed(self, text):
        regions, offset = [(self.rules, Text, None)], 0
        for line in text.splitlines(keepends=True):
            for token, piece in lex_line(line, 0, regions):
                if piece:
                    yield offset, token, piece
                    offset += len(piece)


def lexer_for(language, code):
    card_file = GRAMMARS[RULES_IN_YAML]["repository"]["card-file"]
    if language == "rules":
        return GrammarLexer(GRAMMARS[RULES], RULES)
    # A page may show a whole card file, or one card by itself. Unlike in an editor, lines above the mark count too.
    if language == "yaml" and (re.search(card_file["begin"], code, re.MULTILINE) or code.startswith("- name:")):
        return GrammarLexer(card_file, RULES_IN_YAML)
    return get_lexer_by_name(language, stripnl=False)


def colour(block):
    language, code = block[1], html.unescape(block[2])
    try:
        lexer = lexer_for(language, code)
    except ClassNotFound:
        return block[0]
    coloured = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return f'<pre class="coloured"><code class="language-{language}">{coloured}</code></pre>'


def on_files(files, config):
    styles = HtmlFormatter(style="default").get_token_style_defs(".coloured")
    # This style gives YAML's keys the look of keywords, and in a card file the two stand side by side.
    styles.append(".coloured .nt { color: #1f5f99; font-weight: normal }")
    files.append(File.generated(config, STYLESHEET, content="\n".join(styles)))


def on_page_content(content, **_):
    return CODE_BLOCK.sub(colour, content)
