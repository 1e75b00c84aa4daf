"""Values as text."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from junk_rules.model.expressions import ReadLocal
from tests.reference.table import NOWHERE, PUBLIC, Place, exists


class Back(NamedTuple):
    """How a hidden card is shown."""

    text: str


@dataclass(frozen=True)
class Label:
    """The face of a pending effect. To the rules, it is a card of no particular type with nothing printed on it."""

    template: object
    shown: tuple | None  # the values in it, as everyone saw them when it was created
    name: str

    type, text, back = "card", "", ""

    @property
    def written_name(self):
        return _without_values(self.template)


def _without_values(template):
    return "".join(piece if isinstance(piece, str) else "..." for piece in template.pieces)


def label_of(table, template, values):
    shown = [as_seen(table, PUBLIC, node.kind, value) for node, value in zip(template.values, values, strict=True)]
    return _label(table, template, shown, levels=2)


def _label(table, template, shown, levels):
    """A label may name other pending effects, of which only so many levels keep their values."""
    if levels < 0 or shown is None:
        return Label(template, None, _without_values(template))

    def shortened(value):
        if isinstance(value, Label):
            return _label(table, value.template, value.shown, levels - 1)
        return tuple(map(shortened, value)) if type(value) is tuple else value

    shown = tuple(map(shortened, shown))
    values = iter(shown)
    parts = [piece if isinstance(piece, str) else words(table, piece.kind, next(values)) for piece in template.pieces]
    return Label(template, shown, "".join(parts))


def as_seen(table, seat, kind, value):
    """The value with each card as its face or its back. With no seat, nothing is hidden."""
    if kind.item:
        return tuple(as_seen(table, seat, kind.item, item) for item in value)
    if kind.base == "card" and value is not None:
        face = table.face[value]
        return face if seat is None or table.knows_face(seat, value) else Back(face.back)
    if kind.base == "zone":
        # Which card a zone is on is not shown.
        return NOWHERE if not exists(value) else Place(value.zone, None) if value.zone.owner == "card" else value
    return value


def option_words(table, seat, kind, value):
    """What an option is about. A card in an ordered zone goes by its position."""
    seen = as_seen(table, seat, kind, value)
    position = kind.base == "card" and table.position(value)
    if not position:
        return words(table, kind, seen)
    return f"{seen.text} card {position}".strip() if isinstance(seen, Back) else f"{seen.name} (card {position})"


def words(table, kind, seen):
    if kind.item and kind.item.base in ("card", "face"):
        return _listed([_faces(face, count) for face, count in Counter(seen).items()]) or "nothing"
    if kind.is_of_sets and len(seen) > 1:
        return _listed([f"({words(table, kind.item, each)})" for each in seen])
    if kind.item:
        return _listed([words(table, kind.item, item) for item in seen]) or (
            "nobody" if kind.item.base == "player" else "nothing"
        )
    match kind.base:
        case "card" | "face" | "nothing":
            return _faces(seen, 1)
        case "player":
            return "nobody" if seen is None else f"Player {seen + 1}"
        case "zone":
            name = seen.zone.name.replace("_", " ") if seen.zone else "nowhere"
            holders = [seat for seat in table.seats if seen.zone and table.holder(seen.zone, seat) == seen.owner]
            return f"{_listed([f'Player {seat + 1}' for seat in holders])}'s {name}" if holders else name
        case "flag":
            return "yes" if seen else "no"
    return str(seen)


def _faces(face, count):
    if face is None:
        return "nothing"
    if not isinstance(face, Back):
        return face.name if count == 1 else f"{count} x {face.name}"
    noun = f"{face.text} card".strip()
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}" if count == 1 else f"{count} {noun}s"


def _listed(parts):
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def fill(table, seat, template, values, targets=()):
    """The template's text, with these as its values. In an action's label, `targets` are the names that it is about."""
    values = iter(values)

    def worded(piece):
        if isinstance(piece, ReadLocal) and piece.local in targets:
            return option_words(table, seat, piece.kind, next(values))
        return words(table, piece.kind, as_seen(table, seat, piece.kind, next(values)))

    return "".join(piece if isinstance(piece, str) else worded(piece) for piece in template.pieces)
