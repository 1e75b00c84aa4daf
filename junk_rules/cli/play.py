"""`junk-rules play`: a table for people at one terminal, and bots in the other seats."""

import os
import re
from argparse import Namespace
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path
from random import Random

from ..api.game import State
from ..api.restoring import restore
from ..api.writing import obstacle
from ..base.errors import RuleError, SaveError, UsageError
from ..base.text import fold, identifier, nearest
from ..bots import Bot, bot
from ..engine.at_once import is_gathering
from ..playtest.following import Shadow
from ..seats.options import Option
from .common import complain, say, traced_cards
from .decks import own_deck, who_plays_what
from .keyboard import Keyboard, read_line
from .results import standings, verdict
from .seats import HUMAN, read_seats, seats_from_names
from .starting import start
from .table import Screen, is_of_numbers

_HELP = """\
  NUMBER        take that option; so does a word that is in one label only
  ? NAME        read a card, or look through a zone; `? NUMBER` reads the cards of an option
  why CARD      see whether each of its rules applies now, and if not, why; or how a value comes about
  wait          pass until your turn or the next big moment
  undo          take back your last choice
  table, log    show the table again, or all that has happened
  save [FILE]   save the game; go on later with --resume FILE
  quit          leave, as does Ctrl-C"""
_RECENT = 150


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
    bots = [None if kind == HUMAN else bot(kind, rng.getrandbits(64)) for kind in seats]
    only = traced_cards(args, state.game)
    is_testing = only is not None or bool(args.give) or args.scenario is not None
    table = _Table(state, bots, args.save or args.resume, tells_secrets=is_testing or seats.count(HUMAN) < 2)
    for note in notes + (who_plays_what(state.players, state._start) if only is not None or HUMAN not in seats else []):
        table.screen.say(note, "bold")
    if only is not None:
        table.trace = Shadow(state, lambda entry: say(str(entry)), only)
    return table.play()


class _Table:
    def __init__(self, state: State, bots: list[Bot | None], path: str | None, tells_secrets: bool) -> None:
        self.state, self.bots, self.path, self.tells_secrets = state, bots, path, tells_secrets
        self.trace: Shadow | None = None
        self.screen = Screen(state.game)
        self.humans = [seat for seat, player in enumerate(bots) if player is None]
        self.read = dict.fromkeys(self.humans, 0)  # how much of their log each has been shown
        self.waiting: dict[int, int] = {}  # by seat: the place in its log at which it asked not to be asked
        self.since: list[int] = []  # for each choice that a person made here, how many choices it led to
        self.keyboard = Keyboard(state, self.screen, self.humans)
        self.public_read = 0  # how much of the spectator's log had happened when a person was last asked
        self.needs_table = True

    def play(self) -> int:
        if self.humans:
            self.screen.say(self.state.game._program.package.about)
            self.screen.say("Type the number of an option, or `help`.", "dim")
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives `input` line editing.
        try:
            self._autosave()
            while (seat := self.state.player) is not None:
                self.keyboard.move_on(seat)
                player = self.bots[seat]
                if option := player.choose(self.state) if player else self._automatic(seat):
                    self._choose(option)
                    self.since[-1:] = [count + 1 for count in self.since[-1:]]
                else:
                    self._ask(seat)
        except (KeyboardInterrupt, EOFError):
            self._autosave()
            self.keyboard.clear()
            self.screen.say(f"\nSaved. Go on with: junk-rules play --resume {self.path}" if self.path else "\nGoodbye.")
            return 0
        except (RuleError, OSError, SystemExit):  # Rich exits when nothing reads the screen any more.
            self._autosave()
            raise
        try:
            self._autosave()
        finally:
            self._finish()
        return 0

    def _choose(self, option: Option | str) -> None:
        if self.trace:
            self.trace.before_choice(self.state._find(option))
        self.state.choose(option)

    def _autosave(self) -> None:
        if self.path:
            self.state.save(self.path)

    def _passing(self) -> Option | None:
        return next((option for option in self.state.options if option.kind == "pass"), None)

    def _automatic(self, seat: int) -> Option | None:
        """A pass, for a player who is waiting and whom nothing has woken."""
        if seat in self.waiting:
            news = self.state.log(seat, self.waiting[seat])
            if self.state._machine.current != seat and not any(
                entry.event == "phase" or (entry.event == "turn" and entry.args["player"] == seat) for entry in news
            ):
                self.waiting[seat] += len(news)
                return self._passing()
            del self.waiting[seat]
        return None

    def _show(self, seat: int, table: bool) -> None:
        """The table is not drawn again for each small question within one action, unless `table` says so."""
        news = self.state.log(seat, self.read[seat])
        setting_up, self.read[seat] = not self.read[seat], self.read[seat] + len(news)
        if setting_up:
            news = list(dropwhile(lambda entry: entry.event in ("move", "shuffle", "set"), news))
            for line in own_deck(self.state._start, seat):
                self.screen.say(line, "dim")
        self.screen.say("\n(Type `log` for what came before.)" if len(news) > _RECENT else "", "dim")
        self.screen.log(news[-_RECENT:])
        view = self.state.view(seat)
        acting = any(option.kind == "action" for option in self.state.options)
        is_a_move = acting or is_gathering(self.state._machine)  # A game of choices at once may have no turns.
        table = table or any(is_a_move or entry.event in ("turn", "phase") for entry in news)
        if table:
            self.screen.table(view)
        self.screen.question(view, below_table=table)

    def _ask(self, seat: int) -> None:
        """Reads commands until one changes the game."""
        is_fresh = self.keyboard.hand_to(seat)
        try:
            self._autosave()
        except SaveError as error:
            self.screen.say(f"{error} The game goes on. Type `save` and another name to keep it.", "red")
        self._show(seat, table=is_fresh or self.needs_table)
        self.needs_table = False
        if len(self.humans) > 1:
            self.public_read = len(self.state.log(None))
        while not self._command(seat, read_line("> ").strip()):
            pass

    def _command(self, seat: int, line: str) -> bool:
        word, _, rest = ("? " + line[1:] if line.startswith("?") else line).partition(" ")
        word, rest = word.lower(), rest.strip()
        if word in ("quit", "q", "exit") and not rest:
            raise EOFError
        if word in ("undo", "u") and not rest:
            return self._undo()
        if word in ("wait", "w") and not rest:
            return self._wait(seat)
        if word == "save":
            self._save(rest)
        elif word in ("help", "h", "?"):
            self._look(seat, rest) if rest else self.screen.say(_HELP)
        elif word == "why" and not any(fold(line) == fold(option.label) for option in self.state.options):
            self._why(rest)
        elif word == "table" and not rest:
            self._show(seat, table=True)
        elif word == "log" and not rest:
            self.screen.log(self.state.log(seat), brief=False)
        elif option := self._option(line):
            return self._take(option)
        else:
            self.screen.say("Type one of the numbers shown, or `help`.", "red")
        return False

    def _option(self, line: str) -> Option | None:
        options = self.state.options
        if line.isdecimal() and not is_of_numbers([option.kind for option in options]):
            return options[int(line) - 1] if len(line) < 9 and 1 <= int(line) <= len(options) else None
        exact = [option for option in options if fold(line) == fold(option.label)]
        matching = exact or [option for option in options if fold(line) in fold(option.label) and not line.isdecimal()]
        return matching[0] if len(matching) == 1 else None

    def _take(self, option: Option) -> bool:
        try:
            self._choose(option)
        except RuleError as error:
            self.screen.say(f"A rule failed, and nothing has changed:\n{error}", "red")
            return False
        self.since.append(1)
        return True

    def _wait(self, seat: int) -> bool:
        passing = self._passing()
        if passing is None:
            self.screen.say("This question cannot be passed.", "red")
            return False
        self.waiting[seat] = len(self.state.log(seat))
        return self._take(passing)

    def _undo(self) -> bool:
        if not self.since:
            self.screen.say("There is nothing to take back.", "red")
            return False
        for _ in range(self.since.pop()):
            self.state.undo()
        if self.trace:
            self.trace.after_undo()
        self.keyboard.go_back()
        self.waiting, self.needs_table = {}, True
        self.read = {seat: min(read, len(self.state.log(seat))) for seat, read in self.read.items()}
        return True

    def _save(self, name: str) -> None:
        path = (
            name or self.path or f"{identifier(re.sub(r'[^a-zA-Z0-9]', ' ', self.state.game.name)) or 'game'}.save.json"
        )
        if path != self.path and os.path.isfile(path):
            self.screen.say(f"{path} exists. Type `save` and another name.", "red")
            return
        try:
            self.state.save(path)
        except SaveError as error:
            self.screen.say(str(error), "red")
        else:
            self.path = path
            self.screen.say(f"Saved in {path}, and kept up to date from here on.")

    def _why(self, text: str) -> None:
        if not self.tells_secrets:
            self.screen.say("`why` shows hidden cards. With several people, it needs --trace, --give or --from.", "red")
        elif not text:
            self.screen.say("Type `why` and a card's name, or a value from the rules.", "red")
        else:
            try:
                say(str(self.state.why(text)))
            except (UsageError, RuleError) as error:
                self.screen.say(str(error), "red")

    def _look(self, seat: int, name: str) -> None:
        zones = [zone for zone in self.state.view(seat)["zones"] if zone["name"] == identifier(name)]
        cards = [card for card in self.screen.cards if fold(name) in fold(card)]
        if name.isdecimal() and (option := self._option(name)):
            cards = [target.value for target in option.targets if target.value in self.screen.cards] or cards
        for zone in zones:
            self.screen.zone(zone, list(self.state.players))
        if not zones:
            cards = cards or list(filter(None, [nearest(name, self.screen.cards)]))
            self.screen.describe(cards) if cards else self.screen.say(f"No card or zone is called {name}.", "red")

    def _finish(self) -> None:
        state, seat = self.state, self.humans[0] if len(self.humans) == 1 else None
        self.keyboard.clear()  # Everyone looks at the result.
        self.screen.log(state.log(seat, self.public_read if seat is None else self.read[seat])[-_RECENT:])
        self.screen.table(state.view(seat))
        self.screen.say("\nThe game is over.", "bold")
        for each in sorted(standings(state), key=lambda each: each.points, reverse=True):
            self.screen.say(f"  {each.name}: {each.score}{', wins' * each.won}", "bold green" * each.won)
        if sentence := verdict(state):
            self.screen.say(f"  {sentence}", "bold")
