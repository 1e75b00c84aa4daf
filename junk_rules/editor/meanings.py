"""What the word under the cursor means, and how to tell an author of it."""

import re

from ..authoring.listing import variable_traits, zone_traits
from ..base.diagnostics import Span
from ..check.names import Names, is_visible
from ..model import vocabulary
from ..model.declarations import CardDef, FieldDef, TypeDef, VariableDef, ZoneDef
from ..model.game import Model
from ..model.symbols import DefinedValue, Local, Phase, Phrase, Window
from .cursor import Cursor
from .uses import Named


def look_up(word: str, cursor: Cursor, is_a_key: bool, names: Names, at: Span) -> Named | None:
    """By its spelling alone, for a card's key and for a word on a line that has an error."""
    if is_a_key and cursor.writing == "key":
        return names.package.fields.get(word)
    if cursor.writing in ("key", "data") or "#" in cursor.typed or cursor.typed.count('"') % 2:
        return None
    phrases = [each for each in names.phrases.get(word, ()) if not isinstance(each, Phrase) or is_visible(at, each)]
    if phrases and re.fullmatch(r"(.*: *)?\w*", cursor.typed):
        return phrases[-1]
    members = [found for owner in ("player", "game", "card") for found in names.candidates(owner, word, at)]
    others = [*members, *names.values.get(("call", word), ()), *names.windows.get(word, ())]
    return next((found for found in others if is_visible(at, found)), names.package.types.get(word))


def built_in_about(word: str) -> str | None:
    for function in vocabulary.FUNCTIONS:
        if function.name == word:
            return f"{word}({', '.join(function.spoken_arguments)})\n\n{function.about}"
    others = {found.name: found.about for found in vocabulary.NAMES}
    others |= {found.name: found.about for found in vocabulary.PROPERTIES}
    return f"{word}\n\n{others[word]}" if word in others else None


def describe(named: Named, model: Model) -> str:
    """Plain text, so that what an author wrote is never taken for markup."""
    match named:
        case Local():
            return f"{named.name}: {named.kind.spelling}"
        case Phrase():
            result = model.phrases[named].result
            heading, more = f"to {named.name}", f"Gives {result}." * (result.base != "nothing")
        case DefinedValue():
            heading, more = named.heading, f"Gives {model.values[named].value.kind}."
        case Window():
            heading, more = f"window {named.heading}", ""
        case ZoneDef():
            heading, more = named.name, f"A zone: one per {zone_traits(named)}."
        case VariableDef():
            what = "A setting." if named.setting else f"A variable: one per {variable_traits(named)}."
            heading, more = f"{named.name}: {named.kind.spelling}", what
        case FieldDef():
            heading, more = f"{named.name}: {named.kind.spelling}", f"A field of: {', '.join(sorted(named.types))}."
        case TypeDef():
            heading, more = named.name, "A type of card."
        case CardDef():
            heading, more = f"{named.name} ({named.type})", named.text
        case Phase():
            heading, more = named.name, "A phase."
        case vocabulary.Builtin():
            heading, more = named.heading, ""
        case _:
            heading, more = named.name, ""
    return f"{heading}\n\n{named.about} {more}".replace("\n ", "\n").strip()
