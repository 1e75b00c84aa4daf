"""Works out a sensible look from a game, and lays over it whatever look the game's files give.

The values that are worked out are the numbers that a player would otherwise have to find in a note or add up: shown
fields and variables, and each defined value that a rule modifies or that a `show` line reads.
"""

from collections.abc import Iterator, Mapping
from itertools import cycle
from typing import NamedTuple

from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import BOX, FieldDef, Package, Stored, TypeDef, VariableDef, ZoneDef
from ..model.game import Formula
from ..model.kinds import CARD, NUMBER, PLAYER
from ..model.look import (
    GAME_PANEL,
    PLAYER_PANEL,
    SCORE_PANEL,
    Look,
    Panel,
    TypeLook,
    ValueLook,
    ZoneLook,
    label_for,
    panel_of,
)
from ..model.symbols import DefinedValue, Local
from .facts import Facts

# Okabe and Ito's, which stay apart for people who do not see every colour.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#f0e442")
# A game does not declare the colours of its backs. These are dark, since each back has its name on it in white.
_BACK_COLOURS = ("#27496d", "#6b3e26", "#7a6318", "#5b2c56", "#2f5d3a", "#70282b")

Readable = FieldDef | VariableDef | DefinedValue


class ShownValue(NamedTuple):
    look: ValueLook
    formula: Formula


def shown_values(facts: Facts) -> dict[Panel, list[ShownValue]]:
    package, defined = facts.model.package, list(_defined_numbers(facts))
    owned: list[VariableDef | DefinedValue] = [*filter(_is_a_public_number, package.variables.values()), *defined]
    of_cards = [each for each in defined if each.owner == "card"]
    made: dict[Readable, ShownValue] = {}  # Types that share a field share its formula.

    def whole(readables: list[Readable], panels: list[Panel]) -> list[ShownValue]:
        values = {each.name: made.get(each) or made.setdefault(each, _reading(each)) for each in readables}
        return _with_written(facts, values, panels)

    found = {
        panel: whole([each for each in owned if each.owner == panel[0]], [panel])
        for panel in (PLAYER_PANEL, GAME_PANEL)
    }
    found[SCORE_PANEL] = whole([], [SCORE_PANEL])
    for card_type in package.types.values():
        fields = [package.fields[name] for name in card_type.fields]
        readables: list[Readable] = [each for each in fields if each.shown and each.kind == NUMBER]
        readables += [each for each in of_cards if each.parameters[0].kind.of in card_type.lineage]
        found[panel_of(card_type.name)] = whole(readables, [*map(panel_of, reversed(card_type.lineage))])
    return found


def without_its_condition(formula: Formula) -> expr.Expression:
    """A value with an `if` gives None where that does not hold."""
    value = formula.value
    if isinstance(value, expr.Conditional) and isinstance(value.otherwise, expr.Constant):
        return value.then if value.otherwise.value is None else value
    return value


def _is_a_public_number(variable: VariableDef) -> bool:
    return variable.shown and variable.kind == NUMBER and not (variable.is_secret or variable.setting)


def _defined_numbers(facts: Facts) -> Iterator[DefinedValue]:
    """One that counts hidden things is left out, since most seats would be shown a wrong number."""
    model = facts.model
    notes = (node for rule in model.rules if isinstance(rule, stmt.Show) for node in facts.inventory.nodes[rule])
    noted = {node.definition for node in notes if isinstance(node, expr.ReadValue)}
    for value, formula in model.values.items():
        is_wanted = value in noted or facts.listeners.modify(value)
        if is_wanted and formula.value.kind == NUMBER and value.owner != "call" and not value.private:
            reads, _, searches = facts.footprints.of(formula)
            if not searches and not any(isinstance(each, Stored) and each.is_secret for each in reads):
                yield value


def _reading(read: Readable) -> ShownValue:
    at = read.at
    header = stmt.Header(f"the value `{read.name}`", at, None, Local("you", at, PLAYER), Local("this", at, CARD))
    you, this = expr.ReadLocal(at, PLAYER, header.you), expr.ReadLocal(at, CARD, header.this)
    value: expr.Expression
    if isinstance(read, FieldDef):
        value = expr.ReadField(at, NUMBER, read, this)
    elif isinstance(read, VariableDef):
        value = expr.ReadVariable(at, NUMBER, read, you if read.owner == "player" else None)
    else:
        value = expr.ReadValue(at, NUMBER, read, this if read.owner == "card" else you, ())
    return ShownValue(ValueLook(read.name, label_for(read.name)), Formula(header, (), value))


def _with_written(facts: Facts, worked_out: dict[str, ShownValue], panels: list[Panel]) -> list[ShownValue]:
    """The values that a look names come first, in its order. Of the panels, a later one wins."""
    written: dict[str, ShownValue | None] = {}
    for panel in panels:
        for name, each in facts.model.package.look.values.get(panel, {}).items():
            written[name] = ShownValue(each.look, facts.model.look_values[panel, name]) if each.shown else None
    return [*filter(None, written.values()), *(each for name, each in worked_out.items() if name not in written)]


def whole_look(package: Package, values: Mapping[Panel, list[ShownValue]]) -> Look:
    written = package.look
    zones = {
        name: ZoneLook(**{"lie": _lie(package, zone), "label": label_for(name)} | written.zones.get(name, {}))
        for name, zone in package.zones.items()
    }
    # The types that have cards of their own get the first colours, so that as few as can be share one.
    in_use = {card.type for card in package.cards.values()}
    colours = dict(zip(sorted(package.types, key=lambda name: name not in in_use), cycle(_COLOURS), strict=False))
    types = {name: _type_look(package, each, colours[name]) for name, each in package.types.items()}
    looks = {panel: [each.look for each in shown] for panel, shown in values.items()}
    routine = [*dict.fromkeys(label.text for label in written.routine)]
    return Look(zones, types, written.words, _backs(package), looks, written.map, routine)


def _backs(package: Package) -> dict[str, str]:
    """An expansion's come last, so that it leaves the game's colours as they are."""
    cards = sorted(package.cards.values(), key=lambda card: (card.places.get("back", card.at).layer, card.back))
    return dict(zip(dict.fromkeys(["", *(card.back for card in cards)]), cycle(_BACK_COLOURS), strict=False))


def _lie(package: Package, zone: ZoneDef) -> str:
    """A zone that the log does not speak of may still hold cards to choose, so only the box is put away."""
    if zone.name == BOX:
        return "away"
    if zone.ordered:
        return "row"
    if zone.is_a_hand:
        return "fan"
    is_for_discards = any(other.refill_from == zone.name for other in package.zones.values())
    return "pile" if zone.is_secret or is_for_discards or not zone.shown else "row"


def _type_look(package: Package, card_type: TypeDef, colour: str) -> TypeLook:
    inherited: dict[str, str] = {}
    for name in reversed(card_type.lineage):
        inherited |= package.look.types.get(name, {})
    label = package.look.types.get(card_type.name, {}).get("label", label_for(card_type.name))
    return TypeLook(label, inherited.get("colour", colour), inherited.get("icon"))
