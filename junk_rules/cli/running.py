"""Runs one command, and turns each way in which it can fail into a message and an exit status."""

import errno
import gc
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

from ..base.errors import JunkRulesError, UsageError
from .command_line import read_command_line
from .streams import complain, standard_streams, write_utf8

# What these commands and formats print is for a file or another program, and not for a person at a terminal.
_DATA = ("schema", "parse", "json", "csv", "github", "markdown")
_WRITE_ERRORS = (errno.ENOSPC, errno.EFBIG, errno.EBADF, errno.EIO)


def run(words: Sequence[str], stop_if_interrupted: Callable[[], None]) -> int:
    gc.set_threshold(50_000)  # Checking and compiling make many objects that all stay, and each collection walks them.
    with standard_streams():
        try:
            status = _run_command(words, stop_if_interrupted)
            sys.stdout.flush()
            return status
        except JunkRulesError as error:
            complain(str(error))
            return 2 if isinstance(error, UsageError) else 1
        except BrokenPipeError:
            return 1  # The reader has had enough, as `head` does, and that needs no message.
        except OSError as error:
            unnamed = "The output cannot be written" if error.errno in _WRITE_ERRORS else "The command cannot go on"
            complain(f"{error.filename or unnamed}: {error.strerror or error}.")
            return 1


def _run_command(words: Sequence[str], stop_if_interrupted: Callable[[], None]) -> int:
    try:
        args = read_command_line(words)
        if getattr(args, "format", args.command) in _DATA:
            write_utf8()
        # Each command is imported only when it runs, which keeps `validate` quick to start.
        command = import_module(f".commands.{args.command}", __package__)
        stop_if_interrupted()
        status: int = command.run(args)
        return status
    except SystemExit as stop:
        return int(stop.code or 0)
