"""`junk-rules parse`."""

import json
import sys
from argparse import Namespace

from ..api.loading import strictly
from ..base import limits
from ..base.diagnostics import Snippet
from ..base.errors import UsageError
from ..packages.files import read_layer
from ..syntax.json_form import to_json
from ..syntax.parser import parse_rules


def run(args: Namespace) -> int:
    if args.path != "-" and not args.path.lower().endswith(".rules"):
        raise UsageError("`parse` takes a .rules file, or - for standard input.")
    with strictly() as reporter:
        origin = {"input.rules": sys.stdin.read(limits.FILE_BYTES + 1)} if args.path == "-" else args.path
        sources = [source for _, source in read_layer(origin, reporter).sources(0)]
        nodes = [node for source in sources for node in parse_rules(Snippet(source, source.text).span, reporter)]
    print(json.dumps(to_json(nodes), indent=2))
    return 0
