"""Guesses the faces that a seat has never seen: the rest of others' deck lists, and cards created out of its sight.

If some of the package's own lists have the same number of cards, and all that the seat has seen, one of those is
taken, each as likely as any other. If none has, each card is any that its zone could be brought with, up to the limit
on copies. A created card is any card of the game. A guess always has the back that the seat sees.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..base.text import fold
from ..engine.machine import Machine
from ..engine.program import Program
from ..model.declarations import DeckList

_TRIES_FOR_A_CARD = 20


class _Class(NamedTuple):
    """Cards of which the seat knows the same."""

    zone: str  # that they were brought to, or "" if they were created
    blank: int


# By class, how many there are of each face.
_Contents = dict[_Class, Counter[int]]


class Prior:
    def __init__(self, table: Machine, cards: Sequence[int]) -> None:
        """`cards` are those whose faces are to be guessed, in an order that does not depend on those faces."""
        self._table, self._program = table, table.program
        self._unknown: dict[int, dict[_Class, list[int]]] = {}  # by the seat that brought or created them
        self._seen: dict[int, _Contents] = {}
        for card in cards:
            self._unknown.setdefault(table.provenance[card].seat, {}).setdefault(self._class_of(card), []).append(card)
        for card in set(range(len(table.face) - 1)).difference(cards):
            if (its_class := self._class_of(card)).zone:
                seen = self._seen.setdefault(table.provenance[card].seat, {}).setdefault(its_class, Counter())
                seen[table.own_faces.get(card, table.face[card])] += 1
        self._rests = {seat: list(self._rests_of_lists(seat)) for seat in self._unknown}

    def _class_of(self, card: int) -> _Class:
        table, layout = self._table, self._program.layout
        zone = layout.places[table.provenance[card].home].zone
        blank = layout.blank[table.own_faces.get(card, table.face[card])]
        return _Class(zone.name if zone and zone.brought else "", blank)

    def _rests_of_lists(self, seat: int) -> Iterator[_Contents]:
        """For each of the package's lists that the seat's could be: what has not been seen of it."""
        seen, unknown = self._seen.get(seat, {}), self._unknown[seat]
        sizes = {each: len(cards) for each, cards in unknown.items() if each.zone}
        for contents in _package_lists(self._program):
            rest = {each: faces - seen.get(each, Counter()) for each, faces in contents.items()}
            has_all_seen = all(faces <= contents.get(each, Counter()) for each, faces in seen.items())
            if has_all_seen and sizes == {each: faces.total() for each, faces in rest.items() if faces}:
                yield rest

    def draw(self, rng: Random) -> dict[int, int]:
        """A face for each card."""
        drawn: dict[int, int] = {}
        for seat, unknown in sorted(self._unknown.items()):
            rest = rng.choice(self._rests[seat]) if self._rests[seat] else {}
            held = sum(self._seen.get(seat, {}).values(), Counter[int]())
            for each, cards in sorted(unknown.items()):
                if each in rest:
                    faces = sorted(rest[each].elements())
                    rng.shuffle(faces)
                else:
                    faces = [self._any_face(each, held, rng) for _ in cards]
                drawn.update(zip(cards, faces, strict=True))
        return drawn

    def draw_where(self, fits: Callable[[int, int], bool], rng: Random) -> dict[int, int]:
        """For when hints leave few lists open. Each card gets any face that `fits` it, with no heed to limits."""
        pools, drawn = _faces_by_class(self._program), {}
        for _, unknown in sorted(self._unknown.items()):
            for each, cards in sorted(unknown.items()):
                for card in cards:
                    drawn[card] = rng.choice(
                        [face for face in pools[each] if fits(card, face)] or [self._table.face[card]]
                    )
        return drawn

    def _any_face(self, its_class: _Class, held: Counter[int], rng: Random) -> int:
        """It is added to `held`."""
        package, layout = self._program.package, self._program.layout
        faces = _faces_by_class(self._program)[its_class]

        def has_room(face: int) -> bool:
            card = layout.faces[face].card
            return not (card and its_class.zone) or held[face] < package.most_copies(
                card, package.zones[its_class.zone]
            )

        # Nearly every face has room, so the whole pool is seldom looked through.
        face = next(filter(has_room, (rng.choice(faces) for _ in range(_TRIES_FOR_A_CARD))), None)
        if face is None:
            face = rng.choice([*filter(has_room, faces)] or faces)
        held[face] += bool(its_class.zone)
        return face


@lru_cache(maxsize=32)
def _faces_by_class(program: Program) -> dict[_Class, list[int]]:
    package, layout, found = program.package, program.layout, dict[_Class, list[int]]()
    in_use, brought = set(layout.cards_in_use), package.brought_zones
    for card, face in layout.face_numbers.items():
        zones = [zone.name for zone in brought if package.is_brought(card) and zone.may_hold(package.types[card.type])]
        for zone in [*zones, *[""] * (card in in_use)]:
            found.setdefault(_Class(zone, layout.blank[face]), []).append(face)
    return found


@lru_cache(maxsize=32)
def _package_lists(program: Program) -> list[_Contents]:
    return [_contents(program, deck) for deck in program.package.decks.values()]


def _contents(program: Program, deck: DeckList) -> _Contents:
    found: _Contents = {}
    for zone, name, copies in deck.entries:
        face = program.layout.face_numbers[program.package.cards[fold(name)]]
        found.setdefault(_Class(zone, program.layout.blank[face]), Counter())[face] = copies
    return found
