"""The tables by which the engine knows which rules are in force where, and what a phase resets."""

from collections.abc import Mapping, Sequence

from ..analysis.listeners import hooks_of
from ..engine.in_force import LARGE
from ..engine.layout import Slot
from ..engine.program import NOTHING_CAPTURED, Enrolment, PhaseInfo, RuleInForce
from ..model import statements as stmt
from ..model.declarations import CardDef
from ..model.kinds import NONE
from ..model.symbols import Phase
from .assembly import Assembly

ByZone = Mapping[str, tuple[Enrolment, ...]]


def phase_info(assembly: Assembly, phase: Phase) -> PhaseInfo:
    model, layout = assembly.model, assembly.layout
    resets = [
        slot for slot, (variable, _) in enumerate(layout.slots) if variable and model.resets.get(variable) is phase
    ]
    return PhaseInfo(
        name=phase.name,
        resets=frozenset(resets),
        runs_of_defaults=[(run, layout.defaults[run]) for run in _runs(resets, layout.slots)],
        card_resets=tuple(index for index, each in enumerate(layout.card_variables) if model.resets.get(each) is phase),
        announced=phase in model.announced,
    )


def _runs(numbers: Sequence[int], slots: Sequence[Slot]) -> list[slice]:
    """A run goes on through a spare slot, which always holds its default."""
    runs: list[slice] = []
    for number in numbers:
        goes_on = runs and not any(each.variable for each in slots[runs[-1].stop : number])
        runs.append(slice(runs.pop().start if goes_on else number, number + 1))
    return runs


def game_rules(assembly: Assembly) -> list[tuple[RuleInForce, ...]]:
    """By hook. The game's own actions are not among them, since they are written out where options are gathered."""
    by_hook: list[list[RuleInForce]] = [[] for _ in assembly.hooks]
    for age, rule in enumerate(assembly.model.rules, -len(assembly.model.rules)):  # They are older than any other.
        if rule.header.holder is None and not isinstance(rule, stmt.Action):
            for hook in hooks_of(rule):
                in_force = RuleInForce(assembly.numbers[rule], NONE, NONE, NOTHING_CAPTURED, age)
                by_hook[assembly.hooks[hook]].append(in_force)
    return [tuple(rules) for rules in by_hook]


def card_rules(assembly: Assembly) -> list[ByZone]:
    """By face."""
    return [_rules_of(assembly, face.card) if face.card and not face.label else {} for face in assembly.layout.faces]


def _rules_of(assembly: Assembly, card: CardDef) -> ByZone:
    by_zone: dict[str, tuple[Enrolment, ...]] = {}
    for rule, zones in assembly.facts.holders.rules_of(card).items():
        joins = tuple(Enrolment(assembly.hooks[hook], assembly.numbers[rule]) for hook in dict.fromkeys(hooks_of(rule)))
        for zone in zones:
            by_zone[zone] = by_zone.get(zone, ()) + joins
    return by_zone


def watching_each_player(assembly: Assembly) -> frozenset[int]:
    if not assembly.revision.watchers_latch_by_player:
        return frozenset()
    watchers = [(rule, number) for rule, number in assembly.numbers.items() if isinstance(rule, stmt.Watcher)]
    return frozenset(number for rule, number in watchers if assembly.facts.passing.condition_reads_you(rule))


def secret_hooks(assembly: Assembly, by_face: Sequence[ByZone]) -> frozenset[int]:
    """The hooks that a modifier may join from a zone that not everyone sees."""
    zones = assembly.model.package.zones
    modifiers = {number for unit, number in assembly.numbers.items() if isinstance(unit, stmt.Modifier)}
    hidden = (joins for by_zone in by_face for zone, joins in by_zone.items() if zones[zone].seen_by != "everyone")
    return frozenset(hook for joins in hidden for hook, rule in joins if rule in modifiers)


def _follows_every_move(assembly: Assembly) -> bool:
    """Any card may then have to vanish, or to keep its owner."""
    return assembly.facts.creation.creates or assembly.layout.keeps_owners


def faces_with_rules(assembly: Assembly, by_face: Sequence[ByZone]) -> list[bool]:
    """Those that have rules, and those that may have cards attached."""
    package = assembly.model.package
    if _follows_every_move(assembly):
        return [True] * len(by_face)
    host_types = [zone.per for zone in package.zones.values() if zone.owner == "card"]
    return [
        bool(by_zone) or (face.card is not None and any(package.is_a(face.card.type, host) for host in host_types))
        for face, by_zone in zip(assembly.layout.faces, by_face, strict=True)
    ]


def places_needing_care(assembly: Assembly, by_face: Sequence[ByZone]) -> list[bool]:
    """Those where some rule applies, and the spare ones. With attachments or very many cards, that is all of them."""
    layout, with_rules = assembly.layout, {zone for by_zone in by_face for zone in by_zone}
    everywhere = bool(layout.card_zones) or layout.most_cards > LARGE or _follows_every_move(assembly)
    return [everywhere or place.zone is None or place.zone.name in with_rules for place in layout.places]
