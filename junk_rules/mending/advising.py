"""Gives each error in rules its fix, or failing that the best hint."""

import re
from collections.abc import Callable
from functools import cache
from itertools import takewhile

from ..base.diagnostics import Diagnostic, Edit, Reporter, Snippet, Span
from ..check.scope import Site
from ..packages.editing import edit_for
from ..packages.nodes import Scalar
from ..packages.yaml_repairs import repair_block
from .finding import Finder
from .fixes import Fix, find_fix
from .hints import hint_for
from .refused import RefusedLine, errors_by_snippet, refused_lines
from .trials import Allowance, Trial

_TRIALS_FOR_A_LINE = 600
_TRIALS_FOR_EACH_ERROR = 30  # which other lines may use up


def advise(sites: list[Site], reporter: Reporter) -> None:
    by_snippet: dict[Snippet, list[Site]] = {}
    for site in sites:
        by_snippet.setdefault(site.at.snippet, []).append(site)
    errors, names = errors_by_snippet(reporter), sites[0].scope.names
    finder = cache(lambda layer: Finder.of_names(names, layer, without=errors.keys()))
    spare = 5 * _TRIALS_FOR_A_LINE
    for snippet in (snippet for snippet in errors if snippet in by_snippet):
        if isinstance(snippet, Scalar) and snippet.folded and by_snippet[snippet][0].form != "value":
            fix_for_it = repair_block(snippet.at) if snippet.style in ("", ">") else None
            _blame_the_joining(snippet, errors[snippet], reporter, fix_for_it)
            continue
        for line in refused_lines(errors[snippet], by_snippet[snippet]):
            given = min(_TRIALS_FOR_A_LINE, spare + _TRIALS_FOR_EACH_ERROR)
            trial = Trial(line.site, Allowance(given))
            _advise_on(line, trial, finder, reporter)
            spare += _TRIALS_FOR_EACH_ERROR - given + max(0, trial.allowance.trials)


def _advise_on(line: RefusedLine, trial: Trial, finder: Callable[[int], Finder], reporter: Reporter) -> None:
    # A search that was cut short may have missed a second meaning.
    if (fix := find_fix(line, trial)) and trial.allowance.trials >= 0:
        _give_fix(line, fix, reporter)
    elif line.site.form != "value" and _may_be_two_lines(line.at.snippet, trial):
        _blame_the_joining(line.at.snippet, line.errors, reporter)
    else:
        for error, at in line.errors:
            if hint := hint_for(error, at, line, trial, finder):
                reporter.replace([error], at, error.code, error.message, hint)


def _may_be_two_lines(rules: Snippet, trial: Trial) -> bool:
    """Whether YAML has joined to a long line one that starts as a statement does."""
    starts = [rules.text[run.offset :].partition(" ")[0] for run in rules.runs[1:]]
    return isinstance(rules, Scalar) and not rules.style and any(map(trial.verb, starts))


def _blame_the_joining(
    rules: Snippet, errors: list[tuple[Diagnostic, Span]], reporter: Reporter, fix: Edit | None = None
) -> None:
    """Rules on several lines with no `|`, which make no sense as one line, were most likely meant as several."""
    message, hint = (
        "YAML joins these lines into one.",
        "Write `|` after the key, and the rules on indented lines below it.",
    )
    reporter.replace([error for error, _ in errors], rules.span, "needs-block", message, hint, fix)


def _give_fix(line: RefusedLine, fix: Fix, reporter: Reporter) -> None:
    """One fix mends the whole line, so its other errors need no telling."""
    first, at = line.errors[0]
    shown = [f"`{part.strip()}`" for part in fix.text.split("\n")]
    hint = f"Write {shown[0]}." if len(shown) == 1 else f"Write it as {len(shown)} lines: {', '.join(shown)}."
    mended = [error for error, _ in line.errors] if fix.is_whole else [first]
    reporter.replace(mended, at, first.code, first.message, hint, edit_for(*_narrowed(fix, at)))


def _narrowed(fix: Fix, fault: Span) -> tuple[Span, str]:
    """Leaves out the words at either end that stay as they are, but not those of the fault."""
    old, new = (re.findall(r"\w+|\W", text) for text in (fix.at.text, fix.text))
    lead = min(_same_length(old, new), max(0, fault.start - fix.at.start))
    trail = min(_same_length(old[::-1], new[::-1]), max(0, fix.at.end - fault.end))
    trail = min(trail, len(fix.text) - lead, len(fix.at.text) - lead)
    return Span(fix.at.snippet, fix.at.start + lead, fix.at.end - trail), fix.text[lead : len(fix.text) - trail]


def _same_length(old: list[str], new: list[str]) -> int:
    """How many characters there are in the words that both start with."""
    return sum(len(word) for word, _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
