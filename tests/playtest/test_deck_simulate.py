"""`simulate` with deck lists. In the game here the deck with the most power wins, so each rate is known beforehand."""

import csv
import io
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations

import pytest

import junk_rules as jr
from junk_rules.api import loading
from junk_rules.playtest.pairings import lineup
from tests.support import stack_toy
from tests.support.games import load

MOST_POWER = """
have players:
  move library to hand
  move hand to field
  wait
finish with scores sum(each(it.field where it is creature, it.power))
"""
DECKS = {"wolves": "3 Wolf\n1 Bolt", "bears": "3 Bear\n1 Bolt", "woods": "4 Forest"}
FILES = stack_toy.files(MOST_POWER, **DECKS)


def figures(files=FILES, games=24, players=2, **options):
    return jr.simulate(jr.load(files), games, players, **{"bots": "random", "seed": 1, "jobs": 1} | options).to_dict()


def by_deck(data):
    return {row["deck"]: (row["wins"]["n"], row["wins"]["rate"]) for row in data["decks"]}


def test_the_games_lists_play_each_against_each():
    data = figures()
    assert by_deck(data) == {"bears": (16, 0.5), "wolves": (16, 1), "woods": (16, 0)}
    strength = ["woods", "bears", "wolves"].index
    expected = {(a, b): (8, strength(a) > strength(b)) for a, b in permutations(DECKS, 2)}
    assert {
        (row["deck"], row["against"]): (row["wins"]["n"], row["wins"]["rate"]) for row in data["pairings"]
    } == expected
    assert [seat["wins"]["rate"] for seat in data["seats"]] == [0.5, 0.5]
    assert data["decks"][2]["cards"] == [{"zone": "library", "name": "Forest", "copies": 4}]


def test_no_bot_is_favoured_by_its_decks():
    assert [bot["wins"]["rate"] for bot in figures(bots="random,greedy")["bots"]] == [0.5, 0.5]


@pytest.mark.parametrize(("decks", "sides"), [(2, 2), (5, 2), (2, 3), (3, 3), (4, 3), (3, 5)])
def test_each_deck_sits_in_each_seat_as_often_and_every_table_comes_up(decks, sides):
    tables = list(permutations(range(decks), min(decks, sides)))
    games = [tuple(lineup(range(decks), sides, number)) for number in range(len(tables) * sides)]
    for played in (games[: decks * sides], games):
        sat = Counter(pair for game in played for pair in enumerate(game))
        assert (len(sat), len(set(sat.values()))) == (decks * sides, 1)
    assert {game[: len(tables[0])] for game in games} >= set(tables)


def test_with_three_players_two_decks_go_round_the_table():
    # Half the tables have two of the wolves, who share the win.
    data = figures(games=12, players=3, decks=["wolves", "woods"])
    assert by_deck(data) == {"wolves": (18, round(12 / 18, 6)), "woods": (18, 0)}


def test_a_team_plays_one_deck():
    files = FILES | {"game.yaml": stack_toy.GAME.replace("{min: 2, max: 3}", "{min: 4, max: 4}\nteams: 2")}
    assert by_deck(figures(files, 4, 4, decks=["wolves", "woods"])) == {"wolves": (4, 1), "woods": (4, 0)}


def test_a_game_for_a_score_gives_scores_by_deck():
    report = jr.simulate(jr.load(FILES | {"game.yaml": stack_toy.GAME + "goal: score\n"}), 36, 2, seed=1, jobs=1)
    data = report.to_dict()
    assert {row["deck"]: row["score"]["mean"] for row in data["decks"]} == {"bears": 6, "wolves": 9, "woods": 0}
    assert not any(card["flag"] for card in data["cards"])
    assert all("9.00" in text and "9.00 to" not in text for text in (str(report), report.to_html()))


def test_one_deck_plays_itself():
    report = jr.simulate(jr.load(FILES), 4, 2, seed=1, jobs=1, decks=["bears", "bears"])
    assert (by_deck(report.to_dict()), report.to_dict()["pairings"]) == ({"bears": (8, 0.5)}, [])
    assert all("Every seat plays bears." in text for text in (str(report), report.to_html()))


def test_a_random_deck_is_new_in_each_game_and_is_the_default_where_there_are_no_lists():
    data = figures(stack_toy.files(MOST_POWER))
    assert [(row["deck"], row["cards"]) for row in data["decks"]] == [("random", None)]
    assert data["never_brought"] == []


def test_a_card_is_measured_against_its_decks():
    data = figures(games=120)
    cards = {card["name"]: card for card in data["cards"]}
    assert (cards["Wolf"]["wins_when_drawn"]["rate"], cards["Wolf"]["of_its_decks"], cards["Wolf"]["flag"]) == (
        1,
        1,
        None,
    )
    assert cards["Bolt"]["of_its_decks"] == 0.75
    assert data["never_brought"] == ["King", "10 of Cups", "Unit #7"]
    assert "King" not in data["never_used"]


def test_tokens_are_cards_and_pending_effects_are_not():
    main = """
        have players:
          create "Soldier" in field
          create "King" in field: stop
          create "Wolf" in field: stop
          choose c from field where it.pending: run c
        finish with scores 0
    """
    data = figures(stack_toy.files(main), 2, decks=["4 Forest"])
    cards = {card["name"]: (card["drawn"]["rate"], card["used"]["rate"]) for card in data["cards"]}
    assert (cards["Soldier"], cards["King"], cards["Wolf"]) == ((1, 1), (0, 0), (0, 0))


@pytest.mark.parametrize("card", ["King", "Soldier"])
def test_a_card_of_the_pool_or_a_pattern_can_be_tried(card):
    files = stack_toy.files(MOST_POWER, 'to spare:\n  create "Soldier" in field', **DECKS)
    trial = figures(files, 8, decks=["woods"], trial=card, reference="Bolt")["trial"]
    assert (trial["wins_with_card"]["rate"], trial["wins_with_reference"]["rate"]) == (1, 0.5)


@pytest.mark.parametrize(("card", "deck"), [("King", "woods"), ("Wolf", "wolves"), ("Bolt", "bears")])
def test_a_card_on_trial_takes_a_place_in_the_list_and_keeps_it_legal(card, deck):
    game = jr.load(stack_toy.files("wait\nroll 0", **DECKS))
    failures = jr.simulate(game, 4, 2, "random", 1, jobs=1, decks=[deck], trial=card, reference="Bear").failures
    assert len(failures) == 8  # Every game fails, so that its save shows its lists.
    for failure in failures:
        lists = [{name: copies for _, name, copies in each["cards"]} for each in json.loads(failure.save)["decks"]]
        assert [sum(each.values()) for each in lists] == [4, 4]
        assert game.start(decks=lists).players


def test_the_seat_on_trial_has_each_deck_in_turn():
    trial = figures(games=8, decks=["wolves", "woods"], trial="Forest", reference="Bolt")["trial"]
    assert trial["wins_with_card"]["rate"] == 0.5


def test_nothing_is_compiled_for_a_match(monkeypatch):
    game = jr.load(FILES)
    monkeypatch.setattr(loading, "build", None)
    report = jr.simulate(game, 6, 2, "random", 1, jobs=1, decks=["random", "bears"], trial="King")
    assert report.to_dict()["failed"] == 0


def test_the_report_is_the_same_wherever_it_is_played():
    options = {"decks": ["random", "bears", {"Wolf": 1, "Forest": 3}], "bots": "random,greedy"}
    here = figures(**options)
    assert list(by_deck(here)) == ["random", "bears", "deck 3"]
    assert figures(jobs=2, **options) == here
    with ProcessPoolExecutor(1) as executor:
        assert figures(executor=executor, **options) == here


@pytest.mark.parametrize("before", ["", "wait\n"])
def test_a_failures_save_holds_the_lists(before):
    game = jr.load(stack_toy.files(before + "run top(library)\n" + 'create "x" in stack: stop'))
    failure = jr.simulate(game, 1, 2, "random", 1, jobs=1, decks=["4 Forest", "5 Forest"]).failures[0]
    assert [deck["cards"] for deck in json.loads(failure.save)["decks"]] == [[["library", "Forest", n]] for n in (4, 5)]


def test_names_stay_text_and_files_with_one_name_stay_apart(cli, write, tmp_path):
    write(FILES, "toy")
    write({"a/bears.txt": DECKS["wolves"], "b/bears.txt": DECKS["wolves"], "=1&lt;2.txt": DECKS["woods"]})
    decks = "--deck a/bears.txt --deck b/bears.txt --deck bears --deck '=1&lt;2.txt'"
    command = f"simulate toy --players 2 --games 24 --jobs 1 {decks}"
    ran = cli(f"{command} --format csv --report page.html")
    rows = list(csv.DictReader(io.StringIO(ran.out)))
    names = [row["name"].replace("\\", "/") for row in rows if row["group"] == "deck"]
    assert names == ["a/bears.txt", "b/bears.txt", "bears", "'=1&lt;2"]
    assert ("pairing", "bears", "wins against =1&lt;2", "1.0") in [tuple(row.values())[:4] for row in rows]
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "=1&amp;lt;2" in page
    assert "=1&lt;2" not in page
    assert "- against =1&lt;2" in cli(command).out


def test_a_game_with_no_decks_has_no_word_of_them():
    report = jr.simulate(load("kuhn"), 4, seed=1, jobs=1)
    assert "deck" not in f"{report}{report.to_dict()}{report.to_csv()}{report.to_html()}".lower()
    with pytest.raises(jr.UsageError, match="no deck lists"):
        jr.simulate(load("kuhn"), 4, decks=["random"])


@pytest.mark.parametrize("decks", ["bears", [], [3], ["9 Wolf"]])
def test_faulty_decks_are_refused_before_play(decks):
    with pytest.raises(jr.UsageError):
        figures(decks=decks)
