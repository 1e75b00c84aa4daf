"""Words for a set of faces, such as those that a hint is about."""

from collections.abc import Collection

from ..base.text import join
from ..engine.layout import Layout
from ..engine.program import Program
from ..model.declarations import CardDef

_MOST_NAMED = 8


def allowed_faces(layout: Layout, blank: int, allowed: int) -> list[int]:
    """Those with one back that a hint allows."""
    return [
        face
        for card, face in layout.face_numbers.items()
        if card.copies and layout.blank[face] == blank and allowed >> face & 1
    ]


def describe_faces(program: Program, faces: Collection[int]) -> str:
    """By printed fields where that is exact, as in `colour red, rank 1 or 2`. Otherwise by name."""
    layout = program.layout
    wanted = [card for face in sorted(faces) if (card := layout.faces[face].card)]
    backs = {card.back for card in wanted}
    left = [card for card in layout.face_numbers if card.copies and card.back in backs]
    if len(wanted) == len(left):
        return "any face" if wanted else "no face"
    parts: list[str] = []
    fields = [
        name
        for name, field in program.package.fields.items()
        if field.shown and (field.kind.words or field.kind.base == "number")
    ]
    # Each time, the field that rules out the most.
    while len(left) > len(wanted) > 1 and fields:
        kept = {name: _alike_in(name, wanted, left) for name in fields}
        name = min(fields, key=lambda name: len(kept[name]))
        if len(kept[name]) == len(left):
            break
        left, values = kept[name], dict.fromkeys(str(card.values.get(name, 0)) for card in wanted)
        parts.append(f"{name.replace('_', ' ')} {join(list(values), 'or')}")
    names = [card.name for card in wanted]
    if len(left) == len(wanted):
        return ", ".join(parts)
    return join(
        names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"],
        "or",
    )


def _alike_in(field: str, wanted: list[CardDef], cards: list[CardDef]) -> list[CardDef]:
    values = {card.values.get(field, 0) for card in wanted}
    return [card for card in cards if card.values.get(field, 0) in values]
