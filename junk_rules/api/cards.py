"""A game's cards, as programs see them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from ..base.diagnostics import Snippet
from ..model.declarations import ACTIVE, CardDef, Package, Written
from ..model.kinds import RuleValue


@dataclass(frozen=True, eq=False)
class Card:
    """A card's definition. In `fields`, a formula or an effect is its text, and another card is its name."""

    name: str
    type: str
    copies: int
    text: str
    fields: Mapping[str, Any]
    art: str = ""
    flavor: str = ""
    extra: Mapping[str, str] = field(default_factory=dict)  # by header: the columns that the game has no field for
    x: int | None = None  # where it lies on a map
    y: int | None = None


def describe_card(package: Package, card: CardDef) -> Card:
    fields = {}
    for name in package.types[card.type].fields:
        kind = package.fields[name].kind
        if name != ACTIVE:
            fields[name] = (
                _as_written(card.values[name]) if name in card.values else None if kind.can_be_none else kind.empty
            )
    text, extra = card.text or _own_code(package, card), MappingProxyType(card.extra)
    look = card.art, card.flavor, extra, card.x, card.y
    return Card(card.name, card.type, card.copies, text, MappingProxyType(fields), *look)


def _as_written(value: Written) -> RuleValue:
    if isinstance(value, tuple):
        return tuple(map(_as_written, value))
    return value.text.strip() if isinstance(value, Snippet) else value


def _own_code(package: Package, card: CardDef) -> str:
    """What players read on a card with no `text`: its effects and rules, but not those that come from game.yaml."""
    lines = []
    for name, mode in package.types[card.type].fields.items():
        code = card.values.get(name)
        if (
            mode == "effect"
            and isinstance(code, Snippet)
            and code.text.strip()
            and code.source is not package.at.snippet.source
        ):
            lines.append(f"{name}: {code.text.strip()}")
    return "\n".join(lines + ([card.rules.text.strip()] if card.rules else []))
