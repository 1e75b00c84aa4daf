"""Warnings about cards, and parts of cards, that can never have any effect."""

from collections.abc import Iterable

from ..base.diagnostics import Reporter, Span
from ..base.text import join
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, BOX, CardDef, FieldDef
from ..model.game import Routine
from ..model.kinds import Kind
from .facts import Facts
from .reach import Reach
from .use import only_for_bots_and_notes

_MOST_NAMED = 3


def warn_of_dead_cards(facts: Facts, reporter: Reporter) -> None:
    """A card gets only its gravest warning, since the others would follow from that one."""
    reach, package = Reach(facts), facts.model.package
    fields_read = _fields_read(facts, facts.inventory.nodes)
    for_bots = _fields_read(facts, only_for_bots_and_notes(facts))
    boxed: dict[tuple[str, str], list[CardDef]] = {}  # by type and file
    unread: dict[tuple[FieldDef, str, str], list[CardDef]] = {}
    for card in (card for card in package.cards.values() if card.copies):
        zones, rules = reach.zones_of(card), facts.holders.rules_of(card)
        if zones == {BOX} and not reach.is_picked_out(card) and not any(BOX in each for each in rules.values()):
            boxed.setdefault((card.type, card.at.path), []).append(card)
        elif not _warn_if_never_active(facts, card, zones, reporter):
            _warn_of_idle_keys(card, list(rules), package.fields[ACTIVE] in fields_read, reporter)
            for field in _unread_fields(facts, reach, card, fields_read):
                if field not in for_bots:
                    unread.setdefault((field, card.type, card.places[field.name].path), []).append(card)
    for cards in boxed.values():
        message = f"{_names(cards)} can never leave the box: no rule takes {_them(cards)} from there."
        hint = "Give the card or its type a `starts_in`, or move it in the rules."
        reporter.add_for_first([_for_its_author(card, card.at) for card in cards], "never-leaves-box", message, hint)
    for (field, card_type, _), cards in unread.items():
        message = f"No rule reads `{field.name}` of {_names(cards)}, so it has no effect."
        hint = _who_is_read(facts, reach, field, card_type)
        reporter.add_for_first(
            [_for_its_author(card, card.places[field.name]) for card in cards], "unread-field", message, hint
        )
    for zone in package.zones.values():
        if zone.refill_from and not reach.is_dealt_from(zone.name) and zone in facts.model.mentioned:
            message = f"`refill_from` has no effect, since no rule deals from `{zone.name}`."
            reporter.add(zone.at, "no-effect", message, "Only `deal` refills a zone. `move` does not.")


def _fields_read(facts: Facts, routines: Iterable[Routine]) -> set[FieldDef]:
    return {node.field for each in routines for node in facts.inventory.nodes[each] if type(node) is expr.ReadField}


def _for_its_author(card: CardDef, at: Span) -> Span:
    """If an expansion has patched a card of the game's, what is wrong with it is the patch's doing."""
    return at if at.layer else next((card.places[key] for key in sorted(card.own_keys) if card.places[key].layer), at)


def _names(cards: list[CardDef]) -> str:
    names = [card.name for card in cards]
    return join(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], f"{len(names) - 2:,} more cards"])


def _them(cards: list[CardDef]) -> str:
    return "it" if len(cards) == 1 else "them"


def _zone_names(zones: list[str], word: str) -> str:
    return join([f"`{zone}`" for zone in zones], word)


def _warn_if_never_active(facts: Facts, card: CardDef, zones: set[str], reporter: Reporter) -> bool:
    """A card with no `active_in` at all has had the warning `never-fires`."""
    own = {rule: where for rule, where in facts.holders.rules_of(card).items() if rule.header.holder is card and where}
    active = facts.model.package.fields[ACTIVE]
    is_off = not facts.model.printed[active].get(card, True) and not facts.listeners.modify(active)
    if is_off and any(rule.while_in is None for rule in own):
        message = f"The rules of {card.name} never apply, since nothing makes it active."
        reporter.add(card.places["active_if"], "never-active", message, "Give `active_if` a condition.")
        return True
    stranded = {rule.while_at: (rule, where) for rule, where in reversed(own.items()) if zones.isdisjoint(where)}
    for while_at, (rule, where) in stranded.items():
        message = f"This applies only in {_zone_names(where, 'or')}, and no rule ever puts {card.name} there."
        possible = [name for name in facts.model.package.zones if name in zones and name != BOX] or [BOX]
        hint = f"It can come to {_zone_names(possible, 'and')}. Name one of them in `active_in` or `while in`."
        at = while_at or (card.places["active_in"] if "active_in" in card.own_keys else rule.header.at)
        reporter.add(_for_its_author(card, at), "never-active", message, hint)
    return bool(stranded)


def _warn_of_idle_keys(card: CardDef, rules: list[stmt.Rule], is_active_read: bool, reporter: Reporter) -> None:
    if not any(rule.while_in is None for rule in rules):
        reason = "its rules all stand under `while in`" if rules else "it has no rules"
        for key in card.own_keys & {"active_in", *["active_if"] * (not is_active_read)}:
            message = f"`{key}` has no effect on {card.name}, since {reason}."
            reporter.add(card.places[key], "no-effect", message, "It governs only what stands under `rules`.")


def _unread_fields(facts: Facts, reach: Reach, card: CardDef, fields_read: set[FieldDef]) -> list[FieldDef]:
    """Words that no rule reads on any card are there for people, as a rarity or an artist's name is."""
    fields = [facts.model.package.fields[name] for name in card.values if name in card.own_keys]
    given = [field for field in fields if facts.model.printed[field].get(card) and not reach.is_read(field, card)]
    return [field for field in given if field.kind.single.base != "text" or field in fields_read]


def _who_is_read(facts: Facts, reach: Reach, field: FieldDef, card_type: str) -> str:
    types = facts.model.package.types
    cards = [card for card in reach.sets.card if field.name in types[card.type].fields and reach.is_read(field, card)]
    names = list(dict.fromkeys(card.type for card in cards))
    if not names:
        return "Use it in a rule, or take it out."
    if card_type in names:
        return f"It is read on other cards of the type, such as {next(c.name for c in cards if c.type == card_type)}."
    return f"It is read on {join([str(Kind('card', name)) for name in names[: _MOST_NAMED * 2]], 'or')}."
