"""The table's ways, on small games that have no look of their own or a hostile one."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from junk_rules.model.icons import ICONS
from tests.browser.driving import ASKED, OVER, PHONE
from tests.support import toy
from tests.support.serving import serving, write_game

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)

MAIN = """
take "Axe"
take "Ruby"
take "Ruby"
move card("Bow") to discard
put "Sale" in play
move deck to discard
offer main to you
"""
RULES = """
window main
action "Sell {c}" in main for c in hand: move c to row
action "Give {c} to {p}" in main for c in hand where it is gem for p in opponents: move c to p.table
action "Dig" in main:
  choose c from discard asking "Which?": move c to hand
"""
CARDS = toy.card("Sale", "modify (c: item).cost by -1") + "- {name: Rag, type: item}\n"


@contextmanager
def toy_table(folder, files, *flags, sitters=("Ann", "random", "random"), **more):
    with serving(folder / "data", write_game(folder / "toy", files), *flags) as server:
        name = json.loads(server.get("games").body)["games"][0]["name"]
        yield server, server.link(server.open_table(name, sitters, **more)[0])


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    """Gives the link of a new table each time that it is called."""
    with toy_table(tmp_path_factory.mktemp("market"), toy.files(MAIN, RULES, CARDS)) as (server, _):
        yield lambda **more: server.link(server.open_table("toy", ["Ann", "random", "random"], **more)[0])


def card(page, name, within=""):
    return page.locator(f'{within} .card[data-name="{name}"]')


def test_a_card_with_one_use_is_played_by_one_click_and_flies_there(market, person):
    page = person(reduced_motion="no-preference").go_to(market(pace="slow")).page
    noting = "() => { window.flew ||= document.querySelector('.flying')?.textContent }"
    page.evaluate(f"new MutationObserver({noting}).observe(document.body, {{childList: true}})")
    card(page, "Axe").click()
    expect(card(page, "Axe", ".shared")).to_be_visible()
    assert page.evaluate("window.flew").startswith("Axe")


def test_a_card_with_several_uses_lights_its_targets_and_either_twin_will_do(market, person):
    page = person().go_to(market()).page
    assert page.locator(".who.lit").count() == 2
    card(page, "Ruby").last.click()
    assert page.locator(".question .option").all_text_contents() == [
        "1Sell Ruby",
        "2Give Ruby to Bot 2",
        "3Give Ruby to Bot 3",
    ]
    expect(card(page, "Axe")).not_to_have_class(re.compile("lit"))
    page.locator(".who", has_text="Bot 3").click()
    expect(card(page, "Ruby", '[aria-label="Bot 3"]')).to_be_visible()


def test_on_a_phone_the_first_tap_only_selects(market, person):
    page = person(PHONE).go_to(market()).page
    card(page, "Axe").tap()
    expect(page.get_by_role("button", name="Sell Axe")).to_be_visible()
    page.wait_for_timeout(400)  # Sooner after a new question, it would count as the second half of a double tap.
    card(page, "Axe").tap()
    expect(card(page, "Axe", ".shared")).to_be_attached()


def test_a_pile_can_be_looked_through_and_chosen_from(market, person):
    page = person().go_to(market()).page
    page.locator(".zone-name", has_text="Discard").click()
    assert page.locator("dialog .card .name").all_text_contents() == ["Rag", "Bow"]
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Dig").click()
    card(page, "Bow", ".tray").click()
    expect(card(page, "Bow", ".hand")).to_be_visible()


def test_a_changed_value_is_marked_and_says_why(market, person):
    page = person().go_to(market()).page
    assert card(page, "Axe").locator(".changed").inner_text().split() == ["Cost", "2", "▼"]
    card(page, "Axe").click(button="right")
    expect(page.locator("dialog .reason")).to_have_text("from 3, -1 Sale")


def test_a_game_by_keyboard_alone(market, person):
    page = person().go_to(market()).page

    def press_until(key, label):
        for _ in range(40):
            if (page.evaluate("document.activeElement.ariaLabel") or "").startswith(label):
                return
            page.keyboard.press(key)
        pytest.fail(f"{key} never comes to {label}.")

    press_until("ArrowRight", "Sale")
    page.keyboard.press("i")
    expect(page.locator("dialog h3")).to_have_text("Sale")
    page.keyboard.press("Escape")
    press_until("Tab", "Ruby")
    page.keyboard.press("Enter")
    page.keyboard.press("1")
    expect(card(page, "Ruby", ".shared")).to_be_visible()
    page.wait_for_selector(ASKED)
    page.keyboard.press("p")
    page.wait_for_selector(OVER)


def test_a_long_log_stays_at_its_end_and_the_news_is_what_the_rules_said(tmp_path, person):
    main = """
        repeat 3 times:
          repeat 60 times: roll 6 as n
          say "The round is over."
          repeat 4 times: roll 6 as n
          may "Again?": stop
    """
    is_at_the_end = "(log) => log.scrollTop > 0 && log.scrollTop + log.clientHeight > log.scrollHeight - 5"
    with toy_table(tmp_path, toy.files(main)) as (_, link):
        page = person().go_to(link).page
        page.reload()
        expect(page.locator(".latest")).to_have_text("The round is over.")
        page.get_by_role("button", name="No").click()
        expect(page.locator(".log li", has_text="The round is over.")).to_have_count(2)
        page.wait_for_function(is_at_the_end, arg=page.locator(".log").element_handle())


def test_every_built_in_icon_is_drawn(market, person):
    page = person().go_to(market()).page
    icons = "import('./static/js/icons.js')"
    undrawn = f"names => {icons}.then(({{icon}}) => names.filter(name => !icon(name)))"
    assert page.evaluate(undrawn, list(ICONS)) == []


def test_markup_in_names_text_and_art_stays_text(tmp_path, person):
    markup = "<img src=x onerror=window.hit=1>"
    cards = f"""
    - {{name: "<b>{markup}", type: item, text: "<i>{markup}", flavor: "<u>{markup}", art: 'a"><b>.svg'}}
    - {{name: constructor, type: item, text: __proto__}}
    """
    look = (
        f'look: {{zones: {{row: {{label: "{markup}"}}}}, types: {{item: {{label: "{markup}", icon: \'a"><b>.svg\'}}}}}}'
    )
    main = f'say "{markup}"\nmove deck to row\nchoose c from row asking "{markup}": stop'
    files = toy.files(main, f'show "{markup}"', cards) | {"look.yaml": look}
    files["game.yaml"] = toy.GAME.replace("name: Toy", f"name: <s>Toy\nabout: {markup}")
    files['a"><b>.svg'] = (
        '<svg xmlns="http://www.w3.org/2000/svg" onload="parent.hit=1"><script>parent.hit=1</script></svg>'
    )
    with toy_table(tmp_path, files, sitters=["<script>hit=1</script>", "random"]) as (server, link):
        page = person().go_to(link).page
        page.locator(".card", has_text="<b><img").click(button="right")
        for place in ("dialog h3", "dialog .text", "dialog .flavor", ".prompt", ".log", ".notes", ".shared .zone-name"):
            assert markup in "".join(page.locator(place).all_text_contents()), place
        assert "<script>hit=1</script>" in page.inner_text(".own .player-name")
        page.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
        page.keyboard.press("Escape")
        card(page, "constructor").click()
        page.wait_for_selector(OVER)
        assert (page.evaluate("window.hit"), page.locator("body :is(script, s, u, i, [onerror])").count()) == (None, 0)
        page.goto(server.local)
        expect(page.locator("form h2")).to_have_text("<s>Toy")
        assert (page.evaluate("window.hit"), page.locator("body :is(s, img)").count()) == (None, 0)


def test_the_workbench(tmp_path, person):
    with toy_table(tmp_path, toy.files(MAIN, RULES, CARDS), "--workbench") as (_, link):
        page, rules = person().go_to(link).page, tmp_path / "toy/rules/toy.rules"
        page.get_by_label("The card to deal").fill("Rag")
        page.get_by_role("button", name="Deal").click()
        card(page, "Rag", ".hand").click()
        expect(card(page, "Rag", ".shared")).to_be_visible()
        page.get_by_text("Trace").click()
        expect(page.get_by_label("The trace")).to_contain_text("Sell")

        page.get_by_label("What to ask why of").fill("Sale")
        page.get_by_role("button", name="Why not?").click()
        expect(page.locator("dialog pre")).to_contain_text("Sale is an item")
        page.keyboard.press("Escape")
        page.get_by_label("The scenario's name").fill("Rags")
        page.get_by_role("button", name="Save as a scenario").click()
        expect(page.locator("dialog")).to_contain_text("It passes, and is saved")
        page.keyboard.press("Escape")

        sound = rules.read_text()
        rules.write_text(sound.replace("move c to row", "move c to rwo"))
        expect(page.locator(".faults .error")).to_contain_text("Did you mean `row`?")
        rules.write_text(sound.replace('"Dig"', '"Delve"'))
        expect(page.get_by_role("button", name="Delve")).to_be_visible()

        page.get_by_role("button", name="Step back").click()
        expect(card(page, "Rag", ".hand")).to_be_visible()
        page.get_by_label("Sit as").select_option("1")
        expect(page.locator(".own .player-name")).to_have_text("Bot 2")
        page.get_by_label("See all cards").check()
        expect(card(page, "Rag", '[aria-label="Ann"]')).to_be_visible()
