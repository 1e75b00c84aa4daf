"""Says why a condition came out as it did, down to the part that settled it."""

from ..base.text import join
from ..engine.phases import open_phases
from ..model import expressions as expr
from ..model.kinds import FLAG, NUMBER, Kind, RuleValue
from ..model.symbols import Local
from ..model.vocabulary import Function, Property
from ..model.walk import operands
from .moment import Moment, Names
from .places import place, quoted
from .readings import Parts, source, take_apart

# How many fields and values are followed into their definitions.
_DEEPEST = 3


def past_lets(moment: Moment, value: expr.Expression, names: Names) -> tuple[expr.Expression, Names]:
    """The last line of a definition, and the names that its `let` lines give it."""
    while isinstance(value, expr.With):
        names = {**names, value.rest.it: moment.value(value.value, names)}
        value = value.rest.value
    return value, names


def account(moment: Moment, condition: expr.Expression, names: Names, depth: int = 0) -> str:
    """Such as "`c.cost <= skill` is false, as 5 > 3"."""
    condition, names = past_lets(moment, condition, names)
    holds = bool(moment.value(condition, names))
    if isinstance(condition, expr.Logic):
        if holds != (condition.operator == "or"):
            return "; and ".join(account(moment, side, names, depth) for side in (condition.left, condition.right))
        left_settles = bool(moment.value(condition.left, names)) == holds
        return account(moment, condition.left if left_settles else condition.right, names, depth)
    grounds = _grounds(moment, condition, names, depth)
    return f"{quoted(condition.at)} is {'true' if holds else 'false'}" + f", as {grounds}" * bool(grounds)


def _grounds(moment: Moment, condition: expr.Expression, names: Names, depth: int) -> str:
    match condition:
        case expr.Not(value=expr.Logic() as inner):
            return account(moment, inner, names, depth)
        case expr.Not():
            return _grounds(moment, condition.value, names, depth)
        case expr.Compare() if condition.left.kind == NUMBER:
            left, right = moment.value(condition.left, names), moment.value(condition.right, names)
            return f"{left} {'<' if left < right else '>' if left > right else '='} {right}"
        case expr.Compare():
            sides = [side for side in operands(condition) if not isinstance(side, (expr.Constant, expr.NamedFace))]
            return " and ".join(f"{quoted(side.at)} is {moment.words_of(side, names)}" for side in sides)
        case expr.Contains():
            item = moment.value(condition.item, names)
            if moment.value(condition, names):
                return f"{moment.words(condition.item.kind, item)} is in {quoted(condition.items.at)}"
            return absence(moment, condition.items, item, names)
        case expr.IsType():
            return _type_of(moment, condition.subject.kind, moment.value(condition.subject, names))
        case expr.Exists(value=items) | expr.Apply(function=Function.ANY, arguments=[items]):
            return contents(moment, items, names)
        case expr.During():
            phases = [f"`{name}`" for name in open_phases(moment.machine)]
            return f"the game is in {join(phases)}" if phases else "no phase is open"
        case expr.Conditional():
            branch = condition.then if moment.value(condition.condition, names) else condition.otherwise
            return account(moment, condition.condition if isinstance(branch, expr.Constant) else branch, names, depth)
        case expr.ReadField() | expr.ReadValue() if depth < _DEEPEST:
            parts = take_apart(moment, condition, names)
            return flag_grounds(moment, parts, depth + 1) if parts else _lacking(moment, condition, names)
    return ""


def _lacking(moment: Moment, read: expr.ReadField | expr.ReadValue, names: Names) -> str:
    subject = operands(read)[0]
    return f"{moment.words_of(subject, names)} has no such value"


def flag_grounds(moment: Moment, parts: Parts, depth: int = 1) -> str:
    """What gave a yes-or-no field or value its answer: the last modifier that changed it, or else its base."""
    for rule, entry, before, after in reversed(parts.stages):
        if before != after:
            return f"{source(moment, entry.card)} makes it {moment.words(FLAG, after)} ({place(rule.header.at)})"
    base = parts.base
    if base.formula is None or isinstance(base.formula, expr.Constant):
        return f"it is {moment.words(FLAG, base.value)} at {place(base.at)}"
    return f"at {place(base.at)} {account(moment, base.formula, base.names, depth)}"


def _type_of(moment: Moment, kind: Kind, value: int) -> str:
    face = moment.layout.faces[value if kind.base == "face" else moment.machine.face[value]]
    if face.label:
        return f'"{moment.words(kind, value)}" is a pending effect'
    return f"{face.name} is {Kind('card', face.card.type)}" if face.card else "there is no card"


def contents(moment: Moment, items: expr.Expression, names: Names) -> str:
    """What a list holds, or why it holds nothing. A single value is told as it is."""
    if isinstance(items, expr.AsList):
        return contents(moment, items.item, names)
    value = moment.value(items, names)
    if items.kind.base == "zone":
        return f"{quoted(items.at)} holds {moment.words(Kind('list', item=Kind('card')), moment.machine.zones[value])}"
    if value != ():
        return f"{quoted(items.at)} is {moment.words(items.kind, value)}"
    if not isinstance(items, expr.Where):
        return f"{quoted(items.at)} is empty"
    before = moment.value(items.items, names)
    if len(before) == 1:
        return absence(moment, items, before[0], names)
    if before:
        return f"{quoted(items.test.value.at)} is false for each of {moment.words(items.items.kind, before)}"
    return contents(moment, items.items, names)


def absence(moment: Moment, items: expr.Expression, item: RuleValue, names: Names) -> str:
    """Why a list lacks an item."""
    kind = items.kind.item or items.kind
    words = moment.words(kind, item)
    if isinstance(items, expr.Where):
        if item in moment.value(items.items, names):
            return f"for {words}, {account(moment, items.test.value, {**names, items.test.it: item}, _DEEPEST - 1)}"
        return absence(moment, items.items, item, names)
    if kind.base == "card" and isinstance(item, int) and moment.has_ceased(item):
        return f"{words} has ceased to exist"
    if kind.base == "card" and isinstance(item, int) and moment.definition(item):
        return f"{words} lies in {moment.where(item)}, and is not in {quoted(items.at)}"
    return f"{contents(moment, items, names)}, without {words}"


def is_pattern(condition: expr.Expression) -> bool:
    """Whether it comes from a rule's heading, as `this` does in `after you play this`, and not from its `if`."""
    is_a_match = isinstance(condition, (expr.Compare, expr.Contains, expr.IsType))
    return is_a_match and all(part.at == condition.at for part in operands(condition))


def mismatch(moment: Moment, pattern: expr.Expression, given: tuple[Local, ...], names: Names) -> str:
    """Why a pattern in a rule's heading does not match. `given` are the names of what it is matched against."""
    if isinstance(pattern, expr.IsType):
        found = _type_of(moment, pattern.subject.kind, moment.value(pattern.subject, names))
        return f"it is for {Kind('card', pattern.card_type.name)}, and {found}"
    actual, wanted = sorted(operands(pattern), key=lambda part: argument_in(part) not in given)
    if isinstance(pattern, expr.Compare) and pattern.operator == ">":
        return f"it is for 1 or more, and this is {moment.words_of(actual, names)}"
    meaning = moment.words_of(wanted, names)
    if quoted(pattern.at).strip('`"') != meaning:
        meaning = f"{quoted(pattern.at)}, which is {meaning}"
    return f"it is for {meaning}, and not for {moment.words_of(actual, names)}"


def argument_in(side: expr.Expression) -> Local | None:
    """The name that one side of a pattern reads, through any conversion."""
    match side:
        case expr.ReadLocal():
            return side.local
        case expr.CardsIn(zone=inner) | expr.ReadProperty(property=Property.FACE, subject=inner):
            return argument_in(inner)
    return None
