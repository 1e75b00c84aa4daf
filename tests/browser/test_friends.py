"""Two people, in two browsers, at one table."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ASKED, OVER, PHONE
from tests.support.serving import Server

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


def hand_of(person):
    return person.page.locator(".hand .card").evaluate_all("cards => cards.map(card => card.dataset.name)")


def test_from_the_lobby_two_people_choose_at_once_in_either_order_to_the_end(server, person):
    ann, bob, spectator, rng = person(), person(PHONE), person(), Random(1)
    ann.page.goto(server.local)
    ann.page.locator(".game b", has_text="Goofspiel").click()
    ann.page.get_by_label("How many play").select_option("2")
    ann.page.get_by_label("Who takes seat 2").select_option("")
    ann.page.get_by_label("The name for seat 2").fill("Bob")
    ann.page.get_by_role("button", name="Open the table").click()
    bob.go_to(ann.page.get_by_label("The link for Bob").input_value())
    spectator.go_to(ann.page.get_by_label("The link for Spectators").input_value())
    ann.page.get_by_role("link", name="Sit here").first.click()

    rounds = 0
    while ann.wait_to_be_asked() and bob.wait_to_be_asked():
        first, second = (ann, bob) if rounds % 2 else (bob, ann)
        asked = second.page.get_attribute(ASKED, "data-token")
        first.answer(rng)
        first.page.wait_for_selector(".question.waiting")
        assert second.page.get_attribute(ASKED, "data-token") == asked
        second.answer(rng)
        rounds += 1
    assert rounds == 12  # The last bid is forced.
    for each in (bob, spectator):
        each.page.wait_for_selector(OVER)
        assert each.page.inner_text(".scores tfoot") == ann.page.inner_text(".scores tfoot")


def test_each_sees_only_their_own_hand_and_an_undo_needs_the_other(server, person):
    keys = server.open_table("gin-rummy", ["Ann", "Bob"])
    ann, bob = (person().go_to(server.link(key)) for key in keys[:2])
    assert len(hand_of(ann)) == 10 and not any(f'"{name}"' in bob.page.content() for name in hand_of(ann))
    mover, other = (ann, bob) if ann.page.query_selector(ASKED) else (bob, ann)
    before = hand_of(mover), mover.page.inner_text(".prompt strong")
    mover.answer(Random(1), keenness=1)
    mover.page.get_by_role("button", name="Undo").click()
    other.page.get_by_role("button", name="Refuse").click()
    expect(mover.page.locator(".proposal")).to_contain_text("said no")
    mover.page.get_by_role("button", name="Undo").click()
    other.page.get_by_role("button", name="Agree").click()
    expect(mover.page.get_by_role("button", name="Undo")).to_be_disabled()
    assert (hand_of(mover), mover.page.inner_text(".prompt strong")) == before


def test_a_page_finds_its_way_back_after_the_server_is_killed_and_after_a_reload(tmp_path, person):
    server = Server(tmp_path, "junking")
    try:
        ann = person().go_to(server.link(server.open_table("junking", ["Ann", "greedy"])[0]))
        ann.play(Random(1), 3)
        ann.wait_to_be_asked()
        before = hand_of(ann), ann.page.inner_text(".log")
        server.kill()
        expect(ann.page.locator(".trouble")).to_contain_text("connection is lost")
        server = Server(tmp_path, "junking", port=server.port)
        expect(ann.page.locator(".trouble")).to_be_hidden()
        ann.page.reload()
        ann.wait_to_be_asked()
        assert (hand_of(ann), ann.page.inner_text(".log")) == before
        ann.answer(Random(1))
        ann.errors[:] = [error for error in ann.errors if "WebSocket connection" not in error]
    finally:
        server.kill()


def test_a_wrong_link_says_so(server, person):
    page = person().page
    page.goto(server.link("nonesuch"))
    expect(page.locator(".trouble")).to_contain_text("leads to no table")
