"""The tree does just what an earlier release did. tests/release/ has the machinery.

For a quick look: RELEASE_SCALE=0.02 pytest -m long tests/release/test_release.py
"""

import pytest

import junk_rules as jr
from tests.release import jobs, saves
from tests.release.comparing import assert_same, errors_are_told_differently, the_language_has_grown
from tests.release.install import release_folder
from tests.release.remembering import remembered
from tests.release.workers import Worker
from tests.support.folders import ROOT

pytestmark = pytest.mark.long

# The work is dealt into chunks, so that pytest-xdist can spread it.
CHUNKS = 16
in_chunks = pytest.mark.parametrize("chunk", range(CHUNKS))


@pytest.fixture(scope="module")
def release():
    with Worker(release_folder()) as worker:
        yield worker


@pytest.fixture(scope="module")
def tree():
    with Worker(ROOT) as worker:
        yield worker


def seeds(total, chunk):
    return range(chunk, jobs.scaled(total), CHUNKS)


def a_few(work):
    return 1 + len(work) // 50


@in_chunks
def test_bundled_games_play_the_same(release, tree, chunk):
    assert_same(release, tree, jobs.bundled_games()[chunk::CHUNKS])


@pytest.mark.parametrize("name", jobs.GAMES)
def test_the_tools_say_the_same_of_a_bundled_game(release, tree, name):
    assert_same(release, tree, list(jobs.descriptions(name)), excuse=the_language_has_grown)


@in_chunks
def test_generated_programs_play_and_validate_the_same(release, tree, chunk):
    work = [job for seed in seeds(jobs.PROGRAMS, chunk) for job in jobs.program(seed)]
    assert_same(release, tree, work, crashes_allowed=a_few(work))


@in_chunks
def test_mistakes_get_the_same_diagnostics(release, tree, chunk):
    work = [jobs.mutation(seed) for seed in seeds(jobs.MUTATIONS, chunk)]
    assert_same(release, tree, work, crashes_allowed=a_few(work), excuse=errors_are_told_differently)


@in_chunks
def test_a_save_of_the_release_opens_and_ends_the_same_way(release, chunk):
    """Unlike the tests above, this one must hold in every later release."""
    for job in jobs.bundled_games()[chunk::CHUNKS]:
        written = remembered(release, saves.write_save, job.arguments)
        try:
            saves.assert_carries_on(written)
        except (AssertionError, jr.JunkRulesError) as error:
            raise AssertionError(f"{job.title}: {error}") from error
