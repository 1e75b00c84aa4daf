"""How long `print` takes, and an exported page to start, beside loading the same game. It needs Chromium."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.driving import launch
from tests.support.exported import file_server

GAMES, ROUNDS = ("junking", "munchkin", "clank"), 3


def seconds_for(*words, cache="off"):
    started, variables = time.perf_counter(), os.environ | {"JUNK_RULES_CACHE": cache}
    subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL, env=variables)
    return time.perf_counter() - started


def seconds_to_start(browser, address):
    with browser.new_context() as context:
        page, started = context.new_page(), time.perf_counter()
        page.goto(address)
        page.wait_for_selector("form")
        page.wait_for_selector(".loading", state="hidden", timeout=120_000)
        return time.perf_counter() - started


def main():
    print("| Game | Loading, s | `print`, s | As a ratio | A page's start, s | As a ratio |\n|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, file_server(folder) as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in GAMES:
            seconds_for("-m", "junk_rules", "export", game, "--to", f"{folder}/{game}", cache=f"{folder}/cache")
            rounds = [
                (
                    seconds_for("-c", f"import junk_rules; junk_rules.load('{game}')"),
                    seconds_for("-m", "junk_rules", "print", game, "--to", f"{folder}/cards.pdf"),
                    seconds_to_start(browser, f"{host}/{game}/"),
                )
                for _ in range(ROUNDS)
            ]
            loading, *others = map(median, zip(*rounds, strict=True))
            print(f"| {game} | {loading:.1f} |", *(f"{each:.1f} | {each / loading:.0f} |" for each in others))
