"""Where each name is used, as the checker resolved it. A line with an error is not in the model, and so not here."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..analysis.inventory import Inventory
from ..base.diagnostics import Source, Span
from ..base.text import forms, identifier
from ..model import expressions as expr
from ..model import statements as stmt
from ..model import vocabulary
from ..model.declarations import CardDef, Definition
from ..model.game import Model, Routine
from ..model.symbols import Local, Phrase
from ..model.walk import Node

Named = Definition | Local | vocabulary.BuiltinPhrase


class Use(NamedTuple):
    at: Span
    named: Named


class Uses:
    def __init__(self, model: Model) -> None:
        package, inventory = model.package, Inventory(model)
        tables = (package.zones, package.variables, package.fields, package.types, package.cards)
        defined: list[Definition] = [*model.phrases, *model.values, *model.windows, *model.phases]
        defined += [found for table in tables for found in table.values() if found.at is not package.at]
        by_routine = {routine: list(_in_routine(routine, nodes)) for routine, nodes in inventory.nodes.items()}
        found = [use for uses in by_routine.values() for use in uses] + list(_in_data(model))
        # Scenarios with the same text share one checked copy of it.
        for snippet, script in model.scripts.items():
            found += [Use(at._replace(snippet=snippet), named) for at, named in by_routine[script]]
        self._uses = list(dict.fromkeys(found))
        self._by_source: dict[Source, list[Use]] = {}
        names = [Use(use.named.at, use.named) for use in self._uses if isinstance(use.named, Local)]
        for use in (*(Use(each.at, each) for each in defined), *names, *self._uses):
            self._by_source.setdefault(use.at.snippet.source, []).append(use)

    def source(self, real_path: str) -> Source | None:
        return next((source for source in self._by_source if os.path.realpath(source.path) == real_path), None)

    def at(self, source: Source, position: tuple[int, int]) -> Use | None:
        """The innermost use at a line and column."""
        around = [use for use in self._by_source[source] if use.at.position <= position <= use.at.end_position]
        return min(around, key=lambda use: use.at.end - use.at.start, default=None)

    def of(self, named: Named) -> list[Span]:
        return [use.at for use in self._uses if use.named is named]


def _word(at: Span, named: Definition | Local, last: bool = False) -> Iterator[Use]:
    """The place of a name within some code. The checker also reads names that are not written, such as `you`."""
    spellings = "|".join(map(re.escape, forms(named.name.removesuffix("_of_the_game"))))
    text = re.sub(r'"[^"\n]*"', lambda label: " " * len(label[0]), at.text)
    found = list(re.finditer(rf"\b(?:{spellings})\b", text, re.IGNORECASE)) if named.name else []
    for each in found[-1:] if last else found[:1]:
        yield Use(Span(at.snippet, at.start + each.start(), at.start + each.end()), named)


def _event(at: Span, event: expr.Event) -> Use:
    return Use(at, event if isinstance(event, Phrase) else vocabulary.phrase_of(event))


def _in_routine(routine: Routine, nodes: list[Node]) -> Iterator[Use]:
    at = routine.header.at
    match routine:
        case stmt.Trigger():
            words = re.match(r"(?i)(?:instead\s+of|\w+)\s+\w+\s+((?:\([^()]*\)|\"[^\"]*\"|(?! if )[^:,])*)", at.text)
            if words:
                yield _event(Span(at.snippet, at.start + words.start(1), at.start + words.end(1)), routine.event)
        case stmt.PhaseTrigger():
            yield from _word(at, routine.phase)
        case stmt.Modifier():
            yield from _word(at, routine.target)
        case stmt.Action():
            yield from (use for window in routine.windows for use in _word(at, window))
    if isinstance(routine, stmt.Rule) and routine.while_at:
        yield from (use for zone in routine.while_in or () for use in _word(routine.while_at, zone))
    for node in nodes:
        yield from _in_node(node)


def _in_node(node: Node) -> Iterator[Use]:
    match node:
        case stmt.Do() | expr.Supposing():
            yield _event(node.call.at, node.call.event)
        case expr.ReadLocal() if node.at.text.lower() == node.local.name == node.local.at.text.lower():
            yield Use(node.at, node.local)
        case expr.ReadZone(zone=named) | expr.ReadVariable(variable=named) | expr.ReadField(field=named):
            yield from _word(node.at, named, last=True)
        case expr.ReadValue():
            yield from _word(node.at, node.definition, last=node.definition.owner != "call")
        case expr.IsType() | expr.AllOfType():
            yield from _word(node.at, node.card_type, last=True)
        case expr.NamedFace():
            yield Use(node.at, node.card)
        case expr.During() | stmt.InPhase() | stmt.EndPhase() | stmt.SitOut():
            yield from _word(node.at, node.phase)
        case stmt.Lasting():
            yield from (use for ending in node.endings for use in _word(node.at, ending.phase))
        case stmt.RevealVariable():
            yield from _word(node.at, node.variable)
        case stmt.Offer():
            yield from (use for window in node.windows for use in _word(node.at, window))


def _in_data(model: Model) -> Iterator[Use]:
    """The types and zones that cards name, and the cards that fields and scenarios name."""
    package = model.package
    for card in package.cards.values():
        if "type" in card.places:
            yield Use(card.places["type"], package.types[card.type])
        if (at := card.places.get("starts_in")) and identifier(at.text) == card.starts_in:
            yield Use(at, package.zones[card.starts_in])
    for field, cards in model.printed.items():
        for card, value in cards.items():
            if isinstance(value, CardDef) and field.name in card.places:
                yield Use(card.places[field.name], value)
    for name in (name for scenario in model.scenarios for name in scenario.card_names):
        if found := package.card_at(name.text, name.span):
            yield Use(name.span, found)
