"""The rows of the table: the game's variables, the shared zones, the teams and the players."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text

from ...base.json_types import JsonObject
from ...model.declarations import Package
from ...model.look import Look
from .contents import Contents, spaced
from .fitting import Cut, Form, Part
from .lines import Lines, Pen, plain
from .results import team_name


class _Row(NamedTuple):
    title: Text
    text: str
    is_shared: bool = False
    is_a_pile: bool = False
    least: str | None = None  # for another player or team: what is never cut


def is_a_hand(package: Package, zone: JsonObject, seat: int | None) -> bool:
    """Whether it is the seat's own and hidden from its opponents. Such a zone is read out below the table."""
    is_own = zone["owner"] == seat and "team" not in zone
    return is_own and package.zones[zone["name"]].seen_by in ("owner", "team")


def rows_part(pen: Pen, view: JsonObject, contents: Contents, look: Look) -> Part:
    rows = [*_shared_rows(view, contents, look), *_team_rows(view, contents), *_player_rows(view, contents)]
    forms = [
        Form(Cut.NONE, lambda: pen.grid((row.title, plain(row.text.lstrip("\n"))) for row in rows)),
        Form(Cut.LAYOUT, partial(_close_together, pen, rows, [], False)),
    ]
    left, rest_in = [row for row in rows if not row.is_a_pile], "table"
    if len(left) < len(rows):
        forms.append(Form(Cut.PILES, partial(_close_together, pen, left, [], False), rest_in))
    # The player whose turn it is stays whole the longest.
    current = view["players"][view["current"]]["name"]
    others = sorted((row for row in left if row.least is not None), key=lambda row: row.title.plain == current)
    for count in range(1, len(others) + 1):
        forms.append(Form(Cut.LONG_ROWS, partial(_close_together, pen, left, others[:count], False), rest_in))
    if others:
        forms.append(Form(Cut.ROWS, partial(_close_together, pen, left, others, True), rest_in))
    return forms


def _close_together(pen: Pen, rows: Sequence[_Row], cropped: Sequence[_Row], is_least: bool) -> Lines:
    """Without the grid's margin. The shared rows make one paragraph, and so does the least of the cropped ones."""

    def titled(row: _Row, text: str) -> Text:
        return Text.assemble(row.title, ": " * bool(text), plain(text))

    def shortened(row: _Row) -> Lines:
        """Cards with hints have a line each, and the first line of those would say next to nothing."""
        is_of_lines = "\n" in row.text and row.least
        return pen.wrap(titled(row, row.least or ""), hang=2) if is_of_lines else pen.crop(titled(row, row.text))

    lines = pen.run_on((titled(row, row.text) for row in rows if row.is_shared and "\n" not in row.text), " | ")
    for row in rows:
        if row in cropped:
            lines += [] if is_least else shortened(row)
        elif not row.is_shared or "\n" in row.text:
            lines += pen.wrap(titled(row, row.text.lstrip("\n")), hang=2)
    return lines + pen.run_on((titled(row, row.least or "") for row in rows if is_least and row in cropped), " | ")


def _shared_rows(view: JsonObject, contents: Contents, look: Look) -> list[_Row]:
    rows = [_Row(plain("Table", "bold"), text, is_shared=True)] if (text := contents.variables(view)) else []
    for zone in view["zones"]:
        if zone["owner"] is None and (text := contents.zone(zone)):
            is_a_pile = look.zones[zone["name"]].lie in ("pile", "away", "map") and not contents.is_a_stack(zone)
            rows.append(_Row(plain(spaced(zone["name"]).capitalize(), "bold"), text, True, is_a_pile))
    return rows


def _team_rows(view: JsonObject, contents: Contents) -> list[_Row]:
    rows, names, teams, seat = [], list(contents.names), contents.package.teams, view["seat"]
    for team in range(min(teams, len(names))):
        variables = contents.variables(view["players"][team], of_team=True)
        text = _holdings(contents, variables, [zone for zone in view["zones"] if zone.get("team") == team])
        is_own = seat is not None and view["players"][seat]["team"] == team
        if text or teams > 1:
            rows.append(_Row(plain(team_name(team, teams, names), "bold"), text, least=None if is_own else variables))
    return rows


def _player_rows(view: JsonObject, contents: Contents) -> list[_Row]:
    rows, seat = [], view["seat"]
    for index, player in enumerate(view["players"]):
        zones = [
            zone for zone in view["zones"] if zone["owner"] == index and _is_in_a_row(contents.package, zone, seat)
        ]
        absence = " (sits out)" if player.get("sitting_out") else " (out)" * (not player["playing"])
        is_own, variables = index == seat, contents.variables(player)
        title = plain(player["name"] + " (you)" * is_own + absence, "bold green" if is_own else "bold")
        least = None if is_own else _holdings(contents, variables, _held_facing_out(contents.package, zones))
        rows.append(_Row(title, _holdings(contents, variables, zones), least=least))
    return rows


def _held_facing_out(package: Package, zones: list[JsonObject]) -> list[JsonObject]:
    """Where all but the holder see the cards, the game turns on them. Their hints are left out, since they are long."""
    return [
        zone | {"cards": [card | {"hint": ""} for card in zone["cards"]]}
        for zone in zones
        if package.zones[zone["name"]].seen_by == "others"
    ]


def _is_in_a_row(package: Package, zone: JsonObject, seat: int | None) -> bool:
    """Whether it goes in its owner's row. An ordered hand does too, since only the row gives places and hints."""
    return "team" not in zone and (package.zones[zone["name"]].ordered or not is_a_hand(package, zone, seat))


def _holdings(contents: Contents, variables: str, zones: list[JsonObject]) -> str:
    """The row of a player or a team. Zones that take a line for each card come last."""
    listed = [f"{spaced(zone['name'])}: {text}" for zone in zones if (text := contents.zone(zone))]
    line = " | ".join(part for part in (variables, *listed) if part and "\n" not in part)
    return "\n".join(filter(None, [line, *(part for part in listed if "\n" in part)]))
