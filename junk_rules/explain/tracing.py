"""Follows a probed program, and tells what it does as an indented story."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from ..base.diagnostics import Span
from ..base.errors import RuleError
from ..base.text import printable
from ..engine import probes
from ..engine.leaving import event_depth, phase_depth
from ..engine.machine import Machine
from ..model import statements as stmt
from ..model.declarations import CardDef
from ..model.kinds import NONE
from ..model.symbols import Phrase
from . import occasions, telling
from .cuts import first_lost
from .inspector import Inspector
from .moment import Moment, Names
from .places import heading, heading_of, place, quoted
from .readings import source, title
from .telling import Told
from .verdicts import Held, Hurdle, Verdict, is_for_another

# "step" is a phrase, a rule that fires or a choice. "detail" is how a condition or another value came out.
Sort = Literal["step", "change", "detail", "passed over", "cut off"]


class Entry(NamedTuple):
    """One line of a trace. `card` is whose code is running, and `is_own` whether the line is written on it."""

    depth: int
    sort: Sort
    text: str
    at: Span | None
    card: CardDef | None
    is_own: bool

    def __str__(self) -> str:
        origin = [self.card.name] if self.card else []
        origin += [place(self.at)] if self.at else []
        return printable("  " * self.depth + self.text + f"  [{', '.join(origin)}]" * bool(origin))


@dataclass
class _Frame:
    """Something that has begun and not yet returned: a phrase, a `run`, the rules of a hook, or a rule's body."""

    under_way: int  # how much was under way as it began. To leave anything of that is to leave this too
    card: int
    depth: int  # of the lines within it
    is_wanted: bool  # whether it is, or lies within, the code of a card that the trace is narrowed to
    spot: probes.Spot | None = None  # the statement that it has come to
    unheard: list[tuple[Held, Verdict]] = field(default_factory=list)  # of a hook: the rules that have not fired


class Tracer:
    """An observer of one machine. With `only`, it keeps to those cards, and also says why they are not offered."""

    def __init__(
        self,
        inspector: Inspector,
        machine: Machine,
        players: Sequence[str],
        write: Callable[[Entry], None],
        only: Collection[CardDef] = (),
    ) -> None:
        self._inspector, self._machine, self._players = inspector, machine, players
        self._write, self._only = write, only
        self._frames = [_Frame(NONE, NONE, 0, not only)]
        self._records_told = machine.recorded
        self._card_variables = dict(machine.card_variables)  # as they stood at the last note
        self._last_told: dict[object, str] = {}  # so that a value which is read again and again is told as it changes

    def __call__(self, machine: Machine, note: probes.Note) -> None:
        if machine is self._machine:
            self.catch_up()
            with suppress(RuleError):  # The rule itself is about to fail in the same way, and will say so.
                self._take(note)

    def catch_up(self) -> None:
        """Tells the changes that have been made since the last note."""
        self.__dict__.pop("_now", None)
        if self._machine.recorded > self._records_told:
            records, self._records_told = list(self._machine.records(self._records_told)), self._machine.recorded
            for record in records:
                if told := telling.of_record(self._now, record):
                    self._tell("change", told)
                for told in telling.of_resets(self._now, record, self._card_variables):
                    self._tell("change", told)
        self._card_variables = dict(self._machine.card_variables)

    def chose(self, seat: int, prompt: str, label: str, cards: Collection[str] = ()) -> None:
        """The driver of the game tells of each answer, just before it is given. `cards` are the names in it."""
        self.catch_up()
        if self._frames[-1].is_wanted or any(card.name in cards for card in self._only):
            self._add("step", f'{self._players[seat]} chooses "{label}" ({prompt})')

    @cached_property
    def _now(self) -> Moment:
        return Moment(self._inspector, self._machine, self._players)

    def _take(self, note: probes.Note) -> None:
        match note:
            case probes.Reached():
                self._reach(note)
            case probes.Returned():
                self._pop()
            case probes.Hearing():
                self._hear(note)
            case probes.Fired():
                self._fire(note)
            case probes.Offering() | probes.Reading() if self._only:
                for subject in occasions.of_cards(self._now, self._only, note):
                    verdict = occasions.judge(self._now, subject, note)
                    if verdict.hurdle not in (Hurdle.OCCASION, Hurdle.PLAYER) and not is_for_another(
                        subject.rule, verdict
                    ):
                        self._pass_over(subject, verdict, unless_told=True)
            case probes.ModifierApplied() if not self._only or self._is_wanted(note.card):
                self._modify(note)
            case probes.WorkedOut() if isinstance(note.formula.header.holder, CardDef) and self._is_wanted(note.card):
                header, value = note.formula.header, note.formula.value
                text = f"{header.title} is {self._now.words(value.kind, note.value)}, from {quoted(value.at)}"
                self._tell_if_new((note.formula, note.card), text, value.at, note.card)

    def _modify(self, applied: probes.ModifierApplied) -> None:
        rule, card, arguments, before, after = applied
        if before != after or self._only:
            kind, named = rule.amount.kind, title(self._now, rule.target, arguments)
            old, new = self._now.words(kind, before), self._now.words(kind, after)
            text = f"{named} is modified: {old} -> {new}" if before != after else f"{named} is left at {old}"
            self._tell_if_new((rule, card, arguments), text, rule.header.at, card)

    # Writing

    def _is_wanted(self, *cards: int) -> bool:
        faces, face = self._inspector.program.layout.faces, self._machine.face
        return any(faces[face[card]].card in self._only for card in cards)

    def _add(self, sort: Sort, text: str, at: Span | None = None, card: int | None = None) -> None:
        """By default a line is of the statement that is running. With a card, it is of one of that card's rules."""
        frame, is_own = self._frames[-1], card is not None
        if card is None:
            card, spot = frame.card, next((each.spot for each in reversed(self._frames) if each.spot), None)
            at = at or (spot.statement.at if spot else None)
            is_own = spot is not None and spot.routine.header.holder is not None
        found = self._inspector.program.layout.faces[self._machine.face[card]].card
        self._write(Entry(frame.depth, sort, text, at, found, is_own))

    def _tell(self, sort: Sort, told: Told) -> bool:
        is_told = self._frames[-1].is_wanted or self._is_wanted(*told.cards)
        if is_told:
            self._add(sort, told.text)
        return is_told

    def _tell_if_new(self, key: object, text: str, at: Span, card: int, sort: Sort = "detail") -> None:
        if self._last_told.get(key) != text:
            self._last_told[key] = text
            self._add(sort, text, at, card)

    def _pass_over(self, subject: Held, verdict: Verdict, unless_told: bool = False) -> None:
        key = subject.rule, self._machine.place[subject.card], self._machine.face[subject.card]  # Copies share it.
        if verdict.applies or not unless_told:
            self._last_told.pop(key, None)
        if not verdict.applies:
            text = f"passed over {heading_of(subject.rule)}: {verdict.reason}"
            self._tell_if_new(key, text, verdict.at, subject.card, "passed over")

    # Frames

    def _push(self, card: int, indents: bool) -> _Frame:
        outer = self._frames[-1]
        is_wanted = outer.is_wanted or self._is_wanted(card)
        self._frames.append(_Frame(len(self._machine.under_way), card, outer.depth + indents, is_wanted))
        return self._frames[-1]

    def _pop(self) -> None:
        for subject, verdict in self._frames[-1].unheard:
            self._pass_over(subject, _forestalled(verdict) if verdict.applies else verdict)
        if len(self._frames) > 1:
            self._frames.pop()

    def _hear(self, hearing: probes.Hearing) -> None:
        frame, now = self._push(self._frames[-1].card, indents=False), self._now
        subjects = occasions.listening(now, hearing) if frame.is_wanted else []
        subjects += [each for each in occasions.of_cards(now, self._only, hearing) if each not in subjects]
        frame.unheard = [(subject, occasions.judge(now, subject, hearing)) for subject in subjects]

    def _fire(self, fired: probes.Fired) -> None:
        rule, you, card = fired
        outer = self._frames[-1]
        outer.unheard = [each for each in outer.unheard if each[0][:2] != (rule, card)]
        is_told = outer.is_wanted or self._is_wanted(card)
        if is_told:
            replaces = isinstance(rule, stmt.Trigger) and rule.timing == "instead of"
            verb = "takes" if isinstance(rule, stmt.Action) else "replaces it by" if replaces else "fires"
            who = self._now.player_words(you) if isinstance(rule, stmt.Action) else source(self._now, card)
            self._add("step", f"{who} {verb} {heading_of(rule)}", rule.header.at, card)
        self._push(card, indents=is_told)

    # Statements

    def _reach(self, reached: probes.Reached) -> None:
        spot, node, frame = reached.spot, reached.spot.statement, self._frames[-1]
        frame.spot, frame.card, names = spot, reached.card, dict(zip(spot.reads, reached.values, strict=True))
        # A game's own procedure has far too many conditions to tell. Those on cards and in expansions are the author's.
        in_detail = frame.is_wanted and (spot.routine.header.holder is not None or node.at.layer > 0)
        match node:
            case stmt.Do() | stmt.Run() | stmt.RunPending():
                self._call(node, names, in_detail)
            case stmt.Assign() | stmt.ChangeArgument():
                told, changes = telling.of_assignment(self._now, node, names)
                if changes or in_detail:
                    self._tell("change" if changes else "detail", told)
            case stmt.ChooseOne() | stmt.ChooseSeveral() if frame.is_wanted:
                self._tell("detail", telling.of_question(self._now, node, names))
            case stmt.InPhase() if frame.is_wanted:
                self._add("step", f"phase `{node.phase.name}` begins")
            case stmt.EndPhase():
                self._leave(node, phase_depth(self._machine, self._inspector.model.phases.index(node.phase)))
            case stmt.Cancel():
                self._leave(node, event_depth(self._machine))
            case stmt.Finish() | stmt.StartOver():
                self._tell("step", Told(heading(node.at)))
                del self._frames[1:]
            case _ if in_detail:
                for text, value in telling.of_detail(self._now, node, names):
                    self._add("detail", text, value.at if value else None)

    def _call(self, node: stmt.Do | stmt.Run | stmt.RunPending, names: Names, in_detail: bool) -> None:
        """Whatever happens here, a frame is pushed, since the program will tell when the call has returned."""
        card, is_told = self._frames[-1].card, False
        try:
            if isinstance(node, stmt.RunPending):
                effect = self._now.value(node.card, names)
                card = self._machine.provenance[effect].source
                text = (
                    f"{self._now.card_words(effect)} resolves"
                    if effect in self._machine.pending
                    else "nothing resolves"
                )
                is_told = self._tell("step", Told(text, [card]))
            elif isinstance(node, stmt.Run):
                card = self._now.value(node.effect.card, names)
                has_one = self._now.value(node.effect, names)
                text = f"{self._now.card_words(card)}{' runs its' if has_one else ' has no'} `{node.effect.field.name}`"
                is_told = bool(has_one or in_detail or self._only) and self._tell("step", Told(text, [card]))
            elif isinstance(node.call.event, Phrase):
                is_told = self._tell("step", telling.of_call(self._now, node.call, names))
            elif in_detail:
                for text, _ in telling.of_detail(self._now, node, names):
                    self._add("detail", text)
        finally:
            self._push(card, indents=is_told)

    def _leave(self, node: stmt.EndPhase | stmt.Cancel, depth: int) -> None:
        """Tells what an `end` or a `cancel` cuts off. None of that will return."""
        if depth == NONE:
            missing = "that phase is not open" if isinstance(node, stmt.EndPhase) else "no `before` rule is running"
            self._tell("detail", Told(f"{heading(node.at)} does nothing, as {missing}"))
            return
        self._tell("step", Told(heading(node.at)))
        innermost, culprit = self._frames[-1], self._culprit()
        while self._frames[-1].under_way > depth:
            frame = self._frames[-1]
            if frame.spot and (lost := first_lost(frame.spot, by_itself=frame is innermost)):
                cause = f"its own {heading(node.at)}" if frame is innermost else f"{heading(node.at)} in {culprit}"
                text = f"{frame.spot.routine.header.title} is cut off by {cause} ({place(node.at)})"
                self._add("cut off", f"{text}, and loses {heading(lost.at)}", lost.at, frame.card)
            # The `after` rules of an event all run before a phase is left. The `before` rules do not.
            frame.unheard = [each for each in frame.unheard if not (each[1].applies and _runs_anyway(each[0].rule))]
            self._pop()

    def _culprit(self) -> str:
        frame = self._frames[-1]
        assert frame.spot
        name = frame.spot.routine.header.title
        return name if frame.card == NONE else f"{name} of {self._now.card_words(frame.card)}"


def _runs_anyway(rule: stmt.Rule) -> bool:
    return not isinstance(rule, stmt.Trigger) or rule.timing == "after"


def _forestalled(verdict: Verdict) -> Verdict:
    return Verdict(Hurdle.LIMIT, verdict.at, lambda: occasions.FORESTALLED)
