"""The workbench: an author's table, and the server that follows their files."""

import json
from random import Random

import pytest

import junk_rules as jr
from junk_rules.tables.bench import Bench
from junk_rules.tables.bench_match import BenchMatch
from junk_rules.tables.messages import Refused
from junk_rules.tables.scenario_text import scenario_text
from tests.support import toy
from tests.support.games import load, usual_count
from tests.support.serving import seated, serving, write_game
from tests.support.sitting import Sitting, toy_game

MAIN = "shuffle deck\nrepeat 2 times:\n  have players offer main to you"
RULES = """
window main
action "Sell {c}" in main for c in hand where it.cost > 2:
  move c to discard
  gain c.cost gold
action "Whistle" in main if gold = 0: say "{you} whistles."
"""


def bench(game=None, sitters=("Ann", "random"), **options):
    return Sitting(game or toy_game(MAIN, RULES), sitters, kinds=(Bench, BenchMatch), **options)


def names_in(page, zone, owner=None):
    return [
        card["name"]
        for each in page.view["zones"]
        if (each["name"], each["owner"]) == (zone, owner)
        for card in each["cards"]
    ]


def test_a_card_that_is_dealt_is_on_offer_at_once():
    table = bench()
    table.send(0, "deal", card="axe", zone="hand", owner=0)
    assert table.labels(0) == ["Sell Axe", "Whistle", "Pass"]
    assert table.click(0, "Sell Axe").pages[0].view["players"][0]["values"]["gold"] == 3


def test_a_deal_is_put_down_to_no_card():
    bell = toy.card("Bell", 'after you gain (n) gold:\n  say "Ding"\n  may "Go on?": stop')
    table = bench(toy_game('put "Bell" in play\ngain 1 gold', cards=bell))
    table.send(0, "deal", card="Axe", zone="hand", owner=0)
    before, dealt = table.pages[0].log[-2:]
    assert (before["args"]["cause"]["name"], dealt["args"]["cause"]) == ("Bell", None)


def test_why_takes_a_players_name_as_the_table_shows_it():
    assert bench().send(0, "why", about="Bot 2.gold")["text"].startswith("bot_2.gold is 0")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"card": "Axx", "zone": "hand", "owner": 0}, "Did you mean `Axe`"),
        ({"card": "Axe", "zone": "hand"}, "no such zone"),
        ({"card": "Axe", "zone": "attached", "owner": 0}, "no such zone"),
        ({"card": "Axe", "zone": "hand", "owner": 2}, "`owner` should be one of"),
        ({"card": "Axe", "zone": "deck"}, "are already there"),
    ],
)
def test_a_deal_that_cannot_be_made_says_why_and_changes_nothing(fields, words):
    table = bench()
    with pytest.raises(Refused, match=words):
        table.send(0, "deal", **fields)
    assert table.table.match.steps == []


def test_all_cards_can_be_seen_and_hidden_again():
    table = bench()
    table.send(0, "show_all", value=True)
    assert sorted(names_in(table.pages[0], "deck")) == ["Axe", "Bow", "Ruby", "Ruby"]
    table.send(0, "show_all", value=False)
    assert names_in(table.pages[0], "deck") == []


def test_stepping_back_goes_through_choices_and_deals_and_holds_the_bots():
    table = bench()
    table.send(0, "deal", card="Axe", zone="hand", owner=0)
    table.click(0, "Whistle")
    table.send(0, "step_back")
    assert (table.said(), names_in(table.pages[0], "hand", 0)) == ([], ["Axe"])
    table.send(0, "step_back")
    assert (table.labels(0), table.pages[0].status["bench"]["holds_bots"]) == (["Whistle", "Pass"], True)
    with pytest.raises(Refused, match="start of the game"):
        table.send(0, "step_back")


def test_why_and_the_trace_follow_a_deal():
    table = bench()
    table.send(0, "deal", card="Bow", zone="hand", owner=0)
    table.send(0, "deal", card="Axe", zone="hand", owner=0)
    assert "`it.cost > 2` is false" in table.send(0, "why", about="Bow")["text"]
    assert not any("gold" in line for line in table.send(0, "trace")["lines"])
    assert any("gold: 0 -> 3" in line for line in table.click(0, "Sell Axe").send(0, "trace")["lines"])


def test_after_a_reload_the_same_choices_are_made_as_far_as_they_go():
    table = bench().click(0, "Whistle")
    table.send(0, "deal", card="Axe", zone="hand", owner=0)
    table.click(0, "Sell Axe")
    steps = len(table.table.match.steps)
    assert table.table.reload(toy_game(MAIN, RULES.replace("whistles", "hums").replace("> 2", "> 3"))) == steps - 2
    assert (table.wait(0).said(), table.labels(0)) == (["Ann hums."], ["Whistle", "Pass"])


@pytest.mark.parametrize(("name", "card"), [("junking", "Slingshot"), ("duel", "Soot Pup"), ("goofspiel", None)])
def test_a_game_written_as_a_scenario_plays_to_the_same_place(name, card):
    sitters = (
        ["Ann: the 1st", "expect", *["random"] * (usual_count(name) - 2)]
        if card is None
        else ["Ann", *["random"] * (usual_count(name) - 1)]
    )
    table, rng = bench(load(name), sitters), Random(1)
    for click in range(6):
        seat = table.wait().asked()
        if card and click == 2:
            table.send(0, "deal", card=card, zone="hand", owner=0)
        table.click(seat, rng.choice(table.labels(seat)))
    table.wait()
    seat = table.asked()
    check = f"      - {{offered: {json.dumps(table.labels(seat))}, player: {json.dumps(table.state.players[seat])}}}\n"
    text = scenario_text(table.table.match, 'A "name"', True).replace("    unfinished:", f"{check}    unfinished:")
    (result,) = jr.run_scenarios({"mine.yaml": text}, game=name)
    assert (result.name, result.failure) == ('A "name"', "")


# Placing cards part way through a scenario


def failure_of(script):
    scenario = f"scenarios:\n- name: Midway\n  players: [Ann, Bob]\n  unfinished: yes\n  choices: {script}"
    (result,) = jr.run_scenarios(toy.files(MAIN, RULES) | {"scenarios/one.yaml": scenario})
    return result.failure


def test_a_script_can_place_cards_while_a_question_is_open():
    assert not failure_of(
        "[not_offered: Sell Axe, place: {Ann.hand: [Axe, Ruby]}, Sell Axe, Sell Ruby, expect: Ann.gold = 8]"
    )
    assert "already there" in failure_of("[place: {Ann.hand: Axe}, place: {Ann.hand: Axe}]")
    assert "It is Ann who is asked" in failure_of("[{place: {Ann.hand: Axe}, player: Bob}]")
    for wrong, words in (
        ("place: {Ann.hnad: Axe}", "hand"),
        ("place: {Ann.hand: Axx}", "Axe"),
        ("place: Axe", "zones"),
    ):
        with pytest.raises(jr.PackageError, match=words):
            failure_of(f"[{wrong}]")


# The server


def test_an_authors_round(tmp_path):
    folder = write_game(tmp_path / "toy", toy.files(MAIN, RULES))
    rules = folder / "rules/toy.rules"
    with serving(tmp_path / "data", folder, "--workbench") as server:
        assert server.get("workbench_page/workbench.js").status == 200
        with seated(server, server.open_table("toy", ["Ann", "Bob"], seed=5)[0]) as author:
            author.wait_for("files")
            author.choose({"id": "whistle"})
            author.send(type="deal", card="Axe", zone="hand", owner=0)
            author.wait_until(lambda page: names_in(page, "hand", 0))

            sound = rules.read_text()
            rules.write_text(sound.replace("gain c.cost", "gian c.cost"))
            author.wait_until(lambda page: "gian" in json.dumps(page.messages[-1]))
            assert any(
                each["severity"] == "error" and "toy.rules:9" in each["text"]
                for each in author.messages[-1]["diagnostics"]
            )

            rules.write_text(sound.replace("whistles", "hums"))
            author.wait_until(lambda page: "steps_lost" in page.messages[-1])
            assert author.messages[-1]["steps_lost"] == 0
            assert "Ann hums." in [entry["text"] for entry in author.log]

            author.choose({"id": "sell:Axe@hand.0"})
            author.send(type="sit", seat=1)
            author.wait_until(lambda page: page.view["seat"] == 1)
            for path in ("selling-an-axe.yaml", "selling-an-axe-2.yaml"):
                author.send(type="scenario", name="Selling ../an Axe")
                assert author.wait_for("scenario")["path"] == str(folder / "scenarios" / path)
                assert all(result.passed for result in jr.run_scenarios(folder))
        (game,) = json.loads(server.get("games").body)["games"]
        assert game["scenarios"][0] == {"name": "Selling ../an Axe", "players": ["Ann", "Bob"]}
    assert not (tmp_path / "data/tables.sqlite").exists()


@pytest.mark.parametrize("is_a_folder", [True, False])
def test_a_scenario_may_deal_a_card_of_the_authors_expansion(tmp_path, is_a_folder):
    kite = "cards:\n- {name: Box Kite, type: helm, element: organic, points: 4}"
    files = (
        {"expansion.yaml": "game: junking", "kite.yaml": kite}
        if is_a_folder
        else {"kite.yaml": f"game: junking\n{kite}"}
    )
    folder = write_game(tmp_path / "kite", files)
    with (
        serving(tmp_path / "data", folder if is_a_folder else folder / "kite.yaml", "--workbench") as server,
        seated(server, server.open_table("junking-kite", ["Ann", "Bob"], seed=1)[0]) as author,
    ):
        author.send(type="deal", card="Box Kite", zone="hand", owner=0)
        author.send(type="scenario", name="Kite")
        saved = author.wait_for("scenario")
    assert (saved["failure"], bool(saved["path"])) == ("", is_a_folder) and "Box Kite" in saved["text"]
    if is_a_folder:
        assert [result.passed for result in jr.run_scenarios(folder)] == [True]


def test_a_table_can_start_from_a_scenario(tmp_path):
    scenario = "scenarios:\n- {name: Rich, players: [Cy, Di], place: {Cy.hand: Ruby}, given: set gold to 4}"
    folder = write_game(tmp_path / "toy", toy.files(MAIN, RULES) | {"scenarios/one.yaml": scenario})
    with serving(tmp_path / "data", folder, "--workbench") as server:
        with seated(server, server.open_table("toy", ["Ann", "random"], scenario="Rich")[0]) as author:
            assert (author.view["players"][0]["name"], names_in(author, "hand", 0)) == ("Cy", ["Ruby"])
            author.choose({"id": "sell:Ruby@hand.0"})
            author.send(type="scenario", name="Richer")
            assert "given" in author.wait_for("scenario")["text"]
        assert [result.passed for result in jr.run_scenarios(folder) if result.name == "Richer"] == [True]
