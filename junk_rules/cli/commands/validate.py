"""`junk-rules validate`."""

import json
import os
from argparse import Namespace
from pathlib import Path

from ...api.loading import locate_all, validate
from ...authoring.fixing import Change, fix
from ...authoring.printed_text import warn_of_text_that_differs
from ...authoring.rechecking import Rechecker
from ...authoring.relevance import Relevance
from ...base.diagnostics import Diagnostic
from ...base.text import counted
from ...packages.layout import expansion_beside, is_sheet, workbook_and_sheet
from ..common import complain, say

_FIELDS = ("path", "line", "column", "severity", "code", "message", "hint", "end_line", "end_column", "fix")


def run(args: Namespace) -> int:
    named = filter(Relevance(args.its_game), args.paths) if args.skip_unrelated else args.paths
    paths = locate_all(os.fspath(expansion_beside(path)) for path in named)
    found = list(dict.fromkeys(each for path in paths for each in _check(path, args)))
    errors = sum(each.severity == "error" for each in found)
    if args.format == "json":
        print(json.dumps([{name: getattr(each, name) for name in _FIELDS} for each in found], indent=2))
    elif args.format == "github":
        for each in found:
            say(_annotation(each))
    elif not paths:
        say("None of these files is part of a game or an expansion.")
    else:
        for each in found:
            say(f"{each}\n")
        if found and (advice := _what_next(found, args.fix) if errors else _how_to_silence(found[0])):
            say(advice)
        say(f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}." if found else "No faults found.")
    return 1 if errors or (found and args.strict) else 0


def _check(path: str, args: Namespace) -> list[Diagnostic]:
    if not (args.fix or args.text):
        return validate(path, game=args.its_game, expansions=args.expansions)
    rechecker = Rechecker(path, args.its_game, args.expansions)
    for change in fix(rechecker) if args.fix else ():
        # A program that reads the diagnostics must find nothing else among them.
        (say if args.format == "text" else complain)(_told(change))
    reporter, examined, own_paths = rechecker.check()
    if args.text and examined:
        warn_of_text_that_differs(examined.model.package, own_paths, reporter)
    return reporter.diagnostics


def _told(change: Change) -> str:
    old, new = ([f"  {sign} {line}" for line in text.split("\n")] for sign, text in zip("-+", change[2:], strict=True))
    return "\n".join([f"{change.path}:{change.line}: fixed", *old, *new, ""])


def _what_next(found: list[Diagnostic], has_fixed: bool) -> str:
    fixable = [each for each in found if each.fix is not None]
    if any(workbook_and_sheet(each.path) for each in fixable):
        return "`--fix` does not change workbooks. Mend these cells as the hints say, or save the sheet as CSV."
    return f"Add `--fix` to have {len(fixable):,} of these mended for you." if fixable and not has_fixed else ""


def _how_to_silence(warning: Diagnostic) -> str:
    if is_sheet(warning.path):
        return f"To silence a warning in a sheet, give it a row that reads: # allow in this file: {warning.code}"
    return f"To silence a warning, put its code in a comment on its line or above it: # allow: {warning.code}"


def _annotation(found: Diagnostic) -> str:
    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(character):02X}" if character in "%\r\n" + special else character for character in text)

    path, message = found.path, f"{found.message} {found.hint}".strip()
    # A fault in a workbook has its sheet in its path. GitHub needs the file alone, and cannot show a cell of it.
    if sheet := workbook_and_sheet(path):
        path, message = sheet[0], f"Sheet {sheet[1]}, row {found.line}, column {found.column}: {message}"
    place = f"file={escaped(_in_repository(path), ':,')},line={found.line},col={found.column},title={found.code}"
    return f"::{found.severity} {place}::{escaped(message)}"


def _in_repository(path: str) -> str:
    """GitHub counts paths from the top of the repository, whichever folder a step runs in."""
    if workspace := os.environ.get("GITHUB_WORKSPACE"):
        whole, top = Path(os.path.realpath(path)), os.path.realpath(workspace)
        if whole.is_relative_to(top):
            return whole.relative_to(top).as_posix()
    return Path(path).as_posix()
