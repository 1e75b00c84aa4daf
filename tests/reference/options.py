"""The options of a question, and which of them merge."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from junk_rules.model import expressions as expr
from junk_rules.model import statements as stmt
from junk_rules.model.kinds import CARD, ZONE, Kind
from junk_rules.model.walk import contents
from tests.reference.marks import marks, really_reads
from tests.reference.ordering import must_be_sorted, rank, rank_by_variables
from tests.reference.origins import minds_origins
from tests.reference.table import PUBLIC
from tests.reference.values import is_switched_on
from tests.reference.wording import as_seen, fill, option_words


@dataclass
class Option:
    kind: str
    label: str
    answers: list  # several if hidden cards have merged, and then chance picks one
    look: object = None  # all that the chooser sees of it
    advice: tuple = field(default=(None, None, ()))  # what advice names it by, its `this`, and what advice may read
    merged: list = field(default_factory=list)  # the options that have merged into it
    came_apart: bool = False  # from another that it had merged into


class Question(NamedTuple):
    statement: object  # the one that asks
    seat: int
    prompt: str
    options: list[Option]
    names_seat: bool = True


class Move(NamedTuple):
    entry: object  # the action in force
    values: tuple  # the window's values, and then the `for` names
    targets: tuple  # each as (kind, value)


def _look(table, seat, kind, value):
    """A card is seen as its face or its back, in a place, and in an ordered zone at a position."""
    if kind.base == "card":
        place = as_seen(table, seat, ZONE, table.place_of(value))
        return table.position(value), place, as_seen(table, seat, CARD, value)
    return as_seen(table, seat, kind, value)


def _twins(table, seat, one, other):
    """Whether nothing tells apart two cards that look the same."""
    if one == other:
        return True
    place = table.place_of(one)
    variables = [each for each in table.package.variables.values() if each.owner == "card"]
    if place != table.place_of(other) or table.attached_to(one) or table.attached_to(other):
        return False
    if any(table.variable(each, one) != table.variable(each, other) for each in variables):
        return False
    if table.kept_owner.get(one) != table.kept_owner.get(other):
        return False
    origins_matter = minds_origins(table.model) and table.knows_face(seat, one)
    if origins_matter and (table.origin[one].is_pending or table.origin[one] != table.origin[other]):
        return False
    if table.sees(PUBLIC, place):
        for (variable, _), held in table.variables.items():
            holds_cards = variable.owner != "card" and variable.kind.single.base == "card"
            if holds_cards and (one in _as_list(held)) != (other in _as_list(held)):
                return False
    elif not place.zone or place.zone.owner != "player" or not table.knows_face(seat, one):
        return True
    used = [{rule: count for (rule, card, _), count in table.uses.items() if card == each} for each in (one, other)]
    return used[0] == used[1]


def _as_list(value):
    return value if isinstance(value, tuple) else (value,)


def cards_of(answer):
    return [card for kind, card in answer.targets if kind.base == "card"] if isinstance(answer, Move) else [answer]


def _merge(table, seat, option, other):
    """Where they differ in a card that the seat does not see, chance will pick."""
    pairs = zip(cards_of(option.answers[0]), cards_of(other.answers[0]), strict=True)
    if any(mine != theirs and not table.knows_face(seat, mine) for theirs, mine in pairs):
        option.answers.append(other.answers[0])
    option.merged.append(other)


def _split(scope, seat, options):
    """Options that have merged come apart again if something singles out a card that the seat sees."""
    table, result = scope.table, []
    for option in options:
        parts = []  # each with the marks of its cards
        for each in [option, *option.merged] if option.merged else []:
            its_marks = [table.knows_face(seat, card) and marks(scope, card) for card in cards_of(each.answers[0])]
            if alike := [part for part_marks, part in parts if part_marks == its_marks]:
                _merge(table, seat, alike[0], each)
            else:
                parts.append((its_marks, replace(each, answers=each.answers[:1], merged=[], came_apart=bool(parts))))
        result += [part for _, part in parts] or [option]
    return result


def picks(scope, seat, kind, items, prompt, this):
    """The options of `choose ... from`."""
    table, kind, options = scope.table, Kind(kind.base), []
    if kind == CARD:
        items = sorted(items, key=lambda card: rank_by_variables(table, seat, card))
    for item in items:
        look, label = _look(table, seat, kind, item), option_words(table, seat, kind, item)
        new = Option(kind.base, label, [item], look, (prompt, this, (item,)))
        for option in options:
            held = option.answers[0]
            if option.look == look and (_twins(table, seat, held, item) if kind == CARD else held == item):
                if kind == CARD and not table.knows_face(seat, item):
                    option.answers.append(item)
                elif kind == CARD:
                    option.merged.append(new)
                break
        else:
            options.append(new)
    if kind == CARD and must_be_sorted(table, seat, items):
        options.sort(key=lambda option: rank(table, option.look))
    return _split(scope, seat, options)


def limit_counter(scope, entry):
    """What a rule's uses are counted by: its own key, or else each making of it, each card, or each player."""
    rule = entry.rule
    if rule.limit.key is not None:
        return rule, None, scope.values(rule.limit.key)
    if entry.serial:
        return rule, None, entry.serial
    return (rule, entry.card, None) if rule.header.holder else (rule, None, scope.locals[rule.header.you])


def is_within_limit(scope, entry):
    limit = entry.rule.limit
    return limit is None or scope.table.uses.get(limit_counter(scope, entry), 0) < limit.times


def bindings(scope, binders):
    """Sets the `for` names in the scope to each of their combinations in turn."""
    if not binders:
        yield
        return
    for item in scope.value(binders[0].items):
        scope.locals[binders[0].item] = item
        yield from bindings(scope, binders[1:])


def actions(scope, seat, windows, window_values):
    """The game's own actions come first, and then the others, each by window and then by age."""
    table, options = scope.table, []
    offered = table.model.with_included(windows)
    in_force = [each for each in table.in_force if isinstance(each.rule, stmt.Action) and each.owner in (None, seat)]
    entries = list(dict.fromkeys(each for window in offered for each in in_force if window in each.rule.windows))
    own = {each.rule: each for each in entries if each.card is None and not each.serial}
    for entry in [*own.values(), *(each for each in entries if each.rule not in own)]:
        action = entry.rule
        inner = scope.open_rule(entry, seat, action.arguments, window_values if action.arguments else ())
        for _ in bindings(inner, action.binders):
            if inner.holds(action.conditions) and is_switched_on(scope, entry) and is_within_limit(inner, entry):
                _add_action(inner, seat, entry, options)
    return _hiding_order(table, seat, _split(scope, seat, options))


def _hiding_order(table, seat, options):
    """If an action takes a card from out of sight, options are grouped by action, and those of that action sorted."""
    actions = [option.look[0] for option in options]
    unseen = [
        option.look[0]
        for option in options
        if not all(table.sees(seat, table.place_of(card)) for card in cards_of(option.answers[0]))
    ]

    def key(option):
        action, *seen = option.look
        return actions.index(action), (rank(table, seen), option.came_apart) if action in unseen else ()

    return sorted(options, key=key) if unseen else options


def _add_action(scope, seat, entry, options):
    table, action = scope.table, entry.rule
    names = [*action.arguments, *(binder.item for binder in action.binders)]
    this = action.header.this
    shows_this = any(isinstance(value, expr.ReadLocal) and value.local is this for value in action.label.values)
    has_card = shows_this if entry.serial else entry.card is not None
    about = [*([this] if has_card else []), *(binder.item for binder in action.binders)]
    targets = tuple((local.kind, scope.locals[local]) for local in about)
    move = Move(entry, tuple(scope.locals[name] for name in names), targets)

    shown = scope.values(action.label.values)
    captions = [as_seen(table, seat, node.kind, value) for node, value in zip(action.label.values, shown, strict=True)]
    look = action, [_look(table, seat, kind, value) for kind, value in targets], captions
    label = fill(table, seat, action.label, shown, about)
    new = Option("action", label, [move], look, (action.label, entry.card, move.values))
    for option in options:
        if option.look == look and _is_as_good(table, seat, option.answers[0], move):
            return _merge(table, seat, option, new)
    return options.append(new)


def _is_as_good(table, seat, held, move):
    action = move.entry.rule
    reads_this = action.is_lasting and really_reads(table.model, tuple(contents(action)), action.header.this)
    if reads_this and held.entry.card != move.entry.card:
        return False
    return held.entry.captured == move.entry.captured and all(
        theirs == mine or (kind.base == "card" and _twins(table, seat, theirs, mine))
        for (kind, theirs), (_, mine) in zip(held.targets, move.targets, strict=True)
    )
