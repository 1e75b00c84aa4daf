"""Runs every recipe of the cookbooks.

The cards come from docs/cookbooks/GAME.md, and their scenarios from cookbooks/GAME.yaml beside this file.
Together they make one expansion of the game. A scenario belongs to the card whose name it starts with.
"""

import re
from functools import cache

import pytest
import yaml

from junk_rules import Game
from junk_rules.api.builds import Build
from junk_rules.api.loading import build
from junk_rules.api.purposes import TO_TEST
from junk_rules.api.reading import read_layers
from junk_rules.base.diagnostics import Reporter
from junk_rules.explain.coverage import Coverage
from junk_rules.testing.scenarios import run_scenario
from tests.docs.test_doc_examples import blocks_in
from tests.support.folders import ROOT

PAGES = {path.stem: path.read_text("utf-8") for path in sorted(ROOT.glob("docs/cookbooks/*.md"))}
BLOCKS = {game: blocks_in(f"docs/cookbooks/{game}.md", text) for game, text in PAGES.items()}


def card_file(block):
    """Blank lines go first, so that a fault has the line number that it has on the page."""
    return "\n" * (block.line - 1) + ("cards:\n" if block.code.startswith("- ") else "\n") + block.code


def cards_in(block):
    return yaml.safe_load(card_file(block))["cards"]


RECIPES = [(game, card["name"]) for game, blocks in BLOCKS.items() for block in blocks for card in cards_in(block)]
every_cookbook = pytest.mark.parametrize("game", PAGES)
every_recipe = pytest.mark.parametrize(("game", "name"), RECIPES)


@cache
def built_with_faults(game):
    """One build gives both what `validate` would report and a game that can run scenarios."""
    whole_file, *recipes = BLOCKS[game]
    files = {
        "expansion.yaml": card_file(whole_file),
        **{f"cards/{game}-{block.line}.yaml": card_file(block) for block in recipes},
        f"scenarios/{game}.yaml": (ROOT / "tests/docs/cookbooks" / f"{game}.yaml").read_text("utf-8"),
    }
    reporter = Reporter()
    return build(read_layers(game, [files], reporter, True), reporter, TO_TEST), reporter.diagnostics


@cache
def with_scenarios(game):
    built, _ = built_with_faults(game)
    if not built:
        pytest.fail("The cookbook has errors, which the test that validates it lists.", pytrace=False)
    return Game(Build(built, TO_TEST)), [each for each in built.model.scenarios if each.at.layer > 0]


def is_about(scenario, name):
    return scenario.name.startswith(f"{name} ")


def checks_something(scenario):
    checks = ("expect", "offered", "not_offered")
    return scenario.expect or scenario.last_checks or any(step.what in checks for step in scenario.steps)


def test_each_file_of_scenarios_has_its_cookbook():
    assert PAGES
    assert {path.stem for path in ROOT.glob("tests/docs/cookbooks/*.yaml")} == set(PAGES)


@every_cookbook
def test_a_cookbook_opens_with_a_whole_file_and_has_a_card_under_each_recipe_heading(game):
    assert yaml.safe_load(BLOCKS[game][0].code)["game"] == game
    assert {block.language for block in BLOCKS[game]} == {"yaml"}
    recipes = re.findall(r"^### (.*)\n\n(```)?", PAGES[game], re.M)
    assert [heading for heading, fence in recipes if not fence] == []
    for block in BLOCKS[game]:
        assert all({"name", "type", "text"} <= set(card) for card in cards_in(block)), str(block)


@every_cookbook
def test_a_cookbook_validates_with_no_errors_and_no_warnings(game):
    _, faults = built_with_faults(game)
    assert not faults, "\n".join(map(str, faults))
    assert not re.search(r"#\s*allow", PAGES[game]), "A recipe may not silence a warning."


@every_cookbook
def test_every_scenario_is_about_one_recipe_and_checks_something(game):
    _, scenarios = with_scenarios(game)
    names = [name for its_game, name in RECIPES if its_game == game]
    assert [each.name for each in scenarios if sum(is_about(each, name) for name in names) != 1] == []
    assert [each.name for each in scenarios if each.expected_to_fail or not checks_something(each)] == []


@every_recipe
def test_a_recipe_has_scenarios_that_pass_and_run_every_line_of_it(game, name):
    tested, scenarios = with_scenarios(game)
    own = [each for each in scenarios if is_about(each, name)]
    assert own, f"Add a scenario whose name starts with `{name}` to tests/docs/cookbooks/{game}.yaml."
    coverage = Coverage(tested._build.inspector)
    for scenario in own:
        result = run_scenario(tested, scenario, [coverage])
        assert result.passed, str(result)
    [card] = [card for card in coverage.cards if card.name == name]
    assert coverage.has_run_all_of(card), f"The scenarios of {name} leave some of its lines unrun."
