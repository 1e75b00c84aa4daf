"""`junk-rules parse`."""

import json
import sys
from argparse import Namespace

from ...api.reading import strictly
from ...base import limits
from ...base.diagnostics import Snippet
from ...base.errors import JunkRulesError, UsageError
from ...packages.encodings import decode
from ...packages.files import read_layer
from ...syntax.json_form import to_json
from ...syntax.parser import parse_rules


def run(args: Namespace) -> int:
    if args.path != "-" and not args.path.lower().endswith(".rules"):
        raise UsageError("`parse` takes a .rules file, or - for standard input.")
    with strictly() as reporter:
        origin = {"input.rules": _standard_input()} if args.path == "-" else args.path
        sources = [source for _, source in read_layer(origin, reporter).sources(0)]
        nodes = [node for source in sources for node in parse_rules(Snippet(source, source.text).span, reporter)]
    print(json.dumps(to_json(nodes), indent=2))
    return 0


def _standard_input() -> str:
    """It is read as a file would be, so the locale has no say in its encoding."""
    try:
        data = getattr(sys.stdin, "buffer", sys.stdin).read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Standard input cannot be read: {error.strerror or error}.") from None
    if len(data) > limits.FILE_BYTES:
        raise JunkRulesError(f"Standard input is larger than {limits.FILE_BYTES:,} bytes. Split it up.")
    try:
        return data if isinstance(data, str) else decode(data)
    except UnicodeDecodeError:
        raise JunkRulesError("Standard input is not text in any encoding that can be read. Use UTF-8.") from None
