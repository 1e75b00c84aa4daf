"""Gathers the options of a question, and merges those that the chooser could not tell apart.

Options whose keys are equal merge if their cards are twins. If not, the later one takes the next ordinal. Of merged
cards that the chooser sees, the first is taken. Of merged cards that are hidden, chance picks one.

What has merged is noted in `Machine.merged`, since splitting.py may yet find that the cards are not alike.
"""

from collections.abc import Sequence
from typing import TypeVar

from ..model.kinds import CARD, NONE, RuleValue
from . import budget
from .chance import below, from_the_tape
from .keys import Key, key_fields
from .machine import Machine
from .questions import CAPTURED, CARD_OF_RULE, Offered, PackedMove
from .sight import card_tag, is_hidden
from .tape import Draw
from .uses import uses_by_card

T = TypeVar("T")


def first_of(answer: T | list[T]) -> T:
    """Any one of the answers that may have merged."""
    return answer[0] if isinstance(answer, list) else answer


def settle(machine: Machine, answer: T | list[T]) -> T:
    """The one of them that chance picks."""
    if not isinstance(answer, list):
        return answer
    if machine.tape:
        picked: T = from_the_tape(machine, Draw("unseen", answer, CARD))
        return picked
    return answer[below(machine, len(answer))]


def _leave_to_chance(offered: Offered, key: Key, answer: int | PackedMove) -> None:
    held = offered[key]
    if isinstance(held, list):
        held.append(answer)
    else:
        offered[key] = [held, answer]


def _note_merge(machine: Machine, key: Key, answer: int | PackedMove) -> None:
    if machine.merged is not None:
        machine.merged.setdefault(key, []).append(answer)
    elif machine.program.revision.singled_out_cards_stay_apart:
        machine.merged = {key: [answer]}


def twins(machine: Machine, seat: int, one: int, other: int) -> bool:
    """Whether two cards that have the same tag are alike, as far as can be told before a question has paused."""
    if one == other:
        return True
    place, layout = machine.place[one], machine.program.layout
    variables = machine.card_variables
    if place != machine.place[other] or (variables and variables.get(one) != variables.get(other)):
        return False
    if layout.card_zones and any(machine.zones[layout.zones_on[one]] + machine.zones[layout.zones_on[other]]):
        return False
    if machine.kept_owners and machine.kept_owners.get(one) != machine.kept_owners.get(other):
        return False
    if machine.provenance and not is_hidden(machine, seat, one):
        provenance = machine.provenance[one]
        if provenance.is_pending or provenance != machine.provenance[other]:
            return False
    # What points at a card in a hidden place may have followed it through a shuffle, and must not show. So there
    # variables are passed over, and so are used limits unless the place is a player's and the seat knows the cards.
    is_public = layout.sees[NONE][place]
    if is_public and layout.card_slots and _a_variable_tells_apart(machine, one, other):
        return False
    if not machine.limits_used:
        return True
    if not is_public and (
        layout.places[place].seat == NONE or (_hides_marks(machine) and is_hidden(machine, seat, one))
    ):
        return True
    return uses_by_card(machine, one) == uses_by_card(machine, other)


def _hides_marks(machine: Machine) -> bool:
    return machine.program.revision.hidden_options_tell_nothing


def _a_variable_tells_apart(machine: Machine, one: int, other: int) -> bool:
    for slot in machine.program.layout.card_slots:
        held = machine.variables[slot]
        if isinstance(held, tuple) and len(held) > budget.SHORT:
            budget.charge(machine, len(held) * budget.COMPARED)
        if (one in held) != (other in held) if isinstance(held, tuple) else held in (one, other):
            return True
    return False


def card_options(machine: Machine, seat: int, cards: Sequence[int]) -> Offered:
    offered: Offered = {}
    in_sight, place, face = machine.program.keys.in_sight[seat], machine.place, machine.face
    for card in cards:
        tag = in_sight[place[card]]
        if tag is None:
            machine.merged = None
            return _options_with_some_out_of_sight(machine, seat, cards)
        key = tag + face[card]
        if key not in offered:
            offered[key] = card
        elif twins(machine, seat, offered[key], card):
            _note_merge(machine, key, card)
        else:
            _add_card(machine, seat, offered, _next_key(machine, key), card)
    return offered


def _options_with_some_out_of_sight(machine: Machine, seat: int, cards: Sequence[int]) -> Offered:
    offered: Offered = {}
    in_sight, any_hidden = machine.program.keys.in_sight[seat], False
    for card in _marked_last(machine, seat, cards) if machine.card_variables and _hides_marks(machine) else cards:
        if card != NONE:
            any_hidden = any_hidden or in_sight[machine.place[card]] is None
            _add_card(machine, seat, offered, card_tag(machine, seat, card), card)
    return _in_public_order(machine, seat, offered) if any_hidden else offered


def _add_card(machine: Machine, seat: int, offered: Offered, key: Key, card: int) -> None:
    while key in offered and not twins(machine, seat, first_of(offered[key]), card):
        key = _next_key(machine, key)
    if key not in offered:
        offered[key] = card
    elif is_hidden(machine, seat, card):
        _leave_to_chance(offered, key, card)
    else:
        _note_merge(machine, key, card)


def _next_key(machine: Machine, taken: Key) -> Key:
    machine.spend(1)
    return machine.program.keys.next_ordinal(taken)


def _marked_last(machine: Machine, seat: int, cards: Sequence[int]) -> list[int]:
    """Hidden cards with different variables are different options. Their ordinals must not tell which lies first."""
    marks = machine.card_variables
    return sorted(cards, key=lambda card: repr(marks[card]) if card in marks and is_hidden(machine, seat, card) else "")


def _in_public_order(machine: Machine, seat: int, offered: Offered) -> Offered:
    """The order of someone's hand is their secret, and so is that of backs in a pile. Such options are sorted."""

    def tag_then_ordinal(key: Key) -> tuple[tuple[RuleValue, ...], int]:
        _, ordinal, parts = machine.program.keys.unpack(key)
        return parts, ordinal

    places = machine.program.layout.places
    cards = [first_of(answer) for answer in offered.values()]
    has_backs = _hides_marks(machine) and any(is_hidden(machine, seat, card) for card in cards)
    if has_backs or any(places[machine.place[card]].is_a_hand for card in cards):
        return {key: offered[key] for key in sorted(offered, key=tag_then_ordinal)}
    return offered


def other_options(machine: Machine, site: int, items: Sequence[int]) -> Offered:
    """The options for anything but cards. Equal items merge."""
    kind = machine.program.sites[site].role
    if kind != "zone":
        return {key_fields(site, 0, (item,)): item for item in items if item != NONE or kind == "number"}
    offered: Offered = {}
    for place in dict.fromkeys(items):
        key: Key = key_fields(site, 0, (machine.program.layout.shown_as[place],))
        while key in offered:
            key = _next_key(machine, key)
        offered[key] = place
    return offered


def target_tag(machine: Machine, seat: int, card: int) -> int:
    """For an action's card that is not in plain sight. The question will then need a second look, as after a merge."""
    if _hides_marks(machine) and not machine.program.layout.sees[seat][machine.place[card]]:
        machine.merged, machine.offers_unseen = machine.merged or {}, True
    return card_tag(machine, seat, card)


def add_action(machine: Machine, offered: Offered, key: Key, move: PackedMove) -> None:
    """Adds an action whose key is taken."""
    program, (site, routine, arguments, _) = machine.program, move
    seat, cards = arguments[0], program.cards_in_moves[site]
    sees = program.layout.sees[seat]
    budget.charge(machine, 4 * budget.CALLED)
    while key in offered:
        held = offered[key]
        _, _, theirs, _ = held[0] if type(held) is list else held
        (_, their_values), (_, my_values) = theirs[CAPTURED], arguments[CAPTURED]
        alike, hidden = their_values == my_values, False
        if routine in program.actions_reading_this:
            alike = alike and theirs[CARD_OF_RULE] == arguments[CARD_OF_RULE]
        for position in program.sites[site].targets:
            if alike and theirs[position] != (mine := arguments[position]):
                alike = position in cards and twins(machine, seat, theirs[position], mine)
                hidden = hidden or (alike and not sees[machine.place[mine]] and is_hidden(machine, seat, mine))
        if alike:
            if hidden:
                _leave_to_chance(offered, key, move)
            _note_merge(machine, key, move)
            return
        key = _next_key(machine, key)
    offered[key] = move
