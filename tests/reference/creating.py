"""Creates cards and pending effects."""

from typing import NamedTuple

from junk_rules.base import limits
from junk_rules.model.declarations import CardDef
from tests.reference.origins import Origin
from tests.reference.table import Fault
from tests.reference.wording import label_of


class Postponed(NamedTuple):
    """What a pending effect will do."""

    routine: object
    captured: tuple


def create(table, you, count, face, target):
    return _add(table, count if isinstance(face, CardDef) else 0, face, target, Origin(you, is_created=True))


def create_copies(table, you, count, original, target):
    """A pending effect that has run or been countered leaves nothing to copy."""
    if original is None or (table.origin[original].is_pending and original not in table.postponed):
        return ()
    origin = table.origin[original]._replace(seat=you, zone=None, is_created=True)
    return _add(table, count, table.face[original], target, origin, table.postponed.get(original))


def create_pending(scope, node):
    table = scope.table
    target, you, this, *captured = scope.values([node.zone, node.you, node.this, *node.captured])
    face = label_of(table, node.label, scope.values(node.label.values))
    origin = Origin(you, is_created=True, is_pending=True, source=this)
    return _add(table, 1, face, target, origin, Postponed(table.model.pending[node], tuple(captured)))[0]


def _add(table, count, face, target, origin, postponed=None):
    """A number is never used again, even after `start over`."""
    cards = range(table.cards_numbered, table.cards_numbered + max(0, count))
    if cards and cards.stop - table.cards_of_every_game > limits.NEW_CARDS:
        most = f"{limits.NEW_CARDS:,} cards and pending effects"
        raise Fault(f"More than {most} were brought or created in one game. Is there a loop?")
    for card in cards:
        table.cards_numbered += 1
        table.printed[card], table.origin[card] = face, origin
        if postponed:
            table.postponed[card] = postponed
        table.bring_in(card, target)
    return tuple(cards)


def use_up(table, card):
    """For `run`. Gives what the pending effect does, or None if there is nothing to do."""
    if card is not None and not table.origin[card].is_pending:
        name = table.face[card].name
        raise Fault(f"{name} is a card, and not a pending effect. Test it with `.pending`, or run one of its fields.")
    if postponed := table.postponed.get(card):
        table.move(card, table.box)
    return postponed
