"""Gives out a simulation's report. Each output is written whatever becomes of the others."""

import io
import json
import os
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TextIO

from ..api.writing import write
from ..base.errors import SaveError
from ..playtest.reports.report import Report
from ..playtest.workers.interruptions import Interruptions
from .common import complain, save_failures

_PATIENCE = 5.0  # seconds for which printing is safe from signals. After that, nobody may be reading it.


def deliver(report: Report, args: Namespace, interruptions: Interruptions) -> bool:
    """False if the page or the figures could not be written. Files come first, since printing can block."""

    def tell(messages: list[str]) -> None:
        try:
            for message in messages:
                interruptions.allow_if_stuck(_PATIENCE, complain, message)
            sys.stderr.flush()
        except (OSError, KeyboardInterrupt):
            sys.stderr = _silenced(sys.stderr)

    faults = []
    if args.report:
        try:
            write(args.report, report.to_html())
        except SaveError as error:
            faults.append(str(error))
    has_page = bool(args.report) and not faults
    tell(save_failures(report.failures, args.failures))
    text, printed = _formatted(report, args.format), False
    try:
        interruptions.allow_if_stuck(_PATIENCE, _print, text)
        printed = True
    except (BrokenPipeError, KeyboardInterrupt):  # The reader has had enough, as with `| head`, or the user has.
        sys.stdout = _silenced(sys.stdout)
    except OSError as error:
        sys.stdout = _silenced(sys.stdout)
        faults.append(f"The report cannot be printed: {error.strerror or error}.")
        if not has_page:
            faults.append(f"Here it is instead.\n{text}")
    tell(faults)
    return printed and not faults


def _formatted(report: Report, form: str) -> str:
    if form == "json":
        return json.dumps(report.to_dict(), indent=2)
    return report.to_csv().rstrip() if form == "csv" else str(report)


def _print(text: str) -> None:
    print(text, flush=True)


def _silenced(stream: TextIO) -> TextIO:
    """A stream that takes anything, in place of one that failed. Else Python would try to flush that again at exit."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
        return stream
    return io.StringIO()
