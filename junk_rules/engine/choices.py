"""Putting questions to players.

Each `ask_` function returns True after posting a question. Otherwise the answer was forced, and is in `m.result`.

An option's key holds only what its chooser sees: (site, ordinal, *targets, *captions), with tags for cards. Captions
are the other values in its label. `Program.unpack` reads the keys that are packed into an integer.
Options with one key merge if their cards are twins; if not, the ordinal keeps them apart.
"""

from collections.abc import Sequence
from typing import Any

from ..base import limits
from ..model.kinds import NONE, Kind
from .chance import below
from .machine import PAUSE, Fault, Machine, Question
from .program import DONE, NO, PICK_CARD, YES
from .wording import seen

Offered = dict[Any, Any]
# The answer behind an action: (routine, arguments, label's other values, site).
Move = tuple[int, tuple[Any, ...], tuple[Any, ...], int]

_DONE = (DONE, 0)
_YES_OR_NO = {(YES, 0): True, (NO, 0): False}


def seen_face(m: Machine, seat: int, card: int) -> int:
    """The face by which a seat may choose a card: its own, or the blank of its back."""
    layout = m.program.layout
    if layout.sight[seat][m.loc[card]] >= 0 or (seat != NONE and m.peeks.get(card, 0) >> seat & 1):
        return m.face[card]
    return layout.blank[m.face[card]]


def tag(m: Machine, seat: int, card: int) -> int:
    layout = m.program.layout
    place = layout.sight[seat][m.loc[card]]
    if place > 0:
        return place + m.face[card]
    return layout.zone_tag[m.loc[card]] + seen_face(m, seat, card) % len(layout.faces)


def caption(m: Machine, seat: int, kind: Kind, value: Any) -> Any:
    return seen(m.program.layout, kind, value, lambda card: seen_face(m, seat, card))


def zone_key(m: Machine, zone: int) -> int:
    layout = m.program.layout
    return layout.zone_tag[zone] // len(layout.faces)


def twins(m: Machine, one: int, other: int) -> bool:
    """Whether nothing tells apart two cards with the same tag."""
    if one == other:
        return True
    if m.loc[one] != m.loc[other] or (m.marks and m.marks.get(one) != m.marks.get(other)):
        return False
    layout = m.program.layout
    for base in layout.card_zones:
        if m.zones[base + one] or m.zones[base + other]:
            return False
    if layout.sight[NONE][m.loc[one]] < 0:
        # What points at a card in a hidden zone may have followed it through a shuffle, and must not show.
        return not m.uses or _limits(m, one) == _limits(m, other) or layout.places[m.loc[one]].seat == NONE
    for slot in layout.pointers:
        held = m.vars[slot]
        if (one in held) != (other in held) if type(held) is tuple else held in (one, other):
            return False
    return not m.uses or _limits(m, one) == _limits(m, other)


def _limits(m: Machine, card: int) -> dict[tuple[int, int], int]:
    return {key[:2]: count for key, count in m.uses.items() if key[2] == card}


def _merge(m: Machine, offered: Offered, key: Any, answer: Any) -> None:
    """Merged hidden cards become a list, from which chance picks."""
    held = offered[key]
    if type(held) is list:
        held.append(answer)
    else:
        offered[key] = [held, answer]


def first(answer: Any) -> Any:
    return answer[0] if type(answer) is list else answer


def settle(m: Machine, answer: Any) -> Any:
    return answer[below(m, len(answer))] if type(answer) is list else answer


def too_many() -> Fault:
    return Fault(f"This choice has more than {limits.OPTIONS:,} options.")


def _post(m: Machine, question: Question) -> bool:
    offered = question[2]
    if len(offered) == 1 and not m.ask_always:
        (answer,) = offered.values()
        m.result = settle(m, answer)
        return False
    if len(offered) > limits.OPTIONS:
        raise too_many()
    m.question = question
    return True


def _card_options(m: Machine, seat: int, cards: Sequence[int]) -> Offered:
    offered: Offered = {}
    sight, loc, face = m.program.layout.sight[seat], m.loc, m.face
    blind = False
    for card in cards:
        place = sight[loc[card]]
        if place > 0:
            key: Any = place + face[card]
            if key not in offered:
                offered[key] = card
                continue
        elif card == NONE:
            continue
        else:
            key, blind = tag(m, seat, card), True
        plain, ordinal = key, 0
        while key in offered and not twins(m, first(offered[key]), card):
            m.spend(1)
            ordinal += 1
            key = (PICK_CARD, ordinal, plain)
        if key not in offered:
            offered[key] = card
        elif place < 0 and seen_face(m, seat, card) != face[card]:
            _merge(m, offered, key, card)
    return _in_public_order(m, offered) if blind else offered


def _in_public_order(m: Machine, offered: Offered) -> Offered:
    """The order of someone's hand is their secret, so options that come from one are sorted."""
    places = m.program.layout.places
    if any((zone := places[m.loc[first(card)]].zone) and zone.seen_by == "owner" for card in offered.values()):
        return dict(sorted(offered.items(), key=lambda item: (item[0], 0) if type(item[0]) is int else item[0][:0:-1]))
    return offered


def ask_pick(
    m: Machine,
    seat: int,
    this: int,
    prompt: int,
    values: tuple[Any, ...],
    site: int,
    items: Sequence[Any],
    picked: tuple[Any, ...],
    may_stop: bool,
) -> bool:
    """Asks for one of the items. The answer is None if there is none, or the player stops."""
    m.journal.append(PAUSE)
    count = len(items)
    m.fuel -= count
    if site == PICK_CARD:
        if count == 1 and not may_stop and not m.ask_always and seat in m.ring and items[0] != NONE:
            m.result = items[0]
            return False
        offered: Offered = {}
        tags, loc, face = m.program.layout.seen_tags[seat], m.loc, m.face
        try:
            for card in items:  # Most often the cards are all in sight and all different.
                offered[tags[loc[card]] + face[card]] = card
        except TypeError:
            offered.clear()
        if len(offered) < count:
            offered = _card_options(m, seat, items)
        elif 1 < count < limits.OPTIONS and not may_stop and seat in m.ring:
            m.question = (seat, prompt, offered, values, this, picked, True)
            return True
    else:
        offered = _other_options(m, site, items)
    if not offered or seat not in m.ring:
        m.result = None
        return False
    if may_stop:
        offered[_DONE] = None
    return _post(m, (seat, prompt, offered, values, this, picked, True))


def _other_options(m: Machine, site: int, items: Sequence[Any]) -> Offered:
    base = m.program.sites[site].role
    if base != "zone":
        return {(site, 0, item): item for item in items if item != NONE or base == "number"}
    offered: Offered = {}
    for zone in dict.fromkeys(items):
        key = (site, 0, zone_key(m, zone))
        while key in offered:
            m.spend(1)
            key = (site, key[1] + 1, key[2])
        offered[key] = zone
    return offered


def ask_menu(m: Machine, seat: int, this: int, prompt: int, values: tuple[Any, ...], offered: Offered) -> bool:
    m.journal.append(PAUSE)
    if not offered or seat not in m.ring:
        m.result = None
        return False
    return _post(m, (seat, prompt, offered, values, this, (), True))


def ask_may(m: Machine, seat: int, this: int, prompt: int, values: tuple[Any, ...]) -> bool:
    return ask_menu(m, seat, this, prompt, values, _YES_OR_NO)


def add_action(m: Machine, offered: Offered, key: Any, move: Move) -> None:
    """Adds an action whose key is taken."""
    site, arguments = m.program.sites[move[3]], move[1]
    while key in offered:
        held = offered[key]
        held = (held[0] if type(held) is list else held)[1]
        alike, hidden = held[2][1:] == arguments[2][1:], False
        for index, kind in zip(site.targets, site.kinds, strict=False):
            mine = arguments[index]
            if held[index] != mine:
                alike = alike and kind.base == "card" and twins(m, held[index], mine)
                hidden = hidden or (alike and seen_face(m, arguments[0], mine) != m.face[mine])
        if alike:
            return _merge(m, offered, key, move) if hidden else None
        m.spend(1)
        number, ordinal, *parts = m.program.unpack(key)
        key = (number, ordinal + 1, *parts)
    offered[key] = move
    return None


def ask_action(m: Machine, seat: int, prompt: int, values: tuple[Any, ...], offered: Offered, alone: bool) -> bool:
    """Asks for one of the actions, with no pass. Generated code itself posts the usual offer, which has one."""
    return _post(m, (seat, prompt, offered, values, NONE, (), alone))


def in_turn(m: Machine, players: Sequence[int]) -> tuple[int, ...]:
    return tuple(players) if len(players) < 2 else tuple([seat for seat in m.ring if seat in players])
