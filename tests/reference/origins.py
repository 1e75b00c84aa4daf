"""Which cards a game has, and where each came from."""

from functools import cache
from typing import NamedTuple

from junk_rules.base.text import fold
from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.model.vocabulary import OF_PROVENANCE, Operation
from junk_rules.model.walk import contents, walk


class Origin(NamedTuple):
    seat: int | None = None  # who brought it, created it or started with it
    zone: object = None  # the ZoneDef that it starts in, or None if it was created
    is_created: bool = False
    is_pending: bool = False
    source: int | None = None  # of a pending effect


def starting_cards(package, decks):
    """The face and the origin of each card, by its number.

    The cards of every game come first, in the order of the files and as if every seat were taken. Then come each
    seat's own.
    """
    cards = []
    for card in package.cards.values():
        zone = package.zones[card.starts_in]
        holders = package.teams if zone.by_team else package.player_counts[-1]
        for seat in range(holders) if zone.owner == "player" else [None]:
            cards += [(card, Origin(seat, zone))] * (0 if zone.brought else card.copies)
    for seat, deck in enumerate(decks):
        for zone, name, copies in deck.entries:
            cards += [(package.cards[fold(name)], Origin(seat, package.zones[zone]))] * copies
    return cards


@cache
def _all_nodes(model):
    routines, nodes = model.routines(), []
    for routine in routines:
        found = list(walk(contents(routine)))
        routines += [rule for node in found if isinstance(node, stmt.Lasting) for rule in node.rules]
        nodes += found
    return nodes


def _does(model, operation):
    return any(isinstance(node, stmt.Do) and node.call.event is operation for node in _all_nodes(model))


@cache
def minds_origins(model):
    """Whether the game brings cards, creates them, or asks where they came from. Only then does that set one apart."""
    asks = any(isinstance(node, expr.ReadProperty) and node.property in OF_PROVENANCE for node in _all_nodes(model))
    creates = model.pending or _does(model, Operation.CREATE) or _does(model, Operation.CREATE_COPIES)
    return bool(asks or creates or model.package.brought_zones)


@cache
def possible_faces(model):
    """A card with no copies counts only if the game creates cards from their faces."""
    return [card for card in model.package.cards.values() if card.copies or _does(model, Operation.CREATE)]
