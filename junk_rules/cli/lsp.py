"""`junk-rules lsp`."""

import sys
from argparse import Namespace

from ..packages.files import find_game
from .extras import need_extra


def run(args: Namespace) -> int:
    need_extra("lsp", "lsp", "pygls")
    if args.game:
        find_game(args.game)
    from ..editor.handlers import make_server

    # pygls closes the stream that it is given, and the command still has standard output to finish with.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        make_server(args.game).start_io(stdout=output)
    return 0
