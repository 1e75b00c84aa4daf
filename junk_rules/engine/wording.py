"""Turns values into words. Callers say which faces may be shown.

What a run-time value is depends on its kind, which is why these functions take it as of any type.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..base.text import join
from ..model.declarations import Stored
from ..model.kinds import NONE, Kind, RuleValue
from .labels import Labelled
from .layout import Layout
from .machine import Machine
from .program import Site

# Gives the face by which a card is to be shown.
FaceOf = Callable[[int], int]
# The kinds of value that read the same to every seat.
_AS_THEY_ARE = frozenset(["number", "text", "flag", "player", "face"])


def seen(layout: Layout, kind: Kind, value: Any, face_of: FaceOf) -> RuleValue:
    """A value with nothing left in it that tells one card from another: each card becomes a face."""
    if kind.item:
        if kind.item.base in _AS_THEY_ARE:
            return tuple(value)
        return tuple([seen(layout, kind.item, item, face_of) for item in value])
    if kind.base == "card":
        return face_of(value)
    shown: RuleValue = layout.shown_as[value] if kind.base == "zone" else value
    return shown


def zone_name(layout: Layout, names: Sequence[str], place: int) -> str:
    zone, seat, _ = layout.places[place]
    name = zone.name.replace("_", " ") if zone else "nowhere"
    return whose(layout, names, zone, seat) + name if zone else name


def whose(layout: Layout, names: Sequence[str], found: Stored, seat: int) -> str:
    """What goes before the name of a zone or a variable: `Ann's `, for a team `Ann and Cat's `, or nothing."""
    if not 0 <= seat < len(names):
        return ""
    return f"{join(list(names[seat :: layout.teams])) if found.by_team else names[seat]}'s "


def face_name(layout: Layout, names: Sequence[str], face: int) -> str:
    """A pending effect goes by its label. With no names, the players in that go by their seats."""
    shown = layout.faces[face]
    if not (shown.label and type(face) is Labelled):
        return shown.name
    values, names = iter(face.values), names or [f"Player {seat + 1}" for seat in range(len(layout.team_of))]
    pieces = shown.label.pieces
    return "".join(each if isinstance(each, str) else word(layout, names, each.kind, next(values)) for each in pieces)


def placed_card(layout: Layout, names: Sequence[str], face: int, position: int) -> str:
    """A card in an ordered zone: `Ace (card 3)`, or if it is hidden, `card 3`."""
    shown = layout.faces[face]
    name = face_name(layout, names, face)
    return f"{name} (card {position})" if shown.card else f"{name.partition(' ')[2]} {position}"


def card_list(layout: Layout, names: Sequence[str], faces: Iterable[int]) -> str:
    """Such as `Ace, 2 x King and 3 cards`."""
    parts = []
    for number, count in Counter(faces).items():
        name = face_name(layout, names, number)
        plural = f"{count} x {name}" if layout.faces[number].card else f"{count} {name.partition(' ')[2]}s"
        parts.append(name if count == 1 or number == NONE else plural)
    return join(parts) or "nothing"


def word(layout: Layout, names: Sequence[str], kind: Kind, value: Any) -> str:
    """The words for a value that `seen` has prepared."""
    if kind.item:
        if kind.item.base in ("card", "face"):
            return card_list(layout, names, value)
        words = [word(layout, names, kind.item, item) for item in value]
        if kind.is_of_sets and len(words) > 1:
            words = [f"({each})" for each in words]
        return join(words) or ("nobody" if kind.item.base == "player" else "nothing")
    match kind.base:
        case "card" | "face" | "nothing":
            return face_name(layout, names, value)
        case "player":
            return names[value] if 0 <= value < len(names) else "nobody"
        case "zone":
            return zone_name(layout, names, value)
        case "flag":
            return "yes" if value else "no"
    return str(value)


def fill(layout: Layout, names: Sequence[str], site: Site, values: Sequence[RuleValue]) -> str:
    """A site's text, with values that `seen` has prepared."""
    kinds = site.kinds
    return "".join(
        [each if isinstance(each, str) else word(layout, names, kinds[each], values[each]) for each in site.pieces]
    )


def render(layout: Layout, names: Sequence[str], site: Site, values: Sequence[RuleValue], face_of: FaceOf) -> str:
    return fill(layout, names, site, all_seen(layout, site, values, face_of))


def all_seen(layout: Layout, site: Site, values: Sequence[RuleValue], face_of: FaceOf) -> tuple[RuleValue, ...]:
    """Prepares the values of a site."""
    prepared = list(values)
    for index, kind in enumerate(site.kinds):
        if kind.base not in _AS_THEY_ARE:
            prepared[index] = seen(layout, kind, values[index], face_of)
    return tuple(prepared)


def describe(machine: Machine, names: Sequence[str], kind: Kind, value: RuleValue) -> str:
    """For the host only: it hides nothing."""
    layout = machine.program.layout
    return word(layout, names, kind, seen(layout, kind, value, machine.face.__getitem__))


def as_json(machine: Machine, kind: Kind, value: RuleValue) -> object:
    """It hides nothing, so for a seat the machine must be blindfolded."""
    layout = machine.program.layout
    return plain(layout, kind, seen(layout, kind, value, machine.face.__getitem__))


def plain(layout: Layout, kind: Kind, value: RuleValue) -> object:
    """The JSON form of a value that `seen` has prepared: a card by its name, and a player by seat."""
    if kind.item and isinstance(value, tuple):
        return [plain(layout, kind.item, item) for item in value]
    if kind.base in ("card", "face", "player", "nothing") and value == NONE:
        return None
    return word(layout, (), kind, value) if kind.base in ("card", "face", "zone") else value
