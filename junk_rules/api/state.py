"""One game in progress."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from ..base import limits
from ..base.errors import IllegalChoice, UsageError
from ..engine.choices import seen_face
from ..engine.driver import answer
from ..engine.machine import Machine
from ..engine.program import ASKED
from ..engine.wording import plain, render, seen
from ..model.kinds import NONE
from ..seats.knowledge import Knowledge
from ..seats.logs import LogEntry, Narrator
from ..seats.options import Option, Options
from ..seats.sampling import Dealer
from ..seats.views import table_view
from . import saves

if TYPE_CHECKING:
    from .game import Game

# A copy of the machine is kept every so many choices. Undo, and recovery from an error, replay from the last one.
_STRETCH = 128


class Start(NamedTuple):
    seed: int
    settings: dict[str, Any]


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class State:
    """Get one from `Game.start`. Only `view` and `log` are safe to show a player; the rest is the host's."""

    __slots__ = ("_base", "_cache", "_earlier", "_game", "_keys", "_machine", "_offered", "_options", "_start")

    def __init__(self, game: Game, options: Options, machine: Machine, start: Start | None) -> None:
        self._game, self._options, self._machine, self._start = game, options, machine, start
        self._base = machine.clone()
        self._keys: list[Any] = []  # the choices made since `_base`
        self._earlier: Any = None  # (earlier, base, keys) for each stretch before
        self._offered: tuple[Option, ...] | None = None
        self._cache: dict[Any, Any] | None = None  # what has been worked out from the history so far

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"{self.players[self._seat()]} to choose"
        return f"<State of {self._game.name}: {status}>"

    @property
    def game(self) -> Game:
        return self._game

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._options.names

    @property
    def is_over(self) -> bool:
        return self._machine.question is None

    @property
    def player(self) -> int | None:
        """The seat that must choose, from 0. None once the game is over."""
        question = self._machine.question
        return question[0] if question else None

    @property
    def prompt(self) -> str:
        m = self._machine
        if m.question is None:
            return ""
        seat, site, _, values = m.question[:4]
        return render(
            m.program.layout, self.players, m.program.sites[site], values, lambda card: seen_face(m, seat, card)
        )

    @property
    def options(self) -> tuple[Option, ...]:
        question = self._machine.question
        if question is None:
            return ()
        offered = self._offered
        if offered is None:
            offered = self._offered = self._options.offered(question)
        return offered

    @property
    def result(self) -> Result | None:
        """None until the game is over. Rules that end without `finish` leave everyone on 0, with no winner."""
        return Result(*self._machine.outcome or ((0,) * len(self.players), ())) if self.is_over else None

    def choose(self, option: Option | str, *, seat: int | None = None, token: str | None = None) -> None:
        """Takes an option, or the one with that id, and runs on to the next question.

        A server passes the `seat` that clicked and the `token` of the view that it showed.
        """
        m = self._machine
        question = m.question
        if question is None:
            raise IllegalChoice("The game is over.")
        if seat is not None and self._checked(seat) != question[0]:
            raise IllegalChoice(f"Seat {seat} is not being asked.")
        if token is not None and token != self._token():
            raise IllegalChoice("That question has been answered already.")
        if type(option) is Option and option._game is self._options.digest and option._key in question[2]:
            key = option._key
        else:
            key = self._find(option)._key
        try:
            answer(m, key)
        except BaseException:
            self._replay()
            raise
        self._offered = None
        self._keys.append(key)
        if len(self._keys) == _STRETCH:
            self._earlier, self._base, self._keys = (self._earlier, self._base, self._keys), m.clone(), []

    def _find(self, option: Option | str) -> Option:
        wanted = option.id if isinstance(option, Option) else option
        for offered in self.options:
            if offered.id == wanted:
                return offered
        ids = ", ".join(offered.id for offered in self.options[:20])
        raise IllegalChoice(f'{wanted!r} is not one of the options for "{self.prompt}". Their ids are: {ids}')

    def _replay(self) -> None:
        self._machine = machine = self._base.clone()
        for key in self._keys:
            answer(machine, key)

    def _history(self) -> tuple[Machine, list[Any]]:
        """The first machine, and the key of every choice since."""
        base, stretches, earlier = self._base, [self._keys], self._earlier
        while earlier:
            earlier, base, keys = earlier
            stretches.append(keys)
        return base, [key for keys in reversed(stretches) for key in keys]

    def undo(self) -> None:
        """Takes back the last choice. The same cards and dice will come up again, so it is the host's to allow."""
        if not self._keys:
            if self._earlier is None:
                raise IllegalChoice("There is no choice to take back.")
            self._earlier, self._base, self._keys = self._earlier
        self._keys, self._offered, self._cache = self._keys[:-1], None, None
        self._replay()

    def clone(self) -> State:
        """An independent copy, with the same future. To search fairly, use `sample`."""
        new = State.__new__(State)
        new._game = self._game
        new._options = self._options
        new._machine = self._machine.clone()
        new._start = self._start
        new._base = self._base
        new._keys = self._keys.copy()
        new._earlier = self._earlier
        new._offered = self._offered
        new._cache = None
        return new

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: Any) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        first, keys = self._history()
        return _unpickle, (self._game, self.players, self._machine.export(), self._start, first.export(), keys)

    # What each seat knows

    def _seat(self) -> int:
        return NONE if self.player is None else self.player

    def _checked(self, seat: int | None) -> int:
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < len(self.players)):
            raise UsageError(f"A seat is a number from 0 to {len(self.players) - 1}, or None for a spectator.")
        return NONE if seat is None else seat

    def _kept(self) -> dict[Any, Any]:
        if self._cache is None:
            self._cache = {}
        return self._cache

    def _knowledge(self, seat: int) -> Knowledge:
        m, kept = self._machine, self._kept()
        knowledge, read = kept.pop(("knowledge", seat), None) or (Knowledge(m.program.layout, seat), 0)
        for record in m.records(read):
            knowledge.take_in(record)
        kept["knowledge", seat] = knowledge, m.recorded
        found: Knowledge = knowledge
        return found

    def _token(self) -> str:
        """It changes with each question put to a seat, and holds nothing that the seat does not know."""
        asked = (
            self.player,
            self._machine.vars[ASKED + self._seat()],
            self.prompt,
            [option.id for option in self.options],
        )
        return hashlib.sha256(ascii(asked).encode()).hexdigest()[:16]

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that a seat knows, ready for JSON, with its question if it has one. None is a spectator."""
        knowledge, result = self._knowledge(self._checked(seat)), self.result
        return {
            "format": limits.FORMAT,
            **table_view(self._machine, self.players, knowledge),
            "question": self._question() if seat is not None and seat == self.player else None,
            "result": result and {"scores": list(result.scores), "winners": list(result.winners)},
        }

    def _question(self) -> dict[str, Any]:
        m = self._machine
        assert m.question
        key, layout = next(iter(m.question[2])), m.program.layout
        kinds = m.program.sites[m.program.unpack(key)[0]].kinds
        picked = [seen(layout, kinds[0], item, lambda card: seen_face(m, self._seat(), card)) for item in m.question[5]]
        return {
            "prompt": self.prompt,
            "token": self._token(),
            "picked": [plain(layout, kinds[0], item) for item in picked],
            "options": [
                {
                    "id": option.id,
                    "kind": option.kind,
                    "label": option.label,
                    "targets": [
                        {"kind": to.kind, "value": to.value, "zone": to.zone, "owner": to.owner}
                        for to in option.targets
                    ],
                }
                for option in self.options
            ],
        }

    def log(self, seat: int | None, since: int = 0) -> list[LogEntry]:
        """What has happened as a seat saw it, from entry number `since`. Entries are only ever added."""
        if not isinstance(since, int):
            raise UsageError("`since` is a number of entries.")
        key, kept = ("log", self._checked(seat)), self._kept()
        narrator: Narrator = kept.pop(key, None) or Narrator(self._machine.program, self.players, key[1])
        entries = narrator.catch_up(self._machine)[since:]
        kept[key] = narrator
        return entries

    def sample(self, seat: int | None, seed: int | None = None) -> State:
        """A state that the seat to move cannot tell from this one, with the hidden cards and chance dealt afresh.

        It has no past: no earlier log, no undo before this point, and no save.
        """
        if seat is None or seat != self.player:
            raise UsageError("Only the seat that must choose can be sampled for.")
        question, dealer = self._kept().get("dealer", (None, None))
        if question is not self._machine.question:
            dealer = Dealer(self._machine, self._knowledge(seat))
            self._kept()["dealer"] = self._machine.question, dealer
        return State(self._game, self._options, dealer.sample(Random(seed)), None)

    def dumps(self) -> str:
        """The text of a save. It holds the seed, so it is not for players."""
        return saves.dumps(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a save, in such a way that a crash leaves any older file whole."""
        saves.write(path, self.dumps())


def _unpickle(game: Game, names: tuple[str, ...], now: Any, start: Start | None, first: Any, keys: list[Any]) -> State:
    state = State(game, game._seat(names), Machine.rebuild(game._program, now), start)
    if keys:
        state._earlier = (None, Machine.rebuild(game._program, first).clone(), keys)
    return state
