"""Gathers the errors in rules by the line that they are on, with what the checker knew at that line."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..base.diagnostics import Diagnostic, Reporter, Snippet, Span
from ..check.scope import Site
from ..syntax import lines as layout


@dataclass(eq=False)
class RefusedLine:
    at: Span  # with the lines that continue it, and without any comment at its end
    first_part: Span  # without those lines
    indent: int
    above: str  # the line before it in the same block, as `simplified` has it
    simplified: str  # all of its snippet, in lower case and with comments blanked
    site: Site
    errors: list[tuple[Diagnostic, Span]] = field(default_factory=list)


def errors_by_snippet(reporter: Reporter) -> dict[Snippet, list[tuple[Diagnostic, Span]]]:
    found: dict[Snippet, list[tuple[Diagnostic, Span]]] = {}
    for error, at in reporter.faults:
        if error.severity == "error" and error.code not in ("too-large", "too-complex") and error.fix is None:
            found.setdefault(at.snippet, []).append((error, at))
    return found


def refused_lines(errors: Sequence[tuple[Diagnostic, Span]], sites: Sequence[Site]) -> Iterator[RefusedLine]:
    """The errors and the sites are those of one snippet."""
    snippet, is_a_value = sites[0].at.snippet, sites[0].form == "value"
    simplified = layout.simplify(snippet.text)
    lines = layout.join_lines(simplified)[1]
    if is_a_value and lines:
        lines = [lines[0]._replace(first_end=lines[-1].end, end=lines[-1].end)]
    by_line: dict[int, list[tuple[Diagnostic, Span]]] = {}
    for error, at in sorted(errors, key=lambda each: each[1].start):
        by_line.setdefault(bisect_right(lines, at.start, key=lambda line: line.start) - 1, []).append((error, at))
    for index, found in by_line.items():
        if index < 0:
            continue
        line = lines[index]
        around = [site for site in sites if site.at.start <= line.start < site.at.end]
        if around:
            # Of the sites that start together, such as a statement and its `if`, the outermost was noted last.
            site = max(reversed(around), key=lambda site: site.at.start)
            before = next((other for other in reversed(lines[:index]) if other.indent <= line.indent), None)
            above = simplified[before.start : before.end] if before and before.indent == line.indent else ""
            whole, first_part = Span(snippet, line.start, line.end), Span(snippet, line.start, line.first_end)
            yield RefusedLine(whole, first_part, line.indent, above, simplified, site, found)
