"""What hints have told a seat: the faces that each of some cards could have, as one bit for each face.

In a pile or an ordered zone a hint stays with its card. In a hand the seat knows only how many cards each hint is
about. There the hints are kept on cards that they are true of, and nothing may depend on which cards those are.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import pairwise
from operator import or_

from ..engine.journal import Hinted
from ..engine.sight import EVERYONE

ANY_FACE = EVERYONE  # every bit
Hints = dict[int, int]  # by card


def narrow(hints: Hints, told: Hinted, cards: Iterable[int]) -> None:
    """For some of the cards that a hint was about."""
    fitting = sum(1 << face for face in set(told.faces))
    for card in cards:
        hints[card] = hints.get(card, ANY_FACE) & (fitting if card in told.fitting else ~fitting)


def mix(hints: Hints, cards: Sequence[int], known_faces: Mapping[int, int]) -> None:
    """The seat can no longer tell these cards apart, so each could be whatever any of them could."""
    allowed = reduce(
        or_, [1 << known_faces[card] if card in known_faces else hints.get(card, ANY_FACE) for card in cards]
    )
    # If all were known, which faces they have is known without any hint.
    _set(hints, cards, ANY_FACE if len(known_faces) == len(cards) else allowed)


def take_out(hints: Hints, card: int, face: int, unknown_in_hand: Iterable[int]) -> None:
    """One of the unknown cards of a hand turns out to have this face. It may have been any whose hint allows that.

    To be safe, it is taken to be the one that was known best. If none was, all those hints are mixed.
    """
    # The bits above these are the same for every face, within any one hint.
    low_bits = (2 << max(map(int.bit_length, hints.values()), default=0)) - 1
    suspects = [each for each in unknown_in_hand if hints.get(each, ANY_FACE) >> face & 1]
    suspects.sort(key=lambda each: (hints.get(each, ANY_FACE) & low_bits).bit_count())
    allowed = [hints.get(each, ANY_FACE) for each in suspects]
    if any(narrower & ~wider for narrower, wider in pairwise(allowed)):
        _set(hints, suspects, reduce(or_, allowed))
    elif suspects:
        _set(hints, suspects[:1], hints.get(card, ANY_FACE))
    hints.pop(card, None)


def _set(hints: Hints, cards: Iterable[int], allowed: int) -> None:
    for card in cards:
        if allowed == ANY_FACE:
            hints.pop(card, None)
        else:
            hints[card] = allowed
