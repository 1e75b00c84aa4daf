"""Draws each card, back and board once, and reports by card whatever would not come out as it is written."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, NamedTuple

from ..base.diagnostics import Reporter, Span
from ..base.json_types import JsonObject
from ..base.text import first_few, join
from ..model.declarations import CardDef
from ..packages.encodings import glance
from ..packages.pictures import Wanted, art_of, find_or_report, find_picture, icons_of
from .boards import Board
from .edition import Edition, pictures_in
from .pages import Kind, Page
from .typesetter import UNPRINTABLE, Typesetter

_MOST_CHARACTERS_NAMED = 8
_TOO_NEAR, _TOO_FAR = 2.5, 8  # times nearer or farther than places usually are
_KEYS = ("name", "text", "flavor")  # of both a face and a card
_NOT_DRAWN = ("art", "icon", "type", "fields", "extra")  # as text, by the usual template


class Proof(NamedTuple):
    page: Page
    title: str  # such as "Kite", or "the back Door"
    data: JsonObject  # what the template is given
    cards: Sequence[CardDef]  # a card itself, the first with a back, or a board's places and links

    @property
    def kind(self) -> Kind:
        return self.page.pieces[0].kind

    def place_of(self, key: str) -> Span:
        return self.cards[0].places.get(key, self.cards[0].at)

    def by_card(self, edition: Edition) -> list["Proof"]:
        """A board is taken apart, so that a fault is laid at the place or the link that has it."""
        if self.kind != "board":
            return [self]
        own = self._replace(data={"name": self.data["name"], "legend": self.data["legend"]})
        return [own, *(Proof(self.page, card.name, _on_a_board(edition, card), [card]) for card in self.cards)]


def _on_a_board(edition: Edition, card: CardDef) -> JsonObject:
    return {"name": card.name, "values": edition.face(card)["values"]}


def add_pictures(edition: Edition, proofs: Sequence[Proof], typesetter: Typesetter, reporter: Reporter) -> None:
    used = {name for proof in proofs for name in pictures_in(proof.data)}
    wanted = [art_of(proof.cards[0]) for proof in proofs if proof.data.get("art")]
    faults: dict[str, str | None] = {}
    for each in [*wanted, *(icon for icon in icons_of(edition.package) if icon.name in used)]:
        if path := find_or_report(edition.layers, each, reporter):
            if each.name not in faults:
                faults[each.name] = typesetter.add_picture(each.name, path)
            if fault := faults[each.name]:
                _report_unreadable(each, fault, reporter)


def _report_unreadable(picture: Wanted, fault: str, reporter: Reporter) -> None:
    message = f"{picture.what}, `{picture.name}`, cannot be read: {fault.splitlines()[0][:200]}."
    reporter.add(picture.at, "missing-art", message, "Save it again as a PNG or a JPEG.")


def report_overflows(edition: Edition, proofs: Sequence[Proof], typesetter: Typesetter, reporter: Reporter) -> None:
    for found in typesetter.overflows([proof.page for proof in proofs]):
        proof, what = proofs[found["page"] - 1], str(found["what"])
        if found["place"]:
            proof = next((each for each in proof.by_card(edition) if each.title == found["place"]), proof)
        key = next((key for key in (what, "text", "rules", "flavor") if key in proof.cards[0].places), "name")
        even = f", even at {found['smallest']:g} points," if found["smallest"] else ""
        message = f"The {what} of {proof.title} does not fit{even} and is cut off."
        hint = "Shorten it." if proof.kind == "board" else "Shorten it, or print with a larger --size."
        reporter.add(proof.place_of(key), "does-not-fit", message, hint)


def report_spacing(board: Board, reporter: Reporter) -> None:
    """A slip in one place's `x` or `y` changes the scale of the whole board."""
    places = board.cards[: len(board.drawing["places"])]
    spots = {card: (card.x, card.y) for card in places if card.x is not None and card.y is not None}
    if len(spots) < 3:
        return

    def nearest_to(card: CardDef) -> CardDef:
        others = (other for other in spots if other is not card)
        return min(others, key=lambda other: math.dist(spots[other], spots[card]))

    neighbours = {card: nearest_to(card) for card in spots}
    gaps = {card: math.dist(spots[card], spots[other]) for card, other in neighbours.items()}
    usual = median(gaps.values())
    hint = f"Most places are about {usual:.0f} from the next. Check its `x` and `y`."
    for card, other in neighbours.items():
        is_the_later = (card.at.layer, places.index(card)) > (other.at.layer, places.index(other))
        if gaps[card] < usual / _TOO_NEAR and is_the_later:
            message = f"{card.name} is so near to {other.name} that they overlap, or the board is drawn very large."
            reporter.add(card.places["x"], "broken-board", message, hint)
        elif gaps[card] > usual * _TOO_FAR:
            message = f"{card.name} lies far from every other place, so the board is mostly empty."
            reporter.add(card.places["x"], "broken-board", message, hint)


def report_characters(edition: Edition, proofs: Sequence[Proof], typesetter: Typesetter, reporter: Reporter) -> None:
    missing = typesetter.characters_without_a_font([proof.page for proof in proofs])
    unplaced = dict.fromkeys(missing)
    for proof in (each for whole in proofs for each in whole.by_card(edition)):
        drawn = "\n".join(_texts({key: value for key, value in proof.data.items() if key not in _NOT_DRAWN}))
        found = [each for each in missing if each in drawn] + [*dict.fromkeys(UNPRINTABLE.findall(drawn))]
        if found:
            key = next((key for key in _KEYS if any(each in proof.data.get(key, "") for each in found)), "name")
            _report_missing(proof.place_of(key), proof.title, found, reporter)
            unplaced = {each: None for each in unplaced if each not in found}
    # The rest are drawn by an author's template, or stand in a picture.
    wider = [
        (proof, "\n".join([*_texts(proof.data), _words_in_its_art(edition, proof)])) for proof in proofs if unplaced
    ]
    for proof, text in wider:
        if found := [each for each in unplaced if each in text]:
            _report_missing(proof.place_of("name"), proof.title, found, reporter)
    if rest := [each for each in unplaced if not any(each in text for _, text in wider)]:
        _report_missing(edition.package.at, "the template or a picture", rest, reporter)


def _words_in_its_art(edition: Edition, proof: Proof) -> str:
    path = find_picture(edition.layers, proof.data.get("art") or "")
    return glance(path).text if path and path.suffix.lower() == ".svg" else ""


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


def _report_missing(at: Span, title: str, characters: list[str], reporter: Reporter) -> None:
    named = first_few([_named(each) for each in characters], _MOST_CHARACTERS_NAMED)
    hint = "Put a font that has them in a folder fonts/ of the game or the expansion. Until then, each prints as a box."
    if all(map(UNPRINTABLE.fullmatch, characters)):
        hint = "Such characters come in with pasted text, and cannot be seen. Type that part again."
    reporter.add(at, "missing-character", f"No font has {join(named, 'or')}, in {title}.", hint)


def _named(characters: str) -> str:
    """A letter with its accents counts as one."""
    codes = " ".join(f"U+{ord(each):04X}" for each in characters)
    return codes if unicodedata.category(characters[0]).startswith("C") else f"{characters} ({codes})"
