"""Takes pictures of games in the browser, to look at: `python -m tests.browser.screenshots FOLDER GAME...`."""

import argparse
import json
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.browser.driving import DESKTOP, PHONE, Person, launch
from tests.support.serving import serving


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--questions", type=int, default=12, help="how many to answer first")
    parser.add_argument("--until", metavar="SELECTOR", help="then play on until the page has this, such as .contest")
    parser.add_argument("--settings", type=json.loads, default={}, help="as JSON")
    return parser.parse_args()


def main():
    args = _arguments()
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, serving(data, *args.games) as server, sync_playwright() as playwright:
        browser, rng = launch(playwright), Random(1)
        for game in json.loads(server.get("games").body)["games"]:
            sitters = ["Ann", *["greedy"] * (game["usual_players"] - 1)]
            link = server.link(server.open_table(game["name"], sitters, settings=args.settings)[0])
            person = Person(browser, DESKTOP, reduced_motion="reduce").go_to(link)
            person.play(rng, args.questions)
            while person.wait_to_be_asked() and args.until and not person.page.query_selector(args.until):
                person.answer(rng)
            person.page.mouse.move(0, 0)
            for size, each in (("desktop", person), ("phone", Person(browser, PHONE).go_to(link))):
                each.page.wait_for_timeout(300)
                each.page.screenshot(path=args.folder / f"{game['name']}-{size}.png", scale="css")
                print(args.folder / f"{game['name']}-{size}.png", *each.errors)


if __name__ == "__main__":
    main()
