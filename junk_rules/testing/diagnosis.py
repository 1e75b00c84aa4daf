"""Explains a failed scenario, by playing it again under close watch."""

from collections.abc import Iterable
from itertools import chain
from textwrap import indent

from ..api.game import State
from ..base.text import join
from ..engine import probes
from ..engine.machine import Machine
from ..explain import misses, seeking
from ..explain.coverage import Coverage
from ..explain.moment import Moment
from ..explain.numbers import ingredients
from ..explain.places import heading, place
from ..explain.readings import source
from ..explain.tracing import Entry, Tracer
from ..explain.why import introduction
from ..explain.witness import Question, Witness
from ..model.declarations import BOX, CardDef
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
    watch.witness.hear_open_question()
    failure, now = attempt.failure, Moment(attempt.inspector, attempt.state._machine, attempt.scenario.players)
    assert failure, "the same attempt has failed before"
    lines = [failure.message, *_section("", _parts_of_the_condition(failure, now))]
    if is_set_up:
        chief, others = _cards_under_test(attempt, failure, now)
        lines += _of_the_option(failure, watch.witness, now, [*chief, *others])
        cuts = (str(entry._replace(depth=0)) for entry in watch.entries if entry.sort == "cut off")
        lines += _section("Cut off:", list(dict.fromkeys(cuts))[:_MOST_LINES])
        for card in chief:
            lines += _of_the_card(card, watch.witness, now, coverage) + _section(
                "", misses.unused_fields(card, coverage)
            )
        if any("nobody did `" in line for line in lines):
            lines.append(f"The phrases that were done: {join(watch.witness.phrases_done()) or 'none'}.")
        lines += _section("What the cards did:", _what_the_cards_did(watch.entries))
        for card in others:
            lines += _of_the_card(card, watch.witness, now, coverage)
    lines += _section(f"What happened, as {now.players[0]} saw it:", attempt.log()[-_LOG_LINES:] or ["Nothing."])
    return "\n".join([*lines, *_open_question(attempt.state, watch.witness)])


def _section(title: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    body = [indent(line, "  ") for line in lines]
    return [title] * bool(title and body) + body


def _of_the_card(card: CardDef, witness: Witness, now: Moment, coverage: Coverage) -> list[str]:
    unused, values = (
        misses.unused_rules(card, witness.sightings, now, coverage),
        misses.last_values(card, witness.sightings),
    )
    return [introduction(now, card), *_section("", unused), *_section("", values)]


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


def _cards_under_test(attempt: Attempt, failure: FailedError, now: Moment) -> tuple[list[CardDef], list[CardDef]]:
    """The chief ones are in the scenario's title, or are an expansion's. The others are named in it, and have code."""
    scenario, package = attempt.scenario, now.inspector.model.package
    failed = failure.condition or (failure.step and failure.step.value)
    placed = [package.card_at(name.text, name.span) for name in scenario.card_names]
    in_code = [seeking.cards_named_by(code.text, package) for code in (scenario.given, scenario.run) if code]
    named = [card for card in chain(placed, *in_code) if card and not _is_put_away(card, now)]
    chief = [*seeking.cards_named_by(scenario.name, package), *(card for card in named if card.at.layer > 0)]
    in_what_failed = seeking.cards_named_by(failed.text if failed else "", package)
    chief = list(dict.fromkeys(chief or in_what_failed))[:_MOST_CARDS]
    others = [card for card in dict.fromkeys([*in_what_failed, *named]) if now.inspector.own_code(card)]
    # Beside an expansion's cards, the game's are only props.
    others = [] if any(card.at.layer for card in chief) else [card for card in others if card not in chief]
    return chief, others[: _MOST_CARDS - len(chief)]


def _is_put_away(card: CardDef, now: Moment) -> bool:
    """A scenario may put a card of the game's in the box, to keep it out of the way."""
    box = now.layout.first_place[BOX]
    return card.at.layer == 0 and {now.machine.place[copy] for copy in now.copies(card)} == {box}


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
