"""The words of a trace: for a statement that is about to run, and for a change that has been made."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..base.text import forms, plural
from ..engine import journal
from ..engine.wording import render, whose
from ..model import expressions as expr
from ..model import statements as stmt
from ..model import vocabulary
from ..model.kinds import CARD, CARDS, NONE, PLAYERS, Kind, RuleValue, innermost_items
from ..model.symbols import Phrase
from ..seats.faces import describe_faces
from .allowed_sets import allowed_sets
from .conditions import account, contents
from .moment import Moment, Names
from .places import heading, heading_of, quoted


class Told(NamedTuple):
    text: str
    cards: Sequence[int] = ()  # those that it is about


def cards_in(kind: Kind, value: RuleValue) -> list[int]:
    items = innermost_items(value)
    return [item for item in items if isinstance(item, int) and item != NONE] if kind.single.base == "card" else []


def event_words(event: expr.Event) -> tuple[str, ...]:
    return event.words if isinstance(event, Phrase) else vocabulary.phrase_of(event).words


def event_name(event: expr.Event) -> str:
    return event.name if isinstance(event, Phrase) else vocabulary.phrase_of(event).heading


def of_call(moment: Moment, call: expr.Call, names: Names) -> Told:
    """Such as `Ann: draw 2 cards`."""
    values = [(argument.kind, moment.value(argument, names)) for argument in call.arguments]
    slots, words = iter(values), list[str]()
    for word in event_words(call.event):
        is_of_one = words[-1:] == ["1"] and not word.endswith(("ss", "is", "us"))
        words.append(moment.words(*next(slots)) if word == "_" else _singular(word) if is_of_one else word)
    text = " ".join(words)
    return Told(f"{moment.words_of(call.you, names)}: {text}", [card for each in values for card in cards_in(*each)])


def _singular(word: str) -> str:
    """A phrase is written for any number: `draw (n) cards`."""
    return next((form for form in sorted(forms(word), key=len) if plural(form) == word), word)


def of_assignment(moment: Moment, node: stmt.Assign | stmt.ChangeArgument, names: Names) -> tuple[Told, bool]:
    """Also gives whether it changes the table, or the event."""
    target = node.target
    old, new = moment.value(target, names), moment.value(node.value, names)
    name, cards = quoted(target.at), cards_in(target.kind, new)
    if isinstance(target, expr.ReadVariable):
        name = target.variable.name
        if target.owner:
            owner = moment.value(target.owner, names)
            if owner == NONE:
                return Told(f"{heading(node.at)} does nothing, as {contents(moment, target.owner, names)}"), False
            name, cards = f"{moment.words(target.owner.kind, owner)}.{name}", cards + cards_in(target.owner.kind, owner)
    if old == new:
        return Told(f"{name} stays {moment.words(target.kind, old)}", cards), False
    text = f"{name}: {moment.words(target.kind, old)} -> {moment.words(target.kind, new)}"
    return Told(text, cards), isinstance(node, stmt.ChangeArgument) or not isinstance(target, expr.ReadLocal)


def of_detail(moment: Moment, node: stmt.Statement, names: Names) -> Iterator[tuple[str, expr.Expression | None]]:
    """How a statement that changes nothing by itself will go. Each line comes with the value that it is about."""
    match node:
        case stmt.If():
            for condition, _ in node.branches:
                yield account(moment, condition, names), condition
                if moment.value(condition, names):
                    return
        case stmt.While():
            yield account(moment, node.condition, names), None
        case stmt.Let():
            yield f"`{node.local.name}` is {moment.words_of(node.value, names)}", None
        case stmt.For(items=items) | stmt.Have(players=items) | stmt.AtOnce(players=items) | stmt.Pick(items=items):
            if quoted(items.at).strip("`") != moment.words_of(items, names):  # as it is in `have Ann`
                yield contents(moment, items, names), None
        case stmt.Repeat():
            yield f"{heading(node.at)}: {moment.words_of(node.times, names)}", None
        case stmt.Menu():
            for label, guard, _ in node.items:
                if guard:
                    verdict = "is offered" if moment.value(guard, names) else "is left out"
                    yield f'"{label.text}" {verdict}: {account(moment, guard, names)}', guard
        case stmt.Lasting():
            for rule in node.rules:
                yield f"{heading(node.at)}, in force: {heading_of(rule)}", None
        case stmt.Stop() | stmt.Offer():
            yield heading(node.at), None
        case stmt.Do(call=expr.Call(arguments=[first, *_])) if first.kind.single.base == "card":
            if not cards_in(first.kind, moment.value(first, names)):
                yield f"{heading(node.at)} has no card to act on, as {contents(moment, first, names)}", None


def of_question(moment: Moment, node: stmt.ChooseOne | stmt.ChooseSeveral, names: Names) -> Told:
    who, items = moment.words_of(node.you, names), moment.value(node.items, names)
    if not items:
        return Told(f"{who} has nothing to choose, as {contents(moment, node.items, names)}")
    text = f"{who} is to choose from {quoted(node.items.at)}: {moment.words(node.items.kind, items)}"
    if isinstance(node, stmt.ChooseSeveral) and node.such_that:
        text += f", {allowed_sets(moment, node, names)}"
    return Told(text)


def _to(moment: Moment, audience: tuple[int, ...] | None) -> str:
    return "" if audience is None else f" to {moment.words(PLAYERS, audience)}"


def _with_sources(moment: Moment, cards: Sequence[int]) -> Sequence[int]:
    """What happens to a pending effect is about the card that it comes from too."""
    provenance = moment.machine.provenance
    return [*cards, *(provenance[card].source for card in cards if provenance and provenance[card].source != NONE)]


def of_resets(moment: Moment, record: journal.Record, before: dict[int, tuple[RuleValue, ...]]) -> Iterator[Told]:
    """Of the variables that cards have lost by moving. Each card is taken out of `before` once it has been told of."""
    layout = moment.layout
    for card in (card for moved in journal.moves_in(record) for card in moved.cards if card in before):
        now = moment.machine.card_variables.get(card, layout.card_defaults)
        for variable, old, new in zip(layout.card_variables, before.pop(card), now, strict=True):
            if old != new:
                change = f"{moment.words(variable.kind, old)} -> {moment.words(variable.kind, new)}"
                name = f"{moment.card_words(card)}.{variable.name}"
                yield Told(f"{name}: {change}, since the card has moved and no `kept_in` keeps it", [card])


def of_record(moment: Moment, record: journal.Record) -> Told | None:
    """Variables are left out, since the journal has only those that are shown. Their statements tell of them."""
    match record:
        case journal.Moved():
            route = f"{moment.zone_words(record.source)} -> {moment.zone_words(record.target)}"
            return Told(f"{moment.words(CARDS, record.cards)}: {route}", _with_sources(moment, record.cards))
        case journal.Created():
            text = f"created in {moment.zone_words(record.place)}: {moment.words(CARDS, record.cards)}"
            return Told(text, _with_sources(moment, record.cards))
        case journal.Vanished() if not moment.machine.provenance[record.card].is_pending:
            return Told(f"{moment.card_words(record.card)} ceases to exist", [record.card])
        case journal.Shuffled():
            return Told(f"shuffled: {moment.zone_words(record.place)}")
        case journal.Shown():
            verb, to = ("looks at", "") if record.is_a_look else ("reveals", _to(moment, record.audience))
            return Told(
                f"{moment.player_words(record.seat)} {verb} {moment.words(CARDS, record.cards)}{to}", record.cards
            )
        case journal.VariableShown():
            variable, seat = moment.layout.slots[record.slot]
            assert variable
            named = whose(moment.layout, moment.players, variable, seat) + variable.name
            return Told(
                f"revealed{_to(moment, record.audience)}: {named} is {moment.words(variable.kind, record.value)}"
            )
        case journal.Hinted():
            faces = describe_faces(moment.inspector.program, record.faces).words
            text = f"revealed: in {moment.zone_words(record.place)}, {faces} fits {moment.words(CARDS, record.fitting)}"
            return Told(text, record.fitting)
        case journal.Exchanged():
            moves = [told for each in record.moves if (told := of_record(moment, each))]
            return Told("; ".join(each.text for each in moves), [card for each in moves for card in each.cards])
        case journal.SatOut():
            return Told(f"{moment.player_words(record.seat)} {'is back in' if record.is_back else 'sits out'}")
        case journal.FaceChanged():
            return Told(f"a card is now {moment.words(CARD, record.card)}", [record.card])
        case journal.Rolled():
            return Told(f"{moment.player_words(record.seat)} rolls {record.number}")
        case journal.Said():
            site, face_of = moment.inspector.program.sites[record.site], moment.machine.face.__getitem__
            verb = "said" if record.audience is None else f"told{_to(moment, record.audience)}"
            return Told(f'{verb}: "{render(moment.layout, moment.players, site, record.values, face_of)}"')
        case journal.Left():
            return Told(f"{moment.player_words(record.seat)} leaves the game")
    return None
