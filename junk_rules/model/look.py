"""How a game is shown: as its files say, and whole, once that is laid over what is worked out from the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..base.diagnostics import Snippet, Span

# What has values: each player, the game, the cards of a type, or each player's final score.
Panel = tuple[Literal["player", "game", "card", "score"], str]
PLAYER_PANEL: Panel = ("player", "")
GAME_PANEL: Panel = ("game", "")
SCORE_PANEL: Panel = ("score", "")

# The parts of the middle of the table, where a zone or one of the game's values can stand.
MIDDLE = ("left", "middle", "right")


def panel_of(card_type: str) -> Panel:
    return "card", card_type


class ValueLook(NamedTuple):
    """One value that is shown, such as a card's cost."""

    name: str
    label: str
    icon: str | None = None
    at: str | None = None  # where it stands on a card, or for the game's, in the middle of the table


class WrittenValue(NamedTuple):
    look: ValueLook
    at: Span  # of its name
    formula: Snippet | None
    condition: Snippet | None
    shown: bool
    replaces_another: bool  # that an earlier file gave
    printed: bool  # It takes the place of `shown` on paper.


class ZoneLook(NamedTuple):
    lie: str
    label: str
    at: str | None = None  # where it stands in the middle of the table


class WordLook(NamedTuple):
    """How a value that is this word is shown. A card with such a value takes the colour."""

    label: str
    colour: str | None = None
    icon: str | None = None


class TypeLook(NamedTuple):
    label: str
    colour: str  # as #rrggbb
    icon: str | None


class MapLook(NamedTuple):
    """The names of two types, two fields of the second, and a variable."""

    places: str
    links: str | None
    joins: str | None
    one_way: str | None
    pawn: str | None


@dataclass
class WrittenLook:
    """All that a game's files and its expansions' say under `look`. A later one wins."""

    zones: dict[str, dict[str, str]] = field(default_factory=dict)  # by name: some fields of a `ZoneLook`
    types: dict[str, dict[str, str]] = field(default_factory=dict)  # likewise, of a `TypeLook`
    words: dict[str, WordLook] = field(default_factory=dict)  # by the word, in lower case
    values: dict[Panel, dict[str, WrittenValue]] = field(default_factory=dict)
    icon_files: dict[str, Span] = field(default_factory=dict)  # each icon that is not built in, and where it is named
    map: MapLook | None = None
    map_at: Span | None = None  # of `map`, or failing that of a `lie: map`
    routine: list[Snippet] = field(default_factory=list)

    def turn_to_print(self) -> None:
        """From now on it shows the values that are printed."""
        for values in self.values.values():
            values.update({name: each._replace(shown=each.printed) for name, each in values.items()})


class Look(NamedTuple):
    """It has every zone and every type. A type's values include those of the types that it extends."""

    zones: Mapping[str, ZoneLook]
    types: Mapping[str, TypeLook]
    words: Mapping[str, WordLook]
    backs: Mapping[str, str]  # the colour of each. "" is the back of the cards that have no `back`
    values: Mapping[Panel, Sequence[ValueLook]]
    map: MapLook | None
    routine: Sequence[str]


def label_for(name: str) -> str:
    return name.removesuffix("_of_the_game").replace("_", " ").capitalize()
