"""`junk-rules simulate`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..api.game import load
from ..api.writing import write_atomically
from ..base.errors import UsageError
from ..playtest.simulation import simulate
from .common import game_named, keep_failures


def run(args: Namespace) -> int:
    game, console = load(*game_named(args)), Console(stderr=True)
    if args.report and (Path(args.report).is_dir() or not Path(args.report).parent.is_dir()):
        raise UsageError(f"The report cannot be written to {args.report}: name a file in a folder that exists.")
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # Refreshing by hand needs no thread, and a process with threads should not fork its workers.
    bar = Progress(*columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal)
    with _scheduler(args.scheduler) as executor, bar:
        task = bar.add_task("Playing", total=args.games)
        report = simulate(
            game,
            args.games,
            args.players,
            args.bots,
            args.seed,
            executor,
            settings=dict(args.settings),
            max_decisions=args.max_decisions,
            jobs=args.jobs,
            trial=args.trial,
            reference=args.reference,
            progress=lambda done, total: bar.update(task, completed=done, total=total, refresh=True),
        )
    data = report.to_dict()
    if args.report:
        write_atomically(Path(args.report), report.to_html())
    keep_failures(report.failures, args.failures)
    print(
        json.dumps(data, indent=2)
        if args.format == "json"
        else report.to_csv().rstrip()
        if args.format == "csv"
        else report
    )
    return 130 if data["interrupted"] else int(bool(report.failures))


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
