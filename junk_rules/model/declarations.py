"""What a package's data files declare, with positions. The rules in them are still text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from ..base.diagnostics import Snippet, Span
from ..base.errors import UsageError
from ..base.revisions import Revision
from ..base.text import fold, identifier, nearest
from .kinds import NONE, Kind, RuleValue
from .look import WrittenLook

RESERVED = frozenset(
    {
        *("and", "or", "not", "in", "is", "mod", "where", "if", "then", "else", "supposing", "as", "to", "for"),
        *("you", "they", "this", "it", "yes", "no", "nobody", "nothing"),
    }
)
# Keys of a card that are not fields.
CARD_KEYS = ("name", "type", "copies", "text", "rules", "back", "starts_in", "active_in", "active_if", "notes")
# These are keys of every card too, unless its type has a field of that name.
MAP_KEYS = ("x", "y")
LOOK_KEYS = ("art", "flavor", *MAP_KEYS)
ALL_CARD_KEYS = (*CARD_KEYS, *LOOK_KEYS)
# The zone that every game has, for cards that are out of the game.
BOX = "box"
# The field that every card has. It holds the card's `active_if`, and switches its rules on and off.
ACTIVE = "active"

# Who has one each of something.
Owner = Literal["game", "player", "card"]
# How a type's field is written on its cards.
FieldMode = Literal["value", "formula", "effect"]
# A field's value in a card file. A formula or an effect is its text, and another card is the text of its name.
Written: TypeAlias = int | str | Snippet | tuple["Written", ...]
Settings = dict[str, RuleValue]
# The tables of a package that hold one thing of each name.
Namespace = Literal["zones", "variables", "fields", "types", "cards"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Definition:
    """Anything that has a name."""

    name: str
    at: Span
    about: str = ""
    private: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Stored(Definition):
    """A zone or a variable."""

    per: str = "game"  # "game", "player" or a card type
    by_team: bool = False  # It is read from a player, and the players of a team share one.
    seen_by: str  # "everyone", "nobody", "owner", "team" or "others"

    @property
    def one_per(self) -> str:
        """As its author wrote it."""
        return "team" if self.by_team else self.per

    @property
    def is_secret(self) -> bool:
        return self.seen_by != "everyone"

    @property
    def owner(self) -> Owner:
        return "game" if self.per == "game" else "player" if self.per == "player" else "card"


class DeckLimits(NamedTuple):
    """What a deck list may bring to one zone."""

    fewest: int
    most: int
    most_copies: int


class DeckEntry(NamedTuple):
    zone: str
    card: str  # its `name`
    copies: int


class DeckList(NamedTuple):
    """What one player brings. The entries are sorted by zone and name, however the list was written."""

    name: str  # "" if it has none
    entries: tuple[DeckEntry, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class ZoneDef(Stored):
    seen_by: str = "nobody"
    ordered: bool = False  # Everyone knows the place of each card in it, and a card is chosen by its place.
    holds: str = "card"
    never_holds: tuple[str, ...] = ()
    refill_from: str | None = None
    brought: DeckLimits | None = None
    keeps_owner: bool = False
    counted: bool = True
    remembered: bool = True
    shown: bool = True

    def may_hold(self, card_type: TypeDef) -> bool:
        return self.holds in card_type.lineage and set(self.never_holds).isdisjoint(card_type.lineage)

    @property
    def is_a_hand(self) -> bool:
        """Whether some see its cards, and the others cannot even follow them from place to place."""
        return self.seen_by not in ("everyone", "nobody") and not self.ordered


@dataclass(frozen=True, eq=False, kw_only=True)
class VariableDef(Stored):
    """A variable, or a setting."""

    kind: Kind
    default: RuleValue
    seen_by: str = "everyone"
    resets: Snippet | None = None  # the name of a phase, or "never"
    shown: bool = True
    setting: bool = False
    minimum: int | None = None
    maximum: int | None = None
    kept_in: tuple[str, ...] = ()  # the zones between which a card can move and keep it

    @property
    def sight(self) -> str:
        """What a description of it adds if it is secret."""
        return f", seen by {self.seen_by}" if self.is_secret else ""

    @property
    def has_a_range(self) -> bool:
        """Whether all that it could hold can be listed, so that a sample can draw it again."""
        is_bounded = self.minimum is not None and self.maximum is not None
        return is_bounded or bool(self.kind.words) or self.kind.base in ("flag", "player", "face")

    @property
    def outlasts_a_restart(self) -> bool:
        return self.setting or (self.resets is not None and self.resets.text == "never")


@dataclass(frozen=True, eq=False, kw_only=True)
class FieldDef(Definition):
    """A field has one kind in the whole game, whichever types declare it."""

    kind: Kind
    types: frozenset[str] = frozenset()
    shown: bool = True


@dataclass(frozen=True, eq=False, kw_only=True)
class TypeDef(Definition):
    lineage: tuple[str, ...]  # this type, then what it extends, nearest first, ending with "card"
    fields: Mapping[str, FieldMode]  # inherited ones too
    required: frozenset[str]
    rules: Snippet | None
    fallback_rules: Mapping[str, Snippet]  # by field, of those that this type itself declares


@dataclass(frozen=True, eq=False, kw_only=True)
class CardDef(Definition):
    written_name: str  # which rules know it by. It is its `name`, unless an expansion has taken that
    type: str
    copies: int
    text: str = ""
    art: str = ""
    flavor: str = ""
    x: int | None = None  # where it lies on a map
    y: int | None = None
    # The columns of its sheet that mean nothing to the game, by their headers.
    extra: Mapping[str, str] = field(default_factory=dict)
    back: str = ""
    starts_in: str = BOX
    active_in: tuple[str, ...] = ()
    values: Mapping[str, Written] = field(default_factory=dict)  # by field
    own_keys: frozenset[str] = frozenset()  # those that it does not take from its types
    # By key: where its value is written, which may be on a type or in a patch.
    places: Mapping[str, Span] = field(default_factory=dict)
    rules: Snippet | None = None

    @property
    def is_an_expansions(self) -> bool:
        """Whether an expansion adds or patches it."""
        return any(at.layer for at in (self.at, *self.places.values()))

    @property
    def is_removed(self) -> bool:
        """Whether an expansion has taken it out. A card that is written with no copies is a pattern instead."""
        return not self.copies and self.places["copies"].layer != self.at.layer


@dataclass(frozen=True, eq=False, kw_only=True)
class Step:
    """One line of a scenario's script. `value` is a label, a condition, a card's name or a number."""

    what: Literal["choose", "offered", "not_offered", "asked", "expect", "seen_by", "rolls", "place"]
    value: Snippet
    # What the question must be: whose, with these words in its prompt, and an offer of this window.
    seat: int | None = None
    prompt: Snippet | None = None
    window: Snippet | None = None
    viewers: frozenset[int] = frozenset()  # for `seen_by`
    zone: Snippet | None = None  # for `place`

    @property
    def names_its_question(self) -> bool:
        return self.seat is not None or bool(self.prompt or self.window)


@dataclass(frozen=True, eq=False, kw_only=True)
class ScenarioDef(Definition):
    players: tuple[str, ...]
    settings: Settings
    seed: int
    decks: tuple[DeckList, ...] | None  # by seat. None is for the game's usual ones
    setup: Snippet | None
    place: Sequence[tuple[Snippet, Sequence[Snippet]]]  # each zone, with the names of the cards to put in it
    on_top: Sequence[Snippet]  # the names of the cards that every shuffle leaves on top
    given: Snippet | None
    dice: tuple[int, ...]
    picks: tuple[str, ...]
    run: Snippet | None
    steps: Sequence[Step]
    expect: Sequence[Snippet]
    last_checks: Sequence[Step]  # `seen_by` and `rolls`, at the end
    auto_pass: bool
    unfinished: bool
    expected_to_fail: bool

    @property
    def card_names(self) -> list[Snippet]:
        in_steps = [step.value for step in (*self.steps, *self.last_checks) if step.what in ("seen_by", "place")]
        return [*(name for _, names in self.place for name in names), *self.on_top, *in_steps]

    @property
    def effects(self) -> list[Snippet]:
        return [code for code in (self.setup, self.given, self.run) if code]

    @property
    def zones(self) -> list[Snippet]:
        return [*(zone for zone, _ in self.place), *(step.zone for step in self.steps if step.zone)]

    @property
    def conditions(self) -> list[Snippet]:
        return [*(step.value for step in self.steps if step.what == "expect"), *self.expect]


@dataclass(frozen=True, eq=False, kw_only=True)
class Package(Definition):
    """A game with its expansions applied. Reading its files fills the tables, and nothing changes them after that."""

    revision: Revision  # Every later stage finds it here.
    player_counts: range
    teams: int  # 0 if it is each player for themselves
    goal: Literal["win", "score"]
    wake_on: Sequence[Snippet]
    zones: dict[str, ZoneDef] = field(default_factory=dict)
    variables: dict[str, VariableDef] = field(default_factory=dict)
    fields: dict[str, FieldDef] = field(default_factory=dict)
    types: dict[str, TypeDef] = field(default_factory=dict)
    cards: dict[str, CardDef] = field(default_factory=dict)  # by folded name
    rules: list[Snippet] = field(default_factory=list)
    scenarios: list[ScenarioDef] = field(default_factory=list)
    look: WrittenLook = field(default_factory=WrittenLook)
    deck_files: dict[str, Snippet] = field(default_factory=dict)  # by folded name
    decks: dict[str, DeckList] = field(default_factory=dict)  # of those, the ones that no expansion has made illegal
    # The names of the game's that expansions have too: by each such expansion's layer, where it declares the name.
    yielded: dict[tuple[Namespace, str], dict[int, Span]] = field(default_factory=dict)

    def key(self, table: Namespace, name: str, at: Span) -> str:
        """The key under which a table has what this name means in the file that it is written in."""
        takers = self.yielded.get((table, name))
        if not takers or at.layer in takers:
            return name
        return fold(self.as_the_games(name)) if table == "cards" else f"{name}_of_the_game"

    def as_the_games(self, card_name: str) -> str:
        """How a card of the game's is shown when an expansion has one of the same name."""
        return f"{card_name} ({self.name})"

    def kind_at(self, kind: Kind, at: Span) -> Kind:
        """A kind as it was spelt, with any card type in it as that file means it."""
        if kind.item:
            return replace(kind, item=self.kind_at(kind.item, at))
        return replace(kind, of=self.key("types", kind.of, at)) if self.yielded else kind

    def card_at(self, name: str, at: Span) -> CardDef | None:
        return self.cards.get(self.key("cards", fold(name), at))

    def secret_at(self, text: Snippet, players: Sequence[str]) -> tuple[VariableDef, int] | None:
        """The secret variable that `victim` or `Ann.bid` means in a scenario, and whose it is. Cards come first."""
        whose, _, name = map(identifier, text.text.strip().rpartition("."))
        variable, seats = self.variables.get(self.key("variables", name, text.span)), list(map(identifier, players))
        if not (variable and variable.is_secret) or self.card_at(text.text, text.span):
            return None
        if variable.owner == "game":
            return None if whose else (variable, NONE)
        return (variable, seats.index(whose)) if whose in seats else None

    def card_called(self, name: str, in_use: Sequence[CardDef] = ()) -> CardDef:
        """A card with no copies is found only if it is `in_use`, as a pattern for created cards is."""
        card = self.cards.get(fold(name))
        if card is None or not (card.copies or card in in_use):
            close = nearest(name, (card.name for card in in_use or self.cards.values() if card.copies or in_use))
            raise UsageError(f"{self.name} has no card called `{name}`." + f" Did you mean `{close}`?" * bool(close))
        return card

    def checked_player_count(self, count: int) -> int:
        counts = self.player_counts
        if count not in counts:
            allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise UsageError(f"{self.name} is for {allowed} players, not {count}.")
        return count

    def is_scenery(self, card: CardDef) -> bool:
        """Whether it is a place or a link of the map."""
        board = self.look.map
        return board is not None and any(self.is_a(card.type, name) for name in (board.places, board.links) if name)

    @property
    def brought_zones(self) -> list[ZoneDef]:
        return [zone for zone in self.zones.values() if zone.brought]

    def is_brought(self, card: CardDef) -> bool:
        """Such a card is in a game only if a deck list has it."""
        return bool(card.copies and self.zones[card.starts_in].brought)

    def most_copies(self, card: CardDef, zone: ZoneDef) -> int:
        """In one deck list."""
        assert zone.brought
        return card.copies if "copies" in card.places else zone.brought.most_copies

    def may_be_a_formula(self, field: FieldDef) -> bool:
        """Whether the cards of some type may give it as one."""
        return any(each.fields.get(field.name) == "formula" for each in self.types.values())

    def is_a(self, card_type: str, ancestor: str) -> bool:
        return ancestor in self.types[card_type].lineage

    def related(self, one: str, other: str) -> bool:
        """Whether a card could be of both types."""
        return any(one in found.lineage and other in found.lineage for found in self.types.values())

    def types_of(self, card: CardDef) -> list[TypeDef]:
        """The card's type, then each type that it extends, nearest first."""
        return [self.types[name] for name in self.types[card.type].lineage]
