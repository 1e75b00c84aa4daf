"""Answers `state.why`: whether each rule of a card applies now, or how a value comes about."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from textwrap import indent

from ..analysis.actions import is_the_games_own
from ..base.errors import RuleError, UsageError
from ..base.text import fold, identifier, join, nearest, printable
from ..engine.at_once import put_first
from ..engine.in_force import owner
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import CardDef, FieldDef
from ..model.kinds import FLAG, NONE, NUMBER, Kind, RuleValue
from ..model.symbols import Local
from ..model.walk import free_names
from .conditions import argument_in, contents, is_pattern
from .moment import Moment
from .numbers import breakdown, indented, of_parts, verdicts_on
from .offers import Offer, Wish, card_name_of, of_action
from .pending import of_pending, pending_called, pending_from
from .places import below, heading_of, line_of, place, short_path
from .readings import parts_of, source, take_apart
from .verdicts import (
    Held,
    Hurdle,
    Verdict,
    held_by,
    held_by_the_game,
    names_in,
    nearest_to_applying,
    of_modifier,
    of_trigger,
    of_watcher,
    standing,
)

# How many cards and players a modifier is tried on, to find one that it applies to.
_MOST_TRIED = 5000


@dataclass(frozen=True)
class Reason:
    """Whether one rule or action applies now. `rule` is its first line, and `line` is that of what stops it."""

    rule: str
    applies: bool
    reason: str
    path: str
    line: int

    def __str__(self) -> str:
        verdict = "yes" if self.applies else "no "
        reason = indent(below(self.reason), "    ")
        return printable(f"{verdict} {self.rule}  ({short_path(self.path)}:{self.line})\n{reason}")


class Explanation(list[Reason]):
    """A list of reasons. As text it also says where the card lies, and how its numbers come about."""

    def __init__(self, reasons: Iterable[Reason] = (), lines: Sequence[str] = ()) -> None:
        super().__init__(reasons)
        self._lines = lines

    def __str__(self) -> str:
        return printable("\n".join(self._lines))


def _with_players_as_names(text: str, players: Sequence[str]) -> str:
    """People write `Player 1.gold`, as the table shows that player, where rules need `player_1.gold`."""
    for player in players:
        if " " in player:
            pattern = rf'(?<![\w"]){re.escape(player)}(?=\.\w)'
            text = identifier(player).join(re.split(pattern, text, flags=re.IGNORECASE))
    return text


def why(moment: Moment, text: str) -> Explanation:
    """The text is a card's name, a pending effect's label, a value such as `Ann.strength`, or `Card.value`."""
    cards, in_use, bare = moment.inspector.model.package.cards, moment.layout.cards_in_use, text.strip().strip('"')
    if (card := cards.get(fold(bare))) and card in in_use:
        return _of_card(moment, card)
    if effects := pending_called(moment, bare):
        return Explanation([], [line for effect in effects for line in of_pending(moment, effect)])
    name, _, member = text.rpartition(".")
    holder = cards.get(fold(name.strip().strip('"')))
    holder = holder if holder and fold(name) not in map(fold, moment.players) else None
    text = text if holder else _with_players_as_names(text, moment.players)
    try:
        formula = moment.inspector.check(f"this.{member}" if holder else text, moment.players, holder)
    except UsageError as error:
        if holder:
            raise
        close = nearest(text, [*(card.name for card in in_use), *map(moment.card_words, moment.machine.pending)])
        hint = f"Did you mean `{close}`?" if close else f"Nor is it a value: {error}"
        raise UsageError(f"There is no card called `{text}`. {hint}") from None
    question, this = moment.machine.question, NONE
    if holder:
        this = next(iter(_foremost_first(moment, holder) or moment.ceased_copies(holder)), NONE)
        if this == NONE and holder in in_use:
            return Explanation(
                [], [f"{holder.name} {whereabouts(moment, holder)}, so it has no `{member.strip()}` now."]
            )
    names = {
        formula.header.you: question.seat if question else moment.machine.current,
        formula.header.this: this,
    }
    lines = breakdown(moment, formula.value, names, depth=int(bool(holder)))
    return Explanation(_modifiers(moment, formula.value, names), lines)


def _reason(verdict: Verdict, rule: stmt.Rule, prefix: str = "") -> Reason:
    text = prefix + heading_of(rule)[1:-1]
    return Reason(text, verdict.applies, verdict.reason, verdict.at.path, line_of(verdict.at))


def _modifiers(moment: Moment, value: expr.Expression, names: dict[Local, int]) -> list[Reason]:
    if not isinstance(value, (expr.ReadField, expr.ReadValue)) or value.kind not in (NUMBER, FLAG):
        return []
    parts = take_apart(moment, value, names)
    stages = verdicts_on(moment, parts) if parts else []
    return [_reason(verdict, stage.rule, f"{source(moment, stage.entry.card)}: ") for stage, verdict in stages]


# Cards


def _foremost_first(moment: Moment, card: CardDef) -> list[int]:
    """Its copies, from the one that is most in play to those in face-down piles."""

    def distance(copy: int) -> tuple[bool, bool]:
        zone = moment.layout.places[moment.machine.place[copy]].zone
        assert zone
        return zone.name not in card.active_in, zone.seen_by == "nobody"

    return sorted(moment.copies(card), key=distance)


def _of_card(moment: Moment, card: CardDef) -> Explanation:
    copies = _foremost_first(moment, card)
    if copies:  # If several are asked at once, the question that matters is that of the card's owner.
        put_first(moment.machine, owner(moment.machine, copies[0]))
    question, offer = moment.machine.question, None
    if question and question.gathering != NONE:
        offer = Offer(moment.inspector.program.offers[question.gathering], question.seat, question.carried)
    verdicts: dict[stmt.Rule, list[Verdict]] = {}
    for subject in sorted(held_by(moment, card), key=lambda subject: copies.index(subject.card)):
        verdicts.setdefault(subject.rule, []).append(judge_now(moment, subject, offer))
    for action, copy, seats in _actions_that_take(moment, copies, offer):
        verdict = of_action(moment, held_by_the_game(action), offer, Wish(card=copy))
        if offer and offer.seat not in seats and verdict.hurdle > Hurdle.OCCASION:
            whose, asked = join([moment.player_words(seat) for seat in seats], "or"), moment.player_words(offer.seat)
            verdict = Verdict(
                Hurdle.PLAYER, action.header.at, partial(str, f"it is for {whose}, and {asked} is being asked")
            )
        verdicts.setdefault(action, []).append(verdict)
    for rule in () if copies else moment.inspector.rules_of(card):
        if not isinstance(rule, stmt.Show):
            verdicts[rule] = [Verdict(Hurdle.ZONE, rule.header.at, lambda: f"it {whereabouts(moment, card)}")]
    own_first = sorted(verdicts, key=lambda rule: (rule.header.holder is not card, rule.header.holder is None))
    reasons = [_reason(nearest_to_applying(verdicts[rule]) or verdicts[rule][0], rule) for rule in own_first]
    lines = [introduction(moment, card)]
    lines += indented([line for reason in reasons for line in str(reason).split("\n")])
    lines += ["  It has no rules, and no action of the game takes it from there."] if copies and not reasons else []
    effects = pending_from(moment, copies + moment.ceased_copies(card))
    lines += indented([line for effect in effects for line in of_pending(moment, effect)])
    return Explanation(reasons, lines + indented(_numbers(moment, card, copies[0]) if copies else []))


def introduction(moment: Moment, card: CardDef) -> str:
    """Its type, with the line that says so, and where its copies lie. A type from `defaults` is far from the card."""
    type_at = card.places.get("type", card.at)
    is_its_own = type_at.path == card.at.path and line_of(type_at) >= line_of(card.at)
    named = card.name if is_its_own else f"{card.name} ({place(card.at)})"
    return f"{named} is {Kind('card', card.type)} ({place(type_at)}), and {whereabouts(moment, card)}."


def whereabouts(moment: Moment, card: CardDef, brought_by: int | None = None) -> str:
    """With `brought_by`, it is of only the copies that this seat brought or created."""
    provenance = moment.machine.provenance
    copies = [
        each for each in _foremost_first(moment, card) if brought_by is None or provenance[each].seat == brought_by
    ]
    if copies:
        return f"lies in {join(list(dict.fromkeys(map(moment.where, copies))))}"
    if moment.ceased_copies(card):
        return "has ceased to exist"
    if moment.inspector.model.package.is_brought(card):
        return "is in nobody's deck"
    return "has not been created" if not card.copies and card in moment.layout.cards_in_use else "is not on the table"


def judge_now(moment: Moment, subject: Held, offer: Offer | None) -> Verdict:
    """With no event under way, and with no value being read."""
    if stopped := standing(moment, subject):
        return stopped
    match subject.rule:
        case stmt.Action():
            return of_action(moment, subject, offer, Wish())
        case stmt.Watcher():
            return of_watcher(moment, subject)
        case stmt.Modifier() as rule:
            return _of_modifier_on_any(moment, subject, rule)
    return of_trigger(moment, subject, moment.machine.current, None)


def _of_modifier_on_any(moment: Moment, subject: Held, rule: stmt.Modifier) -> Verdict:
    """Tries it on each card and player that it could be for."""
    assert subject.entry
    names = names_in(subject, moment.machine.current if subject.entry.owner == NONE else subject.entry.owner)
    candidates: dict[Local, Sequence[RuleValue]] = {}
    for argument in rule.arguments:
        if argument.kind.base in ("card", "player"):
            all_cards = [card for pile in moment.machine.zones for card in pile]
            candidates[argument] = moment.machine.seats if argument.kind.base == "player" else all_cards
    for pattern in filter(is_pattern, rule.conditions):
        match pattern:
            case expr.Compare(left=expr.ReadLocal() as left, right=right) | expr.Contains(item=left, items=right):
                narrowed = argument_in(left)
                if narrowed in candidates and moment.can_work_out(right, names) and not _reads_you(subject, right):
                    value = moment.value(right, names)
                    candidates[narrowed] = value if isinstance(value, tuple) else [value] * (value != NONE)
                    if not candidates[narrowed]:
                        return Verdict(Hurdle.CONDITION, pattern.at, partial(contents, moment, right, names))
    bindings = (dict(zip(candidates, values, strict=True)) for values in product(*candidates.values()))
    verdicts = (of_modifier(moment, subject, binding) for binding in islice(bindings, _MOST_TRIED))
    return nearest_to_applying(verdicts) or of_modifier(moment, subject, {})


def _reads_you(subject: Held, value: expr.Expression) -> bool:
    """In a rule with no owner, `you` is whoever the modified value concerns, so it narrows nothing."""
    assert subject.entry
    return subject.entry.owner == NONE and subject.rule.header.you in free_names([value])


def _actions_that_take(
    moment: Moment, copies: Sequence[int], offer: Offer | None
) -> Iterator[tuple[stmt.Action, int, list[int]]]:
    """The game's own actions whose `for` looks where a copy lies, for cards of its type; and for which seats."""
    for action in moment.inspector.model.rules:
        if isinstance(action, stmt.Action) and is_the_games_own(action) and (name := card_name_of(action)):
            items, subject = dict(action.binders)[name], held_by_the_game(action)
            while isinstance(items, expr.Where) and not isinstance(items.test.value, expr.IsType):
                items = items.items
            found: dict[int, set[int]] = {}
            for seat in moment.machine.seats:
                names = names_in(subject, seat)
                if offer and offer.windows[0] is action.windows[0]:
                    names.update(zip(action.arguments, offer.carried, strict=False))
                with suppress(RuleError):
                    found[seat] = set(moment.value(items, names) if moment.can_work_out(items, names) else ())
            for copy in copies:
                if seats := [seat for seat in found if copy in found[seat]]:
                    yield action, copy, seats


def _numbers(moment: Moment, card: CardDef, copy: int) -> Iterator[str]:
    """Those of the card's numbers that are worked out, or that some rule modifies, but for what only advises bots."""
    model, for_bots = moment.inspector.model, moment.inspector.only_for_bots
    fields = [model.package.fields[name] for name in model.package.types[card.type].fields]
    targets: list[stmt.Modifiable] = [
        field for field in fields if field.shown and model.printed[field].get(card) not in for_bots
    ]
    values = [value for value in model.values if value.owner == "card" and not value.private]
    for target in targets + [value for value in values if model.values[value] not in for_bots]:
        if (target.kind if isinstance(target, FieldDef) else model.values[target].value.kind) == NUMBER:
            with suppress(RuleError):
                parts = parts_of(moment, target, (copy,))
                lines = of_parts(moment, parts, target.name) if parts else []
                yield from lines if len(lines) > 1 else ()
