"""Compiles a whole model, and links its functions and tables into a `Program`."""

from typing import Literal, NamedTuple

from ..analysis.actions import is_the_games_own
from ..analysis.facts import Facts
from ..base.diagnostics import Reporter
from ..engine import events, watchers
from ..engine.program import (
    CompiledRoutine,
    Invariant,
    Origin,
    PausePoints,
    Program,
)
from ..model import statements as stmt
from ..model.vocabulary import Operation
from . import marking, tables, units, veils
from .assembly import Assembly
from .look import compile_look
from .python import Module, TooDeepError
from .queries import Queries
from .routines import Title, lower_unit

# What the model's scripts are, if they are to be compiled. A starting position changes no option's id.
Scripts = Literal["scenarios", "position"] | None


class Compiled(NamedTuple):
    program: Program
    queries: Queries


def compile_game(facts: Facts, reporter: Reporter, scripts: Scripts = None, probed: bool = False) -> Compiled | None:
    """The model must have no errors. It gives None, with an error, if some rule is nested too deeply to compile."""
    assembly, model = Assembly(facts, scripts == "scenarios", probed), facts.model
    routines: list[CompiledRoutine] = [*events.RESUMABLE, watchers.watch]
    module, titles, pause_points = Module(routines), dict[int, Title](), dict[int, PausePoints]()

    # Asking for a unit's number queues it. Every phrase and rule is compiled, whether or not anything uses it.
    start, is_active = assembly.event_routine(model.start), assembly.routine(units.IsActive())
    invariants = [Invariant(text, assembly.routine(test)) for text, test in model.invariants]
    for rule in model.rules:
        assembly.routine(units.ActionBody(rule) if isinstance(rule, stmt.Action) and is_the_games_own(rule) else rule)
    script_numbers = {snippet: assembly.routine(code) for snippet, code in model.scripts.items() if scripts}
    for phrase in model.phrases:
        assembly.event_routine(phrase)
    singles_out = assembly.revision.singled_out_cards_stay_apart
    modified_by_place = marking.readers_of_values_by_place(assembly) if singles_out else []
    _lower_all(assembly, module, titles, pause_points)
    # Advice is for the options and questions that have turned out to have a site.
    position = [assembly.routine(each) for each in model.advice if each.about is None]
    advice = _advice(assembly)
    _lower_all(assembly, module, titles, pause_points)
    look = compile_look(assembly)
    _lower_all(assembly, module, titles, pause_points)

    try:
        loaded = module.load()
    except TooDeepError as error:
        hint = "Move some of it into a phrase or a `define`."
        reporter.add(error.at or model.package.at, "too-complex", "Loops and blocks are nested too deeply here.", hint)
        return None
    routines += [loaded[number] for number in sorted(loaded)]

    card_rules = tables.card_rules(assembly)
    listeners = [rule for rule in assembly.numbers if isinstance(rule, (stmt.Trigger, stmt.PhaseTrigger, stmt.Watcher))]
    program = Program(
        package=model.package,
        revision=assembly.revision,
        layout=assembly.layout,
        keys=assembly.keys,
        sites=assembly.sites.all,
        phases=[tables.phase_info(assembly, phase) for phase in model.phases],
        routines=routines,
        start=start,
        origins={
            source.number: Origin(*titles[source.number], [line.at for line in source.lines])
            for source in module.sources
            if source.number in titles
        },
        routine_numbers={routine.__code__: number for number, routine in loaded.items()},
        catching=frozenset([*events.CATCHING, *(source.number for source in module.sources if source.catches)]),
        game_rules=tables.game_rules(assembly),
        card_rules=card_rules,
        switched=frozenset(assembly.numbers[rule] for rule in listeners if facts.can_be_switched_off(rule)),
        is_active=is_active,
        giving_results=frozenset(assembly.numbers[rule] for rule in listeners if rule.result.base != "nothing"),
        watching_each_player=tables.watching_each_player(assembly),
        quiet_watchers=frozenset(assembly.numbers[rule] for rule in facts.quiet_watchers if rule in assembly.numbers),
        secret_hooks=tables.secret_hooks(assembly, card_rules),
        faces_with_rules=tables.faces_with_rules(assembly, card_rules),
        zones_with_rules=frozenset(zone for by_zone in card_rules for zone in by_zone),
        places_needing_care=tables.places_needing_care(assembly, card_rules),
        changes_faces=facts.creation.is_open_ended or Operation.TURN_INTO in facts.inventory.called,
        pause_points=pause_points,
        routines_following_faces=veils.routines_holding(pause_points, lambda name: name.follows_face),
        routines_with_unread=veils.routines_holding(pause_points, lambda name: name.unread is not None),
        public_sites=veils.public_sites(assembly),
        has_secret_blocks=facts.secrecy.has_secret_blocks,
        captures_following_faces=veils.captures_following_faces(assembly),
        cards_in_moves=marking.cards_in_moves(assembly),
        cards_in_frames={source.number: source.cards for source in module.sources if source.cards.by_pause},
        cards_in_lasting=marking.cards_in_lasting(assembly),
        cards_in_pending=marking.cards_in_pending(assembly),
        cards_in_limits=marking.cards_in_limits(assembly),
        actions_reading_this=marking.actions_reading_this(assembly) if singles_out else frozenset(),
        modified_by_place=modified_by_place,
        shows=[assembly.numbers[rule] for rule in model.rules if isinstance(rule, stmt.Show)],
        look=look,
        invariants=invariants,
        advice=advice,
        advice_in_sight=veils.advice_in_sight(assembly),
        gives_hints=facts.inventory.gives_hints,
        position=position,
        scripts=script_numbers,
        offers={number: unit.windows for unit, number in assembly.numbers.items() if isinstance(unit, units.Gathering)},
    )
    return Compiled(program, Queries(assembly, module, routines))


def _lower_all(assembly: Assembly, module: Module, titles: dict[int, Title], points: dict[int, PausePoints]) -> None:
    """Lowering one unit may queue more."""
    while assembly.to_lower:
        for function, title, code in lower_unit(assembly, assembly.to_lower.popleft()):
            source = module.add(function)
            if function.live:
                points[function.number] = veils.pause_points(code, function, source.frame)
            if title:
                titles[function.number] = title


def _advice(assembly: Assembly) -> dict[int, list[int]]:
    by_site: dict[int, list[int]] = {}
    for advice in assembly.model.advice:
        if advice.about and advice.about in assembly.sites.numbers:
            by_site.setdefault(assembly.sites.numbers[advice.about], []).append(assembly.routine(advice))
    return by_site
