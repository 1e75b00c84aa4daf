"""Every bundled package validates, passes its scenarios, and stands up to random play."""

import re
from functools import cache
from random import Random

import pytest

import junk_rules as jr
from junk_rules.analysis.use import only_for_bots_and_notes
from junk_rules.api.saves import Start
from junk_rules.base.resources import bundled_games
from junk_rules.base.text import fold
from junk_rules.engine import driver, zones
from junk_rules.engine.players import leave_game
from junk_rules.explain.coverage import Coverage
from junk_rules.testing.invariants import broken_invariant, misplaced_cards
from junk_rules.testing.random_games import Patience, play_one
from junk_rules.testing.scenarios import run_scenario
from junk_rules.testing.scenarios import with_scenarios as load_scenarios
from tests.support.games import GAMES, load, midgame, positions

every_game = pytest.mark.parametrize("name", GAMES)
# For each package: how many games `make test-long` plays at each player count, those counts, and the settings.
LONG_RUNS = {
    "junking": (4000, range(2, 7), [{}]),
    "munchkin": (300, range(3, 7), [{}]),
    "clank": (800, range(2, 5), [{"board": "front"}, {"board": "back"}]),
    "dominion": (1000, range(2, 5), [{}]),
    "duel": (5000, [2], [{}]),
    "euchre": (12_000, [4], [{}]),
    "gin_rummy": (2000, [2], [{}]),
    "goofspiel": (1000, range(2, 11), [{}]),
    "hanabi": (3000, range(2, 6), [{}]),
    "hearts": (12_000, [4], [{}]),
    "kuhn": (4000, [2], [{}]),
    "werewolf": (2500, range(5, 11), [{}]),
}
LONG_TABLES = [
    (name, players, settings, games)
    for name, (games, counts, all_settings) in LONG_RUNS.items()
    for players in counts
    for settings in all_settings
]


@cache
def with_scenarios(name):
    return load_scenarios(name, [])


def check_game(game, players, seed, settings, most):
    return play_one(game, players, Start(seed, settings), Patience(most, random=most, long=most + 1)).failure


@every_game
def test_a_package_has_no_faults_no_python_and_a_readme(name):
    assert jr.validate(name) == []
    assert not list(bundled_games()[name].rglob("*.py"))
    assert (bundled_games()[name] / "README.md").is_file()


@every_game
def test_scenarios_pass(name):
    game, scenarios = with_scenarios(name)
    outcomes = [run_scenario(game, scenario) for scenario in scenarios]
    assert outcomes
    assert [str(outcome) for outcome in outcomes if outcome.failure] == []


@every_game
def test_scenarios_run_every_line_of_every_card(name):
    game, scenarios = with_scenarios(name)
    coverage = Coverage(game._build.inspector)
    for scenario in scenarios:
        run_scenario(game, scenario, [coverage])
    assert [card.name for card in coverage.cards if not coverage.has_run_all_of(card)] == []


@every_game
def test_what_cards_tell_bots_can_be_worked_out(name):
    """Coverage leaves out the formulas that only advice reads, so each is read here, on several tables."""
    inspector = load(name)._build.inspector
    for_bots = only_for_bots_and_notes(inspector.facts)
    for decisions in (10, 40):
        state = midgame(name, decisions=decisions)
        for field, cards in inspector.model.printed.items():
            value = r"(Player \d|empty)" if field.kind.item else r"(-?\d+|yes|no)"
            for card in (card for card, formula in cards.items() if formula in for_bots):
                assert re.match(rf".*\.{field.name} is {value}", str(state.why(f"{card.name}.{field.name}")))


@every_game
def test_every_scenario_checks_something_and_every_card_with_code_has_one(name):
    game, scenarios = with_scenarios(name)
    package, titles = game._program.package, fold(" | ".join(scenario.name for scenario in scenarios))
    checks = ("expect", "offered", "not_offered")
    assert [
        each.name
        for each in scenarios
        if not (each.expect or each.last_checks) and not any(step.what in checks for step in each.steps)
    ] == []

    def has_code(card):
        modes = package.types[card.type].fields
        return card.rules or any(
            modes[key] != "value" and hasattr(value, "text") and value.source is card.at.snippet.source
            for key, value in card.values.items()
            if key != "active"
        )

    assert [card.name for card in package.cards.values() if has_code(card) and fold(card.name) not in titles] == []


@every_game
def test_random_games_end_with_every_invariant_holding(name):
    for players in load(name).player_counts:
        for seed in range(2):
            assert check_game(load(name), players, seed, {}, 100_000) is None


def test_the_long_run_has_100000_games_at_every_table():
    assert {name: list(counts) for name, (_, counts, _) in LONG_RUNS.items()} == {
        name: list(load(name).player_counts) for name in GAMES
    }
    assert sum(games for *_, games in LONG_TABLES) == 100_000


@pytest.mark.long
@pytest.mark.parametrize(("name", "players", "settings", "games"), LONG_TABLES, ids=str)
def test_many_random_games(name, players, settings, games):
    failures = [check_game(load(name), players, seed, settings, 100_000) for seed in range(games)]
    assert [(failure.seed, failure.message) for failure in failures if failure] == []


@pytest.mark.parametrize("name", ["junking", "munchkin", "clank", "dominion"])
@pytest.mark.parametrize("left", [0, 1])
def test_every_effect_copes_with_piles_of_0_and_1_cards(name, left):
    """Each effect of each card is run in mid-game, after every face-down pile and its discards are all but emptied."""
    base = midgame(name, decisions=30)._machine
    program, layout, box = base.program, base.program.layout, base.program.layout.first_place["box"]
    piles = {
        index
        for index, place in enumerate(layout.places)
        if place.zone and place.zone.seen_by == "nobody" and place.host < 0
    }
    for pile in (piles | set(layout.refills.values())) - {box}:
        zones.move(base, base.zones[pile][left:], box)
    effects = [
        (face, routine)
        for routine, (title, at, _) in program.origins.items()
        for card, face in layout.face_numbers.items()
        for key, code in card.values.items()
        if code is at.snippet
        and title == f"`{key}`"
        and program.package.fields[key].kind.base == "effect"
        and base.copies[face]
    ]
    assert effects
    for face, routine in effects:
        m, rng = base.clone(), Random(face)
        m.stack, m.question = [(routine, (m.current, m.copies[face][0]))], None
        driver.answer(m, None)
        for _ in range(200):
            if m.question:
                assert m.question.offered, layout.faces[face].name
                driver.answer(m, rng.choice(list(m.question.offered)))
        assert misplaced_cards(m) == ""


@pytest.mark.parametrize("name", ["junking", "munchkin", "clank", "dominion"])
def test_play_goes_on_when_a_player_leaves_at_any_decision(name):
    for number, state in enumerate(positions(name, seed=9, most=60)):
        twin, rng = state.clone(), Random(number)
        leaver = (twin.player + number % 2) % len(twin.players)
        leave_game(twin._machine, leaver)
        for _ in range(40):
            if not twin.is_over:
                twin.choose(rng.choice(twin.options))
                assert twin.player != leaver
                assert misplaced_cards(twin._machine) == ""


def test_invariants_notice_a_lost_card():
    state = midgame("hearts")
    assert broken_invariant(state) == ""
    zone = max(range(len(state._machine.zones)), key=lambda zone: len(state._machine.zones[zone]))
    state._machine.zones[zone] = state._machine.zones[zone][1:]
    assert broken_invariant(state) == "A card is lost or doubled."


@pytest.mark.parametrize(("name", "label", "rulings"), [("clank", r"Ruling (\d+):", 27), ("munchkin", r"R(\d+):", 32)])
def test_every_ruling_has_a_scenario(name, label, rulings):
    found = (re.match(label, scenario.name) for scenario in with_scenarios(name)[1])
    assert len({match[1] for match in found if match}) == rulings


def test_munchkins_combat_procedure_names_no_card():
    rules = re.sub("#.*", "", (bundled_games()["munchkin"] / "rules/combat.rules").read_text("utf-8"))
    assert [card.name for card in load("munchkin").cards if f'"{card.name}"' in rules] == []


@pytest.mark.parametrize("name", GAMES)
def test_no_cards_text_has_a_number_that_its_rules_lack(cli, name):
    assert cli(f"validate {name} --text").out == "No faults found.\n"
