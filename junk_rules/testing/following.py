"""Traces a game that something else is playing."""

from collections.abc import Callable, Collection, Sequence

from ..api.game import Game, State
from ..api.saves import Start
from ..base.errors import RuleError
from ..engine import probes
from ..engine.machine import Machine
from ..explain.inspector import Inspector
from ..explain.tracing import Entry, Tracer
from ..seats.asked import prompt_text
from ..seats.options import Option

Write = Callable[[Entry], None]


class TraceFollower:
    """A tracer that can be told of answers as options."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def __call__(self, machine: Machine, note: probes.Note) -> None:
        self.tracer(machine, note)

    def chose(self, state: State, option: Option, is_scripted: bool = True, seat: int | None = None) -> None:
        """An only option that nobody named is not told, since play would not have asked for it."""
        question = state._question_of(seat)
        if is_scripted or len(question.offered) > 1:
            cards = [target.value for target in option.targets if target.kind == "card"]
            self.tracer.chose(question.seat, prompt_text(state._machine, question, state.players), option.label, cards)


def follower_of(
    inspector: Inspector, machine: Machine, players: Sequence[str], write: Write, only: Collection[str]
) -> TraceFollower:
    """`only` has the names of the cards to keep to."""
    cards = [inspector.model.package.card_called(name, inspector.program.layout.cards_in_use) for name in only]
    return TraceFollower(Tracer(inspector, machine, players, write, cards))


class TracedGame:
    """A second run of a game, on a program with probes. The game itself thus stays as fast as any other."""

    def __init__(
        self, game: Game, players: Sequence[str], start: Start, ask_always: bool, write: Write, only: Collection[str]
    ) -> None:
        self._write, self._only = write, only
        self._follower: TraceFollower  # `_watch` makes it, as soon as there is a machine
        self._state = game._begin(tuple(players), start, ask_always, self._watch)
        self._follower.tracer.catch_up()

    def _watch(self, inspector: Inspector, machine: Machine, players: Sequence[str]) -> None:
        self._follower = follower_of(inspector, machine, players, self._write, self._only)
        inspector.observe(machine, self._follower)

    def choose(self, option_id: str, seat: int | None = None) -> None:
        """After a RuleError it is of no further use."""
        option = self._state._find(option_id, seat)
        self._follower.chose(self._state, option, seat=seat)
        try:
            self._state.choose(option, seat=seat)
        finally:
            self._follower.tracer.catch_up()

    def change(self, alter: Callable[[Machine], None]) -> None:
        """For a change to the table that no rule makes."""
        state = self._state
        alter(state._machine)
        self._state = State(state.game, state._build, state._options, state._machine, None)
        self._follower.tracer.catch_up()


class Shadow:
    """Keeps a trace in step with a game in which choices can fail or be taken back."""

    def __init__(self, state: State, write: Write, only: Collection[str]) -> None:
        self._state, self._write, self._only = state, write, only
        self._is_quiet = False
        self._traced = self._caught_up(is_quiet=bool(state._as_save().choices))

    def before_choice(self, option: Option) -> None:
        try:
            self._traced.choose(option.id)
        except RuleError:  # The game itself is about to fail in the same way, and to stay as it was.
            self.after_undo()

    def after_undo(self) -> None:
        self._traced = self._caught_up(is_quiet=True)

    def _caught_up(self, is_quiet: bool) -> TracedGame:
        save, self._is_quiet = self._state._as_save(), is_quiet
        traced = TracedGame(self._state.game, save.players, save.start, save.ask_always, self._tell, self._only)
        for choice in save.choices:
            traced.choose(choice.option_id, choice.seat)
        self._is_quiet = False
        return traced

    def _tell(self, entry: Entry) -> None:
        if not self._is_quiet:
            self._write(entry)
