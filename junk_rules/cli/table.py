"""Draws one seat's view in a terminal. Everything that an author wrote goes through `plain`, so it stays text."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..api.game import Game
from ..authoring.listing import summary
from ..base.json_types import JsonObject
from ..base.text import join, printable
from ..seats.logs import LogEntry

_NAMED = 8  # A zone with more kinds of card than this shows its size and top card, unless it is a supply of piles.
_LOG_STYLES = {"turn": "bold", "action": "cyan", "say": "yellow", "roll": "yellow", "phase": "bold"}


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


class Screen:
    def __init__(self, game: Game) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.game, self.cards = game, {card.name: card for card in game.cards}
        self.variables = game._program.package.variables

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
                self._indented(entry.text, 2 * (entry.event != "turn"), _LOG_STYLES.get(entry.event, ""))

    def _indented(self, text: str, indent: int, style: str) -> None:
        for line in plain(text, style).wrap(self.console, max(20, self.console.width - indent)):
            self.console.print(" " * indent, line, sep="")

    def table(self, view: JsonObject) -> None:
        names, seat = [player["name"] for player in view["players"]], view["seat"]
        phases = " > ".join(phase for phase in view["phases"] if phase != "turn").replace("_", " ")
        moment = "the end" if view["result"] else f"{names[view['current']]}'s turn"
        self.console.rule(plain(f"{view['game']}: {moment}" + f" ({phases})" * bool(phases)), style="dim")
        grid = _grid()
        if shared := self._variables(view["variables"], names):
            grid.add_row(plain("Table", "bold"), plain(shared))
        for zone in view["zones"]:
            if zone["owner"] is None and (contents := self._contents(zone, names)):
                grid.add_row(plain(zone["name"].replace("_", " ").capitalize(), "bold"), plain(contents))
        for index, player in enumerate(view["players"]):
            zones = [zone for zone in view["zones"] if zone["owner"] == index and not self._is_hand(zone, seat)]
            parts = [self._variables(player["variables"], names)]
            parts += [
                f"{zone['name'].replace('_', ' ')}: {text}" for zone in zones if (text := self._contents(zone, names))
            ]
            title = player["name"] + " (you)" * (index == seat) + " (out)" * (not player["playing"])
            grid.add_row(
                plain(title, "bold green" if index == seat else "bold"), plain(" | ".join(filter(None, parts)))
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
        return zone["owner"] == seat and self.game._program.package.zones[zone["name"]].seen_by == "owner"

    def _value(self, name: str, value: Any, names: list[str]) -> str:
        kind, items = self.variables[name].kind, value if isinstance(value, list) else [value]
        shown = [names[item] if (kind.item or kind).base == "player" else str(item) for item in items]
        return name.replace("_", " ") + ("" if value is True else f" {', '.join(shown)}")

    def _variables(self, values: JsonObject, names: list[str]) -> str:
        """Empty ones are left out, but for numbers that last."""
        return ", ".join(
            self._value(name, value, names)
            for name, value in values.items()
            if self.variables[name].shown and (value or (type(value) is int and not self._is_idle(name)))
        )

    def _is_idle(self, name: str) -> bool:
        variable = self.variables[name]
        return variable.kind.base == "number" and variable.resets is not None

    def _card(self, card: JsonObject, names: list[str]) -> str:
        extras = [self._variables(card.get("variables", {}), names)]
        extras += [self._contents(zone, names) for zone in card.get("attached", ())]
        return f"{card['name']} [{'; '.join(filter(None, extras))}]" if any(extras) else str(card["name"])

    def _contents(self, zone: JsonObject, names: list[str]) -> str:
        if not zone["shown"] or zone["count"] == 0:
            return ""
        kinds = Counter(self._card(card, names) for card in zone["cards"])
        listed = ", ".join(name if count == 1 else f"{name} x{count}" for name, count in kinds.items())
        size = "face down" if zone["count"] is None else f"{zone['count']} card{'s' * (zone['count'] != 1)}"
        definition = self.game._program.package.zones[zone["name"]]
        if definition.seen_by != "everyone":
            return f"{size} (known: {listed})" if 0 < len(kinds) <= _NAMED else size
        is_discards = any(other.refill_from == definition.name for other in self.game._program.package.zones.values())
        in_piles = zone["count"] > 3 * len(kinds)
        if len(kinds) > 2 and (
            is_discards or (len(kinds) > _NAMED * (1 + (zone["owner"] is not None)) and not in_piles)
        ):
            return f"{size}, {self._card(zone['cards'][-1], names)} on top"
        return listed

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
        if 0 < len(about) <= 2 * _NAMED:
            self.say("Cards in your options", "bold")
            self.describe(about)

    def zone(self, zone: JsonObject, names: list[str]) -> None:
        """All that is known of one zone, top card first."""
        owner = "" if zone["owner"] is None else f"{names[zone['owner']]}'s "
        size = "not counted" if zone["count"] is None else f"{zone['count']} in all"
        self.say(f"{owner}{zone['name'].replace('_', ' ')} ({size})", "bold")
        self.describe([card["name"] for card in reversed(zone["cards"])])
