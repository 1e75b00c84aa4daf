"""`--trial`. What each card is truly worth follows from the rules in balance_toy.py."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

import junk_rules as jr
from junk_rules.playtest.experiments import stopping
from tests.support import balance_toy as toy
from tests.support.balance_toy import trial
from tests.support.games import load

ENGINE = '{name: Engine, type: good, rules: "after your turn ends: add 9 to luck"}'
GOLD = "{name: Gold Bar, type: good, points: 8}"
FIG = "{name: Fig, type: good, points: 2}"


def test_a_card_that_advice_would_never_play_is_played_and_flagged():
    game = toy.load(ENGINE)
    assert "Engine" in jr.simulate(game, 40, 2, seed=1, jobs=1).to_dict()["never_used"]
    found = trial(game, "Engine", 200)
    assert (found["verdict"], found["flag"], found["arrival"]) == ("too strong", "strong", "dealt")
    assert (found["with_card"]["way"], found["with_card"]["used"]["rate"]) == ("at once", 1)
    assert found["with_card"]["fates"] == [{"fate": "ended in the seat's Table", "share": 1}]
    # It is played in place of a good of 2 points. Its twin is made to be played too, and gives nothing.
    assert (found["margin_difference"]["mean"], found["against_twin"]["margin_difference"]["mean"]) == (7, 9)
    assert found["pairs"] == 30  # It stops at the first look.


def test_a_card_like_the_others_is_fair():
    found = trial(toy.load(FIG), "Fig", 400)
    assert (found["verdict"], found["flag"], found["peers"]) == ("fair", None, ["Apple", "Bread", "Cheese"])
    assert (found["margin_difference"]["mean"], found["against_twin"]) == (0, None)
    assert found["sentences"][0].startswith("Fig is fair to within ")
    assert 100 <= found["pairs"] < 400


def test_other_new_cards_are_left_out_unless_a_rule_needs_them():
    needy = """{name: Needy, type: good, points: 3, rules: 'modify you.score by count(copies("Token"))'}"""
    game = toy.load(needy, GOLD, "{name: Token, type: good, points: 2}")
    found = trial(game, "Needy", 30)
    assert (found["left_out"], found["margin_difference"]["mean"]) == (["Gold Bar"], 2)


def test_an_expansion_that_replaces_a_pile_keeps_it_whole():
    game = toy.load(
        *(f"{{name: P{n}, type: patron, points: {n}}}" for n in (1, 2, 3)), more="remove: [Abbot, Baron, Count]"
    )
    found = trial(game, "P3", 30, reference="P1")
    assert (found["left_out"], found["verdict"]) == ([], "too strong")


def test_a_reference_takes_the_cards_place_and_neither_is_in_the_others_games():
    found = trial(toy.load(GOLD, FIG), "Gold Bar", reference="Fig")
    assert (found["reference"], found["margin_difference"]["mean"]) == ("Fig", 6)
    assert found["margin_difference"]["fixed"]
    assert trial(toy.load(GOLD, FIG), "Fig", reference="Gold Bar")["flag"] == "weak"


def test_only_one_copy_is_on_trial():
    assert trial(toy.load(GOLD.replace("}", ", copies: 5}")), "Gold Bar")["margin_difference"]["mean"] == 6


def test_a_card_for_sale_is_bought_at_its_price():
    wares = [f"{{name: At {cost}, type: ware, points: 9, cost: {cost}}}" for cost in (1, 4, 5)]
    game = toy.load(*wares)
    found = trial(game, "At 1", reference="At 4")
    assert (found["arrival"], found["margin_difference"]["mean"], found["flag"]) == ("offered", 3, "strong")
    # The second player gets it too, since the first must leave it.
    assert found["with_card"]["used"]["rate"] == 1
    too_dear = trial(game, "At 5")
    assert (too_dear["verdict"], too_dear["flag"]) == ("not tested", None)
    assert "never used" in too_dear["why"]
    assert "cost too much" in too_dear["why"]


@pytest.mark.parametrize(
    ("card", "arrival", "worth"),
    [
        ("{name: New, type: patron, points: 6}", "dealt", 5),
        ("{name: New, type: omen, effect: add 4 to luck}", "met", 4),
        ("{name: New, type: omen, effect: subtract 4 from luck}", "met", -4),
    ],
)
def test_a_card_that_no_hand_holds_is_tried(card, arrival, worth):
    found = trial(toy.load(card), "New")
    assert (found["arrival"], found["margin_difference"]["mean"]) == (arrival, worth)
    assert found["verdict"] == ("too strong" if worth > 0 else "too weak")


def test_a_card_of_nobodys_is_measured_by_what_it_does_to_the_game():
    sun = "{name: Sun, type: weather, rules: 'modify (p: player).score by 6 if p.seat = 1'}"
    found = trial(toy.load(sun), "Sun", 60)
    assert (found["verdict"], found["flag"]) == ("belongs to nobody", None)
    effects = found["effects"]
    assert (effects["score"]["difference"]["mean"], effects["turns"]["has_changed"]) == (3, False)
    assert [(seat["has_changed"], seat["with_card"]["rate"]) for seat in effects["seats"]] == [(True, 1), (True, 0)]


def test_a_card_that_never_comes_into_play_is_not_tested():
    report = jr.simulate(toy.load("{name: Lost, type: relic}"), 10, 2, jobs=1, trial="Lost")
    assert report.to_dict()["trial"]["games_played"] == 0
    assert all("Lost was not tested. The game never brings it" in text for text in (str(report), report.to_html()))
    assert "verdict,,,,0,not tested" in report.to_csv()


def test_a_card_is_kept_where_the_bot_would_throw_it_away():
    more = """rules: |
      action "Dump {c}" in buying for c in table where it is good: move c to past
      advise "Dump {c}": 50
    """
    found = trial(toy.load(ENGINE, more=more), "Engine")
    assert (found["with_card"]["way"], found["flag"]) == ("at once, and kept", "strong")


def test_a_card_that_works_from_the_hand_is_not_forced_into_play():
    hoard = "{name: Hoard, type: good, points: -9, rules: 'while in hand: modify you.score by 5'}"
    found = trial(toy.load(hoard), "Hoard")
    assert (found["with_card"]["way"], found["flag"], found["margin_difference"]["mean"]) == ("as advised", "strong", 5)


def test_a_card_that_is_weak_only_when_forced_says_so():
    found = trial(toy.load("{name: Dud, type: good, points: -9}"), "Dud")
    assert (found["flag"], found["margin_difference"]["mean"]) == ("weak", -11)
    assert found["sentences"][0].endswith("If it is meant to be held, ignore this verdict.")


def test_a_card_that_opponents_would_take_early_on_is_held_back():
    rules = toy.RULES.replace(
        "  for p in everyone:\n", "  for p in [you, next(you), you, next(you), you, next(you), you]:\n"
    )
    rules += "after your turn ends if count(past) = 2: move (everyone.table where it is good) to box\n"
    game = jr.load(toy.FILES | {"rules/game.rules": rules}, [{"a.yaml": f"cards: [{GOLD}]"}])
    found = trial(game, "Gold Bar")
    assert (found["with_card"]["way"], found["flag"]) == ("late, and kept", "strong")


def test_too_few_games_give_no_verdict_and_say_how_many_would():
    gamble = '{name: Gamble, type: omen, effect: "roll 41 as n\\nadd n - 21 to luck"}'
    found = trial(toy.load(gamble), "Gamble", 40)
    assert (found["verdict"], found["pairs"]) == ("not tested", 40)
    assert "Try --games" in found["why"]


def test_where_the_lowest_score_wins_a_low_card_is_strong():
    rules = toy.RULES.replace("scores it.score", "scores it.score and winners lowest(everyone, it.score)")
    game = jr.load(
        toy.FILES | {"rules/game.rules": rules}, [{"a.yaml": "cards: [{name: New, type: patron, points: -6}]"}]
    )
    assert trial(game, "New")["flag"] == "strong"


def test_a_card_that_breaks_games_gets_saves_that_replay():
    bomb = "{name: Bomb, type: omen, effect: 'move this to next(nobody).hand'}"
    report = jr.simulate(toy.load(bomb, GOLD), 30, 2, seed=1, jobs=1, trial="Bomb")
    assert report.to_dict()["trial"]["why"].startswith("Of 30 games, 30 with it failed or did not end, and 0 without")
    save = json.loads(report.failures[0].save)
    state = jr.loads(report.failures[0].save)
    assert "Gold Bar" not in [card.name for card in state.game.cards]
    with pytest.raises(jr.RuleError, match="nobody"):
        state.choose(save["failing"])


def test_each_of_several_cards_comes_out_as_it_does_alone_and_on_any_workers():
    game, names = toy.load(ENGINE, GOLD, FIG), ["Engine", "Gold Bar", "Fig"]

    def run(cards, **how):
        return jr.simulate(game, 40, 2, "greedy,random", 3, trial=cards, **how).to_dict()

    together = run(names, jobs=1)
    assert together["trials"] == [run(name, jobs=1)["trial"] for name in names]
    assert together["trial"] == together["trials"][0]
    with ThreadPoolExecutor(2) as threads:
        assert run(names, jobs=2) == run(names, executor=threads) == together


class Lazy:
    def choose(self, state):
        return state.options[-1].id


def test_a_bot_of_ones_own_is_steered_too():
    found = trial(toy.load(ENGINE), "Engine", bots=Lazy())
    assert (found["with_card"]["used"]["rate"], found["flag"]) == (1, "strong")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_leaves_the_pairs_so_far():
    def stop(done, total):
        if done >= 6 * 30 + 20:
            signal.raise_signal(signal.SIGINT)

    data = jr.simulate(toy.load(FIG), 1000, 2, seed=1, jobs=1, trial="Fig", progress=stop).to_dict()
    assert (data["interrupted"], data["trial"]["pairs"]) == (True, 10)
    assert "stopped" in data["trial"]["why"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"trial": "Fig", "reference": "fig"}, "its own reference"),
        ({"trial": ["Fig", 3]}, "by its name"),
        ({"trial": "Fig", "reference": "Lost"}, "cannot come into play"),
    ],
)
def test_a_wrong_call_is_refused(options, words):
    with pytest.raises(jr.UsageError, match=words):
        jr.simulate(toy.load(FIG, "{name: Lost, type: relic}"), 4, **options)


def test_the_looks_end_at_the_budget():
    assert (stopping.looks(10), stopping.looks(30), stopping.looks(200)) == ([10], [30], [30, 45, 68, 102, 153, 200])


@pytest.mark.parametrize(
    ("name", "card", "arrival"),
    [
        ("junking", "Baron Bric-a-Brac", "dealt"),
        ("junking", "Lucky Find", "met"),
        ("junking", "Event Prompt", "met"),
        ("clank", "Master Key", "offered"),
        ("clank", "Room F3", "on the map"),
        ("dominion", "Witch", "offered"),
        ("hearts", "Queen of Spades", "dealt"),
    ],
)
def test_cards_of_the_bundled_games_come_as_their_games_bring_them(name, card, arrival):
    report = jr.simulate(load(name), 2, load(name).player_counts[0], seed=1, jobs=1, trial=card)
    assert (report.to_dict()["trial"]["arrival"], report.to_dict()["trial"]["pairs"]) == (arrival, 2)


def test_the_command_takes_several_cards_and_keeps_their_names_as_text(cli, write, tmp_path):
    write(toy.FILES, "fair")
    write({"a.yaml": f"cards: [{GOLD}, {{name: '=<b>\\x', type: good, text: '<i>'}}]"})
    ran = cli("simulate ./fair --with a.yaml --trial 'gold bar' --trial '=<b>\\x' --seed 1 --jobs 1 --report a.html")
    assert (ran.status, "Gold Bar is too strong" in ran.out, "=<b>\\x is too weak" in ran.out) == (0, True, True)
    page = (tmp_path / "a.html").read_text()
    assert ("=&lt;b&gt;" in page, "<b>" in page, "<i>" in page) == (True, False, False)


def test_a_report_never_replaces_a_card_file(cli, write, tmp_path):
    write({"a.yaml": "game: kuhn", "old.txt": "<!doctype html>"})
    assert cli("simulate a.yaml --games 1 --report a.yaml").status == 2
    assert (tmp_path / "a.yaml").read_text() == "game: kuhn"
    assert cli("simulate a.yaml --games 1 --report old.txt").status == 0


def test_a_card_that_must_be_forced_is_set_against_cards_that_are_forced_too():
    found = trial(toy.load("{name: Dust, type: good}"), "Dust")
    assert (found["with_card"]["way"], found["with_reference"]["way"], found["flag"]) == ("at once", "at once", "weak")


def test_a_card_that_helps_everyone_is_fair_with_a_warning():
    found = trial(toy.load("{name: Feast, type: omen, effect: have players add 5 to luck}"), "Feast")
    assert (found["verdict"], "does raise the scores" in found["sentences"][0]) == ("fair", True)
