"""The balance report's page, opened from a file."""

import pytest

import junk_rules as jr
from tests.support import balance_toy as toy

pytestmark = pytest.mark.browser


def test_the_table_sorts_and_filters_with_no_network(person, tmp_path):
    game = toy.load(
        "{name: '<i>Saint', type: patron, points: 9, text: Holy water}", "{name: Vase, type: ware, cost: 10}"
    )
    (tmp_path / "a.html").write_text(jr.simulate(game, 200, 2, seed=1, jobs=1).to_html(), "utf-8")
    page, asked_for = person().page, []
    page.on("request", lambda request: asked_for.append(request.url))
    page.goto((tmp_path / "a.html").as_uri())

    def names():
        return page.locator("#cards tbody tr:visible b").all_inner_texts()

    assert names()[0] == "<i>Saint"
    page.get_by_role("button", name="Cost").click()
    assert names()[:3] == ["Jug", "Pot", "Pan"]
    page.get_by_role("button", name="Cost").click()
    assert names()[:3] == ["Pan", "Pot", "Jug"]
    page.get_by_label("Type").select_option("good")
    page.get_by_role("button", name="Card").click()
    assert names() == ["Apple", "Bread", "Cheese"]
    page.get_by_label("Type").select_option("")
    page.get_by_label("Find").fill("WATER")
    assert names() == ["<i>Saint"]
    page.get_by_label("Find").fill("")
    page.get_by_label("yours").check()
    assert names() == ["<i>Saint"]
    assert asked_for == [(tmp_path / "a.html").as_uri()]
