"""Makes standard input, output and error safe to use, whatever the command was started with."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TextIO

from ..base.text import printable


@contextmanager
def standard_streams() -> Iterator[None]:
    """A closed input counts as empty, and what is written to a closed output is thrown away."""
    with ExitStack() as afterwards:
        # In this order, each stand-in gets the number of the closed stream, so that no file of ours can get it later.
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            stream = getattr(sys, name)
            if stream is None or getattr(stream, "closed", False):
                afterwards.callback(setattr, sys, name, stream)
                stream = afterwards.enter_context(open(os.devnull, mode, encoding="utf-8"))
                setattr(sys, name, stream)
            if isinstance(stream, io.TextIOWrapper):
                with suppress(io.UnsupportedOperation):  # Input that a caller has begun to read cannot be changed.
                    stream.reconfigure(errors="replace" if mode == "r" else "backslashreplace")
                if mode == "w":
                    afterwards.callback(_finish, stream)
        yield


def write_utf8() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def complain(text: str) -> None:
    """If standard error cannot be written there is nowhere to say so, and the exit status has to do."""
    with suppress(OSError):
        print(printable(text), file=sys.stderr)


def _finish(stream: TextIO) -> None:
    """Sends what is left of the output. If that fails it is thrown away, or Python would try again as it exits."""
    try:
        stream.flush()
    except OSError:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
