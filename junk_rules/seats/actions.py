"""Puts an action into words for one seat's log.

It is told once it has run to its first choice, by when a card that was played from a hand has been seen.
"""

from collections.abc import Sequence

from ..base.json_types import JsonObject
from ..engine import journal
from ..engine.program import Site
from ..engine.questions import Move
from ..engine.wording import face_name, fill, placed_card, plain, seen
from ..model.kinds import NONE, TEXT
from .knowledge import Knowledge


def as_a_cause(knowledge: Knowledge, names: Sequence[str], card: int) -> JsonObject | None:
    """Only a card that the seat can name and point to. Under `secretly:` it would tell who takes part."""
    ref = None if card == NONE or card in knowledge.pools or knowledge.is_secret else knowledge.ref_of(card)
    return {"name": face_name(knowledge.layout, names, knowledge.face[card]), "ref": ref} if ref else None


class UntoldAction:
    def __init__(self, entry: int, move: Move, site: Site, knowledge: Knowledge, names: Sequence[str]) -> None:
        self.entry = entry  # the one that is kept free for it
        self._move, self._site, self._knowledge, self._names = move, site, knowledge, names
        self._values = [*move.targets(site), *move.captions]
        pairs = zip(site.kinds, self._values, strict=True)
        cards = [card for kind, card in pairs if kind.base == "card" and isinstance(card, int)]
        # By card in its label. A face and a ref are filled in once the seat has one. A position stays as it was.
        self._faces = {card: knowledge.face_of(card) for card in cards}
        self._refs = {card: knowledge.ref_of(card) for card in cards}
        self._positions = {card: knowledge.position(card) for card in cards}
        self._cause, self._is_secret = as_a_cause(knowledge, names, move.card), knowledge.is_secret

    def notice(self, record: journal.Record) -> None:
        """The seat's knowledge has taken the record in."""
        knowledge, refs = self._knowledge, self._refs
        self._faces.update([(card, knowledge.face[card]) for card in self._faces if card not in knowledge.pools])
        for card in [card for card, ref in refs.items() if ref is None]:
            if isinstance(record, journal.Shown) and card in record.cards and record.is_for(knowledge.seat):
                refs[card] = knowledge.refs.of.get(card)
            for moved in journal.moves_in(record):
                if card in moved.cards:
                    refs[card] = knowledge.ref_in_move(card, moved.source, moved.target)

    def told(self) -> tuple[str, JsonObject]:
        """The text of its entry, and the `args`."""
        move, site, faces, layout = self._move, self._site, self._faces, self._knowledge.layout
        values = [
            seen(layout, kind, value, lambda card: faces.get(card, self._knowledge.face_of(card)))
            for kind, value in zip(site.kinds, self._values, strict=True)
        ]
        count, refs = len(site.targets), list[int | None]()
        targets = [plain(layout, kind, value) for kind, value in zip(site.kinds, values[:count], strict=False)]
        if any(face != NONE and layout.faces[face].card is None for face in faces.values()):
            # The label's other values may have come from the card that this seat has not seen.
            site = site._replace(kinds=site.kinds[:count] + (TEXT,) * len(move.captions))
            values[count:] = ["?"] * len(move.captions)
        for index, target in enumerate(move.targets(site)):
            card = target if site.kinds[index].base == "card" and isinstance(target, int) else None
            refs.append(None if card is None else self._refs[card])
            if card is not None and self._positions[card]:
                site = site._replace(kinds=(*site.kinds[:index], TEXT, *site.kinds[index + 1 :]))
                values[index] = placed_card(layout, self._names, faces[card], self._positions[card])
        label = fill(layout, self._names, site, values)
        args = {"player": move.seat, "label": label, "targets": targets, "refs": refs}
        return f"{self._names[move.seat]}: {label}", args | {"cause": self._cause or self._card_seen_since()}

    def _card_seen_since(self) -> JsonObject | None:
        """The cause of an action that a card gave from a hand."""
        card, layout = self._move.card, self._knowledge.layout
        if self._is_secret or not self._refs.get(card) or not layout.faces[self._faces[card]].card:
            return None
        return {"name": face_name(layout, self._names, self._faces[card]), "ref": self._refs[card]}
