import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import DESKTOP, Person, launch
from tests.support.serving import serving, with_changes

# With these, the same clicks give the same game. A test that meets a fault then meets it every time.
FIXED_CHANCE = """
import random, secrets, junk_rules.tables.table
secrets.randbits = lambda bits: 1
junk_rules.tables.table.Random = lambda: random.Random(1)
"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It offers every bundled game."""
    program = with_changes(FIXED_CHANCE, tables_in_a_burst=1000)
    with serving(tmp_path_factory.mktemp("served"), program=program) as running:
        yield running
        assert running.errors.read_text() == ""


@pytest.fixture
def person(browser):
    """Makes people. The test fails if any has had an error in their console."""
    people = []

    def make(device=DESKTOP, **options):
        people.append(Person(browser, device, **{"reduced_motion": "reduce"} | options))
        return people[-1]

    yield make
    errors = [error for each in people for error in each.errors]
    for each in people:
        each.page.context.close()
    assert errors == []
