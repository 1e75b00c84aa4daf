"""Warnings about cards, and parts of cards, that can never have any effect."""

from collections.abc import Iterable

from ..base.diagnostics import Reporter, Span
from ..base.text import join
from ..model import expressions as expr
from ..model import statements as stmt
from ..model.declarations import ACTIVE, BOX, CardDef, FieldDef
from ..model.game import Routine
from ..model.kinds import Kind
from ..model.walk import walk
from .facts import Facts
from .reach import Reach
from .use import only_for_bots_and_notes

_MOST_NAMED = 3


def warn_of_dead_cards(facts: Facts, reporter: Reporter) -> None:
    """A card gets only its gravest warning, since the others would follow from that one."""
    reach, package = Reach(facts), facts.model.package
    fields_read = _fields_read(facts, facts.inventory.nodes)
    for_bots = _fields_for_bots(facts)
    boxed: dict[tuple[str, str], list[CardDef]] = {}  # by type and file
    unread: dict[tuple[FieldDef, str, str], list[CardDef]] = {}
    for card in (card for card in package.cards.values() if card.copies):
        zones, rules = reach.zones_of(card), facts.holders.rules_of(card)
        if zones == {BOX} and not reach.is_picked_out(card) and not any(BOX in each for each in rules.values()):
            boxed.setdefault((card.type, card.at.path), []).append(card)
        elif not _warn_if_never_active(facts, reach, card, zones, rules, reporter):
            _warn_of_idle_keys(card, list(rules), package.fields[ACTIVE] in fields_read, reporter)
            for field in _unread_fields(facts, reach, card, fields_read):
                if field not in for_bots:
                    unread.setdefault((field, card.type, card.places[field.name].path), []).append(card)
    for cards in boxed.values():
        message = f"{_names(cards)} can never leave the box: no rule takes {_them(cards)} from there."
        hint = "Give the card or its type a `starts_in`, or move it in the rules."
        reporter.add_for_first([_for_its_author(card, card.at) for card in cards], "never-leaves-box", message, hint)
    for (field, _, _), cards in unread.items():
        message = f"No rule reads `{field.name}` of {_names(cards)}, so it has no effect."
        hint = _who_is_read(facts, reach, field, cards[0]) + _other_effects(facts, reach, field, cards[0])
        reporter.add_for_first(
            [_for_its_author(card, card.places[field.name]) for card in cards], "unread-field", message, hint
        )
    for zone in package.zones.values():
        if zone.refill_from and not reach.is_dealt_from(zone.name) and zone in facts.model.mentioned:
            message = f"`refill_from` has no effect, since no rule deals from `{zone.name}`."
            reporter.add(zone.at, "no-effect", message, "Only `deal` refills a zone. `move` does not.")


def _fields_read(facts: Facts, routines: Iterable[Routine]) -> set[FieldDef]:
    return {node.field for each in routines for node in facts.inventory.nodes[each] if type(node) is expr.ReadField}


def _fields_for_bots(facts: Facts) -> set[FieldDef]:
    """Those that advice, notes or the look read, but for any effect or shown field that play reads too."""
    asides = only_for_bots_and_notes(facts)
    in_play = _fields_read(facts, facts.inventory.nodes.keys() - asides)
    fields, model = _fields_read(facts, asides), facts.model
    in_the_look = walk([each.value for each in model.look_values.values()])
    fields |= {node.field for node in in_the_look if type(node) is expr.ReadField}
    if board := model.package.look.map:
        fields |= {model.package.fields[name] for name in (board.joins, board.one_way) if name}
    return {each for each in fields if each not in in_play or not (each.shown or each.kind.base == "effect")}


def _for_its_author(card: CardDef, at: Span) -> Span:
    """If an expansion has patched a card of the game's, what is wrong with it is the patch's doing."""
    return at if at.layer else next((card.places[key] for key in sorted(card.own_keys) if card.places[key].layer), at)


def _names(cards: list[CardDef]) -> str:
    names = [card.name for card in cards]
    return join(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], f"{len(names) - 2:,} more cards"])


def _type_of(card: CardDef) -> str:
    """The wrong type is the commonest cause, so each hint says where the type is given."""
    return f"{Kind('card', card.type)} ({card.places.get('type', card.at).place})"


def _them(cards: list[CardDef]) -> str:
    return "it" if len(cards) == 1 else "them"


def _warn_if_never_active(
    facts: Facts, reach: Reach, card: CardDef, zones: set[str], rules: dict[stmt.Rule, list[str]], reporter: Reporter
) -> bool:
    """A card with no `active_in` at all has had the warning `never-fires`."""
    own = {rule: where for rule, where in rules.items() if rule.header.holder is card and where}
    active = facts.model.package.fields[ACTIVE]
    is_off = not facts.model.printed[active].get(card, True) and not facts.listeners.modify(active)
    if is_off and any(rule.while_in is None for rule in own):
        message = f"The rules of {card.name} never apply, since nothing makes it active."
        reporter.add(card.places["active_if"], "never-active", message, "Give `active_if` a condition.")
        return True
    stranded = {rule.while_at: (rule, where) for rule, where in reversed(own.items()) if zones.isdisjoint(where)}
    for while_at, (rule, where) in stranded.items():
        names = join([f"`{zone}`" for zone in where], "or")
        message = f"This applies only in {names}, and no rule ever puts {card.name} there."
        hint = _how_to_get_there(reach, card, where, bool(while_at)) + f" It is {_type_of(card)}."
        at = while_at or (card.places["active_in"] if "active_in" in card.own_keys else rule.header.at)
        reporter.add(_for_its_author(card, at), "never-active", message, hint)
    return bool(stranded)


def _how_to_get_there(reach: Reach, card: CardDef, zones: list[str], has_while: bool) -> str:
    if reach.zones_of(card) == {BOX}:
        return "It never leaves the box. Give it another `starts_in`."
    ways = sorted((way for zone in zones for way in reach.ways_into(zone)), key=lambda way: way.condition is None)
    told = [f"at {at.place}" + (f" if `{' '.join(test.at.text.split())}`" if test else "") for at, test in ways[:2]]
    other = "name another zone here" if has_while else "put the rule under `while in ZONE:` to have it apply elsewhere"
    return (
        f"Other cards come there {join(told)}. Make this one do so, or {other}."
        if told
        else f"{other[0].upper()}{other[1:]}."
    )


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


def _who_is_read(facts: Facts, reach: Reach, field: FieldDef, unread: CardDef) -> str:
    types, card_type = facts.model.package.types, unread.type
    cards = [card for card in reach.sets.card if field.name in types[card.type].fields and reach.is_read(field, card)]
    names = list(dict.fromkeys(card.type for card in cards))
    if not names:
        return "Use it in a rule, or take it out."
    others = join([str(Kind("card", name)) for name in names[: _MOST_NAMED * 2]], "or")
    if card_type in names:
        others = "other cards, such as " + next(card.name for card in cards if card.type == card_type)
    return f"It is read on {others}, and this is {_type_of(unread)}."


def _other_effects(facts: Facts, reach: Reach, unread: FieldDef, card: CardDef) -> str:
    """An effect that is never run was probably meant for another that the card could have."""
    package = facts.model.package
    fields = [package.fields[name] for name in package.types[card.type].fields if name not in card.own_keys]
    others = [f"`{each.name}`" for each in fields if each.kind.base == "effect" and reach.is_read(each, card)]
    return f" Did you mean {join(others, 'or')}?" if others and unread.kind.base == "effect" else ""
