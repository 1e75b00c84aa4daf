"""Explains a failed scenario, by playing it again under close watch."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from ..api.game import State
from ..engine import probes
from ..engine.machine import Machine
from ..explain import seeking
from ..explain.coverage import Coverage
from ..explain.misses import never_ran
from ..explain.moment import Moment
from ..explain.numbers import ingredients
from ..explain.places import heading, place
from ..explain.readings import source
from ..explain.tracing import Entry, Tracer
from ..explain.why import introduction
from ..explain.witness import Question, Witness
from ..model.declarations import CardDef
from ..model.game import Formula
from ..model.kinds import NONE
from ..seats.options import Option
from .following import TraceFollower
from .scripts import Attempt, FailedError

_MOST_CARDS, _MOST_LINES, _LOG_LINES = 6, 30, 40
# A scenario that fails by looping without end would otherwise be traced for a million steps.
_MOST_NOTES = 200_000


class _Watch:
    """Hands all that happens to a witness and a tracer."""

    def __init__(self, attempt: Attempt) -> None:
        watched = attempt.inspector, attempt.machine, attempt.scenario.players
        self.entries: list[Entry] = []
        self.witness, self.trace = Witness(*watched), TraceFollower(Tracer(*watched, self.entries.append))
        self._notes = 0

    def __call__(self, machine: Machine, note: probes.Note) -> None:
        self._notes += 1
        if self._notes <= _MOST_NOTES:
            self.witness(machine, note)
            self.trace(machine, note)

    def chose(self, state: State, option: Option, is_scripted: bool) -> None:
        self.trace.chose(state, option, is_scripted)
        if is_scripted:
            self.witness.start_afresh()


def diagnose(attempt: Attempt) -> str:
    """Plays an attempt that is known to fail, and gives all that there is to say of it."""
    coverage = Coverage(attempt.inspector)
    attempt.set_up()
    is_set_up, watch = attempt.failure is None, _Watch(attempt)
    attempt.run(watch, observers=[coverage])
    watch.trace.tracer.catch_up()
    failure, now = attempt.failure, Moment(attempt.inspector, attempt.state._machine, attempt.scenario.players)
    assert failure, "the same attempt has failed before"
    lines = [failure.message, *_section("", _parts_of_the_condition(failure, now))]
    if is_set_up:
        cards = _cards_under_test(attempt, failure, now)
        lines += _of_the_option(failure, watch.witness, now, cards)
        lines += _section("Cut off:", _once(entry.text + _origin(entry) for entry in _sorted_out(watch, "cut off")))
        for card in cards:
            lines += [introduction(now, card), *_section("", never_ran(card, watch.witness.sightings, now, coverage))]
        lines += _section("What the cards did:", _what_the_cards_did(watch.entries))
    lines += _section(f"What happened, as {now.players[0]} saw it:", attempt.log()[-_LOG_LINES:] or ["Nothing."])
    return "\n".join([*lines, *_open_question(attempt.state, watch.witness)])


def _section(title: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    body = [indent(line, "  ") for line in lines]
    return [title] * bool(title and body) + body


def _once(lines: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(lines))[:_MOST_LINES]


def _sorted_out(watch: _Watch, sort: str) -> Iterator[Entry]:
    return (entry for entry in watch.entries if entry.sort == sort)


def _origin(entry: Entry) -> str:
    return f"\n  That is {entry.card.name if entry.card else 'the game'}'s, at {place(entry.at)}." if entry.at else ""


def _parts_of_the_condition(failure: FailedError, now: Moment) -> Iterable[str]:
    if failure.condition is None:
        return []
    formula = now.inspector.model.scripts[failure.condition]
    assert isinstance(formula, Formula)
    return ingredients(now, formula.value, {formula.header.you: now.machine.current, formula.header.this: NONE})


def _of_the_option(failure: FailedError, witness: Witness, now: Moment, cards: list[CardDef]) -> list[str]:
    if failure.step is None:
        return []
    label = failure.step.value.text
    if failure.step.what == "not_offered":
        return _section("It comes from:", seeking.why_offered(label, witness.recent, now, cards))
    return _section("Why not:", seeking.why_not(label, witness.recent, now, cards))


def _cards_under_test(attempt: Attempt, failure: FailedError, now: Moment) -> list[CardDef]:
    """Those in the scenario's title and in what failed, and then the others that it names, if they have code."""
    scenario, package = attempt.scenario, now.inspector.model.package
    failed = failure.condition or (failure.step and failure.step.value)
    first = [*seeking.cards_named_by(scenario.name, now), *seeking.cards_named_by(failed.text if failed else "", now)]
    placed = [package.card_at(name.text, name.span) for name in scenario.card_names]
    in_code = [card for code in scenario.effects for card in seeking.cards_named_by(code.text, now)]
    others = [card for card in (*placed, *in_code) if card and (now.inspector.own_code(card) or card.at.layer > 0)]
    others.sort(key=lambda card: -card.at.layer)
    return list(dict.fromkeys([*first, *others]))[:_MOST_CARDS]


def _what_the_cards_did(entries: list[Entry]) -> list[str]:
    """The lines of the trace that are written on cards or in expansions. The last ones are nearest to the failure."""
    own = [entry for entry in entries if entry.is_own or (entry.at and entry.at.layer > 0)]
    own = [entry for entry in own if entry.sort in ("step", "change", "detail") and entry.card]
    shown = own[-_MOST_LINES:]
    depths = sorted({entry.depth for entry in shown})
    lines = [str(entry._replace(depth=depths.index(entry.depth))) for entry in shown]
    return [f"({len(own) - len(shown)} lines before these. See all with --trace.)"] * (len(own) > len(shown)) + lines


def _open_question(state: State, witness: Witness) -> list[str]:
    if state.player is None:
        return []
    lines = [f"{state.players[state.player]} is asked: {state.prompt}", *(f"  - {option}" for option in state.options)]
    for moment, note in reversed(witness.sightings):
        if isinstance(note, probes.Reached) and isinstance(node := note.spot.statement, Question):
            is_an_offer = state._machine.question and state._machine.question.gathering != NONE
            if not is_an_offer:
                lines.append(f"  That is {heading(node.at)} of {source(moment, note.card)} ({place(node.at)}).")
            break
    return lines
