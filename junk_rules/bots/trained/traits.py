"""Describes an option by its traits. They are made from its key, so they hold only what its chooser sees.

A trait is the option's label as the rules spell it, alone or with one fact about a target. So what is learnt about
"Buy {} / cost" serves for a card that the bot has never met.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.keys import Key
from ...engine.program import Program, Site
from ...model.kinds import NONE, Kind, RuleValue
from .printed import printed_in

# The roles of the options whose label says what they do. Any other, such as "Yes", needs its question too.
_SELF_EXPLAINING = ("action", "menu")
_SMALL_NUMBER = 12  # Up to here, each number that can be chosen has a trait of its own.


class Traits(NamedTuple):
    strengths: dict[str, float]  # by name. Most are 1
    face: int  # of the first card that the option is about, or NONE


def traits_of(program: Program, seat: int, prompt: int, asking_face: int, key: Key) -> Traits:
    """`asking_face` is that of the card whose rule asks, if the seat sees it."""
    number, _, parts = program.keys.unpack(key)
    site = program.sites[number]
    label = _as_written(site)
    if site.role not in _SELF_EXPLAINING:
        label = f"{_as_written(program.sites[prompt])}: {label}"
    strengths, first_face = {label: 1.0}, NONE
    if asking_face != NONE:
        strengths[f"{label} / asked by {program.layout.faces[asking_face].name}"] = 1.0
    for position, (kind, part) in enumerate(zip(site.kinds, parts, strict=False)):
        stem = f"{label} / " if position == 0 else f"{label} / {position + 1} "
        strengths |= {stem + fact: strength for fact, strength in _facts(program, seat, kind, part)}
        if first_face == NONE and kind.base in ("card", "face") and isinstance(part, int):
            first_face = int(program.keys.place_and_face(part)[1] if kind.base == "card" else part)
    return Traits(strengths, first_face)


def _as_written(site: Site) -> str:
    return "".join(piece if isinstance(piece, str) else "{}" for piece in site.pieces)


def _facts(program: Program, seat: int, kind: Kind, part: RuleValue) -> Iterator[tuple[str, float]]:
    if isinstance(part, str) and kind.words:
        yield part, 1.0
    if not isinstance(part, int):
        return
    if kind.base == "card":
        place, face = program.keys.place_and_face(part)
        yield _where(program, seat, int(place)), 1.0
        yield from _of_a_face(program, int(face))
    elif kind.base == "face":
        yield from _of_a_face(program, int(part))
    elif kind.base == "zone":
        yield _where(program, seat, part), 1.0
    elif kind.base == "player":
        yield _whose(program, seat, part), 1.0
    elif kind.base in ("number", "flag"):
        yield "amount", max(-3.0, min(3.0, part / 4))
        if abs(part) <= _SMALL_NUMBER:
            yield f"is {part}", 1.0


def _whose(program: Program, seat: int, owner: int) -> str:
    if owner == NONE:
        return "nobody's"
    team_of = program.layout.team_of
    return "yours" if owner == seat else "a partner's" if team_of[owner] == team_of[seat] else "an opponent's"


def _where(program: Program, seat: int, place: int) -> str:
    return f"{_whose(program, seat, program.layout.places[place].seat)} in {program.layout.zone_names[place]}"


def _of_a_face(program: Program, face: int) -> Iterator[tuple[str, float]]:
    printed, (name, _, card, _) = printed_in(program), program.layout.faces[face]
    yield f"card {name}", 1.0
    for fact, value in printed.facts[face].items():
        if fact != "cards":
            yield fact, max(-3.0, min(3.0, value / printed.usual_size[fact]))
    if card and card.rules:
        yield "has rules", 1.0
    for field, mode in program.package.types[card.type].fields.items() if card else ():
        if card and mode == "effect" and field in card.own_keys:
            yield f"has {field}", 1.0
