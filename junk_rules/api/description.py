"""All about a game that never changes in play, ready for JSON. See schemas/description.schema.json."""

from collections.abc import Iterable

from ..base import limits
from ..base.json_types import JsonObject
from ..engine.program import Program
from ..engine.wording import plain
from ..model.declarations import ACTIVE, FieldDef, Package, TypeDef, VariableDef, ZoneDef
from ..model.kinds import Kind
from ..model.look import GAME_PANEL, PLAYER_PANEL, SCORE_PANEL, Panel, panel_of
from .cards import Card


def describe_game(program: Program, cards: Iterable[Card]) -> JsonObject:
    package, variables = program.package, program.package.variables.values()
    return {
        "format": limits.FORMAT,
        "name": package.name,
        "about": package.about,
        "players": {"min": package.player_counts[0], "max": package.player_counts[-1]},
        "teams": package.teams or None,
        "goal": package.goal,
        "zones": {zone.name: _zone(zone) for zone in package.zones.values()},
        "variables": {each.name: _variable(program, each) for each in variables if not each.setting},
        "settings": {each.name: _setting(program, each) for each in variables if each.setting},
        "types": {each.name: _type(each) for each in package.types.values()},
        "fields": {each.name: _field(package, each) for each in package.fields.values() if each.name != ACTIVE},
        "phases": [phase.name for phase in program.phases],
        "wake_on": [phase.name for phase in program.phases if phase.announced],
        "cards": [_card(card) for card in cards],
        "look": _look(program),
    }


def _zone(zone: ZoneDef) -> JsonObject:
    return {
        "about": zone.about,
        "per": zone.one_per,
        "seen_by": zone.seen_by,
        "holds": zone.holds,
        "ordered": zone.ordered,
        "counted": zone.counted,
        "shown": zone.shown,
        "refill_from": zone.refill_from,
        "brought": zone.brought is not None,
    }


def _kind(kind: Kind) -> JsonObject:
    """A card of any type is a `card`, so that a client needs to know only a few kinds."""
    single = kind.single
    found: JsonObject = {"kind": single.base, "list": kind.item is not None}
    found |= {"type": single.of} if single.base in ("card", "face") else {}
    return found | ({"one_of": list(single.words)} if single.words else {})


def _setting(program: Program, setting: VariableDef) -> JsonObject:
    default = plain(program.layout, setting.kind, setting.default)
    bounds = {"min": setting.minimum, "max": setting.maximum}
    return {"about": setting.about, **_kind(setting.kind), "default": default, **bounds}


def _variable(program: Program, variable: VariableDef) -> JsonObject:
    own = {"per": variable.one_per, "seen_by": variable.seen_by, "shown": variable.shown}
    return _setting(program, variable) | own


def _type(card_type: TypeDef) -> JsonObject:
    fields = [name for name in card_type.fields if name != ACTIVE]
    return {"about": card_type.about, "extends": list(card_type.lineage[1:]), "fields": fields}


def _field(package: Package, field: FieldDef) -> JsonObject:
    is_a_formula = package.may_be_a_formula(field)
    return {"about": field.about, **_kind(field.kind), "formula": is_a_formula, "shown": field.shown}


def _card(card: Card) -> JsonObject:
    return {
        "name": card.name,
        "type": card.type,
        "copies": card.copies,
        "text": card.text,
        "fields": {name: list(value) if isinstance(value, tuple) else value for name, value in card.fields.items()},
        "art": card.art,
        "flavor": card.flavor,
        "x": card.x,
        "y": card.y,
    }


def _look(program: Program) -> JsonObject:
    look = program.look.look

    def values(panel: Panel) -> JsonObject:
        pairs = zip(look.values[panel], program.look.values[panel], strict=True)
        return {"values": [each._asdict() | {"kind": compiled.kind.single.base} for each, compiled in pairs]}

    return {
        "zones": {name: zone._asdict() for name, zone in look.zones.items()},
        "types": {name: each._asdict() | values(panel_of(name)) for name, each in look.types.items()},
        "words": {word: each._asdict() for word, each in look.words.items()},
        "backs": {back: {"colour": colour} for back, colour in look.backs.items()},
        "player": values(PLAYER_PANEL),
        "game": values(GAME_PANEL),
        "score": values(SCORE_PANEL),
        "map": look.map and look.map._asdict(),
    }
