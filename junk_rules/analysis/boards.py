"""Warnings about a look whose board could not be drawn."""

from ..base.diagnostics import Reporter
from ..model.declarations import CardDef
from .facts import Facts


def warn_of_a_broken_board(facts: Facts, reporter: Reporter) -> None:
    package = facts.model.package
    board, at = package.look.map, package.look.map_at
    has_a_zone = any(each.get("lie") == "map" for each in package.look.zones.values())
    if board and has_a_zone:
        # An expansion may be older than its game's board, so its places are not held to it.
        places = [card for card in package.cards.values() if card.copies and package.is_a(card.type, board.places)]
        _warn_of_spots([card for card in places if (at and card.at.layer <= at.layer) or card.x is not None], reporter)
    elif board and at:
        hint = "Under `zones`, give `lie: map` to the zone that the places lie in during play."
        reporter.add(at, "broken-board", "No zone lies as this map.", hint)
    elif has_a_zone and at:
        hint = "Add `map:` under `look:`, with the type of its `places`."
        reporter.add(at, "broken-board", "A zone lies as a map, and nothing says which cards make one.", hint)


def _warn_of_spots(places: list[CardDef], reporter: Reporter) -> None:
    """Places that start in different zones may be those of different boards."""
    if lost := [card for card in places if card.x is None or card.y is None]:
        others = f" So do {len(lost) - 1:,} more." if len(lost) > 1 else ""
        message = f"{lost[0].name} is a place on the map, and lacks an `x` or a `y`.{others}"
        reporter.add_for_first([card.at for card in lost], "broken-board", message, "Give it both, as whole numbers.")
    taken: dict[object, CardDef] = {}
    for card in (card for card in places if card.x is not None and card.y is not None):
        if (first := taken.setdefault((card.starts_in, card.x, card.y), card)) is not card:
            message = f"{card.name} lies on the same spot as {first.name}."
            reporter.add(card.places["x"], "broken-board", message, "Give it another `x` or `y`.")
