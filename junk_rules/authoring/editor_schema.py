"""The card file's JSON Schema, narrowed to one game's types, so that an editor completes and checks fields."""

import copy
from typing import Any

from ..base import schema
from ..base.json_types import JsonObject
from ..model.declarations import ALL_CARD_KEYS, FieldDef, Package
from ..model.kinds import Kind


def _kind(package: Package, kind: Kind) -> JsonObject:
    if kind.item:
        return {"type": ["array", "string"], "items": _kind(package, kind.item)}
    if kind.words:
        return {"enum": list(kind.words)}
    if kind.base == "flag":
        return {"enum": [True, False, "yes", "no"]}  # An editor's YAML 1.2 reads `yes` as text.
    if kind.base in ("card", "face"):
        return {"examples": [card.name for card in package.cards.values() if package.is_a(card.type, kind.of)][:500]}
    return {"type": "integer"} if kind.base == "number" else {"type": ["string", "number", "boolean"]}


def _field(package: Package, field: FieldDef) -> JsonObject:
    about = {"description": f"{field.about} For: {', '.join(sorted(field.types))}.".strip()}
    if package.may_be_a_formula(field):
        return about | {"anyOf": [_kind(package, field.kind), {"type": "string"}]}
    return about | _kind(package, field.kind)


def editor_schema(package: Package) -> JsonObject:
    found = copy.deepcopy(schema.load("cards"))
    card, zones = found["definitions"]["card"], [name for name, zone in package.zones.items() if not zone.private]
    card["properties"] |= {name: _field(package, field) for name, field in package.fields.items() if name != "active"}
    card["properties"] |= {"name": {"type": ["string", "number", "boolean"]}, "type": {"enum": list(package.types)}}
    card["properties"] |= {
        "starts_in": {"enum": list(package.zones)},
        "active_in": {"type": ["string", "array"], "items": {"examples": zones}},
    }
    card["additionalProperties"] = False
    card["allOf"] = [
        {
            "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
            "then": {"propertyNames": {"enum": [*ALL_CARD_KEYS, *card_type.fields]}},
        }
        for name, card_type in package.types.items()
    ]
    found["properties"]["defaults"] = card | {"required": []}
    _allow_plain_scalars(found)
    return found | {"title": f"Cards for {package.name}"}


def _allow_plain_scalars(part: Any) -> None:
    if isinstance(part, dict) and part.get("type") == "boolean":
        del part["type"]
        part["enum"] = [True, False, "yes", "no"]
    elif isinstance(part, dict) and isinstance(part.get("type"), str | list) and "string" in part["type"]:
        # We read every scalar as text, but an editor takes `2` for a number and `No` for a flag.
        part["type"] = sorted(
            {"number", "boolean", *([part["type"]] if part["type"] == "string" else part["type"])} - {"integer"}
        )
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        _allow_plain_scalars(inner)
