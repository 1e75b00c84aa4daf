"""The keys by which options are known. This module alone builds and reads them.

A key holds only what its chooser sees, so it means the same in every sample. In it, a card is a *tag*: one number for
the place that the card is shown in, the face that it is shown with, and in an `ordered` zone its position.

A key is made for every option of every question, so it is not a named record until `unpack` is asked. The commonest
keys are one integer: a base that is set aside for their site, plus their one target. The rest are bare tuples.
"""

from typing import NamedTuple, TypeVar

from ..model.kinds import NONE, RuleValue
from .labels import labelled_like
from .layout import Layout

Number = TypeVar("Number")
Parts = TypeVar("Parts")
Key = int | tuple[int, int, tuple[RuleValue, ...]]

# The site of `choose c from ...` for cards. Its base is 0, so there a card's tag is its key.
PICK_CARD = 0
_MOST_SEATS = 64


class OptionKey(NamedTuple):
    site: int
    ordinal: int  # It keeps apart options that look the same, but whose cards are not twins.
    parts: tuple[RuleValue, ...]  # the targets, and then any other values in the label


def key_fields(site: Number, ordinal: Number, parts: Parts) -> tuple[Number, Number, Parts]:
    """A key that is a tuple. The compiler calls this with the code for each field."""
    return site, ordinal, parts


class Keys:
    def __init__(self, layout: Layout) -> None:
        self._faces = len(layout.faces)
        self._place_tags = [place * self._faces for place in layout.shown_as]
        plain_tags = [None if place in layout.ordered else tag for place, tag in enumerate(self._place_tags)]
        # By seat and place: what to add to a face for its tag. It is None where that will not do, since the seat does
        # not see the face or the zone is ordered. Generated code reads this too.
        self.in_sight = [
            [tag if seen else None for tag, seen in zip(plain_tags, sees, strict=True)] for sees in layout.sees
        ]
        self._tags_in_a_position = self._faces * len(layout.places) + _MOST_SEATS
        # Each site with integer keys has a run of them, which is long enough for any tag, face or seat.
        self._span = self._tags_in_a_position * (layout.most_cards + 1 if layout.ordered else 1)
        self._sites, self._has_target = [PICK_CARD], [True]  # by run of keys

    def tag(self, place: int, face: int, position: int = 0) -> int:
        return (
            position * self._tags_in_a_position + self._place_tags[place] + (self._faces - 1 if face == NONE else face)
        )

    def position(self, tag: RuleValue) -> int:
        """From 1 at the bottom of an ordered zone. In any other it is 0."""
        assert isinstance(tag, int)
        return tag // self._tags_in_a_position

    def place_and_face(self, tag: RuleValue) -> tuple[int, int]:
        assert isinstance(tag, int)
        place, face = divmod(tag % self._tags_in_a_position, self._faces)
        return place, labelled_like(face, tag)

    def set_aside(self, site: int, has_target: bool) -> int:
        """A base for the keys of a site with no captions, whose one target at most is a card, a face or a player."""
        self._sites.append(site)
        self._has_target.append(has_target)
        return (len(self._sites) - 1) * self._span

    def site(self, key: Key) -> int:
        return self._sites[key // self._span] if isinstance(key, int) else key[0]

    def unpack(self, key: Key) -> OptionKey:
        if not isinstance(key, int):
            return OptionKey(*key)
        run, target = divmod(key, self._span)
        return OptionKey(self._sites[run], 0, (labelled_like(target, key),) if self._has_target[run] else ())

    def next_ordinal(self, key: Key) -> Key:
        """The key to try when this one is taken by an option that must stay apart."""
        site, ordinal, parts = self.unpack(key)
        return key_fields(site, ordinal + 1, parts)
