"""All that the search can find, but for cards: a game's vocabulary, the built-ins, and the forms of the language."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..model import vocabulary
from ..model.declarations import ACTIVE, Definition, FieldDef, Package, VariableDef, ZoneDef
from ..model.kinds import FLAG
from ..model.symbols import DefinedValue, Phrase, Window

Sort = Literal["phrase", "value"]


class Entry(NamedTuple):
    sort: Sort
    title: str
    about: str
    words: tuple[str, ...]  # by which it is used in rules
    weight: float = 1.0


# What authors look for among the phrases, though the language has a form of its own for it.
FORMS = {
    "choose c from LIST:": ("choose", "You choose, select or target one card or one player."),
    "choose up to 2 cs from LIST:": ("choose up", "You choose up to so many."),
    "choose all cs from LIST:": ("choose all", "You put cards back in any order that you like."),
    "choose any cs from LIST such that CONDITION:": (
        "choose such that",
        "You choose cards that together pass a test: a meld, a set, a combination or a total.",
    ),
    'create "Label" in ZONE:': (
        "create",
        "A pending effect: the block waits on a stack for responses, until `run` resolves it or a move counters it.",
    ),
    "choose one:": ("choose one", "You choose between this or that: either of several effects."),
    'may "Question?":': ("may", "You may do something, or not: it is optional."),
    "have opponents ...": ("have opponents", "Each opponent does something."),
    "have players ...": ("have players", "Each player, or everyone, does something."),
    "have players at once:": (
        "have at once",
        "All are asked together, simultaneously, and nobody learns another's answer. Then the block runs for each.",
    ),
    "secretly:": ("secretly", "Those who take no part learn neither who is asked in the block, nor who looks."),
    "take turns until CONDITION:": (
        "take turns until",
        "Goes round the table from the current player. The condition is tested before each `turn`.",
    ),
    "offer one WINDOW to you, without passing": ("offer without passing", "An action is a must, if there is one."),
    "until turn ends:": ("until", "A bonus or a rule that lasts this turn, or for the rest of a phase."),
    "instead of you ...:": (
        "instead",
        "Replaces what would happen. With it a card can ignore or be immune to a thing.",
    ),
}
# So that a game's own phrase comes before a general way of doing the same.
_GENERAL = 0.8


def catalogue(package: Package, definitions: Iterable[Definition]) -> Iterator[Entry]:
    for found in definitions:
        yield from _entries(found, package)
    for phrase in vocabulary.PHRASES:
        yield Entry("phrase", phrase.heading, phrase.about, _plain(phrase.words), _GENERAL)
    for title, (words, about) in FORMS.items():
        yield Entry("phrase", title, about, tuple(words.split()), _GENERAL)
    for function in vocabulary.FUNCTIONS:
        title = f"{function.name}({', '.join(function.spoken_arguments)})"
        yield Entry("value", title, function.about, (function.name,), _GENERAL)
    for name in vocabulary.NAMES:
        yield Entry("value", name.name, name.about, (name.name,), _GENERAL)


def _plain(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in words if word != "_")


def _entries(found: Definition, package: Package) -> Iterator[Entry]:
    name = (found.name,)
    match found:
        case Phrase():
            yield Entry("phrase", found.name, found.about, _plain(found.words))
        case DefinedValue():
            yield Entry("value", found.heading, found.about, name)
        case Window():
            yield Entry("phrase", f'action "Label" in {found.name}:', found.about, name, _GENERAL**2)
        case ZoneDef():
            yield Entry("value", found.name, found.about, name)
            if found.owner != "card":
                yield Entry("phrase", f"move (cards) to {found.name}", found.about, name, _GENERAL)
        case FieldDef() if found.name != ACTIVE and found.kind.base != "effect":
            words = f" One of: {', '.join(found.kind.words)}." * bool(found.kind.words)
            yield Entry("value", f"c.{found.name}", (found.about + words).strip(), name, _GENERAL)
        case VariableDef():
            yield Entry("value", "c." * (found.owner == "card") + found.name, found.about, name)
            # Where a variable holds a card, what that card's flags say is in effect said of the variable's owner.
            for field in package.fields.values() if found.kind.base == "card" and found.owner == "player" else ():
                if field.kind == FLAG and field.name != ACTIVE and found.kind.of in field.types:
                    yield Entry("value", f"{found.name}.{field.name}", field.about, (field.name,))
