"""`tune` and `compare`, on the game in balance_toy.py."""

import csv
import io
import json

import pytest
from scipy.optimize import isotonic_regression

import junk_rules as jr
from junk_rules.playtest.experiments import tuning
from tests.support import balance_toy as toy

HOW = {"games": 40, "players": 2, "seed": 1, "jobs": 1}
SAINT = "{name: Saint, type: patron, points: 4}"


def test_a_patron_is_fair_with_the_points_of_the_others():
    report = jr.tune(toy.load(SAINT), "Saint", "points", [-2, 0, 2, 4], **HOW)
    data = report.to_dict()
    assert [row["worth"]["mean"] for row in data["values"]] == [-3, -1, 1, 3]
    assert (data["fair_value"], data["trend"], data["written"]) == (1, "rises", 4)
    for text in (str(report), report.to_html()):
        assert "Saint is fair with points at about 1" in text
        assert "with 4, it is too strong" in text
    assert "tune,Saint,fair points,1.0" in report.to_csv()


def test_a_ware_is_fair_at_the_cost_that_leaves_as_much_as_the_reference():
    game = toy.load("{name: Vase, type: ware, points: 8, cost: 1}", "{name: Urn, type: ware, points: 6, cost: 1}")
    data = jr.tune(game, "Vase", "Cost", range(1, 5), reference="Urn", **HOW).to_dict()
    assert (data["fair_value"], data["could_be_fair"], data["trend"]) == (3, [3], "falls")


def test_tune_says_which_way_to_look_if_no_value_is_fair():
    data = jr.tune(toy.load(SAINT), "Saint", "points", [3, 5], **HOW).to_dict()
    assert (data["fair_value"], "Try lower values" in data["findings"][0]) == (None, True)


def test_a_card_of_the_game_or_one_that_is_patched_can_be_tuned():
    data = jr.tune(toy.load(more="patch: [{name: Abbot, points: 3}]"), "Abbot", "points", [0, 2], **HOW).to_dict()
    assert (data["written"], data["fair_value"] is None) == (3, False)


def test_the_curve_is_the_isotonic_regression():
    worths = [5, 6, 2, 3, 4, -1, 0]
    assert tuning._steady(worths, -1) == pytest.approx(isotonic_regression(worths, increasing=False).x)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("Pot --field cots", "Did you mean `cost`"),
        ("Apple --field cost", "A good has no number called `cost`"),
        ("Pot --range 3", "from 2 to 40"),
        ("Pot --range 1..999999999", "from 2 to 40"),
        ("Pot --range a,b", "not a range"),
        ("Pot --reference Pot", "its own reference"),
    ],
)
def test_tune_refuses_a_wrong_call(cli, write, words, said):
    write(toy.FILES, "fair")
    ran = cli(f"tune ./fair {words}")
    assert (ran.status, said in ran.err) == (2, True)


def test_tune_by_default_spans_the_values_of_the_type(cli, write):
    write(toy.FILES, "fair")
    ran = cli("tune ./fair Pot --games 4 --jobs 1 --format json")
    assert [row["value"] for row in json.loads(ran.out)["values"]] == [1, 2, 3, 4, 5]


def test_compare_finds_what_a_setting_changes_and_nothing_else():
    report = jr.compare(toy.load(), new_settings={"head_start": 4}, **HOW)
    data = report.to_dict()
    assert data["changes"]["settings"] == [{"key": "head_start", "old": 0, "new": 4}]
    effects = data["effects"]
    assert (effects["score"]["difference"]["mean"], effects["score"]["has_changed"]) == (2, True)
    assert [seat["new"]["rate"] for seat in effects["seats"]] == [1, 0]
    assert [effects[name]["has_changed"] for name in ("turns", "length")] == [False, False]
    assert not any(card["used"]["difference"]["rate"] for card in data["cards"])
    assert all("head start from 0 to 4" in text for text in (str(report), report.to_html()))


def test_compare_lists_the_edits_and_what_they_did_to_a_card(cli, write, tmp_path):
    write(toy.FILES, "fair")
    ware = "{name: '=Vase<b>', type: ware, points: 6, copies: 3, cost: %d}"
    write({"old.yaml": f"game: fair\ncards: [{ware % 1}, {SAINT}]", "new.yaml": f"game: fair\ncards: [{ware % 5}]"})
    ran = cli("compare fair old.yaml new.yaml --games 60 --seed 1 --jobs 1 --report a.html")
    assert all(words in ran.out for words in ("Removed: Saint.", "=Vase<b>: cost from 1 to 5.", "to 0%)"))
    assert "<b>" not in (tmp_path / "a.html").read_text()
    rows = csv.DictReader(io.StringIO(cli("compare fair old.yaml new.yaml --games 60 --seed 1 --format csv").out))
    assert ("'=Vase<b>", "change in used", "changed") in {(row["name"], row["measure"], row["flag"]) for row in rows}


@pytest.mark.parametrize(
    ("versions", "settings", "added"),
    [
        ("base head_start=4", [(0, 4)], []),
        ("head_start=2 head_start=4", [(2, 4)], []),
        ("--set head_start=1 base 'Head Start=4'", [(1, 4)], []),
        ("head_start=2 a=b.yaml", [(2, 0)], ["Saint"]),
        ("base sheet.csv", [], ["Saint"]),
        ("base later", [], ["Saint"]),
    ],
)
def test_a_version_is_the_base_a_setting_an_expansion_or_a_copy_of_the_game(cli, write, versions, settings, added):
    write(toy.FILES, "fair")
    write(toy.FILES | {"cards/more.yaml": f"cards: [{SAINT}]"}, "later")
    write({"a=b.yaml": f"game: fair\ncards: [{SAINT}]", "sheet.csv": "name,type,points\nSaint,patron,4\n"})
    changes = json.loads(cli(f"compare fair {versions} --games 2 --jobs 1 --format json").out)["changes"]
    assert ([(each["old"], each["new"]) for each in changes["settings"]], changes["added"]) == (settings, added)


def test_compare_says_what_a_version_can_be(cli):
    ran = cli("compare kuhn base nwe.yaml")
    assert (ran.status, "no file or folder called nwe.yaml" in ran.err, "KEY=VALUE" in ran.err) == (2, True, True)


def test_compare_with_a_word_too_few_shows_all_three(cli):
    ran = cli("compare old.yaml new.yaml")
    assert (ran.status, "`compare GAME base my-cards.yaml`" in ran.err) == (2, True)


def test_with_no_field_tune_takes_the_cost_or_else_the_only_number():
    assert jr.tune(toy.load(), "Pot", **HOW | {"games": 2}).to_dict()["field"] == "cost"
    assert jr.tune(jr.load("kuhn"), "Queen", **HOW | {"games": 2}).to_dict()["field"] == "rank"
    with pytest.raises(jr.UsageError, match=r"no cost\. Name a field, with --field\. Choose from .*`bonus`"):
        jr.tune(jr.load("munchkin"), "Chainsaw of Bloody Dismemberment")


def test_compare_gives_the_same_on_any_workers():
    old, new = toy.load(), toy.load(SAINT)
    assert jr.compare(old, new, **HOW).to_dict() == jr.compare(old, new, **HOW | {"jobs": 2}).to_dict()


def test_compare_refuses_two_versions_that_are_the_same(cli):
    ran = cli("compare kuhn base base")
    assert (ran.status, "are the same" in ran.err) == (2, True)


def test_compare_refuses_two_different_games(cli):
    assert "different games" in cli("compare hearts base junking").err


def test_compare_says_so_if_an_edited_card_was_never_used():
    data = jr.compare(toy.load(), toy.load("{name: Dust, type: good}"), **HOW).to_dict()
    assert data["findings"][0].startswith("The bots hardly used Dust")


def test_a_value_at_which_nobody_can_buy_it_is_not_called_fair(cli, write):
    write(toy.FILES, "fair")
    write({"a.yaml": "game: fair\ncards: [{name: Vase, type: ware, points: 20}]"})
    data = json.loads(
        cli("tune a.yaml Vase --field cost --range -1,4,9 --games 40 --seed 1 --jobs 1 --format json").out
    )
    assert (data["fair_value"], data["could_be_fair"]) == (None, [])
    assert "with cost from -1 to 4. Try a --range between 4 and 9" in data["findings"][0]
