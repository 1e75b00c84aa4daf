"""Parses a span of rules. A line that cannot be read is reported and set aside, and the rest is still parsed."""

import re
import sys
import threading
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Literal, cast

import lark
from lark.indenter import Indenter

from ..base.cache_folder import private_folder, vouched_for
from ..base.diagnostics import Reporter, Snippet, Span
from ..base.resources import ROOT
from . import lines as layout
from . import tree
from .builder import Builder, Part
from .json_form import first_excess
from .mistakes import expected_tokens, explain, explain_definition

Start = Literal["rules", "effect", "formula"]

_MOST_BROKEN_LINES = 25
_BUILDER = Builder()
_LOCK = threading.Lock()  # The builder and the indenter hold state while they work.


def parse_rules(at: Span, reporter: Reporter) -> Sequence[tree.Item]:
    """A .rules file, or the `rules` of a card or type."""
    return cast(Sequence[tree.Item], _parse(at, "rules", reporter))


def parse_effect(at: Span, reporter: Reporter) -> tree.Block:
    return cast(tree.Block, _parse(at, "effect", reporter))


def parse_formula(at: Span, reporter: Reporter) -> tree.Expression:
    nodes = _parse(at, "formula", reporter)
    return cast(tree.Expression, nodes[0]) if nodes else tree.Broken(at)


def _parse(at: Span, start: Start, reporter: Reporter) -> list[tree.Node]:
    memory, key = at.snippet.memory, (start, at.start, at.end)
    if memory is not None and key in memory:
        return cast(list[tree.Node], memory[key])
    # Many cards and scenarios say the very same thing, and to copy a tree is much quicker than to parse it again.
    if alike := reporter.parsed.get((start, at.text)):
        its_start, its_nodes = alike
        nodes = [_moved(node, at.snippet, at.start - its_start) for node in its_nodes]
    else:
        parsing = _Parsing(at, start, reporter)
        nodes = parsing.run()
        if not parsing.is_sound:
            return nodes
        reporter.parsed[start, at.text] = at.start, nodes
    if memory is not None:
        memory[key] = nodes
    return nodes


def _moved(node: tree.Node, snippet: Snippet, by: int) -> tree.Node:
    """A copy of a tree, for the same text in another place."""
    parts = []
    for _, value in tree.fields(node):
        if isinstance(value, tree.Node):
            value = _moved(value, snippet, by)
        elif isinstance(value, list):
            value = [_moved(child, snippet, by) for child in value]
        parts.append(value)
    return type(node)(Span(snippet, node.at.start + by, node.at.end + by), *parts)


class _Indenter(Indenter):
    NL_type = "_NL"
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    OPEN_PAREN_types: list[str] = []  # noqa: RUF012
    CLOSE_PAREN_types: list[str] = []  # noqa: RUF012
    tab_len = 8
    # With NAME always on offer, `order` is never read as `or` and `der`.
    always_accept = ("_NL", "NAME")


@cache
def _lark() -> lark.Lark:
    make = partial(
        lark.Lark,
        (ROOT / "grammars/rules.lark").read_text("utf-8"),
        parser="lalr",
        start=["rules", "effect", "formula"],
        keep_all_tokens=True,
        postlex=_Indenter(),
        transformer=_BUILDER.callbacks(),
    )
    # Lark's own default is a pickle in the shared temporary folder, where another user could plant one.
    if folder := private_folder():
        with suppress(OSError), vouched_for(folder / f"grammar-{sys.implementation.cache_tag}") as path:
            return make(cache=str(path))
    return make()


class _Parsing:
    """The parsing of one span. Offsets count from its start, and are the same in its text and in the prepared text."""

    def __init__(self, at: Span, start: Start, reporter: Reporter) -> None:
        self.at, self.start, self.reporter = at, start, reporter
        self.text = layout.simplify(at.text)
        self.lines: list[layout.Line] = []
        self.broken_lines: set[int] = set()
        self.is_sound = False

    def run(self) -> list[tree.Node]:
        """Gives no nodes if nothing can be saved."""
        going_on = self._lay_out()
        while going_on:
            try:
                nodes = [self._within_limits(node) for node in self._parse()]
                self.is_sound = not self.broken_lines and tree.Broken not in map(type, nodes)
                return nodes
            except lark.UnexpectedInput as error:
                going_on = self._set_aside(error)
        self._doubt(0, len(self.text))
        return []

    def _lay_out(self) -> bool:
        """Joins continued lines, and gives whether the indentation is sound."""
        if (tab := layout.indenting_tab(self.text)) is not None:
            self._report(tab, tab + 1, "indentation", "This line is indented with a tab.", "Use spaces instead.")
            return False
        is_formula = self.start == "formula"
        self.text, self.lines = layout.join_lines(self.text.replace("\n", " ") if is_formula else self.text)
        if not is_formula and (index := layout.misaligned(self.lines)) is not None:
            line, message = self.lines[index], "This line is not in line with any block above it."
            self._report(line.start, line.first_end, "indentation", message, "Indent it like its neighbours.")
            return False
        return True

    def _parse(self) -> list[tree.Node]:
        with _LOCK:
            _BUILDER.text = self.at
            parsed: object = _lark().parse(self.text, self.start)
        assert isinstance(parsed, Part)
        assert isinstance(parsed.value, list)
        return parsed.value

    def _set_aside(self, error: lark.UnexpectedInput) -> bool:
        """Reports the line at fault and blanks it, with its block. Gives whether another try is worth making."""
        if not self.lines:
            self.reporter.add(self.at, "syntax", "A value is missing here.")
            return False
        index = self._line_at_fault(error)
        mistake = explain(error, self.text, self.lines[index], self.start)
        if (heading := layout.definition_above(self.text, self.lines, index)) is not None:
            # Its value may rest on any of its lines, so the whole definition is set aside.
            mistake, index = explain_definition(self.text, layout.block_under(self.lines, heading)) or mistake, heading
        if index in self.broken_lines:
            return False
        self.broken_lines.add(index)
        first, last, message, hint = mistake
        self._report(first, last, "syntax", message, hint)
        first, last = self.lines[index].start, layout.extent(self.text, self.lines, index)
        self._doubt(first, last)
        self.text = self.text[:first] + layout.BROKEN.ljust(last - first) + self.text[last:]
        return self.start != "formula" and len(self.broken_lines) < _MOST_BROKEN_LINES

    def _line_at_fault(self, error: lark.UnexpectedInput) -> int:
        lines, position = self.lines, error.pos_in_stream or 0
        index = max(0, bisect_right(lines, position, key=lambda line: line.start) - 1)
        ended = isinstance(error, lark.UnexpectedToken) and error.token.type in ("$END", "_DEDENT")
        block_is_missing = "_INDENT" in expected_tokens(error) and self.text[lines[index - 1].end - 1] == ":"
        # The parser only notices at the next line that nothing is indented under a colon.
        return index - 1 if block_is_missing and not ended and position == lines[index].start else index

    def _within_limits(self, node: tree.Node) -> tree.Node:
        excess = first_excess(node)
        if excess is None:
            return node
        self.reporter.add(excess.node.at, "too-complex", excess.message, "Split it into smaller phrases or values.")
        self.reporter.doubtful.update(_defined_in(node.at.text, "rules"))
        return tree.Broken(node.at)

    def _report(self, first: int, last: int, code: str, message: str, hint: str) -> None:
        self.reporter.add(Span(self.at.snippet, self.at.start + first, self.at.start + last), code, message, hint)

    def _doubt(self, first: int, last: int) -> None:
        written = self.at.text
        self.reporter.doubtful.update(_defined_in(written[written.rfind("\n", 0, first) + 1 : last], self.start))


def _defined_in(text: str, start: Start) -> list[str]:
    """The words that text which does not parse may have been meant to define."""
    text = layout.simplify(text)
    names = re.findall(r"\b(?:let|for|as|phase) +(\w+)|\b(\w+) +from\b", text)
    headings = re.findall(r"^(?!before|after|instead|modify|action)\w(?:\([^()]*\)|[^:=\n])*", text, re.MULTILINE)
    return [*map("".join, names), *re.findall(r"\w+", " ".join(headings) if start == "rules" else "")]
