"""Judges whether a rule applies, and if not, finds the first thing that stops it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, partial
from typing import NamedTuple

from ..analysis.actions import conjuncts
from ..base.diagnostics import Span
from ..base.errors import RuleError
from ..base.text import join
from ..engine.driver import evaluate
from ..engine.in_force import owner
from ..engine.machine import Arguments
from ..engine.players import concerned
from ..engine.program import NOTHING_CAPTURED, RuleInForce
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, CardDef
from ..model.kinds import NONE, RuleValue
from ..model.symbols import Local
from .conditions import account, flag_grounds, is_pattern, mismatch
from .moment import Moment, Names
from .places import place, quoted
from .readings import parts_of, title


class Hurdle(IntEnum):
    """What a rule must get past, in order."""

    ZONE = 0
    ACTIVE = 1
    OCCASION = 2  # its window is open, or its event happens
    PLAYER = 3
    CONDITION = 4
    LIMIT = 5
    NONE_LEFT = 6


@dataclass
class Verdict:
    """Many are made for each one that is shown, so its words are found only when they are needed."""

    hurdle: Hurdle
    at: Span
    find_words: Callable[[], str]
    passed: int = 0  # how many of the rule's conditions and `for` parts it got past

    @property
    def applies(self) -> bool:
        return self.hurdle is Hurdle.NONE_LEFT

    @property
    def nearness(self) -> tuple[int, int]:
        return self.hurdle, self.passed

    @cached_property
    def reason(self) -> str:
        try:
            return self.find_words()
        except RuleError as error:
            return f"{quoted(self.at)} cannot be worked out: {error.message}"


def nearest_to_applying(verdicts: Iterator[Verdict] | Sequence[Verdict]) -> Verdict | None:
    return max(verdicts, key=lambda verdict: verdict.nearness, default=None)


class Held(NamedTuple):
    """A rule as one card has it, or as the game does. `entry` is None while the card lies where it is not in force."""

    rule: stmt.Rule
    card: int
    entry: RuleInForce | None


def held_by(moment: Moment, card: CardDef) -> Iterator[Held]:
    """The standing rules of each copy of a card, and then the lasting rules that they have made."""
    inspector, machine, copies = moment.inspector, moment.machine, moment.copies(card)
    for rule, zones in inspector.rules_of(card).items():
        for copy in copies:
            zone = moment.layout.places[machine.place[copy]].zone
            entry = RuleInForce(inspector.numbers[rule], copy, owner(machine, copy), NOTHING_CAPTURED, 0)
            yield Held(rule, copy, entry if zone and zone.name in zones else None)
    yield from dict.fromkeys(held(moment, each.rule) for each in machine.lasting if each.rule.card in copies)


def held(moment: Moment, entry: RuleInForce) -> Held:
    return Held(moment.inspector.queries.rules[entry.rule], entry.card, entry)


def held_by_the_game(action: stmt.Action) -> Held:
    return Held(action, NONE, RuleInForce(NONE, NONE, NONE, NOTHING_CAPTURED, 0))


def standing(moment: Moment, subject: Held) -> Verdict | None:
    """What keeps a rule from applying whatever happens: where its card lies, or that the card is not active."""
    rule, card, entry = subject
    if entry is None:
        return Verdict(Hurdle.ZONE, rule.header.at, lambda: _out_of_zone(moment, rule, card))
    try:
        is_switched = moment.inspector.facts.can_be_switched_off(rule)
        if not is_switched or evaluate(moment.machine, moment.inspector.program.is_active, card):
            return None
    except RuleError:
        pass  # Finding the words will fail in the same way, and say so.
    return Verdict(Hurdle.ACTIVE, rule.header.at, lambda: _switched_off(moment, card))


def _out_of_zone(moment: Moment, rule: stmt.Rule, card: int) -> str:
    found = moment.definition(card)
    assert found
    zones = join([f"`{zone}`" for zone in moment.inspector.rules_of(found)[rule]], "or")
    set_at = rule.while_at or found.places.get("active_in")
    if not zones or set_at is None:
        return f"it lies in {moment.where(card)}, and has no `active_in`, so its rules apply nowhere"
    what = "this rule applies" if rule.while_at else "its rules apply"
    return f"it lies in {moment.where(card)}, and {what} only in {zones} ({place(set_at)})"


def _switched_off(moment: Moment, card: int) -> str:
    parts = parts_of(moment, moment.inspector.model.package.fields[ACTIVE], (card,))
    assert parts
    return f"its card is not active, as {flag_grounds(moment, parts, depth=0)}"


def names_in(subject: Held, you: int) -> dict[Local, RuleValue]:
    rule, card, entry = subject
    assert entry
    captured = zip(rule.captures or (), entry.captured_values, strict=True)
    return {rule.header.you: you, rule.header.this: card, **{capture.inside: value for capture, value in captured}}


def unmet(
    moment: Moment, rule: stmt.Rule, conditions: Sequence[expr.Expression], names: Names, passed: int = 0
) -> Verdict | None:
    """The first part of the conditions that is false. One that needs a name with no value yet is passed over."""
    for number, part in enumerate([part for each in conditions for part in conjuncts(each)], passed):
        try:
            if not moment.can_work_out(part, names) or moment.value(part, names):
                continue
        except RuleError:
            pass  # As in `standing`.
        if is_pattern(part) and isinstance(rule, (stmt.Trigger, stmt.Modifier, stmt.Action)):
            return Verdict(Hurdle.CONDITION, part.at, partial(mismatch, moment, part, rule.arguments, names), number)
        return Verdict(Hurdle.CONDITION, part.at, partial(account, moment, part, names), number)
    return None


def spent(moment: Moment, subject: Held, names: Names) -> Verdict | None:
    rule, card, entry = subject
    if not isinstance(rule, stmt.Reaction) or rule.limit is None or entry is None:
        return None
    query, (times, phase, _) = moment.inspector.queries.within_limit(rule), rule.limit
    if not all(name in names for name in query.names):
        return None
    arguments = names[rule.header.you], card, entry.captured, *[names[name] for name in query.names]
    if evaluate(moment.machine, query.routine, *arguments):
        return None
    often = {1: "", 2: " twice"}.get(times, f" {times} times")
    return Verdict(Hurdle.LIMIT, rule.header.at, lambda: f"it was used{often} this {phase.name if phase else 'game'}")


def applies(rule: stmt.Rule, words: str) -> Verdict:
    return Verdict(Hurdle.NONE_LEFT, rule.header.at, lambda: words)


def of_trigger(moment: Moment, subject: Held, they: int, arguments: Arguments | None) -> Verdict:
    """For a rule that is in force and active, as its event happens. With no arguments, the event is yet to come."""
    rule, _, entry = subject
    assert entry and isinstance(rule, (stmt.Trigger, stmt.PhaseTrigger))
    you = they if entry.owner == NONE else entry.owner
    names = names_in(subject, you)
    if arguments is not None:
        who = rule.subject if isinstance(rule, stmt.Trigger) else "you" if rule.yours else "players"
        if who != "players" and (who == "you") != (you == they):
            wanted = moment.player_words(you) + "'s opponents" * (who == "opponents")
            words = f"it is for {wanted}, and this was {moment.player_words(they)}"
            return Verdict(Hurdle.PLAYER, rule.header.at, lambda: words)
        names[rule.they] = they
        names.update(zip(rule.arguments if isinstance(rule, stmt.Trigger) else (), arguments, strict=True))
    elif entry.owner == NONE:
        del names[rule.header.you]  # It will be whoever causes the event.
    stopped = unmet(moment, rule, rule.conditions, names) or spent(moment, subject, {rule.header.you: you, **names})
    return stopped or applies(rule, "it is in force, and waits for its event")


def of_watcher(moment: Moment, subject: Held) -> Verdict:
    rule, _, entry = subject
    assert entry
    verdicts = []
    for you in moment.machine.playing or moment.machine.seats if entry.owner == NONE else [entry.owner]:
        names = names_in(subject, you)
        stopped = unmet(moment, rule, rule.conditions, names) or spent(moment, subject, names)
        if stopped is None and moment.machine.latches.get(entry.identity, 0) >> you & 1:
            words = "it has fired, and cannot again until its condition has been false"
            stopped = Verdict(Hurdle.LIMIT, rule.header.at, partial(str, words))
        verdicts.append(stopped or applies(rule, "its condition holds, so it fires before the next choice"))
    return nearest_to_applying(verdicts) or verdicts[0]


def of_modifier(moment: Moment, subject: Held, arguments: Names) -> Verdict:
    """`arguments` has those of the rule's arguments that are known."""
    rule, _, entry = subject
    assert entry and isinstance(rule, stmt.Modifier)
    you: RuleValue = entry.owner
    if you == NONE and rule.stand_in:
        you = arguments.get(rule.stand_in, moment.machine.current)
    elif you == NONE:
        card = arguments.get(rule.arguments[0], NONE)
        you = concerned(moment.machine, card if isinstance(card, int) else NONE)
    assert isinstance(you, int)
    names = {**names_in(subject, you), **arguments}

    def effect() -> str:
        what = f"`{rule.target.name}`"
        if all(argument in names for argument in rule.arguments):
            what = title(moment, rule.target, tuple(names[argument] for argument in rule.arguments))
        amount = moment.words_of(rule.amount, names) if moment.can_work_out(rule.amount, names) else "an amount"
        return f"it modifies {what} {rule.change} {amount}"

    return unmet(moment, rule, rule.conditions, names) or Verdict(Hurdle.NONE_LEFT, rule.header.at, effect)


def is_for_another(rule: stmt.Rule, verdict: Verdict) -> bool:
    """Whether a modifier fails only because the value that is being read is another card's or player's."""
    patterns = sum(map(is_pattern, rule.conditions)) if isinstance(rule, stmt.Modifier) else 0
    return verdict.hurdle is Hurdle.CONDITION and verdict.passed < patterns
