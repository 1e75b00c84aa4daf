"""Enters a package's phrases, values and windows in the tables of names, and reports those that clash."""

from ..base.diagnostics import Reporter, Source, Span
from ..base.text import forms
from ..model import vocabulary
from ..model.declarations import Definition, Package
from ..model.kinds import UNKNOWN, Kind
from .advice import Advice
from .expressions import spoken
from .names import builtin_kind
from .phrases import is_event
from .syntax import Node
from .terms import Holder, Phrase, Symbol, Value, Window

# Words that start a statement or a rule, or that may follow the player after `have`.
NO_PHRASE_STARTS = frozenset(
    {
        *("if", "else", "for", "while", "repeat", "phase", "until", "choose", "may", "have", "offer", "let", "to"),
        *("private", "define", "window", "show", "always", "advise", "before", "after", "instead", "as", "modify"),
        *("action", "and", "or", "not", "in", "is", "mod", "where", "then", "supposing", "by", "times", "at", "from"),
        *("asking", "passing", "includes", "per", "ends", "begins"),
    }
)
START = ("play", "the", "game")
_BUILT_IN = Source("built in", "").point()


def builtin_phrase(builtin: vocabulary.Builtin) -> Phrase:
    slots, words = iter(builtin.takes), tuple(builtin.name.split())
    name = " ".join(f"({spoken(next(slots))})" if word == "_" else word for word in words)
    phrase = Phrase(name=name, at=_BUILT_IN, words=words, builtin=builtin)
    phrase.params = [("", builtin_kind(takes)) for takes in builtin.takes] if is_event(phrase) else []
    return phrase


def _comment_above(at: Span) -> str:
    lines = at.snippet.text[max(0, at.start - 2000) : at.start].split("\n")[:-1]
    comment: list[str] = []
    while lines and lines[-1].lstrip().startswith("#"):
        comment.insert(0, lines.pop().strip().lstrip("#").strip())
    return " ".join(comment)


class Declaring(Advice):
    def __init__(self, package: Package, reporter: Reporter) -> None:
        super().__init__(package, reporter)
        for builtin in vocabulary.PHRASES:
            phrase = builtin_phrase(builtin)
            self.phrases.setdefault(phrase.words[0], []).append(phrase)

    def declare(self, node: Node, holder: Holder) -> None:
        if node.tag not in ("phrase_def", "value_def", "window_def"):
            return
        symbol: Symbol = getattr(self, f"_declare_{node.tag}")(node)
        symbol.node, symbol.private, symbol.about = node, bool(node.private) or bool(holder), _comment_above(node.at)

    def _parameters(self, slots: list[Node]) -> list[tuple[str, Kind]]:
        params: list[tuple[str, Kind]] = []
        for slot in slots:
            name = slot.name.text
            if not slot.kind:
                self.error(slot.at, "syntax", f"Say what kind of value `{name}` is.", f"Write `({name}: number)`, say.")
            if name in dict(params):
                self.error(slot.at, "clash", f"There are two parameters called `{name}`.", "Rename one of them.")
            self.allowed_name(slot.name)
            params.append((name, self.annotation(slot.kind) if slot.kind else UNKNOWN))
        return params

    def _clashes(self, node: Node, symbol: Symbol, others: list[Definition | None]) -> bool:
        for other in others:
            if other and (other.at.layer == node.at.layer or not (other.private or (node.private and other.at.layer))):
                self.reporter.clash(symbol.at, f"`{symbol.name}`", other.at)
                return True
        return False

    def _declare_phrase_def(self, node: Node) -> Phrase:
        pattern = node.pattern
        at, words = pattern[0].at.through(pattern[-1].at), tuple(getattr(part, "text", "_") for part in pattern)
        params = self._parameters([part for part in pattern if part.tag == "slot"])
        phrase = Phrase(name=" ".join(at.text.split()), at=at, words=words, params=params)
        for part in pattern:
            if part.tag == "name" and (part.text == "_" or (part is pattern[0] and part.text in NO_PHRASE_STARTS)):
                self.error(part.at, "reserved-word", f"A phrase cannot use `{part.text}` here.", "Choose another word.")
                self.reporter.doubtful.add(words[0])
                return phrase
        same: list[Definition | None] = [
            other
            for word in sorted(forms(words[0]))
            for other in self.phrases.get(word, ())
            if not other.builtin
            and [kind for _, kind in other.params] == [kind for _, kind in params]
            and len(other.words) == len(words)
            and all(mine in forms(theirs) for mine, theirs in zip(words, other.words, strict=True))
        ]
        if not self._clashes(node, phrase, same):
            self.phrases.setdefault(words[0], []).append(phrase)
            self.checked.phrases.append(phrase)
            if words == START and at.layer == 0:
                self.checked.start = phrase
        return phrase

    def _declare_value_def(self, node: Node) -> Value:
        head = node.head
        name = head if head.tag == "name" else head.name
        params = self._parameters([head.subject] if head.tag == "property" else getattr(head, "parameters", []))
        per = {"name": "game", "signature": "call"}.get(head.tag) or params[0][1].base
        value = Value(name=name.text, at=name.at, per=per, params=params)
        if per not in ("game", "call", "player", "card"):
            if per != "unknown":
                self.error(head.subject.at, "wrong-kind", "Only players and cards can have values of their own.")
            self.reporter.doubtful.add(name.text)
            return value
        package, bare = self.package, per in ("game", "player")
        stored = [package.zones.get(name.text), package.variables.get(name.text)] if per != "call" else []
        others: list[Definition | None] = [
            found for found in stored if found and (found.per in ("game", "player")) == bare
        ]
        others += [
            other for of in (("game", "player") if bare else (per,)) for other in self.values.get((of, name.text), ())
        ]
        others.append(package.fields.get(name.text) if per == "card" else None)
        if self.allowed_name(name) and not self._clashes(node, value, others):
            self.values.setdefault((per, name.text), []).append(value)
            self.checked.values.append(value)
        return value

    def _declare_window_def(self, node: Node) -> Window:
        name = node.head if node.head.tag == "name" else node.head.name
        window = Window(name=name.text, at=name.at, params=self._parameters(getattr(node.head, "parameters", [])))
        if not self._clashes(node, window, [*self.windows.get(name.text, ())]):
            self.windows.setdefault(name.text, []).append(window)
            self.checked.windows.append(window)
        return window
