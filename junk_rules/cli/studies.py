"""What `simulate`, `tune` and `compare` share. However a run ends, its report goes to every output that it can."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..api.game import Game
from ..api.writing import write
from ..base.errors import SaveError, UsageError
from ..packages.layout import READABLE
from ..playtest.plans import Plan, make_plan
from ..playtest.running import Study
from ..playtest.workers.interruptions import Interruptions
from .decks import decks_named
from .delivery import deliver
from .long_runs import progress_bar, scheduler, status_after_signal
from .own_bots import bots_named

_PAGE_STARTS = b"<!doctype html>"
_REWRITE = 30.0  # seconds between writings of the page, during a run


def plan_for(game: Game, args: Namespace) -> Plan:
    decks = decks_named(args.decks, game._program.package) or None
    return make_plan(
        game, args.players, bots_named(args.bots), args.seed, dict(args.settings), args.max_decisions, decks
    )


def _check_report_path(path: str) -> None:
    if Path(path).is_dir() or not Path(path).parent.is_dir():
        raise UsageError(f"The report cannot be written to {path}: name a file in a folder that exists.")
    if _is_an_authors_file(Path(path)):
        raise UsageError(f"{path} exists, and the report would replace it. Name a file that ends in .html.")


def _is_an_authors_file(path: Path) -> bool:
    """Of a kind that holds cards, rules, a deck, a save or a bot."""
    if path.suffix.lower() not in (*READABLE, ".txt", ".py") or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_PAGE_STARTS)) not in (b"", _PAGE_STARTS)


def carry_out(study: Study, args: Namespace) -> int:
    if args.report:
        _check_report_path(args.report)
    keep_page = _page_keeper(study, args.report)
    with scheduler(args.scheduler) as cluster, Interruptions(catch_fatal=True) as interruptions:
        try:
            with progress_bar("Playing") as move_bar:

                def progress(done: int, total: int) -> None:
                    move_bar(done / total, f"{done:,}/{total:,}")
                    keep_page()

                study.run(cluster and cluster.executor, progress, interruptions)
        finally:
            report = study.report()
            delivered = deliver(report, args, interruptions)
        if interruptions.signal:
            return status_after_signal(interruptions.signal)
    return int(bool(report.failures) or study.interrupted or not delivered)


def _page_keeper(study: Study, path: str | None) -> Callable[[], None]:
    """Gives a function that writes the page so far, if it is due. That much is left if this process is killed."""
    written = time.monotonic()

    def keep_page() -> None:
        nonlocal written
        if path and time.monotonic() - written >= _REWRITE:
            with suppress(SaveError):  # If the fault lasts, it is told of at the end.
                write(path, study.report().to_html())
            written = time.monotonic()

    return keep_page
