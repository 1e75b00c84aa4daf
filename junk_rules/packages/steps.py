"""Reads the lines of a scenario's script."""

from dataclasses import replace
from typing import Literal

from ..base.diagnostics import Reporter
from ..base.text import identifier, nearest, read_number, suggest
from ..model.declarations import Step
from .nodes import Data, Scalar, Table
from .values import split

_WITH_LABELS: tuple[Literal["choose", "offered", "not_offered"], ...] = ("choose", "offered", "not_offered")
_CHECKS = ("expect", "offered", "not_offered")
# These say which question a step is about.
_QUALIFIERS = ("player", "prompt", "window")
# A player may have one of these for a name, and then it means the player.
_LATER_KEYS = ("choose", "seen_by", "rolls", "place", *_QUALIFIERS)
_WITH_KEYS = {
    "seen_by": "cards, each with its players: `{Ace: [Ann]}`",
    "place": "zones, each with its cards: `{Ann.hand: [Ace]}`",
}


def read_step(node: Scalar | Table, players: tuple[str, ...], reporter: Reporter) -> list[Step]:
    """A line with a list gives a step for each item."""
    if isinstance(node, Scalar):
        return [Step(what="choose", value=node)]
    seats = [identifier(name) for name in players]
    if not _is_sound(node, players, reporter):
        return []
    qualifiers = {key: node[key] for key in _QUALIFIERS if key in node and key not in seats}
    main = [key for key in node if key not in qualifiers]
    seat = _seat(qualifiers["player"], players, reporter) if "player" in qualifiers else None
    prompt, window = qualifiers.get("prompt"), qualifiers.get("window")
    question = Step(what="asked", value=next(iter(node.written.values())), seat=seat, prompt=prompt, window=window)
    if not main:
        return [question] if qualifiers else []
    key = main[0]
    if key in seats and key not in _CHECKS:
        key, question = "choose", replace(question, seat=seats.index(key))
    for what in _WITH_LABELS:
        if what == key:
            return [replace(question, what=what, value=value) for value in node.listed(main[0])]
    if key == "place":
        zones = node.table(key)
        cards = [(zones.written[zone], card) for zone in zones for card in reversed(zones.listed(zone))]
        return [replace(question, what="place", value=card, zone=zone) for zone, card in cards]
    if key == "expect":
        checks = [Step(what="expect", value=value) for value in node.listed(key)]
    else:
        checks = read_last_checks(node, players, reporter)
    return [question, *checks] if qualifiers else checks


def _is_sound(node: Table, players: tuple[str, ...], reporter: Reporter) -> bool:
    seats, errors = [identifier(name) for name in players], reporter.errors
    main = [key for key in node if key in seats or key not in _QUALIFIERS]
    for key, value in node.items():
        written = node.written[key]
        if key not in (*seats, *_CHECKS, *_LATER_KEYS):
            hint = suggest(key, [*players, *_CHECKS]) + " A label with a colon in it needs quotes."
            if nearest(key, _LATER_KEYS) and not nearest(key, [*players, *_CHECKS]):
                hint = suggest(key, _LATER_KEYS)
            reporter.add(written.at, "unknown-key", f"`{written.text}` is not a player or a check.", hint.strip())
        elif key in main[1:]:
            message = f"One line of a script cannot have both `{node.written[main[0]].text}` and `{written.text}`."
            reporter.add(written.at, "bad-value", message, "Start each on its own line with `- `.")
        elif isinstance(value, Table) != (key in _WITH_KEYS and key not in seats):
            wanted = "text" if isinstance(value, Table) else _WITH_KEYS[key]
            reporter.add(value.at, "bad-value", f"`{written.text}` should be {wanted}.")
        elif key in (*_QUALIFIERS, "rolls") and key not in seats and not isinstance(value, Scalar):
            reporter.add(value.at, "bad-value", f"`{written.text}` should be a single value.")
    return reporter.errors == errors


def _seat(name: Scalar, players: tuple[str, ...], reporter: Reporter) -> int | None:
    seats = [identifier(player) for player in players]
    if identifier(name.text) in seats:
        return seats.index(identifier(name.text))
    reporter.add(name.at, "bad-value", f"`{name.text}` is not a player of this scenario.", suggest(name.text, players))
    return None


def read_last_checks(table: Table, players: tuple[str, ...], reporter: Reporter) -> list[Step]:
    """`seen_by` and `rolls`, which may stand in a script or at the end of a scenario."""
    cards = table.table("seen_by")
    steps = [
        Step(what="seen_by", value=cards.written[key], viewers=_viewers(split(cards[key]), players, reporter))
        for key in cards
    ]
    if "rolls" in table:
        if (count := read_number(table["rolls"].text)) is None or count < 0:
            reporter.add(table["rolls"].at, "bad-value", "`rolls` should be a whole number from 0.")
        steps.append(Step(what="rolls", value=table["rolls"]))
    return steps


def _viewers(nodes: list[Data], players: tuple[str, ...], reporter: Reporter) -> frozenset[int]:
    groups = {"everyone": range(len(players)), "nobody": range(0)}
    groups |= {identifier(name): range(seat, seat + 1) for seat, name in enumerate(players)}
    seats = set[int]()
    for name in nodes:
        assert isinstance(name, Scalar), "the schema allows only text here"
        if identifier(name.text) in groups:
            seats.update(groups[identifier(name.text)])
        else:
            _seat(name, players, reporter)
    return frozenset(seats)
