"""Reads statements for what they show, hide and ask."""

from collections.abc import Sequence
from typing import assert_never

from ...base.diagnostics import Span
from ...model import expressions as expr
from ...model import statements as stmt
from ...model.kinds import NUMBER, PLAYER
from ...model.symbols import Local, Phrase
from ...model.vocabulary import Operation
from ...model.walk import walk
from ..listeners import PhaseHook
from . import calls, questions
from .branching import branches, in_branch
from .deeds import Deeds
from .labels import NO_SECRET, PUBLIC, FaceDown, Lesson, Secret, hidden, joined, known_to, secret
from .values import ANYONE, NO_OWNER, names_in, words_of

_QUESTIONS = (stmt.ChooseOne, stmt.ChooseSeveral, stmt.Menu, stmt.May, stmt.Offer)


def read_block(deeds: Deeds, block: stmt.Block) -> None:
    was_ending = deeds.is_ending
    if block and isinstance(block[-1], stmt.Finish):
        deeds.is_ending = was_ending or not any(map(_may_ask, walk(block)))
    for node in block:
        _read(deeds, node)
    deeds.is_ending = was_ending


def _may_ask(node: object) -> bool:
    is_a_phrase = isinstance(node, stmt.Do) and isinstance(node.call.event, Phrase)
    return is_a_phrase or isinstance(node, (*_QUESTIONS, stmt.Run, stmt.RunPending))


def _read(deeds: Deeds, node: stmt.Statement) -> None:
    reader = deeds.reader
    match node:
        case stmt.Do():
            result = calls.read_call(deeds, node.at, node.call)
            if node.result:
                reader.bind(node.result, result)
                if node.call.event is Operation.ROLL and not reader.is_secret:
                    deeds.logged[node.result] = "roll"
        case stmt.If():
            _if(deeds, node)
        case stmt.Let():
            reader.bind(node.local, reader.label(node.value))
            if node.value.kind == PLAYER and isinstance(node.value, expr.ReadLocal | expr.CurrentPlayer):
                reader.same_player[node.local] = reader.who(node.value)
        case stmt.Assign() | stmt.ChangeArgument():
            _assign(deeds, node)
        case stmt.Pick():
            _pick(deeds, node)
        case stmt.Run():
            calls.read_run(deeds, node)
        case stmt.CreatePending():
            _create_pending(deeds, node)
        case stmt.RunPending():
            calls.read_run_pending(deeds, node)
        case stmt.Say():
            _say(deeds, node)
        case stmt.RevealVariable():
            owner = node.owners.item if isinstance(node.owners, expr.AsList) else None
            whose = reader.who(owner) if owner else ANYONE if node.owners else NO_OWNER
            reader.known.learn(Lesson((node.variable, whose), node.audience and reader.who(node.audience)))
            if not node.audience:
                deeds.act()
        case stmt.RevealWhether():
            deeds.show(node.test.value.at, reader.for_each(PUBLIC, node.test).which)
            deeds.act(node.test.value, node.cards)
        case stmt.For():
            items = reader.label(node.items)
            for _ in _twice(deeds):
                reader.bind(node.item, items)
                _loop(deeds, node, items.which)
            _learn_of_all(deeds, node.items, node.item)
        case stmt.While() | stmt.Repeat():
            for _ in _twice(deeds):
                _loop(deeds, node, reader.label(node.condition if isinstance(node, stmt.While) else node.times).which)
        case stmt.Have() | stmt.AtOnce():
            _have(deeds, node)
        case stmt.Secretly():
            _secretly(deeds, node)
        case stmt.InPhase():
            _phase(deeds, node)
        case stmt.Lasting():
            _lasting(deeds, node)
        case stmt.Stop():
            result = reader.label(node.result) if node.result else PUBLIC
            deeds.result = joined(
                [deeds.result, result.depending_on(reader.known.control if node.result else NO_SECRET)]
            )
        case stmt.Finish():
            for name in names_in([value for value in (node.winners, node.scores and node.scores.value) if value]):
                reader.label(expr.ReadLocal(node.at, name.kind, name))
            deeds.act()
        case stmt.Cancel():
            calls.read_prevention(deeds, node.at)
            deeds.act()
        case stmt.SitOut() | stmt.EndPhase() | stmt.StartOver():
            deeds.act()
        case stmt.ChooseOne() | stmt.ChooseSeveral():
            questions.read_choose(deeds, node, read_block)
        case stmt.Menu() | stmt.May():
            questions.read_menu(deeds, node, read_block)
        case stmt.Offer():
            questions.read_offer(deeds, node)
        case _:
            assert_never(node)


def _if(deeds: Deeds, node: stmt.If) -> None:
    tested, blocks = NO_SECRET, list[tuple[Secret, stmt.Block]]()
    for condition, body in node.branches:
        tested |= deeds.reader.label(condition).which
        blocks.append((tested, body))
    # In `reveal c if c in hand`, or with a branch for each type of card, the author knows that no case is left out.
    is_by_case = bool(hidden(tested)) or any(map(_sorts_cards, walk([condition for condition, _ in node.branches])))
    branches(deeds, node.at, [*blocks, (tested, node.otherwise)], read_block, any_reveals=is_by_case)


def _sorts_cards(node: object) -> bool:
    """Whether it asks what type a card is, or where one is."""
    if isinstance(node, expr.Contains):
        return node.item.kind.base == "card"
    return isinstance(node, expr.IsType) or (isinstance(node, expr.Compare) and node.left.kind.base == "zone")


def _twice(deeds: Deeds) -> Sequence[None]:
    """A name that is read at the top of a loop may have been kept through a question at its bottom."""
    return [None] * (1 + any(label.which for label in deeds.reader.known.names.values()))


def _loop(deeds: Deeds, node: stmt.For | stmt.While | stmt.Repeat, control: Secret) -> None:
    """Everyone sees a loop go round if it has a phase in it, as the main loop of a game does."""
    is_seen = hidden(control) and any(isinstance(inner, stmt.InPhase) for inner in walk(node.body))
    branches(deeds, node.at, [(NO_SECRET if is_seen else control, node.body)], read_block)


def _assign(deeds: Deeds, node: stmt.Assign | stmt.ChangeArgument) -> None:
    reader, target = deeds.reader, node.target
    label = reader.label(node.value)
    if isinstance(target, expr.ReadLocal):
        reader.known.unread -= {target.local}
        others = reader.same_player.items()
        reader.same_player = {name: who for name, who in others if target.local not in (name, who)}
        old = reader.known.names.get(target.local, PUBLIC)
        reader.bind(target.local, joined([old, label]).depending_on(reader.known.control))
        if isinstance(node, stmt.ChangeArgument):
            calls.read_changed_argument(deeds, node, label.depending_on(reader.known.control))
    elif isinstance(target, expr.CurrentPlayer):
        deeds.act(node.value)
    elif target.variable.is_secret:
        reader.label(target)
        if isinstance(node.value, expr.ReadLocal) and node.value.local in deeds.logged:
            deeds.found.shows_what_is_kept(node.at, deeds.logged[node.value.local])
        if any(lesson.subject is target.variable for lesson in reader.known.lessons) and not reader.is_secret:
            deeds.tell(node.at, target.variable.name)  # It has been revealed, and now goes out of view.
        reader.known.forget(target.variable)
    else:
        whose = reader.label(target.owner).which if target.owner else NO_SECRET
        # To gain or lose points in front of everyone is a deed, as to move a card is. It is meant to be seen.
        is_a_gain = isinstance(node.value, expr.Arithmetic) and node.value.left is target and target.kind == NUMBER
        if not (is_a_gain and target.variable.shown) and target.kind.single.base != "card":
            deeds.show(node.at, label.which | whose, target.variable.name)
            deeds.tell(node.at, target.variable.name)
        deeds.act(node.value, target)
    if isinstance(target, expr.ReadVariable):
        face_down = {each for each in reader.known.face_down if each.variable is not target.variable}
        if label.faces:
            face_down.add(FaceDown(target.variable, all(strand.knowers for strand in label.faces)))
        reader.known.face_down = frozenset(face_down)


def _pick(deeds: Deeds, node: stmt.Pick) -> None:
    reader = deeds.reader
    items = reader.label(node.items)
    weights = reader.for_each(items, node.weight).which if node.weight else NO_SECRET
    if node.result:
        reader.bind(node.result, items.depending_on(weights | secret("choice", [])))
        reader.known.unread |= {node.result}


def _say(deeds: Deeds, node: stmt.Say) -> None:
    reader = deeds.reader
    if node.audience is None:
        deeds.show_text(node.text, None)
        deeds.tell(node.at)
        deeds.act()
        return
    for value in (node.audience, *node.text.values):
        reader.label(value)
    for name in names_in(node.text.values):
        reader.known.learn(Lesson(name, reader.who(node.audience)))


def _have(deeds: Deeds, node: stmt.Have | stmt.AtOnce) -> None:
    reader = deeds.reader
    if not reader.is_secret:
        deeds.use([node.players], None)  # Everyone is told who is asked.
    which, is_one = reader.label(node.players).which, isinstance(node.players, expr.AsList)
    outer = reader.you, reader.taking_part
    reader.you = reader.same_player[node.you] = reader.who(node.players) if is_one else node.you
    if which:
        reader.taking_part = {**reader.taking_part, words_of(node.players.at): reader.you}
        for name in names_in([node.players]):
            reader.known.learn(Lesson(name, reader.you))
    if isinstance(node, stmt.AtOnce):
        questions.read_watchers(deeds, node.at)
        with in_branch(deeds, node.at, known_to(reader.you, which)):
            deeds.ask(node.at, [reader.you], [reader.you])
    branches(deeds, node.at, [(known_to(reader.you, which), node.body)], read_block)
    reader.you, reader.taking_part = outer
    _learn_of_all(deeds, node.players, node.you)


def _learn_of_all(deeds: Deeds, items: expr.Expression, each: Local) -> None:
    """A loop that has revealed each card has revealed them all. So too with what each of all the players has."""
    known = deeds.reader.known
    for source, learner, only_a_choice in known.lessons:
        if source is each and each.kind.base == "card" and not only_a_choice:
            calls.reveal(deeds, items, learner)
        elif isinstance(items, expr.Players) and isinstance(source, tuple) and source[1] is each:
            known.learn(Lesson((source[0], ANYONE, *source[2:]), learner))


def _secretly(deeds: Deeds, node: stmt.Secretly) -> None:
    outer = deeds.reader.is_secret, deeds.is_within_secretly
    deeds.reader.is_secret = deeds.is_within_secretly = deeds.found.has_secret_blocks = True
    read_block(deeds, node.body)
    deeds.reader.is_secret, deeds.is_within_secretly = outer


def _phase(deeds: Deeds, node: stmt.InPhase) -> None:
    reader = deeds.reader
    if not reader.is_secret:
        deeds.act()
    calls.read_hooks(deeds, node.at, [PhaseHook("begins", node.phase)], ())
    read_block(deeds, node.body)
    questions.read_watchers(deeds, node.at)
    calls.read_hooks(deeds, node.at, [PhaseHook("ends", node.phase)], ())


def _lasting(deeds: Deeds, node: stmt.Lasting) -> None:
    """A lasting rule keeps its names through every question to come. What it does shows any choice that it is about."""
    if deeds.reader.is_secret or hidden(deeds.reader.known.control):
        deeds.found.shows_lasting_rule(node.at)
    for rule in node.rules:
        for name, _ in rule.captures or ():
            _keep_for_later(deeds, node.at, name)


def _create_pending(deeds: Deeds, node: stmt.CreatePending) -> None:
    deeds.show_text(node.label, None)
    for name in names_in(node.captured):
        _keep_for_later(deeds, node.at, name)
    deeds.act(node.zone)


def _keep_for_later(deeds: Deeds, at: Span, name: Local) -> None:
    read = expr.ReadLocal(at, name.kind, name)
    if hidden(deeds.reader.label(read).which) and name.kind.base != "card":
        deeds.found.holds_secret(name, at)
    deeds.use([read], None)
