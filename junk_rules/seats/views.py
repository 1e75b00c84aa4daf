"""Builds the table as one seat knows it, from that seat's knowledge up. See schemas/view.schema.json."""

from collections.abc import Sequence

from ..base import limits
from ..base.json_types import JsonObject
from ..engine.at_once import open_questions
from ..engine.driver import evaluate, has_begun
from ..engine.machine import Arguments, Machine, OpenPhase
from ..engine.players import is_sitting_out
from ..engine.sight import knows_variable
from ..engine.wording import all_seen
from ..model.kinds import NONE
from .asked import Identity, question_token, question_view
from .blindfold import under_way_for
from .knowledge import Knowledge
from .options import Options
from .values import Values
from .view_tables import ShownVariable, ViewTables, view_tables
from .waiting import waiting_for
from .zone_views import ZoneViews, value_as_known


def seat_view(
    machine: Machine, knowledge: Knowledge, options: Options, identity: Identity | None = None, with_notes: bool = True
) -> JsonObject:
    """The table and the seat's question. That has a token only if the game's identity is given."""
    view = table_view(machine, options.names, knowledge, with_notes)
    asked = own_question(machine, knowledge, options, identity)
    result = machine.outcome and {"scores": list(machine.outcome.scores), "winners": list(machine.outcome.winners)}
    return {"format": limits.FORMAT, **view, "question": asked, "result": result}


def own_question(
    machine: Machine, knowledge: Knowledge, options: Options, identity: Identity | None
) -> JsonObject | None:
    question = open_questions(machine).get(knowledge.seat)
    if not question:
        return None
    offered = options.offered(question)
    asked = question_view(machine, question, options.names, knowledge, offered)
    return asked | ({"token": question_token(machine, question, identity, offered)} if identity else {})


def table_view(machine: Machine, names: Sequence[str], knowledge: Knowledge, with_notes: bool = True) -> JsonObject:
    program, seat = machine.program, knowledge.seat
    tables, values = view_tables(program, len(names)), Values(machine, knowledge)
    zones = ZoneViews(machine, names, knowledge, tables, values)
    has_notes = with_notes and program.shows and has_begun(machine)
    return {
        "game": program.package.name,
        "seat": None if seat == NONE else seat,
        "players": [
            _player(machine, knowledge, index, name, tables.variables[index], values)
            for index, name in enumerate(names)
        ],
        "current": machine.current,
        "waiting_for": waiting_for(machine, seat),
        "phases": phases_seen(machine, seat),
        "settings": _variables(machine, knowledge, tables.settings),
        "variables": _variables(machine, knowledge, tables.variables[NONE]),
        **_secrets(machine, seat, tables.variables[NONE]),
        "values": values.of_game(),
        "zones": zones.of_the_table(),
        "notes": _notes(values.table, tuple(names), seat, tables) if has_notes else [],
    }


def _player(
    machine: Machine, knowledge: Knowledge, seat: int, name: str, variables: Sequence[ShownVariable], values: Values
) -> JsonObject:
    entry: JsonObject = {
        "name": name,
        "playing": seat in machine.playing,
        "variables": _variables(machine, knowledge, variables),
        "values": values.of_player(seat),
    }
    if machine.program.layout.teams:
        entry["team"] = machine.program.layout.team_of[seat]
    if machine.sitting_out and is_sitting_out(machine, seat):
        entry["sitting_out"] = True
    entry.update(_secrets(machine, knowledge.seat, variables))
    return entry


def _variables(machine: Machine, knowledge: Knowledge, shown: Sequence[ShownVariable]) -> JsonObject:
    held, secret_slots = machine.variables, machine.program.layout.secret_slots
    return {
        name: held[slot] if kind is None else value_as_known(knowledge, kind, held[slot], slot)
        for name, slot, kind in shown
        if slot not in secret_slots or knows_variable(machine, knowledge.seat, slot)
    }


def _secrets(machine: Machine, seat: int, shown: Sequence[ShownVariable]) -> JsonObject:
    """The key that names the variables which are left out, if there are any."""
    if not machine.program.layout.secret_slots:
        return {}
    names = [each.name for each in shown if not knows_variable(machine, seat, each.slot)]
    return {"secrets": names} if names else {}


def phases_seen(machine: Machine, seat: int) -> list[str]:
    return [machine.program.phases[each.phase].name for each in under_way_for(machine, seat) if type(each) is OpenPhase]


def _notes(machine: Machine, names: tuple[str, ...], seat: int, tables: ViewTables) -> list[str]:
    """The machine is one that has been blindfolded for the seat."""
    program, notes = machine.program, list[tuple[int, Arguments]]()
    for routine in program.shows:
        evaluate(machine, routine, seat, notes)
    layout, sites, face_of = program.layout, program.sites, machine.face.__getitem__
    return [tables.text(names, site, all_seen(layout, sites[site], values, face_of)) for site, values in notes]
