"""What a package declares, with positions, after reading and before its rules are checked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..base.diagnostics import Snippet, Span
from ..base.errors import UsageError
from ..base.text import fold, nearest
from .kinds import Kind

RESERVED = frozenset(
    {
        *("and", "or", "not", "in", "is", "mod", "where", "if", "then", "else", "supposing", "as", "to", "for"),
        *("you", "they", "this", "it", "yes", "no", "nobody", "nothing"),
    }
)
# Keys of a card that are not fields.
CARD_KEYS = ("name", "type", "copies", "text", "rules", "back", "starts_in", "active_in", "active_if", "notes")
BOX = "box"


@dataclass(eq=False, kw_only=True)
class Definition:
    name: str
    at: Span
    about: str = ""
    private: bool = False


@dataclass(eq=False, kw_only=True)
class ZoneDef(Definition):
    per: str = "game"  # "game", "player" or a card type
    seen_by: str = "nobody"
    holds: str = "card"
    never_holds: tuple[str, ...] = ()
    refill_from: str | None = None
    counted: bool = True
    remembered: bool = True
    shown: bool = True


@dataclass(eq=False, kw_only=True)
class VariableDef(Definition):
    kind: Kind
    default: Any
    per: str = "game"
    resets: Snippet | None = None
    shown: bool = True
    setting: bool = False
    minimum: int | None = None
    maximum: int | None = None


@dataclass(eq=False, kw_only=True)
class FieldDef(Definition):
    """A field has one kind in the whole game, whichever types declare it."""

    kind: Kind
    types: set[str] = field(default_factory=set)
    shown: bool = True


@dataclass(eq=False, kw_only=True)
class TypeDef(Definition):
    lineage: list[str]  # this type, then what it extends, nearest first, ending with "card"
    fields: dict[str, str] = field(default_factory=dict)  # name: "value", "formula" or "effect"; inherited ones too
    required: set[str] = field(default_factory=set)
    rules: Snippet | None = None


@dataclass(eq=False, kw_only=True)
class CardDef(Definition):
    type: str
    copies: int = 1
    text: str = ""
    back: str = ""
    starts_in: str = BOX
    active_in: tuple[str, ...] = ()
    # A formula or effect is a Snippet. A card or face is the Snippet of its name.
    values: dict[str, Any] = field(default_factory=dict)
    rules: Snippet | None = None


@dataclass(eq=False, kw_only=True)
class Step:
    """One line of a scenario's script. `what` is "choose", "expect", "offered" or "not_offered"."""

    what: str
    value: Snippet
    seat: int | None = None


@dataclass(eq=False, kw_only=True)
class ScenarioDef(Definition):
    players: tuple[str, ...]
    settings: dict[str, Any]
    seed: int
    setup: Snippet | None
    place: list[tuple[Snippet, list[Snippet]]]
    given: Snippet | None
    dice: tuple[int, ...]
    picks: tuple[str, ...]
    run: Snippet | None
    steps: list[Step]
    expect: list[Snippet]
    auto_pass: bool
    unfinished: bool

    @property
    def conditions(self) -> list[Snippet]:
        return [step.value for step in self.steps if step.what == "expect"] + self.expect


@dataclass(eq=False, kw_only=True)
class Package(Definition):
    """A game with its expansions applied."""

    player_counts: range
    wake_on: list[Snippet] = field(default_factory=list)
    zones: dict[str, ZoneDef] = field(default_factory=dict)
    variables: dict[str, VariableDef] = field(default_factory=dict)
    fields: dict[str, FieldDef] = field(default_factory=dict)
    types: dict[str, TypeDef] = field(default_factory=dict)
    cards: dict[str, CardDef] = field(default_factory=dict)  # by folded name
    rules: list[Snippet] = field(default_factory=list)
    scenarios: list[ScenarioDef] = field(default_factory=list)

    def card_called(self, name: str) -> CardDef:
        card = self.cards.get(fold(name))
        if card is None or not card.copies:
            close = nearest(name, (card.name for card in self.cards.values() if card.copies))
            raise UsageError(f"{self.name} has no card called `{name}`." + f" Did you mean `{close}`?" * bool(close))
        return card

    def is_a(self, card_type: str, ancestor: str) -> bool:
        return ancestor in self.types[card_type].lineage

    def related(self, one: str, other: str) -> bool:
        """Whether a card could be of both types."""
        return any(one in found.lineage and other in found.lineage for found in self.types.values())
