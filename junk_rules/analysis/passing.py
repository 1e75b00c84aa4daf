"""Whether code really reads its `you` or its `this`.

Both are passed to every phrase and value that the code uses, whether or not that reads them. So the answer has to be
followed through those.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.game import Model, Routine
from ..model.symbols import Local, Phrase
from ..model.vocabulary import Operation
from ..model.walk import Node, walk
from .inventory import Inventory
from .listeners import Listeners

_READING_YOU = (Operation.LEAVE, Operation.LOOK, Operation.CREATE, Operation.CREATE_COPIES)


class _Receiver(NamedTuple):
    routine: Routine
    name: Literal["you", "this"]


class Passing:
    def __init__(self, model: Model, inventory: Inventory, listeners: Listeners) -> None:
        self._model, self._inventory, self._listeners = model, inventory, listeners
        self._answers: dict[_Receiver, bool] = {}

    def reads_this(self, routine: Routine) -> bool:
        return self._reads(_Receiver(routine, "this"))

    def condition_reads_you(self, rule: stmt.Rule) -> bool:
        return any(read.local is rule.header.you for read in self.real_reads(walk(rule.conditions)))

    def real_reads(self, nodes: Iterable[Node]) -> Iterator[expr.ReadLocal]:
        """The reads of names among these nodes, but for those that only pass a name to code which never reads it."""
        for read, receivers in self._reads_among(nodes):
            if receivers is None or any(map(self._reads, receivers)):
                yield read

    def _reads(self, first: _Receiver) -> bool:
        if first not in self._answers:
            reached = {first: None}
            found = self._search(first, reached)
            # Where nothing was found, nothing that was reached reads it either.
            self._answers.update({first: True} if found else dict.fromkeys(reached, False))
        return self._answers[first]

    def _search(self, first: _Receiver, reached: dict[_Receiver, None]) -> bool:
        pending = [first]
        for receiver in pending:
            if receiver in self._answers:
                if self._answers[receiver]:
                    return True
                continue
            header = receiver.routine.header
            local: Local = header.you if receiver.name == "you" else header.this
            for read, receivers in self._reads_among(self._inventory.nodes[receiver.routine]):
                if read.local is local:
                    if receivers is None:
                        return True
                    pending += [each for each in receivers if each not in reached]
                    reached.update(dict.fromkeys(receivers))
        return False

    def _reads_among(self, nodes: Iterable[Node]) -> Iterator[tuple[expr.ReadLocal, list[_Receiver] | None]]:
        """Each read of a name, with the code that it is only passed to, if it is. A node comes before its parts."""
        passed: dict[Node, list[_Receiver]] = {}
        for node in nodes:
            if isinstance(node, expr.ReadLocal):
                yield node, passed.get(node)
            elif isinstance(node, (stmt.Do, expr.Supposing)):
                passed |= self._passed_by_call(node.call)
            elif isinstance(node, expr.ReadValue):
                passed |= self._passed_by_read(node)
            elif isinstance(node, stmt.Lasting):
                passed[node.this] = [_Receiver(rule, "this") for rule in node.rules]
            elif isinstance(node, (stmt.ChooseOne, stmt.ChooseSeveral, stmt.Menu, stmt.May)):
                passed[node.this] = []  # It is for advice alone.

    def _passed_by_call(self, call: expr.Call) -> dict[Node, list[_Receiver]]:
        bodies = [self._model.phrases[call.event]] if isinstance(call.event, Phrase) else []
        passed: dict[Node, list[_Receiver]] = {call.this: [_Receiver(body, "this") for body in bodies]}
        # Whatever listens to an event is told who did it.
        if not self._listeners.hear(call.event) and call.event not in _READING_YOU:
            passed[call.you] = [_Receiver(body, "you") for body in bodies]
        return passed

    def _passed_by_read(self, read: expr.ReadValue) -> dict[Node, list[_Receiver]]:
        """In a value of the game, and in a modifier of it that has no owner, `you` is whoever reads it."""
        value = read.definition
        if value.owner in ("player", "card"):
            return {}
        modifiers = self._listeners.of(*self._listeners.modifier_hooks(value))
        ownerless = [
            rule
            for rule in modifiers
            if isinstance(rule, stmt.Modifier) and rule.stand_in is rule.arguments[0] and self._may_lack_owner(rule)
        ]
        readers: list[Routine] = [self._model.values[value], *ownerless]
        return {read.subject: [_Receiver(each, "you") for each in readers]}

    def _may_lack_owner(self, rule: stmt.Rule) -> bool:
        package, holder = self._model.package, rule.header.holder
        if rule.is_lasting or holder is None:
            return not rule.is_lasting
        cards = [card for card in package.cards.values() if card is holder or holder in package.types_of(card)]
        zones = rule.while_in or [package.zones[name] for card in cards for name in card.active_in]
        return any(zone.owner != "player" for zone in zones)
