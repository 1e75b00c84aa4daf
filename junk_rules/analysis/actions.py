"""What an action is about, and how its condition divides."""

from typing import NamedTuple

from ..model import expressions as expr
from ..model.game import Model
from ..model.statements import Action
from ..model.symbols import Local, Window
from ..model.walk import walk


class Conditions(NamedTuple):
    """The parts of an action's condition. The early ones need no `for` name, so they are tested once."""

    early: list[expr.Expression]
    late: list[expr.Expression]


def is_the_games_own(action: Action) -> bool:
    """Such an action is always in force, and is offered to everyone."""
    return action.header.holder is None and not action.is_lasting


def own_actions(model: Model, windows: tuple[Window, ...]) -> list[Action]:
    """The game's own actions in these windows, in the order in which they are offered."""
    own = [rule for rule in model.rules if isinstance(rule, Action) and is_the_games_own(rule)]
    return list(dict.fromkeys(action for window in windows for action in own if window in action.windows))


def targets(action: Action) -> list[Local]:
    """What tells its options apart: its card and its `for` names. A lasting action's card counts if it is shown."""
    this = action.header.this
    shows_this = any(local_read(value) is this for value in action.label.values)
    has_card = shows_this if action.is_lasting else action.header.holder is not None
    return [*([this] if has_card else []), *(binder.item for binder in action.binders)]


def captions(action: Action) -> list[expr.Expression]:
    """The values in its label that are not targets."""
    named = targets(action)
    return [value for value in action.label.values if local_read(value) not in named]


def split_conditions(action: Action) -> Conditions:
    parts = [part for condition in action.conditions for part in conjuncts(condition)]
    bound = [binder.item for binder in action.binders]
    for index, part in enumerate(parts):
        if any(isinstance(node, expr.ReadLocal) and node.local in bound for node in walk([part])):
            return Conditions(parts[:index], parts[index:])
    return Conditions(parts, [])


def conjuncts(condition: expr.Expression) -> list[expr.Expression]:
    if isinstance(condition, expr.Logic) and condition.operator == "and":
        return conjuncts(condition.left) + conjuncts(condition.right)
    return [condition]


def local_read(value: expr.Expression) -> Local | None:
    return value.local if isinstance(value, expr.ReadLocal) else None
