"""Whatever an author writes, the result is a diagnostic, a RuleError or a game that plays: never a traceback or a hang.

`make test-long` runs many more examples. To read a generated game, run `python -m tests.programs SEED`.
"""

import os
import pickle
import re
import subprocess
import sys
from contextlib import contextmanager
from random import Random
from statistics import median
from typing import NamedTuple

import pytest

import junk_rules as jr
from tests.programs import FAULTS, ON_PURPOSE, generate
from tests.support.folders import ROOT

# Examples come in batches, since some claims are about a whole batch. EXAMPLES is rounded up to fill the last one.
BATCH = 50
EXAMPLES = int(os.environ.get("EXAMPLES", BATCH))
in_batches = pytest.mark.parametrize(
    "seeds", [range(first, first + BATCH) for first in range(0, EXAMPLES, BATCH)], ids=lambda seeds: f"from {seeds[0]}"
)

# What a mutation may put in a file.
PIECES = [
    *'()[]{}:,."#-|*&!0\t\n\x00é ',
    *("-1", "99999999999999999999", "\n  ", "[]", "{}", '""'),
    *("you", "it", "this", "they", "if", "else", "for", "in", "to", "as", "where", "is", "not", "nothing", "nobody"),
    *("yes", "choose", "offer", "phase", "modify", "after", "end", "card", "player", "game", "effect", "formula"),
    *("number", "zone", "face", "cards", "any", "while", "until", "stop", "box", "name", "type", "rules", "active"),
]
# A mutation can cause any fault that the generator makes on purpose, and those that the generator takes care to avoid.
MUTANT_FAULTS = [
    *FAULTS.values(),
    *("steps", "deep", "depends on itself", "cannot have", "must not ask anyone", "can be turned into another"),
]


class Played(NamedTuple):
    questions: int
    is_over: bool = False
    error: jr.RuleError | None = None


def snapshot(state):
    return state.dumps(), state.view(state.player), state.log(state.player)


@contextmanager
def unchanged_by_failure(state):
    before = state.clone()
    try:
        yield
    except jr.RuleError:
        assert snapshot(state) == snapshot(before)
        raise


def play(files, seed, most):
    """Answers up to `most` questions at random. At some of them it also asks for everything that a host may."""
    rng, game, questions = Random(seed), jr.load(files), 0
    try:
        state = game.start(rng.choice(game.player_counts), seed)
        while not state.is_over and questions < most:
            if questions % 5 == 0:
                assert state.sample(state.player, 1).view(state.player) == state.view(state.player)
                state = pickle.loads(pickle.dumps(state))
            with unchanged_by_failure(state):
                state.choose(rng.choice(state.options).id)
            questions += 1
    except jr.RuleError as error:
        return Played(questions, error=error)
    assert jr.loads(state.dumps()).log(0) == state.log(0)
    return Played(questions, state.is_over)


def failing_line(files, error):
    """The line that a RuleError names, which must be a real one."""
    assert error.path in files
    lines = files[error.path].split("\n")
    assert 1 <= error.line <= len(lines)
    assert lines[error.line - 1].strip()
    return lines[error.line - 1].strip()


@contextmanager
def example(seed):
    """Says which example of a batch went wrong."""
    try:
        yield
    except Exception as error:
        raise AssertionError(f"The example with seed {seed} fails.") from error


def play_generated(seed):
    """Only a line that is meant to fail may do so, and with the message that it is meant to give."""
    files = generate(seed)
    played = play(files, seed, most=2000)
    if played.error:
        statement, mark, _ = failing_line(files, played.error).partition(ON_PURPOSE)
        assert mark, str(played.error)
        assert FAULTS[statement.strip()] in played.error.message
    else:
        assert played.is_over
    return played


@in_batches
def test_a_well_typed_program_loads_and_plays_to_its_end(seeds):
    batch = []
    for seed in seeds:
        with example(seed):
            batch.append(play_generated(seed))
    assert sum(played.is_over for played in batch) >= 0.85 * BATCH
    assert sum(played.questions >= 5 for played in batch) >= 0.8 * BATCH
    assert median(played.questions for played in batch) >= 15


@pytest.mark.parametrize("statement", FAULTS)
def test_each_fault_that_the_generator_makes_does_fail(statement):
    files = generate(0)
    files["rules/game.rules"] = files["rules/game.rules"].replace("to play the game:", "to play on:")
    files["rules/start.rules"] = f'to play the game:\n  may "Go?": shuffle deck\n  {statement}\n'
    played = play(files, 0, most=100)
    assert FAULTS[statement] in played.error.message
    assert failing_line(files, played.error) == statement


@in_batches
def test_a_well_typed_program_keeps_every_invariant(seeds, cli, write):
    """`junk-rules test` checks at each question that no card is lost, that options differ, and each `always`."""
    for seed in seeds[::5]:
        files = generate(seed)
        if not any(ON_PURPOSE in text for text in files.values()):
            write(files, f"game{seed}")
            ran = cli(f"test ./game{seed} --games 1")
            # A game may `stop` with no `finish`. The command reports that, once all else has held to the end.
            # So it does a leak, of which these programs have many.
            unfinished = ran.err.count("ran to its end with no `finish`") + ran.err.count("A secret leaks.")
            assert ran.err.count("failed with seed") == unfinished, (seed, ran.err)
            assert ran.status == bool(unfinished), (seed, ran.out, ran.err)


def test_a_seed_gives_the_same_program_in_any_process():
    for hash_seed in ("1", "2"):
        code = "from tests.programs import generate; print([generate(seed) for seed in range(20)])"
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment, text=True)
        assert printed.strip() == str([generate(seed) for seed in range(20)])


def read_package(folder, scenarios=True):
    patterns = ["game.yaml", "cards/*", "rules/*"] + ["scenarios/*"] * scenarios
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def mutated(files, rng):
    """The files with a few of their words or signs dropped, added or replaced."""
    files = dict(files)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        name = rng.choice(sorted(files))
        tokens = re.findall(r"\w+|\n *| +|.", files[name])
        place = rng.randrange(len(tokens))
        piece = rng.choice(rng.choice([PIECES, tokens]))
        tokens[place : place + rng.choice([0, 1, 1, 1, 2, 6])] = rng.choice([[], [piece], [piece], [piece, " "]])
        files[name] = "".join(tokens)
    return files


def play_mutant(files, seed):
    """Gives None if the files have errors, once it has checked that they name real places."""
    found = jr.validate(files)
    for each in found:
        assert each.path in files
        assert 1 <= each.line <= files[each.path].count("\n") + 2
        assert each.message in str(each) or not each.message.isprintable()
    if any(each.severity == "error" for each in found):
        return None
    played = play(files, seed, most=25)
    if played.error:
        failing_line(files, played.error)
        assert any(fault in played.error.message for fault in MUTANT_FAULTS), str(played.error)
    return played


@in_batches
def test_a_mutated_package_gives_diagnostics_or_plays(seeds, cli, tmp_path):
    assert cli("new game New").status == 0
    packages = [read_package(ROOT / "cards/kuhn"), read_package(tmp_path / "New")]
    packages.append(read_package(ROOT / "cards/hearts", scenarios=False))
    batch = []
    for seed in seeds:
        rng = Random(seed)
        with example(seed):
            for files in rng.sample([*packages, generate(seed)], 2):
                batch.append(play_mutant(mutated(files, rng), seed))
    valid = [played for played in batch if played]
    assert 0 < len(valid) < 0.5 * len(batch)
    assert sum(played.questions > 0 and not played.error for played in valid) >= 0.7 * len(valid)
