"""The experiment behind `--trial`. The card is given by a small expansion, so a failing game's save replays.

A card that only a deck list or a rule can bring into a game is given by a starting position.
"""

import json
from dataclasses import replace

from ..api.game import from_layers
from ..base.diagnostics import Snippet
from ..base.errors import UsageError
from ..base.json_types import JsonObject
from ..model.declarations import CardDef, Package
from ..packages.files import Layer
from . import statistics
from .dealing import hand_for, is_laid_out
from .report import mean_score, win_rate
from .tally import TRIAL_SEAT, Plan, Tally


def plainest_like(package: Package, card: CardDef) -> CardDef:
    """Another card of the type: one with no rules of its own if there is one, and the nearest in its numbers."""
    others = [
        other for other in package.cards.values() if other.type == card.type and other is not card and other.copies
    ]
    if not others:
        raise UsageError(f"There is no other {card.type} to compare {card.name} with. Name a reference card.")

    def plainness(other: CardDef) -> tuple[int, int]:
        written = [value for value in (other.rules, *other.values.values()) if isinstance(value, Snippet)]
        numbers = [
            (card.values.get(name, 0), other.values.get(name, 0))
            for name, field in package.fields.items()
            if field.shown
        ]
        gap = sum(abs(mine - theirs) for mine, theirs in numbers if type(mine) is int and type(theirs) is int)
        return any(code.source is not package.at.snippet.source for code in written), gap

    return min(others, key=plainness)


def giving(plan: Plan, card: CardDef) -> Plan:
    """The plan in which one seat starts with the card in hand, before the game sets itself up."""
    package = plan.game._program.package
    hand = hand_for(package, card)
    if hand is None:
        raise UsageError(f"A trial puts the card in a hand, and in {package.name} no hand can hold {card.name}.")
    if not is_laid_out(package, card):
        return replace(plan, trial=True, gift=card.name)
    expansion = {
        "settings": {TRIAL_SEAT: {"default": 1}},
        "types": {"trial_marker": {"fields": {"trial_card": "card"}}},
        "cards": [{"name": "(trial)", "type": "trial_marker", "trial_card": card.name, "starts_in": "box"}],
        "rules": "before players play the game, once per game for 0:\n"
        f'  move card("(trial)").trial_card to nth(everyone, {TRIAL_SEAT}).{hand.name}\n',
    }
    layer = Layer({"trial.yaml": json.dumps(expansion, ensure_ascii=False)})
    return replace(plan, game=from_layers([*plan.game._layers, layer], package.revision), trial=True)


def verdict(card: CardDef, reference: CardDef, treated: Tally, control: Tally, by_score: bool) -> JsonObject:
    with_card, with_reference = win_rate(treated, "tried"), win_rate(control, "tried")
    gap = statistics.difference(with_card, with_reference)
    found = {
        "card": card.name,
        "reference": reference.name,
        "wins_with_card": with_card,
        "wins_with_reference": with_reference,
        "difference": gap,
        "flag": _flag(gap),
    }
    return found | _by_score(treated, control) if by_score else found


def _by_score(treated: Tally, control: Tally) -> JsonObject:
    with_card, with_reference = mean_score(treated, "tried"), mean_score(control, "tried")
    gap = statistics.difference_of_means(with_card, with_reference)
    is_enough = min(with_card["n"], with_reference["n"]) >= statistics.FEWEST_FOR_A_MEAN
    return {
        "score_with_card": with_card,
        "score_with_reference": with_reference,
        "score_difference": gap,
        "flag": _flag(gap) if is_enough else None,
    }


def _flag(gap: JsonObject) -> str | None:
    return None if gap["low"] is None else "strong" if gap["low"] > 0 else "weak" if gap["high"] < 0 else None
