"""When a table makes the moves that no person makes: those of bots, and the answers that it gives for people."""

from collections import deque
from collections.abc import Sequence
from random import Random

from ..seats.logs import LogEntry

# The seconds for which each move stays on show before the next.
PACES = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}
_TAKE_LONGER_TO_READ = ("say", "roll", "phase", "reveal")
_SHARE_AFTER_A_CLICK = 0.4  # Whoever has made a move knows what it was.

# How long people are taken to need for a pass until their own times are known, and the bounds on those.
_FIRST_GUESSES = (0.8, 1.1, 1.5, 2.2)
_QUICKEST, _SLOWEST = 0.5, 4.0
_TIMES_KEPT = 12


def pause_after(news: Sequence[LogEntry], pace: str, was_clicked: bool) -> float:
    """`news` is what everyone has just seen, so a pause depends on nothing that anyone holds."""
    if not news:
        return 0.0
    has_words = any(entry.event in _TAKE_LONGER_TO_READ for entry in news)
    return PACES[pace] * (1.8 if has_words else _SHARE_AFTER_A_CLICK if was_clicked else 1.0)


class Disguise:
    """Makes an answer that is given for a person take as long as one of their own might have.

    An instant pass would tell the others that the person holds nothing to play, or has asked not to be stopped.
    """

    def __init__(self, rng: Random) -> None:
        self._rng, self._times = rng, deque(_FIRST_GUESSES, maxlen=_TIMES_KEPT)

    def note_own_pass(self, seconds: float) -> None:
        self._times.append(min(max(seconds, _QUICKEST), _SLOWEST))

    def delay(self) -> float:
        return self._rng.choice(self._times) * self._rng.uniform(0.8, 1.25)
