"""What could be written at the cursor."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..base.diagnostics import Span
from ..check.names import AnyPhrase, Names, is_visible
from ..model import vocabulary
from ..model.declarations import ACTIVE, ALL_CARD_KEYS, Definition, Owner
from ..model.symbols import DefinedValue, Phrase
from .cursor import Cursor
from .declaring import Declaring, key_about, words_for

Sort = Literal["phrase", "form", "value", "function", "field", "type", "card"]

# In each, what stands between `<` and `>` is a slot to fill in.
_STATEMENTS = (
    *("if <condition>:", "else:", "for <c> in <hand>:", "repeat <2> times:", "let <name> = <value>"),
    *("choose <c> from <hand>:", "may choose <c> from <hand>:", "choose one:", 'may "<Question?>":'),
    *("have <opponents>", "until <turn> ends:", "offer <window> to <players>"),
    *("have <players> at once:", "secretly:", "take turns until <condition>:"),
    *("offer one <window> to <you>, without passing", "until <turn> ends or <phase> ends:"),
    *("choose any <cs> from <hand> such that <condition>:", 'create "<Label>" in <stack>:'),
)
_RULES = (
    *("after <you>", "before <you>", "instead of <you>", "after your <turn> ends:", "as soon as <condition>:"),
    *("modify <value> by <1>", 'action "<Label>" in <window>:', "while in <zone>:"),
)
_BEFORE_AN_EVENT = re.compile(r"(?:after|before|instead of) +(?:you|opponents|players) +", re.IGNORECASE)
_BEFORE_A_STATEMENT = re.compile(r'(?:(?:"[^"]*"|\([^()]*\)|[^:"(])*: *)?(?:have +[\w.()]+ +)?', re.IGNORECASE)
_BINDS = re.compile(r"\b(?:let|for|as) +(\w+)|\b(\w+) +from\b|(?<!\w)\((\w+)[:)]")


class Offer(NamedTuple):
    label: str
    sort: Sort
    template: str  # with `<` and `>` around each slot
    replaces: int  # how many characters before the cursor
    about: str = ""


def offers(cursor: Cursor, names: Names, at: Span) -> Iterator[Offer]:
    """`at` is any place in the file, and says which names it can see. The editor sifts these by what is typed."""
    typed, word = cursor.typed, len(re.split(r"\W", cursor.typed)[-1])
    if cursor.declaring and (found := list(_for_declaration(cursor.declaring, names, len(typed)))):
        yield from found
    elif cursor.writing in ("key", "data"):
        yield from _for_data(cursor, names, at)
    elif "#" in re.sub(r'"[^"]*"?', "", typed):
        return
    elif typed.count('"') % 2 and typed.rfind("{") <= max(typed.rfind("}"), typed.rfind('"')):
        yield from _cards(names, at, len(typed.rpartition('"')[2]))
    elif typed[: len(typed) - word].endswith("."):
        yield from _members(names, at, word, "player", "card")
    else:
        yield from _for_code(cursor, names, at, word)


def _for_code(cursor: Cursor, names: Names, at: Span, word: int) -> Iterator[Offer]:
    lead = _BEFORE_A_STATEMENT.match(cursor.typed)
    assert lead
    rest = cursor.typed[lead.end() :]
    is_a_statement = cursor.writing == "statements" or (cursor.writing == "rules" and ":" in lead[0])
    under_until = re.search(r"\b(?:until|while in)\b.*:\s*$", f"{cursor.above}\n{lead[0]}")
    starts: list[Offer] = []
    if event := _BEFORE_AN_EVENT.match(rest):
        rest = rest[event.end() :]
        starts = [_phrase(phrase, len(rest), as_an_event=True) for phrase in _phrases(names, at) if _is_event(phrase)]
    elif cursor.writing != "value":
        forms = _STATEMENTS if is_a_statement and not under_until else _RULES
        starts = [Offer(re.sub("[<>]", "", form), "form", form, len(rest)) for form in forms]
        starts += [_phrase(phrase, len(rest)) for phrase in _phrases(names, at) if forms is _STATEMENTS]
    if is_a_statement and re.search(r"\bhave +[\w.()]+ +$", lead[0], re.IGNORECASE):
        starts.append(Offer("at once:", "form", "at once:", len(rest)))
    if is_a_statement and (comma := re.fullmatch(r"offer .*, *([\w ]*)", rest, re.IGNORECASE)):
        yield Offer("without passing", "form", "without passing", len(comma[1]))
    if is_a_statement and re.fullmatch(r"(?:may +)?choose .* from .*\S +\w*", rest, re.IGNORECASE):
        yield Offer("such that", "form", "such that <condition>", word)
    is_first_word = len(rest) == word and cursor.writing != "value"
    yield from (offer for offer in starts if is_first_word or offer.label.lower().startswith(rest.lower()))
    if not is_first_word:
        yield from _values(cursor, names, at, word)


def _phrases(names: Names, at: Span) -> list[AnyPhrase]:
    known = [phrase for phrases in names.phrases.values() for phrase in phrases if phrase is not names.start]
    return [phrase for phrase in known if not isinstance(phrase, Phrase) or is_visible(at, phrase)]


def _is_event(phrase: AnyPhrase) -> bool:
    return isinstance(phrase, Phrase) or isinstance(phrase.meaning, vocabulary.Operation)


def _phrase(phrase: AnyPhrase, replaces: int, as_an_event: bool = False) -> Offer:
    """In an event a slot names its value, and so keeps its brackets."""
    heading = phrase.name if isinstance(phrase, Phrase) else phrase.heading
    template = re.sub(r"\(([^:)]*)[^)]*\)", r"<(\1)>" if as_an_event else r"<\1>", heading)
    return Offer(heading, "phrase", template, replaces, phrase.about)


def _definitions(names: Names, at: Span, *owners: Owner) -> list[Definition]:
    found = (names.candidates(owner, name, at) for owner in owners for name in names.member_names(owner, at))
    return [each for candidates in found for each in candidates if is_visible(at, each)]


def _members(names: Names, at: Span, word: int, *owners: Owner) -> Iterator[Offer]:
    about = {found.name: found.about for found in _definitions(names, at, *owners)}
    about |= {found.name: found.about for found in vocabulary.PROPERTIES if "card" in owners}
    return (Offer(name, "field" if "card" in owners else "value", name, word, text) for name, text in about.items())


def _values(cursor: Cursor, names: Names, at: Span, word: int) -> Iterator[Offer]:
    bound = ["".join(groups) for groups in _BINDS.findall(f"{cursor.above}\n{cursor.typed}".lower())]
    plain = dict.fromkeys([*bound, "you", "this", *names.words, *names.phases], "")
    plain |= {found.name: found.about for found in vocabulary.NAMES}
    of_teams = (found for found in vocabulary.PROPERTIES if found.meaning in vocabulary.OF_TEAMS)
    plain |= {found.name: found.about for found in of_teams if names.package.teams}
    plain |= {name: found[-1].about for name, found in names.windows.items() if is_visible(at, found[-1])}
    yield from (Offer(name, "value", name, word, about) for name, about in plain.items())
    yield from _members(names, at, word, "game", "player")
    yield from (Offer(name, "type", name, word, found.about) for name, found in names.package.types.items())
    for builtin in vocabulary.FUNCTIONS:
        yield _call(builtin.name, list(builtin.spoken_arguments), word, builtin.about)
    defined: list[DefinedValue] = [each for name in names.function_names() for each in names.values["call", name]]
    for value in (value for value in defined if is_visible(at, value)):
        yield _call(value.name, [each.name for each in value.parameters], word, value.about)


def _call(name: str, arguments: list[str], word: int, about: str) -> Offer:
    slots = ", ".join(f"<{argument}>" for argument in arguments)
    return Offer(f"{name}({', '.join(arguments)})", "function", f"{name}({slots})", word, about)


def _cards(names: Names, at: Span, replaces: int) -> Iterator[Offer]:
    cards = (card for card in names.package.cards.values() if is_visible(at, card))
    return (Offer(card.written_name, "card", card.written_name, replaces, card.text) for card in cards)


def _for_declaration(declaring: Declaring, names: Names, replaces: int) -> Iterator[Offer]:
    keys, key = declaring
    if key is None:
        yield from (Offer(name, "field", f"{name}: ", replaces, key_about(each)) for name, each in keys.items())
    elif key in keys:
        of_the_game = {"per": ["game", "player", "team", *names.package.types], "kept_in": list(names.package.zones)}
        words = of_the_game.get(key) or words_for(keys[key])
        yield from (Offer(word, "value", word, replaces) for word in words if word != "team" or names.package.teams)


def _for_data(cursor: Cursor, names: Names, at: Span) -> Iterator[Offer]:
    package, length = names.package, len(cursor.typed)
    if cursor.writing == "key":
        stated = re.search(r"\btype: *(\w+)", cursor.above)
        card_type = stated and package.types.get(stated[1].lower())
        fields = card_type.fields if card_type else package.fields
        keys = dict.fromkeys(ALL_CARD_KEYS, "") | {name: package.fields[name].about for name in fields}
        yield from (Offer(key, "field", f"{key}: ", length, about) for key, about in keys.items() if key != ACTIVE)
    elif cursor.key in ("type", "extends"):
        yield from (Offer(name, "type", name, length, found.about) for name, found in package.types.items())
    elif cursor.key in ("starts_in", "active_in"):
        zones = (zone for zone in package.zones.values() if is_visible(at, zone))
        yield from (Offer(zone.name, "value", zone.name, length, zone.about) for zone in zones)
    elif field := package.fields.get(cursor.key):
        yield from (Offer(word, "value", word, length) for word in field.kind.single.words)
        yield from _cards(names, at, length) if field.kind.base in ("card", "face") else ()
