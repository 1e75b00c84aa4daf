"""Which standing rules each card has, and in which zones."""

from ..model.declarations import CardDef
from ..model.game import Model
from ..model.statements import Action, Holder, Rule


def zones_of(rule: Rule, card: CardDef) -> list[str]:
    """The zones that a rule of this card, or of one of its types, is written for."""
    return list(dict.fromkeys(card.active_in if rule.while_in is None else [zone.name for zone in rule.while_in]))


class Holders:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._written_on: dict[Holder, list[Rule]] = {}
        for rule in model.rules:
            self._written_on.setdefault(rule.header.holder, []).append(rule)

    def rules_of(self, card: CardDef) -> dict[Rule, list[str]]:
        """Each with the zones in which it is in force. Its most general type's come first, and its own last.

        A field's fallback rules are there only if the card gives that field, and only where it has no other action.
        """
        holders: list[Holder] = [*reversed(self._model.package.types_of(card)), card]
        written = [rule for holder in holders for rule in self._written_on.get(holder, ())]
        actions = [rule for rule in written if isinstance(rule, Action) and not rule.fallback_for]
        with_actions = {zone for action in actions for zone in zones_of(action, card)}
        found = {}
        for rule in written:
            zones = zones_of(rule, card)
            if rule.fallback_for is None:
                found[rule] = zones
            elif card in self._model.printed[rule.fallback_for] and not with_actions.issuperset(zones):
                found[rule] = [zone for zone in zones if zone not in with_actions]
        return found
