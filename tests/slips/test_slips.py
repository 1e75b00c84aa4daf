"""Of slips in bundled cards, the first output of `validate` or `test` points at the slipped line."""

import pytest

from tests.slips.__main__ import measure
from tests.slips.judging import judge
from tests.slips.making import SORTS, possible, slip


def test_a_seed_gives_one_slip_and_each_sort_has_its_turn():
    assert [slip(seed).sort for seed in range(len(SORTS))] == SORTS
    assert slip(7) == slip(7)


@pytest.mark.parametrize(
    ("sort", "right", "wrong"),
    [
        ("comparison", "it.points <= 3", "it.points < 3"),
        ("zone", "from hand where it.element is organic asking", "from hoard where it.element is organic asking"),
    ],
)
def test_a_slip_is_pointed_at(sort, right, wrong):
    slips = [
        each for line in possible("junking", sort) for each in line if right in each.before and wrong in each.after
    ]
    assert judge(slips[0]).rank


@pytest.mark.long
def test_at_least_90_of_100_slips_are_pointed_at():
    _, breaking, _ = measure(first_seed=2000, wanted=100)
    assert sum(bool(judged.rank) for judged in breaking) >= 90
