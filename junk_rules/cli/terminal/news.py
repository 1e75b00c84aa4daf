"""Draws entries of the log: in full, in brief, and in the shorter forms that a small terminal needs."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from rich.text import Text

from ...seats.logs import LogEntry
from .fitting import Cut, Form, Part
from .lines import Lines, Pen, plain
from .reading import FORCED, PASSED

RECENT = 150  # entries. Before those, news is left to `log` however tall the terminal is

# Any other event is a small step.
_STYLES = {"turn": "bold", "action": "cyan", "say": "yellow", "roll": "yellow", "phase": "bold"}
_STYLES |= {"hint": "yellow", "reveal_variable": "yellow", "show": "magenta", "tell": "magenta", FORCED: "magenta"}
# These may be for one person alone, and are never cut. Nor is a small step in which they look at a card.
_KEPT = ("tell", "show", "reveal_variable", FORCED)
_STEPS = "steps"
# How many lines of news each cut leaves.
_LINES_LEFT = ((Cut.OLD_NEWS, 6), (Cut.RECENT_NEWS, 3), (Cut.LATEST_NEWS, 1))


class _Item(NamedTuple):
    """An entry, or a run of small steps."""

    text: str
    event: str
    kept: str  # what must stay of it when it is cut
    actor: str = ""  # the start of an action's text, which names the player

    @property
    def style(self) -> str:
        return "dim" if self.event == _STEPS else _STYLES.get(self.event, "")


def log_lines(pen: Pen, entries: Sequence[LogEntry], brief: bool) -> Lines:
    """In brief, the small steps that follow one another share a line."""
    items = _in_brief(entries) if brief else map(_item, entries)
    return [line for item in items for line in _lines(pen, item)]


def news_part(pen: Pen, entries: Sequence[LogEntry], seat: int) -> Part:
    items = _in_brief(entries[-RECENT:], seat)
    lines_of = cache(partial(_lines, pen))
    heading = pen.render(plain("\n(Type `log` for what came before.)" if len(entries) > RECENT else "", "dim"))

    def listed(shown: list[_Item]) -> Lines:
        return [line for item in shown for line in lines_of(item)]

    forms = [Form(Cut.NONE, lambda: (heading or [[]]) + listed(items))]
    rest_in = "log" * (len(entries) > RECENT)
    forms.append(Form(Cut.SPACING, partial(listed, items), rest_in))
    left = items
    for old in (number for number, item in enumerate(items[:-1]) if item.event == _STEPS and item.text != item.kept):
        left = [*_cut_steps(items[: old + 1]), *items[old + 1 :]]
        rest_in = "log"
        forms.append(Form(Cut.OLD_STEPS, partial(listed, left), rest_in))
    forms.append(Form(Cut.LAYOUT, partial(_run_on, pen, left), rest_in))
    if len(left) > 1 and left[-1].event == _STEPS:
        left = _cut_steps(left)
        forms.append(Form(Cut.OLD_NEWS, partial(_run_on, pen, left), "log"))
    most = min(pen.console.height, len(forms[-1].lines)) - 1
    for cut, fewest in _LINES_LEFT if left else ():
        forms += [Form(cut, partial(_latest, pen, left, count), "log") for count in range(most, fewest - 1, -1)]
        most = min(most, fewest - 1)
    return forms


def _item(entry: LogEntry) -> _Item:
    text = "(To you) " * (entry.event == "tell") + entry.text
    actor = text.removesuffix(entry.args["label"]) if entry.event == "action" else ""
    return _Item(text, entry.event, text * (entry.event in _KEPT), actor)


def _in_brief(entries: Sequence[LogEntry], seat: int | None = None) -> list[_Item]:
    items, steps, kept = list[_Item](), list[str](), list[str]()
    for before, entry in pairwise([None, *entries, None]):
        if entry and entry.event not in _STYLES:
            text = entry.text.rstrip(".")
            if before and _carries_on(before, entry):
                steps[-1] += f" -> {entry.text.rpartition(' -> ')[2]}"
            elif entry.event != PASSED or text not in steps:
                steps.append(text)
            kept += [text] * (entry.event == "look" and entry.args["player"] == seat)
            continue
        if steps:
            items.append(_Item("; ".join(steps), _STEPS, "; ".join(kept)))
            steps, kept = [], []
        if entry:
            items.append(_item(entry))
    return items


def _carries_on(before: LogEntry, entry: LogEntry) -> bool:
    moves = before.event == entry.event == "move"
    return moves and (before.args["cards"], before.args["target"]) == (entry.args["cards"], entry.args["source"])


def _lines(pen: Pen, item: _Item) -> Lines:
    return pen.wrap(plain(item.text, item.style), indent={"turn": 0, _STEPS: 4}.get(item.event, 2))


def _kept_of(items: Sequence[_Item]) -> list[_Item]:
    return [item._replace(text=item.kept) for item in items if item.kept]


def _cut_steps(items: Sequence[_Item]) -> list[_Item]:
    return [each for item in items for each in (_kept_of([item]) if item.event == _STEPS else [item])]


def _run_on(pen: Pen, items: Sequence[_Item]) -> Lines:
    """As one paragraph, in which a player who acts several times in a row is named once."""
    text = Text()
    for before, item in pairwise([None, *items]):
        assert item
        if before:
            text.append(" " if before.text.endswith((".", "!", "?")) else "; ", before.style)
        is_same = before is not None and before.actor == item.actor
        text.append(plain(item.text.removeprefix(item.actor * is_same), item.style))
    return pen.wrap(text, hang=2) if items else []


def _latest(pen: Pen, items: Sequence[_Item], count: int) -> Lines:
    """As many of the last items as fit in so many lines, and at least one, below those that are never cut."""
    start = bisect_left(range(len(items) - 1), True, key=lambda first: len(_run_on(pen, items[first:])) <= count)
    return _run_on(pen, [*_kept_of(items[:start]), *items[start:]])
