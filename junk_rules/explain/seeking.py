"""Says why an option with some label was not offered, or why it was."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from ..analysis.actions import conjuncts, is_the_games_own
from ..base.errors import RuleError
from ..base.text import fold
from ..engine import probes
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import CardDef, Package, TypeDef
from ..model.kinds import NONE, Kind, RuleValue
from .allowed_sets import why_left_out
from .conditions import absence, account, contents
from .labels import read_label, without_details
from .moment import Moment
from .offers import Offer, Wish, of_action
from .pending import pending_called
from .places import below, heading, heading_of, place
from .readings import source
from .verdicts import Held, Hurdle, Verdict, held, held_by, held_by_the_game, names_in, standing
from .witness import Sighting

_MOST_TOLD = 3


def why_not(label: str, recent: Sequence[Sighting], now: Moment, cards: Sequence[CardDef]) -> list[str]:
    """`recent` is all since the last choice of the script. Of the cards' actions, `cards`' are tried first."""
    for wanted in dict.fromkeys([label, without_details(label)]):
        with suppress(RuleError):
            lines = [*_of_questions(wanted, recent), *_of_actions(wanted, recent, now, cards)]
            if lines := list(dict.fromkeys(lines or _of_types(wanted, now)))[:_MOST_TOLD]:
                return lines
    return []


def why_offered(label: str, recent: Sequence[Sighting], now: Moment, cards: Sequence[CardDef]) -> Iterator[str]:
    """For an option of the open question: the action that gave it, and how that one's conditions came out."""
    last = [each for each in recent if isinstance(each.note, probes.Offering)][-1:]
    question = now.machine.question
    if not last or not question or question.gathering == NONE:
        return
    for moment, subject, verdict in _nearest(without_details(label), last, now, cards):
        if verdict.applies:
            yield f"{source(moment, subject.card)}: {heading_of(subject.rule)} ({place(verdict.at)})"
            names = names_in(subject, question.seat)
            for part in (part for condition in subject.rule.conditions for part in conjuncts(condition)):
                if moment.can_work_out(part, names):
                    yield f"  {account(moment, part, names)} ({place(part.at)})"


def cards_named_by(label: str, package: Package) -> list[CardDef]:
    """The cards whose names stand in a label, or in a scenario's title. The longest names come first."""
    found, text = [], f" {fold(label)} "
    for name, card in sorted(package.cards.items(), key=lambda pair: -len(pair[0])):
        start = text.find(name)
        if not card.is_removed and start > 0 and not (text[start - 1].isalnum() or text[start + len(name)].isalnum()):
            found.append(card)
            text = text.replace(name, "|")
    return found


# Actions


def _of_actions(label: str, recent: Sequence[Sighting], now: Moment, cards: Sequence[CardDef]) -> Iterator[str]:
    for moment, subject, verdict in _nearest(label, recent, now, cards):
        rule = f"{source(moment, subject.card)}: {heading_of(subject.rule)} ({place(subject.rule.header.at)})"
        elsewhere = place(verdict.at) != place(subject.rule.header.at)
        reason = verdict.reason.replace("it is on offer", "it was on offer at another question, or to another player,")
        yield f"{rule}\n{below(reason)}" + f" ({place(verdict.at)})" * elsewhere


def _nearest(
    label: str, recent: Sequence[Sighting], now: Moment, cards: Sequence[CardDef]
) -> list[tuple[Moment, Held, Verdict]]:
    """For each action that could read so, the time at which it came nearest to being offered. The nearest is first."""
    offers = [(moment, Offer(*note)) for moment, note in recent if isinstance(note, probes.Offering)]
    times: Sequence[tuple[Moment, Offer | None]] = offers or [(now, None)]
    actions = [rule for rule in now.inspector.facts.inventory.rules() if isinstance(rule, stmt.Action)]
    gaps = {action: read for action in actions if (read := read_label(action.label, label)) is not None}
    named = now.inspector.model.package.cards
    owners = [named.get(read.get(action.header.this, "")) or action.header.holder for action, read in gaps.items()]
    holders = [*dict.fromkeys([*(owner for owner in owners if isinstance(owner, CardDef)), *cards])]
    best: dict[tuple[stmt.Rule, CardDef | None], tuple[Moment, Held, Verdict]] = {}
    for moment, offer in times:
        subjects = [held_by_the_game(action) for action in gaps if is_the_games_own(action)]
        subjects += [held(moment, each.rule) for each in moment.machine.lasting]
        subjects += [subject for card in holders for subject in held_by(moment, card)]
        for subject in subjects:
            action, card = subject.rule, moment.definition(subject.card)
            if isinstance(action, stmt.Action) and action in gaps and _could_name(moment, action, card, label):
                verdict = standing(moment, subject) or of_action(moment, subject, offer, Wish(label))
                if (action, card) not in best or verdict.nearness >= best[action, card][2].nearness:
                    best[action, card] = moment, subject, verdict
    return sorted(
        best.values(), key=lambda found: (found[2].hurdle, found[1].card != NONE, found[2].passed), reverse=True
    )


def _could_name(moment: Moment, action: stmt.Action, card: CardDef | None, label: str) -> bool:
    """Whether the label has this card for `this`, and some card wherever it needs one."""
    cards, gaps = moment.inspector.model.package.cards, read_label(action.label, label) or {}
    if action.header.this in gaps and (card is None or gaps[action.header.this] != fold(card.name)):
        return False
    backs = {fold(face.name) for face in moment.layout.faces}
    backs |= {fold(moment.card_words(effect)) for effect in moment.machine.pending}
    named = [words for name, words in gaps.items() if name.kind.base == "card"]
    return all(words in cards or words in backs or re.search(r"card \d+\)?$", words) for words in named)


def _of_types(label: str, now: Moment) -> Iterator[str]:
    """The label names a card, and only cards of another type have such an action."""
    cards = now.inspector.model.package.cards
    for rule in now.inspector.model.rules:
        holder = rule.header.holder
        if isinstance(rule, stmt.Action) and isinstance(holder, TypeDef) and holder.name != "card":
            card = cards.get((read_label(rule.label, label) or {}).get(rule.header.this, ""))
            if card:
                yield (
                    f"{card.name} is {Kind('card', card.type)} ({place(card.places.get('type', card.at))}), and "
                    f"{heading_of(rule)} is for {Kind('card', holder.name)} ({place(rule.header.at)})"
                )


# Menus and picks


def _of_questions(label: str, recent: Sequence[Sighting]) -> Iterator[str]:
    """The latest comes first."""
    for moment, note in reversed(recent):
        if isinstance(note, probes.Reached):
            node, names = note.spot.statement, dict(zip(note.spot.reads, note.values, strict=True))
            verdict = None
            if isinstance(node, stmt.Menu):
                for text, guard, _ in node.items:
                    if guard and read_label(text, label) is not None and not moment.value(guard, names):
                        verdict = Verdict(Hurdle.CONDITION, guard.at, partial(account, moment, guard, names))
            elif isinstance(node, (stmt.ChooseOne, stmt.ChooseSeveral)):
                wanted, items = _items_called(label, node.items, moment), moment.value(node.items, names)
                if wanted and not set(wanted).intersection(items):
                    words = partial(absence, moment, node.items, _likeliest(wanted, moment), names)
                    verdict = Verdict(Hurdle.CONDITION, node.items.at, words)
                elif wanted and isinstance(node, stmt.ChooseSeveral) and node.such_that:
                    words = partial(why_left_out, moment, node, names, wanted)
                    verdict = Verdict(Hurdle.CONDITION, node.such_that.value.at, words)
                elif not items:
                    verdict = Verdict(Hurdle.CONDITION, node.items.at, partial(contents, moment, node.items, names))
            if verdict:
                yield f"{source(moment, note.card)}: {heading(node.at)} ({place(verdict.at)})\n{below(verdict.reason)}"


def _items_called(label: str, items: expr.Expression, moment: Moment) -> list[int]:
    if items.kind.single.base == "player":
        return [seat for seat, name in enumerate(moment.players) if fold(name) == fold(label)]
    card = moment.inspector.model.package.cards.get(fold(label))
    if card and items.kind.single.base == "face":
        return [moment.layout.face_numbers[card]]
    if items.kind.single.base != "card":
        return []
    return moment.copies(card) or moment.ceased_copies(card) if card else pending_called(moment, label)


def _likeliest(wanted: list[int], moment: Moment) -> RuleValue:
    """Of several copies, a scenario is about one that it has taken from where it starts."""
    if len(wanted) == 1:
        return wanted[0]
    homes = [each.home for each in moment.machine.provenance] or moment.layout.home
    return next((card for card in wanted if moment.machine.place[card] != homes[card]), wanted[0])
