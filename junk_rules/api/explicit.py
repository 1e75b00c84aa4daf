"""The points at which a game with explicit chance waits for its host to say what comes up (see engine/tape.py)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from ..base.errors import IllegalChoice
from ..engine.at_once import Answer
from ..engine.driver import WithChance, answer
from ..engine.machine import Machine
from ..engine.splitting import cards_of
from ..engine.tape import Draw, TapeRanOut
from ..engine.wording import as_json, describe, zone_name
from ..model.kinds import CARD, CARDS, Kind, RuleValue
from ..seats.options import Option, Target

_CHANCE = "chance"


def advance(before: Machine, step: WithChance, names: Sequence[str]) -> Machine | ChanceNode:
    """Runs a copy of the machine to its next question, or for as long as there are outcomes."""
    machine = before.clone()
    try:
        answer(machine, step)
    except TapeRanOut as ran_out:
        return ChanceNode(before, step, ran_out.draw, machine, names)
    return machine


def first_step(choice: Answer | None) -> WithChance:
    return WithChance(choice, (), ())


def without_last_outcome(step: WithChance) -> WithChance:
    return WithChance(step.choice, step.outcomes[:-1], step.ids[:-1])


class ChanceNode:
    """It never changes, so clones share it."""

    def __init__(self, before: Machine, step: WithChance, draw: Draw, stopped: Machine, names: Sequence[str]) -> None:
        self.before = before  # at the last question, or before the game has begun
        self.step = step  # all that has been chosen since
        self._draw, self._stopped, self._names = draw, stopped, names

    def table(self) -> Machine:
        """What seats are shown meanwhile: the table as it stood at the last question, with nobody asked."""
        machine = self.before.clone()
        machine.question = machine.at_once = None
        return machine

    @property
    def prompt(self) -> str:
        draw, machine = self._draw, self._stopped
        match draw.what:
            case "shuffle":
                zone = zone_name(machine.program.layout, self._names, machine.place[draw.items[0]])
                return f"Shuffling {zone}: which is card {draw.placed + 1} from the top?"
            case "roll":
                return f"What does a die with {len(draw.items)} sides show?"
        return "What is picked at random?" if draw.what == "pick" else "Which of the hidden cards is it?"

    @cached_property
    def outcomes(self) -> dict[str, tuple[Option, Fraction]]:
        """By id. Copies of a card are separate outcomes, since a rule that is under way may tell them apart."""
        draw, times = self._draw, Counter[str]()
        weights = draw.weights or [1] * len(draw.items)
        total = sum(weights)
        odds = {weight: Fraction(weight, total) for weight in set(weights)}
        found: dict[str, tuple[Option, Fraction]] = {}
        for index, (item, weight) in enumerate(zip(draw.items, weights, strict=True)):
            kind, value = self._as_a_value(item)
            words = describe(self._stopped, self._names, kind, value)
            while True:  # A card may itself be called "Ace (2)".
                times[words] += 1
                label = words if times[words] == 1 else f"{words} ({times[words]})"
                if (name := f"{_CHANCE}:{label}") not in found:
                    break
            target = Target(kind.base, as_json(self._stopped, kind, value))
            found[name] = Option(name, _CHANCE, label, (target,), index, _CHANCE), odds[weight]
        return found

    def _as_a_value(self, item: RuleValue) -> tuple[Kind, RuleValue]:
        if self._draw.what != "unseen":
            return self._draw.kind, item
        cards = tuple(cards_of(self._stopped, item))
        return (CARD, cards[0]) if len(cards) == 1 else (CARDS, cards)

    def after(self, option: Option | str) -> tuple[WithChance, Machine | ChanceNode]:
        wanted = option.id if isinstance(option, Option) else option
        if not isinstance(wanted, str) or wanted not in self.outcomes:
            ids = ", ".join(list(self.outcomes)[:20])
            raise IllegalChoice(f'{wanted!r} is not one of the outcomes of "{self.prompt}" Their ids are: {ids}')
        index, draw = list(self.outcomes).index(wanted), self._draw
        step = WithChance(self.step.choice, (*self.step.outcomes, index), (*self.step.ids, wanted))
        if draw.what == "shuffle" and len(draw.items) > 2:  # Until the shuffle is over, the rules need not run again.
            return step, ChanceNode(self.before, step, draw.after(index), self._stopped, self._names)
        return step, advance(self.before, step, self._names)
