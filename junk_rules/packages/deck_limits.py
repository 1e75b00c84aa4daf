"""Reads a zone's `brought`: the limits that a deck list must keep to."""

from ..base import limits
from ..base.diagnostics import Reporter
from ..model.declarations import DeckLimits, ZoneDef
from .nodes import Table
from .values import number


def deck_limits(zone: Table) -> DeckLimits | None:
    if "brought" not in zone:
        return None
    spec = zone.table("brought")
    fewest, most = number(spec, "min"), number(spec, "max") or limits.DECK_CARDS
    return DeckLimits(1 if fewest is None else fewest, most, number(spec, "most_copies") or most)


def check_deck_limits(zone: ZoneDef, spec: Table, reporter: Reporter) -> None:
    if zone.brought and zone.one_per != "player" and not spec.damaged:
        message = "Only a zone that each player has can be filled from a deck list."
        reporter.add(spec.written["brought"].at, "bad-value", message, "Give it `per: player`.")
    elif zone.brought and zone.brought.fewest > zone.brought.most:
        reporter.add(spec["brought"].at, "bad-value", "`max` must be at least `min`.")
