"""`train`, the bot that it makes, and the other ways to name a bot."""

import json
import os
import pickle
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

import junk_rules as jr
from junk_rules.bots.trained.files import read_weights, write_weights
from junk_rules.bots.trained.policy import Policy
from junk_rules.training import workers
from tests.support import balance_toy as toy
from tests.support.folders import FROZEN_FOLDER
from tests.support.games import GAMES, load, midgame

FROZEN = FROZEN_FOLDER / "bots/format1.bot.json"
# In this expansion, advice is wrong about all three.
CARDS = [
    '{name: Engine, type: good, copies: 2, rules: "after your turn ends: add 9 to luck"}',
    '{name: Trap, type: good, points: 3, copies: 2, rules: "after your turn ends: subtract 9 from luck"}',
    "{name: Rug, type: ware, points: 1, cost: 4}",
]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "fair.bot.json"
    jr.train(toy.load(*CARDS), path, games=3000, players=2, seed=1, jobs=1)
    return path


def choice_with(game, name, hand):
    position = {"run": "offer one playing to you", "place": {"Ann.hand": hand}}
    state = game.start(["Ann", "Bob"], 1, position=position)
    labels = [jr.bot(name, seed).choose(state).label for seed in range(9)]
    return max(labels, key=labels.count)


@pytest.mark.slow
def test_it_learns_what_advice_gets_wrong(trained):
    game = toy.load(*CARDS)
    assert choice_with(game, "greedy", ["Trap", "Engine", "Apple"]) == "Play Trap"
    assert choice_with(game, f"trained:{trained}", ["Trap", "Engine", "Apple"]) == "Play Engine"
    assert choice_with(game, f"trained:{trained}", ["Trap", "Apple"]) == "Play Apple"
    data = jr.simulate(game, 200, bots=[f"trained:{trained}", "greedy"], seed=1, jobs=2).to_dict()
    assert (data["bots"][0]["bot"], data["bots"][0]["wins"]["low"] > 0.55) == (f"trained:{trained}", True)


def test_it_plays_on_after_cards_fields_and_zones_have_changed(trained):
    more = "remove: [Bread]\nzones: {shelf: {seen_by: everyone}}\nextend: {types: {good: {fields: {size: number}}}}"
    game = toy.load("{name: Aaa, type: good, points: 2, size: 3}", *CARDS[:2], more=more)
    assert choice_with(game, f"trained:{trained}", ["Trap", "Aaa", "Engine"]) == "Play Engine"
    assert choice_with(game, f"trained:{trained}", ["Trap", "Aaa"]) == "Play Aaa"


@pytest.mark.parametrize("path", sorted(FROZEN.parent.iterdir()), ids=lambda path: path.name)
def test_a_frozen_bot_still_knows_what_it_learnt(path):
    assert choice_with(toy.load(*CARDS), f"trained:{path}", ["Trap", "Engine", "Apple"]) == "Play Engine"


def test_sorting_the_keys_of_its_file_does_not_change_a_bot(tmp_path):
    write_weights(tmp_path / "a.json", read_weights(FROZEN))
    (tmp_path / "b.json").write_text(json.dumps(json.loads((tmp_path / "a.json").read_text()), sort_keys=True))
    before, after = read_weights(FROZEN), read_weights(tmp_path / "b.json")
    assert before.aspects == after.aspects != sorted(before.aspects)
    assert (before.table[before.traits["Play {}"]] == after.table[after.traits["Play {}"]]).all()


def test_training_reads_no_advice_and_no_field_that_is_not_shown(tmp_path):
    game = toy.GAME.replace("{points: number}", "{points: number, hint: {kind: number, shown: no, default: 5}}")
    bare = toy.FILES | {"rules/game.rules": toy.RULES[: toy.RULES.index("advise")]}
    for name, files in (("a", toy.FILES | {"game.yaml": game}), ("b", bare)):
        jr.train(jr.load(files), tmp_path / name, games=500, seed=1, jobs=1)
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()


def test_a_file_holds_all_that_was_learnt_whatever_the_variables_are_called(tmp_path):
    files = {name: text.replace("luck", "standing").replace("head_start", "always") for name, text in toy.FILES.items()}
    game = jr.load(files)
    learnt = jr.train(game, tmp_path / "a.json", games=600, seed=1, jobs=1).weights
    read = jr.bot(f"trained:{tmp_path / 'a.json'}").weights.fitted_to(game._program)
    assert read.sign_weights == pytest.approx(learnt.sign_weights, rel=1e-3)
    for name, row in learnt.traits.items():
        assert read.table[read.traits[name]] == pytest.approx(learnt.table[row], abs=1e-4)


@pytest.mark.parametrize("name", GAMES)
def test_it_can_learn_every_game_and_goes_only_by_what_its_seat_knows(name):
    bot = jr.train(load(name), games=2, players=load(name).player_counts[0], seed=1, jobs=1)
    state = midgame(name, decisions=1 if name == "kuhn" else 6)
    assert pickle.loads(pickle.dumps(bot)).choose(state) in state.options
    seen = [
        Policy(bot.weights, state._machine.program).rate(each._machine)
        for each in (state, *(state.sample(state.player, seed) for seed in range(3)))
    ]
    assert len({(each.raw.tobytes(), each.beats.tobytes(), tuple(each.ratings)) for each in seen}) == 1


@pytest.mark.slow
def test_workers_threads_and_a_worker_that_dies_all_give_the_same_bot(tmp_path, monkeypatch, caplog):
    def text(name, **how):
        jr.train(toy.load(), tmp_path / name, games=700, seed=1, jobs=2, **how)
        return (tmp_path / name).read_text()

    with ThreadPoolExecutor(2) as threads:
        in_threads = text("threads", executor=threads)
    assert text("processes") == in_threads == text("broken", executor=threads)
    assert (json.loads(in_threads)["games"], "The executor failed" in caplog.text) == (700, True)
    monkeypatch.setattr(workers.Workers, "_receive", lambda self, link: (_ for _ in ()).throw(EOFError()))
    assert (text("dead"), "A worker process failed" in caplog.text) == (in_threads, True)


def test_a_time_limit_ends_it_and_progress_ends_at_the_whole():
    told = []
    jr.train(jr.load("kuhn"), seconds=0.3, jobs=1, progress=lambda *counts: told.append(counts))
    assert all(done <= in_all for done, in_all in told) and told[-1][0] == told[-1][1]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_keeps_what_has_been_learnt(tmp_path):
    def stop(games, games_in_all):
        if games > 300:
            signal.raise_signal(signal.SIGINT)

    jr.train(toy.load(), tmp_path / "a.json", seed=1, jobs=2, progress=stop)
    assert 300 < json.loads((tmp_path / "a.json").read_text())["games"] < 2000


def test_the_command_shows_progress_goes_on_from_a_file_and_overwrites_nothing(cli, tmp_path):
    ran = cli("train kuhn --games 900 --jobs 1")
    assert (ran.status, "Training: 100%, 900 games" in ran.err) == (0, True)
    assert cli(ran.out.splitlines()[-1].removeprefix("  junk-rules ") + " --games 4 --jobs 1").status == 0
    again = cli("train kuhn --games 100 --jobs 1")
    assert (again.status, "kuhn.bot.json exists" in again.err) == (2, True)
    assert cli("train kuhn --games 100 --jobs 1 --resume kuhn.bot.json").status == 0
    assert json.loads((tmp_path / "kuhn.bot.json").read_text())["games"] == 1000
    for command in (
        "simulate hearts --bots trained:kuhn.bot.json",
        "play hearts --bots mcts:trained:kuhn.bot.json",
        "train hearts --resume kuhn.bot.json",
    ):
        ran = cli(command)
        assert (ran.status, "was trained on Kuhn, not Hearts" in ran.err) == (2, True)


def test_a_game_that_always_fails_says_so():
    game = toy.load("{name: Bomb, type: weather, rules: 'after turn ends: move this to next(nobody).hand'}")
    with pytest.raises(jr.UsageError, match=r"(?s)Every game has failed.*nobody"):
        jr.train(game, jobs=1)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "in format 2"),
        ({"kind": "save"}, "not a trained bot"),
        ({"traits": {"Play {}": [1]}}, "`traits` does not have the numbers"),
        ({"signs": {"always": float("nan")}}, "missing or too large"),
        ({"signs": {"always": None}}, "missing or too large"),
        ({"aspects": []}, "`aspects` is missing"),
        ({"usual_margin": 0}, "not above 0"),
        ({"columns": ["always", 3]}, "`columns` does not name"),
    ],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, change, words):
    (tmp_path / "a.json").write_text(json.dumps(json.loads(FROZEN.read_text()) | change))
    with pytest.raises(jr.UsageError, match=rf"a\.json.*{words}"):
        jr.bot(f"trained:{tmp_path / 'a.json'}")


@pytest.mark.parametrize(
    "name", ["mcts:60:turns=1", "mcts:60:greedy", "mcts:60:turns=1:greedy", f"mcts:60:turns=1:trained:{FROZEN}"]
)
def test_a_search_finds_what_its_guide_misses(name):
    game = toy.load(*CARDS)
    state = game.start(["Ann", "Bob"], 1, position={"place": {"Ann.hand": ["Trap", "Engine"]}})
    assert {jr.bot(name, seed).choose(state).label for seed in range(3)} == {"Play Engine"}


def test_a_search_that_stops_early_ends_in_a_game_that_never_does():
    rules = toy.RULES.replace(
        "  for p in everyone:\n    set current to p\n    have p",
        "  while yes:\n    set current to next(current)\n    have current",
    )
    state = jr.load(toy.FILES | {"rules/game.rules": rules}, [{"a.yaml": f"cards: [{CARDS[0]}]"}]).start(
        ["Ann", "Bob"], 1, position={"place": {"Bob.hand": ["Engine"]}}
    )
    assert jr.bot("mcts:100:turns=1", 1).choose(state).label == "Play Engine"
    with pytest.raises(jr.UsageError, match="nothing in Werewolf says who is ahead"):
        jr.simulate(load("werewolf"), bots="mcts:turns=2")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("mcts:greedy:5", "in this order"),
        ("trained", "Name the file"),
        ("trained:none.json", "none.json cannot be read"),
        ("py:bold_bots", "py:my_bots.Bold"),
        ("py:bold_bots.py", "py:my_bots.Bold"),
        ("py:nowhere.Bold", "No module named 'nowhere'"),
        ("py:bold_bots.Meek", "has no class `Meek`"),
        ("py:bold_bots.Needy", "with no arguments"),
    ],
)
def test_a_wrong_name_is_explained(cli, write, name, words):
    write({"bold_bots.py": BOLD})
    ran = cli(f"simulate kuhn --bots {name},random")
    assert (ran.status, words in ran.err) == (2, True)


BOLD = """
class Bold:
    def choose(self, state):
        return next(option for option in state.options if option.label in ("Bet", "Call"))

class Needy(Bold):
    def __init__(self, size): ...
"""


def test_a_class_of_ones_own_takes_a_seat(cli, write):
    write({"bold_bots.py": BOLD})
    data = json.loads(cli("simulate kuhn --bots py:bold_bots.Bold --games 20 --jobs 2 --format json").out)
    assert (data["bots"][0]["bot"], data["length"]["max"], data["spread"]["min"]) == ("Bold", 2, 4)
    assert "Bot 2  stake 2" in cli("play kuhn --bots py:bold_bots.Bold,py:bold_bots.Bold").out


def test_the_library_imports_no_code_for_a_name():
    with pytest.raises(jr.UsageError, match="for the command line"):
        jr.bot("py:json.JSONDecoder")
