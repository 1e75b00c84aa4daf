"""A game may gain a name that an expansion already has. Each goes on using its own."""

import pytest

import junk_rules as jr
from tests.support import toy
from tests.support.toy import labels, pick, said

MAIN = 'use it yourself\ngain 1 gold\nmay "End?": stop'
SHOW = 'to use it yourself: say "{%s}"\n'


def grown(rules, declared=""):
    return toy.files(MAIN, rules) | ({"cards/new.yaml": declared} if declared else {})


def expansion(declared, shown, rules=""):
    lines = [*rules.splitlines(), f'after you gain a gold: say "{{{shown}}}"']
    return {"more.yaml": f"{declared}\nrules: |\n" + "".join(f"  {line}\n" for line in lines)}


# What the game and the expansion each declare and define, what each then reads, and what the two must say.
NAMESAKES = {
    "values": ("", "define luck = 1", "", "define luck = 2", "luck", ["1", "2"]),
    "functions": ("", "define luck(n: number) = n", "", "define luck(n: number) = 2 * n", "luck(1)", ["1", "2"]),
    "variables": ("variables: {luck: {default: 1}}", "", "variables: {luck: {default: 2}}", "", "luck", ["1", "2"]),
    "settings": ("settings: {luck: {default: 1}}", "", "settings: {luck: {default: 2}}", "", "luck", ["1", "2"]),
    "a variable and a value": ("variables: {luck: {default: 1}}", "", "", "define luck = 2", "luck", ["1", "2"]),
    "a value and a variable": ("", "define luck = 1", "variables: {luck: {default: 2}}", "", "luck", ["1", "2"]),
    "the game's and a player's": ("", "define luck = 1", "", "define (p: player).luck = 2", "luck", ["1", "2"]),
    "a zone and a variable": ("zones: {luck: {}}", "", "variables: {luck: {default: 2}}", "", "luck", ["nothing", "2"]),
    "zones": (
        "zones: {bag: {seen_by: everyone}}\ncards: [{name: Pin, type: item, starts_in: bag}]",
        "",
        "zones: {bag: {seen_by: everyone}}\ncards: [{name: Key, type: item, starts_in: bag}]",
        "",
        "bag",
        ["Pin", "Key"],
    ),
    "types": (
        "types: {charm: {}}\ncards: [{name: Pin, type: charm, starts_in: row}]",
        "",
        "types: {charm: {extends: item}}\ncards: [{name: Key, type: charm, starts_in: row}]",
        "",
        "every(charms)",
        ["Pin", "Key"],
    ),
    "fields": (
        "types: {pin: {fields: {weight: text}}}\ncards: [{name: Pin, type: pin, weight: light, starts_in: row}]",
        "",
        "types: {key: {extends: pin, fields: {weight: number}}}\n"
        "cards: [{name: Key, type: key, weight: 7, starts_in: row}]",
        "",
        "row.weight",
        ["light and ", "0 and 7"],
    ),
    "cards": (
        "cards: [{name: Clover, type: item, cost: 1, starts_in: row}]",
        "",
        "cards: [{name: Clover, type: item, cost: 2, starts_in: row}]",
        "",
        "sum((row where it is clover).cost)",
        ["1", "2"],
    ),
}


@pytest.mark.parametrize("case", NAMESAKES.values(), ids=NAMESAKES)
def test_each_uses_its_own(case):
    declared, rules, more_declared, more_rules, shown, expected = case
    if "clover" in shown:
        rules, more_rules = 'private define clover = card("Clover").face', 'define clover = card("Clover").face'
    game, more = grown(f"{SHOW % shown}{rules}", declared), expansion(more_declared, shown, more_rules)
    state = jr.load(game, [more]).start(seed=1)
    assert said(state) == said(jr.loads(state.dumps())) == expected
    (warning,) = [found for found in jr.validate(game, expansions=[more]) if found.code not in toy.IDLE]
    assert (warning.code, warning.path) == ("shadows-name", "more.yaml")
    assert "cards/new.yaml:" in warning.message or "rules/toy.rules:" in warning.message


def test_another_expansion_still_means_the_games():
    game = grown(SHOW % "luck", "variables: {luck: {default: 1}}")
    taking, using = expansion("variables: {luck: {default: 2}}", "luck"), expansion("", "luck")
    assert said(jr.load(game, [taking, using]).start()) == ["1", "2", "1"]
    errors = [found.code for found in jr.validate(game, expansions=[taking, taking]) if found.severity == "error"]
    assert errors[0] == "clash"


def test_two_expansions_can_each_have_a_field_that_the_game_gains():
    def with_field(name, kind, value):
        declared = f"types: {{{name}: {{fields: {{weight: {kind}}}}}}}"
        return f"{declared}\ncards: [{{name: {name}, type: {name}, weight: {value}}}]"

    game = grown(SHOW % "every(pin).weight", with_field("pin", "text", "light"))
    own = expansion(with_field("key", "number", 7), "every(key).weight")
    shared = expansion(with_field("cup", "text", "heavy"), "every(cup).weight")
    assert said(jr.load(game, [own, shared]).start()) == ["light", "7", "heavy"]


def test_a_private_name_of_the_games_gives_way_with_no_warning():
    game = grown(SHOW % "luck", "variables: {luck: {default: 1, private: yes}}")
    more = expansion("variables: {luck: {default: 2}}", "luck")
    assert said(jr.load(game, [more]).start()) == ["1", "2"]
    assert [found for found in jr.validate(game, expansions=[more]) if found.code not in toy.IDLE] == []


def test_an_expansions_setting_keeps_its_name_for_programs():
    game = grown(SHOW % "luck", "settings: {luck: {default: 1}}")
    loaded = jr.load(game, [expansion("settings: {luck: {default: 2}}", "luck")])
    assert said(loaded.start(settings={"luck": 5, "luck_of_the_game": 4})) == ["4", "5"]


def test_an_expansion_patches_its_own_card_of_the_name():
    game = grown(SHOW % "row.cost", "cards: [{name: Clover, type: item, cost: 1, starts_in: row}]")
    more = {"more.yaml": "cards: [{name: Clover, type: item, starts_in: row}]\npatch: [{name: Clover, cost: 9}]"}
    assert said(jr.load(game, [more]).start()) == ["1 and 9"]


def test_two_cards_of_one_name_can_be_told_apart_by_players_and_in_reports():
    rules = 'to use it yourself:\n  say "{row}" if bottom(row).name = "Clover"'
    game = grown(rules, "cards: [{name: Clover, type: item, starts_in: row}]")
    loaded = jr.load(game, [{"more.yaml": "cards: [{name: Clover, type: gem, starts_in: row}]"}])
    assert said(loaded.start()) == ["Clover (Toy) and Clover"]
    assert {card.name: card.type for card in loaded.cards if "Clover" in card.name} == {
        "Clover (Toy)": "item",
        "Clover": "gem",
    }


def test_an_expansion_listens_to_its_own_phrase_and_offers_its_own_window():
    game = grown('to use it yourself: nap\nto nap: say "game naps"\nwindow extra\naction "Yawn" in extra: stop')
    rules = """
        to nap: offer one extra to you
        window extra
        action "Snore" in extra: say "snores"
        after you nap: say "woken"
        after you gain a gold: nap
    """
    state = jr.load(game, [{"more.rules": "\n".join(line.strip() for line in rules.splitlines())}]).start()
    assert labels(state) == ["Snore", "Pass"]
    assert said(pick(state, "Snore")) == ["game naps", "snores", "woken"]


def test_a_word_of_an_expansions_stays_a_word_where_the_games_new_name_cannot_fit():
    game = grown(SHOW % "iron", "variables: {iron: {default: 1}}")
    more = expansion("variables: {metal: {one_of: [iron, tin]}}", "metal is iron")
    assert said(jr.load(game, [more]).start()) == ["1", "yes"]


@pytest.mark.parametrize("holder", ["game", "card"])
def test_a_new_action_of_the_games_leaves_an_expansions_id_alone(holder):
    action = 'action "Rest" in main: stop'
    rules, cards = (action, "") if holder == "game" else ("", toy.card("Bed", action))
    game = toy.files("move deck to table\noffer main to you", f"window main\n{rules}", cards)
    state = jr.load(game, [{"more.rules": 'action "Rest" in main: say "mine"'}]).start()
    state.choose("rest")
    assert said(state) == ["mine"]
