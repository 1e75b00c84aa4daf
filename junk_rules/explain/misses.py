"""Says what a card's values came to in a run, which of its rules never applied, and how near each of those came."""

from collections.abc import Iterator, Sequence

from ..engine import probes
from ..engine.players import concerned
from ..model import statements as stmt
from ..model.declarations import CardDef, TypeDef
from ..model.game import Effect, Formula
from . import occasions
from .coverage import Coverage
from .moment import Moment
from .numbers import indented, ingredients
from .places import below, heading_of, place
from .readings import source, title
from .telling import event_name
from .verdicts import Hurdle, Verdict, held_by, is_for_another, nearest_to_applying, standing
from .witness import Sighting

_OCCASIONS = (probes.Hearing, probes.Offering, probes.Reading)
# The parts of a formula are told from this depth on, at which they are not taken apart again.
_SHALLOW = 4


def unused_fields(card: CardDef, coverage: Coverage) -> Iterator[str]:
    """Its own effects and formulas."""
    for code in coverage.code_of(card):
        if isinstance(code, (Effect, Formula)) and not coverage.has_run(code, card):
            verb = "run" if isinstance(code, Effect) else "read"
            yield f"its {code.header.title} was never {verb} ({place(code.header.at)})"


def last_values(card: CardDef, sightings: Sequence[Sighting]) -> Iterator[str]:
    """What each of its own formulas last came to, and what each of its own modifiers last did."""
    last: dict[object, Sighting] = {}
    for moment, note in sightings:
        if isinstance(note, (probes.WorkedOut, probes.ModifierApplied)):
            code = note.formula if isinstance(note, probes.WorkedOut) else note.rule
            if code.header.holder is card:
                last[code] = Sighting(moment, note)
    for moment, note in last.values():
        if isinstance(note, probes.WorkedOut):
            header, value = note.formula.header, note.formula.value
            yield f"its {header.title} was last {moment.words(value.kind, note.value)} ({place(value.at)})"
            names = {header.you: concerned(moment.machine, note.card), header.this: note.card}
            yield from indented(ingredients(moment, value, names, depth=_SHALLOW))
        elif isinstance(note, probes.ModifierApplied):
            rule, named = note.rule, title(moment, note.rule.target, note.arguments)
            before, after = (moment.words(rule.amount.kind, each) for each in (note.before, note.after))
            change = f"left {named} at {after}" if before == after else f"took {named} from {before} to {after}"
            yield f"{heading_of(rule)} last {change} ({place(rule.header.at)})"


def unused_rules(card: CardDef, sightings: Sequence[Sighting], now: Moment, coverage: Coverage) -> Iterator[str]:
    """Those of its types are told only if they came near."""
    for rule in (*now.inspector.rules_of(card), *_lasting_rules(card, sightings)):
        if isinstance(rule, stmt.Show) or coverage.has_run(rule, card):
            continue
        verdict = nearest_to_applying(_verdicts(card, rule, sightings))
        is_near = verdict and verdict.hurdle not in (Hurdle.ZONE, Hurdle.OCCASION, Hurdle.NONE_LEFT)
        if isinstance(rule.header.holder, TypeDef) and (isinstance(rule, stmt.Action) or not is_near):
            continue
        verb = "was never taken" if isinstance(rule, stmt.Action) else "never applied"
        verb = "never fired" if isinstance(rule, (stmt.Trigger, stmt.PhaseTrigger, stmt.Watcher)) else verb
        reason = _nearest_words(rule, verdict) if verdict else _no_occasion(card, rule, sightings, now)
        yield f"{heading_of(rule)} {verb} ({place(rule.header.at)})\n{below(reason)}"


def _lasting_rules(card: CardDef, sightings: Sequence[Sighting]) -> list[stmt.Rule]:
    made = [
        rule
        for moment, note in sightings
        if isinstance(note, probes.Reached) and isinstance(note.spot.statement, stmt.Lasting)
        for rule in note.spot.statement.rules
        if moment.definition(note.card) is card
    ]
    return list(dict.fromkeys(made))


def _verdicts(card: CardDef, rule: stmt.Rule, sightings: Sequence[Sighting]) -> Iterator[Verdict]:
    """The latest comes first, so that it wins a tie."""
    for moment, note in reversed(sightings):
        if isinstance(note, _OCCASIONS) and occasions.is_for(rule, note):
            for subject in occasions.of_cards(moment, [card], note):
                if subject.rule is rule:
                    verdict = occasions.judge(moment, subject, note)
                    # Every card's values are read all the time, so this is a near miss only for a card's own rule.
                    if not (isinstance(rule.header.holder, TypeDef) and is_for_another(rule, verdict)):
                        yield verdict


def _nearest_words(rule: stmt.Rule, verdict: Verdict) -> str:
    if not verdict.applies:
        return verdict.reason + f" ({place(verdict.at)})" * (place(verdict.at) != place(rule.header.at))
    if isinstance(rule, stmt.Action):
        return f"{verdict.reason.replace('it is', 'it was', 1)}, and the script did not take it"
    return occasions.FORESTALLED


def _no_occasion(card: CardDef, rule: stmt.Rule, sightings: Sequence[Sighting], now: Moment) -> str:
    """Also says if the rule was never in force, since to mend only its event would then not be enough."""
    words = _missing_occasion(rule, sightings)
    moments = [now, *(moment for moment, note in sightings if not isinstance(note, probes.Reading))]
    stopped = [standing(each, held) for each in moments for held in held_by(each, card) if held.rule is rule]
    if stopped and all(stopped) and (verdict := nearest_to_applying([each for each in stopped if each])):
        return f"{words}; and {verdict.reason}"
    return words + " while it lasted" * rule.is_lasting


def _missing_occasion(rule: stmt.Rule, sightings: Sequence[Sighting]) -> str:
    match rule:
        case stmt.Trigger():
            return _forestalling(rule, sightings) or f"nobody did `{event_name(rule.event)}`"
        case stmt.PhaseTrigger():
            return f"no `{rule.phase.name}` {'began' if rule.edge == 'begins' else 'ended'}"
        case stmt.Modifier():
            return f"nothing read `{rule.target.name}`"
        case stmt.Action():
            return "no actions were offered"
    return "its condition never held"


def _forestalling(rule: stmt.Trigger, sightings: Sequence[Sighting]) -> str:
    """What replaced the rule's event, or called it off."""
    for moment, note in sightings:
        other: object = None
        if isinstance(note, probes.Fired) and isinstance(note.rule, stmt.Trigger) and note.rule.timing == "instead of":
            other, verb = note.rule, "replaced"
        elif isinstance(note, probes.Reached) and isinstance(note.spot.statement, stmt.Cancel):
            other, verb = note.spot.routine, "called off"
        else:
            continue
        if isinstance(other, stmt.Trigger) and other.event is rule.event:
            by = f"{heading_of(other)} of {source(moment, note.card)} ({place(other.header.at)})"
            return f"`{event_name(rule.event)}` was {verb} by {by}"
    return ""
