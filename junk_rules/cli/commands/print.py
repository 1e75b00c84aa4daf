"""`junk-rules print`."""

import os
from argparse import Namespace
from pathlib import Path

from ...api.writing import obstacle, write
from ...base.errors import UsageError
from ...base.extras import need_extra
from ...base.text import counted, join
from ...printing.choosing import Choice
from ...printing.pages import Sheets
from ...printing.sizes import A_PAGE_FOR_EACH_CARD, BLEED, CARD_SIZES, PAPER_SIZES, read_offset, read_size
from ..common import say
from ..print_choice import choose
from ..publishing import new_reporter, tell_outcome, tell_warnings


def run(args: Namespace) -> int:
    need_extra("print", "`junk-rules print`")
    from ...printing.press import Style, press_for

    is_a_pdf = _is_a_pdf(args.to)
    sheets = _sheets(args, is_a_pdf)
    if args.template is not None and not os.path.isfile(args.template):
        raise UsageError(f"There is no file called {args.template}. `junk-rules new template NAME` writes one.")
    style = Style(args.save_ink, args.fonts, args.template and Path(args.template))
    edition, choice, notes = choose(args, counts_copies=is_a_pdf)
    if choice.is_empty:
        say("\n".join([f"No card is new or looks different since {args.since}, so nothing was written.", *notes]))
        return 0
    with press_for(edition, choice, sheets, style) as press:
        pages = press.pages() if is_a_pdf else []
        reporter = new_reporter()
        press.proofread(reporter)
        warnings = tell_warnings(reporter, args)
        if is_a_pdf:
            write(args.to, press.typesetter.pdf(pages), make_folders=True)
            summary = f"{_contents(choice, sum(choice.copies.values()), sheets)}, on {counted(len(pages), 'page')}"
        else:
            pictures = press.write_pictures(Path(args.to))
            summary = f"{_contents(choice, len(choice.copies), sheets)}, as {counted(pictures, 'picture')}"
    for warning in press.typesetter.warnings:
        say(f"{warning}\n")
    status = tell_outcome(f"Wrote {args.to}: {summary}.", [*warnings, *press.typesetter.warnings], args)
    for note in notes + _how_to_print(sheets, choice):
        say(note)
    return status


def _contents(choice: Choice, cards: int, sheets: Sheets) -> str:
    of_cards = f"{counted(cards, 'card')} of {sheets.card}" + " with backs" * sheets.has_backs
    return join([of_cards] * bool(cards) + [counted(len(choice.boards), "board")] * bool(choice.boards))


def _how_to_print(sheets: Sheets, choice: Choice) -> list[str]:
    if not (sheets.paper and sheets.has_backs and choice.copies):
        return []
    return ["Print on both sides, flipping on the long edge."]


def _is_a_pdf(target: str) -> bool:
    """Anything else is a folder for pictures."""
    suffix = Path(target).suffix.lower()
    if os.path.isdir(target) or target.endswith(("/", os.sep)):
        return False
    if suffix == ".pdf":
        if os.path.exists(target) and (reason := obstacle(target)):
            raise UsageError(f"{target} cannot be written: {reason}.")
        return True
    if not target or os.path.lexists(target) or suffix[1:].isalpha():
        raise UsageError(f"--to takes a .pdf file, or a folder for a PNG of each card, and `{target}` is neither.")
    return False


def _sheets(args: Namespace, is_a_pdf: bool) -> Sheets:
    of_sheets = {"--paper": args.paper, "--offset": args.offset, "--copies": args.copies}
    if not is_a_pdf and (flag := next((flag for flag, value in of_sheets.items() if value is not None), None)):
        raise UsageError(f"{flag} is for a PDF. A folder gets one picture of each card.")
    is_one_to_a_page = not is_a_pdf or (args.paper or "").strip().lower() == A_PAGE_FOR_EACH_CARD
    if is_one_to_a_page and args.offset is not None:
        raise UsageError("--offset is for sheets of cards, and not for `--paper card`.")
    return Sheets(
        card=read_size(args.size, CARD_SIZES, "--size"),
        paper=None if is_one_to_a_page else read_size(args.paper or "a4", PAPER_SIZES, "--paper"),
        bleed=BLEED * args.bleed,
        has_marks=not args.no_marks,
        has_backs=args.backs or args.offset is not None,
        offset=(0, 0) if args.offset is None else read_offset(args.offset),
    )
