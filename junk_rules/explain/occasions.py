"""Judges rules at the very times at which they could have applied, as a probed program tells of those."""

from collections.abc import Iterable, Iterator

from ..engine import probes
from ..model import statements as stmt
from ..model.declarations import CardDef
from .moment import Moment
from .offers import Offer, Wish, of_action
from .verdicts import Held, Verdict, held, held_by, of_modifier, of_trigger, of_watcher, standing

# An event happens, actions are offered, or a value is read.
Occasion = probes.Hearing | probes.Offering | probes.Reading
# Why a rule did not fire, though all that it needs held as its event began.
FORESTALLED = "another rule came first, and replaced the event, called it off or changed what this one tests"


def is_for(rule: stmt.Rule, occasion: Occasion) -> bool:
    """Watchers are looked at before each offer, so that is their occasion too."""
    if isinstance(occasion, probes.Hearing):
        return rule in occasion.rules
    if isinstance(occasion, probes.Reading):
        return isinstance(rule, stmt.Modifier) and rule.target is occasion.target
    return isinstance(rule, (stmt.Action, stmt.Watcher))


def listening(moment: Moment, hearing: probes.Hearing) -> list[Held]:
    """The rules in force for an event, with those that the event itself took away."""
    entries = {entry.identity: entry for entry in (*hearing.earlier, *moment.machine.in_force[hearing.hook])}
    return [held(moment, entry) for entry in entries.values()]


def of_cards(moment: Moment, cards: Iterable[CardDef], occasion: Occasion) -> Iterator[Held]:
    """The rules of these cards that are written for an occasion, whether or not they are in force."""
    heard = listening(moment, occasion) if isinstance(occasion, probes.Hearing) else []
    in_force = {(subject.rule, subject.card): subject for subject in heard if not subject.rule.is_lasting}
    for card in cards:
        for subject in held_by(moment, card):
            if is_for(subject.rule, occasion):
                yield in_force.get((subject.rule, subject.card), subject)


def judge(moment: Moment, subject: Held, occasion: Occasion, wish: Wish | None = None) -> Verdict:
    rule, _, entry = subject
    if isinstance(occasion, probes.Hearing):
        was_listening = entry is not None and any(each.identity == entry.identity for each in occasion.earlier)
        stopped = None if was_listening else standing(moment, subject)
        return stopped or of_trigger(moment, subject, occasion.they, occasion.arguments)
    if stopped := standing(moment, subject):
        return stopped
    if isinstance(occasion, probes.Reading):
        assert isinstance(rule, stmt.Modifier)
        return of_modifier(moment, subject, dict(zip(rule.arguments, occasion.arguments, strict=True)))
    if isinstance(rule, stmt.Watcher):
        return of_watcher(moment, subject)
    return of_action(moment, subject, Offer(*occasion), wish or Wish())
