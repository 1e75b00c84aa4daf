"""Lays text out as lines of the terminal, so that they can be counted before they are printed."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.segment import Segment, SegmentLines
from rich.table import Table
from rich.text import Text

from ...base.text import printable

Lines = list[list[Segment]]

_NARROWEST = 20


def plain(text: str, style: str = "") -> Text:
    """Everything that an author wrote goes through this, so that it stays text."""
    return Text(printable(text), style)


class Pen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)

    @property
    def height(self) -> int | None:
        """How many lines there is room for above the one that is typed on. A file or a pipe has no limit."""
        return self.console.height - 1 if self.console.is_terminal else None

    def print(self, lines: Lines) -> None:
        self.console.print(SegmentLines(lines, new_lines=True), end="")

    def render(self, renderable: RenderableType) -> Lines:
        return self.console.render_lines(renderable, pad=False)

    def wrap(self, text: Text, indent: int = 0, hang: int = 0) -> Lines:
        """Lines after the first are indented by `hang` more."""
        lines = text.wrap(self.console, max(_NARROWEST, self.console.width - indent - hang))
        return [
            [Segment(" " * (indent + hang * bool(number))), *self._segments(line)] for number, line in enumerate(lines)
        ]

    def run_on(self, texts: Iterable[Text], between: str) -> Lines:
        """One paragraph, or nothing."""
        texts = list(texts)
        return self.wrap(Text(between).join(texts), hang=2) if texts else []

    def side_by_side(self, texts: Iterable[Text]) -> Lines:
        """As many to a line as will fit whole."""
        rows: list[Text] = []
        for text in texts:
            if rows and rows[-1].cell_len + 1 + text.cell_len <= self.console.width:
                rows[-1] = Text.assemble(rows[-1], " ", text)
            else:
                rows.append(text)
        return [line for row in rows for line in self.render(row)]

    def crop(self, text: Text) -> Lines:
        """One line, which ends in dots if there was more."""
        line = Text(" ").join(text.split("\n"))
        if line.cell_len > self.console.width:
            line.truncate(max(1, self.console.width - 3), overflow="crop")
            line.append("...")
        return [self._segments(line)]

    def grid(self, rows: Iterable[tuple[Text, Text]]) -> Lines:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(overflow="fold", max_width=30)
        grid.add_column(overflow="fold")
        for row in rows:
            grid.add_row(*row)
        return self.render(grid) if grid.row_count else []

    def _segments(self, line: Text) -> list[Segment]:
        """`Text.render` leaves out the style of the whole unless some part has one too, and `assemble` sees to that."""
        return list(Text.assemble(line).render(self.console))
