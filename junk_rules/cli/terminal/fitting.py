"""Shortens what is shown for a question until it fits the terminal.

The screen is a list of parts, and each part is a list of ever shorter forms. Each form says what kind of cut leads to
it. Cuts are made across all the parts, the cheapest first, and then any that turn out not to be needed are taken back.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import cached_property

from .lines import Lines, Pen, plain


class Cut(IntEnum):
    """In the order in which they are made. What is spare has no bearing on the options."""

    NONE = auto()
    SPACING = auto()
    OLD_STEPS = auto()
    LAYOUT = auto()
    SPARE_TEXT = auto()
    OLD_NEWS = auto()
    SPARE_NOTES = auto()
    PILES = auto()
    LONG_TEXT = auto()
    RECENT_NEWS = auto()
    NOTES_ON_OTHERS = auto()
    LONG_ROWS = auto()
    TEXT = auto()
    SHORT_NOTES = auto()
    ROWS = auto()
    LATEST_NEWS = auto()
    NOTES_ON_CARDS = auto()
    EXITS = auto()
    OWN_NOTES = auto()


class Form:
    """`rest_in` is the command that shows what it leaves out, if it leaves out anything."""

    def __init__(self, cut: Cut, draw: Callable[[], Lines], rest_in: str = "") -> None:
        self.cut, self._draw, self.rest_in = cut, draw, rest_in

    @cached_property
    def lines(self) -> Lines:
        return self._draw()


# The first form is the whole part. No form comes of a cheaper cut than the one before it.
Part = list[Form]


def fixed(lines: Lines) -> Part:
    return [Form(Cut.NONE, lambda: lines)]


def fit(pen: Pen, parts: Sequence[Part], height: int | None) -> Lines:
    """With no height, nothing is cut. If the shortest forms are still too long, it gives those.

    The line that says where the rest is comes before the last part, so that it is among the last to scroll away.
    """
    chosen = [0] * len(parts)

    def drawn() -> Lines:
        forms = [part[number] for part, number in zip(parts, chosen, strict=True)]
        blocks = [form.lines for form in forms]
        blocks.insert(-1, _pointer(pen, sorted({form.rest_in for form in forms} - {""}, reverse=True)))
        return [line for block in blocks for line in block]

    if height is None:
        return drawn()
    cuts = sorted(
        (form.cut, index, number) for index, part in enumerate(parts) for number, form in enumerate(part) if number
    )
    made = []
    for _, index, number in cuts:
        if len(drawn()) <= height:
            break
        chosen[index] = number
        made.append((index, number))
    # A late cut may have freed more lines than were needed, or none.
    room = max(height, len(drawn()))
    for index, number in reversed(made):
        if chosen[index] == number:
            chosen[index] -= 1
            chosen[index] += len(drawn()) > room
    return drawn()


def _pointer(pen: Pen, commands: list[str]) -> Lines:
    if not commands:
        return []
    named = " or ".join(f"`{command}`" for command in commands)
    return pen.crop(plain(f"(Shortened to fit. Type {named} for the rest, or `help`.)", "dim"))
