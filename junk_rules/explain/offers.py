"""Judges whether an action is on offer, and if not, finds the first thing that stops it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from ..analysis.actions import split_conditions
from ..base.errors import RuleError
from ..base.text import fold, join
from ..engine.machine import Arguments
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.kinds import NONE
from ..model.symbols import Local, Window
from .conditions import absence, contents
from .labels import read_label
from .moment import Moment, Names
from .pending import pending_called
from .verdicts import Held, Hurdle, Verdict, applies, names_in, nearest_to_applying, spent, unmet


class Offer(NamedTuple):
    """Actions are being offered to a seat. `carried` are the values of the first window."""

    windows: Sequence[Window]
    seat: int
    carried: Arguments


class Wish(NamedTuple):
    """Which of an action's options is asked about: the one with this label, or one that takes this card."""

    label: str = ""
    card: int = NONE


def of_action(moment: Moment, subject: Held, offer: Offer | None, wish: Wish) -> Verdict:
    """For an action that is in force and active. `offer` is None while no window is open."""
    action, _, entry = subject
    assert entry and isinstance(action, stmt.Action)
    if offer is None or not set(action.windows).intersection(offer.windows):
        words = f"the window {window_names(action.windows, 'or')} is not open"
        words += f" (what is open is {window_names(offer.windows, 'with')})" if offer else ""
        return Verdict(Hurdle.OCCASION, action.header.at, lambda: words)
    if entry.owner not in (NONE, offer.seat):
        words = f"it is {moment.player_words(entry.owner)}'s, and {moment.player_words(offer.seat)} is being asked"
        return Verdict(Hurdle.PLAYER, action.header.at, lambda: words)
    names = names_in(subject, offer.seat)
    if action.arguments and action.windows[0] is offer.windows[0]:
        names.update(zip(action.arguments, offer.carried, strict=True))
    early, late = split_conditions(action)
    if stopped := unmet(moment, action, early, names):
        return stopped
    return _of_options(moment, subject, _Search(action, late, wish), names, bound=0, passed=len(early))


class _Search(NamedTuple):
    action: stmt.Action
    late_conditions: Sequence[expr.Expression]
    wish: Wish


def _of_options(moment: Moment, subject: Held, search: _Search, names: Names, bound: int, passed: int) -> Verdict:
    """Tries each value of the next `for` name. `bound` is how many of them have a value so far."""
    action, late, wish = search
    if bound == len(action.binders):
        is_known = all(moment.can_work_out(value, names) for value in action.label.values)
        label = (
            moment.filled(action.label, names, cast(int, names[action.header.you])) if is_known else action.label.text
        )
        if wish.label and fold(label) != fold(wish.label):
            return Verdict(Hurdle.CONDITION, action.header.at, lambda: f'it would read "{label}"', passed - bound)
        stopped = unmet(moment, action, late, names, passed) or spent(moment, subject, names)
        return stopped or applies(action, f'it is on offer as "{label}"')
    name, items = action.binders[bound]
    if not moment.can_work_out(items, names):
        return Verdict(Hurdle.OCCASION, action.header.at, lambda: "its window's values are not carried here")
    try:
        values = moment.value(items, names)
    except RuleError:
        return Verdict(Hurdle.CONDITION, items.at, partial(contents, moment, items, names), passed)
    if wanted := _wanted(moment, search, name, names):
        if not set(wanted).intersection(values):
            return Verdict(Hurdle.CONDITION, items.at, partial(absence, moment, items, wanted[0], names), passed)
        values = [value for value in values if value in wanted]
    inner = (_of_options(moment, subject, search, {**names, name: value}, bound + 1, passed + 1) for value in values)
    return nearest_to_applying(inner) or Verdict(
        Hurdle.CONDITION, items.at, lambda: f"there is no `{name.name}`, as {contents(moment, items, names)}", passed
    )


def _wanted(moment: Moment, search: _Search, name: Local, names: Names) -> list[int]:
    """The values of a `for` name that the wish asks for. It is empty if any will do."""
    action, _, wish = search
    if wish.card != NONE:
        return [wish.card] if name is card_name_of(action) else []
    written = (read_label(action.label, wish.label) or {}).get(name) if wish.label else None
    if written and name.kind.base == "player":
        return [seat for seat, player in enumerate(moment.players) if fold(player) == written]
    if not written or name.kind.base != "card":
        return []
    found = moment.inspector.model.package.cards.get(written)
    return moment.copies(found) or moment.ceased_copies(found) if found else pending_called(moment, written)


def card_name_of(action: stmt.Action) -> Local | None:
    """Its first `for` name that is a card."""
    return next((name for name, _ in action.binders if name.kind.base == "card"), None)


def window_names(windows: Sequence[Window], word: str) -> str:
    names = [f"`{window.name}`" for window in windows]
    return f"{names[0]}, with {join(names[1:])}" if word == "with" and names[1:] else join(names, word)
