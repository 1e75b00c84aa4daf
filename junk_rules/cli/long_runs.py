"""For commands that play many games: a progress bar, a Dask cluster, and how to end after a signal."""

import atexit
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from typing import NamedTuple

from rich.console import Console
from rich.progress import Progress, TextColumn

from ..base.errors import UsageError
from ..base.extras import need_extra
from ..playtest.workers.interruptions import STOP_SIGNALS

_REDRAW = 0.1  # seconds between drawings of the progress bar


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes the part that is done, and a note. If the terminal goes, the run goes on."""
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), TextColumn("{task.fields[note]}"))
    # Refreshing by hand needs no thread, and a process with threads should not fork its workers.
    bar = Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task, drawn = bar.add_task(title, total=1, note=""), 0.0

    def move(part: float, note: str) -> None:
        nonlocal drawn
        if time.monotonic() - drawn >= _REDRAW:
            drawn = time.monotonic()
            with suppress(OSError):
                bar.update(task, completed=part, note=note, refresh=True)

    with suppress(OSError):
        bar.start()
    try:
        yield move
    finally:
        with suppress(OSError):
            bar.stop()


class Cluster(NamedTuple):
    executor: Executor
    workers: int


@contextmanager
def scheduler(address: str | None) -> Iterator[Cluster | None]:
    if address is None:
        yield None
        return
    need_extra("dask", "--scheduler")
    from distributed import Client

    try:
        client = Client(address, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UsageError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        yield Cluster(client.get_executor(pure=False), len(client.nthreads()))  # type: ignore[no-untyped-call]


def status_after_signal(number: int) -> int:
    """As a shell has it: 130 for Ctrl-C."""
    for each in STOP_SIGNALS:  # One more, while Python shuts down, would print a traceback.
        atexit.register(signal.signal, each, signal.SIG_IGN)
    return 128 + number
