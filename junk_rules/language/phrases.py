"""Finds which phrase a row of words means: by words, then by kinds. A word beats a slot, and a tie is an error."""

import difflib
from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import islice, pairwise

from ..base.diagnostics import Span
from ..base.text import forms
from ..model.declarations import VariableDef
from ..model.kinds import FLAG, NOTHING, NUMBER, UNKNOWN, Kind, list_of
from .context import Problem, Scope
from .expressions import Expressions
from .grouping import readings, word_of
from .names import builtin_kind
from .syntax import Node
from .terms import PUBLIC, YOURS, Local, Phrase, Term

_READINGS = 20
_HABITS = {
    "unless": "Write `if not`.",
    "for each": "Write a number such as `count(hand)`, or a loop: `for c in hand:`.",
    "you may": 'Write `may "Question?":`, and what happens after the colon.',
}
_RULE_WORDS = ("modify", "after", "before", "instead", "action")
# Checks one reading. Gives its result, and how loosely its slots fit.
Attempt = Callable[[Phrase, list[Node]], tuple[Term, int]]


class Phrases(Expressions):
    @abstractmethod
    def result_kind(self, phrase: Phrase, at: Span) -> Kind:
        """Checks a phrase's body when its result is first needed."""

    def match(self, terms: Sequence[Node], attempt: Attempt, longest_slot: int | None = None) -> Term:
        at = terms[0].at.through(terms[-1].at)
        candidates = [phrase for word in sorted(forms(terms[0].text)) for phrase in self.phrases.get(word, ())]
        tried: list[tuple[tuple[int, ...], Phrase, Term, list[Problem]]] = []
        for phrase in candidates:
            if not phrase.builtin and phrase.at.layer not in (0, at.layer):
                continue
            for slots in islice(readings(phrase.words, terms, longest_slot), _READINGS):
                problems: list[Problem] = []
                with self.holding(problems):
                    if not phrase.builtin:
                        self.pick(at, [phrase])
                    term, cost = attempt(phrase, slots)
                # A package's phrase that fits comes before any built-in, so that a later built-in changes no game.
                standing = 2 if problems else bool(phrase.builtin)
                rank: tuple[int, ...] = (standing, len(slots) - len(phrase.words), len(problems), cost)
                tried.append((rank, phrase, term, problems))
        if not tried:
            return self._no_such_phrase(terms, at)
        tried.sort(key=lambda found: found[0])
        rank, phrase, term, problems = tried[0]
        for problem in problems:
            self.error(*problem)
        if not problems and len(tried) > 1 and tried[1][0] == rank and not self._doubted(terms):
            both = " or ".join(f"`{other.name}` ({other.at.place})" for _, other, _, _ in tried[:2])
            return self.error(
                at, "ambiguous-phrase", f"This could mean {both}.", "Add brackets, or reword one of them."
            )
        return Term("constant", UNKNOWN, at) if problems else term

    def _doubted(self, terms: Sequence[Node]) -> bool:
        return any(word_of(term) in self.reporter.doubtful for term in terms)

    def _no_such_phrase(self, terms: Sequence[Node], at: Span) -> Term:
        first = terms[0].text
        if forms(first) & self.reporter.doubtful:
            return Term("constant", UNKNOWN, at)
        said = " ".join(word_of(term) or "_" for term in terms)
        openings = difflib.get_close_matches(first, self.phrases, n=5, cutoff=0.3)
        known = [
            phrase for word in openings for phrase in self.phrases[word] if phrase.builtin or self.sees(at, phrase)
        ]

        def likeness(phrase: Phrase) -> float:
            words = difflib.SequenceMatcher(None, said, " ".join(phrase.words)).ratio()
            return words + difflib.SequenceMatcher(None, first, phrase.words[0]).ratio()

        close = max(known, key=likeness, default=None)
        hint = "`junk-rules show` lists the phrases."
        if close and likeness(close) > 1.1:
            hint = f"The nearest phrase is `{close.name}`."
        words = said.split()
        verb = next((word for word in words[1:3] if forms(word) & self.phrases.keys()), None)
        if first in _RULE_WORDS:
            hint = "Standing rules go under a card's `rules`, or under `until PHASE ends:`."
        elif words[1:2] == ["="]:
            hint = f"Write `set {first} to ...` to change it, or `let {first} = ...` for a new name."
        elif habit := next((habit for habit in _HABITS if f" {habit} " in f" {said} "), None):
            hint = _HABITS[habit]
        elif verb and not forms(first) & self.phrases.keys():
            hint = (
                "A statement starts with what to do. For others to do it, write `have opponents ...` or `have p ...`."
            )
        elif "\n" in at.text:
            hint = "A line that is indented more than the one above continues it. Line them up."
        elif any(word in ("and", "then") and after in self.phrases for word, after in pairwise(words)):
            hint = "Put each statement on a line of its own."
        return self.error(at, "unknown-phrase", f"No phrase reads `{' '.join(at.text.split())}`.", hint)

    def phrase_call(self, node: Node, scope: Scope) -> Term:
        term = self.match(node.terms, lambda phrase, slots: self._attempt(phrase, slots, node.at, scope))
        if term.op == "call":
            scope.routine.calls.add(term.data)
            self.used.add(("call", term.data))
            for argument in term.args[2:]:
                # The phrase may well show the card, so later text about it gets no warning.
                local = (argument.args[0] if argument.op == "single" else argument).data
                if isinstance(local, Local):
                    local.secret = PUBLIC
            if node.result:
                term.kind = self._result(term, node)
        elif term.op == "store":
            self._learn_kind(*term.args)
        elif term.op == "stop" and term.args:
            self._note_result(term, scope)
        scope.routine.pauses |= term.op == "run"
        return term

    def _result(self, call: Term, node: Node) -> Kind:
        if not call.data.builtin:
            return self.result_kind(call.data, node.at)
        gives = call.data.builtin.gives
        return (
            list_of(Kind("card", call.args[3].kind.of))
            if gives == "cards"
            else builtin_kind(gives)
            if gives
            else NOTHING
        )

    def _attempt(self, phrase: Phrase, slots: list[Node], at: Span, scope: Scope) -> tuple[Term, int]:
        if not is_event(phrase):
            return self._builtin(phrase, slots, at, scope), 0
        args, total = [], 0
        for node, (_, kind) in zip(slots, phrase.params, strict=True):
            term = (
                Term("constant", NUMBER, node.at, data=1)
                if self.is_article(node, kind, scope)
                else self.expression(node, scope)
            )
            converted, cost = self.convert(term, kind) or (
                self.condition(term) if kind == FLAG else self.fit(term, kind),
                2000,
            )
            args.append(converted)
            total += cost
        this = self.read(scope, "this", at) if "this" in scope.names else Term("constant", NOTHING, at, data=-1)
        return Term("call", NOTHING, at, (self.read(scope, "you", at), this, *args), phrase), total

    def is_article(self, node: Node, kind: Kind, scope: Scope) -> bool:
        """Whether this is the `a` of `draw a card`, which stands for a number."""
        return kind == NUMBER and word_of(node) in ("a", "an") and not self.is_named(node, scope)

    def _builtin(self, phrase: Phrase, slots: list[Node], at: Span, scope: Scope) -> Term:
        assert phrase.builtin
        match phrase.words[0]:
            case "set":
                return self._store("set", slots[0], slots[1], at, scope)
            case "add" | "subtract" as how:
                return self._store(how, slots[1], slots[0], at, scope)
            case "stop":
                return Term("stop", NOTHING, at, tuple(self.storable(slot, scope) for slot in slots))
            case "say" if slots[0].tag == "text":
                return Term("say", NOTHING, at, (self.read(scope, "you", at),), self.template(slots[0], scope, YOURS))
            case "say":
                return self.error(slots[0].at, "wrong-kind", "`say` takes text in quotes.", 'Write say "{value}".')
        term = self.apply(phrase.builtin, slots, at, scope)
        term.op = "perform" if phrase.builtin.code else phrase.words[0]
        return term

    def _store(self, how: str, target: Node, amount: Node, at: Span, scope: Scope) -> Term:
        place, value = self.expression(target, scope), self.storable(amount, scope)
        if place.kind == UNKNOWN:
            return place
        if problem := _why_fixed(place):
            return self.error(place.at, "read-only", f"`{place.at.text}` cannot be changed.", problem)
        kind = self.listed(value).kind if place.kind.item == NOTHING else place.kind
        value = self.condition(value) if kind == FLAG and how == "set" else self.fit(value, kind)
        if how != "set":
            if kind.item or kind == UNKNOWN:
                value = Term("join" if how == "add" else "without", kind, at, (place, value))
            else:
                value = Term("arithmetic", NUMBER, at, (self.fit(place, NUMBER), value), "+" if how == "add" else "-")
        return Term("store", NOTHING, at, (place, value))

    def _learn_kind(self, place: Term, value: Term) -> None:
        """`let found = []` takes its kind from what is first put in it."""
        if isinstance(place.data, Local) and place.kind.item == NOTHING:
            place.data.kind = value.kind

    def _note_result(self, stop: Term, scope: Scope) -> None:
        routine, value = scope.routine, stop.args[0]
        if routine.result == NOTHING or (routine.result.item == NOTHING and value.kind.item):
            routine.result = Kind("card") if value.kind == NOTHING else value.kind
        else:
            stop.args = (self.fit(value, routine.result),)


def is_event(phrase: Phrase) -> bool:
    """Rules can listen to every phrase of a game, and to the built-ins that act on plain values."""
    return not phrase.builtin or (bool(phrase.builtin.code) and phrase.words[0] not in ("end", "cancel", "start"))


def _why_fixed(place: Term) -> str:
    if place.op == "local":
        return "" if place.data.settable else "Only names made by `let`, and variables, can be changed."
    if isinstance(place.data, VariableDef):
        return "A setting is fixed when the game starts." if place.data.setting else ""
    if place.op == "builtin" and place.data[0].name == "current":
        return ""
    if place.op in ("field", "value"):
        return f"It is worked out when read. Change it with a rule: `modify {place.at.text} by ...`."
    if place.op == "zone":
        return f"Cards change zone with `move ... to {place.at.text}`."
    return "Change one at a time, with `for` or `have`." if place.op == "spread" else "Only a variable can be changed."
