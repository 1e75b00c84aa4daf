"""Checks a statement that is a row of words: a phrase of the game, a built-in operation or a built-in command."""

from dataclasses import replace
from typing import Literal, assert_never

from ..base.diagnostics import Span
from ..model import expressions as expr
from ..model import statements as stmt
from ..model import vocabulary
from ..model.expressions import Expression
from ..model.kinds import CARD, FLAG, NOTHING, NUMBER, NUMBERS, PLAYER, PLAYERS, UNKNOWN, Kind, list_of
from ..model.statements import Statement
from ..model.symbols import Phrase
from ..model.vocabulary import Command, Operation
from ..syntax import tree
from ..syntax.grouping import group, split_at_then
from .calls import attempt_call, meaning_of
from .expressions import check_as, check_expression, check_items, check_storable
from .faults import Problem
from .fitting import as_condition, as_rank, fit, item_kind, listed
from .functions import per_item
from .matching import best_reading
from .names import AnyPhrase
from .pending import check_run
from .scope import Scope
from .telling import reveal_variable, reveal_whether, say_or_tell

_Place = expr.ReadLocal | expr.ReadVariable | expr.CurrentPlayer


def check_phrase(scope: Scope, node: tree.PhraseUse) -> Statement | None:
    def attempt(phrase: AnyPhrase, slots: list[tree.Expression]) -> tuple[Statement | None, int]:
        meaning = meaning_of(phrase)
        if isinstance(meaning, Command):
            return _command(scope, node.at, meaning, slots), 0
        if meaning in (Operation.REVEAL, Operation.REVEAL_TO) and (revealing := reveal_variable(scope, node.at, slots)):
            return revealing, 0
        call, cost = attempt_call(scope, node.at, meaning, slots, check_expression)
        return stmt.Do(node.at, call, None), cost

    # An attempt must leave no trace, so what a statement teaches about its routine is noted only once it has won.
    terms, *tie_breakers = split_at_then(node.terms)
    statement = best_reading(scope, terms, attempt)
    if statement and tie_breakers:
        statement = _with_tie_breakers(scope, statement, tie_breakers)
    if isinstance(statement, stmt.Assign | stmt.ChangeArgument):
        _learn_kind(scope, statement.target, statement.value)
    elif isinstance(statement, stmt.Stop) and statement.result:
        statement = replace(statement, result=_learn_result(scope, statement.result))
    return _with_result(scope, statement, node.result) if node.result else statement


def _with_tie_breakers(scope: Scope, finish: Statement, written: list[list[tree.Term]]) -> Statement | None:
    """`finish with scores a, then b` has the winners `highest(everyone, a, b)`."""
    keys = [key for terms in written if terms and (key := group(terms))]
    if not (isinstance(finish, stmt.Finish) and finish.scores and not finish.winners and len(keys) == len(written)):
        message = "`, then` and a value can only break ties, as in `finish with scores it.points, then it.gold`."
        scope.faults.error(finish.at, "syntax", message, "Put each statement on a line of its own.")
        return None
    at, it = finish.at, finish.scores.it
    values = finish.scores.value, *(as_rank(scope, check_expression(scope.inner(it), key)) for key in keys)
    ranking = expr.PerItem(it, expr.ListOf(at, NUMBERS, values))
    return replace(finish, winners=expr.Rank(at, PLAYERS, "highest", expr.Players(at, PLAYERS, "everyone"), ranking))


def _learn_kind(scope: Scope, target: _Place, value: Expression) -> None:
    """`let found = []` takes its kind from what is first put in it."""
    if scope.draft.is_rehearsal and value.kind.single.is_unknown:
        return  # Its error is being held back, so the list would end up with no kind and no error.
    if isinstance(target, expr.ReadLocal) and target.kind.item == NOTHING and value.kind.item != NOTHING:
        scope.draft.learnt_kinds[target.local.at] = value.kind


def _learn_result(scope: Scope, value: Expression) -> Expression:
    """The first `stop with` settles the kind of a routine's result, and the later ones must fit it."""
    draft = scope.draft
    if draft.replaces and (wanted := _result_of_event(scope, draft.replaces)) != NOTHING:
        draft.result = wanted
        return _fit_or_warn(scope, value, wanted)
    if draft.result == NOTHING or (draft.result.item == NOTHING and value.kind.item):
        draft.result = CARD if value.kind == NOTHING else value.kind
        return value
    return fit(scope, value, draft.result)


def _result_of_event(scope: Scope, event: expr.Event) -> Kind:
    return scope.context.results.of_phrase(event) if isinstance(event, Phrase) else vocabulary.result_kind(event)


def _fit_or_warn(scope: Scope, value: Expression, wanted: Kind) -> Expression:
    """Such a rule is no error, since a package that once loaded must always load."""
    problems: list[Problem] = []
    with scope.faults.holding(problems):
        fitted = fit(scope, value, wanted)
    for problem in problems:
        hint = "The rule fails if it gets here. Give what the event gives, or write `stop` alone."
        scope.faults.warn(problem.at, "may-not-fit", problem.message, hint)
    return expr.Misfit(value.at, wanted, value) if problems else fitted


def _with_result(scope: Scope, statement: Statement | None, name: tree.Name) -> Statement | None:
    """Binds the name after `as`."""
    kind = _result_kind(scope, statement) if statement else UNKNOWN
    if kind == NOTHING:
        hint = "A phrase gives a result with `stop with VALUE`."
        kind = scope.faults.error(name.at, "wrong-kind", "This phrase gives no result to name.", hint).kind
    result = scope.bind(name, kind, settable=True)
    return replace(statement, result=result) if isinstance(statement, stmt.Do | stmt.Pick) else statement


def _result_kind(scope: Scope, statement: Statement) -> Kind:
    match statement:
        case stmt.Do(call=expr.Call(event=Phrase() as phrase)):
            return scope.context.results.of_phrase(phrase)
        case stmt.Do(
            call=expr.Call(event=Operation.DEAL | Operation.CREATE | Operation.CREATE_COPIES, arguments=(_, source, _))
        ):
            return list_of(Kind("card", source.kind.of))
        case stmt.Do(call=expr.Call(event=Operation() as operation)):
            return vocabulary.result_kind(operation)
        case stmt.Pick():
            return item_kind(statement.items)
    return NOTHING


def _command(scope: Scope, at: Span, command: Command, slots: list[tree.Expression]) -> Statement | None:
    match command:
        case Command.SET:
            return _assign(scope, at, None, target=slots[0], amount=slots[1])
        case Command.ADD:
            return _assign(scope, at, "+", target=slots[1], amount=slots[0])
        case Command.SUBTRACT:
            return _assign(scope, at, "-", target=slots[1], amount=slots[0])
        case Command.PICK:
            items = check_items(scope, slots[0])
            weight = per_item(scope, item_kind(items), slots[1], NUMBER, check_expression) if slots[1:] else None
            return stmt.Pick(at, items, weight, None)
        case Command.RUN:
            return check_run(scope, at, slots[0])
        case Command.CREATE_ONE:
            call, _ = attempt_call(scope, at, Operation.CREATE, [tree.Number(at, 1), *slots], check_expression)
            return stmt.Do(at, call, None)
        case Command.SAY | Command.TELL:
            return say_or_tell(scope, at, slots)
        case Command.REVEAL_WHETHER:
            return reveal_whether(scope, at, *slots)
        case Command.SIT_OUT:
            phase = scope.names.phase(slots[0])
            return stmt.SitOut(at, phase, scope.read("you", at)) if phase else None
        case Command.STOP:
            return stmt.Stop(at, check_storable(scope, slots[0]) if slots else None)
        case Command.END:
            phase = scope.names.phase(slots[0])
            return stmt.EndPhase(at, phase) if phase else None
        case Command.CANCEL:
            return stmt.Cancel(at)
        case Command.START_OVER:
            return stmt.StartOver(at)
        case Command.FINISH_WITH_SCORES:
            scores = per_item(scope, PLAYER, slots[0], NUMBER, check_expression)
            return stmt.Finish(at, scores, check_as(scope, slots[1], PLAYERS) if slots[1:] else None)
        case Command.FINISH_WITH_WINNERS:
            return stmt.Finish(at, None, check_as(scope, slots[0], PLAYERS))
        case _:
            assert_never(command)


def _assign(
    scope: Scope, at: Span, operator: Literal["+", "-"] | None, target: tree.Expression, amount: tree.Expression
) -> Statement | None:
    """`set`, or with an operator, `add` and `subtract`."""
    named, value = check_expression(scope, target), check_storable(scope, amount)
    named = named.value if isinstance(named, expr.Misfit) else named
    place = None if named.kind.is_unknown else _changeable(scope, named)
    if place is None:
        return None
    kind = listed(value).kind if place.kind.item == NOTHING else place.kind
    value = as_condition(scope, value) if kind == FLAG and not operator else fit(scope, value, kind)
    if operator and (kind.item or kind.is_unknown):
        value = expr.Join(at, kind, place, value) if operator == "+" else expr.Without(at, kind, place, value)
    elif operator:
        value = expr.Arithmetic(at, NUMBER, operator, fit(scope, place, NUMBER), value)
    arguments = scope.draft.changeable_arguments
    if isinstance(place, expr.ReadLocal) and place.local in arguments:
        return stmt.ChangeArgument(at, place, arguments.index(place.local), value)
    return stmt.Assign(at, place, value)


def _changeable(scope: Scope, place: Expression) -> _Place | None:
    """The place, if it can be changed. If not, an error says what to do instead."""
    written = place.at.text
    match place:
        case expr.ReadLocal() if place.local in scope.draft.settable:
            return place
        case expr.ReadVariable() if not place.variable.setting:
            return place
        case expr.CurrentPlayer() if written.lower() != "you":
            return place
        case expr.ReadLocal():
            hint = "Only names made by `let`, and variables, can be changed."
        case expr.ReadVariable():
            hint = "A setting is fixed when the game starts."
        case expr.ReadField() | expr.ReadValue():
            hint = f"It is worked out when read. Change it with a rule: `modify {written} by ...`."
        case expr.ReadZone():
            hint = f"Cards change zone with `move ... to {written}`."
        case expr.Spread():
            hint = "Change one at a time, with `for` or `have`."
        case _:
            hint = "Only a variable can be changed."
    scope.faults.error(place.at, "read-only", f"`{written}` cannot be changed.", hint)
    return None
