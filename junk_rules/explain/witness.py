"""Keeps the table as it stood whenever a rule could have applied, so that a failure can be explained afterwards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..engine import probes
from ..engine.at_once import is_gathering, rehearse
from ..engine.driver import run
from ..engine.machine import Machine
from ..model import statements as stmt
from ..model.expressions import Event
from ..model.kinds import NONE
from ..model.symbols import Phrase
from .inspector import Inspector
from .moment import Moment
from .telling import event_name

Question = stmt.ChooseOne | stmt.ChooseSeveral | stmt.Menu | stmt.May | stmt.Offer
# A long scenario reads some values thousands of times. So many of each occasion are enough to explain it.
_MOST_OF_EACH = 300
_MOST_PHRASES = 25


class Sighting(NamedTuple):
    moment: Moment
    note: probes.Note


class Witness:
    """An observer of one machine."""

    def __init__(self, inspector: Inspector, machine: Machine, players: Sequence[str]) -> None:
        self._inspector, self._machine, self._players = inspector, machine, players
        self._seen = Counter[object]()
        self._first_recent, self._hears_copies = 0, False
        self._done: dict[Event, None] = {}
        self.sightings: list[Sighting] = []

    def __call__(self, machine: Machine, note: probes.Note) -> None:
        if type(note) is probes.Reached and isinstance(call := note.spot.statement, stmt.Do):
            self._done[call.call.event] = None
        if (machine is self._machine or self._hears_copies) and self._is_worth_keeping(note):
            self.sightings.append(Sighting(Moment(self._inspector, machine, self._players), note))

    def _is_worth_keeping(self, note: probes.Note) -> bool:
        occasion: object
        match note:
            case probes.Hearing():
                occasion = note.hook
            case probes.Reading():
                occasion = note.target, note.arguments
            case probes.Offering():
                occasion = note.windows, self._first_recent
            case probes.Fired():
                occasion = note.rule
            case probes.ModifierApplied() | probes.WorkedOut() if note.card != NONE:
                occasion = note
            case probes.Reached() if isinstance(note.spot.statement, Question | stmt.Lasting | stmt.Cancel):
                occasion = note.spot, self._first_recent
            case _:
                return False
        self._seen[occasion] += 1
        return self._seen[occasion] <= _MOST_OF_EACH

    def phrases_done(self) -> list[str]:
        """Those that a card could listen to, in the order in which each was first done."""
        names = [f"`{event_name(each)}`" for each in self._done if not (isinstance(each, Phrase) and each.private)]
        return names if len(names) <= _MOST_PHRASES else [*names[:_MOST_PHRASES], "more"]

    def hear_open_question(self) -> None:
        """A question that is asked at once comes of a rehearsal, which is done again now to see how it came about."""
        machine = self._machine
        if machine.at_once and machine.question and is_gathering(machine):
            self.start_afresh()
            self._hears_copies = True
            rehearse(machine, machine.at_once, machine.question.seat, run)
            self._hears_copies = False

    def start_afresh(self) -> None:
        """What comes after this is `recent`."""
        self._first_recent = len(self.sightings)

    @property
    def recent(self) -> list[Sighting]:
        """A choice with `such that` counts for as long as its picks go on."""
        question, recent = self._machine.question, self.sightings[self._first_recent :]
        if question and question.picked:
            for sighting in reversed(self.sightings):
                note = sighting.note
                if isinstance(note, probes.Reached) and isinstance(choice := note.spot.statement, stmt.ChooseSeveral):
                    return [sighting, *recent] if choice.such_that else recent
        return recent
