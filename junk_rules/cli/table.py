"""Draws one seat's view in a terminal. Everything that an author wrote goes through `plain`, so it stays text."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..api.game import Game
from ..authoring.listing import summary
from ..base.json_types import JsonObject
from ..base.text import join, printable
from ..seats.logs import LogEntry
from .contents import MOST_NAMED, Contents, hints_of, spaced
from .results import team_name

_LOG_STYLES = {"turn": "bold", "action": "cyan", "say": "yellow", "roll": "yellow", "phase": "bold"}
_LOG_STYLES |= {"hint": "yellow", "reveal_variable": "yellow", "show": "magenta", "tell": "magenta"}


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def is_of_numbers(kinds: list[str]) -> bool:
    """Such options are typed as they are, since numbering them would make 1 mean 0."""
    return kinds[0] == "number"


def _carries_on(before: LogEntry, entry: LogEntry) -> bool:
    moves = before.event == entry.event == "move"
    return moves and (before.args["cards"], before.args["target"]) == (entry.args["cards"], entry.args["source"])


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold", max_width=30)
    grid.add_column(overflow="fold")
    return grid


def _holdings(contents: Contents, variables: str, zones: list[JsonObject]) -> str:
    """The row of a player or a team. Zones that take a line for each card come last."""
    listed = [f"{spaced(zone['name'])}: {text}" for zone in zones if (text := contents.zone(zone))]
    line = " | ".join(part for part in (variables, *listed) if part and "\n" not in part)
    return "\n".join(filter(None, [line, *(part for part in listed if "\n" in part)]))


class Screen:
    def __init__(self, game: Game) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.game, self.cards = game, {card.name: card for card in game.cards}
        self.package = game._program.package

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(plain(text, style))

    def log(self, entries: Sequence[LogEntry], brief: bool = True) -> None:
        """In brief, the small steps that follow one another share a line."""
        small: list[str] = []
        for before, entry in pairwise([None, *entries, None]):
            if entry and brief and entry.event not in _LOG_STYLES:
                if before and _carries_on(before, entry):
                    small[-1] += f" -> {entry.text.rpartition(' -> ')[2]}"
                else:
                    small.append(entry.text.rstrip("."))
                continue
            if small:
                self._indented("; ".join(small), 4, "dim")
                small = []
            if entry:
                text = "(To you) " * (entry.event == "tell") + entry.text
                self._indented(text, 2 * (entry.event != "turn"), _LOG_STYLES.get(entry.event, ""))

    def _indented(self, text: str, indent: int, style: str) -> None:
        for line in plain(text, style).wrap(self.console, max(20, self.console.width - indent)):
            self.console.print(" " * indent, line, sep="")

    def table(self, view: JsonObject) -> None:
        names, seat = [player["name"] for player in view["players"]], view["seat"]
        phases = " > ".join(phase for phase in view["phases"] if phase != "turn").replace("_", " ")
        moment = "the end" if view["result"] else f"{names[view['current']]}'s turn"
        self.console.rule(plain(f"{view['game']}: {moment}" + f" ({phases})" * bool(phases)), style="dim")
        grid, contents, teams = _grid(), Contents(self.package, names), self.package.teams
        if shared := contents.variables(view):
            grid.add_row(plain("Table", "bold"), plain(shared))
        for zone in view["zones"]:
            if zone["owner"] is None and (text := contents.zone(zone)):
                grid.add_row(plain(spaced(zone["name"]).capitalize(), "bold"), plain(text.lstrip("\n")))
        for team in range(min(teams, len(names))):
            zones = [zone for zone in view["zones"] if zone.get("team") == team]
            text = _holdings(contents, contents.variables(view["players"][team], of_team=True), zones)
            if text or teams > 1:
                grid.add_row(plain(team_name(team, teams, names), "bold"), plain(text))
        for index, player in enumerate(view["players"]):
            zones = [zone for zone in view["zones"] if zone["owner"] == index and self._is_in_a_row(zone, seat)]
            absence = " (sits out)" if player.get("sitting_out") else " (out)" * (not player["playing"])
            grid.add_row(
                plain(player["name"] + " (you)" * (index == seat) + absence, "bold green" if index == seat else "bold"),
                plain(_holdings(contents, contents.variables(player), zones)),
            )
        self.console.print(grid)
        for note in view["notes"]:
            for number, line in enumerate(plain(note, "yellow").wrap(self.console, max(20, self.console.width - 4))):
                self.console.print("    " * bool(number), line, sep="")
        for zone in view["zones"]:
            if self._is_hand(zone, seat) and zone["cards"]:
                self.say(f"Your {zone['name'].replace('_', ' ')}", "bold green")
                self.describe([card["name"] for card in zone["cards"]])

    def _is_hand(self, zone: JsonObject, seat: int | None) -> bool:
        """Whether it is the seat's own and hidden from its opponents. Such a zone is read out below the table."""
        is_own = zone["owner"] == seat and "team" not in zone
        return is_own and self.package.zones[zone["name"]].seen_by in ("owner", "team")

    def _is_in_a_row(self, zone: JsonObject, seat: int | None) -> bool:
        """Whether it goes in its owner's row. An ordered hand does too, since only the row gives places and hints."""
        return "team" not in zone and (self.package.zones[zone["name"]].ordered or not self._is_hand(zone, seat))

    def describe(self, names: Sequence[str]) -> None:
        """Cards with their fields and text. Those with nothing to read share lines."""
        counts = Counter(name for name in names if name in self.cards)
        grid = _grid()
        for name, count in counts.items():
            card = self.cards[name]
            grid.add_row(
                plain(f"  {name}" + f" x{count}" * (count > 1), "bold"),
                Text.assemble(plain(summary(self.game, card), "dim"), " ", plain(card.text)),
            )
        self.console.print(grid)

    def question(self, view: JsonObject, below_table: bool) -> None:
        question, options = view["question"], view["question"]["options"]
        if not question["picked"] or below_table:
            self._explain(options, self._on_screen(view) if below_table else set())
        picked = f" (so far: {', '.join(map(str, question['picked']))})" if question["picked"] else ""
        self.say(f"\n{question['prompt']}{picked}", "bold")
        if is_of_numbers([option["kind"] for option in options]):
            self.say("  Type " + join([option["label"] for option in options], "or"), "bold cyan")
            return
        lines = [
            Text.assemble((f"{number:>3} ", "bold cyan"), plain(option["label"]))
            for number, option in enumerate(options, 1)
        ]
        self.console.print(
            Columns(lines, column_first=True, padding=(0, 3)) if len(lines) > 6 else Text("\n").join(lines)
        )

    def _on_screen(self, view: JsonObject) -> set[str]:
        """The cards whose text the table has just shown."""
        notes = "\n".join(view["notes"])
        hand = {card["name"] for zone in view["zones"] if self._is_hand(zone, view["seat"]) for card in zone["cards"]}
        return hand | {name for name, card in self.cards.items() if name in notes and card.text and card.text in notes}

    def _explain(self, options: list[JsonObject], shown: set[str]) -> None:
        names = [
            target["value"] for option in options for target in option["targets"] if target["kind"] in ("card", "face")
        ]
        picking = options[0]["kind"] in ("card", "face")
        about = [
            name
            for name in dict.fromkeys(names)
            if name in self.cards and name not in shown and (picking or self.cards[name].text)
        ]
        if 0 < len(about) <= 2 * MOST_NAMED:
            self.say("Cards in your options", "bold")
            self.describe(about)

    def zone(self, zone: JsonObject, names: list[str]) -> None:
        """All that is known of one zone: any places and hints, and then its cards from the top."""
        owner = "" if zone["owner"] is None else f"{names[zone['owner']]}'s "
        if "team" in zone:
            owner = f"{join(names[zone['team'] :: self.package.teams])}'s "
        size = "not counted" if zone["count"] is None else f"{zone['count']} in all"
        self.say(f"{owner}{spaced(zone['name'])} ({size})", "bold")
        contents = Contents(self.package, names)
        placed = [contents.placed(card) for card in zone["cards"] if "position" in card]
        for line in (placed or (contents.from_the_top(zone) if contents.is_a_stack(zone) else [])) + hints_of(zone):
            self.say(f"  {line}")
        self.describe([card["name"] for card in reversed(zone["cards"]) if "pending" not in card])
