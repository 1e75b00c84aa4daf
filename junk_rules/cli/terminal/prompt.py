"""Shows a person their question, and carries out what they type."""

from collections.abc import Callable

from ...api.game import State
from ...base.errors import RuleError, SaveError, UsageError
from ...base.text import fold, identifier, join, nearest
from ...engine.at_once import is_gathering
from ...seats.options import Option
from ...tables.passing import STOPPINGS, Stopping
from ..common import say
from ..decks import own_deck
from .choices import Choices
from .contents import spaced
from .keyboard import read_line
from .notes import mention
from .reading import Reader
from .saving import SaveFile
from .table import Screen, is_of_numbers

_HELP = """\
  NUMBER       take that option; so does a word that is in one label only
  ? NAME       read a card, look through a zone, or see the exits of a place
  ? NUMBER     read the cards of an option
  why CARD     see whether each of its rules applies now, and if not, why
  why VALUE    see how a value comes about
  wait         pass until your turn or the next big moment
  stop [WHEN]  see or set when you are asked: always, usually, seldom or rarely
  undo         take back your last choice
  table, log   show the whole table, or all that has happened
  save [FILE]  save the game; go on later with --resume FILE
  quit         leave, as does Ctrl-C"""


def _meanings(waking: str) -> dict[Stopping, str]:
    """`waking` names the phases in the game's `wake_on`. With none, `rarely` would pass the whole game away."""
    meanings: dict[Stopping, str] = {
        "always": "at every question, even where you can only pass",
        "usually": "in your turn, and whenever else you can do more than routine things",
        "seldom": f"in your turn, and in other turns only during {waking}" if waking else "only in your own turn",
    }
    if waking:
        meanings["rarely"] = f"only during {waking}, even in your own turn"
    return meanings


class Prompt:
    def __init__(
        self,
        state: State,
        screen: Screen,
        choices: Choices,
        readers: dict[int, Reader],
        file: SaveFile,
        tells_secrets: bool,
    ) -> None:
        self._state, self._screen, self._choices, self._readers = state, screen, choices, readers
        self._file, self._tells_secrets = file, tells_secrets

    def ask(self, seat: int, is_fresh: bool) -> None:
        """Reads commands until one changes the game. A screen that `is_fresh` has no table left on it."""
        self._show(seat, table=is_fresh or self._choices.is_after_undo)
        while not self._command(seat, read_line("> ").strip()):
            pass

    def _show(self, seat: int, table: bool, is_whole: bool = False) -> None:
        """The table is not drawn again for each small question within one action, unless `table` says so."""
        state, reader = self._state, self._readers[seat]
        is_first, news = not reader.has_begun, reader.news()
        acting = any(option.kind == "action" for option in state.options)
        is_a_move = acting or is_gathering(state._machine)  # A game of choices at once may have no turns.
        table = table or is_first or any(is_a_move or entry.event in ("turn", "phase") for entry in news)
        above = own_deck(state._start, seat) if is_first else []
        self._screen.ask(state.view(seat), news, with_table=table, above=above, is_whole=is_whole)

    def _refuse(self, reason: str) -> bool:
        self._screen.say(reason, "red")
        return False

    def _command(self, seat: int, line: str) -> bool:
        """It gives whether the game has changed."""
        word, _, rest = ("? " + line[1:] if line.startswith("?") else line).partition(" ")
        word, rest = word.lower(), rest.strip()
        is_a_label = any(fold(line) == fold(option.label) for option in self._state.options)
        if word in ("quit", "q", "exit") and not rest:
            raise EOFError
        if word in ("undo", "u") and not rest:
            return self._undo(seat)
        if word in ("wait", "w") and not rest:
            return self._wait(seat)
        if word == "save":
            self._save(rest)
        elif word in ("help", "h", "?"):
            self._look(seat, rest) if rest else self._screen.say(_HELP)
        elif word == "why" and not is_a_label:
            self._why(rest)
        elif word == "stop" and not is_a_label and (rest.lower() in ("", *STOPPINGS) or not self._option(line)):
            self._stop(seat, rest.lower())
        elif word == "table" and not rest:
            self._show(seat, table=True, is_whole=True)
        elif word == "log" and not rest:
            self._screen.log(self._readers[seat].everything(), brief=False)
        elif option := self._option(line):
            return self._take(self._choices.make_own, seat, option)
        else:
            self._refuse("Type one of the numbers shown, or `help`.")
        return False

    def _option(self, line: str) -> Option | None:
        options = self._state.options
        if line.isdecimal() and not is_of_numbers([option.kind for option in options]):
            return options[int(line) - 1] if len(line) < 9 and 1 <= int(line) <= len(options) else None
        exact = [option for option in options if fold(line) == fold(option.label)]
        matching = exact or [option for option in options if fold(line) in fold(option.label) and not line.isdecimal()]
        return matching[0] if len(matching) == 1 else None

    def _take(self, choose: Callable[[int, Option], None], seat: int, option: Option) -> bool:
        try:
            choose(seat, option)
        except RuleError as error:
            return self._refuse(f"A rule failed, and nothing has changed:\n{error}")
        return True

    def _wait(self, seat: int) -> bool:
        passing = self._choices.passing()
        if passing is None:
            return self._refuse("This question cannot be passed.")
        return self._take(self._choices.wait, seat, passing)

    def _undo(self, seat: int) -> bool:
        if reason := self._choices.obstacle_to_undo(seat):
            return self._refuse(reason)
        self._choices.undo()
        return True

    def _stop(self, seat: int, word: str) -> None:
        phases = [spaced(phase.name) for phase in self._state.game._program.phases if phase.announced]
        meanings, say = _meanings(join(phases, "or")), self._screen.say
        if not word:
            now = self._choices.stopping[seat]
            say(f"You have `stop {now}`. Where you could pass, you are asked:", "bold")
            for each, meaning in meanings.items():
                say(f"  {each:8} {meaning}", "bold" * (each == now))
            say("A choice that cannot be passed is always yours, unless it has only one option.")
        elif stopping := next((each for each in meanings if each == word), None):
            self._choices.stopping[seat] = stopping
            say(f"From now on you are asked {meanings[stopping]}.")
        elif word in STOPPINGS:
            self._refuse("This game has no big moments to stop at, so you would pass it all. Try `stop seldom`.")
        else:
            self._refuse(f"Type `stop` and {join(list(meanings), 'or')}.")

    def _save(self, name: str) -> None:
        try:
            self._file.save_as(name)
        except SaveError as error:
            self._refuse(str(error))
        else:
            self._screen.say(f"Saved in {self._file.path}, and kept up to date from here on.")

    def _why(self, text: str) -> None:
        if not self._tells_secrets:
            self._refuse("`why` shows hidden cards. With several people, it needs --trace, --give or --from.")
        elif not text:
            self._refuse("Type `why` and a card's name, or a value from the rules.")
        else:
            try:
                say(str(self._state.why(text)))
            except (UsageError, RuleError) as error:
                self._refuse(str(error))

    def _look(self, seat: int, name: str) -> None:
        screen, view = self._screen, self._state.view(seat)
        zones = [zone for zone in view["zones"] if zone["name"] == identifier(name)]
        for zone in zones:
            screen.zone(zone, list(self._state.players))
        cards = [card for card in screen.cards if fold(name) in fold(card)]
        if name.isdecimal() and (option := self._option(name)):
            cards = [target.value for target in option.targets if target.value in screen.cards] or cards
        cards = cards or list(filter(None, [nearest(name, screen.cards)]))
        board = screen.board(view)
        places = [card for card in cards if card in board.places]
        # The name of one place may be the start of others', and a part of its links'.
        exact = [place for place in places if fold(place) == fold(name)]
        places = exact or [place for place in places if mention(place, name) is not None] or places
        if zones and not exact:
            return
        if len(places) == 1:
            on_the_board = {*board.places, *(link["name"] for link in board.links)}
            screen.describe(exact or [card for card in cards if card in places or card not in on_the_board])
            screen.exits(board, places[0])
        elif cards:
            screen.describe(cards)
        else:
            self._refuse(f"No card or zone is called {name}.")
