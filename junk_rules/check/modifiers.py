"""Checks what a `modify` rule changes, and by how much."""

from collections.abc import Sequence
from typing import NamedTuple

from ..base.text import suggest
from ..model import expressions as expr
from ..model.declarations import ACTIVE, FieldDef
from ..model.expressions import Expression
from ..model.kinds import CARD, PLAYER, UNKNOWN, Kind
from ..model.statements import Modifiable
from ..model.symbols import Local
from ..syntax import tree
from ..syntax.grouping import word_of
from .expressions import check_as, check_expression
from .fitting import placeholder
from .members import read_dotted, read_name
from .patterns import Patterns
from .scope import Scope

_NOT_MODIFIABLE = "Only a card's field or a defined value can be modified."


class Modification(NamedTuple):
    """The parts of a `Modifier` that its heading gives."""

    target: Modifiable
    patterns: Patterns
    stand_in: Local | None
    amount: Expression
    sets_own_active: bool


class _Target(NamedTuple):
    """What is modified, with a pattern for each of its parameters."""

    found: Modifiable
    patterns: Sequence[tree.Expression]


def check_modification(scope: Scope, node: tree.Modifier) -> Modification | None:
    """Brings the names in the target's slots into the scope. It gives None after an error."""
    target = _called(scope, node.target) if isinstance(node.target, tree.Call) else _named(scope, node.target)
    if target is None:
        for slot in tree.children(node.target):
            if isinstance(slot, tree.Slot):
                scope.locals[slot.name.text] = Local(slot.name.text, slot.at, UNKNOWN)
        return None
    found = target.found
    kind = found.kind if isinstance(found, FieldDef) else scope.context.results.of_value(found, node.at)
    patterns, stand_in = _match_arguments(scope, node, target)
    if not _allows_change(scope, node, found, kind):
        return None
    own_active = found.name == ACTIVE and [word_of(pattern) for pattern in target.patterns[-1:]] == ["this"]
    return Modification(found, patterns, stand_in, check_as(scope, node.value, kind), own_active)


def _match_arguments(scope: Scope, node: tree.Modifier, target: _Target) -> tuple[Patterns, Local | None]:
    """Also gives who `you` is if the rule has no owner: the player written as `you`, or else the last player."""
    found, patterns = target.found, Patterns(scope)
    if not isinstance(found, FieldDef) and found.owner in ("game", "call"):
        patterns.add_unnamed(node.target, PLAYER)  # whoever reads the value
    written_as_you = []
    parameters = [Local("", node.at, CARD)] if isinstance(found, FieldDef) else found.parameters
    for pattern, parameter in zip(target.patterns, parameters, strict=True):
        # In `modify bonus(p, this)`, a parameter's own name matches anything and names it.
        word = word_of(pattern)
        binds = isinstance(node.target, tree.Call) and word == parameter.name and word not in scope.locals
        argument = patterns.add(pattern, parameter.kind, bare_name_binds=binds)
        if word == "you":
            written_as_you.append(argument)
    players = [argument for argument in (*patterns.arguments, *written_as_you) if argument.kind == PLAYER]
    return patterns, players[-1] if players else None


def _allows_change(scope: Scope, node: tree.Modifier, found: Modifiable, kind: Kind) -> bool:
    fits = node.change == "to" or kind.base in ("number", "unknown") or (kind.base == "list" and node.change == "by")
    if fits and kind.base not in ("effect", "zone"):
        return True
    message = f"`{found.name}` is {kind}, so it cannot be modified this way."
    scope.faults.error(node.target.at, "wrong-kind", message, "" if fits else "Write `to`.")
    return False


def _called(scope: Scope, node: tree.Call) -> _Target | None:
    """`modify bonus(p, this)`."""
    name = node.name.text
    value = scope.names.function(name, node.at)
    if value is None:
        hint = suggest(name, scope.names.function_names())
        scope.faults.unknown(node.name, "unknown-name", f"There is no value called `{name}`.", hint)
    elif len(value.parameters) != len(node.arguments):
        form = ", ".join(parameter.name for parameter in value.parameters)
        scope.faults.error(node.at, "wrong-count", f"`{name}` takes other values.", f"Write `{name}({form})`.")
    else:
        return _Target(value, node.arguments)
    return None


def _named(scope: Scope, node: tree.Expression) -> _Target | None:
    """`modify (c: gem).cost`, and `modify hand_limit`, which is yours or the game's."""
    subject: tree.Expression
    if isinstance(node, tree.Field):
        subject = node.subject
        read = read_dotted(scope, placeholder(_subject_kind(scope, subject), subject.at), node.name, node.at)
    elif isinstance(node, tree.Name):
        subject, read = tree.Name(node.at, "you"), read_name(scope, node)
    else:
        scope.faults.error(node.at, "read-only", _NOT_MODIFIABLE)
        return None
    match read:
        case expr.ReadField():
            return _Target(read.field, [subject])
        case expr.ReadValue():
            return _Target(read.definition, [] if read.definition.owner == "game" else [subject])
        case expr.ReadVariable():
            _report_stored(scope, node, read.variable.name, "`set` or `add`")
        case expr.ReadZone():
            _report_stored(scope, node, read.zone.name, "`move`")
        case _ if not read.kind.is_unknown:
            scope.faults.error(node.at, "read-only", _NOT_MODIFIABLE)
    return None


def _subject_kind(scope: Scope, subject: tree.Expression) -> Kind:
    """The kind of the players or cards that a pattern before the dot picks out."""
    if isinstance(subject, tree.Slot) and subject.kind:
        kind = scope.names.kind(subject.kind)
    else:
        kind = check_expression(scope, subject).kind
    kind = kind.element or kind
    return CARD if kind.base in ("text", "face") else kind


def _report_stored(scope: Scope, node: tree.Expression, name: str, verbs: str) -> None:
    message = f"`{name}` is stored, and `modify` changes only values that are worked out."
    scope.faults.error(node.at, "read-only", message, f"Change it with {verbs}.")
