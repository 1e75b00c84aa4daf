"""Keeps the index of the rules in force in step with where cards lie."""

from ..model.kinds import NONE
from .machine import Machine
from .program import NOTHING_CAPTURED, WATCHERS, RuleInForce

# Past this size a tuple is slow to copy, so changing a pile or a hook's rules costs steps.
LARGE = 1000


def owner(machine: Machine, card: int) -> int:
    """Whose zone holds the card, through any card that it is attached to."""
    places = machine.program.layout.places
    place = places[machine.place[card]]
    while place.host != NONE:
        place = places[machine.place[place.host]]
    return place.seat


def enrol(machine: Machine, card: int) -> None:
    """Brings into force the rules that a card has where it lies."""
    program = machine.program
    if by_zone := program.card_rules[machine.face[card]]:
        zone, seat, host = program.layout.places[machine.place[card]]
        if zone and (rules := by_zone.get(zone.name)):
            in_force, seat = machine.in_force, seat if host == NONE else owner(machine, card)
            for hook, rule in rules:
                in_force[hook] = hooked = in_force[hook] + (RuleInForce(rule, card, seat, NOTHING_CAPTURED),)
                if len(hooked) > LARGE:
                    machine.spend(len(hooked) // 32)


def withdraw(machine: Machine, card: int, place: int) -> None:
    """Takes out of force the rules that a card had in that place."""
    program = machine.program
    if by_zone := program.card_rules[machine.face[card]]:
        zone = program.layout.places[place].zone
        if zone and (rules := by_zone.get(zone.name)):
            for hook, rule in rules:
                hooked = machine.in_force[hook]
                if len(hooked) > LARGE:
                    machine.spend(len(hooked) // 32)
                for index, each in enumerate(hooked):
                    if each.card == card and each.rule == rule:
                        machine.in_force[hook] = hooked[:index] + hooked[index + 1 :]
                        if hook == WATCHERS:
                            _forget_firing(machine, each)
                        break


def _forget_firing(machine: Machine, watcher: RuleInForce) -> None:
    machine.fired_watchers = tuple([each for each in machine.fired_watchers if each != watcher])


def follow_host(machine: Machine, host: int) -> None:
    """Attached cards have their host's owner, so when it moves their rules are entered again."""
    hosts = [host]
    for card in hosts:
        for first_place in machine.program.layout.card_zones:
            for attached in machine.zones[first_place + card]:
                machine.spend(1)
                withdraw(machine, attached, first_place + card)
                enrol(machine, attached)
                hosts.append(attached)
