"""Reads the use of a phrase, of a built-in operation or of a card's effect."""

from collections.abc import Callable, Sequence
from typing import assert_never

from ...base.diagnostics import Span
from ...model import expressions as expr
from ...model import statements as stmt
from ...model.game import Effect
from ...model.symbols import Local, Phrase
from ...model.vocabulary import Operation
from ...model.walk import walk
from ..listeners import EventHook, Hook
from .deeds import A_LISTENER, SOMEONE, Deeds
from .labels import PUBLIC, Label, Lesson, Who, chosen, hidden, plain, secret, simplified, unknown_to
from .values import END, Passed, Reading, Summary, names_in

# In the labels that a listening rule is given, this stands for the player who does the event.
THEY = "they"


def read_call(deeds: Deeds, at: Span, call: expr.Call) -> Label:
    """It gives the label of the result."""
    _read_listeners(deeds, at, call, ("before", "instead of"))
    if isinstance(call.event, Phrase):
        result = _phrase(deeds, at, call, call.event)
    else:
        result = _operation(deeds, at, call, call.event)
    _read_listeners(deeds, at, call, ("after",))
    return result


def _read_listeners(deeds: Deeds, at: Span, call: expr.Call, timings: Sequence[stmt.Timing]) -> None:
    reader = deeds.reader
    if reader.routines.listeners.hear(call.event):
        labels = [reader.label(value) for value in call.arguments]
        arguments = tuple(simplified(label, {THEY: reader.who(call.you)}, THEY) for label in labels)
        read_hooks(deeds, at, [EventHook(timing, call.event) for timing in timings], arguments)


def read_hooks(deeds: Deeds, at: Span, hooks: Sequence[Hook], arguments: tuple[Label, ...]) -> None:
    reader = deeds.reader
    if any(hook in reader.routines.listeners.by_hook for hook in hooks):
        reader.known.give_up_face_down_cards()  # A rule that listens may reveal them.
    may_ask = [reader.routines.hear(hook, arguments, reader.is_secret) for hook in hooks]
    if any(may_ask):
        deeds.ask(at, [A_LISTENER], [A_LISTENER])


def read_prevention(deeds: Deeds, at: Span) -> None:
    """A `cancel`, or an `instead of` rule that does nothing on the table. The log then lacks its event's lines."""
    body = _phrase_listened_to(deeds)
    if body and hidden(deeds.reader.known.control) and deeds.reader.routines.summary(Reading(body)).tells_first:
        deeds.found.shows_prevention(at, body.header.title)


def read_changed_argument(deeds: Deeds, node: stmt.ChangeArgument, label: Label) -> None:
    """The phrase goes on with the new value, and may keep it through a question or show it."""
    body, routines = _phrase_listened_to(deeds), deeds.reader.routines
    if body is None or not hidden(label.which):
        return
    if routines.may_ask(body):
        deeds.found.holds_secret(node.target.local, node.at)
        return
    name = body.parameters[node.position]
    arguments = tuple(simplified(label, {}, name) if each is name else PUBLIC for each in body.parameters)
    if name in routines.summary(Reading(body, arguments, deeds.reader.is_secret)).shown:
        deeds.show(node.at, label.which)


def _phrase_listened_to(deeds: Deeds) -> Effect | None:
    rule = deeds.reader.routine
    event = rule.event if isinstance(rule, stmt.Trigger) else None
    return deeds.reader.routines.model.phrases.get(event) if isinstance(event, Phrase) else None


def read_run(deeds: Deeds, node: stmt.Run) -> None:
    """An effect shows which card it is of, by what it does."""
    reader = deeds.reader
    card = reader.label(node.effect.card)
    reader.known.give_up_face_down_cards()  # The effect may reveal them.
    if reader.routines.run(node.effect, reader.is_secret):
        if hidden(card.faces):
            deeds.found.line_ends.add(node.at)
        deeds.ask(node.at, [A_LISTENER], [])
    deeds.act(node.effect.card)


def read_run_pending(deeds: Deeds, node: stmt.RunPending) -> None:
    reader = deeds.reader
    reader.label(node.card)
    reader.known.give_up_face_down_cards()  # The effect may reveal them.
    deeds.act(node.card)
    if reader.routines.run_pending(reader.is_secret):
        deeds.ask(node.at, [A_LISTENER], [])


def _phrase(deeds: Deeds, at: Span, call: expr.Call, phrase: Phrase) -> Label:
    reader = deeds.reader
    body = reader.routines.model.phrases.get(phrase)
    if body is None:
        return PUBLIC
    passed = reader.passed(body.header.you, call.you, body.parameters, call.arguments)
    taught = tuple(dict.fromkeys(each for lesson in reader.known.lessons for each in passed.lesson_inside(lesson)))
    summary = reader.routines.summary(Reading(body, passed.inside, reader.is_secret, taught, reader.known.face_down))
    show_passed(deeds, passed, summary)
    if summary.tells_first:
        deeds.tell(at, is_a_phrase=True)

    def outside(players: frozenset[Who]) -> list[Who]:
        return [passed.outer_name.get(who, who if who == A_LISTENER else SOMEONE) for who in players]

    # Whoever is asked before the phrase has done anything has learnt nothing from it.
    deeds.ask(at, outside(summary.asks_first), outside(summary.asks_first), phrase if summary.asks_first else None)
    for lesson in taught:
        if lesson not in summary.lessons:
            reader.known.forget(lesson.subject)
    _take_lessons(deeds, passed, summary)
    reader.known.face_down = summary.face_down
    if summary.acts:
        deeds.act()
    deeds.ask(at, outside(summary.asks), [])
    return passed.outside(summary.result)


def show_passed(deeds: Deeds, passed: Passed, summary: Summary) -> None:
    """Judges the arguments that a routine gives away."""
    for name, value, label in zip(passed.parameters, passed.values, passed.labels, strict=True):
        if name in summary.shown:
            deeds.show(value.at, label.which | label.faces | label.places)


def _take_lessons(deeds: Deeds, passed: Passed, summary: Summary) -> None:
    reader = deeds.reader
    for source, learner, only_a_choice in summary.lessons:
        if learner is not None and learner not in passed.outer_name:
            continue
        learner = passed.outer_name.get(learner)
        value = (
            dict(zip(passed.parameters, passed.values, strict=True)).get(source) if isinstance(source, Local) else None
        )
        if value and only_a_choice:
            deeds.use([value], learner)
        elif value:
            reveal(deeds, value, learner)
        for outer in passed.sources_outside(source):
            reader.known.learn(Lesson(outer, learner))


def reveal(deeds: Deeds, value: expr.Expression, learner: Who | None) -> None:
    reader = deeds.reader
    is_of_cards = value.kind.single.base in ("card", "zone")
    for source in list(reader.sources_of(value)) if is_of_cards else names_in([value]):
        reader.known.learn(Lesson(source, learner))


def _operation(deeds: Deeds, at: Span, call: expr.Call, operation: Operation) -> Label:
    reader, arguments = deeds.reader, call.arguments
    labels, you, result = [reader.label(value) for value in arguments], reader.who(call.you), PUBLIC
    is_logged = not reader.is_secret
    match operation:
        case Operation.MOVE | Operation.MOVE_UNDER:
            if _move(deeds, arguments, *labels):
                return PUBLIC
        case Operation.DEAL:
            result = Label(faces=labels[2].faces, may_be_hidden=labels[2].may_be_hidden)
            if not labels[2].faces:
                reader.known.give_up_face_down_cards()
                reveal(deeds, arguments[0], None)
            _forget_zones(deeds, arguments[1:])
        case Operation.SHUFFLE | Operation.SWAP | Operation.PASS_LEFT | Operation.PASS_RIGHT:
            _forget_zones(deeds, arguments)
        case Operation.REVEAL:
            reveal(deeds, arguments[0], None)
        case Operation.LOOK | Operation.REVEAL_TO:
            reveal(deeds, arguments[0], reader.who(arguments[1]) if arguments[1:] else you)
            if not is_logged:
                return PUBLIC
            deeds.tell(at)
            if arguments[1:]:
                deeds.show(arguments[1].at, labels[1].which)
        case Operation.ROLL:
            if not is_logged:
                return plain(secret("variable", [you]))
            deeds.show(arguments[0].at, labels[0].which)
            deeds.tell(at)
        case Operation.CREATE | Operation.CREATE_COPIES:
            result = Label(faces=labels[2].faces, may_be_hidden=labels[2].may_be_hidden)
            _forget_zones(deeds, arguments[2:])
            if labels[2].faces:  # What is created out of sight shows nothing of how its face was chosen.
                deeds.act(arguments[0], arguments[2])
                return result
            reveal(deeds, arguments[1], None)
        case Operation.TURN_INTO | Operation.LEAVE:
            pass
        case _:
            assert_never(operation)
    deeds.act(*arguments)
    return result


def _move(deeds: Deeds, arguments: Sequence[expr.Expression], cards: Label, target: Label) -> bool:
    """It gives True if the move shows nothing of which cards these are, since they go from hiding into hiding."""
    reader, value = deeds.reader, arguments[0]
    learners: list[Who | None] = (
        [None] if not target.faces else [who for strand in target.faces for who in strand.knowers]
    )
    # To move some cards shows nothing of the rest of their zone. To move them all says nothing of what comes later.
    for source in list(reader.sources_of(value)):
        if isinstance(source, Local) or isinstance(value, expr.CardsIn):
            for learner in learners:
                reader.known.learn(Lesson(source, learner))
            if isinstance(source, tuple):
                reader.known.forget(source[0])
        elif isinstance(source, tuple) and END in source:  # Another card is on top now.
            reader.known.forget(source[0], but=lambda lesson: not lesson.is_of_a_part)
    if cards.faces and not target.faces:
        reader.known.give_up_face_down_cards()
    if cards.faces:  # Whoever knew the zone that they go to no longer does, unless they know these cards too.
        _forget_zones(deeds, arguments[1:], but=lambda lesson: not unknown_to(lesson.learner, cards.faces))
    if target.faces and cards.is_unshuffled and chosen(cards.which):
        deeds.found.unshuffled_pick(value.at)
    if target.faces and (cards.faces or cards.places):
        deeds.act()
        return True
    return False


def _forget_zones(deeds: Deeds, values: Sequence[expr.Expression], but: Callable[[Lesson], bool] | None = None) -> None:
    for node in walk(values):
        if isinstance(node, expr.ReadZone):
            deeds.reader.known.forget(node.zone, but)
