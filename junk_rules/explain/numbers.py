"""Shows how a value comes about: each part of it, and each number from its base through its modifiers."""

from collections.abc import Iterable, Iterator

from ..base.errors import RuleError
from ..model import expressions as expr
from ..model.declarations import FieldDef
from ..model.kinds import CARDS, FLAG, NUMBER
from ..model.vocabulary import Function
from ..model.walk import operands
from .conditions import account, flag_grounds, past_lets
from .moment import Moment, Names
from .places import place, quoted
from .readings import Parts, Stage, source, take_apart, title, with_lets
from .verdicts import Verdict, held, is_for_another, of_modifier, standing

# How many definitions are followed, and how many items of one list are shown.
_DEEPEST, _MOST_ITEMS = 4, 30


def indented(lines: Iterator[str] | list[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def breakdown(moment: Moment, node: expr.Expression, names: Names, depth: int = 0) -> list[str]:
    """A line for a value, with lines below it for what it is made of."""
    shown = expr.CardsIn(node.at, CARDS, node) if isinstance(node, expr.ReadZone) else node
    text = quoted(node.at).strip("`")
    try:
        line = f"{text} is {'empty' if moment.value(shown, names) == () else moment.words_of(shown, names)}"
        if isinstance(node, (expr.ReadField, expr.ReadValue)) and node.kind in (NUMBER, FLAG):
            parts = take_apart(moment, node, names)
            if parts and node.kind == FLAG:
                return [f"{line}, as {flag_grounds(moment, parts)}"]
            if parts:
                named = title(moment, parts.target, parts.arguments) if depth else text
                return of_parts(moment, parts, named, depth)
        if isinstance(node, expr.ReadValue) and depth < _DEEPEST and (base := with_lets(moment, node, names)):
            assert base.formula
            at = past_lets(moment, base.formula, base.names)[0].at
            lets = ingredients(moment, base.formula, base.names, depth + 1)
            return [line, *indented([f"from {quoted(at)} ({place(at)})", *indented(lets)])]
        return [line, *indented(ingredients(moment, node, names, depth))]
    except RuleError as error:
        return [f"{text} cannot be worked out: {error.message}"]


def ingredients(moment: Moment, node: expr.Expression, names: Names, depth: int = 0) -> Iterator[str]:
    """The lines for the parts of a value, but for those that are written out."""
    match node:
        case expr.With():
            yield from _of_lets(moment, node, names, depth)
        case expr.Logic():
            for side in operands(node):
                is_chained = isinstance(side, expr.Logic) and side.operator == node.operator
                yield from (ingredients if is_chained else breakdown)(moment, side, names, depth)
        case expr.Not(value=expr.Logic() | expr.ReadField() | expr.ReadValue() | expr.ReadVariable() as inner):
            yield from breakdown(moment, inner, names, depth)
        case expr.Not(value=inner) | expr.Negate(value=inner) | expr.AsList(item=inner):
            yield from _within(moment, inner, names, depth)
        case expr.Conditional():
            yield account(moment, node.condition, names)
            branch = node.then if moment.value(node.condition, names) else node.otherwise
            yield from _within(moment, branch, names, depth)
        case expr.Spread(items=items, member=inner) | expr.Each(items=items, body=inner) if node.kind.item == NUMBER:
            for item in moment.value(items, names)[:_MOST_ITEMS]:
                yield from _within(moment, inner.value, {**names, inner.it: item}, max(depth, 1))
        case expr.Apply(function=Function.SUM, arguments=[expr.Spread() | expr.Each() as numbers]):
            yield from ingredients(moment, numbers, names, depth)
        case expr.Compare() | expr.Contains() | expr.IsType() | expr.Exists():
            for part in operands(node):
                yield from breakdown(moment, part, names, depth) if _is_worth_showing(part) else ()
        case expr.Arithmetic() | expr.Apply() if node.kind in (NUMBER, FLAG):
            for part in operands(node):
                yield from _within(moment, part, names, depth)


def _of_lets(moment: Moment, first: expr.With, names: Names, depth: int) -> Iterator[str]:
    """Each `let` line of a definition, and then the parts of its last line."""
    node: expr.Expression = first
    told = set[str]()  # A name has had its line, so it gets no other where it is read.
    while isinstance(node, expr.With):
        name, written = node.rest.it, node.value
        names = {**names, name: moment.value(written, names)}
        line = f"{name.name} is {'empty' if names[name] == () else moment.words(name.kind, names[name])}"
        yield f"{line}, from {quoted(written.at)}"
        yield from indented([each for each in _below(moment, written, names, depth) if each.strip() not in told])
        told.add(line)
        node = node.rest.value
    yield from (each for each in _below(moment, node, names, depth) if each.strip() not in told)


def _below(moment: Moment, value: expr.Expression, names: Names, depth: int) -> Iterable[str]:
    """For a value whose own line has been given."""
    is_a_read = isinstance(value, (expr.ReadField, expr.ReadValue))
    return (breakdown if is_a_read else ingredients)(moment, value, names, depth)


def _within(moment: Moment, part: expr.Expression, names: Names, depth: int) -> Iterator[str]:
    """A sum or a conversion has no line of its own."""
    if isinstance(part, (expr.Arithmetic, expr.AsList, expr.Compare, expr.Contains, expr.IsType, expr.Exists)):
        yield from ingredients(moment, part, names, depth)
    elif _is_worth_showing(part):
        yield from breakdown(moment, part, names, depth)


def _is_worth_showing(part: expr.Expression) -> bool:
    is_implied = isinstance(part, expr.ReadLocal) and part.local.name != part.at.text.lower()  # a bare name's `you`
    return not (is_implied or isinstance(part, (expr.Constant, expr.NamedFace)) or part.kind.base == "effect")


def of_parts(moment: Moment, parts: Parts, named: str, depth: int = 0) -> list[str]:
    """A number, then its base and each modifier that is meant for it, whether or not that applies."""
    base, stages = parts.base, verdicts_on(moment, parts)
    line = f"{named} is {parts.stages[-1].after if parts.stages else base.value}"
    is_written_out = base.formula is None or isinstance(base.formula, expr.Constant)
    if depth >= _DEEPEST or (is_written_out and not stages):
        return [line]
    if base.formula is None or is_written_out:
        origin = "as printed" if isinstance(parts.target, FieldDef) else "to start with"
        below = [f"{base.value} {origin} ({place(base.at)})"]
    else:
        at = past_lets(moment, base.formula, base.names)[0].at
        below = [f"{base.value} from {quoted(at)} ({place(at)})"]
        below += indented(list(_below(moment, base.formula, base.names, depth + 1)))
    for stage, verdict in stages:
        who = f"{source(moment, stage.entry.card)} ({place(verdict.at)})"
        below.append(f"{_change(stage)} by {who}" if verdict.applies else f"nothing from {who}: {verdict.reason}")
    return [line, *indented(below)]


def verdicts_on(moment: Moment, parts: Parts) -> list[tuple[Stage, Verdict]]:
    """For the modifiers in force, but for those that are meant for another card or player."""
    found = []
    for stage in parts.stages:
        subject = held(moment, stage.entry)
        verdict = of_modifier(moment, subject, dict(zip(stage.rule.arguments, parts.arguments, strict=True)))
        if not is_for_another(stage.rule, verdict):
            found.append((stage, standing(moment, subject) or verdict))
    return found


def _change(stage: Stage) -> str:
    rule, _, before, after = stage
    assert isinstance(before, int) and isinstance(after, int)
    if rule.change == "by":
        return f"{after - before:+}"
    return f"{'set to' if rule.change == 'to' else 'multiplied to' if rule.change == 'times' else 'held to'} {after}"
