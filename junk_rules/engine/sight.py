"""Which hidden cards a seat may choose by their faces, since it has been shown them."""

from collections.abc import Iterable

from ..model.kinds import NONE, Kind, RuleValue
from . import budget
from .journal import Shown
from .machine import Machine
from .wording import seen

_EVERYONE = -1  # every bit


def reveal(machine: Machine, cards: tuple[int, ...], seat: int) -> None:
    _show(machine, cards, seat, to_everyone=True)


def look_at(machine: Machine, cards: tuple[int, ...], seat: int) -> None:
    _show(machine, cards, seat, to_everyone=False)


def _show(machine: Machine, cards: tuple[int, ...], seat: int, to_everyone: bool) -> None:
    machine.spend(len(cards) + len(machine.shown_to))
    if cards := tuple(card for card in cards if card != NONE):
        seats, public = _EVERYONE if to_everyone else _bit(seat), machine.program.layout.sees[NONE]
        before, place = machine.shown_to, machine.place
        machine.shown_to = {
            **before,
            **{card: before.get(card, 0) | seats for card in cards if not public[place[card]]},
        }
        machine.journal.append(Shown(cards, seat, to_everyone, tuple({place[card] for card in cards})))


def _bit(seat: int) -> int:
    """A spectator has none. One can be `you` in a `show` line that supposes a phrase."""
    return 0 if seat == NONE else 1 << seat


def was_shown(seats: int, seat: int) -> bool:
    """Reads an entry of `Machine.shown_to`. A spectator never chooses, and is in none."""
    return seat != NONE and bool(seats >> seat & 1)


def hide_again(machine: Machine, cards: Iterable[int]) -> None:
    hidden = set(cards)
    machine.spend(len(machine.shown_to))
    machine.shown_to = {card: seats for card, seats in machine.shown_to.items() if card not in hidden}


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
    if layout.sees[seat][machine.place[card]] or was_shown(machine.shown_to.get(card, 0), seat):
        return machine.face[card]
    return layout.blank[machine.face[card]]


def card_tag(machine: Machine, seat: int, card: int) -> int:
    """The card as a part of an option's key."""
    return machine.program.keys.tag(machine.place[card], seen_face(machine, seat, card))


def caption(machine: Machine, seat: int, kind: Kind, value: RuleValue) -> RuleValue:
    """A value in a label as a part of an option's key."""
    if isinstance(value, tuple):
        budget.charge(machine, len(value) * budget.CALLED)
        return budget.made(machine, tuple(caption(machine, seat, kind.single, item) for item in value))
    return seen(machine.program.layout, kind, value, lambda card: seen_face(machine, seat, card))
