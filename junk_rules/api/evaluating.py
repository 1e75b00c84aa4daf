"""Works out a value of the rules language for a host."""

from collections.abc import Sequence
from typing import Any

from ..base.errors import UsageError
from ..engine.machine import Machine
from ..engine.wording import as_json
from ..explain.inspector import Inspector
from ..explain.moment import Moment
from ..model.kinds import CARDS, Kind


def evaluate_text(inspector: Inspector, machine: Machine, players: Sequence[str], text: str, you: int) -> Any:
    """It reads whatever the machine holds, so for a seat that must be one with its secrets taken out."""
    if not isinstance(text, str):
        raise UsageError("`evaluate` takes the text of a value, such as `count(deck)`.")
    formula = inspector.check(text, players, None)
    if formula.value.kind.single.base == "effect":
        raise UsageError("That is an effect, which has no value to give.")
    moment = Moment(inspector, machine, players)
    return _for_json(moment.machine, formula.value.kind, moment.value(formula.value, {formula.header.you: you}))


def _for_json(machine: Machine, kind: Kind, value: Any) -> Any:
    """As in a view, but that a zone is its cards."""
    if kind.item:
        return [_for_json(machine, kind.item, item) for item in value]
    if kind.base == "zone":
        return _for_json(machine, CARDS, machine.zones[value])
    return bool(value) if kind.base == "flag" else as_json(machine, kind, value)
