"""`junk-rules schema`."""

from argparse import Namespace

from ...api.game import load
from ...authoring.scaffold import schema_text
from ..common import game_named


def run(args: Namespace) -> int:
    print(schema_text(load(*game_named(args))), end="")
    return 0
