"""Plays one game under the library and under the reference interpreter, and fails at the first difference."""

from random import Random
from typing import NamedTuple

import junk_rules as jr
from junk_rules.api.builds import Build
from junk_rules.api.loading import load_built
from junk_rules.bots.greedy import advice_on
from junk_rules.engine import journal
from junk_rules.engine.driver import evaluate
from junk_rules.engine.wording import describe, render
from junk_rules.model import statements as stmt
from junk_rules.model.game import Advice
from junk_rules.model.kinds import NONE
from tests.reference import running
from tests.reference.options import bindings
from tests.reference.table import Fault, Table
from tests.reference.values import Scope
from tests.reference.wording import as_seen, fill, words


class Reference:
    """A game under the reference interpreter, with much the same face as a `State`."""

    def __init__(self, model, players, seed, settings, ask_always):
        self.table = Table(model, players, seed, settings, ask_always)
        self.scope = Scope(self.table, {}, running.suppose)
        self._play = running.play(self.table)
        self.question = None

    def choose(self, index):
        """With None, it starts the game."""
        try:
            self.question = self._play.send(None if index is None else self.question.options[index])
        except StopIteration:
            self.question = None


class Played(NamedTuple):
    nodes_run: set
    decisions: int
    error: str | None  # the message of the RuleError that both sides ended with


def play_both(built, players, seed, settings=None, ask_always=False, most=120):
    """`built` is from `build`. It makes at most `most` decisions, at random."""
    game, rng = jr.Game(Build(built)), Random(seed)
    reference, states = Reference(built.model, players, seed, settings or {}, ask_always), []
    error = _same_error(
        lambda: states.append(game.start(players, seed, settings, ask_always=ask_always)), reference, None
    )
    decisions = records_read = 0
    while not error:
        (state,), place = states, f"after {decisions} decisions"
        for what, (found, expected) in _comparisons(state, reference, records_read).items():
            assert found == expected, f"The {what} differ {place}:\n  library:   {found}\n  reference: {expected}"
        records_read, reference.table.said = state._machine.recorded, []
        if state.is_over or decisions == most:
            break
        index, decisions = rng.randrange(len(state.options)), decisions + 1
        error = _same_error(lambda: state.choose(state.options[index]), reference, index)  # noqa: B023
    return Played(reference.table.nodes_run, decisions, error)


def build(origin):
    return load_built(origin, [])


def _same_error(step, reference, index):
    """Takes a step on both sides. If either fails, both must, for the same reason."""
    found = expected = None
    try:
        step()
    except jr.RuleError as error:
        found = error.message
    try:
        reference.choose(index)
    except Fault as fault:
        expected = str(fault)
    assert found == expected, f"The library says {found!r}, and the reference {expected!r}."
    return found


def _comparisons(state, reference, records_read):
    """For each aspect of a position: what the library has, and what the reference has."""
    machine, table, question = state._machine, reference.table, reference.question
    found = {
        "sayings": (_said(state, records_read), [fill(table, None, *line) for line in table.said]),
        "piles": (_piles(machine), {_name(place): cards for place, cards in table.piles.items() if cards}),
        "faces": (
            {card: _face(machine, card) for card in table.face},
            {card: face.name for card, face in table.face.items()},
        ),
        "variables": _variables(state, table),
        "players": ((machine.current, machine.playing), (table.current, table.playing())),
        "counts of chance": (machine.draws, table.draws),
        "outcomes": (machine.outcome, table.outcome),
        "seats asked": (state.player, question and question.seat),
        "notes": (_notes(state), list(_expected_notes(reference))),
        "invariants and ratings of the position": _whole_table_values(machine, reference),
    }
    if question and not state.is_over:
        found["prompts"] = (state.prompt, machine.question.names_seat), (question.prompt, question.names_seat)
        found["options"] = _options(state, question), [(option.kind, option.label) for option in question.options]
        found["ratings"] = _ratings(machine), [_expected_ratings(reference, option) for option in question.options]
    return found


def _name(place):
    return place.zone.name, place.owner


def _face(machine, card):
    return machine.program.layout.faces[machine.face[card]].name


def _piles(machine):
    return {
        (zone.name, None if max(seat, host) == NONE else max(seat, host)): cards
        for (zone, seat, host), cards in zip(machine.program.layout.places, machine.zones, strict=True)
        if cards
    }


def _rendered(state, site, values):
    program = state._machine.program
    return render(program.layout, state.players, program.sites[site], values, state._machine.face.__getitem__)


def _said(state, start):
    said = [record for record in state._machine.records(start) if isinstance(record, journal.Said)]
    return [_rendered(state, record.site, record.values) for record in said]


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
        expected[key] = words(kind, as_seen(table, None, kind, table.variable(variable, owner)))
    return found, expected


def _options(state, question):
    """The library adds something in brackets to labels that would be equal, which is no part of their meaning."""
    labels = [option.label for option in question.options]
    return [
        (option.kind, label if labels.count(label) > 1 and option.label.startswith(f"{label} (") else option.label)
        for option, label in zip(state.options, labels + [""] * len(state.options), strict=False)
    ]


# Notes, invariants and advice are read here on the true table, with nothing hidden.


def _notes(state):
    machine, notes = state._machine, []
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


def _ratings(machine):
    ratings = []
    for key in machine.question.offered:
        routines, arguments = advice_on(machine.program, machine.question, key)
        ratings.append([evaluate(machine, routine, *arguments) for routine in routines])
    return ratings


def _expected_ratings(reference, option):
    about, this, values = option.advice
    fitting = [advice for advice in reference.table.model.advice if about is not None and advice.about is about]
    return [_rating(reference, advice, reference.question.seat, this, values) for advice in fitting]
