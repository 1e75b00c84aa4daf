"""Parses a snippet of rules. A line that cannot be read is reported and set aside, and the rest is still parsed."""

import re
import sys
import threading
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import Any

import lark
import platformdirs
from lark.indenter import Indenter

from ..base import limits, schema
from ..base.diagnostics import Reporter, Span
from ..base.resources import ROOT
from . import lines as layout
from .builder import Builder
from .syntax import Node
from .syntax_errors import explain

_ATTEMPTS = 25
_BUILDER = Builder()
_LOCK = threading.Lock()  # the builder and the indenter hold state while they work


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
    grammar = (ROOT / "grammars/rules.lark").read_text("utf-8")
    options: dict[str, Any] = {"parser": "lalr", "start": ["rules", "effect", "formula"], "keep_all_tokens": True}
    options |= {"postlex": _Indenter(), "transformer": _BUILDER}
    try:
        # Lark's own default is a pickle in the shared temporary folder, where another user could plant one.
        folder = platformdirs.user_cache_path("junk_rules", ensure_exists=True)
        return lark.Lark(grammar, cache=str(folder / f"grammar-{sys.implementation.cache_tag}"), **options)
    except OSError:
        return lark.Lark(grammar, **options)


def _attempt(text: str, at: Span, start: str) -> list[Node]:
    with _LOCK:
        _BUILDER.snippet, _BUILDER.offset = at.snippet, at.start
        parsed: Any = _lark().parse(text, start)
    nodes: list[Node] = parsed.value
    return nodes


def parse(at: Span, start: str, reporter: Reporter) -> list[Node]:
    """`start` is "rules", "effect" or "formula". A formula gives one node, or none if it has an error."""

    def within(first: int, last: int) -> Span:
        return Span(at.snippet, at.start + first, at.start + last)

    def doubt(first: int, last: int) -> None:
        reporter.doubtful.update(_defined_in(at.text[at.text.rfind("\n", 0, first) + 1 : last], start))

    text = layout.simplify(at.text)
    if (tab := layout.indenting_tab(text)) is not None:
        reporter.add(within(tab, tab + 1), "indentation", "This line is indented with a tab.", "Use spaces instead.")
        doubt(0, len(text))
        return []
    text, lines = layout.join_lines(text.replace("\n", " ") if start == "formula" else text)
    if start != "formula" and (index := layout.misaligned(lines)) is not None:
        line = lines[index]
        message = "This line is not in line with any block above it."
        reporter.add(within(line.start, line.first_end), "indentation", message, "Indent it like its neighbours.")
        doubt(0, len(text))
        return []
    starts, failed = [line.start for line in lines], set[int]()
    while len(failed) < _ATTEMPTS:
        try:
            return _within_limits(_attempt(text, at, start), reporter)
        except lark.UnexpectedInput as error:
            if not lines:
                reporter.add(at, "syntax", "A value is missing here.")
                break
            position = error.pos_in_stream or 0
            ended = isinstance(error, lark.UnexpectedToken) and error.token.type in ("$END", "_DEDENT")
            index = max(0, bisect_right(starts, position) - 1)
            if "_INDENT" in getattr(error, "expected", ()) and not ended and text[lines[index - 1].end - 1] == ":":
                index -= position == starts[index]
            if index in failed:
                break
            failed.add(index)
            first, last, message, hint = explain(error, text, lines[index], start)
            reporter.add(within(first, last), "syntax", message, hint)
            first, last = starts[index], layout.extent(text, lines, index)
            doubt(first, last)
            text = text[:first] + layout.BROKEN.ljust(last - first) + text[last:]
            if start == "formula":
                break
    doubt(0, len(text))
    return []


def _defined_in(text: str, start: str) -> list[str]:
    """The words that text which does not parse may have been meant to define."""
    text = layout.simplify(text)
    names = re.findall(r"\b(?:let|for|as|phase) +(\w+)|\b(\w+) +from\b", text)
    headings = re.findall(r"^(?!before|after|instead|modify|action)\w(?:\([^()]*\)|[^:=\n])*", text, re.MULTILINE)
    return [*map("".join, names), *re.findall(r"\w+", " ".join(headings) if start == "rules" else "")]


def tree(nodes: list[Node], positions: bool = True) -> dict[str, Any]:
    """The JSON form, which schemas/rules.schema.json describes."""
    depth = max((node.depth for node in nodes), default=0)
    return {"format": limits.FORMAT, "depth": depth, "items": [node.to_json(positions) for node in nodes]}


def _within_limits(nodes: list[Node], reporter: Reporter) -> list[Node]:
    """Checks each item's tree against the schema. One that breaks a limit is reported, and replaced by a mark."""
    deepest = schema.load("rules")["properties"]["depth"]
    kept = []
    for node in nodes:
        faulty, message = node, ""
        if node.depth > deepest["maximum"]:
            while faulty.depth > 1:
                faulty = max(faulty.children(), key=lambda child: child.depth)
            message = deepest["description"]
        elif error := next(iter(schema.errors("rules", tree([node], positions=False))), None):
            faulty, message = _locate(node, list(error.absolute_path)[2:]), schema.description(error)
        if message:
            reporter.add(faulty.at, "too-complex", message, "Split it into smaller phrases or values.")
            reporter.doubtful.update(_defined_in(node.at.text, "rules"))
        kept.append(Node("broken", node.at) if message else node)
    return kept


def _locate(node: Node, path: list[Any]) -> Node:
    """Follows a path of the JSON form, in which each node is wrapped in its tag."""
    here: Any = [node]
    steps: Iterator[Any] = iter([0, *path])
    for step in steps:
        here = here[step] if type(here) is list else getattr(here, step)
        if type(here) is Node:
            node = here
            next(steps, None)
    return node
