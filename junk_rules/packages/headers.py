"""Understands the headers that designers give their columns, and the keys of cards that a program has written."""

import json
import re
from collections.abc import Collection, Iterable, Sequence

from ..base.diagnostics import Reporter
from ..base.text import forms, identifier
from ..model.declarations import ACTIVE, ALL_CARD_KEYS, Package
from .nodes import Data, Items, Scalar, Table

# For each key, the other headers that it goes by, as `_squeezed` writes them. The earlier ones are the surer.
_USUAL = {
    "name": ("cardname", "title", "cardtitle", "card"),
    "type": ("cardtype", "kind", "category"),
    "text": ("cardtext", "rulestext", "ruletext", "effecttext", "abilitytext", "description", "desc", "body"),
    "flavor": ("flavour", "flavortext", "flavourtext"),
    "art": ("artwork", "cardart", "artfile", "image", "imagefile", "picture", "illustration"),
    "notes": ("note",),
}
_MEANINGS = {header: (key, rank) for key, headers in _USUAL.items() for rank, header in enumerate(headers, 2)}
_COPIES = re.compile(
    r"""(\#|no|nr|num|number)(of)?(copies|cards) | (\#|number|copies|count|qty|quantity)(in|per)deck | howmany
    | \#?(card|deck)?(qty|quantity|count|amount|copies)""",
    re.VERBOSE,
)
# A column with one of these headers may be about anything, so it gives the type only if it names one.
_MAYBE_TYPE = ("kind", "category")
# Each of these is a letter away from a key or from a common field, and is a usual column in its own right.
_NO_SLIPS = frozenset(("pack", "part", "set", "id", "test", "tier", "rank", "date", "tags", "role", "roles", "game"))


def _squeezed(header: str) -> str:
    return re.sub(r"[^\w#]|_", "", header.lower())


def is_a_count(header: str) -> bool:
    return bool(_COPIES.fullmatch(_squeezed(header)))


def meaning_of(header: str, fields: Collection[str]) -> tuple[str, int] | None:
    """The key that a header stands for, and how far it is from that key's own spelling, from 0."""
    key = identifier(header)
    if key in ALL_CARD_KEYS or key in fields:
        return key, 0
    letters = _squeezed(header)  # as in `Big?` and `badStuff`
    if same := next((name for name in (*fields, *ALL_CARD_KEYS) if name.replace("_", "") == letters), None):
        return same, 1
    return ("copies", 1) if is_a_count(header) else _MEANINGS.get(letters)


def heads_names(header: str, fields: Collection[str] = ()) -> bool:
    return (meaning_of(header, fields) or ("",))[0] == "name"


def settle_keys(cards: Sequence[Table], package: Package, reporter: Reporter, keeps_extras: bool) -> None:
    """Gives the cards of one file the keys that their headers stand for, and moves what is left over to `extra`.

    A header that looks like a slip is left as it is, to be reported with its card. So is any strange key in YAML,
    where a key that the game does not know is more likely a wrong guess at a field than a column of notes.
    """
    # The rows of a sheet share their headers. In a list, each card may spell its keys in its own way.
    groups: dict[frozenset[str] | None, list[Table]] = {}
    for card in cards:
        groups.setdefault(None if card.at.snippet.in_cell else frozenset(card), []).append(card)
    for group in groups.values():
        renamed = _renamed(_given_keys(group), group, package, reporter)
        for card in group:
            for key in card.keys() & renamed.keys():
                if _is_given(value := card.pop(key)):
                    card[renamed[key]], card.written[renamed[key]] = value, card.written[key]
    known = [*ALL_CARD_KEYS, *package.fields]
    for key, header in _given_keys(cards).items() if keeps_extras else ():
        if key not in known and key not in reporter.doubtful and not slip_for(key, known):
            _warn_of_extra(header, package, reporter)
            for card in (card for card in cards if key in card):
                if plain := _plain(card.pop(key)):
                    card.extra[header.text] = plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _given_keys(cards: Sequence[Table]) -> dict[str, Scalar]:
    """Each key that some card has a value for, as it is first written."""
    found: dict[str, Scalar] = {}
    for card in cards:
        found |= {key: card.written[key] for key, value in card.items() if key not in found and _is_given(value)}
    return found


def _is_given(value: Data) -> bool:
    return not isinstance(value, Scalar) or bool(value.text.strip())


def _plain(value: Data) -> object:
    if isinstance(value, Items):
        return [_plain(item) for item in value]
    if isinstance(value, Table):
        return {value.written[key].text: _plain(item) for key, item in value.items()}
    return value.text.strip()


def _renamed(
    written: dict[str, Scalar], cards: Sequence[Table], package: Package, reporter: Reporter
) -> dict[str, str]:
    """Where several headers could stand for one key, the surest does. But no count is chosen over another."""
    rivals: dict[str, list[tuple[int, str]]] = {}
    for key in written:
        if key in _MAYBE_TYPE and not names_a_type(cards, key, package):
            continue
        if meaning := meaning_of(key, package.fields):
            rivals.setdefault(meaning[0], []).append((meaning[1], key))
    counts = [written[key] for _, key in rivals.get("copies", ())]
    if len(counts) > 1 and "copies" not in written:
        message = f"Both `{counts[0].text}` and `{counts[1].text}` could be the number of copies."
        reporter.add(counts[1].at, "repeated-key", message, "Call the right one `copies`.")
    return {min(found)[1]: key for key, found in rivals.items() if key not in written}


def names_a_type(cards: Iterable[Table], key: str, package: Package) -> bool:
    values = (card.get(key) for card in cards)
    return any(isinstance(value, Scalar) and identifier(value.text) in package.types for value in values)


def _warn_of_extra(header: Scalar, package: Package, reporter: Reporter) -> None:
    message = f"The game has no field called `{header.text}`. It is kept with the cards, and has no effect on play."
    # As `Lvl` is for `level`, and `Gold Value` for `gold`.
    shortened = ".*".join(map(re.escape, _squeezed(header.text)[:4])) if len(header.text) in (3, 4) else "$"
    akin = [name for name in package.fields if re.match(shortened, name) or name in identifier(header.text).split("_")]
    name = f"`{akin[0]}`" if akin and akin != [ACTIVE] else "the name that `junk-rules show` lists"
    hint = f"If it should have one, use {name}."
    hint += " To leave the column out, start its header with `#`." * header.in_cell
    reporter.add(header.at, "extra-column", message, hint)


def slip_for(header: str, known: Iterable[str]) -> str | None:
    """The key that a header was meant to be, if it differs only by punctuation, a plural or a slip of the finger."""
    typed = _squeezed(re.sub(r"\(.*\)", "", header))[:100]
    keys = {_squeezed(key): key for key in known if key != ACTIVE} | {"quantity": "copies", "count": "copies"}
    for spelling, key in keys.items():
        is_near = typed not in _NO_SLIPS and len(typed) > 2 and _differ_by(typed, spelling, 1 + (len(spelling) > 7))
        if typed in forms(spelling) or is_near:
            return key
    return None


def _differ_by(one: str, other: str, slips: int) -> bool:
    """Whether so many slips turn one into the other. A slip adds, drops or changes a letter, or swaps two."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or not slips:
        return one == other
    ways = [(one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other)]
    return any(_differ_by(first, second, slips - 1) for first, second in ways)
