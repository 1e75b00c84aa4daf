"""A table for an author alone, at which nothing is secret. Only the workbench makes one."""

from collections import deque
from functools import partial

from ..api.game import Game
from ..base.errors import JunkRulesError, RuleError
from ..base.json_types import JsonObject
from ..explain.tracing import Entry
from ..seats.knowledge import Knowledge
from ..testing.following import TracedGame
from .bench_match import BenchMatch, as_far_as_it_goes, deal, deal_step, dealt_in
from .messages import Refused, read, read_if_given, read_one_of
from .opening import stored_opening
from .table import Table

_MOST_TRACE_LINES = 500


class Bench(Table):
    match: BenchMatch
    shows_all = False
    holds_bots = False
    _trace: "_Trace | None" = None

    @property
    def people(self) -> list[int]:
        """A bot gives up its seat while the author sits in it."""
        return [seat for seat, name in enumerate(self.bots) if name is None or seat in self.present]

    def _voters(self, proposer: int) -> set[int]:
        return set()

    def _is_watched(self) -> bool:
        return False

    def _is_held(self) -> bool:
        return self.holds_bots or super()._is_held()

    def _words_for(self, error: RuleError) -> str:
        return f"A rule failed, and nothing has changed:\n{error}"

    def knowledge(self, seat: int | None) -> Knowledge:
        if not self.shows_all:
            return super().knowledge(seat)
        state = self.match.state
        knowledge = Knowledge(state._machine.program.layout, state._checked(seat))
        knowledge.sees = [True] * len(knowledge.sees)
        knowledge.read(state._machine.entries(0))
        return knowledge

    def status(self, seat: int | None) -> JsonObject:
        own: JsonObject = {"shows_all": self.shows_all, "holds_bots": self.holds_bots, "steps": len(self.match.steps)}
        own |= {"waiting": self.match.state.waiting, "failure": self.last_failure}
        return super().status(seat) | {"bench": own}

    def receive(self, seat: int | None, message: JsonObject, now: float) -> JsonObject | None:
        try:
            match message.get("type"):
                case "show_all":
                    self.shows_all = read(message, "value", bool)
                    self._show_all_afresh()  # Cards have other refs in such a view.
                case "hold_bots":
                    self.holds_bots = read(message, "value", bool)
                case "deal":
                    self._deal(message)
                case "step_back":
                    self._step_back()
                case "why":
                    return {"type": "why", "text": str(self.match.state.why(read(message, "about", str)))}
                case "trace":
                    return {"type": "trace", "lines": self._traced()}
                case _:
                    return super().receive(seat, message, now)
        except JunkRulesError as error:
            raise Refused(str(error)) from None
        return None

    def _deal(self, message: JsonObject) -> None:
        if self.match.state.is_over:
            raise Refused("The game is over. Step back first.")
        has_an_owner = read_if_given(message, "owner", int) is not None
        owner = read_one_of(message, "owner", range(len(self.bots))) if has_an_owner else None
        self.match.take(deal_step(read(message, "card", str), read(message, "zone", str), owner))

    def _step_back(self) -> None:
        """To before the last deal, or the last choice that was more than a forced one or a pass for nothing."""
        if not self.match.steps:
            raise Refused("This is the start of the game.")
        telling = [
            number
            for number, (state, step) in enumerate(self.match.moments())
            if step.was_clicked or dealt_in(step) or len(state.options_for(step.seat)) > 1
        ]
        self.match.go_back_to(telling[-1] if telling else 0)
        self._note_rewrite(len(self.match.steps))
        self.holds_bots = True  # Otherwise they would make the same move again at once.

    def reload(self, game: Game) -> int:
        """Goes on with other files. It gives how many of the steps so far could not be taken again."""
        before = self.match
        self.match = as_far_as_it_goes(stored_opening(game, before.opening.as_data()), before.steps)
        self._note_rewrite(0)
        self.last_failure = ""
        return len(before.steps) - len(self.match.steps)

    def _traced(self) -> list[str]:
        if self._trace is None or self._trace.rewrites != self.rewrites:
            self._trace = _Trace(self.match, self.rewrites)
        trace, self._trace = self._trace, None  # If it fails half way, it must start again.
        trace.catch_up(self.match)
        self._trace = trace
        return list(trace.lines)


class _Trace:
    def __init__(self, match: BenchMatch, rewrites: int) -> None:
        self.rewrites, self.lines, self._steps = rewrites, deque[str](maxlen=_MOST_TRACE_LINES), 0
        game, players, start, ask_always = match.opening
        self._game = TracedGame(game, players, start, ask_always, self._write, ())

    def _write(self, entry: Entry) -> None:
        self.lines.append(str(entry))

    def catch_up(self, match: BenchMatch) -> None:
        for step in match.steps[self._steps :]:
            if dealt_in(step):
                self._game.change(partial(deal, step=step))
            else:
                self._game.choose(step.option, step.seat)
        self._steps = len(match.steps)
