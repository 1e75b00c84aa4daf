"""Checks the code that stands in data files: the effects and formulas on cards, and the parts of scenarios."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..base.diagnostics import Reporter, Snippet
from ..base.text import identifier
from ..model.declarations import CardDef, FieldDef, Package, ScenarioDef, Written
from ..model.expressions import Constant
from ..model.game import Effect, Formula, Printed
from ..model.kinds import EFFECT, FLAG, PLAYER, ZONE, Kind
from ..model.statements import Holder
from ..syntax import tree
from ..syntax.parser import parse_effect, parse_formula
from .declaring import declare_by_use
from .expressions import check_as, check_expression
from .names import Names
from .scope import Context, Scope
from .statements import check_block


class FieldCode(NamedTuple):
    """An effect or a formula that has been parsed."""

    snippet: Snippet
    field: FieldDef
    holder: Holder
    parsed: tree.Block | tree.Expression


def _parse(names: Names, snippet: Snippet, kind: Kind) -> tree.Block | tree.Expression:
    if kind != EFFECT:
        return parse_formula(snippet.span, names.faults.reporter)
    block = parse_effect(snippet.span, names.faults.reporter)
    declare_by_use(names, snippet.text, block)
    return block


def _check(scope: Scope, parsed: tree.Block | tree.Expression, kind: Kind) -> Effect | Formula:
    if isinstance(parsed, tree.Node):
        value = check_as(scope, parsed, kind)
        scope.note_site(scope.draft.header.at, "value", kind)
        return Formula(scope.draft.header, (), value)
    body = check_block(scope, parsed)
    return Effect(scope.draft.header, (), body, scope.draft.result)


# Cards


def _code_in(package: Package, card: CardDef, field: str) -> Snippet | None:
    """The card's effect or formula for a field. A formula that is only a number has been read as that number."""
    value = card.values[field]
    return value if isinstance(value, Snippet) and package.types[card.type].fields[field] != "value" else None


def parse_fields(names: Names) -> list[FieldCode]:
    """Code that several cards have from one place is checked once, for the nearest type that they share."""
    package, users = names.package, dict[tuple[Snippet, str], list[CardDef]]()
    for card in package.cards.values():
        for name in card.values:
            if snippet := _code_in(package, card, name):
                users.setdefault((snippet, name), []).append(card)
    found = []
    for (snippet, name), cards in users.items():
        field = package.fields[name]
        found.append(FieldCode(snippet, field, _shared_holder(package, cards), _parse(names, snippet, field.kind)))
    return found


def _shared_holder(package: Package, cards: list[CardDef]) -> Holder:
    if len(cards) == 1:
        return cards[0]
    types = {card.type for card in cards}
    return next(each for each in package.types_of(cards[0]) if all(package.is_a(other, each.name) for other in types))


def check_fields(context: Context, parsed: Iterable[FieldCode]) -> dict[FieldDef, dict[CardDef, Printed]]:
    """What each card has for each field."""
    package, code = context.names.package, dict[Snippet, Effect | Formula]()
    for snippet, field, holder, nodes in parsed:
        code[snippet] = _check(context.open(f"`{field.name}`", snippet.span, holder), nodes, field.kind)
    printed: dict[FieldDef, dict[CardDef, Printed]] = {field: {} for field in package.fields.values()}
    for card in package.cards.values():
        for name, value in card.values.items():
            written = _code_in(package, card, name)
            printed[package.fields[name]][card] = code[written] if written else _resolved(package, value)
    return printed


def _resolved(package: Package, value: Written) -> Printed:
    if isinstance(value, tuple):
        return tuple(_resolved(package, item) for item in value)
    # A name that is no card's was reported when the files were read.
    return package.card_at(value.text, value.span) or "" if isinstance(value, Snippet) else value


# Scenarios


def check_scenarios(context: Context, scenarios: Iterable[ScenarioDef]) -> dict[Snippet, Effect | Formula]:
    scripts: dict[Snippet, Effect | Formula] = {}
    # Scenarios repeat themselves, and in one file the same text for the same players means the same.
    sound: dict[object, Effect | Formula] = {}
    reporter = context.faults.reporter
    for scenario in scenarios:
        for snippets, kind in ((scenario.effects, EFFECT), (scenario.zones, ZONE), (scenario.conditions, FLAG)):
            for snippet in snippets:
                same, errors = (snippet.source, snippet.text, kind, scenario.players), reporter.errors
                scripts[snippet] = sound.get(same) or _check_script(context, scenario, snippet, kind)
                if reporter.errors == errors:
                    sound[same] = scripts[snippet]
        for name in scenario.card_names:
            if not context.names.package.secret_at(name, scenario.players):
                context.names.card(name.text, name.span)
        for window in filter(None, (step.window for step in scenario.steps)):
            context.names.window(tree.Name(window.span, identifier(window.text)))
    return scripts


def _check_script(context: Context, scenario: ScenarioDef, snippet: Snippet, kind: Kind) -> Effect | Formula:
    scope = _with_players(context.open("the scenario", snippet.span), scenario.players)
    return _check(scope, _parse(context.names, snippet, kind), kind)


def _with_players(scope: Scope, players: Sequence[str]) -> Scope:
    for seat, name in enumerate(players):
        scope.locals[identifier(name)] = Constant(scope.draft.header.at, PLAYER, seat)
    return scope


def check_question(
    context: Context, reporter: Reporter, snippet: Snippet, players: Sequence[str], card: CardDef | None
) -> Formula:
    """A value of any kind that a host asks about, once the game has been checked. `this` is the card, if any."""
    context.faults.reporter = reporter
    scope = _with_players(context.open("the question", snippet.span, card, has_this=card is not None), players)
    return Formula(scope.draft.header, (), check_expression(scope, parse_formula(snippet.span, reporter)))
