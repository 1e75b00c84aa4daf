"""Plays one game under the library and under the reference interpreter, and fails at the first difference."""

from functools import partial
from random import Random
from typing import NamedTuple

import junk_rules as jr
from junk_rules.api.builds import Build
from junk_rules.api.loading import load_built
from junk_rules.bots.greedy import advice_on
from junk_rules.engine import journal, sight
from junk_rules.engine.at_once import open_questions
from junk_rules.engine.driver import evaluate
from junk_rules.engine.in_force import owner as owner_of
from junk_rules.engine.wording import describe, face_name, render
from junk_rules.model import statements as stmt
from junk_rules.model.game import Advice
from junk_rules.model.kinds import NONE
from junk_rules.packages.decks import usual_decks
from junk_rules.seats.asked import prompt_text
from tests.reference import running, telling
from tests.reference.at_once import Together
from tests.reference.options import bindings
from tests.reference.table import Fault, Table
from tests.reference.values import Scope
from tests.reference.wording import as_seen, fill, words


class Reference:
    """A game under the reference interpreter, with much the same face as a `State`."""

    def __init__(self, model, players, seed, settings, ask_always):
        self.table = Table(model, players, seed, settings, ask_always, usual_decks(model.package, players, seed))
        self.scope = Scope(self.table, {}, running.suppose)
        self._play = running.play(self.table)
        self._asked = None

    @property
    def questions(self):
        """By seat, for all who owe an answer."""
        if isinstance(self._asked, Together):
            return self._asked.questions
        return {self._asked.seat: self._asked} if self._asked else {}

    def choose(self, seat=None, index=None):
        """With no seat, it starts the game."""
        option = None if seat is None else self.questions[seat].options[index]
        try:
            self._asked = self._play.send((seat, option) if isinstance(self._asked, Together) else option)
        except StopIteration:
            self._asked = None


class Played(NamedTuple):
    nodes_run: set
    decisions: int
    error: str | None  # the message of the RuleError that both sides ended with


def play_both(built, players, seed, settings=None, ask_always=False, most=120):
    """`built` is from `build`. It makes at most `most` decisions, at random, and at once in a random order."""
    game, rng = jr.Game(Build(built)), Random(seed)
    reference, states = Reference(built.model, players, seed, settings or {}, ask_always), []
    error = _same_error(
        lambda: states.append(game.start(players, seed, settings, ask_always=ask_always)), reference.choose
    )
    decisions = records_read = 0
    while not error:
        (state,), place = states, f"after {decisions} decisions"
        for what, (found, expected) in _comparisons(state, reference, records_read).items():
            assert found == expected, f"The {what} differ {place}:\n  library:   {found}\n  reference: {expected}"
        records_read, reference.table.said, reference.table.hints_given = state._machine.recorded, [], []
        if state.is_over or decisions == most:
            break
        seat = rng.choice(state.waiting) if len(state.waiting) > 1 else state.player
        offered, decisions = state.options_for(seat), decisions + 1
        index = rng.randrange(len(offered))
        error = _same_error(partial(state.choose, offered[index], seat=seat), partial(reference.choose, seat, index))
    return Played(reference.table.nodes_run, decisions, error)


def build(origin):
    return load_built(origin, [])


def _same_error(step, reference_step):
    """Takes a step on both sides. If either fails, both must, for the same reason."""
    found = expected = None
    try:
        step()
    except jr.RuleError as error:
        found = error.message
    try:
        reference_step()
    except Fault as fault:
        expected = str(fault)
    assert found == expected, f"The library says {found!r}, and the reference {expected!r}."
    return found


def _comparisons(state, reference, records_read):
    """For each aspect of a position: what the library has, and what the reference has."""
    machine, table = state._machine, reference.table
    hinted = _with_hints(machine, table)
    found = {
        "sayings": (_said(state, records_read), [(fill(table, None, *line), to) for *line, to in table.said]),
        "hints": (_hints(machine, records_read), [(_name(place), *cards) for place, *cards in table.hints_given]),
        "seats that know each secret variable": _secret_variables(machine, table),
        "piles": (_piles(machine), {_name(place): cards for place, cards in table.piles.items() if cards}),
        "faces": (
            {card: _face(machine, card) for card in table.face},
            {card: face.name for card, face in table.face.items()},
        ),
        "owners": (
            {card: _or_none(owner_of(machine, card)) for card in table.face},
            {card: table.owner(card) for card in table.face},
        ),
        "sources of pending effects": (
            {card: _or_none(machine.provenance[card].source) for card in machine.pending},
            {card: table.origin[card].source for card in table.postponed},
        ),
        "variables": _variables(state, table),
        "players": ((machine.current, machine.playing), (table.current, table.playing())),
        "counts of chance": (machine.draws, table.draws),
        "outcomes": (machine.outcome, table.outcome),
        "seats asked": (state.waiting, tuple(reference.questions)),
        "notes": (_notes(state, hinted), list(_expected_notes(reference))),
        "invariants and ratings of the position": _whole_table_values(hinted, reference),
    }
    if not state.is_over and reference.questions:
        found["answers to whether this is secret"] = sight.is_secret(machine), table.secret_blocks > 0
    for seat, asked in open_questions(machine).items():
        if question := reference.questions.get(seat):
            of_seat = f" of seat {seat}" if len(state.waiting) > 1 else ""
            prompt, options = prompt_text(machine, asked, state.players), question.options
            found[f"prompts{of_seat}"] = (prompt, asked.names_seat), (question.prompt, question.names_seat)
            found[f"options{of_seat}"] = _options(state, question), [(each.kind, each.label) for each in options]
            expected = [_expected_ratings(reference, seat, option) for option in options]
            found[f"ratings{of_seat}"] = _ratings(hinted, asked), expected
    return found


def _name(place):
    return place.zone.name, place.owner


def _name_in_library(place):
    return place.zone.name, _or_none(max(place.seat, place.host))


def _or_none(number):
    return None if number == NONE else number


def _face(machine, card):
    return face_name(machine.program.layout, (), machine.face[card])


def _piles(machine):
    piles = zip(machine.program.layout.places, machine.zones, strict=False)
    return {_name_in_library(place): cards for place, cards in piles if cards}


def _rendered(state, site, values):
    program = state._machine.program
    return render(program.layout, state.players, program.sites[site], values, state._machine.face.__getitem__)


def _said(state, start):
    said = [record for record in state._machine.records(start) if isinstance(record, journal.Said)]
    return [(_rendered(state, record.site, record.values), record.audience) for record in said]


def _hints(machine, start):
    hints, places = (
        [each for each in machine.records(start) if isinstance(each, journal.Hinted)],
        machine.program.layout.places,
    )
    return [(_name_in_library(places[hint.place]), hint.fitting, hint.others) for hint in hints]


def _secret_variables(machine, table):
    found, expected = {}, {}
    for slot, (variable, holder) in enumerate(machine.program.layout.slots):
        if variable and variable.is_secret and holder < len(table.seats):
            key, holder = (variable.name, holder), None if holder == NONE else holder
            found[key] = [seat for seat in table.seats if sight.knows_variable(machine, seat, slot)]
            expected[key] = [seat for seat in table.seats if telling.knows_variable(table, seat, variable, holder)]
    return found, expected


def _variables(state, table):
    machine, layout = state._machine, state._machine.program.layout
    held = {
        (variable, None if seat == NONE else seat): value
        for (variable, seat), value in zip(layout.slots, machine.variables, strict=True)
        if variable and seat < len(table.seats)
    }
    marked = {*machine.card_variables, *(owner for variable, owner in table.variables if variable.owner == "card")}
    for card in marked:
        values = machine.card_variables.get(card, layout.card_defaults)
        held |= {(variable, card): value for variable, value in zip(layout.card_variables, values, strict=True)}
    found, expected = {}, {}
    for (variable, owner), value in held.items():
        kind, key = variable.kind, (variable.name, owner)
        found[key] = describe(machine, state.players, kind, value)
        expected[key] = words(table, kind, as_seen(table, None, kind, table.variable(variable, owner)))
    return found, expected


def _options(state, question):
    """The library adds something in brackets to labels that would be equal, which is no part of their meaning."""
    labels, offered = [option.label for option in question.options], state.options_for(question.seat)
    return [
        (option.kind, label if labels.count(label) > 1 and option.label.startswith(f"{label} (") else option.label)
        for option, label in zip(offered, labels + [""] * len(offered), strict=False)
    ]


# Notes, invariants and advice are read here on the true table, with nothing hidden.


def _with_hints(machine, table):
    """A copy for `could_be` to read. The library keeps hints by seat, so the true table is lent the reference's."""
    copy, faces = machine.clone(), machine.program.layout.faces
    copy.memo = {}  # As on any table for reading, costly values are then worked out only once.
    copy.hints = {
        card: sum(1 << number for number, face in enumerate(faces) if face.card in allowed)
        for card, allowed in table.hinted.items()
    }
    return copy


def _notes(state, machine):
    notes = []
    for routine in machine.program.shows:
        evaluate(machine, routine, machine.current, notes)
    return [_rendered(state, site, values) for site, values in notes]


def _expected_notes(reference):
    table = reference.table
    for rule in table.model.rules:
        if isinstance(rule, stmt.Show):
            scope = reference.scope.open(rule.header, table.current)
            for _ in bindings(scope, rule.binders):
                if scope.holds(rule.conditions):
                    table.nodes_run.add(stmt.Show)
                    yield fill(table, None, rule.text, scope.values(rule.text.values))


def _whole_table_values(machine, reference):
    program, model, you = machine.program, reference.table.model, machine.current
    routines = [*(invariant.routine for invariant in program.invariants), *program.position]
    expected = [reference.scope.open(test.header, you).value(test.value) for _, test in model.invariants]
    expected += [_rating(reference, advice, you, None, ()) or 0 for advice in model.advice if advice.about is None]
    return [evaluate(machine, routine, you, NONE) for routine in routines], expected


def _rating(reference, advice, you, this, values):
    reference.table.nodes_run.add(Advice)
    scope = reference.scope.open(advice.header, you, this, advice.parameters, values)
    return scope.value(advice.rating) if advice.guard is None or scope.value(advice.guard) else None


def _ratings(machine, question):
    ratings = []
    for key in question.offered:
        routines, arguments = advice_on(machine.program, question, key)
        ratings.append([evaluate(machine, routine, *arguments) for routine in routines])
    return ratings


def _expected_ratings(reference, seat, option):
    about, this, values = option.advice
    fitting = [advice for advice in reference.table.model.advice if about is not None and advice.about is about]
    return [_rating(reference, advice, seat, this, values) for advice in fitting]
