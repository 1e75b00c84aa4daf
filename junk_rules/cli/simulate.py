"""`junk-rules simulate`. However the run ends, its report goes to every output that can still be written."""

import atexit
import signal
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..api.game import load
from ..api.writing import write
from ..base.errors import SaveError, UsageError
from ..playtest.interruptions import STOP_SIGNALS, Interruptions
from ..playtest.simulation import Simulation
from .common import game_named
from .decks import decks_named
from .delivery import deliver

_REDRAW = 0.1  # seconds between drawings of the progress bar
_REWRITE = 30.0  # seconds between writings of the page, during a run


def run(args: Namespace) -> int:
    game = load(*game_named(args))
    if args.report and (Path(args.report).is_dir() or not Path(args.report).parent.is_dir()):
        raise UsageError(f"The report cannot be written to {args.report}: name a file in a folder that exists.")
    simulation = Simulation(
        game,
        args.games,
        args.players,
        args.bots,
        args.seed,
        settings=dict(args.settings),
        max_decisions=args.max_decisions,
        jobs=args.jobs,
        trial=args.trial,
        reference=args.reference,
        decks=decks_named(args.decks, game._program.package) or None,
    )
    keep_page = _page_keeper(simulation, args.report)
    with _scheduler(args.scheduler) as executor, Interruptions(catch_fatal=True) as interruptions:
        try:
            with _progress_bar(args.games) as move_bar:

                def progress(done: int, total: int) -> None:
                    move_bar(done, total)
                    keep_page()

                simulation.run(executor, progress, interruptions)
        finally:
            report = simulation.report()
            delivered = deliver(report, args, interruptions)
        if interruptions.signal:
            for number in STOP_SIGNALS:  # One more, while Python shuts down, would print a traceback.
                atexit.register(signal.signal, number, signal.SIG_IGN)
            return 128 + interruptions.signal  # as a shell has it: 130 for Ctrl-C
    return int(bool(report.failures) or report.to_dict()["interrupted"] or not delivered)


def _page_keeper(simulation: Simulation, path: str | None) -> Callable[[], None]:
    """Gives a function that writes the page so far, if it is due. That much is left if this process is killed."""
    written = time.monotonic()

    def keep_page() -> None:
        nonlocal written
        if path and time.monotonic() - written >= _REWRITE:
            with suppress(SaveError):  # If the fault lasts, it is told of at the end.
                write(path, simulation.report().to_html())
            written = time.monotonic()

    return keep_page


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int, int], None]]:
    """Gives the function that moves the bar. If the terminal goes away, the run goes on without it."""
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    # Refreshing by hand needs no thread, and a process with threads should not fork its workers.
    bar = Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task, drawn = bar.add_task("Playing", total=games), 0.0

    def move(done: int, total: int) -> None:
        nonlocal drawn
        if time.monotonic() - drawn >= _REDRAW:
            drawn = time.monotonic()
            with suppress(OSError):
                bar.update(task, completed=done, total=total, refresh=True)

    with suppress(OSError):
        bar.start()
    try:
        yield move
    finally:
        with suppress(OSError):
            bar.stop()


@contextmanager
def _scheduler(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise UsageError('--scheduler needs Dask: pip install "junk-rules[dask]"') from None
    try:
        client = Client(address, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UsageError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
