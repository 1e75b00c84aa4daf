"""Checks who has a zone or a variable, and who sees it."""

from collections.abc import Mapping

from ..base.diagnostics import Reporter
from ..base.text import identifier
from ..model.declarations import Package, VariableDef, ZoneDef
from ..model.kinds import NUMBER
from .nodes import Table

_SEEN_BY = {"owner": "its owner", "team": "its owner's team", "others": "the others"}
_NO_TEAMS = "This game has no teams.", "Add `teams: 2` to game.yaml."


def is_by_team(spec: Table, package: Package, types: Mapping[str, Table]) -> bool:
    """`per: team` means a card type if its own package or the game has one of that name."""
    if identifier(spec.text("per")) != "team":
        return False
    at = spec["per"].at
    card_type = types.get(package.key("types", "team", at))
    return card_type is None or card_type.at.layer not in (0, at.layer)


def check_sharing(found: ZoneDef | VariableDef, spec: Table, package: Package, reporter: Reporter) -> None:
    if spec.damaged:
        return
    what = "zone" if isinstance(found, ZoneDef) else "variable"
    if found.by_team and not package.teams:
        reporter.add(spec["per"].at, "bad-value", *_NO_TEAMS)
    elif found.seen_by == "team" and not package.teams:
        reporter.add(spec["seen_by"].at, "bad-value", *_NO_TEAMS)
    elif what == "variable" and found.is_secret and found.owner == "card":
        hint = "Keep the secret in a variable of a player or of the game."
        reporter.add(spec["seen_by"].at, "bad-value", "A card's variable is seen by everyone.", hint)
    elif found.seen_by in _SEEN_BY and found.owner != "player":
        message = f"Only a {what} that each player has can be seen by {_SEEN_BY[found.seen_by]}."
        reporter.add(spec["seen_by"].at, "bad-value", message, "Add `per: player`.")
    elif isinstance(found, ZoneDef) and found.ordered and not (found.counted and found.remembered):
        message = "Everyone knows each place in an `ordered` zone, so it is always counted and remembered."
        reporter.add(spec.written["ordered"].at, "bad-value", message, "Take out `counted` and `remembered`.")


def check_range(variable: VariableDef, spec: Table, reporter: Reporter) -> None:
    low, high, start = variable.minimum, variable.maximum, variable.default
    if variable.kind == NUMBER and isinstance(start, int):
        if low is not None and high is not None and low > high:
            reporter.add(spec["max"].at, "bad-value", "`max` must be at least `min`.")
        elif (low is not None and start < low) or (high is not None and start > high):
            message = f"`{variable.name}` starts at {start}, which is outside its range."
            reporter.add(
                spec["default"].at if "default" in spec else variable.at,
                "bad-value",
                message,
                "Give a `default` within it.",
            )
    if variable.is_secret and not variable.has_a_range and not spec.damaged and not variable.kind.is_unknown:
        message = f"`{variable.name}` is secret and has no range, so a bot's samples cannot guess at it."
        hint = (
            "Give it `min` and `max`."
            if variable.kind == NUMBER
            else "Use a number, a `one_of`, a flag, a player or a face, or keep cards in a hidden zone."
        )
        reporter.add(variable.at, "no-range", message, hint)
