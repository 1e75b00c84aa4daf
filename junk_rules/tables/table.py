"""A table: who sits where, what they ask of it, and what that changes.

It is told the time, and never waits. Whoever runs it calls `advance` when the time that it gave has come, stores what
`take_changes` gives, and only then sends out updates.
"""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ..base.errors import IllegalChoice, JunkRulesError, RuleError, SaveError
from ..base.json_types import JsonObject
from ..seats.asked import Identity
from ..seats.knowledge import Knowledge
from .automatic import Autopilot, Due
from .kept_views import KeptViews
from .match import Match, Step
from .messages import Refused, read, read_one_of
from .opening import Bots
from .passing import Stopping, stoppings_in
from .proposals import WISHES, Proposal
from .reasons import reasons_for
from .timing import PACES

_MOST_STEPS_AT_A_TIME = 100


class Changes(NamedTuple):
    """Since they were last taken. The steps replace all from number `first` on."""

    record: JsonObject | None  # all about the table but its steps, if that has changed
    first: int
    steps: list[Step]


class Failure(NamedTuple):
    """For the host alone, since it may name hidden cards."""

    message: str
    save: str | None


class Table:
    def __init__(self, match: Match, bots: Bots, pace: str = "normal", rng: Random | None = None) -> None:
        self.match, self.bots, self.pace = match, bots, pace
        self.stopping: list[Stopping] = ["usually"] * len(bots)
        self.present: Collection[int | None] = ()  # the seats that someone has open. None is for spectators
        self.proposal: Proposal | None = None
        self.is_stuck = False  # whether a move that no person makes has failed
        self.rewrites = 0  # how often anything has been taken back, so that logs had to start afresh
        self.last_failure = ""
        self._failures: list[Failure] = []  # that the host has yet to take
        self._views = KeptViews()
        self._autopilot = Autopilot(bots, rng or Random())
        self._steps_stored, self._has_news_to_store = len(match.steps), False

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.bots) if name is None]

    # Storing

    def record(self) -> JsonObject:
        game_id, undos = self.match.state._identity
        kept = {"bots": self.bots, "stopping": self.stopping, "pace": self.pace, "game_id": game_id, "undos": undos}
        return {"opening": self.match.opening.as_data(), **kept}

    def take_up(self, record: JsonObject) -> None:
        """The rest of a `record`, for a table that has been made from its opening, bots and steps."""
        self.stopping, self.pace = list(record["stopping"]), record["pace"]
        self.match.state._identity = Identity(record["game_id"], record["undos"])

    def take_changes(self) -> Changes | None:
        first, steps = self._steps_stored, self.match.steps
        if first == len(steps) and not self._has_news_to_store:
            return None
        changes = Changes(self.record() if self._has_news_to_store else None, first, steps[first:])
        self._steps_stored, self._has_news_to_store = len(steps), False
        return changes

    def take_failures(self) -> list[Failure]:
        failures, self._failures = self._failures, []
        return failures

    # What each seat is shown

    def knowledge(self, seat: int | None) -> Knowledge:
        return self.match.state._knowledge(self.match.state._checked(seat))

    def view(self, seat: int | None) -> JsonObject:
        state, knowledge = self.match.state, self.knowledge(seat)
        try:
            return self._views.view(state, knowledge)
        except RuleError as error:  # Only a `show` line can fail here, and the game can do without those.
            self._report(error)
            return state._view(knowledge, with_notes=False)

    def status(self, seat: int | None) -> JsonObject:
        """All that is not about the game itself. Another's setting for being stopped is not in it."""
        state = self.match.state
        found: JsonObject = {
            "bots": self.bots,
            "present": [each in self.present for each in range(len(self.bots))],
            "pace": self.pace,
            "proposal": self.proposal and self.proposal.as_data(),
            "is_stuck": self.is_stuck,
        }
        if seat is not None:
            is_answered = seat in state.waiting and self._autopilot.answers_for(state, seat, self.stopping[seat])
            found |= {"stopping": self.stopping[seat], "is_answered": bool(is_answered) and not self._is_held()}
            found["may_undo"] = self._may_undo(seat)
        return found

    def _may_undo(self, seat: int) -> bool:
        return not self.match.state.is_over and self.match.last_click_of(seat) is not None

    # Messages

    def receive(self, seat: int | None, message: JsonObject, now: float) -> JsonObject | None:
        """Gives the reply, if there is one besides the next update."""
        sort = read(message, "type", str)
        if sort == "reasons":
            return {"type": "reasons", **reasons_for(self.match.state, self.knowledge(seat))}
        if sort == "save":
            return {"type": "save", "text": self._save()}
        if sort not in ("choose", "stopping", "pace", "propose", "vote"):
            raise Refused("This table knows no such message.")
        if seat is None:
            raise Refused("A spectator can only watch.")
        if sort == "choose":
            self._choose(seat, read(message, "option", str), read(message, "token", str), now)
        elif sort == "stopping":
            self.stopping[seat] = read_one_of(message, "value", stoppings_in(self.match.state))
            self._has_news_to_store = True
        elif sort == "pace":
            self.pace, self._has_news_to_store = read_one_of(message, "value", PACES), True
        elif sort == "propose":
            self._propose(Proposal(read_one_of(message, "wish", WISHES), seat, self._voters(seat)))
        else:
            self._vote(seat, read(message, "agree", bool))
        return None

    def _save(self) -> str:
        if not self.match.state.is_over:
            raise Refused("A save shows every secret, so there is none until the game is over.")
        try:
            return self.match.state.dumps()
        except SaveError as error:
            raise Refused(str(error)) from None

    def _choose(self, seat: int, option_id: str, token: str, now: float) -> None:
        try:
            self._take(Step(seat, option_id, was_clicked=True), token, now)
        except IllegalChoice:  # Its own words could tell who is being asked.
            raise Refused("That is no longer on offer.") from None
        except RuleError as error:
            self._report(error, option_id)
            raise Refused(self._words_for(error)) from None
        self.proposal, self.is_stuck = None, False

    def _words_for(self, error: RuleError) -> str:
        return "A rule of the game failed, and nothing has changed. Choose something else, or undo."

    def _take(self, step: Step, token: str | None, now: float) -> None:
        options = self.match.state.options_for(step.seat)
        is_a_pass = any(option.id == step.option and option.kind == "pass" for option in options)
        self.match.take(step, token)
        self._autopilot.note_step(self.match.state, step, is_a_pass, self.pace, now)

    def _report(self, error: JunkRulesError, failing: str | None = None) -> None:
        if str(error) != self.last_failure:
            state, self.last_failure = self.match.state, str(error)
            self._failures.append(Failure(str(error), state._start and state._save_text(failing)))

    # Undo and rematch

    def _voters(self, proposer: int) -> set[int]:
        return set(self.people) - {proposer}

    def _propose(self, proposal: Proposal) -> None:
        if self.proposal and self.proposal.is_open:
            raise Refused("Something else is being decided.")
        if proposal.wish == "rematch" and not self.match.state.is_over:
            raise Refused("This game is not over.")
        if proposal.wish == "undo" and not self._may_undo(proposal.by):
            raise Refused("You have no choice to take back.")
        self.proposal = proposal
        self._act_if_agreed(proposal)

    def _vote(self, seat: int, agrees: bool) -> None:
        proposal = self.proposal
        if not (proposal and proposal.is_open):
            raise Refused("Nothing is being decided.")
        if agrees:
            proposal.undecided.discard(seat)
            self._act_if_agreed(proposal)
        elif seat == proposal.by:
            self.proposal = None
        else:
            proposal.refused_by = seat

    def _act_if_agreed(self, proposal: Proposal) -> None:
        if proposal.undecided:
            return
        self.proposal = None
        if proposal.wish == "rematch":
            self._rematch()
            return
        self.match.go_back_to(self.match.last_click_of(proposal.by) or 0)
        self._note_rewrite(len(self.match.steps))
        self._autopilot.left_to_answer = proposal.by

    def _rematch(self) -> None:
        try:
            self.match = type(self.match)(self.match.opening.with_a_new_seed())
        except RuleError as error:
            self._report(error)
            raise Refused("A rule of the game failed as the new game was being set up.") from None
        self._note_rewrite(0)

    def _note_rewrite(self, steps_kept: int) -> None:
        self._steps_stored, self._has_news_to_store = min(self._steps_stored, steps_kept), True
        self.is_stuck, self.proposal = False, None
        self._autopilot.start_afresh()
        self._show_all_afresh()

    def _show_all_afresh(self) -> None:
        self.rewrites += 1
        self._views = KeptViews()

    # Moves that no person makes

    def _is_held(self) -> bool:
        return self.is_stuck or bool(self.proposal and self.proposal.is_open)

    def _is_watched(self) -> bool:
        """Whether anyone could learn something from how long a person takes."""
        return len(self.people) > 1 or None in self.present

    def _next_due(self, now: float) -> Due | None:
        return self._autopilot.next_due(self.match.state, self.stopping, self.people, self._is_watched(), now)

    def advance(self, now: float) -> float | None:
        """Makes the moves that are due. It gives the time at which the next is, or None if it waits for a person."""
        for _ in range(_MOST_STEPS_AT_A_TIME):
            state, people = self.match.state, self.people
            due = self._next_due(now)
            if due is None or self._is_held():
                return None
            if due.time > now:
                return due.time
            option_id = None
            try:
                answer = self._autopilot.answers_for(state, due.seat, self.stopping[due.seat])
                option_id = answer.id if answer and due.seat in people else self._autopilot.bots_choice(state, due.seat)
                self._take(Step(due.seat, option_id, was_clicked=False), None, now)
            except JunkRulesError as error:
                self._report(error, option_id)
                self.is_stuck = True
        return now
