"""Looks, the values that they put in views, and `describe`."""

import json
from textwrap import dedent, indent

import fastjsonschema
import pytest
import yaml

import junk_rules as jr
from junk_rules.base import schema
from tests.seats.test_view_schema import closed
from tests.support import hidden, toy
from tests.support.games import GAMES, load, play_on
from tests.support.hidden import zone

WAIT = 'may "Go on?": stop'
RULES = """
define (c: item).worth = c.cost * 2
define (p: player).wealth = p.gold + 1
define (p: player).in_hand = sum(p.hand.cost)
define unused_helper = 3
private define bonus = 1
modify bonus by 1
show "{you.wealth} {you.in_hand} {top(row).worth} {bonus}"
window main
action "Tidy {c}" in main for c in row: stop
action "Shout" in main: stop
"""
SALE = toy.card("Sale", "modify (c: item).cost by -1")


def look_file(text):
    return f"format: 1\nlook:\n{indent(dedent(text).strip(), '  ')}\n"


def files(look=None, main=f'move card("Axe") to row\n{WAIT}'):
    return toy.files(main, RULES, SALE) | ({"look.yaml": look_file(look)} if look else {})


def start(look=None, **options):
    return jr.load(files(look, **options)).start(toy.NAMES, seed=1)


def axe(state, seat=0):
    return zone(state, seat, "row")["cards"][0]["values"]


# With no look


def test_the_values_that_are_worked_out_are_the_public_numbers_as_they_stand():
    state = start(main=f'move card("Axe") to row\nput "Sale" in play\nset gold to 4\n{WAIT}')
    shown = state.view(1)
    assert axe(state) == {"cost": 2, "points": 0, "worth": 4}
    assert shown["players"][0]["values"] == {"gold": 4, "skill": 0, "wealth": 5}
    assert shown["values"] == {"total": 0}


def test_the_look_that_is_worked_out():
    look = jr.load(files()).describe()["look"]
    lies = {name: each["lie"] for name, each in look["zones"].items()}
    assert lies == {"box": "away", "deck": "pile", "discard": "pile", "hand": "fan"} | dict.fromkeys(
        ("row", "table", "attached"), "row"
    )
    assert look["types"]["gem"]["values"][0] == {
        "name": "cost",
        "label": "Cost",
        "icon": None,
        "at": None,
        "kind": "number",
    }
    assert look["types"]["gem"]["colour"] != look["types"]["item"]["colour"]
    assert look["map"] is None


def test_a_value_that_fails_is_left_out_and_the_view_stands():
    state = toy.start(f'move card("Odd") to row\n{WAIT}', cards="- {name: Odd, type: item, cost: 1, points: 1 / gold}")
    assert axe(state) == {"cost": 1}


# With one

LOOK = """
    zones:
      row: {lie: fan, label: The Market}
    types:
      item:
        colour: Teal
        label: Gear
        values:
          worth: {at: top_left, label: Sells for}
          colour:
          cheap: {value: this.cost < 3}
          mine: {value: you, if: this in table}
          points: {shown: no}
      gem:
        colour: "#A3F"
        values:
          worth: {value: 100}
    player:
      values:
        in_hand:
    game:
      values:
        dearest: {value: "best(row, it.cost)"}
    routine: ["Tidy {c}"]
"""


def test_a_look_is_laid_over_the_one_that_is_worked_out():
    look = jr.load(files(LOOK)).describe()["look"]
    assert look["zones"]["row"] == {"lie": "fan", "label": "The Market", "at": None}
    assert [(look["types"][name]["label"], look["types"][name]["colour"]) for name in ("item", "gem")] == [
        ("Gear", "#148f8f"),
        ("Gem", "#aa33ff"),
    ]
    assert [each["name"] for each in look["types"]["item"]["values"]] == ["worth", "colour", "cheap", "mine", "cost"]
    assert look["types"]["item"]["values"][0] == {
        "name": "worth",
        "label": "Sells for",
        "icon": None,
        "at": "top_left",
        "kind": "number",
    }


def test_values_may_be_formulas_of_any_kind_and_may_have_a_condition():
    state = start(LOOK, main=f'move card("Axe") to row\nhave next(you) put "Ruby" in play\n{WAIT}')
    assert axe(state) == {"worth": 6, "colour": "red", "cheap": False, "cost": 3}
    assert zone(state, 0, "table", 1)["cards"][0]["values"].items() >= {"worth": 100, "mine": 1}.items()
    assert state.view(None)["values"] == {"dearest": "Axe", "total": 0}


def test_a_value_is_worked_out_from_what_the_seat_knows():
    state = start(LOOK, main=f'shuffle deck\ntake "Axe"\n{WAIT}')
    assert [state.view(seat)["players"][0]["values"]["in_hand"] for seat in (0, 1, None)] == [3, 0, 0]


def test_a_modifier_from_a_hidden_card_shows_only_to_its_holder():
    cards = toy.card("Coupon", "while in hand: modify (c: item).cost by -2")
    state = toy.start(f'shuffle deck\nmove card("Axe") to row\ntake "Coupon"\n{WAIT}', cards=cards)
    assert [axe(state, seat)["cost"] for seat in (0, 1, None)] == [1, 3, 3]


def test_a_lasting_rule_that_was_made_secretly_shows_only_to_its_maker():
    main = f'move card("Axe") to row\nphase day:\n  secretly:\n    until day ends: modify top(row).cost by 4\n  {WAIT}'
    assert [axe(toy.start(main), seat)["cost"] for seat in (0, 1, None)] == [7, 3, 3]


def test_a_value_that_is_a_secret_variable_is_only_for_those_who_know_it():
    look = {"look.yaml": look_file("player:\n  values:\n    bid:")}
    state = jr.load(hidden.files(f"set bid to 2\n{WAIT}") | look).start(2)
    assert [state.view(seat)["players"][0]["values"].get("bid") for seat in (0, 1, None)] == [2, None, None]


def test_no_value_follows_a_copy_through_a_shuffle():
    look = "game:\n  values:\n    first: {value: 'card(\"Ruby\") in row'}"
    main = f'shuffle deck\ntake "Ruby"\nput "Ruby" in play\nmove hand to row\n{WAIT}'
    game = jr.load(files(look, main))
    assert len({game.start(seed=seed).view(0)["values"]["first"] for seed in range(12)}) == 1


def test_routine_actions_are_marked():
    options = start(LOOK, main='move card("Axe") to row\noffer main to you').view(0)["question"]["options"]
    assert {each["label"]: each["routine"] for each in options} == {"Tidy Axe": True, "Shout": False, "Pass": False}


def test_an_expansions_look_is_laid_over_the_games_from_either_kind_of_file():
    more = "types:\n  item:\n    icon: axe.svg\n    values:\n      cheap: {shown: no}"
    for expansion in (
        {"look.yaml": look_file(more)},
        {"more.yaml": look_file(more) + "cards: [{name: Hex, type: curse}]"},
    ):
        gear = jr.load(files(LOOK), [expansion]).describe()["look"]["types"]["item"]
        assert (gear["label"], gear["icon"]) == ("Gear", "axe.svg")
        assert [each["name"] for each in gear["values"]] == ["worth", "colour", "mine", "cost"]


@pytest.mark.parametrize("name", ["junking", "munchkin", "clank", "dominion"])
def test_a_look_changes_nothing_in_play(name):
    (layer,) = load(name)._layers
    assert "look.yaml" in layer.files
    bare = jr.load({key: text for key, text in layer.files.items() if key != "look.yaml"})
    saves = [json.loads(play_on(game.start(seed=3), 3, 150).dumps()) for game in (load(name), bare)]
    assert saves[0]["choices"] == saves[1]["choices"]
    assert saves[0]["last_digest"] == saves[1]["last_digest"]


@pytest.mark.parametrize("name", ["junking", "munchkin", "clank", "dominion"])
def test_an_editor_that_reads_a_look_as_plain_yaml_finds_that_it_fits_its_schema(name):
    assert list(schema.errors("look", yaml.safe_load(load(name)._layers[0].files["look.yaml"]))) == []


def test_a_name_with_nothing_after_it_says_nothing_more():
    empty = "zones:\n  row:\ntypes:\n  gem: ~\n  item:\n    values:\n      cost: null"
    assert jr.load(files(empty)).describe() == jr.load(files()).describe()


# A board

BOARD = {
    "game.yaml": """\
format: 1
name: Board
players: {min: 1, max: 2}
zones: {board: {seen_by: everyone}}
variables: {where_now: {per: player, kind: town}, coins: {per: player}}
types:
  town: {starts_in: board}
  road: {starts_in: board, fields: {ends: {kind: list of town}, steep: flag, toll: number}}
""",
    "cards/towns.csv": "name,type,x,y,ends\nAsh,town,0,-2,\nElm,town,30,4,\nLane,road,,,Ash; Elm\n",
    "rules/game.rules": "to play the game: stop",
}
MAP = "map: {places: town, links: road, joins: ends, one_way: steep, pawn: where_now}"


def test_a_board():
    described = jr.load(BOARD | {"look.yaml": look_file(MAP)}).describe()
    assert described["look"]["map"] == {
        "places": "town",
        "links": "road",
        "joins": "ends",
        "one_way": "steep",
        "pawn": "where_now",
    }
    assert [(each["x"], each["y"], each["fields"].get("ends")) for each in described["cards"]] == [
        (0, -2, None),
        (30, 4, None),
        (None, None, ["Ash", "Elm"]),
    ]


def test_a_field_called_x_is_still_a_field():
    game = jr.load(BOARD | {"game.yaml": BOARD["game.yaml"].replace("{starts_in: board}", "{fields: {x: text}}")})
    assert (game.cards[0].x, game.cards[0].y, game.cards[0].fields["x"]) == (None, -2, "0")


# Mistakes


@pytest.mark.parametrize(
    ("look", "line", "words"),
    [
        ("zones:\n  bord: {lie: map}", 4, "There is no zone called `bord`. Did you mean `board`?"),
        ("zones:\n  board: {lie: heap}", 4, "`lie` cannot be `heap`."),
        ("types:\n  twon: {colour: red}", 4, "Did you mean `town`?"),
        ("types:\n  town: {color: red}", 4, "Did you mean `colour`?"),
        ("types:\n  town: {colour: 'red; background: url(x)'}", 4, "is not a colour"),
        ("types:\n  town:\n    colour: #aa3322", 5, 'Put it in quotes: "#aa3322".'),
        ("types:\n  road:\n    values:\n      tol:", 6, "Did you mean `toll`?"),
        ("types:\n  road:\n    values:\n      due: {value: this.toll +}", 6, ""),
        ("types:\n  road:\n    values:\n      toll: {if: this.toll}", 6, "number"),
        ("player:\n  values:\n    coins: {at: top_left}", 5, "`at` is a place on a card, or in the middle"),
        ("game:\n  values:\n    two: {value: 2, at: top_left}", 5, "Write left, middle or right"),
        ("types:\n  road:\n    values:\n      toll: {at: left}", 6, "write top_left or bottom_left"),
        ("words:\n  north: arrow", 4, "Write `north: {icon: arrow}`."),
        ("words:\n  north: {colour: crimson}", 4, "Write red, orange,"),
        ("score:\n  values:\n    cions:", 5, "Did you mean `coins`?"),
        ("player:\n  values:\n    due: {value: this.toll}", 5, "`this`"),
        (MAP.replace("joins: ends", "joins: toll"), 3, "`joins` should name a field of a road that lists places"),
        (MAP.replace("where_now", "coins"), 3, "Choose from `where_now`."),
        (MAP.replace("joins: ends, ", ""), 3, "A map with `links` needs `joins` too."),
        ("zones:\n  board: fan", 4, "Write `board: {lie: fan}`."),
        ("types:\n  town: red", 4, "Write `town: {colour: red}`."),
        ("types:\n  town: {colour: crimson}", 4, "Write red, orange,"),
        ("player:\n  values: [coins]", 4, "is not a list"),
        ("player:\n  values:\n    coins: no", 5, "Write `coins: {shown: no}`."),
        ("player:\n  values:\n    twice: coins * 2", 5, "Write `twice: {value: coins * 2}`."),
        ("player:\n  values:\n    coins:\n    label: Cash", 6, "`label` is not under any value."),
        ("player:\n  values:\n    cions: {shown: no}", 5, "Did you mean `coins`?"),
        ("map: {links: road}", 3, "`places` is missing"),
    ],
)
def test_a_mistake_in_a_look_names_its_line_and_its_cause(look, line, words):
    (error,) = [each for each in jr.validate(BOARD | {"look.yaml": look_file(look)}) if each.severity == "error"]
    assert (error.path, error.line) == ("look.yaml", line)
    assert words in f"{error.message} {error.hint}"


def test_the_slips_that_have_a_fix_are_mended(tmp_path, cli):
    slips = "zones:\n  board: row\ntypes:\n  town: red\n  road:\n    colour: #aa3322\n    values:\n      toll: middle"
    cli(f"validate {on_disk(tmp_path, look_file(slips))} --fix")
    road = jr.load(tmp_path).describe()["look"]["types"]["road"]
    assert (road["colour"], road["values"][0]["at"]) == ("#aa3322", "middle")


ON_THE_BOARD = "\nzones: {board: {lie: map}}"


@pytest.mark.parametrize(
    ("look", "towns", "words"),
    [
        (MAP + ON_THE_BOARD, "Ash,town,0,0\nElm,town,0,1", None),
        (MAP, "Ash,town,0,0\nElm,town,0,1", "No zone lies as this map."),
        (ON_THE_BOARD, "Ash,town,0,0\nElm,town,0,1", "nothing says which cards make one"),
        (MAP + ON_THE_BOARD, "Ash,town,0,0\nElm,town,1,", "Elm is a place on the map, and lacks"),
        (MAP + ON_THE_BOARD, "Ash,town,0,0\nElm,town,0,0", "Elm lies on the same spot as Ash."),
    ],
)
def test_a_board_that_cannot_be_drawn_gets_a_warning(look, towns, words):
    sheet = f"name,type,x,y,ends\n{towns}\nLane,road,,,Ash; Elm\n"
    found = jr.validate(BOARD | {"look.yaml": look_file(look), "cards/towns.csv": sheet})
    assert [words in each.message for each in found if each.code == "broken-board"] == [True] * bool(words)
    assert any("`ends`" in each.message for each in found) == ("joins" not in look)


def test_a_coordinate_is_a_whole_number():
    (error,) = jr.validate(BOARD | {"cards/towns.csv": "name,type,x\nAsh,town,left\n"})
    assert (error.line, error.column, error.code) == (2, 3, "bad-value")


def test_a_routine_label_that_no_option_has_is_a_warning():
    (found,) = [each for each in jr.validate(files("routine: ['Tidy {x}']")) if each.path == "look.yaml"]
    assert (found.severity, found.hint) == ("warning", "Did you mean `Tidy {c}`?")


def test_an_icon_that_does_not_exist_is_a_warning():
    (found,) = [each for each in jr.validate(files("types: {item: {icon: sowrd}}")) if each.path == "look.yaml"]
    assert (found.severity, found.hint) == ("warning", "Did you mean `sword`?")


def test_what_only_a_look_reads_is_not_unused():
    def unused(look):
        return [each.message for each in jr.validate(files(look)) if "unused_helper" in each.message]

    assert (len(unused(None)), unused("game:\n  values:\n    unused_helper:")) == (1, [])


# Which look.yaml is a look


def on_disk(tmp_path, look):
    for name, text in (BOARD | {"look.yaml": look}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_games_own_look_is_read_checked_with_it_saved_and_copied(tmp_path, cli):
    (folder := tmp_path / "board").mkdir()
    game = jr.load(on_disk(folder, look_file(MAP)))
    assert jr.loads(game.start().dumps()).game.describe() == game.describe()
    assert game.describe()["look"]["map"]["places"] == "town"
    assert jr.validate(folder / "look.yaml") == jr.validate(folder)
    assert cli(f"new game {tmp_path / 'copy'} --like {folder}").status == 0
    assert jr.load(tmp_path / "copy").describe()["look"] == game.describe()["look"]


@pytest.mark.parametrize(
    "text", ["theme: dark", "look: fancy", "look:\n  board: {}", "{{{", "zones:\n  board: {lie: map}"]
)
def test_any_other_look_yaml_beside_a_game_is_passed_over_with_a_warning(tmp_path, text):
    assert jr.load(on_disk(tmp_path, text)).describe() == jr.load(BOARD).describe()
    assert [each.code for each in jr.validate(tmp_path) if each.path.endswith("look.yaml")] == ["left-out"]


def test_a_look_under_another_name_gets_a_warning(tmp_path):
    (on_disk(tmp_path, look_file(MAP)) / "look.yaml").rename(tmp_path / "looks.yaml")
    assert "This file is not read, since it is not called look.yaml." in [
        each.message for each in jr.validate(tmp_path)
    ]


def test_a_look_yaml_with_cards_is_still_a_card_file(tmp_path):
    cards = "game: .\ncards: [{name: Oak, type: town}]"
    assert "Oak" not in [card.name for card in jr.load(on_disk(tmp_path, cards)).cards]
    for expansion in (tmp_path / "look.yaml", {"look.yaml": cards}):
        assert "Oak" in [card.name for card in jr.load(tmp_path, [expansion]).cards]


# Descriptions


@pytest.mark.parametrize("name", GAMES)
def test_a_description_fits_its_schema_and_has_a_label_for_all_that_a_view_shows(name):
    described = load(name).describe()
    assert json.loads(json.dumps(described)) == described
    strict = json.loads(json.dumps(schema.load("description")), object_hook=closed_unless_joined)
    fastjsonschema.compile(strict)(described)
    look, shown = described["look"], play_on(load(name).start(seed=1), 1, 30).view(0)
    types = {card["name"]: card["type"] for card in described["cards"]}
    holders = [(shown, look["game"]), *((player, look["player"]) for player in shown["players"])]
    for each in shown["zones"]:
        assert each["name"] in look["zones"].keys() & described["zones"].keys()
        holders += [(card, look["types"][types[card["name"]]]) for card in each["cards"] if card["values"]]
    for holder, panel in holders:
        assert holder["values"].keys() <= {value["name"] for value in panel["values"]}


def closed_unless_joined(part):
    """A definition that others build on cannot know their keys."""
    return (
        part
        if {"kind", "values"} & part.get("properties", {}).keys() and "name" not in part["properties"]
        else closed(part)
    )


def test_a_description_says_how_things_are_declared_and_is_the_callers_own():
    game = jr.load(files())
    described = game.describe()
    assert described["settings"]["rounds"] == {
        "about": "",
        "kind": "number",
        "list": False,
        "default": 1,
        "min": 1,
        "max": 3,
    }
    assert described["variables"]["target"].items() >= {"kind": "card", "per": "game", "default": None}.items()
    assert described["fields"]["colour"]["one_of"] == ["red", "blue"]
    assert described["types"]["gem"]["extends"] == ["item", "card"]
    assert described["phases"] == ["turn"]
    described["look"]["zones"]["row"]["lie"] = described["cards"][0]["fields"]["cost"] = None
    assert game.describe() != described
