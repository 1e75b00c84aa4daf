"""What differs between two versions of a game, as they are written."""

from ...api.cards import Card
from ...base.json_types import JsonObject
from ...base.text import fold
from ..plans import Plan


def changes_between(old: Plan, new: Plan) -> JsonObject:
    before, after = ({card.name: _keys(plan, card) for card in plan.game.cards} for plan in (old, new))
    settings = [dict(plan.game.settings) | plan.settings for plan in (old, new)]
    rules = [sorted(each.text.strip() for each in plan.game._program.package.rules) for plan in (old, new)]
    found: JsonObject = {
        "added": [name for name in after if name not in before],
        "removed": [name for name in before if name not in after],
        "cards": [
            {"name": name} | each
            for name in after
            if name in before
            for each in _differences(before[name], after[name])
        ],
        "settings": _differences(*settings),
        "rules": rules[0] != rules[1],
    }
    files = [[sorted(layer.files.values()) for layer in plan.game._layers] for plan in (old, new)]
    return found | {"other": files[0] != files[1] and not any(found.values())}


def _keys(plan: Plan, card: Card) -> JsonObject:
    rules = plan.game._program.package.cards[fold(card.name)].rules
    fields = {name: list(value) if isinstance(value, tuple) else value for name, value in card.fields.items()}
    return {"type": card.type, "copies": card.copies, **fields, "rules": rules.text.strip() if rules else None}


def _differences(old: JsonObject, new: JsonObject) -> list[JsonObject]:
    return [{"key": key, "old": old.get(key), "new": new.get(key)} for key in old | new if old.get(key) != new.get(key)]
