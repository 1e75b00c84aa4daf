"""The `junk-rules` command: the only code that prints. It exits with 1 for faults, and 2 for a wrong call."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..base.errors import JunkRulesError, UsageError
from .arguments import parser
from .common import complain


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "backslashreplace")
    gc.set_threshold(50_000)  # Checking and compiling make many objects that all stay, and each collection walks them.
    try:
        args = parser().parse_args(argv)
        # Each command is imported only when it runs, which keeps `validate` quick to start.
        status: int = import_module(f".{args.command}", __name__).run(args)
        sys.stdout.flush()
        return status
    except SystemExit as stop:
        return int(stop.code or 0)
    except JunkRulesError as error:
        complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        complain(f"{error.filename or 'A file'}: {error.strerror}.")
        return 1
    except KeyboardInterrupt:
        return 130
