"""Which cards a game may come to have, beyond those that it is laid out with."""

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Model
from ..model.vocabulary import OF_PROVENANCE, Operation
from ..model.walk import Node
from .inventory import Inventory

_CREATING = frozenset([Operation.CREATE, Operation.CREATE_COPIES])


class Creation:
    def __init__(self, model: Model, inventory: Inventory) -> None:
        nodes = [node for each in inventory.nodes.values() for node in each]
        calls = [node.call for node in nodes if type(node) is stmt.Do and node.call.event is Operation.CREATE]
        self.creates = bool(model.pending or _CREATING & inventory.called)
        # Whether the game must keep track of where each card came from.
        self.is_open_ended = self.creates or bool(model.package.brought_zones) or any(map(_reads_provenance, nodes))
        self.always_names_the_face = all(map(names_the_face, calls))
        # The cards that can be in a game. The others are in no game, or an expansion has removed them.
        self.cards = [card for card in model.package.cards.values() if card.copies or (calls and not card.is_removed)]


def _reads_provenance(node: Node) -> bool:
    return type(node) is stmt.RunPending or (type(node) is expr.ReadProperty and node.property in OF_PROVENANCE)


def names_the_face(call: expr.Call) -> bool:
    """If so, everyone knows what is created, even in a hidden zone."""
    return isinstance(call.arguments[1], expr.NamedFace)
