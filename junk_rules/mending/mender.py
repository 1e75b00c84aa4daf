"""Mends one line: takes it apart into a heading, statements and a condition, and rewords each until the checker agrees.

Each part is tried with simple stand-ins for the others, so that the search for one does not multiply that for the next.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial

from ..base.text import NUMBER_WORDS
from .events import reworded_events
from .rewording import HEADINGS, STATEMENTS, VALUE, VALUES, negated, pattern, reworded
from .trials import Trial

Lines = list[str]
# Whether these lines are sound, with whatever has to stand around them.
Fits = Callable[[Lines], bool]

_MOST_WORDINGS = 120  # of one part
_STEP = "  "
OPENS_A_BLOCK = pattern(
    r"(?:if|unless|else|elif|otherwise|for|while|repeat|phase|until|when|whenever|each time|every time|after|before"
    r'|instead of|as soon as|at (?:the )?(?:end|start|beginning)|action|to|may\s*"|(?:may )?choose|have'
    r"|secretly$|take turns (?:until|while))(?!\w)"
)
_HOLDS_RULES = pattern(r"until\b|while in\b")
_BEFORE_THE_BODY = pattern(r",? then(?: |$)|,(?!\s*(?:once|twice|\d+ times)\b)\s*")
_SENTENCES = pattern(r"[.!] |;\s*")
_CLAUSES = pattern(r",? and then |,? then |,? and |,\s*")
_GUARD = pattern(r",? (?:but )?(?:only )?(if|unless) ")
_OTHERS = {
    "opponents": "(?:each|every) (?:opponent|other player)|(?:all )?(?:your )?opponents|(?:all )?other players"
    "|everyone else|each of your opponents",
    "players": "(?:each|every) player|(?:all )?players|everyone|everybody",
}
_WHO = "|".join(f"(?P<{name}>{words})" for name, words in _OTHERS.items())
_SUBJECT = pattern(rf"(?P<have>have )?(?:{_WHO}|(?P<one>(?!you\b){VALUE})) (?:must |each )?(?P<rest>(?P<verb>\w+).*)")
_REPEATED = pattern(r"(.*) (?:twice|(\w+) times)")


def outside_brackets(sought: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    for found in sought.finditer(text):
        before = text[: found.start()]
        if before.count("(") + before.count("[") == before.count(")") + before.count("]"):
            yield found


def _first(sought: re.Pattern[str], text: str) -> re.Match[str] | None:
    return next(outside_brackets(sought, text), None)


def split_at_colon(text: str) -> tuple[str, str] | None:
    colon = _first(pattern(r"\s*:\s*"), text)
    return (text[: colon.start()], text[colon.end() :]) if colon else None


def under(heading: str, lines: Lines) -> Lines:
    return [f"{heading}:", *(_STEP + line for line in lines)]


def with_any_body(heading: str) -> Lines:
    if pattern("choose one($| asking)").match(heading):
        return under(heading, ['"": stop'])
    return under(heading, ["as soon as no: stop" if _HOLDS_RULES.match(heading) else "stop"])


def _uncapitalised(text: str) -> str:
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z]+\b(?![.'])", text) else text


def _with_name_for_it(body: str, heading: str) -> str:
    """In `after opponents play (c: helm): discard it`, there is only one thing that `it` can be."""
    slots = re.findall(r"\((\w+): ", heading)
    has_a_rival = pattern(r"\b(?:where|this|choose|top|bottom|an?)\b|\w\(").search(body)
    return pattern(r"\bit\b").sub(slots[0], body) if len(slots) == 1 and not has_a_rival else body


def _essence(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s()]", text.lower())


class Mender:
    """Its methods give None where the text cannot be mended, or where it could be mended in two ways."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial

    def _search(self, text: str, wordings: Callable[[str], Iterator[str]], fits: Callable[[str], bool]) -> str | None:
        """The sound wording that takes the fewest changes."""
        seen, level = {text}, [text]
        while level and len(seen) < _MOST_WORDINGS:
            if sound := list(filter(fits, level)):
                meanings = {tuple(_essence(wording)): wording for wording in reversed(sound)}
                self.trial.rivals += reversed(meanings.values()) if len(meanings) > 1 else ()
                return sound[0] if len(meanings) == 1 else None
            level = [new for new in dict.fromkeys(new for old in level for new in wordings(old)) if new not in seen]
            seen.update(level)
        return None

    def value(self, text: str, fits: Callable[[str], bool]) -> str | None:
        return self._search(text, lambda old: reworded(old, VALUES, self.trial), fits)

    def _heading_wordings(self, text: str) -> Iterator[str]:
        yield from reworded_events(text, self.trial)
        yield from reworded(text, HEADINGS, self.trial)

    def line(self, text: str, fits: Fits, is_rule: bool) -> Lines | None:
        """A line that ends in a colon is given back as one line too. It is tried with a stand-in for its block."""
        if pattern(r"(?:private )?(?:define|advise|always|show)\b").match(text):
            whole = self.value(text.rstrip(". "), lambda new: fits([new]))
            return [whole] if whole else None
        text = re.sub(r"\s*[.!;]+$", "", text)
        if (parts := split_at_colon(text)) and not _first(_SENTENCES, parts[0]):
            return self._block(*parts, fits)
        if OPENS_A_BLOCK.match(text) and not pattern(r"(?:may )?choose|have").match(text):
            return self._block_with_no_colon(text, fits)
        if is_rule:
            rule = self._search(text, self._heading_wordings, lambda new: fits([new]))
            return [rule] if rule else None
        return self._sentences(text, fits)

    def _block(self, heading: str, body: str, fits: Fits) -> Lines | None:
        """If only the heading can be mended, that is done, so that the next error is about what is left."""
        new = self._search(_uncapitalised(heading), self._heading_wordings, lambda new: fits(with_any_body(new)))
        if new is None or not body:
            return [f"{new}:"] if new else None
        mender = Mender(self.trial.for_others()) if pattern("have ").match(new) else self
        lines = mender.line(
            _with_name_for_it(body, new), lambda lines: fits(under(new, lines)), bool(_HOLDS_RULES.match(new))
        )
        if body.endswith(":"):
            lines = None  # The block below would need indenting further.
        if lines is None:
            return [f"{new}: {body}"] if new != _uncapitalised(heading) else None
        one_line = [f"{new}: {lines[0]}"]
        return one_line if len(lines) == 1 and fits(one_line) else under(new, lines)

    def _block_with_no_colon(self, text: str, fits: Fits) -> Lines | None:
        """As in `if hand is empty, draw a card`. A second sentence may or may not be under the condition."""
        if _first(_SENTENCES, text):
            return None
        gap = _first(_BEFORE_THE_BODY, text) or pattern(r"(?<=^else) |(?<=^otherwise) ").search(text)
        return self._block(text[: gap.start()], text[gap.end() :], fits) if gap and gap.end() < len(text) else None

    def _in_turn(self, first: Lines | None, rest: Callable[[Fits], Lines | None], fits: Fits) -> Lines | None:
        """The later statements can use the names that the first one makes."""
        later = first and rest(lambda lines: fits(first + lines))
        return first + later if first and later else None

    def _sentences(self, text: str, fits: Fits) -> Lines | None:
        if stop := _first(_SENTENCES, text):
            first = self._sentences(text[: stop.start()], fits)
            return self._in_turn(first, partial(self.line, text[stop.end() :], is_rule=False), fits)
        if guard := _first(_GUARD, text):
            return self._guarded(text[: guard.start()], guard[1].lower(), text[guard.end() :], fits)
        return self._clauses(text, fits)

    def _guarded(self, text: str, word: str, condition: str, fits: Fits) -> Lines | None:
        """A condition after several statements may be about all of them or the last, so that has no fix."""
        lines = self._clauses(text, fits)
        if lines is None or len(lines) > 1:
            return None
        if lines[0] != text and pattern("have ").match(lines[0]) and not pattern(r"\byour?\b").search(condition):
            return None  # The condition would be about you, and it may be meant for each of them.
        if pattern("have ").match(lines[0]) and pattern(r"\b(?:they|their)\b").search(condition):
            return None
        new = self.value(condition, lambda new: fits([f"stop if {new}"]))
        guarded = [f"{lines[0]} if {negated(new) if word == 'unless' else new}"] if new else None
        return guarded if guarded and fits(guarded) else None

    def _clauses(self, text: str, fits: Fits) -> Lines | None:
        text = _uncapitalised(text)
        if lines := self._statement(text, fits):
            return lines
        for joint in outside_brackets(_CLAUSES, text):
            left, right = text[: joint.start()], text[joint.end() :]
            first = self._statement(left, fits)
            # After `have opponents ...` or `may ...`, the rest may be theirs, or may depend on the answer.
            if not first or pattern("may ").match(first[0]):
                continue
            if pattern("have ").match(first[0]) and not (pattern("you ").match(right) or self._subject(right)):
                return None
            if pattern(rf"(?:\d+|an?|{'|'.join(NUMBER_WORDS)}) ").match(right):  # as in `gain 1 gold and 2 points`
                right = f"{first[0].split()[0]} {right}"
            if lines := self._in_turn(first, partial(self._clauses, right), fits):
                return lines
        return None

    def _statement(self, text: str, fits: Fits) -> Lines | None:
        if new := self._search(text, lambda old: reworded(old, STATEMENTS, self.trial), lambda new: fits([new])):
            return [new]
        if subject := self._subject(text):
            return self._by_others(subject, fits)
        if (repeated := _REPEATED.fullmatch(text)) and not _first(_CLAUSES, text):
            lines = self._block(f"repeat {repeated[2] or 2} times", repeated[1], fits)
            return lines if lines and fits(lines) else None
        return None

    def _subject(self, text: str) -> re.Match[str] | None:
        """Who else does something, as in `each opponent discards a card`."""
        found = _SUBJECT.fullmatch(text)
        return found if found and self.trial.verb(found["verb"]) else None

    def _by_others(self, subject: re.Match[str], fits: Fits) -> Lines | None:
        """Under `have`, `you` is the one who acts, so words about the reader cannot go there."""
        who, rest = subject["one"] or next(name for name in _OTHERS if subject[name]), subject["rest"]
        verbs = [
            subject["verb"],
            *(word for joint in outside_brackets(_CLAUSES, rest) for word in rest[joint.end() :].split()[:1]),
        ]
        verbs = [verb for verb in verbs if self.trial.verb(verb)]
        # In `opponents discard a card and draw a card`, the reader may be the one who is to draw.
        all_are_theirs = len(verbs) == 1 or all(verb.lower() != self.trial.verb(verb) for verb in verbs)
        if pattern(r"\byour?\b").search(rest) or not all_are_theirs:
            return None
        for verb in verbs:
            rest = re.sub(rf"\b{verb}\b", self.trial.verb(verb) or verb, rest, count=1)
        rest = pattern(r"\btheir (?:own |whole |entire )?").sub("", rest)
        lines = Mender(self.trial.for_others())._clauses(rest, lambda lines: fits(under(f"have {who}", lines)))
        if lines and len(lines) == 1 and fits([f"have {who} {lines[0]}"]):
            return [f"have {who} {lines[0]}"]
        return under(f"have {who}", lines) if lines else None
