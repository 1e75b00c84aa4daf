"""The order of options that take a card from out of sight. It rests only on what the chooser sees of them."""

from junk_rules.model.declarations import CardDef
from tests.reference.table import Place, default, is_a_hand
from tests.reference.wording import Back, Label


def must_be_sorted(table, seat, cards):
    """The order of a hand is a secret, and so is that of the backs in a pile."""
    places = [table.place_of(card) for card in cards]
    is_plain = all(table.sees(seat, place) and not place.zone.ordered for place in places)
    has_backs = not all(table.knows_face(seat, card) for card in cards)
    return has_backs or (not is_plain and any(place.zone and is_a_hand(place.zone) for place in places))


def rank(table, seen):
    """A key to sort by, for anything that a player sees. Faces and zones come in the order of the files."""
    if isinstance(seen, Place):
        return table.order_of_place(seen)
    if isinstance(seen, Label):
        return 2 * len(table.package.cards) + [each.label for each in table.model.pending].index(seen.template)
    if isinstance(seen, Back | CardDef):
        cards = list(table.package.cards.values())
        return [*cards, *(Back(card.back) for card in cards)].index(seen)
    if isinstance(seen, tuple | list):
        return tuple(rank(table, part) for part in seen)
    return -1 if seen is None else seen


def rank_by_variables(table, seat, card):
    """Hidden cards that differ in their variables, which are public, come after the plain ones, sorted as text."""
    variables = [each for each in table.package.variables.values() if each.owner == "card"]
    values = [table.variable(each, card) for each in variables]
    is_plain = table.knows_face(seat, card) or values == [default(each) for each in variables]
    return "" if is_plain else repr(rank(table, values))
