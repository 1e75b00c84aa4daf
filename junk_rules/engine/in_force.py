"""Keeps the index of the rules in force in step with where cards lie."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter

from ..model.kinds import NONE
from . import budget
from .machine import Machine
from .program import NOTHING_CAPTURED, WATCHERS, RuleInForce

# Past this size a tuple is slow to copy, so changing a pile or a hook's rules is charged for.
LARGE = 1000

age_of = attrgetter("age")


def owner(machine: Machine, card: int) -> int:
    """Whose zone holds the card, through any card that it is attached to, unless it has kept an owner of its own."""
    seat = machine.program.layout.owners[machine.place[card]]
    if seat is not None:
        return seat
    places, kept = machine.program.layout.places, machine.kept_owners
    while card not in kept:
        place = places[machine.place[card]]
        if place.host == NONE:
            return place.seat
        budget.charge(machine, 3 * budget.VISITED)
        card = place.host
    return kept[card]


def keep_owner(machine: Machine, card: int, source: int) -> None:
    """After a move. The card has the owner that it had, if its new zone keeps owners and it had one."""
    places, kept = machine.program.layout.places, dict(machine.kept_owners)
    budget.charge(machine, len(kept) * budget.HASHED)
    _, seat, host = places[source]
    seat = kept.pop(card, seat if host == NONE else owner(machine, host))
    machine.kept_owners = kept | {card: seat} if places[machine.place[card]].keeps_owners and seat != NONE else kept


def as_it_stands(machine: Machine, hook: int, rule: RuleInForce) -> RuleInForce | None:
    """A rule that was in force a while ago, with the owner that it has now. None if it is in force no more."""
    rules = machine.in_force[hook]
    if len(rules) <= budget.SHORT and rule in rules:
        return rule
    index = bisect_left(rules, rule.age, key=age_of)
    if index < len(rules) and rules[index].age == rule.age:
        found: RuleInForce | None = rules[index]
    elif rule.age in machine.forgotten:
        return None
    else:  # Its card may have left play and come back.
        machine.work_left -= len(rules) * budget.VISITED
        found = next((each for each in rules if each.card == rule.card and each.identity == rule.identity), None)
    if found and found.owner != rule.owner and not machine.program.revision.rules_outlast_owners:
        return None
    return found


def refresh(machine: Machine, card: int, old_face: int, old_place: int) -> None:
    """Brings a card's rules up to date, after it has moved or taken another face, or its host has moved."""
    program, place = machine.program, machine.place[card]
    zone_names = program.layout.zone_names
    old = program.card_rules[old_face].get(zone_names[old_place], ())
    new = program.card_rules[machine.face[card]].get(zone_names[place], ())
    if not (old or new):
        return
    in_force, (_, seat, host) = machine.in_force, program.layout.places[place]
    staying = new if old and program.revision.rules_outlast_moves else ()
    if staying:
        budget.charge(machine, len(old) * len(new) * budget.VISITED)
    if new and (host != NONE or card in machine.kept_owners):
        seat = owner(machine, card)
    for enrolment in old:
        hook, rule = enrolment
        rules = in_force[hook]
        index = _position(machine, rules, rule, card)
        if enrolment not in staying:
            in_force[hook] = rules[:index] + rules[index + 1 :]
            if hook == WATCHERS and rules[index].identity in machine.latches:
                machine.latches = latches = dict(machine.latches)
                del latches[rules[index].identity]
        elif rules[index].owner != seat:
            for_new_owner = RuleInForce(rule, card, seat, NOTHING_CAPTURED, rules[index].age)
            in_force[hook] = (*rules[:index], for_new_owner, *rules[index + 1 :])
    for enrolment in new:
        if not (staying and enrolment in old):
            hook, rule = enrolment
            machine.clock += 1
            in_force[hook] = rules = in_force[hook] + (RuleInForce(rule, card, seat, NOTHING_CAPTURED, machine.clock),)
            if len(rules) > budget.SHORT:
                budget.charge(machine, len(rules) * budget.COPIED)


def _position(machine: Machine, rules: Sequence[RuleInForce], rule: int, card: int) -> int:
    for index, each in enumerate(rules):
        if each.card == card and each.rule == rule:
            if len(rules) > budget.SHORT:
                budget.charge(machine, index * budget.VISITED + len(rules) * 2 * budget.COPIED)
            return index
    raise AssertionError("A card's rule is missing from the index.")


def follow_host(machine: Machine, host: int) -> None:
    """Attached cards have their host's owner, so its moving may change theirs."""
    hosts = [host]
    for card in hosts:
        for place in machine.program.layout.places_on(card):
            for attached in machine.zones[place]:
                machine.spend(1)
                refresh(machine, attached, machine.face[attached], place)
                hosts.append(attached)


# Many cards at once. These charge for nothing, since they also run where no rule is running.


def enrol_all(machine: Machine, cards: Iterable[int]) -> None:
    """Brings into force the rules that these cards have where they lie."""
    joining: dict[int, list[RuleInForce]] = {}
    card_rules, places, face = machine.program.card_rules, machine.program.layout.places, machine.face
    for card in cards:
        if (by_zone := card_rules[face[card]]) and (zone := places[machine.place[card]].zone):
            seat = machine.program.layout.owners[machine.place[card]]
            seat = _uncharged_owner(machine, card) if seat is None else seat
            for hook, rule in by_zone.get(zone.name, ()):
                machine.clock += 1
                made = RuleInForce(rule, card, seat, NOTHING_CAPTURED, machine.clock)
                joining.setdefault(hook, []).append(made)
    for hook, rules in joining.items():
        machine.in_force[hook] += tuple(rules)


def _uncharged_owner(machine: Machine, card: int) -> int:
    places = machine.program.layout.places
    while card not in machine.kept_owners and (host := places[machine.place[card]].host) != NONE:
        card = host
    return machine.kept_owners.get(card, places[machine.place[card]].seat)


def withdraw_all(machine: Machine, cards: Collection[int]) -> None:
    """Takes their own rules out of force. Lasting rules that they have made stay."""
    in_force = machine.in_force
    for hook, rules in enumerate(in_force):
        if rules:
            in_force[hook] = tuple([rule for rule in rules if rule.card not in cards or rule.is_lasting])
    latches = machine.latches.items()
    machine.latches = {
        (rule, card, serial): seats for (rule, card, serial), seats in latches if serial or card not in cards
    }
