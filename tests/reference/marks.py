"""What singles out one copy of a card from another, and whether code really reads its `you` or its `this`."""

from collections import Counter
from functools import cache

from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.model.declarations import FieldDef
from junk_rules.model.symbols import Phrase
from junk_rules.model.vocabulary import Function, Operation
from junk_rules.model.walk import contents, walk
from tests.reference.table import Fault
from tests.reference.values import all_rules, read

_BY_PLACE = (Function.TOP, Function.TOP_FEW, Function.BOTTOM, Function.BOTTOM_FEW, Function.NTH, Function.CARD)
_CREATING = (Operation.CREATE, Operation.CREATE_COPIES)


def holds_cards(kind):
    return kind.single.base == "card"


def cards_among(kinds, values):
    return [value for kind, value in zip(kinds, values, strict=True) if holds_cards(kind)]


def marks(scope, card):
    """Equal for two cards only if nothing that refers to cards treats them differently."""
    table = scope.table

    def times_in(held):
        return sum(map(times_in, held)) if isinstance(held, tuple) else int(held == card)

    def blanked(values, position):
        return tuple("it" if place == position and value == card else value for place, value in enumerate(values))

    variables = [value for (variable, _), value in table.variables.items() if holds_cards(variable.kind)]
    named = [value for values in scope.naming for value in values()]
    for pending, (routine, captured) in table.postponed.items():
        named += [table.origin[pending].source, *cards_among([each.kind for each in routine.parameters], captured)]
    limits, modifiers = Counter(), []
    for (rule, _, key), count in table.uses.items():
        for position, part in enumerate(rule.limit.key or ()):
            if holds_cards(part.kind):
                limits[rule, blanked(key, position), count] += times_in(key[position])
    for entry in table.in_force:
        if entry.serial:
            reads_this = really_reads(table.model, tuple(contents(entry.rule)), entry.rule.header.this)
            values = (entry.card if reads_this else None, *entry.captured)
            for position, kind in enumerate(
                [entry.rule.header.this.kind, *(c.inside.kind for c in entry.rule.captures)]
            ):
                if holds_cards(kind) and isinstance(entry.rule, stmt.Modifier) and values[position] == card:
                    modifiers.append((entry.rule, entry.owner, blanked(values, position), table.until[entry.serial]))
                elif holds_cards(kind):
                    named.append(values[position])
    return (
        [times_in(held) for held in (*variables, *named)],
        +limits,
        modifiers,
        table.printed[card] if card in table.turned else None,
        {rule: seats for (rule, holder, serial), seats in table.latches.items() if holder == card and not serial},
        [_value_or_none(scope, target, card) for target in _modified_by_place(table.model)],
    )


def _value_or_none(scope, target, card):
    try:
        return read(scope, target, (card,))
    except Fault:
        return None


@cache
def _modified_by_place(model):
    def takes_by_place(values, seen):
        for node in walk(values):
            picks = isinstance(node, expr.ReadField) or (isinstance(node, expr.Apply) and node.function in _BY_PLACE)
            if picks and holds_cards(node.kind):
                return True
            is_new = isinstance(node, expr.ReadValue) and node.definition not in seen
            if is_new and takes_by_place([model.values[node.definition].value], {*seen, node.definition}):
                return True
        return False

    modifiers = [rule for rule in all_rules(model) if isinstance(rule, stmt.Modifier)]
    of_cards = [rule for rule in modifiers if isinstance(rule.target, FieldDef) or rule.target.owner == "card"]
    return [rule.target for rule in of_cards if takes_by_place(contents(rule), set())]


# Names


@cache
def names_still_read(model, part):
    """The names that hold cards, and that a tuple of nodes reads without making them itself."""
    nodes = list(walk(part))
    made = {getattr(node, name, None) for node in nodes for name in ("chosen", "item", "result")}
    made |= {node.local for node in nodes if isinstance(node, stmt.Let)}
    locals_read = {node.local for node in nodes if isinstance(node, expr.ReadLocal) and holds_cards(node.kind)}
    rules = [rule for node in nodes if isinstance(node, stmt.Lasting) for rule in node.rules]
    found = {local for local in locals_read if not local.is_fleeting and really_reads(model, part, local)}
    found |= {outside for rule in rules for outside, inside in rule.captures if holds_cards(inside.kind)}
    return found - made


@cache
def really_reads(model, nodes, local):
    """To pass a name to code that never reads it does not count."""
    pending = [(nodes, local)]
    for code, name in pending:
        passed = {}
        for node in walk(code):
            passed |= _passed_by(model, node)
            if isinstance(node, expr.ReadLocal) and node.local is name:
                if node not in passed:
                    return True
                receivers = [(tuple(contents(each)), getattr(each.header, word)) for each, word in passed[node]]
                pending += [each for each in receivers if each not in pending]
    return False


def _passed_by(model, node):
    """For each part of the node that only hands on `you` or `this`: the routines that get it, and as which name."""
    match node:
        case stmt.Do(call=call) | expr.Supposing(call=call):
            bodies = [model.phrases[call.event]] if isinstance(call.event, Phrase) else []
            is_heard = any(isinstance(rule, stmt.Trigger) and rule.event is call.event for rule in all_rules(model))
            needs_you = is_heard or call.event in (Operation.LEAVE, Operation.LOOK, *_CREATING)
            you = {} if needs_you else {call.you: [(body, "you") for body in bodies]}
            return you | {call.this: [(body, "this") for body in bodies]}
        case expr.ReadValue(definition=value) if value.owner in ("game", "call"):
            modifiers = [rule for rule in all_rules(model) if isinstance(rule, stmt.Modifier) and rule.target is value]
            ownerless = [
                rule for rule in modifiers if rule.stand_in is rule.arguments[0] and _may_lack_owner(model, rule)
            ]
            return {node.subject: [(each, "you") for each in (model.values[value], *ownerless)]}
        case stmt.Lasting():
            return {node.this: [(rule, "this") for rule in node.rules]}
        case stmt.ChooseOne() | stmt.ChooseSeveral() | stmt.Menu() | stmt.May():
            return {node.this: []}
    return {}


def _may_lack_owner(model, rule):
    package, holder = model.package, rule.header.holder
    cards = [card for card in package.cards.values() if holder in (card, *package.types_of(card))]
    zones = rule.while_in or [package.zones[name] for card in cards for name in card.active_in]
    return not rule.is_lasting and (holder is None or any(zone.owner != "player" for zone in zones))
