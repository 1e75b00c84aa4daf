"""What users stored with a release still opens. Files under frozen/ are never edited.

A trained bot's sample is tried in training/, and the game that an exported page keeps in tables/test_one_screen.py.
"""

import json
import re
import shutil
from collections import Counter

import pytest

import junk_rules as jr
from tests.printing import paper
from tests.release import as_released
from tests.support.folders import FROZEN_FOLDER
from tests.support.games import FIRST_GAMES, GAMES, cards_in, everything, faces_in, play_on
from tests.support.serving import seated, serving

FROZEN, CARAVAN = FROZEN_FOLDER / "format1", FROZEN_FOLDER / "caravan"


@pytest.mark.parametrize(
    "path",
    [
        "dare",
        "more.yaml",
        "sheets",
        CARAVAN,
        *(f"expansions/{name}.yaml" for name in FIRST_GAMES if name not in ("kuhn", "hearts")),
    ],
    ids=lambda path: getattr(path, "name", path),
)
def test_frozen_packages_expansions_and_scenarios_still_pass(cli, path):
    ran = cli(f"test {FROZEN / path} --games 0")
    assert ran.status == 0
    assert re.match(r"Scenarios: [1-9]\d* passed, 0 failed", ran.out)


@pytest.mark.parametrize("path", sorted(FROZEN.glob("saves/*.save.json")), ids=lambda path: path.name)
def test_a_frozen_save_opens_and_plays_on(path):
    """Opening checks the digest of the table before every choice, so the replay is the game that was played."""
    state = jr.restore(path)
    assert not state.is_over
    assert json.loads(as_released.save(state)) == json.loads(path.read_text())
    assert json.loads(state.dumps())["revision"] == 1
    assert everything(jr.loads(state.dumps())) == everything(state)
    assert len(json.loads(play_on(state, 1, 5).dumps())["choices"]) > len(json.loads(path.read_text())["choices"])


@pytest.mark.parametrize("path", sorted(FROZEN_FOLDER.glob("format2/saves/*.save.json")), ids=lambda path: path.name)
def test_a_frozen_save_of_format_2_opens_and_plays_on(path):
    state, saved = jr.restore(path), json.loads(path.read_text())
    assert json.loads(state.dumps()) == saved
    if state.chance_outcomes:
        state.choose(state.chance_outcomes[0][0])
    else:
        play_on(state, 1, 5)
    assert len(json.loads(state.dumps())["choices"]) > len(saved["choices"])


def test_every_bundled_game_has_a_frozen_save():
    assert {path.name.split(".")[0] for path in FROZEN_FOLDER.glob("*/saves/*")} >= set(GAMES)


def test_the_frozen_save_of_a_tuned_game_leads_to_its_failure():
    path = FROZEN_FOLDER / "format2/failures/tuned.save.json"
    state = jr.restore(path)
    assert state.evaluate('card("Saffron").price') == 0  # As written, it is 5.
    with pytest.raises(jr.RuleError, match="divided by zero"):
        state.choose(json.loads(path.read_text())["failing"])


def test_frozen_deck_lists_and_card_files_give_their_cards():
    game = jr.load(CARAVAN)
    state = game.start(2, decks=["spices", "cloths"], position={"run": "haggle"})
    assert Counter(faces_in(state, "pack", 0)) == {"Pepper": 3, "Saffron": 1}
    assert faces_in(state, "spares", 0) == ["Linen"]
    assert Counter(faces_in(state, "pack", 1)) == {"Linen": 2, "Silk": 2, "Pepper": 1}
    prices = {card.name: card.fields["price"] for card in game.cards if card.type == "ware"}
    assert prices == {"Pepper": 1, "Saffron": 5, "Linen": 2, "Silk": 4}


def test_a_frozen_look_says_what_it_did():
    game = jr.load(CARAVAN)
    look = game.describe()["look"]
    assert look["zones"]["stall"].items() >= {"lie": "row", "label": "The Stall", "at": "middle"}.items()
    assert look["types"]["ware"].items() >= {"label": "Goods", "colour": "#aa3322", "icon": "bag"}.items()
    placed = [(each["name"], each["at"]) for each in look["types"]["ware"]["values"]]
    assert placed == [("price", "top_left"), ("sort", "top_right"), ("double", None)]
    assert look["words"]["cloth"]["icon"] == "tag"
    board = {"places": "town", "links": "road", "joins": "ends", "one_way": "downhill", "pawn": "camp"}
    assert look["map"].items() >= board.items()

    position = {"place": {"Ann.hand": ["Silk", "Linen"]}, "run": "offer one market to Ann"}
    state = game.start(["Ann", "Bob"], position=position)
    view = state.view(0)
    doubles = {card["name"]: card["values"].get("double") for card in cards_in(view) if "price" in card["values"]}
    assert doubles == {"Silk": 8, "Linen": None}
    assert [option["label"] for option in view["question"]["options"] if option["routine"]] == ["Rest"]
    state.choose(next(option for option in state.options if option.label == "Rest"))
    assert state.view(0)["score_parts"][0] == {"coins": 1}


def test_a_frozen_template_prints(cli, tmp_path):
    template = FROZEN_FOLDER / "templates/format1.typ"
    assert (
        cli(f"print {CARAVAN} --only Pepper --copies 1 --paper card --backs --template {template} --to a.pdf").status
        == 0
    )
    front, back = (" ".join(page.text.split()) for page in paper.pages(tmp_path / "a.pdf"))
    assert front.startswith("Pepper is Goods (ware) in Caravan. price, Price, 1, top_left")
    assert front.endswith("Price 1, by nobody. 63 by 88")
    assert back == "Wares"


def test_the_tables_in_a_frozen_database_open_by_their_links_and_play_on(tmp_path):
    """Ann has rested for 1 coin, and Bob has sold Silk for 4 and a roll of 2. The server no longer has their game."""
    shutil.copy(FROZEN_FOLDER / "databases/format1.sqlite", tmp_path / "tables.sqlite")
    keys = json.loads((FROZEN_FOLDER / "databases/format1.keys.json").read_text())
    with serving(tmp_path, "kuhn") as server:
        with seated(server, keys["spectators"]) as spectator:
            assert [player["variables"]["coins"] for player in spectator.view["players"]] == [1, 6]
        with seated(server, keys["Ann"]) as ann:
            options = {option["label"]: option for option in ann.view["question"]["options"]}
            assert set(options) == {"Sell Pepper", "Sell Saffron", "Rest", "Wait"}
            ann.choose(options["Rest"])
            assert ann.view["players"][0]["variables"]["coins"] == 2
        with seated(server, keys["Cat"]) as cat:
            assert cat.status["bots"] == [None, "greedy"]
