"""Draws one seat's view in a terminal. Everything that an author wrote goes through `plain`, so it stays text."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.rule import Rule
from rich.text import Text

from ...api.game import Game
from ...base.json_types import JsonObject
from ...base.text import join
from ...seats.logs import LogEntry
from .card_lists import CardLists
from .contents import MOST_NAMED, Contents, hints_of, spaced
from .exits import Board
from .fitting import Cut, Form, Part, fit, fixed
from .lines import Lines, Pen, plain
from .news import log_lines, news_part
from .notes import notes_part
from .rows import is_a_hand, rows_part

_MOST_IN_A_COLUMN = 6  # options, where there is room


def is_of_numbers(kinds: list[str]) -> bool:
    """Such options are typed as they are, since numbering them would make 1 mean 0."""
    return kinds[0] == "number"


def _cards_in_options(view: JsonObject) -> list[str]:
    options = view["question"]["options"] if view["question"] else []
    targets = [target for option in options for target in option["targets"]]
    return list(dict.fromkeys(target["value"] for target in targets if target["kind"] in ("card", "face")))


class Screen:
    def __init__(self, game: Game) -> None:
        self._pen = Pen()
        self._lists, self._look = CardLists(self._pen, game), game._program.look.look
        self.console, self.package = self._pen.console, game._program.package
        self.cards = {card.name: card for card in game.cards}
        self._greeting: Lines = []  # It shares the screen with the first question.

    def greet(self) -> None:
        about, advice = plain(self.package.about), plain("Type the number of an option, or `help`.", "dim")
        self._greeting = self._pen.wrap(about) + self._pen.wrap(advice)
        self._pen.print(self._greeting)

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(plain(text, style))

    def log(self, entries: Sequence[LogEntry], brief: bool = True) -> None:
        self._pen.print(log_lines(self._pen, entries, brief))

    def table(self, view: JsonObject) -> None:
        """All of it, with no question."""
        self._pen.print(fit(self._pen, self._table(view), None))

    def ask(
        self, view: JsonObject, news: Sequence[LogEntry], *, with_table: bool, above: Sequence[str], is_whole: bool
    ) -> None:
        """Unless `is_whole`, it is cut to the height of the terminal. What is `above` the news is never cut."""
        parts = [fixed(self._pen.wrap(plain(line, "dim"))) for line in above]
        parts.append(news_part(self._pen, news, view["seat"]))
        if with_table:
            parts += self._table(view)
        if with_table or not view["question"]["picked"]:
            parts += self._explain(view, self._on_screen(view) if with_table else set())
        parts.append(self._question(view["question"]))
        height = self._pen.height
        self._pen.print(fit(self._pen, parts, None if is_whole or height is None else height - len(self._greeting)))
        self._greeting = []

    def describe(self, names: Sequence[str]) -> None:
        """Cards with their fields and text."""
        self._pen.print(self._lists.in_full(names))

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

    def board(self, view: JsonObject) -> Board:
        return Board(self._look, self.cards, self._contents(view), view)

    def exits(self, board: Board, place: str) -> None:
        texts = [each.text for each in board.exits(place)] or ["There are none."]
        self._pen.print(self._pen.wrap(plain(f"Exits from {board.about(place)}", "bold"), hang=4) + self._ways(texts))

    def _contents(self, view: JsonObject) -> Contents:
        return Contents(self.package, [player["name"] for player in view["players"]])

    def _table(self, view: JsonObject) -> list[Part]:
        pen, contents, in_options = self._pen, self._contents(view), _cards_in_options(view)
        phases = " > ".join(phase for phase in view["phases"] if phase != "turn").replace("_", " ")
        moment = "the end" if view["result"] else f"{contents.names[view['current']]}'s turn"
        title = plain(f"{view['game']}: {moment}" + f" ({phases})" * bool(phases))
        exits, told = self._exits(view)
        parts = [
            fixed(pen.render(Rule(title, style="dim"))),
            rows_part(pen, view, contents, self._look),
            notes_part(pen, [note for note in view["notes"] if note not in told], view, self.cards, in_options),
            exits,
        ]
        for zone in view["zones"]:
            if is_a_hand(self.package, zone, view["seat"]) and zone["cards"]:
                heading, names = plain(f"Your {spaced(zone['name'])}", "bold green"), [c["name"] for c in zone["cards"]]
                parts.append(self._lists.part(heading, names, in_options, must_name=True))
        return parts

    def _exits(self, view: JsonObject) -> tuple[Part, list[str]]:
        """From where the seat's pawn is. It also gives any notes that it has taken in, to tell the exits only once."""
        board = self.board(view)
        place = board.place_of(view["seat"]) if view["question"] else None
        if place is None:
            return fixed([]), []
        exits = board.exits(place)
        told = board.notes_that_tell(exits)
        heading = self._pen.wrap(plain(f"You are in {place if told else board.about(place)}", "bold green"), hang=4)
        texts = told or [each.text for each in exits]

        def run_on() -> Lines:
            """The game's own notes make sense with no heading."""
            return heading * (not told) + self._pen.run_on(map(plain, texts), " " if told else " | ")

        whole = Form(Cut.NONE, lambda: heading + self._ways(texts))
        return [whole, Form(Cut.LONG_TEXT, run_on), Form(Cut.EXITS, lambda: heading, "table")], told

    def _ways(self, texts: Sequence[str]) -> Lines:
        return [line for text in texts for line in self._pen.wrap(plain(text), indent=2, hang=2)]

    def _on_screen(self, view: JsonObject) -> set[str]:
        """The cards whose text the table has."""
        notes, hands = "\n".join(view["notes"]), [z for z in view["zones"] if is_a_hand(self.package, z, view["seat"])]
        in_notes = {name for name, card in self.cards.items() if name in notes and card.text and card.text in notes}
        return in_notes | {card["name"] for zone in hands for card in zone["cards"]}

    def _explain(self, view: JsonObject, shown: set[str]) -> list[Part]:
        picking = view["question"]["options"][0]["kind"] in ("card", "face")
        about = [
            name
            for name in _cards_in_options(view)
            if name in self.cards and name not in shown and (picking or self.cards[name].text)
        ]
        if not 0 < len(about) <= 2 * MOST_NAMED:
            return []
        return [self._lists.part(plain("Cards in your options", "bold"), about, about, must_name=False)]

    def _question(self, question: JsonObject) -> Part:
        """Every form has every option."""
        pen, options = self._pen, question["options"]
        picked = f" (so far: {', '.join(map(str, question['picked']))})" if question["picked"] else ""
        prompt = pen.wrap(plain(f"{question['prompt']}{picked}", "bold"))
        if is_of_numbers([option["kind"] for option in options]):
            lines = pen.wrap(plain("Type " + join([option["label"] for option in options], "or"), "bold cyan"), 2)
            return [Form(Cut.NONE, lambda: [[], *prompt, *lines]), Form(Cut.SPACING, lambda: prompt + lines)]
        labels = [
            Text.assemble((f"{number:>3} ", "bold cyan"), plain(option["label"]))
            for number, option in enumerate(options, 1)
        ]

        def in_columns() -> Lines:
            return pen.render(Columns(labels, column_first=True, padding=(0, 3)))

        usual = in_columns() if len(labels) > _MOST_IN_A_COLUMN else pen.render(Text("\n").join(labels))
        return [
            Form(Cut.NONE, lambda: [[], *prompt, *usual]),
            Form(Cut.SPACING, lambda: prompt + usual),
            Form(Cut.LAYOUT, lambda: prompt + min(usual, in_columns(), key=len)),
            Form(Cut.LONG_TEXT, lambda: prompt + min(usual, in_columns(), pen.side_by_side(labels), key=len)),
        ]
