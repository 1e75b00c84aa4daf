"""The cursor in an open file, and the name that it is on."""

import os
import re
from typing import NamedTuple

from ..api.loading import Examined
from ..base.diagnostics import Source, Span
from ..model.symbols import Phrase
from ..model.vocabulary import Builtin
from ..packages.encodings import tidy
from . import meanings
from .cursor import Cursor
from .projects import Project
from .ranges import Document
from .uses import Named


class Place(NamedTuple):
    """The cursor, in a file of a game whose names are known."""

    path: str
    document: Document
    offset: int
    cursor: Cursor
    project: Project
    examined: Examined

    @property
    def in_its_layer(self) -> Span:
        """A span from which the names that this file can see are in sight."""
        package = self.examined.model.package
        is_the_games = os.path.dirname(os.path.realpath(package.at.path)) == self.project.rechecker.path
        return Source(self.path, "", 0 if is_the_games else 1).point()

    @property
    def word(self) -> tuple[int, int]:
        text, offset = self.document.text, self.offset
        before, after = re.split(r"\W", text[:offset][-100:])[-1], re.split(r"\W", text[offset:], maxsplit=1)[0]
        return offset - len(before), offset + len(after)


def named_at(place: Place) -> Named | None:
    uses, (start, end), text = place.project.uses, place.word, place.document.text
    source = uses and uses.source(place.path)
    if uses and source and source.text == tidy(text):
        use = uses.at(source, place.document.saved.position(place.offset))
        # A phrase covers its slots, and a built-in name in one of those is no word of the phrase.
        if use and not (meanings.built_in_about(text[start:end].lower()) and _is_in_a_slot(text[start:end], use.named)):
            return use.named
    names, is_a_key = place.examined.context.names, text[end : end + 1] == ":"
    return meanings.look_up(text[start:end].lower(), place.cursor, is_a_key, names, place.in_its_layer)


def _is_in_a_slot(word: str, named: Named) -> bool:
    return isinstance(named, Phrase | Builtin) and word.lower() not in named.words
