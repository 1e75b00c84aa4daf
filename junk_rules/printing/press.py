"""Takes chosen cards and boards through to a PDF or to pictures: first the proofs, and then the real thing."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, get_args

from ..base.diagnostics import Reporter
from ..base.errors import UsageError
from ..base.limits import PRINTED_CARDS
from ..model.declarations import CardDef
from .boards import Board
from .choosing import Choice
from .edition import Edition
from .fonts import gather_fonts
from .pages import Kind, Page, Sheets, board_size, page_for, pages_of_a_board, pages_of_cards
from .png_files import write_pngs
from .proofs import Proof, add_pictures, report_characters, report_overflows, report_spacing
from .sizes import Size
from .typesetter import Typesetter


class Style(NamedTuple):
    saves_ink: bool = False
    fonts: Sequence[str] = ()
    template: Path | None = None


class Press:
    """Get one from `press_for`."""

    def __init__(self, edition: Edition, choice: Choice, sheets: Sheets, style: Style, folder: Path) -> None:
        self._edition, self._choice, self._sheets = edition, choice, sheets
        # Cards with one back stay together, since they mostly make one deck.
        self._backs = [*dict.fromkeys(card.back for card in choice.copies)]
        self._cards = sorted(choice.copies, key=lambda card: self._backs.index(card.back))
        self._proofs = [
            *(self._front(number, card) for number, card in enumerate(self._cards)),
            *(self._back(number, name) for number, name in enumerate(self._backs) if sheets.has_backs),
            *(self._board(number, board) for number, board in enumerate(choice.boards)),
        ]
        job = {kind: [proof.data for proof in self._proofs if proof.kind == kind] for kind in get_args(Kind)}
        setup = {"game": edition.package.name, "save_ink": style.saves_ink, "is_plain": edition.is_plain}
        fonts = gather_fonts(style.fonts, edition.layers, folder / "fonts")
        self.typesetter = Typesetter(folder, fonts, style.template, job | setup | {"size": sheets.card})

    def _alone(self, kind: Kind, number: int, size: Size) -> Page:
        return page_for(kind, number, size, self._sheets.bleed, is_bleed_seen=True)

    def _front(self, number: int, card: CardDef) -> Proof:
        return Proof(self._alone("front", number, self._sheets.card), card.name, self._edition.face(card), [card])

    def _back(self, number: int, name: str) -> Proof:
        back, first = self._edition.back(name), next(card for card in self._cards if card.back == name)
        return Proof(self._alone("back", number, self._sheets.card), f"the back {back['name']}", back, [first])

    def _board(self, number: int, board: Board) -> Proof:
        page = self._alone("board", number, board_size(board))
        return Proof(page, f"the board {board.name}", board.drawing, board.cards)

    def proofread(self, reporter: Reporter) -> None:
        """This must come first. After an error, nothing may be printed."""
        add_pictures(self._edition, self._proofs, self.typesetter, reporter)
        for board in self._choice.boards:
            report_spacing(board, reporter)
        if not reporter.errors:
            report_overflows(self._edition, self._proofs, self.typesetter, reporter)
            report_characters(self._edition, self._proofs, self.typesetter, reporter)

    def pages(self) -> list[Page]:
        if (total := sum(self._choice.copies.values())) > PRINTED_CARDS:
            raise UsageError(
                f"That is {total:,} cards, and one PDF can have {PRINTED_CARDS:,}. Try --copies 1, or --only."
            )
        cards = []
        for front, card in enumerate(self._cards):
            cards += [(front, self._backs.index(card.back))] * self._choice.copies[card]
        pages = list(pages_of_cards(cards, self._sheets)) if cards else []
        for number, board in enumerate(self._choice.boards):
            pages += pages_of_a_board(number, board, self._sheets)
        return pages

    def write_pictures(self, folder: Path) -> int:
        """Gives how many."""
        titles = [f"{'' if proof.kind == 'front' else proof.kind} {proof.data['name']}" for proof in self._proofs]
        write_pngs(folder, titles, self.typesetter.pngs([proof.page for proof in self._proofs]))
        return len(titles)


@contextmanager
def press_for(edition: Edition, choice: Choice, sheets: Sheets, style: Style) -> Iterator[Press]:
    with tempfile.TemporaryDirectory(prefix="junk-rules-") as folder:
        yield Press(edition, choice, sheets, style, Path(folder))
