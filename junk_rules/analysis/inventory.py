"""What code a game has, and what stands in each piece of it. The other analyses start from this one walk."""

from collections.abc import Iterator

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Model, Routine
from ..model.symbols import Window
from ..model.walk import Node, contents, walk


class Inventory:
    def __init__(self, model: Model) -> None:
        self.nodes: dict[Routine, list[Node]] = {}  # of every routine, lasting rules among them
        self.calls: dict[Routine, set[expr.Event]] = {}  # what each does itself, as a statement or under `supposing`
        self.offered: set[Window] = set()
        self.asks_at_once = self.gives_hints = False
        routines = model.routines()
        for routine in routines:
            self.nodes[routine] = nodes = list(walk(contents(routine)))
            self.calls[routine] = calls = set()
            for node in nodes:
                if isinstance(node, (stmt.Do, expr.Supposing)):
                    calls.add(node.call.event)
                elif isinstance(node, stmt.Lasting):
                    routines += node.rules
                elif isinstance(node, stmt.Offer):
                    self.offered.update(model.with_included(node.windows))
                elif isinstance(node, stmt.AtOnce):
                    self.asks_at_once = True
                elif isinstance(node, stmt.RevealWhether):
                    self.gives_hints = True
        self.called = {event for calls in self.calls.values() for event in calls}

    def rules(self) -> Iterator[stmt.Rule]:
        return (routine for routine in self.nodes if isinstance(routine, stmt.Rule))
