import pytest

from tests.support.toy import run

VALUES = {
    "1 + 2 * 3 - 4": "3",
    "-7 / 2": "-4",
    "7 mod 3": "1",
    "not (1 < 2 and 2 <= 1) or no": "yes",
    "if 1 > 2 then 1 else if 2 > 3 then 2 else 3": "3",
    "count(deck)": "4",
    "sum(deck.cost)": "15",
    "deck where it.cost > 2": "Axe and 2 x Ruby",
    "deck where it is gem where it.cost > 9": "nothing",
    "deck where it.colour is blue": "Bow",
    "count(deck where it is not gem)": "2",
    "each(deck, it.cost * 2)": "6, 4, 10 and 10",
    "sorted(deck, it.cost).cost": "2, 3, 5 and 5",
    "highest(deck, it.cost)": "2 x Ruby",
    "lowest(deck, it.cost)": "Bow",
    "unique(deck.name)": "Axe, Bow and Ruby",
    "[top(deck), bottom(deck), nth(deck, 2), nth(deck, 9)]": "Ruby, Axe and Bow",
    "bottom(deck, 2) + top(deck, 0)": "Axe and Bow",
    "deck - top(deck, 3)": "Axe",
    "[1, 2, 1] - 1": "2 and 1",
    "[min(deck.cost), max(deck.cost), min(1, 2), max(hand.cost), abs(-3)]": "2, 5, 1, 0 and 3",
    "range(2, 4)": "2, 3 and 4",
    "top(hand).cost + nobody.gold + count(nobody.hand)": "0",
    "top(hand).owner": "nobody",
    "any(players.hand)": "no",
    "top(hand) in hand": "no",
    "[next(you), previous(you)]": "Bob and Cat",
    "opponents.seat": "2 and 3",
    "every(gem).zone": "deck and deck",
    "faces(items)": "Axe, Bow and Ruby",
    "sum(faces(item).cost)": "10",
    "distance(1, [10], [it + 1, it * 3] where it < 12)": "3",
    "route(1, [10], [it + 1, it * 3] where it < 12)": "3, 9 and 10",
    "route(1, [1], [2])": "nothing",
    "distance(1, [0], [it])": "-1",
}


@pytest.mark.parametrize(("value", "expected"), VALUES.items())
def test_value(value, expected):
    assert run(f'say "{{{value}}}"') == [expected]


def test_names_test_faces():
    main = """
        let tests = ["Axe" in deck, "Axe" in hand, card("Bow") is "bow", top(deck) in ["Axe", "Ruby"]]
        say "{tests}"
    """
    assert run(main) == ["yes, no, yes and yes"]


def test_let_takes_a_snapshot():
    assert run('let all = deck\nmove deck to hand\nsay "{count(all)} {count(deck)}"') == ["4 0"]


def test_an_empty_list_takes_its_kind_from_what_is_added():
    assert run('let xs = []\nfor c in deck: add c to xs if c is gem\nsay "{sum(xs.cost)}"') == ["10"]


def test_case_typography_and_continued_lines():
    assert run("LET n = 5 – 1\n    + 2  # six\nSay “It’s {N}”") == ["It’s 6"]


def test_modifiers_apply_in_a_fixed_order():
    rules = """
        define (p: player).power = 1
        modify you.power at most 25
        modify you.power times 3
        modify power by 2
        modify (p: player).power to 5 if p.seat > 1
        modify you.power by 10 if you.seat = 3
    """
    assert run('say "{everyone.power} / {explain(next(you).power)}"', rules) == ["9, 21 and 25 / 1, =5, +2, x3"]


def test_cards_modify_fields_and_values_with_parameters():
    cards = """
        - name: Seller
          type: item
          points: gold + 1
          rules: |
            modify (c: gem).cost by -2
            modify edge(you, c) by c.cost
    """
    main = """
        have next(you):
          put "Seller" in play
          gain 4 gold
        say "{deck.cost} {players.table.points}"
        for p in players: say "{edge(p, bottom(deck))}"
    """
    assert run(main, "define edge(p: player, c: card) = 0", cards) == ["3, 2, 3 and 3 5", "0", "3", "0"]


def test_a_value_can_be_recursive():
    assert run('say "{f(5)}"', "define f(n: number) = if n < 2 then 1 else n * f(n - 1)") == ["120"]


def test_supposing_changes_nothing():
    main = 'let n = gold supposing (gain 2 gold)\nsay "{n} {gold}"'
    assert run(main, "before you gain (n) gold: add 1 to n") == ["3 0"]


def test_a_card_wears_another_face_until_it_moves():
    main = """
        put "Axe" in play
        let c = top(table)
        turn c into "Ruby"
        say "{c} {c.cost}"
        move c to discard
        say "{c} {c.cost}"
    """
    assert run(main) == ["Ruby 5", "Axe 3"]


def test_attached_cards_follow_their_host_and_variables_reset():
    cards = "- {name: Rune, type: item, active_in: attached, rules: modify you.power by 1}"
    main = """
        put "Axe" in play
        let axe = top(table)
        move card("Rune") to axe.attached
        set axe.charge to 2
        say "{everyone.power} {axe.charge} {axe.attached.host}"
        move axe to next(you).table
        say "{everyone.power} {axe.charge}"
    """
    assert run(main, "define (p: player).power = 0", cards) == ["1, 0 and 0 2 Axe", "0, 1 and 0 0"]


def test_rules_are_switched_off_by_a_condition_or_another_card():
    cards = """
        - {name: Hat, type: item, active_if: gold > 0, rules: modify you.power by 1}
        - {name: Gag, type: curse, rules: 'modify (c: item).active to no'}
    """
    main = """
        put "Hat" in play
        say "{power}"
        gain 1 gold
        say "{power}"
        put "Gag" in play
        say "{power}"
    """
    assert run(main, "define (p: player).power = 0", cards) == ["0", "1", "0"]
