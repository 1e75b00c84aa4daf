"""Bots that `simulate` is given as objects: their chance, their rows, their errors and their journey to workers."""

import asyncio
import copy
import threading
from random import Random

import numpy
import pytest

import junk_rules as jr
from tests.support.games import load
from tests.support.processes import PRELUDE, needs_signals, reports, script


def run(bots, games=60, seed=1, jobs=1):
    return jr.simulate(load("kuhn"), games, bots=bots, seed=seed, jobs=jobs)


class Holder:
    """It makes its choices by whatever generator it holds, and notes its first number of each game."""

    def __init__(self, rng, note):
        self.parts, self.note = {"deep": [rng]}, note

    def draw(self):
        return self.parts["deep"][0].random()

    def choose(self, state):
        number = self.draw()
        if self.note:
            self.note(number)
            self.note = None
        return state.options[number < 0.5]


class OnItsClass(Holder):
    rng = Random(1)

    def draw(self):
        return self.rng.random()


class Shallow(OnItsClass):
    def __init__(self, rng, note):
        self.rng, self.note = rng, note

    def __deepcopy__(self, memo):
        return copy.copy(self)


class Resetting(Holder):
    def reset(self, seed):
        self.seed = seed

    def draw(self):
        return Random(self.seed).random()


class Wrapper(Holder):
    def draw(self):
        return self.parts["deep"][0].rng.random()


@pytest.mark.parametrize(
    ("kind", "rng"),
    [
        (Holder, Random(1)),
        (Holder, numpy.random.default_rng(1)),
        (Holder, numpy.random.RandomState(1)),
        (OnItsClass, None),
        (Shallow, Random(1)),
        (Resetting, None),
        (Wrapper, jr.bot("random", 1)),
    ],
)
def test_each_seat_of_each_game_has_new_chance_that_follows_from_the_seed(kind, rng):
    drawn = []
    bot = kind(rng, lambda number: drawn.append(number))
    untouched = None if kind is Resetting else copy.deepcopy(OnItsClass.rng if kind is OnItsClass else rng)
    for seed in (1, 1, 2):
        run(bot, 20, seed)
    assert drawn[:40] == drawn[40:80]
    assert len(set(drawn)) == 80
    if untouched:
        assert bot.draw() == (untouched.rng if kind is Wrapper else untouched).random()


@pytest.mark.parametrize("name", ["random", "greedy", "mcts:3"])
def test_a_built_in_bot_plays_the_same_as_an_object_as_by_name(name):
    assert run(jr.bot(name, 5)).to_dict()["seats"] == run(name).to_dict()["seats"]


def test_an_object_gives_the_same_report_with_any_number_of_workers():
    bots = [Holder(Random(1), None), jr.bot("random")]
    assert run(bots, jobs=2).to_dict() == run(bots).to_dict()


class First:
    def __init__(self, name=None):
        self.name = name

    def choose(self, state):
        return state.options[0]


@pytest.mark.parametrize("reset", [lambda self: 1 / 0, lambda self, state: 1 / 0, lambda self, seed, table: 1 / 0, 3])
def test_a_reset_that_has_another_job_is_not_called(reset):
    assert run(type("Other", (First,), {"reset": reset})()).to_dict()["failed"] == 0


@pytest.mark.parametrize(
    ("bots", "rows"),
    [
        ([First("Ann"), jr.bot("greedy")], ["First", "Greedy"]),
        ([First(), First()], ["First", "First #2"]),
        ([First("Ann"), First("Bob")], ["Ann", "Bob"]),
        ([First("Ann"), First("Ann")], ["Ann", "Ann #2"]),
        ([jr.bot("mcts:1"), jr.bot("mcts:2")], ["mcts:1", "mcts:2"]),
        ([type("random", (First,), {})(), "random"], ["random #2", "random"]),
        ([First()] * 2, ["First"]),
        (["random", "random"], ["random"]),
    ],
)
def test_each_object_has_a_row_of_its_own(bots, rows):
    found = run(bots, 10).to_dict()["bots"]
    assert [(row["bot"], row["wins"]["n"]) for row in found] == [(row, 20 // len(rows)) for row in rows]


class Unspeakable(jr.JunkRulesError):
    def __str__(self):
        raise ValueError


class Raising:
    def __init__(self, error):
        self.error = error

    def choose(self, state):
        raise self.error(threading.Lock())  # No pickle could carry this to another process.


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "error", [SystemExit, GeneratorExit, asyncio.CancelledError, MemoryError, BrokenPipeError, EOFError, Unspeakable]
)
def test_whatever_a_bot_raises_fails_only_that_game(error, jobs):
    report = run([Raising(error), "random"], 8, jobs=jobs)
    assert (report.to_dict()["games"], report.to_dict()["failed"], len(report.failures)) == (8, 8, 5)
    assert error.__name__ in report.failures[0].message


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_raises_keyboard_interrupt_stops_the_run_as_ctrl_c_does(jobs):
    assert run(Raising(KeyboardInterrupt), jobs=jobs).to_dict()["interrupted"]


def test_a_bot_that_cannot_be_copied_is_refused_by_name():
    with pytest.raises(jr.UsageError, match=r"the bot First, and it cannot be copied: .*lock"):
        run(First(threading.Lock()))


def test_an_error_from_progress_carries_the_report_so_far():
    with pytest.raises(ZeroDivisionError) as caught:
        jr.simulate(load("kuhn"), 40, jobs=1, progress=lambda done, total: 1 / (7 - done))
    assert "Kuhn, 7 games" in caught.value.__notes__[0]


# It fails its games if it finds itself in the wrong process.
NOTEBOOK = """
import random
from concurrent.futures import ProcessPoolExecutor
HOME, BIAS = os.getpid(), 0.3

class Mine:
    def __init__(self, away):
        self.away, self.rng, self.pick = away, random.Random(1), lambda number: number < BIAS
    def choose(self, state):
        assert (os.getpid() != HOME) == self.away
        return state.options[self.pick(self.rng.random())]

show(jr.simulate(kuhn, 40, bots=[Mine(False), "random"], seed=1, jobs=1))
show(jr.simulate(kuhn, 40, bots=[Mine(True), "random"], seed=1, jobs=2))
"""


@needs_signals
@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_a_bot_from_a_notebook_plays_in_workers_that_cannot_import_it(tmp_path, method):
    code = f"""{NOTEBOOK}
with ProcessPoolExecutor(1) as executor:
    show(jr.simulate(kuhn, 40, bots=[Mine(True), "random"], seed=1, executor=executor))"""
    (here, ours, theirs), err = reports(tmp_path, *script(code, method))
    assert here == ours == theirs
    assert (here["failed"], err) == (0, "")


@needs_signals
def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "mine.py").write_text(f"{PRELUDE}\nmultiprocessing.set_start_method('spawn')\n{NOTEBOOK}")
    (here, away), err = reports(tmp_path, "mine.py")
    assert here == away
    assert (here["failed"], err) == (0, "")


@needs_signals
def test_a_bot_that_cannot_be_sent_plays_in_this_process(tmp_path):
    code = """
        LOCK = threading.Lock()
        class Locked:
            def choose(self, state):
                with LOCK:
                    return state.options[0]
        show(jr.simulate(kuhn, 40, bots=Locked(), jobs=2))
    """
    [report], err = reports(tmp_path, *script(code, "spawn"))
    assert (report["games"], report["failed"]) == (40, 0)
    assert "will be played in this process" in err


@needs_signals
def test_a_bot_sees_the_globals_that_its_pools_initializer_set(tmp_path):
    code = """
        from concurrent.futures import ProcessPoolExecutor
        BEST = None
        def prepare():
            global BEST
            BEST = 0
        class Prepared:
            def choose(self, state):
                return state.options[BEST]
        with ProcessPoolExecutor(1, initializer=prepare) as executor:
            show(jr.simulate(kuhn, 40, bots=Prepared(), executor=executor))
    """
    [report], _ = reports(tmp_path, *script(code))
    assert (report["games"], report["failed"]) == (40, 0)


@needs_signals
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_do_not_repeat_each_others_global_generators(tmp_path, method):
    code = """
        import numpy.random
        from random import Random, random
        RNG = Random(1)
        class Global:
            def choose(self, state):
                with open(f"drawn-{os.getpid()}", "a") as file:
                    print(RNG.random(), random(), numpy.random.random(), file=file)
                while len(os.listdir()) < 2:  # Each worker must have a turn.
                    time.sleep(0.01)
                return state.options[0]
        jr.simulate(kuhn, 10, bots=Global(), jobs=2)
    """
    reports(tmp_path, *script(code, method))
    drawn = [number for path in tmp_path.iterdir() for number in path.read_text().split()]
    assert len(set(drawn)) == len(drawn) >= 60
