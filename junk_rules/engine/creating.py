"""Creates cards and pending effects, and runs the latter. A card's number is never used again."""

from ..model.kinds import NONE, RuleValue
from . import budget
from .in_force import refresh
from .journal import Created, Resolving
from .labels import Labelled, shortened
from .layout import NOWHERE, Layout, Provenance
from .machine import Arguments, Copies, Fault, Machine, Pending
from .sight import public_face
from .wording import seen
from .zones import check_in_sight, check_target, move_one, vanish


def too_many_cards(layout: Layout) -> Fault:
    most = layout.most_cards - len(layout.home)
    return Fault(f"More than {most:,} cards and pending effects were brought or created in one game. Is there a loop?")


def create(machine: Machine, count: int, face: int, place: int, you: int, is_named: bool) -> tuple[int, ...]:
    """The label of a pending effect is no card's face, so nothing is made from it."""
    if machine.program.layout.faces[face].card not in machine.program.layout.face_numbers:
        return ()
    return add_cards(machine, count, face, place, Provenance(you, NOWHERE, is_created=True), is_named)


def create_copies(machine: Machine, count: int, original: int, place: int, you: int) -> tuple[int, ...]:
    """A copy of a pending effect does the same, for whoever made the copy. One that has run or gone has no copies."""
    effect, provenance = machine.pending.get(original), machine.provenance[original]
    if original == NONE or (provenance.is_pending and not effect):
        return ()
    provenance = provenance._replace(seat=you, home=NOWHERE, is_created=True)
    effect = effect and effect._replace(you=you)
    return add_cards(machine, count, machine.face[original], place, provenance, original=original, effect=effect)


def create_pending(machine: Machine, face: int, values: Arguments, place: int, source: int, effect: Pending) -> int:
    layout = machine.program.layout
    label = layout.faces[face].label
    assert label
    shown = tuple(
        shortened(seen(layout, piece.kind, value, lambda card: public_face(machine, card)))
        for piece, value in zip(label.values, values, strict=True)
    )
    provenance = Provenance(effect.you, NOWHERE, is_created=True, is_pending=True, source=source)
    return add_cards(machine, 1, Labelled(face, shown), place, provenance, effect=effect)[0]


def add_cards(
    machine: Machine,
    count: int,
    face: int,
    place: int,
    provenance: Provenance,
    is_named: bool = False,
    *,
    original: int = NONE,
    effect: Pending | None = None,
) -> tuple[int, ...]:
    """Running routines hold the machine's lists, so these grow in place. Their spare entries stay last."""
    layout, first = machine.program.layout, len(machine.face) - 1
    if count < 1:
        return ()
    if first + count > layout.most_cards:
        raise too_many_cards(layout)
    check_target(machine, (), place)
    cards = tuple(range(first, first + count))
    machine.spend(count)
    copied = len(machine.copies.whole()) + len(machine.pending) + len(machine.kept_owners) + len(machine.zones[place])
    budget.charge(machine, copied * budget.HASHED)
    machine.face[first:first] = [face] * count
    machine.place[first:first] = [place] * count
    machine.provenance[first:first] = [provenance] * count
    machine.zones += [()] * (count * layout.card_zones)
    machine.zones[place] += cards
    machine.copies = Copies(machine.copies.whole() | {face: machine.copies[face] + cards})
    if effect:
        check_in_sight(machine, place)
        machine.pending = {**machine.pending, **dict.fromkeys(cards, effect)}
    if layout.places[place].keeps_owners and provenance.seat != NONE:
        machine.kept_owners = {**machine.kept_owners, **dict.fromkeys(cards, provenance.seat)}
    for card in cards:
        refresh(machine, card, NONE, NOWHERE)
    machine.journal.append(Created(cards, face, place, is_named, original))
    for card in cards if place == layout.box and provenance.is_created else ():
        vanish(machine, card)
    return cards


def without_supposed_cards(machine: Machine, value: RuleValue, of_zones: bool) -> RuleValue:
    """For cards or zones that were found under `supposing`. A card that was only supposed to be created is no card."""
    if isinstance(value, tuple):
        budget.charge(machine, len(value) * budget.CALLED)
        items = (without_supposed_cards(machine, item, of_zones) for item in value)
        return tuple([item for item in items if item != NONE])
    assert isinstance(value, int)
    if of_zones:
        return value if value < len(machine.zones) else NOWHERE
    return value if value < len(machine.face) - 1 else NONE


def take_to_run(machine: Machine, card: int) -> tuple[int, Arguments] | None:
    """A pending effect is used up first. It gives its routine and the arguments, or None if it has gone already."""
    effect, provenance = machine.pending.get(card), machine.provenance[card]
    if effect is None and card != NONE and not provenance.is_pending:
        name = machine.program.layout.faces[machine.face[card]].name
        raise Fault(f"{name} is a card, and not a pending effect. Test it with `.pending`, or run one of its fields.")
    if effect is None:
        return None
    machine.journal.append(Resolving(card))
    move_one(machine, card, machine.program.layout.box)
    return effect.routine, (effect.you, provenance.source, *effect.captured)


def fail_for_no_record() -> None:
    raise Fault("This game keeps no record of `brought_by`, since it has no deck lists and no rule that reads it.")
