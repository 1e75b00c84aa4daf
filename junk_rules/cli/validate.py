"""`junk-rules validate`."""

import json
import os
from argparse import Namespace
from pathlib import Path

from ..api.loading import locate_all, validate
from ..authoring.relevance import Relevance
from ..base.diagnostics import Diagnostic
from ..packages.layout import expansion_beside, workbook_and_sheet
from .common import counted, say

_FIELDS = ("path", "line", "column", "severity", "code", "message", "hint", "end_line", "end_column", "fix")


def run(args: Namespace) -> int:
    named = filter(Relevance(args.game), args.paths) if args.skip_unrelated else args.paths
    paths = locate_all(os.fspath(expansion_beside(path)) for path in named)
    found = list(
        dict.fromkeys(each for path in paths for each in validate(path, game=args.game, expansions=args.expansions))
    )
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
        if found and not errors:
            say(f"To silence a warning, put its code in a comment on its line or above it: # allow: {found[0].code}")
        say(f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}." if found else "No faults found.")
    return 1 if errors or (found and args.strict) else 0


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
