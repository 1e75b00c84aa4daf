"""`junk-rules lsp`."""

import sys
from argparse import Namespace
from importlib.util import find_spec

from ..base.errors import UsageError
from ..packages.files import find_game


def run(args: Namespace) -> int:
    if find_spec("pygls") is None:
        raise UsageError('`junk-rules lsp` needs an extra. In a checkout of junk_rules, run: pip install ".[lsp]"')
    if args.game:
        find_game(args.game)
    from ..editor.handlers import make_server

    # pygls closes the stream that it is given, and the command still has standard output to finish with.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        make_server(args.game).start_io(stdout=output)
    return 0
