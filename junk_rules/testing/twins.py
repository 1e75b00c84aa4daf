"""Plays two worlds side by side that one seat cannot tell apart, to see whether the rules let it."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from ..base.json_types import JsonObject
from ..engine import journal, probes
from ..engine.at_once import AnswerOf, open_questions, still_on_offer
from ..engine.driver import answer
from ..engine.in_force import enrol_all, withdraw_all
from ..engine.machine import Copies, Given, Machine
from ..engine.sight import knows_variable
from ..explain.inspector import Inspector
from ..model import statements as stmt
from ..seats.asked import prompt_text
from ..seats.knowledge import Knowledge
from ..seats.logs import LogEntry, Narrator
from ..seats.options import Option, Options
from ..seats.sampling import Dealer
from ..seats.views import table_view


class Reply(NamedTuple):
    """An answer in the real game. The same cards are chosen in its twin, whatever their faces are there."""

    seat: int
    prompt: int
    given: Given


class World:
    """A game on a program with probes, and what one seat gets of its latest step."""

    def __init__(
        self, inspector: Inspector, options: Options, machine: Machine, knowledge: Knowledge, recorded: int
    ) -> None:
        """`knowledge` is the seat's after so many records."""
        self.machine, self.seat, self._options = machine, knowledge.seat, options
        self._narrator = Narrator(inspector.program, options.names, self.seat)
        self._narrator.skip_to(recorded, knowledge, machine.cause)
        self.news: list[LogEntry] = []
        self.statements: list[stmt.Statement] = []  # that ran in the latest step
        self.view: JsonObject = {}
        inspector.observe(machine, self._note)

    def _note(self, machine: Machine, note: probes.Note) -> None:
        if machine is self.machine and type(note) is probes.Reached:
            self.statements.append(note.spot.statement)

    def step(self, reply: Reply | None) -> bool:
        """With no reply, it runs to the first question. It gives False if the reply does not fit this world."""
        machine, self.statements = self.machine, []
        if reply is None:
            answer(machine, None)
        else:
            # In the twin another seat may be asked, unknown to this one.
            question = open_questions(machine).get(reply.seat) or machine.question
            if (
                not question
                or question.prompt != reply.prompt
                or (question.seat == self.seat) != (reply.seat == self.seat)
            ):
                return False
            if (key := still_on_offer(machine, question, reply.given)) is None:
                return False
            answer(machine, key if question is machine.question else AnswerOf(question.seat, key))
        self.news = self._narrator.catch_up(machine)
        self._narrator.knowledge.settle()
        self.view = table_view(machine, self._options.names, self._narrator.knowledge)
        return True

    def question(self) -> tuple[str, Sequence[Option]] | None:
        """The seat's own prompt and options."""
        question = open_questions(self.machine).get(self.seat)
        if question is None:
            return None
        return prompt_text(self.machine, question, self._options.names), self._options.offered(question)

    def sample(self) -> Machine:
        return Dealer(self.machine, self._narrator.knowledge).deal(Random(0)).machine


def with_other_secrets(first: Machine, last: Machine, knows: Knowledge, unseen: set[int], rng: Random) -> Machine:
    """A twin of `first`, in which all is different that the seat does not come to know on the way to `last`.

    `knows` is its knowledge there, and `unseen` are the cards that it has not known at any time in between.
    """
    unknown = knows.copy()
    unknown.pools = {card: pool for card, pool in knows.pools.items() if card in unseen}
    if last.provenance:  # A card that was created on the way is created in the twin too, with the same face.
        unknown.pools = {card: pool for card, pool in unknown.pools.items() if card < len(first.face) - 1}
    dealt, twin = Dealer(last, unknown).deal(rng).machine, first.clone()
    dealt_again = list(unknown.pools)
    changed = [card for card in dealt_again if dealt.face[card] != first.face[card]]
    withdraw_all(twin, set(changed))
    twin.face, twin.copies = twin.face.copy(), dealt.copies
    for card in changed:
        twin.face[card] = dealt.face[card]
        twin.journal.append(journal.FaceChanged(card, dealt.face[card], borrowed=False))
    if twin.provenance:  # It has other cards than `last` has, so it needs copies of its own.
        twin.copies = Copies()
        for card in dealt_again:
            twin.provenance[card] = dealt.provenance[card]
        for card in sorted(chain.from_iterable(twin.zones)):
            twin.copies[twin.own_faces.get(card, twin.face[card])] += (card,)
    enrol_all(twin, changed)
    for slot in twin.program.layout.secret_slots if first.question else ():  # Until then, they have their defaults.
        if not (knows_variable(first, knows.seat, slot) or knows_variable(last, knows.seat, slot)):
            twin.variables[slot] = dealt.variables[slot]
    return twin
