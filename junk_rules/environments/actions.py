"""Options as lists of action numbers."""

import re
import zlib
from collections.abc import Iterator

from ..base import limits
from ..engine.labels import Labelled
from ..engine.program import Program, Site
from ..model.kinds import NONE, Kind, RuleValue
from ..seats.options import Option
from .vector import distinct

_Part = tuple[str, RuleValue]


def pattern_of(site: Site) -> str:
    """Its words, with `_` for each value."""
    return "".join(piece if isinstance(piece, str) else "_" for piece in site.pieces)


class Actions:
    """Spells an option as a list of action numbers. No spelling is the start of another."""

    def __init__(self, program: Program) -> None:
        self.program, layout = program, program.layout
        roles = ("prompt", "say", "show")
        parts: dict[_Part, str] = {
            ("site", index): f"{site.role}: {pattern_of(site)}"
            for index, site in enumerate(program.sites)
            if site.role not in roles
        }
        parts |= {("face", index): f"card: {face.name}" for index, face in enumerate(layout.faces)}
        for index, (zone, seat, host) in enumerate(layout.table):
            if host <= 0:
                owner = f" of {'team' if zone and zone.by_team else 'seat'} {seat}" * (seat != NONE)
                parts["zone", index] = f"zone: {zone.name if zone else 'nowhere'}{owner}"
        parts |= {("player", seat): f"seat: {seat}" for seat in range(program.package.player_counts[-1])}
        parts |= {("digit", digit): f"digit: {digit}" for digit in "0123456789-."}
        if any(zone.ordered for zone in program.package.zones.values()):
            most = min(layout.most_cards, len(layout.home) + limits.DECK_CARDS)
            parts |= {("position", place): f"position: {place}" for place in range(1, most + 2)}
        self.names, self._numbers = distinct(parts.values()), {part: number for number, part in enumerate(parts)}

    def spell(self, option: Option) -> list[int]:
        number, _, values = self.program.keys.unpack(option._key)
        site, parts = self.program.sites[number], list[_Part]([("site", number)])
        for kind, target in zip(site.kinds, values[: len(site.targets)], strict=False):
            if kind.base == "card":
                place, face = self.program.keys.place_and_face(target)
                parts += [*self._face(face), ("zone", place)]
                if position := self.program.keys.position(target):
                    parts.append(("position", position))
            elif kind.base in ("face", "zone", "player"):
                parts.append((kind.base, target))
            else:
                parts += _digits(target)
        ordinal = "-".join(re.findall(r"(?<!\\)#(\d+)", option.id))
        return [self._numbers[part] for part in parts + [("digit", digit) for digit in f"{ordinal}."]]

    def _face(self, face: int) -> Iterator[_Part]:
        """Pending effects from one place in the rules share a face, so the values in their labels are spelt too."""
        yield "face", int(face)
        label = self.program.layout.faces[face].label
        if label and type(face) is Labelled:
            for piece, value in zip(label.values, face.values, strict=True):
                yield from self._in_a_label(piece.kind, value)
        elif label:
            yield "digit", "."  # It is named so deep within another's label that its values were dropped.

    def _in_a_label(self, kind: Kind, value: RuleValue) -> Iterator[_Part]:
        if kind.item and isinstance(value, tuple):
            yield from _digits(len(value))
            for item in value:
                yield from self._in_a_label(kind.item, item)
        elif kind.base in ("card", "face") and isinstance(value, int) and value != NONE:
            yield from self._face(value)
        elif kind.base == "player" and value != NONE:
            yield "player", value
        else:
            yield from _digits(value)


def _digits(value: RuleValue) -> list[_Part]:
    digits = f"{value:d}" if isinstance(value, int) else zlib.crc32(str(value).encode())
    return [("digit", digit) for digit in f"{digits}."]
