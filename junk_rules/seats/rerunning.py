"""Makes a sample for a seat that is not being asked.

To deal again is not enough then. The open question was worked out from the true cards, and who is asked may itself be
a secret. So the game goes back to the last thing that the seat noticed, and runs again. Just as that thing happens,
the cards are dealt again under the running rules, which then come to a question of their own. If the seat could tell
the result from the real game, as when a choice has become forced, another deal is tried.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple, SupportsIndex

from ..base import limits
from ..base.errors import RuleError, UsageError
from ..engine import at_once, journal
from ..engine.driver import Decision, WithChance, answer, chooser_and_key, run
from ..engine.in_force import enrol_all
from ..engine.machine import Machine
from ..engine.sight import is_secret, knows_variable
from ..engine.tape import TapeRanOut
from . import redrawing
from .noticing import notices
from .sampling import Deal, Dealer
from .views import phases_seen
from .waiting import waiting_for

_MOST_ANSWERS_TRIED = 40


class Step(NamedTuple):
    """From one question to the next. With no key, it is from the start of a game to its first question."""

    before: Machine
    key: Decision | None

    @property
    def seat(self) -> int | None:
        return chooser_and_key(self.before, self.key)[0]

    @property
    def choice(self) -> at_once.Answer | None:
        """The key without any explicit chance."""
        return self.key.choice if isinstance(self.key, WithChance) else self.key


class _Tripwire(list[journal.Entry]):
    """A journal that calls a function once, as soon as the machine has made so many records."""

    def __init__(self, machine: Machine, records: int, trip: Callable[[], None]) -> None:
        super().__init__()
        self._machine, self._records, self._trip = machine, records, trip

    def append(self, entry: journal.Entry) -> None:
        super().append(entry)
        self.look()

    def insert(self, index: SupportsIndex, entry: journal.Entry) -> None:
        super().insert(index, entry)
        self.look()

    def look(self) -> None:
        if self._machine.recorded == self._records:
            self._trip()


def _outward(machine: Machine, seat: int) -> object:
    """What a seat can see that the journal leaves out."""
    known = [value for slot, value in enumerate(machine.variables) if knows_variable(machine, seat, slot)]
    return known, phases_seen(machine, seat), waiting_for(machine, seat), machine.question is None


class _Run(NamedTuple):
    after: Machine
    noticed: list[journal.Record]
    # How many records the machine had made when the seat last noticed one, or when a secret variable was last set.
    settled_at: int


class Rerunner:
    """`steps_back` gives the steps that led to the dealer's position, the last one first."""

    def __init__(self, dealer: Dealer, steps_back: Iterable[Step]) -> None:
        self._dealer, self._seat = dealer, dealer.seat
        for step in steps_back:
            self._step, self._true = step, self._play(step.before.clone(), step.key)
            is_own = step.seat in (None, self._seat)
            if (
                is_own
                or self._true.noticed
                or _outward(step.before, self._seat) != _outward(self._true.after, self._seat)
            ):
                return
        raise UsageError(
            "This state has no past, so until something happens it has samples only for a seat that is asked."
        )

    def _play(self, machine: Machine, key: Decision | None) -> _Run:
        start, was_secret = machine.recorded, is_secret(machine)
        answer(machine, key)
        layout, noticed, settled_at = machine.program.layout, [], start
        for count, record in enumerate(machine.records(start), start + 1):
            was_secret = (
                record.is_secret
                if type(record) is journal.Veiled
                else was_secret and type(record) is not journal.LaidOut
            )
            if notices(layout, self._seat, record, was_secret):
                noticed.append(record)
            if type(record) is journal.VariableSet or (noticed and noticed[-1] is record):
                settled_at = count
        return _Run(machine, noticed, settled_at)

    @cached_property
    def _keys(self) -> list[Decision | None]:
        """The answers that the seat could not tell from the one that was given."""
        before, true_key = self._step
        is_out_of_order = isinstance(self._step.choice, at_once.AnswerOf)
        if self._step.seat in (None, self._seat) or is_out_of_order or not before.question:
            return [true_key]
        keys: list[Decision | None] = [
            true_key._replace(choice=key) if isinstance(true_key, WithChance) else key
            for key in before.question.offered
        ]
        keys = keys[:: len(keys) // _MOST_ANSWERS_TRIED + 1]
        return [key for key in keys if self._looks_true(before.clone(), key)] or [true_key]

    def _looks_true(self, machine: Machine, key: Decision | None) -> _Run | None:
        try:
            tried = self._play(machine, key)
        except (RuleError, TapeRanOut):
            return None
        is_alike = _outward(tried.after, self._seat) == _outward(self._true.after, self._seat)
        return tried if is_alike and tried.noticed == self._true.noticed else None

    def _starting_point(self, rng: Random) -> tuple[Step, int]:
        """Where the seat could not tell, another's answer is made afresh, and those given at once are dropped."""
        before, key = self._step.before.clone(), self._keys[int(rng.random() * len(self._keys))]
        if not self._true.noticed:
            redrawing.forget_answers(before, self._seat)
        if key == self._step.key and before.at_once == self._step.before.at_once:
            return self._step, self._true.settled_at
        tried = self._looks_true(before.clone(), key)
        return (Step(before, key), tried.settled_at) if tried else (self._step, self._true.settled_at)

    def attempts(self, rng: Random) -> Iterator[tuple[Machine, bool]]:
        """Each comes with whether the seat has noticed nothing new, and sees all else as it was."""
        for _ in range(limits.SAMPLE_TRIES):
            deal = self._dealer.deal(rng)
            try:
                machine = self._run_with(deal, *self._starting_point(rng), Random(rng.random()))
            except RuleError:  # The rules may never come to such a position.
                continue
            yield (
                machine,
                not self._has_noticed(machine) and _outward(machine, self._seat) == _outward(deal.machine, self._seat),
            )

    def sample(self, rng: Random) -> Machine:
        """If no deal will do, the last is taken. The game has then gone on a little further in it."""
        machine = None
        for machine, is_alike in self.attempts(rng):
            if is_alike:
                return machine
        return machine or self._dealer.deal(rng).machine

    def _has_noticed(self, machine: Machine) -> bool:
        was_secret = False
        for record in machine.records():
            if isinstance(record, (journal.Sampled, journal.Veiled)):
                was_secret = record.is_secret
            elif notices(machine.program.layout, self._seat, record, was_secret):
                return True
        return False

    def _run_with(self, deal: Deal, step: Step, settled_at: int, rng: Random) -> Machine:
        machine, first_record = step.before.clone(), list[journal.Sampled]()

        def deal_again() -> None:
            self._install(deal, machine)
            first_record.append(replace(deal.record, is_secret=is_secret(machine)))

        machine.face = machine.face.copy()
        machine.journal = tripwire = _Tripwire(machine, settled_at, deal_again)
        tripwire.look()
        answer(machine, step.choice if first_record else step.key)  # After the new deal, chance goes by its seed.
        # The names of running routines could not be reached until now, when they have paused.
        redrawing.follow_faces_in_names(machine, deal.record.face_went_to, self._true.after)
        redrawing.redraw_unread(machine, self._seat, rng)
        if at_once.is_gathering(machine):  # The questions that were open already came from the true cards.
            redrawing.forget_answers(machine, self._seat)
            if not at_once.gather(machine, run):
                run(machine)
        machine.journal, machine.archive = [*first_record, *machine.entries(settled_at)], None
        machine.times_asked = deal.machine.times_asked
        return machine

    def _install(self, deal: Deal, machine: Machine) -> None:
        """Running routines hold the machine's lists, so these are changed in place. No card has moved since."""
        dealer, dealt = self._dealer, deal.machine
        dealer.clear(machine)
        machine.face[:], machine.provenance, machine.copies = dealt.face, dealt.provenance.copy(), dealt.copies
        for hand in dealer.hands:
            machine.zones[hand] = dealt.zones[hand]
        enrol_all(machine, dealer.with_rules)
        for slot in (
            *machine.program.layout.secret_slots,
            *(slot for slot, _ in deal.repointed if isinstance(slot, int)),
        ):
            machine.variables[slot] = dealt.variables[slot]
        if deal.repointed:
            machine.card_variables, machine.board = dict(dealt.card_variables), dealt.board
        machine.seed, machine.draws, machine.fixed_chance, machine.tape = dealt.seed, 0, None, None
        redrawing.follow_faces_in_lasting_rules(machine, deal.record.face_went_to)
