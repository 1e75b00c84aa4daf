"""Plays at the browser table as a person does: by what the page shows, and by clicking."""

import os
import shutil

DESKTOP = {"viewport": {"width": 1366, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
_OFFLINE = ("background-networking", "component-update", "sync", "quic", "gpu")

# A question is open, and no answer to it is on its way.
ASKED = ".table:not([aria-busy]) .question[data-token]"
OVER = ".question.over"


def launch(playwright):
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "These tests need Chromium on the PATH, or named by CHROMIUM in the environment."
    return playwright.chromium.launch(executable_path=program, args=[f"--disable-{each}" for each in _OFFLINE])


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the save").click()
    return download.value


def scores_on(page):
    names = [each.split("★")[0][1:] for each in page.locator(".scores thead th").all_text_contents()]
    return dict(zip(names, map(int, page.locator(".scores tfoot td").all_text_contents()), strict=True))


class Person:
    """One browser of their own. Any error in its console is kept in `errors`."""

    def __init__(self, browser, device=DESKTOP, **options):
        self.is_on_a_phone = device is PHONE
        self.page = browser.new_context(**device, **options).new_page()
        self.page.set_default_timeout(60_000)
        self.errors = []
        self.page.on(
            "console", lambda message: message.type in ("error", "warning") and self.errors.append(message.text)
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def go_to(self, link):
        self.page.goto(link)
        self.page.wait_for_selector(".question")
        return self

    def wait_to_be_asked(self):
        """False if the game ends first."""
        self.page.wait_for_selector(f"{ASKED}, {OVER}")
        return not self.page.query_selector(OVER)

    def answer(self, rng, keenness=0.75):
        """Clicks lit things, and then buttons, until the question is answered. It gives how many things it clicked."""
        token, clicked = self.page.get_attribute(ASKED, "data-token"), 0
        while self.page.query_selector(f'{ASKED}[data-token="{token}"]'):
            lit = self.page.locator(".lit:not(.only-routine, .selected)")
            options = self.page.locator(".question button.option:not(.routine)")
            counts = lit.count(), options.count()
            if counts[0] and (not counts[1] or rng.random() < keenness):
                self.press(lit.nth(rng.randrange(counts[0])))
                clicked += 1
            elif counts[1]:
                self.press(options.nth(rng.randrange(counts[1])))
            else:
                self.press(self.page.locator(".question .option, .lit").first)
        return clicked

    def press(self, thing):
        """Near its left edge, since the cards of a hand may overlap."""
        box = thing.bounding_box()
        position = {"x": min(12, box["width"] / 2), "y": box["height"] / 2}
        (thing.tap if self.is_on_a_phone else thing.click)(position=position)

    def play(self, rng, questions):
        """It gives how many things on the table it clicked."""
        clicked = 0
        for _ in range(questions):
            if not self.wait_to_be_asked():
                break
            clicked += self.answer(rng)
        return clicked
