"""Which phrases may pause: stop in the middle to ask a player, or to unwind Python's stack in a long chain."""

from typing import assert_never

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Model, Routine
from ..model.symbols import Phrase
from ..model.walk import Node
from .inventory import Inventory
from .listeners import Listeners

# Phrases that never pause call each other on Python's own stack, at most this deep. Any that start a longer chain, or
# that use themselves, are taken to pause.
_DEEPEST_CHAIN = 8


class Pauses:
    def __init__(self, model: Model, inventory: Inventory, listeners: Listeners) -> None:
        self._inventory, self._listeners = inventory, listeners
        self._never_pause: set[Phrase] = set()
        calls = {
            phrase: inventory.calls[body]
            for phrase, body in model.phrases.items()
            if not any(map(pauses_by_itself, inventory.nodes[body]))
        }
        # Each round admits the phrases that call only those admitted before, so round n admits chains n deep.
        for _ in range(_DEEPEST_CHAIN):
            self._never_pause |= {phrase for phrase, events in calls.items() if not any(map(self.event, events))}

    def body(self, phrase: Phrase) -> bool:
        """Whether the phrase's own statements may pause."""
        return phrase not in self._never_pause

    def routine(self, routine: Routine) -> bool:
        nodes, calls = self._inventory.nodes[routine], self._inventory.calls[routine]
        return any(map(self.event, calls)) or any(map(pauses_by_itself, nodes))

    def event(self, event: expr.Event) -> bool:
        """Whether doing it may pause, counting the rules that listen to it."""
        return self._listeners.hear(event) or (isinstance(event, Phrase) and self.body(event))


def pauses_by_itself(node: Node) -> bool:
    """Whether it may pause, whatever it holds and whichever phrase it calls."""
    if isinstance(node, expr.Value):
        return False
    match node:
        case stmt.ChooseOne() | stmt.ChooseSeveral() | stmt.Menu() | stmt.May() | stmt.Offer() | stmt.AtOnce():
            return True
        case stmt.Run() | stmt.RunPending() | stmt.InPhase():
            return True  # They run code that only the game in progress can name.
        case stmt.Do() | stmt.Let() | stmt.Assign() | stmt.ChangeArgument() | stmt.Pick() | stmt.Say():
            return False
        case stmt.If() | stmt.For() | stmt.While() | stmt.Repeat() | stmt.Have() | stmt.Lasting():
            return False
        case stmt.RevealVariable() | stmt.RevealWhether() | stmt.SitOut() | stmt.Secretly() | stmt.CreatePending():
            return False
        case stmt.Stop() | stmt.EndPhase() | stmt.Cancel() | stmt.StartOver() | stmt.Finish():
            return False
        case _:
            assert_never(node)
