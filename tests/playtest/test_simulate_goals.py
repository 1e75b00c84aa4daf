"""Reports on games with teams, and on games that are played for a score."""

import csv
import io

import junk_rules as jr
from tests.support import secret_toy, toy


def report(main, goal="win", teams=2, games=40, **options):
    game = jr.load(secret_toy.files(main, goal=goal, teams=teams))
    return jr.simulate(game, games, 4, **{"bots": "random", "seed": 1, "jobs": 1} | options)


def test_a_teams_win_is_whole_and_counts_once():
    found = report('move card("Axe") to hand\nmove copies("Ruby") to stash\nfinish with winners you')
    data = found.to_dict()
    assert [(team["seats"], team["wins"]["rate"]) for team in data["teams"]] == [([0, 2], 1), ([1, 3], 0)]
    assert [seat["wins"]["rate"] for seat in data["seats"]] == [1, 0, 1, 0]
    assert (data["fair_share"], data["bots"][0]["wins"]["n"]) == (0.5, 80)
    assert {card["name"]: card["drawn"]["rate"] for card in data["cards"]} == {"Axe": 0.5, "Bow": 0, "Ruby": 0.5}
    assert "Wins of team 1 (seats 1 and 3)  100.0%" in str(found)
    assert "team,2,wins,0.0," in found.to_csv()
    assert "Wins by team" in found.to_html()


def test_teams_that_tie_split_the_win():
    assert [team["wins"]["rate"] for team in report("finish with scores 1").to_dict()["teams"]] == [0.5, 0.5]


def test_scores_by_game_team_seat_and_bot():
    found = report("finish with scores it.seat", "score", bots="random,greedy,random,greedy")
    data = found.to_dict()
    assert data["mean_score"] == {"n": 40, "mean": 2.5, "low": 2.5, "high": 2.5, "fixed": True}
    means = {group: [row["score"]["mean"] for row in data[group]] for group in ("teams", "seats", "bots")}
    assert means == {"teams": [2, 3], "seats": [1, 2, 3, 4], "bots": [2.5, 2.5]}
    rows = [
        (row["group"], row["name"], row["measure"], row["value"]) for row in csv.DictReader(io.StringIO(found.to_csv()))
    ]
    assert {("seat", "3", "score", "3.0"), ("run", "Toy", "mean_score", "2.5")} <= set(rows)
    assert all("Score of seat 4" in text for text in (str(found), found.to_html()))


def test_a_shared_score_counts_once_a_game_and_judges_the_cards():
    main = "shuffle deck\ndeal 1 from deck to hand\nfinish with scores sum(hand.cost) and winners []"
    found = report(main, "score", teams=1, games=200)
    data = found.to_dict()
    assert (data["mean_score"]["n"], data["score"]["n"]) == (200, 800)
    assert [data["score"][end] for end in ("low", "high")] == [data["mean_score"][end] for end in ("low", "high")]
    judged = {card["name"]: (card["score_when_drawn"]["mean"], card["flag"]) for card in data["cards"]}
    assert judged == {"Axe": (3, "weak"), "Bow": (2, "weak"), "Ruby": (5, "strong")}
    assert [words for words in ("Wins", "Score of") if words in str(found) + found.to_html()] == []


def test_a_trial_is_judged_by_the_score():
    found = report("finish with scores sum(everyone.hand.cost) and winners []", "score", trial="Ruby", reference="Bow")
    trial = found.to_dict()["trial"]
    assert (trial["flag"], trial["score_difference"]["mean"], trial["difference"]["rate"]) == ("strong", 3, 0)
    assert all("stronger than Bow, by 3.0 points" in text for text in (str(found), found.to_html()))
    assert "trial,Ruby,score_difference,3.0,3.0,3.0,30,strong" in found.to_csv()


def test_a_report_of_no_finished_game_can_be_written():
    found = report("while yes:\n  choose n from range(1, 2)", "score", games=1, max_decisions=3, trial="Axe")
    assert found.to_dict()["mean_score"]["mean"] is None
    assert all("Axe was not tested" in text for text in (str(found), found.to_html()))


def test_cards_that_are_swapped_in_are_drawn_and_a_plain_game_has_no_new_keys():
    data = jr.simulate(jr.load(toy.files("swap deck with hand")), 2, 2, jobs=1).to_dict()
    assert [card["drawn"]["rate"] for card in data["cards"]] == [0.5] * 3
    assert not {"teams", "goal", "mean_score"} & data.keys()
