"""`junk-rules validate`."""

import json
from argparse import Namespace

from ..api.loading import locate_all, validate
from ..base.diagnostics import Diagnostic
from .common import counted, say

_FIELDS = ("path", "line", "column", "severity", "code", "message", "hint")


def run(args: Namespace) -> int:
    paths = locate_all(args.paths)
    found = list(
        dict.fromkeys(each for path in paths for each in validate(path, game=args.game, expansions=args.expansions))
    )
    errors = sum(each.severity == "error" for each in found)
    if args.format == "json":
        print(json.dumps([{name: getattr(each, name) for name in _FIELDS} for each in found], indent=2))
    elif args.format == "github":
        for each in found:
            say(_annotation(each))
    else:
        for each in found:
            say(f"{each}\n")
        say(f"{counted(errors, 'error')}, {counted(len(found) - errors, 'warning')}." if found else "No faults found.")
    return 1 if errors or (found and args.strict) else 0


def _annotation(found: Diagnostic) -> str:
    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(character):02X}" if character in "%\r\n" + special else character for character in text)

    place = f"file={escaped(found.path, ':,')},line={found.line},col={found.column},title={found.code}"
    return f"::{found.severity} {place}::{escaped(f'{found.message} {found.hint}'.strip())}"
