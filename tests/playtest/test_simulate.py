import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from scipy import stats

import junk_rules as jr
from junk_rules.base.resources import bundled_games
from junk_rules.playtest import statistics
from tests.support import toy
from tests.support.games import load


def test_intervals_agree_with_scipy():
    for wins, games in ((0, 10), (7, 20), (980, 1000)):
        ours, theirs = statistics.rate(wins, games), stats.binomtest(wins, games).proportion_ci(method="wilson")
        assert (ours["low"], ours["high"]) == pytest.approx(theirs, abs=1e-6)
    assert statistics.p_value(290, 1000, 0.25) == pytest.approx(stats.binomtest(290, 1000, 0.25).pvalue, rel=0.1)


def test_holm_multiplies_by_the_tests_left_and_never_steps_back():
    assert statistics.holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_a_report_on_kuhn_has_the_figures_of_uniform_play():
    data = jr.simulate(load("kuhn"), 4000, bots="random", seed=1, jobs=1).to_dict()
    # A fold is made by the second player in 1/4 of games and by the first in 1/8. The rest are even.
    assert data["seats"][0]["wins"]["low"] < 9 / 16 < data["seats"][0]["wins"]["high"]
    assert data["length"]["low"] < 2.25 < data["length"]["high"]
    assert data["branching"]["mean"] == 2
    assert [card["flag"] for card in data["cards"]] == ["weak", None, "strong"]
    assert all(card["drawn"]["low"] < 1 / 3 < card["drawn"]["high"] for card in data["cards"])


def test_cards_are_counted_as_used_and_never_used():
    rules = 'window main\naction "Use {c}" in main for c in hand if c is gem: gain 1 gold'
    game = jr.load(toy.files("move deck to hand\noffer main to you until gold > 0\nfinish with scores it.gold", rules))
    data = jr.simulate(game, 10, players=2, bots="random", jobs=1).to_dict()
    assert data["never_used"] == ["Axe", "Bow"]
    assert (data["cards"][2]["used"]["rate"], data["cards"][2]["wins_when_used"]["rate"]) == (0.5, 1)


def test_results_are_the_same_for_any_number_of_workers():
    def run(**how):
        return jr.simulate(load("junking"), 24, bots="greedy,random,random", seed=5, **how).to_dict()

    with ThreadPoolExecutor(3) as threads:
        assert run(jobs=1) == run(jobs=2) == run(executor=threads)


class Clumsy:
    def choose(self, state):
        if state.view(state.player)["zones"][1 + state.player]["cards"][0]["name"] == "Jack":
            raise KeyError("Jack")
        return state.options[0].id


def test_a_failing_game_does_not_stop_the_rest_and_an_endless_one_is_counted():
    report = jr.simulate(load("kuhn"), 90, bots=[Clumsy(), "random"], seed=1)
    data = report.to_dict()
    assert 15 < data["failed"] < 45
    assert data["bots"][0]["wins"]["n"] == 90 - data["failed"]
    assert [failure.message.splitlines()[-1] for failure in report.failures] == ["KeyError: 'Jack'"] * 5
    assert not jr.loads(report.failures[0].save).is_over
    report = jr.simulate(load("hearts"), 3, bots="random", max_decisions=5, jobs=1)
    assert report.to_dict()["unfinished"] == 3
    assert "3 unfinished" in report.to_html()


def test_a_trial_flags_a_strong_card_and_not_a_twin_of_its_reference():
    cards = "defaults: {starts_in: box}\ncards: [{name: Ace, rank: 9}, {name: Two}, {name: Twin}]"
    rules = (bundled_games()["kuhn"] / "rules/game.rules").read_text().replace("top(it.hand).rank", "max(it.hand.rank)")
    files = {name: (bundled_games()["kuhn"] / name).read_text() for name in ("game.yaml", "cards/deck.yaml")}
    game = jr.load(files | {"rules/game.rules": rules}, [{"more.yaml": cards}])
    strong, twin = (
        jr.simulate(game, 400, bots="random", seed=1, jobs=1, trial=card, reference="Two").to_dict()["trial"]
        for card in ("Ace", "Twin")
    )
    assert strong["flag"] == "strong"
    assert (
        strong["difference"]["low"] < 5 / 16 < strong["difference"]["high"]
    )  # It wins the half of all showdowns that were lost.
    assert (twin["flag"], twin["difference"]["rate"]) == (None, 0)


def test_card_names_stay_text_in_html_and_csv(cli, write, tmp_path):
    write({"a.yaml": "game: kuhn\ncards: [{name: '=1+1, \"<script>x</script>\"', copies: 9}]"})
    ran = cli("simulate kuhn --with a.yaml --games 30 --jobs 1 --format csv --report a.html")
    assert '\'=1+1, "<script>x</script>"' in {row["name"] for row in csv.DictReader(io.StringIO(ran.out))}
    page = (tmp_path / "a.html").read_text()
    assert "&lt;script&gt;" in page
    assert page.count("<script") == 1  # It is the page's own, which sorts the table.
    assert not re.search("src=|href=|url\\(", page)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_gives_the_report_so_far():
    script = """
import os, signal, junk_rules as jr
signal.signal(signal.SIGINT, signal.default_int_handler)
interrupt = lambda done, _: done > 100 and os.killpg(0, signal.SIGINT)
print(jr.simulate(jr.load("kuhn"), 10**9, jobs=2, progress=interrupt))
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, start_new_session=True, timeout=60
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert re.match(r"Kuhn, 1\d\d games .* Stopped early", ran.stdout)


@pytest.mark.slow
def test_dask_workers_need_no_files_and_give_the_same_report(cli, tmp_path):
    from distributed import Client

    shutil.copytree(bundled_games()["hearts"], tmp_path / "mine")
    away, contact = tmp_path / "away", tmp_path / "scheduler.json"
    away.mkdir()
    (tmp_path / "my.py").write_text("class First:\n    def choose(self, state):\n        return state.options[0]\n")
    shared = [
        "--host",
        "127.0.0.1",
        "--scheduler-file",
        contact,
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
    ]
    commands = [["scheduler", "--port", "0"], *[["worker", "--nthreads", "1", "--no-nanny"]] * 2]
    processes = [
        subprocess.Popen([sys.executable, "-m", "dask", *command, *shared], cwd=away, stderr=subprocess.DEVNULL)
        for command in commands
    ]
    try:
        with Client(scheduler_file=contact, timeout=90) as client:
            client.wait_for_workers(2, timeout=90)
            command = "simulate ./mine --games 80 --bots random --seed 3 --format json"
            remote = json.loads(cli(f"{command} --scheduler {client.scheduler.address}").out)
            scheduler = f"--scheduler {client.scheduler.address}"
            trained = cli(f"train ./mine --games 12 --seed 3 --to far.json {scheduler}")
            tried = cli(f"simulate ./mine --games 4 --bots trained:far.json,py:my.First,random,random {scheduler}")
            assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    finally:
        for process in processes:
            process.kill()
            process.wait()
    assert (trained.status, tried.status, "failed" in trained.err + tried.err) == (0, 0, False)
    assert cli("train ./mine --games 12 --seed 3 --to near.json --jobs 2").status == 0
    assert (tmp_path / "far.json").read_text() == (tmp_path / "near.json").read_text()
    assert remote["games"] == 80
    assert remote == json.loads(cli(f"{command} --jobs 1").out)
