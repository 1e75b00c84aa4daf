"""Options and views as numbers whose meaning is fixed for one version of a package."""

import re
import zlib
from collections.abc import Iterator

from ..base import limits
from ..base.json_types import JsonObject
from ..engine.labels import Labelled
from ..engine.program import Program
from ..explain.inspector import Inspector
from ..model import statements as stmt
from ..model.declarations import VariableDef, ZoneDef
from ..model.kinds import NONE, Kind, RuleValue
from ..seats.options import Option

_Part = tuple[str, RuleValue]
Amounts = Iterator[tuple[int, float]]
# Of an ordered zone, so many are observed one by one. Each takes two numbers for every face in the game.
_MOST_POSITIONS = 16


class Actions:
    """Spells an option as a list of action numbers. No spelling is the start of another."""

    def __init__(self, program: Program) -> None:
        self.program, layout = program, program.layout
        roles = ("prompt", "say", "show")
        parts: dict[_Part, str] = {
            (
                "site",
                index,
            ): f"{site.role}: {''.join(piece if isinstance(piece, str) else '_' for piece in site.pieces)}"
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
        self.names, self._numbers = list(parts.values()), {part: number for number, part in enumerate(parts)}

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


class Observations:
    """Lays a view out as a vector: counts of each card in each zone, variables, whose turn it is, and open phases.

    Room for secrets, positions, hints, kept owners and sitting out is made only in a game that has them.
    """

    def __init__(self, inspector: Inspector, players: int) -> None:
        program = inspector.program
        statements = {type(node) for nodes in inspector.facts.inventory.nodes.values() for node in nodes}
        self.package, layout = program.package, program.layout
        self.size, self._starts = 0, dict[object, int]()
        self._faces = {face.name: index for index, face in reversed(list(enumerate(layout.faces)))}
        self._players, faces = players, len(layout.faces)
        self._faces_in_all, self._positions = faces, min(_MOST_POSITIONS, layout.most_cards + 1)
        self._pending = {layout.faces[face].name: face for face in layout.pending_faces.values()}
        self._with_back: dict[str, list[int]] = {}
        for card in layout.cards_in_use:
            self._with_back.setdefault(card.back, []).append(layout.face_numbers[card])
        for name in ("seat", "current", "playing"):
            self._reserve(name, players)
        self._reserve("sitting_out", players * (stmt.SitOut in statements))
        for phase in program.phases:
            self._reserve(("phase", phase.name), 1)
        self._reserve("picked", faces)
        for zone, seat, host in layout.table:
            if zone and host <= 0 and seat < players:
                self._reserve_zone(zone, None if seat == NONE else seat, stmt.RevealWhether in statements)
                self._reserve(("hosts", zone.name, None), faces * (host == 0))
        for variable in self.package.variables.values():
            holders = range(min(players, self.package.teams) if variable.by_team else players)
            for holder in holders if variable.per == "player" else [None]:
                width = self._width(variable) if variable.per in ("game", "player") else faces
                self._reserve(("variable", variable.name, holder), width)
                self._reserve(("known", variable.name, holder), variable.is_secret)

    def _reserve_zone(self, zone: ZoneDef, owner: int | None, has_hints: bool) -> None:
        faces = self._faces_in_all
        self._reserve(("zone", zone.name, owner), faces + 1)
        if zone.keeps_owner:
            self._reserve(("owners", zone.name, owner), self._players * faces)
        if self._may_be_a_stack(zone):
            self._reserve(("top", zone.name, owner), faces + self._players)
        if zone.ordered:
            self._reserve(("positions", zone.name, owner), self._positions * 2 * faces)
        elif has_hints and zone.is_secret:
            self._reserve(("hints", zone.name, owner), faces + 1)

    def _may_be_a_stack(self, zone: ZoneDef) -> bool:
        return zone.owner == "game" and not zone.is_secret and (zone.keeps_owner or bool(self._pending))

    def _reserve(self, key: object, width: int) -> None:
        if width:
            self._starts[key] = self.size
            self.size += width

    def _width(self, variable: VariableDef) -> int:
        kind = variable.kind.item or variable.kind
        faces = max(self._faces.values()) + 1
        return len(kind.words) or {"player": self._players, "card": faces, "face": faces}.get(kind.base, 1)

    def encode(self, view: JsonObject) -> Amounts:
        """Pairs of a place in the vector and an amount to add there."""
        starts = self._starts
        yield starts["seat"] + view["seat"], 1
        yield starts["current"] + view["current"], 1
        for phase in view["phases"]:
            yield starts["phase", phase], 1
        for name in view["question"]["picked"] if view["question"] else ():
            if name in self._faces:
                yield starts["picked"] + self._faces[name], 1
        yield from self._variables(view["settings"] | view["variables"], None)
        for seat, player in enumerate(view["players"]):
            yield starts["playing"] + seat, player["playing"]
            if player.get("sitting_out"):
                yield starts["sitting_out"] + seat, 1
            yield from self._variables(player["variables"], seat)
        for zone in view["zones"]:
            yield from self._zone(zone)

    def _variables(self, values: JsonObject, seat: int | None) -> Amounts:
        for name, value in values.items():
            variable = self.package.variables[name]
            if variable.by_team and seat is not None and seat >= self.package.teams:
                continue  # The team's first seat has given it already.
            if variable.is_secret:  # An unknown one is not in the view. This tells that from a 0.
                yield self._starts["known", name, seat], 1
            start, kind = self._starts["variable", name, seat], variable.kind.single
            for item in value if isinstance(value, list) else [value]:
                if kind.base in ("number", "flag"):
                    yield start, item
                elif (
                    item is not None if kind.base == "player" else kind.base in ("card", "face") and item in self._faces
                ):
                    yield start + (item if kind.base == "player" else self._faces[item]), 1
                elif item in kind.words:
                    yield start + kind.words.index(item), 1

    def _face_of(self, card: JsonObject) -> int:
        """A pending effect's label may read just as a card's name does."""
        return self._pending[card["pending"]] if "pending" in card else self._faces[card["name"]]

    def _zone(self, zone: JsonObject) -> Amounts:
        start = self._starts["zone", zone["name"], zone["owner"]]
        yield start, zone["count"] or 0
        yield from self._in_order(zone) if self.package.zones[zone["name"]].ordered else self._hints(zone)
        for card in zone["cards"]:
            face = self._face_of(card)
            yield start + 1 + face, 1
            if "owner" in card:
                yield self._starts["owners", zone["name"], zone["owner"]] + card["owner"] * self._faces_in_all + face, 1
            if card is zone["cards"][-1] and (top := self._starts.get(("top", zone["name"], zone["owner"]))):
                yield top + face, 1
                if (whose := card.get("owner", card.get("brought_by"))) is not None:
                    yield top + self._faces_in_all + whose, 1
            for name, value in card.get("variables", {}).items():
                yield self._starts["variable", name, None] + face, value if type(value) is int else 1
            for attached in card.get("attached", ()):
                yield self._starts["hosts", attached["name"], None] + face, attached["count"] or 0
                yield from self._zone(attached)

    def _in_order(self, zone: JsonObject) -> Amounts:
        """For each position: the face that the seat knows it by, then each face that its back and hints allow."""
        faces = self._faces_in_all
        for index, card in enumerate(zone["cards"][: self._positions]):
            start = self._starts["positions", zone["name"], zone["owner"]] + index * 2 * faces
            yield start + self._face_of(card), 1
            hinted = [self._faces[name] for name in card.get("could_be", ())]
            for face in hinted or self._with_back.get(card["back"], []):
                yield start + faces + face, 1

    def _hints(self, zone: JsonObject) -> Amounts:
        """How many cards have hints, then how many of those could be each face."""
        start = self._starts.get(("hints", zone["name"], zone["owner"]))
        if start is None:
            return
        for hinted in [*zone.get("hints", ()), *(card for card in zone["cards"] if "could_be" in card)]:
            count = hinted.get("count", 1)
            yield start, count
            for name in hinted["could_be"]:
                yield start + 1 + self._faces[name], count
