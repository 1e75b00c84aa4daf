"""`junk-rules train`."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable

from ...api.game import load
from ...base.extras import need_extra
from ...base.text import counted, identifier
from ...playtest.workers.interruptions import Interruptions
from ..common import complain, game_named, say
from ..decks import decks_named
from ..long_runs import progress_bar, scheduler, status_after_signal


def run(args: Namespace) -> int:
    need_extra("train", "`junk-rules train`")
    from ...training.training import Training

    game = load(*game_named(args))
    to = args.to or args.resume or f"{identifier(game.name).strip('!_')}.bot.json"
    decks, settings = decks_named(args.decks, game._program.package) or None, dict(args.settings)
    with scheduler(args.scheduler) as cluster, Interruptions(catch_fatal=True) as interruptions:
        jobs = args.jobs or (cluster and cluster.workers) or None
        training = Training(
            game, to, args.seconds, args.games, args.resume, args.players, args.seed, settings, jobs, decks
        )
        with progress_bar("Training") as move_bar:
            training.run(cluster and cluster.executor, _shown_on(move_bar), interruptions)
    played = f"{counted(training.games, 'game')} of {counted(training.players, 'player')}, seed {training.seed}"
    stopped = " Stopped early." * training.was_stopped
    say(f"{game.name}, {played}, in {counted(round(training.seconds), 'second')} of processor time.{stopped}")
    if training.unfinished:
        say(f"{counted(training.unfinished, 'game')} went on too long, and had to be cut short.")
    if training.failed:
        failed = counted(training.failed, "game")
        complain(f"{failed} failed. `junk-rules test` can save one. The first:\n{training.first_failure}")
    if training.games > training.failed:
        bots = ",".join([f"trained:{to}", *["greedy"] * (training.players - 1)])
        flags = [("--game", args.its_game), *(("--with", each) for each in args.expansions)]
        words = [word for flag in flags if flag[1] for word in flag]
        say(f"The bot is in {to}. To see how it plays:")
        say(f"  {shlex.join(['junk-rules', 'simulate', args.game, *words, '--bots', bots])}")
    return status_after_signal(interruptions.signal) if interruptions.signal else int(bool(training.failed))


def _shown_on(move_bar: Callable[[float, str], None]) -> Callable[[int, int], None]:
    """With no terminal for a bar, as in a job's log, each tenth gets a line."""
    tenths_told = 0

    def show(games: int, games_in_all: int) -> None:
        nonlocal tenths_told
        part = games / games_in_all
        move_bar(part, counted(games, "game"))
        if int(part * 10) > tenths_told and not sys.stderr.isatty():
            tenths_told = int(part * 10)
            complain(f"Training: {part:.0%}, {counted(games, 'game')}")

    return show
