"""`junk-rules parse`."""

import json
import sys
from argparse import Namespace

from ..api.loading import strictly
from ..base import limits
from ..base.diagnostics import Snippet
from ..base.errors import UsageError
from ..language.parser import parse, tree
from ..packages.files import read_layer


def run(args: Namespace) -> int:
    if args.path != "-" and not args.path.lower().endswith(".rules"):
        raise UsageError("`parse` takes a .rules file, or - for standard input.")
    with strictly() as reporter:
        origin = {"input.rules": sys.stdin.read(limits.FILE_BYTES + 1)} if args.path == "-" else args.path
        sources = [source for _, source in read_layer(origin, reporter).sources(0)]
        nodes = [node for source in sources for node in parse(Snippet(source, source.text).span, "rules", reporter)]
    print(json.dumps(tree(nodes), indent=2))
    return 0
