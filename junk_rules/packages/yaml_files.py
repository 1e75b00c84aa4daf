"""Reads YAML from the parser's events, so that nothing is guessed at, positions are kept, and size is bounded."""

import re
from itertools import pairwise
from typing import Any

import yaml

from ..base import limits
from ..base.diagnostics import Reporter, Source, Span
from ..base.silencing import is_silencing
from ..base.text import SPACES, fold, identifier
from .nodes import Data, Items, Scalar, Table, copied
from .yaml_positions import runs_of
from .yaml_repairs import repair_syntax

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BLOCK_HINT = "Put the whole value in single quotes, or write `|` and then the value on indented lines below."
# YAML takes these for line breaks, and an editor does not.
_PLAIN = SPACES | str.maketrans("\x85\u2028\u2029", "   ")
# Programs put these tags on plain values. They add nothing here, where a field says what its value is.
_PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|python/(tuple|str|unicode|long))")
_NULLS = ("null", "~", ".nan")
# Programs wrap a long value once a line comes to about this many characters.
_WRAPPED_AT = 76


class _RefusedError(Exception):
    """Its arguments are those of `Reporter.add`."""


def read_yaml(source: Source, reporter: Reporter) -> Data | None:
    if source.memory and "tree" in source.memory:
        return copied(source.memory["tree"])
    text, errors = source.text.translate(_PLAIN), reporter.errors
    try:
        data = _Reader(source, reporter).read(text)
        if source.memory is not None and reporter.errors == errors:
            source.memory["tree"] = copied(data)
        return data
    except _RefusedError as refusal:
        _report(reporter, *refusal.args)
    except (yaml.YAMLError, UnicodeError):
        _explain(source, text, reporter)
    # What the file defines is lost, so other files that name it get no errors of their own.
    reporter.doubtful.update(re.findall(r"\w+", text.lower()))
    reporter.doubtful.update(fold(name.strip("\"' ")) for name in re.findall(r"name: *([^\n}]*)", text))
    return None


def check_for_the_plain_parser(source: Source, reporter: Reporter) -> None:
    """A browser has only the parser that is written in Python, which refuses a few things that the other takes."""
    text, mark = source.text.translate(_PLAIN), None
    try:
        for event, other in zip(yaml.parse(text, _LOADER), yaml.parse(text, yaml.SafeLoader), strict=False):
            if (type(event), getattr(event, "value", "")) != (type(other), getattr(other, "value", "")):
                mark = mark or event.start_mark
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
    if mark:
        at = source.point(mark.line + 1, mark.column + 1)
        has_a_tab = "\t" in at.excerpt()[0]
        hint = "Use spaces in place of the tab." if has_a_tab else "Put this value in quotes."
        reporter.add(at, "not-for-browsers", f"A browser cannot read {'this tab' if has_a_tab else 'this YAML'}.", hint)


class _Reader:
    def __init__(self, source: Source, reporter: Reporter) -> None:
        self.source, self.reporter = source, reporter
        self.anchors: dict[str, tuple[Data, int, int]] = {}
        self.nodes = self.characters = 0  # both as if every alias were written out

    def read(self, text: str, loader: Any = _LOADER) -> Data:
        self.events, self.lines = yaml.parse(text, Loader=loader), text.split("\n")
        root: Data | None = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if isinstance(root, Table):
                    raise _RefusedError(
                        self._at(event), "yaml-syntax", "A second document starts here.", "Take out the `---`."
                    )
                root = self._node(event, 0)
        return Table(self.source.point()) if root is None else root

    def _at(self, event: Any) -> Span:
        return self.source.point(event.start_mark.line + 1, event.start_mark.column + 1)

    def _node(self, event: Any, depth: int, in_brackets: bool = False) -> Data:
        before = self.nodes, self.characters
        self.nodes += 1
        node: Data
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = (
                    f"YAML reads `*{event.anchor}` as a copy of something marked `&{event.anchor}`, and there is none."
                )
                raise _RefusedError(self._at(event), "yaml-syntax", message, "Put the text in quotes.")
            node, nodes, characters = self.anchors[str(event.anchor)]
            self.nodes += nodes
            self.characters += characters
        elif event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            raise _RefusedError(
                self._at(event), "yaml-syntax", "YAML reads a leading `!` as a tag.", "Put the text in quotes."
            )
        elif isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
            node.in_brackets = in_brackets
            self.characters += len(node.text)
        elif depth >= limits.YAML_DEPTH:
            raise _RefusedError(
                self._at(event), "too-large", f"Lists and keys are nested over {limits.YAML_DEPTH} deep."
            )
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._at(event))
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self._node(item, depth + 1, bool(event.flow_style)))
        else:
            node = self._table(event, depth + 1)
        if self.nodes > limits.YAML_NODES or self.characters > limits.YAML_TEXT:
            size = f"{limits.YAML_NODES:,} values or {limits.YAML_TEXT:,} characters"
            message = f"With its aliases written out, this file has over {size}."
            raise _RefusedError(self._at(event), "too-large", message)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = node, self.nodes - before[0], self.characters - before[1]
        return node

    def _table(self, start: Any, depth: int) -> Table:
        table, merged = Table(self._at(start)), list[Data]()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self._node(event, depth), self._node(next(self.events), depth, start.flow_style)
            if not isinstance(key, Scalar):
                raise _RefusedError(
                    key.at,
                    "yaml-syntax",
                    "YAML reads this as a list or table used as a key.",
                    "Put the text in quotes.",
                )
            name = identifier(key.text)
            if name == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif name in table:
                hint = "Keep one of them. If a new card starts here, put `- ` before its first key."
                message = f"`{key.text}` is already given on line {table.written[name].line}."
                if name == "name":
                    raise _RefusedError(key.at, "repeated-key", message, hint)
                self.reporter.add(key.at, "repeated-key", message, hint)
            else:
                table[name], table.written[name] = value, key
        for other in merged:
            if not isinstance(other, Table):
                raise _RefusedError(other.at, "yaml-syntax", "`<<` needs a table of keys to copy.")
            table = table.over(other)
        return table

    def _scalar(self, event: Any) -> Scalar:
        start, end, text, lines = event.start_mark, event.end_mark, event.value, self.lines
        if not text.isascii():
            text = text.encode("utf-8", "replace").decode()  # an escape can spell half a character
        runs = runs_of(event, lines)
        scalar = Scalar(self.source, text, runs[0].line, runs[0].column)
        # One position is enough for text that is written as it reads, and that includes the lines below a `|`.
        if len(runs) > 1 and event.style != "|":
            scalar.runs = runs
        scalar.style, scalar.end = event.style or "", (end.line + 1, end.column + 1)
        scalar.is_null = not event.style and text in _NULLS
        if event.style == ">":
            scalar.folded = _joins_short_lines(lines[start.line + 1 : end.line])
        elif event.style != "|":
            rest = lines[end.line][end.column :] if not event.style and end.line < len(lines) else ""
            scalar.folded = _joins_short_lines(lines[start.line : end.line + 1])
            scalar.comment = rest.lstrip().startswith("#") and not is_silencing(rest)
        return scalar


def _joins_short_lines(lines: list[str]) -> bool:
    """Whether YAML joins a line to the next though there was room on it, so that two lines may have been meant."""
    return any(
        line.strip() and not line.endswith("\\") and len(line) + len(below.split()[0]) < _WRAPPED_AT
        for line, below in pairwise(lines)
        if re.search(r"[^\s'\"]", below)
    )


def _explain(source: Source, text: str, reporter: Reporter) -> None:
    """The parser written in Python words its errors the same way everywhere, so it is the one that is asked."""
    try:
        _Reader(source, reporter).read(text, yaml.SafeLoader)
        reporter.add(source.point(), "yaml-syntax", "This file is not valid YAML.")
    except _RefusedError as refusal:
        _report(reporter, *refusal.args)
    except yaml.reader.ReaderError as error:
        line, column = text.count("\n", 0, error.position) + 1, error.position - text.rfind("\n", 0, error.position)
        reporter.add(source.point(line, column), "yaml-syntax", "A control character stands here.", "Take it out.")
    except yaml.MarkedYAMLError as error:
        mark, message, hint = _in_plain_words(error, source.lines)
        _report(reporter, source.point(mark.line + 1, mark.column + 1), "yaml-syntax", message, hint)


def _report(reporter: Reporter, at: Span, code: str, message: str, hint: str = "") -> None:
    reporter.add(at, code, message, hint, repair_syntax(at) if code == "yaml-syntax" else None)


def _in_plain_words(error: Any, lines: list[str]) -> tuple[Any, str, str]:
    problem, context, mark = error.problem or "", error.context or "", error.problem_mark
    line = lines[mark.line] if mark.line < len(lines) else ""
    before = line[: mark.column]
    if "'\\t'" in problem:
        return mark, "YAML does not allow a tab here.", "Use spaces instead."
    if "mapping values" in problem:
        if ": " in before:
            return mark, "YAML takes this second colon for the start of another key.", _BLOCK_HINT
        above = next((other for other in reversed(lines[: mark.line]) if other.strip()), "")
        if re.match(r"[ -]*\w+:\S", above):
            return (
                yaml.Mark("", 0, mark.line - 1, above.index(":"), None, 0),
                "A space must follow this colon.",
                "Write `key: value`.",
            )
        hint = "Line it up with the keys around it. For several lines of rules, write `|` after their key."
        return mark, "This line is indented so that YAML joins it to the text above.", hint
    if "simple key" in context:
        return (
            error.context_mark,
            "This line needs a key, a colon and a space: `key: value`.",
            "If it continues the text above, indent it.",
        )
    if "quoted scalar" in context:
        opened = error.context_mark if "end of" in problem or "separator" in problem else mark
        return (
            opened,
            "These quotes are not closed." if opened is not mark else "YAML cannot read this `\\` in double quotes.",
            _BLOCK_HINT,
        )
    if "flow" in context:
        return (
            error.context_mark,
            "YAML cannot find the end of this bracket.",
            "Close it, and put items with `:`, `?` or brackets in quotes.",
        )
    if "cannot start any token" in problem or "alias" in context or "anchor" in context or "block scalar" in context:
        hint = "The text goes on the lines below the `|`." if "block scalar" in context else "Put the text in quotes."
        return error.context_mark or mark, "YAML cannot read text that starts with this character.", hint
    if before.strip(" -"):
        return mark, "YAML ended this value at the closing quote or bracket before here.", _BLOCK_HINT
    return mark, "This line is not in line with the keys or items around it.", "Check its indentation, and its `- `."
