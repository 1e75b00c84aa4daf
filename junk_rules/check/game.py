"""Checks a whole package. Every name is declared before any body is checked, so their order never matters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from ..base.diagnostics import Reporter, Snippet, Span
from ..base.text import identifier
from ..model.declarations import FieldDef, Package, ZoneDef
from ..model.game import Formula, Invariant, Model
from ..model.statements import Holder, Rule
from ..model.symbols import Phase, Phrase
from ..syntax import tree
from ..syntax.parser import parse_rules
from .advice import check_advice
from .code import check_fields, check_scenarios, parse_fields
from .declaring import START_WORDS, declare_by_use, declare_phrase, declare_value, declare_window, parameters_of
from .definitions import Definitions
from .expressions import check_condition, check_expression
from .faults import Faults
from .look import check_look
from .names import Names
from .rules import check_rule, check_show
from .scope import Context, Scope, Site
from .statements import check_block


class _Item(NamedTuple):
    """Something at the top of a rules file, or of the rules of a card or type."""

    node: tree.Item
    holder: Holder
    fallback_for: FieldDef | None = None
    while_at: Span | None = None


class Checked(NamedTuple):
    model: Model
    context: Context  # for checking more text against the same names


def check(package: Package, reporter: Reporter, sites: list[Site] | None = None) -> Checked:
    """After an error there is still a model, of all that could be checked. It is not fit to compile.

    `sites` is filled with what mending needs to know, even if checking stops for too many errors.
    """
    names = Names(package, Faults(reporter))
    items, field_code = _parse_items(names), parse_fields(names)
    definitions = _declare(names, items, [] if sites is None else sites)
    context = definitions.context

    windows = {window: definitions.check_window(window) for window in definitions.written_windows}
    for value in definitions.written_values:
        definitions.result_of(value)
    for phrase in definitions.written_phrases:
        definitions.result_of(phrase)
    printed = check_fields(context, field_code)
    standing = [found for item in items for found in _check_item(context, item)]
    # Advice comes last, since it names the labels in all the rest.
    written_advice = [(item.node, item.holder) for item in items if isinstance(item.node, tree.Advice)]
    advice = [each for node, holder in written_advice for each in check_advice(context, node, holder)]
    look_values = check_look(context)
    resets = {each: phase for each in package.variables.values() if (phase := _resetting_phase(names, each.resets))}
    announced = frozenset(phase for name in package.wake_on if (phase := _phase_in_data(names, name)))
    start = names.start or _missing_start(package, reporter)
    scripts = check_scenarios(context, package.scenarios)

    model = Model(
        package=package,
        start=start,
        phrases={phrase: definitions.phrases[phrase] for phrase in definitions.written_phrases},
        values={value: definitions.values[value] for value in definitions.written_values},
        windows=windows,
        phases=tuple(names.phases.values()),
        rules=[found for found in standing if not isinstance(found, Invariant)],
        printed=printed,
        pending=dict(context.pending),
        invariants=[found for found in standing if isinstance(found, Invariant)],
        look_values=look_values,
        advice=advice,
        resets=resets,
        announced=announced,
        scenarios=package.scenarios,
        scripts=scripts,
        mentioned=frozenset(names.mentioned),
    )
    reporter.parsed.clear()  # A reporter may outlive the check, and need not keep every tree.
    return Checked(model, context)


def _parse_items(names: Names) -> list[_Item]:
    """The game's rules files, then the rules of types, then those of cards, and last the fallback rules of fields."""
    package, items = names.package, list[_Item]()
    files: list[tuple[Snippet, Holder, FieldDef | None]] = [(snippet, None, None) for snippet in package.rules]
    holders: list[Holder] = [*package.types.values(), *package.cards.values()]
    files += [(holder.rules, holder, None) for holder in holders if holder and holder.rules]
    for card_type in package.types.values():
        files += [(snippet, card_type, package.fields[name]) for name, snippet in card_type.fallback_rules.items()]
    for snippet, holder, fallback_for in files:
        nodes = parse_rules(snippet.span, names.faults.reporter)
        declare_by_use(names, snippet.text, nodes)
        items += [_Item(node, holder, fallback_for) for node in nodes]
    return items


def _declare(names: Names, items: Sequence[_Item], sites: list[Site]) -> Definitions:
    definitions = Definitions(names, sites)
    for node, holder, *_ in items:
        on_a_card = holder is not None
        if isinstance(node, tree.PhraseDef) and (phrase := declare_phrase(names, node, on_a_card)):
            definitions.written_phrases[phrase] = node.body
        elif isinstance(node, tree.ValueDef) and (value := declare_value(names, node, on_a_card)):
            definitions.written_values[value] = node
        elif isinstance(node, tree.WindowDef) and (window := declare_window(names, node, on_a_card)):
            definitions.written_windows[window] = node
    return definitions


def _check_item(
    context: Context, item: _Item, while_in: tuple[ZoneDef, ...] | None = None
) -> Iterator[Rule | Invariant]:
    """The standing rules and invariants in an item."""
    node, holder, fallback_for, while_at = item
    match node:
        case tree.Trigger() | tree.Watcher() | tree.Modifier() | tree.Action():
            if rule := check_rule(context.open_rule(node, holder), node, check_block):
                if while_in is not None or fallback_for:
                    rule = replace(rule, while_in=while_in, while_at=while_at, fallback_for=fallback_for)
                yield rule
        case tree.Placed():
            if holder is None or while_in is not None:
                message = "`while in` belongs at the top of a card's or a type's rules."
                context.faults.error(node.at, "misplaced", message)
            for inner in node.rules:
                zones = tuple(filter(None, map(context.names.zone, node.zones)))
                yield from _check_item(context, item._replace(node=inner, while_at=node.at), zones)
        case tree.Show() | tree.Always() if holder:
            word = "show" if isinstance(node, tree.Show) else "always"
            context.faults.error(node.at, "misplaced", f"`{word}` belongs in a rules file, and not on a card.")
        case tree.Show():
            yield check_show(context.open_rule(node, has_this=False), node)
        case tree.Always():
            scope = context.open_rule(node, has_this=False)
            yield Invariant(node.label.text, Formula(scope.draft.header, (), check_condition(scope, node.value)))
        case tree.PhraseDef() | tree.ValueDef() | tree.WindowDef() | tree.Advice() | tree.Broken():
            pass  # Definitions and advice have passes of their own.
        case _:
            assert_never(node)
    if context.faults.reporter.errors:
        context.open_rule(node, holder).note_site(node.at, "item")


def check_on_trial(scope: Scope, node: tree.Item) -> None:
    """Checks an item that is no part of the game, and declares nothing."""
    if isinstance(node, tree.PhraseDef | tree.ValueDef):
        inner = scope.inner(*parameters_of(scope.names, node))
        if isinstance(node, tree.PhraseDef):
            check_block(inner, node.body)
        else:
            check_expression(inner, node.value)
    elif isinstance(node, tree.Advice):
        list(check_advice(scope.context, node, scope.draft.header.holder))
    else:
        list(_check_item(scope.context, _Item(node, scope.draft.header.holder)))


def _missing_start(package: Package, reporter: Reporter) -> Phrase:
    """Reports it, unless a line that could not be read may be the start. Gives a phrase with no body to stand in."""
    if "play" not in reporter.doubtful:
        hint = "Write `to play the game:` in a file under rules/."
        reporter.add(package.at, "no-start", "The game has no phrase to start from.", hint)
    return Phrase(name=" ".join(START_WORDS), at=package.at, words=START_WORDS, parameters=())


def _resetting_phase(names: Names, name: Snippet | None) -> Phase | None:
    if name is None:
        return None
    return names.phase_for_ever("never") if name.text == "never" else _phase_in_data(names, name)


def _phase_in_data(names: Names, name: Snippet) -> Phase | None:
    """The phase that `resets` or `wake_on` names. `never` needs no phase of that name."""
    if name.text == "never":
        return names.phases.get("never")
    return names.phase(tree.Name(name.span, identifier(name.text)))
