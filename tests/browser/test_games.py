"""Every bundled game, played in Chromium by clicking."""

import json
from random import Random

import pytest

import junk_rules as jr
from tests.browser.driving import ASKED, DESKTOP, OVER, PHONE, downloaded, scores_on
from tests.support.games import GAMES, load

pytestmark = pytest.mark.browser
MAIN_GAMES = {"JunKing": 4, "Munchkin": 3, "Clank!": 2}
MOST_QUESTIONS = 1500


@pytest.mark.parametrize("title", MAIN_GAMES)
def test_a_whole_game_from_the_lobby_to_the_save(server, person, title):
    ann = person()
    page = ann.page
    page.goto(server.local)
    page.locator(".game b", has_text=title).click()
    page.get_by_label("How many play").select_option(str(MAIN_GAMES[title]))
    page.get_by_label("Pace of play").select_option("instant")
    page.get_by_role("button", name="Open the table").click()
    assert ann.play(Random(1), MOST_QUESTIONS) > 0
    assert page.query_selector(OVER)

    state = jr.restore(downloaded(page).path())
    assert scores_on(page) == dict(zip(state.players, state.result.scores, strict=True))

    page.get_by_role("button", name="Rematch").click()
    page.wait_for_selector(ASKED)


@pytest.mark.parametrize("name", GAMES)
def test_some_turns_of_each_game_at_a_desk_and_on_a_phone(server, person, name):
    game = next(each for each in json.loads(server.get("games").body)["games"] if each["title"] == load(name).name)
    link = server.link(server.open_table(game["name"], ["Ann", *["greedy"] * (game["usual_players"] - 1)])[0])
    for device, motion in ((DESKTOP, "no-preference"), (PHONE, "reduce")):
        ann = person(device, reduced_motion=motion).go_to(link)
        ann.play(Random(1), 5)
        assert ann.page.locator(".log li").count() > 0
        assert ann.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]


@pytest.mark.parametrize("board", ["front", "back"])
def test_the_map_has_every_room_tunnel_lock_arrow_and_pawn(server, person, board):
    page = person().go_to(server.link(server.open_table("clank", ["Ann", "Bob"], settings={"board": board})[0])).page
    state = load("clank").start(2, settings={"board": board})
    counts = {
        ".room": "count(map where it is room)",
        ".link": "count(map where it is tunnel)",
        ".arrowhead": "count(map where it is tunnel and it.one_way)",
        '.costs [title="Locked"]': "count(map where it is tunnel and it.locked)",
        ".pawns .pawn": "2",
    }
    assert {each: page.locator(each).count() for each in counts} == {
        each: state.evaluate(value) for each, value in counts.items()
    }


def test_a_fight_stands_in_the_middle_with_both_strengths(server, person):
    ann, rng = person().go_to(server.link(server.open_table("munchkin", ["Ann", "greedy", "greedy"])[0])), Random(1)
    ann.page.get_by_label("Stop me").select_option("always")
    while ann.wait_to_be_asked() and " against " not in (prompt := ann.page.inner_text(".prompt strong")):
        ann.answer(rng, keenness=0)
    assert ann.page.locator(".contest .main").all_text_contents() == prompt.rpartition(": ")[2].split(" to ")
    assert ann.page.locator(".contest .right .card").count() > 0
