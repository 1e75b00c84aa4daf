"""Draws cards with their fields and text: in full, a line for each, or by name alone."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

from rich.text import Text

from ...api.game import Game
from ...authoring.listing import summary
from .fitting import Cut, Form, Part
from .lines import Lines, Pen, plain


class CardLists:
    def __init__(self, pen: Pen, game: Game) -> None:
        self._pen, self._game, self._cards = pen, game, {card.name: card for card in game.cards}

    def in_full(self, names: Sequence[str]) -> Lines:
        counts = self._counted(names)
        return self._pen.grid((Text("  ") + _title(name, counts), self._words(name)) for name in counts)

    def part(self, heading: Text, names: Sequence[str], in_options: Collection[str], must_name: bool) -> Part:
        """Without `must_name`, a card whose text is cut goes altogether."""
        pen, counts = self._pen, self._counted(names)

        def draw(described: Sequence[str], is_cropped: bool) -> Lines:
            named = [_title(name, counts) for name in counts if name not in described and must_name]
            lines = pen.wrap(Text.assemble(heading, ": ", Text(", ").join(named)), hang=2) if named else []
            if described and not named and must_name:
                lines = pen.wrap(heading)
            for name in described:
                row = Text.assemble(_title(name, counts), " ", self._words(name))
                lines += pen.crop(Text("  ") + row) if is_cropped else pen.wrap(row, indent=2, hang=2)
            return lines

        def briefly() -> Lines:
            """Fields without the text, where that saves lines."""
            rows = [
                _title(name, counts) + plain(f" {summary(self._game, self._cards[name])}".rstrip() * (name in wanted))
                for name in counts
                if must_name or name in wanted
            ]
            return pen.wrap(Text.assemble(heading, ": ", Text(", ").join(rows)), hang=2) if rows else []

        wanted = [name for name in counts if name in in_options]
        described = list(counts)
        forms = [
            Form(Cut.NONE, lambda: pen.wrap(heading) + self.in_full(names)),
            Form(Cut.LAYOUT, partial(draw, described, False)),
        ]
        for spare in [name for name in reversed(counts) if name not in wanted]:
            described = [name for name in described if name != spare]
            forms.append(Form(Cut.SPARE_TEXT, partial(draw, described, False), "table"))
        if wanted:
            forms.append(Form(Cut.LONG_TEXT, partial(draw, wanted, True), "table"))
            forms.append(Form(Cut.TEXT, lambda: min(briefly(), draw(wanted, True), key=len), "table"))
            forms.append(Form(Cut.TEXT, partial(draw, [], True), "table"))
        return forms

    def _counted(self, names: Sequence[str]) -> Counter[str]:
        return Counter(name for name in names if name in self._cards)

    def _words(self, name: str) -> Text:
        card = self._cards[name]
        return Text.assemble(plain(summary(self._game, card), "dim"), " ", plain(card.text))


def _title(name: str, counts: Counter[str]) -> Text:
    return Text.assemble(plain(name + f" x{counts[name]}" * (counts[name] > 1), "bold"))
