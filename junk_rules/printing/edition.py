"""One version of a game, as it goes on paper. A face is all that a template is told of a card."""

from collections.abc import Iterator
from functools import cached_property

from ..api.cards import describe_card
from ..api.loading import Built
from ..base.diagnostics import Snippet
from ..base.json_types import JsonObject
from ..model.declarations import ACTIVE, CardDef
from ..model.icons import ICONS
from ..model.look import label_for
from .values import PrintedValues


class Edition:
    """`built` must be for paper."""

    def __init__(self, built: Built) -> None:
        self.layers, self.package, self.look = built.layers, built.program.package, built.program.look.look
        self.cards_in_use = built.program.layout.cards_in_use
        # A board has no room for words, so a place or a link that has some gets a card as well.
        self.cards = [card for card in self.cards_in_use if not self.package.is_scenery(card) or self.says_more(card)]
        self._values, self._faces = PrintedValues(built), dict[CardDef, JsonObject]()

    def face(self, card: CardDef) -> JsonObject:
        """docs/printing.md lists its keys. Here its `art` is still the name that the author gave."""
        if card not in self._faces:
            described, of_its_type = describe_card(self.package, card), self.look.types[card.type]
            values = self._values.of(card)
            self._faces[card] = {
                "name": card.name,
                "type": card.type,
                "type_label": of_its_type.label,
                "icon": of_its_type.icon,
                "colour": next((value["colour"] for value in values if value["colour"]), of_its_type.colour),
                "art": card.art or None,
                "values": values,
                "text": card.text or self.rules_of(card),
                "shows_rules": not card.text,
                "flavor": card.flavor,
                "fields": dict(described.fields),
                "extra": dict(card.extra),
            }
        return self._faces[card]

    def back(self, name: str) -> JsonObject:
        return {"name": name or self.package.name, "colour": self.look.backs[name]}

    def rules_of(self, card: CardDef) -> str:
        """Its own formulas, effects and rules, as they are written. Those of the game's types are in its rulebook."""
        lines = []
        for name, code in card.values.items():
            is_code = name == ACTIVE or self.package.types[card.type].fields[name] != "value"
            key = "active_if" if name == ACTIVE else name
            if is_code and isinstance(code, Snippet) and (key in card.own_keys or code.source.layer > 0):
                first, *more = code.text.strip().split("\n")
                label = f"{label_for(key)}:"
                lines += [label, *(f"  {line}" for line in (first, *more))] if more else [f"{label} {first}"]
        return "\n".join([*lines, card.rules.text.strip() if card.rules else ""]).strip()

    def says_more(self, card: CardDef) -> bool:
        """Than its name and its values."""
        return bool(card.art or card.text or card.flavor or self.rules_of(card))

    @cached_property
    def is_plain(self) -> bool:
        """Whether no card has anything to read, as in a common deck."""
        return not any(map(self.says_more, self.cards))


def pictures_in(drawn: JsonObject) -> Iterator[str]:
    """The names of the package's pictures that a face or a board's drawing uses."""
    yield from (drawn[key] for key in ("art", "icon") if drawn.get(key) and drawn[key] not in ICONS)
    for key in ("values", "places", "links", "legend"):
        for part in drawn.get(key, ()):
            yield from pictures_in(part)
