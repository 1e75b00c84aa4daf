"""Enters a package's phrases, values, windows and phases among its names, and reports those that clash."""

from collections.abc import Iterable, Sequence

from ..base.diagnostics import Span
from ..base.text import forms
from ..model.declarations import Definition, Owner
from ..model.kinds import UNKNOWN
from ..model.symbols import DefinedValue, Local, Phase, Phrase, ValueOwner, Window
from ..syntax import tree
from .names import Names

# Words that start a statement or a rule, or that may follow the player after `have`.
NO_PHRASE_STARTS = frozenset(
    {
        *("if", "else", "for", "while", "repeat", "phase", "until", "choose", "may", "have", "offer", "let", "to"),
        *("private", "define", "window", "show", "always", "advise", "before", "after", "instead", "as", "modify"),
        *("action", "and", "or", "not", "in", "is", "mod", "where", "then", "supposing", "by", "times", "at", "from"),
        *("asking", "passing", "includes", "per", "ends", "begins"),
    }
)
START_WORDS = ("play", "the", "game")
# The phase that `take turns` opens.
TURN = "turn"


def declare_by_use(names: Names, text: str, nodes: Sequence[tree.Node]) -> None:
    """Notes each `phase NAME:` in the nodes, outermost first, and any pending effect. `text` is their source."""
    waiting = list(nodes) if any(word in text.lower() for word in ("phase", TURN, "create")) else []
    for node in waiting:
        waiting += tree.children(node)
        names.has_pending_effects |= isinstance(node, tree.Create)
        if isinstance(node, tree.Phase) and node.name.text not in names.phases:
            names.phases[node.name.text] = Phase(name=node.name.text, at=node.name.at)
        elif isinstance(node, tree.Turns) and TURN not in names.phases:
            names.phases[TURN] = Phase(name=TURN, at=node.at._replace(end=node.condition.at.start))


def declare_phrase(names: Names, node: tree.PhraseDef, on_a_card: bool) -> Phrase | None:
    """Like the other two, it gives None if the name cannot be entered. What a card defines is always private."""
    at = node.pattern[0].at.through(node.pattern[-1].at)
    phrase = Phrase(
        name=" ".join(at.text.split()),
        at=at,
        about=_comment_above(node.at),
        private=bool(node.private) or on_a_card,
        words=tuple(part.text if isinstance(part, tree.Name) else "_" for part in node.pattern),
        parameters=parameters_of(names, node),
    )
    opening = phrase.words[0]
    for part in node.pattern:
        if isinstance(part, tree.Name) and (
            part.text == "_" or (part is node.pattern[0] and opening in NO_PHRASE_STARTS)
        ):
            names.faults.error(
                part.at, "reserved-word", f"A phrase cannot use `{part.text}` here.", "Choose another word."
            )
            names.faults.reporter.doubtful.add(opening)
            return None
    others = [other for word in sorted(forms(opening)) for other in names.phrases.get(word, ())]
    if _clashes(names, node, phrase, [each for each in others if isinstance(each, Phrase) and _alike(phrase, each)]):
        return None
    names.phrases.setdefault(opening, []).append(phrase)
    if phrase.words == START_WORDS and at.layer == 0:
        names.start = phrase
    return phrase


def _alike(one: Phrase, other: Phrase) -> bool:
    """Whether no call could tell the two apart."""
    return (
        [each.kind for each in one.parameters] == [each.kind for each in other.parameters]
        and len(one.words) == len(other.words)
        and all(mine in forms(theirs) for mine, theirs in zip(one.words, other.words, strict=True))
    )


def declare_value(names: Names, node: tree.ValueDef, on_a_card: bool) -> DefinedValue | None:
    head = node.head
    name = head if isinstance(head, tree.Name) else head.name
    parameters = parameters_of(names, node)
    owner = _owner(names, head, parameters)
    if owner is None:
        names.faults.reporter.doubtful.add(name.text)
        return None
    about, private = _comment_above(node.at), bool(node.private) or on_a_card
    value = DefinedValue(name=name.text, at=name.at, about=about, private=private, owner=owner, parameters=parameters)
    if not names.allows(name) or _clashes(names, node, value, _namesakes(names, value)):
        return None
    names.values.setdefault((owner, name.text), []).append(value)
    return value


def _owner(
    names: Names, head: tree.Name | tree.Property | tree.Signature, parameters: Sequence[Local]
) -> ValueOwner | None:
    if not isinstance(head, tree.Property):
        return "game" if isinstance(head, tree.Name) else "call"
    base = parameters[0].kind.base
    if base == "player" or base == "card":
        return base
    if base != "unknown":
        names.faults.error(head.subject.at, "wrong-kind", "Only players and cards can have values of their own.")
    return None


def _namesakes(names: Names, value: DefinedValue) -> Sequence[Definition]:
    """A bare name may be the game's or your own, so those two must not share a name."""
    if value.owner == "call":
        return names.values.get(("call", value.name), ())
    owners: list[Owner] = ["card"] if value.owner == "card" else ["game", "player"]
    return [found for owner in owners for found in names.candidates(owner, value.name, value.at)]


def declare_window(names: Names, node: tree.WindowDef, on_a_card: bool) -> Window | None:
    name = node.head if isinstance(node.head, tree.Name) else node.head.name
    about, private = _comment_above(node.at), bool(node.private) or on_a_card
    parameters = parameters_of(names, node)
    window = Window(name=name.text, at=name.at, about=about, private=private, parameters=parameters)
    if _clashes(names, node, window, names.windows.get(name.text, ())):
        return None
    names.windows.setdefault(name.text, []).append(window)
    return window


def _slots(node: tree.Definition) -> Sequence[tree.Slot]:
    parts = node.pattern if isinstance(node, tree.PhraseDef) else tree.children(node.head)
    return [part for part in parts if isinstance(part, tree.Slot)]


def parameters_of(names: Names, node: tree.Definition) -> tuple[Local, ...]:
    parameters: list[Local] = []
    for slot in _slots(node):
        name = slot.name.text
        if not slot.kind:
            hint = f"Write `({name}: number)`, say."
            names.faults.error(slot.at, "syntax", f"Say what kind of value `{name}` is.", hint)
        if any(name == earlier.name for earlier in parameters):
            names.faults.error(slot.at, "clash", f"There are two parameters called `{name}`.", "Rename one of them.")
        names.allows(slot.name)
        parameters.append(Local(name, slot.name.at, names.kind(slot.kind) if slot.kind else UNKNOWN))
    return tuple(parameters)


def _clashes(names: Names, node: tree.Definition, new: Definition, others: Iterable[Definition]) -> bool:
    """Reports a clash. An expansion may share a name with the game, and with another expansion if either is private."""
    for other in others:
        if (other.at.layer == 0) != (new.at.layer == 0):
            games_own, expansions_own = sorted([other, new], key=lambda each: each.at.layer)
            if not games_own.private:
                names.faults.reporter.shadows(expansions_own.at, f"`{new.name}`", games_own.at)
        elif other.at.layer == new.at.layer or not (other.private or node.private):
            names.faults.reporter.clash(new.at, f"`{new.name}`", other.at)
            return True
    return False


def _comment_above(at: Span) -> str:
    """A comment right above a definition is its description."""
    lines = at.snippet.text[max(0, at.start - 2000) : at.start].split("\n")[:-1]
    comment: list[str] = []
    while lines and lines[-1].lstrip().startswith("#"):
        comment.insert(0, lines.pop().strip().lstrip("#").strip())
    return " ".join(comment)
