"""A table with a single screen. Several people pass it from hand to hand, and it is covered in between."""

from random import Random
from typing import Literal, NamedTuple

from ..base.errors import JunkRulesError, RuleError
from ..base.json_types import JsonObject
from ..seats.logs import LogEntry
from .automatic import Due
from .match import Match, Step
from .messages import Refused, read_if_given
from .opening import Bots
from .rounds import Round, only_private, topic_of
from .table import Table
from .viewers import Viewer


class Showing(NamedTuple):
    """What is on the screen.

    table: a seat's view, or with no seat a spectator's
    pass_on: the same, and that seat must give up the screen before the game goes on
    cover: only the name of the seat that is to take it
    notice: in a round that asks nothing more of that seat, their view from its start, and their private news since
    """

    stage: Literal["table", "pass_on", "cover", "notice"]
    seat: int | None


class OneScreen(Table):
    """Whoever runs it passes `showing.seat` to `receive`, and sends any `stand_in` in place of an update."""

    def __init__(self, match: Match, bots: Bots, pace: str = "normal", rng: Random | None = None) -> None:
        super().__init__(match, bots, pace, rng)
        self.present = self.people
        self._failed_save: str | None = None  # It leads to the last failure, until the game has gone on.
        self._holder = self.people[0] if len(self.people) == 1 else None  # whose secrets may be on the screen
        self._taken_at = 0  # how many steps there were when the holder took the screen
        self._round, self._was_asked = Round(), False
        self._is_at_the_open_table = False  # whether the holder took the screen outside a round
        self._before_the_round: dict[int, JsonObject] = {}  # by seat: a whole update, as it was then
        self._read: dict[int, int] = {}  # by seat: how much of their log that update has, or they have seen since
        self.showing = Showing("table", self._holder)

    def stand_in(self) -> JsonObject | None:
        stage, seat = self.showing
        if seat is None or stage not in ("cover", "notice"):
            return None
        if stage == "cover":
            return {"type": "cover", "seat": seat, "name": self.match.state.players[seat]}
        update, news = self._before_the_round[seat], [entry.text for entry in self._private_news(seat)]
        status = update["status"] | {"screen": stage, "news": news}
        return update | {"view": update["view"] | {"question": None}, "status": status}

    def status(self, seat: int | None) -> JsonObject:
        found = super().status(seat) | {"screen": self.showing.stage}
        return found | {"is_answered": False} if self._round.seats else found

    # Messages

    def receive(self, seat: int | None, message: JsonObject, now: float) -> JsonObject | None:
        stage, sort = self.showing.stage, message.get("type")
        if sort == "hand_over":
            # A second click on one button must not press the next one too.
            if (message.get("stage"), read_if_given(message, "seat", int)) == self.showing:
                self._hand_over()
            return None
        if sort == "reasons" and stage in ("cover", "notice"):
            # Those of the present would tell how the round has gone.
            return {"type": "reasons", "game": {}, "players": [{} for _ in self.bots], "cards": {}}
        if stage != "table" and (sort == "choose" or (stage != "pass_on" and sort != "save")):
            raise Refused("The screen must be passed on first.")
        return super().receive(seat, message, now)

    def _hand_over(self) -> None:
        stage, seat = self.showing
        if stage == "cover":
            self._holder, self._taken_at = seat, len(self.match.steps)
            self._is_at_the_open_table = not self._round.seats
        elif stage == "notice":
            self._leave_the_first_of_the_round()
        elif stage == "pass_on":
            self._holder = None

    def _save(self) -> str:
        """It shows every secret, but so could the browser's own tools, and a designer needs it most when stuck."""
        return self._failed_save or self.match.state.dumps()

    def _report(self, error: JunkRulesError, failing: str | None = None) -> None:
        self._failed_save = self.match.state._save_text(failing) if failing else self._failed_save

    def _take(self, step: Step, token: str | None, now: float) -> None:
        super()._take(step, token, now)
        self._failed_save = None

    def _words_for(self, error: RuleError) -> str:
        return "A rule of the game failed, and nothing has changed. Download the save from the menu, for the designer."

    # Undo and rematch

    def _voters(self, proposer: int) -> set[int]:
        return set()

    def _may_undo(self, seat: int) -> bool:
        """Only what they have chosen since they took the screen, so that nobody else's choice is lost or told."""
        is_theirs = (self.match.last_click_of(seat) or 0) >= self._taken_at and not self._round.seats
        return is_theirs and super()._may_undo(seat)

    def _note_rewrite(self, steps_kept: int) -> None:
        super()._note_rewrite(steps_kept)
        self._failed_save = None

    # Where the screen goes next

    def _is_watched(self) -> bool:
        return False

    def _next_due(self, now: float) -> Due | None:
        state, seat = self.match.state, self.match.state.player
        if len(self.people) < 2:
            return super()._next_due(now)
        if seat is None:
            self._holder, self._round = None, Round()  # Everyone looks at the result.
            self._show_the_table()
            return None
        if topic_of(state) is not None and self._holder is not None and self._is_at_the_open_table:
            self._ask_to_pass_on()  # Even a bot's answer must wait, since what follows it could tell who was asked.
            return None
        if not self._go_round():
            return None
        due = (Due(now, seat) if self.bots[seat] else None) if self._round.seats else super()._next_due(now)
        if due is None:
            self._go_to(seat)
        elif not self._round.seats or self.is_stuck:
            self._show_the_table()
        return due

    def _go_round(self) -> bool:
        """Gives whether the round has come to the seat that is asked, or is over."""
        state = self.match.state
        while True:
            was_going_round, self._round = bool(self._round.seats), self._round.brought_up_to(state)
            if self._round.seats and not was_going_round:
                self._note_the_start_of_a_round()
            if (leaving := self._round.seat_to_leave(state)) is None:
                return True
            if not self.bots[leaving] and leaving != self._holder:
                self.showing = Showing("cover", leaving)
                return False
            if not self.bots[leaving] and (self._private_news(leaving) or not self._was_asked):
                self.showing = Showing("notice", leaving)
                return False
            self._leave_the_first_of_the_round()

    def _note_the_start_of_a_round(self) -> None:
        """All in the round are shown the same moment, so none can tell whether the one who is asked came before."""
        self._before_the_round = {seat: Viewer(seat).update(self) or {} for seat in self.people}
        self._read = {seat: len(self.match.state.log(seat)) for seat in self.people}

    def _leave_the_first_of_the_round(self) -> None:
        self._round, self._holder, self._was_asked = self._round.moved_on(), None, False

    def _private_news(self, seat: int) -> list[LogEntry]:
        state = self.match.state
        return only_private(state, state.log(seat, self._read[seat])) if self._round.is_secret else []

    def _go_to(self, seat: int) -> None:
        """For a question that this person must answer."""
        if self._holder == seat:
            self._was_asked = bool(self._round.seats)
            self._show_the_table()
        elif self._holder is None:
            self.showing = Showing("cover", seat)
        else:
            self._ask_to_pass_on()

    def _show_the_table(self) -> None:
        self.showing = Showing("table", self._holder)
        if self._holder is not None:
            self._read[self._holder] = len(self.match.state.log(self._holder))

    def _ask_to_pass_on(self) -> None:
        self._show_the_table()
        self.showing = Showing("pass_on", self._holder)
