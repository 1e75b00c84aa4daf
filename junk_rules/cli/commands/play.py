"""`junk-rules play`: a table for people at one terminal, and bots in the other seats."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from random import Random

from ...api.game import State
from ...api.restoring import restore
from ...api.writing import obstacle
from ...base.errors import RuleError, SaveError, UsageError
from ...bots import Bot
from ...tables.passing import Stopping
from ...testing.following import Shadow
from ..common import complain, say, traced_cards
from ..decks import who_plays_what
from ..terminal.choices import Choices
from ..terminal.keyboard import Keyboard
from ..terminal.news import RECENT
from ..terminal.prompt import Prompt
from ..terminal.reading import Reader
from ..terminal.results import standings, verdict
from ..terminal.saving import SaveFile
from ..terminal.seats import HUMAN, bot_for_a_seat, read_seats, seats_from_names
from ..terminal.starting import start
from ..terminal.table import Screen


def run(args: Namespace) -> int:
    if not (args.game or args.resume):
        raise UsageError("Name a game to play, or a save with --resume.")
    if args.resume:
        if args.expansions or args.settings or args.players:
            raise UsageError("A save has its own players, settings and expansions.")
        if args.decks:
            raise UsageError("A save has its own decks.")
        if args.give or args.scenario is not None:
            raise UsageError("--give and --from start a new game, and cannot change a save.")
        state, notes = restore(args.resume), list[str]()
        if state._is_explicit:
            raise UsageError("This game has explicit chance, so only a program can play it on. `replay` shows it.")
        if args.game:
            complain(f"Warning: `{args.game}` is passed over, since the save has its own game: {state.game.name}.")
        seats = read_seats(args.bots or seats_from_names(state.players), len(state.players))
    else:
        state, seats, notes = start(args)
    if args.save is not None and (reason := obstacle(args.save)):
        raise UsageError(f"The game cannot be saved in `{args.save}`: {reason}.")
    if args.save and os.path.exists(args.save) and Path(args.save) != Path(args.resume or ""):
        raise UsageError(f"{args.save} exists. Go on with it by --resume {args.save}, or save under another name.")
    rng = Random(args.seed)
    bots = [None if kind == HUMAN else bot_for_a_seat(kind, state.game, rng.getrandbits(64)) for kind in seats]
    only = traced_cards(args, state.game)
    is_testing = only is not None or bool(args.give) or args.scenario is not None
    file, tells_secrets = SaveFile(state, args.save or args.resume), is_testing or seats.count(HUMAN) < 2
    table = _Table(state, bots, file, _first_stopping(args, state), tells_secrets)
    for note in notes + (who_plays_what(state.players, state._start) if only is not None or HUMAN not in seats else []):
        table.screen.say(note, "bold")
    if only is not None:
        table.choices.trace = Shadow(state, lambda entry: say(str(entry)), only)
    return table.play()


def _first_stopping(args: Namespace, state: State) -> Stopping:
    """In a scenario an author is asked everything. A save of one is known by its position and by asking always."""
    was_a_scenario = args.resume and state._machine.ask_always and state._start and state._start.position
    return "always" if args.scenario is not None or was_a_scenario else "usually"


class _Table:
    def __init__(
        self, state: State, bots: list[Bot | None], file: SaveFile, stopping: Stopping, tells_secrets: bool
    ) -> None:
        self.state, self.bots, self.file = state, bots, file
        self.screen = Screen(state.game)
        self.readers = {seat: Reader(state, seat) for seat, player in enumerate(bots) if player is None}
        self.keyboard = Keyboard(state, self.screen, list(self.readers))
        self.choices = Choices(state, self.keyboard, self.readers, stopping)
        self.prompt = Prompt(state, self.screen, self.choices, self.readers, file, tells_secrets)
        # By seat: how much of the spectator's log had happened when they were last asked in the open.
        self.public_read = dict.fromkeys(self.readers, 0)

    def play(self) -> int:
        if self.readers:
            self.screen.greet()
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives `input` line editing.
        try:
            self.file.update()
            while (seat := self.state.player) is not None:
                self.keyboard.move_on()
                if player := self.bots[seat]:
                    self.choices.make(player.choose(self.state))
                elif not self.choices.answer_for(seat):
                    self._ask(seat)
        except (KeyboardInterrupt, EOFError):
            self.file.update()
            self.keyboard.clear()
            path = self.file.path
            self.screen.say(f"\nSaved. Go on with: junk-rules play --resume {path}" if path else "\nGoodbye.")
            return 0
        except (RuleError, OSError, SystemExit):  # Rich exits when nothing reads the screen any more.
            self.file.update()
            raise
        try:
            self.file.update()
        finally:
            self._finish()
        return 0

    def _ask(self, seat: int) -> None:
        is_fresh = self.keyboard.hand_to(seat)
        try:
            self.file.update()
        except SaveError as error:
            self.screen.say(f"{error} The game goes on. Type `save` and another name to keep it.", "red")
        if len(self.readers) > 1 and not self.keyboard.is_going_round:
            self.public_read[seat] = len(self.state.log(None))
        self.prompt.ask(seat, is_fresh)

    def _finish(self) -> None:
        """Several people are told all the public news that any of them may have missed."""
        state, seat = self.state, next(iter(self.readers)) if len(self.readers) == 1 else None
        self.keyboard.clear()  # Everyone looks at the result.
        news = state.log(None, min(self.public_read.values(), default=0)) if seat is None else self.readers[seat].news()
        self.screen.log(news[-RECENT:])
        self.screen.table(state.view(seat))
        self.screen.say("\nThe game is over.", "bold")
        for each in sorted(standings(state), key=lambda each: each.points, reverse=True):
            self.screen.say(f"  {each.name}: {each.score}{', wins' * each.won}", "bold green" * each.won)
        if sentence := verdict(state):
            self.screen.say(f"  {sentence}", "bold")
