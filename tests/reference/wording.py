"""Values as text."""

from collections import Counter
from typing import NamedTuple

from tests.reference.table import NOWHERE, Place, exists


class Back(NamedTuple):
    """How a hidden card is shown."""

    text: str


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


def words(kind, seen):
    if kind.item and kind.item.base in ("card", "face"):
        return _listed([_faces(face, count) for face, count in Counter(seen).items()]) or "nothing"
    if kind.item:
        return _listed([words(kind.item, item) for item in seen]) or (
            "nobody" if kind.item.base == "player" else "nothing"
        )
    match kind.base:
        case "card" | "face" | "nothing":
            return _faces(seen, 1)
        case "player":
            return "nobody" if seen is None else f"Player {seen + 1}"
        case "zone":
            name = seen.zone.name.replace("_", " ") if seen.zone else "nowhere"
            return name if seen.owner is None else f"Player {seen.owner + 1}'s {name}"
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


def fill(table, seat, template, values):
    """The template's text, with these as its values."""
    values = iter(values)
    return "".join(
        piece if isinstance(piece, str) else words(piece.kind, as_seen(table, seat, piece.kind, next(values)))
        for piece in template.pieces
    )
