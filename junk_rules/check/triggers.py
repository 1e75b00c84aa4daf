"""Checks what a `before`, `after` or `instead of` rule listens to."""

from typing import Literal, NamedTuple

from ..model import statements as stmt
from ..model.expressions import Event
from ..model.kinds import NOTHING, NUMBER, UNKNOWN
from ..model.symbols import Local, Phase, Phrase
from ..model.vocabulary import Command, Operation
from ..syntax import tree
from ..syntax.grouping import word_of
from .calls import argument_kinds, is_article, meaning_of
from .fitting import AS_A_LIST, distance
from .matching import best_reading, heading
from .names import AnyPhrase
from .patterns import Patterns
from .scope import Scope


class PhaseEdge(NamedTuple):
    """`your turn ends`."""

    yours: bool
    phase: Phase
    edge: stmt.Edge


class Occurrence(NamedTuple):
    """`opponents play (c: helm)`."""

    subject: Literal["you", "opponents", "players"]
    event: Event
    patterns: Patterns


def check_event(scope: Scope, node: tree.Trigger) -> PhaseEdge | Occurrence | None:
    """Brings the names in the event's slots into the scope. It gives None after an error."""
    words = [word_of(term) for term in node.event]
    yours = words[0] == "your"
    if words[-1] in ("begins", "ends") and len(words) == 2 + yours:
        return _phase_edge(scope, node, yours, "begins" if words[-1] == "begins" else "ends")
    occurrence = _occurrence(scope, node, words)
    if occurrence is None:
        _bind_unknown_slots(scope, node)
        return None
    scope.locals.update(occurrence.patterns.scope.locals)
    if node.timing == "before":
        scope.draft.changeable_arguments = tuple(occurrence.patterns.arguments)
        scope.draft.settable.update(occurrence.patterns.arguments)
    elif node.timing == "instead of":
        _expect_result(scope, node, occurrence.event)
    return occurrence


def _phase_edge(scope: Scope, node: tree.Trigger, yours: bool, edge: stmt.Edge) -> PhaseEdge | None:
    if node.timing != "after":
        message = "Rules run only after a phase begins or ends."
        scope.faults.error(node.event[-1].at, "misplaced", message, "Write `after`.")
        return None
    phase = scope.names.phase(node.event[-2])
    return PhaseEdge(yours, phase, edge) if phase else None


def _occurrence(scope: Scope, node: tree.Trigger, words: list[str]) -> Occurrence | None:
    match words:
        case ["you" | "opponents" | "players" as subject, verb, *_] if verb:
            found = best_reading(
                scope, node.event[1:], lambda phrase, slots: _attempt(scope, phrase, slots), longest_slot=1
            )
            return found and Occurrence(subject, *found)
    hint = "Write `you`, `players` or `opponents` and a phrase, or `PHASE begins` or `PHASE ends`."
    scope.faults.error(node.event[0].at, "syntax", "An event starts with who does it.", hint)
    return None


def _attempt(
    scope: Scope, phrase: AnyPhrase, slots: list[tree.Expression]
) -> tuple[tuple[Event, Patterns] | None, int]:
    event = meaning_of(phrase)
    if isinstance(event, Command):
        message = f"Rules cannot listen to `{heading(phrase)}`."
        scope.faults.error(scope.draft.header.at, "misplaced", message, "Wrap it in a phrase.")
        return None, 0
    patterns, cost = Patterns(scope.inner()), 0
    for slot, kind in zip(slots, argument_kinds(event), strict=True):
        argument = patterns.add_article(slot) if is_article(patterns.scope, slot, kind) else patterns.add(slot, kind)
        cost += (distance(scope, argument.kind, kind) or 0) + (AS_A_LIST if kind.item else 0)
    return (event, patterns), cost


def _bind_unknown_slots(scope: Scope, node: tree.Trigger) -> None:
    """The rule's body is still checked, and must not report the names that its event meant to give."""
    for term in node.event:
        if isinstance(term, tree.Slot):
            scope.locals[term.name.text] = local = Local(term.name.text, term.at, UNKNOWN)
            scope.draft.settable.add(local)


def _expect_result(scope: Scope, node: tree.Trigger, event: Event) -> None:
    """A rule that replaces an event gives its result, so its `stop with` must fit the event's own."""
    if isinstance(event, Phrase) and _has_stop_with(node):
        scope.draft.result = scope.context.results.of_phrase(event)
    elif event is Operation.ROLL:
        scope.draft.result = NUMBER
    is_unsettled = NOTHING in (scope.draft.result, scope.draft.result.item)
    if is_unsettled and scope.names.package.revision.replacements_fit_their_events:
        scope.draft.replaces = event


def _has_stop_with(node: tree.Node) -> bool:
    if isinstance(node, tree.PhraseUse):
        return [word_of(term) for term in node.terms[:2]] == ["stop", "with"]
    return any(map(_has_stop_with, tree.children(node)))
