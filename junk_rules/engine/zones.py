"""Moves, deals and shuffles cards.

A move goes into the journal last of all, once the table is in order again: seats/rerunning.py may step in just then.
"""

from collections.abc import Sequence
from itertools import filterfalse

from ..model.kinds import NONE
from . import budget
from .chance import shuffled
from .in_force import LARGE, follow_host, keep_owner, refresh
from .journal import MOVED, Exchanged, FaceChanged, Moved, Reordered, Shuffled, Vanished
from .layout import NOWHERE
from .machine import Board, Copies, Fault, Machine
from .sight import hide_again, lose_sight

# Work on a whole pile is charged in steps, so that the limit on steps bounds it too.
_CARDS_COPIED_IN_A_STEP, _CARDS_SEARCHED_IN_A_STEP = 64, 8


def check_target(machine: Machine, cards: Sequence[int], target: int) -> None:
    layout = machine.program.layout
    zone, _, host = layout.places[target]
    if zone is None:
        raise Fault("Cards cannot be moved to a zone of nobody or of no card.")
    if host != NONE:
        face = layout.faces[machine.face[host]]
        if machine.place[host] == NOWHERE:
            raise Fault(f"{face.name} has ceased to exist, so nothing can be put in its `{zone.name}`.")
        if not (face.card and machine.program.package.is_a(face.card.type, zone.per)):
            raise Fault(f"{face.name} is not a {zone.per}, so it has no `{zone.name}`.")
    while host != NONE:
        machine.spend(len(cards))
        if host in cards:
            raise Fault("A card cannot be attached to itself.")
        host = layout.places[machine.place[host]].host


def check_in_sight(machine: Machine, place: int) -> None:
    """For a pending effect that has come there."""
    layout = machine.program.layout
    if place != layout.box and not layout.sees[NONE][place]:
        raise Fault("A pending effect must lie where everyone sees it. To get rid of one, move it to `box`.")


def _after_moving(machine: Machine, card: int, source: int) -> None:
    """All that follows from a card's changing zone. Callers skip it where they can tell that nothing does."""
    old_face, card_rules = machine.face[card], machine.program.card_rules
    layout = machine.program.layout
    if card in machine.card_variables:
        _reset_variables(machine, card, source)
    if layout.keeps_owners and (card in machine.kept_owners or layout.places[machine.place[card]].keeps_owners):
        keep_owner(machine, card, source)
    if card in machine.own_faces:
        machine.face[card] = machine.own_faces[card]
        machine.own_faces = {other: face for other, face in machine.own_faces.items() if other != card}
        budget.charge(machine, len(machine.own_faces) * budget.VISITED)
        machine.journal.append(FaceChanged(card, machine.face[card], False))
    if card_rules[old_face] or card_rules[machine.face[card]]:
        refresh(machine, card, old_face, source)
    if machine.shown_to:
        lose_sight(machine, card, source)
    if layout.card_zones and any(machine.zones[layout.zones_on[card]]):
        follow_host(machine, card)
    if machine.provenance and machine.provenance[card].is_created:
        if card in machine.pending:
            check_in_sight(machine, machine.place[card])
        if machine.place[card] == layout.box:
            vanish(machine, card)


def _reset_variables(machine: Machine, card: int, source: int) -> None:
    """All but those that are kept in both of the zones."""
    layout, held = machine.program.layout, machine.card_variables.pop(card)
    machine.board = Board()
    if layout.keeps_card_variables:
        zones = {zone.name for place in (source, machine.place[card]) if (zone := layout.places[place].zone)}
        pairs = zip(layout.card_variables, held, strict=True)
        kept = tuple([value if zones.issubset(each.kept_in) else each.default for each, value in pairs])
        if kept != layout.card_defaults:
            machine.card_variables[card] = kept


def vanish(machine: Machine, card: int) -> None:
    """A created card in the box ceases to exist. Its face can still be read. What is attached takes its place there."""
    layout, face = machine.program.layout, machine.face[card]
    pile = machine.zones[layout.box]
    for place in layout.places_on(card):
        move(machine, machine.zones[place], layout.box)
    copies = Copies(machine.copies.whole())
    machine.spend(1 + len(machine.zones[layout.box]) // _CARDS_COPIED_IN_A_STEP)
    budget.charge(machine, (len(copies) + len(copies[face]) + len(machine.pending)) * budget.VISITED)
    index = pile.index(card)
    machine.zones[layout.box] = pile[:index] + machine.zones[layout.box][len(pile) :] + pile[index + 1 :]
    machine.place[card] = NOWHERE
    refresh(machine, card, face, layout.box)
    machine.copies = copies
    if others := tuple(filter(card.__ne__, copies.pop(face))):
        copies[face] = others
    if card in machine.pending:
        machine.pending = {other: effect for other, effect in machine.pending.items() if other != card}
    machine.journal.append(Vanished(card))


def move_one(machine: Machine, card: int, target: int, under: bool = False) -> None:
    """Most moves are of one card, and nothing follows from them, so this is written to do little for those."""
    program = machine.program
    source = machine.place[card]
    zones = machine.zones
    needs_care = program.places_needing_care[source] or program.places_needing_care[target]
    if needs_care:
        if source == NOWHERE:
            return
        if program.layout.needs_check[target]:
            check_target(machine, (card,), target)
        if program.layout.most_cards > LARGE and (size := len(zones[source]) + len(zones[target])) > LARGE:
            machine.spend(size // _CARDS_COPIED_IN_A_STEP)
        needs_care = program.faces_with_rules[machine.face[card]]
    pile = zones[source]
    if pile[-1] == card:
        zones[source] = pile[:-1]
    else:
        rest = [*pile]
        rest.remove(card)
        zones[source] = tuple(rest)
    cards = (card,)
    zones[target] = cards + zones[target] if under else zones[target] + cards
    machine.place[card] = target
    if (needs_care or card in machine.card_variables or machine.shown_to or machine.own_faces) and source != target:
        recorded = len(machine.journal)
        _after_moving(machine, card, source)
        machine.journal.insert(recorded, (MOVED, cards, source, target))
    else:
        machine.journal.append((MOVED, cards, source, target))


def _put_down(machine: Machine, cards: tuple[int, ...], source: int, target: int, steps: int) -> None:
    """Puts on `target` several cards that were just taken off `source`, which cost that many steps."""
    place, needs_care = machine.place, machine.program.places_needing_care
    if needs_care[target] and machine.program.layout.needs_check[target]:
        check_target(machine, cards, target)
    machine.zones[target] = pile = machine.zones[target] + cards
    machine.steps_left -= steps + len(pile) // _CARDS_COPIED_IN_A_STEP
    marked = machine.card_variables
    all_matter = machine.shown_to or machine.own_faces or (marked and not marked.keys().isdisjoint(cards))
    if (all_matter or needs_care[source] or needs_care[target]) and source != target:
        faces_with_rules, face, recorded = machine.program.faces_with_rules, machine.face, len(machine.journal)
        for card in cards:
            place[card] = target
            if all_matter or faces_with_rules[face[card]]:
                _after_moving(machine, card, source)
        machine.journal.insert(recorded, (MOVED, cards, source, target))
    else:
        for card in cards:
            place[card] = target
        machine.journal.append((MOVED, cards, source, target))


def move_all(machine: Machine, source: int, target: int) -> None:
    """The same as to `move` all the cards of a place."""
    cards = machine.zones[source]
    count = len(cards)
    if count > 1:
        machine.zones[source] = ()
        _put_down(machine, cards, source, target, count + count // _CARDS_SEARCHED_IN_A_STEP)
    elif count:
        machine.steps_left -= 1
        move_one(machine, cards[0], target)


def move(machine: Machine, cards: tuple[int, ...], target: int) -> None:
    count = len(cards)
    if count > 1:
        source = machine.place[cards[0]]
        pile = machine.zones[source]
        staying = () if cards == pile else _all_but(pile, cards)
        if staying is not None:
            machine.zones[source] = staying
            _put_down(machine, cards, source, target, count + len(pile) // _CARDS_SEARCHED_IN_A_STEP)
            return
    machine.steps_left -= count
    for card in cards:
        move_one(machine, card, target)


def _all_but(pile: tuple[int, ...], cards: tuple[int, ...]) -> tuple[int, ...] | None:
    """None if the cards cannot go together, since one of them lies elsewhere or is named twice."""
    if len(pile) > budget.SHORT:
        staying = tuple(filterfalse(set(cards).__contains__, pile))
        return staying if len(staying) + len(cards) == len(pile) else None
    rest = [*pile]
    try:
        for card in cards:
            rest.remove(card)
    except ValueError:
        return None
    return tuple(rest)


def move_under(machine: Machine, cards: tuple[int, ...], target: int) -> None:
    machine.steps_left -= len(cards)
    for card in cards:
        move_one(machine, card, target, under=True)
    _note_order(machine, target)


def _note_order(machine: Machine, place: int) -> None:
    if place in machine.program.layout.ordered:
        machine.journal.append(Reordered(place, machine.zones[place]))


def swap(machine: Machine, one: int, other: int) -> None:
    _exchange(machine, {one: other, other: one})


def pass_round(machine: Machine, place: int, step: int) -> None:
    """Each player who is still in passes their zone of this name: to the left for a step of 1, to the right for -1."""
    layout = machine.program.layout
    zone = layout.places[place].zone
    if zone is None or zone.owner != "player":
        raise Fault("Only a zone that each player has can be passed round the table.")
    places = list(dict.fromkeys(layout.place_of(zone, seat) for seat in machine.playing))
    _exchange(machine, {source: places[(index + step) % len(places)] for index, source in enumerate(places)})


def _exchange(machine: Machine, targets: dict[int, int]) -> None:
    """All the cards of each of these places go to its target, which is one of them too."""
    moves = [Moved(machine.zones[source], source, target) for source, target in targets.items() if source != target]
    for each in moves:
        machine.spend(1 + len(each.cards))
        check_target(machine, each.cards, each.target)
    for each in moves:
        machine.zones[each.target] = each.cards
        for card in each.cards:
            machine.place[card] = each.target
    recorded = len(machine.journal)
    # A card's own rules are brought up to date before those of its host, which looks for them where they lie now.
    leaving = [(card, each.source) for each in moves for card in each.cards]
    for card, source in sorted(leaving, key=lambda pair: -_depth_of_attachment(machine, pair[0])):
        _after_moving(machine, card, source)
    if leaving:
        machine.journal.insert(recorded, Exchanged(tuple(each for each in moves if each.cards)))


def _depth_of_attachment(machine: Machine, card: int) -> int:
    depth = 0
    while (card := machine.program.layout.places[machine.place[card]].host) != NONE:
        depth += 1
    return depth


def deal(machine: Machine, count: int, source: int, target: int) -> tuple[int, ...]:
    zones = machine.zones
    pile = zones[source]
    cards = pile[: -count - 1 : -1] if count > 0 else ()  # from the top down
    dealt = len(cards)
    if dealt:
        zones[source] = pile[:-count]
        _put_down(machine, cards, source, target, dealt + len(pile) // _CARDS_COPIED_IN_A_STEP)
    if dealt < count and source != target:
        spare = machine.program.layout.refills.get(source, NOWHERE)
        if zones[spare]:
            # Cards just dealt to the very pile that refills this one stay there.
            move(machine, zones[spare][:-dealt] if dealt and spare == target else zones[spare], source)
            shuffle(machine, zones[source])
            if zones[source]:
                return cards + deal(machine, min(count - dealt, len(zones[source])), source, target)
    return cards


def shuffle(machine: Machine, cards: tuple[int, ...]) -> None:
    if len(cards) < 2:
        return
    machine.spend(len(cards))
    if machine.shown_to:
        hide_again(machine, cards)
    place = machine.place[cards[0]]
    if cards == machine.zones[place]:
        machine.zones[place] = shuffled(machine, cards)
        machine.journal.append(Shuffled(cards, place, machine.zones[place]))
        _note_order(machine, place)
    else:
        _shuffle_where_they_lie(machine, cards)


def _shuffle_where_they_lie(machine: Machine, cards: tuple[int, ...]) -> None:
    zones, chosen = machine.zones, set(cards)
    for place in dict.fromkeys(map(machine.place.__getitem__, cards)):
        machine.spend(len(zones[place]))
        if part := tuple(filter(chosen.__contains__, zones[place])):
            order = iter(shuffled(machine, part))
            zones[place] = tuple([next(order) if card in chosen else card for card in zones[place]])
            machine.journal.append(Shuffled(part, place, zones[place]))
            _note_order(machine, place)


def turn_into(machine: Machine, card: int, face: int) -> None:
    faces = machine.program.layout.faces
    if card == NONE or face == NONE or faces[face].label or faces[machine.face[card]].label:
        return  # A face with a label is that of a pending effect.
    if not machine.program.layout.sees[NONE][machine.place[card]]:
        raise Fault("Only a card that everyone sees can be turned into another.")
    old_face, machine.face[card] = machine.face[card], face
    machine.own_faces = {card: old_face, **machine.own_faces}
    budget.charge(machine, len(machine.own_faces) * budget.COMPARED)
    refresh(machine, card, old_face, machine.place[card])
    machine.journal.append(FaceChanged(card, face, True))
