"""What players are told without being shown a card: secret variables, and hints."""

from typing import NamedTuple

from tests.reference.table import Place, is_a_hand


class Hint(NamedTuple):
    place: Place
    fitting: tuple  # the cards that have one of the faces
    others: tuple


def reveal_variable(scope, node):
    table = scope.table
    owners = scope.value(node.owners) if node.owners else [None]
    audience = scope.value(node.audience) if node.audience else table.seats
    for owner in owners if audience else ():
        key = node.variable, table.holder(node.variable, owner)
        table.revealed[key] = frozenset([*table.revealed.get(key, ()), *audience])
        table.deeds += 1


def knows_variable(table, seat, variable, owner):
    return table.may_see(seat, variable, owner) or seat in table.revealed.get((variable, owner), ())


def reveal_whether(scope, node):
    """Of a hand, it tells only that no card at all fits."""
    table = scope.table
    faces = {face for face in scope.value(node.faces) if scope.for_item(node.test, face)}
    cards = scope.value(node.cards)
    for place in sorted({table.place[card] for card in cards if card in table.place}, key=table.order_of_place):
        asked = tuple(card for card in table.cards_in(place) if card in cards)
        fitting = tuple(card for card in asked if table.face[card] in faces)
        if is_a_hand(place.zone) and (fitting or asked != table.cards_in(place)):
            continue
        table.hints_given.append(Hint(place, fitting, tuple(card for card in asked if card not in fitting)))
        table.deeds += 1
        for card in asked:
            allowed = table.hinted.get(card, frozenset(table.package.cards.values()))
            table.hinted[card] = allowed & faces if card in fitting else allowed - faces
