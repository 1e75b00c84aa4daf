"""`junk-rules schema`."""

from argparse import Namespace

from ..authoring.scaffold import schema_text
from ..game import load


def run(args: Namespace) -> int:
    print(schema_text(load(args.game, args.expansions)), end="")
    return 0
