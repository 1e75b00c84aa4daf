"""The part of an observation that has the table."""

from ..base.json_types import JsonObject
from ..explain.inspector import Inspector
from ..model import statements as stmt
from ..model.declarations import Stored, VariableDef, ZoneDef
from ..model.kinds import NONE
from .vector import Amounts, Vector

# Of an ordered zone, so many are observed one by one. Each takes two numbers for every face in the game.
_MOST_POSITIONS = 16


def _title(found: Stored, owner: int | None) -> str:
    return found.name + ("" if owner is None else f" of {'team' if found.by_team else 'seat'} {owner}")


class TablePart:
    """Counts of each card in each zone, variables, whose turn it is, and open phases.

    Room for secrets, positions, hints, kept owners and sitting out is made only in a game that has them.
    """

    def __init__(self, inspector: Inspector, players: int, vector: Vector) -> None:
        program = inspector.program
        statements = {type(node) for nodes in inspector.facts.inventory.nodes.values() for node in nodes}
        self.package, layout = program.package, program.layout
        self._reserve, self._starts = vector.reserve, vector.starts
        self._faces = {face.name: index for index, face in reversed(list(enumerate(layout.faces)))}
        self._face_names, self._seats = [face.name for face in layout.faces], [f"seat {n}" for n in range(players)]
        self._faces_in_all, self._positions = len(layout.faces), min(_MOST_POSITIONS, layout.most_cards + 1)
        self._pending = {layout.faces[face].name: face for face in layout.pending_faces.values()}
        self._with_back: dict[str, list[int]] = {}
        for card in layout.cards_in_use:
            self._with_back.setdefault(card.back, []).append(layout.face_numbers[card])
        self._reserve("seat", "observer", self._seats)
        self._reserve("current", "current", self._seats)
        self._reserve("playing", "playing", self._seats)
        self._reserve("sitting_out", "sitting out", self._seats * (stmt.SitOut in statements))
        for phase in program.phases:
            self._reserve(("phase", phase.name), "phase", [phase.name])
        self._reserve("picked", "picked", self._face_names)
        for zone, seat, host in layout.table:
            if zone and host <= 0 and seat < players:
                self._reserve_zone(zone, None if seat == NONE else seat, stmt.RevealWhether in statements)
                self._reserve(("hosts", zone.name, None), f"cards in {zone.name} on", self._face_names * (host == 0))
        for variable in self.package.variables.values():
            holders = range(min(players, self.package.teams) if variable.by_team else players)
            for holder in holders if variable.per == "player" else [None]:
                title = f"variable {_title(variable, holder)}"
                self._reserve(("variable", variable.name, holder), title, self._labels(variable))
                self._reserve(("known", variable.name, holder), title, ["is known"] * variable.is_secret)

    def _reserve_zone(self, zone: ZoneDef, owner: int | None, has_hints: bool) -> None:
        faces, title = self._face_names, f"zone {_title(zone, owner)}"
        self._reserve(("zone", zone.name, owner), title, ["count", *faces])
        if zone.keeps_owner:
            owned = [f"{face} of {seat}" for seat in self._seats for face in faces]
            self._reserve(("owners", zone.name, owner), title, owned)
        if self._may_be_a_stack(zone):
            self._reserve(("top", zone.name, owner), f"top of {title}", [*faces, *self._seats])
        if zone.ordered:
            places, verbs = range(1, self._positions + 1), ("is", "could be")
            placed = [f"card {place} {verb} {face}" for place in places for verb in verbs for face in faces]
            self._reserve(("positions", zone.name, owner), title, placed)
        elif has_hints and zone.is_secret:
            self._reserve(("hints", zone.name, owner), f"hints in {title}", ["count", *faces])

    def _may_be_a_stack(self, zone: ZoneDef) -> bool:
        return zone.owner == "game" and not zone.is_secret and (zone.keeps_owner or bool(self._pending))

    def _labels(self, variable: VariableDef) -> list[str]:
        """A card's variable has a number for each face that may have it."""
        if variable.owner == "card":
            return self._face_names
        kind = variable.kind.item or variable.kind
        faces = self._face_names[: max(self._faces.values()) + 1]
        return list(kind.words) or {"player": self._seats, "card": faces, "face": faces}.get(kind.base, [""])

    def encode(self, view: JsonObject) -> Amounts:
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
