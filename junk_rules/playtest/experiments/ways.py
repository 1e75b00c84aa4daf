"""Steers the bots in a trial, so that the card is tested whether or not they have advice on it.

A bot is only ever given fewer options. Which of those to take is still its own choice.
"""

import copy
from collections.abc import Callable, Collection

from ...base.errors import RuleError
from ...engine.driver import answer, evaluate
from ...engine.in_force import owner
from ...engine.keys import Key
from ...engine.machine import Machine
from ...engine.questions import unpack_move
from ...model.kinds import NONE
from .delivery import Delivered, Treatment, Way

# How firmly a seat has a card.
_GONE, _HELD, _IN_FORCE = range(3)


class Steering:
    """For one game."""

    def __init__(self, treatment: Treatment, delivered: Delivered) -> None:
        self._way, self._cards = treatment.way, delivered.cards
        self._turns_to_wait = treatment.half_way if treatment.way is Way.LATE else 0
        self._seat = None if delivered.is_met else delivered.seat
        # Until the seat has taken a card that is on offer to all, the others leave it be.
        self._is_reserved = not delivered.is_met
        self._current, self._forced = NONE, set[int]()  # the sites of the actions that were forced in this turn
        self.had_a_chance = False  # whether the seat was ever offered an action with it

    def decide(self, machine: Machine, ask_the_bot: Callable[[], Key]) -> Key:
        question = machine.question
        assert question
        holders = {owner(machine, card) for card in self._cards} - {NONE}
        if self._seat is None and holders:
            self._seat = min(holders)
        self._is_reserved = self._is_reserved and self._seat not in holders
        if machine.current != self._current:
            self._current, self._forced = machine.current, set()
            self._turns_to_wait -= 1
        keys = list(question.offered)
        if question.seat != self._seat:
            barred = (
                options_about(machine, self._cards, is_to_be_taken=True) if self._is_reserved and not holders else ()
            )
            return _asked(machine, [key for key in keys if key not in barred] or keys, ask_the_bot)
        uses = options_about(machine, self._cards, self._is_reserved)
        self.had_a_chance |= bool(uses)
        if self._way is Way.AS_ADVISED or len(keys) == 1:
            return ask_the_bot()
        if self._turns_to_wait > 0:
            keys, uses = [key for key in keys if key not in uses], []
        # An action is forced only once in a turn, since it may be one that can be done for ever.
        site_of = machine.program.keys.site
        wanted = [key for key in uses if site_of(key) not in self._forced]
        key = self._choice_among(machine, wanted, ask_the_bot) if wanted else None
        if key is not None:
            self._forced.add(site_of(key))
            return key
        key = self._choice_among(machine, keys, ask_the_bot)
        return ask_the_bot() if key is None else key

    def _choice_among(self, machine: Machine, keys: list[Key], ask_the_bot: Callable[[], Key]) -> Key | None:
        """None if the card is to be kept, and each of these would lose it."""
        hold = self._hold(machine) if self._way in (Way.KEPT, Way.LATE) else _GONE
        while keys:
            key = _asked(machine, keys, ask_the_bot)
            if hold == _GONE or self._hold_after(machine, key) >= hold:
                return key
            keys = [each for each in keys if each != key]
        return None

    def _hold(self, machine: Machine) -> int:
        layout, found = machine.program.layout, _GONE
        for card in self._cards:
            printed, place = layout.faces[machine.face[card]].card, machine.place[card]
            if printed and self._seat is not None and owner(machine, card) == self._seat:
                if layout.zone_names[place] in printed.active_in and evaluate(machine, machine.program.is_active, card):
                    return _IN_FORCE
                found = max(found, _HELD if layout.sees[self._seat][place] else _GONE)
        return found

    def _hold_after(self, machine: Machine, key: Key) -> int:
        """One step ahead. What is lost once the turn has passed is not the doing of this option."""
        ahead = machine.clone()
        try:
            answer(ahead, key)
            return self._hold(ahead) if ahead.current == machine.current or _is_own_choice(machine, key) else _IN_FORCE
        except RuleError:
            return _IN_FORCE


def options_about(machine: Machine, cards: Collection[int], is_to_be_taken: bool) -> list[Key]:
    """Those that use one of these cards that the asked seat has, or else take one that is nobody's.

    To be picked from a hand is mostly to be lost, so such a pick is not among them.
    """
    program, question, found = machine.program, machine.question, []
    assert question
    takeable = [card for card in cards if owner(machine, card) == NONE] if is_to_be_taken else []
    usable = [card for card in cards if owner(machine, card) == question.seat] + takeable
    wanted = {"card": usable, "face": [machine.face[card] for card in takeable]}
    for key, behind in question.offered.items() if usable else ():
        site, answers = program.sites[program.keys.site(key)], behind if type(behind) is list else [behind]
        if site.role == "card" and any(each in takeable for each in answers):
            found.append(key)
        elif site.role == "action":
            moves = list(map(unpack_move, answers))
            targets = [move.targets(site)[0] for move in moves] if site.targets else []
            is_its_own = any(move.card in usable for move in moves)
            if is_its_own or any(each in wanted.get(site.kinds[0].base, ()) for each in targets):
                found.append(key)
    return found


def _is_own_choice(machine: Machine, key: Key) -> bool:
    """Whether the option is about something, as passing and ending the turn are not."""
    return bool(machine.program.sites[machine.program.keys.site(key)].targets)


def _asked(machine: Machine, keys: Collection[Key], ask_the_bot: Callable[[], Key]) -> Key:
    """The bot's choice, where only these are on offer."""
    question = machine.question
    assert question
    if len(keys) == len(question.offered):
        return ask_the_bot()
    machine.question = copy.copy(question)
    machine.question.offered = {key: question.offered[key] for key in keys}
    try:
        return ask_the_bot()
    finally:
        machine.question = question
