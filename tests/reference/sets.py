"""Lists the sets that can be made of some items."""

from itertools import combinations, islice

from junk_rules.base import limits
from tests.reference.table import Fault


def subsets(items, least, most):
    sizes = [size for size in range(len(items) + 1) if least <= size <= most]
    found = tuple(islice((each for size in sizes for each in combinations(items, size)), limits.SETS + 1))
    if len(found) > limits.SETS:
        raise Fault(
            f"These {len(items):,} items make more than {limits.SETS:,} sets. "
            "Ask for fewer sizes, or leave out some items with `where`."
        )
    return found


def groups(pairs):
    """Each pair is an item and its key."""
    keys = dict.fromkeys(key for _, key in pairs)
    return tuple(tuple(item for item, its_key in pairs if its_key == key) for key in keys)
