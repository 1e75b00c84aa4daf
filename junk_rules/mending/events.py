"""Rewords the heading of a rule that reacts, such as `whenever an opponent plays a helm`."""

import re
from collections.abc import Iterator
from itertools import product

from ..model.symbols import Phrase
from .rewording import pattern
from .trials import Trial

_SUBJECTS = {
    "you": "you",
    "opponents": "(?:an |any )?opponent|(?:your )?opponents|one of your opponents|another player|any other player"
    "|(?:someone|anyone) else",
    "players": "(?:a|any) player|players|anyone|someone",
}
_TIMING = r"(?P<timing>when|whenever|each time|every time|after|before|instead of) "
_TAIL = r"(?P<tail>(?: (?:if|unless|once|twice)\b|,).*)?"
_WHO = "|".join(f"(?P<{subject}>{words})" for subject, words in _SUBJECTS.items())
_ACTIVE = pattern(rf"{_TIMING}(?:{_WHO}) (?P<would>would )?(?P<verb>\w+)(?P<rest>.*?){_TAIL}")
_PASSIVE = pattern(rf"{_TIMING}(?P<object>this|an? \w+) is (?P<verb>\w+)ed{_TAIL}")


def reworded_events(text: str, trial: Trial) -> Iterator[str]:
    """Every event that the heading could mean. If the checker takes two of them, neither is a fix."""
    if found := _ACTIVE.fullmatch(text):
        subject = next(subject for subject in _SUBJECTS if found[subject])
        verb, rest = trial.verb(found["verb"]), found["rest"]
    elif found := _PASSIVE.fullmatch(text):
        subject, rest = "players", f" {found['object']}"
        verb = trial.verb(found["verb"]) or trial.verb(found["verb"] + "e")
    else:
        return
    timing = " ".join(found["timing"].lower().split())
    if timing not in ("before", "instead of"):
        if found.groupdict().get("would"):
            return  # That is `before` for some cards, and `instead of` for others.
        timing = "after"
    if verb and not (rest.strip().lower() == "this" and trial.has_a_key_for(verb)):
        for objects in _objects(verb, rest, trial):
            yield f"{timing} {subject} {verb}{objects}{found['tail'] or ''}"


def _objects(verb: str, rest: str, trial: Trial) -> Iterator[str]:
    """`a card` may be a number of cards, or one card of a type. `gain gold` leaves out its number."""
    names = _fresh_names(verb, trial)
    parts = re.split(r"(?i)\b(an?\s+\w+)", rest)
    ways = []
    for index, part in enumerate(parts):
        card_type = trial.card_type(part.split()[-1]) if index % 2 else None
        ways.append([part, f"({next(names)}: {card_type})"] if card_type else [part])
    if len(ways) < 8:
        yield from map("".join, product(*ways))
    if len(rest.split()) == 1 and not trial.is_name("n"):
        yield f" (n){rest}"


def _fresh_names(verb: str, trial: Trial) -> Iterator[str]:
    """The phrase's own names for its cards come first, since `junk-rules show` gives those."""
    phrases = [phrase for phrase in trial.phrases(verb) if isinstance(phrase, Phrase)]
    own = [each.name for phrase in phrases for each in phrase.parameters if each.kind.base == "card"]
    usual = dict.fromkeys([*own, "c", *(f"c{number}" for number in range(2, 200))])
    return (name for name in usual if not trial.is_name(name))
