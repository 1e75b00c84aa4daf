"""Draws again what a seat does not know besides the faces of cards: variables, choices, and what refers to cards."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from operator import itemgetter
from random import Random

from ..engine.machine import Board, Frame, Limit, Machine
from ..engine.program import HeldName, RuleInForce
from ..engine.questions import Unread
from ..engine.sight import EVERYONE, knows_variable
from ..model.declarations import VariableDef
from ..model.kinds import NONE, RuleValue
from .knowledge import Knowledge
from .references import OWN_VARIABLES
from .waiting import pause_point

# What refers to a card (see references.py), and that card.
Reference = tuple[Hashable, int]


# Variables


def redraw_variables(machine: Machine, seat: int, rng: Random) -> None:
    for slot in machine.program.layout.secret_slots:
        variable, holder = machine.program.layout.slots[slot]
        if variable and holder < len(machine.seats) and not knows_variable(machine, seat, slot):
            machine.variables[slot] = _any_value(machine, variable, rng)


def _any_value(machine: Machine, variable: VariableDef, rng: Random) -> RuleValue:
    """With no range there is nothing to draw from. It gets its default, so that it gives nothing away."""
    kind, program = variable.kind, machine.program
    if not variable.has_a_range:
        return variable.default
    if kind.words:
        return rng.choice(kind.words)
    if kind.base == "flag":
        return rng.random() < 0.5
    if kind.base == "player":
        return rng.choice([*machine.seats, NONE])
    if kind.base == "face":
        return rng.choice([*map(program.layout.face_numbers.__getitem__, program.layout.cards_in_use), NONE])
    assert variable.minimum is not None
    assert variable.maximum is not None
    return rng.randint(variable.minimum, variable.maximum)


def _cards_in(value: RuleValue) -> list[int]:
    return [card for card in (value if isinstance(value, tuple) else [value]) if isinstance(card, int) and card != NONE]


def _with_cards(value: RuleValue, new_cards: Mapping[int, int]) -> RuleValue:
    if isinstance(value, tuple) and value and isinstance(value[0], tuple):
        return tuple(_with_cards(each, new_cards) for each in value)
    if isinstance(value, tuple):
        return tuple(new for card in _cards_in(value) if (new := new_cards.get(card, card)) != NONE)
    return new_cards.get(value, value) if isinstance(value, int) else value


def loose_references(machine: Machine, knowledge: Knowledge) -> dict[Reference, int]:
    """Those that the seat cannot follow, each with the face or blank that it last saw. They come in a public order."""
    layout, loose = machine.program.layout, knowledge.references.loose(knowledge.pools)
    if not loose:
        return {}
    held = [(slot, card) for slot in layout.card_slots for card in _cards_in(machine.variables[slot])]
    found: list[Reference] = [*held]
    for holder, values in machine.card_variables.items():
        found += [
            ((holder, index), card) for index in layout.card_variables_with_cards for card in _cards_in(values[index])
        ]
        found.append((OWN_VARIABLES, holder))
    return {each: loose[each] for each in found if each in loose}


def repoint(machine: Machine, new_cards: Mapping[Reference, int]) -> None:
    """Each of these references gets another card, or with NONE is dropped."""
    by_holder: dict[Hashable, dict[int, int]] = {}
    for (holder, card), new in new_cards.items():
        by_holder.setdefault(holder, {})[card] = new
    marks, moving = machine.card_variables, by_holder.pop(OWN_VARIABLES, {})
    for holder, cards in by_holder.items():
        if isinstance(holder, int):
            machine.variables[holder] = _with_cards(machine.variables[holder], cards)
        elif isinstance(holder, tuple):
            card, index = holder
            marks[card] = (*marks[card][:index], _with_cards(marks[card][index], cards), *marks[card][index + 1 :])
    machine.board = Board()
    lifted = {new: marks.pop(card) for card, new in moving.items()}
    marks.update({card: values for card, values in lifted.items() if card != NONE})


# Names


def _names_following_faces(machine: Machine) -> Iterator[tuple[int, HeldName, RuleValue]]:
    """Each with the depth of its frame, and its value."""
    for depth, frame in enumerate(machine.stack):
        point = pause_point(machine.program, frame)
        yield from (
            (depth, name, frame[1][name.position]) for name in (point.names if point else ()) if name.follows_face
        )


def follow_faces_in_names(machine: Machine, face_went_to: Mapping[int, int], true: Machine) -> None:
    """A name that was given to a card in plain sight goes where that card's face has gone.

    One that differs from its value in the `true` game was made after the deal, and is right already.
    """
    if machine.program.routines_following_faces.isdisjoint(map(itemgetter(0), true.stack)):
        return
    as_they_were = {(name.local, value) for _, name, value in _names_following_faces(true)}
    for depth, name, value in list(_names_following_faces(machine)) if as_they_were else ():
        if (name.local, value) in as_they_were:
            machine.stack[depth] = _changed(machine.stack[depth], name.position, _with_cards(value, face_went_to))


def follow_faces_in_lasting_rules(machine: Machine, face_went_to: Mapping[int, int]) -> None:
    """The same for the names that those keep, and that pending effects do."""
    program = machine.program

    def followed(routine: int, values: tuple[RuleValue, ...]) -> tuple[RuleValue, ...]:
        positions = program.captures_following_faces[routine]
        return tuple(
            _with_cards(each, face_went_to) if index in positions else each for index, each in enumerate(values)
        )

    pending = machine.pending.items()
    machine.pending = {card: each._replace(captured=followed(each.routine, each.captured)) for card, each in pending}
    changed: dict[int, RuleInForce] = {}  # by age
    for each in machine.lasting:
        if each.rule.rule in program.captures_following_faces:
            serial, values = each.rule.captured
            changed[each.rule.age] = replace(each.rule, captured=(serial, followed(each.rule.rule, values)))
            machine.in_force[each.hook] = tuple(changed.get(rule.age, rule) for rule in machine.in_force[each.hook])
    if changed:
        machine.lasting = tuple(each._replace(rule=changed.get(each.rule.age, each.rule)) for each in machine.lasting)


def redraw_unread(machine: Machine, seat: int, rng: Random) -> None:
    """The results of picks, and of other seats' choices, that no rule has read yet."""
    for depth, frame in enumerate(machine.stack):
        point = pause_point(machine.program, frame) if frame[0] in machine.program.routines_with_unread else None
        for name in point.names if point else ():
            unread: Unread | None = None if name.unread is None else frame[1][name.unread]
            if unread and (unread.chooser != seat or seat == NONE):
                items = list(unread.items)
                if name.local.kind.single.base == "card" and not unread.weights:
                    items.sort(key=lambda item: _positions(machine, item))  # They may have come in the order of a hand.
                drawn = _draw(unread, items, rng)
                is_of_several = name.local.kind.item and unread.chooser != NONE  # A pick may be of one whole set.
                value = tuple(drawn) if is_of_several else drawn[0] if drawn else name.local.kind.empty
                machine.stack[depth] = frame = _changed(frame, name.position, value)


def _positions(machine: Machine, cards: RuleValue) -> list[tuple[int, int]]:
    """Of a card, or of a set of them."""
    piles = [(card, machine.zones[machine.place[card]]) for card in _cards_in(cards)]
    return sorted((machine.place[card], pile.index(card) if pile else 0) for card, pile in piles)


def _draw(unread: Unread, items: list[RuleValue], rng: Random) -> list[RuleValue]:
    if unread.sets is not None:
        allowed = sorted([index for index, item in enumerate(items) if item in each] for each in unread.sets)
        return [items[index] for index in rng.choice(allowed)] if allowed else []
    if unread.weights:
        weights = [max(0, weight) for weight in unread.weights]
        return rng.choices(items, weights) if any(weights) else []
    most = max(0, min(unread.most, len(items)))
    if most == 1 and unread.least < 1:  # "Done" is one option among the rest.
        return rng.sample(items, 1) if rng.randrange(len(items) + 1) else []
    return rng.sample(items, rng.randint(max(0, min(unread.least, most)), most))


def _changed(frame: Frame, position: int, value: RuleValue) -> Frame:
    routine, arguments = frame
    return routine, (*arguments[:position], value, *arguments[position + 1 :])


# What the others have done unseen


def forget_answers(machine: Machine, seat: int) -> None:
    """Those that other seats have given at once, and that have not taken effect."""
    if state := machine.at_once:
        machine.at_once = state._replace(given={seat: state.given[seat]} if seat in state.given else {})


def forget_unseen_deeds(machine: Machine, seat: int, unknown_cards: Mapping[int, object]) -> None:
    """Which hidden cards have used their limits, and what the others have used and been shown under `secretly:`."""

    def uses_seen(limit: Limit, count: int) -> int:
        _, _, card, _ = limit
        return 0 if card in unknown_cards else count - sum(user != seat for user in machine.secret_uses.get(limit, ()))

    def own_part(table: Mapping[int, int]) -> dict[int, int]:
        own = 0 if seat == NONE else 1 << seat
        return {key: kept for key, seats in table.items() if (kept := seats if seats == EVERYONE else seats & own)}

    machine.limits_used = {
        limit: seen for limit, count in machine.limits_used.items() if (seen := uses_seen(limit, count))
    }
    if machine.program.has_secret_blocks:
        machine.secret_uses = {
            limit: (seat,) * users.count(seat) for limit, users in machine.secret_uses.items() if seat in users
        }
        machine.shown_to, machine.revealed = own_part(machine.shown_to), own_part(machine.revealed)
