"""Draws a view's notes, which come from the game's `show` lines, and judges which can best be spared."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from ...api.cards import Card
from ...base.json_types import JsonObject
from .fitting import Cut, Form, Part
from .lines import Lines, Pen, plain

_SHORT = 45  # characters. Such a note, often a score, says much for the room that it takes


def mention(note: str, words: str) -> int | None:
    """Where the note first has these words, whole and in any case."""
    if words.lower() not in note.lower():
        return None
    found = re.search(rf"(?<!\w){re.escape(words)}(?!\w)", note, re.IGNORECASE)
    return found.start() if found else None


def notes_part(
    pen: Pen, notes: Sequence[str], view: JsonObject, cards: Mapping[str, Card], in_options: Collection[str]
) -> Part:
    def listed() -> Lines:
        return [line for note in notes for line in pen.wrap(plain(note, "yellow"), hang=4)]

    def run_on(shown: Iterable[str]) -> Lines:
        sentences = (note + "." * (not note.endswith((".", "!", "?"))) for note in shown if note)
        return pen.run_on((plain(sentence, "yellow") for sentence in sentences), " ")

    # Each change gives the cut, which note, and what is left of it.
    changes: list[tuple[Cut, int, str]] = []
    for number, note in enumerate(notes):
        quoted = [card for card in cards.values() if card.text and card.text in note and card.name in note]
        bare = note
        for card in quoted:
            bare = bare.replace(card.text, "").strip()
        if quoted:
            is_wanted = any(card.name in in_options for card in quoted)
            rest = "" if bare.endswith(":") else bare  # With a colon, it only led up to the text.
            changes.append((Cut.TEXT if is_wanted else Cut.SPARE_TEXT, number, rest))
        changes.append((_worth(bare, view, in_options), number, ""))
    forms, left = [Form(Cut.NONE, listed), Form(Cut.LAYOUT, partial(run_on, notes))], list(notes)
    for cut, number, rest in sorted(changes, key=lambda change: (change[0], -len(notes[change[1]]))):
        if left[number]:
            left[number] = rest
            forms.append(Form(cut, partial(run_on, tuple(left)), "table"))
    return forms


def _worth(note: str, view: JsonObject, in_options: Collection[str]) -> Cut:
    """The cut that takes it. All that can be told of a note is whom and what it names."""

    def names_any(names: Iterable[str]) -> bool:
        return any(mention(note, name) is not None for name in names)

    players = [player["name"] for player in view["players"]]
    if view["seat"] is not None and names_any([players[view["seat"]]]):
        return Cut.OWN_NOTES
    shared = [zone for zone in view["zones"] if zone["owner"] is None and zone["shown"]]
    on_the_table = {card["name"] for zone in shared for card in zone["cards"]}
    if names_any(on_the_table.union(in_options)):
        return Cut.NOTES_ON_CARDS
    if len(note) <= _SHORT:
        return Cut.SHORT_NOTES
    return Cut.NOTES_ON_OTHERS if names_any([*players, "you", "your"]) else Cut.SPARE_NOTES
