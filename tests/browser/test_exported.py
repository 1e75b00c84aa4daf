"""Exported pages, on the real Pyodide, from a plain file server."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import junk_rules as jr
from junk_rules.api.loading import load_built
from junk_rules.api.purposes import TO_PRINT
from junk_rules.printing.boards import boards_of
from junk_rules.printing.edition import Edition
from tests.browser.driving import ASKED, OVER, PHONE, downloaded, scores_on
from tests.docs.manual import follow
from tests.support.exported import file_server
from tests.support.folders import ROOT
from tests.support.games import GAMES, usual_count

pytestmark = pytest.mark.browser
TUTORIAL = ROOT / "docs/to-the-table.md"


@pytest.fixture
def host(tmp_path):
    with file_server(tmp_path) as address:
        yield address


def open_a_table(page, sitters):
    """Each sitter is a bot's name, or "" for a person."""
    if page.get_by_label("How many play").is_enabled():
        page.get_by_label("How many play").select_option(str(len(sitters)))
    for seat, sitter in enumerate(sitters, 1):
        page.get_by_label(f"Who takes seat {seat}").select_option(sitter)
    page.locator("form").get_by_label("Pace of play").select_option("instant")
    page.get_by_role("button", name="Open the table").click()


def test_the_tutorials_expansion_plays_a_whole_game_and_its_save_replays(cli, write, capsys, host, person, tmp_path):
    follow(TUTORIAL, cli, write, capsys)
    ann, rng, requests = person(), Random(1), []
    page = ann.page
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(f"{host}/picnic-page/")
    expect(page.locator(".loading progress")).to_be_visible()
    open_a_table(page, ["", "greedy", "greedy"])
    ann.play(rng, 3)
    assert ann.wait_to_be_asked()
    before = page.get_attribute(ASKED, "data-token"), page.inner_text(".log"), page.inner_text(".hand")
    page.reload()
    expect(page.locator(".loading")).to_contain_text("going back to your game")
    assert page.locator("form").is_hidden()  # A click on it would replace the game.
    assert ann.wait_to_be_asked()
    assert (page.get_attribute(ASKED, "data-token"), page.inner_text(".log"), page.inner_text(".hand")) == before

    ann.play(rng, 1500)
    assert page.query_selector(OVER)
    save = downloaded(page)
    save.save_as(tmp_path / save.suggested_filename)
    ran = cli(re.search(r"^junk-rules (replay .*)", TUTORIAL.read_text("utf-8"), re.M)[1])
    replayed = re.findall(r"^  (.*): (-?\d+)( \(wins\))?$", ran.out.split("The game is over.")[1], re.M)
    assert ran.status == 0 and {name: int(score) for name, score, _ in replayed} == scores_on(page)
    assert sum(bool(wins) for *_, wins in replayed) == page.locator(".scores .tag").count()
    assert "Straw Hat" in [card.name for card in jr.restore(save.path()).game.cards]
    assert [url for url in requests if not url.removeprefix("blob:").startswith(host)] == []


def test_two_people_at_one_phone_and_a_page_that_changes_under_them(cli, write, host, person):
    art = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>'
    patches = ", ".join(f"{{name: {name}, art: art/a b.svg}}" for name in ("Jack", "Queen", "King"))
    write({"expansion.yaml": f"game: kuhn\npatch: [{patches}]\n", "art/a b.svg": art}, "mine")
    assert cli("export mine --to page").status == 0
    ann = person(PHONE)
    page = ann.page
    page.goto(f"{host}/page/index.html")
    open_a_table(page, ["", ""])
    page.get_by_role("button", name="I am Player 1").click()
    first = page.locator(".hand .card").get_attribute("data-name")
    page.wait_for_function("() => document.querySelector('.hand img').naturalWidth === 30")
    page.locator(".question .option").first.click()
    page.get_by_role("button", name="Hide my cards").click()
    expect(page.get_by_role("button", name="I am Player 2")).to_be_visible()
    assert first not in page.inner_text("body")

    write({"expansion.yaml": "game: kuhn\n"}, "mine")
    assert cli("export mine --to page").status == 0
    page.reload()
    page.get_by_role("button", name="I am Player 2").click()
    expect(page.locator(".remark")).to_contain_text("earlier version")
    assert page.locator(".hand .card").get_attribute("data-name") != first and first not in page.inner_text("body")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    page.get_by_role("button", name="Menu").click()
    assert not jr.restore(downloaded(page).path()).is_over

    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Back to the game").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="New game").click()
    open_a_table(page, ["", "random"])
    expect(page.locator(".remark")).to_have_text("")
    assert ann.wait_to_be_asked()

    other = page.context.new_page()
    other.goto(f"{host}/page/missing")
    other.evaluate("localStorage.setItem('junk_rules game at /page/', 'another')")
    expect(page.locator(".alone > .trouble")).to_contain_text("another tab")


def test_a_file_that_the_host_lacks_is_named(cli, host, person, tmp_path):
    assert cli("export kuhn --to page").status == 0
    next(tmp_path.rglob("*.wasm")).unlink()
    ann = person()
    ann.page.goto(f"{host}/page/")
    expect(ann.page.locator(".alone > .trouble")).to_contain_text("does not have python/pyodide.asm", timeout=30_000)
    ann.errors.clear()


def test_a_printed_board_lies_as_the_pages_does(server, person):
    page = person().go_to(server.link(server.open_table("clank", ["Ann", "Bob"])[0])).page
    paths = [re.findall(r"-?[\d.]+(?:e-?\d+)?", link.get_attribute("d")) for link in page.locator(".link").all()]
    front = boards_of(Edition(load_built("clank", [], TO_PRINT)))[1].drawing
    printed = [tuple(round(length, 4) for point in link["curve"] for length in point) for link in front["links"]]
    assert sorted(tuple(round(float(each), 4) for each in path) for path in paths) == sorted(printed)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_each_game_plays_alike_on_pyodide(cli, host, person, name):
    """The save has digests of the table along the way, so it opens here only if all went as it does here."""
    assert cli(f"export {name} --to page").status == 0
    page = person().page
    page.goto(f"{host}/page/")
    open_a_table(page, ["greedy"] * usual_count(name))
    page.wait_for_selector(".scores", timeout=600_000)
    state = jr.restore(downloaded(page).path())
    assert dict(zip(state.players, state.result.scores, strict=True)) == scores_on(page)
