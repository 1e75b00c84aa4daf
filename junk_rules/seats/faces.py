"""Words for a set of faces, such as those that a hint is about."""

from collections.abc import Collection
from typing import NamedTuple

from ..base.text import join
from ..engine.layout import Layout
from ..engine.program import Program
from ..model.declarations import CardDef
from ..model.kinds import NUMBER

_MOST_NAMED = 8


def allowed_faces(layout: Layout, blank: int, allowed: int) -> list[int]:
    """Those with one back that a hint allows."""
    faces = map(layout.face_numbers.__getitem__, layout.cards_in_use)
    return [face for face in faces if layout.blank[face] == blank and allowed >> face & 1]


class Description(NamedTuple):
    words: str
    is_by_fields: bool  # so that a card *has* these words, where otherwise it *is* them


def describe_faces(program: Program, faces: Collection[int]) -> Description:
    """By printed fields where that is exact, as in `colour red, rank 1 or 2`. Otherwise by name."""
    layout = program.layout
    wanted = [card for face in sorted(faces) if (card := layout.faces[face].card)]
    backs = {card.back for card in wanted}
    cards = [card for card in layout.cards_in_use if card.back in backs]
    if len(wanted) == len(cards):
        return Description("any face" if wanted else "no face", is_by_fields=True)
    if len(wanted) > 1 and (words := _by_fields(program, wanted, cards)):
        return Description(words, is_by_fields=True)
    others = [card for card in cards if layout.face_numbers[card] not in faces]
    return Description(
        _names(wanted) if len(wanted) <= len(others) else f"anything but {_names(others)}", is_by_fields=False
    )


def _names(cards: list[CardDef]) -> str:
    names = [card.name for card in cards]
    return join(
        names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"],
        "or",
    )


def _by_fields(program: Program, wanted: list[CardDef], left: list[CardDef]) -> str:
    """Each time, it takes the field that rules out the most. It gives no words if that does not come to an end."""
    fields = [
        each for each in program.package.fields.values() if each.shown and (each.kind.words or each.kind == NUMBER)
    ]
    parts = []
    while len(left) > len(wanted):
        kept = {field.name: _alike_in(field.name, wanted, left) for field in fields}
        name = min(kept, key=lambda name: len(kept[name]), default="")
        if not name or len(kept[name]) == len(left):
            return ""
        left, values = kept[name], dict.fromkeys(card.values.get(name, 0) for card in wanted)
        if not all(isinstance(value, int | str) for value in values):  # It is a formula.
            return ""
        parts.append(f"{name.replace('_', ' ')} {join(list(map(str, values)), 'or')}")
    return ", ".join(parts)


def _alike_in(field: str, wanted: list[CardDef], cards: list[CardDef]) -> list[CardDef]:
    values = {card.values.get(field, 0) for card in wanted}
    return [card for card in cards if card.values.get(field, 0) in values]
