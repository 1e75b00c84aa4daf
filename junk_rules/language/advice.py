"""Checks advice for bots. Advice names the options that it rates by their label, as the rules spell it."""

from ..base.text import suggest
from ..model.kinds import FLAG, NUMBER
from .context import Scope
from .rules import Rules
from .syntax import Node
from .terms import Holder, Term


class Advice(Rules):
    def advice(self, node: Node, holder: Holder) -> None:
        label = node.label
        if label.tag == "name":
            if label.text != "position" or holder:
                hint = 'Write `advise "Label":`, or in a rules file `advise position:`.'
                self.error(label.at, "unknown-label", f"`{label.text}` cannot be advised on here.", hint)
            return self._rate(node, self.open_rule(node, None, False), None)
        # Advice on a card is for that card's own options.
        places = [place for place in self.labelled.get(label.text, ()) if holder in (None, place.holder)]
        if not places:
            message = f'No option or question reads "{label.text}".'
            if not self.reporter.errors:
                self.error(label.at, "unknown-label", message, suggest(label.text, self.labelled))
        for place in places:
            scope = self.open_rule(node, place.holder, True)
            scope.names |= place.names
            scope.routine.params = place.params
            self._rate(node, scope, place.target)
        return None

    def _rate(self, node: Node, scope: Scope, target: object) -> None:
        value = self.expect(node.value, scope, NUMBER)
        if node.guard:
            silence = Term("constant", NUMBER, node.at, data=None if target else 0)
            value = Term("conditional", NUMBER, node.at, (self.expect(node.guard, scope, FLAG), value, silence))
        scope.routine.value = value
        self.checked.advice.append((target, scope.routine))
