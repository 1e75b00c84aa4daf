"""What seats are shown, and which hidden cards a seat may therefore choose by their faces."""

from collections.abc import Iterable

from ..model.kinds import NONE, Kind, RuleValue
from . import budget
from .journal import Hinted, Shown, VariableSet, VariableShown, Veiled
from .layout import NOWHERE
from .machine import Fault, Machine, OpenBlock
from .values import without_none
from .wording import seen

EVERYONE = -1  # every bit
_SECRETLY = OpenBlock(is_secret=True)


def reveal(machine: Machine, cards: tuple[int, ...], audience: tuple[int, ...] | None, seat: int) -> None:
    """With None for an audience, it is to everyone."""
    machine.spend(len(cards) + len(machine.shown_to))
    if machine.program.layout.teams:  # `players.stash` has a team's cards once for each of its players.
        cards = tuple(dict.fromkeys(cards))
    if NONE in cards:
        cards = without_none(cards)
    if cards and audience != ():
        seats, public, places = _bits(audience), machine.program.layout.sees[NONE], set()
        machine.shown_to = shown_to = dict(machine.shown_to)
        for card in cards:
            places.add(place := machine.place[card])
            if not public[place]:
                shown_to[card] = shown_to.get(card, 0) | seats
        audience = audience and tuple(sorted(set(audience)))
        machine.journal.append(Shown(cards, seat, audience, tuple(places)))


def _bits(audience: Iterable[int] | None) -> int:
    """A spectator has none. One can be `you` in a `show` line that supposes a phrase."""
    return EVERYONE if audience is None else sum(1 << seat for seat in set(audience) if seat != NONE)


def reveal_whether(machine: Machine, faces: tuple[int, ...], cards: tuple[int, ...], seat: int) -> None:
    """Places in a hand are secret, so all that can be told of one is that no card in it has one of the faces."""
    wanted, asked = set(faces), set(cards) - {NONE}
    for place in sorted({machine.place[card] for card in asked} - {NOWHERE}):
        pile = machine.zones[place]
        machine.spend(len(pile))
        fitting = {
            card: number for number, card in enumerate(pile, 1) if card in asked and machine.face[card] in wanted
        }
        others = tuple(card for card in pile if card in asked and card not in fitting)
        if len(others) == len(pile) or not machine.program.layout.places[place].is_a_hand:
            is_of_all = len(fitting) + len(others) == len(pile)
            machine.journal.append(
                Hinted(seat, faces, place, tuple(fitting), others, tuple(fitting.values()), is_of_all)
            )


def could_be(machine: Machine, card: int, faces: tuple[int, ...]) -> tuple[int, ...]:
    """Those of these faces that the card's back and the hints about it allow."""
    if machine.hints is None:
        raise Fault("`could_be` is what one player has been told, so only advice, notes and the like can read it.")
    machine.spend(len(faces))
    blank, allowed = machine.program.layout.blank, machine.hints.get(card, EVERYONE)
    back = blank[machine.face[card]]
    return tuple([face for face in faces if blank[face] == back and allowed >> face & 1])


# Secret variables


def set_secret(machine: Machine, slot: int, value: RuleValue) -> None:
    machine.variables[slot] = value
    conceal(machine, (slot,))
    machine.journal.append(VariableSet(slot, value))


def conceal(machine: Machine, slots: Iterable[int]) -> None:
    """Whoever was shown these variables knows them no longer."""
    if changed := machine.revealed.keys() & slots:
        machine.revealed = {slot: seats for slot, seats in machine.revealed.items() if slot not in changed}


def reveal_variable(machine: Machine, slots: Iterable[int], audience: tuple[int, ...] | None) -> None:
    for slot in dict.fromkeys(slots) if audience != () else ():
        machine.revealed = {**machine.revealed, slot: machine.revealed.get(slot, 0) | _bits(audience)}
        machine.journal.append(VariableShown(slot, machine.variables[slot], audience))


def knows_variable(machine: Machine, seat: int, slot: int) -> bool:
    seats = machine.program.layout.secret_slots.get(slot, EVERYONE) | machine.revealed.get(slot, 0)
    return seats == EVERYONE or was_shown(seats, seat)


# `secretly:`


def is_secret(machine: Machine) -> bool:
    return machine.program.has_secret_blocks and _SECRETLY in machine.under_way


def begin_secrecy(machine: Machine) -> int:
    """Gives the depth of the block."""
    machine.under_way += (_SECRETLY,)
    machine.journal.append(Veiled(True))
    return len(machine.under_way) - 1


def end_secrecy(machine: Machine) -> None:
    """Once the block is no longer under way."""
    machine.journal.append(Veiled(is_secret(machine)))


# Cards that have been shown


def was_shown(seats: int, seat: int) -> bool:
    """Reads an entry of `Machine.shown_to`. A spectator never chooses, and is in none."""
    return seat != NONE and bool(seats >> seat & 1)


def hide_again(machine: Machine, cards: Iterable[int]) -> None:
    machine.spend(len(machine.shown_to))
    if hidden := machine.shown_to.keys() & cards:
        machine.shown_to = shown_to = dict(machine.shown_to)
        for card in hidden:
            del shown_to[card]


def lose_sight(machine: Machine, card: int, source: int) -> None:
    """After a move. If a card leaves a hand unseen, nobody else can tell which it was, or which are left."""
    places = machine.program.layout.places
    entered = places[machine.place[card]].zone
    assert entered
    if places[source].is_a_hand and entered.seen_by != "everyone":
        hide_again(machine, (card, *machine.zones[source]))
    elif entered.seen_by != "nobody":
        hide_again(machine, (card,))


def close_hands(machine: Machine) -> None:
    """At each `offer`. A look at someone's hand does not let you pick from it by face ever after."""
    places = machine.program.layout.places
    hide_again(machine, [card for card in machine.shown_to if places[machine.place[card]].is_a_hand])


def seen_face(machine: Machine, seat: int, card: int) -> int:
    """The face by which a seat may choose a card: its own, or the blank of its back."""
    layout = machine.program.layout
    place = machine.place[card]
    if layout.sees[seat][place] or place == NOWHERE or was_shown(machine.shown_to.get(card, 0), seat):
        return machine.face[card]
    return layout.blank[machine.face[card]]


def public_face(machine: Machine, card: int) -> int:
    return machine.face[card] if machine.shown_to.get(card) == EVERYONE else seen_face(machine, NONE, card)


def card_tag(machine: Machine, seat: int, card: int) -> int:
    """The card as a part of an option's key."""
    place = machine.place[card]
    position = machine.zones[place].index(card) + 1 if place in machine.program.layout.ordered else 0
    return machine.program.keys.tag(place, seen_face(machine, seat, card), position)


def is_hidden(machine: Machine, seat: int, card: int) -> bool:
    if card == NONE or machine.program.layout.sees[seat][machine.place[card]]:
        return False
    return seen_face(machine, seat, card) != machine.face[card]


def caption(machine: Machine, seat: int, kind: Kind, value: RuleValue) -> RuleValue:
    """A value in a label as a part of an option's key."""
    if isinstance(value, tuple):
        budget.charge(machine, len(value) * budget.CALLED)
        return budget.made(machine, tuple(caption(machine, seat, kind.item or kind, item) for item in value))
    return seen(machine.program.layout, kind, value, lambda card: seen_face(machine, seat, card))
