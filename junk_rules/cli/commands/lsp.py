"""`junk-rules lsp`."""

import sys
from argparse import Namespace

from ...base.extras import need_extra
from ...packages.files import find_game


def run(args: Namespace) -> int:
    need_extra("lsp", "`junk-rules lsp`")
    if args.its_game:
        find_game(args.its_game)
    from ...editor.handlers import make_server

    # pygls closes the stream that it is given, and the command still has standard output to finish with.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        make_server(args.its_game).start_io(stdout=output)
    return 0
