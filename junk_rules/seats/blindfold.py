"""A table on which rules can be read for one seat: `show` lines, values, and advice for bots.

Most rules read only a few cards, and those in plain sight. So each card and zone is masked only when it is read, and
what the seat remembers is worked out only if a hidden one is. Such a table lasts only until the game moves on.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar, cast

from ..engine.at_once import open_questions
from ..engine.boards import places_of_the_board
from ..engine.in_force import withdraw_all
from ..engine.layout import NOWHERE, OF_NO_CARD, Provenance
from ..engine.machine import Copies, Machine, OpenBlock, UnderWay
from ..engine.phases import end_lasting
from ..engine.sight import is_secret, knows_variable, was_shown
from ..model.kinds import NONE, innermost_items
from .knowledge import Knowledge
from .redrawing import forget_unseen_deeds, loose_references, repoint

T = TypeVar("T")
# Brings what the seat knows up to date, and gives it.
Recall = Callable[[], Knowledge]


class _Masked(dict[int, T]):
    """Stands for one of a machine's lists. `__missing__` works out an item when it is first read."""

    __slots__ = ("face", "machine", "real", "recall", "seat", "sees")

    real: list[T]
    machine: Machine  # the real one
    seat: int
    sees: Sequence[bool]  # by place
    recall: Recall | None
    face: list[int]  # as masked. The faces themselves have no use for it

    def standing_for(self, real: list[T], machine: Machine, seat: int, recall: Recall | None) -> list[T]:
        self.real = real
        self.machine = machine
        self.seat = seat
        self.sees = machine.program.layout.sees[seat]
        self.recall = recall
        return self  # type: ignore[return-value]

    def __len__(self) -> int:
        return len(self.real)

    def copy(self) -> list[T]:  # type: ignore[override]
        """A true list, for a clone."""
        return [self[index] for index in range(len(self.real))]


class _Faces(_Masked[int]):
    __slots__ = ()

    def __missing__(self, card: int) -> int:
        face = self[card] = self.real[card] if self.sees[self.machine.place[card]] else self._out_of_sight(card)
        return face

    def _out_of_sight(self, card: int) -> int:
        layout, place = self.machine.program.layout, self.machine.place[card]
        is_known = (
            place == NOWHERE
            or was_shown(self.machine.shown_to.get(card, 0), self.seat)
            or (self.recall and place in layout.remembered and card not in self.recall().pools)
        )
        return self.real[card] if is_known else layout.blank[self.real[card]]


class _Zones(_Masked[tuple[int, ...]]):
    __slots__ = ()

    def __missing__(self, place: int) -> tuple[int, ...]:
        cards = self[place] = self.real[place] if self.sees[place] else self._out_of_sight(place)
        return cards

    def _out_of_sight(self, place: int) -> tuple[int, ...]:
        cards, layout = self.real[place], self.machine.program.layout
        if place in layout.uncounted:
            return ()
        if self.recall and len(cards) > 1 and place in layout.hands:
            face, hints = self.face, self.recall().hints
            return tuple(sorted(cards, key=lambda card: (face[card], hints.get(card, 0))))
        return cards


class _Provenances(_Masked[Provenance]):
    __slots__ = ()

    def __missing__(self, card: int) -> Provenance:
        return self.real[card] if self.face[card] == self.machine.face[card] else OF_NO_CARD


class _VisibleCopies(Copies):
    """Stands for `Machine.copies`, so that naming a card does not find it in a hidden zone."""

    __slots__ = ("masked", "real", "refs")

    real: Machine
    masked: list[int]  # the faces
    # For a view, copies come in the order of their refs. That of their numbers would follow each through every shuffle.
    refs: Mapping[int, int] | None

    def __missing__(self, face: int) -> tuple[int, ...]:
        found, masked, real = self.real.copies[face], self.masked, self.real.face
        if len(found) != 1 or masked[found[0]] != real[found[0]]:
            found = tuple([card for card in found if masked[card] == real[card]])
            if (refs := self.refs) is not None:
                found = tuple(sorted(found, key=lambda card: refs.get(card, 0)))
        self[face] = found
        return found

    def whole(self) -> Copies:
        return self.real.copies.whole()


def blindfold(
    machine: Machine, seat: int, recall: Recall | None = None, refs: Mapping[int, int] | None = None
) -> Machine:
    """A table for reading only, on which every card is blank unless the seat sees it, or can `recall` it."""
    program, masked = machine.program, machine.sharing_all()
    zones = _Zones()
    masked.face = zones.face = face = _Faces().standing_for(machine.face, machine, seat, recall)
    masked.zones = zones.standing_for(machine.zones, machine, seat, recall)
    if machine.provenance:
        provenances = _Provenances()
        masked.provenance, provenances.face = provenances.standing_for(machine.provenance, machine, seat, recall), face
    masked.copies = copies = _VisibleCopies()
    copies.real, copies.masked, copies.refs = machine, face, refs
    masked.hints = recall().hints if recall and program.gives_hints else {}
    masked.memo = {}
    if recall and _refers_out_of_sight(machine, seat):
        _drop_loose_references(masked, recall())
    if program.layout.secret_slots or program.secret_hooks or program.has_secret_blocks:
        _hide_secrets(masked, machine, seat)
    return masked


def _refers_out_of_sight(machine: Machine, seat: int) -> bool:
    """Whether a card that the seat does not see has variables, or is held by one. No other can be lost track of."""
    layout, place = machine.program.layout, machine.place
    places: set[int] = set()
    for slot in layout.card_slots:
        held = machine.variables[slot]
        if type(held) is int:
            places.add(place[held])
        elif held:
            places.update(map(place.__getitem__, cast("tuple[int, ...]", held)))
    if machine.card_variables:
        places.update(places_of_the_board(machine))
    places.discard(NOWHERE)
    return not all(map(layout.sees[seat].__getitem__, places))


def _drop_loose_references(masked: Machine, knowledge: Knowledge) -> None:
    """Where such a card lies is just what the seat does not know, so it is nowhere."""
    if loose := loose_references(masked, knowledge):
        masked.variables, masked.card_variables = masked.variables.copy(), masked.card_variables.copy()
        repoint(masked, dict.fromkeys(loose, NONE))


def _hide_secrets(masked: Machine, machine: Machine, seat: int) -> None:
    """Secret variables, the modifiers of hidden cards, and what has been done under `secretly:`."""
    program = machine.program
    masked.variables, masked.in_force = masked.variables.copy(), masked.in_force.copy()
    for slot in program.layout.secret_slots:
        if not knows_variable(machine, seat, slot):
            masked.variables[slot] = program.layout.defaults[slot]
    for hook in program.secret_hooks:
        seen = [rule for rule in machine.in_force[hook] if masked.face[rule.card] == machine.face[rule.card]]
        masked.in_force[hook] = tuple(seen)
    if program.has_secret_blocks:
        masked.under_way = under_way_for(machine, seat)
        made_secretly = (each for each in masked.lasting if each.is_secret)
        end_lasting(masked, [each for each in made_secretly if seat == NONE or each.rule.owner != seat])


def blindfold_for_a_view(machine: Machine, knowledge: Knowledge) -> Machine:
    return blindfold(machine, knowledge.seat, lambda: knowledge, knowledge.refs.of)


def under_way_for(machine: Machine, seat: int) -> tuple[UnderWay, ...]:
    """What has begun under `secretly:` is only for a seat that is asked in it."""
    if not is_secret(machine) or seat in open_questions(machine):
        return machine.under_way
    return machine.under_way[: machine.under_way.index(OpenBlock(is_secret=True))]


def blindfold_for_any_question(machine: Machine, knowledge: Knowledge) -> Machine:
    """For a value that the seat itself may have written, and so may be after a secret.

    It also hides what a package's own lines have no cause to read: how backs lie in a pile or a hand, which copy of a
    card is which, and what hidden cards would do if a phrase were supposed.
    """
    masked = blindfold(machine, knowledge.seat, lambda: knowledge).clone()
    masked.face = masked.face.copy()
    face, hidden = masked.face, {card for card, own in enumerate(machine.face) if masked.face[card] != own}
    withdraw_all(masked, hidden)
    forget_unseen_deeds(masked, knowledge.seat, dict.fromkeys(hidden))

    def all_that_is_known(card: int) -> tuple[int, int, str, list[bool]]:
        is_held = [card in innermost_items(masked.variables[slot]) for slot in masked.program.layout.card_slots]
        return face[card], knowledge.hints.get(card, 0), repr(masked.card_variables.get(card)), is_held

    for place, cards in enumerate(masked.zones):
        if place in knowledge.hands:
            masked.zones[place] = tuple(sorted(cards, key=all_that_is_known))
        elif cards and not knowledge.sees[place] and place not in masked.program.layout.ordered:
            unknown = iter(sorted((card for card in cards if card in hidden), key=face.__getitem__))
            masked.zones[place] = tuple(next(unknown) if card in hidden else card for card in cards)
    in_sight = [card for cards in masked.zones for card in cards if card not in hidden]
    masked.copies = Copies(dict.fromkeys(() if machine.provenance else machine.copies.whole(), ()))
    for card in in_sight:
        masked.copies[masked.own_faces.get(card, face[card])] += (card,)
    masked.seed, masked.draws, masked.fixed_chance = b"", 0, None
    return masked
