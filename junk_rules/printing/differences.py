"""What must be printed to turn the cards of an earlier version into those of this one."""

import filecmp
from typing import NamedTuple

from ..base.json_types import JsonObject
from ..base.text import fold
from ..model.declarations import CardDef
from ..packages.pictures import find_picture
from .boards import Board
from .choosing import Choice
from .edition import Edition, pictures_in


class Version(NamedTuple):
    edition: Edition
    choice: Choice  # all of its cards
    has_pictures: bool = True  # A save has only their names.


class Differences(NamedTuple):
    to_print: Choice
    to_take_out: dict[str, int]  # by name: how many of the earlier cards
    read_the_same: list[CardDef]  # though their rules or hidden fields have changed


def differences(old: Version, new: Version, has_own_template: bool) -> Differences:
    """An author's template may draw any field or column. The usual one draws only what the look shows."""
    before = {fold(card.name): card for card in old.choice.copies}
    copies, read_the_same = {}, []
    to_take_out = {card.name: count for card, count in old.choice.copies.items()}
    for card, count in new.choice.copies.items():
        earlier, kept = before.get(fold(card.name)), 0
        if earlier and earlier.back == card.back:
            drawn = _drawn(old.edition, earlier, has_own_template), _drawn(new.edition, card, has_own_template)
            if _look_alike(old, new, *drawn):
                kept = min(count, old.choice.copies[earlier])
                to_take_out[earlier.name] -= kept
                read_the_same += [card] * (_workings(old.edition, earlier) != _workings(new.edition, card))
        if count > kept:
            copies[card] = count - kept
    boards = [board for board in new.choice.boards if not _was_printed(old, new, board)]
    return Differences(Choice(copies, boards), {name: n for name, n in to_take_out.items() if n}, read_the_same)


def _drawn(edition: Edition, card: CardDef, has_own_template: bool) -> JsonObject:
    return edition.face(card) if has_own_template else edition.face(card) | {"fields": None, "extra": None}


def _workings(edition: Edition, card: CardDef) -> object:
    return edition.rules_of(card), {
        key: value for key, value in edition.face(card)["fields"].items() if key in card.own_keys
    }


def _was_printed(old: Version, new: Version, board: Board) -> bool:
    return any(_look_alike(old, new, earlier.drawing, board.drawing) for earlier in old.choice.boards)


def _look_alike(old: Version, new: Version, before: JsonObject, after: JsonObject) -> bool:
    return before == after and all(_is_the_same_picture(old, new, name) for name in pictures_in(after))


def _is_the_same_picture(old: Version, new: Version, name: str) -> bool:
    if not old.has_pictures:
        return True
    before, after = (find_picture(version.edition.layers, name) for version in (old, new))
    return filecmp.cmp(before, after, shallow=False) if before and after else before is after
